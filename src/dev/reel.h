/* reel.h: what the timeline shows: where in its history a run is, and how it moves.
 * The host's own simulation is what moves, so whatever draws or inspects it needs to know nothing
 * of time. Only a live tick saves, prints or sends anything. */
#pragma once

#include "dev/history.h"
#include "dev/versions.h"

typedef enum RpMotion {
    RP_MOTION_LIVE, /* the players' input, after the last tick */
    RP_MOTION_PAUSED,
    RP_MOTION_REVIEW, /* the recorded input, as far as it goes */
    RP_MOTION_LOOP,   /* the same, round the stretch */
} RpMotion;

typedef struct RpReel {
    RpHost *host;
    RpVersions versions;
    RpHistory history;
    RpMotion motion;
    int32_t from; /* the marked stretch; there is none unless `to` is later */
    int32_t to;
    bool has_jumped;      /* so the host's own recording has to start again */
    RpError failure;      /* of the tick that paused it, or "" */
    RpMotion interrupted; /* by that failure */
} RpReel;

/* Starts a history from the host's present. It must start zeroed, and may be opened again. */
void rp_reel_open(RpReel *reel, RpHost *host);
void rp_reel_close(RpReel *reel);
/* Runs the host's replay into the history, and then leaves the seats to the players. */
void rp_reel_take_replay(RpReel *reel);

static inline int32_t rp_reel_now(const RpReel *reel) {
    return reel->host->simulation.clock.tick;
}

/* One tick, as its motion says. */
void rp_reel_advance(RpReel *reel, int menu_entry);
/* To the nearest tick that there is, under the version that it had. */
void rp_reel_seek(RpReel *reel, int32_t tick);
/* Runs the next recorded tick, even where a segment starts. False if it fails. */
bool rp_reel_rerun(RpReel *reel);
/* Pauses, one tick later: a recorded one if there is one. */
void rp_reel_step(RpReel *reel);
/* Plays on from here with the latest version, and forgets what came after. */
void rp_reel_play(RpReel *reel);
bool rp_reel_loop(RpReel *reel, RpError *error);
bool rp_reel_check_stretch(const RpReel *reel, RpError *error);

/* A server remembers what it was told, so no tick before its last message can be changed. */
bool rp_reel_check_open(const RpReel *reel, int32_t tick, RpError *error);
/* Starts a segment with the latest version: here, or at the start of a loop. */
void rp_reel_upgrade(RpReel *reel);
/* Starts a segment with the state as it now is. */
void rp_reel_note_edit(RpReel *reel);
/* Opens a recording that starts from the present. */
void rp_reel_record(const RpReel *reel, RpRecorder *recorder);

/* export.c: writes the stretch. A replay has one version, so it cannot span two segments. */
bool rp_export_replay(RpReel *reel, const char *path, RpError *error);
bool rp_export_gif(RpReel *reel, const char *path, RpError *error);
