/* Walking, the places that can be visited, and the first quest. */
#include "world/realm/life.h"

/* Steps that a stalled link held up may arrive together, but not more than this many. */
enum { SAVED_STEPS = 2 * TICK_RATE };

void obey_walk(Realm *realm, Resident *resident, const Walk *walk) {
    Hero *hero = &resident->hero;
    if (walk->warp != resident->warp || resident->combat || hero->dead) {
        return;
    }
    int64_t earliest = realm->tick - SAVED_STEPS;
    int64_t until =
        (resident->steps_until > earliest ? resident->steps_until : earliest) + walk->steps.count;
    if (until > realm->tick || walk->from.x != hero->at.x || walk->from.y != hero->at.y) {
        realm->census.refusals++;
        hero_place(realm, resident, hero->area, hero->at);
        return;
    }
    resident->steps_until = until;
    resident->unstored = true;
    resident->unhunted_until = walk->steps.count ? 0 : resident->unhunted_until;
    for (int i = 0; i < walk->steps.count; i++) {
        RpVec2 next = land_step(&realm->land, hero->area, hero->at, walk->steps.items[i]);
        if (!travel(realm, resident, next)) {
            hero_place(realm, resident, hero->area, hero->at);
            return;
        }
        hero->at = next;
    }
}

bool is_at(const Realm *realm, const Resident *resident, SiteKind kind) {
    for (int i = 0; i < realm->tuning->sites.count; i++) {
        const Site *site = &realm->tuning->sites.items[i];
        if (site->kind == kind && site_in_reach(site, resident->hero.area, resident->hero.at)) {
            return true;
        }
    }
    return false;
}

static RpVec2 beside(const Realm *realm, SiteKind kind, int down) {
    RpCell tile = realm->tuning->sites.items[site_of_kind(realm->tuning, kind)].at;
    return tile_middle(rp_cell(tile.x, tile.y + down));
}

RpVec2 bedside(const Realm *realm) {
    return beside(realm, SITE_BED, 1);
}

void quest_note(Realm *realm, Resident *resident, Quest done) {
    Hero *hero = &resident->hero;
    if (hero->quest == done) {
        hero->quest++;
        hero->quest += hero->quest == QUEST_LEARN && hero->learnt.count > 0;
        hero_changed(realm, resident);
    }
}

static Verdict visit_teacher(Realm *realm, Resident *resident) {
    const WealthRules *rules = &realm->tuning->world.wealth;
    Item gift = {.kind = rules->quest_item, .count = rules->quest_items};
    if (resident->hero.quest == QUEST_REPORT) {
        if (!has_room(realm, carried_by(resident), &gift)) {
            return VERDICT_NO_ROOM;
        }
        move_gold(realm, THE_WORLD, carried_by(resident), rules->quest_gold, REASON_QUEST);
        if (gift.count > 0) {
            move_item(realm, THE_WORLD, carried_by(resident), gift, REASON_QUEST);
        }
        quest_note(realm, resident, QUEST_REPORT);
    }
    quest_note(realm, resident, QUEST_MEET);
    return VERDICT_DONE;
}

Verdict obey_visit(Realm *realm, Resident *resident, const Visit *visit) {
    Hero *hero = &resident->hero;
    const Site *site = &realm->tuning->sites.items[visit->site];
    if (!site_in_reach(site, hero->area, hero->at)) {
        return VERDICT_TOO_FAR;
    }
    switch (site->kind) {
    case SITE_DOOR:
        trade_cancel(realm, resident);
        hero_place(realm, resident, AREA_HOUSE, beside(realm, SITE_EXIT, -1));
        break;
    case SITE_EXIT:
        hero_place(realm, resident, AREA_LAND, beside(realm, SITE_DOOR, 1));
        break;
    case SITE_BED:
        hero->health = hero_most_health(realm->tuning, hero);
        quest_note(realm, resident, QUEST_REST);
        hero_changed(realm, resident);
        break;
    case SITE_BOARD:
        tell_bounties(realm, resident);
        break;
    case SITE_TEACHER:
        return resident->deal ? VERDICT_TRADING : visit_teacher(realm, resident);
    case SITE_HERALD:
        tell_bracket(realm, resident);
        tell_champions(realm, resident);
        break;
    case SITE_SHOP:
        if (hero_debt(hero)) {
            return VERDICT_IN_DEBT;
        }
        tell_stock(realm, resident, visit->site);
        break;
    case SITE_MARKET:
        tell_market(realm, resident);
        break;
    case SITE_GUILD_HALL:
        tell_guilds(realm, resident);
        tell_territory(realm, resident);
        break;
    case SITE_PLOT:
        tell_territory(realm, resident);
        break;
    default:
        break;
    }
    return VERDICT_DONE;
}
