/* errands.h: what all a load bot's habits are made of. */
#pragma once

#include "server/bots/bot.h"

static inline const Tuning *tuning_of(const Bot *bot) {
    return bot->avatar.cartridge->tuning;
}

bool bot_chance(Bot *bot, float probability);
/* True once it is there. Until then it walks, by way of the house's door if it must. */
bool bot_reach(Bot *bot, SiteRow row);
/* Somewhere between two distances, in tiles, from the middle of the town. */
void bot_wander(Bot *bot, float nearest, float farthest);

/* artisan.c and burgher.c */
void ply_craft(Bot *bot);
void go_about_town(Bot *bot);
