/* What stands in a 3D scene: billboards, glows, panels and blocks. */
#include "draw/pieces.h"
#include "draw/space.h"
#include "draw/sprites.h"

#define USUAL_TEXEL (1.0f / 32)

/* A frame's rectangle, in texels from the pivot. */
static RpRect trimmed(const RpPackSprite *sprite, const RpPackFrame *frame) {
    return rp_rect((float)frame->left - sprite->pivot_x, (float)frame->top - sprite->pivot_y,
                   frame->width, frame->height);
}

/* Both sprites are stretched over one rectangle, which goes from the first's to the second's. */
static RpRect add_morph(RpDrawList *list, const RpBillboardDesc *desc, RpRect rect,
                        RpDepth *depth) {
    const RpPackSprite *sprite = rp_find_sprite(list, desc->morph_to);
    if (!sprite) {
        return rect;
    }
    const RpPackFrame *frame =
        rp_choose_frame(list, sprite, &(RpSpriteDesc){.seconds = desc->seconds});
    RpRect to = trimmed(sprite, frame);
    float morph = frame->width ? rp_min(desc->morph, 1) : 0;
    *depth = (RpDepth){.morph = morph,
                       .morph_texels = {frame->x, frame->y, frame->width, frame->height},
                       .morph_page = (uint8_t)frame->page};
    return rp_rect(rp_lerp(rect.x, to.x, morph), rp_lerp(rect.y, to.y, morph),
                   rp_lerp(rect.width, to.width, morph), rp_lerp(rect.height, to.height, morph));
}

static float or_one(float value) {
    return value != 0 ? value : 1;
}

/* The quad's corner and edges are set, and `depth` has its placing. */
static void add_facing(RpDrawList *list, const RpQuad *quad, RpDepth *depth, RpVec3 at,
                       bool never_culled) {
    const RpStage3 *stage = rp_space_stage(list);
    if (!stage) {
        return;
    }
    RpVec2 diagonal = rp_vec2_add(quad->across, quad->down);
    RpVec2 middle = rp_vec2_advance(quad->corner, diagonal, 0.5f);
    bool upright = depth->placing == RP_PLACED_UPRIGHT;
    float radius = rp_vec2_length(diagonal) / 2 + fabsf(middle.x) + (upright ? 0 : fabsf(middle.y));
    depth->anchor = rp_vec3_sub(at, stage->eye);
    depth->repeats = rp_vec2(1, 1);
    RpVec3 center = rp_vec3_sub(depth->anchor, rp_vec3(0, upright ? middle.y : 0, 0));
    float distance = upright ? rp_vec3_length(depth->anchor) : rp_space_ahead(list, depth->anchor);
    if ((never_culled || rp_vec3_length(center) - (upright ? 0 : radius) < stage->sight) &&
        rp_space_sees(list, center, radius)) {
        rp_space_add(list, quad, depth, distance, (RpBall){center, radius});
    }
}

/* Pieces overlap, which would show through anything but a solid quad. */
static void add_in_pieces(RpDrawList *list, const RpPackFrame *frame, const RpQuad *quad,
                          RpDepth *depth, const RpBillboardDesc *desc) {
    const RpStage3 *stage = rp_space_stage(list);
    bool never_culled = desc->never_culled || desc->shine > 0;
    if (!stage || depth->morph > 0 || rp_quad_blends(quad) || !frame->width) {
        add_facing(list, quad, depth, desc->at, never_culled);
        return;
    }
    RpRect pieces[RP_MOST_PIECES];
    float scale = list->screen.y / rp_max(rp_vec3_distance(desc->at, stage->eye), 0.1f);
    float pixels = rp_vec2_length(quad->across) * rp_vec2_length(quad->down) * scale * scale;
    int count =
        rp_pieces_of(list, frame, pixels / ((float)frame->width * (float)frame->height), pieces);
    for (int i = 0; i < count; i++) {
        RpQuad piece = rp_piece_quad(quad, pieces[i]);
        add_facing(list, &piece, depth, desc->at, never_culled);
    }
}

void rp_billboard_(RpCanvas *canvas, RpSprite sprite, const RpBillboardDesc *desc) {
    RpDrawList *list = canvas->list_;
    const RpPackSprite *asset = rp_find_sprite(list, sprite);
    if (!asset) {
        return;
    }
    RpSpriteDesc flat = {.animation = desc->animation,
                         .seconds = desc->seconds,
                         .frame = desc->frame,
                         .flash = desc->flash,
                         .flash_color = desc->flash_color};
    const RpPackFrame *frame = rp_choose_frame(list, asset, &flat);
    RpQuad quad =
        rp_frame_quad(frame, rp_color_faded(rp_draw_color(list, desc->tint, RP_WHITE), desc->fade));
    quad.flash = rp_sprite_flash(canvas, &flat);
    quad.flags = desc->additive ? RP_QUAD_ADDITIVE : 0;
    RpDepth depth = {0};
    RpRect rect = trimmed(asset, frame);
    rect = desc->morph > 0 ? add_morph(list, desc, rect, &depth) : rect;
    depth.placing = desc->tilts ? RP_PLACED_TILTED : RP_PLACED_UPRIGHT;
    depth.shine = rp_clamp(desc->shine, 0, 1);

    float texel = desc->texel != 0 ? desc->texel : USUAL_TEXEL;
    RpVec2 turn = desc->angle != 0 ? rp_vec2_polar(desc->angle, texel) : rp_vec2(texel, 0);
    RpVec2 right = rp_vec2_scale(turn, or_one(desc->stretch.x) * (desc->flip_x ? -1.0f : 1.0f));
    RpVec2 down = rp_vec2_scale(rp_vec2(-turn.y, turn.x), or_one(desc->stretch.y));
    quad.corner = rp_vec2_advance(rp_vec2_scale(right, rect.x), down, rect.y);
    quad.across = rp_vec2_scale(right, rect.width);
    quad.down = rp_vec2_scale(down, rect.height);
    add_in_pieces(list, frame, &quad, &depth, desc);
}

static RpQuad square(float size, RpColor color) {
    return (RpQuad){{-size / 2, -size / 2}, {size, 0}, {0, size}, {0, 0, 1, 1}, color};
}

void rp_space_square(RpCanvas *canvas, RpVec3 at, float size, RpColor color, float shine) {
    RpQuad quad = square(size, rp_draw_color(canvas->list_, color, RP_WHITE));
    /* The white texel is bright, so a negative shine asks for it to be shaded all the same. */
    RpDepth depth = {.placing = RP_PLACED_TILTED, .shine = rp_clamp(shine, 0, 1) - 2};
    add_facing(canvas->list_, &quad, &depth, at, shine > 0);
}

/* It is drawn nearer and smaller, so that the ground and the lamp itself do not cut it in two. */
void rp_glow(RpCanvas *canvas, RpVec3 at, float radius, RpColor color, float strength) {
    const RpStage3 *stage = rp_space_stage(canvas->list_);
    if (!stage) {
        return;
    }
    float distance = rp_max(rp_vec3_distance(at, stage->eye), 0.01f);
    float share = rp_max(1 - radius / distance, 0.35f);
    color = rp_draw_color(canvas->list_, color, RP_WHITE);
    RpQuad quad = square(2 * radius * share, rp_color_faded(color, 1 - strength));
    quad.flags = RP_QUAD_ADDITIVE;
    add_facing(canvas->list_, &quad, &(RpDepth){.placing = RP_PLACED_GLOW, .shine = 1},
               rp_vec3_lerp(stage->eye, at, share), true);
}

/* The share along an edge at which it comes nearest to the eye. */
static float nearest_share(RpVec3 corner, RpVec3 edge) {
    return rp_clamp(-rp_vec3_dot(corner, edge) / rp_max(rp_vec3_dot(edge, edge), 1e-9f), 0, 1);
}

static void add_panel(RpDrawList *list, const RpVec3 edges[3], const RpSurfaceDesc *desc,
                      float shade) {
    const RpStage3 *stage = rp_space_stage(list);
    const RpPackSprite *sprite = rp_find_sprite(list, desc->sprite);
    if (!stage || !sprite) {
        return;
    }
    RpVec3 corner = rp_vec3_sub(edges[0], stage->eye);
    RpVec3 across = edges[1];
    RpVec3 down = edges[2];
    RpVec2 size = {rp_vec3_length(across), rp_vec3_length(down)};
    RpVec3 center = rp_vec3_advance(corner, rp_vec3_add(across, down), 0.5f);
    RpVec3 nearest = rp_vec3_advance(corner, across, nearest_share(corner, across));
    nearest = rp_vec3_advance(nearest, down, nearest_share(nearest, down));
    if ((rp_vec3_length(nearest) > stage->sight && desc->shine <= 0) ||
        !rp_space_sees(list, center, (size.x + size.y) / 2)) {
        return;
    }
    const RpPackFrame *frame = rp_choose_frame(
        list, sprite, &(RpSpriteDesc){.seconds = desc->seconds, .frame = desc->frame});
    RpColor tint = rp_color_dimmed(rp_draw_color(list, desc->tint, RP_WHITE), shade);
    RpQuad quad = rp_frame_quad(frame, rp_color_faded(tint, desc->fade));
    quad.corner = rp_vec2(across.z, down.z);
    quad.across = rp_vec2(across.x, across.y);
    quad.down = rp_vec2(down.x, down.y);
    quad.flags = desc->additive ? RP_QUAD_ADDITIVE : 0;
    RpDepth depth = {corner, RP_PLACED_PANEL, {1, 1}, .shine = rp_clamp(desc->shine, 0, 1)};
    if (desc->texel > 0 && frame->width) {
        depth.repeats = rp_vec2(size.x / (desc->texel * (float)frame->width),
                                size.y / (desc->texel * (float)frame->height));
    }
    /* A floor lies behind what stands on it, however near its middle is. A veil comes after all
     * that it may cover. */
    float distance = rp_quad_blends(&quad) ? rp_space_ahead(list, nearest)
                                           : rp_vec3_length(center) + (size.x + size.y) / 4;
    rp_space_add(list, &quad, &depth, distance, (RpBall){center, (size.x + size.y) / 2});
}

void rp_panel_(RpCanvas *canvas, RpVec3 corner, RpVec3 across, RpVec3 down,
               const RpSurfaceDesc *desc) {
    add_panel(canvas->list_, (RpVec3[]){corner, across, down}, desc, 1);
}

void rp_box3_(RpCanvas *canvas, RpBox3 box, const RpSurfaceDesc *desc) {
    const RpStage3 *stage = rp_space_stage(canvas->list_);
    if (!stage) {
        return;
    }
    RpVec3 eye = stage->eye;
    RpVec3 low = box.low;
    RpVec3 high = box.high;
    RpVec3 size = rp_vec3_sub(high, low);
    const struct {
        bool seen;
        float shade;
        RpVec3 edges[3];
    } faces[] = {
        {eye.z < low.z, 0.9f, {{low.x, high.y, low.z}, {size.x, 0, 0}, {0, -size.y, 0}}},
        {eye.z > high.z, 0.9f, {high, {-size.x, 0, 0}, {0, -size.y, 0}}},
        {eye.x < low.x, 0.75f, {{low.x, high.y, high.z}, {0, 0, -size.z}, {0, -size.y, 0}}},
        {eye.x > high.x, 0.75f, {{high.x, high.y, low.z}, {0, 0, size.z}, {0, -size.y, 0}}},
        {eye.y > high.y, 1, {{low.x, high.y, high.z}, {size.x, 0, 0}, {0, 0, -size.z}}},
        {eye.y < low.y, 0.6f, {low, {size.x, 0, 0}, {0, 0, size.z}}},
    };
    for (int i = 0; i < RP_LENGTH(faces); i++) {
        if (faces[i].seen) {
            add_panel(canvas->list_, faces[i].edges, desc, faces[i].shade);
        }
    }
}
