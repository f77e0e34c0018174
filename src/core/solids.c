#include "core/solids.h"

#include "core/simulation.h"

#include <stdlib.h>

RpSolids rp_solids(RpAssetReader reader, RpMap map, const RpPlatform *platforms,
                   int platform_count) {
    if (platform_count > 0 && !platforms) {
        rp_fail(reader.misuse(reader.owner), ".platform_count is %d with no .platforms; give both",
                platform_count);
    }
    return (RpSolids){reader.pack, map ? rp_map_find(reader, map) : NULL, platforms,
                      platforms ? platform_count : 0};
}

int64_t rp_units(float pixels) {
    return rp_round(pixels * RP_UNITS);
}

RpExtent rp_extent(RpRect rect) {
    int64_t x = rp_units(rect.x);
    int64_t y = rp_units(rect.y);
    return (RpExtent){{x, y}, {x + rp_units(rect.width), y + rp_units(rect.height)}};
}

void rp_solids_visit_tiles(const RpSolids *solids, RpExtent area, RpSolidVisitor *visit,
                           void *context) {
    const RpPackMap *map = solids->map;
    if (!map) {
        return;
    }
    int64_t width = (int64_t)rp_cell_width(map) * RP_UNITS;
    int64_t height = (int64_t)map->tile_height * RP_UNITS;
    int first_column = (int)rp_units_clamp((area.low[RP_X] - 1) / width, 0, map->columns);
    int last_column = (int)rp_units_clamp(area.high[RP_X] / width, -1, map->columns - 1);
    int first_row = (int)rp_units_clamp((area.low[RP_Y] - 1) / height, 0, map->rows);
    int last_row = (int)rp_units_clamp(area.high[RP_Y] / height, -1, map->rows - 1);
    for (int row = first_row; row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            RpTraits traits = rp_map_traits(solids->pack, map, column, row);
            if (traits.shape == RP_TILE_OPEN) {
                continue;
            }
            int64_t bottom = (row + 1) * height;
            int64_t top = bottom - (int64_t)rp_max_int(traits.left, traits.right) * RP_UNITS;
            RpSolid solid = {{{column * width, top}, {(column + 1) * width, bottom}},
                             (int64_t)(traits.left - traits.right) * RP_UNITS,
                             traits.shape == RP_TILE_ONE_WAY,
                             -1};
            visit(context, &solid);
        }
    }
}

void rp_solids_visit_platforms(const RpSolids *solids, RpSolidVisitor *visit, void *context) {
    for (int i = 0; i < solids->platform_count; i++) {
        const RpPlatform *platform = &solids->platforms[i];
        if (platform->rect.width > 0 && platform->rect.height > 0) {
            visit(context, &(RpSolid){rp_extent(platform->rect), 0, platform->one_way, i});
        }
    }
}

/* The division rounds toward the peak, so a box is never below the true line. */
int64_t rp_solid_top(const RpSolid *solid, RpExtent box) {
    const RpExtent *own = &solid->extent;
    if (!solid->lean) {
        return own->low[RP_Y];
    }
    int64_t width = own->high[RP_X] - own->low[RP_X];
    int64_t from_peak =
        solid->lean > 0 ? box.low[RP_X] - own->low[RP_X] : own->high[RP_X] - box.high[RP_X];
    return own->low[RP_Y] + llabs(solid->lean) * rp_units_clamp(from_peak, 0, width) / width;
}

bool rp_solid_overlaps(const RpSolid *solid, RpExtent box) {
    const RpExtent *own = &solid->extent;
    return box.low[RP_X] < own->high[RP_X] && box.high[RP_X] > own->low[RP_X] &&
           box.low[RP_Y] < own->high[RP_Y] && box.high[RP_Y] > rp_solid_top(solid, box);
}
