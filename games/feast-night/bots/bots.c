#include "bots/bots.h"

void play_demo(const World *world, RpBot *bot) {
    make_pilgrimage(world, bot, (Conduct){.souls = MOST_REVELLERS});
}

void play_silent(const World *world, RpBot *bot) {
    make_pilgrimage(world, bot, (Conduct){.silent = true});
}

void play_always_yes(const World *world, RpBot *bot) {
    make_pilgrimage(world, bot, (Conduct){RP_ANSWER_YES, MOST_REVELLERS});
}

void play_always_no(const World *world, RpBot *bot) {
    make_pilgrimage(world, bot, (Conduct){RP_ANSWER_NO, MOST_REVELLERS});
}

/* With the throne earned, it lowers the cannon and waits to be taken. */
void play_slayer(const World *world, RpBot *bot) {
    const Tuning *tuning = bot->tuning;
    if (world->scenes.current != SCENE_FOREST || !world->night.wrath) {
        make_pilgrimage(world, bot, (Conduct){RP_ANSWER_YES, MOST_REVELLERS});
    } else if (world->night.kills < tuning->rules.kills_for_throne) {
        fight(world, bot);
    }
}
