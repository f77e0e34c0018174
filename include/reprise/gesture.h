/* gesture.h: hears a nod or a shake of the head in the player's looking.
 * Three reversals on one axis, each of at least 3 degrees and all within a second and a half, are
 * an answer, if the look travelled at least twice as far on that axis as on the other. An RpGesture
 * lives in the state, and all zeroes has seen nothing. */
#pragma once

#include <reprise/math.h>
#include <reprise/tick.h>

enum { RP_GESTURE_REVERSALS = 3 };

RP_ENUM(RpAnswer, RP_ANSWER_NONE, RP_ANSWER_YES, RP_ANSWER_NO);

RP_STRUCT(RpReversal, (float, age), (RpVec2, travel)); /* since it happened */

RP_STRUCT(RpGestureAxis, (int32_t, direction), /* of the stroke under way, or 0 */
          (float, rise), (float, fall),        /* from the lowest and the highest point */
          (float, stalled),                    /* seconds since the stroke last went further */
          (RP_LIST(RpReversal, RP_GESTURE_REVERSALS), reversals));

RP_STRUCT(RpGesture, (RpAnswer, leaning), /* the answer that is building, for `draw` to show */
          (int32_t, reversals),           /* how many it has so far */
          (RpGestureAxis, shake), (RpGestureAxis, nod));

/* Call it on each tick that an answer is wanted, with rp_look. An answer starts it afresh. */
RpAnswer rp_gesture_step(const RpTick *tick, RpGesture *gesture, RpVec2 look);
