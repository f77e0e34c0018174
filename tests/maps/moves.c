#include "maps/field.h"

#define ROOM "#####\n#...#\n#...#\n#####\n"

static RpRect box_at(float x, float y) {
    return rp_rect(x, y, 8, 8);
}

#define assert_at(move, wanted_x, wanted_y)                                             \
    expect((move).box.x == (wanted_x) && (move).box.y == (wanted_y), "it is at %g, %g", \
           (move).box.x, (move).box.y)

TEST(a_box_stops_flush_and_says_what_stopped_it) {
    RpTick *tick = open_field(ROOM);
    RpMove move = rp_move(tick, box_at(30, 30), {1e9f, 0}, .map = LEVEL);
    assert_at(move, 56, 30);
    assert_true(move.wall == 1 && !move.floor && !move.ceiling && move.velocity.x == 0);
    move = rp_move(tick, box_at(30, 30), {-99, -99}, .map = LEVEL);
    assert_at(move, 16, 16);
    assert_true(move.wall == -1 && !move.floor && move.ceiling && move.velocity.y == 0);
}

TEST(a_box_slides_along_a_floor_without_catching_on_its_seams) {
    RpMove move = rp_move(open_field(ROOM), box_at(16, 38), {35, 50}, .map = LEVEL);
    assert_at(move, 51, 40);
    assert_true(move.floor && !move.wall && move.platform == -1);
    assert_true(move.velocity.x == 35 && move.velocity.y == 0);
}

TEST(a_one_way_tile_holds_only_what_comes_down_and_does_not_drop) {
    RpTick *tick = open_field("...\n.-.\n...\n");
    assert_at(rp_move(tick, box_at(20, 0), {0, 1000}, .map = LEVEL), 20, 8);
    assert_at(rp_move(tick, box_at(20, 40), {0, -40}, .map = LEVEL), 20, 0);
    assert_at(rp_move(tick, box_at(0, 20), {40, 0}, .map = LEVEL), 40, 20);
    assert_at(rp_move(tick, box_at(20, 8), {0, 30}, .map = LEVEL, .drop = true), 20, 38);
}

TEST(a_box_walks_over_a_hill_and_never_leaves_the_ground) {
    RpTick *tick = open_field(".........\n..../L...\n..ab##L..\n#########\n");
    for (int way = -1; way <= 1; way += 2) {
        RpMove move = {box_at(way > 0 ? 0 : 132, 40)};
        float highest = 40;
        for (int i = 0; i < 44; i++) {
            move = rp_move(tick, move.box, {3.0f * (float)way, 0.1f}, .map = LEVEL);
            expect(move.floor && !move.wall, "it stumbles at %g, %g", move.box.x, move.box.y);
            highest = rp_min(highest, move.box.y);
        }
        assert_at(move, way > 0 ? 132 : 0, 40);
        assert_near(highest, 8, 0);
    }
}

TEST(a_box_rests_on_a_slope_and_is_stopped_by_its_back) {
    RpTick *tick = open_field("...\n./.\n###\n");
    assert_at(rp_move(tick, box_at(16, 0), {0, 500}, .map = LEVEL), 16, 16);
    assert_at(rp_move(tick, box_at(40, 24), {-30, 0}, .map = LEVEL), 32, 24);
}

static RpMove meet(RpTick *tick, RpRect box, RpPlatform platform) {
    return rp_move(tick, box, {0, 0}, .map = LEVEL, .platforms = &platform, .platform_count = 1);
}

TEST(a_platform_carries_its_rider_every_way) {
    RpTick *tick = open_field(".\n");
    RpPlatform platform = {{100, 100, 20, 4}};
    RpMove move = {box_at(106, 92)};
    for (int i = 0; i < 500; i++) {
        platform.one_way = i % 2;
        platform.moved = rp_vec2_polar((float)i, 37.3f);
        platform.rect.x += platform.moved.x;
        platform.rect.y += platform.moved.y;
        move = meet(tick, move.box, platform);
        assert_true(move.floor && move.platform == 0 && !move.crushed);
    }
    assert_near(move.box.x, platform.rect.x + 6, 0.1);
}

TEST(a_fast_platform_pushes_a_box_and_a_one_way_one_only_lifts_it) {
    RpTick *tick = open_field(".\n");
    assert_at(meet(tick, box_at(50, 0), (RpPlatform){{200, 0, 2, 8}, {200, 0}}), 202, 0);
    assert_at(meet(tick, box_at(50, 0), (RpPlatform){{200, 0, 2, 8}, {200, 0}, true}), 50, 0);
    assert_at(meet(tick, box_at(0, 0), (RpPlatform){{0, -50, 8, 2}, {0, -99}, true}), 0, -58);
    assert_at(meet(tick, box_at(0, 0), (RpPlatform){{0, 50, 8, 2}, {0, 99}, true}), 0, 0);
}

TEST(a_platform_crushes_a_box_and_does_not_push_it_into_the_wall) {
    RpMove move = meet(open_field(ROOM), box_at(50, 30), (RpPlatform){{50, 16, 10, 32}, {20, 0}});
    assert_at(move, 56, 30);
    assert_true(move.crushed);
}

TEST(a_box_that_starts_just_inside_the_floor_is_put_on_it) {
    RpMove move = rp_move(open_field(ROOM), box_at(30, 40.5f), {0, 9}, .map = LEVEL);
    assert_at(move, 30, 40);
    assert_true(move.floor && !move.crushed);
}

TEST(a_box_with_no_size_and_a_map_that_is_not_one_are_errors) {
    RpTick *tick = open_field(ROOM);
    rp_move(tick, rp_rect(0, 0, 0, 8), {1, 1});
    assert_contains(misuse_of(tick), "give it a size");
    tick = open_field(ROOM);
    rp_move(tick, box_at(0, 0), {1, 1}, .map = 7);
    assert_contains(misuse_of(tick), "use a MAP_ constant");
}

TEST(from_above_every_side_is_alike_and_a_crate_that_stops_a_box_is_named) {
    RpTick *tick = open_field(ROOM);
    RpMove move = rp_move(tick, box_at(20, 40), {5, 0}, .map = LEVEL, .top_down = true);
    assert_true(move.box.x == 25 && !move.floor);
    assert_true(rp_move(tick, move.box, {0, 5}, .map = LEVEL, .top_down = true).floor);
    RpPlatform crates[] = {{{0, 0, 4, 4}}, {{100, 100, 20, 20}}};
    for (int side = 0; side < 4; side++) {
        RpVec2 way = rp_vec2_polar((float)side * RP_PI / 2, 30);
        move = rp_move(tick, box_at(106 - way.x, 106 - way.y), way, .platforms = crates,
                       .platform_count = 2, .top_down = true);
        assert_int_equal(move.platform, 1);
    }
    crates[1].moved.x = 3;
    move = rp_move(tick, box_at(106, 92), {0, 0}, .platforms = crates, .platform_count = 2,
                   .top_down = true);
    assert_true(move.box.x == 106 && move.platform == -1 && !move.floor);
}
