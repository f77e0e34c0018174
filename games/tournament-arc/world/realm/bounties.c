/* Bounties, and the debts that they leave. */
#include "world/realm/parts.h"

void poster_update(Realm *realm, const Resident *resident) {
    const Hero *hero = &resident->hero;
    int index = 0;
    while (index < realm->posters.count && realm->posters.items[index].id != hero->id) {
        index++;
    }
    if (hero->bounty > 0) {
        PosterRecord *record =
            index < realm->posters.count ? &realm->posters.items[index] : NEW_ROW(realm->posters);
        *record = (PosterRecord){hero->id, {"", hero->class, hero->level, hero->bounty}};
        rp_text_set(record->poster.name, hero->name);
        realm_keep(realm, RECORD_POSTER, hero->id, resident->zone, record);
    } else if (index < realm->posters.count) {
        realm->posters.items[index] = realm->posters.items[--realm->posters.count];
        realm_keep(realm, RECORD_POSTER, hero->id, resident->zone, NULL);
    }
}

static int larger_first(const void *first, const void *second) {
    return ((const PosterRecord *)second)->poster.gold - ((const PosterRecord *)first)->poster.gold;
}

void tell_bounties(Realm *realm, Resident *resident) {
    Bounties bounties = {.posters.count = rp_min_int(realm->posters.count, MOST_LISTED)};
    rp_sort(realm->posters.items, realm->posters.count, sizeof(PosterRecord), larger_first);
    for (int i = 0; i < bounties.posters.count; i++) {
        bounties.posters.items[i] = realm->posters.items[i].poster;
    }
    TELL(realm, resident, AFTER_STORING, Bounties, &bounties);
}

int32_t bounty_post(Realm *realm, Resident *killer, const Hero *victim) {
    const WealthRules *rules = &realm->tuning->world.wealth;
    int64_t wanted = rules->bounty + (int64_t)rules->bounty_per_level * victim->level;
    int32_t room = MOST_GOLD - killer->hero.bounty;
    int32_t gold = wanted < room ? (int32_t)wanted : room;
    killer->hero.bounty += gold;
    poster_update(realm, killer);
    CRY(realm, CRY_BOUNTY, killer->hero.name, victim->name);
    return gold;
}

/* With no room for another creditor, the magistrate takes over the last debt and this one. */
static void owe(Hero *hero, int64_t creditor, int32_t gold) {
    Debt *debt = rp_list_add(&hero->debts);
    if (debt) {
        *debt = (Debt){creditor, gold};
    } else {
        debt = &hero->debts.items[MOST_DEBTS - 1];
        *debt = (Debt){0, rp_min_int(debt->gold + gold, MOST_GOLD)};
    }
}

/* The chest pays first, since the killer can loot what is carried anyway. */
int32_t bounty_claim(Realm *realm, Resident *wanted, Resident *killer) {
    int32_t due = wanted->hero.bounty;
    if (!due) {
        return 0;
    }
    int32_t paid = move_gold(realm, chest_of(wanted), carried_by(killer), due, REASON_BOUNTY);
    paid += move_gold(realm, carried_by(wanted), carried_by(killer), due - paid, REASON_BOUNTY);
    if (paid < due) {
        owe(&wanted->hero, killer->hero.id, due - paid);
    }
    wanted->hero.bounty = 0;
    CRY(realm, CRY_BOUNTY_CLAIMED, killer->hero.name, wanted->hero.name);
    return paid;
}

static void pay(Realm *realm, Resident *debtor, int64_t creditor, int32_t gold) {
    if (!creditor) {
        move_gold(realm, carried_by(debtor), THE_WORLD, gold, REASON_DEBT);
        return;
    }
    Heap *parcel = realm->heaps;
    while (parcel &&
           (parcel->pile.addressee != creditor || parcel->pile.goods.gold > MOST_GOLD - gold)) {
        parcel = parcel->next;
    }
    parcel = parcel ? parcel : heap_add(realm, &(Pile){++realm->last_id, .addressee = creditor});
    move_gold(realm, carried_by(debtor), holder_of(&parcel->pile), gold, REASON_DEBT);
    heap_changed(realm, parcel);
}

Verdict obey_pay_debt(Realm *realm, Resident *resident, const PayDebt *pay_debt) {
    Hero *hero = &resident->hero;
    if (!is_at(realm, resident, SITE_BOARD)) {
        return VERDICT_TOO_FAR;
    }
    if (pay_debt->gold < 1 || pay_debt->gold > hero_debt(hero)) {
        return VERDICT_BAD_AMOUNT;
    }
    if (pay_debt->gold > hero->carried.gold) {
        return VERDICT_TOO_POOR;
    }
    for (int32_t left = pay_debt->gold; left > 0;) {
        Debt *debt = &hero->debts.items[0];
        int32_t part = rp_min_int(left, debt->gold);
        pay(realm, resident, debt->creditor, part);
        left -= part;
        if ((debt->gold -= part) == 0) {
            rp_list_remove(&hero->debts, 0);
        }
    }
    hero_changed(realm, resident);
    return VERDICT_DONE;
}
