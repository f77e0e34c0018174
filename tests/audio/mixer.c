#include "support/rig.h"

#include "host/speaker.h"

/* A click is a step between two frames that is far more than a smooth ramp would make. */
#define CLICK 0.03f

enum { LONG = RP_SAMPLE_RATE };

static int allocations;

#define COUNT_CALLS(name, parameters, arguments) \
    void *__real_##name parameters;              \
    void *__wrap_##name parameters {             \
        allocations++;                           \
        return __real_##name arguments;          \
    }
COUNT_CALLS(malloc, (size_t size), (size))
COUNT_CALLS(calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(realloc, (void *old, size_t size), (old, size))
COUNT_CALLS(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

static RpMixer *mixer;
static RpStereo last;
static float largest_step;
static float peak;
/* A level that never moves is the worst case: any cut in it is a step. */
static float flat[LONG];

static void open_mixer(void) {
    mixer = scratch(sizeof *mixer);
    for (int bus = 0; bus < RP_BUS_COUNT; bus++) {
        mixer->volumes[bus] = mixer->levels[bus] = 1;
    }
    for (int i = 0; i < LONG; i++) {
        flat[i] = 0.2f;
    }
    last = (RpStereo){0};
    largest_step = peak = 0;
}

/* Returns the last frame's left side. */
static float hear(int frames) {
    int before = allocations;
    while (frames--) {
        RpStereo frame;
        rp_mixer_render(mixer, &frame, 1);
        assert_true(isfinite(frame.left) && isfinite(frame.right));
        largest_step = rp_max(largest_step, fabsf(frame.left - last.left));
        peak = rp_max(peak, rp_max(fabsf(frame.left), fabsf(frame.right)));
        last = frame;
    }
    assert_int_equal(allocations, before);
    return last.left;
}

#define PLAY(...) rp_mixer_play(mixer, &(RpVoiceDesc){.samples = flat, .length = __VA_ARGS__})

TEST(volume_pan_and_pitch_shape_a_voice) {
    open_mixer();
    PLAY(2000, .volume = 0.5f, .pitch = 2, .pan = 1);
    assert_near(hear(900), 0, 0);
    assert_near(last.right, 0.1 * sqrt(2), 1e-6);
    hear(200);
    assert_near(last.right, 0, 0);
}

TEST(a_sound_starts_and_ends_without_a_click_at_any_pitch) {
    for (int doublings = -4; doublings <= 4; doublings++) {
        open_mixer();
        PLAY(2000, .volume = 1, .pitch = ldexpf(1, doublings));
        assert_near(hear(33000), 0, 0);
        assert_near(peak, 0.2, 1e-6);
        expect(largest_step < CLICK, "a step of %g at pitch 2^%d", largest_step, doublings);
    }
}

TEST(thirty_two_voices_play_and_one_more_takes_the_least_without_a_click) {
    open_mixer();
    RpVoiceId loop = PLAY(1000, .volume = 0.01f, .pitch = 1, .loop = true);
    RpVoiceId nearly_over = PLAY(2000, .volume = 1, .pitch = 1);
    hear(200);
    for (int i = 0; i < 30; i++) {
        PLAY(LONG, .volume = 0.1f, .pitch = 1);
        hear(16);
    }
    assert_near(hear(200), 0.2 * (0.01 + 1 + 30 * 0.1), 1e-5);
    PLAY(LONG, .volume = 0.1f, .pitch = 1);
    assert_near(hear(2000), 0.2 * (0.01 + 31 * 0.1), 1e-5);
    assert_true(rp_mixer_adjust(mixer, loop, 0.01f, 1, 0));
    assert_false(rp_mixer_adjust(mixer, nearly_over, 1, 1, 0));
    assert_true(largest_step < CLICK);
}

TEST(a_loop_wraps_changes_and_stops_without_a_click) {
    open_mixer();
    for (int i = 0; i < 1000; i++) {
        flat[i] = (float)i / 2000;
    }
    RpVoiceId loop = PLAY(1000, .volume = 1, .pitch = 1.3f, .loop = true);
    assert_true(hear(5000) > 0);
    rp_mixer_adjust(mixer, loop, 0.2f, 0.7f, -1);
    hear(5000);
    rp_mixer_stop(mixer, loop);
    assert_near(hear(1000), 0, 0);
    assert_false(rp_mixer_adjust(mixer, loop, 1, 1, 0));
    assert_true(largest_step < CLICK);
}

TEST(pausing_holds_the_games_sounds_and_leaves_the_menus) {
    open_mixer();
    PLAY(3000, .volume = 1, .pitch = 1);
    PLAY(LONG, .volume = 0.1f, .pitch = 1, .bus = RP_BUS_MENU);
    hear(500);
    mixer->paused = true;
    assert_near(hear(10000), 0.02, 1e-6);
    mixer->paused = false;
    assert_near(hear(1000), 0.22, 1e-6);
    mixer->volumes[RP_BUS_EFFECTS] = 0.5f;
    assert_near(hear(500), 0.12, 1e-6);
    assert_true(largest_step < CLICK);
}

TEST(the_limiter_holds_any_mix_under_full_scale_and_then_lets_go) {
    RpRng rng = rp_rng(1);
    open_mixer();
    for (int i = 0; i < 200; i++) {
        PLAY(300, .volume = rp_random_between(&rng, 0, 16), .pitch = 1, .pan = (float)(i % 3 - 1));
        hear(rp_random_int(&rng, 0, 100));
    }
    assert_near(peak, 0.97, 1e-4);
    hear(LONG);
    PLAY(LONG, .volume = 1, .pitch = 1);
    assert_near(hear(LONG / 2), 0.2, 0.001);
}

/* A pulse that is always high, so each song is a steady level of 0.3 times its volume. */
static const char *drone(const char *volume) {
    return format("instrument: a = [%s,0,0,.01,60,,5]\npattern: a\na x .......\norder: a end",
                  volume);
}

TEST(songs_cross_fade_without_a_click_however_fast_they_change) {
    const RpPack *pack = bake(ASSETS("a.song", drone("1"), "b.song", drone("2")));
    const RpPackSong *songs[] = {asset_named(pack, "SONG_A"), asset_named(pack, "SONG_B"), NULL};
    open_mixer();
    rp_mixer_music(mixer, pack, songs[0], 1);
    assert_near(hear(1000), 0.3, 1e-5);
    rp_mixer_music(mixer, pack, songs[1], 1);
    assert_near(hear(LONG / 2), 0.45, 0.01);
    rp_mixer_music(mixer, pack, songs[1], 1);
    assert_near(hear(LONG / 2 + 500), 0.6, 1e-5);
    /* The third of these finds every deck audible, and has to take one. */
    for (int i = 0; i < 3; i++) {
        rp_mixer_music(mixer, pack, songs[i % 2], 1);
        hear(i ? LONG / 4 : LONG / 2);
    }
    for (int i = 0; i < 60; i++) {
        rp_mixer_music(mixer, pack, songs[i % 3], i < 30 ? 0.5f : 0.005f);
        hear(i % 7 * 300);
    }
    assert_near(hear(5000), 0, 0);
    assert_true(largest_step < CLICK);
}

static void close_speaker(void *speaker) {
    rp_speaker_close(speaker);
}

TEST(a_games_loop_lasts_while_it_is_asked_for_and_allocates_nothing) {
    const RpPack *pack = bake(ASSETS("hum.zzfx", "[1,0,0,,.05,0,5]"));
    RpSettings *settings = scratch(sizeof *settings);
    rp_settings_reset(settings);
    allocations = 0;
    RpSpeaker *speaker = at_test_end(close_speaker, rp_speaker_open(pack, settings));
    RpEffect loop = {RP_EFFECT_LOOP, rp_asset_id("SOUND_HUM"), 1, 1};
    int at_start = allocations;
    assert_true(at_start > 0);
    mixer = &speaker->mixer;
    for (int tick = 0; tick < 40; tick++) {
        rp_speaker_play(speaker, &(RpEffects){{(uint8_t *)&loop, tick < 30 ? sizeof loop : 0}});
        assert_near(hear(735), tick < 30 ? 0.3 : 0, 0.01);
    }
    assert_int_equal(allocations, at_start);
}
