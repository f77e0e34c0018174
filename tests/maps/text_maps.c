#include "maps/field.h"

#include "core/tilemap.h"

#define ART "art.sprite", "color: r = #ff0000\nr r\n"
#define CAVE                                                        \
    "# A cave.\nsize: 8x4\nsprite: art\ntile: # = 0 solid # rock\n" \
    "tile: ^ = 1 tag=spikes\nobject: c = coin worth=5 rare=true\n"  \
    "object: s = sign text=\"Mind # the gap\" # by the door\n\n"    \
    "layer: back\n#c.\n###\n\nlayer: front\n.sc\n.^."

TEST(step_reads_the_shape_and_tag_of_every_layer_together) {
    RpTick *tick = open_assets(ASSETS(ART, "level.map", CAVE));
    RpRect bounds = rp_map_bounds(tick, LEVEL);
    assert_true(bounds.width == 24 && bounds.height == 8);
    RpTile tile = rp_map_tile(tick, LEVEL, rp_vec2(15.5f, 4));
    assert_true(tile.shape == RP_TILE_SOLID && tile.rect.x == 8 && tile.rect.y == 4);
    assert_string_equal(tile.tag, "spikes");
    assert_string_equal(rp_map_tile(tick, LEVEL, rp_vec2(0, 0)).tag, "");
    assert_int_equal(rp_map_tile(tick, LEVEL, rp_vec2(8, 0)).shape, RP_TILE_OPEN);
    assert_int_equal(rp_map_tile(tick, LEVEL, rp_vec2(-0.5f, 0)).shape, RP_TILE_OPEN);
}

TEST(objects_come_in_order_with_their_properties) {
    RpTick *tick = open_assets(ASSETS(ART, "level.map", CAVE));
    const char *seen = "";
    for (RpMapObject object = {0}; rp_map_next(tick, LEVEL, NULL, &object);) {
        seen = format("%s%s %g %g %g %s;", seen, object.type, object.rect.x,
                      rp_map_number(tick, &object, "worth", -1),
                      rp_map_number(tick, &object, "rare", 0),
                      rp_map_text(tick, &object, "text", "-"));
    }
    assert_string_equal(seen, "coin 8 5 1 -;sign 8 -1 0 Mind # the gap;coin 16 5 1 -;");
    RpMapObject sign = {0};
    assert_true(rp_map_next(tick, LEVEL, "sign", &sign));
    rp_map_number(tick, &sign, "text", 0);
    assert_contains(misuse_of(tick), "level.map:7: the property 'text'");
}

static RpBytes *respelt(const char *mark, const char *space, const char *newline, int width) {
    RpBytes *bytes = new_bytes();
    bool quoted = false;
    rp_bytes_print(bytes, "%s", mark);
    for (const char *at = CAVE; *at; at++) {
        quoted ^= *at == '"';
        const char *text = *at == '\n'             ? newline
                           : *at == ' ' && !quoted ? space
                                                   : format("%c", *at);
        for (; *text; text++) {
            rp_bytes_add_fixed(bytes, (uint8_t)*text, width);
        }
    }
    return bytes;
}

TEST(a_map_is_the_same_however_it_is_saved) {
    const RpPack *plain = bake(ASSETS(ART, "level.map", CAVE));
    const RpBytes *forms[] = {respelt("\xef\xbb\xbf", " ", "\n", 1), respelt("", " ", "\r\n", 1),
                              respelt("\xff\xfe", " ", "\r\n", 2), respelt("", "\t", " \t\n\t", 1)};
    for (int i = 0; i < RP_LENGTH(forms); i++) {
        const char *folder = ASSETS(ART);
        write_file(format("%s/level.map", folder), forms[i]->data, forms[i]->size);
        const RpPack *pack = bake(folder);
        assert_int_equal(pack->size, plain->size);
        assert_memory_equal(pack, plain, plain->size);
    }
}

static uint64_t hash_of(const char *text) {
    return bake(ASSETS(ART, "level.map", format("size: 8x8\nsprite: art\n%s", text)))->timing_hash;
}

TEST(only_what_step_can_read_is_in_the_simulation_hash) {
    static const char *const others[] = {
        "tile: x = 0 solid\nobject: o = a b=1\n.xo", "tile: x = 0 one_way\nobject: o = a b=1\nx.o",
        "tile: x = 0 solid\nobject: o = a b=2\nx.o", "tile: x = 0 solid\nobject: o = a b=1\nxo.",
        "tile: x = 0 solid tag=ice\nobject: o = a b=1\nx.o"};
    uint64_t hash = hash_of("tile: x = 0 solid\nobject: o = a b=1\nx.o");
    assert_true(hash == hash_of("tile: y = 1 solid\ntile: f = 0\nobject: o = a b=1\nyfo"));
    for (int i = 0; i < RP_LENGTH(others); i++) {
        expect(hash != hash_of(others[i]), "%s", others[i]);
    }
}

TEST(a_mistake_is_told_with_its_line_and_remedy) {
    static const char *const cases[][3] = {
        {"tile: x = 0", ":1: ", "put size: 16x16 above"},
        {"size: 0x8", ":1: ", "write size: 16x16"},
        {"size: 8x8\nsize: 8x8", ":2: ", "a size already"},
        {"size = 8x8", ":1: ", "a setting takes a colon"},
        {"size: 8x8\ntile: # = none\n####\n#  #\n####", ":4: ", "write '.' for nothing"},
        {"sprit: art", ":1: ", "sprite"},
        {"sprite: arts", ":1: ", "no sprite is named 'arts'"},
        {"size: 8x8\ntile: x = 0", ":2: ", "put sprite: NAME"},
        {"size: 8x8\nsprite: art\ntile: x = 2", ":3: ", "the tile's frame"},
        {"size: 8x8\nsprite: art\ntile: x = run", ":3: ", "'run'"},
        {"size: 8x8\ntile: x =", ":2: ", "needs a frame"},
        {"size: 8x8\ntile: . = none", ":2: ", "one ASCII character"},
        {"size: 8x8\ntile: x = none\ntile: x = none", ":3: ", "in the legend already"},
        {"size: 8x8\ntile: x = none soild", ":2: ", "solid"},
        {"size: 8x8\ntile: x = none slope 0 9", ":2: ", "write slope 0 8"},
        {"size: 8x8\nobject: x =", ":2: ", "needs a type"},
        {"size: 8x8\nobject: x = a b", ":2: ", "write name=value"},
        {"size: 8x8\nobject: x = a b=\"c", ":2: ", "never closed"},
        {"size: 8x8\n.\xc3\xa9", ":2: ", "column 2 is not in the legend"},
        {"size: 8x8\n##\n..", ":2: ", "column 1 is not in the legend"},
        {"size: 8x8\n..\n.", ":3: ", "has 1 cells and the first has 2"},
        {"size: 8x8\n.\n.\nlayer: top\n.", ":5: ", "'top' ends after 1 rows"},
        {"size: 1024x8\n.................................", ":2: ", "32768 pixels"},
        {"size: 8x8", ":1: ", "no grid"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        const char *error = bake_error(ASSETS(ART, "level.map", cases[i][0]));
        assert_contains(error, format("level.map%s", cases[i][1]));
        assert_contains(error, cases[i][2]);
    }
}

TEST(a_pack_whose_map_names_a_missing_tile_is_refused) {
    const RpPack *pack = bake(ASSETS(ART, "level.map", CAVE));
    RpError error;
    assert_non_null(rp_pack_open(pack, pack->size, &error));
    ((RpPackMap *)asset_named(pack, "MAP_LEVEL"))->tiles.count--;
    assert_null(rp_pack_open(pack, pack->size, &error));
}
