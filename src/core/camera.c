#include "core/camera.h"

#include "core/simulation.h"

float rp_camera_shake_at(const RpCamera *camera, float seconds) {
    float age = seconds - camera->shake_start;
    if (age < 0 || age >= camera->shake_seconds) {
        return 0;
    }
    return camera->shake_pixels * (1 - age / camera->shake_seconds);
}

void rp_camera_shake(const RpTick *tick, RpCamera *camera, float pixels, float seconds) {
    float now = (float)tick->number * tick->seconds;
    if (pixels >= rp_camera_shake_at(camera, now)) {
        camera->shake_pixels = pixels;
        camera->shake_start = now;
        camera->shake_seconds = seconds;
    }
}

/* A world narrower than the view is centred in it. */
static float keep_inside(float center, float view, float low, float extent) {
    if (extent <= 0) {
        return center;
    }
    return extent <= view ? low + extent / 2
                          : rp_clamp(center, low + view / 2, low + extent - view / 2);
}

void rp_camera_follow_(const RpTick *tick, RpCamera *camera, const RpFollowDesc *desc) {
    const RpGame *game = &tick->simulation_->cartridge->game;
    RpVec2 screen = {(float)game->width, (float)game->height};
    RpVec2 middle = rp_vec2_scale(screen, 0.5f);
    RpVec2 view = desc->viewport.x > 0 ? desc->viewport : screen;
    view = rp_vec2_scale(view, camera->zoom > 0 ? 1 / camera->zoom : 1);

    RpVec2 center = rp_vec2_add(middle, camera->offset);
    RpVec2 goal =
        rp_rect_clamp(rp_rect_around(desc->target, rp_vec2_scale(desc->slack, 2)), center);
    float share = desc->lag_seconds > 0 ? 1 - rp_exp(-tick->seconds / desc->lag_seconds) : 1;
    center = rp_vec2_lerp(center, goal, share);
    center.x = keep_inside(center.x, view.x, desc->bounds.x, desc->bounds.width);
    center.y = keep_inside(center.y, view.y, desc->bounds.y, desc->bounds.height);
    camera->offset = rp_vec2_sub(center, middle);
}
