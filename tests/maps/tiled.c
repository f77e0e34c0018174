#include "maps/field.h"

#include "core/tilemap.h"

#define GRID "orientation='orthogonal' width='2' height='1' tilewidth='4' tileheight='4'"
#define SET(inside)                                                                          \
    "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='../art.png'/>" inside \
    "</tileset>"
#define SLOPE                                                                            \
    "<tile id='1' type='ice'><properties><property name='collision' value='slope 0 4'/>" \
    "</properties><animation><frame tileid='1' duration='50'/><frame tileid='0' "        \
    "duration='70'/></animation></tile>"
#define MAP(inside) "<map " GRID ">" SET(SLOPE) "\n" inside "</map>"
#define LAYER(format, data) "<layer name='ground'><data " format ">" data "</data></layer>"
#define OBJECT(inside) MAP("<objectgroup><object id='7' " inside "</object></objectgroup>")

static const char *folder_with(const char *name, const char *text) {
    const char *folder = ASSETS(
        format("maps/%s", name), text, "sets/art.tsj",
        "{\"tilewidth\":4,\"tileheight\":4,\"image\":\"../art.png\",\"tiles\":[{\"id\":1,"
        "\"type\":\"ice\",\"properties\":[{\"name\":\"collision\",\"value\":\"slope 0 4\"}]}]}");
    save_png(format("%s/art.png", folder), (Picture){8, 4, memset(scratch(128), 0xff, 128)});
    return folder;
}

static const char xml[] = MAP(
    LAYER("encoding='csv'",
          "0,2147483650") "<group offsetx='10'><objectgroup>"
                          "<object id='1' type='door' name='exit' x='1.125' y='2' width='3' "
                          "height='4'><properties>"
                          "<property name='locked' type='bool' value='true'/><property "
                          "name='note'>a\nb</property>"
                          "<property name='wait' type='float' value='0.25'/></properties></object>"
                          "<object id='2' class='gem' gid='1' x='0' y='9' width='4' "
                          "height='4'/></objectgroup></group>");

static const char json[] =
    "{\"orientation\":\"orthogonal\",\"width\":2,\"height\":1,\"tilewidth\":4,\"tileheight\":4,"
    "\"infinite\":false,\"tilesets\":[{\"firstgid\":5,\"source\":\"../sets/art.tsj\"}],\"layers\":["
    "{\"type\":\"tilelayer\",\"visible\":false,\"data\":[0,2147483654]},{\"type\":\"objectgroup\","
    "\"offsetx\":10,\"objects\":[{\"type\":\"door\",\"name\":\"exit\",\"x\":1.125,\"y\":2,"
    "\"width\":3,\"height\":4,\"rotation\":0,\"properties\":[{\"name\":\"locked\",\"value\":true},"
    "{\"name\":\"note\",\"value\":\"a\\nb\"},{\"name\":\"wait\",\"value\":0.25}]},"
    "{\"type\":\"gem\",\"gid\":5,\"x\":0,\"y\":9,\"width\":4,\"height\":4}]}]}";

TEST(a_tiled_map_gives_step_its_shapes_tags_and_objects) {
    RpTick *tick = open_assets(folder_with("level.tmx", xml));
    assert_string_equal(rp_map_tile(tick, LEVEL, rp_vec2(5, 1)).tag, "ice");
    assert_near(rp_ray(tick, rp_vec2(5, -9), {5, 9}, .map = LEVEL).at.y, 1, 0.001);
    RpMapObject object = {0};
    assert_true(rp_map_next(tick, LEVEL, "door", &object));
    assert_true(object.rect.x == 11.125f && object.rect.y == 2 && object.rect.height == 4);
    assert_string_equal(rp_map_text(tick, &object, "name", ""), "exit");
    assert_string_equal(rp_map_text(tick, &object, "note", ""), "a\nb");
    assert_near(rp_map_number(tick, &object, "locked", 0), 1, 0);
    assert_near(rp_map_number(tick, &object, "wait", 0), 0.25, 0);
    assert_true(rp_map_next(tick, LEVEL, "gem", &object) && object.rect.y == 5);
}

TEST(xml_and_json_give_the_same_simulation_data) {
    assert_true(bake(folder_with("level.tmx", xml))->timing_hash ==
                bake(folder_with("level.tmj", json))->timing_hash);
}

TEST(a_tiled_animation_keeps_its_frames_and_durations) {
    const RpPack *pack = bake(folder_with("level.tmx", xml));
    const RpPackMap *map = asset_named(pack, "MAP_LEVEL");
    const RpPackTile *tiles = RP_PACK_ITEMS(RpPackTile, pack, map->tiles);
    const RpPackTileFrame *frames = RP_PACK_ITEMS(RpPackTileFrame, pack, tiles[1].frames);
    assert_true(tiles[1].frames.count == 2 && frames[1].milliseconds == 70);
    assert_int_equal(frames[1].frame, RP_PACK_ITEMS(RpPackTileFrame, pack, tiles[0].frames)->frame);
}

TEST(what_is_unsupported_or_damaged_is_refused_by_name) {
    static const char *const cases[][2] = {
        {"<map orientation='hexagonal'/>", ":1: the orientation 'hexagonal' is not"},
        {"<image/>", ":1: the orientation 'none'"},
        {"<map infinite='1' " GRID "/>", ":1: an infinite map"},
        {"<map renderorder='left-up' " GRID "/>", "Render Order"},
        {"<map orientation='isometric' width='99999'/>", "the map is 99999 by 0"},
        {"<map>\n<layer></map>", ":2: this is not Tiled's XML"},
        {MAP("<imagelayer name='sky'/>"), ":2: in 'sky': a layer of the type 'imagelayer'"},
        {MAP("<group parallaxx='0.5'/>"), "a parallax factor"},
        {MAP("<layer tintcolor='#ff0000'/>"), "a tint colour"},
        {MAP("<layer opacity='much'/>"), "opacity: "},
        {MAP(LAYER("encoding='base64' compression='zstd'", "")), "format zstd is not"},
        {MAP(LAYER("", "<tile gid='1'/>")), "format XML is not"},
        {MAP(LAYER("encoding='base64' compression='zlib'", "AAAA")), "damaged"},
        {MAP(LAYER("encoding='base64'", "AA*A")), "damaged"},
        {MAP(LAYER("encoding='csv'", "1")), ":2: in 'ground': the layer's data is damaged"},
        {MAP(LAYER("encoding='csv'", "1,3")), "at 1, 0: no tile set has the tile 3"},
        {MAP(LAYER("encoding='csv'", "1,1073741826")), "a slope that is turned"},
        {MAP("<group offsetx='1'>" LAYER("encoding='csv'", "1,2") "</group>"), "an offset on"},
        {OBJECT("><polygon/>"), ":2: object 7: a polygon"},
        {OBJECT("><ellipse/>"), "an ellipse"},
        {OBJECT("rotation='45'>"), "rotation"},
        {OBJECT("template='a.tx'>"), "template"},
        {OBJECT("><properties><property name='p' type='class'/></properties>"), "'p' is a class"},
        {MAP("<tileset source='../../out.tsx'/>"), "outside the assets folder"},
        {MAP("<tileset source='gone.tsx'/>"), "gone.tsx"},
        {MAP("<tileset tilewidth='4' tileheight='4'/>"), "a collection of images"},
        {MAP("<tileset tilewidth='4' tileheight='4'><image source='a.png'/></tileset>"), "no PNG"},
        {MAP(SET("<tile id='0'><objectgroup/></tile>")), "a drawn collision shape"},
        {MAP(SET("<tile id='2'/>")), "id: "},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        const char *error = bake_error(folder_with("level.tmx", cases[i][0]));
        assert_contains(error, "level.tmx:");
        assert_contains(error, cases[i][1]);
    }
    assert_contains(bake_error(folder_with("level.tmj", "{\n\"a\":")),
                    "level.tmj:2: this is not Tiled's JSON");
}

TEST(a_tiled_map_with_any_byte_changed_bakes_soundly_or_is_refused) {
    RpRng rng = rp_rng(1);
    int refused = 0;
    for (int i = 0; i < 150; i++) {
        char *text = format("%s", i % 2 ? xml : json);
        size_t at = rp_random_bits(&rng) % strlen(text);
        text[at] = "09-x\"'"[rp_random_int(&rng, 0, 5)];
        RpError error;
        const RpPack *pack = try_bake(folder_with(i % 2 ? "level.tmx" : "level.tmj", text), &error);
        expect(pack ? rp_pack_open(pack, pack->size, &error) != NULL
                    : strstr(error.text, "level.tm") != NULL,
               "%s", error.text);
        refused += !pack;
    }
    assert_in_range(refused, 1, 149);
}
