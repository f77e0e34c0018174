/* Text: alignment, outlines, colour spans, and a bubble that is measured to fit what it types. */
#include <reprise/reprise.h>

#include "assets.h"

enum { INK = RP_PALETTE(0), WATER = RP_PALETTE(2), CREAM = RP_PALETTE(5), GOLD = RP_PALETTE(6) };
enum { WRAP = 170, LETTERS_PER_SECOND = 30 };

static const char *const sayings[] = {
    "A word stays on the line where it {#e0565b}will end up{}, even while it is half typed.",
    "Text is UTF-8: crème brûlée, señor?",
    "Only {#33707a}draw{} may measure text. Fonts differ between machines, and step must not.",
};

RP_STRUCT(World, (int32_t, saying), (float, letters));

static void step(World *world, RpTick *tick) {
    world->letters += LETTERS_PER_SECOND * tick->seconds;
    if (rp_pressed(tick, 0, RP_BUTTON_A)) {
        *world = (World){.saying = (world->saying + 1) % RP_LENGTH(sayings)};
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    rp_background(canvas, WATER);
    rp_text(canvas, "Left", rp_vec2(8, 8), .shadow = INK);
    rp_text(canvas, "Centre", rp_vec2(160, 8), GOLD, RP_ALIGN_CENTER, .scale = 2, .outline = INK);
    rp_text(canvas, "Right", rp_vec2(312, 8), .align = RP_ALIGN_RIGHT, .shadow = INK);

    const char *saying = sayings[world->saying];
    RpVec2 size = rp_text_size(canvas, saying, .wrap = WRAP, .markup = true);
    RpRect words = rp_rect(110, 100 - size.y, size.x, size.y);
    rp_box(canvas, rp_rect_grow(words, 8, 8), CREAM);
    rp_text(canvas, saying, rp_vec2(words.x, words.y), INK, .wrap = WRAP, .markup = true,
            .typewriter = true, .reveal = rp_to_int(world->letters));
    rp_sprite(canvas, SPRITE_FROG, rp_vec2(70, 116), "idle", canvas->seconds, .scale = 3);
    rp_text(canvas, rp_format(canvas, "%s: next", rp_prompt(canvas, 0, RP_BUTTON_A)),
            rp_vec2(8, 165));
}

RP_GAME(World, .id = "topic-text", .palette = PALETTE_POND, .step = step, .draw = draw);
