/* Flattens an Aseprite frame. The arithmetic is in whole numbers, rounded so as to give the very
 * pixels that Aseprite exports. */
#include "decode/aseprite.h"

#include <stdlib.h>

enum { MAX_WORK = 1 << 30 };

/* A cel, unpacked. */
typedef struct Sheet {
    int columns; /* of pixels, or of tiles */
    int rows;
    const uint8_t *cells;
    const Tileset *tileset; /* NULL for pixels */
    uint32_t number_mask;
    uint32_t flip_x_mask;
    uint32_t flip_y_mask;
    uint32_t transpose_mask;
} Sheet;

/* value * share / 255, to the nearest. */
static int scale(int value, int share) {
    int product = value * share + 128;
    return (product + (product >> 8)) >> 8;
}

/* Multiply gives way to normal as what is under it clears, and gains as both grow solid. */
static void blend(uint8_t *under, const uint8_t *over, BlendMode mode, int opacity) {
    int cover = scale(over[3], opacity);
    int alpha = cover + under[3] - scale(cover, under[3]);
    for (int i = 0; cover && i < 3; i++) {
        int level = under[i] + (over[i] - under[i]) * cover / alpha;
        if (mode == BLEND_MULTIPLY) {
            int dark = under[i] + (scale(over[i], under[i]) - under[i]) * cover / alpha;
            level += scale(dark - level, under[3]);
            level += scale(dark - level, scale(cover, under[3]));
        }
        under[i] = (uint8_t)level;
    }
    under[3] = (uint8_t)alpha;
}

static void blend_stored(const Document *document, const Layer *layer, uint8_t *under,
                         const uint8_t *stored, int opacity) {
    if (document->pixel_size == 4) {
        blend(under, stored, layer->blend, opacity);
    } else if (document->pixel_size == 2) {
        blend(under, (uint8_t[]){*stored, *stored, *stored, stored[1]}, layer->blend, opacity);
    } else if (*stored != document->clear_index || layer->background) {
        blend(under, document->palette[*stored], layer->blend, opacity);
    }
}

static bool spend(Document *document, uint64_t pixels, RpError *error) {
    document->work += pixels;
    return document->work <= MAX_WORK ||
           rp_fail(error, "its visible cels come to over %d pixels; merge layers or split it",
                   MAX_WORK);
}

static uint32_t tile_at(const Sheet *sheet, size_t cell) {
    return (uint32_t)rp_read_fixed(&(RpReader){sheet->cells + cell * 4, 4}, 4);
}

/* NULL where there is no tile. */
static const uint8_t *stored_at(const Sheet *sheet, int pixel_size, int x, int y) {
    const Tileset *set = sheet->tileset;
    if (!set) {
        return sheet->cells + ((size_t)y * (size_t)sheet->columns + (size_t)x) * (size_t)pixel_size;
    }
    uint32_t tile = tile_at(sheet, (size_t)(y / set->height) * (size_t)sheet->columns +
                                       (size_t)(x / set->width));
    size_t number = tile & sheet->number_mask;
    x = tile & sheet->flip_x_mask ? set->width - 1 - x % set->width : x % set->width;
    y = tile & sheet->flip_y_mask ? set->height - 1 - y % set->height : y % set->height;
    int inside = tile & sheet->transpose_mask ? x * set->width + y : y * set->width + x;
    size_t pixel = number * (size_t)set->width * (size_t)set->height + (size_t)inside;
    return number < set->count ? set->pixels + pixel * (size_t)pixel_size : NULL;
}

static bool open_tilemap(const Document *document, const Layer *layer, RpReader *content,
                         Sheet *sheet, RpError *error) {
    int bits = read_word(content);
    sheet->number_mask = (uint32_t)rp_read_fixed(content, 4);
    sheet->flip_x_mask = (uint32_t)rp_read_fixed(content, 4);
    sheet->flip_y_mask = (uint32_t)rp_read_fixed(content, 4);
    sheet->transpose_mask = (uint32_t)rp_read_fixed(content, 4);
    rp_read_bytes(content, 10);
    for (int i = 0; i < RP_ITEM_COUNT(Tileset, &document->tilesets); i++) {
        const Tileset *set = &RP_ITEMS(Tileset, &document->tilesets)[i];
        sheet->tileset = set->id == layer->tileset ? set : sheet->tileset;
    }
    if (content->failed || !sheet->tileset || !sheet->tileset->count) {
        return fail_damaged(error, "a tilemap");
    }
    if (bits != 32) {
        return rp_fail(error, "tiles of %d bits are not supported; convert the layer", bits);
    }
    return sheet->tileset->pixels ||
           rp_fail(error, "an external tileset is not supported; keep the tiles in this file");
}

static bool check_transposes(const Sheet *sheet, RpError *error) {
    const Tileset *set = sheet->tileset;
    size_t cells = (size_t)sheet->columns * (size_t)sheet->rows;
    for (size_t cell = 0; set && set->width != set->height && cell < cells; cell++) {
        uint32_t tile = tile_at(sheet, cell);
        if (tile & sheet->transpose_mask && (tile & sheet->number_mask) < set->count) {
            return rp_fail(error, "a diagonal flip of a tile that is not square is not supported; "
                                  "convert the layer");
        }
    }
    return true;
}

static int clip(int start, int64_t length, int limit) {
    return (int)(start + length < limit ? start + length : limit);
}

static bool draw_sheet(Document *document, const Cel *cel, const Sheet *sheet, const Image *canvas,
                       RpError *error) {
    const Layer *layer = &RP_ITEMS(Layer, &document->layers)[cel->layer];
    const Tileset *set = sheet->tileset;
    int right = clip(cel->x, (int64_t)sheet->columns * (set ? set->width : 1), canvas->width);
    int bottom = clip(cel->y, (int64_t)sheet->rows * (set ? set->height : 1), canvas->height);
    int opacity = scale(cel->opacity, layer->opacity);
    for (int y = rp_max_int(cel->y, 0); y < bottom; y++) {
        for (int x = rp_max_int(cel->x, 0); x < right; x++) {
            const uint8_t *stored = stored_at(sheet, document->pixel_size, x - cel->x, y - cel->y);
            if (stored) {
                blend_stored(document, layer, image_at(canvas, x, y), stored, opacity);
            }
        }
    }
    return !set || spend(document, image_bytes(canvas) / 4, error);
}

static bool draw_cel(Document *document, const Cel *cel, const Image *canvas, RpError *error) {
    const Layer *layer = &RP_ITEMS(Layer, &document->layers)[cel->layer];
    RpReader content = cel->content;
    Sheet sheet = {.columns = read_word(&content)};
    sheet.rows = read_word(&content);
    uint64_t cells = (uint64_t)sheet.columns * (uint64_t)sheet.rows;
    if (cel->kind > CEL_TILEMAP) {
        return rp_fail(error, "cels of type %d are not supported; export it as a PNG",
                       (int)cel->kind);
    }
    if (cells > MAX_IMAGE_PIXELS) {
        return rp_fail(error, "a cel may have %d pixels; crop the sprite", MAX_IMAGE_PIXELS);
    }
    /* Its stored size counts too, since a link to it costs a file only a few bytes. */
    if (!spend(document, cells + content.size / 4, error) ||
        (cel->kind == CEL_TILEMAP && !open_tilemap(document, layer, &content, &sheet, error))) {
        return false;
    }
    uint64_t size = cells * (uint64_t)(sheet.tileset ? 4 : document->pixel_size);
    uint8_t *inflated = cel->kind == CEL_RAW ? NULL : inflate_rest(&content, size);
    sheet.cells = cel->kind == CEL_RAW ? rp_read_bytes(&content, size) : inflated;
    bool fine = sheet.cells ? check_transposes(&sheet, error) &&
                                  draw_sheet(document, cel, &sheet, canvas, error)
                            : fail_damaged(error, "a cel");
    free(inflated);
    return fine;
}

static bool draw_or_blame(Document *document, const Cel *cel, const Image *canvas, RpError *error) {
    return draw_cel(document, cel, canvas, error) ||
           rp_fail_within(error, "layer '%s', frame %d: ",
                          RP_ITEMS(Layer, &document->layers)[cel->layer].name.text,
                          document->frame + 1);
}

/* NULL if the layer shows nothing in this frame. */
static const Cel *shown_cel(const Document *document, int layer) {
    int number = document->cel_numbers[document->frame][layer];
    bool shown = number && RP_ITEMS(Layer, &document->layers)[layer].shown;
    return shown ? &RP_ITEMS(Cel, &document->cels)[number - 1] : NULL;
}

static int compare_cels(const void *first, const void *second) {
    const Cel *a = first;
    const Cel *b = second;
    int order = a->layer + a->lift - b->layer - b->lift;
    return order ? order : a->lift - b->lift;
}

static bool draw_in_order(Document *document, const Image *canvas, RpError *error) {
    RpBytes cels = {0};
    for (int layer = 0; layer < RP_ITEM_COUNT(Layer, &document->layers); layer++) {
        const Cel *cel = shown_cel(document, layer);
        rp_bytes_add(&cels, cel, cel ? sizeof *cel : 0);
    }
    if (cels.size) {
        qsort(cels.data, cels.size / sizeof(Cel), sizeof(Cel), compare_cels);
    }
    bool fine = true;
    for (int i = 0; fine && i < RP_ITEM_COUNT(Cel, &cels); i++) {
        fine = draw_or_blame(document, &RP_ITEMS(Cel, &cels)[i], canvas, error);
    }
    rp_bytes_free(&cels);
    return fine;
}

static bool draw_members(Document *document, int group, const Image *canvas, RpError *error);

static bool draw_group(Document *document, int group, const Image *canvas, RpError *error) {
    const Layer *layer = &RP_ITEMS(Layer, &document->layers)[group];
    size_t pixels = image_bytes(canvas) / 4;
    if (pixels * (size_t)(layer->depth + 1) > MAX_IMAGE_PIXELS) {
        return rp_fail(error, "group '%s' is too deep for so large a sprite; flatten it",
                       layer->name.text);
    }
    Image alone = image_new(canvas->width, canvas->height);
    bool fine = spend(document, pixels, error) && draw_members(document, group, &alone, error);
    for (size_t i = 0; fine && i < pixels; i++) {
        blend(canvas->rgba + i * 4, alone.rgba + i * 4, layer->blend, layer->opacity);
    }
    free(alone.rgba);
    return fine;
}

/* The group -1 is the whole sprite. */
static bool draw_members(Document *document, int group, const Image *canvas, RpError *error) {
    const Layer *layers = RP_ITEMS(Layer, &document->layers);
    int count = RP_ITEM_COUNT(Layer, &document->layers);
    int depth = group < 0 ? 0 : layers[group].depth + 1;
    bool fine = true;
    for (int i = group + 1; fine && i < count && layers[i].depth >= depth; i++) {
        const Cel *cel = shown_cel(document, i);
        if (layers[i].depth > depth || !layers[i].shown) {
            continue;
        }
        if (layers[i].kind == LAYER_GROUP) {
            fine = draw_group(document, i, canvas, error);
        } else if (cel && cel->lift) {
            fine = rp_fail(error,
                           "layer '%s': a z-index is not supported where groups are composed "
                           "separately; set it to 0",
                           layers[i].name.text);
        } else if (cel) {
            fine = draw_or_blame(document, cel, canvas, error);
        }
    }
    return fine;
}

bool flatten_frame(Document *document, const Image *canvas, RpError *error) {
    return document->groups_are_composed ? draw_members(document, -1, canvas, error)
                                         : draw_in_order(document, canvas, error);
}
