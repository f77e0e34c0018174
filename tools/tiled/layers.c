/* A Tiled map, its layers and its objects. */
#include "tiled/tiled.h"

#include <string.h>

enum { FARTHEST = 2 * RP_MAX_MAP_PIXELS };

static bool take_properties(Tiled *tiled, const json_t *node, RpBytes *properties, RpError *error) {
    const json_t *list = json_object_get(node, "properties");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *property = json_array_get(list, i);
        const char *name = tiled_text(property, "name", "");
        RpName spare;
        const char *text = tiled_scalar(json_object_get(property, "value"), &spare);
        if (!text || strcmp(tiled_text(property, "type", ""), "class") == 0) {
            return rp_fail(error,
                           "the property '%.80s' is a class, which is not supported; give the "
                           "object its members one by one",
                           name);
        }
        map_add_property(&tiled->map, properties, name, text);
    }
    if (*tiled_text(node, "name", "")) {
        map_add_property(&tiled->map, properties, "name", tiled_text(node, "name", ""));
    }
    return true;
}

static bool take_rect(const Tiled *tiled, const json_t *node, RpVec2 shift, RpRect *rect,
                      RpError *error) {
    const RpPackMap *map = &tiled->map.record;
    bool fine = tiled_number(node, "x", -FARTHEST, FARTHEST, &rect->x, error) &&
                tiled_number(node, "y", -FARTHEST, FARTHEST, &rect->y, error) &&
                tiled_number(node, "width", 0, FARTHEST, &rect->width, error) &&
                tiled_number(node, "height", 0, FARTHEST, &rect->height, error);
    /* A layer's offset is in the picture's pixels. */
    if (map->isometric) {
        float across = shift.x * (float)map->tile_height / (float)map->tile_width;
        shift = rp_vec2(shift.y + across, shift.y - across);
    }
    /* Tiled places a tile object by its foot. */
    if (json_object_get(node, "gid")) {
        shift = rp_vec2_sub(shift, rp_vec2(map->isometric ? rect->width : 0, rect->height));
    }
    rect->x += shift.x;
    rect->y += shift.y;
    return fine;
}

static bool take_object(Tiled *tiled, const json_t *node, RpVec2 shift, RpError *error) {
    static const char plain[] = "use a rectangle, a point or a tile";
    static const Unsupported features[] = {
        {"template", NULL, "an object template", "choose Detach on the object"},
        {"rotation", "0", "an object's rotation", "set it to 0, and give the angle as a property"},
        {"polygon", NULL, "a polygon", plain},
        {"polyline", NULL, "a polyline", plain},
        {"ellipse", "0", "an ellipse", plain},
        {"capsule", "0", "a capsule", plain},
        {"text", NULL, "a text object", plain},
    };
    Baker *baker = tiled->map.baker;
    RpPackObject object = {0};
    RpBytes properties = {0};
    RpBytes place = {0};
    int id = 0;
    bool fine = tiled_integer(node, "id", 0, INT32_MAX, &id, error) &&
                tiled_refuse(node, features, RP_LENGTH(features), error) &&
                take_rect(tiled, node, shift, &object.rect, error) &&
                take_properties(tiled, node, &properties, error);
    rp_bytes_print(&place, "%s: object %d", tiled->asset->name, id);
    object.type = pack_add_text(baker, tiled_text(node, "type", tiled_text(node, "class", "")));
    object.place = pack_add_text(baker, rp_bytes_text(&place));
    object.properties = pack_add_items(baker, &properties, sizeof(RpPackProperty));
    rp_bytes_free(&place);
    rp_bytes_free(&properties);
    return (fine && map_add_object(&tiled->map, object, error)) ||
           rp_fail_within(error, "object %d: ", id);
}

static bool take_tiles(Tiled *tiled, const json_t *node, RpPackLayer look, RpError *error) {
    RpBytes cells = {0};
    bool fine = tiled_read_cells(tiled, node, &cells, error);
    bool shifted = tiled->map.tiles.data && (look.shift.x != 0 || look.shift.y != 0);
    for (int i = 0; fine && shifted && i < RP_ITEM_COUNT(uint32_t, &cells); i++) {
        uint32_t tile = RP_ITEMS(uint32_t, &cells)[i] & RP_CELL_TILE;
        fine = !tile || !RP_ITEMS(RpPackTile, &tiled->map.tiles)[tile - 1].traits.shape ||
               rp_fail(error, "an offset on a layer with collision is not supported; set it to 0");
    }
    fine = fine && map_add_layer(&tiled->map, tiled_text(node, "name", ""), look, &cells, error);
    rp_bytes_free(&cells);
    return fine;
}

/* Adds a layer's own opacity and offset to those of the groups around it. */
static bool take_look(const json_t *node, RpPackLayer *look, RpError *error) {
    static const char view[] = "set it to 1, and draw the layer under rp_view's .parallax";
    static const Unsupported features[] = {
        {"parallaxx", "1", "a parallax factor", view},
        {"parallaxy", "1", "a parallax factor", view},
        {"tintcolor", NULL, "a tint colour", "clear it, and use rp_map's .tint"},
        {"mode", "normal", "a blend mode", "set it to Normal"},
    };
    RpPackLayer own = {.opacity = 1};
    int visible = 1;
    bool fine = tiled_refuse(node, features, RP_LENGTH(features), error) &&
                tiled_integer(node, "visible", 0, 1, &visible, error) &&
                tiled_number(node, "opacity", 0, 1, &own.opacity, error) &&
                tiled_number(node, "offsetx", -FARTHEST, FARTHEST, &own.shift.x, error) &&
                tiled_number(node, "offsety", -FARTHEST, FARTHEST, &own.shift.y, error);
    look->opacity *= visible ? own.opacity : 0;
    look->shift = rp_vec2_add(look->shift, own.shift);
    return fine;
}

static bool take_layers(Tiled *tiled, const json_t *parent, RpPackLayer outer, RpError *error);

static bool take_layer(Tiled *tiled, const json_t *node, RpPackLayer look, RpError *error) {
    const char *path = tiled->asset->path;
    const char *type = tiled_text(node, "type", "");
    const json_t *objects = json_object_get(node, "objects");
    if (!take_look(node, &look, error)) {
        return tiled_blame(path, node, error);
    }
    if (strcmp(type, "group") == 0) {
        return take_layers(tiled, node, look, error);
    }
    if (strcmp(type, "tilelayer") == 0) {
        return take_tiles(tiled, node, look, error) || tiled_blame(path, node, error);
    }
    if (strcmp(type, "objectgroup") != 0) {
        rp_fail(error, "a layer of the type '%.40s' is not supported; use tiles, or draw a sprite",
                type);
        return tiled_blame(path, node, error);
    }
    for (size_t i = 0; i < json_array_size(objects); i++) {
        if (!take_object(tiled, json_array_get(objects, i), look.shift, error)) {
            return tiled_blame(path, json_array_get(objects, i), error);
        }
    }
    return true;
}

static bool take_layers(Tiled *tiled, const json_t *parent, RpPackLayer outer, RpError *error) {
    const json_t *layers = json_object_get(parent, "layers");
    bool fine = true;
    for (size_t i = 0; fine && i < json_array_size(layers); i++) {
        fine = take_layer(tiled, json_array_get(layers, i), outer, error);
    }
    return fine;
}

static bool take_grid(Map *map, const json_t *root, RpError *error) {
    static const Unsupported features[] = {
        {"infinite", "0", "an infinite map", "clear Infinite in its properties"},
        {"renderorder", "right-down", "this Tile Render Order", "set it to Right Down"},
    };
    RpPackMap *record = &map->record;
    const char *orientation = tiled_text(root, "orientation", "none");
    record->isometric = strcmp(orientation, "isometric") == 0;
    if (!record->isometric && strcmp(orientation, "orthogonal") != 0) {
        return rp_fail(error,
                       "the orientation '%.40s' is not supported; use orthogonal or isometric",
                       orientation);
    }
    return tiled_refuse(root, features, RP_LENGTH(features), error) &&
           tiled_integer(root, "width", 0, INT32_MAX, &record->columns, error) &&
           tiled_integer(root, "height", 0, INT32_MAX, &record->rows, error) &&
           tiled_integer(root, "tilewidth", 0, INT32_MAX, &record->tile_width, error) &&
           tiled_integer(root, "tileheight", 0, INT32_MAX, &record->tile_height, error) &&
           map_check_size(map, error) &&
           (!record->isometric || !(record->tile_width % 2 || record->tile_height % 2) ||
            rp_fail(error, "an odd isometric tile size is not supported; make both sides even"));
}

bool bake_tiled(Baker *baker, Asset *asset, RpError *error) {
    Tiled tiled = {{baker}, asset};
    json_t *root = tiled_load(asset->path, error);
    const json_t *sets = json_object_get(root, "tilesets");
    bool fine =
        root && (take_grid(&tiled.map, root, error) || tiled_blame(asset->path, root, error));
    for (size_t i = 0; fine && i < json_array_size(sets); i++) {
        fine = tiled_add_tile_set(&tiled, json_array_get(sets, i), error);
    }
    fine = fine && take_layers(&tiled, root, (RpPackLayer){.opacity = 1}, error);
    if (fine) {
        map_bake(&tiled.map, asset);
    }
    json_decref(root);
    rp_bytes_free(&tiled.ranges);
    map_free(&tiled.map);
    return fine;
}
