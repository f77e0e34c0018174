#include "core/tilemap.h"

#include "core/number.h"
#include "core/simulation.h"

#include <string.h>

bool rp_map_size_valid(const RpPackMap *map) {
    return map->tile_width >= 1 && map->tile_width <= RP_MAX_TILE_SIDE && map->tile_height >= 1 &&
           map->tile_height <= RP_MAX_TILE_SIDE && map->columns >= 1 && map->rows >= 1 &&
           map->columns <= RP_MAX_MAP_PIXELS / rp_cell_width(map) &&
           map->rows <= RP_MAX_MAP_PIXELS / map->tile_height &&
           map->columns * map->rows <= RP_MAX_MAP_CELLS;
}

static bool tile_fits(const RpPack *pack, const RpPackTile *tile) {
    bool fine = tile->traits.tag < pack->size && tile->traits.shape <= RP_TILE_SLOPE &&
                rp_pack_fits(pack, tile->frames, sizeof(RpPackTileFrame));
    for (uint32_t i = 0; fine && i < tile->frames.count; i++) {
        RpPackTileFrame shown = RP_PACK_ITEMS(RpPackTileFrame, pack, tile->frames)[i];
        fine = shown.milliseconds &&
               rp_pack_fits(pack, (RpSlice){shown.frame, 1}, sizeof(RpPackFrame)) &&
               rp_pack_frame_fits(pack, rp_pack_at(pack, shown.frame));
    }
    return fine;
}

static bool layer_fits(const RpPack *pack, const RpPackMap *map, const RpPackLayer *layer) {
    bool fine = layer->name < pack->size &&
                layer->cells.count == (uint32_t)(map->columns * map->rows) &&
                rp_pack_fits(pack, layer->cells, sizeof(uint32_t));
    for (uint32_t i = 0; fine && i < layer->cells.count; i++) {
        fine = (RP_PACK_ITEMS(uint32_t, pack, layer->cells)[i] & RP_CELL_TILE) <= map->tiles.count;
    }
    return fine;
}

static bool object_fits(const RpPack *pack, const RpPackObject *object) {
    bool fine = object->type < pack->size && object->place < pack->size &&
                rp_pack_fits(pack, object->properties, sizeof(RpPackProperty));
    for (uint32_t i = 0; fine && i < object->properties.count; i++) {
        RpPackProperty property = RP_PACK_ITEMS(RpPackProperty, pack, object->properties)[i];
        fine = property.name < pack->size && property.text < pack->size;
    }
    return fine;
}

bool rp_map_fits(const RpPack *pack, const void *asset) {
    const RpPackMap *map = asset;
    bool fine = rp_map_size_valid(map) && rp_pack_fits(pack, map->tiles, sizeof(RpPackTile)) &&
                rp_pack_fits(pack, map->layers, sizeof(RpPackLayer)) &&
                rp_pack_fits(pack, map->objects, sizeof(RpPackObject));
    for (uint32_t i = 0; fine && i < map->tiles.count; i++) {
        fine = tile_fits(pack, &RP_PACK_ITEMS(RpPackTile, pack, map->tiles)[i]);
    }
    for (uint32_t i = 0; fine && i < map->layers.count; i++) {
        fine = layer_fits(pack, map, &RP_PACK_ITEMS(RpPackLayer, pack, map->layers)[i]);
    }
    for (uint32_t i = 0; fine && i < map->objects.count; i++) {
        fine = object_fits(pack, &RP_PACK_ITEMS(RpPackObject, pack, map->objects)[i]);
    }
    return fine;
}

static RpError *misuse(void *tick) {
    return rp_misuse(tick);
}

RpAssetReader rp_tick_reader_(RpTick *tick) {
    return (RpAssetReader){tick->simulation_->cartridge->pack, tick, misuse};
}

static RpError *bot_misuse(void *bot) {
    return ((RpBot *)bot)->failure_;
}

RpAssetReader rp_bot_reader_(RpBot *bot) {
    return (RpAssetReader){bot->pack_, bot, bot_misuse};
}

const RpPackMap *rp_map_find(RpAssetReader reader, RpMap map) {
    const RpPackMap *found = rp_pack_asset(reader.pack, RP_ASSET_MAP, map);
    if (!found) {
        rp_fail_asset(reader.misuse(reader.owner), reader.pack, RP_ASSET_MAP, map);
    }
    return found;
}

RpTraits rp_map_traits(const RpPack *pack, const RpPackMap *map, int column, int row) {
    RpTraits traits = {0};
    bool inside = column >= 0 && column < map->columns && row >= 0 && row < map->rows;
    for (uint32_t i = 0; inside && i < map->layers.count; i++) {
        RpSlice cells = RP_PACK_ITEMS(RpPackLayer, pack, map->layers)[i].cells;
        uint32_t cell = RP_PACK_ITEMS(uint32_t, pack, cells)[row * map->columns + column];
        if (!(cell & RP_CELL_TILE)) {
            continue;
        }
        RpTraits own =
            RP_PACK_ITEMS(RpPackTile, pack, map->tiles)[(cell & RP_CELL_TILE) - 1].traits;
        traits.tag = own.tag ? own.tag : traits.tag;
        if (own.shape != RP_TILE_OPEN) {
            traits.shape = own.shape;
            traits.left = cell & RP_CELL_FLIP_X ? own.right : own.left;
            traits.right = cell & RP_CELL_FLIP_X ? own.left : own.right;
        }
    }
    return traits;
}

RpRect rp_map_bounds_(RpAssetReader reader, RpMap map) {
    const RpPackMap *found = rp_map_find(reader, map);
    return found ? rp_rect(0, 0, (float)(found->columns * rp_cell_width(found)),
                           (float)(found->rows * found->tile_height))
                 : (RpRect){0};
}

RpTile rp_map_tile_(RpAssetReader reader, RpMap map, RpVec2 point) {
    const RpPackMap *found = rp_map_find(reader, map);
    if (!found) {
        return (RpTile){.tag = ""};
    }
    RpVec2 size = {(float)rp_cell_width(found), (float)found->tile_height};
    RpVec2 cell = {floorf(point.x / size.x), floorf(point.y / size.y)};
    RpTraits traits = rp_map_traits(reader.pack, found, rp_to_int(cell.x), rp_to_int(cell.y));
    return (RpTile){(RpTileShape)traits.shape,
                    traits.tag ? rp_pack_at(reader.pack, traits.tag) : "",
                    {cell.x * size.x, cell.y * size.y, size.x, size.y}};
}

bool rp_map_next_(RpAssetReader reader, RpMap map, const char *type, RpMapObject *object) {
    const RpPack *pack = reader.pack;
    const RpPackMap *found = rp_map_find(reader, map);
    if (found) {
        const RpPackObject *all = RP_PACK_ITEMS(RpPackObject, pack, found->objects);
        size_t next = object->record_ ? (size_t)(object->record_ - all) + 1 : 0;
        for (; next < found->objects.count; next++) {
            const char *own = rp_pack_at(pack, all[next].type);
            if (!type || strcmp(own, type) == 0) {
                *object = (RpMapObject){own, all[next].rect, &all[next]};
                return true;
            }
        }
    }
    *object = (RpMapObject){0};
    return false;
}

const char *rp_map_text_(RpAssetReader reader, const RpMapObject *object, const char *property,
                         const char *otherwise) {
    const RpPack *pack = reader.pack;
    for (uint32_t i = 0; object->record_ && i < object->record_->properties.count; i++) {
        RpPackProperty own = RP_PACK_ITEMS(RpPackProperty, pack, object->record_->properties)[i];
        if (strcmp(rp_pack_at(pack, own.name), property) == 0) {
            return rp_pack_at(pack, own.text);
        }
    }
    return otherwise;
}

float rp_map_number_(RpAssetReader reader, const RpMapObject *object, const char *property,
                     float otherwise) {
    const char *text = rp_map_text_(reader, object, property, NULL);
    double number = 0;
    RpError error;
    if (!text) {
        return otherwise;
    }
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        return *text == 't' ? 1 : 0;
    }
    if (!rp_parse_between(text, -1e30, 1e30, &number, &error)) {
        rp_fail(reader.misuse(reader.owner), "%s: the property '%s': %s",
                (const char *)rp_pack_at(reader.pack, object->record_->place), property,
                error.text);
        return otherwise;
    }
    return (float)number;
}
