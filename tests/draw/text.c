#include "draw/stage.h"

#include "core/hash.h"
#include "core/utf8.h"

static const char *text;
static RpTextDesc desc;
static RpVec2 size;

static void paint(RpCanvas *canvas) {
    size = rp_text_size(canvas, text, desc.wrap, desc.scale);
    rp_text_(canvas, text, &desc);
}

#define SHOW(words, ...) \
    (text = (words), desc = (RpTextDesc){.scale = 1, .at = __VA_ARGS__}, render(paint))
#define assert_same(first, second)                                                  \
    do {                                                                            \
        Picture first_ = first;                                                     \
        assert_memory_equal(first_.rgba, (second).rgba, (size_t)WIDTH *HEIGHT * 4); \
    } while (0)

TEST(text_hangs_from_the_top_of_its_capitals_and_measures_its_ink) {
    open_stage();
    assert_rows(SHOW("HI", {1, 1}, RP_PALETTE(1)), 0, 0,
                ".......... .1..1.111. .1..1..1.. .1..1..1.. .1111..1.. .1..1..1.. .1..1..1.. "
                ".1..1.111. ..........");
    assert_true(size.x == 8 && size.y == 7);
    assert_bounds(SHOW("HI", {1, 1}, .scale = 2), WHITE, 1, 1, 16, 14);
    assert_true(size.x == 16 && size.y == 14);
}

TEST(each_line_is_aligned_by_itself) {
    open_stage();
    assert_bounds(SHOW("HI", {20, 0}, .align = RP_ALIGN_RIGHT), WHITE, 12, 0, 8, 7);
    Picture picture = SHOW("HI\nH", {20, 0}, .align = RP_ALIGN_CENTER);
    assert_bounds(picture, WHITE, 16, 0, 8, 18);
    assert_rows(picture, 16, 11, "..4..4..");
}

TEST(text_wraps_at_spaces_and_breaks_a_word_only_if_it_must) {
    open_stage();
    assert_same(SHOW("H H  HI", {0, 0}, .wrap = 20), SHOW("H H\nHI", {0, 0}));
    assert_same(SHOW("HHHH", {0, 0}, .wrap = 14), SHOW("HHH\nH", {0, 0}));
    assert_same(SHOW("HH", {0, 0}, .wrap = 1), SHOW("H\nH", {0, 0}));
    assert_true(size.x == 4 && size.y == 18);
}

TEST(the_typewriter_counts_code_points_and_puts_them_where_they_stay) {
    open_stage();
    assert_same(SHOW("é HHH", {0, 3}, .wrap = 15, .typewriter = true, .reveal = 3),
                SHOW("é\nH", {0, 3}));
    assert_int_equal(count_color(SHOW("HI", {0, 0}, .typewriter = true), WHITE), 0);
}

TEST(an_outline_surrounds_text_and_a_shadow_falls_below_it) {
    open_stage();
    Picture picture = SHOW("HI", {2, 2}, .outline = RP_RGB(RED), .shadow = RP_RGB(BLUE));
    assert_bounds(picture, WHITE, 2, 2, 8, 7);
    assert_bounds(picture, RED, 1, 1, 10, 9);
    assert_bounds(picture, BLUE, 2, 10, 8, 1);
}

static Picture glyph_of(uint32_t code) {
    RpBytes *letter = new_bytes();
    rp_utf8_add(letter, code);
    return SHOW(rp_bytes_text(letter), {8, 8});
}

static uint64_t shape_of(uint32_t code) {
    return rp_hash_bytes(glyph_of(code).rgba, (size_t)WIDTH * HEIGHT * 4);
}

TEST(the_font_covers_latin_1_and_typographic_punctuation) {
    static const uint32_t punctuation[] = {0x2013, 0x2014, 0x2018, 0x2019, 0x201c,
                                           0x201d, 0x2022, 0x2026, 0x2039, 0x203a};
    open_stage();
    uint64_t missing = shape_of(0x4e2d);
    assert_true(count_color(glyph_of(0x4e2d), WHITE));
    for (uint32_t i = '!'; i < 0x100 + RP_LENGTH(punctuation); i = i == '~' ? 0xa1 : i + 1) {
        uint32_t code = i < 0x100 ? i : punctuation[i - 0x100];
        expect(shape_of(code) != missing && count_color(glyph_of(code), WHITE), "U+%04X", code);
    }
}

TEST(no_two_accented_letters_look_the_same) {
    uint64_t shapes[64];
    open_stage();
    for (uint32_t i = 0; i < 64; i++) {
        shapes[i] = shape_of(0xc0 + i);
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            expect(shapes[earlier] != shapes[i], "U+%04X and U+%04X", 0xc0 + earlier, 0xc0 + i);
        }
    }
}
