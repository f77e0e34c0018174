/* What a fight costs and earns. All of it happens in one call, and so in one transaction. */
#include "world/realm/life.h"

typedef struct Reckoning {
    Realm *realm;
    Resident *const *sides;
    const Clash *clash;
    const bool *absent;
    FightEnded *ended;
    Stakes stakes;
    bool beaten[2];
} Reckoning;

void forget_until_balanced(const Tuning *tuning, Hero *hero, FightEnded *ended) {
    bool must = ended->died;
    while (hero->learnt.count > 0 && (must || hero_points(tuning, hero) < 0)) {
        MoveRow *noted = rp_list_add(&ended->forgotten);
        if (noted) {
            *noted = hero->learnt.items[hero->learnt.count - 1];
        }
        rp_list_remove(&hero->learnt, hero->learnt.count - 1);
        must = false;
    }
}

static void drop_everything(Realm *realm, Resident *victim, Resident *killer, bool lawful) {
    bool on_stage = lawful && realm_has_zone(realm, TOWN_ZONE);
    RpVec2 at = on_stage ? tile_middle(realm->tuning->world.tournament.stage) : victim->hero.at;
    Heap *heap = heap_drop(realm, victim, killer, at);
    move_all(realm, carried_by(victim), holder_of(&heap->pile), REASON_DEATH);
    heap_changed(realm, heap);
}

void wind_up_estate(Realm *realm, int64_t hero) {
    tournament_strike(realm, hero);
    market_forget(realm, hero);
    guilds_forget(realm, hero);
}

void hero_die(Realm *realm, Resident *victim, Resident *killer, bool lawful, FightEnded *ended) {
    Hero *hero = &victim->hero;
    trade_cancel(realm, victim);
    ended->died = true;
    ended->gold -= hero->carried.gold;
    ended->levels = hero->level > 1 ? -1 : 0;
    drop_everything(realm, victim, killer, lawful);
    hero->deaths++;
    hero->entered = lawful || hero->hardcore ? 0 : hero->entered;
    hero->boons.count = 0;
    hero->level += ended->levels;
    hero->xp =
        rp_clamp_int(hero->xp, 0, rp_max_int(xp_to_leave(realm->tuning, hero->level) - 1, 0));
    forget_until_balanced(realm->tuning, hero, ended);
    hero->health = hero_most_health(realm->tuning, hero);
    hero->dead = hero->hardcore;
    if (hero->dead) {
        hero->bounty = 0;
        party_leave(realm, victim);
        if (realm_has_zone(realm, TOWN_ZONE)) {
            wind_up_estate(realm, hero->id);
        } else {
            realm_keep(realm, RECORD_OBITUARY, hero->id, victim->zone, &(Obituary){hero->id});
        }
        CRY(realm, CRY_FALLEN, hero->name);
    } else {
        give_starter_gear(realm, victim);
    }
    level_changed(realm, victim);
    hero_place(realm, victim, AREA_HOUSE, bedside(realm));
    hero_changed(realm, victim);
}

static void wear_gear(const Tuning *tuning, Hero *hero, const Fighter *fighter) {
    for (int i = 0; i < hero->carried.items.count; i++) {
        Item *item = &hero->carried.items.items[i];
        const ItemKind *kind = &tuning->items.items[item->kind];
        int32_t blows =
            item_slot(kind) == SLOT_WEAPON ? fighter->blows_dealt : fighter->blows_taken;
        if (item->slot != SLOT_BAG) {
            item->wear = rp_min_int(item->wear + blows, item_life(tuning, item));
        }
    }
}

static void reward_hunter(Realm *realm, Resident *hunter, const Loadout *prey, FightEnded *ended) {
    const Tuning *tuning = realm->tuning;
    const WealthRules *rules = &tuning->world.wealth;
    Hero *hero = &hunter->hero;
    int32_t worth = tuning->creatures.items[prey->kin].gold + rules->gold_per_level * prey->level;
    float share =
        rp_max(1 + rules->gold_step * (float)(prey->level - hero->level), rules->least_gold);
    ended->gold = move_gold(realm, THE_WORLD, carried_by(hunter), rp_round((float)worth * share),
                            REASON_HUNT);
    int32_t xp = xp_for(tuning, hero->level, prey->level);
    ended->chi = absorb_chi(tuning, hero, prey->level);
    ended->found.items[0] =
        find_manual(realm, hunter, xp ? tuning->life.cultivation.kill_manual : 0);
    ended->found.count = ended->found.items[0] >= 0;
    ended->xp = earn_xp(realm, hunter, xp, &ended->levels);
    quest_note(realm, hunter, QUEST_FIGHT);
}

/* Wounds last, and absence deepens them. */
static void carry_wounds(Reckoning *reckoning, int seat) {
    Realm *realm = reckoning->realm;
    const WorldRules *rules = &realm->tuning->world;
    Resident *side = reckoning->sides[seat];
    int32_t health = reckoning->clash->fight.fighters[seat].health;
    if (side && reckoning->absent[seat]) {
        int32_t action = hero_action(realm->tuning, &side->hero, realm->now);
        health -= rp_round((float)hero_most_health(realm->tuning, &side->hero) *
                           rules->clash.absent_health);
        spend_action(realm, &side->hero, rp_round((float)action * rules->clash.absent_action));
    }
    if (side) {
        side->hero.health = rp_max_int(health, 1);
    }
    reckoning->beaten[seat] = health <= 0;
}

static void forfeit_gold(Reckoning *reckoning, int seat) {
    Resident *side = reckoning->sides[seat];
    Resident *other = reckoning->absent[1 - seat] ? NULL : reckoning->sides[1 - seat];
    Heap *heap = heap_drop(reckoning->realm, side, other, side->hero.at);
    reckoning->ended[seat].gold -= move_gold(reckoning->realm, carried_by(side),
                                             holder_of(&heap->pile), MOST_GOLD, REASON_ABSENCE);
    heap_changed(reckoning->realm, heap);
}

static void settle_wild(Reckoning *reckoning) {
    Realm *realm = reckoning->realm;
    carry_wounds(reckoning, 0);
    carry_wounds(reckoning, 1);
    if (reckoning->sides[0] && clash_fled(reckoning->clash)) {
        spend_action(realm, &reckoning->sides[0]->hero, realm->tuning->world.action.flee);
    }
    for (int seat = 0; seat < 2; seat++) {
        Resident *side = reckoning->sides[seat];
        Resident *killer = reckoning->beaten[1 - seat] ? NULL : reckoning->sides[1 - seat];
        FightEnded *ended = &reckoning->ended[seat];
        if (side && reckoning->beaten[seat]) {
            if (killer) {
                int32_t paid = bounty_claim(realm, side, killer);
                ended->gold -= paid;
                reckoning->ended[1 - seat].chi =
                    absorb_chi(realm->tuning, &killer->hero, side->hero.level);
                reckoning->ended[1 - seat].gold += paid;
                reckoning->ended[1 - seat].bounty = bounty_post(realm, killer, &side->hero);
            }
            hero_die(realm, side, killer, false, ended);
        } else if (side && reckoning->stakes == STAKES_AMBUSH && reckoning->absent[seat]) {
            forfeit_gold(reckoning, seat);
        } else if (side && reckoning->stakes == STAKES_HUNT && reckoning->beaten[1 - seat]) {
            reward_hunter(realm, side, &reckoning->clash->fight.loadouts[1 - seat], ended);
        }
    }
}

/* The time limit has a winner here. A draw goes to the higher seed, or to a siege's defender. */
static void settle_contest(Reckoning *reckoning, const Combat *combat) {
    Outcome outcome = reckoning->clash->fight.outcome;
    bool mortal = reckoning->stakes == STAKES_TOURNAMENT;
    bool siege = reckoning->stakes == STAKES_SIEGE;
    reckoning->beaten[0] =
        reckoning->absent[0] || outcome == OUTCOME_P2 || (siege && outcome == OUTCOME_DRAW);
    reckoning->beaten[1] =
        reckoning->absent[1] || outcome == OUTCOME_P1 || (mortal && outcome == OUTCOME_DRAW);
    if (siege) {
        siege_decide(reckoning->realm, combat, reckoning->beaten);
    }
    if (!mortal) {
        return;
    }
    for (int seat = 0; seat < 2; seat++) {
        Resident *victor = reckoning->beaten[1 - seat] ? NULL : reckoning->sides[1 - seat];
        if (victor && reckoning->beaten[seat]) {
            reckoning->ended[1 - seat].chi =
                absorb_chi(reckoning->realm->tuning, &victor->hero,
                           reckoning->clash->fight.loadouts[seat].level);
        }
        if (reckoning->sides[seat] && reckoning->beaten[seat]) {
            hero_die(reckoning->realm, reckoning->sides[seat], victor, true,
                     &reckoning->ended[seat]);
        }
    }
    tournament_decide(reckoning->realm, combat->record.pairing,
                      !reckoning->beaten[0]   ? 0
                      : !reckoning->beaten[1] ? 1
                                              : -1);
}

static Fate fate_of(const Reckoning *reckoning, int seat) {
    if (reckoning->absent[seat] || reckoning->absent[1 - seat]) {
        return reckoning->absent[seat] ? FATE_ABSENT : FATE_ABANDONED;
    }
    if (reckoning->beaten[seat] || reckoning->beaten[1 - seat]) {
        return reckoning->beaten[seat] ? FATE_LOST : FATE_WON;
    }
    return clash_fled(reckoning->clash) ? FATE_FLED : FATE_DRAWN;
}

static void reckon(Reckoning *reckoning, const Combat *combat) {
    const Engagement *record = &combat->record;
    for (int seat = 0; seat < 2; seat++) {
        if (reckoning->sides[seat] && reckoning->stakes != STAKES_DUEL) {
            wear_gear(reckoning->realm->tuning, &reckoning->sides[seat]->hero,
                      &reckoning->clash->fight.fighters[seat]);
            boons_fade(reckoning->realm->tuning, &reckoning->sides[seat]->hero);
        }
    }
    const Fight *fight = &reckoning->clash->fight;
    if (reckoning->stakes == STAKES_HUNT && reckoning->sides[0] &&
        xp_for(reckoning->realm->tuning, fight->loadouts[0].level, fight->loadouts[1].level)) {
        count_uses(&reckoning->sides[0]->hero, &fight->loadouts[0], &fight->fighters[0]);
    }
    if (reckoning->stakes >= STAKES_DUEL) {
        settle_contest(reckoning, combat);
    } else {
        settle_wild(reckoning);
    }
    for (int seat = 0; seat < 2; seat++) {
        reckoning->ended[seat].fate = fate_of(reckoning, seat);
        if (reckoning->beaten[1 - seat] && !reckoning->beaten[seat]) {
            rp_text_set(reckoning->ended[0].winner, record->begins.loadouts[seat].name);
            rp_text_set(reckoning->ended[1].winner, record->begins.loadouts[seat].name);
            if (reckoning->sides[seat] && reckoning->stakes != STAKES_DUEL) {
                reckoning->sides[seat]->hero.wins++;
            }
        }
    }
}

void combat_settle(Realm *realm, Combat *combat, const bool absent[2], FightEnded ended[2]) {
    const FightBegins *begins = &combat->record.begins;
    RpStanding standing = rp_referee_standing(combat->referee);
    Reckoning reckoning = {realm, combat->sides, standing.state, absent, ended, begins->stakes};
    for (int seat = 0; seat < 2; seat++) {
        Resident *side = combat->sides[seat];
        ended[seat] = (FightEnded){begins->match, begins->stakes, FATE_VOID,
                                   .peace_seconds = realm->tuning->world.clash.peace_seconds};
        rp_text_set(ended[seat].opponent, begins->loadouts[1 - seat].name);
        if (side) {
            side->combat = NULL;
            hero_place(realm, side, side->hero.area, side->hero.at);
            hero_changed(realm, side);
        }
    }
    if (!standing.failure) {
        reckon(&reckoning, combat);
    } else if (begins->stakes == STAKES_TOURNAMENT) {
        tournament_recall(realm, combat->record.pairing);
    }
    if (combat->monster) {
        monster_release(realm, combat->monster, reckoning.beaten[1]);
    }
}
