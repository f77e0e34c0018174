/* A run's beginning and end. A host has one run, or several if its player goes online and back. */
#include "host/host.h"

#include "core/hash.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

void *rp_host_empty_profile(RpHost *host) {
    return host->profile ? memset(host->profile, 0, host->cartridge.game.profile->size) : NULL;
}

RpStart rp_host_fresh_start(RpHost *host) {
    const RpOptions *options = &host->options;
    const char *folder = host->save_folder.size ? rp_bytes_text(&host->save_folder) : NULL;
    const double entropy[] = {rp_os_seconds(), (double)time(NULL)};
    RpStart start = {options->has_seed ? options->seed : 1, rp_host_empty_profile(host),
                     host->first_scene};
    RpError notice;
    if (!options->has_seed && !options->headless) {
        start.seed = rp_hash_bytes(entropy, sizeof entropy) >> 32;
    }
    rp_keeper_close(&host->profile_keeper);
    if (host->profile &&
        !rp_keeper_open(&host->profile_keeper, &host->cartridge, folder, "profile.sav",
                        host->cartridge.game.profile, host->profile, &notice)) {
        rp_host_notify(host, notice.text);
    }
    return start;
}

bool rp_host_retune(RpHost *host, const char *const *overrides, int count, RpError *error) {
    RpCartridge retuned;
    if (!rp_cartridge_open(&retuned, host->cartridge.program, host->cartridge.pack, overrides,
                           count, error)) {
        return false;
    }
    rp_cartridge_close(&host->cartridge);
    host->cartridge = retuned;
    return true;
}

bool rp_host_seat_bots(RpHost *host, int first_seat, uint64_t seed, RpError *error) {
    bool fine = true;
    for (int i = 0; fine && i < host->options.bot_count; i++) {
        rp_bot_close(&host->bots[i]);
        fine = rp_bot_open(&host->bots[i], &host->cartridge, host->options.bots[i], first_seat + i,
                           seed, error);
    }
    return fine;
}

void rp_host_take_seat(RpHost *host, int seat) {
    int players = host->cartridge.game.players;
    bool by_person = seat < players && !host->options.bot_count && !host->options.inputs;
    RpError known;
    rp_host_seat_bots(host, seat, host->simulation.seed, &known);
    host->first_human_seat = by_person ? seat : players;
    rp_seats_limit(&host->seats, host->first_human_seat, by_person ? seat + 1 : players);
    for (int other = 0; other < RP_MAX_PLAYERS; other++) {
        host->screen.prompts.remote[other] = other != seat;
    }
    rp_host_update_prompts(host);
}

/* The files that the flags name hold one run: the first online match, if there is one. */
static bool open_outputs(RpHost *host, RpError *error) {
    const RpOptions *options = &host->options;
    bool writes = rp_os_has_files && !host->has_written;
    rp_bytes_cut(&host->crash_path, 0);
    if (writes && options->record) {
        rp_bytes_print(&host->crash_path, "%s", options->record);
    } else if (host->save_folder.size && !options->replay) {
        rp_bytes_print(&host->crash_path, "%s/crash.replay", rp_bytes_text(&host->save_folder));
    }
    /* A run that waits for a match has opened them already, to refuse a bad path at once. */
    if (!writes || (!host->started && rp_options_go_online(options))) {
        return true;
    }
    rp_outputs_close(&host->outputs);
    host->outputs = (RpOutputs){0};
    return rp_outputs_open(&host->outputs, options, &host->cartridge, &host->settings, error);
}

/* A replay has the service's messages already, and a match between peers has none. */
static bool open_service(RpHost *host, uint64_t seed, RpError *error) {
    const RpOptions *options = &host->options;
    RpServiceDesc desc = {
        seed, options->server ? options->server : host->platform->usual_server, options->net_sim,
        host->save_folder.size ? rp_bytes_text(&host->save_folder) : NULL, options->headless};
    rp_service_close(&host->service, &host->simulation);
    return host->is_online || options->replay ||
           rp_service_open(&host->service, &host->cartridge, &desc, error);
}

bool rp_host_begin(RpHost *host, RpStart start, const char *const *overrides, int count,
                   RpError *error) {
    rp_os_watch_signals(NULL, NULL);
    if (!open_service(host, start.seed, error) || !open_outputs(host, error)) {
        return false;
    }
    rp_sync_test_close(&host->sync_test);
    memset(&host->sync_test, 0, sizeof host->sync_test);
    rp_recorder_close(&host->recorder);
    rp_simulation_close(&host->simulation);
    rp_recorder_open(&host->recorder, &host->cartridge, start, overrides, count);
    rp_os_watch_signals(host->crash_path.size ? rp_bytes_text(&host->crash_path) : NULL,
                        &host->recorder.bytes);
    host->started = true;
    host->has_ending = false;
    host->start_seconds = rp_os_seconds();
    bool stepped = rp_simulation_open(&host->simulation, &host->cartridge, start);
    if (rp_host_replays(host) && stepped &&
        !rp_playback_resume(&host->playback, &host->simulation, &host->recorder, error)) {
        return false;
    }
    if (rp_os_has_files && host->options.sync_test) {
        rp_sync_test_open(&host->sync_test, &host->simulation);
    }
    rp_host_finish_tick(host, stepped);
    return true;
}

static void keep_failed_run(const RpHost *host) {
    const char *path = rp_bytes_text(&host->crash_path);
    RpError error;
    if (!*path || (host->options.record && !host->has_written)) {
        return;
    }
    if (rp_os_write(path, host->recorder.bytes.data, host->recorder.bytes.size, &error)) {
        rp_fail(&error, "the replay that led here is %s", path);
    }
    fprintf(stderr, "%s: %s\n", host->name, error.text);
}

void rp_host_end(RpHost *host, bool failed) {
    RpError error;
    rp_recorder_add_hash(&host->recorder, rp_simulation_hash(&host->simulation), true);
    rp_host_warn_of_full_store(host);
    if (failed) {
        keep_failed_run(host);
    }
    rp_host_save_on_leaving(host);
    if (!rp_keeper_retry(&host->profile_keeper, &error) ||
        !rp_keeper_retry(&host->settings_keeper, &error)) {
        rp_host_fail(host, RP_EXIT_BAD_INPUT, &error);
    }
    if (rp_os_has_files && !rp_outputs_finish(&host->outputs, &host->simulation, &host->recorder,
                                              &host->screen, host->platform, &error)) {
        rp_host_fail(host, host->screen.list.failed ? RP_EXIT_CHECK_FAILED : RP_EXIT_BAD_INPUT,
                     &error);
    }
    host->has_written = true;
}

void rp_host_play_alone(RpHost *host, bool failed) {
    const RpOptions *options = &host->options;
    RpError error;
    if (host->started) {
        rp_host_end(host, failed);
    }
    host->is_guest = false;
    host->first_human_seat = 0;
    rp_seats_limit(&host->seats, 0, host->cartridge.game.players);
    memset(host->screen.prompts.remote, 0, sizeof host->screen.prompts.remote);
    rp_host_update_prompts(host);
    if (!rp_host_retune(host, options->overrides, options->override_count, &error) ||
        !rp_host_begin(host, rp_host_fresh_start(host), options->overrides, options->override_count,
                       &error)) {
        rp_host_fail(host, RP_EXIT_BAD_INPUT, &error);
    }
}
