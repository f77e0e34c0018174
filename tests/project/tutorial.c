/* Follows docs/tutorial.md as a reader would. It runs each `sh` block, saves each block marked
 * `write FILE`, and looks for each marked `excerpt FILE` in the project as it then stands. */
#include "support/support.h"

/* Where the reader would play, the random bot does. */
static const char preamble[] =
    "set -eo pipefail\n"
    "reprise() {\n"
    "    if [[ $1 == run && $* != *--headless* ]]; then\n"
    "        set -- run -- \"${@:3}\" --headless --bot random --ticks 600\n"
    "    fi\n"
    "    \"$TOOL\" \"$@\"\n"
    "}\n"
    "excerpt() {\n"
    "    [[ $(<\"$1\") == *\"$(cat)\"* ]] || { echo \"$1 lacks an excerpt\" >&2 && false; }\n"
    "}\n"
    "write() {\n"
    "    mkdir -p \"$(dirname \"$1\")\" && cat >\"$1\"\n"
    "}\n";

static const char *script_of(const char *page) {
    const char *script = preamble;
    for (const char *at = page; (at = strstr(at, "\n```"));) {
        const char *mark = format("%.*s", (int)strcspn(at + 4, "\n"), at + 4);
        const char *start = at + 4 + strlen(mark) + 1;
        const char *end = strstr(start - 1, "\n```\n");
        const char *block = format("%.*s", (int)(end - start), start);
        const char *command = strchr(mark, ' ');
        if (command) {
            script = format("%s%s <<'END'\n%s\nEND\n", script, command, block);
        } else if (strcmp(mark, "sh") == 0) {
            script = format("%s%s\n", script, block);
        }
        at = end + 4;
    }
    return script;
}

TEST(every_step_runs_and_the_last_is_table_talk) {
    const char *folder = temp_folder();
    const char *script = script_of(read_text(SOURCE_FOLDER "/docs/tutorial.md"));
    set_environment("TOOL", PROGRAM_REPRISE_TOOL);
    set_environment("TALK", SOURCE_FOLDER "/examples/table-talk");
    Result result = RUN("env", "-C", folder, "bash", write_text(temp_path("steps"), script));
    assert_exit(result, 0);
    assert_lacks(result.err, "warning");
    assert_contains(result.err, "ok         tests/idle.inputs (2 expected)");
    json_t *shipped = summary_of(RUN(PROGRAM_TABLE_TALK, "--headless", "--bot=brawler"));
    assert_contains(result.out, text_at(shipped, "hash"));
    assert_contains(result.out, "\"ending\":\"won\"");
}
