#include "world/work.h"

float proficiency(const Tuning *tuning, int32_t uses) {
    return tuning->life.work.proficiency * rp_log(1 + (float)rp_max_int(uses, 0));
}

int32_t hero_move_uses(const Hero *hero, MoveRow move) {
    for (int i = 0; i < hero->drills.count; i++) {
        if (hero->drills.items[i].move == move) {
            return hero->drills.items[i].uses;
        }
    }
    return 0;
}

SiteKind pattern_bench(const Pattern *pattern) {
    return pattern->labour == LABOUR_ENCHANT ? SITE_ENCHANTER : SITE_FORGE;
}

Craft pattern_craft(const Pattern *pattern) {
    return pattern->labour == LABOUR_ENCHANT ? CRAFT_ENCHANTING : CRAFT_SMITHING;
}

bool pattern_suits(const Tuning *tuning, const Pattern *pattern, const Item *item) {
    const ItemKind *kind = &tuning->items.items[item->kind];
    if (item_slot(kind) == SLOT_BAG || pattern->labour == LABOUR_MAKE) {
        return false;
    }
    if (pattern->labour == LABOUR_MEND) {
        return kind->grade == pattern->grade && item->wear > 0;
    }
    return tuning->charms.items[pattern->charm].weapon == (item_slot(kind) == SLOT_WEAPON);
}

/* Inputs that are used up may free a place for the product. */
static bool will_fit(const Tuning *tuning, const Hero *hero, const Pattern *pattern) {
    Goods after = hero->carried;
    for (int i = 0; i < pattern->inputs.count; i++) {
        for (int32_t left = pattern->amounts.items[i]; left > 0;) {
            Item lot = goods_first(&after, pattern->inputs.items[i], left);
            goods_remove(&after, &lot);
            left -= lot.count;
        }
    }
    Item product = {.kind = pattern->product, .count = pattern->count};
    return after.items.count < MOST_CARRIED || goods_stack_for(tuning, &after, &product);
}

Verdict hero_may_make(const Tuning *tuning, const Hero *hero, PatternRow row, int32_t item,
                      int64_t now) {
    const Pattern *pattern = &tuning->patterns.items[row];
    const Item *subject = goods_item(&hero->carried, item);
    if (pattern->labour != LABOUR_MAKE && (!subject || !pattern_suits(tuning, pattern, subject))) {
        return subject ? VERDICT_UNSUITED : VERDICT_NOT_YOURS;
    }
    if (pattern->level > hero->level + tuning->life.work.reach_levels) {
        return VERDICT_BEYOND_YOU;
    }
    for (int i = 0; i < pattern->inputs.count; i++) {
        if (goods_count(&hero->carried, pattern->inputs.items[i]) < pattern->amounts.items[i]) {
            return VERDICT_LACKING;
        }
    }
    if (hero_action(tuning, hero, now) < pattern->action) {
        return VERDICT_WEARY;
    }
    bool fits = pattern->labour != LABOUR_MAKE || will_fit(tuning, hero, pattern);
    return fits ? VERDICT_DONE : VERDICT_NO_ROOM;
}

int32_t work_xp(const Tuning *tuning, const Hero *hero, int level, float share) {
    return rp_round((float)xp_for(tuning, hero->level, level) * share);
}

const Growth *growth_of(const Tuning *tuning, ItemRow item) {
    for (int i = 0; i < tuning->growths.count; i++) {
        if (tuning->growths.items[i].item == item) {
            return &tuning->growths.items[i];
        }
    }
    return NULL;
}
