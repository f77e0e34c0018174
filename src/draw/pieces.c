#include "draw/pieces.h"

#include <stdlib.h>

/* What a software renderer spends on a quad, in pixels, as `make bench` has it. */
#define QUAD_PIXELS 500.0f

enum { NODES = 2 * RP_MOST_PIECES - 1, USUAL_FRAMES = 256, USUAL_SIDE = 1024 };

/* From `low` up to `high`, across and down. It is empty if they are the wrong way round. */
typedef struct Box {
    int16_t low[2];
    int16_t high[2];
} Box;

/* A box's two halves are at twice its place, plus 1 and 2. They are found once, and kept. */
typedef struct Cuts {
    const RpPackFrame *frame;
    Box boxes[NODES];
} Cuts;

static const Box nothing = {{INT16_MAX, INT16_MAX}, {0, 0}};

static int area_of(Box box) {
    return rp_max_int(box.high[0] - box.low[0], 0) * rp_max_int(box.high[1] - box.low[1], 0);
}

static Box around(Box first, Box second) {
    for (int axis = 0; axis < 2; axis++) {
        first.low[axis] = (int16_t)rp_min_int(first.low[axis], second.low[axis]);
        first.high[axis] = (int16_t)rp_max_int(first.high[axis], second.high[axis]);
    }
    return first;
}

/* The ink in one column (axis 0) or row of a box. */
static Box ink_in_line(const RpPack *pack, const RpPackFrame *frame, Box box, int axis, int line) {
    const uint8_t *atlas = rp_pack_at(pack, pack->atlas.offset);
    Box ink = nothing;
    int16_t at[2];
    at[axis] = (int16_t)line;
    for (at[!axis] = box.low[!axis]; at[!axis] < box.high[!axis]; at[!axis]++) {
        size_t row = (size_t)frame->page * pack->atlas_height + frame->y + (size_t)at[1];
        if (atlas[(row * pack->atlas_width + frame->x + (size_t)at[0]) * 4 + 3]) {
            ink = around(ink, (Box){{at[0], at[1]}, {(int16_t)(at[0] + 1), (int16_t)(at[1] + 1)}});
        }
    }
    return ink;
}

/* The cut that leaves least, counting a little against halves of unequal size, since the cuts that
 * follow a central one save more. The line that is cut along is in both halves. */
static void halve(RpDrawList *list, const RpPackFrame *frame, Box box, Box halves[2]) {
    float least = INFINITY;
    halves[0] = halves[1] = nothing;
    for (int axis = 0; axis < 2 && area_of(box); axis++) {
        int length = box.high[axis] - box.low[axis];
        rp_bytes_cut(&list->lines, 0);
        Box *lines = rp_bytes_grow(&list->lines, 2 * (size_t)length * sizeof *lines);
        Box *from = lines + length;
        for (int i = length - 1; i >= 0; i--) {
            lines[i] = ink_in_line(list->pack, frame, box, axis, box.low[axis] + i);
            from[i] = around(lines[i], i + 1 < length ? from[i + 1] : nothing);
        }
        Box before = lines[0];
        for (int i = 1; i < length - 1; i++) {
            before = around(before, lines[i]);
            float left = (float)(area_of(before) + area_of(from[i])) +
                         0.1f * (float)abs(area_of(before) - area_of(from[i]));
            if (left < least) {
                least = left;
                halves[0] = before;
                halves[1] = from[i];
            }
        }
    }
}

static const Cuts *cuts_of(RpDrawList *list, const RpPackFrame *frame) {
    for (int i = 0; i < RP_ITEM_COUNT(Cuts, &list->cuts); i++) {
        if (RP_ITEMS(Cuts, &list->cuts)[i].frame == frame) {
            return &RP_ITEMS(Cuts, &list->cuts)[i];
        }
    }
    if (!list->cuts.size) {
        rp_bytes_reserve(&list->cuts, USUAL_FRAMES * sizeof(Cuts));
        rp_bytes_reserve(&list->lines, USUAL_SIDE * sizeof(Box[2]));
    }
    Cuts *cuts = RP_NEW_ITEM(Cuts, &list->cuts);
    *cuts = (Cuts){frame, {{{0, 0}, {(int16_t)frame->width, (int16_t)frame->height}}}};
    for (int node = 0; 2 * node + 2 < NODES; node++) {
        halve(list, frame, cuts->boxes[node], &cuts->boxes[2 * node + 1]);
    }
    return cuts;
}

/* Adds the cheapest pieces that cover a box, and returns their price. */
static float choose(const Cuts *cuts, int node, float pixels_per_texel, RpRect *pieces,
                    int *count) {
    Box box = cuts->boxes[node];
    float whole = QUAD_PIXELS + (float)area_of(box) * pixels_per_texel;
    int first = *count;
    if (2 * node + 2 < NODES && whole > 2 * QUAD_PIXELS && area_of(cuts->boxes[2 * node + 1])) {
        float parts = choose(cuts, 2 * node + 1, pixels_per_texel, pieces, count);
        parts += choose(cuts, 2 * node + 2, pixels_per_texel, pieces, count);
        if (parts < whole) {
            return parts;
        }
    }
    *count = first + 1;
    pieces[first] = rp_rect(box.low[0], box.low[1], (float)(box.high[0] - box.low[0]),
                            (float)(box.high[1] - box.low[1]));
    return whole;
}

int rp_pieces_of(RpDrawList *list, const RpPackFrame *frame, float pixels_per_texel,
                 RpRect pieces[RP_MOST_PIECES]) {
    int count = 0;
    if ((float)frame->width * (float)frame->height * pixels_per_texel < 3 * QUAD_PIXELS) {
        pieces[0] = rp_rect(0, 0, frame->width, frame->height);
        return 1;
    }
    choose(cuts_of(list, frame), 0, pixels_per_texel, pieces, &count);
    return count;
}

RpQuad rp_piece_quad(const RpQuad *whole, RpRect piece) {
    RpQuad quad = *whole;
    RpVec2 right = rp_vec2_scale(whole->across, 1 / (float)whole->texels[2]);
    RpVec2 down = rp_vec2_scale(whole->down, 1 / (float)whole->texels[3]);
    quad.corner = rp_vec2_advance(rp_vec2_advance(whole->corner, right, piece.x), down, piece.y);
    quad.across = rp_vec2_scale(right, piece.width);
    quad.down = rp_vec2_scale(down, piece.height);
    quad.texels[0] += (uint16_t)piece.x;
    quad.texels[1] += (uint16_t)piece.y;
    quad.texels[2] = (uint16_t)piece.width;
    quad.texels[3] = (uint16_t)piece.height;
    return quad;
}
