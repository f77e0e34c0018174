#include "dev/camera.h"

#define METRES_PER_SECOND 7.0f
#define DEGREES_PER_SCREEN 120.0f
#define ZOOM_STEP 1.25f
#define MOST_ZOOM 16.0f

static void place(void *self, RpDrawList *list) {
    RpFreeCamera *camera = self;
    RpRect room = camera->room;
    if (room.width > 0 && room.height > 0) {
        list->placement = rp_fit(list->screen, rp_vec2(room.width, room.height));
    }
    camera->had_view = camera->has_view;
    camera->has_view = camera->is_3d = false;
    camera->view = (RpTransform){1};
    rp_bytes_cut(&camera->slices, 0);
}

static void view(void *self, RpPen *pen, const RpViewDesc *desc) {
    RpFreeCamera *camera = self;
    bool is_world = desc->camera || !camera->had_view;
    if (camera->free && is_world) {
        pen->view = (RpTransform){pen->view.scale * camera->shift.scale,
                                  rp_transform(camera->shift, pen->view.offset)};
    }
    if (is_world && !camera->has_view && desc->parallax.x == 0 && desc->parallax.y == 0) {
        camera->view = pen->view;
        camera->has_view = desc->camera;
    }
}

static RpEye eye(void *self, RpEye own) {
    RpFreeCamera *camera = self;
    camera->game_eye = own;
    camera->is_3d = true;
    return camera->free ? camera->eye : own;
}

static void sprite(void *self, RpDrawList *list, const RpPackSprite *asset,
                   const RpPackFrame *frame, const RpSpriteDesc *desc) {
    RpFreeCamera *camera = self;
    const RpPackBox *boxes = RP_PACK_ITEMS(RpPackBox, list->pack, asset->boxes);
    ptrdiff_t index = frame - RP_PACK_ITEMS(RpPackFrame, list->pack, asset->frames);
    RpVec2 at = rp_transform(list->pen.view, desc->at);
    float scale = desc->scale * list->pen.view.scale;
    for (uint32_t i = 0; i < asset->boxes.count; i++) {
        RpRect box = RP_PACK_ITEMS(RpRect, list->pack, boxes[i].rects)[index];
        float left = desc->flip_x ? -box.x - box.width : box.x;
        float top = desc->flip_y ? -box.y - box.height : box.y;
        if (box.width > 0) {
            *RP_NEW_ITEM(RpRect, &camera->slices) = rp_rect(at.x + left * scale, at.y + top * scale,
                                                            box.width * scale, box.height * scale);
        }
    }
}

void rp_free_camera_open(RpFreeCamera *camera, RpDrawList *list) {
    *camera = (RpFreeCamera){{camera, place, view, eye, sprite}, .shift = {1}};
    list->lens = &camera->lens;
}

void rp_free_camera_toggle(RpFreeCamera *camera) {
    camera->free = !camera->free;
    camera->shift = (RpTransform){1};
    camera->eye = camera->game_eye;
}

bool rp_free_camera_key(RpFreeCamera *camera, int control, bool down) {
    bool flies = control == RP_KEY_W || control == RP_KEY_A || control == RP_KEY_S ||
                 control == RP_KEY_D || control == RP_KEY_Q || control == RP_KEY_E;
    if (flies) {
        camera->keys[control] = down && camera->free;
    }
    return flies && down && camera->free;
}

void rp_free_camera_fly(RpFreeCamera *camera, RpVec2 screen, float seconds) {
    const bool *keys = camera->keys;
    RpVec2 stick = {(float)(keys[RP_KEY_D] - keys[RP_KEY_A]),
                    (float)(keys[RP_KEY_S] - keys[RP_KEY_W])};
    RpVec3 way = rp_eye_walk(camera->eye, stick);
    way.y = (float)(keys[RP_KEY_E] - keys[RP_KEY_Q]);
    if (camera->is_3d) {
        camera->eye.at = rp_vec3_advance(camera->eye.at, way, METRES_PER_SECOND * seconds);
    } else {
        camera->shift.offset = rp_vec2_advance(camera->shift.offset, stick, -screen.y * seconds);
    }
}

void rp_free_camera_drag(RpFreeCamera *camera, RpVec2 screen, RpVec2 by) {
    if (camera->is_3d) {
        camera->eye = rp_eye_turned(
            camera->eye, rp_vec2_scale(rp_vec2(by.x, -by.y), DEGREES_PER_SCREEN / screen.x));
    } else {
        camera->shift.offset = rp_vec2_add(camera->shift.offset, by);
    }
}

void rp_free_camera_zoom(RpFreeCamera *camera, RpVec2 at, int steps) {
    RpTransform *shift = &camera->shift;
    if (camera->is_3d) {
        camera->eye.at = rp_vec3_advance(camera->eye.at, rp_eye_forward(camera->eye), (float)steps);
        return;
    }
    float scale =
        rp_clamp(shift->scale * rp_pow(ZOOM_STEP, (float)steps), 1 / MOST_ZOOM, MOST_ZOOM);
    *shift = (RpTransform){
        scale, rp_vec2_advance(at, rp_vec2_sub(shift->offset, at), scale / shift->scale)};
}
