/* The limits on what is baked. */
#include "limits/limits.h"

#include "bake/aseprite_writer.h"

#define INK "color: x = #ffffff\n"
#define FONT "line_height: 1\ncapitals: 1\n"
#define TUNE "instrument: a = [1]\npattern: p\na x\n"
#define LEGEND "size: 1x1\ntile: x = none solid\n"

TEST(sprites_palettes_and_pixel_fonts_reach_their_limits) {
    static const TextLimit limits[] = {
        {"a.sprite", "", ".", "", 8192, "8192 pixels each way"},
        {"a.sprite", "", ".\n", "", 8192, "8192 pixels each way"},
        {"a.sprite", INK, "x ", "", 4096, "4096 frames"},
        {"a.sprite", INK, "animation: a@\nx\n", "", 4096, "4096 animations"},
        {"a.hex", "", "ff8800\n", "", 256, "256 colours"},
        {"a.gpl", "GIMP Palette\n", "1 2 3\n", "", 256, "256 colours"},
        {"a.font", FONT, "glyphs: ^\nx\n", "", 4096, "4096 glyphs"},
        {"a.font", FONT "glyphs: a\n", "x", "", 128, "128 pixels each way"},
        {"a.font", FONT "glyphs: a\n", "x\n", "", 128, "128 pixels each way"},
    };
    cap_at(128);
    try_text_limits(limits, RP_LENGTH(limits));
}

TEST(sounds_and_songs_reach_their_limits) {
    static const TextLimit limits[] = {
        {"a.song", TUNE "order: p\n", "instrument: i@ = [1]\n", "", 255 - 1, "up to 255"},
        {"a.song", TUNE "order: p\n", "pattern: p@\n", "", 1024 - 1, "1024 patterns"},
        {"a.song", TUNE "order: p", "+p", "", 32 - 1, "32 patterns may play together"},
        {"a.song", TUNE "tempo: 60\nrows_per_beat: 1\norder:", " p", "", 600, "600 seconds"},
    };
    cap_at(128);
    try_text_limits(limits, RP_LENGTH(limits));
}

TEST(times_and_sizes_reach_their_limits) {
    static const char *const cases[][5] = {
        {"a.zzfx", "[,,,,599,", "1]", "1.01]", "may last 600"},
        {"a.song", TUNE "order: p\ninstrument: b = [,,,,,,,,,,,,,,,,", ".25]", ".2501]", "0.25"},
        {"a.song", TUNE "order: p\necho_rows: 12\ntempo: ", "120", "119.99", "1.5 seconds"},
        {"a.map", "size: ", "1024x1\n.", "1025x1\n.", "1 to 1024"},
        {"a.map", "size: ", "1x1024\n.", "1x1025\n.", "1 to 1024"},
        {"assets.ini", "[a.emoji]\nemoji = 🍎\nsize = ", "4", "3", "4 to 128"},
        {"assets.ini", "[a.emoji]\nemoji = 🍎\nsize = ", "128", "129", "4 to 128"},
    };
    cap_at(256);
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        const char *const *row = cases[i];
        bake(ASSETS("a.hex", "ff0000", row[0], format("%s%s", row[1], row[2])));
        assert_contains(
            bake_error(ASSETS("a.hex", "ff0000", row[0], format("%s%s", row[1], row[3]))), row[4]);
    }
}

TEST(dialog_reaches_its_limits) {
    static const TextLimit limits[] = {
        {"a.dialog", "set: ", "a", " = 1", 31, "1 mistake"},
        {"a.dialog", "", "[once] A: @\n", "", 2048, "2049 uses of `once`"},
        {"a.dialog", "", "[act_@]\n", "", 256, "257 functions"},
    };
    cap_at(128);
    try_text_limits(limits, RP_LENGTH(limits));
}

TEST(text_maps_and_ini_files_reach_their_limits) {
    static const TextLimit limits[] = {
        {"a.map", LEGEND, "x", "", 32768, "32768 pixels"},
        {"a.map", LEGEND, "x\n", "", 32768, "32768 pixels"},
        {"a.map", LEGEND, "layer: @\nx\n", "", 32, "32 tile layers"},
        {"a.map", LEGEND "object: o = a\n", "oooo\n", "", 65536 / 4, "65536 objects"},
        {"a.map", LEGEND "tile: t = none tag=", "a", "\nt", 63, "over 63 bytes"},
        {"a.map", LEGEND "object: o = a b=", "c", "\no", 1024 - 4, "1024 bytes"},
        {"tuning.ini", "[", "a", "]", 255, "255 bytes"},
        {"tuning.ini", "# One\n\n[a]\n", "b = 1\n", "", 65536, ":65540: a file may have 65536"},
    };
    cap_at(128);
    try_text_limits(limits, RP_LENGTH(limits));
}

TEST(a_small_table_of_short_rows_cannot_ask_for_gigabytes) {
    cap_at(128);
    const char *table = format("%s\n%s", repeated("a,", 50000), repeated("1\n", 50000));
    assert_contains(bake_error(ASSETS("a.csv", table)), "a.csv:21: a table may have 1048576 cells");
}

static const char *palettes(int count) {
    const char *folder = temp_folder();
    for (int i = 0; i < count; i++) {
        write_text(format("%s/p%d.hex", folder, i), "ff8800");
    }
    return folder;
}

static const char *nested_folders(int depth) {
    return ASSETS(format("%sa.hex", repeated("a/", depth)), "ff8800");
}

static const char *picture_in(const char *folder, int width, int height) {
    write_clear_png(format("%s/a.png", folder), width, height);
    return folder;
}

static const char *wide_picture(int width) {
    return picture_in(temp_folder(), width, 1);
}

static const char *tall_picture(int height) {
    return picture_in(temp_folder(), 1, height);
}

static const char *cut_picture(int frames) {
    return picture_in(ASSETS("assets.ini", "[a.png]\nframes = 1x1"), frames, 1);
}

static const char *tiled_map(const char *inside, int tiles_across, int tiles_down) {
    const char *map = format("<map orientation='orthogonal' width='1' height='1' tilewidth='1' "
                             "tileheight='1'><tileset tilewidth='1' tileheight='1'>"
                             "<image source='a.png'/>%s</tileset></map>",
                             inside);
    return picture_in(ASSETS("a.tmx", map), tiles_across, tiles_down);
}

static const char *tile_rows(int rows) {
    return tiled_map("", 16, rows);
}

static const char *tile_class(int bytes) {
    return tiled_map(format("<tile id='0' class='%s'/>", repeated("a", bytes)), 1, 1);
}

TEST(folders_pictures_and_tile_sets_reach_their_limits) {
    cap_at(128);
    try_folder_limit(palettes, 232, "232 palettes");
    try_folder_limit(nested_folders, 32, "more than 32 deep");
    try_folder_limit(wide_picture, 8192, "8192 each way");
    try_folder_limit(tall_picture, 8192, "8192 each way");
    try_folder_limit(cut_picture, 4096, "4096 frames");
    try_folder_limit(tile_rows, 65536 / 16, "65536 tiles");
    try_folder_limit(tile_class, 63, "over 63 bytes");
}

typedef enum Part { FRAMES, WIDTH, LAYERS, DEPTH, TILESETS, BOXES, REPEATS } Part;

static Part part;

static const char *aseprite_with(int count) {
    ase_start(part == WIDTH ? count : 1, 1, 1);
    ase_frame(100);
    for (int i = 0; i < count; i++) {
        if (part == FRAMES && i) {
            ase_frame(100);
        } else if (part == LAYERS || part == DEPTH) {
            ase_layer((AseLayer){.kind = 1, .depth = part == DEPTH ? i : 0});
        } else if (part == TILESETS) {
            ase_tileset(1, 1, 1, NULL);
        } else if (part == BOXES) {
            ase_slice(format("%d", i), false, NULL, 0);
        }
    }
    if (part == DEPTH) {
        ase_layer((AseLayer){.depth = count});
    } else if (part == REPEATS) {
        ase_tag("a", 0, 0, 0, count);
    }
    return ase_folder();
}

TEST(an_aseprite_file_reaches_its_limits) {
    static const struct {
        int most;
        const char *refusal;
    } limits[] = {[FRAMES] = {4096, "4096 frames"},        [WIDTH] = {8192, "8192 pixels"},
                  [LAYERS] = {1024, "1024 layers"},        [DEPTH] = {32, "32 deep"},
                  [TILESETS] = {1024, "1024 tilesets"},    [BOXES] = {64, "64 slices"},
                  [REPEATS] = {16384, "over 16384 frames"}};
    cap_at(128);
    for (part = 0; (int)part < RP_LENGTH(limits); part++) {
        try_folder_limit(aseprite_with, limits[part].most, limits[part].refusal);
    }
}
