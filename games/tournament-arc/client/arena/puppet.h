/* puppet.h: draws the rows of parts.csv on a skeleton. */
#pragma once

#include "fight/loadout.h"

typedef struct Puppet {
    const Loadout *loadout;
    Pose pose;
    RpVec2 at;      /* its feet, on the screen */
    float altitude; /* of its feet, over the floor */
    int facing;
    RpVec2 drift; /* its recent speed, with x forward, which cloth trails behind */
    float seconds;
    bool winging; /* wings beat hard */
    bool rival;   /* in the second colours */
    bool empty_handed;
    RpColor outline; /* default: ink */
    RpColor wash;    /* laid over it, by its own alpha */
    RpColor ghost;   /* only its shape, in this colour */
    float fade;
} Puppet;

/* The parts from one depth to another. */
void puppet_draw(RpCanvas *canvas, const Puppet *puppet, Depth farthest, Depth nearest);
