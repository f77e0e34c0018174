/* gl.h: a real GL context with no display. REPRISE_GL=es makes it OpenGL ES. */
#pragma once

#include "host/platform.h"
#include "support/rig.h"

/* The first call opens it, and it stays current until the process ends. */
RpGlContext offscreen_gl(void);
