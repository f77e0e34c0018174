/* Screenshots, GIFs and WAVs. */
#include "host/fixture.h"
#include "support/rig.h"

#include "host/gif.h"

#include <gif_lib.h>

enum { GREEN = 0x00ff00, NAVY = 0x000080 };

static void close_gif(void *gif) {
    DGifCloseFile(gif, NULL);
}

static GifFileType *load_gif(const char *path) {
    GifFileType *gif = DGifOpenFileName(path, NULL);
    expect(gif, "%s is no GIF", path);
    at_test_end(close_gif, gif);
    expect(DGifSlurp(gif) == GIF_OK, "%s", GifErrorString(gif->Error));
    return gif;
}

static Picture blank(int width, int height) {
    return (Picture){width, height, scratch((size_t)width * (size_t)height * 4)};
}

/* Paints a frame over those before it, and returns its delay. */
static int paint(GifFileType *gif, int index, Picture picture) {
    const SavedImage *frame = &gif->SavedImages[index];
    const GifImageDesc *place = &frame->ImageDesc;
    for (int at = 0; at < place->Width * place->Height; at++) {
        int pixel =
            (place->Top + at / place->Width) * picture.width + place->Left + at % place->Width;
        memcpy(picture.rgba + (size_t)pixel * 4, &place->ColorMap->Colors[frame->RasterBits[at]],
               3);
    }
    GraphicsControlBlock control;
    assert_int_equal(DGifSavedExtensionToGCB(gif, index, &control), GIF_OK);
    return control.DelayTime;
}

/* Noise over a patch that grows by a pixel a frame, so that the last code lands on every edge of
 * the compressor's table. Every tenth frame is the same as the one before. */
static void scribble(Picture picture, int frame, int colors) {
    RpRng rng = rp_rng((uint64_t)frame);
    int count = frame < 800 ? frame : picture.width * picture.height;
    for (int at = 0; at < count && frame % 10 != 9; at++) {
        RpRng ink = rp_rng((uint64_t)rp_random_int(&rng, 1, colors));
        rp_put_fixed(picture.rgba + (size_t)at * 4, rp_random_bits(&ink), 3);
    }
}

static void check_round_trip(int width, int height, int first, int last, int colors,
                             int tolerance) {
    Picture picture = blank(width, height);
    RpBytes *file = new_bytes();
    RpGif encoder;
    rp_gif_open(&encoder, width, height, file);
    for (int frame = first; frame <= last; frame++) {
        scribble(picture, frame, colors);
        rp_gif_add(&encoder, &(RpImage){width, height, picture.rgba}, frame, file);
    }
    rp_gif_close(&encoder, file);
    GifFileType *gif = load_gif(write_file(temp_path("a.gif"), file->data, file->size));
    assert_int_equal(gif->ImageCount, last - first + 1);
    Picture decoded = blank(width, height);
    picture = blank(width, height);
    for (int frame = first; frame <= last; frame++) {
        scribble(picture, frame, colors);
        assert_int_equal(paint(gif, frame - first, decoded), frame);
        for (int at = 0; at < width * height * 4; at++) {
            expect(abs(decoded.rgba[at] - picture.rgba[at]) <= tolerance, "frame %d", frame);
        }
    }
}

TEST(a_gif_of_few_colours_decodes_to_its_frames_exactly) {
    check_round_trip(800, 1, 0, 799, 255, 0);
    check_round_trip(200, 150, 800, 811, 256, 0);
    check_round_trip(200, 150, 800, 802, 2, 0);
}

TEST(a_gif_of_many_colours_decodes_to_nearly_its_frames) {
    check_round_trip(100, 100, 800, 802, 5000, 63);
}

TEST(a_screenshot_shows_the_last_frame_at_the_windows_size) {
    Result result = HEADLESS("--bot=demo", "--ticks=10", "--screenshot", temp_path("a.png"));
    assert_contains(result.out, "\"frames\":1,\"draw_calls\":2");
    Picture picture = load_png(temp_path("a.png"));
    RpRect hero = color_bounds(picture, GREEN);
    assert_true(picture.width == 1280 && picture.height == 720);
    assert_memory_equal(&hero, (&(RpRect){108 * 4, 48 * 4, 16, 16}), sizeof hero);
    assert_int_equal(count_color(picture, NAVY), 1280 * 720 - 16 * 16);
}

TEST(a_runs_gif_shows_its_motion_in_real_time) {
    assert_exit(HEADLESS("--bot=demo", "--ticks=11", "--gif", temp_path("a.gif")), 0);
    GifFileType *gif = load_gif(temp_path("a.gif"));
    Picture picture = blank(gif->SWidth, gif->SHeight);
    int hundredths = 0;
    for (int frame = 0; frame < gif->ImageCount; frame++) {
        hundredths += paint(gif, frame, picture);
        assert_near(color_bounds(picture, GREEN).x, (98 + 2 * frame) * 3, 0);
    }
    assert_int_equal(hundredths, 20);
}

TEST(a_misuse_in_draw_exits_1_and_leaves_no_screenshot) {
    Result result = HEADLESS("--ticks=70", "--set=fault=draw", "--screenshot", temp_path("a.png"));
    assert_exit(result, 1);
    assert_contains(result.err, "drawing tick 70: hero: no animation of the sprite is named 'run'");
    assert_false(file_exists(temp_path("a.png")));
}

TEST(the_draw_test_finds_the_same_misuse_with_no_picture) {
    Result result = HEADLESS("--ticks=99", "--set=fault=draw", "--draw-test");
    assert_exit(result, 1);
    assert_contains(result.err, "hero: no animation of the sprite is named 'run'");
    assert_near(number_at(summary_of(HEADLESS("--ticks=99", "--draw-test")), "frames"), 0, 0);
}

TEST(a_wav_holds_each_sound_at_its_tick_pitch_and_side) {
    enum { HEADER = 44, TICK = 735 };
    const char *script = write_text(temp_path("script"), "31 fire\n60");
    assert_exit(HEADLESS("--inputs", script, "--wav", temp_path("a.wav"), "--sync-test"), 0);
    File wav = read_file(temp_path("a.wav"));
    assert_int_equal(wav.size, HEADER + 44100 * 4);
    assert_memory_equal(wav.data,
                        "RIFF\x34\xb1\x02\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x44\xac\0\0"
                        "\x10\xb1\x02\0\x04\0\x10\0data\x10\xb1\x02\0",
                        HEADER);
    int16_t(*frames)[2] = (void *)(wav.data + HEADER);
    int first = 0;
    int peak = 0;
    int rises = 0;
    for (int i = 1; i < 44100; i++) {
        first = first || !frames[i][0] ? first : i;
        peak = rp_max_int(peak, frames[i][0]);
        rises += frames[i - 1][0] <= 0 && frames[i][0] > 0;
        assert_int_equal(frames[i][1], 0);
    }
    assert_in_range(first, 30 * TICK, 30 * TICK + 130);
    assert_near(peak, 0.3 * sqrt(2) * INT16_MAX, 50);
    assert_near(rises, 880 * 0.15, 2);
}
