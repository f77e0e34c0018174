/* Shapes are quads of the atlas's white texel, so they share the sprites' batch. */
#include "draw/list.h"

static RpQuad solid_quad(RpDrawList *list, const RpShapeDesc *desc) {
    return (RpQuad){.texels = {0, 0, 1, 1},
                    .tint = rp_color_faded(rp_draw_color(list, desc->color, RP_WHITE), desc->fade),
                    .flags = desc->additive ? RP_QUAD_ADDITIVE : 0};
}

/* The rectangle is in the target's pixels. */
static void add_span(RpDrawList *list, RpQuad *quad, RpRect rect) {
    if (rect.width > 0 && rect.height > 0) {
        quad->corner = rp_vec2(rect.x, rect.y);
        quad->across = rp_vec2(rect.width, 0);
        quad->down = rp_vec2(0, rect.height);
        rp_draw_add(list, quad);
    }
}

void rp_box_(RpCanvas *canvas, RpRect rect, const RpShapeDesc *desc) {
    RpDrawList *list = canvas->list_;
    RpQuad quad = solid_quad(list, desc);
    float edge = desc->thickness;
    if (rect.width <= 0 || rect.height <= 0) {
        return;
    }
    if (edge <= 0 || 2 * edge >= rp_min(rect.width, rect.height)) {
        rp_draw_add_upright(list, &quad, rect);
        return;
    }
    float between = rect.height - 2 * edge;
    rp_draw_add_upright(list, &quad, rp_rect(rect.x, rect.y, rect.width, edge));
    rp_draw_add_upright(list, &quad, rp_rect(rect.x, rect.y + edge + between, rect.width, edge));
    rp_draw_add_upright(list, &quad, rp_rect(rect.x, rect.y + edge, edge, between));
    rp_draw_add_upright(list, &quad,
                        rp_rect(rect.x + rect.width - edge, rect.y + edge, edge, between));
}

/* How far the row at `rise` from the centre reaches to each side, in whole pixels. */
static float half_chord(float radius, float rise, float middle) {
    float square = radius * radius - rise * rise;
    return radius > 0 && square > 0 ? rp_snap(sqrtf(square) - middle) + middle : 0;
}

/* A row at a time, so that it is made of whole pixels and is symmetrical at any size. */
void rp_circle_(RpCanvas *canvas, RpVec2 center, float radius, const RpShapeDesc *desc) {
    RpDrawList *list = canvas->list_;
    RpQuad quad = solid_quad(list, desc);
    RpRect bounds = list->pen.bounds;
    float diameter = rp_snap(2 * radius * list->pen.transform.scale);
    float outer = diameter / 2;
    float inner = desc->thickness > 0 ? outer - desc->thickness * list->pen.transform.scale : 0;
    float middle = outer - floorf(outer);
    RpVec2 corner = rp_snap_point(
        rp_vec2_sub(rp_transform(list->pen.transform, center), rp_vec2(outer, outer)));
    float x = corner.x + outer;
    int last = rp_to_int(rp_min(corner.y + diameter, bounds.y + bounds.height));
    for (int row = rp_to_int(rp_max(corner.y, bounds.y)); row < last; row++) {
        float y = (float)row;
        float rise = y + 0.5f - corner.y - outer;
        float reach = half_chord(outer, rise, middle);
        float hole = half_chord(inner, rise, middle);
        if (hole <= 0) {
            add_span(list, &quad, rp_rect(x - reach, y, 2 * reach, 1));
        } else {
            add_span(list, &quad, rp_rect(x - reach, y, reach - hole, 1));
            add_span(list, &quad, rp_rect(x + hole, y, reach - hole, 1));
        }
    }
}

/* A parallelogram whose ends lie along the minor axis covers one pixel for each step of the major
 * one, as a pixel artist's line does. Both end pixels are drawn. */
void rp_line_(RpCanvas *canvas, RpVec2 from, RpVec2 to, const RpShapeDesc *desc) {
    RpDrawList *list = canvas->list_;
    RpQuad quad = solid_quad(list, desc);
    float thickness = (desc->thickness > 0 ? desc->thickness : 1) * list->pen.transform.scale;
    from = rp_snap_point(rp_transform(list->pen.transform, from));
    RpVec2 run = rp_vec2_sub(rp_snap_point(rp_transform(list->pen.transform, to)), from);
    float steps = rp_max(fabsf(run.x), fabsf(run.y));
    RpVec2 step = steps > 0 ? rp_vec2_scale(run, 1 / steps) : rp_vec2(1, 0);
    float width = thickness < 1.5f ? 1 : rp_snap(thickness * rp_vec2_length(step));
    quad.across = rp_vec2_add(run, step);
    quad.down = fabsf(run.x) >= fabsf(run.y) ? rp_vec2(0, width) : rp_vec2(width, 0);
    quad.corner = rp_vec2_advance(rp_vec2_add(from, rp_vec2(0.5f, 0.5f)),
                                  rp_vec2_add(step, quad.down), -0.5f);
    rp_draw_add(list, &quad);
}

void rp_background(RpCanvas *canvas, RpColor color) {
    RpDrawList *list = canvas->list_;
    list->backgrounds[list->pen.scene_picture] = rp_draw_color(list, color, RP_RGB(0));
}

void rp_flash(RpCanvas *canvas, RpColor color, float amount) {
    amount = rp_min(amount, 1) * (canvas->reduce_flashes ? 0.15f : 1);
    RpQuad quad = solid_quad(canvas->list_, &(RpShapeDesc){color, .fade = 1 - amount});
    add_span(canvas->list_, &quad, canvas->list_->pen.bounds);
}
