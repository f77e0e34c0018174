/* easel.h: draws a folder's maps through real GL, in a game of 128 by 96. */
#pragma once

#include "maps/field.h"

#include "host/screen.h"

enum { EASEL_WIDTH = 128, EASEL_HEIGHT = 96 };

RpScreen *open_easel(const char *folder);
/* Its pixels are NULL if the painter misused the engine. */
Picture paint(RpScreen *screen, void (*painter)(RpCanvas *canvas), RpError *error);
