/* The Tournament Arc: a fighting game, and a wuxia world around it. */
#include "assets.h"
#include "client/adventure/scene.h"
#include "client/arena/sheet.h"
#include "client/modes/scenes.h"
#include "server/service.h"

static void poses_draw(const State *state, RpCanvas *canvas) {
    (void)state;
    sheet_draw(canvas);
}

static void play_anywhere(const State *state, RpBot *bot) {
    (state->adventure.count ? play_adventurer : play_demo)(state, bot);
}

DIALOG_PROTOTYPES(State);

RP_GAME(State, .id = "tournament-arc", .title = "The Tournament Arc", .width = 480, .height = 270,
        .players = 2, .rules = 1, .palette = PALETTE_ARC, .tuning = RP_TYPE(Tuning),
        .check_tuning = check_tuning, .service = RP_SERVICE(arc_service),
        .profile = RP_TYPE(Profile), .dialog = DIALOG_FUNCTIONS,
        .derived = RP_DERIVED(CountryKey, Country, country_build),
        .actions =
            {
                [ACTION_LEFT] = {"left"},
                [ACTION_RIGHT] = {"right"},
                [ACTION_UP] = {"up"},
                [ACTION_DOWN] = {"down"},
                [ACTION_LIGHT] = {"light", "J Z", "West", "Comma Num1", "Light"},
                [ACTION_MEDIUM] = {"medium", "K X", "North", "Period Num2", "Med"},
                [ACTION_HEAVY] = {"heavy", "L C", "East", "Slash Num3", "Heavy"},
                [ACTION_MAGIC] = {"magic", "I LeftShift", "RightShoulder LeftShoulder",
                                  "RightShift Num5", ""},
                [ACTION_GRAB] = {"grab", "U V", "South", "Quote Num4", "Grab"},
                [ACTION_BLOCK] = {"block", "Space O", "RightTrigger LeftTrigger", "Semicolon Num0",
                                  "Block"},
                [ACTION_PRIME] = {"prime", "P", .touch = "Magic"},
                [ACTION_CONFIRM] = {"confirm", "Enter E", "South", "NumEnter", ""},
                [ACTION_CANCEL] = {"cancel", "Backspace Q", "East", "Delete", ""},
                [ACTION_MENU] = {"menu", "Tab", "Back", .touch = ""},
                [ACTION_CLICK] = {"click"},
                [ACTION_MAP] = {"map", "M", "LeftStick", .touch = ""},
                [ACTION_CHAT] = {"chat", "T", "RightStick", .touch = ""},
            },
        .scenes =
            {
                [SCENE_TITLE] = {"title", title_enter, title_step, title_draw},
                [SCENE_SELECT] = {"select", select_enter, select_step, select_draw},
                [SCENE_VERSUS] = {"versus", versus_enter, versus_step, versus_draw},
                [SCENE_ARCADE] = {"arcade", arcade_enter, arcade_step, arcade_draw},
                [SCENE_TRAINING] = {"training", training_enter, training_step, training_draw},
                [SCENE_POSES] = {"poses", .draw = poses_draw},
                [SCENE_ADVENTURE] = {"adventure", adventure_enter, adventure_step, adventure_draw,
                                     adventure_leave},
                [SCENE_ALCHEMY] = {"alchemy", practice_enter, practice_step, practice_draw,
                                   practice_leave},
                [SCENE_LESSONS] = {"lessons", lessons_enter, lessons_step, lessons_draw},
            },
        .bots =
            {
                {"demo", play_anywhere, sizeof(Wayfarer)},
                {"adventurer", play_adventurer, sizeof(Wayfarer)},
                {"artisan", play_artisan, sizeof(Wayfarer)},
                {"companion", play_companion, sizeof(Wayfarer)},
                {"pilgrim", play_pilgrim, sizeof(Wayfarer)},
                {"easy", play_easy, sizeof(Brain)},
                {"normal", play_normal, sizeof(Brain)},
                {"hard", play_hard, sizeof(Brain)},
            },
        .menu = {{"title", "Title screen", .choose = leave_for_title}});
