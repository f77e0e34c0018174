#include "client/arena/brush.h"

#include "client/arena/colours.h"

enum { MOST_CROSSINGS = 16, MOST_KINKS = 24 };

Hues hues_of(Element element) {
    static const Hues hues[RP_COUNT(Element)] = {
        [ELEMENT_NONE] = {ARC_WHITE, ARC_CREAM, ARC_GOLD, ARC_ORANGE},
        [ELEMENT_FIRE] = {ARC_CREAM, ARC_GOLD, ARC_ORANGE, ARC_RED},
        [ELEMENT_LIGHTNING] = {ARC_WHITE, ARC_LILAC, ARC_VIOLET, ARC_PURPLE},
        [ELEMENT_ICE] = {ARC_WHITE, ARC_FROST, ARC_SKY, ARC_BLUE},
    };
    return hues[element];
}

float brush_noise(int seed, int index) {
    RpRng rng = rp_rng((uint64_t)(uint32_t)seed << 32 | (uint32_t)index);
    return rp_random(&rng);
}

static void span(RpCanvas *canvas, float left, float right, int row, const RpShapeDesc *look) {
    float start = (float)rp_round(left);
    RpShapeDesc filled = *look;
    filled.thickness = 0;
    rp_box_(canvas, rp_rect(start, (float)row, (float)rp_round(right) - start, 1), &filled);
}

static int crossings_at(const RpVec2 *points, int count, float y, float *crossings) {
    int found = 0;
    for (int i = 0; i < count && found < MOST_CROSSINGS; i++) {
        RpVec2 from = points[i];
        RpVec2 to = points[(i + 1) % count];
        if ((from.y <= y) == (to.y <= y)) {
            continue;
        }
        float x = rp_lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
        int place = found++;
        for (; place && crossings[place - 1] > x; place--) {
            crossings[place] = crossings[place - 1];
        }
        crossings[place] = x;
    }
    return found;
}

void brush_polygon(RpCanvas *canvas, const RpVec2 *points, int count, RpShapeDesc look) {
    RpRect bounds = rp_view_bounds(canvas);
    float top = bounds.y + bounds.height;
    float bottom = bounds.y;
    for (int i = 0; i < count; i++) {
        top = rp_min(top, points[i].y);
        bottom = rp_max(bottom, points[i].y);
    }
    int last = rp_round(rp_min(bottom, bounds.y + bounds.height));
    for (int row = rp_round(rp_max(top, bounds.y)); row < last; row++) {
        float crossings[MOST_CROSSINGS];
        int found = crossings_at(points, count, (float)row + 0.5f, crossings);
        for (int i = 0; i + 1 < found; i += 2) {
            span(canvas, crossings[i], crossings[i + 1], row, &look);
        }
    }
}

static float half_chord(RpVec2 radii, float rise) {
    float share = radii.y > 0 ? rise / radii.y : 1;
    return rp_max(radii.x, 0) * sqrtf(rp_max(1 - share * share, 0));
}

void brush_ellipse(RpCanvas *canvas, RpVec2 center, RpVec2 radii, RpShapeDesc look) {
    RpVec2 inner = {radii.x - look.thickness * rp_clamp(radii.x / radii.y, 1, 2),
                    radii.y - look.thickness};
    float x = (float)rp_round(center.x);
    int rows = rp_round(rp_min(radii.y, canvas->height));
    for (int row = -rows; row < rows; row++) {
        float outer = half_chord(radii, (float)row + 0.5f);
        float hole = look.thickness > 0 ? half_chord(inner, (float)row + 0.5f) : 0;
        int y = rp_round(center.y) + row;
        span(canvas, x - outer, hole > 0 ? x - hole : x + outer, y, &look);
        if (hole > 0) {
            span(canvas, x + hole, x + outer, y, &look);
        }
    }
}

void brush_spike(RpCanvas *canvas, RpVec2 from, RpVec2 to, float width, RpShapeDesc look) {
    RpVec2 along = rp_vec2_normalize(rp_vec2_sub(to, from));
    RpVec2 aside = {-along.y * width / 2, along.x * width / 2};
    RpVec2 waist = rp_vec2_lerp(from, to, 0.33f);
    const RpVec2 points[] = {from, rp_vec2_add(waist, aside), to, rp_vec2_sub(waist, aside)};
    brush_polygon(canvas, points, RP_LENGTH(points), look);
}

void brush_burst(RpCanvas *canvas, RpVec2 at, float radius, float share, int seed, Hues hues) {
    enum { SPIKES = 8 };
    float grown = 1 - (1 - share) * (1 - share) * 0.5f;
    for (int i = 0; i < 2 * SPIKES && share < 1; i++) {
        int spike = i % SPIKES;
        bool inner = i >= SPIKES;
        float angle = ((float)spike + brush_noise(seed, spike) * 0.7f) * RP_TAU / SPIKES;
        float length = radius * grown * (spike % 2 ? 0.55f : 0.8f + brush_noise(seed, -spike) / 2);
        float width = (2 + radius * 0.16f) * (1 - share);
        brush_spike(canvas, rp_vec2_add(at, rp_vec2_polar(angle, length * share * 0.9f)),
                    rp_vec2_add(at, rp_vec2_polar(angle, length * (inner ? 0.85f : 1))),
                    inner ? width * 0.55f : width + 1,
                    (RpShapeDesc){inner ? hues.core : hues.body});
    }
    rp_circle(canvas, at, rp_max(radius * (0.3f - share * 0.6f), 0), hues.core);
}

void brush_lightning(RpCanvas *canvas, RpVec2 from, RpVec2 to, float width, int seed, Hues hues) {
    const RpColor colors[] = {hues.deep, hues.bright, hues.core};
    const float widths[] = {width + 3, width + 1, width - 1};
    float length = rp_vec2_distance(from, to);
    int kinks = rp_clamp_int(rp_round(length / 15), 3, MOST_KINKS);
    RpVec2 along = rp_vec2_normalize(rp_vec2_sub(to, from));
    for (int pass = width < 1.5f; pass < RP_LENGTH(colors) - (width < 1.5f); pass++) {
        RpVec2 last = from;
        for (int kink = 1; kink <= kinks; kink++) {
            float stray = (brush_noise(seed, kink) - 0.5f) * rp_min(length * 0.4f, 22);
            RpVec2 next = rp_vec2_advance(rp_vec2_lerp(from, to, (float)kink / (float)kinks),
                                          rp_vec2(-along.y, along.x), kink < kinks ? stray : 0);
            rp_line(canvas, last, next, colors[pass], .thickness = width < 1.5f ? 1 : widths[pass]);
            last = next;
        }
    }
}

void brush_trigrams(RpCanvas *canvas, RpVec2 at, RpVec2 radii, float angle, RpColor color) {
    enum { TRIGRAMS = 8 };
    brush_ellipse(canvas, at, radii, (RpShapeDesc){color, 1});
    brush_ellipse(canvas, at, rp_vec2_scale(radii, 0.55f), (RpShapeDesc){color, 1});
    for (int i = 0; i < 2 * TRIGRAMS; i++) {
        float middle = angle + (float)(i % TRIGRAMS) * RP_TAU / TRIGRAMS;
        float out = i < TRIGRAMS ? 0.68f : 0.83f;
        RpVec2 from = rp_vec2_polar(middle - 0.2f, out);
        RpVec2 to = rp_vec2_polar(middle + 0.2f, out);
        rp_line(canvas, rp_vec2(at.x + from.x * radii.x, at.y + from.y * radii.y),
                rp_vec2(at.x + to.x * radii.x, at.y + to.y * radii.y), color);
    }
}
