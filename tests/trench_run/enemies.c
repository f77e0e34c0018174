#include "trench_run/rig.h"

typedef struct Volley {
    int ticks; /* since the one before */
    int count;
    RpVec2 directions[8];
} Volley;

/* The ship sits out of the way, where nothing can reach it in time to matter. */
static Game *meet(Enemy enemy) {
    Game *game = FLY(QUIET, "ship.start=112,120", "ship.hull=99", "ship.mercy_radius=0");
    put_enemy(game, enemy, rp_vec2(50, 0));
    return game;
}

static Volley next_volley(Game *game) {
    Volley volley = {0};
    while (!volley.count) {
        play(game, 1, 0);
        expect(++volley.ticks < 300, "it never fired");
        RP_EACH (game->things, entity, bullet, velocity, age) {
            if (*age == 0 && volley.count < RP_LENGTH(volley.directions)) {
                volley.directions[volley.count++] = rp_vec2_normalize(*velocity);
            }
        }
    }
    return volley;
}

static int count_toward(const Volley *volley, RpVec2 direction, float least_cosine) {
    int count = 0;
    for (int i = 0; i < volley->count; i++) {
        count += rp_vec2_dot(volley->directions[i], rp_vec2_normalize(direction)) > least_cosine;
    }
    return count;
}

TEST(each_enemy_has_its_speed_and_takes_its_number_of_shots) {
    static const struct {
        int hull;
        float speed;
    } wanted[RP_COUNT(Enemy)] = {{1, 30}, {2, 30}, {2, 30}, {2, 180}, {3, 15}};
    for (Enemy kind = 0; kind < RP_COUNT(Enemy); kind++) {
        Game *game = FLY(QUIET, "ship.hull=99");
        RpEntity enemy = put_enemy(game, kind, rp_vec2(position_of(game, LEAD)->x, 0));
        play(game, 6, 0);
        assert_near(rp_get(game->things, enemy, position)->y, wanted[kind].speed / 10, 0.01);
        *rp_get(game->things, enemy, velocity) = rp_vec2(0, 0);
        rp_remove(game->things, enemy, gun);
        while (rp_alive(game->things, enemy) && ship_of(game, LEAD)->rounds) {
            play(game, 1, HOLD(ACTION_FIRE));
            play(game, 25, 0);
        }
        assert_int_equal(events_like(game, "fire"), wanted[kind].hull);
    }
}

TEST(a_scout_aims_one_shot_every_second_and_a_half) {
    Game *game = meet(ENEMY_SCOUT);
    next_volley(game);
    Volley volley = next_volley(game);
    assert_int_equal(volley.ticks, 90);
    assert_int_equal(volley.count, 1);
    int aimed = 0;
    RP_EACH (game->things, entity, enemy, position) {
        aimed += count_toward(&volley, rp_vec2_sub(*position_of(game, LEAD), *position), 0.999f);
    }
    assert_int_equal(aimed, 1);
}

TEST(a_broadside_fires_two_to_each_side_every_second) {
    Game *game = meet(ENEMY_BROADSIDE);
    next_volley(game);
    Volley volley = next_volley(game);
    assert_int_equal(volley.ticks, 60);
    assert_int_equal(volley.count, 4);
    assert_int_equal(count_toward(&volley, rp_vec2(-1, 0), 0.98f), 2);
    assert_int_equal(count_toward(&volley, rp_vec2(1, 0), 0.98f), 2);
}

TEST(a_gunship_fires_a_fan_of_three_every_second) {
    Game *game = meet(ENEMY_GUNSHIP);
    next_volley(game);
    Volley volley = next_volley(game);
    assert_int_equal(volley.ticks, 60);
    assert_int_equal(count_toward(&volley, rp_vec2(0, 1), 0.8f), 3);
    assert_int_equal(count_toward(&volley, rp_vec2(0, 1), 0.999f), 1);
}

TEST(a_bastion_alternates_plus_and_cross) {
    Game *game = meet(ENEMY_BASTION);
    for (int round = 0; round < 4; round++) {
        Volley volley = next_volley(game);
        assert_int_equal(volley.count, 4);
        for (int arm = 0; arm < 4; arm++) {
            float angle = (float)(2 * arm + round % 2) * RP_PI / 4;
            assert_int_equal(count_toward(&volley, rp_vec2_polar(angle, 1), 0.999f), 1);
        }
    }
}

TEST(a_bomber_warns_for_a_second_then_dives_leaving_bombs) {
    Game *game = FLY(QUIET);
    RpEntity bomber = rp_spawn(game->things, (position, {0, -8}),
                               (entrance, {ENEMY_BOMBER, .seconds = 2, .hunts = true}));
    int warned = 0;
    float column = position_of(game, LEAD)->x;
    while (rp_get(game->things, bomber, entrance)) {
        warned += rp_get(game->things, bomber, entrance)->warned;
        play(game, 1, warned ? HOLD(ACTION_LEFT) : 0);
    }
    assert_in_range(warned, 59, 61);
    play(game, 45, 0);
    int bombs = 0;
    RP_EACH (game->things, entity, fuse, position) {
        assert_near(position->x, column, 0.01);
        bombs++;
    }
    assert_in_range(bombs, 6, 8);
    assert_int_equal(events_like(game, "hit"), 0);
}

TEST(no_enemy_fires_from_point_blank) {
    Game *game = FLY(QUIET);
    RpEntity scout =
        put_enemy(game, ENEMY_SCOUT, rp_vec2_add(*position_of(game, LEAD), rp_vec2(12, -5)));
    play(game, 1, 0);
    *rp_get(game->things, scout, velocity) = rp_vec2(0, 0);
    play(game, 300, 0);
    assert_int_equal(events_like(game, "hit"), 0);
}
