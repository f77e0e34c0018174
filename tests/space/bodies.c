#include "support/support.h"

#include <reprise/reprise.h>

static const RpTick tick = {.seconds = 1.0f / 60};
static const RpBox3 room[] = {{{-50, -1, -50}, {50, 0, 50}}, {{5, 0, -50}, {5.01f, 9, 50}}};

TEST(a_sweep_meets_the_nearest_face_and_a_touch_is_no_overlap) {
    const RpBox3 posts[] = {rp_box3_on(rp_vec3(0, 0, 9), 2, 2), rp_box3_on(rp_vec3(0, 0, 5), 2, 2)};
    RpBox3 ray = {{0, 1, 0}, {0, 1, 0}};
    RpHit3 hit = rp_sweep3(ray, rp_vec3(0, 0, 10), posts, 2);
    assert_int_equal(hit.solid, 1);
    assert_near(hit.share, 0.4, 1e-6);
    assert_near(hit.normal.z, -1, 0);
    assert_int_equal(rp_sweep3(ray, rp_vec3(0, 0, 3.9f), posts, 2).solid, -1);
    assert_int_equal(rp_sweep3(ray, rp_vec3(0, 0, -10), posts, 2).solid, -1);
    assert_int_equal(rp_sweep3(ray, rp_vec3(0, 3, 10), posts, 2).solid, -1);
    assert_int_equal(rp_sweep3(posts[0], rp_vec3(0, 0, 0), posts, 2).solid, 0);
    assert_false(rp_overlap_boxes3(posts[1], rp_box3_on(rp_vec3(2, 0, 5), 2, 2)));
    assert_true(rp_overlap_boxes3(posts[1], rp_box3_on(rp_vec3(1.9f, 1.9f, 5), 2, 2)));
}

TEST(a_walker_slides_along_a_thin_wall_at_any_speed_and_can_leave_a_solid) {
    RpVec3 moved = rp_slide3(rp_box3_on(rp_vec3(0, 0, 0), 1, 2), rp_vec3(1000, -1, 3), room, 2);
    assert_near(moved.x, 4.5, 0.01);
    assert_near(moved.y, 0, 0.01);
    assert_near(moved.z, 3, 1e-4);
    assert_near(rp_slide3(rp_box3_on(rp_vec3(5, 0, 0), 1, 2), rp_vec3(2, 0, 0), room, 2).x, 2, 0);
}

static RpVec3 random_vector(RpRng *rng, float reach) {
    RpVec2 level = rp_random_vec2(rng, 0, reach);
    return rp_vec3(level.x, rp_random_between(rng, -reach, reach) / 4, level.y);
}

TEST(no_walk_ever_ends_inside_a_solid) {
    RpRng rng = rp_rng(3);
    const RpVec3 middle = {150, 0, 150};
    int blocked = 0;
    for (int round = 0; round < 200; round++) {
        RpBox3 solids[12];
        for (int i = 0; i < RP_LENGTH(solids); i++) {
            RpVec2 place = rp_random_vec2(&rng, 2.5f, 5);
            solids[i] = rp_box3_on(rp_vec3_add(middle, rp_vec3(place.x, -3, place.y)), 2, 6);
        }
        RpVec3 at = middle;
        for (int i = 0; i < 300; i++) {
            RpVec3 motion = random_vector(&rng, i % 3 ? 2 : 0.002f);
            RpVec3 moved = rp_slide3(rp_box3_on(at, 0.5f, 1), motion, solids, RP_LENGTH(solids));
            blocked += rp_vec3_distance(moved, motion) > 0.01f;
            at = rp_vec3_add(at, moved);
            for (int j = 0; j < RP_LENGTH(solids); j++) {
                expect(!rp_overlap_boxes3(rp_box3_on(at, 0.5f, 1), solids[j]), "round %d", round);
            }
        }
    }
    assert_true(blocked > 2000);
}

TEST(a_thrown_body_arcs_bounces_off_a_wall_and_comes_to_rest_on_the_floor) {
    RpBody body = {{0, 1, 0}, {30, 4, 0}};
    float highest = 0;
    float hardest = 0;
    int knocks = 0;
    for (int i = 0; i < 600; i++) {
        float knock = rp_body_step(&tick, &body, room, 2);
        knocks += knock > 0;
        hardest = rp_max(hardest, knock);
        highest = rp_max(highest, body.at.y);
        assert_true(body.at.x < 5 && body.at.y >= 0);
    }
    assert_near(hardest, 30, 0);
    assert_near(highest, 1.65, 0.15);
    assert_in_range(knocks, 2, 6);
    assert_true(body.at.x < 4);
    assert_near(body.at.y, 0, 0.01);
    assert_near(rp_vec3_length(body.velocity), 0, 0);
}
