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
    bool nocked;     /* an arrow is on its bow, and the string in its hand */
    RpColor outline; /* default: ink */
    RpColor wash;    /* laid over it, by its own alpha */
    RpColor ghost;   /* only its shape, in this colour */
    float fade;
} Puppet;

/* A place on its bow, from -1 at one tip to 1 at the other, as edge_point gives places. */
RpVec2 bow_point(const Tuning *tuning, const Puppet *puppet, float along);
/* `tip` is its point. */
void arrow_draw(RpCanvas *canvas, RpVec2 tip, float angle, RpColor silhouette);

/* The parts from one depth to another. */
void puppet_draw(RpCanvas *canvas, const Puppet *puppet, Depth farthest, Depth nearest);
