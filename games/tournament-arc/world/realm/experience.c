/* XP, however it is earned, and its sharing. */
#include "world/realm/life.h"

/* Returns the levels gained. */
static int32_t add_xp(Realm *realm, Resident *resident, int32_t xp) {
    const Tuning *tuning = realm->tuning;
    Hero *hero = &resident->hero;
    int32_t level = hero->level;
    int32_t most_before = hero_most_health(tuning, hero);
    hero->xp += xp;
    for (int32_t cost = 0; (cost = xp_to_leave(tuning, hero->level)) > 0 && hero->xp >= cost;) {
        hero->xp -= cost;
        hero->level++;
    }
    hero->xp = xp_to_leave(tuning, hero->level) > 0 ? hero->xp : 0;
    hero->health += hero_most_health(tuning, hero) - most_before;
    hero_changed(realm, resident);
    if (hero->level != level) {
        level_changed(realm, resident);
    }
    return hero->level - level;
}

static bool shares(const Realm *realm, const Resident *earner, const Resident *companion) {
    float reach = (float)realm->tuning->life.guilds.party_tiles * TILE_SIZE;
    return companion != earner && companion->hero.area == AREA_LAND &&
           rp_vec2_distance(earner->hero.at, companion->hero.at) <= reach;
}

int32_t earn_xp(Realm *realm, Resident *resident, int32_t xp, int32_t *levels) {
    Band near = {0};
    for (int i = 0; resident->band && i < resident->band->count; i++) {
        if (shares(realm, resident, resident->band->here[i])) {
            near.here[near.count++] = resident->band->here[i];
        }
    }
    int32_t pool =
        rp_round((float)xp * (1 + realm->tuning->life.guilds.party_bonus * (float)near.count));
    int32_t share = pool / (near.count + 1);
    for (int i = 0; share > 0 && i < near.count; i++) {
        Gained gained = {.xp = share, .levels = add_xp(realm, near.here[i], share)};
        rp_text_set(gained.companion, resident->hero.name);
        TELL(realm, near.here[i], AFTER_STORING, Gained, &gained);
    }
    *levels += add_xp(realm, resident, pool - share * near.count);
    return pool - share * near.count;
}

void finish_work(Realm *realm, Resident *resident, Gained *gained, int32_t xp) {
    int32_t *uses = &resident->hero.practice[gained->craft];
    *uses += *uses < INT32_MAX;
    gained->xp = earn_xp(realm, resident, xp, &gained->levels);
    TELL(realm, resident, AFTER_STORING, Gained, gained);
}

int32_t round_by_lot(Realm *realm, float amount) {
    return rp_to_int(amount) + rp_random_chance(&realm->rng, amount - floorf(amount));
}
