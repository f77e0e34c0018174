/* The zones that a realm has, and heroes who leave them. */
#include "world/realm/life.h"

#include <stdlib.h>

enum {
    IDS_PER_BLOCK = 1000000000,
    MARGIN = 24, /* pixels past a border, so that one who walks along it is not passed to and fro */
};

bool realm_has_zone(const Realm *realm, int zone) {
    return realm->zones >> zone & 1;
}

/* Each fight that is restored gives its pairing a match again, and the rest are called afresh. */
void realm_gain_zones(Realm *realm, ZoneSet zones, int64_t block) {
    Bracket *bracket = &realm->tournament.bracket;
    realm->zones |= zones;
    realm->last_id = block * IDS_PER_BLOCK;
    realm->last_match = (uint32_t)block << 20;
    for (int i = 0; zones >> TOWN_ZONE & 1 && i < bracket->pairings.count; i++) {
        bracket->pairings.items[i].match = 0;
    }
}

void realm_open_zones(Realm *realm, ZoneSet zones) {
    for (int i = 0; i < realm->outposts.count; i++) {
        if (zones >> outpost_zone(realm, &realm->outposts.items[i]) & 1) {
            siege_resume(realm, &realm->outposts.items[i]);
        }
    }
    if (zones >> TOWN_ZONE & 1) {
        tournament_open(realm);
    }
    publish_changes(realm);
}

int zone_for(const Realm *realm, const Resident *resident) {
    int zone = resident->combat ? resident->combat->zone
                                : land_zone(resident->hero.area, resident->hero.at);
    return realm_has_zone(realm, zone) ? zone : resident->zone;
}

RpVec2 place_within(const Realm *realm, RpVec2 at, int zone) {
    const float side = ZONE_SIDE * TILE_SIZE;
    RpCell cell = {zone % ZONES_ACROSS, zone / ZONES_ACROSS};
    RpVec2 corner = {(float)cell.x * side, (float)cell.y * side};
    return realm_has_zone(realm, land_zone(AREA_LAND, at))
               ? at
               : rp_vec2(rp_clamp(at.x, corner.x, corner.x + side - 1),
                         rp_clamp(at.y, corner.y, corner.y + side - 1));
}

bool has_crossed(const Realm *realm, const Resident *resident) {
    const Hero *hero = &resident->hero;
    bool has = realm->zones != ALL_ZONES && !resident->combat && !realm->outlet->failing &&
               !realm_has_zone(realm, land_zone(hero->area, hero->at));
    for (int i = 0; has && i < 4; i++) {
        RpVec2 near = {hero->at.x + (i & 1 ? MARGIN : -MARGIN),
                       hero->at.y + (i & 2 ? MARGIN : -MARGIN)};
        has = !realm_has_zone(realm, land_zone(hero->area, near));
    }
    return has;
}

void hand_over(Realm *realm, Resident *resident, int zone) {
    int64_t peace = resident->peace_until - realm->tick;
    Baggage baggage = {peace > 0 ? (int32_t)peace : 0};
    trade_cancel(realm, resident);
    party_pack(resident, &baggage);
    keep_hero(realm, resident, zone);
    realm->outlet->hand_over(realm->outlet->context, resident->guest, resident->account, zone,
                             &baggage);
    realm->census.handovers++;
}

void realm_lose_zone(Realm *realm, int zone) {
    publish_changes(realm);
    for (Resident *resident = realm->residents; resident; resident = resident->next) {
        if (zone_for(realm, resident) == zone) {
            hand_over(realm, resident, zone);
            resident->guest = NULL;
            resident->zone = NO_ZONE;
        } else if (resident->zone == zone) {
            keep_hero(realm, resident, zone_for(realm, resident));
        }
    }
    combats_lay_down(realm, zone);
    for (Resident *resident = realm->residents, *next = NULL; resident; resident = next) {
        next = resident->next;
        if (resident->zone == NO_ZONE) {
            resident_remove(realm, resident);
        }
    }
    heaps_forget(realm, zone);
    realm->zones &= ~(1u << zone);
}
