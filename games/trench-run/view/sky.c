#include "view/view.h"

enum { STARS = 46, SIEGE_SHIPS = 3 };

void draw_stars(RpCanvas *canvas, float bottom, float travel) {
    static const RpColor colors[] = {DEEP, STEEL, STEEL, MIST, WHITE};
    RpRng rng = rp_rng(7);
    rp_sprite(canvas, SPRITE_SKY, rp_vec2(MIDDLE, bottom - MIDDLE));
    for (int i = 0; i < STARS; i++) {
        RpVec2 at = rp_random_in_rect(&rng, rp_rect(0, 0, SCREEN, bottom));
        int depth = i % 4;
        bool twinkles = fmodf(canvas->seconds + (float)i * 0.37f, 3) < 0.3f;
        at.x = SCREEN - fmodf(at.x + travel * (float)(depth + 1) / 4, SCREEN);
        rp_box(canvas, rp_rect(at.x, at.y, 1, 1), colors[depth + twinkles]);
    }
}

/* Each ship fires on its own beat, and the shot bursts where it lands. */
static void draw_salvo(RpCanvas *canvas, RpVec2 from, float ground, int index) {
    float period = 2.3f + 0.7f * (float)index;
    float clock = canvas->seconds + 1.1f * (float)index;
    float age = fmodf(clock, period) - 0.4f;
    RpRng rng = rp_rng((uint64_t)rp_to_int(clock / period) * SIEGE_SHIPS + (uint64_t)index);
    RpVec2 target = rp_random_in_rect(&rng, rp_rect(8, ground - 9, SCREEN - 16, 3));
    if (age < 0) {
        float share = 1 + age / 0.4f;
        rp_line(canvas, rp_vec2_lerp(from, target, rp_max(share - 0.15f, 0)),
                rp_vec2_lerp(from, target, share), PINK);
    } else if (age < 0.3f) {
        rp_sprite(canvas, SPRITE_BLAST_SMALL, target, .seconds = age + 0.045f);
    }
}

void draw_siege(RpCanvas *canvas, float ground, bool fallen) {
    static const RpVec2 stations[SIEGE_SHIPS] = {{13, -25}, {113, -30}, {100, -22}};
    rp_sprite(canvas, SPRITE_OUTPOST, rp_vec2(MIDDLE, ground - 17),
              .palette = fallen ? PALETTE_UNLIT : 0);
    if (!fallen && blink(canvas, 1.4f)) {
        rp_box(canvas, rp_rect(68, ground - 33, 1, 1), CYAN);
    }
    for (int i = 0; i < SIEGE_SHIPS; i++) {
        RpVec2 at = {stations[i].x + 3 * rp_sin(canvas->seconds * 0.3f + (float)i * 2),
                     ground + stations[i].y - (float)i * 2 + rp_sin(canvas->seconds + (float)i)};
        if (fallen) {
            rp_particles(canvas, rp_vec2(30 + 26 * (float)i, ground - 11), canvas->seconds + 9,
                         (uint32_t)i, .count = 9, .seconds = 4, .speed = 7, .angle = -1.3f,
                         .spread = 0.5f, .stream = true, .size = 2, .colors = {STEEL, DEEP, DEEP});
        } else {
            draw_salvo(canvas, at, ground, i);
        }
        rp_sprite(canvas, SPRITE_SIEGE_SHIP, at, .flip_x = i > 0);
    }
}
