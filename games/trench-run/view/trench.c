/* The trench, seen from above. The floor is farthest away and the rim nearest, and each strip of
 * wall between them is stretched by its own depth, which is all the perspective it needs. */
#include "flight/flight.h"
#include "view/view.h"

#define SPEED 120.0f
#define TILE 64.0f
#define FLOOR_HALF_WIDTH 40.0f
#define RIM_WIDTH 6.0f
#define RIM_SCALE 1.5f
#define STRIP 2.0f
#define WALL_WIDTH (MIDDLE - FLOOR_HALF_WIDTH)
/* The view shakes, so everything is drawn a little past the screen. */
#define OVERSCAN 6.0f

enum { FLOOR_VARIANTS = 3, WALL_VARIANTS = 2 };

static Stretch stretch_of_tile(const Tuning *tuning, int tile) {
    return stretch_at(tuning, (float)tile * TILE / SPEED);
}

static int frame_of_tile(const Tuning *tuning, int tile, int variants, int salt) {
    RpRng rng = rp_rng((uint64_t)tile * 4 + (uint64_t)salt);
    return stretch_of_tile(tuning, tile) * variants + rp_random_int(&rng, 0, variants - 1);
}

/* Where the far edge of a tile is on screen, for something at a given scale. */
static float top_of_tile(int tile, float distance, float scale) {
    return MIDDLE + (distance - (float)(tile + 1) * TILE) * scale;
}

static void draw_strip(RpCanvas *canvas, float distance, float from, float to, float scale) {
    RpRect view = rp_view_bounds(canvas);
    int first = rp_to_int(floorf((distance - MIDDLE - OVERSCAN) / TILE));
    for (int side = 0; side < 2; side++) {
        float left = (float)rp_round((side ? SCREEN - to : from) - view.x);
        rp_clip(canvas, rp_rect(left, 0, to - from, SCREEN));
        for (int tile = first; top_of_tile(tile - 1, distance, scale) > -OVERSCAN; tile++) {
            rp_sprite(canvas, SPRITE_WALL,
                      rp_vec2(side ? SCREEN : 0, top_of_tile(tile, distance, scale)),
                      .frame = frame_of_tile(canvas->tuning, tile, WALL_VARIANTS, side),
                      .flip_x = side, .stretch = {1, scale});
        }
    }
}

/* Snow in the second stretch and embers in the third. Both are dim and thin, unlike any bullet. */
static void draw_weather(RpCanvas *canvas, float seconds) {
    static const struct {
        int count;
        RpVec2 velocity;
        float length;
        RpColor colors[2];
    } weathers[RP_COUNT(Stretch)] = {
        [STRETCH_GLASS] = {16, {-22, 210}, 3, {STEEL, MIST}},
        [STRETCH_FURNACE] = {10, {9, 70}, 1, {BROWN, CRIMSON}},
    };
    Stretch stretch = stretch_at(canvas->tuning, seconds);
    RpRng rng = rp_rng(11);
    for (int i = 0; i < weathers[stretch].count; i++) {
        RpVec2 at = rp_random_in_rect(&rng, rp_rect(0, 0, SCREEN, SCREEN));
        at = rp_vec2_advance(at, weathers[stretch].velocity, seconds * (1 + 0.05f * (float)i));
        at = rp_vec2(at.x - floorf(at.x / SCREEN) * SCREEN, fmodf(at.y, SCREEN));
        rp_box(canvas, rp_rect(at.x, at.y, 1, weathers[stretch].length),
               weathers[stretch].colors[i % 4 == 0]);
    }
}

/* In the Furnace, molten rock runs along the foot of each wall. It is one unbroken line, so that
 * no part of it can be taken for a bullet, and it dries up before the blockade's net. */
static void draw_melt(RpCanvas *canvas, float distance) {
    for (int row = -3; row < SCREEN / 2 + 3; row++) {
        float y = 2 * (float)row;
        float along = distance + MIDDLE - y;
        float seconds = floorf(along / TILE) * TILE / SPEED;
        float left = (blockade_start(canvas->tuning) - along / SPEED) / 2;
        if (stretch_at(canvas->tuning, seconds) != STRETCH_FURNACE || left < 0.2f) {
            continue;
        }
        for (int side = -1; side <= 1; side += 2) {
            float bend = 1.6f * rp_sin(along * 0.07f + (float)side) + rp_sin(along * 0.19f);
            float swell = rp_sin(along * 0.045f + canvas->seconds * 2 + (float)side);
            RpVec2 at = {MIDDLE + (float)side * (FLOOR_HALF_WIDTH + 2) + bend, y + 1};
            rp_box(canvas, rp_rect_around(at, rp_vec2((3.5f + 1.5f * swell) * rp_min(left, 1), 2)),
                   CRIMSON);
            if (swell > 0.45f && left > 1) {
                rp_box(canvas, rp_rect_around(at, rp_vec2(1, 2)), ORANGE);
            }
        }
    }
}

void draw_shadow(RpCanvas *canvas, RpSprite sprite, RpVec2 at, int layer) {
    RpVec2 middle = {MIDDLE, MIDDLE};
    RpVec2 below = rp_vec2_add(rp_vec2_lerp(middle, at, 1 / RIM_SCALE), rp_vec2(5, 9));
    rp_layer(canvas, LAYER_TRENCH);
    rp_sprite(canvas, sprite, below, .scale = 1 / RIM_SCALE, .silhouette = INK);
    rp_layer(canvas, layer);
}

void draw_trench(RpCanvas *canvas, float seconds) {
    const Tuning *tuning = canvas->tuning;
    float distance = seconds * SPEED;
    int first = rp_to_int(floorf((distance - MIDDLE - OVERSCAN) / TILE));
    rp_layer(canvas, LAYER_TRENCH);
    rp_background(canvas, INK);
    for (int tile = first; top_of_tile(tile - 1, distance, 1) > -OVERSCAN; tile++) {
        rp_sprite(canvas, SPRITE_FLOOR, rp_vec2(WALL_WIDTH, top_of_tile(tile, distance, 1)),
                  .frame = frame_of_tile(tuning, tile, FLOOR_VARIANTS, 2));
    }
    for (int strip = 0; RIM_WIDTH + (float)strip * STRIP < WALL_WIDTH; strip++) {
        float x = RIM_WIDTH + (float)strip * STRIP;
        draw_strip(canvas, distance, x, x + STRIP, (MIDDLE - x - STRIP / 2) / FLOOR_HALF_WIDTH);
    }
    draw_strip(canvas, distance, 0, RIM_WIDTH, RIM_SCALE);
    rp_clip(canvas, (RpRect){0});
    draw_melt(canvas, distance);
    draw_weather(canvas, seconds);
    /* A gantry spans the trench wherever one stretch meets the next. */
    for (int tile = first; tile < first + 4; tile++) {
        if (stretch_of_tile(tuning, tile) != stretch_of_tile(tuning, tile + 1)) {
            rp_sprite(canvas, SPRITE_GANTRY, rp_vec2(MIDDLE, top_of_tile(tile, distance, 1.15f)));
        }
    }
}
