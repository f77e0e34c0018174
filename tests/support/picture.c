#include "support/support.h"

#include <png.h>

Picture load_png(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    expect(png_image_begin_read_from_file(&png, path), "%s: %s", path, png.message);
    png.format = PNG_FORMAT_RGBA;
    Picture picture = {(int)png.width, (int)png.height,
                       scratch((size_t)png.width * png.height * 4)};
    expect(png_image_finish_read(&png, NULL, picture.rgba, 0, NULL), "%s: %s", path, png.message);
    return picture;
}

void save_png(const char *path, Picture picture) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)picture.width,
                     .height = (png_uint_32)picture.height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    expect(png_image_write_to_file(&png, write_text(path, ""), 0, picture.rgba, 0, NULL), "%s: %s",
           path, png.message);
}

uint32_t pixel_at(Picture picture, int x, int y) {
    expect(x >= 0 && x < picture.width && y >= 0 && y < picture.height,
           "%d,%d is outside a picture of %d by %d", x, y, picture.width, picture.height);
    const uint8_t *rgba = picture.rgba + ((size_t)y * (size_t)picture.width + (size_t)x) * 4;
    return (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
}

int count_color(Picture picture, uint32_t color) {
    int count = 0;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            count += pixel_at(picture, x, y) == color;
        }
    }
    return count;
}

RpRect color_bounds(Picture picture, uint32_t color) {
    RpVec2 low = {INFINITY, INFINITY};
    RpVec2 high = {0, 0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            if (pixel_at(picture, x, y) == color) {
                low = rp_vec2(rp_min(low.x, (float)x), rp_min(low.y, (float)y));
                high = rp_vec2(rp_max(high.x, (float)x + 1), (float)y + 1);
            }
        }
    }
    return high.x > 0 ? rp_rect(low.x, low.y, high.x - low.x, high.y - low.y) : (RpRect){0};
}
