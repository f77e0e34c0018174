#include "assets.h"
#include "client/modes/scenes.h"

enum { TASK_WIDTH = 112, LETTERS_PER_TICK = 2 };

static void draw_words(const Schooling *schooling, const Lesson *lesson, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    bool passed = schooling->passed_ticks;
    draw_panel(canvas, rp_rect(98, 52, 284, 60));
    rp_text(canvas,
            rp_format(canvas, "Lesson %d of %d: %s", schooling->lesson + 1, tuning->lessons.count,
                      lesson->title),
            rp_vec2(108, 61), ARC_GOLD);
    rp_text(canvas, passed ? lesson->praise : lesson->words, rp_vec2(108, 76),
            passed ? ARC_MINT : ARC_PAPER, .wrap = 266, .typewriter = true,
            .reveal = rp_min_int(passed ? schooling->passed_ticks : schooling->ticks, 999) *
                      LETTERS_PER_TICK);
    draw_shortcut_button(canvas, LESSON_SKIP_BUTTON, ACTION_MENU, passed ? "Next" : "Skip");
}

static void draw_tasks(const Schooling *schooling, const Lesson *lesson, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    for (int i = 0; i < lesson->moves.count; i++) {
        const Move *move = &tuning->moves.items[lesson->moves.items[i]];
        const char *keys = move_keys(canvas, move, 0);
        bool done = schooling->done[i];
        float x = 240 + (float)(2 * i + 1 - lesson->moves.count) * TASK_WIDTH / 2;
        RpRect card = rp_rect_around(rp_vec2(x, 256), rp_vec2(TASK_WIDTH - 4, 26));
        if (move->kind == MOVE_HOLD && lesson->task == TASK_LAND) {
            keys = rp_format(canvas, "%s, then %s", rp_prompt(canvas, 0, ACTION_GRAB), keys);
        }
        rp_box(canvas, card, done ? ARC_TEAL : ARC_INK);
        rp_box(canvas, card,
               done                                       ? ARC_MINT
               : i == lesson_next_task(schooling, lesson) ? ARC_GOLD
                                                          : ARC_SLATE,
               .thickness = 1);
        rp_text(canvas, move->title, rp_vec2(x, card.y + 4), ARC_WHITE, RP_ALIGN_CENTER);
        rp_text(canvas, done ? "Done" : keys, rp_vec2(x, card.y + 15), done ? ARC_MINT : ARC_GOLD,
                RP_ALIGN_CENTER);
    }
}

void lessons_draw(const State *state, RpCanvas *canvas) {
    const Fight *fight = &state->contest.fight;
    const Lesson *lesson = lesson_of(&state->schooling, canvas->tuning);
    arena_draw(canvas, fight, state->contest.backdrop);
    arena_hud(canvas, fight, &(ArenaHud){.seats = {0, -1}});
    draw_veil(canvas, 0);
    /* A grapple's prompts take their place. */
    if (fight->fighters[0].stance != STANCE_HELD && fight->fighters[1].stance != STANCE_HELD) {
        draw_words(&state->schooling, lesson, canvas);
    }
    draw_tasks(&state->schooling, lesson, canvas);
}
