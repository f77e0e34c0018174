/* The synth against ZzFX, on the first of the sounds that it is tested on. */
#include "audio/random_sounds.h"
#include "bench.h"
#include "peers/node.h"

#include <math.h>
#include <stdlib.h>

enum { SOUNDS = 100 };

static RpPackSound sounds[SOUNDS];
static float *samples[SOUNDS];
static int32_t lengths[SOUNDS];

static void render(void) {
    for (int i = 0; i < SOUNDS; i++) {
        free(samples[i]);
        samples[i] = rp_synth_render_all(&sounds[i], &lengths[i]);
    }
}

/* ZzFX gives each sound's length and energy. Noise agrees only within 3 dB. */
static bool sounds_agree(void) {
    const double *theirs = node_figures();
    bool agree = true;
    for (int i = 0; i < SOUNDS; i++, theirs += 2) {
        double energy = 1e-9;
        for (int32_t at = 0; at < lengths[i]; at++) {
            energy += (double)samples[i][at] * samples[i][at];
        }
        double decibels = fabs(10 * log10(energy / (theirs[1] + 1e-9)));
        agree &= lengths[i] == theirs[0] && decibels < (is_noisy(&sounds[i]) ? 3 : 0.001);
        free(samples[i]);
    }
    return agree;
}

void race_synth(void) {
    RpBytes lists = {0};
    for (int i = 0; i < SOUNDS; i++) {
        rp_bytes_print(&lists, i ? "," : "[");
        sounds[i] = random_sound(i, "null", &lists);
    }
    rp_bytes_print(&lists, "]");
    if (is_wanted("synth_zzfx") && node_start("zzfx", rp_bytes_text(&lists))) {
        run_race(&(Race){"synth_zzfx", "", 0.12, 1, render, NULL, sounds_agree, 15, node_seconds});
        node_stop();
    } else {
        skip_race("synth_zzfx", "Node and zzfx; run make bench");
    }
    rp_bytes_free(&lists);
}
