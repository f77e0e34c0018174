/* solids.h: tiles and platforms as one kind of shape, which moves and rays both meet.
 * Lengths are whole 256ths of a pixel, so that touching is exact and needs no margin. */
#pragma once

#include "core/tilemap.h"

#include <reprise/collide.h>

enum { RP_UNITS = 256, RP_FARTHEST_UNIT = 1 << 24 };
enum { RP_X, RP_Y };

typedef struct RpExtent {
    int64_t low[2];
    int64_t high[2];
} RpExtent;

/* An upright box whose top may lean. */
typedef struct RpSolid {
    RpExtent extent;
    int64_t lean; /* how much lower its top is at the right than at the left */
    bool one_way;
    int platform; /* -1 for a tile */
} RpSolid;

typedef struct RpSolids {
    const RpPack *pack;
    const RpPackMap *map; /* may be NULL */
    const RpPlatform *platforms;
    int platform_count;
} RpSolids;

typedef void RpSolidVisitor(void *context, const RpSolid *solid);

RpSolids rp_solids(RpAssetReader reader, RpMap map, const RpPlatform *platforms,
                   int platform_count);
/* Visits each tile that overlaps or touches an area. */
void rp_solids_visit_tiles(const RpSolids *solids, RpExtent area, RpSolidVisitor *visit,
                           void *context);
void rp_solids_visit_platforms(const RpSolids *solids, RpSolidVisitor *visit, void *context);

int64_t rp_units(float pixels);
RpExtent rp_extent(RpRect rect);
/* The highest that its top comes between a box's sides. */
int64_t rp_solid_top(const RpSolid *solid, RpExtent box);
bool rp_solid_overlaps(const RpSolid *solid, RpExtent box);

static inline int64_t rp_units_clamp(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : value > high ? high : value;
}
