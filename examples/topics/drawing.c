/* Drawing: each option of rp_sprite, then shapes, a clip and layers. */
#include <reprise/reprise.h>

#include "assets.h"

enum { DEEP = RP_PALETTE(1), WATER = RP_PALETTE(2), GOLD = RP_PALETTE(6), RED = RP_PALETTE(7) };

RP_STRUCT(World, (float, since_press));

static void step(World *world, RpTick *tick) {
    world->since_press = rp_pressed(tick, 0, RP_BUTTON_A) ? 0 : world->since_press + tick->seconds;
}

/* Writes a caption in a grid of five columns, and gives the point above it. */
static RpVec2 place(RpCanvas *canvas, int column, int row, const char *caption) {
    RpVec2 at = {32 + 64 * (float)column, 38 + 50 * (float)row};
    rp_text(canvas, caption, rp_vec2(at.x, at.y + 18), .align = RP_ALIGN_CENTER);
    return at;
}

static void draw(const World *world, RpCanvas *canvas) {
    float seconds = canvas->seconds;
    float wave = 0.5f + 0.5f * rp_sin(3 * seconds);
    rp_background(canvas, DEEP);
    rp_text(canvas, rp_format(canvas, "%s plays \"lick\"", rp_prompt(canvas, 0, RP_BUTTON_A)),
            rp_vec2(8, 6), GOLD);

    rp_sprite(canvas, SPRITE_FROG, place(canvas, 0, 0, "animation"), "lick", world->since_press);
    rp_sprite(canvas, SPRITE_FROG, place(canvas, 1, 0, "flip_x"), .flip_x = true);
    rp_sprite(canvas, SPRITE_FROG, place(canvas, 2, 0, "scale"), .scale = 2);
    rp_sprite(canvas, SPRITE_FROG, place(canvas, 3, 0, "stretch"), .stretch = {2 - wave, 1 + wave});
    rp_sprite(canvas, SPRITE_FROG, place(canvas, 4, 0, "angle"), .angle = seconds);

    rp_sprite(canvas, SPRITE_FROG, place(canvas, 0, 1, "tint"), .tint = RED);
    rp_sprite(canvas, SPRITE_FROG, place(canvas, 1, 1, "fade"), .fade = wave);
    rp_sprite(canvas, SPRITE_FROG, place(canvas, 2, 1, "flash"), .flash = wave);
    rp_sprite(canvas, SPRITE_FROG, place(canvas, 3, 1, "silhouette"), .silhouette = GOLD);
    rp_sprite(canvas, SPRITE_FROG, place(canvas, 4, 1, "palette"), .palette = PALETTE_EMBER);

    rp_box(canvas, rp_rect_around(place(canvas, 0, 2, "rp_box"), rp_vec2(28, 20)), RED);
    rp_circle(canvas, place(canvas, 1, 2, "rp_circle"), 12, GOLD, .thickness = 3);
    RpVec2 hub = place(canvas, 2, 2, "rp_line");
    rp_line(canvas, hub, rp_vec2_add(hub, rp_vec2_rotate(rp_vec2(0, -14), seconds)), GOLD,
            .thickness = 2);

    /* The pad is drawn after the frog, and lies under it. */
    RpVec2 pad = place(canvas, 3, 2, "rp_layer");
    rp_layer(canvas, 1);
    rp_sprite(canvas, SPRITE_FROG, pad);
    rp_layer(canvas, 0);
    rp_sprite(canvas, SPRITE_PAD, rp_vec2(pad.x, pad.y + 5), .scale = 2);

    RpRect window = rp_rect_around(place(canvas, 4, 2, "rp_clip"), rp_vec2(28, 20));
    rp_box(canvas, window, WATER);
    rp_clip(canvas, window);
    rp_sprite(canvas, SPRITE_FROG, rp_vec2(window.x + 28 * wave, window.y + 12), .scale = 2);
}

RP_GAME(World, .id = "topic-drawing", .palette = PALETTE_POND, .step = step, .draw = draw);
