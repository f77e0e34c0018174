#include "host/playback.h"

#include "core/encoding.h"
#include "host/os.h"

#include <inttypes.h>
#include <string.h>

bool rp_playback_open(RpPlayback *playback, const char *path, const char *game, RpError *error) {
    *playback = (RpPlayback){0};
    if (rp_os_read(path, RP_MAX_REPLAY_BYTES, &playback->file, error) != RP_READ_OK) {
        return false;
    }
    if (!rp_replay_open(&playback->replay, &playback->file, error)) {
        return rp_fail_within(error, "%s: ", path);
    }
    return strcmp(playback->replay.game, game) == 0 ||
           rp_fail(error, "%s: this is a replay of %.40s; play it with that game", path,
                   playback->replay.game);
}

static RpBytes *next_change(RpPlayback *playback) {
    rp_bytes_print(&playback->changes, "%s", playback->changes.size ? ", " : "");
    return &playback->changes;
}

static void match_names(RpPlayback *playback, const RpCartridge *cartridge) {
    const RpReplay *replay = &playback->replay;
    RpError gone;
    for (int i = 0; i < replay->action_count; i++) {
        playback->actions[i] = rp_find_action(cartridge, replay->actions[i], &gone);
        if (playback->actions[i] < 0) {
            rp_bytes_print(next_change(playback), "the action '%.40s' is gone", replay->actions[i]);
        }
    }
    for (int i = 0; i < replay->menu_count; i++) {
        playback->menu[i] = rp_find_menu_entry(cartridge, replay->menu[i], &gone);
        if (playback->menu[i] < 0) {
            rp_bytes_print(next_change(playback), "the menu entry '%.40s' is gone",
                           replay->menu[i]);
        }
    }
}

bool rp_playback_bind(RpPlayback *playback, const RpCartridge *cartridge, void *profile,
                      RpStart *start, RpError *error) {
    RpReplay *replay = &playback->replay;
    if (replay->rules != cartridge->game.rules) {
        rp_bytes_print(next_change(playback), "the rules went from %" PRId64 " to %d",
                       replay->rules, cartridge->game.rules);
    }
    if (replay->layout_hash != cartridge->layout_hash) {
        rp_bytes_print(next_change(playback), "the state's layout changed");
    }
    if (replay->data_hash != cartridge->data_hash) {
        rp_bytes_print(next_change(playback),
                       "the simulation data (tuning, tables or timing) changed");
    }
    match_names(playback, cartridge);
    RpError gone;
    int scene = *replay->scene ? rp_find_scene(cartridge, replay->scene, &gone) : 0;
    if (scene < 0) {
        rp_bytes_print(next_change(playback), "its first scene '%.40s' is gone", replay->scene);
    }
    *start = (RpStart){replay->seed, profile, rp_max_int(scene, 0)};
    bool has_profile = cartridge->game.profile && replay->profile.at < replay->profile.size;
    return !has_profile ||
           rp_decode(cartridge, cartridge->game.profile, profile, &replay->profile) ||
           rp_fail(error, "the replay's profile is damaged; use another copy");
}

bool rp_playback_resume(RpPlayback *playback, RpSimulation *simulation, RpRecorder *recorder,
                        RpError *error) {
    const RpCartridge *cartridge = simulation->cartridge;
    const RpType *type = cartridge->program->state;
    RpReader state = playback->replay.state;
    if (!state.size) {
        return true;
    }
    if (!rp_decode(cartridge, type, memset(simulation->state, 0, type->size), &state)) {
        return rp_fail(error, "the replay's starting state is damaged; use another copy");
    }
    simulation->clock = playback->replay.clock;
    playback->verified_tick = simulation->clock.tick;
    rp_bytes_cut(&simulation->effects.items, 0);
    if (cartridge->game.derived.refresh_) {
        cartridge->game.derived.refresh_(simulation);
    }
    rp_recorder_add_state(recorder, simulation);
    return true;
}

void rp_playback_play(RpPlayback *playback, RpInputs *inputs) {
    const RpReplay *replay = &playback->replay;
    rp_replay_next(&playback->replay, inputs);
    for (RpInput *input = inputs->seats; input < inputs->seats + RP_MAX_PLAYERS; input++) {
        uint32_t recorded = input->held;
        input->held = 0;
        for (int i = 0; i < replay->action_count; i++) {
            input->held |=
                playback->actions[i] < 0 ? 0 : (recorded >> i & 1) << playback->actions[i];
        }
        bool chose = input->menu >= 1 && input->menu <= replay->menu_count;
        input->menu = chose ? (uint8_t)(playback->menu[input->menu - 1] + 1) : 0;
    }
}

static bool quits(const RpEffects *effects) {
    bool found = false;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        found |= rp_effect_at(effects, i)->kind == RP_EFFECT_QUIT;
    }
    return found;
}

bool rp_playback_verify(RpPlayback *playback, const RpSimulation *simulation, RpError *error) {
    if (!playback->changes.size && simulation->clock.tick < playback->replay.ticks &&
        quits(&simulation->effects)) {
        return rp_fail(error,
                       "the replay diverged at tick %d: the game quit, and the recording goes on "
                       "to tick %d. If the game's code has changed, raise its .rules",
                       (int)simulation->clock.tick, (int)playback->replay.ticks);
    }
    for (uint64_t recorded = 0; rp_replay_hash(&playback->replay, &recorded);) {
        uint64_t hash = playback->changes.size ? recorded : rp_simulation_hash(simulation);
        if (hash != recorded) {
            return rp_fail(error,
                           "the replay diverged at tick %d: the hash is %016" PRIx64
                           ", and was %016" PRIx64 "; it last agreed at tick %d. If the game's "
                           "code has changed, raise its .rules; if not, try --sync-test",
                           (int)simulation->clock.tick, hash, recorded,
                           (int)playback->verified_tick);
        }
        playback->verified_tick = simulation->clock.tick;
    }
    return true;
}

void rp_playback_close(RpPlayback *playback) {
    rp_bytes_free(&playback->file);
    rp_bytes_free(&playback->changes);
}
