/* What makes the house a home: a cat, daylight, and a keepsake for each ambition that is met. */
#include "assets.h"
#include "client/adventure/ambitions.h"
#include "client/adventure/scenery/scenery.h"
#include "client/arena/brush.h"

enum { WINDOWS = 3, SHELF_PLACES = 9, KEEPSAKE = 18, WAKING_PIXELS = 36 };

#define CAT_AT rp_vec2(184, 110)

/* The shelves stand beyond the east wall, so that nobody walks over them. */
static void draw_shelf(const View *view, Road road) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    RpRect shelf = {road == ROAD_SWORD ? 226 : 248, 14, 22, SHELF_PLACES * KEEPSAKE + 2};
    float y = shelf.y + 2;
    rp_box(canvas, shelf, ARC_BARK);
    for (int row = 0; row < tuning->ambitions.count; row++) {
        const Ambition *ambition = &tuning->ambitions.items[row];
        if (ambition->road == road) {
            bool met = ambition_is_met(view->adventure, tuning, row);
            rp_box(canvas, rp_rect(shelf.x + 2, y, KEEPSAKE, KEEPSAKE - 2),
                   met ? ARC_BLOOD : ARC_NIGHT);
            rp_box(canvas, rp_rect(shelf.x + 2, y + KEEPSAKE - 2, KEEPSAKE, 1), ARC_BRASS);
            draw_item_icon(view, ambition->icon, rp_vec2(shelf.x + 11, y + 8), met ? 0 : 0.88f);
            y += KEEPSAKE;
        }
    }
}

void draw_home_floor(const View *view) {
    RpCanvas *canvas = view->canvas;
    RpVec2 own = view->adventure->journey.walker.at;
    bool awake = rp_vec2_distance(own, CAT_AT) < WAKING_PIXELS;
    for (int i = 0; i < WINDOWS; i++) {
        float x = 84 + 44 * (float)i;
        const RpVec2 beam[] = {{x, 48}, {x + 24, 48}, {x + 4, 118}, {x - 24, 118}};
        brush_polygon(
            canvas, beam, RP_LENGTH(beam),
            (RpShapeDesc){ARC_CREAM, .fade = 0.87f + 0.02f * rp_sin(canvas->seconds + (float)i)});
    }
    rp_sprite(canvas, SPRITE_CAT, CAT_AT,
              .frame = 2 * awake + rp_to_int(canvas->seconds * (awake ? 3 : 1)) % 2,
              .flip_x = own.x < CAT_AT.x);
    draw_shelf(view, ROAD_SWORD);
    draw_shelf(view, ROAD_WORK);
}
