/* A PNG file, as a sprite of one frame. */
#include "decode/decode.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

static void on_read(png_structp png, png_bytep to, size_t size) {
    const uint8_t *from = rp_read_bytes(png_get_io_ptr(png), size);
    if (!from) {
        png_error(png, "it is cut short");
    }
    memcpy(to, from, size);
}

static void on_error(png_structp png, png_const_charp message) {
    rp_fail(png_get_error_ptr(png), "it is not a whole PNG (%s); export it again", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

/* Samples are taken as they are stored, with no gamma, as pixel editors take them. */
static bool read_pixels(png_structp png, png_infop info, Image *image, RpError *error) {
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE) {
        return rp_fail(error, "it is %u by %u, and an image may be %d each way; split it", width,
                       height, MAX_IMAGE_SIDE);
    }
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    *image = image_new((int)width, (int)height);
    for (size_t row = 0; row < (size_t)passes * height; row++) {
        png_read_row(png, image->rgba + row % height * width * 4, NULL);
    }
    return true;
}

bool decode_png(const RpBytes *file, Sprite *sprite, RpError *error) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    RpReader reader = {file->data, file->size};
    volatile bool decoded = false;
    if (!info) {
        abort();
    }
    if (!setjmp(png_jmpbuf(png))) {
        png_set_read_fn(png, &reader, on_read);
        png_set_user_limits(png, INT32_MAX, INT32_MAX);
        decoded = read_pixels(png, info, &sprite->image, error);
    }
    png_destroy_read_struct(&png, &info, NULL);
    *RP_NEW_ITEM(SpriteFrame, &sprite->frames) =
        (SpriteFrame){{0, 0, sprite->image.width, sprite->image.height}, USUAL_MILLISECONDS};
    return decoded;
}
