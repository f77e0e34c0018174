/* Random maps, drawn by us and by Tiled's own rasteriser. */
#include "maps/easel.h"

#include <zlib.h>

enum { COLUMNS = 9, ROWS = 7, TILES = 6, MARGIN = 2, SPACING = 1 };

/* Noise with holes, so that any flip, shift or wrong order shows. */
static void write_tiles(const char *path, RpRng *rng, int width, int height) {
    Picture sheet = {2 * MARGIN + 3 * width + 2 * SPACING, 2 * MARGIN + 2 * height + SPACING};
    sheet.rgba = scratch((size_t)sheet.width * (size_t)sheet.height * 4);
    for (int i = 0; i < sheet.width * sheet.height; i++) {
        bool trimmed = (i % sheet.width - MARGIN) % (width + SPACING) == 0;
        uint32_t color = rp_random_bits(rng);
        rp_put_fixed(sheet.rgba + (size_t)i * 4, color % 4 && !trimmed ? color | 0xff000000 : 0, 4);
    }
    save_png(path, sheet);
}

static const char *base64(const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = memset(scratch(size * 2 + 5), '=', (size + 2) / 3 * 4);
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        int pair = bytes[bit / 8] << 8 | (bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0);
        text[bit / 6] = digits[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

static const char *random_layer(RpRng *rng, int form, const char *attributes) {
    uint8_t raw[COLUMNS * ROWS * 4];
    uint8_t packed[sizeof raw * 2];
    uLongf size = sizeof packed;
    const char *csv = "";
    for (size_t i = 0; i < sizeof raw; i += 4) {
        uint32_t id = rp_random_chance(rng, 0.4f) ? 0 : (uint32_t)rp_random_int(rng, 1, 2 * TILES);
        id |= id ? rp_random_bits(rng) << 29 : 0;
        rp_put_fixed(raw + i, id, 4);
        csv = format("%s%s%u", csv, i ? "," : "", id);
    }
    assert_int_equal(compress(packed, &size, raw, sizeof raw), Z_OK);
    const char *forms[] = {format("'csv'>%s", csv), format("'base64'>%s", base64(raw, sizeof raw)),
                           format("'base64' compression='zlib'>%s", base64(packed, size))};
    return format("<layer width='%d' height='%d' %s><data encoding=%s</data></layer>", COLUMNS,
                  ROWS, attributes, forms[form]);
}

static const char *random_map(uint64_t seed, const char *orientation, int width, int height) {
    RpRng rng = rp_rng(seed);
    const char *layers = "";
    for (int i = 0; i < 4; i++) {
        const char *layer = random_layer(&rng, i % 3, i == 3 ? "visible='0'" : "");
        layers = format(i == 1 ? "%s<group>%s</group>" : "%s%s", layers, layer);
    }
    const char *folder = ASSETS(
        "sets/tall.tsx",
        format("<tileset name='tall' tilewidth='%d' tileheight='%d' margin='2' spacing='1'>"
               "<tileoffset x='-1' y='2'/><image source='../tall.png'/></tileset>",
               width, height + 5),
        "level.tmx",
        format("<map version='1.8' orientation='%s' width='%d' height='%d' tilewidth='%d' "
               "tileheight='%d'><tileset firstgid='1' name='flat' tilewidth='%d' tileheight='%d' "
               "margin='2' spacing='1'><image source='flat.png'/></tileset>"
               "<tileset firstgid='7' source='sets/tall.tsx'/>%s</map>",
               orientation, COLUMNS, ROWS, width, height, width, height, layers));
    write_tiles(format("%s/flat.png", folder), &rng, width, height);
    write_tiles(format("%s/tall.png", folder), &rng, width, height + 5);
    return folder;
}

static RpVec2 corner;
static RpVec2 projected;

static void draw_level(RpCanvas *canvas) {
    rp_map(canvas, LEVEL, .at = corner);
    projected = rp_map_project(canvas, LEVEL, rp_vec2(0, 0));
}

/* The second pass hangs off the screen, where culling must keep what reaches in. */
static void compare(const char *folder, const char *name) {
    const char *reference = temp_path("reference.png");
    assert_exit(RUN("tmxrasterizer", "--no-smoothing", format("%s/%s", folder, name), reference),
                0);
    Picture theirs = load_png(reference);
    RpScreen *screen = open_easel(folder);
    assert_true(theirs.width >= 64 && theirs.height >= 40);
    for (int cut = 0; cut <= 27; cut += 27) {
        RpError error;
        corner = rp_vec2((float)-cut, (float)-cut);
        Picture ours = paint(screen, draw_level, &error);
        for (int i = 0; i < theirs.width * theirs.height; i++) {
            int x = i % theirs.width;
            int y = i / theirs.width;
            uint32_t wanted = theirs.rgba[i * 4 + 3] ? pixel_at(theirs, x, y) : 0;
            expect(x < cut || y < cut || pixel_at(ours, x - cut, y - cut) == wanted,
                   "%s differs at %d, %d", name, x, y);
        }
    }
}

/* Tiled itself writes the JSON form. */
static void compare_both_forms(const char *orientation, int width, int height) {
    set_environment("QT_QPA_PLATFORM", "offscreen");
    set_environment("HOME", temp_folder());
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const char *folder = random_map(seed, orientation, width, height);
        const char *xml = format("%s/level.tmx", folder);
        compare(folder, "level.tmx");
        assert_exit(RUN("tiled", "--export-map", "json", xml, format("%s/level.tmj", folder)), 0);
        assert_int_equal(remove(xml), 0);
        compare(folder, "level.tmj");
    }
}

TEST(orthogonal_maps_draw_as_tiled_draws_them) {
    compare_both_forms("orthogonal", 8, 8);
    compare_both_forms("orthogonal", 11, 6);
    assert_near(projected.x, 0, 0);
}

TEST(isometric_maps_draw_as_tiled_draws_them) {
    compare_both_forms("isometric", 16, 8);
    assert_near(projected.x, ROWS * 8, 0);
}
