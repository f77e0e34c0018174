/* Walking and looking. */
#include "night/night.h"

#define STRIDE_METRES 1.75f
#define GRIP 0.2f /* the share of the wanted change of speed that one tick makes */

void place_cleric(Night *night, const Tuning *tuning, Place place, RpVec3 feet) {
    RpVec3 at = raised(feet, tuning->cleric.eye_height);
    *night = (Night){.place = place,
                     .cleric = {.eye = {at}, .before = at, .held = NOBODY, .in_reach = NOBODY},
                     .conversation = {.with = NOBODY},
                     .cannon = {.since_shot = 9, .since_quick = 9, .since_kill = 9}};
}

/* The head is wrenched round to what has caught it, and sinks to the ground. */
static void fall(Night *night) {
    RpEye *eye = &night->cleric.eye;
    *eye = rp_eye_turned(*eye, rp_vec2_scale(rp_eye_toward(*eye, night->caught_by), 0.18f));
    eye->at.y = rp_lerp(eye->at.y, 0.35f, 0.04f);
}

static void tread(Night *night, RpTick *tick, float metres) {
    Cleric *cleric = &night->cleric;
    float before = floorf(cleric->strides);
    cleric->strides += metres / STRIDE_METRES;
    if (floorf(cleric->strides) > before) {
        bool hard = night->place == PLACE_CHURCH || cleric->indoors > 0.5f;
        rp_play(tick, hard ? SOUND_STONE_STEP : SOUND_STEP,
                .pan = rp_to_int(before) % 2 ? 0.15f : -0.15f);
    }
}

void step_cleric(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Night *night = &world->night;
    Cleric *cleric = &night->cleric;
    rp_capture_mouse(tick);
    cleric->before = cleric->eye.at;
    if (night->caught) {
        fall(night);
        return;
    }
    cleric->eye = rp_eye_turned(cleric->eye, rp_look(tick, 0));
    RpVec2 stick = rp_stick(tick, 0);
    stick.y *= stick.y > 0 ? tuning->cleric.backward_share : 1;
    float speed = night->wrath ? tuning->cleric.flight_speed : tuning->cleric.speed;
    RpVec3 wanted = rp_vec3_scale(rp_eye_walk(cleric->eye, stick), speed);
    cleric->velocity = rp_vec3_lerp(cleric->velocity, wanted, GRIP);
    if (rp_vec3_length(cleric->velocity) < 0.01f) {
        cleric->velocity = rp_vec3(0, 0, 0);
    }
    RpVec3 feet = walk(world, tuning, on_ground(cleric->eye.at), tuning->cleric.width,
                       rp_vec3_scale(cleric->velocity, tick->seconds));
    cleric->eye.at = raised(feet, tuning->cleric.eye_height);
    bool in_tavern = night->place == PLACE_FOREST && inside(tuning->ground.tavern, cleric->eye.at);
    cleric->indoors = rp_approach(cleric->indoors, in_tavern, 1.5f * tick->seconds);
    tread(night, tick, level_distance(cleric->before, feet));
}
