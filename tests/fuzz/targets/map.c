/* A map, as text or from Tiled, or a tile set of its own: baked, read and drawn. */
#include "fuzz/fuzz.h"

#include "fuzz/assets.h"
#include "fuzz/folder.h"

#include <string.h>

static const char *const names[] = {"a.map", "a.tmx", "a.tmj", "set.tsx", NULL};

static const char text[] = "size: 4x4\nsprite: tiles\ntile: # = 0 solid tag=ice # a wall\n"
                           "tile: / = flow slope 0 4 flip\ntile: - = none one_way\n"
                           "object: o = coin wait=0.5 note=\"a b\"\n# Rows\nlayer: back\n"
                           "#/.\no-#\nlayer: front\n...\n./.\n";

#define SET_INSIDE                                                                    \
    "tilewidth='4' tileheight='4' margin='0' spacing='0'><image source='./art.png'/>" \
    "<tileoffset x='1' y='0'/><tile id='1' type='ice'><properties>"                   \
    "<property name='collision' value='slope 0 2'/></properties><animation>"          \
    "<frame tileid='1' duration='50'/><frame tileid='0'/></animation></tile></tileset>"

static const char xml[] =
    "<map orientation='orthogonal' width='2' height='1' tilewidth='4' tileheight='4'>"
    "<tileset firstgid='1' " SET_INSIDE
    "<layer name='a' opacity='0.5'><data encoding='csv'>1,2147483650</data></layer>"
    "<layer><data encoding='base64'>AQAAAAAAAAA=</data></layer>"
    "<layer><data encoding='base64' compression='zlib'>eAFjYIAAAAAIAAE=</data></layer>"
    "<group offsetx='2'><objectgroup><object id='1' type='door' name='b' x='1.5' y='2' width='3'>"
    "<properties><property name='wait'>1</property></properties></object>"
    "<object class='gem' gid='1' height='4'/></objectgroup></group></map>";

static const char json[] =
    "{\"orientation\":\"isometric\",\"width\":2,\"height\":1,\"tilewidth\":4,\"tileheight\":2,"
    "\"infinite\":false,\"tilesets\":[{\"firstgid\":5,\"source\":\"set.tsx\"}],\"layers\":["
    "{\"type\":\"tilelayer\",\"visible\":true,\"data\":[536870917,6]},{\"type\":\"objectgroup\","
    "\"objects\":[{\"type\":\"door\",\"x\":1.5,\"gid\":5,\"rotation\":0,\"properties\":["
    "{\"name\":\"wait\",\"value\":true},{\"name\":\"b\",\"value\":0.25}]}]}]}";

/* Each kind of input gets only the files that it refers to. */
static const FuzzFile *others_for(int kind) {
    static FuzzFile others[4];
    memset(others, 0, sizeof others);
    others[0] = kind ? fuzz_picture()
                     : (FuzzFile){"tiles.sprite", "color: x = #ffffff\nx\nanimation: flow\nx ."};
    if (kind >= 2) {
        others[1] = (FuzzFile){"set.tsx", "<tileset " SET_INSIDE};
        others[2] = (FuzzFile){"a.tmj", json};
    }
    return others;
}

void fuzz_one(const uint8_t *data, size_t size) {
    fuzz_use_baked(fuzz_bake_input(data, size, names, others_for(size ? data[0] % 4 : 0)));
}

void fuzz_seeds(FuzzAdd *add) {
    const char *const texts[] = {text, xml, json, "<tileset " SET_INSIDE};
    for (int kind = 0; kind < RP_LENGTH(texts); kind++) {
        fuzz_add_file(add, names, others_for(kind), (FuzzFile){names[kind], texts[kind]});
    }
}
