#include "host/pacer.h"

#include <math.h>

#define LOCK_TOLERANCE 0.02
#define FORGIVEN_DRIFT 0.003

/* The ticks that a frame stands for when frames are counted, or 0 if they should not be. */
static double locked_step(double usual_frame) {
    double step = usual_frame >= 0.75 ? round(usual_frame) : 1 / round(1 / usual_frame);
    return fabs(usual_frame - step) < LOCK_TOLERANCE * step ? fmin(step, 1) : 0;
}

static double count_frames(RpPacer *pacer, double elapsed, double step) {
    double advance = fmax(round(elapsed / step), 1) * step;
    double forgiven = FORGIVEN_DRIFT * advance;
    pacer->debt += elapsed - advance;
    pacer->debt -= fmax(fmin(pacer->debt, forgiven), -forgiven);
    double paid = trunc(pacer->debt / step) * step;
    pacer->debt -= paid;
    return fmax(advance + paid, 0);
}

int rp_pacer_advance(RpPacer *pacer, double seconds) {
    double elapsed = (seconds - pacer->last_seconds) * pacer->tick_rate;
    double longest = fmax(RP_LONGEST_FRAME_SECONDS * pacer->tick_rate, 2);
    pacer->last_seconds = seconds;
    if (pacer->usual_frame <= 0) {
        pacer->usual_frame = 1;
    }
    if (!pacer->started || elapsed < 0) {
        pacer->started = true;
        elapsed = pacer->usual_frame;
    }
    elapsed = fmin(elapsed, longest);
    /* One missed refresh says nothing about the display, so it barely moves the estimate. */
    double surprise = fmin(elapsed - pacer->usual_frame, pacer->usual_frame / 4);
    pacer->usual_frame = fmax(pacer->usual_frame + surprise / 32, 1e-3);

    double step = locked_step(pacer->usual_frame);
    if (step > 0) {
        double aligned = floor(pacer->fraction / step + 1e-6) * step;
        pacer->debt += pacer->fraction - aligned;
        pacer->fraction = aligned + count_frames(pacer, elapsed, step);
    } else {
        double owed = pacer->fraction + elapsed + pacer->debt;
        pacer->fraction = fmax(owed, 0);
        pacer->debt = fmin(owed, 0);
    }
    double ticks = floor(pacer->fraction + 1e-6);
    pacer->fraction = fmax(pacer->fraction - ticks, 0);
    return (int)ticks;
}
