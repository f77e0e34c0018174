/* Tweens: a race between the engine's five curves and one of the game's own. */
#include <reprise/reprise.h>

#include "assets.h"

enum { LANES = RP_COUNT(RpCurve) + 1, RUN = 150 };
enum { DEEP = RP_PALETTE(1), WATER = RP_PALETTE(2), GOLD = RP_PALETTE(6) };

RP_STRUCT(World, (RpTweens, tweens), (float, x, LANES));

static float stairs(float share, float strength) {
    (void)strength;
    return floorf(share * 5) / 5;
}

static void step(World *world, RpTick *tick) {
    for (int lane = 0; lane < LANES; lane++) {
        float *x = &world->x[lane];
        if (!rp_tweening(tick, x)) {
            rp_tween(tick, x, .to = *x > 0 ? 0 : RUN, .seconds = 1.5f, .delay = 0.5f,
                     .curve = lane < RP_COUNT(RpCurve) ? lane : RP_CURVE_OWN(0),
                     .mirrored = rp_held(tick, 0, RP_BUTTON_A));
        }
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    static const char *const names[LANES] = {"linear", "smooth", "exponential",
                                             "back",   "bounce", "our own"};
    rp_background(canvas, DEEP);
    rp_text(canvas,
            rp_format(canvas, "Hold %s to mirror the next run", rp_prompt(canvas, 0, RP_BUTTON_A)),
            rp_vec2(8, 8), GOLD);
    for (int lane = 0; lane < LANES; lane++) {
        float y = 38 + 25 * (float)lane;
        rp_text(canvas, names[lane], rp_vec2(8, y - 3));
        /* rp_curve is the same shape as a plain function, here as a graph. */
        for (int i = 0; i <= 30; i++) {
            float share = (float)i / 30;
            float rise = lane < RP_COUNT(RpCurve) ? rp_curve(lane, share, 0) : stairs(share, 0);
            rp_box(canvas, rp_rect(76 + (float)i, y + 8 - 16 * rise, 1, 1), GOLD);
        }
        rp_line(canvas, rp_vec2(140, y + 5), rp_vec2(140 + RUN, y + 5), WATER);
        rp_sprite(canvas, SPRITE_FROG, rp_vec2(140 + world->x[lane], y));
    }
}

RP_GAME(World, .id = "topic-tweens", .palette = PALETTE_POND, .step = step, .draw = draw,
        .curves = {stairs});
