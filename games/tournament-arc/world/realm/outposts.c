/* Outposts: building them, what they make, and hauling for them. */
#include "world/realm/life.h"

static Holder stores_of(Outpost *outpost) {
    return (Holder){HOLDER_OUTPOST, outpost->id, &outpost->stores};
}

static const OutpostRules *rules_of(const Realm *realm, const Outpost *outpost) {
    return &realm->tuning->outposts.items[outpost->kind];
}

static RpVec2 place_of(const Realm *realm, const Outpost *outpost) {
    return tile_middle(realm->tuning->sites.items[outpost->plot].at);
}

int outpost_zone(const Realm *realm, const Outpost *outpost) {
    return land_zone(AREA_LAND, place_of(realm, outpost));
}

Outpost *outpost_with_id(Realm *realm, int64_t id) {
    for (int i = 0; i < realm->outposts.count; i++) {
        if (realm->outposts.items[i].id == id) {
            return &realm->outposts.items[i];
        }
    }
    return NULL;
}

Outpost *outpost_in_reach(Realm *realm, const Resident *resident, SiteRow plot, Rank least,
                          Verdict *verdict) {
    const Site *site = &realm->tuning->sites.items[plot];
    bool near =
        site->kind == SITE_PLOT && site_in_reach(site, resident->hero.area, resident->hero.at);
    *verdict = near ? check_rank(realm, resident, least, false) : VERDICT_TOO_FAR;
    for (int i = 0; *verdict == VERDICT_DONE && i < realm->outposts.count; i++) {
        if (realm->outposts.items[i].plot == plot) {
            return &realm->outposts.items[i];
        }
    }
    *verdict = *verdict == VERDICT_DONE ? VERDICT_UNCLAIMED : *verdict;
    return NULL;
}

int outposts_of(const Realm *realm, const Guild *guild, bool besieged) {
    int count = 0;
    for (int i = 0; i < realm->outposts.count; i++) {
        const Outpost *outpost = &realm->outposts.items[i];
        count += outpost->guild == guild->id || (besieged && outpost->siege.guild == guild->id);
    }
    return count;
}

int32_t outpost_supplies(const Realm *realm, const Outpost *outpost) {
    return goods_count(&outpost->stores, rules_of(realm, outpost)->consumes);
}

static int32_t produce_of(const Realm *realm, const Outpost *outpost) {
    return goods_count(&outpost->stores, rules_of(realm, outpost)->produces);
}

static void survey(const Realm *realm, Territory *territory) {
    *territory = (Territory){.holdings.count = rp_min_int(realm->outposts.count, MOST_PLOTS)};
    for (int i = 0; i < territory->holdings.count; i++) {
        const Outpost *outpost = &realm->outposts.items[i];
        const Guild *owner = guild_with_id(realm, outpost->guild);
        const Guild *besieger = guild_with_id(realm, outpost->siege.guild);
        Holding *holding = &territory->holdings.items[i];
        *holding = (Holding){outpost->plot,
                             outpost->kind,
                             "",
                             outpost_supplies(realm, outpost),
                             produce_of(realm, outpost),
                             outpost->cycle_at,
                             outpost->truce_until,
                             "",
                             outpost->siege.opens_at,
                             outpost->siege.closes_at,
                             outpost->siege.guards};
        rp_text_set(holding->guild, owner ? owner->name : "");
        rp_text_set(holding->besieger, besieger ? besieger->name : "");
    }
}

/* With NULL, it tells everyone. */
void tell_territory(Realm *realm, Resident *resident) {
    Territory territory;
    survey(realm, &territory);
    for (Resident *each = resident ? resident : realm->residents; each;
         each = resident ? NULL : each->next) {
        TELL(realm, each, AFTER_STORING, Territory, &territory);
    }
}

void outpost_changed(Realm *realm, Outpost *outpost, bool news) {
    realm_keep(realm, RECORD_OUTPOST, outpost->id, outpost_zone(realm, outpost),
               outpost->guild ? outpost : NULL);
    if (!outpost->guild) {
        *outpost = realm->outposts.items[--realm->outposts.count];
    }
    if (news) {
        tell_territory(realm, NULL);
    }
}

/* Runs the cycles that are due, and starts or stops its clock. Returns whether it changed. */
static bool work(Realm *realm, Outpost *outpost) {
    const TerritoryRules *rules = &realm->tuning->life.territory;
    Item supply = {.kind = rules_of(realm, outpost)->consumes, .count = 1};
    Item crop = {
        .kind = rules_of(realm, outpost)->produces,
        .count = rules->yield[land_under(&realm->land, AREA_LAND, place_of(realm, outpost)).ring]};
    int64_t before = outpost->cycle_at;
    bool worked = false;
    while (outpost_supplies(realm, outpost) &&
           produce_of(realm, outpost) + crop.count <= rules->most_stock) {
        outpost->cycle_at =
            outpost->cycle_at ? outpost->cycle_at : realm->now + rules->cycle_seconds;
        if (realm->now < outpost->cycle_at) {
            return worked || outpost->cycle_at != before;
        }
        move_kind(realm, stores_of(outpost), THE_WORLD, supply, REASON_PRODUCE);
        move_kind(realm, THE_WORLD, stores_of(outpost), crop, REASON_PRODUCE);
        outpost->cycle_at += rules->cycle_seconds;
        worked = true;
    }
    outpost->cycle_at = 0;
    return worked || before;
}

static void tend(Realm *realm, Outpost *outpost) {
    if (!guild_with_id(realm, outpost->guild)) {
        move_all(realm, stores_of(outpost), THE_WORLD, REASON_DISBAND);
        outpost->guild = 0;
        outpost_changed(realm, outpost, true);
        return;
    }
    bool is_lifted = outpost->siege.guild && !guild_with_id(realm, outpost->siege.guild);
    if (is_lifted) {
        outpost->siege = (Siege){0};
    }
    if (work(realm, outpost) || is_lifted) {
        outpost_changed(realm, outpost, is_lifted);
    }
    siege_tick(realm, outpost);
}

void outposts_tick(Realm *realm) {
    for (int i = realm->outposts.count - 1; i >= 0; i--) {
        if (realm_has_zone(realm, outpost_zone(realm, &realm->outposts.items[i]))) {
            tend(realm, &realm->outposts.items[i]);
        }
    }
}

static Verdict check_means(const Realm *realm, const Resident *resident,
                           const OutpostRules *rules) {
    const Goods *carried = &resident->hero.carried;
    for (int i = 0; i < rules->inputs.count; i++) {
        if (goods_count(carried, rules->inputs.items[i]) < rules->amounts.items[i]) {
            return VERDICT_LACKING;
        }
    }
    return outposts_of(realm, resident->guild, true) >= realm->tuning->life.territory.most_held
               ? VERDICT_LANDS_FULL
           : carried->gold < rules->gold                ? VERDICT_TOO_POOR
           : action_of(realm, resident) < rules->action ? VERDICT_WEARY
                                                        : VERDICT_DONE;
}

Verdict obey_claim(Realm *realm, Resident *resident, const Claim *claim) {
    const OutpostRules *rules = &realm->tuning->outposts.items[claim->kind];
    Verdict verdict = VERDICT_DONE;
    if (outpost_in_reach(realm, resident, claim->plot, RANK_OFFICER, &verdict)) {
        return VERDICT_CLAIMED;
    }
    verdict = verdict == VERDICT_UNCLAIMED ? check_means(realm, resident, rules) : verdict;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    use_up(realm, resident, rules->inputs.items, rules->amounts.items, rules->inputs.count,
           REASON_BUILD);
    move_gold(realm, carried_by(resident), THE_WORLD, rules->gold, REASON_BUILD);
    spend_action(realm, &resident->hero, rules->action);
    hero_changed(realm, resident);
    Outpost *outpost = NEW_ROW(realm->outposts);
    *outpost = (Outpost){++realm->last_id, claim->plot, claim->kind, resident->guild->id,
                         .truce_until = realm->now + realm->tuning->life.territory.truce_seconds};
    outpost_changed(realm, outpost, true);
    CRY(realm, CRY_CLAIMED, resident->guild->name, realm->tuning->sites.items[claim->plot].title);
    return VERDICT_DONE;
}

static Verdict haul(Realm *realm, Resident *resident, Outpost *outpost, bool gives, int32_t count) {
    const OutpostRules *rules = rules_of(realm, outpost);
    Holder ends[2] = {stores_of(outpost), carried_by(resident)};
    Item lot = {.kind = gives ? rules->consumes : rules->produces, .count = count};
    int32_t most = realm->tuning->life.territory.most_stock;
    int32_t room = gives ? most - outpost_supplies(realm, outpost) : room_for(realm, ends[1], &lot);
    if (count < 1 || count > most) {
        return VERDICT_BAD_AMOUNT;
    }
    if (goods_count(ends[gives].goods, lot.kind) < count || room < count) {
        return room < count ? VERDICT_NO_ROOM : VERDICT_LACKING;
    }
    move_kind(realm, ends[gives], ends[!gives], lot, REASON_HAUL);
    resident->hero.aggressor = true;
    work(realm, outpost);
    outpost_changed(realm, outpost, false);
    hero_changed(realm, resident);
    tell_territory(realm, resident);
    return VERDICT_DONE;
}

Verdict obey_unload(Realm *realm, Resident *resident, const Unload *unload) {
    Verdict verdict = VERDICT_DONE;
    Outpost *outpost = outpost_in_reach(realm, resident, unload->plot, RANK_RECRUIT, &verdict);
    if (!outpost || !guilds_are_friends(resident->guild, guild_with_id(realm, outpost->guild))) {
        return outpost ? VERDICT_NOT_OURS : verdict;
    }
    return haul(realm, resident, outpost, true, unload->count);
}

Verdict obey_load(Realm *realm, Resident *resident, const Load *load) {
    Verdict verdict = VERDICT_DONE;
    Outpost *outpost = outpost_in_reach(realm, resident, load->plot, RANK_MEMBER, &verdict);
    if (!outpost || outpost->guild != resident->guild->id) {
        return outpost ? VERDICT_NOT_OURS : verdict;
    }
    return haul(realm, resident, outpost, false, load->count);
}
