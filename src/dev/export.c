/* Writes a stretch of the timeline by running it again, and then goes back to where it was. */
#include "dev/reel.h"

enum { MOST_GIF_SECONDS = 60 };

bool rp_export_replay(RpReel *reel, const char *path, RpError *error) {
    const RpSimulation *simulation = &reel->host->simulation;
    int32_t now = rp_reel_now(reel);
    if (!rp_reel_check_stretch(reel, error)) {
        return false;
    }
    int32_t seam = rp_history_segment_start(&reel->history, reel->to - 1);
    if (seam > reel->from) {
        return rp_fail(error,
                       "A replay cannot span the reload or edit at tick %d. Mark a stretch on one "
                       "side of it.",
                       (int)seam);
    }
    RpRecorder recorder;
    bool fine = true;
    rp_reel_seek(reel, reel->from);
    rp_reel_record(reel, &recorder);
    rp_recorder_add_hash(&recorder, rp_simulation_hash(simulation), false);
    for (int32_t tick = reel->from + 1; fine && tick <= reel->to; tick++) {
        RpInputs inputs = rp_history_inputs(&reel->history, tick);
        rp_recorder_add_inputs(&recorder, &inputs);
        fine = rp_reel_rerun(reel) || rp_fail(error, "%s", reel->failure.text);
        if (tick % simulation->cartridge->game.tick_rate == 0 || tick == reel->to) {
            rp_recorder_add_hash(&recorder, rp_simulation_hash(simulation), tick == reel->to);
        }
    }
    fine = fine && rp_os_write(path, recorder.bytes.data, recorder.bytes.size, error);
    rp_recorder_close(&recorder);
    /* The last tick may be a seam, whose own state is the one after the edit. */
    rp_reel_seek(reel, reel->from);
    rp_reel_seek(reel, now);
    return fine;
}

static bool film(RpReel *reel, RpOutputs *outputs, RpError *error) {
    RpHost *host = reel->host;
    bool fine = true;
    for (int32_t tick = reel->from; fine && tick <= reel->to; tick++) {
        rp_reel_seek(reel, tick);
        fine = rp_outputs_add_tick(outputs, &host->simulation, NULL, &host->screen, error);
    }
    return fine && rp_outputs_finish(outputs, &host->simulation, NULL, &host->screen,
                                     host->platform, error);
}

bool rp_export_gif(RpReel *reel, const char *path, RpError *error) {
    RpHost *host = reel->host;
    RpScreen *screen = &host->screen;
    int32_t now = rp_reel_now(reel);
    if (!rp_reel_check_stretch(reel, error)) {
        return false;
    }
    if (reel->to - reel->from > MOST_GIF_SECONDS * host->cartridge.game.tick_rate) {
        return rp_fail(error, "A GIF may last %d seconds. Mark a shorter stretch.",
                       MOST_GIF_SECONDS);
    }
    void (*draw_controls)(void *, RpDrawList *) = screen->draw_controls;
    const RpLens *lens = screen->list.lens;
    screen->draw_controls = NULL;
    screen->list.lens = NULL;
    screen->notice_seconds = screen->fraction = 0;
    RpOutputs outputs = {0};
    bool fine = rp_outputs_open(&outputs, &(RpOptions){.gif = path}, &host->cartridge,
                                &host->settings, error) &&
                film(reel, &outputs, error);
    rp_outputs_close(&outputs);
    screen->draw_controls = draw_controls;
    screen->list.lens = lens;
    rp_reel_seek(reel, now);
    return fine;
}
