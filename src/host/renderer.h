/* renderer.h: submits a draw list to OpenGL in at most three draw calls: the game's quads, 3D and
 * 2D, at its own resolution, that picture scaled up to the window, and the overlay's quads on top.
 * A picture that is the size of the window is drawn straight into it.
 * Its GL objects last as long as the context. */
#pragma once

#include "draw/list.h"
#include "host/shader.h"

typedef struct RpTarget {
    uint32_t framebuffer;
    uint32_t texture;
    int width;
    int height;
} RpTarget;

typedef struct RpRenderer {
    RpGl gl;
    RpShader shaders[RP_SHADER_VARIANTS];
    uint32_t palette_multiplier;
    RpColor darkest;
    RpTarget picture; /* twice the game's height, for the two pictures of a cross-fade */
    RpTarget capture;
    uint32_t buffers[2]; /* the quads, and their depths */
    uint32_t depth;      /* the picture's depth buffer, once a frame has needed it */
    bool simple_page;    /* a frame has needed it, and it has been made */
    bool software;       /* the processor draws, and not a graphics card */
    int lateness;        /* rises with each late frame, and falls with each on time */
    RpVec2 timed_window; /* the size that this was learnt at */
    int draw_calls;      /* in the last frame */
} RpRenderer;

bool rp_renderer_open(RpRenderer *renderer, RpGlContext context, const RpDrawList *list,
                      RpError *error);
/* Takes the atlas and the palettes of the list's pack, in place of those that it has. */
void rp_renderer_reload(RpRenderer *renderer, const RpDrawList *list);
/* Tells it the time between the last two frames. Blending the seams of a scaled picture is a third
 * of a software renderer's work, so one that is often late stops, until the window's size changes.
 */
void rp_renderer_note_interval(RpRenderer *renderer, RpVec2 window, double seconds);
/* Draws to the window, or into `image` if there is one; it must be the size of the list's window.
 */
bool rp_renderer_submit(RpRenderer *renderer, const RpDrawList *list, RpImage *image,
                        RpError *error);
