/* world.h: the whole state of Trench Run. */
#pragma once

#include "campaign.h"
#include "flight/things.h"

#include "assets.h"

enum { SCENE_SPLASH, SCENE_MENU, SCENE_CAPTION, SCENE_FLIGHT };
enum { ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN, ACTION_FIRE, ACTION_FOCUS, ACTION_CLICK };
enum { LEAD, WINGMAN, SEATS };

RP_ENUM(Outcome, OUTCOME_FLYING, OUTCOME_LOST, OUTCOME_ARRIVED);

RP_STRUCT(Score, (int32_t, points), (int32_t, chain), (float, since_graze));

RP_STRUCT(Flight, (int32_t, ship), /* its number, from 1; 0 if there was none to fly */
          (int32_t, ticks),        /* flown so far */
          (Outcome, outcome), (float, since_outcome), (Stretch, stretch),
          (float, next_wave), /* seconds until it */
          (WaveRow, last_wave), (int32_t, waves), (float, next_rock), (bool, wingman_launched),
          (int32_t, wingman_hull), /* of a ship that is waiting for a wingman to take it */
          (int32_t, wingman_rounds), (float, since_fire), /* since anyone pressed it */

          (bool, lead_lost), (float, since_lead_lost), (bool, has_harvested), (RpCamera, camera),
          (Score, score), (bool, has_call), (CallRow, call), (float, since_call),
          (bool, is_farthest), (float, since_farthest), (Things, things));

RP_ENUM(CaptionKind, CAPTION_BRIEFING, CAPTION_ARRIVED, CAPTION_ALL_LOST);

RP_STRUCT(Caption, (CaptionKind, kind), (int32_t, page),
          (float, seconds), /* since the scene began */
          (float, typed),   /* letters of this page shown so far */
          (float, page_seconds));

RP_STRUCT(World, (RpRng, rng), (RpScenes, scenes), (Campaign, campaign), (bool, ending_told),
          (bool, wingman_joined), (bool, wingman_taught), (Caption, caption), (Flight, flight));

/* Outside a flight, `fire` confirms, from either seat, and so does a tap. */
static inline bool confirmed(const RpTick *tick) {
    return rp_pressed(tick, LEAD, ACTION_FIRE) || rp_pressed(tick, WINGMAN, ACTION_FIRE) ||
           rp_pressed(tick, LEAD, ACTION_CLICK) || rp_pressed(tick, WINGMAN, ACTION_CLICK);
}
