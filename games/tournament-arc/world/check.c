/* Refuses tables and values that the world could not run on. */
#include "world/protocol.h"

/* A table that an enum indexes starts each row with that enum. */
static bool is_in_order(const void *rows, int count, size_t size, int wanted) {
    for (int i = 0; i < count; i++) {
        if (*(const int32_t *)(const void *)((const char *)rows + (size_t)i * size) != i) {
            return false;
        }
    }
    return count == wanted;
}

#define IN_ORDER(table, wanted) \
    is_in_order((table).items, (table).count, sizeof(table).items[0], wanted)

static const char *check_land(const Tuning *tuning) {
    for (int i = 0; i < tuning->props.count; i++) {
        if (tuning->props.items[i].width < 1 || tuning->props.items[i].height < 1) {
            return "props.csv: a prop is at least 1 by 1";
        }
    }
    for (Ring ring = RING_MEADOW; ring < RP_COUNT(Ring); ring++) {
        const RingRules *rules = &tuning->rings.items[ring];
        if (rules->radius <= rules[-1].radius || rules->lowest < 1 || rules->highest > 99 ||
            rules->highest < rules->lowest || rules->tiles_per_monster < 16) {
            return "rings.csv: radii must grow, levels run upwards within 1 to 99, and a monster "
                   "needs 16 tiles";
        }
        for (int i = 0; i < rules->monsters.count; i++) {
            if (rules->monsters.items[i] < CLASS_COUNT) {
                return "rings.csv: a class is not a monster";
            }
        }
    }
    for (SiteKind kind = 0; kind < RP_COUNT(SiteKind); kind++) {
        if (tuning->sites.items[site_of_kind(tuning, kind)].kind != kind) {
            return "sites.csv needs a site of each kind";
        }
    }
    return check_plans(tuning);
}

static const char *check_goods(const Tuning *tuning) {
    const WealthRules *wealth = &tuning->world.wealth;
    for (int i = 0; i < tuning->items.count; i++) {
        const ItemKind *kind = &tuning->items.items[i];
        if (kind->price < 1 || kind->price > MOST_GOLD / MOST_IN_STACK || kind->life < 0 ||
            kind->stock < 0 || tuning->sites.items[kind->shop].kind != SITE_SHOP) {
            return "items.csv: each item needs a shop, and a price from 1 to 10,000,000";
        }
    }
    bool sound = wealth->sale >= 0 && wealth->sale <= 1 && wealth->repair >= 0 &&
                 wealth->quest_gold >= 0 && wealth->bounty >= 0 && wealth->bounty_per_level >= 0 &&
                 wealth->quest_items >= 0 && wealth->quest_items <= MOST_IN_STACK;
    return sound ? NULL : "world.wealth: no amount may be negative, and `sale` is at most 1";
}

static bool is_within_a_day(int32_t seconds, int32_t least) {
    return seconds >= least && seconds <= 86400;
}

static const char *check_stakes(const WorldRules *world) {
    const ClashRules *clash = &world->clash;
    const TournamentRules *tournament = &world->tournament;
    if (!is_within_a_day(clash->pause_seconds, 1) || !is_within_a_day(clash->peace_seconds, 0) ||
        !is_within_a_day(clash->linger_seconds, 0) ||
        !is_within_a_day(tournament->call_seconds, 1) ||
        !is_within_a_day(tournament->rest_seconds, 0)) {
        return "world: clash.pause_seconds and tournament.call_seconds are from 1 to 86400, and "
               "clash.peace_seconds, clash.linger_seconds and tournament.rest_seconds from 0";
    }
    bool sound = tournament->prize >= 0 && tournament->prize_per_entrant >= 0 &&
                 world->action.flee >= 0 && world->action.fight >= 0 && clash->absent_health >= 0 &&
                 clash->absent_health <= 1 && clash->absent_action >= 0 &&
                 clash->absent_action <= 1;
    return sound ? NULL
                 : "world: a prize, action.flee and action.fight may not be negative, and "
                   "clash.absent_health and clash.absent_action are from 0 to 1";
}

static const char *check_times(const Tuning *tuning) {
    const WorldRules *world = &tuning->world;
    if (world->action.seconds_each < 1 || world->action.tiles_each < 1 ||
        world->tournament.every_seconds < 1 || world->clash.seconds < 1 ||
        world->clash.seconds > 3600 || world->level.highest < 1) {
        return "world: action.seconds_each, action.tiles_each, tournament.every_seconds and "
               "level.highest are at "
               "least 1, and clash.seconds is from 1 to 3600";
    }
    if (world->tournament.smallest_field < 2 ||
        world->tournament.smallest_field > tuning->challengers.count + 1) {
        return "world.tournament.smallest_field is from 2 to one more than challengers.csv has";
    }
    for (int i = 0; i < tuning->challengers.count; i++) {
        if (tuning->challengers.items[i].class >= CLASS_COUNT) {
            return "challengers.csv: a monster is not a class";
        }
    }
    return NULL;
}

const char *check_world(const Tuning *tuning) {
    if (!IN_ORDER(tuning->props, RP_COUNT(Prop)) || !IN_ORDER(tuning->rings, RP_COUNT(Ring)) ||
        !IN_ORDER(tuning->creatures, RP_COUNT(Kin)) ||
        !IN_ORDER(tuning->verdicts, RP_COUNT(Verdict)) || !IN_ORDER(tuning->cries, RP_COUNT(Cry))) {
        return "props.csv, rings.csv, creatures.csv, verdicts.csv and cries.csv each need a row "
               "for every constant, in the order of world/rules.h";
    }
    const char *problem = check_land(tuning);
    problem = problem ? problem : check_goods(tuning);
    problem = problem ? problem : check_stakes(&tuning->world);
    problem = problem ? problem : check_times(tuning);
    return problem ? problem : check_life(tuning);
}
