/* `reprise text`: text as a game lays it out. The picture is painted from the engine's own quads,
 * with no graphics card. */
#include "commands/commands.h"

#include "bake/fonts.h"
#include "core/parse.h"
#include "core/utf8.h"
#include "draw/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_SIZE = 1000 };

static float overlap(int texel, float low, float high) {
    return rp_min((float)texel + 1, high) - rp_max((float)texel, low);
}

/* The mean of the texels under a pixel, as the shader takes it. */
static float coverage_at(const RpPack *pack, const RpQuad *quad, RpVec2 pixel) {
    RpVec2 step = {(float)quad->texels[2] / quad->across.x, (float)quad->texels[3] / quad->down.y};
    RpVec2 box = {rp_max(step.x, 1), rp_max(step.y, 1)};
    RpVec2 low = {(pixel.x - quad->corner.x) * step.x - box.x / 2,
                  (pixel.y - quad->corner.y) * step.y - box.y / 2};
    RpVec2 high = rp_vec2_add(low, box);
    const uint8_t *atlas =
        RP_PACK_ITEMS(uint8_t, pack, pack->atlas) + quad->flags / RP_QUAD_CHANNEL;
    float sum = 0;
    for (int y = (int)rp_max(low.y, 0); (float)y < rp_min(high.y, quad->texels[3]); y++) {
        size_t row = (size_t)quad->page * pack->atlas_height + quad->texels[1] + (size_t)y;
        for (int x = (int)rp_max(low.x, 0); (float)x < rp_min(high.x, quad->texels[2]); x++) {
            size_t texel = row * pack->atlas_width + quad->texels[0] + (size_t)x;
            sum += (float)atlas[texel * 4] * overlap(x, low.x, high.x) * overlap(y, low.y, high.y);
        }
    }
    float mean = sum / (255 * box.x * box.y);
    return rp_clamp((mean - 0.5f) / rp_min(step.x, 1) + 0.5f, 0, 1);
}

static void paint_quad(const RpPack *pack, const RpQuad *quad, const Image *image) {
    float right = rp_min(quad->corner.x + quad->across.x, (float)image->width);
    float bottom = rp_min(quad->corner.y + quad->down.y, (float)image->height);
    for (int y = (int)rp_max(quad->corner.y, 0); (float)y < bottom; y++) {
        for (int x = (int)rp_max(quad->corner.x, 0); (float)x < right; x++) {
            uint8_t *pixel = image_at(image, x, y);
            float ink = coverage_at(pack, quad, rp_vec2((float)x + 0.5f, (float)y + 0.5f));
            memset(pixel, rp_round((float)pixel[0] * (1 - ink)), 3);
        }
    }
}

static bool write_picture(RpCanvas *canvas, const char *text, float size, const char *path,
                          RpError *error) {
    RpDrawList *list = canvas->list_;
    RpVec2 extent = rp_text_size(canvas, text, .size = size);
    float margin = ceilf(size / 2);
    list->screen = rp_vec2(ceilf(extent.x) + 2 * margin, ceilf(extent.y) + 2 * margin);
    if (list->screen.x * list->screen.y > MAX_IMAGE_PIXELS) {
        return rp_fail(error, "%s would be %.0f by %.0f pixels; use a smaller size or less text",
                       path, list->screen.x, list->screen.y);
    }
    Image image = image_new((int)list->screen.x, (int)list->screen.y);
    memset(image.rgba, 0xff, image_bytes(&image));
    rp_draw_begin(list, image.width, image.height);
    rp_text(canvas, text, rp_vec2(margin, margin), .size = size);
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &list->quads); i++) {
        paint_quad(list->pack, &RP_ITEMS(RpQuad, &list->quads)[i], &image);
    }
    bool written = write_png(path, &image, error);
    free(image.rgba);
    return written;
}

static bool read_size(const char *text, float *size, RpError *error) {
    return (rp_parse_value(NULL, RP_TYPE(float), size, text, error) && *size >= 1 &&
            *size <= LARGEST_SIZE) ||
           rp_fail(error, "'%.80s' is no SIZE; give pixels per em, from 1 to %d", text,
                   LARGEST_SIZE);
}

bool command_text(const Call *call, RpError *error) {
    const char *font = NULL;
    const char *size_text = NULL;
    const char *text = NULL;
    const char *path = NULL;
    bool has_path = false;
    const Parameter parameters[] = {
        {"FONT", &font}, {"SIZE", &size_text}, {"TEXT", &text}, {"-o", &path, &has_path}};
    float size = 0;
    RpBytes pack = {0};
    RpDrawList list = {0};
    RpCanvas canvas = {.list_ = &list};
    bool fine = read_arguments(call, parameters, RP_LENGTH(parameters), error) &&
                read_size(size_text, &size, error) &&
                (rp_utf8_valid(text) || rp_fail(error, "TEXT is not UTF-8; convert it")) &&
                bake_lone_font(font, text, &pack, error);
    list.pack = fine ? rp_pack_open(pack.data, pack.size, error) : NULL;
    fine = list.pack && (!has_path || write_picture(&canvas, text, size, path, error)) &&
           printf("%.3f\n", rp_text_size(&canvas, text, .size = size).x) > 0 && fflush(stdout) == 0;
    rp_draw_close(&list);
    rp_bytes_free(&pack);
    return fine;
}
