#include "dev/reel.h"

void rp_reel_open(RpReel *reel, RpHost *host) {
    *reel = (RpReel){host, reel->versions, reel->history};
    rp_versions_adopt(&reel->versions, host);
    rp_history_open(&reel->history, &host->simulation, reel->versions.active);
}

void rp_reel_close(RpReel *reel) {
    rp_history_close(&reel->history);
    rp_versions_close(&reel->versions);
}

/* The run waits before a tick that failed, for an edit that mends it. */
static void halt(RpReel *reel) {
    reel->failure = reel->host->simulation.failure;
    reel->interrupted = reel->motion;
    reel->motion = RP_MOTION_PAUSED;
    rp_reel_seek(reel, rp_reel_now(reel) - 1);
}

bool rp_reel_rerun(RpReel *reel) {
    RpSimulation *simulation = &reel->host->simulation;
    RpInputs inputs = rp_history_inputs(&reel->history, simulation->clock.tick + 1);
    double start = rp_os_seconds();
    if (!rp_simulation_step(simulation, &inputs)) {
        halt(reel);
        return false;
    }
    rp_history_note_tick(&reel->history, simulation, rp_os_seconds() - start);
    return true;
}

void rp_reel_seek(RpReel *reel, int32_t tick) {
    const RpHistory *history = &reel->history;
    int32_t now = rp_reel_now(reel);
    tick = rp_clamp_int(tick, history->first, history->last);
    const RpKeyframe *keyframe = rp_history_keyframe(history, tick);
    /* A snapshot has no effects, so the tick itself is run wherever it can be. */
    keyframe -= keyframe->tick == tick && !keyframe->starts_segment;
    if (now > tick || now < keyframe->tick || reel->host->simulation.failed) {
        rp_versions_restore(&reel->versions, keyframe->version, keyframe->snapshot);
    }
    reel->has_jumped = true;
    for (bool fine = true; fine && rp_reel_now(reel) < tick;) {
        fine = rp_reel_rerun(reel);
    }
}

void rp_reel_record(const RpReel *reel, RpRecorder *recorder) {
    const RpHost *host = reel->host;
    const RpVersion *version = reel->versions.active;
    rp_recorder_open(recorder, &host->cartridge, (RpStart){host->simulation.seed},
                     version->overrides, version->override_count);
    rp_recorder_add_state(recorder, &host->simulation);
}

static void run_live(RpReel *reel, int menu_entry) {
    RpHost *host = reel->host;
    if (reel->has_jumped) {
        reel->has_jumped = false;
        rp_recorder_close(&host->recorder);
        rp_reel_record(reel, &host->recorder);
        rp_script_seek(&host->script, rp_reel_now(reel) ? rp_reel_now(reel) : -1);
    }
    double start = rp_os_seconds();
    rp_host_tick(host, menu_entry);
    if (rp_reel_now(reel) <= reel->history.last) {
        return;
    }
    rp_history_add_inputs(&reel->history, &host->simulation.inputs);
    if (host->simulation.failed) {
        host->stopped = false;
        host->exit = RP_EXIT_OK;
        halt(reel);
    } else {
        rp_history_note_tick(&reel->history, &host->simulation, rp_os_seconds() - start);
    }
}

void rp_reel_take_replay(RpReel *reel) {
    RpHost *host = reel->host;
    while (!host->stopped && reel->motion == RP_MOTION_LIVE) {
        run_live(reel, 0);
    }
    if (host->exit) {
        rp_host_notify(host, "The replay went differently this time. It ends where that showed.");
    }
    host->stopped = false;
    host->exit = RP_EXIT_OK;
    host->options.replay = NULL;
    host->options.has_ticks = false;
    host->first_human_seat = 0;
    rp_seats_limit(&host->seats, 0, host->cartridge.game.players);
    if (reel->motion == RP_MOTION_LIVE) {
        reel->motion = RP_MOTION_REVIEW;
        rp_reel_seek(reel, reel->history.first);
    }
}

static void review(RpReel *reel) {
    RpHost *host = reel->host;
    int32_t now = rp_reel_now(reel);
    if (reel->motion == RP_MOTION_LOOP && (now >= reel->to || now < reel->from)) {
        rp_reel_seek(reel, reel->from);
    } else if (now == reel->history.last) {
        reel->motion = RP_MOTION_PAUSED;
    } else {
        rp_reel_seek(reel, now + 1);
        if (host->speaker && host->speaker->pack == host->cartridge.pack) {
            rp_host_play_sounds(host, &host->simulation.effects);
        }
    }
}

void rp_reel_advance(RpReel *reel, int menu_entry) {
    if (reel->motion == RP_MOTION_LIVE) {
        run_live(reel, menu_entry);
    } else if (reel->motion != RP_MOTION_PAUSED) {
        review(reel);
    }
}

void rp_reel_step(RpReel *reel) {
    reel->motion = RP_MOTION_REVIEW;
    if (rp_reel_now(reel) == reel->history.last) {
        rp_reel_play(reel);
    }
    rp_reel_advance(reel, 0);
    reel->motion = reel->interrupted = RP_MOTION_PAUSED;
}

bool rp_reel_check_open(const RpReel *reel, int32_t tick, RpError *error) {
    return !reel->host->service.open || tick >= reel->history.last_message ||
           rp_fail(error, "The server cannot go back, so nothing before tick %d can be changed.",
                   (int)reel->history.last_message);
}

void rp_reel_note_edit(RpReel *reel) {
    rp_history_start_segment(&reel->history, &reel->host->simulation, reel->versions.active);
    reel->has_jumped = true;
}

static void upgrade_here(RpReel *reel) {
    if (reel->versions.active != reel->versions.latest) {
        rp_versions_upgrade(&reel->versions);
        rp_reel_note_edit(reel);
    }
}

void rp_reel_play(RpReel *reel) {
    int32_t now = rp_reel_now(reel);
    RpError error;
    reel->failure.text[0] = '\0';
    if (!rp_reel_check_open(reel, now, &error)) {
        rp_host_notify(reel->host, error.text);
        reel->motion = RP_MOTION_REVIEW;
        return;
    }
    rp_history_cut(&reel->history, now);
    reel->to = reel->to > now && reel->from >= now ? 0 : rp_min_int(reel->to, now);
    reel->from = reel->from > now ? 0 : reel->from;
    upgrade_here(reel);
    reel->motion = RP_MOTION_LIVE;
}

bool rp_reel_check_stretch(const RpReel *reel, RpError *error) {
    return reel->to > reel->from ||
           rp_fail(error, "Mark a stretch first: its start with From, and its end with To.");
}

bool rp_reel_loop(RpReel *reel, RpError *error) {
    if (!rp_reel_check_stretch(reel, error) || !rp_reel_check_open(reel, reel->from, error)) {
        return false;
    }
    reel->motion = RP_MOTION_LOOP;
    rp_reel_upgrade(reel);
    return true;
}

void rp_reel_upgrade(RpReel *reel) {
    RpMotion motion = reel->failure.text[0] && reel->motion == RP_MOTION_PAUSED ? reel->interrupted
                                                                                : reel->motion;
    if (motion == RP_MOTION_LOOP) {
        rp_reel_seek(reel, reel->from);
    }
    if (!rp_reel_check_open(reel, rp_reel_now(reel), &(RpError){""})) {
        rp_reel_seek(reel, reel->history.last);
    }
    upgrade_here(reel);
    reel->failure.text[0] = '\0';
    reel->motion = motion;
    if (motion == RP_MOTION_LIVE) {
        rp_reel_play(reel);
    }
}
