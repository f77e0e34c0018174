/* Files that Aseprite saved, against the frames that it exported. */
#include "bake/aseprite_writer.h"
#include "bake/samples.h"

/* Each with how many frames were exported as NAME_01.png and on; 0 for a lone NAME.png. */
static const struct {
    const char *name;
    int frames;
} exported[] = {
    {"256_color_old_palette_chunk"},
    {"background"},
    {"basic-16x16"},
    {"big"},
    {"blend_multiply"},
    {"blend_normal"},
    {"grayscale"},
    {"indexed", 1},
    {"layers_and_tags", 4},
    {"linked_cels", 3},
    {"tilemap"},
    {"tilemap_grayscale"},
    {"tilemap_indexed"},
    {"tilemap_multi"},
    {"transparency", 2},
};

static const char *const unexported[] = {
    "color-curve",         "palette", "rawcel",    "slice",        "slice_advanced",
    "tilemap_empty_edges", "tileset", "user_data", "util_extrude", "util_indexed"};

static File sample(const char *name) {
    return read_file(format("%s/%s.aseprite", sample_folder("aseprite"), name));
}

static const char *folder_with(const char *name) {
    File file = sample(name);
    const char *folder = temp_folder();
    write_file(format("%s/a.aseprite", folder), file.data, file.size);
    return folder;
}

static void expect_same_pixels(const char *path, const char *wanted_path) {
    Picture seen = load_png(path);
    Picture wanted = load_png(wanted_path);
    expect(seen.width == wanted.width && seen.height == wanted.height, "%s: size", wanted_path);
    for (size_t at = 0; at < (size_t)seen.width * (size_t)seen.height * 4; at += 4) {
        expect(memcmp(seen.rgba + at, wanted.rgba + at, 4) == 0 ||
                   (!seen.rgba[at + 3] && !wanted.rgba[at + 3]),
               "%s differs at pixel %zu", wanted_path, at / 4);
    }
}

TEST(each_sample_unpacks_to_exactly_its_exported_frames) {
    for (int i = 0; i < RP_LENGTH(exported); i++) {
        const char *pictures = bake_and_unpack(folder_with(exported[i].name));
        const char *stem = format("%s/%s", sample_folder("aseprite"), exported[i].name);
        for (int frame = 0; frame < rp_max_int(exported[i].frames, 1); frame++) {
            expect_same_pixels(
                format(frame ? "%s/a.%d.png" : "%s/a.png", pictures, frame),
                format(exported[i].frames ? "%s_%02d.png" : "%s.png", stem, frame + 1));
        }
    }
}

TEST(the_other_samples_bake_or_name_what_is_not_supported) {
    for (int i = 0; i < RP_LENGTH(unexported); i++) {
        assert_non_null(asset_named(bake(folder_with(unexported[i])), "SPRITE_A"));
    }
    assert_contains(bake_error(folder_with("blend_saturation_bug")), "blend mode 'saturation'");
}

TEST(a_samples_slices_and_tags_reach_the_pack) {
    const RpPack *pack = bake(folder_with("slice_advanced"));
    const RpPackSprite *sprite = asset_named(pack, "SPRITE_A");
    assert_true(sprite->pivot_x == 16 && sprite->pivot_y == 21 && sprite->boxes.count == 2);
    const RpPackBox *boxes = RP_PACK_ITEMS(RpPackBox, pack, sprite->boxes);
    assert_memory_equal(RP_PACK_ITEMS(RpRect, pack, boxes[0].rects) + 1, (&(RpRect){2, -16, 8, 10}),
                        sizeof(RpRect));
    assert_memory_equal(RP_PACK_ITEMS(RpRect, pack, boxes[1].rects) + 3,
                        (&(RpRect){-14, -20, 8, 8}), sizeof(RpRect));
    pack = bake(folder_with("layers_and_tags"));
    const RpPackAnimation *tag =
        rp_pack_animation(pack, asset_named(pack, "SPRITE_A"), "T3", &(RpError){""});
    assert_true(tag && tag->first == 1 && tag->count == 3 && tag->loops);
}

TEST(damaged_samples_are_decoded_or_refused_and_never_crash) {
    static const char *const names[] = {
        "indexed",         "layers_and_tags",   "linked_cels", "slice_advanced",
        "tilemap_indexed", "tilemap_grayscale", "user_data",   "256_color_old_palette_chunk"};
    for (int i = 0; i < RP_LENGTH(names); i++) {
        assert_in_range(decode_damaged_copies(sample(names[i]), 400), 40, 399);
    }
}
