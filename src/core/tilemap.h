/* tilemap.h: a baked map, from any source. */
#pragma once

#include "core/pack.h"

#include <reprise/maps.h>

enum {
    RP_MAX_MAP_PIXELS = 32768,
    RP_MAX_MAP_CELLS = 1 << 20,
    RP_MAX_MAP_LAYERS = 32,
    RP_MAX_TILE_SIDE = 1024,
};

/* A cell is a tile's index plus 1, or 0, under these flips. The diagonal one is made first. */
#define RP_CELL_FLIP_X 0x80000000u
#define RP_CELL_FLIP_Y 0x40000000u
#define RP_CELL_FLIP_DIAGONAL 0x20000000u
#define RP_CELL_TILE 0x1fffffffu

/* What `step` can tell of a tile. */
typedef struct RpTraits {
    uint32_t shape;
    uint32_t tag;  /* text, or 0 */
    uint16_t left; /* how high its top stands at each side */
    uint16_t right;
} RpTraits;

typedef struct RpPackTileFrame {
    uint32_t frame; /* the offset of an RpPackFrame */
    uint32_t milliseconds;
} RpPackTileFrame;

/* Its picture stands on the bottom left of its cell, and is then shifted. */
typedef struct RpPackTile {
    RpSlice frames; /* none, if it is invisible */
    RpVec2 size;
    RpVec2 shift;
    RpTraits traits;
} RpPackTile;

typedef struct RpPackLayer {
    uint32_t name;
    float opacity;
    RpVec2 shift;
    RpSlice cells; /* of uint32_t, in rows */
} RpPackLayer;

typedef struct RpPackProperty {
    uint32_t name;
    uint32_t text;
} RpPackProperty;

typedef struct RpPackObject {
    uint32_t type;
    uint32_t place; /* "cave.map:12", for messages */
    RpRect rect;
    RpSlice properties;
} RpPackObject;

typedef struct RpPackMap {
    int32_t columns;
    int32_t rows;
    int32_t tile_width;
    int32_t tile_height;
    uint32_t isometric;
    float overhang; /* no picture reaches further than this from its cell */
    RpSlice tiles;
    RpSlice layers;
    RpSlice objects;
} RpPackMap;

/* Of a cell, as `step` sees it. */
static inline int rp_cell_width(const RpPackMap *map) {
    return map->isometric ? map->tile_height : map->tile_width;
}

/* Whether the numbers of cells and their size are within the limits. */
bool rp_map_size_valid(const RpPackMap *map);
/* Whether a map refers to nothing outside the pack. */
bool rp_map_fits(const RpPack *pack, const void *asset);
/* NULL, and a failed tick or frame, if the pack lacks it. */
const RpPackMap *rp_map_find(RpAssetReader reader, RpMap map);
/* Of all the layers together. A cell outside the map has none. */
RpTraits rp_map_traits(const RpPack *pack, const RpPackMap *map, int column, int row);
