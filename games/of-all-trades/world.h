/* world.h: the state. The journey is the part of it that is saved. */
#pragma once

#include "assets.h"
#include "land/land.h"

enum { WIDTH = 480, HEIGHT = 270, TICK_RATE = 60 };
enum { SCENE_TITLE, SCENE_LAND, SCENE_COURT };
enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_CLICK,
    ACTION_TALK,
    ACTION_MAP,
    ACTION_JOURNAL,
    ACTION_GO,
};

enum { MOST_RUMOURS = 96, MOST_STEPS = 96, MOST_PAGES = 4, MOST_CHOICES = 3, PAGE_BYTES = 400 };

/* From the vaguest to the most exact. */
RP_ENUM(Precision, PRECISION_WAY, PRECISION_FIEFDOM, PRECISION_PLACE, PRECISION_HOUSE);

/* What was told of one master. The teller, and a part that was left out, may be NOBODY. */
RP_STRUCT(Rumour, (Precision, precision), (int16_t, trade), (int16_t, teller), (RpCell, heard_at),
          (int16_t, bearing), /* from there to the master's door */
          (int16_t, fiefdom), (int16_t, site), (int16_t, named),
          (int16_t, about),  /* the master, always; it only groups rumours, and is never shown */
          (int16_t, origin), /* the site where it was heard */
          (int16_t, nearest), (int16_t, farthest) /* in blocks from there, or both 0 */);

RP_ENUM(Knowledge, KNOWLEDGE_NONE, KNOWLEDGE_MARKED, KNOWLEDGE_VISITED);

RP_STRUCT(Tally, (int32_t, ticks), (int32_t, steps), (int32_t, asked), (int32_t, wonders),
          (uint32_t, fiefdoms), /* a bit for each one entered */
          (uint32_t, grounds) /* and for each one walked on */);

RP_STRUCT(Journey, (bool, begun), (uint64_t, seed), (int32_t, generator), (RpCell, at),
          (int32_t, trades), /* how many are learnt, and so which is next */
          (int32_t, clock),  /* by which people move; it stops while the hero reads */
          (int32_t, haste_ticks), (bool, shown_clues), (Tally, tally),
          (uint32_t, seen, CELLS_ACROSS, 8),   /* a bit for each cell of the map */
          (uint8_t, known, MOST_SITES),        /* a Knowledge of each site */
          (uint32_t, asked, MOST_PEOPLE / 32), /* who has been asked about the next trade */
          (RP_PER(Topic, uint8_t), said), (uint8_t, chatted, MOST_TRAITS),
          (RP_LIST(Rumour, MOST_RUMOURS), journal));

RP_STRUCT(Profile, (Journey, journey), (int32_t, wins), (int32_t, best_ticks));

/* A person, or the curiosity or fingerpost of a site. */
RP_ENUM(TargetKind, TARGET_NONE, TARGET_PERSON, TARGET_SITE);
RP_STRUCT(Target, (TargetKind, kind), (int32_t, index));

/* The hero is at journey.at until a step to `next` is complete. */
RP_STRUCT(Walk, (RpCell, behind), (RpCell, next), (int32_t, ticks),
          (int32_t, step_ticks),        /* 0 at rest */
          (bool, bound), (bool, treks), /* to a place that is out of sight, a leg at a time */
          (RpCell, goal), (Target, errand), (int32_t, route_length), (int32_t, route_done),
          (RpCell, route, MOST_STEPS), (bool, replan), (int32_t, held_ticks), (bool, faces_left),
          (int32_t, lift), /* the level that the view is at, in 256ths */
          (int32_t, trodden) /* the person underfoot, plus 1 */);

RP_STRUCT(Page, (RpSprite, picture), (bool, lesson), (bool, award), (RP_TEXT(80), title),
          (RP_TEXT(PAGE_BYTES), text));
RP_STRUCT(Choice, (RP_TEXT(80), text));
RP_STRUCT(Speech, (RP_LIST(Page, MOST_PAGES), pages), (int32_t, ticks), (int32_t, letters),
          (RP_LIST(Choice, MOST_CHOICES), choices), (int32_t, chosen));

RP_ENUM(Mode, MODE_WALK, MODE_MAP, MODE_JOURNAL);

/* The way that someone in a master's own town has just pointed. The journal does not keep it. */
RP_STRUCT(Pointing, (int32_t, master), /* plus 1 */
          (int32_t, bearing), (RpCell, from));

/* Everything in the land scene that is not saved. Timers count down. */
RP_STRUCT(Play, (bool, ready), (bool, in_prologue),
          (uint32_t, shop_talk), /* the trades whose patter is fresh in mind */
          (Mode, mode), (Walk, walk), (RP_TEXT(160), notice), (int32_t, notice_ticks),
          (RpSprite, notice_sign), (int32_t, banner_fiefdom), (int32_t, fiefdom_ticks),
          (int32_t, banner_site), (int32_t, site_ticks),
          (int32_t, inside), /* the site that the hero is in */
          (int32_t, rumour_ticks), (int32_t, arrival_ticks), (RpSong, song), (int32_t, song_steps),
          (int32_t, unsaved_ticks), (bool, unsaved), (RpCell, map_cursor), (int32_t, first_note),
          (Pointing, pointing), (int32_t, last_wonder) /* the site, plus 1 */);

RP_STRUCT(Pointer, (RpCell, at), (bool, moved), (bool, shown), (RpCell, push), (RpCell, nudge));
RP_STRUCT(Title, (int32_t, chosen), (bool, confirming), (int32_t, asked_tick),
          (bool, starts_afresh));
RP_STRUCT(Court, (RpDialog, dialog), (int32_t, ending_ticks), (bool, earned), (Tally, tally));

RP_STRUCT(World, (RpScenes, scenes), (RpRng, rng), (LandKey, key), (Profile, profile),
          (Pointer, pointer), (Title, title), (Play, play), (Speech, speech), (Court, court));

/* What most of the game's functions read. */
typedef struct Scope {
    const World *world;
    const Journey *journey;
    const Land *land;
    const Tuning *tuning;
} Scope;

/* `source` is a tick, a canvas or a bot. */
#define SCOPE(state, source) \
    (&(Scope){state, &(state)->profile.journey, (source)->derived, (source)->tuning})
