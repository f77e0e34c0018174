/* map.h: a map on its way into the pack, from any source. Its text goes there at once. */
#pragma once

#include "bake/baker.h"
#include "core/tilemap.h"

/* The simulation data repeats a tag for each cell, and a legend's properties for each object. */
enum { MAX_MAP_OBJECTS = 65536, MAX_TAG_BYTES = 63, MAX_LEGEND_OBJECT_BYTES = 1024 };

typedef struct Map {
    Baker *baker;
    RpPackMap record;
    RpBytes tiles;
    RpBytes layers;
    RpBytes objects;
} Map;

bool map_check_size(const Map *map, RpError *error);
/* Takes "solid", "one_way" or "slope LEFT RIGHT" from the front of `words`, if `word` is one. */
bool map_parse_shape(const Map *map, const char *word, char **words, RpTraits *traits,
                     RpError *error);
bool map_set_tag(const Map *map, const char *tag, RpTraits *traits, RpError *error);
/* Returns the cell that shows it. */
uint32_t map_add_tile(Map *map, RpPackTile tile);
bool map_add_layer(Map *map, const char *name, RpPackLayer layer, const RpBytes *cells,
                   RpError *error);
void map_add_property(Map *map, RpBytes *properties, const char *name, const char *text);
bool map_add_object(Map *map, RpPackObject object, RpError *error);

void map_bake(Map *map, Asset *asset);
void map_free(Map *map);
