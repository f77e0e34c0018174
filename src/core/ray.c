/* Ray casts. The sums are in double, which is as exact on every platform as float is. */
#include "core/solids.h"

typedef struct Cast {
    double from[2];
    double along[2];
    double share;
    RpRay ray;
} Cast;

/* The inside is where x and y, times these, come to no more than the limit. */
typedef struct Side {
    double x;
    double y;
    double limit;
} Side;

enum { TOP_SIDE, SIDES = 4 };

static void clip(void *context, const RpSolid *solid) {
    Cast *cast = context;
    const RpExtent *own = &solid->extent;
    double left = (double)own->low[RP_X];
    double grade = solid->lean ? (double)solid->lean / ((double)own->high[RP_X] - left) : 0;
    double top_left = (double)(own->low[RP_Y] - (solid->lean < 0 ? solid->lean : 0));
    const Side sides[SIDES] = {{grade, -1, grade * left - top_left},
                               {0, 1, (double)own->high[RP_Y]},
                               {-1, 0, -left},
                               {1, 0, (double)own->high[RP_X]}};
    double enter = -1;
    double leave = 2;
    int entered = -1;
    for (int i = 0; i < SIDES; i++) {
        double room =
            sides[i].limit - sides[i].x * cast->from[RP_X] - sides[i].y * cast->from[RP_Y];
        double closing = sides[i].x * cast->along[RP_X] + sides[i].y * cast->along[RP_Y];
        if (closing >= 0 && room < 0) {
            return;
        }
        if (closing > 0 && room / closing < leave) {
            leave = room / closing;
        } else if (closing < 0 && room <= 0 && room / closing > enter) {
            enter = room / closing;
            entered = i;
        }
    }
    enter = enter > 0 ? enter : 0;
    if (enter > leave || leave <= 0 || enter > cast->share ||
        (cast->ray.hit && enter == cast->share) || (solid->one_way && entered != TOP_SIDE)) {
        return;
    }
    cast->share = enter;
    cast->ray = (RpRay){true, .platform = solid->platform};
    if (entered >= 0) {
        cast->ray.normal =
            rp_vec2_normalize(rp_vec2((float)sides[entered].x, (float)sides[entered].y));
    }
}

static int64_t place_at(const Cast *cast, int axis, double share) {
    return rp_to_int((float)(cast->from[axis] + cast->along[axis] * share));
}

/* It looks at a short piece of the line at a time, and stops at the piece that holds a hit. */
static void cross_tiles(const RpSolids *solids, Cast *cast) {
    enum { MOST_PIECES = 4096, MARGIN = 4 };
    double length = fabs(cast->along[RP_X]) + fabs(cast->along[RP_Y]);
    float tiles = (float)(length / RP_UNITS / solids->map->tile_height);
    int pieces = rp_clamp_int(rp_to_int(tiles / 2), 1, MOST_PIECES);
    for (int i = 0; i < pieces && (double)i / pieces <= cast->share; i++) {
        RpExtent area;
        for (int axis = RP_X; axis <= RP_Y; axis++) {
            int64_t near = place_at(cast, axis, (double)i / pieces);
            int64_t far = place_at(cast, axis, (double)(i + 1) / pieces);
            area.low[axis] = (near < far ? near : far) - MARGIN;
            area.high[axis] = (near < far ? far : near) + MARGIN;
        }
        rp_solids_visit_tiles(solids, area, clip, cast);
    }
}

RpRay rp_ray_(RpAssetReader reader, RpVec2 from, const RpRayDesc *desc) {
    RpSolids solids = rp_solids(reader, desc->map, desc->platforms, desc->platform_count);
    Cast cast = {
        {(double)from.x * RP_UNITS, (double)from.y * RP_UNITS},
        {((double)desc->to.x - from.x) * RP_UNITS, ((double)desc->to.y - from.y) * RP_UNITS},
        .share = 1,
        .ray.platform = -1};
    rp_solids_visit_platforms(&solids, clip, &cast);
    if (solids.map) {
        cross_tiles(&solids, &cast);
    }
    cast.ray.share = (float)cast.share;
    cast.ray.at = rp_vec2((float)((cast.from[RP_X] + cast.along[RP_X] * cast.share) / RP_UNITS),
                          (float)((cast.from[RP_Y] + cast.along[RP_Y] * cast.share) / RP_UNITS));
    return cast.ray;
}
