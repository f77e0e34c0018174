#include "bake/pixel_art.h"

#include "core/pack.h"

#include <reprise/math.h>

#include <string.h>

/* A colour in Björn Ottosson's Oklab, where equal distances look about equally different. */
typedef struct Oklab {
    float axes[3];
} Oklab;

static float dot(const float *a, const float *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* The engine's own rp_pow gives the same bits on every machine, and so the same pack. */
static Oklab oklab_of(const uint8_t *rgb) {
    static const float to_cones[3][3] = {{0.41222147f, 0.53633254f, 0.05144599f},
                                         {0.21190350f, 0.68069955f, 0.10739696f},
                                         {0.08830246f, 0.28171884f, 0.62997870f}};
    static const float to_axes[3][3] = {{0.21045426f, 0.79361779f, -0.00407205f},
                                        {1.97799850f, -2.42859221f, 0.45059371f},
                                        {0.02590404f, 0.78277177f, -0.80867577f}};
    float light[3];
    float cones[3];
    for (int i = 0; i < 3; i++) {
        float level = (float)rgb[i] / 255;
        light[i] = level <= 0.04045f ? level / 12.92f : rp_pow((level + 0.055f) / 1.055f, 2.4f);
    }
    for (int i = 0; i < 3; i++) {
        float response = dot(to_cones[i], light);
        cones[i] = response > 0 ? rp_pow(response, 1.0f / 3) : 0;
    }
    return (Oklab){{dot(to_axes[0], cones), dot(to_axes[1], cones), dot(to_axes[2], cones)}};
}

static void put_solid(uint8_t *rgba, RpColor color) {
    memcpy(rgba, (uint8_t[]){color >> 24, color >> 16 & 0xff, color >> 8 & 0xff, 0xff}, 4);
}

static int nearest(Oklab wanted, const Oklab *choices, int count) {
    int best = 0;
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        const float *axes = choices[i].axes;
        float apart[] = {axes[0] - wanted.axes[0], axes[1] - wanted.axes[1],
                         axes[2] - wanted.axes[2]};
        best = dot(apart, apart) < least ? i : best;
        least = rp_min(least, dot(apart, apart));
    }
    return best;
}

bool match_palette(const Image *image, const RpColor *colors, int count) {
    uint8_t solids[RP_MAX_PALETTE_COLORS][4];
    Oklab choices[RP_MAX_PALETTE_COLORS];
    int solid_count = 0;
    for (int i = 0; i < count; i++) {
        put_solid(solids[solid_count], colors[i]);
        choices[solid_count] = oklab_of(solids[solid_count]);
        solid_count += (colors[i] & 0xff) == 0xff;
    }
    for (size_t at = 0; solid_count && at < image_bytes(image); at += 4) {
        uint8_t *rgba = image->rgba + at;
        if (rgba[3] < 128) {
            memset(rgba, 0, 4);
        } else {
            memcpy(rgba, solids[nearest(oklab_of(rgba), choices, solid_count)], 4);
        }
    }
    return solid_count;
}

static bool is_solid(const Image *image, int x, int y) {
    return x >= 0 && y >= 0 && x < image->width && y < image->height && image_at(image, x, y)[3];
}

Image with_outline(const Image *image, RpColor color) {
    Image larger = image_new(image->width + 2, image->height + 2);
    for (int y = -1; y <= image->height; y++) {
        for (int x = -1; x <= image->width; x++) {
            if (is_solid(image, x, y)) {
                memcpy(image_at(&larger, x + 1, y + 1), image_at(image, x, y), 4);
            } else if (is_solid(image, x - 1, y) || is_solid(image, x + 1, y) ||
                       is_solid(image, x, y - 1) || is_solid(image, x, y + 1)) {
                put_solid(image_at(&larger, x + 1, y + 1), color);
            }
        }
    }
    return larger;
}
