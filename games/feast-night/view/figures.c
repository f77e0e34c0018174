/* The priest, the revellers and the demons. */
#include "view/view.h"

#define SOUL_LIGHT RP_RGB(0xfff0c0)

enum { FACE_LISTENING, FACE_SPEAKING, FACE_BLINKING };

int face_frame(const Shot *shot, bool has_the_floor, int phase) {
    const Speech *speech = &shot->world->speech;
    if (has_the_floor && is_typing(speech) && speech->name[0]) {
        return rp_to_int(speech->typed / 5) % 2 ? FACE_SPEAKING : FACE_LISTENING;
    }
    return fmodf(shot->canvas->seconds + (float)phase, 3.7f) < 0.14f ? FACE_BLINKING
                                                                     : FACE_LISTENING;
}

void draw_shadow(const Shot *shot, RpVec3 feet, float width) {
    rp_panel(shot->canvas, rp_vec3(feet.x - width / 2, 0.05f, feet.z + width / 2),
             rp_vec3(width, 0, 0), rp_vec3(0, 0, -width), SPRITE_SHADOW,
             .fade = 1 - 0.5f * ease(level_distance(feet, shot->eye.at), 11, 7));
}

/* It burns for as long as its reveller waits, and shows from much further than the fog allows. */
static void draw_beacon(const Shot *shot, const Soul *soul, const Reveller *reveller) {
    RpCanvas *canvas = shot->canvas;
    RpVec3 toward = rp_vec3_normalize(rp_vec3_sub(reveller->wayside, reveller->at));
    RpVec3 foot = rp_vec3_advance(reveller->at, rp_vec3(toward.z, 0, -toward.x), 1.25f);
    foot = rp_vec3_advance(foot, toward, -0.8f);
    RpVec3 flame = raised(foot, 2.1f);
    float distance = level_distance(foot, shot->eye.at);
    float burning = soul->fate == FATE_WAITING || soul->fate == FATE_TURNING ? 1
                    : soul->fate == FATE_RISING ? ease(soul->seconds, 5, 3)
                                                : 0;
    if (inside(shot->tuning->ground.tavern, flame)) {
        return;
    }
    rp_billboard(canvas, SPRITE_POLE, foot, 0.026f);
    rp_billboard(canvas, SPRITE_LANTERN, raised(foot, 1.92f), 0.028f, .seconds = canvas->seconds,
                 .tint = mix_colors(RP_RGB(0x282838), RP_RGB(0xffffff), burning),
                 .never_culled = burning > 0);
    RpColor color = mix_colors(LAMPLIGHT, RP_RGB(0xff4830), soul->morph);
    burning *= flicker(shot, foot.x);
    rp_light(canvas, rp_vec3_advance(flame, toward, 1.2f), 8.5f, color, 1.25f * burning);
    rp_glow(canvas, flame, 1.1f + distance / 9, color, 0.6f * burning * ease(distance, 75, 25));
}

static void draw_rising(const Shot *shot, const Soul *soul, const Reveller *reveller) {
    RpCanvas *canvas = shot->canvas;
    float seconds = soul->seconds + shot->lag;
    float share = seconds / shot->tuning->rules.rise_seconds;
    float shining = ease(share, 0, 0.15f) * ease(share, 1, 0.75f);
    RpVec3 at = raised(reveller->at, seconds * seconds / 5);
    rp_billboard(canvas, reveller->sprite, at, PERSON_TEXEL, .frame = FACE_BLINKING,
                 .morph_to = SPRITE_ANGEL, .morph = ease(share, 0.3f, 0.48f),
                 .fade = ease(share, 0.75f, 1), .shine = shining);
    rp_light(canvas, raised(at, 1), 11, SOUL_LIGHT, 1.8f * shining);
    rp_glow(canvas, raised(at, 1), 2.6f, SOUL_LIGHT, 0.22f * shining);
    rp_particles3(canvas, raised(reveller->at, 0.8f), seconds, 5, rp_round(70 * shining) + 1, 2.6f,
                  0.5f, {0, 0.8f, 0}, {0.8f, 0.8f, 0.8f}, .gravity = {0, 1.2f, 0}, .size = 0.05f,
                  .colors = {MOON, FLAME, OCHRE}, .stream = true, .shine = 1);
}

static void draw_standing(const Shot *shot, const Soul *soul, int index) {
    const Night *night = &shot->world->night;
    Person person = person_of(night, shot->tuning, soul);
    float seconds = shot->canvas->seconds + (float)index;
    float shudder = soul->morph * (1 - soul->morph) * rp_sin(seconds * 31);
    bool sings = soul->since_note < 0.3f && night->place == PLACE_FOREST;
    rp_billboard(
        shot->canvas, person.sprite, person.at, rp_lerp(PERSON_TEXEL, DEMON_TEXEL, soul->morph),
        .frame = sings ? FACE_SPEAKING : face_frame(shot, night->conversation.with == index, index),
        .stretch = {1 + 0.04f * shudder, 1 + 0.008f * rp_sin(seconds * 1.9f)},
        .angle = 0.012f * rp_sin(seconds * 0.9f),
        .morph_to = reveller_of(shot->tuning, soul->who)->demon, .morph = ease(soul->morph, 0, 1),
        .never_culled = true);
    draw_shadow(shot, person.at, 1.1f);
    if (soul->morph > 0) {
        rp_particles3(shot->canvas, raised(person.at, 0.9f), seconds, 3,
                      rp_round(50 * soul->morph) + 1, 1.6f, 0.3f, {0, 0.7f, 0}, {0.6f, 0.9f, 0.5f},
                      .size = 0.05f, .colors = {BLOOD, INK}, .stream = true, .shine = 1);
    }
}

void draw_souls(const Shot *shot) {
    const Night *night = &shot->world->night;
    for (int i = 0; i < night->souls.count; i++) {
        const Soul *soul = &night->souls.items[i];
        const Reveller *reveller = reveller_of(shot->tuning, soul->who);
        if (night->place == PLACE_FOREST) {
            draw_beacon(shot, soul, reveller);
        }
        if (soul->fate == FATE_RISING) {
            draw_rising(shot, soul, reveller);
        } else if (soul->fate == FATE_WAITING || soul->fate == FATE_TURNING) {
            draw_standing(shot, soul, i);
        }
    }
}

static void draw_demon(const Shot *shot, const Demon *demon) {
    const HordeTuning *horde = &shot->tuning->horde;
    RpBillboardDesc pose = {rp_vec3_advance(demon->at, demon->velocity, shot->lag), DEMON_TEXEL,
                            .seconds = demon->gait,
                            .shine = 0.55f * ease(level_distance(demon->at, shot->eye.at), 32, 14),
                            .never_culled = true};
    float seconds = demon->seconds + shot->lag;
    if (demon->deed == DEED_EMERGING) {
        pose.at.y = -2.6f * ease(seconds, horde->emerge_seconds, 0);
        rp_glow(shot->canvas, raised(demon->at, 0.4f), 2, RP_RGB(0xff8030),
                0.7f * ease(seconds, horde->emerge_seconds, 0.5f));
    } else if (demon->deed == DEED_WARNING) {
        pose.stretch =
            rp_vec2(1 + 0.25f * ease(seconds, 0, 0.4f), 1 - 0.25f * ease(seconds, 0, 0.4f));
        pose.flash = 0.25f + 0.2f * rp_sin(seconds * 18);
        pose.flash_color = FLAME;
    } else if (demon->deed == DEED_LEAPING) {
        pose.at.y = 0.8f * rp_sin(RP_PI * rp_min(seconds / horde->leap_seconds, 1));
        pose.stretch = rp_vec2(0.9f, 1.1f);
    } else if (demon->deed == DEED_STAGGERED) {
        pose.angle = 0.22f * rp_sin(seconds * 9) * ease(seconds, horde->stagger_seconds, 0);
        pose.flash = 0.7f * ease(fabsf(seconds), 0.25f, 0);
    } else {
        pose.at.y = 0.07f * fabsf(rp_sin(demon->gait * 7.14f));
        pose.angle = 0.04f * rp_sin(demon->gait * 7.14f);
    }
    draw_shadow(shot, pose.at, 1.4f);
    rp_billboard_(shot->canvas, reveller_of(shot->tuning, demon->who)->demon, &pose);
}

void draw_demons(const Shot *shot) {
    for (int i = 0; i < shot->world->night.demons.count; i++) {
        draw_demon(shot, &shot->world->night.demons.items[i]);
    }
}
