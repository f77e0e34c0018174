/* Everything that hits anything. */
#include "flight/flight.h"

static void damage(World *world, RpTick *tick, RpEntity target, int points) {
    Flight *flight = &world->flight;
    Hull *hull = rp_get(&flight->things, target, hull);
    RpVec2 at = *rp_get(&flight->things, target, position);
    bool is_rock = rp_get(&flight->things, target, rock);
    *hull = (Hull){hull->points - points};
    if (hull->points > 0) {
        rp_play(tick, is_rock ? SOUND_CHIP : SOUND_CLANG, .pan = pan_at(at));
    } else if (is_rock) {
        break_rock(world, tick, target);
    } else {
        const Tuning *tuning = tick->tuning;
        const Enemy *enemy = rp_get(&flight->things, target, enemy);
        add_points(flight, enemy ? tuning->score.kill * tuning->enemy[*enemy].hull : 0);
        rp_destroy(&flight->things, target);
        show_effect(flight, EFFECT_BLAST, at);
        rp_camera_shake(tick, &flight->camera, 2, 0.25f);
        rp_play(tick, SOUND_BLAST, .pan = pan_at(at));
    }
}

/* A shot covers several pixels in a tick, so it is tested along the whole of that path. */
static RpEntity first_in_path(const Things *things, RpRect path) {
    RpEntity first = RP_NO_ENTITY;
    float lowest = 0; /* nothing above the screen can be hit */
    RP_EACH (things, entity, hull, position, radius) {
        if (position->y + *radius > lowest && rp_overlap_circle_rect(*position, *radius, path)) {
            lowest = position->y + *radius;
            first = entity;
        }
    }
    return first;
}

static bool meets_blockade(const Things *things, RpVec2 at) {
    RP_EACH (things, entity, blockade, position) {
        return at.y < position->y && fabsf(at.x - position->x) >= blockade->opening;
    }
    return false;
}

void hit_with_shots(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Things *things = &world->flight.things;
    RP_EACH (things, entity, shot, position, velocity, radius) {
        RpRect path = {position->x - *radius, position->y - *radius, 2 * *radius,
                       2 * *radius - velocity->y * tick->seconds};
        RpEntity target = first_in_path(things, path);
        bool hits = rp_alive(things, target);
        if (!hits && !meets_blockade(things, *position)) {
            continue;
        }
        show_effect(&world->flight, EFFECT_SPARKS, *position);
        rp_destroy(things, entity);
        if (hits) {
            bool is_rock = rp_get(things, target, rock);
            damage(world, tick, target, is_rock ? tuning->rocks.shot_damage : tuning->shot.damage);
        } else {
            rp_play(tick, SOUND_CLANG, .pitch = 0.6f);
        }
    }
}

static RpEntity rock_touching(const Things *things, RpVec2 at, float reach) {
    RP_EACH (things, entity, rock, position, radius) {
        if (rp_overlap_circles(at, reach, *position, *radius)) {
            return entity;
        }
    }
    return RP_NO_ENTITY;
}

void stop_bullets(World *world, RpTick *tick) {
    Things *things = &world->flight.things;
    RP_EACH (things, entity, bullet, position, radius) {
        RpEntity rock = rock_touching(things, *position, *radius);
        if (rp_alive(things, rock)) {
            show_effect(&world->flight, EFFECT_FIZZLE, *position);
            rp_destroy(things, entity);
            damage(world, tick, rock, 1);
        }
    }
}

void clear_bullets(Flight *flight, RpVec2 center, float radius) {
    RP_EACH (&flight->things, entity, bullet, position) {
        if (rp_vec2_distance(center, *position) < radius) {
            show_effect(flight, EFFECT_FIZZLE, *position);
            rp_destroy(&flight->things, entity);
        }
    }
}

static void lose_ship(World *world, RpTick *tick, RpEntity entity, int seat, RpVec2 at) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    rp_destroy(&flight->things, entity);
    show_effect(flight, EFFECT_SHIP_BLAST, at);
    rp_camera_shake(tick, &flight->camera, 5, 0.9f);
    rp_play(tick, SOUND_DEATH, .pan = pan_at(at));
    if (seat == WINGMAN) {
        rp_event(tick, "wingman_lost", .seat = seat);
        return;
    }
    flight->lead_lost = true;
    rp_play(tick, SOUND_STATIC);
    campaign_lose_ship(&world->campaign, tick, flight_seconds(flight) / tuning->run.seconds, at);
}

static void hurt(World *world, RpTick *tick, RpEntity entity) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    Ship *ship = rp_get(&flight->things, entity, ship);
    Hull *hull = rp_get(&flight->things, entity, hull);
    RpVec2 at = *rp_get(&flight->things, entity, position);
    *hull = (Hull){hull->points - 1};
    ship->shield_seconds = tuning->ship.shield_seconds;
    flight->score.chain = 0;
    clear_bullets(flight, at, tuning->ship.mercy_radius);
    rp_event(tick, "hit", .seat = ship->seat);
    if (hull->points <= 0) {
        lose_ship(world, tick, entity, ship->seat, at);
        return;
    }
    show_effect(flight, EFFECT_POP, at);
    show_effect(flight, EFFECT_SPARKS, at);
    rp_camera_shake(tick, &flight->camera, 3.5f, 0.4f);
    rp_play(tick, SOUND_HIT, .pan = pan_at(at));
}

void hit_ships_near(World *world, RpTick *tick, RpVec2 center, float radius) {
    RpVec2 size = ((const Tuning *)tick->tuning)->ship.hitbox;
    RP_EACH (&world->flight.things, entity, ship, position) {
        if (ship->shield_seconds <= 0 &&
            rp_overlap_circle_rect(center, radius, rp_rect_around(*position, size))) {
            hurt(world, tick, entity);
        }
    }
}

static bool caught_in_net(const Things *things, const Tuning *tuning, RpVec2 at) {
    RP_EACH (things, entity, blockade) {
        return blockade->net_live && !rp_overlap_point_rect(at, tuning->blockade.net);
    }
    return false;
}

/* Bullets, bombs, enemies and rocks are all the things with a radius, but for the ship's own shots.
 * What is rammed is hurt too. */
static bool collides(World *world, RpTick *tick, RpRect hitbox) {
    const Tuning *tuning = tick->tuning;
    Things *things = &world->flight.things;
    RP_EACH (things, entity, position, radius) {
        if (!rp_overlap_circle_rect(*position, *radius, hitbox) || rp_get(things, entity, shot)) {
            continue;
        }
        if (rp_get(things, entity, hull)) {
            bool is_rock = rp_get(things, entity, rock);
            damage(world, tick, entity, is_rock ? tuning->rocks.shot_damage : tuning->shot.damage);
        } else {
            rp_destroy(things, entity);
        }
        return true;
    }
    return false;
}

static void graze(Flight *flight, RpTick *tick, RpVec2 at) {
    float reach = ((const Tuning *)tick->tuning)->ship.graze_radius;
    RP_EACH (&flight->things, entity, bullet, position, radius) {
        if (!bullet->grazed && rp_overlap_circles(at, reach, *position, *radius)) {
            bullet->grazed = true;
            show_effect(flight, EFFECT_GRAZE, rp_vec2_lerp(at, *position, 0.5f));
            score_graze(flight, tick, at);
        }
    }
}

void hit_ships(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    RP_EACH (&flight->things, entity, ship, position) {
        if (ship->shield_seconds > 0) {
            continue;
        }
        if (collides(world, tick, rp_rect_around(*position, tuning->ship.hitbox)) ||
            caught_in_net(&flight->things, tuning, *position)) {
            hurt(world, tick, entity);
        } else {
            graze(flight, tick, *position);
        }
    }
}
