#include "host/gif.h"

#include <stdlib.h>
#include <string.h>

enum { COLORS = 256, SLOTS = 1024, CODES = 4096, CLEAR = 256, END = 257, FIRST_CODE = 258 };

typedef struct Area {
    int left;
    int top;
    int right; /* these two are past the edge */
    int bottom;
} Area;

typedef struct Palette {
    uint32_t mask;
    int count;
    uint8_t colors[COLORS][3];
    uint32_t keys[SLOTS];
    uint8_t indices[SLOTS];
} Palette;

typedef struct Compressor {
    RpBytes *out;
    uint16_t (*children)[256];
    uint16_t *links[CODES]; /* where each code hangs in the tree, so that clearing is quick */
    int next_code;
    int width;
    uint32_t bits;
    int bit_count;
    uint8_t block[256];
} Compressor;

void rp_gif_open(RpGif *gif, int width, int height, RpBytes *out) {
    static const char repeat_forever[] = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00";
    *gif = (RpGif){width, height, rp_allocate((size_t)width * (size_t)height * 4),
                   .children = rp_allocate(CODES * sizeof *gif->children)};
    rp_bytes_add(out, "GIF89a", 6);
    rp_bytes_add_fixed(out, (uint64_t)width, 2);
    rp_bytes_add_fixed(out, (uint64_t)height, 2);
    rp_bytes_add_fixed(out, 0x70, 3);
    rp_bytes_add(out, repeat_forever, sizeof repeat_forever);
}

/* Takes the new frame in, and returns what changed: one pixel, if nothing did. */
static Area take_frame(RpGif *gif, const RpImage *image) {
    Area area = {gif->width, gif->height, 0, 0};
    const uint8_t *rgba = image->rgba;
    uint32_t *kept = gif->previous;
    for (int y = 0; y < gif->height; y++) {
        for (int x = 0; x < gif->width; x++, rgba += 4, kept++) {
            uint32_t color = (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
            if (color != *kept || !gif->has_previous) {
                area = (Area){rp_min_int(area.left, x), rp_min_int(area.top, y),
                              rp_max_int(area.right, x + 1), y + 1};
            }
            *kept = color;
        }
    }
    gif->has_previous = true;
    return area.right ? area : (Area){0, 0, 1, 1};
}

/* Adds the colour if it is new. -1 if it is new and the palette is full. */
static int index_of(Palette *palette, uint32_t color) {
    uint32_t key = (color & palette->mask) + 1;
    uint32_t slot = key * 2654435761u >> 22;
    while (palette->keys[slot] && palette->keys[slot] != key) {
        slot = (slot + 1) % SLOTS;
    }
    if (!palette->keys[slot]) {
        if (palette->count == COLORS) {
            return -1;
        }
        for (int i = 0; i < 3; i++) {
            palette->colors[palette->count][i] = (uint8_t)(color >> (16 - 8 * i));
        }
        palette->keys[slot] = key;
        palette->indices[slot] = (uint8_t)palette->count++;
    }
    return palette->indices[slot];
}

static bool gather_colors(Palette *palette, const RpGif *gif, Area area) {
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *row = gif->previous + (size_t)y * (size_t)gif->width;
        for (int x = area.left; x < area.right; x++) {
            if ((x == area.left || row[x] != row[x - 1]) && index_of(palette, row[x]) < 0) {
                return false;
            }
        }
    }
    return true;
}

static void flush_block(Compressor *lzw) {
    rp_bytes_add(lzw->out, lzw->block, lzw->block[0] ? lzw->block[0] + 1u : 0);
    lzw->block[0] = 0;
}

static void write_code(Compressor *lzw, int code) {
    lzw->bits |= (uint32_t)code << lzw->bit_count;
    for (lzw->bit_count += lzw->width; lzw->bit_count >= 8; lzw->bit_count -= 8) {
        lzw->block[++lzw->block[0]] = (uint8_t)lzw->bits;
        lzw->bits >>= 8;
        if (lzw->block[0] == 255) {
            flush_block(lzw);
        }
    }
}

static void forget_strings(Compressor *lzw) {
    while (lzw->next_code > FIRST_CODE) {
        *lzw->links[--lzw->next_code] = 0;
    }
    lzw->width = 9;
}

/* Returns the code of the string so far. */
static int compress(Compressor *lzw, int string, int index) {
    uint16_t *child = &lzw->children[string][index];
    if (*child) {
        return *child;
    }
    write_code(lzw, string);
    if (lzw->next_code == CODES) {
        write_code(lzw, CLEAR);
        forget_strings(lzw);
    } else {
        lzw->width += lzw->next_code == 1 << lzw->width;
        lzw->links[lzw->next_code] = child;
        *child = (uint16_t)lzw->next_code++;
    }
    return index;
}

static void write_pixels(const RpGif *gif, Palette *palette, Area area, RpBytes *out) {
    Compressor lzw = {out, gif->children, .next_code = FIRST_CODE, .width = 9};
    int string = -1;
    rp_bytes_add_fixed(out, 8, 1);
    write_code(&lzw, CLEAR);
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *row = gif->previous + (size_t)y * (size_t)gif->width;
        for (int x = area.left; x < area.right; x++) {
            int index = index_of(palette, row[x]);
            string = string < 0 ? index : compress(&lzw, string, index);
        }
    }
    write_code(&lzw, string);
    /* A reader adds a string for that last code too, and may widen its codes for it. */
    lzw.width += lzw.next_code == 1 << lzw.width && lzw.next_code < CODES;
    write_code(&lzw, END);
    lzw.width = (8 - lzw.bit_count) % 8; /* zeroes, to fill the last byte */
    write_code(&lzw, 0);
    flush_block(&lzw);
    forget_strings(&lzw);
    rp_bytes_add_fixed(out, 0, 1);
}

void rp_gif_add(RpGif *gif, const RpImage *image, int hundredths, RpBytes *out) {
    static const uint32_t masks[] = {0xffffff, 0xfcfcfc, 0xf8f8f8, 0xf0f8f0,
                                     0xf0f0f0, 0xe0f0e0, 0xe0e0e0, 0xe0e0c0};
    Area area = take_frame(gif, image);
    Palette palette = {masks[0]};
    for (int i = 1; !gather_colors(&palette, gif, area) && i < RP_LENGTH(masks); i++) {
        palette = (Palette){masks[i]};
    }
    rp_bytes_add(out, "\x21\xf9\x04\x04", 4);
    rp_bytes_add_fixed(out, (uint64_t)hundredths, 4);
    rp_bytes_add_fixed(out, 0x2c, 1);
    const int place[] = {area.left, area.top, area.right - area.left, area.bottom - area.top};
    for (int i = 0; i < RP_LENGTH(place); i++) {
        rp_bytes_add_fixed(out, (uint64_t)place[i], 2);
    }
    rp_bytes_add_fixed(out, 0x87, 1);
    rp_bytes_add(out, palette.colors, sizeof palette.colors);
    write_pixels(gif, &palette, area, out);
}

void rp_gif_close(RpGif *gif, RpBytes *out) {
    rp_bytes_add_fixed(out, 0x3b, 1);
    free(gif->previous);
    free(gif->children);
    *gif = (RpGif){0};
}
