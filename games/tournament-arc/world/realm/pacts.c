/* Alliances. Each guild keeps its own copy of a pact. */
#include "world/realm/life.h"

#include <string.h>

bool guilds_are_friends(const Guild *first, const Guild *second) {
    return first && second && (first == second || guild_is_allied(first, second->name));
}

/* The count if there is none. */
static int pact_with(const Guild *guild, const Guild *other) {
    int index = 0;
    while (index < guild->pacts.count &&
           strcmp(guild->pacts.items[index].guild, other->name) != 0) {
        index++;
    }
    return index;
}

static void write_pact(Realm *realm, Guild *guild, const Guild *other, bool ours, bool theirs) {
    int index = pact_with(guild, other);
    guild->pacts.count += index == guild->pacts.count;
    guild->pacts.items[index] = (Pact){"", ours, theirs};
    rp_text_set(guild->pacts.items[index].guild, other->name);
    if (!ours && !theirs) {
        rp_list_remove(&guild->pacts, index);
    }
    guild_changed(realm, guild);
}

void pacts_end(Realm *realm, Guild *guild) {
    for (int i = 0; i < guild->pacts.count; i++) {
        Guild *other = guild_named(realm, guild->pacts.items[i].guild);
        if (other) {
            write_pact(realm, other, guild, false, false);
        }
    }
}

static bool is_besieging(const Realm *realm, const Guild *guild, const Guild *other) {
    bool is = false;
    for (int i = 0; i < realm->outposts.count; i++) {
        const Outpost *outpost = &realm->outposts.items[i];
        is |= outpost->guild == other->id && outpost->siege.guild == guild->id;
    }
    return is;
}

Verdict obey_ally(Realm *realm, Resident *resident, const Ally *ally) {
    Guild *guild = resident->guild;
    Guild *other = guild_named(realm, ally->guild);
    Verdict verdict = check_rank(realm, resident, RANK_OFFICER, true);
    if (verdict != VERDICT_DONE || !other || other == guild) {
        return verdict != VERDICT_DONE ? verdict : VERDICT_UNKNOWN_NAME;
    }
    int index = pact_with(guild, other);
    Pact pact = index < guild->pacts.count ? guild->pacts.items[index] : (Pact){0};
    if (ally->allied ? pact.ours : index == guild->pacts.count) {
        return VERDICT_NO_NEED;
    }
    if (index == MOST_PACTS || pact_with(other, guild) == MOST_PACTS) {
        return VERDICT_PACTS_FULL;
    }
    if (ally->allied && (is_besieging(realm, guild, other) || is_besieging(realm, other, guild))) {
        return VERDICT_BESIEGED;
    }
    write_pact(realm, guild, other, ally->allied, ally->allied && pact.theirs);
    write_pact(realm, other, guild, ally->allied && pact.theirs, ally->allied);
    hero_changed(realm, resident);
    return VERDICT_DONE;
}
