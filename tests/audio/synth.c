#include "support/rig.h"

#include "audio/synth.h"
#include "audio/waves.h"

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

TEST(the_synths_own_functions_agree_with_the_c_librarys) {
    RpRng rng = rp_rng(2);
    for (int i = 0; i < 20000; i++) {
        double angle = rp_random_between(&rng, -1, 1) * pow(10, i % 7);
        double zero = (i - 10000) * M_PI;
        float base = powf(10, rp_random_between(&rng, -(float)(1 + i % 16), 0));
        float power = rp_random_between(&rng, 0, 3);
        assert_near(rp_wave_sine(angle, 0), sin(angle), 1e-15);
        assert_near(rp_wave_sine(angle, 0.5), cos(angle), 1e-15);
        assert_near(rp_wave_sine(zero, 0), sin(zero), fabs(sin(zero)) * 1e-9);
        assert_near(rp_wave_fraction(angle), fmod(angle, 1), 0);
        assert_near(rp_wave_power(base, power), pow((double)base, (double)power), 1e-6);
    }
}

TEST(noise_stays_noise_to_the_end_of_a_long_sound) {
    RpPackSound sound = rp_synth_defaults();
    sound.parameters[RP_SYNTH_SHAPE] = 4;
    sound.parameters[RP_SYNTH_FREQUENCY] = 8000;
    sound.parameters[RP_SYNTH_SUSTAIN] = 5;
    int32_t length = 0;
    const float *late = render_all(&sound, &length) + 4 * (size_t)RP_SAMPLE_RATE;
    double power = 0;
    double likeness = 0;
    for (int i = 0; i < RP_SAMPLE_RATE / 2; i++) {
        power += late[i] * late[i];
        likeness += late[i] * late[i + 1];
    }
    assert_near(power / (RP_SAMPLE_RATE / 2.0), 0.3 * 0.3 / 2, 0.002);
    assert_near(likeness / power, 0, 0.03);
}
