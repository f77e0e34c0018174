#include "assets.h"
#include "client/modes/scenes.h"

#define FIRST_ROW rp_rect(180, 164, 120, 22)

enum { AGAIN, OTHER_FIGHTERS, TO_TITLE, ENTRIES };
enum { WINS_NEEDED = 2, MENU_AFTER_TICKS = 30 };

void versus_enter(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Entrant *entrants = state->choice.entrants;
    Loadout loadouts[2];
    chosen_loadouts(state, tuning, MODE_VERSUS, loadouts);
    ContestDesc desc = {loadouts,
                        {entrants[0].player, entrants[1].player},
                        tuning->roster.items[entrants[1].class].home,
                        WINS_NEEDED,
                        .at_once = tick->number == 0};
    if (state->choice.made && entrants[1].class < CLASS_COUNT) {
        desc.backdrop = rp_random_int(&state->rng, 0, RP_COUNT(Backdrop) - 1);
    }
    contest_start(&state->contest, tick, &state->rng, &desc);
    state->menu.row = AGAIN;
}

void versus_step(State *state, RpTick *tick) {
    static const RpScene scenes[ENTRIES] = {SCENE_VERSUS, SCENE_SELECT, SCENE_TITLE};
    Contest *contest = &state->contest;
    if (contest_step(contest, tick)) {
        rp_event(tick, "ending", .detail = outcome_name(contest->outcome),
                 .seat = contest->outcome == OUTCOME_DRAW ? RP_NO_SEAT : contest->outcome - 1);
        rp_music(tick, SONG_VICTORY);
    }
    if (contest->phase == CONTEST_OVER && contest->phase_ticks >= MENU_AFTER_TICKS) {
        int chosen = menu_step(&state->menu, tick, 0, FIRST_ROW, ENTRIES);
        hide_touch_controls(tick);
        if (chosen != NOTHING_CHOSEN) {
            rp_scene_go(tick, scenes[chosen]);
        }
    }
}

void versus_draw(const State *state, RpCanvas *canvas) {
    static const char *const labels[ENTRIES] = {"Rematch", "Change fighters", "Title screen"};
    const Contest *contest = &state->contest;
    RpRect rows = FIRST_ROW;
    contest_draw(contest, canvas);
    if (contest->phase != CONTEST_OVER) {
        return;
    }
    draw_veil(canvas, rp_min((float)contest->phase_ticks / 60, 0.35f));
    arena_banner(canvas,
                 contest->outcome == OUTCOME_DRAW
                     ? "A drawn match"
                     : rp_format(canvas, "Player %d wins", contest->outcome - OUTCOME_P1 + 1),
                 rp_min_int(contest->phase_ticks, 20));
    draw_veil(canvas, 0);
    if (contest->phase_ticks >= MENU_AFTER_TICKS) {
        draw_panel(canvas,
                   rp_rect(rows.x - 5, rows.y - 6, rows.width + 10, rows.height * ENTRIES + 12));
        menu_draw(canvas, &state->menu, rows, labels, ENTRIES);
    }
}
