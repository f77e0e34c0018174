/* host.h: one run of a game, from its flags to its exit code.
 * It gathers each tick's input, steps the simulation, and carries out the effects. A platform opens
 * it, calls rp_host_tick until it has stopped, and closes it. */
#pragma once

#include "host/bindings.h"
#include "host/bots.h"
#include "host/keeper.h"
#include "host/outputs.h"
#include "host/playback.h"
#include "host/script.h"
#include "host/seats.h"
#include "host/service.h"
#include "host/sync_test.h"

typedef enum RpExit { RP_EXIT_OK, RP_EXIT_CHECK_FAILED, RP_EXIT_BAD_INPUT } RpExit;

typedef struct RpHost {
    const RpBackend *platform;
    const char *name; /* for messages */
    RpOptions options;
    RpCartridge cartridge;
    RpSimulation simulation;   /* as of the last confirmed tick */
    const RpSimulation *shown; /* that one, or online the prediction */
    RpScene first_scene;

    const struct RpNetplay *netplay; /* both are NULL in a game of one player */
    struct RpOnline *online;
    bool is_online;
    bool is_guest; /* the profile in the state is someone else's */
    double clock_rate;

    RpPlayback playback;
    RpScript script;
    RpSeatedBot bots[RP_MAX_PLAYERS];
    int first_human_seat;

    RpBytes save_folder; /* empty if nothing is stored */
    RpBytes crash_path;
    void *profile; /* as the run found it */
    RpKeeper profile_keeper;
    RpKeeper settings_keeper;
    RpSettings settings;
    RpBindings bindings;
    RpSeats seats;

    RpServiceRun service;
    RpRecorder recorder;
    RpSyncTest sync_test;
    RpOutputs outputs;
    RpScreen screen;
    RpSpeaker *speaker; /* the platform's, if it has a sound device */

    bool started;
    bool stopped;
    RpExit exit;
    bool has_ending;
    char ending[128];
    bool wants_typing;
    bool wants_mouse;
    uint32_t hidden_touches; /* a bit for each action */
    bool has_wanted_mouse;   /* so the pause menu has the settings for looking */
    char quit_question[512];
    bool warned_of_full_store;
    bool has_written; /* the files that the flags name are finished */
    double start_seconds;
    double stop_seconds; /* 0 unless it stopped before it could close */
} RpHost;

/* False if there is nothing to run: the flags were refused, or asked only for text. Close it either
 * way. It must start zeroed, and stay where it is. */
bool rp_host_open(RpHost *host, const RpBackend *platform, const RpProgram *program,
                  const void *pack, size_t pack_size, int argument_count,
                  const char *const *arguments);
/* `menu_entry` is the game's own pause-menu entry that was chosen, plus 1. */
void rp_host_tick(RpHost *host, int menu_entry);
void rp_host_run_headless(RpHost *host);
/* Finishes the outputs, prints the summary, and returns the exit code. */
int rp_host_close(RpHost *host);

/* For the host's own parts. */
static inline bool rp_host_replays(const RpHost *host) {
    return rp_os_has_files && host->options.replay;
}

/* Whether others are playing too, so that nothing here may stop the clock. */
static inline bool rp_host_is_live(const RpHost *host) {
    return host->is_online || host->service.is_connected;
}

void rp_host_finish_tick(RpHost *host, bool stepped);
/* Stops the run with a message. The first exit code stands. Returns false. */
bool rp_host_fail(RpHost *host, RpExit exit, const RpError *error);
/* Tells the player, on screen and on standard error. */
void rp_host_notify(RpHost *host, const char *text);
/* Call it whenever the player may not come back. It acts only for a game with `save_on_quit`. */
void rp_host_save_on_leaving(RpHost *host);
/* What a tick asks for only while it is the latest: typing, the mouse, a question, a clock rate. */
void rp_host_note_wishes(RpHost *host, const RpEffects *effects);
void rp_host_play_sounds(RpHost *host, const RpEffects *effects);
void rp_host_warn_of_full_store(RpHost *host);
void rp_host_update_prompts(RpHost *host);
void rp_host_lock_audio(const RpHost *host, bool locked);
RpName rp_host_label(const RpHost *host, int control);

/* run.c */
void *rp_host_empty_profile(RpHost *host);
/* From the flags, with the profile as it is stored. */
RpStart rp_host_fresh_start(RpHost *host);
bool rp_host_retune(RpHost *host, const char *const *overrides, int count, RpError *error);
bool rp_host_seat_bots(RpHost *host, int first_seat, uint64_t seed, RpError *error);
/* Online, everything here plays one seat, or none if the game has no such seat. */
void rp_host_take_seat(RpHost *host, int seat);
/* Drops any earlier run, and runs tick 0. The overrides are those that the game was tuned with. */
bool rp_host_begin(RpHost *host, RpStart start, const char *const *overrides, int count,
                   RpError *error);
/* Finishes the run's files. If it has `failed`, its replay is kept. */
void rp_host_end(RpHost *host, bool failed);
/* After a match: a new run, on the player's own profile and tuning. */
void rp_host_play_alone(RpHost *host, bool failed);

/* The game's baked assets, which its build links in. */
extern const unsigned char rp_pack_bytes[];
extern const uint32_t rp_pack_size;
/* The URL that `reprise export --relay` built in, or "". */
extern const char rp_built_in_relay[];
