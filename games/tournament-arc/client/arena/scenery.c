/* Draws a stage from its rows of scenery.csv, from far to near. */
#include "client/arena/shot.h"

enum { BAND_PIXELS = 9 };

#define FLOOR_PACE 0.8f /* from here on, layers rise and sink as one, so the floor never parts */

static RpColor blended(RpColor from, RpColor to, float amount) {
    RpColor color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float channel = rp_lerp((float)(from >> shift & 0xff), (float)(to >> shift & 0xff), amount);
        color |= (RpColor)rp_round(channel) << shift;
    }
    return color;
}

static void draw_sky(RpCanvas *canvas, const Scenery *row, float top) {
    int bands = row->lower ? rp_max_int(rp_round(row->height / BAND_PIXELS), 2) : 1;
    float each = row->height / (float)bands;
    for (int band = 0; band < bands; band++) {
        float share = (float)band / (float)rp_max_int(bands - 1, 1);
        rp_box(canvas, rp_rect(0, top + each * (float)band, canvas->width, each),
               blended(row->color, row->lower, share));
    }
}

/* Petals, leaves, snow or motes: `every` of them, all over the screen. */
static void draw_falling(RpCanvas *canvas, const Scenery *row, RpVec2 at) {
    RpVec2 field = {canvas->width + 20, row->height};
    for (int i = 0; i < rp_to_int(row->every) && field.y > 0; i++) {
        float fallen = canvas->seconds * row->amount * (0.6f + brush_noise(1, i) * 0.6f);
        float x = at.x + brush_noise(2, i) * field.x - fallen * 0.8f +
                  9 * rp_sin(canvas->seconds * 1.3f + (float)i);
        float y = brush_noise(3, i) * field.y + fallen;
        RpVec2 place = {x - field.x * floorf(x / field.x) - 10,
                        at.y + y - field.y * floorf(y / field.y)};
        rp_sprite(canvas, row->sprite, place, .seconds = canvas->seconds + brush_noise(4, i),
                  .tint = row->color);
    }
}

static void draw_prop(RpCanvas *canvas, const Scenery *row, RpVec2 at, int copy) {
    float wave = rp_sin(canvas->seconds * 1.6f + (float)copy * 2.1f + row->at.x) * row->amount;
    rp_sprite(canvas, row->sprite, at, .frame = row->frame, .flip_x = row->flip,
              .seconds = row->life == LIFE_PLAY ? canvas->seconds + (float)copy * 0.3f : 0,
              .silhouette = row->color, .angle = row->life == LIFE_SWAY ? wave * RP_PI / 180 : 0,
              .fade = row->life == LIFE_GLOW ? row->amount + wave * 0.06f : 0);
}

static void draw_row(RpCanvas *canvas, const Scenery *row, RpVec2 at) {
    float reach = rp_sprite_size(canvas, row->sprite).x;
    at.x += row->life == LIFE_DRIFT ? canvas->seconds * row->amount : 0;
    if (row->every < 1) {
        draw_prop(canvas, row, at, 0);
        return;
    }
    at.x = (float)rp_round(at.x);
    int last = rp_to_int(ceilf((canvas->width + reach - at.x) / row->every));
    for (int copy = rp_to_int(floorf((-reach - at.x) / row->every)); copy < last; copy++) {
        draw_prop(canvas, row, rp_vec2(at.x + (float)copy * row->every, at.y), copy);
    }
}

void scenery_draw(RpCanvas *canvas, Backdrop backdrop, RpVec2 view) {
    const Tuning *tuning = canvas->tuning;
    for (int i = 0; i < tuning->scenery.count; i++) {
        const Scenery *row = &tuning->scenery.items[i];
        RpVec2 at = {canvas->width / 2 + row->at.x - view.x * row->pace,
                     row->at.y - (float)rp_round(view.y * rp_min(row->pace / FLOOR_PACE, 1))};
        if (row->backdrop != backdrop) {
            continue;
        }
        if (!row->sprite) {
            draw_sky(canvas, row, at.y);
        } else if (row->life == LIFE_FALL) {
            draw_falling(canvas, row, at);
        } else {
            draw_row(canvas, row, at);
        }
    }
}
