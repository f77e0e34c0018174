/* WAV and Ogg files, from the baker to the speaker. */
#include "support/rig.h"

#include "audio/recording.h"
#include "decode/decode.h"
#include "host/speaker.h"

#define TONES SOURCE_FOLDER "/tests/audio/jukebox/assets/tones.ogg"

typedef struct Form {
    int encoding; /* 1 is PCM and 3 float */
    int bits;
    int channels;
    uint32_t rate;
    bool extensible;
} Form;

static void add_level(RpBytes *file, Form form, double level) {
    float single = (float)level;
    if (form.encoding == 3) {
        rp_bytes_add(file, form.bits == 32 ? (void *)&single : &level, (size_t)form.bits / 8);
    } else {
        int64_t whole = llround(ldexp(level, form.bits - 1)) + (form.bits == 8 ? 128 : 0);
        rp_bytes_add_fixed(file, (uint64_t)whole, form.bits / 8);
    }
}

/* Tones at half of full scale: `hertz` on the left, and 1000 Hz on the right. A chunk of odd
 * length comes first. */
static RpBytes *make_wav(Form form, int frames, double hertz) {
    RpBytes *file = new_bytes();
    int frame_size = form.bits / 8 * form.channels;
    const int64_t fields[][2] = {{form.extensible ? 40 : 16, 4},
                                 {form.extensible ? 0xfffe : form.encoding, 2},
                                 {form.channels, 2},
                                 {form.rate, 4},
                                 {(int64_t)form.rate * frame_size, 4},
                                 {frame_size, 2},
                                 {form.bits, 2},
                                 {22, 8},
                                 {form.encoding, 8},
                                 {0, 8}};
    rp_bytes_add(file, "RIFF\0\0\0\0WAVELIST\1\0\0\0x\0fmt ", 26);
    for (int i = 0; i < (form.extensible ? 10 : 7); i++) {
        rp_bytes_add_fixed(file, (uint64_t)fields[i][0], (int)fields[i][1]);
    }
    rp_bytes_add(file, "data", 4);
    rp_bytes_add_fixed(file, (uint64_t)frames * (uint64_t)frame_size, 4);
    for (int frame = 0; frame < frames; frame++) {
        for (int channel = 0; channel < form.channels; channel++) {
            add_level(file, form, sin(2 * M_PI * (channel ? 1000 : hertz) * frame / form.rate) / 2);
        }
    }
    return file;
}

static const char *folder_of(const char *name, const void *data, size_t size) {
    const char *folder = temp_folder();
    write_file(format("%s/%s", folder, name), data, size);
    return folder;
}

static const char *wav_folder(const RpBytes *file) {
    return folder_of("a.WAV", file->data, file->size);
}

static const RpPackRecording *recording_in(const RpPack *pack) {
    return &((const RpPackClip *)asset_named(pack, "SOUND_A"))->recording;
}

static void close_speaker(void *speaker) {
    rp_speaker_close(speaker);
}

/* One second of the speaker, asked for SOUND_A on its first tick. */
static const RpStereo *listen_to(const RpPack *pack, RpEffectKind kind, float pitch) {
    RpSettings *settings = scratch(sizeof *settings);
    rp_settings_reset(settings);
    RpSpeaker *speaker = at_test_end(close_speaker, rp_speaker_open(pack, settings));
    RpEffect effect = {kind, rp_asset_id("SOUND_A"), 1, pitch};
    RpStereo *heard = scratch(RP_SAMPLE_RATE * sizeof *heard);
    rp_speaker_play(speaker, &(RpEffects){{(uint8_t *)&effect, sizeof effect}});
    rp_mixer_render(&speaker->mixer, heard, RP_SAMPLE_RATE);
    return heard;
}

/* The amplitude of one frequency on one side, over the tenth of a second from `seconds`. */
static double strength(const RpStereo *heard, double seconds, bool right, double hertz) {
    enum { SPAN = RP_SAMPLE_RATE / 10 };
    double sums[2] = {0};
    heard += (int)(seconds * RP_SAMPLE_RATE);
    for (int i = 0; i < SPAN; i++) {
        double angle = 2 * M_PI * hertz * i / RP_SAMPLE_RATE;
        sums[0] += sin(angle) * (right ? heard[i].right : heard[i].left);
        sums[1] += cos(angle) * (right ? heard[i].right : heard[i].left);
    }
    return hypot(sums[0], sums[1]) * 2 / SPAN;
}

static void expect_half_a_second_of_tones(const RpStereo *heard, bool stereo) {
    assert_near(strength(heard, 0.39, false, 400), 0.5, 0.03);
    assert_near(strength(heard, 0.39, true, stereo ? 1000 : 400), 0.5, 0.03);
    assert_near(strength(heard, 0.39, false, 1000), 0, 0.01);
    assert_near(strength(heard, 0.51, false, 400), 0, 0);
}

TEST(every_form_of_wav_gives_the_same_samples) {
    static const int forms[][2] = {{1, 8}, {1, 16}, {1, 24}, {1, 32}, {3, 32}, {3, 64}};
    for (int i = 0; i < 4 * RP_LENGTH(forms); i++) {
        Form form = {forms[i / 4][0], forms[i / 4][1], 1 + i % 2, 22050, i % 4 > 1};
        const RpPack *pack = bake(wav_folder(make_wav(form, 101, 1000)));
        const RpPackRecording *sound = recording_in(pack);
        assert_true(sound->rate == 22050 && sound->frames == 101);
        assert_int_equal(sound->channels, form.channels);
        for (int at = 0; at < 101 * form.channels; at++) {
            int frame = at / form.channels;
            assert_near(RP_PACK_ITEMS(int16_t, pack, sound->bytes)[at],
                        16384 * sin(2 * M_PI * 1000 * frame / 22050), form.bits == 8 ? 128 : 0.51);
        }
    }
}

TEST(a_wav_of_any_rate_plays_at_its_own_pitch_length_and_sides) {
    static const uint32_t rates[] = {11025, 22050, 44100, 48000, 50001, 96000, 192000};
    for (int i = 0; i < 2 * RP_LENGTH(rates); i++) {
        Form form = {1, 16, 1 + i % 2, rates[i / 2]};
        const RpPack *pack = bake(wav_folder(make_wav(form, (int)form.rate / 2, 400)));
        expect_half_a_second_of_tones(listen_to(pack, RP_EFFECT_SOUND, 1), i % 2);
    }
}

TEST(a_recording_takes_a_pitch_and_loops) {
    const RpPack *pack = bake(wav_folder(make_wav((Form){1, 16, 2, 32000}, 16000, 400)));
    const RpStereo *heard = listen_to(pack, RP_EFFECT_LOOP, 2);
    assert_near(strength(heard, 0.8, false, 800), 0.5, 0.01);
    assert_near(strength(heard, 0.8, true, 2000), 0.5, 0.01);
}

TEST(what_lies_above_hearing_does_not_fold_down_into_it) {
    const RpPack *pack = bake(wav_folder(make_wav((Form){3, 32, 1, 96000}, 48000, 43000)));
    assert_near(strength(listen_to(pack, RP_EFFECT_SOUND, 1), 0.2, false, 5000), 0, 0.001);
}

TEST(floats_are_clamped_and_a_size_left_open_means_the_rest) {
    RpBytes *file = make_wav((Form){3, 64, 1, 8000}, 0, 0);
    rp_put_fixed(file->data + file->size - 4, UINT32_MAX, 4);
    rp_bytes_add(file, (double[]){NAN, INFINITY, -1e300}, 24);
    const RpPack *pack = bake(wav_folder(file));
    assert_int_equal(recording_in(pack)->frames, 3);
    assert_memory_equal(rp_pack_at(pack, recording_in(pack)->bytes.offset),
                        ((int16_t[]){0, INT16_MAX, INT16_MIN}), 6);
}

TEST(a_wav_that_cannot_be_played_is_refused_with_its_cause) {
    static const struct {
        Form form;
        int frames;
        const char *message;
    } cases[] = {
        {{1, 8, 1, 10}, 6001, "a.WAV: it lasts over 10 minutes"},
        {{1, 16, 6, 8000}, 1, "a.WAV: it has 6 channels"},
        {{17, 8, 1, 8000}, 1, "a.WAV: ADPCM (encoding 17) is not supported"},
        {{1, 64, 1, 8000}, 1, "a.WAV: samples of 64 bits"},
        {{1, 16, 1, 8000}, 0, "a.WAV: it has no samples"},
        {{1, 16, 1, 0}, 0, "its format is damaged"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_contains(bake_error(wav_folder(make_wav(cases[i].form, cases[i].frames, 1))),
                        cases[i].message);
    }
    assert_int_equal(recording_in(bake(wav_folder(make_wav(cases[0].form, 6000, 1))))->frames,
                     6000);
}

TEST(a_cut_wav_is_refused_and_a_corrupted_one_is_refused_or_valid) {
    RpBytes *file = make_wav((Form){1, 24, 2, 96000, true}, 20, 400);
    for (size_t at = 0; at < file->size; at++) {
        assert_contains(bake_error(folder_of("a.wav", file->data, at)), "a.wav: it is not a whole");
    }
    RpRng rng = rp_rng(1);
    for (int i = 0; i < 2000; i++) {
        uint8_t *byte = &file->data[rp_random_int(&rng, 0, 77)];
        uint8_t was = *byte;
        *byte = (uint8_t)rp_random_int(&rng, 0, i % 2 ? 255 : 4);
        RpBytes *decoded = new_bytes();
        assert_true(!decode_wav(file, decoded, &(RpError){""}) ||
                    rp_pack_recording_valid(RP_ITEMS(RpPackRecording, decoded)));
        *byte = was;
    }
}

TEST(an_ogg_stays_compressed_in_the_pack) {
    File file = read_file(TONES);
    const RpPackRecording *sound = recording_in(bake(folder_of("a.ogg", file.data, file.size)));
    assert_true(sound->rate == 48000 && sound->channels == 2 && sound->frames == 24000);
    assert_int_equal(sound->bytes.count, file.size);
}

TEST(a_game_plays_its_ogg) {
    assert_exit(RUN(PROGRAM_JUKEBOX, "--headless", "--ticks", "60", "--wav", temp_path("a.wav")),
                0);
    File wav = read_file(temp_path("a.wav"));
    assert_int_equal(wav.size, 44 + 4 * RP_SAMPLE_RATE);
    RpStereo *heard = scratch(RP_SAMPLE_RATE * sizeof *heard);
    const int16_t *samples = (const int16_t *)(void *)(wav.data + 44);
    for (size_t i = 0; i < RP_SAMPLE_RATE; i++) {
        heard[i] = (RpStereo){samples[2 * i] / RP_FULL_SCALE, samples[2 * i + 1] / RP_FULL_SCALE};
    }
    expect_half_a_second_of_tones(heard, true);
}

TEST(only_a_game_with_an_ogg_carries_the_decoder) {
    assert_contains(RUN(NM, PROGRAM_JUKEBOX).out, "stb_vorbis_open_memory");
    const char *symbols = RUN(NM, PROGRAM_FIXTURE_NEXT).out;
    assert_contains(symbols, "rp_speaker_open");
    assert_lacks(symbols, "vorbis");
}

/* The first page has 58 bytes, and holds only the codec's name, channels and rate. */
static const char *folder_with_header(size_t at, const char *bytes, size_t size) {
    File file = read_file(TONES);
    memcpy(file.data + at, bytes, size);
    rp_put_fixed((uint8_t *)file.data + 22, ogg_checksum((uint8_t *)file.data, 58), 4);
    return folder_of("a.ogg", file.data, file.size);
}

static const char *error_with_header(size_t at, const char *bytes, size_t size) {
    return bake_error(folder_with_header(at, bytes, size));
}

TEST(an_ogg_may_last_ten_minutes_and_have_a_rate_of_192000) {
    const RpPackRecording *slow = recording_in(bake(folder_with_header(40, "\x28\0", 2)));
    assert_int_equal(slow->frames, 600 * slow->rate);
    assert_int_equal(recording_in(bake(folder_with_header(40, "\0\xee\2", 3)))->rate, 192000);
    assert_contains(error_with_header(40, "\1\xee\2", 3), "192001 Hz");
}

TEST(an_ogg_that_cannot_be_played_is_refused_with_its_cause) {
    assert_contains(error_with_header(28, "OpusHead", 8), "a.ogg: Opus is not supported");
    assert_contains(error_with_header(39, "\6", 1), "a.ogg: it has 6 channels");
    assert_contains(error_with_header(40, "\x27\0", 2), "a.ogg: it lasts over 10 minutes");
    assert_contains(error_with_header(42, "\7", 1), "Hz, and may be 192000");
    assert_contains(error_with_header(56, "\0", 1), "its sound does not decode");
    File file = read_file(TONES);
    RpBytes *twice = new_bytes();
    rp_bytes_add(twice, file.data, file.size);
    rp_bytes_add(twice, file.data, file.size);
    assert_contains(bake_error(folder_of("a.ogg", twice->data, twice->size)), "several streams");
}

/* The second page starts at 58, with the comments. */
TEST(an_ogg_with_a_false_length_in_its_comments_is_refused) {
    File file = read_file(TONES);
    uint8_t *page = (uint8_t *)file.data + 58;
    const uint8_t *next = memmem(page + 4, file.size - 62, "OggS", 4);
    rp_put_fixed(page + 27 + page[26] + 7, INT32_MAX, 4);
    rp_put_fixed(page + 22, ogg_checksum(page, (size_t)(next - page)), 4);
    assert_contains(bake_error(folder_of("a.ogg", file.data, file.size)), "comments are damaged");
}

/* The second page's first packet, of under 255 bytes, gives way to one of empty comments. */
static const char *folder_with_comments(int count) {
    File file = read_file(TONES);
    const uint8_t *page = (uint8_t *)file.data + 58;
    const uint8_t *rest = page + 27 + page[26] + page[27];
    const uint8_t *end = (uint8_t *)file.data + file.size;
    const uint8_t *next = memmem(rest, (size_t)(end - rest), "OggS", 4);
    size_t size = 16 + 4 * (size_t)count;
    RpBytes *copy = new_bytes();
    rp_bytes_add(copy, file.data, 58 + 26);
    rp_bytes_add_fixed(copy, page[26] + size / 255, 1);
    memset(rp_bytes_grow(copy, size / 255), 255, size / 255);
    rp_bytes_add_fixed(copy, size % 255, 1);
    rp_bytes_add(copy, page + 28, page[26] - 1u);
    uint8_t *packet = memcpy(rp_bytes_grow(copy, size), "\3vorbis", 8);
    rp_put_fixed(packet + 11, (uint64_t)count, 4);
    packet[size - 1] = 1;
    size_t page_size = copy->size - 58 + (size_t)(next - rest);
    rp_bytes_add(copy, rest, (size_t)(end - rest));
    rp_put_fixed(copy->data + 58 + 22, ogg_checksum(copy->data + 58, page_size), 4);
    return folder_of("a.ogg", copy->data, copy->size);
}

TEST(an_ogg_may_have_4096_comments) {
    assert_int_equal(recording_in(bake(folder_with_comments(4096)))->frames, 24000);
    assert_contains(bake_error(folder_with_comments(4097)), "may have 4096 comments");
}

TEST(an_ogg_cut_or_changed_at_any_byte_is_refused) {
    File file = read_file(TONES);
    for (size_t at = 0; at < 2 * file.size; at++) {
        RpError error;
        file.data[at / 2] ^= 0x10;
        RpBytes damaged = {(uint8_t *)file.data, at % 2 ? file.size : at / 2};
        assert_false(decode_ogg(&damaged, new_bytes(), &error));
        assert_contains(error.text, "it is not a whole Ogg Vorbis file");
        file.data[at / 2] ^= 0x10;
    }
}

TEST(unchanged_recordings_are_not_decoded_again) {
    const char *folder = wav_folder(make_wav((Form){1, 24, 2, 96000}, 99, 400));
    File ogg = read_file(TONES);
    write_file(format("%s/b.ogg", folder), ogg.data, ogg.size);
    const char *out = temp_path("out");
    const RpPack *wanted = bake(folder);
    for (int round = 0; round < 2; round++) {
        assert_string_equal(RUN(PROGRAM_REPRISE_TOOL, "bake", folder, "-o", out, "--verbose").err,
                            round ? "" : "reprise: decoding a.WAV\nreprise: decoding b.ogg\n");
        assert_memory_equal(read_file(temp_path("out/assets.pack")).data, wanted, wanted->size);
        assert_contains(read_text(temp_path("out/assets_decoders.c")), "rp_vorbis_decode");
    }
}
