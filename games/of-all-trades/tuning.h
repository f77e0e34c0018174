/* tuning.h: the shape of tuning.ini and of the tables in assets/tables. */
#pragma once

#include <reprise/reprise.h>

/* The last row of trades.csv is the Lord, who is sought like any master. */
enum { TRADES = 25, LORD = TRADES, NAMES = 40, MOST_TRAITS = 16 };

/* What bars a block, in the order that the trades open them. */
RP_ENUM(Gate, GATE_NONE, GATE_THICKET, GATE_MOUNTAIN, GATE_WATER, GATE_SNOW, GATE_SOLID);

RP_ENUM(Ground, GROUND_PLAINS, GROUND_MEADOW, GROUND_FOREST, GROUND_THICKET, GROUND_MARSH,
        GROUND_BEACH, GROUND_CLIFF, GROUND_MOUNTAIN, GROUND_SNOW, GROUND_DEEP, GROUND_SHALLOWS,
        GROUND_RIVER, GROUND_FORD, GROUND_BRIDGE, GROUND_ROAD, GROUND_STREET, GROUND_GREEN,
        GROUND_FIELD, GROUND_FURROW);

/* What stands on a block, and blocks it. A building stands on the front block of its footprint. */
RP_ENUM(Thing, THING_NONE, THING_FOOTPRINT, THING_COTTAGE, THING_TOWNHOUSE, THING_GUILDHOUSE,
        THING_BARN, THING_CHURCH, THING_MILL, THING_KEEP, THING_WALL, THING_TOWER, THING_WELL,
        THING_STALL, THING_HAY, THING_SIGNPOST);

/* The settlements come first. */
RP_ENUM(SiteKind, SITE_HOMESTEAD, SITE_FARM, SITE_VILLAGE, SITE_TOWN, SITE_CITY, SITE_KEEP,
        SITE_CURIOSITY, SITE_WAYPOST);

RP_ENUM(Perk, PERK_NONE, PERK_TRACKING, PERK_DOG, PERK_SIGHT, PERK_ALE, PERK_TRAVEL, PERK_BOOTS);
RP_ENUM(Boon, BOON_NONE, BOON_VIEW, BOON_HASTE, BOON_OMEN);

RP_ENUM(Topic, TOPIC_WAY, TOPIC_FIEFDOM, TOPIC_PLACE, TOPIC_HOUSE, TOPIC_RANGE, TOPIC_HERE,
        TOPIC_NOTE_WAY, TOPIC_NOTE_FIEFDOM, TOPIC_NOTE_PLACE, TOPIC_NOTE_HOUSE, TOPIC_NOTE_RANGE,
        TOPIC_NOTE_HERE, TOPIC_CHATTER, TOPIC_NO_IDEA, TOPIC_ASIDE, TOPIC_TOO_SOON, TOPIC_TRODDEN,
        TOPIC_OMEN, TOPIC_VIEW, TOPIC_HASTE, TOPIC_PROLOGUE, TOPIC_NEW_LAND, TOPIC_TRAVELLED,
        TOPIC_ALONE, TOPIC_PACES, TOPIC_NOTE_PACES, TOPIC_NARROWED, TOPIC_COLD, TOPIC_ANOTHER,
        TOPIC_BEARING);

RP_STRUCT(TradeRow, (RP_TEXT(16), name), (RP_TEXT(24), sought), (SiteKind, home), (Gate, opens),
          (Gate, behind),       /* its only master lives behind this */
          (int32_t, wanderers), /* masters in the countryside */
          (Perk, perk), (RpSprite, sign), (RpSprite, badge), (RpSound, work),
          (RpColor, dust), /* of its lesson */
          (RP_TEXT(200), lesson), (RP_TEXT(100), gain), (RP_TEXT(130), parting),
          (RP_TEXT(120), shop_talk));

RP_STRUCT(GroundRow, (Ground, ground), (Gate, gate), (int32_t, step_ticks), (RpSprite, top),
          (RpSprite, side), (bool, wet), (RpColor, rim), (RpColor, map), (RpColor, fringe),
          (int32_t, spread), (RpSound, ambience), (RpSong, song), (RpSound, footfall),
          (RP_TEXT(100), barred), (RP_TEXT(100), thought));

RP_STRUCT(SceneryRow, (Ground, ground), (RpSprite, sprite), (int32_t, per_thousand), (bool, alive));

RP_STRUCT(ThingRow, (Thing, thing), (RpSprite, sprite), (int32_t, side), (bool, turns),
          (int32_t, chimney) /* its height in pixels, or 0 */);

RP_STRUCT(SiteRow, (SiteKind, kind), (RP_TEXT(24), form), (RP_TEXT(16), label), (int32_t, radius),
          (int32_t, spacing), (int32_t, people), (int32_t, masters), (int32_t, hearsay),
          (Ground, square), (Thing, middle), (Thing, house), (Thing, other_house),
          (int32_t, houses), (Thing, landmark), (Thing, clutter), (int32_t, fields),
          (RpSong, song));

RP_STRUCT(CuriosityRow, (RP_TEXT(32), form), (RpSprite, sprite), (int32_t, elevation), (Boon, boon),
          (RP_TEXT(200), first), (RP_TEXT(200), second));

RP_STRUCT(TraitRow, (RP_TEXT(16), name), (int32_t, hearsay), (bool, counts_paces),
          (int32_t, youngest), (int32_t, oldest));
RP_ROW(Trait, traits);

RP_STRUCT(FaceRow, (RpSprite, head), (RpSprite, portrait), (bool, woman), (int32_t, youngest),
          (int32_t, oldest));

RP_STRUCT(NameRow, (RP_TEXT(12), man), (RP_TEXT(12), woman), (RP_TEXT(16), fiefdom),
          (RP_TEXT(48), motto), (RP_TEXT(8), head), (RP_TEXT(8), tail));

RP_STRUCT(LineRow, (Topic, topic), (Trait, trait), (RP_TEXT(200), text));

RP_STRUCT(SightTuning, (int32_t, usual), (int32_t, explorer), (int32_t, lookout), (int32_t, sign),
          (int32_t, tracker));
RP_STRUCT(RumourTuning, (int32_t, house), (int32_t, place), (int32_t, fiefdom), (int32_t, way),
          (int32_t, cold), (int32_t, ale_percent));
RP_STRUCT(PaceTuning, (int32_t, haste_seconds), (int32_t, haste_percent), (int32_t, boots_percent),
          (int32_t, save_seconds));

RP_STRUCT(Tuning, (SightTuning, sight), (RumourTuning, rumour), (PaceTuning, pace),
          (RP_LIST(TradeRow, TRADES + 1), trades), (RP_LIST(GroundRow, 24), grounds),
          (RP_LIST(SceneryRow, 80), scenery), (RP_LIST(ThingRow, 16), things),
          (RP_LIST(SiteRow, 8), sites), (RP_LIST(CuriosityRow, 32), curiosities),
          (RP_LIST(TraitRow, MOST_TRAITS), traits), (RP_LIST(FaceRow, 32), faces),
          (RP_LIST(NameRow, NAMES), names), (RP_LIST(LineRow, 256), lines));

const char *check_tuning(const void *tuning);
