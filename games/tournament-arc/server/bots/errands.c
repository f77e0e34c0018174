#include "server/bots/errands.h"

bool bot_chance(Bot *bot, float probability) {
    return rp_random_chance(&bot->avatar.rng, probability);
}

bool bot_reach(Bot *bot, SiteRow row) {
    Avatar *avatar = &bot->avatar;
    const Site *sites = tuning_of(bot)->sites.items;
    SiteRow door = site_of_kind(tuning_of(bot), avatar->walker.area ? SITE_EXIT : SITE_DOOR);
    SiteRow next = sites[row].area == avatar->walker.area ? row : door;
    if (!site_in_reach(&sites[next], avatar->walker.area, avatar->walker.at)) {
        if (!avatar_is_walking(avatar)) {
            avatar_head_for(avatar, tile_middle(sites[next].at));
        }
        return false;
    }
    avatar->route_length = 0;
    if (next != row) {
        BOT_ASK(bot, Visit, door);
    }
    return next == row;
}

void bot_wander(Bot *bot, float nearest, float farthest) {
    Avatar *avatar = &bot->avatar;
    RpVec2 town = tile_middle(tuning_of(bot)->landmarks.items[0].at);
    RpVec2 to =
        rp_vec2_add(town, rp_random_vec2(&avatar->rng, nearest * TILE_SIZE, farthest * TILE_SIZE));
    if (!avatar_is_walking(avatar) && land_under(avatar->land, AREA_LAND, to).open) {
        avatar_head_for(avatar, to);
    }
}
