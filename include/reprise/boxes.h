/* boxes.h: the rectangles that an artist draws on a sprite's frames, as Aseprite's slices.
 * They are simulation data, like frame durations: `step` may read them. */
#pragma once

#include <reprise/math.h>
#include <reprise/tick.h>

/* After the name, these mean what they do to rp_sprite. */
typedef struct RpSpriteBoxDesc {
    const char *name;
    RpVec2 at;
    const char *animation;
    float seconds;
    int frame;
    bool flip_x;
    bool flip_y;
    float scale;
} RpSpriteBoxDesc;

/* Gives where a box lies when the sprite is drawn with the same settings. False, with a zeroed
 * rectangle, on a frame that lacks it:
 * if (rp_sprite_box(tick, &blade, SPRITE_HERO, "blade", hero, .animation = "cut", .frame = 2)) */
#define rp_sprite_box(tick, box, sprite, ...) \
    rp_sprite_box_(tick, box, sprite, &(RpSpriteBoxDesc){.scale = 1, .name = __VA_ARGS__})

bool rp_sprite_box_(RpTick *tick, RpRect *box, RpSprite sprite, const RpSpriteBoxDesc *desc);
