/* A dialog file: baked beside another and run, and put through the tool's table and check. */
#include "fuzz/fuzz.h"

#include "dialog/script.h"
#include "fuzz/assets.h"
#include "fuzz/folder.h"

enum { MOST_STATES = 20000 };

static const char *const names[] = {"a.dialog", NULL};
static const FuzzFile others[] = {{"b.dialog", "set: asked = 1\n[wave]"}, {0}};

/* The check may rightly take 256 MiB, which is past the fuzzer's cap. */
static bool has_few_states(const Script *script) {
    double states = ROW_COUNT(script);
    for (int i = 0; i < TEST_COUNT(script); i++) {
        const RpTalkTest *test = &TESTS(script)[i];
        states *= 3 + (test->kind >= RP_TEST_EQUAL ? fabs((double)test->value) : 0);
    }
    return states <= MOST_STATES;
}

/* Each check clears a large table, so only some inputs get one. */
static void inspect(const uint8_t *data, size_t size, bool checks) {
    RpBytes bytes = {0};
    Script script;
    rp_bytes_add(&bytes, data, size);
    script_open(&script, names[0]);
    if (script_parse(&script, &bytes, &(RpError){""}) && scripts_link(&script, 1)) {
        script_print_table(&script, &bytes);
        REQUIRE(bytes.size > size);
        if (checks && has_few_states(&script)) {
            script_explore(&script, 1, &script);
        }
    }
    script_close(&script);
    rp_bytes_free(&bytes);
}

void fuzz_one(const uint8_t *data, size_t size) {
    RpPack *pack = fuzz_bake_input(data, size, names, others);
    if (pack) {
        inspect(data + 1, size - 1, size % 8 == 0);
    }
    fuzz_use_baked(pack);
}

void fuzz_seeds(FuzzAdd *add) {
    static const char nested[] =
        "speakers: A, Zoë B\nset: n -= 2\n{ [not once] A: \\{ ${n}\n"
        "{ [(n != 1 or n <= -2) and not sure] Zoë B: b\n}\n}\n[n == 0] end";
    fuzz_add_file(add, names, others, (FuzzFile){"a.dialog", nested});
    fuzz_add_file(add, names, others,
                  fuzz_project_file("a.dialog", "tests/dialog/assets/ferry.dialog"));
    fuzz_add_file(add, names, others,
                  fuzz_project_file("a.dialog", "tests/dialog/assets/bank.dialog"));
}
