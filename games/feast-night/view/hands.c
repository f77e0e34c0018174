/* What the cleric holds, and his aim. */
#include "view/view.h"

#define HAND_SCALE 1.5f

static RpVec2 sway(const Shot *shot) {
    float strides = shot->world->night.cleric.strides * RP_PI;
    return rp_vec2(4 * rp_sin(strides), 4 * fabsf(rp_cos(strides)));
}

static void draw_held(const Shot *shot, const Thing *thing) {
    RpVec2 at = rp_vec2_add(rp_vec2(345, 215), sway(shot));
    RpColor tint = thing->ware == WARE_LANTERN ? RP_RGB(0xffe8d0) : RP_RGB(0xb8a8b8);
    rp_sprite(shot->canvas, shot->tuning->ware[thing->ware].sprite,
              rp_vec2_add(at, rp_vec2(-12, 28)), .scale = 4, .seconds = shot->canvas->seconds,
              .tint = tint);
    rp_sprite(shot->canvas, SPRITE_HAND, rp_vec2_add(at, rp_vec2(8, 6)), .scale = 2, .tint = tint);
}

/* It kicks, then tips up to be rammed, then comes level again. */
static void draw_cannon(const Shot *shot, const Cannon *cannon) {
    RpCanvas *canvas = shot->canvas;
    float since = cannon->since_shot + shot->lag;
    float share = reload_share(cannon, &shot->tuning->cannon);
    float kick = ease(since, 0.3f, 0.04f);
    float tipped = cannon->loading > 0 ? ease(share, 0.12f, 0.3f) * ease(share, 1, 0.85f)
                                       : ease(cannon->since_quick + shot->lag, 0.12f, 0);
    RpVec2 muzzle = rp_vec2_add(
        rp_vec2(288 + 22 * kick + 44 * tipped, 178 + 10 * kick + 30 * tipped), sway(shot));
    muzzle.y += 110 * ease(cannon->drawn, 1, 0.2f);
    RpColor tint = mix_colors(RP_RGB(0xd8a8a8), RP_RGB(0xffffff), ease(since, 0.4f, 0));
    if (since < 0.1f) {
        rp_sprite(canvas, SPRITE_BLAST, rp_vec2(276, 166), .seconds = since,
                  .scale = canvas->reduce_flashes ? 1 : 2);
    }
    if (tipped > 0) {
        float depth = 22 + 15 * rp_sin(share * 6 * RP_PI);
        RpVec2 tip = rp_vec2_advance(muzzle, rp_vec2(0.52f, 0.85f), depth);
        rp_sprite(canvas, SPRITE_RAMROD, rp_vec2_advance(tip, rp_vec2(-60, 150), 1 - tipped),
                  .scale = HAND_SCALE, .tint = tint);
    }
    rp_sprite(canvas, SPRITE_CANNON, muzzle, .scale = HAND_SCALE,
              .angle = 0.12f * kick + 0.3f * tipped, .tint = tint);
}

static void draw_reload_bar(const Shot *shot, const Cannon *cannon) {
    const float width = 60;
    RpCanvas *canvas = shot->canvas;
    RpVec2 window = shot->tuning->cannon.quick_window;
    RpVec2 at = {(canvas->width - width) / 2, canvas->height / 2 + 18};
    rp_box(canvas, rp_rect(at.x - 1, at.y - 1, width + 2, 5), INK);
    rp_box(canvas, rp_rect(at.x, at.y, width, 3), UMBER);
    if (!cannon->fumbled) {
        rp_box(canvas, rp_rect(at.x + width * window.x, at.y, width * (window.y - window.x), 3),
               FLAME);
    }
    float x = at.x + width * reload_share(cannon, &shot->tuning->cannon);
    rp_box(canvas, rp_rect(x - 1, at.y - 2, 2, 7), cannon->fumbled ? STONE : MOON);
    if (shot->world->night.kills < 4 && shot->world->night.cleric.in_reach == NOBODY &&
        shot->world->night.cleric.held == NOBODY && !cannon->fumbled) {
        draw_label(canvas,
                   prompted(canvas, ACTION_FIRE, "as the bar crosses the gold, to load faster"),
                   244, 0);
    }
}

void draw_hands(const Shot *shot) {
    const Night *night = &shot->world->night;
    const Cannon *cannon = &night->cannon;
    RpCanvas *canvas = shot->canvas;
    RpVec2 middle = {canvas->width / 2, canvas->height / 2};
    if (night->cleric.held != NOBODY) {
        draw_held(shot, &night->things.items[night->cleric.held]);
    } else if (night->wrath) {
        draw_cannon(shot, cannon);
    }
    if (night->wrath || night->cleric.held != NOBODY) {
        rp_circle(canvas, middle, 5, INK, .thickness = 1, .fade = 0.4f);
        rp_circle(canvas, middle, 4 + 9 * ease(cannon->since_quick, 0.25f, 0),
                  cannon->loading > 0 ? MIST : FLAME, .thickness = 1);
    }
    for (int i = 0; cannon->since_kill < 0.3f && i < 4; i++) {
        RpVec2 way = rp_vec2_polar(((float)i + 0.5f) * RP_PI / 2, 1);
        float out = 7 + 20 * cannon->since_kill;
        rp_line(canvas, rp_vec2_advance(middle, way, out), rp_vec2_advance(middle, way, out + 6),
                MOON, .thickness = 2);
    }
    if (cannon->loading > 0) {
        draw_reload_bar(shot, cannon);
    }
}
