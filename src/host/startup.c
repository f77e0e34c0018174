/* Opens a run and closes it. Everything that can be refused is tried before the first tick, and
 * before any file is touched. */
#include "host/host.h"

#include "core/hash.h"
#include "core/json.h"
#include "core/number.h"
#include "core/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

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

static uint64_t choose_seed(const RpHost *host) {
    if (host->options.has_seed || host->options.headless) {
        return host->options.has_seed ? host->options.seed : 1;
    }
    const double entropy[] = {rp_os_seconds(), (double)time(NULL)};
    return rp_hash_bytes(entropy, sizeof entropy) >> 32;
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
    *start = (RpStart){choose_seed(host), host->profile,
                       options->scene ? rp_find_scene(cartridge, options->scene, error) : 0};
    if (start->scene < 0 || (rp_os_has_files && options->inputs && !open_script(host, error))) {
        return false;
    }
    host->first_human_seat = host->script.seats + options->bot_count;
    if (host->first_human_seat > cartridge->game.players) {
        return rp_fail(error, "the script and bots need %d seats, and this game has %d",
                       host->first_human_seat, cartridge->game.players);
    }
    for (int i = 0; i < options->bot_count; i++) {
        if (!rp_bot_open(&host->bots[i], cartridge, options->bots[i], host->script.seats + i,
                         start->seed, error)) {
            return false;
        }
    }
    return true;
}

static bool open_graphics(RpHost *host, RpError *error) {
    const RpOptions *options = &host->options;
    const RpPlatform *platform = host->platform;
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

static void load_saves(RpHost *host) {
    const RpCartridge *cartridge = &host->cartridge;
    const char *folder = host->save_folder.size ? rp_bytes_text(&host->save_folder) : NULL;
    RpError notice;
    rp_settings_reset(&host->settings);
    if (!rp_keeper_open(&host->settings_keeper, cartridge, folder, "settings.sav",
                        RP_TYPE(RpSettings), &host->settings, &notice)) {
        rp_host_notify(host, notice.text);
    }
    if (host->profile && !host->options.replay &&
        !rp_keeper_open(&host->profile_keeper, cartridge, folder, "profile.sav",
                        cartridge->game.profile, host->profile, &notice)) {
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

static void begin(RpHost *host, RpStart start) {
    const RpOptions *options = &host->options;
    if (rp_host_replays(host)) {
        describe_replay(host);
    }
    if (options->record) {
        rp_bytes_print(&host->crash_path, "%s", options->record);
    } else if (host->save_folder.size && !options->replay) {
        rp_bytes_print(&host->crash_path, "%s/crash.replay", rp_bytes_text(&host->save_folder));
    }
    rp_recorder_open(&host->recorder, &host->cartridge, start, options->overrides,
                     options->override_count);
    rp_os_watch_signals((const char *)host->crash_path.data, &host->recorder.bytes);
    host->started = true;
    host->start_seconds = rp_os_seconds();
    bool stepped = rp_simulation_open(&host->simulation, &host->cartridge, start);
    if (rp_os_has_files && options->sync_test) {
        rp_sync_test_open(&host->sync_test, &host->simulation);
    }
    rp_host_finish_tick(host, stepped);
}

/* True if the flags asked only for text, or for a check that has now passed. */
static bool answer(const RpHost *host) {
    const RpOptions *options = &host->options;
    RpBytes text = {0};
    if (options->help) {
        rp_options_help(&host->cartridge, &text);
    } else if (options->version) {
        rp_bytes_print(&text, "%s (Reprise %s)\n", host->name, RP_VERSION);
        if (rp_built_in_relay[0]) {
            rp_bytes_print(&text, "Relay: %s\n", rp_built_in_relay);
        }
    }
    fputs(rp_bytes_text(&text), stdout);
    rp_bytes_free(&text);
    return options->help || options->version || options->check;
}

bool rp_host_open(RpHost *host, const RpPlatform *platform, const RpProgram *program,
                  const void *pack, size_t pack_size, int argument_count,
                  const char *const *arguments) {
    RpError error;
    RpStart start = {0};
    host->platform = platform;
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
    load_saves(host);
    if (rp_os_has_files && !rp_outputs_open(&host->outputs, &host->options, &host->cartridge,
                                            &host->settings, &error)) {
        return rp_host_fail(host, RP_EXIT_BAD_INPUT, &error);
    }
    begin(host, start);
    return true;
}

static void print_summary(const RpHost *host, uint64_t hash) {
    const RpScenes *scenes = rp_simulation_scenes(&host->simulation);
    bool in_scene = scenes && scenes->current >= 0 && scenes->current < host->cartridge.scene_count;
    double seconds = floor((rp_os_seconds() - host->start_seconds) * 1000 + 0.5) / 1000;
    RpBytes line = {0};
    rp_bytes_print(&line, "{\"game\":\"%s\",\"ticks\":%d,\"hash\":\"%016" PRIx64 "\",\"scene\":",
                   host->name, (int)host->simulation.clock.tick, hash);
    rp_json_write_text(in_scene ? host->cartridge.game.scenes[scenes->current].name : NULL, &line);
    rp_bytes_print(&line, ",\"ending\":");
    rp_json_write_text(host->has_ending ? host->ending : NULL, &line);
    rp_bytes_print(&line, ",\"frames\":%" PRId64 ",\"draw_calls\":%d,\"seconds\":%s}",
                   host->screen.frames, host->screen.most_draw_calls,
                   rp_number_text(seconds, false).text);
    puts(rp_bytes_text(&line));
    rp_bytes_free(&line);
}

static void keep_failed_run(const RpHost *host) {
    const char *path = rp_bytes_text(&host->crash_path);
    RpError error;
    if (!*path || host->options.record) {
        return;
    }
    if (rp_os_write(path, host->recorder.bytes.data, host->recorder.bytes.size, &error)) {
        rp_fail(&error, "the replay that led here is %s", path);
    }
    fprintf(stderr, "%s: %s\n", host->name, error.text);
}

static void finish(RpHost *host) {
    uint64_t hash = rp_simulation_hash(&host->simulation);
    RpError error;
    rp_recorder_add_hash(&host->recorder, hash, true);
    rp_host_warn_of_full_store(host);
    if (rp_os_interrupted()) {
        fprintf(stderr, "%s: interrupted at tick %d\n", host->name,
                (int)host->simulation.clock.tick);
    }
    if (host->exit == RP_EXIT_CHECK_FAILED) {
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
    if (host->options.headless || host->options.has_ticks) {
        print_summary(host, hash);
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
    rp_simulation_close(&host->simulation);
    rp_cartridge_close(&host->cartridge);
    rp_bytes_free(&host->save_folder);
    rp_bytes_free(&host->crash_path);
    free(host->profile);
    return (int)host->exit;
}
