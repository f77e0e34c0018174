/* Bots that find their way through the menus, and then fight as the computer does. */
#include "client/modes/scenes.h"

enum { PRESS_EVERY_TICKS = 20, READING_TICKS = 130 };

static void tap(RpBot *bot, int action) {
    if (bot->tick % PRESS_EVERY_TICKS == 0) {
        rp_bot_hold(bot, action);
    }
}

static void brew_in_practice(const Practice *practice, RpBot *bot) {
    if (practice->choosing || practice->brew.after_ticks > 3 * READING_TICKS) {
        tap(bot, ACTION_CONFIRM);
    } else {
        bot->input.held = brew_advise(&practice->brew, bot->tuning);
    }
}

static void play(const State *state, RpBot *bot, Skill skill, TitleEntry entry) {
    RpScene scene = state->scenes.current;
    bool in_arcade_menu = scene == SCENE_ARCADE && state->arcade.phase != ARCADE_FIGHTING;
    if (scene == SCENE_TITLE) {
        tap(bot, state->menu.row == (int)entry ? ACTION_CONFIRM : ACTION_DOWN);
    } else if (scene == SCENE_ALCHEMY) {
        brew_in_practice(&state->practice, bot);
    } else if (scene == SCENE_SELECT) {
        tap(bot, rp_random_chance(&bot->rng, 0.5f) ? ACTION_RIGHT : ACTION_CONFIRM);
    } else if (in_arcade_menu || (scene == SCENE_VERSUS && state->contest.phase == CONTEST_OVER)) {
        if ((in_arcade_menu ? state->arcade.ticks : state->contest.phase_ticks) > READING_TICKS) {
            tap(bot, ACTION_CONFIRM);
        }
    } else if (bot->seat < 2 && state->contest.phase == CONTEST_FIGHTING && state->contest.round) {
        brain_play(&state->contest.fight, bot, skill, 0);
    }
}

void play_demo(const State *state, RpBot *bot) {
    play(state, bot, SKILL_HARD, TITLE_ARCADE);
}

void play_easy(const State *state, RpBot *bot) {
    play(state, bot, SKILL_EASY, TITLE_VERSUS);
}

void play_normal(const State *state, RpBot *bot) {
    play(state, bot, SKILL_NORMAL, TITLE_VERSUS);
}

void play_hard(const State *state, RpBot *bot) {
    play(state, bot, SKILL_HARD, TITLE_VERSUS);
}
