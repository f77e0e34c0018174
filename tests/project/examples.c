/* Each topic's example runs, under the sync test, and is in the manual. */
#include "support/support.h"

#include <glob.h>

static void free_glob(void *found) {
    globfree(found);
}

TEST(every_topic_plays_and_is_listed) {
    const char *page = read_text(SOURCE_FOLDER "/docs/examples.md");
    glob_t *found = scratch(sizeof *found);
    assert_int_equal(glob(SOURCE_FOLDER "/examples/topics/*.c", 0, NULL, found), 0);
    at_test_end(free_glob, found);
    for (size_t i = 0; i < found->gl_pathc; i++) {
        const char *file = strrchr(found->gl_pathv[i], '/') + 1;
        const char *name = format("topic-%.*s", (int)strcspn(file, "."), file);
        const char *program = format("%s/%s", PROGRAM_FOLDER, name);
        const char *first = text_at(summary_of(RUN(program, "--headless", "--ticks=1")), "hash");
        Result result = RUN(program, "--headless", "--bot=random", "--ticks=900", "--sync-test");
        assert_exit(result, 0);
        assert_lacks(result.err, "warning");
        assert_string_not_equal(text_at(summary_of(result), "hash"), first);
        assert_contains(page, format("[%s](../examples/topics/%s)", name, file));
    }
}
