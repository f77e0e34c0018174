#include "draw/sprites.h"

#include "draw/palettes.h"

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

void rp_sprite_(RpCanvas *canvas, RpSprite sprite, const RpSpriteDesc *desc) {
    RpDrawList *list = canvas->list_;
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
    /* On a grid of 1/256 pixel the sums are exact, so both edges round the same way and a sprite
     * never gains or loses a column as it moves. */
    rect.x += rp_snap(desc->at.x * 256) / 256;
    rect.y += rp_snap(desc->at.y * 256) / 256;
    rp_draw_add_upright(list, &quad, rect);
}
