/* Action points, and what travel costs of them. */
#include "world/realm/life.h"

/* More than a client allows itself, so that an honest one is never put back. */
enum { SLACK_TILES = 14 };

int32_t action_of(const Realm *realm, const Resident *resident) {
    return hero_action(realm->tuning, &resident->hero, realm->now);
}

/* The time towards the next point is kept. */
void spend_action(const Realm *realm, Hero *hero, int32_t points) {
    const ActionRules *rules = &realm->tuning->world.action;
    int32_t action = hero_action(realm->tuning, hero, realm->now);
    int64_t passed = realm->now - hero->action_at;
    bool counts = action < rules->most && passed > 0;
    hero->action = rp_clamp_int(action - points, 0, rules->most);
    hero->action_at = realm->now - (counts ? passed % rules->seconds_each : 0);
}

bool travel(Realm *realm, Resident *resident, RpVec2 to) {
    Hero *hero = &resident->hero;
    Tile here = land_under(&realm->land, hero->area, hero->at);
    Tile there = land_under(&realm->land, hero->area, to);
    if (there.way == here.way) {
        return true;
    }
    if (!action_of(realm, resident)) {
        return tether_allows(&resident->tether, here, there, SLACK_TILES);
    }
    resident->tether = 0;
    resident->strides += rp_max_int(there.way - here.way, 0);
    if (resident->strides >= realm->tuning->world.action.tiles_each) {
        resident->strides -= realm->tuning->world.action.tiles_each;
        spend_action(realm, hero, 1);
        TELL(realm, resident, IN_ORDER, Vigour, &(Vigour){hero->action, hero->action_at});
    }
    return true;
}
