/* Taking an outpost from its defenders. */
#include "world/realm/life.h"

#include <stdio.h>

/* That both sides have to come back in, after the server has been down. */
enum { RETURN_SECONDS = 120 };

static const Site *plot_of(const Realm *realm, const Outpost *outpost) {
    return &realm->tuning->sites.items[outpost->plot];
}

static const char *name_of(const Realm *realm, int64_t guild) {
    const Guild *found = guild_with_id(realm, guild);
    return found ? found->name : "";
}

static void schedule(const Realm *realm, Siege *siege, int32_t seconds) {
    siege->opens_at = realm->now + seconds;
    siege->closes_at = siege->opens_at + realm->tuning->life.territory.window_seconds;
}

/* A window that the server was down for, wholly or in part, is given again. */
void siege_resume(Realm *realm, Outpost *outpost) {
    if (outpost->siege.guild && outpost->siege.opens_at < realm->now + RETURN_SECONDS) {
        schedule(realm, &outpost->siege, RETURN_SECONDS);
        outpost_changed(realm, outpost, true);
    }
}

Verdict obey_besiege(Realm *realm, Resident *resident, const Besiege *besiege) {
    const TerritoryRules *rules = &realm->tuning->life.territory;
    Verdict verdict = VERDICT_DONE;
    Outpost *outpost = outpost_in_reach(realm, resident, besiege->plot, RANK_OFFICER, &verdict);
    if (!outpost) {
        return verdict;
    }
    verdict = guilds_are_friends(resident->guild, guild_with_id(realm, outpost->guild))
                  ? VERDICT_FRIEND
              : outpost->siege.guild                                          ? VERDICT_BESIEGED
              : realm->now < outpost->truce_until                             ? VERDICT_TRUCE
              : outposts_of(realm, resident->guild, true) >= rules->most_held ? VERDICT_LANDS_FULL
              : resident->hero.carried.gold < rules->siege_gold               ? VERDICT_TOO_POOR
                                                                              : VERDICT_DONE;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    char minutes[16];
    snprintf(minutes, sizeof minutes, "%d", (rules->notice_seconds + 59) / 60);
    move_gold(realm, carried_by(resident), THE_WORLD, rules->siege_gold, REASON_FEE);
    hero_changed(realm, resident);
    outpost->siege = (Siege){resident->guild->id, .guards = rules->guards};
    schedule(realm, &outpost->siege, rules->notice_seconds);
    outpost_changed(realm, outpost, true);
    CRY(realm, CRY_SIEGE_DECLARED, resident->guild->name, plot_of(realm, outpost)->title, minutes);
    return VERDICT_DONE;
}

static void end_siege(Realm *realm, Outpost *outpost, bool taken) {
    const char *sides[2] = {name_of(realm, outpost->guild), name_of(realm, outpost->siege.guild)};
    CRY(realm, taken ? CRY_CAPTURED : CRY_HELD, sides[taken], plot_of(realm, outpost)->title,
        sides[!taken]);
    outpost->guild = taken ? outpost->siege.guild : outpost->guild;
    outpost->siege = (Siege){0};
    outpost->truce_until = realm->now + realm->tuning->life.territory.truce_seconds;
    outpost_changed(realm, outpost, true);
}

/* Those under way for it, or only those against its guards. */
static int count_fights(const Realm *realm, const Outpost *outpost, bool guards) {
    int count = 0;
    for (const Combat *combat = realm->combats; combat; combat = combat->next) {
        count += combat->record.outpost == outpost->id && (!guards || !combat->sides[1]);
    }
    return count;
}

void siege_tick(Realm *realm, Outpost *outpost) {
    Siege *siege = &outpost->siege;
    if (siege->guild && !siege->open && realm->now >= siege->opens_at) {
        siege->open = true;
        siege->guards +=
            outpost_supplies(realm, outpost) ? realm->tuning->life.territory.supplied_guards : 0;
        outpost_changed(realm, outpost, true);
        CRY(realm, CRY_SIEGE_OPEN, name_of(realm, siege->guild), plot_of(realm, outpost)->title);
    } else if (siege->guild && realm->now >= siege->closes_at &&
               !count_fights(realm, outpost, false)) {
        end_siege(realm, outpost, false);
    }
}

static bool is_beaten(const Siege *siege, const Resident *resident) {
    bool is = false;
    for (int i = 0; i < siege->beaten.count; i++) {
        is |= siege->beaten.items[i] == resident->hero.id;
    }
    return is;
}

/* One who is busy with something else is not there, or a duel could hold an outpost. */
static bool defends(const Realm *realm, const Outpost *outpost, const Resident *resident) {
    float reach = (float)realm->tuning->life.territory.defence_tiles * TILE_SIZE;
    return resident->guest && !resident->combat && resident->hero.area == AREA_LAND &&
           rp_vec2_distance(resident->hero.at, tile_middle(plot_of(realm, outpost)->at)) <= reach &&
           guilds_are_friends(guild_of(resident), guild_with_id(realm, outpost->guild)) &&
           !is_beaten(&outpost->siege, resident) && !tournament_awaits(realm, resident);
}

/* The one who has had longest to rest, or NULL. */
static Resident *first_defender(Realm *realm, const Outpost *outpost) {
    Resident *first = NULL;
    for (Resident *resident = realm->residents; resident; resident = resident->next) {
        if (defends(realm, outpost, resident) &&
            (!first || resident->peace_until < first->peace_until)) {
            first = resident;
        }
    }
    return first;
}

static bool is_undefended(Realm *realm, const Outpost *outpost) {
    return !outpost->siege.guards && !count_fights(realm, outpost, false) &&
           !first_defender(realm, outpost);
}

static void post_guard(const Realm *realm, const Outpost *outpost, Engagement *record) {
    Tile tile = land_under(&realm->land, AREA_LAND, tile_middle(plot_of(realm, outpost)->at));
    const RingRules *ring = &realm->tuning->rings.items[tile.ring];
    Kin class = (outpost->kind + outpost->siege.guards) % CLASS_COUNT;
    Loadout *guard = &record->begins.loadouts[1];
    loadout_full(guard, realm->tuning, class);
    loadout_raise(guard, realm->tuning, (ring->lowest + ring->highest + 1) / 2);
    snprintf(guard->name, sizeof guard->name, "%.16s guard", name_of(realm, outpost->guild));
    record->skills[1] = realm->tuning->creatures.items[class].skill;
}

static Verdict check_assault(const Realm *realm, const Resident *resident, const Siege *siege) {
    if (siege->guild != resident->guild->id || !siege->open || realm->now < siege->opens_at ||
        realm->now >= siege->closes_at) {
        return VERDICT_NO_WINDOW;
    }
    return is_beaten(siege, resident)                                       ? VERDICT_BEATEN
           : tournament_awaits(realm, resident)                             ? VERDICT_CALLED
           : action_of(realm, resident) < realm->tuning->world.action.fight ? VERDICT_WEARY
                                                                            : VERDICT_DONE;
}

Verdict obey_assault(Realm *realm, Resident *resident, const Assault *assault) {
    Verdict verdict = VERDICT_DONE;
    Outpost *outpost = outpost_in_reach(realm, resident, assault->plot, RANK_RECRUIT, &verdict);
    if (!outpost || (verdict = check_assault(realm, resident, &outpost->siege)) != VERDICT_DONE) {
        return verdict;
    }
    if (is_undefended(realm, outpost)) {
        hero_changed(realm, resident);
        end_siege(realm, outpost, true);
        return VERDICT_DONE;
    }
    Engagement record = {.begins.stakes = STAKES_SIEGE, .outpost = outpost->id};
    Resident *defender = first_defender(realm, outpost);
    bool is_resting = defender && realm->tick < defender->peace_until;
    if (!defender || is_resting) {
        if (count_fights(realm, outpost, true) >= outpost->siege.guards) {
            return is_resting ? VERDICT_AT_PEACE : VERDICT_THEY_ARE_BUSY;
        }
        post_guard(realm, outpost, &record);
    }
    resident->hero.aggressor = true;
    spend_action(realm, &resident->hero, realm->tuning->world.action.fight);
    combat_begin(realm, &record, resident, is_resting ? NULL : defender);
    return VERDICT_DONE;
}

void siege_decide(Realm *realm, const Combat *combat, const bool beaten[2]) {
    Outpost *outpost = outpost_with_id(realm, combat->record.outpost);
    if (!outpost || !outpost->siege.guild) {
        return;
    }
    for (int seat = 0; seat < 2; seat++) {
        bool is_out = beaten[seat] && combat->sides[seat];
        int64_t *noted = is_out ? rp_list_add(&outpost->siege.beaten) : NULL;
        if (noted) {
            *noted = combat->sides[seat]->hero.id;
        }
    }
    outpost->siege.guards -= beaten[1] && !combat->sides[1];
    if (!beaten[0] && is_undefended(realm, outpost)) {
        end_siege(realm, outpost, true);
    } else {
        outpost_changed(realm, outpost, true);
    }
}
