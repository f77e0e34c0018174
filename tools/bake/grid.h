/* grid.h: pictures typed as characters, side by side with spaces between. Sprites and pixel fonts
 * are both written this way. */
#pragma once

#include "bake/baker.h"

/* A block of rows. Its words point into the source's text. */
typedef struct Grid {
    RpBytes words; /* of char *, row by row */
    int pictures;
    int height;
} Grid;

/* Fails if the row does not line up with those above it. */
bool grid_add_row(Grid *grid, char *line, RpError *error);
int grid_width(const Grid *grid, int picture);
const char *grid_row(const Grid *grid, int picture, int row);
void grid_clear(Grid *grid);
