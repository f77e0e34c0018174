/* text.h: draw and measure UTF-8 text.
 * The engine's own pixel font is always there: capitals 7 pixels tall, on lines of 11.
 * Outline fonts take any size, and under rp_overlay are as sharp as the window. */
#pragma once

#include <reprise/draw.h>

typedef enum RpAlign { RP_ALIGN_LEFT, RP_ALIGN_CENTER, RP_ALIGN_RIGHT } RpAlign;

typedef struct RpTextDesc {
    RpVec2 at;     /* the top of the capitals, at the side that `align` names */
    RpColor color; /* default: white */
    RpAlign align;
    float wrap;  /* the width at which lines break; default: only at '\n' */
    float scale; /* default: 1 */
    RpFont font; /* default: the engine's */
    RpColor outline;
    RpColor shadow;
    float fade;
    bool typewriter; /* shows only the first `reveal` code points, where they will stay */
    int reveal;
    float size;  /* pixels per em, for an outline font; default: 12 */
    bool markup; /* "{#ff8800}orange{}", and "{{" for a brace */
} RpTextDesc;

/* rp_text(canvas, "Ready?", rp_vec2(64, 20), .align = RP_ALIGN_CENTER) */
#define rp_text(canvas, text, ...) \
    rp_text_(canvas, text, &(RpTextDesc){.scale = 1, .at = __VA_ARGS__})
/* The width and height that text would take: rp_text_size(canvas, "Ready?", .wrap = 80) */
#define rp_text_size(canvas, ...) \
    rp_text_size_(canvas, &(RpTextSizeDesc){.scale = 1, .text = __VA_ARGS__})

typedef struct RpTextSizeDesc {
    const char *text;
    float wrap;
    float scale;
    RpFont font;
    float size;
    bool markup;
} RpTextSizeDesc;

/* printf into memory that lasts until the frame ends. */
const char *rp_format(RpCanvas *canvas, const char *format, ...) RP_PRINTF_(2, 3);

void rp_text_(RpCanvas *canvas, const char *text, const RpTextDesc *desc);
RpVec2 rp_text_size_(RpCanvas *canvas, const RpTextSizeDesc *desc);
