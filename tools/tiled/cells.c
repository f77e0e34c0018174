/* A tile layer's data: CSV, a JSON list, or base64 that may be compressed. */
#include "tiled/tiled.h"

#include "core/number.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define DAMAGED "the layer's data is damaged; save it from Tiled again"

/* Each reader gives little-endian numbers of four bytes. */
static bool read_list(const json_t *list, RpBytes *ids, RpError *error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        json_int_t id = json_is_integer(item) ? json_integer_value(item) : -1;
        if (id < 0 || id > UINT32_MAX) {
            return rp_fail(error, DAMAGED);
        }
        rp_bytes_add_fixed(ids, (uint64_t)id, 4);
    }
    return true;
}

static bool read_csv(const char *text, RpBytes *ids, RpError *error) {
    char *copy = rp_duplicate(text);
    char *rest = copy;
    bool fine = true;
    for (char *comma = copy; (comma = strchr(comma, ','));) {
        *comma = ' ';
    }
    for (const char *word = NULL; fine && (word = rp_next_word(&rest));) {
        uint64_t id = 0;
        fine = rp_parse_unsigned(word, UINT32_MAX, &id, error);
        rp_bytes_add_fixed(ids, id, 4);
    }
    free(copy);
    return fine || rp_fail(error, DAMAGED);
}

static bool read_base64(const char *text, RpBytes *bytes, RpError *error) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int held = 0;
    for (; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            held += 6;
        } else if (!strchr(" \t\n=", *text)) {
            return rp_fail(error, DAMAGED);
        }
        if (held >= 8) {
            held -= 8;
            rp_bytes_add_fixed(bytes, bits >> held & 0xff, 1);
        }
    }
    return true;
}

static bool read_compressed(const char *text, size_t size, RpBytes *ids, RpError *error) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    RpBytes packed = {0};
    bool fine = read_base64(text, &packed, error);
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = rp_bytes_grow(ids, size),
                       .avail_out = (uInt)size};
    fine = fine && inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
           inflate(&stream, Z_FINISH) == Z_STREAM_END && !stream.avail_out;
    inflateEnd(&stream);
    rp_bytes_free(&packed);
    return fine || rp_fail(error, DAMAGED);
}

static bool read_ids(const json_t *layer, size_t size, RpBytes *ids, RpError *error) {
    const char *encoding = tiled_text(layer, "encoding", "XML");
    const char *compression = tiled_text(layer, "compression", "");
    const char *text = tiled_text(layer, "data", "");
    bool is_base64 = strcmp(encoding, "base64") == 0;
    if (json_is_array(json_object_get(layer, "data"))) {
        return read_list(json_object_get(layer, "data"), ids, error);
    }
    if (strcmp(encoding, "csv") == 0) {
        return read_csv(text, ids, error);
    }
    if (is_base64 && !*compression) {
        return read_base64(text, ids, error);
    }
    if (is_base64 && (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)) {
        return read_compressed(text, size, ids, error);
    }
    return rp_fail(error,
                   "the layer format %.40s is not supported; set the map's Tile Layer Format to "
                   "CSV or zlib",
                   is_base64 ? compression : encoding);
}

static bool find_cell(const Tiled *tiled, uint32_t id, uint32_t *cell, RpError *error) {
    uint32_t number = id & RP_CELL_TILE;
    for (int i = RP_ITEM_COUNT(TileRange, &tiled->ranges) - 1; i >= 0; i--) {
        TileRange range = RP_ITEMS(TileRange, &tiled->ranges)[i];
        if (number >= range.first_id && number - range.first_id < range.count) {
            uint32_t index = range.first_cell + number - range.first_id;
            RpTraits traits = RP_ITEMS(RpPackTile, &tiled->map.tiles)[index - 1].traits;
            *cell = index | (id & ~RP_CELL_TILE);
            return traits.shape != RP_TILE_SLOPE ||
                   !(id & (RP_CELL_FLIP_Y | RP_CELL_FLIP_DIAGONAL)) ||
                   rp_fail(error, "a slope that is turned or upside down is not supported; flip "
                                  "it only sideways");
        }
    }
    return !number ||
           rp_fail(error, "no tile set has the tile %u; erase it, or restore its set", number);
}

bool tiled_read_cells(const Tiled *tiled, const json_t *layer, RpBytes *cells, RpError *error) {
    int columns = tiled->map.record.columns;
    int count = columns * tiled->map.record.rows;
    RpBytes ids = {0};
    bool fine = read_ids(layer, (size_t)count * 4, &ids, error) &&
                (ids.size == (size_t)count * 4 || rp_fail(error, DAMAGED));
    RpReader reader = {ids.data, ids.size};
    for (int i = 0; fine && i < count; i++) {
        uint32_t id = (uint32_t)rp_read_fixed(&reader, 4);
        fine = find_cell(tiled, id, RP_NEW_ITEM(uint32_t, cells), error) ||
               rp_fail_within(error, "at %d, %d: ", i % columns, i / columns);
    }
    rp_bytes_free(&ids);
    return fine;
}
