/* What each enemy does when its gun comes round. */
#include "flight/flight.h"

void fire_fan(Flight *flight, const Tuning *tuning, Fan fan) {
    for (int i = 0; i < fan.shots; i++) {
        float turn = radians(fan.spread) * ((float)i - (float)(fan.shots - 1) / 2);
        rp_spawn(&flight->things, (bullet, {fan.heavy}), (position, fan.from),
                 (velocity, rp_vec2_polar(fan.angle + turn, fan.speed)),
                 (radius, tuning->bullet.radius), (age, 0));
    }
}

/* Each starts from a fan that points straight down, and is false if it held its fire. */
typedef bool Attack(Flight *flight, const Tuning *tuning, Fan fan, int volley);

static bool aim_at_ship(Flight *flight, const Tuning *tuning, Fan fan, int volley) {
    (void)volley;
    if (fan.from.y > tuning->run.fire_floor) {
        return false;
    }
    fan.angle = rp_vec2_angle(rp_vec2_sub(nearest_ship(flight, tuning, fan.from), fan.from));
    fire_fan(flight, tuning, fan);
    return true;
}

static bool fire_ahead(Flight *flight, const Tuning *tuning, Fan fan, int volley) {
    (void)volley;
    fan.heavy = true;
    fire_fan(flight, tuning, fan);
    return true;
}

static bool fire_to_sides(Flight *flight, const Tuning *tuning, Fan fan, int volley) {
    (void)volley;
    for (int side = 0; side < 2; side++) {
        fan.angle = (float)side * RP_PI;
        fire_fan(flight, tuning, fan);
    }
    return true;
}

/* An even fan straddles its angle, so straight down is the cross, and an eighth on is the plus. */
static bool fire_all_round(Flight *flight, const Tuning *tuning, Fan fan, int volley) {
    fan.angle += volley % 2 ? 0 : RP_PI / 4;
    fan.heavy = true;
    fire_fan(flight, tuning, fan);
    return true;
}

static bool drop_bomb(Flight *flight, const Tuning *tuning, Fan fan, int volley) {
    (void)volley;
    for (int i = 0; i < fan.shots; i++) {
        float turn = radians(fan.spread) * ((float)i - (float)(fan.shots - 1) / 2);
        rp_spawn(&flight->things, (fuse, tuning->bomb.fuse_seconds), (position, fan.from),
                 (velocity, rp_vec2_polar(fan.angle + turn, fan.speed)),
                 (radius, tuning->bomb.radius), (age, 0));
    }
    return false;
}

static Attack *const attacks[RP_COUNT(Enemy)] = {
    [ENEMY_SCOUT] = aim_at_ship, [ENEMY_BROADSIDE] = fire_to_sides, [ENEMY_GUNSHIP] = fire_ahead,
    [ENEMY_BOMBER] = drop_bomb,  [ENEMY_BASTION] = fire_all_round,
};

void fire_guns(Flight *flight, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    RP_EACH (&flight->things, entity, gun, enemy, position) {
        const EnemyTuning *kind = &tuning->enemy[*enemy];
        gun->seconds -= tick->seconds;
        if (gun->seconds > tick->seconds / 2 || position->y > SCREEN) {
            continue;
        }
        gun->seconds = kind->gun_seconds;
        Fan fan = {*position, DOWN, kind->shot_speed * tuning->stretch[flight->stretch].shot_speed,
                   kind->shots, kind->spread};
        /* Nobody could dodge a shot from so near. */
        bool unfair = *enemy != ENEMY_BOMBER &&
                      rp_overlap_circles(*position, tuning->run.point_blank,
                                         nearest_ship(flight, tuning, *position), 0);
        if (!unfair && attacks[*enemy](flight, tuning, fan, gun->volleys++)) {
            rp_play(tick, SOUND_ENEMY_SHOT, .pitch = 1.2f - 0.1f * (float)kind->shots,
                    .pan = pan_at(*position));
        }
    }
}

void burn_fuses(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    int shrapnel = tuning->stretch[flight->stretch].shrapnel;
    RP_EACH (&flight->things, entity, fuse, position) {
        *fuse -= tick->seconds;
        if (*fuse > 0) {
            continue;
        }
        RpVec2 at = *position;
        rp_destroy(&flight->things, entity);
        show_effect(flight, EFFECT_POP, at);
        rp_play(tick, SOUND_POP, .pan = pan_at(at));
        if (flight->outcome == OUTCOME_FLYING) {
            fire_fan(flight, tuning,
                     (Fan){at, DOWN, tuning->bomb.shrapnel_speed, shrapnel,
                           360 / (float)rp_max_int(shrapnel, 1)});
            hit_ships_near(world, tick, at, tuning->bomb.blast_radius);
        }
    }
}
