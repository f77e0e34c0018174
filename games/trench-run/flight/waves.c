#include "flight/flight.h"

#define ABOVE_SCREEN (-8.0f)

/* Never two hard ones in a row, and never the same one twice while there is another. */
static WaveRow choose_wave(World *world, const Tuning *tuning) {
    const Flight *flight = &world->flight;
    bool must_be_easy = !flight->waves || tuning->waves.items[flight->last_wave].hard;
    WaveRow chosen = flight->last_wave;
    int seen = 0;
    for (WaveRow row = 0; row < tuning->waves.count; row++) {
        const Wave *wave = &tuning->waves.items[row];
        bool fits = wave->stretch == flight->stretch && !(wave->hard && must_be_easy) &&
                    !(flight->waves && row == flight->last_wave);
        if (fits && rp_random_int(&world->rng, 0, seen++) == 0) {
            chosen = row;
        }
    }
    return chosen;
}

static void send_wave(World *world, const Tuning *tuning, const Wave *wave) {
    bool mirrored = rp_random_chance(&world->rng, 0.5f);
    for (int i = 0; i < wave->enemies.count; i++) {
        float column = (float)wave->columns.items[i];
        float heading = radians((float)wave->headings.items[i]);
        Entrance entrance = {wave->enemies.items[i], (float)wave->delays.items[i] / 1000,
                             mirrored ? -heading : heading, .hunts = column == 0};
        entrance.seconds += entrance.enemy == ENEMY_BOMBER ? tuning->bomb.warning_seconds : 0;
        rp_spawn(&world->flight.things, (entrance, entrance),
                 (position, {mirrored ? SCREEN - column : column, ABOVE_SCREEN}));
    }
}

void send_waves(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    flight->next_wave -= tick->seconds;
    if (flight->next_wave > tick->seconds / 2 ||
        flight_seconds(flight) > blockade_start(tuning) - tuning->run.calm_seconds) {
        return;
    }
    flight->last_wave = choose_wave(world, tuning);
    flight->waves++;
    flight->next_wave = random_in(&world->rng, tuning->run.wave_gap);
    const Wave *wave = &tuning->waves.items[flight->last_wave];
    send_wave(world, tuning, wave);
    rp_event(tick, "wave", .detail = wave->name);
}

/* The entity trades its entrance for the parts of an enemy. */
static void enter(Flight *flight, const Tuning *tuning, RpEntity entity, Entrance entrance) {
    Things *things = &flight->things;
    const EnemyTuning *kind = &tuning->enemy[entrance.enemy];
    rp_remove(things, entity, entrance);
    rp_add(things, entity, enemy, entrance.enemy);
    rp_add(things, entity, velocity, rp_vec2_polar(DOWN - entrance.heading, kind->speed));
    rp_add(things, entity, radius, kind->radius);
    rp_add(things, entity, hull, {kind->hull, .since_hit = 1});
    rp_add(things, entity, gun, {kind->first_shot});
    rp_add(things, entity, age, 0);
}

void bring_enemies_in(Flight *flight, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    RP_EACH (&flight->things, entity, entrance, position) {
        bool bomber = entrance->enemy == ENEMY_BOMBER;
        if (bomber && !entrance->warned && entrance->seconds <= tuning->bomb.warning_seconds) {
            entrance->warned = true;
            position->x = entrance->hunts ? nearest_ship(flight, tuning, *position).x : position->x;
            rp_play(tick, SOUND_WARNING, .pan = pan_at(*position));
        }
        if (entrance->seconds > tick->seconds / 2) {
            entrance->seconds -= tick->seconds;
            continue;
        }
        if (bomber) {
            rp_play(tick, SOUND_DIVE, .pan = pan_at(*position));
        }
        enter(flight, tuning, entity, *entrance);
    }
}
