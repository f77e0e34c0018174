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
#include "host/sync_test.h"

typedef enum RpExit { RP_EXIT_OK, RP_EXIT_CHECK_FAILED, RP_EXIT_BAD_INPUT } RpExit;

typedef struct RpHost {
    const RpPlatform *platform;
    const char *name; /* for messages */
    RpOptions options;
    RpCartridge cartridge;
    RpSimulation simulation;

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
    bool has_wanted_mouse;     /* so the pause menu has the settings for looking */
    const char *quit_question; /* in the last tick's effects, or NULL */
    bool warned_of_full_store;
    double start_seconds;
} RpHost;

/* False if there is nothing to run: the flags were refused, or asked only for text. Close it either
 * way. It must start zeroed, and stay where it is. */
bool rp_host_open(RpHost *host, const RpPlatform *platform, const RpProgram *program,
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

void rp_host_finish_tick(RpHost *host, bool stepped);
/* Stops the run with a message. The first exit code stands. Returns false. */
bool rp_host_fail(RpHost *host, RpExit exit, const RpError *error);
/* Tells the player, on screen and on standard error. */
void rp_host_notify(RpHost *host, const char *text);
/* Call it whenever the player may not come back. It acts only for a game with `save_on_quit`. */
void rp_host_save_on_leaving(RpHost *host);
void rp_host_warn_of_full_store(RpHost *host);
void rp_host_update_prompts(RpHost *host);
void rp_host_lock_audio(const RpHost *host, bool locked);
RpName rp_host_label(const RpHost *host, int control);

/* The game's baked assets, which its build links in. */
extern const unsigned char rp_pack_bytes[];
extern const uint32_t rp_pack_size;
/* The URL that `reprise export --relay` built in, or "". */
extern const char rp_built_in_relay[];
