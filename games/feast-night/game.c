/* Feast Night: a cleric, a foggy forest, and seven questions of conscience. */
#include "bots/bots.h"
#include "calendar.h"
#include "night/night.h"
#include "screens/screens.h"
#include "view/view.h"

/* Purgatory lasts, whichever scene the program was asked to start in. */
static void start(World *world, RpTick *tick) {
    Profile *profile = &world->profile;
    plant_wood(world, tick->tuning);
    profile->forsaken =
        out_of_nights(profile) && (profile->forsaken || world->scenes.current != SCENE_TITLE);
    if (profile->forsaken) {
        world->scenes.current = SCENE_JUDGEMENT;
    }
}

/* A touch screen shows only the controls that would do something. */
static void step(World *world, RpTick *tick) {
    const Night *night = &world->night;
    bool walks = world->scenes.current == SCENE_CHURCH || world->scenes.current == SCENE_FOREST;
    for (int action = ACTION_FORWARD; action <= ACTION_NO; action++) {
        bool of_use = action == ACTION_FIRE ? night->wrath
                      : action == ACTION_GRAB
                          ? night->cleric.held != NOBODY || night->cleric.in_reach != NOBODY
                      : action >= ACTION_YES ? world->speech.asking
                                             : true;
        if (!walks || !of_use) {
            rp_hide_touch(tick, action);
        }
    }
}

RP_GAME(World, .id = "feast-night", .title = "Feast Night", .width = 480, .height = 270, .rules = 1,
        .profile = RP_TYPE(Profile), .tuning = RP_TYPE(Tuning), .check_tuning = check_tuning,
        .start = start, .step = step, .dialog = DIALOG_FUNCTIONS,
        .actions =
            {
                [ACTION_FORWARD] = {"forward"},
                [ACTION_BACK] = {"back"},
                [ACTION_LEFT] = {"left", "A Left"},
                [ACTION_RIGHT] = {"right", "D Right"},
                [ACTION_FIRE] = {"fire", "MouseLeft Space Enter", "South RightTrigger",
                                 .touch = "Fire"},
                [ACTION_GRAB] = {"grab", "E MouseRight", "West LeftTrigger", .touch = "Grab"},
                [ACTION_YES] = {"yes", "Y", "North", .touch = "Yes"},
                [ACTION_NO] = {"no", "N", "East", .touch = "No"},
            },
        .scenes =
            {
                [SCENE_TITLE] = {"title", title_enter, title_step, title_draw},
                [SCENE_CHURCH] = {"church", church_enter, church_step, night_draw},
                [SCENE_FOREST] = {"forest", forest_enter, forest_step, night_draw},
                [SCENE_JUDGEMENT] = {"judgement", judgement_enter, judgement_step, judgement_draw},
            },
        .bots =
            {
                {"demo", play_demo, sizeof(BotMemory)},
                {"silent", play_silent, sizeof(BotMemory)},
                {"always_yes", play_always_yes, sizeof(BotMemory)},
                {"always_no", play_always_no, sizeof(BotMemory)},
                {"slayer", play_slayer, sizeof(BotMemory)},
            },
        .menu = {{"reset", "Reset to the first night",
                  "Light all eleven candles again? The endings you have seen are kept.",
                  reset_nights}});
