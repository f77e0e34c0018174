/* The ground is drawn on a grid that is half a tile off the land's, so that each picture covers the
 * meeting of four tiles. A ground's frames 1 to 14 are for the sets of corners that it holds, as
 * bits from the top left, and the rest are whole. Water has only whole ones, which play. */
#include "assets.h"
#include "client/adventure/scenery/scenery.h"

enum { ALL_CORNERS = 15, WHOLE_FRAMES = 8, WATER_FRAMES = 4 };

static int whole_frame(const View *view, Ground ground, uint32_t hash) {
    if (ground == GROUND_WATER) {
        return (rp_to_int(view->canvas->seconds * 3) + (int)(hash / 4 % 4)) % WATER_FRAMES +
               WATER_FRAMES * (int)(hash % 3);
    }
    /* The plain ones come first, and are the most usual. */
    return ALL_CORNERS + (int)(hash / 8 % (hash % 4 ? 3 : WHOLE_FRAMES));
}

static void draw_meeting(const View *view, int x, int y) {
    const GroundLook *looks = view->tuning->ground_looks.items;
    const GroundLook *corners[4];
    RpVec2 at = {(float)(x * TILE_SIZE), (float)(y * TILE_SIZE)};
    Area area = view->adventure->journey.walker.area;
    for (int i = 0; i < 4; i++) {
        int across = x - 1 + i % 2;
        int down = y - 1 + i / 2;
        if (area == AREA_LAND) {
            across = rp_clamp_int(across, 0, LAND_SIDE - 1);
            down = rp_clamp_int(down, 0, LAND_SIDE - 1);
        }
        corners[i] = &looks[land_tile(&view->country->land, area, across, down).ground];
    }
    for (int below = INT32_MIN, left = ALL_CORNERS; left;) {
        const GroundLook *lowest = NULL;
        int above = 0;
        for (int i = 0; i < 4; i++) {
            lowest = corners[i]->rank > below && (!lowest || corners[i]->rank < lowest->rank)
                         ? corners[i]
                         : lowest;
        }
        for (int i = 0; lowest && i < 4; i++) {
            above |= (corners[i]->rank > lowest->rank) << i;
        }
        if (lowest && lowest->sprite) {
            rp_sprite(view->canvas, lowest->sprite, at,
                      .frame = left == ALL_CORNERS
                                   ? whole_frame(view, lowest->ground, tile_hash(x, y))
                                   : left);
        }
        if (lowest && lowest->ground == GROUND_WATER && above) {
            rp_sprite(view->canvas, SPRITE_GROUND_FOAM, at,
                      .frame = above + ALL_CORNERS * (rp_to_int(view->canvas->seconds * 1.5f) % 2));
        }
        below = lowest ? lowest->rank : below;
        left = above;
    }
}

void draw_ground(const View *view, RpVec2 corner) {
    RpCell first = tile_of(rp_vec2(corner.x + TILE_SIZE / 2.0f, corner.y + TILE_SIZE / 2.0f));
    for (int y = 0; y <= SCREEN_HEIGHT / TILE_SIZE + 1; y++) {
        for (int x = 0; x <= SCREEN_WIDTH / TILE_SIZE; x++) {
            draw_meeting(view, first.x + x, first.y + y);
        }
    }
}
