/* Guilds: their members, ranks and stores. A guild's record alone says who belongs to it, so a hero
 * who is away can be admitted or expelled. */
#include "world/realm/life.h"

#include <stdlib.h>

static Guild *guild_add(Realm *realm, const Guild *stored) {
    Hall *hall = realm_allocate(sizeof *hall);
    *hall = (Hall){*stored, realm->halls};
    realm->halls = hall;
    return &hall->guild;
}

Guild *guild_with_id(const Realm *realm, int64_t id) {
    Hall *hall = realm->halls;
    while (hall && hall->guild.id != id) {
        hall = hall->next;
    }
    return (Guild *)hall;
}

Guild *guild_named(const Realm *realm, const char *name) {
    Hall *hall = realm->halls;
    while (hall && !is_same_name(hall->guild.name, name)) {
        hall = hall->next;
    }
    return (Guild *)hall;
}

Holder store_of(Guild *guild) {
    return (Holder){HOLDER_GUILD, guild->id, &guild->store};
}

static Member *member_with_id(Guild *guild, int64_t hero) {
    for (int i = 0; i < guild->members.count; i++) {
        if (guild->members.items[i].hero == hero) {
            return &guild->members.items[i];
        }
    }
    return NULL;
}

static int count_rank(const Guild *guild, Rank lowest, Rank highest) {
    int count = 0;
    for (int i = 0; i < guild->members.count; i++) {
        count += guild->members.items[i].rank >= lowest && guild->members.items[i].rank <= highest;
    }
    return count;
}

static void bind_to(Resident *resident, Guild *guild) {
    const Member *member = member_with_id(guild, resident->hero.id);
    resident->guild = member ? guild : NULL;
    resident->rank = member ? member->rank : RANK_NONE;
}

void guild_bind(Realm *realm, Resident *resident) {
    for (Hall *hall = realm->halls; hall && !resident->guild; hall = hall->next) {
        bind_to(resident, &hall->guild);
    }
}

Guild *guild_of(const Resident *resident) {
    return resident->rank >= RANK_RECRUIT ? resident->guild : NULL;
}

void tell_membership(Realm *realm, Resident *resident) {
    Membership membership = {resident->rank};
    if (guild_of(resident)) {
        membership.guild = *resident->guild;
    } else if (resident->guild) {
        rp_text_set(membership.guild.name, resident->guild->name);
    }
    TELL(realm, resident, AFTER_STORING, Membership, &membership);
}

static int higher_first(const void *first, const void *second) {
    return ((const Member *)second)->rank - ((const Member *)first)->rank;
}

/* One with no members is freed. */
static void show(Realm *realm, Guild *guild) {
    for (Resident *resident = realm->residents; resident; resident = resident->next) {
        if (resident->guild == guild || member_with_id(guild, resident->hero.id)) {
            bind_to(resident, guild);
            tell_membership(realm, resident);
        }
    }
    if (!guild->members.count) {
        Hall **link = &realm->halls;
        while (&(*link)->guild != guild) {
            link = &(*link)->next;
        }
        *link = (*link)->next;
        free(guild);
    }
}

void guild_changed(Realm *realm, Guild *guild) {
    rp_sort(guild->members.items, guild->members.count, sizeof(Member), higher_first);
    realm_keep(realm, RECORD_GUILD, guild->id, TOWN_ZONE, guild->members.count ? guild : NULL);
    show(realm, guild);
}

void guild_copy(Realm *realm, int64_t id, const Guild *stored) {
    Guild *guild = guild_with_id(realm, id);
    guild = guild ? guild : guild_add(realm, &(Guild){id});
    *guild = stored ? *stored : (Guild){id};
    show(realm, guild);
}

/* The owner of each of its outposts finds that it is gone. */
static void disband(Realm *realm, Guild *guild) {
    pacts_end(realm, guild);
    move_all(realm, store_of(guild), THE_WORLD, REASON_DISBAND);
    guild->members.count = 0;
    guild_changed(realm, guild);
    outposts_tick(realm);
}

/* Members are in order of rank, so the first is the leader or the heir. */
static void strike_off(Realm *realm, Guild *guild, const Member *member) {
    rp_list_remove(&guild->members, (int)(member - guild->members.items));
    if (count_rank(guild, RANK_RECRUIT, RANK_LEADER)) {
        guild->members.items[0].rank = RANK_LEADER;
        guild_changed(realm, guild);
    } else {
        disband(realm, guild);
    }
}

void guilds_forget(Realm *realm, int64_t hero) {
    for (Hall *hall = realm->halls; hall; hall = hall->next) {
        const Member *member = member_with_id(&hall->guild, hero);
        if (member) {
            strike_off(realm, &hall->guild, member);
            return;
        }
    }
}

void guild_note_level(Realm *realm, Resident *resident) {
    Member *member = resident->guild ? member_with_id(resident->guild, resident->hero.id) : NULL;
    if (member && member->level != resident->hero.level && realm_has_zone(realm, TOWN_ZONE)) {
        member->level = resident->hero.level;
        guild_changed(realm, resident->guild);
    }
}

static int larger_first(const void *first, const void *second) {
    return ((const GuildSummary *)second)->members - ((const GuildSummary *)first)->members;
}

void tell_guilds(Realm *realm, Resident *resident) {
    ROWS(GuildSummary) all = {0};
    for (const Hall *hall = realm->halls; hall; hall = hall->next) {
        GuildSummary *summary = NEW_ROW(all);
        rp_text_set(summary->name, hall->guild.name);
        rp_text_set(summary->leader, hall->guild.members.items[0].name);
        summary->members = count_rank(&hall->guild, RANK_RECRUIT, RANK_LEADER);
        summary->outposts = outposts_of(realm, &hall->guild, false);
    }
    rp_sort(all.items, all.count, sizeof(GuildSummary), larger_first);
    Guilds guilds = {0};
    for (; guilds.guilds.count < rp_min_int(all.count, MOST_GUILDS_LISTED); guilds.guilds.count++) {
        guilds.guilds.items[guilds.guilds.count] = all.items[guilds.guilds.count];
    }
    free(all.items);
    TELL(realm, resident, AFTER_STORING, Guilds, &guilds);
}

Verdict check_rank(const Realm *realm, const Resident *resident, Rank least, bool at_hall) {
    return at_hall && !is_at(realm, resident, SITE_GUILD_HALL) ? VERDICT_TOO_FAR
           : resident->rank >= least                           ? VERDICT_DONE
           : guild_of(resident)                                ? VERDICT_LOW_RANK
                                                               : VERDICT_NO_GUILD;
}

static void enrol(Realm *realm, Resident *resident, Guild *guild, Rank rank) {
    const Hero *hero = &resident->hero;
    Member *member = &guild->members.items[guild->members.count++];
    *member = (Member){hero->id, "", rank, hero->class, hero->level};
    rp_text_set(member->name, hero->name);
    resident->guild = guild;
    guild_changed(realm, guild);
    hero_changed(realm, resident);
    tell_guilds(realm, resident);
}

Verdict obey_found(Realm *realm, Resident *resident, const Found *found) {
    int32_t fee = realm->tuning->life.guilds.fee;
    Verdict verdict = !is_at(realm, resident, SITE_GUILD_HALL) ? VERDICT_TOO_FAR
                      : resident->guild                        ? VERDICT_HAS_GUILD
                      : !name_is_fit(found->name)              ? VERDICT_BAD_NAME
                      : guild_named(realm, found->name)        ? VERDICT_NAME_TAKEN
                      : resident->hero.carried.gold < fee      ? VERDICT_TOO_POOR
                                                               : VERDICT_DONE;
    if (verdict == VERDICT_DONE) {
        Guild *guild = guild_add(realm, &(Guild){++realm->last_id});
        rp_text_set(guild->name, found->name);
        move_gold(realm, carried_by(resident), THE_WORLD, fee, REASON_FEE);
        enrol(realm, resident, guild, RANK_LEADER);
    }
    return verdict;
}

Verdict obey_apply(Realm *realm, Resident *resident, const Apply *apply) {
    Guild *guild = guild_named(realm, apply->guild);
    Verdict verdict = !is_at(realm, resident, SITE_GUILD_HALL) ? VERDICT_TOO_FAR
                      : resident->guild                        ? VERDICT_HAS_GUILD
                      : !guild                                 ? VERDICT_UNKNOWN_NAME
                                                               : VERDICT_DONE;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    if (guild->members.count == MOST_MEMBERS ||
        count_rank(guild, RANK_APPLICANT, RANK_APPLICANT) == MOST_APPLICANTS) {
        return VERDICT_GUILD_FULL;
    }
    enrol(realm, resident, guild, RANK_APPLICANT);
    return VERDICT_DONE;
}

static Verdict check_appointment(const Resident *resident, const Member *member, Rank rank) {
    if (member->hero != resident->hero.id || rank != RANK_NONE) {
        return rank_may_appoint(resident->rank, member->rank, rank);
    }
    bool leads_others =
        resident->rank == RANK_LEADER && count_rank(resident->guild, RANK_RECRUIT, RANK_OFFICER);
    return leads_others ? VERDICT_LEADING : VERDICT_DONE;
}

Verdict obey_appoint(Realm *realm, Resident *resident, const Appoint *appoint) {
    Guild *guild = resident->guild;
    Verdict verdict = check_rank(realm, resident, RANK_APPLICANT, true);
    Member *member = NULL;
    for (int i = 0; verdict == VERDICT_DONE && i < guild->members.count; i++) {
        Member *each = &guild->members.items[i];
        member = is_same_name(each->name, appoint->name) ? each : member;
    }
    if (!member) {
        return verdict == VERDICT_DONE ? VERDICT_UNKNOWN_NAME : verdict;
    }
    if ((verdict = check_appointment(resident, member, appoint->rank)) != VERDICT_DONE) {
        return verdict;
    }
    if (appoint->rank == RANK_NONE) {
        strike_off(realm, guild, member);
    } else {
        guild->members.items[0].rank -= appoint->rank == RANK_LEADER;
        member->rank = appoint->rank;
        guild_changed(realm, guild);
    }
    hero_changed(realm, resident);
    tell_guilds(realm, resident);
    return VERDICT_DONE;
}

static Verdict use_store(Realm *realm, Resident *resident, bool gives, Lot lot) {
    Verdict verdict = check_rank(realm, resident, gives ? RANK_RECRUIT : RANK_MEMBER, true);
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    Holder ends[2] = {store_of(resident->guild), carried_by(resident)};
    verdict = move_lot(realm, ends[gives], ends[!gives], lot, REASON_STORE);
    if (verdict == VERDICT_DONE) {
        hero_changed(realm, resident);
        guild_changed(realm, resident->guild);
    }
    return verdict;
}

Verdict obey_deposit(Realm *realm, Resident *resident, const Deposit *deposit) {
    return use_store(realm, resident, true, (Lot){deposit->item, deposit->count});
}

Verdict obey_withdraw(Realm *realm, Resident *resident, const Withdraw *withdraw) {
    return use_store(realm, resident, false, (Lot){withdraw->item, withdraw->count});
}
