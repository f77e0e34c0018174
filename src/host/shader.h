/* shader.h: the engine's one shader source, compiled into a variant for each set of features.
 * Software renderers run both sides of a branch, so a frame pays only for what it uses. */
#pragma once

#include "draw/space.h"
#include "host/gl.h"

enum {
    RP_SHADER_PRESENT = 1, /* scales the picture up to the window; without it, draws quads */
    RP_SHADER_PALETTES = 2,
    RP_SHADER_CLIPS = 4,
    RP_SHADER_CROSS = 8,
    RP_SHADER_SMOOTH = 16,
    RP_SHADER_MASKS = 32,
    RP_SHADER_SPACE = 64, /* with it, CROSS means that the quads are for two pictures */
    RP_SHADER_MORPHS = 128,
    RP_SHADER_SIMPLE = 256, /* alone; see simple_quads.h */
    RP_SHADER_VARIANTS,
};

enum { RP_UNIT_ATLAS, RP_UNIT_PALETTES, RP_UNIT_SIMPLE_PAGE, RP_UNIT_PICTURE };

typedef struct RpShader {
    uint32_t program;
    int target;    /* the scale and offset from pixels to clip space */
    int screen;    /* the game's size, the window's scale, and the second picture's share */
    int clips;     /* an array of rectangles */
    int placement; /* the picture's rectangle in the window */
    int darkest;   /* its colour, and the fade's row */
    int view;      /* the 3D scene's RpView3s */
    int air;       /* and its RpAirs */
} RpShader;

/* Only RP_SHADER_SPACE reads `space`. */
bool rp_shader_compile(RpShader *shader, const RpGl *gl, int features, uint32_t palette_multiplier,
                       const RpSpace *space, RpError *error);
