#include "support/rig.h"

RP_STRUCT(World, (RpEye, eye), (RpVec3, source));

TEST(an_eye_turns_to_a_point_by_the_shorter_way_and_never_flips_over) {
    RpEye eye = rp_eye_turned((RpEye){{1, 2, 3}}, rp_vec2(170, 0));
    RpVec3 point = {0, 5, -7};
    RpVec2 turn = rp_eye_toward(eye, point);
    assert_near(turn.x, 15.7, 0.1);
    RpVec3 seen = rp_vec3_advance(eye.at, rp_eye_forward(rp_eye_turned(eye, turn)),
                                  rp_vec3_distance(eye.at, point));
    assert_near(rp_vec3_distance(seen, point), 0, 1e-4);
    assert_near(rp_eye_turned(eye, rp_vec2(0, 500)).pitch, 85 * RP_DEGREE, 1e-6);
}

TEST(the_stick_walks_level_and_by_the_eyes_heading) {
    RpEye east = {.yaw = RP_PI / 2, .pitch = 1};
    assert_near(rp_vec3_distance(rp_eye_walk(east, rp_vec2(0, -1)), rp_vec3(1, 0, 0)), 0, 1e-6);
    assert_near(rp_vec3_distance(rp_eye_walk(east, rp_vec2(1, 0)), rp_vec3(0, 0, -1)), 0, 1e-6);
}

static void step(World *world, RpTick *tick) {
    rp_play_at(tick, world->eye, world->source, rp_asset_id("SOUND_DRIP"), .range = 10);
}

RP_PROGRAM_(dripping, World, .id = "dripping", .step = step);

static RpEffect heard(float yaw, RpVec3 source) {
    RpSimulation *simulation = start_game(&dripping, bake(ASSETS("drip.zzfx", "[1]")));
    *(World *)simulation->state = (World){{.yaw = yaw}, source};
    run_ticks(simulation, 1, 0);
    return rp_effect_count(&simulation->effects) ? *rp_effect_at(&simulation->effects, 0)
                                                 : (RpEffect){0};
}

TEST(a_placed_sound_is_panned_by_its_bearing_and_fades_with_distance_and_behind) {
    assert_near(heard(0, rp_vec3(5, 0, 0)).pan, 0.85, 1e-5);
    assert_near(heard(RP_PI, rp_vec3(5, 0, 0)).pan, -0.85, 1e-5);
    assert_near(heard(RP_PI / 2, rp_vec3(5, 0, 0)).pan, 0, 1e-5);
    assert_near(heard(0, rp_vec3(0, 0, 5)).volume, 0.25, 1e-5);
    assert_near(heard(0, rp_vec3(0, 0, -5)).volume, 0.25 * 0.65, 1e-5);
    assert_near(heard(0, rp_vec3(0, 0, 0)).volume, 1, 0);
    assert_near(heard(0, rp_vec3(0, 11, 0)).volume, 0, 0);
}
