/* The dead who ask nothing. */
#include "calendar.h"
#include "view/view.h"

#define PALLOR RP_RGB(0x88b8f0)

void draw_congregation(const Shot *shot) {
    const Tuning *tuning = shot->tuning;
    for (RevellerRow who = 0; who < tuning->revellers.count; who++) {
        float seconds = shot->canvas->seconds + (float)who;
        RpVec3 at = {(1.7f + 1.1f * (float)((who >> 1) % 3)) * (who % 2 ? -1.0f : 1.0f),
                     0.2f + 0.06f * rp_sin(seconds), who < 6 ? 5.7f : 2.9f};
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

void draw_watchers(const Shot *shot) {
    int count = 25 * (NIGHTS + 1 - candles_lit(&shot->world->profile));
    RpBox3 bounds = shot->tuning->ground.bounds;
    RpRect wood = {bounds.low.x, bounds.low.z, bounds.high.x - bounds.low.x,
                   bounds.high.z - bounds.low.z};
    RpRng rng = rp_rng(13);
    for (int i = 0; i < count && !shot->world->night.wrath; i++) {
        RpVec2 place = rp_random_in_rect(&rng, wood);
        RpVec3 at = {place.x, 1 + 0.3f * (float)(i % 4), place.y};
        float distance = level_distance(at, shot->eye.at);
        float open = ease(distance, 17, 20) * ease(distance, 36, 32) *
                     ease(rp_sin(shot->canvas->seconds * 0.5f + (float)i), 0.3f, 0.4f);
        if (open > 0) {
            rp_billboard(shot->canvas, SPRITE_EYES, at, 0.07f, .stretch = {1, open},
                         .tint = RP_RGB(0xffa878));
        }
    }
}
