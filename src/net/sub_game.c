#include "net/sub_game.h"

#include "core/fields.h"
#include "core/hash.h"

#include <string.h>

static void call_step(void (*function)(void *, RpTick *), void *state, RpTick *tick) {
    function(state, tick);
}

/* The dialog's functions are for the outer state. */
static bool refuse_predicate(bool (*function)(const void *, RpTick *), const void *state,
                             RpTick *tick) {
    (void)function;
    (void)state;
    return rp_fail(rp_misuse(tick), "a talk calls a function, which only the outer game can do");
}

static void refuse_action(void *state, RpTick *tick) {
    refuse_predicate(NULL, state, tick);
}

bool rp_sub_game_open(RpSubGame *game, const RpCartridge *outer, const RpMatchRules *rules,
                      void *scratch, RpError *error) {
    if (!rules || !rules->step || !rules->state || rules->state->kind != RP_KIND_STRUCT) {
        return rp_fail(error, "a match needs rules; define them with RP_MATCH_RULES");
    }
    if (rules->players < 1 || rules->players > RP_MAX_PLAYERS) {
        return rp_fail(error, "a match of %s has %d players; use 1 to %d", rules->state->name,
                       rules->players, RP_MAX_PLAYERS);
    }
    RpCartridge *inner = &game->cartridge;
    game->program = (RpProgram){.game = &inner->game,
                                .state = rules->state,
                                .call_step = call_step,
                                .call_test = refuse_predicate};
    game->simulation = (RpSimulation){inner, .scratch = scratch};
    *inner = *outer;
    inner->program = &game->program;
    inner->game.step = rules->step;
    inner->game.players = rules->players;
    inner->game.derived = (RpDerived){0};
    for (int i = 0; i < RP_MAX_DIALOG_FUNCTIONS && inner->game.dialog[i].name; i++) {
        inner->game.dialog[i].action = refuse_action;
    }
    inner->scene_count = inner->menu_count = 0;
    inner->profile = inner->scenes = inner->tweens = inner->derived_key = NULL;
    for (int i = 0; i < rules->state->count; i++) {
        if (rp_same_type(rules->state->fields[i].type, RP_TYPE(RpTweens))) {
            inner->tweens = &rules->state->fields[i];
        }
    }
    return true;
}

bool rp_sub_game_run(RpSubGame *game, void *state, int32_t tick, const RpInput *before,
                     const RpInput *inputs) {
    RpInputs all = {0};
    game->simulation.state = state;
    game->simulation.clock.tick = tick - 1;
    for (int seat = 0; seat < game->cartridge.game.players; seat++) {
        game->simulation.clock.held[seat] = before[seat].held;
        all.seats[seat] = inputs[seat];
        all.seats[seat].joined = true;
    }
    return rp_simulation_step(&game->simulation, &all);
}

bool rp_sub_game_seal(RpSubGame *game, void *state, RpLedger *ledger) {
    RpInput before[RP_MAX_PLAYERS];
    memcpy(before, ledger->last, sizeof before);
    rp_ledger_seal(ledger, game->cartridge.game.players);
    return rp_sub_game_run(game, state, ledger->sealed, before, ledger->last);
}

const char *rp_sub_game_ending(const RpSubGame *game) {
    const RpEffects *effects = &game->simulation.effects;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind == RP_EFFECT_EVENT &&
            strcmp(rp_effect_text(effects, effect->name), "ending") == 0) {
            return rp_effect_text(effects, effect->detail);
        }
    }
    return NULL;
}

uint64_t rp_sub_game_hash(const RpSubGame *game, const void *state) {
    const RpCartridge *cartridge = &game->cartridge;
    const uint64_t agreed[] = {rp_hash(game->program.state, state),
                               rp_hash_layout(game->program.state), cartridge->data_hash,
                               (uint64_t)cartridge->game.rules, (uint64_t)cartridge->game.players};
    return rp_hash_bytes(agreed, sizeof agreed);
}

void rp_sub_game_close(RpSubGame *game) {
    rp_effects_free(&game->simulation.effects);
    rp_effects_free(&game->simulation.match_effects);
}
