/* image.h: pixels in memory, as RGBA that is not premultiplied, in rows from the top. */
#pragma once

#include "core/bytes.h"

enum { MAX_IMAGE_SIDE = 8192, MAX_IMAGE_PIXELS = MAX_IMAGE_SIDE * MAX_IMAGE_SIDE };

typedef struct Image {
    int width;
    int height;
    uint8_t *rgba;
} Image;

typedef struct Area {
    int x;
    int y;
    int width;
    int height;
} Area;

static inline size_t image_bytes(const Image *image) {
    return (size_t)image->width * (size_t)image->height * 4;
}

/* It is clear. Release its pixels with free(). */
static inline Image image_new(int width, int height) {
    Image image = {width, height};
    image.rgba = rp_allocate(image_bytes(&image));
    return image;
}

static inline uint8_t *image_at(const Image *image, int x, int y) {
    return image->rgba + ((size_t)y * (size_t)image->width + (size_t)x) * 4;
}

/* The part of an area that is left without its clear margins. It has no size if all is clear. */
Area image_ink(const Image *image, Area area);
