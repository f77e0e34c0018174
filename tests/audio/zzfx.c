/* The synth against ZzFX itself, under Node. */
#include "support/rig.h"

#include "audio/random_sounds.h"

enum { LISTS = 400 };

static const char *list_text(int seed, const char *hole) {
    RpBytes *text = new_bytes();
    random_sound(seed, hole, text);
    return rp_bytes_text(text);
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
    bool noisy = is_noisy(sound);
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
