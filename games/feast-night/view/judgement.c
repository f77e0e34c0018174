/* The stages of the six endings. */
#include "view/view.h"

#define PURGATORY_SILENCE 10.0f

static void draw_billows(const Shot *shot) {
    RpRng rng = rp_rng(7);
    for (int i = 0; i < 70; i++) {
        RpVec2 place = rp_random_in_rect(&rng, rp_rect(0, -8, 1, 18.5f));
        float x = (3.4f + 20 * place.x * place.x) * (i % 2 ? 1.0f : -1.0f);
        float heave = 0.12f * rp_sin(shot->canvas->seconds * 0.5f + (float)i);
        rp_billboard(shot->canvas, SPRITE_BILLOW, rp_vec3(x, heave - 0.9f, place.y),
                     0.04f + 0.04f * place.x, .flip_x = i % 3);
    }
}

/* Those whom the cleric saved wait to either side, and rise in an arch as the gate opens. */
static void draw_saved(const Shot *shot, float cue) {
    const Night *night = &shot->world->night;
    for (int i = 0, count = 0; i < night->souls.count; i++) {
        const Soul *soul = &night->souls.items[i];
        float rank = floorf((float)count / 2);
        float side = count % 2 ? -1 : 1;
        RpVec3 waiting = {(1.5f + 1.05f * rank) * side, 0.55f, 7 - 0.3f * rank};
        RpVec3 risen = {(2.2f + 1.15f * rank) * side, 4.5f - 0.85f * rank, 7.4f};
        RpVec3 at = rp_vec3_lerp(waiting, risen, ease(cue - 0.4f * (float)count, 1, 5));
        if (soul->fate == FATE_SAVED || soul->fate == FATE_RISING) {
            rp_billboard(shot->canvas, reveller_of(shot->tuning, soul->who)->sprite,
                         raised(at, 0.07f * rp_sin(shot->canvas->seconds * 1.4f + (float)i)),
                         PERSON_TEXEL, .frame = face_frame(shot, false, i), .shine = 0.6f);
            count++;
        }
    }
}

static void draw_gate(const Shot *shot, float cue) {
    const World *world = shot->world;
    RpCanvas *canvas = shot->canvas;
    bool admitted = world->judgement.ending == ENDING_HEAVEN;
    RpVec2 swing = rp_vec2_polar(1.75f * ease(cue, 0, 3), 1.88f);
    draw_billows(shot);
    draw_clouds(shot, admitted ? RP_RGB(0xffffff) : RP_RGB(0xb0a0c8));
    for (int side = -1; side <= 1; side += 2) {
        float sign = (float)side;
        rp_panel(canvas, rp_vec3(sign * 1.88f, 6.8f, 10.9f), rp_vec3(-sign * swing.x, 0, -swing.y),
                 rp_vec3(0, -6.32f, 0), SPRITE_GATE);
        rp_billboard(canvas, SPRITE_ANGEL,
                     rp_vec3(sign * (5 + 2.6f * ease(cue, 0, 4)),
                             3.9f + 0.2f * rp_sin(canvas->seconds + sign), 9.6f),
                     0.03f, .shine = admitted ? 0.7f : 0.2f);
    }
    RpVec3 peter = {admitted ? -2.6f * ease(cue, 0, 2.5f) : 0, 0.45f, admitted ? 5.6f : 6.6f};
    rp_billboard(canvas, SPRITE_PETER, peter, 0.025f,
                 .frame = face_frame(shot, world->speech.name[0] == 'S', 0),
                 .stretch = {1, 1 + 0.006f * rp_sin(canvas->seconds * 1.7f)});
    if (admitted) {
        draw_saved(shot, cue);
    }
    rp_particles3(canvas, rp_vec3(0, 2, 4), canvas->seconds + 9, 4, admitted ? 90 : 20, 7, 0.2f,
                  {0, 0.3f, 0}, {8, 3, 6}, .size = 0.05f, .colors = {MOON, FLAME}, .stream = true,
                  .shine = 1);
    rp_glow(canvas, rp_vec3(0, 4, 16), 8, RP_RGB(0xffd890), 0.15f + 0.2f * ease(cue, 0, 4));
}

/* The court sways as it waits, and bows to a new master. */
static void draw_court(const Shot *shot, float cue) {
    RpRng rng = rp_rng(3);
    for (int i = 0; i < 84; i++) {
        RpVec2 place = rp_random_in_rect(&rng, rp_rect(2.9f, -14, 11, 24));
        float beat = rp_sin(shot->canvas->seconds * 2.9f + place.y * 0.5f);
        RpVec3 at = {i % 2 ? place.x : -place.x, 0, place.y};
        RpSprite sprite = reveller_of(shot->tuning, i % shot->tuning->revellers.count)->demon;
        rp_billboard(shot->canvas, sprite, at, 0.021f, .seconds = shot->canvas->seconds / 2,
                     .frame = i, .angle = 0.05f * beat, .shine = 0.3f,
                     .stretch = {1, 1 - 0.12f * ease(cue, 2, 4) * (1 + beat)});
    }
}

static void draw_hell(const Shot *shot, float cue) {
    RpCanvas *canvas = shot->canvas;
    for (int i = 0; i < 6; i++) {
        RpVec2 from = rp_vec2_polar(RP_TAU * (float)i / 6, 90);
        RpVec2 run = rp_vec2_sub(rp_vec2_polar(RP_TAU * (float)(i + 1) / 6, 90), from);
        rp_panel(canvas, rp_vec3(from.x, 30, from.y), rp_vec3(run.x, 0, run.y), rp_vec3(0, -32, 0),
                 SPRITE_HELL, .shine = 0.62f);
    }
    draw_clouds(shot, RP_RGB(0x501010));
    draw_court(shot, cue);
    /* He flies off, and is then seen leaving on foot. */
    RpVec3 at =
        cue < 4 ? rp_vec3(0, 0.08f + 0.08f * rp_sin(canvas->seconds * 1.3f) + cue * cue * 2, 7.4f)
                : rp_vec3(0, 0.1f * fabsf(rp_sin(cue * 4)), 3 - 9 * ease(cue, 4, 30));
    rp_billboard(canvas, SPRITE_DEVIL, at, cue < 4 ? 0.03f : 0.02f, .shine = 0.35f,
                 .frame = face_frame(shot, true, 0) == 1);
    rp_particles3(canvas, rp_vec3(0, 1, 3), canvas->seconds + 9, 6, 120, 5, 0.6f, {0.3f, 1.1f, 0},
                  {12, 1.5f, 9}, .size = 0.07f, .colors = {FLAME, OCHRE, BLOOD}, .stream = true,
                  .shine = 1);
}

/* The cleric lies on his back. They lean over him, and above them are the souls that he saved. */
static void draw_ring(const Shot *shot, float seconds) {
    draw_forest(shot, 1);
    RpVec3 right = rp_eye_walk(shot->eye, rp_vec2(1, 0));
    RpVec3 up = rp_eye_forward((RpEye){.pitch = shot->eye.pitch + RP_PI / 2});
    for (int i = 0; i < 6; i++) {
        float lean = 0.52f * ((float)i - 2.5f);
        float out = 2.9f + 1.5f * ease(seconds - 0.5f * (float)(i * 5 % 6), 3, -1);
        RpVec3 at =
            rp_vec3_advance(shot->eye.at, rp_eye_forward(shot->eye), 3.1f + 0.1f * (float)i);
        at = rp_vec3_advance(at, right, 1.3f * out * rp_sin(lean));
        at = rp_vec3_advance(at, up, 1.05f - out * rp_cos(lean));
        RpSprite sprite =
            reveller_of(shot->tuning, (i * 4 + 3) % shot->tuning->revellers.count)->demon;
        rp_billboard(shot->canvas, sprite, at, 0.021f, .seconds = seconds / 4, .frame = i,
                     .angle = -0.8f * lean + 0.03f * rp_sin(seconds + (float)i), .tilts = true);
    }
    rp_light(shot->canvas, shot->eye.at, 9, LAMPLIGHT, 0.9f * flicker(shot, 0));
    for (int i = 0; i < shot->world->night.saved; i++) {
        RpVec3 at = rp_vec3_add(shot->eye.at, rp_vec3(5 * rp_sin((float)i * 2.4f), 20,
                                                      15 + 3 * rp_cos((float)i * 2.4f)));
        rp_billboard(shot->canvas, SPRITE_BALL, at, 0.06f, .shine = 1, .tilts = true);
        rp_glow(shot->canvas, at, 1.5f, FLAME, 0.6f);
    }
}

static void draw_verdict(const Shot *shot, const Verdict *verdict) {
    const World *world = shot->world;
    RpCanvas *canvas = shot->canvas;
    float fade = ease(world->judgement.since_talk, VERDICT_SECONDS, 0);

    rp_box(canvas, rp_rect(0, 182, canvas->width, 88), INK, .fade = rp_lerp(0.15f, 1, fade));
    rp_box(canvas, rp_rect(0, 182, canvas->width, 1), OCHRE, .fade = fade);
    draw_heading(canvas, verdict->title, 187, fade);
    draw_caption(canvas, verdict->epitaph, 214, BONE, fade);
    draw_seals(shot, 237, fade);
    const Night *night = &world->night;
    rp_text(canvas,
            night->kills
                ? rp_format(canvas, "%d slain; your most is %d", night->kills,
                            world->profile.most_kills)
                : rp_format(canvas, "%d of %d saved", night->saved, shot->tuning->rules.revellers),
            rp_vec2(166, 234), MIST, RP_ALIGN_RIGHT, .fade = fade);
    rp_text(canvas, nights_left(canvas, &world->profile), rp_vec2(315, 234), MIST, .fade = fade);
    draw_caption(canvas, prompted(canvas, ACTION_FIRE, "for another night"), 255, FLAME,
                 world->judgement.told ? 0.25f + 0.25f * rp_sin(canvas->seconds * 3) : 1);
}

static void draw_purgatory(RpCanvas *canvas, float seconds) {
    const char *pause = rp_device(canvas, 0) == RP_DEVICE_TOUCH ? "Pause" : rp_pause_prompt(canvas);
    if (seconds > PURGATORY_SILENCE) {
        rp_text(canvas, rp_format(canvas, "%s, and reset to the first night.", pause),
                rp_vec2(canvas->width / 2, 132), RP_RGB(0x485068), RP_ALIGN_CENTER,
                .fade = ease(seconds, PURGATORY_SILENCE + 1, PURGATORY_SILENCE - 1));
    }
}

void judgement_draw(const World *world, RpCanvas *canvas) {
    const Judgement *judgement = &world->judgement;
    Shot shot = shot_of(world, canvas);
    const Verdict *verdict = &shot.tuning->verdicts.items[judgement->ending];
    float seconds = (float)world->scenes.ticks / 60 + shot.lag;
    float cue = judgement->cued ? judgement->since_cue + shot.lag : 0;
    if (judgement->ending == ENDING_PURGATORY) {
        draw_purgatory(canvas, seconds);
        return;
    }
    RpVec3 at = rp_vec3_lerp(verdict->from, verdict->to, ease(seconds, -2, 9));
    shot.eye = (RpEye){rp_vec3_lerp(at, verdict->after, ease(cue, 0, 8)),
                       .pitch = verdict->pitch * RP_DEGREE};
    if (judgement->ending == ENDING_NEW_DEVIL) {
        shot.eye = rp_eye_turned(shot.eye, rp_vec2(180 * ease(cue, 3, 8), -26 * ease(cue, 3, 8)));
    }
    if (judgement->ending == ENDING_CAUGHT) {
        shot.moon = rp_eye_forward(rp_eye_turned(shot.eye, rp_vec2(0, 19)));
    }
    open_shot(&shot, shot.tuning->mood[verdict->mood], verdict->place == PLACE_FOREST ? 66 : 56);
    if (verdict->place == PLACE_FOREST) {
        draw_ring(&shot, seconds);
    } else {
        draw_place(&shot, verdict->place);
        (verdict->place == PLACE_GATE ? draw_gate : draw_hell)(&shot, cue);
    }
    draw_speech(&shot);
    if (judgement->since_talk > 0) {
        draw_verdict(&shot, verdict);
    }
}
