/* life_rules.h: the shape of the tables and the tuning for all that is not fighting. */
#pragma once

#include "fight/charms.h"
#include "world/rules.h"

RP_ENUM(Craft, CRAFT_WOODCUTTING, CRAFT_MINING, CRAFT_HERBALISM, CRAFT_SMITHING, CRAFT_ENCHANTING,
        CRAFT_ALCHEMY);

/* Something that grows in a ring, one to so many tiles. Its level, which is its difficulty, rises
 * from `lowest` to `highest` with distance from the town. */
RP_STRUCT(Growth, (ItemRow, item), (RP_TEXT(24), title), (Craft, craft), (Ring, ring),
          (int32_t, tiles_each), (int32_t, lowest), (int32_t, highest), (int32_t, action),
          (int32_t, charges), (int32_t, regrow_seconds));

enum { MOST_INPUTS = 3 };

RP_ROW(PatternRow, patterns);
/* The first two are done at the forge, and the last at the enchanter's table. */
RP_ENUM(Labour, LABOUR_MAKE, LABOUR_MEND, LABOUR_ENCHANT);
/* It uses up `amounts` of `inputs`. It makes `count` of `product`, mends gear of a `grade`, or puts
 * a `charm` on gear. */
RP_STRUCT(Pattern, (RP_TEXT(24), name), (RP_TEXT(28), title), (Labour, labour), (ItemRow, product),
          (int32_t, count), (int32_t, grade), (CharmRow, charm), (int32_t, level),
          (int32_t, action), (RP_LIST(ItemRow, MOST_INPUTS), inputs),
          (RP_LIST(int32_t, MOST_INPUTS), amounts));

RP_ENUM(OutpostKind, OUTPOST_FARM, OUTPOST_LUMBER_CAMP, OUTPOST_FOUNDRY);
/* Each cycle turns one of `consumes` into several of `produces`. */
RP_STRUCT(OutpostRules, (OutpostKind, kind), (RP_TEXT(24), title), (ItemRow, consumes),
          (ItemRow, produces), (int32_t, gold), (int32_t, action),
          (RP_LIST(ItemRow, MOST_INPUTS), inputs), (RP_LIST(int32_t, MOST_INPUTS), amounts));

/* A row for each ascension, in order. */
RP_STRUCT(Ascension, (RP_TEXT(32), title), (int32_t, chi), (float, chance));

/* tuning.ini says what each of these means. */
RP_STRUCT(WorkRules, (float, proficiency), (int32_t, gather_ticks), (float, gather_xp),
          (float, craft_xp), (float, brew_xp), (int32_t, reach_levels), (float, least_potency),
          (int32_t, pill_fights));
RP_STRUCT(ShopRules, (float, swing), (float, cheapest), (float, dearest), (float, worst_offer),
          (float, best_offer), (int32_t, restock_seconds), (float, restock));
RP_STRUCT(GuildRules, (int32_t, fee), (int32_t, party_tiles), (float, party_bonus));
RP_STRUCT(TerritoryRules, (int32_t, cycle_seconds), (RP_PER(Ring, int32_t), yield),
          (int32_t, most_stock), (int32_t, most_held), (int32_t, siege_gold),
          (int32_t, notice_seconds), (int32_t, window_seconds), (int32_t, truce_seconds),
          (int32_t, defence_tiles), (int32_t, guards), (int32_t, supplied_guards));
RP_STRUCT(CultivationRules, (int32_t, kill_chi), (int32_t, chi_per_level), (int32_t, dantian),
          (int32_t, dantian_step), (int32_t, largest_dantian), (float, widening), (float, growth),
          (float, backlash), (float, kill_manual), (float, gather_manual));

RP_STRUCT(LifeRules, (WorkRules, work), (ShopRules, shops), (GuildRules, guilds),
          (TerritoryRules, territory), (CultivationRules, cultivation));
