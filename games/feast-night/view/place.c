/* The air, the buildings and the lamps of a place. */
#include "calendar.h"
#include "view/view.h"

RpColor mix_colors(RpColor from, RpColor to, float amount) {
    RpColor mixed = 0xff;
    for (int shift = 8; shift < 32; shift += 8) {
        float level = rp_lerp((float)(from >> shift & 0xff), (float)(to >> shift & 0xff), amount);
        mixed |= (RpColor)rp_round(level) << shift;
    }
    return mixed;
}

MoodTuning mix_moods(MoodTuning from, MoodTuning to, float amount) {
    return (MoodTuning){mix_colors(from.ambient, to.ambient, amount),
                        mix_colors(from.fog, to.fog, amount), mix_colors(from.sky, to.sky, amount),
                        mix_colors(from.halo, to.halo, amount),
                        rp_lerp(from.density, to.density, amount)};
}

void open_shot(Shot *shot, MoodTuning mood, float degrees) {
    shot->sight = 2.4f / rp_max(mood.density, 0.02f);
    rp_space(shot->canvas, shot->eye, degrees * RP_DEGREE, mood.ambient, mood.fog, mood.density,
             mood.sky, mood.halo, shot->moon, .shades = 40);
}

float flicker(const Shot *shot, float phase) {
    float seconds = shot->canvas->seconds + phase;
    float depth = shot->canvas->reduce_flashes ? 0.02f : 0.06f;
    return 1 + depth * (rp_sin(seconds * 9.1f) + rp_sin(seconds * 14.3f) * rp_sin(seconds * 2.3f));
}

static void draw_lamp(const Shot *shot, const Lamp *lamp) {
    float strength = lamp->strength * (lamp->burns ? flicker(shot, lamp->at.z) : 1);
    float distance = rp_vec3_distance(lamp->at, shot->eye.at);
    rp_light(shot->canvas, lamp->at, lamp->radius, lamp->color, strength);
    if (lamp->glow > 0) {
        rp_glow(shot->canvas, lamp->at, lamp->glow, lamp->color,
                0.26f * strength * ease(distance, 30 + 7 * lamp->glow, 14));
    }
    if (lamp->burns && lamp->glow >= 2 && distance < 35) {
        rp_particles3(shot->canvas, lamp->at, shot->canvas->seconds + 9,
                      (uint32_t)rp_round(lamp->at.x), rp_round(5 * lamp->glow), 3, 0.7f,
                      {0.3f, 1.3f, 0}, {0.3f, 0.3f, 0.3f}, .colors = {FLAME, OCHRE, BLOOD},
                      .stream = true, .shine = 1);
    }
}

void draw_place(const Shot *shot, Place place) {
    const Tuning *tuning = shot->tuning;
    RpCanvas *canvas = shot->canvas;
    for (int i = 0; i < tuning->blocks.count; i++) {
        const Block *block = &tuning->blocks.items[i];
        if (block->place == place) {
            rp_box3(canvas, ((RpBox3){block->low, block->high}), block->sprite, block->texel,
                    .tint = block->tint);
        }
    }
    for (int i = 0; i < tuning->panels.count; i++) {
        const Panel *panel = &tuning->panels.items[i];
        /* A window shines through the dark, but not through all of the fog. */
        float shine = panel->shine * ease(level_distance(panel->corner, shot->eye.at), 44, 24);
        if (panel->place == place) {
            rp_panel(canvas, panel->corner, panel->across, panel->down, panel->sprite, panel->texel,
                     .tint = panel->tint, .shine = shine);
        }
    }
    for (int i = 0; i < tuning->props.count; i++) {
        const Prop *prop = &tuning->props.items[i];
        if (prop->place == place) {
            rp_billboard(canvas, prop->sprite, prop->at, prop->texel, .frame = prop->frame,
                         .seconds = prop->moves ? canvas->seconds + fabsf(prop->at.x) : 0);
        }
    }
    for (int i = 0; i < tuning->lamps.count; i++) {
        if (tuning->lamps.items[i].place == place) {
            draw_lamp(shot, &tuning->lamps.items[i]);
        }
    }
}

/* They stand to either side of the priest, and go out from the ends inward. */
void draw_candles(const Shot *shot) {
    RpCanvas *canvas = shot->canvas;
    int lit = candles_lit(&shot->world->profile);
    for (int i = 0; i < NIGHTS; i++) {
        float out = floorf((float)i / 2);
        float texel = 0.026f - 0.0012f * out;
        RpVec3 foot = {(1.1f + 0.42f * out) * (i % 2 ? -1.0f : 1.0f), 0, 16.1f - 0.1f * out};
        RpVec3 top = raised(foot, 41 * texel);
        rp_billboard(canvas, SPRITE_CANDLESTICK, foot, texel);
        rp_billboard(canvas, i < lit ? SPRITE_CANDLE : SPRITE_DEAD_CANDLE, top, 0.022f,
                     .seconds = canvas->seconds + 0.37f * (float)i);
        if (i < lit) {
            rp_glow(canvas, raised(top, 0.44f), 0.55f, LAMPLIGHT, 0.4f * flicker(shot, foot.x));
        } else if (i == lit) {
            rp_particles3(canvas, raised(top, 0.4f), canvas->seconds + 9, 1, 14, 3, 0.04f,
                          {0, 0.25f, 0}, .size = 0.03f, .colors = {STONE}, .stream = true);
        }
    }
    for (int side = 0; side < 2; side++) {
        float count = floorf((float)(lit + 1 - side) / 2);
        rp_light(canvas, rp_vec3(side ? -2 : 2, 1.7f, 15.8f), 4.2f + count / 3, LAMPLIGHT,
                 0.5f * sqrtf(count) * flicker(shot, (float)side));
    }
    for (int i = 0; i < 3; i++) {
        rp_panel(canvas, rp_vec3(-4.9f, 4.5f, 5.1f + 4.6f * (float)i), rp_vec3(0, -2.4f, 1.1f),
                 rp_vec3(6, -4.6f, 0), SPRITE_LINEN, .tint = RP_RGB(0x6c94ff), .fade = 0.93f,
                 .shine = 1, .additive = true);
    }
    rp_particles3(canvas, rp_vec3(0, 2.4f, 11), canvas->seconds + 20, 2, 50, 12, 0.08f,
                  .spread = {4, 2, 7}, .size = 0.018f, .colors = {BONE}, .stream = true);
}
