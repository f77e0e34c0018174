/* Outline fonts through real GL. Fonts differ between systems, so pictures are compared with each
 * other and with what the engine measures, and never with stored pixels. */
#include "support/gl.h"

#include "host/renderer.h"

enum { WIDTH = 160, HEIGHT = 90, WHITE = 0xffffff, ORANGE = 0xff8800, RED = 0xff0000 };

RP_STRUCT(World, (int32_t, unused));

static void draw_nothing(const World *world, RpCanvas *on) {
    (void)world;
    (void)on;
}

RP_PROGRAM_(lettered, World, .id = "lettered", .width = WIDTH, .height = HEIGHT,
            .draw = draw_nothing);

static RpDrawList list;
static RpRenderer renderer;
static RpCanvas canvas = {WIDTH, HEIGHT, .list_ = &list};
static RpFont serif;

static void close_list(void *open_list) {
    rp_draw_close(open_list);
}

/* The renderer's GL objects last as long as the context, so one serves every test. */
static void open_page(void) {
    static RpPack *pack;
    if (!pack) {
        const RpPack *baked = bake(ASSETS("assets.ini", "[font.serif]\nfamily = Noto Serif\n"));
        pack = memcpy(rp_allocate(baked->size), baked, baked->size);
    }
    RpError error;
    serif = rp_asset_id("FONT_SERIF");
    rp_draw_open(&list, open_game(&lettered, pack, NULL));
    at_test_end(close_list, &list);
    expect(renderer.gl.Clear || rp_renderer_open(&renderer, offscreen_gl(), &list, &error), "%s",
           error.text);
    rp_draw_begin(&list, WIDTH, HEIGHT);
}

static Picture finish_frame(void) {
    RpImage image = {(int)list.window.x, (int)list.window.y};
    RpError error;
    image.rgba = scratch((size_t)image.width * (size_t)image.height * 4);
    expect(rp_draw_finish(&list), "%s", list.failure.text);
    expect(rp_renderer_submit(&renderer, &list, &image, &error), "%s", error.text);
    assert_in_range(renderer.draw_calls, 0, 3);
    rp_draw_begin(&list, WIDTH, HEIGHT);
    return (Picture){image.width, image.height, image.rgba};
}

#define SHOW(text, ...) (rp_text(&canvas, text, __VA_ARGS__), finish_frame())
#define SIZE(...) rp_text_size(&canvas, __VA_ARGS__, .font = serif)

static bool same(Picture a, Picture b) {
    return memcmp(a.rgba, b.rgba, (size_t)a.width * (size_t)a.height * 4) == 0;
}

/* The pixels of an edge, neither ink nor paper, in one row. */
static int grays_in_row(Picture picture, int y) {
    int count = 0;
    for (int x = 0; x < picture.width; x++) {
        uint32_t level = pixel_at(picture, x, y) & 0xff;
        count += level > 0x20 && level < 0xe0;
    }
    return count;
}

TEST(an_outline_font_hangs_from_its_capitals_and_fills_what_it_measures) {
    open_page();
    RpVec2 size = SIZE("HIH", .size = 60);
    RpRect ink = color_bounds(SHOW("HIH", {10, 20}, .font = serif, .size = 60), WHITE);
    assert_near(ink.y, 20, 1);
    assert_near(ink.height, size.y, 2);
    assert_near(ink.x + ink.width / 2, 10 + size.x / 2, 1.5);
    assert_near(ink.width, size.x - 5, 5);
}

TEST(size_is_twelve_by_default_multiplies_with_scale_and_leaves_pixel_fonts_alone) {
    open_page();
    assert_near(SIZE("Word").x * 3, SIZE("Word", .size = 36).x, 0.001);
    assert_true(same(SHOW("Word", {3, 3}, .font = serif, .size = 24),
                     SHOW("Word", {3, 3}, .font = serif, .scale = 2)));
    assert_true(same(SHOW("Word", {3, 3}, .size = 40), SHOW("Word", {3, 3})));
    assert_true(SIZE("Word", .size = -1).x == 0);
}

TEST(a_kerned_pair_is_drawn_as_much_closer_as_it_measures) {
    open_page();
    float apart = SIZE("A", .size = 70).x;
    float kerning = SIZE("AV", .size = 70).x - apart - SIZE("V", .size = 70).x;
    RpRect pair = color_bounds(SHOW("AV", {5, 5}, .font = serif, .size = 70), WHITE);
    RpRect alone = color_bounds(SHOW("V", {5, 5}, .font = serif, .size = 70), WHITE);
    assert_true(kerning < -2);
    assert_near(pair.x + pair.width, alone.x + alone.width + apart + kerning, 1.5);
}

TEST(outline_text_wraps_at_spaces_and_fits_the_width_that_it_measures) {
    open_page();
    for (int size = 7; size < 40; size++) {
        RpVec2 whole = SIZE("To war, away", .size = size);
        assert_true(SIZE("To war, away", .size = size, .wrap = whole.x).y == whole.y);
        assert_true(SIZE("To war, away", .size = size, .wrap = whole.x - 0.5f).y ==
                    SIZE("To war,\naway", .size = size).y);
    }
    assert_true(same(SHOW("To war, away", {4, 4}, .font = serif, .wrap = SIZE("To war, a").x),
                     SHOW("To war,\naway", {4, 4}, .font = serif)));
}

TEST(outline_text_is_aligned_by_its_measured_width) {
    open_page();
    float width = SIZE("HH", .size = 40).x;
    float left = color_bounds(SHOW("HH", {80, 9}, .font = serif, .size = 40), WHITE).x;
    for (RpAlign align = RP_ALIGN_CENTER; align <= RP_ALIGN_RIGHT; align++) {
        Picture picture = SHOW("HH", {80, 9}, .font = serif, .size = 40, .align = align);
        assert_near(color_bounds(picture, WHITE).x, left - width * (float)align / 2, 1.5);
    }
}

TEST(an_outline_surrounds_the_ink_and_a_shadow_falls_below_it) {
    open_page();
    Picture outlined = SHOW("H", {20, 20}, .font = serif, .size = 54, .outline = RP_RGB(RED));
    RpRect ink = color_bounds(outlined, WHITE);
    RpRect edge = color_bounds(outlined, RED);
    assert_true(edge.x < ink.x && edge.x + edge.width > ink.x + ink.width);
    assert_true(edge.y < ink.y && edge.y + edge.height > ink.y + ink.height);
    RpRect shadow =
        color_bounds(SHOW("H", {20, 20}, .font = serif, .size = 54, .shadow = RP_RGB(RED)), RED);
    assert_true(shadow.y >= ink.y && shadow.y + shadow.height > ink.y + ink.height);
}

TEST(a_thick_outline_fades_with_its_text) {
    open_page();
    Picture picture = SHOW("H", {20, 9}, .font = serif, .size = 100, .color = RP_RGB(0xff),
                           .outline = RP_RGB(RED), .fade = 0.75f);
    int reddest = 0;
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        reddest = rp_max_int(reddest, (int)(pixel_at(picture, at % WIDTH, at / WIDTH) >> 16));
    }
    assert_in_range(reddest, 0x30, 0xa0);
}

TEST(the_typewriter_counts_characters_and_no_markup) {
    open_page();
    for (int i = 0; i < 2; i++) {
        RpFont font = i ? serif : 0;
        Picture wanted = SHOW("Aé{", {4, 4}, .font = font);
        assert_true(same(wanted, SHOW("A{#ffffff}é{}{{ more", {4, 4}, .font = font, .markup = true,
                                      .typewriter = true, .reveal = 3)));
        assert_false(
            same(wanted, SHOW("Aé{", {4, 4}, .font = font, .typewriter = true, .reveal = 2)));
    }
}

TEST(a_span_colours_its_text_across_lines_and_leaves_the_outline_alone) {
    open_page();
    for (int i = 0; i < 2; i++) {
        RpTextDesc desc = {{4, 4}, .scale = 2, .font = i ? serif : 0, .outline = RP_RGB(RED)};
        Picture plain = (rp_text_(&canvas, "HH\nH H", &desc), finish_frame());
        desc.markup = true;
        Picture marked = (rp_text_(&canvas, "H{#FF8800}H\nH{} H", &desc), finish_frame());
        RpRect all = color_bounds(plain, WHITE);
        assert_true(color_bounds(marked, ORANGE).height == all.height);
        assert_true(color_bounds(marked, WHITE).width == all.width);
        assert_near(count_color(marked, ORANGE), count_color(plain, WHITE) / 2.0,
                    count_color(plain, WHITE) / 5.0);
        assert_true(color_bounds(marked, RED).width == color_bounds(plain, RED).width);
    }
}

TEST(markup_takes_no_width_keeps_kerning_and_shows_when_mistyped) {
    static const char *const mistyped[] = {"{", "{#", "{#ff88}", "{#ff8800", "{#ff88000}", "{a}"};
    open_page();
    assert_true(SIZE("{#ff8800}A{}V{}", .markup = true).x == SIZE("AV").x);
    assert_true(SIZE("{{}", .markup = true).x == SIZE("{}").x);
    assert_true(SIZE("{#ff8800}").x > 0);
    assert_true(rp_text_size(&canvas, "a{#ff8800}b", .markup = true).x ==
                rp_text_size(&canvas, "ab").x);
    for (int i = 0; i < RP_LENGTH(mistyped); i++) {
        expect(SIZE(mistyped[i], .markup = true).x == SIZE(mistyped[i]).x, "%s", mistyped[i]);
    }
}

TEST(in_the_overlay_an_edge_is_at_most_two_window_pixels_wide_at_any_scale) {
    open_page();
    for (int scale = 1; scale <= 12; scale++) {
        rp_draw_begin(&list, WIDTH * scale, HEIGHT * scale);
        rp_overlay(&canvas, true);
        Picture picture = SHOW("I", {10, 10}, .font = serif, .size = 30);
        RpRect ink = color_bounds(picture, WHITE);
        assert_near(ink.height, SIZE("I", .size = 30).y * (float)scale, 3);
        assert_in_range(grays_in_row(picture, (int)(ink.y + ink.height / 2)), 0, 4);
    }
}

TEST(pixel_text_is_the_same_beside_outline_text) {
    open_page();
    Picture alone = SHOW("Pixels", {4, 4});
    rp_text(&canvas, "Serif", {4, 60}, .font = serif);
    Picture beside = SHOW("Pixels", {4, 4});
    assert_false(same(alone, beside));
    assert_memory_equal(alone.rgba, beside.rgba, (size_t)WIDTH * 50 * 4);
}

static int uploads;
static RpGl real;

/* These two are the renderer's only ways to send texels. */
static void count_image(uint32_t target, int level, int inner, int width, int height, int border,
                        uint32_t layout, uint32_t type, const void *texels) {
    uploads++;
    real.TexImage2D(target, level, inner, width, height, border, layout, type, texels);
}

static void count_layers(uint32_t target, int level, int inner, int width, int height, int depth,
                         int border, uint32_t layout, uint32_t type, const void *texels) {
    uploads++;
    real.TexImage3D(target, level, inner, width, height, depth, border, layout, type, texels);
}

TEST(new_text_on_every_frame_uploads_no_texture) {
    open_page();
    finish_frame();
    real = renderer.gl;
    renderer.gl.TexImage2D = count_image;
    renderer.gl.TexImage3D = count_layers;
    uploads = 0;
    Picture last = finish_frame();
    for (int frame = 0; frame < 60; frame++) {
        const char *text = format("%c é %d", '!' + frame, frame * 7919);
        rp_text(&canvas, text, {2, 2}, .font = serif, .size = 6 + frame);
        rp_overlay(&canvas, true);
        Picture picture = SHOW(text, {2, 60}, .font = serif, .outline = RP_RGB(RED));
        assert_false(same(picture, last));
        last = picture;
    }
    assert_int_equal(uploads, 0);
    /* A window of a new size does need a texture, which shows that the count works. */
    rp_draw_begin(&list, WIDTH + 1, HEIGHT);
    finish_frame();
    renderer.gl = real;
    assert_int_equal(uploads, 1);
}
