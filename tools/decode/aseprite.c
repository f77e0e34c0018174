/* The header, frames and chunks of an Aseprite file. */
#include "decode/aseprite.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa, HEADER_BYTES = 128, BEST_DEFLATE_RATIO = 1032 };

bool fail_damaged(RpError *error, const char *part) {
    return rp_fail(error, "it is not a whole Aseprite file (%s is damaged); save it again", part);
}

int read_word(RpReader *reader) {
    return (int)rp_read_fixed(reader, 2);
}

bool read_name(RpReader *chunk, RpName *name) {
    size_t length = (size_t)read_word(chunk);
    const uint8_t *text = rp_read_bytes(chunk, length);
    *name = (RpName){0};
    if (text) {
        memcpy(name->text, text, length < sizeof *name ? length : sizeof *name - 1);
    }
    return length && strlen(name->text) == length;
}

uint8_t *inflate_rest(RpReader *from, uint64_t size) {
    size_t left = from->size - from->at;
    const uint8_t *packed = rp_read_bytes(from, left);
    if (!packed || size / BEST_DEFLATE_RATIO > left) {
        return NULL;
    }
    uint8_t *bytes = rp_allocate((size_t)size);
    uLongf got = (uLongf)size;
    if (uncompress(bytes, &got, packed, (uLong)left) == Z_OK && got == size) {
        return bytes;
    }
    free(bytes);
    return NULL;
}

static bool check_supported(const Layer *layer, RpError *error) {
    static const char *const blends[] = {"normal",     "multiply",   "screen",      "overlay",
                                         "darken",     "lighten",    "color dodge", "color burn",
                                         "hard light", "soft light", "difference",  "exclusion",
                                         "hue",        "saturation", "color",       "luminosity",
                                         "addition",   "subtract",   "divide"};
    if (layer->kind > LAYER_TILEMAP) {
        return rp_fail(error,
                       "layer '%s' is of type %d, which is not supported; flatten or hide it",
                       layer->name.text, (int)layer->kind);
    }
    return layer->blend <= BLEND_MULTIPLY ||
           rp_fail(error,
                   "layer '%s' has the blend mode '%s', which is not supported; use normal or "
                   "multiply, or merge it down",
                   layer->name.text,
                   (int)layer->blend < RP_LENGTH(blends) ? blends[layer->blend] : "unknown");
}

/* A layer's group is the nearest layer before it that is less deep. */
static bool join_group(const Document *document, Layer *layer) {
    for (int i = RP_ITEM_COUNT(Layer, &document->layers) - 1; layer->depth && i >= 0; i--) {
        const Layer *outer = &RP_ITEMS(Layer, &document->layers)[i];
        if (outer->depth < layer->depth) {
            layer->shown &= outer->shown;
            return outer->depth == layer->depth - 1 && outer->kind == LAYER_GROUP;
        }
    }
    return !layer->depth;
}

static bool read_layer(Document *document, RpReader *chunk, RpError *error) {
    enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
    int flags = read_word(chunk);
    Layer layer = {.shown = (flags & (VISIBLE | REFERENCE)) == VISIBLE,
                   .background = flags & BACKGROUND};
    layer.kind = (LayerKind)read_word(chunk);
    layer.depth = read_word(chunk);
    rp_read_bytes(chunk, 4);
    layer.blend = (BlendMode)read_word(chunk);
    layer.opacity = (uint8_t)rp_read_fixed(chunk, 4);
    read_name(chunk, &layer.name);
    layer.tileset = layer.kind == LAYER_TILEMAP ? (uint32_t)rp_read_fixed(chunk, 4) : 0;
    bool inert = layer.background || (layer.kind == LAYER_GROUP && !document->groups_are_composed);
    layer.blend = inert ? BLEND_NORMAL : layer.blend;
    layer.opacity = inert || !document->layers_have_opacity ? 255 : layer.opacity;
    if (chunk->failed || !join_group(document, &layer)) {
        return fail_damaged(error, "a layer");
    }
    if (RP_ITEM_COUNT(Layer, &document->layers) == MAX_LAYERS || layer.depth > MAX_GROUP_DEPTH) {
        return rp_fail(error, "a sprite may have %d layers, in groups %d deep; merge some",
                       MAX_LAYERS, MAX_GROUP_DEPTH);
    }
    *RP_NEW_ITEM(Layer, &document->layers) = layer;
    return !layer.shown || check_supported(&layer, error);
}

static bool read_cel(Document *document, RpReader *chunk, RpError *error) {
    Cel cel = {.layer = read_word(chunk)};
    cel.x = (int16_t)read_word(chunk);
    cel.y = (int16_t)read_word(chunk);
    cel.opacity = (int)rp_read_fixed(chunk, 1);
    cel.kind = (CelKind)read_word(chunk);
    cel.lift = (int16_t)read_word(chunk);
    rp_read_bytes(chunk, 5);
    cel.content = *chunk;
    if (chunk->failed || cel.layer >= RP_ITEM_COUNT(Layer, &document->layers) ||
        document->cel_numbers[document->frame][cel.layer]) {
        return fail_damaged(error, "a cel");
    }
    if (cel.kind == CEL_LINKED) {
        int frame = read_word(chunk);
        int number = frame < document->frame ? document->cel_numbers[frame][cel.layer] : 0;
        if (!number || chunk->failed) {
            return fail_damaged(error, "a linked cel");
        }
        cel.kind = RP_ITEMS(Cel, &document->cels)[number - 1].kind;
        cel.content = RP_ITEMS(Cel, &document->cels)[number - 1].content;
    }
    *RP_NEW_ITEM(Cel, &document->cels) = cel;
    document->cel_numbers[document->frame][cel.layer] = RP_ITEM_COUNT(Cel, &document->cels);
    return true;
}

static bool read_tileset(Document *document, RpReader *chunk, RpError *error) {
    enum { LINKS_A_FILE = 1, HOLDS_TILES = 2 };
    Tileset tileset = {.id = (uint32_t)rp_read_fixed(chunk, 4)};
    uint64_t flags = rp_read_fixed(chunk, 4);
    tileset.count = (uint32_t)rp_read_fixed(chunk, 4);
    tileset.width = read_word(chunk);
    tileset.height = read_word(chunk);
    rp_read_bytes(chunk, 16);
    read_name(chunk, &(RpName){0});
    rp_read_bytes(chunk, (flags & LINKS_A_FILE ? 8 : 0) + (flags & HOLDS_TILES ? 4 : 0));
    uint64_t pixels = (uint64_t)tileset.count * (uint64_t)tileset.width * (uint64_t)tileset.height;
    if (chunk->failed || !tileset.width || !tileset.height) {
        return fail_damaged(error, "a tileset");
    }
    document->tile_pixels += pixels;
    if (document->tile_pixels > MAX_IMAGE_PIXELS ||
        RP_ITEM_COUNT(Tileset, &document->tilesets) == MAX_LAYERS) {
        return rp_fail(error, "a sprite may have %d tilesets, of %d pixels in all; split it",
                       MAX_LAYERS, MAX_IMAGE_PIXELS);
    }
    if (flags & HOLDS_TILES) {
        tileset.pixels = inflate_rest(chunk, pixels * (uint64_t)document->pixel_size);
    }
    *RP_NEW_ITEM(Tileset, &document->tilesets) = tileset;
    return tileset.pixels || !(flags & HOLDS_TILES) || fail_damaged(error, "a tileset");
}

static bool read_palette(Document *document, RpReader *chunk, RpError *error) {
    rp_read_bytes(chunk, 4);
    uint64_t first = rp_read_fixed(chunk, 4);
    uint64_t last = rp_read_fixed(chunk, 4);
    rp_read_bytes(chunk, 8);
    for (uint64_t index = first; index <= last && !chunk->failed; index++) {
        bool named = read_word(chunk) & 1;
        const uint8_t *color = rp_read_bytes(chunk, 4);
        if (color && index < 256) {
            memcpy(document->palette[index], color, 4);
        }
        if (named) {
            read_name(chunk, &(RpName){0});
        }
    }
    document->has_new_palette = true;
    return !chunk->failed || fail_damaged(error, "the palette");
}

/* Files that have the newer palette chunk repeat it in this form, without its alpha. */
static bool read_old_palette(Document *document, RpReader *chunk, bool six_bits, RpError *error) {
    int index = 0;
    int runs = document->has_new_palette ? 0 : read_word(chunk);
    for (; runs && !chunk->failed; runs--) {
        index += (int)rp_read_fixed(chunk, 1);
        int count = (int)rp_read_fixed(chunk, 1);
        for (int end = index + (count ? count : 256); index < end; index++) {
            const uint8_t *color = rp_read_bytes(chunk, 3);
            for (int i = 0; color && index < 256 && i < 3; i++) {
                document->palette[index][i] =
                    six_bits ? (uint8_t)(color[i] << 2 | color[i] >> 4) : color[i];
                document->palette[index][3] = 255;
            }
        }
    }
    return !chunk->failed || fail_damaged(error, "the palette");
}

static bool read_chunk(Document *document, RpReader *chunk, RpError *error) {
    int type = read_word(chunk);
    switch (type) {
    case 0x0004:
    case 0x0011:
        return read_old_palette(document, chunk, type == 0x0011, error);
    case 0x2004:
        return read_layer(document, chunk, error);
    case 0x2005:
        return read_cel(document, chunk, error);
    case 0x2018:
        return read_tags(document, chunk, error);
    case 0x2019:
        return read_palette(document, chunk, error);
    case 0x2022:
        return read_slice(document, chunk, error);
    case 0x2023:
        return read_tileset(document, chunk, error);
    case 0x2006: /* a reference layer's bounds */
    case 0x2007: /* the colour profile: samples are taken as stored */
    case 0x2008: /* names of other files */
    case 0x2016: /* a selection */
    case 0x2017: /* a path */
    case 0x2020: /* the author's notes */
        return true;
    default:
        return chunk->failed
                   ? fail_damaged(error, "a chunk")
                   : rp_fail(error, "chunks of type 0x%04x are not supported; export it as a PNG",
                             (unsigned)type);
    }
}

/* Frames and chunks both start with their size, which counts itself. */
static RpReader read_block(RpReader *outer) {
    uint64_t size = rp_read_fixed(outer, 4) - 4;
    const uint8_t *data = rp_read_bytes(outer, size);
    return (RpReader){data, data ? (size_t)size : 0, .failed = !data};
}

static bool read_frame(Document *document, RpReader *file, int usual_duration, RpError *error) {
    RpReader frame = read_block(file);
    int magic = read_word(&frame);
    uint64_t old_count = rp_read_fixed(&frame, 2);
    int duration = read_word(&frame);
    rp_read_bytes(&frame, 2);
    uint64_t count = rp_read_fixed(&frame, 4);
    if (frame.failed || magic != FRAME_MAGIC) {
        return fail_damaged(error, "a frame");
    }
    for (count = count ? count : old_count; count; count--) {
        RpReader chunk = read_block(&frame);
        if (!read_chunk(document, &chunk, error)) {
            return false;
        }
    }
    Area area = {0, document->frame * document->height, document->width, document->height};
    *RP_NEW_ITEM(SpriteFrame, &document->sprite->frames) =
        (SpriteFrame){area, duration ? duration : usual_duration};
    Image canvas = {area.width, area.height, image_at(&document->sprite->image, 0, area.y)};
    return flatten_frame(document, &canvas, error);
}

static bool read_header(Document *document, RpReader *file, int *duration, RpError *error) {
    RpReader header = {rp_read_bytes(file, HEADER_BYTES), HEADER_BYTES, .at = 4};
    int magic = read_word(&header);
    document->frame_count = read_word(&header);
    document->width = read_word(&header);
    document->height = read_word(&header);
    int bits = read_word(&header);
    uint64_t flags = rp_read_fixed(&header, 4);
    *duration = read_word(&header);
    rp_read_bytes(&header, 8);
    document->clear_index = (uint8_t)rp_read_fixed(&header, 6);
    int across = (int)rp_read_fixed(&header, 1);
    int down = (int)rp_read_fixed(&header, 1);
    document->pixel_size = bits / 8;
    document->layers_have_opacity = flags & 1;
    document->groups_are_composed = flags & 2;
    int64_t pixels = (int64_t)document->width * document->height * document->frame_count;
    if (magic != FILE_MAGIC || !pixels || (bits != 8 && bits != 16 && bits != 32)) {
        return fail_damaged(error, "its header");
    }
    if (across && down && across != down) {
        return rp_fail(error, "a pixel aspect ratio of %d:%d is not supported; use square pixels",
                       across, down);
    }
    return (document->width <= MAX_IMAGE_SIDE && document->height <= MAX_IMAGE_SIDE &&
            document->frame_count <= MAX_FRAMES && pixels <= MAX_IMAGE_PIXELS) ||
           rp_fail(error,
                   "it has %d frames of %d by %d, and a sprite may have %d frames, %d pixels each "
                   "way and %d in all; split it",
                   document->frame_count, document->width, document->height, MAX_FRAMES,
                   MAX_IMAGE_SIDE, MAX_IMAGE_PIXELS);
}

bool decode_aseprite(const RpBytes *file, Sprite *sprite, RpError *error) {
    RpReader reader = {file->data, file->size};
    Document document = {.sprite = sprite};
    int duration = 0;
    if (!read_header(&document, &reader, &duration, error)) {
        return false;
    }
    sprite->image = image_new(document.width, document.height * document.frame_count);
    document.cel_numbers = rp_allocate((size_t)document.frame_count * sizeof *document.cel_numbers);
    bool fine = true;
    for (; fine && document.frame < document.frame_count; document.frame++) {
        fine = read_frame(&document, &reader, duration ? duration : USUAL_MILLISECONDS, error);
    }
    for (int i = 0; i < RP_ITEM_COUNT(Tileset, &document.tilesets); i++) {
        free(RP_ITEMS(Tileset, &document.tilesets)[i].pixels);
    }
    rp_bytes_free(&document.tilesets);
    rp_bytes_free(&document.layers);
    rp_bytes_free(&document.cels);
    free(document.cel_numbers);
    return fine;
}
