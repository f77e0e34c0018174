/* maps.h: tile maps, and the objects placed on them.
 * A map is constant simulation data: levels/cave.map is MAP_CAVE, and `step` may read it. Positions
 * are pixels from its top left. An isometric map is read as if seen from above, with square cells
 * as tall as its tiles. Text from a map lasts as long as the game. */
#pragma once

#include <reprise/detail/reader.h>
#include <reprise/draw.h>
#include <reprise/tick.h>

typedef int32_t RpMap;
RP_SCALAR_(RpMap, 0, .kind = RP_KIND_ASSET, .source = "MAP");

typedef enum RpTileShape {
    RP_TILE_OPEN,
    RP_TILE_SOLID,
    RP_TILE_ONE_WAY,
    RP_TILE_SLOPE,
} RpTileShape;

/* The shape and the tag each come from the highest layer that has one. */
typedef struct RpTile {
    RpTileShape shape;
    const char *tag; /* the game's own word for it, such as "spikes", or "" */
    RpRect rect;
} RpTile;

typedef struct RpMapObject {
    const char *type;
    RpRect rect;
    const struct RpPackObject *record_;
} RpMapObject;

/* From 0, 0 to the map's far corner. Here and below, `context` is the tick, the canvas or a bot. */
#define rp_map_bounds(context, map) rp_map_bounds_(RP_READER_(context), map)
/* What lies at a point. Everything outside the map is open. */
#define rp_map_tile(context, map, ...) rp_map_tile_(RP_READER_(context), map, __VA_ARGS__)

/* Moves a zeroed object on to each one of a type in turn, or of any type for NULL:
 * for (RpMapObject coin = {0}; rp_map_next(tick, MAP_CAVE, "coin", &coin);) */
#define rp_map_next(context, map, type, object) rp_map_next_(RP_READER_(context), map, type, object)
/* An object's property, or `otherwise` if it lacks that. */
#define rp_map_text(context, object, property, otherwise) \
    rp_map_text_(RP_READER_(context), object, property, otherwise)
/* The same, as a number: true is 1 and false is 0. */
#define rp_map_number(context, object, property, otherwise) \
    rp_map_number_(RP_READER_(context), object, property, otherwise)

typedef struct RpMapDesc {
    RpMap map;
    RpVec2 at;         /* where the top left of its picture goes */
    const char *layer; /* default: all of them, from the first */
    RpColor tint;
    float fade;
} RpMapDesc;

/* Draws the tiles that the view shows: rp_map(canvas, MAP_CAVE, .layer = "front"). */
#define rp_map(canvas, ...) rp_map_(canvas, &(RpMapDesc){.map = __VA_ARGS__})
/* Where a position lies in the map's picture. Only an isometric map moves it. */
RpVec2 rp_map_project(RpCanvas *canvas, RpMap map, RpVec2 point);

void rp_map_(RpCanvas *canvas, const RpMapDesc *desc);
RpRect rp_map_bounds_(RpAssetReader reader, RpMap map);
RpTile rp_map_tile_(RpAssetReader reader, RpMap map, RpVec2 point);
bool rp_map_next_(RpAssetReader reader, RpMap map, const char *type, RpMapObject *object);
const char *rp_map_text_(RpAssetReader reader, const RpMapObject *object, const char *property,
                         const char *otherwise);
float rp_map_number_(RpAssetReader reader, const RpMapObject *object, const char *property,
                     float otherwise);
