/* The Tournament Arc: a fighting game, and a wuxia world around it. */
#include "assets.h"
#include "client/arena/sheet.h"
#include "client/state.h"

static void versus_enter(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Loadout loadouts[2];
    entrant_loadout(&loadouts[0], tuning, tuning->p1);
    entrant_loadout(&loadouts[1], tuning, tuning->p2);
    contest_start(&state->contest, tick, &state->rng,
                  &(ContestDesc){
                      loadouts, {tuning->p1.player, tuning->p2.player}, tuning->p1.class, 2, true});
}

static void versus_step(State *state, RpTick *tick) {
    if (contest_step(&state->contest, tick)) {
        rp_event(tick, "ending", .detail = outcome_name(state->contest.outcome));
    }
}

static void versus_draw(const State *state, RpCanvas *canvas) {
    contest_draw(&state->contest, canvas);
}

static void poses_draw(const State *state, RpCanvas *canvas) {
    (void)state;
    sheet_draw(canvas);
}

RP_GAME(State, .id = "tournament-arc", .title = "The Tournament Arc", .width = 480, .height = 270,
        .players = 2, .rules = 1, .palette = PALETTE_ARC, .tuning = RP_TYPE(Tuning),
        .check_tuning = check_tuning,
        .actions =
            {
                [ACTION_LEFT] = {"left"},
                [ACTION_RIGHT] = {"right"},
                [ACTION_UP] = {"up"},
                [ACTION_DOWN] = {"down"},
                [ACTION_LIGHT] = {"light", "J Z", "West", "Comma Num1", "L"},
                [ACTION_MEDIUM] = {"medium", "K X", "North", "Period Num2", "M"},
                [ACTION_HEAVY] = {"heavy", "L C", "East", "Slash Num3", "H"},
                [ACTION_MAGIC] = {"magic", "I LeftShift", "RightShoulder LeftShoulder",
                                  "RightShift Num5", "Magic"},
                [ACTION_GRAB] = {"grab", "U V", "South", "Quote Num4", "Grab"},
                [ACTION_BLOCK] = {"block", "Space O", "RightTrigger LeftTrigger", "Semicolon Num0",
                                  "Block"},
                [ACTION_CONFIRM] = {"confirm", "Enter E", "South", "NumEnter", ""},
                [ACTION_CANCEL] = {"cancel", "Backspace Q", "East", "Delete", ""},
                [ACTION_MENU] = {"menu", "Tab", "Back", .touch = ""},
                [ACTION_CLICK] = {"click"},
            },
        .scenes = {
            [SCENE_VERSUS] = {"versus", versus_enter, versus_step, versus_draw},
            [SCENE_POSES] = {"poses", .draw = poses_draw},
        });
