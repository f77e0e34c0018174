#include "flight/flight.h"

static void spawn_rock(World *world, const Tuning *tuning, RockSize size, RpVec2 at,
                       RpVec2 velocity) {
    const RockTuning *kind = &tuning->rock[size];
    float spin = rp_random_between(&world->rng, 0.7f, 1.4f) * (velocity.x < 0 ? -1.0f : 1.0f);
    rp_spawn(&world->flight.things, (rock, {size, spin}), (position, at), (velocity, velocity),
             (radius, kind->radius), (hull, {kind->hull, .since_hit = 1}), (age, 0));
}

void send_rocks(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    flight->next_rock -= tick->seconds;
    if (flight->next_rock > 0 ||
        flight_seconds(flight) > blockade_start(tuning) - tuning->run.calm_seconds) {
        return;
    }
    flight->next_rock = random_in(&world->rng, tuning->stretch[flight->stretch].rock_gap);
    float radius = tuning->rock[ROCK_LARGE].radius;
    const RpRect *field = &tuning->run.field;
    float x = rp_random_between(&world->rng, field->x + radius, field->x + field->width - radius);
    float drift = rp_random_between(&world->rng, -tuning->rocks.drift, tuning->rocks.drift);
    float speed = random_in(&world->rng, tuning->rocks.speed);
    spawn_rock(world, tuning, ROCK_LARGE, rp_vec2(x, -radius - 2), rp_vec2(drift, speed));
}

void break_rock(World *world, RpTick *tick, RpEntity rock) {
    const Tuning *tuning = tick->tuning;
    Things *things = &world->flight.things;
    RpVec2 at = *rp_get(things, rock, position);
    RpVec2 drift = *rp_get(things, rock, velocity);
    bool splits = rp_get(things, rock, rock)->size == ROCK_LARGE;
    float scatter = radians(tuning->rocks.split_scatter);
    rp_destroy(things, rock);
    show_effect(&world->flight, EFFECT_RUBBLE, at);
    rp_play(tick, SOUND_CRUMBLE, .pitch = splits ? 1 : 1.4f, .pan = pan_at(at));
    for (int i = 0; splits && i < tuning->rocks.pieces; i++) {
        float angle = RP_TAU * (float)i / (float)tuning->rocks.pieces;
        RpVec2 away = rp_vec2_polar(angle + rp_random_between(&world->rng, -scatter, scatter), 1);
        spawn_rock(world, tuning, ROCK_SMALL,
                   rp_vec2_advance(at, away, tuning->rock[ROCK_SMALL].radius),
                   rp_vec2_advance(drift, away, tuning->rocks.split_speed));
    }
}

static RpEntity rock_in_reach(const Things *things, RpVec2 from, float reach) {
    RpEntity nearest = RP_NO_ENTITY;
    RP_EACH (things, entity, rock, position, radius) {
        float gap = rp_vec2_distance(from, *position) - *radius;
        if (gap <= reach) {
            reach = gap;
            nearest = entity;
        }
    }
    return nearest;
}

void harvest_rocks(Flight *flight, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Things *things = &flight->things;
    RP_EACH (things, entity, harvest, ship, position) {
        bool has_room = ship->rounds < tuning->ship.most_rounds;
        harvest->rock =
            has_room ? rock_in_reach(things, *position, tuning->harvest.reach) : RP_NO_ENTITY;
        if (!rp_alive(things, harvest->rock)) {
            harvest->seconds = rp_max(harvest->seconds - tuning->harvest.drain * tick->seconds, 0);
            continue;
        }
        harvest->seconds += tick->seconds;
        rp_loop(tick, SOUND_HARVESTING, .pitch = 1 + harvest->seconds / tuning->harvest.seconds,
                .pan = pan_at(*position));
        if (harvest->seconds > tuning->harvest.seconds - tick->seconds / 2) {
            harvest->seconds = 0;
            flight->has_harvested = true;
            give_round(flight, tick, entity);
            rp_play(tick, SOUND_ROUND, .pan = pan_at(*position));
            rp_event(tick, "harvest", .seat = ship->seat);
        }
    }
}
