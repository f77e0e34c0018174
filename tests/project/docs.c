/* The README and the manual stay true: their samples build, and their links lead somewhere. */
#include "support/rig.h"

#include <glob.h>

typedef void PageCheck(const char *path, const char *text);

static void free_glob(void *found) {
    globfree(found);
}

static void check_pages(PageCheck *check) {
    glob_t *found = scratch(sizeof *found);
    assert_int_equal(glob(SOURCE_FOLDER "/{README.md,docs/*.md}", GLOB_BRACE, NULL, found), 0);
    at_test_end(free_glob, found);
    for (size_t i = 0; i < found->gl_pathc; i++) {
        check(found->gl_pathv[i], read_text(found->gl_pathv[i]));
    }
}

/* The next fenced block in this language, or NULL. */
static const char *next_sample(const char **text, const char *language) {
    const char *fence = format("\n```%s\n", language);
    const char *start = strstr(*text, fence);
    if (!start) {
        return NULL;
    }
    start += strlen(fence);
    *text = strstr(start, "```");
    return format("%.*s", (int)(*text - start), start);
}

static int samples;

static void compile_samples(const char *path, const char *text) {
    for (const char *sample = NULL; (sample = next_sample(&text, "c")); samples++) {
        Result result = RUN(COMPILER, "-std=c17", "-fsyntax-only", "-Wall", "-Wpedantic", "-Werror",
                            "-I", format("%s/include", SOURCE_FOLDER), "-I", HELLO_HEADERS,
                            "-include", "reprise/reprise.h", "-include", "assets.h",
                            write_text(temp_path("sample.c"), sample));
        expect(result.exit == 0, "%s: %s", path, result.err);
    }
}

TEST(every_code_sample_compiles) {
    samples = 0;
    check_pages(compile_samples);
    assert_true(samples >= 10);
}

static void bake_samples(const char *path, const char *text) {
    static const char *const languages[] = {"sprite", "song", "font", "csv", "dialog"};
    (void)path;
    for (int i = 0; i < RP_LENGTH(languages); i++) {
        const char *rest = text;
        for (const char *sample = NULL; (sample = next_sample(&rest, languages[i])); samples++) {
            assert_int_equal(bake(ASSETS(format("sample.%s", languages[i]), sample))->entries.count,
                             2);
        }
    }
}

TEST(every_asset_sample_bakes) {
    samples = 0;
    check_pages(bake_samples);
    assert_true(samples >= 4);
}

static void follow_links(const char *path, const char *text) {
    static const char *const openers[] = {"](", "src=\""};
    int folder = (int)(strrchr(path, '/') - path);
    for (int i = 0; i < RP_LENGTH(openers); i++) {
        for (const char *at = text; (at = strstr(at, openers[i])); samples++) {
            at += strlen(openers[i]);
            const char *target = format("%.*s/%.*s", folder, path, (int)strcspn(at, ")#\""), at);
            expect(file_exists(target), "%s links to %s, which is not there", path, target);
        }
    }
}

TEST(every_link_leads_to_a_file) {
    samples = 0;
    check_pages(follow_links);
    assert_true(samples >= 20);
}

TEST(the_readme_shows_hello_as_it_is_and_that_is_25_lines_at_most) {
    const char *readme = read_text(SOURCE_FOLDER "/README.md");
    const char *hello = read_text(SOURCE_FOLDER "/examples/hello/hello.c");
    assert_string_equal(next_sample(&readme, "c"), hello);
    int lines = 0;
    for (; *hello; hello++) {
        lines += *hello == '\n';
    }
    assert_in_range(lines, 1, 25);
}

TEST(hello_moves_and_jumps) {
    const char *script = write_text(temp_path("script"), "1 right a\n11\n20 a\n21\n");
    assert_exit(RUN(PROGRAM_HELLO, "--headless", "--inputs", script, "--state", temp_path("state")),
                0);
    assert_near(number_at(load_json(temp_path("state")), "hero.x"), 10, 0);
    assert_near(number_at(load_json(temp_path("state")), "jumps"), 2, 0);
}

TEST(every_flag_is_in_the_manual) {
    const char *manual = read_text(SOURCE_FOLDER "/docs/command-line.md");
    int flags = 0;
    for (const char *at = RUN(PROGRAM_HELLO, "--help").out; (at = strstr(at, "\n  --")); flags++) {
        at += 3;
        assert_contains(manual, format("`%.*s", (int)strcspn(at, " "), at));
    }
    assert_true(flags >= 15);
}
