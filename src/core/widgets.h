/* widgets.h: what stepping widgets, the dialog box and drawing them share. */
#pragma once

#include <reprise/widgets.h>

/* Either is false in a game that has no such action. */
bool rp_confirm_pressed(const RpTick *tick, int seat);
bool rp_click_pressed(const RpTick *tick, int seat);

/* A slider's label has the left half, and its track the right. */
static inline RpRect rp_slider_track(RpRect rect) {
    return rp_rect(rect.x + rect.width / 2, rect.y, rp_max(rect.width / 2 - 6, 1), rect.height);
}
