/* What drifts over the land: birds, rain, leaves in the forest, snow on the heights, and fireflies.
 */
#include "view/view.h"

enum { FLAKES = 90, DROPS = 110, LEAVES = 14, FIREFLIES = 30, SAMPLES = 9 };

/* The share of the country in view that has a ground, in ninths. */
static int ninths_of(const Land *land, RpCell middle, Ground ground) {
    int count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int x = rp_clamp_int(middle.x + (i % 3 - 1) * 7, 0, SIDE - 1);
        int y = rp_clamp_int(middle.y + (i / 3 - 1) * 7, 0, SIDE - 1);
        count += land->grounds[y][x] == ground;
    }
    return count;
}

static float wrapped(float value, float length) {
    return value - floorf(value / length) * length;
}

/* Each keeps its place in the land as the view moves, and comes round again when it leaves. */
static RpVec2 adrift(const RpCanvas *canvas, const Vista *vista, int index, RpVec2 wind) {
    uint32_t bits = block_hash(index, 77);
    float pace = 0.7f + (float)(bits >> 24) / 400;
    float sway = 6 * rp_sin(canvas->seconds * pace * 1.5f + (float)index);
    return rp_vec2(
        wrapped((float)(bits & 1023) + wind.x * pace * canvas->seconds + sway - vista->corner.x,
                WIDTH),
        wrapped((float)(bits >> 10 & 1023) + wind.y * pace * canvas->seconds - vista->corner.y,
                HEIGHT));
}

void draw_weather(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    rp_view(canvas, NULL);
    rp_layer(canvas, LAYER_SKY);
    for (int i = ninths_of(scope->land, vista->middle, GROUND_SNOW) * FLAKES / SAMPLES; i > 0;
         i--) {
        RpVec2 at = adrift(canvas, vista, i, rp_vec2(-22, 30));
        rp_box(canvas, rp_rect(at.x + 1, at.y + 1, 2, 2), RP_PALETTE(18));
        rp_box(canvas, rp_rect(at.x, at.y, 2, 2), WHITE);
    }
    for (int i = ninths_of(scope->land, vista->middle, GROUND_FOREST) * LEAVES / SAMPLES; i > 0;
         i--) {
        RpVec2 at = adrift(canvas, vista, i, rp_vec2(16, 13));
        bool flat = rp_to_int(canvas->seconds * 3 + (float)i) % 2;
        rp_box(canvas, rp_rect(at.x, at.y, 2, flat ? 1 : 2), RP_PALETTE(i % 2 ? 13 : 30));
    }
    int wet = SAMPLES - ninths_of(scope->land, vista->middle, GROUND_SNOW);
    for (int i = rp_to_int(rain_at(vista->clock) * DROPS) * wet / SAMPLES; i > 0; i--) {
        RpVec2 at = adrift(canvas, vista, 2 * FLAKES + i, rp_vec2(-60, 300));
        rp_line(canvas, at, rp_vec2(at.x - 1.5f, at.y + 7), RP_PALETTE(19), .fade = 0.4f);
    }
    for (int i = 0; is_night(vista->clock) && i < FIREFLIES; i++) {
        RpVec2 at = adrift(canvas, vista, FLAKES + i, rp_vec2(3, -2));
        rp_box(canvas, rp_rect(at.x, at.y, 2, 2), YELLOW,
               .fade = 0.5f + rp_sin(canvas->seconds * 2 + (float)i));
    }
    RpVec2 flock = {wrapped(canvas->seconds * 38 - vista->corner.x, 1100) - 60,
                    wrapped(canvas->seconds * -9 - vista->corner.y, 520) - 60};
    for (int i = -2; i <= 2; i++) {
        RpVec2 at = {flock.x - 11 * fabsf((float)i), flock.y + 7 * (float)i};
        rp_sprite(canvas, SPRITE_BIRD, rp_vec2(at.x + 6, at.y + 44), .seconds = canvas->seconds,
                  .frame = i + 2, .silhouette = INK, .fade = 0.8f);
        rp_sprite(canvas, SPRITE_BIRD, at, .seconds = canvas->seconds, .frame = i + 2);
    }
}
