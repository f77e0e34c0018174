/* shot.h: one picture of a fight, and the layers that make it. */
#pragma once

#include "client/arena/acting.h"
#include "client/arena/brush.h"
#include "client/arena/colours.h"

typedef struct Shot {
    RpCanvas *canvas;
    const Fight *fight;
    const Tuning *tuning;
    RpVec2 origin; /* where the middle of the stage's floor is on the screen */
} Shot;

static inline RpVec2 shot_point(const Shot *shot, RpVec2 point) {
    return rp_vec2((float)rp_round(point.x + shot->origin.x),
                   (float)rp_round(point.y + shot->origin.y));
}

/* Everything but the scenery. */
void shot_draw(const Shot *shot);
/* Whether the picture is held on a knockout blow. */
bool shot_is_knockout(const Fight *fight);

/* `view` is how far the camera has gone from the middle, and y is down. */
void scenery_draw(RpCanvas *canvas, Backdrop backdrop, RpVec2 view);
void fighters_draw(const Shot *shot);
void calls_draw(const Shot *shot);
/* A face about `at`, with the expression of the puppet's pose. */
void portrait_draw(RpCanvas *canvas, Puppet puppet);
/* After-images and dust go behind a fighter, and trails and gathering power before it. */
void flourish_behind(RpCanvas *canvas, const Actor *actor, const Puppet *puppet);
void flourish_before(RpCanvas *canvas, const Actor *actor, const Puppet *puppet);
/* Enchantments and the glow of pills, likewise; and one of them acting, `ticks` ago. */
void charms_behind(RpCanvas *canvas, const Actor *actor, const Puppet *puppet);
void charms_before(RpCanvas *canvas, const Actor *actor, const Puppet *puppet);
void charm_mark_draw(const Shot *shot, const Mark *mark, float ticks);
void spell_marks_draw(const Shot *shot);
void spells_draw(const Shot *shot);
void sparks_draw(const Shot *shot);
void grapple_prompts_draw(RpCanvas *canvas, const Fight *fight, const int seats[2]);
