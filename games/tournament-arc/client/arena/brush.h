/* brush.h: the shapes that effects are painted with, in whole pixels of the screen. */
#pragma once

#include "fight/rules.h"

/* An element's colours, from its heart outward. */
typedef struct Hues {
    RpColor core;
    RpColor bright;
    RpColor body;
    RpColor deep;
} Hues;

Hues hues_of(Element element);
/* From 0 to 1, and always the same for the same two numbers. */
float brush_noise(int seed, int index);

void brush_polygon(RpCanvas *canvas, const RpVec2 *points, int count, RpShapeDesc look);
/* With a thickness it is a ring. */
void brush_ellipse(RpCanvas *canvas, RpVec2 center, RpVec2 radii, RpShapeDesc look);
/* A long diamond, widest a third of the way along. */
void brush_spike(RpCanvas *canvas, RpVec2 from, RpVec2 to, float width, RpShapeDesc look);
/* Spikes that fly outward and thin away as `share` goes from 0 to 1. */
void brush_burst(RpCanvas *canvas, RpVec2 at, float radius, float share, int seed, Hues hues);
void brush_lightning(RpCanvas *canvas, RpVec2 from, RpVec2 to, float width, int seed, Hues hues);
/* A circle of the eight trigrams. `squash` below 1 lays it on the floor. */
void brush_trigrams(RpCanvas *canvas, RpVec2 at, RpVec2 radii, float angle, RpColor color);
