/* stage.h: draws through real GL and reads the pixels back.
 * The game is 32 by 24. Pictures are compared as rows of letters: the palette's colours by their
 * digits, and '?' for any other. */
#pragma once

#include "support/gl.h"

#include "host/screen.h"

enum { WIDTH = 32, HEIGHT = 24 };
/* The palette, as 0 to 7. The last three are a ramp down from white. */
enum { BLACK, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WHITE = 0xffffff };
enum { LIGHT = 0xa0a0c0, DIM = 0x606080, DARK = 0x202040 };

#define SPRITE(name) rp_asset_id("SPRITE_" #name)

typedef void Painter(RpCanvas *canvas);

typedef struct Stage {
    RpScenes *scenes; /* scene 0 runs the painter, and scene 1 runs `second` */
    Painter *second;
    RpSettings settings;
    RpScreen screen;
} Stage;

/* Call it first in each test. */
Stage *open_stage(void);
Picture render_at(Painter *painter, int width, int height);
/* In a window of the game's own size. */
Picture render(Painter *painter);
const char *render_error(Painter *painter);

void check_rows(Picture picture, int x, int y, const char *wanted, const char *file, int line);
/* The pixels from x, y on, as rows with spaces between. */
#define assert_rows(picture, x, y, wanted) check_rows(picture, x, y, wanted, __FILE__, __LINE__)
#define assert_bounds(picture, color, x, y, width, height)       \
    assert_string_equal(rect_text(color_bounds(picture, color)), \
                        rect_text(rp_rect(x, y, width, height)))
const char *rect_text(RpRect rect);
/* Drivers round blending either way. */
bool is_about(uint32_t color, uint32_t wanted);
