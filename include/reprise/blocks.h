/* blocks.h: isometric maps of stacked blocks, of any size.
 * The game owns the heights, which are often derived data. Cell x runs down to the right of the
 * picture and cell y down to the left, and the middle of cell 0, 0 at level 0 is the picture's
 * origin. Everything here but rp_stack is plain arithmetic, so `step` may use it. */
#pragma once

#include <reprise/draw.h>
#include <reprise/routes.h>

typedef struct RpBlocks {
    int width; /* in cells */
    int height;
    const uint8_t *levels; /* each stack's height in blocks, row by row */
    int highest;           /* no level is above it */
    RpVec2 tile;           /* the size of a block's top, in pixels */
    float rise;            /* the height of a block's side, in pixels */
} RpBlocks;

/* A stack's height. It is 0 outside the map. */
int rp_blocks_level(const RpBlocks *blocks, int x, int y);
/* Where the middle of a cell lies in the picture. Fractions lie between cells and levels. */
RpVec2 rp_blocks_project(const RpBlocks *blocks, RpVec2 cell, float level);
/* The stack whose top or side is what shows at a point of the picture. False if none does. */
bool rp_blocks_pick(const RpBlocks *blocks, RpVec2 point, RpCell *cell);

typedef struct RpStack {
    RpCell cell;
    RpVec2 top; /* the middle of its top, in the picture */
    int level;
    int exposed; /* how many of its blocks show a side above the stacks in front */
    bool started_;
} RpStack;

/* Moves a zeroed stack on to each one that may show in a part of the picture, from back to front.
 * The work depends on the size of that part, and not of the map:
 * for (RpStack stack = {0}; rp_blocks_next(&blocks, rp_view_bounds(canvas), &stack);) */
bool rp_blocks_next(const RpBlocks *blocks, RpRect view, RpStack *stack);

/* The pivot of both sprites is the middle of the block's top. */
typedef struct RpStackDesc {
    RpSprite top;
    RpSprite side;  /* both shaded faces of one block */
    int frame;      /* of the top */
    int side_frame; /* of the highest block's side; those below it take the next frame */
    RpColor tint;
} RpStackDesc;

/* Draws its exposed sides and its top: rp_stack(canvas, &blocks, &stack, SPRITE_GRASS, ...) */
#define rp_stack(canvas, blocks, stack, ...) \
    rp_stack_(canvas, blocks, stack, &(RpStackDesc){.top = __VA_ARGS__})

void rp_stack_(RpCanvas *canvas, const RpBlocks *blocks, const RpStack *stack,
               const RpStackDesc *desc);
