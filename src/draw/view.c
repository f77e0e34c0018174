/* Where drawing goes: layers, clips, the overlay and cameras. */
#include "core/camera.h"
#include "draw/list.h"

#include <reprise/random.h>

void rp_layer(RpCanvas *canvas, int layer) {
    canvas->list_->pen.layer = rp_clamp_int(layer, INT8_MIN, INT8_MAX);
    rp_pen_update(canvas->list_);
}

static RpRect inside(RpRect outer, RpRect rect) {
    if (rect.x == 0 && rect.y == 0 && rect.width == 0 && rect.height == 0) {
        return outer;
    }
    RpVec2 low = rp_rect_clamp(outer, rp_vec2(rect.x, rect.y));
    RpVec2 high = rp_rect_clamp(outer, rp_vec2(rect.x + rect.width, rect.y + rect.height));
    return rp_rect(low.x, low.y, rp_max(high.x - low.x, 0), rp_max(high.y - low.y, 0));
}

void rp_clip(RpCanvas *canvas, RpRect rect) {
    canvas->list_->pen.clip = inside(canvas->list_->pen.viewport, rect);
    rp_pen_update(canvas->list_);
}

void rp_overlay(RpCanvas *canvas, bool on) {
    canvas->list_->pen.overlay = on;
    rp_pen_update(canvas->list_);
}

/* It jumps 30 times a second on any display. */
static RpVec2 shake_of(const RpCanvas *canvas, const RpCamera *camera) {
    float pixels = rp_camera_shake_at(camera, canvas->seconds) * (canvas->reduce_shake ? 0.1f : 1);
    RpRng rng = rp_rng((uint64_t)rp_to_int(canvas->seconds * 30));
    return rp_random_vec2(&rng, pixels * 0.6f, pixels);
}

void rp_view_(RpCanvas *canvas, const RpViewDesc *desc) {
    static const RpCamera unmoved = {0};
    RpPen *pen = &canvas->list_->pen;
    const RpCamera *camera = desc->camera ? desc->camera : &unmoved;
    RpRect screen = rp_rect(0, 0, canvas->width, canvas->height);
    RpRect port = desc->viewport.width > 0 ? desc->viewport : screen;
    float zoom = camera->zoom > 0 ? camera->zoom : 1;

    RpVec2 travel = rp_vec2_advance(camera->offset, shake_of(canvas, camera), 1 / zoom);
    RpVec2 looked_at = {canvas->width / 2 + travel.x * (1 - desc->parallax.x),
                        canvas->height / 2 + travel.y * (1 - desc->parallax.y)};
    RpVec2 middle = {port.x + port.width / 2, port.y + port.height / 2};
    pen->view = (RpTransform){zoom, rp_vec2_advance(middle, looked_at, -zoom)};
    if (!desc->camera) {
        pen->view.offset = rp_vec2(0, 0);
    }
    pen->viewport = pen->clip = inside(screen, port);
    const RpLens *lens = rp_lens_of(canvas->list_);
    if (lens) {
        lens->view(lens->self, pen, desc);
    }
    rp_pen_update(canvas->list_);
}

RpRect rp_view_bounds(const RpCanvas *canvas) {
    const RpPen *pen = &canvas->list_->pen;
    float zoom = pen->view.scale;
    return rp_rect((pen->viewport.x - pen->view.offset.x) / zoom,
                   (pen->viewport.y - pen->view.offset.y) / zoom, pen->viewport.width / zoom,
                   pen->viewport.height / zoom);
}
