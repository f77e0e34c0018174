/* What the tools' keys and buttons do. */
#include "dev/dev.h"

enum { NOTICE_SECONDS = 4 };

/* In the current folder, under a name that nothing has. */
static bool export_stretch(RpReel *reel, bool gif, RpError *error) {
    RpBytes path = {0};
    for (int number = 1; number == 1 || rp_os_exists(rp_bytes_text(&path)); number++) {
        rp_bytes_cut(&path, 0);
        rp_bytes_print(&path, "%s-%d.%s", reel->host->name, number, gif ? "gif" : "replay");
    }
    bool fine = (gif ? rp_export_gif : rp_export_replay)(reel, rp_bytes_text(&path), error);
    RpBytes notice = {0};
    rp_bytes_print(&notice, "Wrote ");
    if (fine && rp_os_full_path(rp_bytes_text(&path), &notice, error)) {
        rp_host_notify(reel->host, rp_bytes_text(&notice));
    }
    rp_bytes_free(&notice);
    rp_bytes_free(&path);
    return fine;
}

static bool edit_state(RpDev *dev, const RpRequest *request, RpError *error) {
    RpReel *reel = &dev->reel;
    RpSimulation *simulation = &dev->host->simulation;
    RpStatePart part;
    if (!rp_reel_check_open(reel, rp_reel_now(reel), error)) {
        return false;
    }
    if (!rp_part_find(rp_dev_state(dev), request->name, &part) || !rp_part_is_leaf(part)) {
        return rp_fail(error, "%s is no longer there. Pause to edit what comes and goes.",
                       request->name);
    }
    if (!rp_part_set(simulation->cartridge, part, request->value, error)) {
        return rp_fail_within(error, "%s: ", request->name);
    }
    if (simulation->derived) {
        simulation->cartridge->game.derived.refresh_(simulation);
    }
    rp_reel_note_edit(reel);
    return true;
}

/* A start that is marked after the end makes a stretch of all that follows it, and the reverse. */
static void mark(RpReel *reel, bool is_start) {
    int32_t now = rp_reel_now(reel);
    if (is_start) {
        reel->from = now;
        reel->to = reel->to > now ? reel->to : reel->history.last;
    } else {
        reel->to = now;
        reel->from = reel->from < now ? reel->from : 0;
        reel->from = rp_max_int(reel->from, reel->history.first);
    }
    if (reel->motion == RP_MOTION_LOOP && reel->to <= reel->from) {
        reel->motion = RP_MOTION_PAUSED;
    }
}

static void move(RpReel *reel, const RpRequest *request) {
    RpMotion motion = reel->motion;
    reel->motion = RP_MOTION_PAUSED;
    if (request->command == RP_DO_PLAY && motion == RP_MOTION_PAUSED) {
        rp_reel_play(reel);
    } else if (request->command == RP_DO_REVIEW && motion != RP_MOTION_REVIEW) {
        reel->motion = RP_MOTION_REVIEW;
    } else if (request->command == RP_DO_STEP) {
        rp_reel_step(reel);
    } else if (request->command == RP_DO_BACK) {
        rp_reel_seek(reel, rp_reel_now(reel) - 1);
    } else if (request->command == RP_DO_SEEK) {
        rp_reel_seek(reel, request->tick);
    }
}

static bool change_run(RpDev *dev, const RpRequest *request, RpError *error) {
    RpReel *reel = &dev->reel;
    RpCommand command = request->command;
    if (dev->was_shared) {
        return rp_fail(error, "Others share this game, so its time and its state are not yours to "
                              "change.");
    }
    switch (command) {
    case RP_DO_MARK_FROM:
    case RP_DO_MARK_TO:
        mark(reel, command == RP_DO_MARK_FROM);
        return true;
    case RP_DO_SLOWER:
    case RP_DO_FASTER:
        dev->speed_steps = rp_clamp_int(dev->speed_steps + (command == RP_DO_FASTER ? 1 : -1),
                                        -RP_MOST_SPEED_STEPS, RP_MOST_SPEED_STEPS);
        return true;
    case RP_DO_GIF:
    case RP_DO_REPLAY:
        return export_stretch(reel, command == RP_DO_GIF, error);
    case RP_DO_EDIT:
        return edit_state(dev, request, error);
    case RP_DO_TRY_TUNING:
    case RP_DO_STORE_TUNING:
        return rp_reloader_tune(&dev->reloader, reel, request->name, request->value,
                                command == RP_DO_STORE_TUNING, error);
    default:
        if (command == RP_DO_LOOP && reel->motion != RP_MOTION_LOOP) {
            return rp_reel_loop(reel, error);
        }
        move(reel, request);
        return true;
    }
}

void rp_dev_carry_out(RpDev *dev, const RpRequest *request) {
    RpError error;
    if (request->command == RP_DO_HIDE) {
        dev->hidden = !dev->hidden;
    } else if (request->command == RP_DO_HITBOXES) {
        dev->shows_hitboxes = !dev->shows_hitboxes;
    } else if (request->command == RP_DO_CAMERA) {
        rp_free_camera_toggle(&dev->camera);
    } else if (request->command == RP_DO_NEXT_TAB) {
        dev->tab = (RpTab)((dev->tab + 1) % RP_TAB_COUNT);
    } else if (request->command && !change_run(dev, request, &error)) {
        rp_host_notify(dev->host, error.text);
        dev->host->screen.notice_seconds = NOTICE_SECONDS;
    }
}
