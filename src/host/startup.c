/* Opens a run and closes it. Everything that can be refused is tried before the first tick, and
 * before any file is touched. */
#include "host/netplay.h"

#include "core/json.h"
#include "core/number.h"
#include "core/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A replay's own overrides come first. One that the game no longer takes is dropped, since the
 * replay must still play. */
static bool merge_overrides(RpHost *host, const RpProgram *program, const RpPack *pack,
                            RpError *error) {
    const RpReplay *replay = &host->playback.replay;
    RpOptions given = host->options;
    RpOptions *merged = &host->options;
    if (replay->override_count + given.override_count > RP_MAX_OVERRIDES) {
        return rp_fail(error, "--set may be given %d times at most", RP_MAX_OVERRIDES);
    }
    RpGame unchecked = *program->game;
    RpProgram lenient = *program;
    unchecked.check_tuning = NULL;
    lenient.game = &unchecked;
    merged->override_count = 0;
    for (int i = 0; i < replay->override_count; i++) {
        RpCartridge trial;
        if (rp_cartridge_open(&trial, &lenient, pack, &replay->overrides[i], 1, error)) {
            merged->overrides[merged->override_count++] = replay->overrides[i];
            rp_cartridge_close(&trial);
        } else {
            fprintf(stderr, "%s: dropped from the replay: %s\n", host->name, error->text);
        }
    }
    for (int i = 0; i < given.override_count; i++) {
        merged->overrides[merged->override_count++] = given.overrides[i];
    }
    return true;
}

static bool open_game(RpHost *host, const RpProgram *program, const RpPack *pack, RpError *error) {
    const RpOptions *options = &host->options;
    if (rp_host_replays(host) &&
        !(rp_playback_open(&host->playback, options->replay, host->name, error) &&
          merge_overrides(host, program, pack, error))) {
        return false;
    }
    return rp_cartridge_open(&host->cartridge, program, pack, options->overrides,
                             options->override_count, error) &&
           rp_bindings_defaults(&host->bindings, &host->cartridge, error);
}

static bool open_script(RpHost *host, RpError *error) {
    const char *path = host->options.inputs;
    RpBytes file = {0};
    bool fine = rp_os_read(path, RP_MAX_SOURCE_BYTES, &file, error) == RP_READ_OK &&
                rp_script_open(&host->script, &host->cartridge, path, &file, error);
    rp_bytes_free(&file);
    return fine;
}

static bool open_players(RpHost *host, RpStart *start, RpError *error) {
    const RpOptions *options = &host->options;
    const RpCartridge *cartridge = &host->cartridge;
    host->profile = cartridge->game.profile ? rp_allocate(cartridge->game.profile->size) : NULL;
    if (rp_host_replays(host)) {
        host->first_human_seat = cartridge->game.players;
        return rp_playback_bind(&host->playback, cartridge, host->profile, start, error) ||
               rp_fail_within(error, "%s: ", options->replay);
    }
    host->first_scene = options->scene ? rp_find_scene(cartridge, options->scene, error) : 0;
    if (host->first_scene < 0 ||
        (rp_os_has_files && options->inputs && !open_script(host, error))) {
        return false;
    }
    host->first_human_seat = host->script.seats + options->bot_count;
    if (host->first_human_seat > cartridge->game.players) {
        return rp_fail(error, "the script and bots need %d seats, and this game has %d",
                       host->first_human_seat, cartridge->game.players);
    }
    return rp_host_seat_bots(host, host->script.seats, 0, error);
}

static bool open_graphics(RpHost *host, RpError *error) {
    const RpOptions *options = &host->options;
    const RpBackend *platform = host->platform;
    RpGlContext context;
    if (options->headless && !options->screenshot && !options->gif) {
        return true;
    }
    if (!platform->open_graphics) {
        return rp_fail(error,
                       "this build has no graphics; use --headless, and ask for no pictures");
    }
    return platform->open_graphics(platform->self, &host->cartridge.game, options->headless,
                                   &context, error) &&
           rp_screen_open(&host->screen, &host->cartridge, &host->settings, context, error);
}

static bool find_save_folder(RpHost *host, RpError *error) {
    const RpOptions *options = &host->options;
    if (options->save_dir) {
        rp_bytes_print(&host->save_folder, "%s", options->save_dir);
        return rp_os_make_folder(options->save_dir, error);
    }
    if (!options->headless && !rp_os_save_folder(host->name, &host->save_folder, error)) {
        rp_bytes_cut(&host->save_folder, 0);
        rp_fail_within(error, "Nothing will be saved: ");
        rp_host_notify(host, error->text);
    }
    return true;
}

static void load_settings(RpHost *host) {
    const RpCartridge *cartridge = &host->cartridge;
    const char *folder = host->save_folder.size ? rp_bytes_text(&host->save_folder) : NULL;
    RpError notice;
    rp_settings_reset(&host->settings);
    if (!rp_keeper_open(&host->settings_keeper, cartridge, folder, "settings.sav",
                        RP_TYPE(RpSettings), &host->settings, &notice)) {
        rp_host_notify(host, notice.text);
    }
    rp_bindings_load(&host->bindings, cartridge, &host->settings);
    rp_seats_open(&host->seats, cartridge, &host->bindings, host->first_human_seat);
    rp_host_update_prompts(host);
}

static void describe_replay(RpHost *host) {
    const RpPlayback *playback = &host->playback;
    RpError notice;
    if (!playback->replay.whole) {
        rp_fail(&notice, "%s is cut off; it plays as far as tick %d", host->options.replay,
                (int)playback->replay.ticks);
        rp_host_notify(host, notice.text);
    }
    if (playback->changes.size) {
        rp_fail(&notice, "%s plays unverified: since it was recorded, %s", host->options.replay,
                rp_bytes_text(&playback->changes));
        rp_host_notify(host, notice.text);
    }
}

static bool begin(RpHost *host, RpStart start, RpError *error) {
    const RpOptions *options = &host->options;
    if (rp_host_replays(host)) {
        describe_replay(host);
    } else {
        start = rp_host_fresh_start(host);
    }
    return rp_host_seat_bots(host, host->script.seats, start.seed, error) &&
           rp_host_begin(host, start, options->overrides, options->override_count, error);
}

static bool open_netplay(RpHost *host, RpError *error) {
    const RpProgram *program = host->cartridge.program;
    if (rp_os_has_files && host->options.server && !host->cartridge.game.service.driver_) {
        return rp_fail(error, "this game talks to no server; drop --server");
    }
    host->netplay = program->netplay ? program->netplay() : NULL;
    if (host->netplay) {
        return host->netplay->open(host, error);
    }
    return !rp_options_go_online(&host->options) ||
           rp_fail(error, "this game has one player, so it cannot go online");
}

/* True if the flags asked only for text, or for a check that has now passed. */
static bool answer(const RpHost *host) {
    const RpOptions *options = &host->options;
    RpBytes text = {0};
    if (options->help) {
        rp_options_help(&host->cartridge, &text);
    } else if (options->version) {
        rp_bytes_print(&text, "%s (Reprise %s)\n", host->name, RP_VERSION);
        if (host->cartridge.game.players > 1) {
            rp_bytes_print(&text, "Players: %d\n", host->cartridge.game.players);
        }
        if (rp_built_in_relay[0]) {
            rp_bytes_print(&text, "Relay: %s\n", rp_built_in_relay);
        }
    }
    fputs(rp_bytes_text(&text), stdout);
    rp_bytes_free(&text);
    return options->help || options->version || options->check;
}

bool rp_host_open(RpHost *host, const RpBackend *platform, const RpProgram *program,
                  const void *pack, size_t pack_size, int argument_count,
                  const char *const *arguments) {
    RpError error;
    RpStart start = {0};
    host->platform = platform;
    host->shown = &host->simulation;
    host->clock_rate = 1;
    host->name = program->game->id ? program->game->id : "game";
    const RpPack *checked = rp_pack_open(pack, pack_size, &error);
    if (!checked || !rp_options_parse(&host->options, argument_count, arguments, &error) ||
        !open_game(host, program, checked, &error)) {
        return rp_host_fail(host, RP_EXIT_BAD_INPUT, &error);
    }
    if (rp_os_has_files && answer(host)) {
        return false;
    }
    if (!open_players(host, &start, &error) || !open_graphics(host, &error)) {
        return rp_host_fail(host, RP_EXIT_BAD_INPUT, &error);
    }
    if (host->options.check_display) {
        return false;
    }
    if (!find_save_folder(host, &error)) {
        return rp_host_fail(host, RP_EXIT_BAD_INPUT, &error);
    }
    load_settings(host);
    if (!open_netplay(host, &error) ||
        (rp_os_has_files && host->is_online &&
         !rp_outputs_open(&host->outputs, &host->options, &host->cartridge, &host->settings,
                          &error)) ||
        (!host->is_online && !begin(host, start, &error))) {
        return rp_host_fail(host, RP_EXIT_BAD_INPUT, &error);
    }
    if (!host->started) {
        rp_os_watch_signals(NULL, NULL);
    }
    return true;
}

static void print_summary(const RpHost *host, uint64_t hash) {
    const RpScenes *scenes = rp_simulation_scenes(&host->simulation);
    bool in_scene = scenes && scenes->current >= 0 && scenes->current < host->cartridge.scene_count;
    double stop = host->stop_seconds > 0 ? host->stop_seconds : rp_os_seconds();
    double seconds = floor((stop - host->start_seconds) * 1000 + 0.5) / 1000;
    RpBytes line = {0};
    rp_bytes_print(&line, "{\"game\":\"%s\",\"ticks\":%d,\"hash\":\"%016" PRIx64 "\",\"scene\":",
                   host->name, (int)host->simulation.clock.tick, hash);
    rp_json_write_text(in_scene ? host->cartridge.game.scenes[scenes->current].name : NULL, &line);
    rp_bytes_print(&line, ",\"ending\":");
    rp_json_write_text(host->has_ending ? host->ending : NULL, &line);
    rp_bytes_print(&line, ",\"frames\":%" PRId64 ",\"draw_calls\":%d,\"seconds\":%s",
                   host->screen.frames, host->screen.most_draw_calls,
                   rp_number_text(seconds, false).text);
    if (host->online) {
        host->netplay->summarise(host, &line);
    }
    rp_bytes_print(&line, "}");
    puts(rp_bytes_text(&line));
    rp_bytes_free(&line);
}

static void finish(RpHost *host) {
    if (rp_os_interrupted()) {
        fprintf(stderr, "%s: interrupted at tick %d\n", host->name,
                (int)host->simulation.clock.tick);
    }
    rp_host_end(host, host->exit == RP_EXIT_CHECK_FAILED);
    if (host->options.headless || host->options.has_ticks) {
        print_summary(host, rp_simulation_hash(&host->simulation));
    }
    rp_os_watch_signals(NULL, NULL);
}

int rp_host_close(RpHost *host) {
    if (host->started) {
        finish(host);
    }
    if (fflush(stdout) != 0) {
        rp_host_fail(host, RP_EXIT_BAD_INPUT, &(RpError){"cannot write to standard output"});
    }
    if (host->netplay) {
        host->netplay->close(host);
    }
    for (int i = 0; i < RP_MAX_PLAYERS; i++) {
        rp_bot_close(&host->bots[i]);
    }
    rp_screen_close(&host->screen);
    if (rp_os_has_files) {
        rp_outputs_close(&host->outputs);
    }
    rp_sync_test_close(&host->sync_test);
    rp_recorder_close(&host->recorder);
    rp_keeper_close(&host->settings_keeper);
    rp_keeper_close(&host->profile_keeper);
    rp_script_close(&host->script);
    rp_playback_close(&host->playback);
    rp_service_close(&host->service, &host->simulation);
    rp_simulation_close(&host->simulation);
    rp_cartridge_close(&host->cartridge);
    rp_bytes_free(&host->save_folder);
    rp_bytes_free(&host->crash_path);
    free(host->profile);
    return (int)host->exit;
}
