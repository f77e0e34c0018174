#include "trench_run/rig.h"

#include "host/host.h"

static void close_cartridge(void *cartridge) {
    rp_cartridge_close(cartridge);
}

static void close_simulation(void *simulation) {
    rp_simulation_close(simulation);
}

static void note_events(Game *game) {
    const RpEffects *effects = &game->simulation.effects;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind == RP_EFFECT_EVENT) {
            rp_bytes_print(game->events, "\n%s %s", rp_effect_text(effects, effect->name),
                           rp_effect_text(effects, effect->detail));
        }
    }
}

Game *start_scene(RpScene scene, uint64_t seed, const Campaign *campaign,
                  const char *const *overrides) {
    RpError error;
    RpCartridge *cartridge = scratch(sizeof *cartridge);
    Game *game = scratch(sizeof *game);
    int count = 0;
    while (overrides[count]) {
        count++;
    }
    const RpPack *pack = rp_pack_open(rp_pack_bytes, rp_pack_size, &error);
    expect(pack && rp_cartridge_open(cartridge, &rp_program, pack, overrides, count, &error), "%s",
           error.text);
    at_test_end(close_cartridge, cartridge);
    at_test_end(close_simulation, &game->simulation);
    assert_true(rp_simulation_open(&game->simulation, cartridge, (RpStart){seed, campaign, scene}));
    game->world = game->simulation.state;
    game->things = &game->world->flight.things;
    game->tuning = cartridge->tuning;
    game->events = new_bytes();
    note_events(game);
    return game;
}

void step_once(Game *game) {
    expect(rp_simulation_step(&game->simulation, &game->inputs), "%s",
           game->simulation.failure.text);
    note_events(game);
}

void play(Game *game, int ticks, uint32_t held) {
    game->inputs.seats[LEAD].held = held;
    for (int i = 0; i < ticks; i++) {
        step_once(game);
    }
}

int events_like(const Game *game, const char *start) {
    int count = 0;
    for (const char *at = rp_bytes_text(game->events); (at = strchr(at, '\n')); at++) {
        count += strncmp(at + 1, start, strlen(start)) == 0;
    }
    return count;
}

RpEntity ship_in(const Game *game, int seat) {
    RP_EACH (game->things, entity, ship) {
        if (ship->seat == seat) {
            return entity;
        }
    }
    return RP_NO_ENTITY;
}

RpVec2 *position_of(const Game *game, int seat) {
    RpVec2 *position = rp_get(game->things, ship_in(game, seat), position);
    expect(position, "seat %d has no ship", seat);
    return position;
}

Ship *ship_of(const Game *game, int seat) {
    Ship *ship = rp_get(game->things, ship_in(game, seat), ship);
    expect(ship, "seat %d has no ship", seat);
    return ship;
}

RpEntity put_bullet(Game *game, RpVec2 at, RpVec2 velocity) {
    return rp_spawn(game->things, (bullet, {0}), (position, at), (velocity, velocity),
                    (radius, game->tuning->bullet.radius), (age, 0));
}

RpEntity put_rock(Game *game, RpVec2 at) {
    const RockTuning *large = &game->tuning->rock[ROCK_LARGE];
    return rp_spawn(game->things, (rock, {ROCK_LARGE}), (position, at), (velocity, {0}),
                    (radius, large->radius), (hull, {large->hull}), (age, 0));
}

RpEntity put_enemy(Game *game, Enemy enemy, RpVec2 at) {
    return rp_spawn(game->things, (entrance, {enemy}), (position, at));
}

int count_bullets(const Game *game) {
    int count = 0;
    RP_EACH (game->things, entity, bullet) {
        count++;
    }
    return count;
}
