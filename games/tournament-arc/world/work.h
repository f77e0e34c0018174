/* work.h: gathering and crafting, and getting better at things. */
#pragma once

#include "world/hero.h"

/* From a node within REACH that is not spent, once in `gather_ticks`. */
RP_STRUCT(Gather, (int32_t, serial), (int32_t, figure));
/* At the pattern's bench, from what is carried. `item` is what to mend or enchant, worn or not. */
RP_STRUCT(Make, (int32_t, serial), (PatternRow, pattern), (int32_t, item));

/* What a hero's own work has brought, or with a `companion`, its share of that one's XP. `count` is
 * 0 if there was no item. `found` has a manual that turned up as well. */
RP_STRUCT(Gained, (Craft, craft), (ItemRow, kind), (int32_t, count), (int32_t, xp),
          (int32_t, levels), (RP_TEXT(NAME_BYTES), companion), (RP_LIST(ItemRow, 1), found));
/* New values for those of Self's hero, after travel has cost a point. */
RP_STRUCT(Vigour, (int32_t, action), (int64_t, action_at));

/* The share by which so many uses improve a move or a craft: 5% of ln(1 + uses). It adds to a
 * gatherer's yield, to what a smith makes, to an enchantment's strength and to a brew's quality. */
float proficiency(const Tuning *tuning, int32_t uses);
int32_t hero_move_uses(const Hero *hero, MoveRow move);

SiteKind pattern_bench(const Pattern *pattern);
Craft pattern_craft(const Pattern *pattern);
/* Whether it could be applied to an item. One that makes something takes none. */
bool pattern_suits(const Tuning *tuning, const Pattern *pattern, const Item *item);
/* What the server would say to Make at the bench. `now` is in seconds from 1970. */
Verdict hero_may_make(const Tuning *tuning, const Hero *hero, PatternRow row, int32_t item,
                      int64_t now);
/* That of a monster of this level, times `share`. */
int32_t work_xp(const Tuning *tuning, const Hero *hero, int level, float share);
/* NULL if it grows nowhere. */
const Growth *growth_of(const Tuning *tuning, ItemRow item);
