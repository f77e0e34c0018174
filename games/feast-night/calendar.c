#include "calendar.h"

#include <string.h>

bool out_of_nights(const Profile *profile) {
    return !profile->absolved && profile->nights >= NIGHTS;
}

int candles_lit(const Profile *profile) {
    return profile->absolved ? NIGHTS : NIGHTS - rp_clamp_int(profile->nights, 0, NIGHTS);
}

void begin_night(World *world, RpTick *tick) {
    world->profile.forsaken = out_of_nights(&world->profile);
    rp_scene_go(tick, world->profile.forsaken ? SCENE_JUDGEMENT : SCENE_CHURCH, .seconds = 1.6f);
}

void spend_night(Profile *profile, RpTick *tick) {
    profile->nights = rp_clamp_int(profile->nights, 0, INT32_MAX - 1) + 1;
    profile->has_failed = false;
    rp_save(tick);
}

Ending verdict_on(const Night *night, const Rules *rules) {
    if (night->kills) {
        return night->kills >= rules->kills_for_throne ? ENDING_NEW_DEVIL : ENDING_DEVIL;
    }
    if (night->caught) {
        return ENDING_CAUGHT;
    }
    return night->saved >= rules->souls_needed ? ENDING_HEAVEN : ENDING_REFUSED;
}

bool is_remembered(const Profile *profile, RevellerRow who) {
    for (int i = 0; i < profile->remembered.count; i++) {
        if (profile->remembered.items[i] == who) {
            return true;
        }
    }
    return false;
}

void remember(Profile *profile, RevellerRow who) {
    RevellerRow *added = is_remembered(profile, who) ? NULL : rp_list_add(&profile->remembered);
    if (added) {
        *added = who;
    }
}

void record_ending(World *world, RpTick *tick, Ending ending) {
    Profile *profile = &world->profile;
    profile->seen[ending] = true;
    profile->absolved |= ending == ENDING_HEAVEN;
    profile->most_kills = rp_max_int(profile->most_kills, world->night.kills);
    rp_save(tick);
}

void reset_nights(World *world, RpTick *tick) {
    Profile fresh = {.most_kills = world->profile.most_kills};
    memcpy(fresh.seen, world->profile.seen, sizeof fresh.seen);
    world->profile = fresh;
    rp_save(tick);
    rp_scene_go(tick, SCENE_TITLE, RP_TRANSITION_CUT);
}
