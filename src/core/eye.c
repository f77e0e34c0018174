#include <reprise/space.h>

#define STEEPEST (85 * RP_DEGREE)
#define USUAL_RANGE 20.0f

static float wrapped(float angle) {
    return angle - RP_TAU * floorf(angle / RP_TAU + 0.5f);
}

RpEye rp_eye_turned(RpEye eye, RpVec2 degrees) {
    eye.yaw = wrapped(eye.yaw + degrees.x * RP_DEGREE);
    eye.pitch = rp_clamp(eye.pitch + degrees.y * RP_DEGREE, -STEEPEST, STEEPEST);
    return eye;
}

RpVec2 rp_eye_toward(RpEye eye, RpVec3 point) {
    RpVec3 apart = rp_vec3_sub(point, eye.at);
    float pitch = rp_atan2(apart.y, rp_vec2_length(rp_vec2(apart.x, apart.z)));
    return rp_vec2(wrapped(rp_atan2(apart.x, apart.z) - eye.yaw) / RP_DEGREE,
                   (pitch - eye.pitch) / RP_DEGREE);
}

RpVec3 rp_eye_forward(RpEye eye) {
    RpVec2 level = rp_vec2_polar(eye.yaw, rp_cos(eye.pitch));
    return rp_vec3(level.y, rp_sin(eye.pitch), level.x);
}

RpVec3 rp_eye_walk(RpEye eye, RpVec2 stick) {
    RpVec2 ahead = rp_vec2_polar(eye.yaw, 1);
    return rp_vec3(stick.x * ahead.x - stick.y * ahead.y, 0,
                   -stick.x * ahead.y - stick.y * ahead.x);
}

/* Within a metre the pan narrows, so that a sound at one's feet does not jump from ear to ear. */
void rp_play_at_(RpTick *tick, RpEye eye, RpVec3 point, RpSoundDesc desc) {
    RpVec3 apart = rp_vec3_sub(point, eye.at);
    float distance = rp_vec3_length(apart);
    float nearness = 1 - distance / (desc.range > 0 ? desc.range : USUAL_RANGE);
    if (nearness <= 0) {
        return;
    }
    RpVec3 bearing = rp_vec3_scale(apart, 1 / rp_max(distance, 1));
    float behind = rp_max(rp_vec3_dot(bearing, rp_eye_walk(eye, rp_vec2(0, 1))), 0);
    desc.pan += 0.85f * rp_vec3_dot(bearing, rp_eye_walk(eye, rp_vec2(1, 0)));
    desc.volume *= nearness * nearness * (1 - 0.35f * behind);
    desc.range = 0;
    rp_play_(tick, &desc, false);
}
