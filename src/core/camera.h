/* camera.h: what stepping a camera and looking through one share. */
#pragma once

#include <reprise/camera.h>

/* How many pixels it shakes by at a given game time. */
float rp_camera_shake_at(const RpCamera *camera, float seconds);
