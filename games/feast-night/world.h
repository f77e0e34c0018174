/* world.h: the whole state of Feast Night. */
#pragma once

#include "tuning.h"

#include "assets.h"

enum { SCENE_TITLE, SCENE_CHURCH, SCENE_FOREST, SCENE_JUDGEMENT };
enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_GRAB,
    ACTION_YES,
    ACTION_NO,
};
enum { WOOD_COLUMNS = 40, WOOD_ROWS = 84, MOST_DEMONS = 128, NOBODY = -1 };

/* How long a verdict takes to appear. */
#define VERDICT_SECONDS 1.2f

RP_STRUCT(Profile, (int32_t, nights), /* used */
          (bool, absolved),           /* Heaven was reached, so nights are unlimited */
          (bool, forsaken),           /* purgatory has begun */
          (bool, has_failed), (RevellerRow, failed), /* who turned, on the last night */
          (RP_PER(Ending, bool), seen), (int32_t, most_kills),
          (RP_LIST(RevellerRow, MOST_REVELLERS), remembered)); /* saved on any night */

/* The line on screen. The dialog runs one step ahead of it, so that a question can stay up. */
RP_STRUCT(Speech, (bool, open), (int32_t, line), /* its row of the talk */
          (RP_TEXT(24), name), (RP_TEXT(224), text),
          (RP_TEXT(224), lead_in), /* what was said just before a question */
          (float, typed),          /* letters so far, or -1 once it is all there */
          (float, rested), (bool, run_ahead), (bool, asking));

RP_ENUM(Fate, FATE_WAITING, FATE_RISING, FATE_SAVED, FATE_TURNING, FATE_TURNED);

RP_STRUCT(Soul, (RevellerRow, who), (Fate, fate), (float, seconds), /* since that fate began */
          (int32_t, telling), (int32_t, answers), (int32_t, wrongs), (float, morph),
          (float, since_note), (bool, finished),
          /* Where the talk stood when the cleric walked away. */
          (RpTalk, talk), (int32_t, line), (int32_t, row), (uint32_t, offered));

RP_STRUCT(Conversation, (int32_t, with), /* an index into the souls, or NOBODY */
          (RpGesture, gesture), (RpAnswer, answer), (float, since_answer), (bool, hinted),
          (float, settling), /* seconds left in which the head comes back to the speaker */
          (float, dread),    /* 0 to 1: how far the fog has reddened round a wavering soul */
          (float, focus));   /* 0 to 1: how far the view has closed in */

RP_STRUCT(Cleric, (RpEye, eye), (RpVec3, velocity), (RpVec3, before), /* the eye, a tick ago */
          (float, strides), (int32_t, held), /* an index into the things, or NOBODY */
          (int32_t, in_reach), (float, indoors));

RP_STRUCT(Cannon, (float, drawn), /* 0 to 1 */
          (float, loading),       /* seconds left */
          (bool, fumbled), (float, since_shot), (float, since_quick), (float, since_kill),
          (bool, flying), (RpVec3, ball), (RpVec3, ball_velocity));

RP_ENUM(Deed, DEED_EMERGING, DEED_HUNTING, DEED_WARNING, DEED_LEAPING, DEED_RESTING,
        DEED_STAGGERED);

RP_STRUCT(Demon, (RevellerRow, who), (RpVec3, at), (RpVec3, velocity), (Deed, deed),
          (float, seconds), /* since that deed began */
          (float, detour),  /* seconds left of going round something; its sign is the side */
          (float, gait));

RP_STRUCT(Spit, (RpVec3, from), (RpVec3, to), (float, age));
RP_STRUCT(Thing, (Ware, ware), (RpBody, body), (bool, moving), (float, spin));

RP_ENUM(Puff, PUFF_GORE, PUFF_SMOKE, PUFF_SPLINTERS, PUFF_ASHES);
RP_STRUCT(Burst, (Puff, puff), (RpVec3, at), (float, age), (uint32_t, seed),
          (RevellerRow, who)); /* whose gore it is */

RP_STRUCT(Night, (Place, place), (Cleric, cleric), (RP_LIST(Soul, MOST_REVELLERS), souls),
          (Conversation, conversation), (int32_t, saved), (int32_t, kills), (bool, has_spoken),
          (bool, wrath), (float, wrath_seconds), (float, next_demon), (float, since_surge),
          (bool, caught), (float, since_caught), (RpVec3, caught_by), (Cannon, cannon),
          (RP_LIST(Demon, MOST_DEMONS), demons), (RP_LIST(Spit, 32), spits),
          (RP_LIST(Thing, 64), things), (RP_LIST(Burst, 24), bursts), (Notice, notice),
          (float, since_notice));

RP_STRUCT(Judgement, (Ending, ending), (bool, cued), /* the gate opens, or the throne is taken */
          (float, since_cue), (float, since_talk),   /* since its last line passed */
          (bool, told));

RP_STRUCT(World, (RpRng, rng), (RpScenes, scenes), (Profile, profile), (RpDialog, dialog),
          (Speech, speech), (Night, night), (Judgement, judgement),
          (uint8_t, trees, WOOD_ROWS *WOOD_COLUMNS)); /* 0, or the bits that shape a tree */

DIALOG_PROTOTYPES(World);

static inline const Reveller *reveller_of(const Tuning *tuning, RevellerRow who) {
    return &tuning->revellers.items[who];
}

static inline RpVec3 on_ground(RpVec3 point) {
    return rp_vec3(point.x, 0, point.z);
}

static inline RpVec3 raised(RpVec3 point, float height) {
    return rp_vec3(point.x, point.y + height, point.z);
}

static inline float level_distance(RpVec3 a, RpVec3 b) {
    return rp_vec2_distance(rp_vec2(a.x, a.z), rp_vec2(b.x, b.z));
}

static inline bool inside(RpBox3 box, RpVec3 point) {
    return rp_overlap_boxes3(box, (RpBox3){point, point});
}
