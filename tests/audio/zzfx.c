/* The synth against ZzFX itself, under Node. */
#include "support/rig.h"

#include "audio/synth.h"

enum { LISTS = 400 };

static const struct {
    float low;
    float high;
} ranges[RP_SYNTH_PARAMETERS] = {
    [RP_SYNTH_VOLUME] = {0.1f, 2},
    [RP_SYNTH_FREQUENCY] = {0, 2000},
    [RP_SYNTH_ATTACK] = {0, 0.1f},
    [RP_SYNTH_SUSTAIN] = {0, 0.2f},
    [RP_SYNTH_RELEASE] = {0, 0.3f},
    [RP_SYNTH_SHAPE] = {0, 6},
    [RP_SYNTH_SHAPE_CURVE] = {0, 3},
    [RP_SYNTH_SLIDE] = {-20, 20},
    [RP_SYNTH_DELTA_SLIDE] = {-50, 50},
    [RP_SYNTH_PITCH_JUMP] = {-500, 500},
    [RP_SYNTH_PITCH_JUMP_TIME] = {0, 0.2f},
    [RP_SYNTH_REPEAT_TIME] = {0, 0.2f},
    [RP_SYNTH_NOISE] = {0, 2},
    [RP_SYNTH_MODULATION] = {-100, 100},
    [RP_SYNTH_BIT_CRUSH] = {0, 1},
    [RP_SYNTH_DELAY] = {0, 0.2f},
    [RP_SYNTH_SUSTAIN_VOLUME] = {0, 1},
    [RP_SYNTH_DECAY] = {0, 0.2f},
    [RP_SYNTH_TREMOLO] = {0, 1},
    [RP_SYNTH_FILTER] = {-5000, 5000},
};

/* A hole is the text `hole`. Most lists have no noise, so that they compare sample by sample. */
static const char *list_text(int seed, const char *hole) {
    RpRng rng = rp_rng((uint64_t)seed);
    RpBytes *text = new_bytes();
    for (int i = 0; i < RP_SYNTH_PARAMETERS; i++) {
        float value = rp_random_between(&rng, ranges[i].low, ranges[i].high);
        bool given = rp_random_chance(&rng, i == RP_SYNTH_NOISE ? 0.15f : 0.6f);
        rp_bytes_print(text, "%s", i ? "," : "[");
        if (given || i == RP_SYNTH_RANDOMNESS) {
            rp_bytes_print(text, "%.*f", 1 + seed % 3, i == RP_SYNTH_SHAPE ? floorf(value) : value);
        } else {
            rp_bytes_print(text, "%s", hole);
        }
    }
    return format("%s]", rp_bytes_text(text));
}

static double power_of(const float *samples, int32_t length) {
    double sum = 1e-9;
    for (int32_t i = 0; i < length; i++) {
        sum += (double)samples[i] * samples[i];
    }
    return sum;
}

static bool compare(const RpPackSound *sound, File oracle, const char *list) {
    const float *wanted = (const void *)oracle.data;
    int32_t length = 0;
    const float *samples = at_test_end(free, rp_synth_render_all(sound, &length));
    bool noisy = sound->parameters[RP_SYNTH_NOISE] > 0 || sound->parameters[RP_SYNTH_SHAPE] == 4;
    expect((size_t)length == oracle.size / sizeof(float), "%s has %d samples", list, length);
    double decibels = 10 * log10(power_of(samples, length) / power_of(wanted, length));
    expect(fabs(decibels) < 3, "%s is off by %g dB", list, decibels);
    for (int32_t i = 0; !noisy && i < length; i++) {
        expect(fabsf(samples[i] - wanted[i]) <= 1.0f / 32768, "%s: sample %d is %g, not %g", list,
               i, samples[i], wanted[i]);
    }
    return !noisy;
}

TEST(random_lists_sound_as_they_do_in_zzfx) {
    const char *assets = temp_folder();
    const char *oracle = temp_folder();
    RpBytes *lists = new_bytes();
    for (int i = 0; i < LISTS; i++) {
        rp_bytes_print(lists, "%s%s%s", i ? "," : "[", list_text(i, "null"),
                       i + 1 < LISTS ? "" : "]");
        write_text(format("%s/%d.zzfx", assets, i), format("zzfx(...%s);", list_text(i, "")));
    }
    assert_exit(RUN("node", SOURCE_FOLDER "/tests/audio/zzfx_oracle.js",
                    write_text(temp_path("lists.json"), rp_bytes_text(lists)), oracle),
                0);
    const RpPack *pack = bake(assets);
    int exact = 0;
    for (int i = 0; i < LISTS; i++) {
        exact += compare(asset_named(pack, format("SOUND_%d", i)),
                         read_file(format("%s/%d", oracle, i)), list_text(i, ""));
    }
    assert_in_range(exact, 250, LISTS - 50);
}
