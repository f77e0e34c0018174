/* rules.h: the shape of the tables in assets/world/, and of the world's part of tuning.ini.
 * A tile is 16 pixels square. Tables give places in tiles, and everything else in pixels. */
#pragma once

#include "fight/rules.h"

/* The land. */

enum { TILE_SIZE = 16, LAND_SIDE = 384, HOUSE_WIDTH = 16, HOUSE_HEIGHT = 12 };

/* Each player has a house of their own, and all houses look alike. */
RP_ENUM(Area, AREA_LAND, AREA_HOUSE);
/* From the middle outwards. */
RP_ENUM(Ring, RING_TOWN, RING_MEADOW, RING_BAMBOO, RING_HIGHLANDS, RING_PEAKS);

RP_ENUM(Ground, GROUND_VOID, /* around the house's walls */
        GROUND_GRASS, GROUND_MOSS, GROUND_LEAVES, GROUND_SNOW, GROUND_SCREE, GROUND_SAND,
        GROUND_WATER, GROUND_BRIDGE, GROUND_ROAD, GROUND_PAVING,
        GROUND_STAGE, /* the tournament's */
        GROUND_FLOOR, GROUND_MAT);

/* What stands on the ground. props.csv gives each one's size. */
RP_ENUM(Prop, PROP_NONE, PROP_FOOTPRINT, /* under a larger prop, which is drawn from another tile */
        PROP_WALL, PROP_TOWER, PROP_GATE, PROP_SIDE_GATE, PROP_HOME, PROP_SCHOOL, PROP_SMITHY,
        PROP_TAILOR, PROP_CARVER, PROP_TEAHOUSE, PROP_COTTAGE, PROP_BOARD, PROP_STALL, PROP_WELL,
        PROP_LANTERN, PROP_BANNER, PROP_LION, PROP_DUMMY, PROP_FENCE, PROP_SIGNPOST, PROP_BLOSSOM,
        PROP_WILLOW, PROP_BAMBOO, PROP_MAPLE, PROP_PINE, PROP_BUSH, PROP_BOULDER, PROP_CRAG,
        PROP_FLOWERS, PROP_REEDS, PROP_LOTUS, PROP_SHRINE, PROP_PAVILION, PROP_PAGODA, PROP_STELE,
        PROP_CAVE, PROP_BONES, PROP_CAMPFIRE, PROP_PLASTER, PROP_BED, PROP_CHEST, PROP_TABLE,
        PROP_SCREEN, PROP_GUILD_HALL, PROP_APOTHECARY, PROP_ANVIL, PROP_CHARM_TABLE, PROP_CAULDRON,
        PROP_PRAYER_MAT, PROP_PRICE_BOARD, PROP_FREIGHT, PROP_PLOT);

/* The tiles that it covers. */
RP_STRUCT(PropRules, (Prop, prop), (int32_t, width), (int32_t, height), (bool, solid));
/* A letter of a plan. With the ground `void` it keeps the ground to its left. */
RP_STRUCT(LegendEntry, (RP_TEXT(2), letter), (Ground, ground), (Prop, prop));
/* One row of the plan of the town, the house or a landmark. */
RP_STRUCT(PlanRow, (RP_TEXT(16), plan), (RP_TEXT(64), tiles));
/* `at` is the tile at the middle of its plan. The first is the town. */
RP_STRUCT(Landmark, (RP_TEXT(16), name), (RP_TEXT(32), title), (RpCell, at), (RP_TEXT(96), note));
/* A river or a road, through points given as x, y, x, y. A road over water is a bridge. */
RP_STRUCT(Course, (RP_TEXT(16), name), (Ground, ground), (float, width), (float, wander),
          (RP_LIST(int32_t, 32), points));

/* Monsters' levels rise from the ring's inner edge to its outer, and its kinds of monster follow
 * each other likewise. Scenery comes in thickets, which cover `cover` of it. */
RP_STRUCT(RingRules, (Ring, ring), (RP_TEXT(32), title), (int32_t, radius), (Ground, ground),
          (Ground, patches), (Prop, tree), (Prop, second_tree), (Prop, litter), (float, cover),
          (RP_LIST(Kin, 3), monsters), (int32_t, lowest), (int32_t, highest),
          (int32_t, tiles_per_monster));

/* Goods. */

RP_ENUM(ItemUse, ITEM_WEAPON, ITEM_SHIELD, ITEM_HEAD, ITEM_BODY, ITEM_FOOD, ITEM_BOW, ITEM_MATERIAL,
        ITEM_HERB, ITEM_PILL, ITEM_MANUAL,
        ITEM_FREIGHT); /* the last is what outposts make and use */
RP_ENUM(Slot, SLOT_BAG, SLOT_WEAPON, SLOT_OFF_HAND, SLOT_HEAD, SLOT_BODY);

enum { MOST_ITEM_KINDS = 128 };

RP_ROW(ItemRow, items);
RP_ROW(SiteRow, sites);

/* `power`, `armour` and `guard` add to the loadout's, and `heals` is a share of the most health.
 * Each blow dealt wears a weapon by 1, and each one taken wears the rest. At `life` it is broken,
 * and does nothing until it is repaired. A pill's `power`, `armour`, `stamina` and `mana` are
 * shares more for some fights, and its `insight` adds to the chance of an ascension. `price` holds
 * while the shop has its usual `stock`; with none, the shop only buys. */
RP_STRUCT(ItemKind, (RP_TEXT(24), name), (RP_TEXT(28), title), (ItemUse, use),
          (RP_LIST(Kin, CLASS_COUNT), classes), (int32_t, grade), (bool, starter), (SiteRow, shop),
          (int32_t, price), (int32_t, stock), (int32_t, life), (float, power), (float, armour),
          (float, guard), (float, heals), (float, stamina), (float, mana), (float, insight),
          (RP_TEXT(96), note));

/* Places to visit: townsfolk, and things. */

RP_ENUM(SiteKind, SITE_DOOR, SITE_EXIT, SITE_BED, SITE_CHEST, SITE_BOARD, SITE_PLOT, SITE_TEACHER,
        SITE_HERALD, SITE_SHOP, SITE_FORGE, SITE_ENCHANTER, SITE_CAULDRON, SITE_MAT, SITE_MARKET,
        SITE_GUILD_HALL, SITE_FOLK);

/* `at` is a tile of its area. From SITE_TEACHER on, a person stands there, whose name is `title`.
 */
RP_STRUCT(Site, (RP_TEXT(16), name), (RP_TEXT(32), title), (RP_TEXT(32), role), (SiteKind, kind),
          (Area, area), (RpCell, at));

/* Opponents. */

/* `health` and `power` multiply the kin's own. It gives chase to a player within `sight` pixels.
 * Its pace is the share of a player's. */
RP_STRUCT(Creature, (Kin, kin), (RP_TEXT(24), title), (Skill, skill), (float, health),
          (float, power), (float, pace), (int32_t, sight), (int32_t, gold));
/* A computer entrant in the tournament. */
RP_STRUCT(Challenger, (RP_TEXT(24), name), (Kin, class), (Skill, skill));

/* How a command went. verdicts.csv has the words for each. */
RP_ENUM(Verdict, VERDICT_DONE, VERDICT_REPEATED, VERDICT_MALFORMED, VERDICT_STORAGE,
        VERDICT_NO_HERO, VERDICT_HAS_HERO, VERDICT_BAD_NAME, VERDICT_NAME_TAKEN, VERDICT_FIGHTING,
        VERDICT_TOO_FAR, VERDICT_GONE, VERDICT_BAD_AMOUNT, VERDICT_NOT_YOURS, VERDICT_TOO_POOR,
        VERDICT_NO_ROOM, VERDICT_NOT_SOLD, VERDICT_WORTHLESS, VERDICT_WRONG_CLASS,
        VERDICT_WRONG_USE, VERDICT_WORN, VERDICT_NO_NEED, VERDICT_KNOWN, VERDICT_PREREQUISITE,
        VERDICT_NO_POINTS, VERDICT_IN_DEBT, VERDICT_THEY_ARE_BUSY, VERDICT_NOT_INVITED,
        VERDICT_TRADING, VERDICT_NO_TRADE, VERDICT_OFFER_CHANGED, VERDICT_SAFE_GROUND,
        VERDICT_PROTECTED, VERDICT_AT_PEACE, VERDICT_RESERVED, VERDICT_MUTED, VERDICT_TOO_FAST,
        VERDICT_TOO_JUNIOR, VERDICT_STAKES, VERDICT_CLOSED, VERDICT_THEY_ARE_IN_DEBT,
        VERDICT_THEY_LACK_ROOM, VERDICT_FIELD_FULL, VERDICT_MUTES_FULL, VERDICT_CALLED,
        VERDICT_WEARY, VERDICT_SPENT, VERDICT_LACKING, VERDICT_UNSUITED, VERDICT_BEYOND_YOU,
        VERDICT_SOLD_OUT, VERDICT_PRICE_MOVED, VERDICT_POSTINGS_FULL, VERDICT_OWN_POSTING,
        VERDICT_FRIEND, VERDICT_PARTY_FULL, VERDICT_HAS_PARTY, VERDICT_NO_PARTY, VERDICT_HAS_GUILD,
        VERDICT_NO_GUILD, VERDICT_UNKNOWN_NAME, VERDICT_GUILD_FULL, VERDICT_LOW_RANK,
        VERDICT_LEADING, VERDICT_PACTS_FULL, VERDICT_CLAIMED, VERDICT_NOT_OURS, VERDICT_LANDS_FULL,
        VERDICT_BESIEGED, VERDICT_TRUCE, VERDICT_NO_WINDOW, VERDICT_BEATEN, VERDICT_NO_CHI,
        VERDICT_NO_SLOT, VERDICT_OVER_BUDGET, VERDICT_BINDING_TAKEN, VERDICT_UNCLAIMED,
        VERDICT_UNWANTED);
RP_STRUCT(VerdictWords, (Verdict, verdict), (RP_TEXT(96), text));

/* Lines that the server says to everyone. In cries.csv, $1, $2 and $3 stand for what it names. */
RP_ENUM(Cry, CRY_BOUNTY, CRY_BOUNTY_CLAIMED, CRY_FALLEN, CRY_TOURNAMENT_SOON, CRY_ROUND,
        CRY_CHAMPION, CRY_NO_CHAMPION, CRY_CLAIMED, CRY_SIEGE_DECLARED, CRY_SIEGE_OPEN,
        CRY_CAPTURED, CRY_HELD, CRY_ASCENDED);
RP_STRUCT(CryWords, (Cry, cry), (RP_TEXT(120), text));

/* tuning.ini says what each of these means. */
RP_STRUCT(LevelRules, (int32_t, highest), (int32_t, cost), (int32_t, cost_offset), (int32_t, xp, 4),
          (int32_t, xp_step), (float, bars), (float, damage), (int32_t, points),
          (int32_t, near_move), (int32_t, far_move), (RP_LIST(MoveRow, 16), start),
          (RP_LIST(MoveRow, 4), warrior), (RP_LIST(MoveRow, 4), wizard),
          (RP_LIST(MoveRow, 4), thief));
RP_STRUCT(WealthRules, (int32_t, first_gold), (int32_t, gold_per_level), (float, gold_step),
          (float, least_gold), (float, sale), (float, repair), (float, second_sword),
          (int32_t, quest_gold), (ItemRow, quest_item), (int32_t, quest_items), (int32_t, bounty),
          (int32_t, bounty_per_level), (int32_t, loot_reserved_seconds), (int32_t, loot_seconds));
RP_STRUCT(ActionRules, (int32_t, most), (int32_t, seconds_each), (int32_t, flee), (int32_t, fight),
          (int32_t, tiles_each));
RP_STRUCT(ClashRules, (int32_t, seconds), (int32_t, ready_ticks), (int32_t, flee_ticks),
          (int32_t, pause_seconds), (int32_t, peace_seconds), (float, absent_health),
          (float, absent_action), (int32_t, protected_level), (int32_t, respawn_seconds),
          (int32_t, linger_seconds));
RP_STRUCT(TournamentRules, (int32_t, first_at), (int32_t, every_seconds), (int32_t, call_seconds),
          (int32_t, rest_seconds), (int32_t, lowest_level), (int32_t, smallest_field),
          (int32_t, prize), (int32_t, prize_per_entrant), (RpCell, stage));

RP_STRUCT(WorldRules, (uint32_t, seed), (LevelRules, level), (WealthRules, wealth),
          (ActionRules, action), (ClashRules, clash), (TournamentRules, tournament));
