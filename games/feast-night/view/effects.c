/* Thrown things, fire, the ball and the bursts. */
#include "view/view.h"

#define FIRELIGHT RP_RGB(0xff8838)

static const RpParticles3Desc puffs[] = {
    [PUFF_GORE] = {.count = 60,
                   .seconds = 1.3f,
                   .speed = 7,
                   .velocity = {0, 2, 0},
                   .spread = {0.3f, 0.8f, 0.3f},
                   .drag = 1.6f,
                   .gravity = {0, -7, 0},
                   .size = 0.17f,
                   .colors = {FLAME, OCHRE, BLOOD, BLOOD, INK},
                   .shine = 1},
    [PUFF_SMOKE] = {.count = 26,
                    .seconds = 0.9f,
                    .speed = 2.2f,
                    .spread = {0.1f, 0.1f, 0.1f},
                    .drag = 3,
                    .gravity = {0, 1, 0},
                    .size = 0.07f,
                    .colors = {FLAME, OCHRE, STONE, STONE, PINE},
                    .shine = 0.8f},
    [PUFF_SPLINTERS] = {.count = 16,
                        .seconds = 0.6f,
                        .speed = 4,
                        .gravity = {0, -9, 0},
                        .size = 0.08f,
                        .colors = {BONE, OCHRE, UMBER},
                        .shine = 0.7f},
    [PUFF_ASHES] = {.count = 70,
                    .seconds = 1.8f,
                    .speed = 5,
                    .spread = {0.4f, 1, 0.4f},
                    .drag = 2,
                    .gravity = {0, 0.6f, 0},
                    .size = 0.1f,
                    .colors = {BLOOD, INK, INK},
                    .shine = 1},
};

void draw_things(const Shot *shot) {
    const Night *night = &shot->world->night;
    for (int i = 0; i < night->things.count; i++) {
        const Thing *thing = &night->things.items[i];
        RpVec3 at = rp_vec3_advance(thing->body.at, thing->body.velocity, shot->lag);
        bool held = night->cleric.held == i;
        if (thing->ware == WARE_LANTERN) {
            RpVec3 flame = held ? rp_vec3_advance(shot->eye.at, rp_eye_forward(shot->eye), 1)
                                : raised(at, 0.5f);
            rp_light(shot->canvas, flame, held ? 9 : 5, LAMPLIGHT, 1.2f * flicker(shot, (float)i));
        }
        if (held) {
            continue;
        }
        if (thing->ware == WARE_LANTERN) {
            rp_glow(shot->canvas, raised(at, 0.2f), 0.7f, LAMPLIGHT,
                    0.45f * ease(level_distance(at, shot->eye.at), 25, 10));
        }
        rp_billboard(shot->canvas, shot->tuning->ware[thing->ware].sprite, at, 0.026f,
                     .seconds = shot->canvas->seconds, .angle = thing->spin,
                     .flash = night->cleric.in_reach == i ? 0.22f : 0, .flash_color = FLAME);
    }
}

/* A sigil marks where it will land, for as long as it is in the air. */
static void draw_spit(const Shot *shot, const Spit *spit) {
    const HordeTuning *horde = &shot->tuning->horde;
    RpCanvas *canvas = shot->canvas;
    float age = spit->age + shot->lag;
    float share = age / horde->spit_seconds;
    float left = ease(age, horde->spit_seconds + horde->fire_seconds + 0.05f,
                      horde->spit_seconds + horde->fire_seconds - 0.4f);
    RpVec2 turn = rp_vec2_polar(age, 2 * horde->fire_radius * ease(share, -0.1f, 0.2f));
    RpVec3 across = {turn.x, 0, turn.y};
    RpVec3 down = {turn.y, 0, -turn.x};
    rp_panel(canvas, rp_vec3_advance(raised(spit->to, 0.06f), rp_vec3_add(across, down), -0.5f),
             across, down, SPRITE_SIGIL, .tint = RP_RGB(0xffb060));
    if (share < 1) {
        RpVec3 at = raised(rp_vec3_lerp(spit->from, spit->to, share), 12 * share * (1 - share));
        rp_billboard(canvas, SPRITE_FIRE, at, 0.02f, .seconds = age, .shine = 1);
        rp_glow(canvas, raised(at, 0.3f), 1.2f, FIRELIGHT, 0.6f);
        return;
    }
    for (int i = 0; i < 5; i++) {
        RpVec2 offset = rp_vec2_polar((float)i * 1.57f, i ? 0.6f * horde->fire_radius : 0);
        rp_billboard(canvas, SPRITE_FIRE, rp_vec3_add(spit->to, rp_vec3(offset.x, 0, offset.y)),
                     (i ? 0.02f : 0.03f) * left + 0.001f, .seconds = age, .frame = i, .shine = 1);
    }
    rp_light(canvas, raised(spit->to, 0.8f), 7, FIRELIGHT, 1.6f * left * flicker(shot, spit->to.x));
}

/* As a demon dies it shows who it was, and they sink into the ground. */
static void draw_death(const Shot *shot, const Burst *burst, float age) {
    const Reveller *reveller = reveller_of(shot->tuning, burst->who);
    float demon = ease(age, 0.4f, 0.08f);
    rp_billboard(
        shot->canvas, reveller->sprite, raised(on_ground(burst->at), -2 * ease(age, 0.7f, 2)),
        rp_lerp(PERSON_TEXEL, DEMON_TEXEL, demon), .frame = 1, .fade = ease(age, 0.5f, 1.5f),
        .flash = ease(age, 0.15f, 0), .morph_to = reveller->demon, .morph = demon, .shine = 0.6f);
}

void draw_effects(const Shot *shot) {
    const Night *night = &shot->world->night;
    const Cannon *cannon = &night->cannon;
    RpCanvas *canvas = shot->canvas;
    float gentleness = canvas->reduce_flashes ? 0.25f : 1;
    for (int i = 0; i < night->spits.count; i++) {
        draw_spit(shot, &night->spits.items[i]);
    }
    for (int i = 0; i < night->bursts.count; i++) {
        const Burst *burst = &night->bursts.items[i];
        RpParticles3Desc puff = puffs[burst->puff];
        puff.at = burst->at;
        puff.age = burst->age + shot->lag;
        puff.seed = burst->seed;
        rp_particles3_(canvas, &puff);
        if (burst->puff == PUFF_GORE) {
            draw_death(shot, burst, puff.age);
            rp_glow(canvas, burst->at, 2.2f, FIRELIGHT,
                    0.7f * gentleness * ease(puff.age, 0.4f, 0));
            rp_light(canvas, burst->at, 8, FIRELIGHT, 2 * gentleness * ease(puff.age, 0.6f, 0));
        }
    }
    rp_light(canvas, rp_vec3_advance(shot->eye.at, rp_eye_forward(shot->eye), 3), 36,
             RP_RGB(0xffe0a8), 2.4f * gentleness * ease(cannon->since_shot + shot->lag, 0.4f, 0));
    if (cannon->flying && cannon->since_shot > 0.03f) {
        RpVec3 at = rp_vec3_advance(cannon->ball, cannon->ball_velocity, shot->lag);
        rp_billboard(canvas, SPRITE_BALL, at, 0.035f, .shine = 1, .tilts = true);
        rp_light(canvas, at, 7, FIRELIGHT, 1.5f * gentleness);
    }
}
