#include "support/rig.h"

#include "audio/synth.h"

static const float *render_all(const RpPackSound *sound, int32_t *length) {
    return at_test_end(free, rp_synth_render_all(sound, length));
}

TEST(the_default_sound_is_a_dying_sine_at_220_hertz) {
    RpPackSound sound = rp_synth_defaults();
    int32_t length = 0;
    const float *samples = render_all(&sound, &length);
    assert_int_equal(length, 9 + 4410);
    for (int i = 9; i < length; i++) {
        assert_near(samples[i], 0.3 * sin(2 * M_PI * 220 * i / 44100) * (length - i) / 4410, 1e-6);
    }
}

TEST(a_sound_is_the_same_in_pieces_as_whole) {
    const RpPackSound sound = {
        {1, 0, 500, .01, .05, .1, 2, 1.5, 3, 1, 90, .02, .03, 0, 9, .1, .02, .7, .02, .3, -900}};
    int32_t length = 0;
    const float *whole = render_all(&sound, &length);
    float *pieces = scratch((size_t)(length + 37) * sizeof(float));
    RpSynth synth;
    rp_synth_start(&synth, &sound, scratch(2000 * sizeof(float)), 2000);
    for (int done = 0; done < length;) {
        done += rp_synth_render(&synth, pieces + done, 37);
    }
    assert_memory_equal(pieces, whole, (size_t)length * sizeof(float));
}

TEST(no_list_that_the_baker_takes_blows_up) {
    static const double extremes[] = {0, 0, 1e-9, 0.5, 1, -1, 3, 5, 20000, -20000, 1e9, -1e9};
    static const RpSynthParameter times[] = {RP_SYNTH_ATTACK, RP_SYNTH_DECAY, RP_SYNTH_SUSTAIN,
                                             RP_SYNTH_RELEASE, RP_SYNTH_DELAY};
    RpRng rng = rp_rng(1);
    for (int round = 0; round < 1000; round++) {
        RpPackSound sound;
        for (int i = 0; i < RP_SYNTH_PARAMETERS; i++) {
            sound.parameters[i] = extremes[rp_random_int(&rng, 0, RP_LENGTH(extremes) - 1)];
        }
        for (int i = 0; i < RP_LENGTH(times); i++) {
            sound.parameters[times[i]] = fmin(fabs(sound.parameters[times[i]]), 0.005);
        }
        int32_t length = 0;
        const float *samples = render_all(&sound, &length);
        for (int32_t i = 0; i < length; i++) {
            expect(fabsf(samples[i]) <= 1e4f, "round %d gives %g", round, samples[i]);
        }
    }
}
