/* Compiling and checking a story, against inkjs compiling the same in ink. */
#include "bench.h"
#include "peers/node.h"

#include "dialog/script.h"

/* A scene is ten lines, in either language. */
enum { USUAL_SCENES = 1000 };

static RpBytes stories[3]; /* a tenth of the usual, the usual, and ten times */
static int choices;
static int lines;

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

static void write_ink(RpBytes *story, int scenes) {
    rp_bytes_print(story, "VAR coins = 0\nEXTERNAL bribe()\nEXTERNAL is_tired()\n-> scene_0\n");
    for (int i = 0; i < scenes; i++) {
        rp_bytes_print(story,
                       "== scene_%d\nGuard %d: Halt, for the %dth time. You have {coins} coins.\n"
                       "* {coins > %d} Ada: Take these.\n\t~ coins -= 1\n\t~ bribe()\n"
                       "+ {not is_tired()} Ada: I will go round.\n\t-> scene_%d\n"
                       "-\nThe wind rises over gate %d.\n",
                       i, i % 50, i, i % 7, i * 7 % scenes, i);
        rp_bytes_print(story, i + 1 < scenes ? "-> scene_%d\n" : "-> END\n", i + 1);
    }
}

/* Returns how many scenes it compiled to. */
static int compile(int scenes) {
    const RpBytes *story = &stories[(scenes >= USUAL_SCENES) + (scenes > USUAL_SCENES)];
    Script script;
    RpError error;
    script_open(&script, "story.dialog");
    bool fine = script_parse(&script, story, &error) && scripts_link(&script, 1);
    choices = lines = 0;
    for (int i = 0; fine && i < ROW_COUNT(&script); i++) {
        choices += ROWS(&script)[i].op == RP_TALK_CHOICE;
        lines += ROWS(&script)[i].op == RP_TALK_LINE;
    }
    script_close(&script);
    return choices / 2;
}

static void compile_usual(void) {
    compile(USUAL_SCENES);
}

static bool stories_agree(void) {
    return choices == 2 * USUAL_SCENES && choices == node_figures()[0] &&
           lines == node_figures()[1];
}

void race_dialog(void) {
    RpBytes ink = {0};
    for (int i = 0, scenes = USUAL_SCENES / 10; i < RP_LENGTH(stories); i++, scenes *= 10) {
        write_story(&stories[i], scenes);
    }
    write_ink(&ink, USUAL_SCENES);
    if (is_wanted("dialog_ink") && node_start("ink", rp_bytes_text(&ink))) {
        run_race(&(Race){"dialog_ink", "", 0.02, 1, compile_usual, NULL, stories_agree, 5,
                         node_seconds});
        node_stop();
    } else {
        skip_race("dialog_ink", "Node and inkjs; run make bench");
    }
    run_growth("dialog_growth", compile, USUAL_SCENES, 5);
    rp_bytes_free(&ink);
    for (int i = 0; i < RP_LENGTH(stories); i++) {
        rp_bytes_free(&stories[i]);
    }
}
