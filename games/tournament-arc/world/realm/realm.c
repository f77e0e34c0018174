/* A realm's life, and its residents' coming and going. */
#include "world/realm/life.h"

#include <stdlib.h>
#include <string.h>

enum {
    PLACE_TICKS = 3 * TICK_RATE,   /* between the records of a hero who only walks */
    ARRIVAL_TICKS = 4 * TICK_RATE, /* that monsters leave one alone who has yet to move */
};

void *realm_allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        abort();
    }
    return memory;
}

void *realm_enlarge(void *items, int *count, size_t item_size) {
    char *larger = realloc(items, (size_t)(*count + 1) * item_size);
    if (!larger) {
        abort();
    }
    memset(larger + (size_t)(*count)++ * item_size, 0, item_size);
    return larger;
}

void realm_tell(Realm *realm, const Resident *resident, Urgency urgency, const RpType *type,
                const void *notice) {
    if (resident && resident->guest) {
        realm->outlet->tell(realm->outlet->context, resident->guest, urgency, type, notice);
    }
}

void realm_keep(Realm *realm, RecordKind kind, int64_t id, int zone, const void *value) {
    realm->outlet->keep(realm->outlet->context, &(Record){kind, id, zone, value});
}

void realm_spread(Realm *realm, RecordKind kind, int64_t id, const void *value) {
    if (realm->shared && !realm->outlet->failing) {
        realm_keep(realm, kind, id, NO_ZONE, value);
    }
}

static void touch(Realm *realm, Resident *resident) {
    if (!resident->touched) {
        resident->touched = true;
        resident->next_touched = realm->touched;
        realm->touched = resident;
    }
}

void hero_changed(Realm *realm, Resident *resident) {
    resident->changed = true;
    touch(realm, resident);
}

void hero_place(Realm *realm, Resident *resident, Area area, RpVec2 at) {
    resident->unstored |=
        area != resident->hero.area || at.x != resident->hero.at.x || at.y != resident->hero.at.y;
    resident->hero.area = area;
    resident->hero.at = at;
    resident->presence.shown &= area == AREA_LAND;
    resident->warp++;
    resident->placed = true;
    touch(realm, resident);
}

void level_changed(Realm *realm, Resident *resident) {
    poster_update(realm, resident);
    guild_note_level(realm, resident);
    party_note_level(realm, resident);
}

static bool is_needed(const Realm *realm, const Resident *resident) {
    return resident->combat || (resident->hero.entered && !resident->hero.dead) ||
           tournament_has(realm, resident->hero.id);
}

void keep_hero(Realm *realm, Resident *resident, int zone) {
    const Hero *hero = &resident->hero;
    resident->unstored = false;
    resident->batch = realm->outlet->open_batch;
    realm->outlet->keep(realm->outlet->context,
                        &(Record){RECORD_HERO, hero->id, zone, hero, resident->account,
                                  is_needed(realm, resident), resident->zone});
    resident->zone = zone;
}

static void tell_self(Realm *realm, Resident *resident) {
    if (resident->hero.dead) {
        NoHero none = {0};
        rp_text_set(none.fallen, resident->hero.name);
        TELL(realm, resident, AFTER_STORING, NoHero, &none);
    } else {
        TELL(realm, resident, AFTER_STORING, Self,
             &(Self){resident->hero, resident->presence.figure.id, realm->now});
    }
}

void publish_changes(Realm *realm) {
    for (Resident *resident = NULL; (resident = realm->touched);) {
        realm->touched = resident->next_touched;
        if (resident->changed) {
            resident->hero.revision++;
            keep_hero(realm, resident, zone_for(realm, resident));
            tell_self(realm, resident);
        }
        if (resident->placed && !resident->hero.dead) {
            TELL(realm, resident, IN_ORDER, Placed,
                 &(Placed){resident->warp, resident->hero.area, resident->hero.at});
        }
        resident->touched = resident->changed = resident->placed = false;
    }
    tournament_publish(realm);
}

Realm *realm_new(const RealmDesc *desc) {
    Realm *realm = realm_allocate(sizeof *realm);
    realm->tuning = desc->tuning;
    realm->cartridge = desc->cartridge;
    realm->outlet = desc->outlet;
    realm->secrets = rp_rng(desc->secret);
    realm->rng = rp_rng(rp_random_bits(&realm->secrets));
    realm->now = desc->now;
    realm->shared = desc->shared;
    land_build(&realm->land, realm->tuning);
    monsters_scatter(realm);
    nodes_scatter(realm);
    shops_open(realm);
    return realm;
}

void realm_free(Realm *realm) {
    for (Combat *combat = NULL; (combat = realm->combats); combat_free(combat)) {
        realm->combats = combat->next;
    }
    for (Heap *heap = NULL; (heap = realm->heaps); free(heap)) {
        realm->heaps = heap->next;
    }
    for (Resident *resident = NULL; (resident = realm->residents); free(resident)) {
        realm->residents = resident->next;
        if (resident->band && --resident->band->count == 0) {
            free(resident->band);
        }
    }
    for (Hall *hall = NULL; (hall = realm->halls); free(hall)) {
        realm->halls = hall->next;
    }
    free(realm->nodes.items);
    free(realm->listings.items);
    free(realm->outposts.items);
    free(realm->monsters.items);
    free(realm->posters.items);
    free(realm->champions.items);
    free(realm);
}

Resident *realm_find(Realm *realm, int64_t account) {
    Resident *found = NULL;
    for (Resident *resident = realm->residents; resident; resident = resident->next) {
        if (resident->account == account && (!found || found->hero.dead)) {
            found = resident;
        }
    }
    return found;
}

Resident *resident_with_id(Realm *realm, int64_t hero) {
    Resident *resident = realm->residents;
    while (resident && resident->hero.id != hero) {
        resident = resident->next;
    }
    return resident;
}

const Hero *resident_hero(const Resident *resident) {
    return &resident->hero;
}

static Resident **turn_of(Realm *realm, const Resident *resident) {
    return &realm->turns[resident->presence.figure.id % SIGHT_TICKS];
}

/* The tables may have changed since it was stored. */
Resident *realm_admit(Realm *realm, const Record *record) {
    const Hero *hero = record->value;
    Resident *resident = realm_allocate(sizeof *resident);
    resident->hero = *hero;
    resident->account = record->account;
    resident->zone = record->zone;
    resident->steps_until = INT32_MIN;
    resident->next = realm->residents;
    realm->residents = resident;
    realm->census.residents++;
    presence_add(realm, &resident->presence);
    resident->next_in_turn = *turn_of(realm, resident);
    *turn_of(realm, resident) = resident;
    guild_bind(realm, resident);
    if (!land_under(&realm->land, hero->area, hero->at).open) {
        resident->hero.area = AREA_HOUSE;
        resident->hero.at = bedside(realm);
    }
    forget_until_balanced(realm->tuning, &resident->hero, &(FightEnded){0});
    resident->hero.health = rp_min_int(hero->health, hero_most_health(realm->tuning, hero));
    return resident;
}

Verdict realm_check_create(const Create *create) {
    if (create->class >= CLASS_COUNT) {
        return VERDICT_WRONG_CLASS;
    }
    if (create->serial < 1 || create->serial > INT32_MAX / 2) {
        return VERDICT_MALFORMED;
    }
    return name_is_fit(create->name) ? VERDICT_DONE : VERDICT_BAD_NAME;
}

Resident *realm_create(Realm *realm, int64_t account, const Create *create) {
    Hero hero = {++realm->last_id,
                 .class = create->class,
                 .hardcore = create->hardcore,
                 .serial = create->serial,
                 .level = 1,
                 .action = realm->tuning->world.action.most,
                 .action_at = realm->now,
                 .area = AREA_HOUSE,
                 .at = bedside(realm)};
    rp_text_set(hero.name, create->name);
    hero.health = hero_most_health(realm->tuning, &hero);
    Resident *resident =
        realm_admit(realm, &(Record){RECORD_HERO, hero.id, TOWN_ZONE, &hero, account});
    give_starter_gear(realm, resident);
    move_gold(realm, THE_WORLD, carried_by(resident), realm->tuning->world.wealth.first_gold,
              REASON_STARTER);
    hero_changed(realm, resident);
    publish_changes(realm);
    return resident;
}

void realm_connect(Realm *realm, Resident *resident, void *guest, const Baggage *baggage) {
    resident->guest = guest;
    resident->known_count = 0;
    resident->has_looked = false;
    resident->first_batch = realm->outlet->open_batch;
    resident->unhunted_until = realm->tick + ARRIVAL_TICKS;
    if (baggage->peace_ticks) {
        resident->peace_until = realm->tick + baggage->peace_ticks;
    }
    deliver_missed_ending(realm, resident);
    tell_self(realm, resident);
    hero_place(realm, resident, resident->hero.area, resident->hero.at);
    publish_changes(realm);
    if (resident->combat) {
        combat_join(realm, resident);
    }
    tell_bracket(realm, resident);
    tell_membership(realm, resident);
    tell_territory(realm, resident);
    party_unpack(realm, resident, baggage);
    guild_note_level(realm, resident);
}

/* Hanging up is no escape from someone who is about to attack. */
void realm_part(Realm *realm, Resident *resident) {
    bool safe = land_is_safe(&realm->land, resident->hero.area, resident->hero.at);
    resident->lingers_until =
        safe ? 0 : realm->tick + (int64_t)realm->tuning->world.clash.linger_seconds * TICK_RATE;
    resident->guest = NULL;
    resident->watching = 0;
    resident->invitation = (Invite){0};
    party_leave(realm, resident);
    trade_cancel(realm, resident);
    if (resident->unstored) {
        keep_hero(realm, resident, zone_for(realm, resident));
    }
}

static bool may_leave_memory(const Realm *realm, const Resident *resident) {
    return !resident->guest && !resident->unstored && realm->tick >= resident->peace_until &&
           realm->tick >= resident->lingers_until &&
           resident->batch <= realm->outlet->stored_batch && !is_needed(realm, resident);
}

void resident_remove(Realm *realm, Resident *resident) {
    Resident **link = &realm->residents;
    while (*link != resident) {
        link = &(*link)->next;
    }
    *link = resident->next;
    for (link = turn_of(realm, resident); *link != resident;) {
        link = &(*link)->next_in_turn;
    }
    *link = resident->next_in_turn;
    presence_remove(realm, &resident->presence);
    realm->census.residents--;
    free(resident);
}

Resident *first_in_turn(const Realm *realm) {
    return realm->turns[realm->tick % SIGHT_TICKS];
}

static void tend_residents(Realm *realm) {
    for (Resident *resident = first_in_turn(realm), *next = NULL; resident; resident = next) {
        next = resident->next_in_turn;
        bool its_turn = (realm->tick - resident->presence.figure.id) % PLACE_TICKS == 0;
        if (resident->hero.entered && !realm->outlet->failing) {
            tournament_catch_up(realm, resident);
            publish_changes(realm);
        }
        bool crosses = has_crossed(realm, resident);
        if (crosses) {
            hand_over(realm, resident, land_zone(resident->hero.area, resident->hero.at));
        } else if (its_turn && resident->unstored && !realm->outlet->failing) {
            keep_hero(realm, resident, zone_for(realm, resident));
        }
        if (crosses || (its_turn && may_leave_memory(realm, resident))) {
            resident_remove(realm, resident);
        }
    }
}

void realm_tick(Realm *realm, int64_t now) {
    realm->tick++;
    realm->now = now;
    publish_changes(realm);
    tend_residents(realm);
    if (realm->tick % TICK_RATE == 0 && !realm->outlet->failing) {
        piles_tick(realm);
        nodes_tick(realm);
        shops_tick(realm);
        outposts_tick(realm);
    }
    combats_tick(realm);
    tournament_tick(realm);
    if (realm->residents) {
        monsters_tick(realm);
        sight_tick(realm);
    }
    publish_changes(realm);
}

Census realm_census(const Realm *realm) {
    Census census = realm->census;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        census.zones += realm_has_zone(realm, zone);
    }
    for (const Combat *combat = realm->combats; combat; combat = combat->next) {
        census.fights++;
        census.paused_fights += combat->paused;
    }
    return census;
}
