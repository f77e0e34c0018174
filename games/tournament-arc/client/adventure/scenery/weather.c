/* What drifts over the land. Each thing wraps round a field a little larger than the screen. */
#include "assets.h"
#include "client/adventure/scenery/scenery.h"
#include "client/arena/brush.h"

enum { GATHERING_TICKS = 90, CLOUDS = 3, MISTS = 5 };

static RpVec2 drifted(RpVec2 corner, int seed, int index, RpVec2 travel, float margin) {
    RpVec2 field = {SCREEN_WIDTH + 2 * margin, SCREEN_HEIGHT + 2 * margin};
    float x = brush_noise(seed, index) * field.x + travel.x - corner.x;
    float y = brush_noise(seed + 1, index) * field.y + travel.y - corner.y;
    return rp_vec2(corner.x - margin + x - floorf(x / field.x) * field.x,
                   corner.y - margin + y - floorf(y / field.y) * field.y);
}

void draw_weather(const View *view, RpVec2 corner) {
    RpCanvas *canvas = view->canvas;
    const Journey *journey = &view->adventure->journey;
    const Mood *mood = &view->tuning->moods.items[journey->ring];
    float seconds = canvas->seconds;
    float strength =
        rp_clamp((float)(view->adventure->now - journey->ring_at) / GATHERING_TICKS, 0, 1);
    for (int i = 0; i < CLOUDS && mood->clouds > 0; i++) {
        RpVec2 at = drifted(corner, 11, i, rp_vec2(seconds * 7, seconds * 2), 110);
        rp_sprite(canvas, SPRITE_CLOUD_SHADE, at, .scale = 2, .flip_x = i % 2,
                  .silhouette = ARC_MIDNIGHT, .fade = 1 - mood->clouds);
    }
    for (int i = 0; i < MISTS && mood->mist > 0; i++) {
        RpVec2 at = drifted(corner, 21, i, rp_vec2(seconds * (float)(5 + 2 * i), 0), 110);
        rp_sprite(canvas, SPRITE_MIST, at, .flip_x = i % 2, .fade = 1 - mood->mist * strength);
    }
    for (int i = 0; i < mood->motes; i++) {
        RpVec2 travel = rp_vec2_scale(mood->wind, seconds * (0.6f + brush_noise(33, i) * 0.8f));
        travel.x += 6 * rp_sin(seconds * 1.7f + (float)i);
        rp_sprite(canvas, SPRITE_DRIFT, drifted(corner, 31, i, travel, 8),
                  .seconds = seconds + (float)i * 0.13f, .tint = mood->mote, .fade = 1 - strength);
    }
}
