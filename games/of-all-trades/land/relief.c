/* The elevation: translucent white polygons on black, blurred. */
#include "land/workshop.h"

enum {
    SHAPES = 400,
    CORNERS = 5,
    BOX = 200,
    OVERHANG = 180,
    BLURS = 3,
    BLUR_RADIUS = 10,
    TILE = 40
};

/* 40% of the way to white. */
static void lighten(uint8_t *row, int from, int to) {
    for (int x = rp_max_int(from, 0), end = rp_min_int(to, SIDE); x < end; x++) {
        row[x] = (uint8_t)(102 + (uint16_t)(row[x] * 154) / 256);
    }
}

/* A point is inside if an odd number of edges lie to its left. */
static void fill_row(uint8_t *row, int y, const RpCell *corners) {
    int crossings[CORNERS];
    int count = 0;
    for (int i = 0; i < CORNERS; i++) {
        RpCell a = corners[i];
        RpCell b = corners[(i + 1) % CORNERS];
        if ((a.y <= y) == (b.y <= y)) {
            continue;
        }
        int x = a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
        int place = count++;
        for (; place && crossings[place - 1] > x; place--) {
            crossings[place] = crossings[place - 1];
        }
        crossings[place] = x;
    }
    for (int i = 0; i + 1 < count; i += 2) {
        lighten(row, crossings[i], crossings[i + 1]);
    }
}

static void draw_shape(Workshop *shop) {
    int left = rp_random_int(&shop->rng, -OVERHANG, SIDE - BOX + OVERHANG);
    int top = rp_random_int(&shop->rng, -OVERHANG, SIDE - BOX + OVERHANG);
    RpCell corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        corners[i].x = (int16_t)(left + rp_random_int(&shop->rng, 0, BOX));
        corners[i].y = (int16_t)(top + rp_random_int(&shop->rng, 0, BOX));
    }
    for (int y = rp_max_int(top, 0); y < rp_min_int(top + BOX, SIDE); y++) {
        fill_row(shop->elevation[y], y, corners);
    }
}

/* Down the columns only, since a whole row at a time vectorises. */
static void blur_down(Image from, Image to) {
    enum { SPAN = 2 * BLUR_RADIUS + 1 };
    uint16_t sums[SIDE];
    for (int x = 0; x < SIDE; x++) {
        sums[x] = SPAN / 2;
        for (int y = -BLUR_RADIUS; y <= BLUR_RADIUS; y++) {
            sums[x] += from[rp_max_int(y, 0)][x];
        }
    }
    for (int y = 0; y < SIDE; y++) {
        const uint8_t *restrict entering = from[rp_min_int(y + BLUR_RADIUS + 1, SIDE - 1)];
        const uint8_t *restrict leaving = from[rp_max_int(y - BLUR_RADIUS, 0)];
        uint8_t *restrict row = to[y];
        for (int x = 0; x < SIDE; x++) {
            row[x] = (uint8_t)(sums[x] / SPAN);
            sums[x] = (uint16_t)(sums[x] + entering[x] - leaving[x]);
        }
    }
}

static void transpose(Image from, Image to) {
    for (int top = 0; top < SIDE; top += TILE) {
        for (int x = 0; x < SIDE; x++) {
            for (int y = top; y < top + TILE; y++) {
                to[x][y] = from[y][x];
            }
        }
    }
}

static int mirrored(int place) {
    place %= 2 * SIDE;
    return place < SIDE ? place : 2 * SIDE - 1 - place;
}

/* The damp, which tells marsh from meadow, is the same picture folded to a third of its size. */
static void fold_damp(Workshop *shop) {
    int16_t columns[SIDE];
    for (int x = 0; x < SIDE; x++) {
        columns[x] = (int16_t)mirrored(3 * x + 700);
    }
    for (int y = 0; y < SIDE; y++) {
        const uint8_t *row = shop->elevation[mirrored(3 * y + 1300)];
        for (int x = 0; x < SIDE; x++) {
            shop->spare[y][x] = row[columns[x]];
        }
    }
}

void raise_relief(Workshop *shop) {
    _Static_assert(BLURS % 2 == 1, "each half must end in the spare image");
    for (int i = 0; i < SHAPES; i++) {
        draw_shape(shop);
    }
    for (int half = 0; half < 2; half++) {
        for (int pass = 0; pass < BLURS; pass++) {
            blur_down(pass % 2 ? shop->spare : shop->elevation,
                      pass % 2 ? shop->elevation : shop->spare);
        }
        transpose(shop->spare, shop->elevation);
    }
    fold_damp(shop);
}
