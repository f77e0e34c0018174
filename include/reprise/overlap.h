/* overlap.h: do two shapes overlap?
 * Shapes that only touch do not, so boxes laid edge to edge never collide. */
#pragma once

#include <reprise/math.h>

/* A rectangle holds its top and left edges, and not the other two. */
static inline bool rp_overlap_point_rect(RpVec2 point, RpRect rect) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* Whether two rectangles share any area. */
static inline bool rp_overlap_rects(RpRect a, RpRect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Whether two discs share any area. */
static inline bool rp_overlap_circles(RpVec2 a, float a_radius, RpVec2 b, float b_radius) {
    RpVec2 apart = rp_vec2_sub(a, b);
    float reach = a_radius + b_radius;
    return rp_vec2_dot(apart, apart) < reach * reach;
}

/* Whether a disc reaches into a rectangle. */
static inline bool rp_overlap_circle_rect(RpVec2 center, float radius, RpRect rect) {
    return rp_overlap_point_rect(center, rect) ||
           rp_overlap_circles(center, radius, rp_rect_clamp(rect, center), 0);
}
