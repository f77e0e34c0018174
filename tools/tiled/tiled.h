/* tiled.h: maps from the Tiled editor.
 * Its XML is first turned into a tree of the shape that its JSON has, so one reader serves both. */
#pragma once

#include "bake/map.h"

#include <jansson.h>

/* The tiles of one set, by the numbers that layers give them. */
typedef struct TileRange {
    uint32_t first_id;
    uint32_t count;
    uint32_t first_cell;
} TileRange;

typedef struct Tiled {
    Map map;
    const Asset *asset;
    RpBytes ranges;
} Tiled;

/* document.c. Reads a .tmx, .tsx, .tmj or .tsj file. NULL, with its name on the error, if not. */
json_t *tiled_load(const char *path, RpError *error);
/* Puts the file, the line where XML gives one, and a node's name before the error. */
bool tiled_blame(const char *path, const json_t *node, RpError *error);
const char *tiled_text(const json_t *node, const char *key, const char *otherwise);
/* Both leave the result as it is if the key is absent. */
bool tiled_number(const json_t *node, const char *key, double low, double high, float *number,
                  RpError *error);
bool tiled_integer(const json_t *node, const char *key, int low, int high, int *number,
                   RpError *error);
/* Any single value as text, which may lie in `spare`. NULL for a list or an object. */
const char *tiled_scalar(const json_t *value, RpName *spare);

/* A feature that is in use if its key is there, with any value but the usual one. */
typedef struct Unsupported {
    const char *key;
    const char *usual; /* may be NULL */
    const char *feature;
    const char *remedy;
} Unsupported;

bool tiled_refuse(const json_t *node, const Unsupported *features, int count, RpError *error);

/* tile_sets.c. It blames its own errors. */
bool tiled_add_tile_set(Tiled *tiled, const json_t *reference, RpError *error);

/* cells.c. A layer's cells, as the pack has them. */
bool tiled_read_cells(const Tiled *tiled, const json_t *layer, RpBytes *cells, RpError *error);
