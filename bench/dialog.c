/* Compiling one story of 100,000 lines, against ten of 10,000. The engine's column is the time that
 * matters, and a ratio near 1 shows that it grows linearly. */
#include "bench.h"

#include "dialog/script.h"

/* A scene is ten lines. */
enum { SHORT_SCENES = 1000, TIMES = 10 };

static RpBytes stories[2];
static int rows[2];

static void write_story(RpBytes *story, int scenes) {
    for (int i = 0; i < scenes; i++) {
        rp_bytes_print(
            story,
            "var: scene_%d\nGuard %d: Halt, for the %dth time. You have ${coins} coins.\n"
            "{ [once and coins > %d] Ada: Take these.\n\tset: coins -= 1\n\t[bribe]\n}\n"
            "{ [not is_tired] Ada: I will go round.\n\tgoto: scene_%d\n}\n"
            "> The wind rises over gate %d.\n",
            i, i % 50, i, i % 7, i * 7 % scenes, i);
    }
}

/* The rows that it compiles to, less the closing jump; or -1. */
static int compile(const RpBytes *story) {
    Script script;
    RpError error;
    script_open(&script, "story.dialog");
    int count = script_parse(&script, story, &error) && scripts_link(&script, 1)
                    ? ROW_COUNT(&script) - 1
                    : -1;
    script_close(&script);
    return count;
}

static void compile_long(void) {
    rows[0] = compile(&stories[0]);
}

static void compile_short_ones(void) {
    rows[1] = 0;
    for (int i = 0; i < TIMES; i++) {
        rows[1] += compile(&stories[1]);
    }
}

static bool rows_agree(void) {
    return rows[0] > 0 && rows[0] == rows[1];
}

void race_dialog(void) {
    write_story(&stories[0], SHORT_SCENES * TIMES);
    write_story(&stories[1], SHORT_SCENES);
    run_race(&(Race){"dialog_growth", "", 0, 1, compile_long, compile_short_ones, rows_agree,
                     .most_rounds = 5});
    rp_bytes_free(&stories[0]);
    rp_bytes_free(&stories[1]);
}
