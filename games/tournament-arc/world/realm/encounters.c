/* One player approaching another: invitations, duels and attacks. */
#include "world/realm/life.h"

enum { INVITE_GAP_TICKS = TICK_RATE };

static Verdict check_pair(const Realm *realm, const Resident *resident, const Resident *other,
                          Proposal proposal) {
    bool trades = proposal == PROPOSAL_TRADE;
    if (!other->guest) {
        return VERDICT_GONE;
    }
    if (proposal == PROPOSAL_PARTY) {
        return party_may_join(resident, other);
    }
    if (trades && (hero_debt(&resident->hero) || hero_debt(&other->hero))) {
        return hero_debt(&resident->hero) ? VERDICT_IN_DEBT : VERDICT_THEY_ARE_IN_DEBT;
    }
    if (!trades && (tournament_awaits(realm, resident) || tournament_awaits(realm, other))) {
        return VERDICT_CALLED;
    }
    return other->combat || other->deal ? VERDICT_THEY_ARE_BUSY : VERDICT_DONE;
}

Verdict obey_invite(Realm *realm, Resident *resident, const Invite *invite) {
    Verdict verdict = VERDICT_DONE;
    Resident *other = player_near(realm, resident, invite->figure, INVITE_REACH, &verdict);
    if (!other ||
        (verdict = check_pair(realm, resident, other, invite->proposal)) != VERDICT_DONE) {
        return verdict;
    }
    if (resident->invited_at && realm->tick < resident->invited_at + INVITE_GAP_TICKS) {
        return VERDICT_TOO_FAST;
    }
    resident->invitation = *invite;
    resident->invited_at = realm->tick;
    Invited invited = {resident->presence.figure.id, .proposal = invite->proposal};
    rp_text_set(invited.name, resident->hero.name);
    if (!has_muted(&other->hero, resident->hero.name)) {
        TELL(realm, other, IN_ORDER, Invited, &invited);
    }
    return VERDICT_DONE;
}

Verdict obey_reply(Realm *realm, Resident *resident, const Reply *reply) {
    Verdict verdict = VERDICT_DONE;
    Resident *host = player_near(realm, resident, reply->figure, 2 * INVITE_REACH, &verdict);
    if (!host) {
        return verdict;
    }
    if (host->invitation.figure != resident->presence.figure.id ||
        host->invitation.proposal != reply->proposal ||
        realm->tick > host->invited_at + (int64_t)INVITE_SECONDS * TICK_RATE) {
        return VERDICT_NOT_INVITED;
    }
    verdict = reply->proposal == PROPOSAL_PARTY
                  ? party_may_join(host, resident)
                  : check_pair(realm, resident, host, reply->proposal);
    if (reply->accept && verdict != VERDICT_DONE) {
        return verdict;
    }
    host->invitation = (Invite){0};
    if (!reply->accept) {
        Declined declined = {.proposal = reply->proposal};
        rp_text_set(declined.name, resident->hero.name);
        TELL(realm, host, IN_ORDER, Declined, &declined);
    } else if (reply->proposal == PROPOSAL_TRADE) {
        trade_open(realm, host, resident);
    } else if (reply->proposal == PROPOSAL_PARTY) {
        party_join(realm, host, resident);
    } else {
        combat_begin(realm, &(Engagement){.begins.stakes = STAKES_DUEL}, host, resident);
    }
    return VERDICT_DONE;
}

Verdict obey_attack(Realm *realm, Resident *resident, const Attack *attack) {
    Verdict verdict = VERDICT_DONE;
    Monster *monster = (Monster *)presence_find(realm, attack->figure, FIGURE_MONSTER);
    if (monster) {
        return monster_attack(realm, resident, monster);
    }
    Resident *prey = player_near(realm, resident, attack->figure, REACH, &verdict);
    if (!prey) {
        return verdict;
    }
    if (land_is_safe(&realm->land, AREA_LAND, resident->hero.at) ||
        land_is_safe(&realm->land, AREA_LAND, prey->hero.at)) {
        return VERDICT_SAFE_GROUND;
    }
    if (prey->hero.level <= realm->tuning->world.clash.protected_level && !prey->hero.aggressor) {
        return VERDICT_PROTECTED;
    }
    if ((resident->band && resident->band == prey->band) ||
        guilds_are_friends(guild_of(resident), guild_of(prey))) {
        return VERDICT_FRIEND;
    }
    if (prey->combat || realm->tick < prey->peace_until) {
        return prey->combat ? VERDICT_THEY_ARE_BUSY : VERDICT_AT_PEACE;
    }
    if (tournament_awaits(realm, resident) || tournament_awaits(realm, prey)) {
        return VERDICT_CALLED;
    }
    if (action_of(realm, resident) < realm->tuning->world.action.fight) {
        return VERDICT_WEARY;
    }
    spend_action(realm, &resident->hero, realm->tuning->world.action.fight);
    resident->hero.aggressor = true;
    combat_begin(realm, &(Engagement){.begins.stakes = STAKES_AMBUSH}, resident, prey);
    return VERDICT_DONE;
}
