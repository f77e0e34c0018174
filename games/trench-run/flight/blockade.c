/* The blockade has no hull. It comes down, fires its barrages, and opens when the time is up. */
#include "flight/flight.h"

#define HIDDEN (-12.0f)
#define GATE_TRAVEL 26.0f

void raise_blockade(Flight *flight, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    rp_spawn(&flight->things, (blockade, {0}), (position, {SCREEN / 2.0f, HIDDEN}), (age, 0));
    for (BarrageKind kind = 0; kind < RP_COUNT(BarrageKind); kind++) {
        const BarrageTuning *barrage = &tuning->barrage[kind];
        rp_spawn(&flight->things, (barrage, {kind, .gap = SCREEN / 2.0f}), (gun, {barrage->start}),
                 (age, 0), (lifetime, barrage->start + barrage->seconds));
    }
    rp_camera_shake(tick, &flight->camera, 1.6f, tuning->blockade.moving_seconds);
    rp_play(tick, SOUND_SIREN);
    rp_play(tick, SOUND_GATE);
    rp_music(tick, SONG_BLOCKADE, .fade_seconds = 0.4f);
    rp_event(tick, "blockade");
}

void move_blockade(Flight *flight, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    float moving = tuning->blockade.moving_seconds;
    float opening = rp_clamp(1 - (tuning->run.seconds - flight_seconds(flight)) / moving, 0, 1);
    RP_EACH (&flight->things, entity, blockade, position, age) {
        float still_to_come = 1 - rp_min(*age / moving, 1);
        position->y = rp_lerp(tuning->blockade.depth, HIDDEN, still_to_come * still_to_come);
        if (opening > 0 && blockade->opening == 0) {
            rp_camera_shake(tick, &flight->camera, 1.2f, moving);
            rp_play(tick, SOUND_GATE, .pitch = 1.25f);
        }
        blockade->opening = opening * GATE_TRAVEL;
        blockade->net_live = *age >= tuning->blockade.net_warning_seconds && opening == 0;
    }
}

RpVec2 turret_position(const Tuning *tuning, RpVec2 blockade, float opening, int turret) {
    float x = tuning->blockade.turrets[turret];
    return rp_vec2(x + (x < blockade.x ? -opening : opening), blockade.y);
}

/* A row across the trench with one gap, which is always near enough to the last to be reached. */
static void fire_curtain(World *world, const Tuning *tuning, Barrage *barrage, Fan fan) {
    const RpRect *net = &tuning->blockade.net;
    const RpRect *field = &tuning->run.field;
    float half_gap = fan.spread / 2;
    int shots = fan.shots;
    float moved = rp_random_between(&world->rng, half_gap, net->width / 2);
    barrage->gap += barrage->gap > net->x + net->width / 2 ? -moved : moved;
    barrage->gap = rp_clamp(barrage->gap, net->x + half_gap, net->x + net->width - half_gap);
    fan.shots = 1;
    for (int i = 0; i < shots; i++) {
        fan.from.x = field->x + field->width * ((float)i + 0.5f) / (float)shots;
        if (fabsf(fan.from.x - barrage->gap) > half_gap) {
            fire_fan(&world->flight, tuning, fan);
        }
    }
}

/* The two inner turrets swing in mirror image, like a pair of hoses. */
static void fire_sweep(Flight *flight, const Tuning *tuning, Fan fan, int volley) {
    float swing =
        radians(fan.spread) * rp_sin((float)volley * radians(tuning->blockade.sweep_step));
    int streams = fan.shots;
    fan.shots = 1;
    for (int i = 0; i < streams; i++) {
        fan.from.x = tuning->blockade.turrets[(i + 1) % RP_LENGTH(tuning->blockade.turrets)];
        fan.angle = DOWN + (i % 2 ? swing : -swing);
        fire_fan(flight, tuning, fan);
    }
}

static void fire_barrage(World *world, const Tuning *tuning, Barrage *barrage, int volley) {
    const BarrageTuning *kind = &tuning->barrage[barrage->kind];
    const float *turrets = tuning->blockade.turrets;
    Flight *flight = &world->flight;
    Fan fan = {
        {0, tuning->blockade.depth + 4},         DOWN, kind->shot_speed, kind->shots, kind->spread,
        .heavy = barrage->kind != BARRAGE_SNIPER};
    if (barrage->kind == BARRAGE_CURTAIN) {
        fire_curtain(world, tuning, barrage, fan);
    } else if (barrage->kind == BARRAGE_SWEEP) {
        fire_sweep(flight, tuning, fan, volley);
    } else if (barrage->kind == BARRAGE_RING) {
        fan.from.x = turrets[1 + volley % 2];
        fan.angle += radians(fan.spread) * rp_random_between(&world->rng, -0.5f, 0.5f);
        fire_fan(flight, tuning, fan);
    } else {
        fan.from.x = turrets[volley % 2 ? 0 : 3];
        fan.angle = rp_vec2_angle(rp_vec2_sub(nearest_ship(flight, tuning, fan.from), fan.from));
        fire_fan(flight, tuning, fan);
    }
}

void fire_barrages(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    RP_EACH (&world->flight.things, entity, barrage, gun) {
        gun->seconds -= tick->seconds;
        if (gun->seconds > tick->seconds / 2) {
            continue;
        }
        gun->seconds = tuning->barrage[barrage->kind].interval;
        fire_barrage(world, tuning, barrage, gun->volleys++);
        bool big = barrage->kind == BARRAGE_CURTAIN || barrage->kind == BARRAGE_RING;
        rp_play(tick, big ? SOUND_VOLLEY : SOUND_ENEMY_SHOT);
    }
}
