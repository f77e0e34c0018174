#include "maps/field.h"

TEST(a_ray_stops_at_the_first_tile_and_gives_its_normal) {
    RpTick *tick = open_field("....#.#\n./.....\n");
    RpRay ray = rp_ray(tick, rp_vec2(0, 8), {128, 8}, .map = LEVEL);
    assert_true(ray.hit && ray.at.x == 64 && ray.share == 0.5f && ray.normal.x == -1);
    assert_near(rp_ray(tick, rp_vec2(1e6f, 8), {-1e6f, 8}, .map = LEVEL).at.x, 112, 0.001);
    ray = rp_ray(tick, rp_vec2(20, 0), {20, 99}, .map = LEVEL);
    assert_near(ray.at.y, 28, 0.001);
    assert_near(ray.normal.x, -0.7071, 0.001);
    assert_near(ray.normal.y, -0.7071, 0.001);
    ray = rp_ray(tick, rp_vec2(0, 8), {60, 8}, .map = LEVEL);
    assert_true(!ray.hit && ray.at.x == 60 && ray.share == 1 && ray.platform == -1);
}

TEST(a_ray_cannot_slip_between_tiles_but_can_leave_a_surface) {
    RpTick *tick = open_field(".#.\n#..\n...\n");
    assert_true(rp_ray(tick, rp_vec2(0, 0), {32, 32}, .map = LEVEL).hit);
    assert_false(rp_ray(tick, rp_vec2(32, 8), {48, 8}, .map = LEVEL).hit);
    RpRay inside = rp_ray(tick, rp_vec2(24, 8), {48, 8}, .map = LEVEL);
    assert_true(inside.hit && inside.share == 0 && inside.normal.x == 0 && inside.normal.y == 0);
}

TEST(a_ray_meets_what_is_one_way_only_from_above_and_names_a_platform) {
    RpTick *tick = open_field(".\n-\n.\n");
    const RpPlatform platforms[] = {{{0, -50, 16, 4}}, {{0, -20, 16, 4}}};
    assert_near(rp_ray(tick, rp_vec2(8, 0), {8, 99}, .map = LEVEL).at.y, 16, 0.001);
    RpRay up = rp_ray(tick, rp_vec2(8, 40), {8, -99}, .map = LEVEL, .platforms = platforms,
                      .platform_count = 2);
    assert_true(up.platform == 1 && up.normal.y == 1);
    assert_near(up.at.y, -16, 0.001);
}
