#include "bake/map.h"

#include "core/number.h"

#include <string.h>

bool map_check_size(const Map *map, RpError *error) {
    const RpPackMap *record = &map->record;
    return rp_map_size_valid(record) ||
           rp_fail(error,
                   "the map is %d by %d tiles of %d by %d pixels; keep it from 1 to %d tiles and "
                   "%d pixels each way, with tiles of 1 to %d",
                   record->columns, record->rows, record->tile_width, record->tile_height,
                   RP_MAX_MAP_CELLS, RP_MAX_MAP_PIXELS, RP_MAX_TILE_SIDE);
}

bool map_parse_shape(const Map *map, const char *word, char **words, RpTraits *traits,
                     RpError *error) {
    static const char *const names[] = {"open", "solid", "one_way", "slope"};
    RpNearest nearest = {.wanted = word};
    uint32_t shape = 0;
    for (; shape < (uint32_t)RP_LENGTH(names) && !rp_names_match(word, names[shape]); shape++) {
        rp_nearest_offer(&nearest, names[shape]);
    }
    if (shape == (uint32_t)RP_LENGTH(names)) {
        return rp_fail_unknown(error, "collision shape", &nearest);
    }
    uint64_t tallest = (uint64_t)map->record.tile_height;
    uint64_t heights[] = {tallest, tallest};
    for (int i = 0; shape == RP_TILE_SLOPE && i < RP_LENGTH(heights); i++) {
        const char *height = rp_next_word(words);
        if (!height || !rp_parse_unsigned(height, tallest, &heights[i], error) ||
            (i && !heights[0] && !heights[1])) {
            return rp_fail(error,
                           "a slope has a height at its left and at its right, of up to %d pixels; "
                           "write slope 0 %d",
                           (int)tallest, (int)tallest);
        }
    }
    *traits = (RpTraits){shape, traits->tag, (uint16_t)heights[0], (uint16_t)heights[1]};
    return true;
}

bool map_set_tag(const Map *map, const char *tag, RpTraits *traits, RpError *error) {
    traits->tag = *tag ? pack_add_text(map->baker, tag) : 0;
    return strlen(tag) <= MAX_TAG_BYTES ||
           rp_fail(error, "the tag '%.40s...' is over %d bytes; shorten it", tag, MAX_TAG_BYTES);
}

uint32_t map_add_tile(Map *map, RpPackTile tile) {
    float reach =
        rp_max(tile.size.x, tile.size.y) + rp_max(fabsf(tile.shift.x), fabsf(tile.shift.y));
    map->record.overhang = rp_max(map->record.overhang, reach);
    *RP_NEW_ITEM(RpPackTile, &map->tiles) = tile;
    return (uint32_t)RP_ITEM_COUNT(RpPackTile, &map->tiles);
}

bool map_add_layer(Map *map, const char *name, RpPackLayer layer, const RpBytes *cells,
                   RpError *error) {
    if (RP_ITEM_COUNT(RpPackLayer, &map->layers) == RP_MAX_MAP_LAYERS) {
        return rp_fail(error, "a map may have %d tile layers; merge some", RP_MAX_MAP_LAYERS);
    }
    layer.name = pack_add_text(map->baker, name);
    layer.cells = pack_add_items(map->baker, cells, sizeof(uint32_t));
    *RP_NEW_ITEM(RpPackLayer, &map->layers) = layer;
    return true;
}

void map_add_property(Map *map, RpBytes *properties, const char *name, const char *text) {
    RpPackProperty property = {pack_add_text(map->baker, name)};
    property.text = pack_add_text(map->baker, text);
    *RP_NEW_ITEM(RpPackProperty, properties) = property;
}

bool map_add_object(Map *map, RpPackObject object, RpError *error) {
    *RP_NEW_ITEM(RpPackObject, &map->objects) = object;
    return RP_ITEM_COUNT(RpPackObject, &map->objects) <= MAX_MAP_OBJECTS ||
           rp_fail(error, "a map may have %d objects; split it", MAX_MAP_OBJECTS);
}

/* Pictures are left out, so that redecorating a map leaves replays verified. */
static void note_simulation_data(const RpPack *pack, const RpPackMap *map, RpBytes *data) {
    rp_bytes_print(data, " %d %d %d %d %u\n", map->columns, map->rows, rp_cell_width(map),
                   map->tile_height, map->objects.count);
    for (int i = 0; i < map->columns * map->rows; i++) {
        RpTraits traits = rp_map_traits(pack, map, i % map->columns, i / map->columns);
        rp_bytes_add_varint(data, traits.shape);
        rp_bytes_add_varint(data, traits.left);
        rp_bytes_add_varint(data, traits.right);
        rp_bytes_add_string(data, traits.tag ? rp_pack_at(pack, traits.tag) : "");
    }
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const RpPackObject *object = &RP_PACK_ITEMS(RpPackObject, pack, map->objects)[i];
        rp_bytes_add_string(data, rp_pack_at(pack, object->type));
        rp_bytes_add(data, &object->rect, sizeof object->rect);
        rp_bytes_add_varint(data, object->properties.count);
        for (uint32_t j = 0; j < object->properties.count; j++) {
            RpPackProperty property = RP_PACK_ITEMS(RpPackProperty, pack, object->properties)[j];
            rp_bytes_add_string(data, rp_pack_at(pack, property.name));
            rp_bytes_add_string(data, rp_pack_at(pack, property.text));
        }
    }
}

void map_bake(Map *map, Asset *asset) {
    Baker *baker = map->baker;
    map->record.tiles = pack_add_items(baker, &map->tiles, sizeof(RpPackTile));
    map->record.layers = pack_add_items(baker, &map->layers, sizeof(RpPackLayer));
    map->record.objects = pack_add_items(baker, &map->objects, sizeof(RpPackObject));
    asset->offset = pack_add(baker, &map->record, sizeof map->record);
    rp_bytes_print(&baker->timing, "%s", asset->constant.text);
    note_simulation_data(RP_ITEMS(RpPack, &baker->pack), &map->record, &baker->timing);
}

void map_free(Map *map) {
    rp_bytes_free(&map->tiles);
    rp_bytes_free(&map->layers);
    rp_bytes_free(&map->objects);
}
