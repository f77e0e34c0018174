/* Tile sets, in a map or in a file of their own: an image cut into tiles, and their properties. */
#include "tiled/tiled.h"

#include "bake/sprite.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TILES = 65536 };

typedef struct TileSet {
    const char *name; /* of the file that holds it, inside the assets folder */
    const char *path;
    const json_t *node;
    int width;
    int height;
    int margin;
    int spacing;
    RpVec2 shift;
    TileRange range;
} TileSet;

/* A path from the folder of the file `from`, as a name inside the assets folder. The build watches
 * no other folder, so a file outside it would go stale. */
static bool resolve(const char *from, const char *path, RpBytes *name, RpError *error) {
    RpBytes joined = {0};
    const char *slash = strrchr(from, '/');
    rp_bytes_print(&joined, "%.*s/%s", slash ? (int)(slash - from) : 0, from, path);
    bool inside = *path != '/' && !strchr(path, ':');
    for (const char *part = rp_bytes_text(&joined); inside && *part; part += *part == '/') {
        int length = (int)strcspn(part, "/");
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            const char *last = strrchr(rp_bytes_text(name), '/');
            inside = name->size;
            rp_bytes_cut(name, last ? (size_t)(last - rp_bytes_text(name)) : 0);
        } else if (length > 1 || (length && *part != '.')) {
            rp_bytes_print(name, "%s%.*s", name->size ? "/" : "", length, part);
        }
        part += length;
    }
    rp_bytes_free(&joined);
    return inside || rp_fail(error, "'%.200s' is outside the assets folder; move it inside", path);
}

static bool load_image(Tiled *tiled, const TileSet *set, Sprite *sprite, RpError *error) {
    Baker *baker = tiled->map.baker;
    const char *image = tiled_text(set->node, "image", NULL);
    if (!image) {
        return rp_fail(error, "a tile set that is a collection of images, or holds its image, is "
                              "not supported; base it on one PNG file");
    }
    RpBytes name = {0};
    const Asset *found = NULL;
    bool fine = resolve(set->name, image, &name, error);
    for (int i = 0; i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        const Asset *asset = &RP_ITEMS(Asset, &baker->assets)[i];
        found = strcmp(asset->name, rp_bytes_text(&name)) == 0 ? asset : found;
    }
    rp_bytes_free(&name);
    if (fine && !found) {
        return rp_fail(error, "there is no PNG file at '%.200s'; correct the tile set's Image",
                       image);
    }
    return fine && read_png_sprite(baker, found, sprite, error);
}

static bool cut_tiles(Tiled *tiled, TileSet *set, const Image *image, RpError *error) {
    Baker *baker = tiled->map.baker;
    int across = set->width + set->spacing;
    int down = set->height + set->spacing;
    int columns = rp_max_int((image->width - set->margin + set->spacing) / across, 0);
    int count = columns * rp_max_int((image->height - set->margin + set->spacing) / down, 0);
    int known = RP_ITEM_COUNT(RpPackTile, &tiled->map.tiles);
    if (known + count > MOST_TILES) {
        return rp_fail(error, "a map's tile sets may have %d tiles; use fewer", MOST_TILES);
    }
    set->range.count = (uint32_t)count;
    set->range.first_cell = (uint32_t)known + 1;
    for (int i = 0; i < count; i++) {
        Area area = {set->margin + i % columns * across, set->margin + i / columns * down,
                     set->width, set->height};
        RpPackTileFrame frame = {pack_add(baker, &(RpPackFrame){0}, sizeof(RpPackFrame)), 1};
        atlas_add(baker, image, area, frame.frame);
        map_add_tile(&tiled->map, (RpPackTile){{pack_add(baker, &frame, sizeof frame), 1},
                                               {(float)set->width, (float)set->height},
                                               set->shift});
    }
    return pack_check_size(baker, error);
}

static bool take_traits(Tiled *tiled, const json_t *node, RpTraits *traits, RpError *error) {
    const json_t *properties = json_object_get(node, "properties");
    const char *tag = tiled_text(node, "type", tiled_text(node, "class", ""));
    bool fine = map_set_tag(&tiled->map, tag, traits, error);
    for (size_t i = 0; fine && i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        if (rp_names_match(tiled_text(property, "name", ""), "collision")) {
            char *value = rp_duplicate(tiled_text(property, "value", "?"));
            char *words = value;
            const char *word = rp_next_word(&words);
            fine = !word || map_parse_shape(&tiled->map, word, &words, traits, error);
            free(value);
        }
    }
    return fine;
}

/* `stills` are the set's tiles as they were cut, before any was animated. */
static bool take_tile(Tiled *tiled, const TileSet *set, const RpPackTile *stills,
                      const json_t *node, RpError *error) {
    static const char remedy[] = "give the tile a text property 'collision', such as solid";
    static const Unsupported features[] = {{"objectgroup", NULL, "a drawn collision shape", remedy},
                                           {"layers", NULL, "a drawn collision shape", remedy}};
    Baker *baker = tiled->map.baker;
    const json_t *animation = json_object_get(node, "animation");
    int last = (int)set->range.count - 1;
    int id = 0;
    if (!tiled_refuse(node, features, RP_LENGTH(features), error) ||
        !tiled_integer(node, "id", 0, last, &id, error)) {
        return false;
    }
    RpPackTile *tile = RP_ITEMS(RpPackTile, &tiled->map.tiles) + set->range.first_cell - 1 + id;
    RpBytes frames = {0};
    bool fine = take_traits(tiled, node, &tile->traits, error);
    for (size_t i = 0; fine && i < json_array_size(animation); i++) {
        int shown = 0;
        int milliseconds = USUAL_MILLISECONDS;
        fine = tiled_integer(json_array_get(animation, i), "tileid", 0, last, &shown, error) &&
               tiled_integer(json_array_get(animation, i), "duration", 1, INT32_MAX, &milliseconds,
                             error);
        const RpPackTileFrame *still =
            rp_pack_at(RP_ITEMS(RpPack, &baker->pack), stills[shown].frames.offset);
        *RP_NEW_ITEM(RpPackTileFrame, &frames) =
            (RpPackTileFrame){still->frame, (uint32_t)milliseconds};
    }
    if (frames.size) {
        tile->frames = pack_add_items(baker, &frames, sizeof(RpPackTileFrame));
    }
    rp_bytes_free(&frames);
    return fine || rp_fail_within(error, "tile %d: ", id);
}

static bool take_layout(TileSet *set, RpError *error) {
    static const char clear[] = "clear it, and give the PNG file an alpha channel";
    static const Unsupported features[] = {
        {"trans", NULL, "a transparent colour", clear},
        {"transparentcolor", NULL, "a transparent colour", clear},
        {"tilerendersize", "tile", "a Tile Render Size of the grid's", "set it to Tile Size"},
    };
    const json_t *node = set->node;
    const json_t *offset = json_object_get(node, "tileoffset");
    return tiled_refuse(node, features, RP_LENGTH(features), error) &&
           tiled_integer(node, "tilewidth", 1, RP_MAX_TILE_SIDE, &set->width, error) &&
           tiled_integer(node, "tileheight", 1, RP_MAX_TILE_SIDE, &set->height, error) &&
           tiled_integer(node, "margin", 0, RP_MAX_TILE_SIDE, &set->margin, error) &&
           tiled_integer(node, "spacing", 0, RP_MAX_TILE_SIDE, &set->spacing, error) &&
           tiled_number(offset, "x", -RP_MAX_TILE_SIDE, RP_MAX_TILE_SIDE, &set->shift.x, error) &&
           tiled_number(offset, "y", -RP_MAX_TILE_SIDE, RP_MAX_TILE_SIDE, &set->shift.y, error) &&
           ((set->width && set->height) ||
            rp_fail(error, "the tile set has no tile size; save it from Tiled again"));
}

static bool take_set(Tiled *tiled, TileSet *set, RpError *error) {
    const json_t *tiles = json_object_get(set->node, "tiles");
    size_t earlier = tiled->map.tiles.size;
    Sprite sprite = {0};
    RpBytes stills = {0};
    bool fine = (take_layout(set, error) && load_image(tiled, set, &sprite, error) &&
                 cut_tiles(tiled, set, &sprite.image, error) &&
                 (set->range.count ||
                  rp_fail(error, "its image is smaller than one tile; correct the tile size"))) ||
                tiled_blame(set->path, set->node, error);
    if (fine) {
        rp_bytes_add(&stills, tiled->map.tiles.data + earlier, tiled->map.tiles.size - earlier);
        *RP_NEW_ITEM(TileRange, &tiled->ranges) = set->range;
    }
    for (size_t i = 0; fine && i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        fine = take_tile(tiled, set, RP_ITEMS(RpPackTile, &stills), tile, error) ||
               tiled_blame(set->path, tile, error);
    }
    rp_bytes_free(&stills);
    sprite_free(&sprite);
    return fine;
}

bool tiled_add_tile_set(Tiled *tiled, const json_t *reference, RpError *error) {
    const Asset *asset = tiled->asset;
    const char *source = tiled_text(reference, "source", NULL);
    int first_id = 1;
    if (!tiled_integer(reference, "firstgid", 1, RP_CELL_TILE, &first_id, error)) {
        return tiled_blame(asset->path, reference, error);
    }
    TileSet set = {asset->name, asset->path, reference, .range.first_id = (uint32_t)first_id};
    if (!source) {
        return take_set(tiled, &set, error);
    }
    RpBytes name = {0};
    RpBytes path = {0};
    bool fine = resolve(asset->name, source, &name, error);
    rp_bytes_print(&path, "%.*s%s", (int)(asset->name - asset->path), asset->path,
                   rp_bytes_text(&name));
    json_t *file = fine ? tiled_load(rp_bytes_text(&path), error) : NULL;
    set = (TileSet){rp_bytes_text(&name), rp_bytes_text(&path), file, .range = set.range};
    fine = file ? take_set(tiled, &set, error) : tiled_blame(asset->path, reference, error);
    json_decref(file);
    rp_bytes_free(&path);
    rp_bytes_free(&name);
    return fine;
}
