/* looks.h: the shape of the tables in assets/adventure/, which say how the world looks and reads.
 */
#pragma once

#include "client/arena/look.h"
#include "world/life_rules.h"

/* A ground of higher `rank` laps over a lower. `step` is the pitch of a footfall on it. */
RP_STRUCT(GroundLook, (Ground, ground), (RpSprite, sprite), (int32_t, rank), (RpColor, ink),
          (float, step));

RP_ENUM(PropLife, PROP_LIFE_STILL,           /* its place picks one of its frames */
        PROP_LIFE_SCATTERED,                 /* the same, and it stands a little off the grid */
        PROP_LIFE_FLAT,                      /* the same, and everyone walks over it */
        PROP_LIFE_PLAYS, PROP_LIFE_STACKED); /* the frame counts those like it below */
/* `ink` is its colour on a map. It sheds light from `glow` pixels above its foot. */
RP_STRUCT(PropLook, (Prop, prop), (RpSprite, sprite), (RpSprite, snowy), (int32_t, frames),
          (PropLife, life), (RpColor, ink), (int32_t, glow));

/* `motes` of them fall at `wind` pixels a second. `mist` and `clouds` are strengths, to 1. The
 * `call` is heard now and then. */
RP_STRUCT(Mood, (Ring, ring), (RpSong, song), (Backdrop, backdrop), (RpColor, mote),
          (int32_t, motes), (RpVec2, wind), (float, mist), (float, clouds), (RpSound, call));

RP_STRUCT(Gait, (Kin, kin), (RpSprite, body), (RpSprite, hat), (RpSprite, weapon),
          (int32_t, height));
/* They stroll up to `stroll` pixels to either side of their site. One who only talks, but
 * `teaches`, is labelled as a shopkeeper is. */
RP_STRUCT(Townsman, (SiteRow, site), (RpSprite, sprite), (RpTalk, talk), (int32_t, stroll),
          (bool, teaches));

/* The goals follow Quest's order, and the fates Fate's. */
RP_ENUM(Passage, PASSAGE_NONE, PASSAGE_MEET, PASSAGE_FIGHT, PASSAGE_LEARN, PASSAGE_REST,
        PASSAGE_REPORT, PASSAGE_AMBITION, PASSAGE_WOUNDED, PASSAGE_CALLED, PASSAGE_WON,
        PASSAGE_LOST, PASSAGE_DRAWN, PASSAGE_FLED, PASSAGE_ABSENT, PASSAGE_ABANDONED, PASSAGE_VOID,
        PASSAGE_WATCHED, PASSAGE_DIED, PASSAGE_DIED_FOR_GOOD, PASSAGE_HARDCORE, PASSAGE_ATTACK,
        PASSAGE_ENLIST, PASSAGE_DISCARD, PASSAGE_TRADE, PASSAGE_DUEL, PASSAGE_TOURNAMENT,
        PASSAGE_BOUNTIES, PASSAGE_CHEST, PASSAGE_SLEEP, PASSAGE_ONLINE, PASSAGE_SILENCE,
        PASSAGE_LOG_OUT, PASSAGE_BOUND, PASSAGE_WEARY, PASSAGE_DEFEND, PASSAGE_ATTACK_OUTPOST,
        PASSAGE_PARTY, PASSAGE_NO_PARTY, PASSAGE_NO_GUILD, PASSAGE_NO_BOONS, PASSAGE_NO_DRILLS,
        PASSAGE_NO_QUOTES, PASSAGE_NO_POSTINGS, PASSAGE_ESCROW, PASSAGE_GUILDS, PASSAGE_FOUNDING,
        PASSAGE_LEAVE_GUILD, PASSAGE_EXPEL, PASSAGE_ABDICATE, PASSAGE_ALLIANCES,
        PASSAGE_NO_OUTPOSTS, PASSAGE_FREE_PLOT, PASSAGE_BESIEGE, PASSAGE_SIEGE_WON,
        PASSAGE_SIEGE_HELD, PASSAGE_SIEGE_LOST, PASSAGE_SOLD_OUT, PASSAGE_NOTHING_TO_SELL,
        PASSAGE_NOTHING_TO_REPAIR, PASSAGE_NO_SUBJECT, PASSAGE_NO_WEAR, PASSAGE_EMPTY_BAG,
        PASSAGE_NO_GUILDS, PASSAGE_STORE, PASSAGE_RECRUIT, PASSAGE_MEMBER, PASSAGE_OFFICER,
        PASSAGE_LEADER, PASSAGE_BUILD, PASSAGE_SIEGES, PASSAGE_SIEGE_OURS, PASSAGE_NO_JARS,
        PASSAGE_HOPEFUL_JARS, PASSAGE_DOUBTFUL_JARS, PASSAGE_BREW_LEFT, PASSAGE_BREW_VOID,
        PASSAGE_CHI, PASSAGE_SUMMIT, PASSAGE_ASCEND, PASSAGE_ASCENDED, PASSAGE_REBUFFED,
        PASSAGE_EMPTY_SLOT, PASSAGE_FULL_SLOT, PASSAGE_REPLACE, PASSAGE_BINDING, PASSAGE_NAMING,
        PASSAGE_PAD_PASSWORD);
RP_STRUCT(PassageWords, (Passage, passage), (RP_TEXT(40), title), (RP_TEXT(280), text));

/* `verb` starts a prompt, and `tool` is an animation of walk_tools.sprite. `icon` stands for it. */
RP_STRUCT(CraftLook, (Craft, craft), (RP_TEXT(16), title), (ItemRow, icon), (RP_TEXT(12), verb),
          (RP_TEXT(12), tool), (RpSound, sound), (RpColor, chips), (RP_TEXT(40), gain));

RP_ENUM(Road, ROAD_SWORD, ROAD_WORK);
/* What an ambition counts. The first six are the uses of each Craft. */
RP_ENUM(Measure, MEASURE_WOODCUTTING, MEASURE_MINING, MEASURE_HERBALISM, MEASURE_SMITHING,
        MEASURE_ENCHANTING, MEASURE_ALCHEMY, MEASURE_QUEST, MEASURE_LEVEL, MEASURE_WEAPON_GRADE,
        MEASURE_CHEST, MEASURE_DANTIAN, MEASURE_TECHNIQUES, MEASURE_TITLE, MEASURE_GUILD,
        MEASURE_OUTPOSTS);
/* Where its arrow leads: to its `site`, to the shop that sells the hero's weapon, to a monster that
 * is worth fighting, to something to gather by the craft that it counts, or to a free plot. */
RP_ENUM(Seek, SEEK_SITE, SEEK_ARMOURER, SEEK_PREY, SEEK_NODE, SEEK_PLOT);
/* A row of ambitions.csv. The first is the first quest. Until the hero has its `gold` and `chi`,
 * its arrow leads to prey. */
RP_STRUCT(Ambition, (RP_TEXT(24), title), (Road, road), (ItemRow, icon), (Measure, measure),
          (int32_t, amount), (Seek, seek), (SiteRow, site), (int32_t, gold), (int32_t, chi),
          (RP_TEXT(120), text));
