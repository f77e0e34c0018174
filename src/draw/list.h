/* list.h: the plain list of quads that a frame is, and the pen that adds to it.
 * Its memory is kept from frame to frame, so a steady frame allocates nothing. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

#include <reprise/camera.h>
#include <reprise/input.h>
#include <reprise/space.h>
#include <reprise/text.h>

/* Three of the clips are the engine's: the screen, the overlay and the window. */
enum { RP_MAX_CLIPS = 128, RP_MAX_QUADS = 1 << 22, RP_MAX_FORMAT_BYTES = 1 << 18 };

/* A cross-fade draws its old scene into the second picture. */
typedef enum RpPicture { RP_PICTURE_FIRST, RP_PICTURE_SECOND, RP_PICTURE_OVERLAY } RpPicture;

/* A mask is upright, and takes its coverage from the channel that the two highest flags number. */
enum { RP_QUAD_ADDITIVE = 1, RP_QUAD_SECOND_PICTURE = 2, RP_QUAD_MASK = 32, RP_QUAD_CHANNEL = 64 };

/* A parallelogram in the pixels of its target. The back end reads it as it stands. */
typedef struct RpQuad {
    RpVec2 corner;
    RpVec2 across;
    RpVec2 down;
    uint16_t texels[4]; /* x, y, width and height in the atlas */
    RpColor tint;
    RpColor flash; /* its alpha is how far the quad turns to it */
    uint8_t page;
    uint8_t palette; /* a row of the palette table, or 0 */
    uint8_t clip;
    uint8_t flags;
    uint32_t order; /* its picture, then its layer */
} RpQuad;

/* What the host tells `draw` about the players' controls. */
typedef struct RpPrompts {
    RpDevice devices[RP_MAX_PLAYERS];
    char actions[RP_MAX_PLAYERS][RP_MAX_ACTIONS][24];
    char pause[24];
    bool remote[RP_MAX_PLAYERS];
    RpVec2 looks[RP_MAX_PLAYERS]; /* that no tick has seen yet */
} RpPrompts;

/* Takes a position to `position * scale + offset`. */
typedef struct RpTransform {
    float scale;
    RpVec2 offset;
} RpTransform;

typedef struct RpPen {
    RpPicture scene_picture; /* where it draws while the overlay is off */
    float overlay_opacity;   /* transitions reach the overlay through these two */
    float overlay_light;
    RpTransform overlay_target; /* from the screen to the window, while the overlay is on */
    bool overlay;
    int layer;
    RpTransform view; /* from the world to the screen */
    RpRect viewport;
    RpRect clip; /* in screen pixels */

    /* These follow from the above, by rp_pen_update. */
    RpTransform transform; /* from the world to the target */
    RpRect bounds;         /* the clip, in the target */
    uint32_t order;
    uint8_t clip_index;
    uint8_t flags;
} RpPen;

/* Left, top, right and bottom, which are worked on all at once. */
typedef float RpEdges __attribute__((vector_size(16)));

/* All that is the same for each of a run of one still sprite, with no effect but a tint. */
typedef struct RpStamp {
    int64_t sprite; /* or RP_NO_STAMP, as it is whenever the pen has changed */
    RpEdges local;  /* about its pivot, less `grid` */
    RpEdges scale;
    RpEdges offset;
    RpEdges
        limits; /* if seen, its unrounded left and top, and right and bottom negated, are less */
    RpQuad quad;
    RpEdges grid; /* constants, which gcc would otherwise spread over the lanes for each sprite */
    RpEdges half;
    RpEdges rounder;
} RpStamp;

#define RP_NO_STAMP INT64_MIN

/* Lets the developer tools move the picture and its cameras, and see what is drawn. */
typedef struct RpLens {
    void *self;
    void (*place)(void *self, struct RpDrawList *list);
    /* The pen has a new view, which is a camera's or else the screen's. */
    void (*view)(void *self, RpPen *pen, const RpViewDesc *desc);
    RpEye (*eye)(void *self, RpEye eye);
    void (*sprite)(void *self, struct RpDrawList *list, const RpPackSprite *sprite,
                   const RpPackFrame *frame, const RpSpriteDesc *desc);
} RpLens;

typedef struct RpDrawList {
    const RpPack *pack;
    const RpPrompts *prompts; /* may be NULL */
    RpVec2 screen;            /* the game's resolution */
    RpVec2 window;
    RpTransform placement; /* from the screen to the window */
    const RpPackPalette *palette;

    RpBytes quads;
    int overlay_start; /* after rp_draw_finish: the first quad that is drawn over the picture */
    RpRect clips[RP_MAX_CLIPS];
    int clip_count;
    bool uses_clips;
    bool uses_palettes;
    bool uses_morphs;
    bool uses_masks[2]; /* in the picture, and in the overlay */
    RpColor backgrounds[2];
    float darkness; /* of the palette fade */
    float cross;    /* the second picture's share */

    void (*finish_space)(struct RpDrawList *); /* NULL unless the frame has a 3D scene */
    RpBytes space;                             /* one RpSpace */
    RpBytes placed; /* its quads, and their order, until it is finished */
    RpBytes ranks;
    RpBytes cuts;   /* of the frames that have been drawn in pieces */
    RpBytes lines;  /* for finding those */
    RpBytes depths; /* then an RpDepth for each quad of the picture */

    RpPen pen;
    bool sorted;
    uint32_t last_order;
    RpBytes spare_quads;
    char *formats;
    size_t formats_used;
    RpStamp stamp;
    const RpPackSprite *last_sprite; /* runs of one sprite are common, and skip the search */
    RpSprite last_id;
    bool failed;
    RpError failure;
    RpError ignored;
    const RpLens *lens; /* may be NULL */
} RpDrawList;

/* A page has no developer tools, so its compiler drops every use of the lens. */
static inline const RpLens *rp_lens_of(const RpDrawList *list) {
#ifdef __EMSCRIPTEN__
    list = NULL;
#endif
    return list ? list->lens : NULL;
}

void rp_draw_open(RpDrawList *list, const RpCartridge *cartridge);
void rp_draw_close(RpDrawList *list);
/* Empties it for a frame in a window of this many pixels. */
void rp_draw_begin(RpDrawList *list, int width, int height);
/* Sorts it. False, with `failure` set, if `draw` misused the engine. */
bool rp_draw_finish(RpDrawList *list);

/* The largest placement that fits. It takes a whole-number scale if that wastes little. */
RpTransform rp_fit(RpVec2 screen, RpVec2 window);

/* Back to layer 0, screen pixels and no clip. */
void rp_pen_reset(RpDrawList *list);
void rp_pen_update(RpDrawList *list);
/* A canvas over the whole window and above the game, for the host's own screens. Its pixels are
 * the largest whole size at which `least` fits. */
RpCanvas rp_window_canvas(RpDrawList *list, RpVec2 least);

/* Fails the frame, and returns where to say why. */
RpError *rp_draw_misuse(RpDrawList *list);
/* NULL, and a failed frame, if the pack lacks it. */
const void *rp_draw_asset(RpDrawList *list, RpAssetKind kind, int32_t id);
/* Looks up an RP_PALETTE colour, and gives `otherwise` for 0. */
RpColor rp_draw_color(RpDrawList *list, RpColor color, RpColor otherwise);

/* Adds a quad whose corner and edges are in the target's pixels, unless it is out of sight. */
void rp_draw_add(RpDrawList *list, const RpQuad *quad);
/* Adds it over a rectangle of the world. Each edge is rounded by itself, so that rectangles that
 * meet in the world meet on screen at any zoom. A negative size flips it. */
void rp_draw_add_upright(RpDrawList *list, RpQuad *quad, RpRect rect);

#define RP_WHITE RP_RGB(0xffffff)

static inline RpVec2 rp_transform(RpTransform transform, RpVec2 point) {
    return rp_vec2_advance(transform.offset, point, transform.scale);
}

static inline float rp_snap(float value) {
    return floorf(value + 0.5f);
}

static inline RpVec2 rp_snap_point(RpVec2 point) {
    return rp_vec2(rp_snap(point.x), rp_snap(point.y));
}

static inline RpColor rp_color_faded(RpColor color, float fade) {
    float alpha = (float)(color & 0xff) * (1 - rp_clamp(fade, 0, 1));
    return (color & ~0xffu) | (RpColor)rp_to_int(alpha + 0.5f);
}

static inline RpColor rp_color_dimmed(RpColor color, float light) {
    RpColor result = color & 0xff;
    for (int shift = 8; shift < 32; shift += 8) {
        result |= (RpColor)((float)(color >> shift & 0xff) * light) << shift;
    }
    return result;
}

static inline RpQuad rp_frame_quad(const RpPackFrame *frame, RpColor tint) {
    return (RpQuad){.texels = {frame->x, frame->y, frame->width, frame->height},
                    .tint = tint,
                    .page = (uint8_t)frame->page};
}
