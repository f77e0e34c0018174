/* Of All Trades: ask the way to twenty-five masters, and then to the Lord. */
#include "bots/bots.h"
#include "land/workshop.h"
#include "play/play.h"
#include "screens/screens.h"

_Static_assert(sizeof(World) < 65536, "a snapshot stays under 64 KiB, however full its lists are");

static void start(World *world, RpTick *tick) {
    const Journey *journey = &world->profile.journey;
    world->key.seed = journey->begun ? journey->seed : tick->seed;
    world->key.generator = GENERATOR_VERSION;
}

/* A touch screen shows only the buttons that would do something. */
static void step(World *world, RpTick *tick) {
    bool at_leisure = world->scenes.current == SCENE_LAND && world->play.ready &&
                      world->play.mode == MODE_WALK && !world->speech.pages.count;
    read_pointer(world, tick);
    if (!at_leisure) {
        rp_hide_touch(tick, ACTION_MAP);
        rp_hide_touch(tick, ACTION_JOURNAL);
    }
    if (!at_leisure || !can_go(SCOPE(world, tick))) {
        rp_hide_touch(tick, ACTION_GO);
    }
}

RP_GAME(World, .id = "of-all-trades", .title = "Of All Trades", .width = WIDTH, .height = HEIGHT,
        .tick_rate = TICK_RATE, .rules = 1, .profile = RP_TYPE(Profile), .save_on_quit = true,
        .tuning = RP_TYPE(Tuning), .check_tuning = check_tuning,
        .derived = RP_DERIVED(LandKey, Land, generate_land, .scratch_size = sizeof(Workshop)),
        .scratch_size = RP_ROUTE_SCRATCH(ROUTE_CELLS), .start = start, .step = step,
        .actions =
            {
                [ACTION_LEFT] = {"left", .touch = ""},
                [ACTION_RIGHT] = {"right", .touch = ""},
                [ACTION_UP] = {"up", .touch = ""},
                [ACTION_DOWN] = {"down", .touch = ""},
                [ACTION_CLICK] = {"click", .touch = ""},
                [ACTION_TALK] = {"talk", "Space E Enter Z", "South", .touch = ""},
                [ACTION_MAP] = {"map", "M Tab", "North Back", .touch = "Map"},
                [ACTION_JOURNAL] = {"journal", "J Q", "West", .touch = "Notes"},
                [ACTION_GO] = {"go", "G F", "East", .touch = "Go"},
            },
        .scenes =
            {
                [SCENE_TITLE] = {"title", title_enter, title_step, title_draw},
                [SCENE_LAND] = {"land", land_enter, land_step, land_draw},
                [SCENE_COURT] = {"court", court_enter, court_step, court_draw},
            },
        .bots = {{"demo", play_demo, sizeof(DemoMemory)}},
        .menu = {{"new", "New journey",
                  "This journey and its land will be lost, and you will start again in another. "
                  "Are you sure?",
                  start_afresh}});
