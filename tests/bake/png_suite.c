/* Every colour type and depth of PngSuite, against the checksums that come with it. */
#include "bake/samples.h"

#include <png.h>
#include <zlib.h>

/* The checksums cover the colours under clear pixels, which the baker drops. This puts them back.
 */
static void restore_hidden_colors(Picture baked, const char *path) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    FILE *file = fopen(path, "rb");
    expect(file && info, "cannot read %s", path);
    png_init_io(png, file);
    png_read_png(png, info,
                 PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_STRIP_16 | PNG_TRANSFORM_GRAY_TO_RGB, NULL);
    for (int at = 0; png_get_channels(png, info) == 4 && at < baked.width * baked.height; at++) {
        uint8_t *pixel = baked.rgba + (size_t)at * 4;
        if (!pixel[3]) {
            memcpy(pixel,
                   png_get_rows(png, info)[at / baked.width] + (size_t)(at % baked.width) * 4, 3);
        }
    }
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
}

TEST(every_png_of_the_suite_bakes_and_unpacks_to_its_pixels) {
    const char *folder = sample_folder("png");
    char *table = format("%s", read_text(format("%s/expected_rgba8_crc32.txt", folder)));
    const char *pictures = bake_and_unpack(folder);
    int checked = 0;
    for (char *line = strtok(table, "\n"); line; line = strtok(NULL, "\n"), checked++) {
        const char *name = format("%.*s", (int)strcspn(line, " "), line);
        Picture baked = load_png(format("%s/%s", pictures, name));
        restore_hidden_colors(baked, format("%s/%s", folder, name));
        const char *seen = format(" %d %d %08lx", baked.width, baked.height,
                                  crc32(0, baked.rgba, (uInt)(baked.width * baked.height * 4)));
        assert_contains(line, seen);
    }
    assert_int_equal(checked, 161);
    assert_int_equal(count_files(pictures), 161);
}
