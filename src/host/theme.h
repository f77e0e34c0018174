/* theme.h: the look of the host's own screens. It is quiet, so that it sits over any game. */
#pragma once

#include <reprise/draw.h>

#define RP_THEME_SHADE RP_RGB(0x05060c)
#define RP_THEME_PANEL RP_RGB(0x14172b)
#define RP_THEME_EDGE RP_RGB(0x4a5280)
#define RP_THEME_BAR RP_RGB(0x2d3358)
#define RP_THEME_DIM RP_RGB(0x8890b8)
#define RP_THEME_TEXT RP_RGB(0xd9def2)
#define RP_THEME_ACCENT RP_RGB(0xffd36b)

/* A box with an edge, cut corners and a shadow. */
static inline void rp_theme_panel(RpCanvas *canvas, RpRect rect) {
    rp_box(canvas, rp_rect(rect.x + 1, rect.y + 3, rect.width - 2, rect.height), RP_THEME_SHADE,
           .fade = 0.4f);
    rp_box(canvas, rp_rect(rect.x + 1, rect.y, rect.width - 2, rect.height), RP_THEME_EDGE);
    rp_box(canvas, rp_rect(rect.x, rect.y + 1, rect.width, rect.height - 2), RP_THEME_EDGE);
    rp_box(canvas, rp_rect(rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2),
           RP_THEME_PANEL);
}
