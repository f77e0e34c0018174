/* sprite.h: a sprite on its way into the pack, from any source. */
#pragma once

#include "bake/baker.h"

#include <reprise/math.h>

typedef struct SpriteFrame {
    Area area;
    int milliseconds;
} SpriteFrame;

typedef struct SpriteAnimation {
    RpName name;
    int first; /* among the frames, and then the reruns */
    int count;
    bool loops;
} SpriteAnimation;

/* Its frames are all one size. */
typedef struct Sprite {
    Image image;
    RpBytes frames;
    RpBytes reruns; /* of int: frames shown again, for animations in another order */
    RpBytes animations;
    RpBytes box_names; /* of RpName */
    RpBytes boxes;     /* of Area: for each name, one for each frame */
    bool is_cut;       /* its file says where its frames are */
    bool has_pivot;
    RpVec2 pivot;
    bool once; /* played as a whole, it stops on its last frame */
} Sprite;

enum { USUAL_MILLISECONDS = 100, MAX_RERUNS = 16384, MAX_BOXES = 64 };

/* Two numbers, between spaces, a comma or an 'x'. */
bool parse_pair(const char *text, RpVec2 *pair, RpError *error);
bool parse_frame_seconds(const char *text, int *milliseconds, RpError *error);
/* Starts an animation with no frames yet. `words` may hold "once". */
SpriteAnimation *sprite_animate(Sprite *sprite, const char *name, char *words, RpError *error);

/* picture_file.c. Decodes a PNG file, or finds it in the cache. */
bool read_png_sprite(Baker *baker, const Asset *asset, Sprite *sprite, RpError *error);

void sprite_bake(Baker *baker, Asset *asset, const Sprite *sprite);
void sprite_free(Sprite *sprite);
