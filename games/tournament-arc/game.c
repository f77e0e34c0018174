/* The Tournament Arc: a fighting game, and a wuxia world around it. */
#include "assets.h"
#include "client/arena/sheet.h"
#include "client/modes/scenes.h"
#include "server/service.h"

static void poses_draw(const State *state, RpCanvas *canvas) {
    (void)state;
    sheet_draw(canvas);
}

RP_GAME(State, .id = "tournament-arc", .title = "The Tournament Arc", .width = 480, .height = 270,
        .players = 2, .rules = 1, .palette = PALETTE_ARC, .tuning = RP_TYPE(Tuning),
        .check_tuning = check_tuning, .service = RP_SERVICE(arc_service),
        .profile = RP_TYPE(Profile),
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
        .scenes =
            {
                [SCENE_TITLE] = {"title", title_enter, title_step, title_draw},
                [SCENE_SELECT] = {"select", select_enter, select_step, select_draw},
                [SCENE_VERSUS] = {"versus", versus_enter, versus_step, versus_draw},
                [SCENE_ARCADE] = {"arcade", arcade_enter, arcade_step, arcade_draw},
                [SCENE_TRAINING] = {"training", training_enter, training_step, training_draw},
                [SCENE_POSES] = {"poses", .draw = poses_draw},
            },
        .bots =
            {
                {"demo", play_demo, sizeof(Brain)},
                {"easy", play_easy, sizeof(Brain)},
                {"normal", play_normal, sizeof(Brain)},
                {"hard", play_hard, sizeof(Brain)},
            },
        .menu = {{"title", "Title screen", .choose = leave_for_title}});
