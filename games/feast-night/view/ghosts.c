/* The dead who ask nothing. */
#include "calendar.h"
#include "view/view.h"

#define PALLOR RP_RGB(0x88b8f0)

void draw_congregation(const Shot *shot) {
    const Tuning *tuning = shot->tuning;
    for (RevellerRow who = 0; who < tuning->revellers.count; who++) {
        float seconds = shot->canvas->seconds + (float)who;
        RpVec3 at = {(2 + 1.2f * (float)(who >> 1 & 1)) * (who % 2 ? -1.0f : 1.0f),
                     0.2f + 0.06f * rp_sin(seconds), 5.7f - 2.2f * (float)(who >> 2)};
        if (is_remembered(&shot->world->profile, who)) {
            rp_billboard(shot->canvas, reveller_of(tuning, who)->sprite, at, PERSON_TEXEL,
                         .frame = face_frame(shot, false, who), .tint = PALLOR, .additive = true,
                         .fade = 0.3f + 0.1f * rp_sin(seconds * 0.7f), .shine = 1);
        }
    }
}

void draw_dancers(const Shot *shot) {
    const Tuning *tuning = shot->tuning;
    for (RevellerRow who = 0; who < tuning->revellers.count; who++) {
        float turn =
            shot->canvas->seconds * 0.22f + RP_TAU * (float)who / (float)tuning->revellers.count;
        float hop = rp_sin(shot->canvas->seconds * 3 + 2 * (float)who);
        RpVec3 at = rp_vec3_add(tuning->ground.mere,
                                rp_vec3(4 * rp_cos(turn), 0.08f * fabsf(hop), 2.6f * rp_sin(turn)));
        float distance = level_distance(at, shot->eye.at);
        rp_billboard(shot->canvas, reveller_of(tuning, who)->sprite, at, PERSON_TEXEL, .frame = 2,
                     .angle = 0.1f * hop, .tint = PALLOR, .additive = true, .shine = 1,
                     .fade = 1 - 0.4f * ease(distance, 5, 12) * ease(distance, 42, 20));
    }
}
