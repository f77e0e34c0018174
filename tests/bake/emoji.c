/* Emoji as pixel art. Fonts differ from one system to the next, so the arithmetic is tested on
 * pictures made here, and the font only for what any version of it draws. */
#include "bake/frames.h"

#include "bake/pixel_art.h"
#include "decode/decode.h"

#define PALETTE "000000\nffffff\ne03030\n3070e0\n"

static const char *declaring(const char *notes) {
    return ASSETS("main.hex", PALETTE, "assets.ini", format("[a.emoji]\n%s", notes));
}

static void need_font(void) {
    RpError error;
    if (!try_bake(declaring("emoji = 🍎"), &error) && strstr(error.text, "no colour emoji font")) {
        print_message("%s\n", error.text);
        skip();
    }
}

static Picture picture_of(const char *notes) {
    need_font();
    return frame_of(bake(declaring(notes)), "SPRITE_A", 0);
}

TEST(scaling_fits_the_ink_and_takes_no_dark_fringe_from_clear_pixels) {
    Image source = {7, 3, scratch((size_t)7 * 3 * 4)};
    for (int x = 2; x < 6; x++) {
        memcpy(image_at(&source, x, 1), x < 4 ? "\xff\0\0\xff" : "\0\x40\0\x80", 4);
        memcpy(image_at(&source, x, 2), "\xff\0\0\xff", 4);
    }
    const uint8_t *square = at_test_end(free, fit_in_square(&source, 2).rgba);
    assert_memory_equal(square, "\xff\0\0\x80\0\x80\0\x40\xff\0\0\x80\xff\0\0\x80", 16);
}

TEST(a_pixel_takes_the_solid_colour_that_looks_nearest_or_is_cleared) {
    /* By RGB, the dark green is nearer to black than to the lighter green. */
    uint8_t pixels[] = {0, 0x50, 0, 128, 0, 0x50, 0, 127, 9, 9, 9, 255};
    const RpColor colors[] = {RP_RGB(0), 0x00500080, RP_RGB(0x30a030)};
    assert_true(match_palette(&(Image){3, 1, pixels}, colors, 3));
    assert_memory_equal(pixels, "\x30\xa0\x30\xff\0\0\0\0\0\0\0\xff", 12);
    assert_false(match_palette(&(Image){3, 1, pixels}, colors + 1, 1));
}

TEST(an_outline_touches_sides_and_not_corners) {
    Image image = with_outline(&(Image){1, 1, (uint8_t[]){0, 0, 2, 255}}, RP_RGB(1));
    Picture picture = {image.width, image.height, at_test_end(free, image.rgba)};
    for (int i = 0; i < 9; i++) {
        assert_int_equal(pixel_at(picture, i % 3, i / 3), "010121010"[i] - '0');
    }
}

TEST(an_emoji_has_its_size_hard_alpha_and_only_its_palettes_colours) {
    Picture apple = picture_of("emoji = 🍎\nsize = 24");
    assert_true(apple.width == 24 && apple.height == 24);
    int clear = 0;
    for (int i = 0; i < 24 * 24; i++) {
        assert_true(apple.rgba[i * 4 + 3] == 0 || apple.rgba[i * 4 + 3] == 255);
        assert_contains(PALETTE, format("%06x\n", pixel_at(apple, i % 24, i / 24)));
        clear += !apple.rgba[i * 4 + 3];
    }
    assert_in_range(clear, 1, 24 * 24 / 2);
    assert_int_equal(pixel_at(picture_of("emoji = 🟥"), 8, 8), 0xe03030);
    assert_int_equal(pixel_at(picture_of("emoji = 🟦"), 8, 8), 0x3070e0);
}

TEST(an_outline_fits_inside_the_size) {
    Picture square = picture_of("emoji = 🟥\nsize = 12\noutline = #010203");
    RpRect bounds = color_bounds(square, 0x010203);
    assert_true(square.width == 12 && bounds.width == 12 && bounds.height == 12);
    assert_int_equal(pixel_at(square, 6, 6), 0xe03030);
}

TEST(a_sequence_is_one_emoji_and_not_its_first_part) {
    static const char *const pairs[][2] = {{"🧑‍🌾", "🧑"},
                                           {"🇫🇷", "🇫"},
                                           {"👍🏿", "👍"},
                                           {"❤️‍🔥", "❤️"},
                                           {"\"#️⃣\"", "1️⃣"}};
    for (int i = 0; i < RP_LENGTH(pairs); i++) {
        assert_memory_not_equal(picture_of(format("emoji = %s", pairs[i][0])).rgba,
                                picture_of(format("emoji = %s", pairs[i][1])).rgba, 1024);
    }
}

TEST(an_unsupported_emoji_or_a_bad_note_is_refused_by_line) {
    static const char *const cases[][2] = {
        {"size = 8\nemoji = Ж", "assets.ini:3: the font has no emoji 'Ж'"},
        {"emoji = \" \"", "assets.ini:2: the font has no emoji ' '"},
        {"emoji = 🍎‍🚜", "assets.ini:2: the font draws '🍎‍🚜' as 2 glyphs"},
        {"emoji = 🍎🍎🍎", "as 3 glyphs"},
        {"size = 8", "assets.ini:2: [a.emoji] has no emoji"},
        {"emoji = 🍎\nsize = 129", "assets.ini:3: 129 is out of range; use 4 to 128"},
        {"emoji = 🍎\npalette = mian", "assets.ini:3: no palette is named 'mian'"},
        {"emoji = 🍎\noutline = yes", "assets.ini:3: 'yes' is not a colour"},
        {"emoji = 🍎\nsizes = 8", "assets.ini:3: no setting is named 'sizes'"},
    };
    need_font();
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_contains(bake_error(declaring(cases[i][0])), cases[i][1]);
    }
    assert_contains(bake_error(ASSETS("assets.ini", "[a.emoji]\nemoji = 🍎")), "needs a palette");
    const char *folder = declaring("emoji = 🍎");
    write_text(format("%s/a.sprite", folder), "0");
    assert_contains(bake_error(folder), "assets.ini would both be SPRITE_A");
}

TEST(a_font_that_is_missing_or_has_no_colour_bitmaps_is_named) {
    set_environment("REPRISE_EMOJI_FONT", temp_path("my.ttf"));
    assert_contains(bake_error(declaring("emoji = 🍎")), "my.ttf: cannot read it");
    assert_int_equal(bake(ASSETS("main.hex", PALETTE))->entries.count, 2);
    write_text(temp_path("my.ttf"), "not a font");
    assert_contains(bake_error(declaring("emoji = 🍎")), "my.ttf is not a font of colour bitmaps");
}

static const char *decoded_by_baking(const char *folder) {
    Result result = RUN(PROGRAM_REPRISE_TOOL, "bake", folder, "-o", temp_path("out"), "--verbose",
                        "--depfile", temp_path("read"));
    assert_exit(result, 0);
    return result.err;
}

TEST(an_emoji_is_drawn_again_for_a_new_size_but_not_for_a_new_palette) {
    need_font();
    const char *notes = "emoji = 🍎\npivot = 1, 2\noutline = #000000\n[b.emoji]\nemoji = 🚜\nsize = ";
    assert_string_equal(decoded_by_baking(declaring(format("%s8", notes))),
                        "reprise: decoding a.emoji\nreprise: decoding b.emoji\n");
    const char *folder = declaring(format("%s9", notes));
    write_text(format("%s/main.hex", folder), "102030\nf0e0d0");
    assert_string_equal(decoded_by_baking(folder), "reprise: decoding b.emoji\n");
    assert_contains(read_text(temp_path("read")), ".ttf");
    const RpPack *wanted = bake(folder);
    assert_memory_equal(read_file(temp_path("out/assets.pack")).data, wanted, wanted->size);
    assert_near(((const RpPackSprite *)asset_named(wanted, "SPRITE_A"))->pivot_y, 2, 0);
}
