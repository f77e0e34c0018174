#include "draw/sprites.h"

#include "draw/palettes.h"

#include <string.h>

/* Adding it to a position and taking it away leaves whole 256ths of a pixel. On that grid the sums
 * are exact, so both edges round the same way and a sprite never gains or loses a column as it
 * moves. */
#define TO_GRID 0x1.8p15f

/* A build for size, such as a page, does without them. */
#ifdef __OPTIMIZE_SIZE__
#define USES_STAMPS 0
#else
#define USES_STAMPS 1
#endif

const RpPackSprite *rp_find_sprite(RpDrawList *list, RpSprite id) {
    if (id != list->last_id) {
        list->last_sprite = id ? rp_draw_asset(list, RP_ASSET_SPRITE, id) : NULL;
        list->last_id = list->last_sprite ? id : 0;
    }
    return list->last_sprite;
}

float rp_sprite_seconds(RpDrawList *list, RpSprite id) {
    const RpPackSprite *sprite = rp_find_sprite(list, id);
    return sprite ? (float)rp_pack_animation(list->pack, sprite, NULL, NULL)->milliseconds / 1000
                  : 0;
}

RpVec2 rp_sprite_size(RpCanvas *canvas, RpSprite sprite) {
    const RpPackSprite *asset = rp_find_sprite(canvas->list_, sprite);
    return asset ? rp_vec2(asset->width, asset->height) : rp_vec2(0, 0);
}

const RpPackFrame *rp_choose_frame(RpDrawList *list, const RpPackSprite *sprite,
                                   const RpSpriteDesc *desc) {
    const RpPackFrame *frames = RP_PACK_ITEMS(RpPackFrame, list->pack, sprite->frames);
    if (sprite->frames.count == 1 && !desc->animation) {
        return frames;
    }
    const RpPackAnimation *animation =
        rp_pack_animation(list->pack, sprite, desc->animation, &list->ignored);
    if (!animation) {
        *rp_draw_misuse(list) = list->ignored;
        return frames;
    }
    return &frames[rp_pack_frame_index(list->pack, sprite, animation, desc->seconds, desc->frame)];
}

RpColor rp_sprite_flash(RpCanvas *canvas, const RpSpriteDesc *desc) {
    if (desc->silhouette) {
        return rp_draw_color(canvas->list_, desc->silhouette, 0);
    }
    if (desc->flash <= 0) {
        return 0;
    }
    float amount = canvas->reduce_flashes ? rp_min(desc->flash, 1) * 0.3f : desc->flash;
    return rp_color_faded(rp_draw_color(canvas->list_, desc->flash_color, RP_WHITE), 1 - amount);
}

static uint8_t palette_row(RpDrawList *list, RpPalette palette) {
    if (!palette || !rp_draw_asset(list, RP_ASSET_PALETTE, palette)) {
        return 0;
    }
    if (!list->palette) {
        rp_fail(rp_draw_misuse(list),
                "a palette swap needs the game's own; set RP_GAME's .palette");
    }
    list->uses_palettes = true;
    return rp_palette_row(list->pack, palette);
}

/* It turns about the point where its pivot lies when it is upright, so a small angle does not move
 * it. A whole quarter turn goes back on the pixel grid, where it keeps every pixel. */
static void add_turned(RpDrawList *list, RpQuad *quad, RpVec2 at, RpRect local, float angle) {
    RpVec2 right = rp_vec2_polar(angle, list->pen.transform.scale);
    RpVec2 down = rp_vec2(-right.y, right.x);
    RpVec2 offset = rp_vec2_scale(rp_vec2(local.x, local.y), list->pen.transform.scale);
    RpVec2 upright = rp_snap_point(rp_vec2_add(rp_transform(list->pen.transform, at), offset));
    RpVec2 pivot = rp_vec2_sub(upright, offset);
    quad->corner = rp_vec2_advance(rp_vec2_advance(pivot, right, local.x), down, local.y);
    if (rp_min(fabsf(right.x), fabsf(right.y)) < 1e-4f * list->pen.transform.scale) {
        /* The nudge is larger than the sine's error, so a half always rounds the same way. */
        quad->corner = rp_snap_point(rp_vec2_add(quad->corner, rp_vec2(0.05f, 0.05f)));
    }
    quad->across = rp_vec2_scale(right, local.width);
    quad->down = rp_vec2_scale(down, local.height);
    rp_draw_add(list, quad);
}

static float axis_scale(float scale, float stretch, bool flip) {
    return scale * stretch * (flip ? -1.0f : 1.0f);
}

static inline uint32_t bits_of(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* With one branch. */
static inline bool is_at_most_tinted(const RpSpriteDesc *desc) {
    uint32_t one = bits_of(1);
    uint32_t effects =
        (uint32_t)(desc->flip_x | desc->flip_y | desc->additive) | (bits_of(desc->scale) ^ one) |
        (bits_of(desc->stretch.x) ^ one) | (bits_of(desc->stretch.y) ^ one) | bits_of(desc->angle) |
        bits_of(desc->fade) | bits_of(desc->flash) | desc->silhouette | (uint32_t)desc->palette;
    return !(effects | (uintptr_t)desc->animation);
}

static float just_over(float value) {
    return value + fabsf(value) * 0x1p-23f + 0x1p-99f;
}

/* From the quad that was just added, which the pen has already marked. */
static void cut_stamp(RpDrawList *list, RpSprite sprite, RpRect local) {
    RpTransform to = list->pen.transform;
    RpRect seen = list->pen.bounds;
    list->stamp = (RpStamp){
        sprite,
        (RpEdges){local.x, local.y, local.x + local.width, local.y + local.height} - TO_GRID,
        {to.scale, to.scale, to.scale, to.scale},
        {to.offset.x, to.offset.y, to.offset.x, to.offset.y},
        {ceilf(seen.x + seen.width), ceilf(seen.y + seen.height), just_over(-floorf(seen.x) - 1),
         just_over(-floorf(seen.y) - 1)},
        RP_ITEMS(RpQuad, &list->quads)[RP_ITEM_COUNT(RpQuad, &list->quads) - 1],
        (RpEdges){0} + TO_GRID,
        (RpEdges){0} + 0.5f,
        (RpEdges){0} + 0x1.8p23f};
}

/* Apart from rp_sprite_, so that a stamp there has no registers to save. */
__attribute__((noinline)) static void add_sprite(RpCanvas *canvas, RpSprite sprite,
                                                 const RpSpriteDesc *desc) {
    RpDrawList *list = canvas->list_;
    bool is_run = sprite == list->last_id;
    const RpPackSprite *asset = rp_find_sprite(list, sprite);
    if (!asset) {
        return;
    }
    const RpPackFrame *frame = rp_choose_frame(list, asset, desc);
    if (rp_lens_of(list)) {
        list->lens->sprite(list->lens->self, list, asset, frame, desc);
    }
    RpColor tint = rp_color_faded(rp_draw_color(list, desc->tint, RP_WHITE), desc->fade);
    RpQuad quad = rp_frame_quad(frame, tint);
    quad.flash = rp_sprite_flash(canvas, desc);
    quad.palette = palette_row(list, desc->palette);
    quad.flags = desc->additive ? RP_QUAD_ADDITIVE : 0;

    RpVec2 scale = {axis_scale(desc->scale, desc->stretch.x, desc->flip_x),
                    axis_scale(desc->scale, desc->stretch.y, desc->flip_y)};
    RpRect rect = {((float)frame->left - asset->pivot_x) * scale.x,
                   ((float)frame->top - asset->pivot_y) * scale.y, (float)frame->width * scale.x,
                   (float)frame->height * scale.y};
    if (desc->angle != 0) {
        add_turned(list, &quad, desc->at, rect, desc->angle);
        return;
    }
    size_t before = list->quads.size;
    rp_draw_add_upright(list, &quad,
                        rp_rect(rect.x + (desc->at.x + TO_GRID - TO_GRID),
                                rect.y + (desc->at.y + TO_GRID - TO_GRID), rect.width,
                                rect.height));
    if (USES_STAMPS && is_run && list->quads.size > before && asset->frames.count == 1 &&
        !list->pen.overlay && list->pen.transform.scale > 0 && is_at_most_tinted(desc) &&
        !rp_lens_of(list)) {
        cut_stamp(list, sprite, rect);
    }
}

/* floorf, for anything within 2^22 pixels; farther out it is off by one or two. */
static inline RpEdges floor_edges(RpEdges edges, RpEdges rounder) {
    RpEdges nearest = edges + rounder - rounder;
    return nearest + __builtin_convertvector(nearest > edges, RpEdges);
}

static inline bool are_all_under(RpEdges edges, RpEdges limits) {
#ifdef __SSE__
    return __builtin_ia32_movmskps((RpEdges)(edges < limits)) == 0xf;
#else
    typedef uint64_t Halves __attribute__((vector_size(16)));
    Halves under = (Halves)(edges < limits);
    return (under[0] & under[1]) == UINT64_MAX;
#endif
}

void rp_sprite_(RpCanvas *canvas, RpSprite sprite, const RpSpriteDesc *desc) {
    RpDrawList *list = canvas->list_;
    const RpStamp *stamp = &list->stamp;
    RpColor tint = desc->tint ? desc->tint : RP_WHITE;
    size_t size = list->quads.size + sizeof(RpQuad);
    if (!USES_STAMPS || sprite != stamp->sprite || !(tint & 0xff) || !is_at_most_tinted(desc) ||
        size >= list->quads.capacity || size > RP_MAX_QUADS * sizeof(RpQuad)) {
        add_sprite(canvas, sprite, desc);
        return;
    }
    RpEdges at = (RpEdges){desc->at.x, desc->at.y, desc->at.x, desc->at.y} + stamp->grid;
    RpEdges edges = stamp->offset + (stamp->local + at) * stamp->scale + stamp->half;
    if (are_all_under(edges * (RpEdges){1, 1, -1, -1}, stamp->limits)) {
        edges = floor_edges(edges, stamp->rounder);
        RpQuad *quad = (RpQuad *)(void *)(list->quads.data + list->quads.size);
        list->quads.size += sizeof(RpQuad);
        *quad = stamp->quad;
        RpEdges span = (RpEdges){edges[2], edges[3], edges[2], edges[3]} - edges;
        quad->corner = rp_vec2(edges[0], edges[1]);
        quad->across.x = span[0];
        quad->down.y = span[1];
        quad->tint = tint;
    }
}
