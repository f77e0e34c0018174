/* camera.h: the free camera, and what is needed to lay marks over the game's picture.
 * It acts through the draw list's lens, so neither the state nor the game's code knows of it. */
#pragma once

#include "draw/list.h"
#include "host/controls.h"

typedef struct RpFreeCamera {
    RpLens lens;
    RpRect room; /* the part of the window that the game has */
    bool free;
    RpTransform shift; /* in 2D: from the game's own view of the screen to the free one */
    RpEye eye;         /* in 3D */
    bool keys[RP_MOUSE_LEFT];

    /* These are from the last frame. */
    RpEye game_eye;
    bool is_3d;
    bool has_view; /* the game has a camera of its own, so what it draws without one is a HUD */
    bool had_view;
    RpTransform view; /* from the world to the screen */
    RpBytes slices;   /* of RpRect, on the screen: the boxes of the sprites that were drawn */
} RpFreeCamera;

void rp_free_camera_open(RpFreeCamera *camera, RpDrawList *list);
void rp_free_camera_toggle(RpFreeCamera *camera);
/* False if it has no use for the key. */
bool rp_free_camera_key(RpFreeCamera *camera, int control, bool down);
void rp_free_camera_fly(RpFreeCamera *camera, RpVec2 screen, float seconds);
/* These two take the game's pixels. */
void rp_free_camera_drag(RpFreeCamera *camera, RpVec2 screen, RpVec2 by);
void rp_free_camera_zoom(RpFreeCamera *camera, RpVec2 at, int steps);
