/* options.h: the flags that every game takes. */
#pragma once

#include "core/replay.h"

/* Texts point into the arguments, and are NULL when the flag is absent. */
typedef struct RpOptions {
    bool help;
    bool version;
    bool check;
    bool check_display;
    bool headless;
    bool sync_test;
    bool draw_test;
    bool dev;
    bool has_seed;
    bool has_ticks;
    uint64_t seed;
    int32_t ticks;
    const char *scene;
    const char *inputs;
    const char *record;
    const char *replay;
    const char *screenshot;
    const char *gif;
    const char *wav;
    const char *state;
    const char *events;
    const char *save_dir;
    const char *host;
    const char *join;
    const char *relay;
    const char *room;
    const char *players;
    const char *input_delay;
    const char *prediction;
    const char *net_sim;
    const char *server;
    bool spectate;
    const char *overrides[RP_MAX_OVERRIDES];
    int override_count;
    const char *bots[RP_MAX_PLAYERS];
    int bot_count;
} RpOptions;

static inline bool rp_options_go_online(const RpOptions *options) {
    return options->host || options->join || options->room;
}

bool rp_options_parse(RpOptions *options, int count, const char *const *arguments, RpError *error);
void rp_options_help(const RpCartridge *cartridge, RpBytes *text);
