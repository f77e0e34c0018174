/* .sprite and .png files, and the atlas. */
#include "bake/frames.h"

static const RpPackAnimation *animation_of(const RpPack *pack, const char *constant,
                                           const char *name) {
    RpError error;
    const RpPackAnimation *found =
        rp_pack_animation(pack, asset_named(pack, constant), name, &error);
    expect(found, "%s", error.text);
    return found;
}

static const char *describe(const RpPackAnimation *animation) {
    return format("%u+%u %ums %s", animation->first, animation->count, animation->milliseconds,
                  animation->loops ? "loops" : "once");
}

TEST(a_text_sprite_has_frames_animations_and_a_pivot) {
    const RpPack *pack = bake(ASSETS("main.hex", "102030\n405060\n", "art/hero.sprite",
                                     "# Our hero\ncolor: r = #ff000080\npivot: 1, 2\n\n"
                                     "animation: idle\n.0 1.\nr. ..\n\n"
                                     "animation: die once\nseconds: 0.25\n..  # gone\n..\n"));
    const RpPackSprite *hero = asset_named(pack, "SPRITE_HERO");
    assert_true(hero->width == 2 && hero->height == 2 && hero->pivot_x == 1 && hero->pivot_y == 2);
    assert_memory_equal(frame_of(pack, "SPRITE_HERO", 0).rgba,
                        "\0\0\0\0\x10\x20\x30\xff\xff\0\0\x80\0\0\0\0", 16);
    assert_int_equal(pixel_at(frame_of(pack, "SPRITE_HERO", 1), 0, 0), 0x405060);
    assert_int_equal(count_color(frame_of(pack, "SPRITE_HERO", 2), 0), 4);
    assert_string_equal(describe(animation_of(pack, "SPRITE_HERO", NULL)), "0+3 450ms loops");
    assert_string_equal(describe(animation_of(pack, "SPRITE_HERO", "idle")), "0+2 200ms loops");
    assert_string_equal(describe(animation_of(pack, "SPRITE_HERO", "die")), "2+1 250ms once");
}

TEST(a_sprites_own_colour_stands_wherever_its_palette_is_named) {
    const RpPack *pack = bake(ASSETS("main.hex", "102030\n405060\n", "a.sprite",
                                     "color: 1 = #ff0000\ncolor: z = #00ff00\npalette: main\n01z"));
    assert_memory_equal(frame_of(pack, "SPRITE_A", 0).rgba,
                        "\x10\x20\x30\xff\xff\0\0\xff\0\xff\0\xff", 12);
}

static Picture noise(int width, int height, uint64_t seed) {
    Picture picture = {width, height, scratch((size_t)width * (size_t)height * 4)};
    for (size_t at = 0; at < (size_t)width * (size_t)height; at++) {
        rp_put_fixed(picture.rgba + at * 4, 0xff000000 | (at + seed * 7919), 4);
    }
    return picture;
}

static const char *sheet_with(const char *notes) {
    const char *folder = ASSETS("assets.ini", notes);
    save_png(format("%s/art/Sheet.PNG", folder), noise(6, 4, 0));
    return folder;
}

TEST(a_png_is_cut_into_frames_by_its_notes) {
    const RpPack *pack = bake(sheet_with("[sheet.png]\nanimation.hit = 2-4 once\nseconds = 0.05\n"
                                         "frames = 2x2\n[art/sheet.png]\npivot = 0, 2\n"));
    const RpPackSprite *sheet = asset_named(pack, "SPRITE_SHEET");
    assert_true(sheet->frames.count == 6 && sheet->pivot_x == 0 && sheet->pivot_y == 2);
    assert_int_equal(pixel_at(frame_of(pack, "SPRITE_SHEET", 4), 1, 0), (2 * 6 + 3) << 16);
    assert_string_equal(describe(animation_of(pack, "SPRITE_SHEET", "hit")), "2+3 150ms once");
}

TEST(a_bad_note_is_refused_by_line) {
    static const char *const cases[][2] = {
        {"frames = 2x2", "assets.ini:1: a note goes under its file's name"},
        {"[shet.png]\nframes = 2x2", "assets.ini:2: there is no image named 'shet.png'"},
        {"[sheet.png]\n\nframes = 4x4", "assets.ini:3: the image is 6 by 4, which frames"},
        {"[sheet.png]\nframes = 0x0", "assets.ini:2: the image is 6 by 4"},
        {"[sheet.png]\nframe = 2x2", "assets.ini:2: no setting is named 'frame'"},
        {"[sheet.png]\nanimation.a = 0-1", "assets.ini:2: 1 is out of range; use 0 to 0"},
        {"[sheet.png]\nframes = 2 2\nanimation.a = 3-1", "assets.ini:3: put the lower frame first"},
        {"[sheet.png", "assets.ini:1: a section's name stands alone"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_contains(bake_error(sheet_with(cases[i][0])), cases[i][1]);
    }
}

TEST(a_png_that_is_cut_off_or_too_large_is_refused) {
    const char *folder = temp_folder();
    const char *path = format("%s/a.png", folder);
    save_png(path, noise(6, 4, 0));
    File file = read_file(path);
    /* The last 12 bytes only mark the end, after all the pixels. */
    for (size_t size = 0; size < file.size - 12; size++) {
        write_file(path, file.data, size);
        assert_contains(bake_error(folder), "a.png: it is not a whole PNG");
    }
    save_png(path, noise(8193, 1, 0));
    assert_contains(bake_error(folder), "a.png: it is 8193 by 1, and an image may be 8192");
}

TEST(a_full_atlas_spills_to_more_pages_and_keeps_every_pixel) {
    enum { COUNT = 40 };
    const char *folder = temp_folder();
    Picture pictures[COUNT];
    RpRng rng = rp_rng(1);
    for (int i = 0; i < COUNT; i++) {
        int width = i < 2 ? 1100 + i * 948 : rp_random_int(&rng, 1, 200);
        pictures[i] = noise(width, i < 2 ? 1030 : rp_random_int(&rng, 1, 60), (uint64_t)i);
        save_png(format("%s/%d.png", folder, i), pictures[i]);
    }
    const RpPack *pack = bake(folder);
    assert_true(pack->atlas_pages == 2 && pack->atlas_width == 2048 && pack->atlas_height <= 2048);
    assert_memory_equal(rp_pack_at(pack, pack->atlas.offset), "\xff\xff\xff\xff", 4);
    for (int i = 0; i < COUNT; i++) {
        expect(memcmp(frame_of(pack, format("SPRITE_%d", i), 0).rgba, pictures[i].rgba,
                      (size_t)pictures[i].width * (size_t)pictures[i].height * 4) == 0,
               "picture %d", i);
    }
}
