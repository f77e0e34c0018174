/* Trench Run: twelve pilots, one at a time, down the trench to warn the mothership. */
#include "bots/bots.h"
#include "flight/flight.h"
#include "screens/screens.h"
#include "view/view.h"

static void step(World *world, RpTick *tick) {
    if (rp_joined(tick, WINGMAN) && !world->wingman_joined) {
        rp_play(tick, SOUND_ROUND);
    }
    if (world->scenes.current != SCENE_FLIGHT) {
        rp_hide_touch(tick, ACTION_FIRE);
        rp_hide_touch(tick, ACTION_FOCUS);
    }
    world->wingman_joined = rp_joined(tick, WINGMAN);
    world->wingman_taught &= world->wingman_joined;
}

static void reset_save(World *world, RpTick *tick) {
    world->campaign = (Campaign){0};
    world->ending_told = false;
    rp_save(tick);
    /* A cut, so that a flight under way cannot write to the fresh save during a fade. */
    world->flight.ship = 0;
    rp_scene_go(tick, SCENE_MENU, RP_TRANSITION_CUT);
}

RP_GAME(World, .id = "trench-run", .title = "Trench Run", .width = SCREEN, .height = SCREEN,
        .tick_rate = TICK_RATE, .players = SEATS, .rules = 1, .palette = PALETTE_TRENCH,
        .profile = RP_TYPE(Campaign), .tuning = RP_TYPE(Tuning), .check_tuning = check_tuning,
        .step = step,
        .actions =
            {
                [ACTION_LEFT] = {"left", .touch = ""},
                [ACTION_RIGHT] = {"right", .touch = ""},
                [ACTION_UP] = {"up", .touch = ""},
                [ACTION_DOWN] = {"down", .touch = ""},
                [ACTION_FIRE] = {"fire", "Z Space Enter", "South RightTrigger", "M RightCtrl"},
                [ACTION_FOCUS] = {"focus", "X LeftShift", "West East LeftTrigger LeftShoulder",
                                  "N RightShift"},
                [ACTION_CLICK] = {"click"},
            },
        .scenes =
            {
                [SCENE_SPLASH] = {"splash", NULL, splash_step, splash_draw},
                [SCENE_MENU] = {"menu", menu_enter, menu_step, menu_draw},
                [SCENE_CAPTION] = {"caption", caption_enter, caption_step, caption_draw},
                [SCENE_FLIGHT] = {"flight", flight_enter, flight_step, flight_draw, flight_leave},
            },
        .bots =
            {
                {"demo", play_demo, sizeof(DemoMemory)},
                {"sitter", play_sitter},
                {"hugger", play_hugger, sizeof(HuggerMemory)},
            },
        .menu = {{"reset", "Reset save",
                  "All twelve ships return. The wrecks and your record are erased. Are you sure?",
                  reset_save}});
