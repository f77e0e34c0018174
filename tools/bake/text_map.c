/* .map files: a legend, and grids of its characters. */
#include "bake/map.h"
#include "bake/sprite.h"
#include "core/number.h"

#include <string.h>

typedef struct Symbol {
    uint32_t cell;
    RpPackObject object; /* its type is 0 if it places none */
} Symbol;

typedef struct Reader {
    Map map;
    const Asset *asset;
    RpSource *source;
    uint32_t sprite; /* the offset of the one that tiles come from, or 0 */
    Symbol legend[128];
    const char *layer; /* its name, while one is open */
    RpBytes cells;
    int rows;
} Reader;

static bool take_size(Reader *reader, const char *value, RpError *error) {
    RpPackMap *record = &reader->map.record;
    RpVec2 size = {0};
    if (record->tile_width) {
        return rp_fail(error, "the tiles have a size already; give one, above the legend");
    }
    bool parsed = parse_pair(value, &size, error);
    record->tile_width = rp_clamp_int(rp_to_int(size.x), 1, RP_MAX_TILE_SIDE);
    record->tile_height = rp_clamp_int(rp_to_int(size.y), 1, RP_MAX_TILE_SIDE);
    return (parsed && (float)record->tile_width == size.x &&
            (float)record->tile_height == size.y) ||
           rp_fail(error, "a tile is 1 to %d whole pixels each way; write size: 16x16",
                   RP_MAX_TILE_SIDE);
}

static bool take_sprite(Reader *reader, const char *name, RpError *error) {
    const Baker *baker = reader->map.baker;
    RpName wanted;
    constant_name("SPRITE", name, &wanted);
    RpNearest nearest = {.wanted = name};
    for (int i = 0; i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        const Asset *asset = &RP_ITEMS(Asset, &baker->assets)[i];
        if (asset->kind != RP_ASSET_SPRITE) {
            continue;
        }
        if (strcmp(asset->constant.text, wanted.text) == 0) {
            reader->sprite = asset->offset;
            return true;
        }
        const RpPack *pack = RP_ITEMS(RpPack, &baker->pack);
        const RpPackSprite *sprite = rp_pack_at(pack, asset->offset);
        rp_nearest_offer(&nearest, rp_pack_at(pack, sprite->stem));
    }
    return rp_fail_unknown(error, "sprite", &nearest);
}

/* A frame's number, or an animation's name. */
static bool take_picture(Reader *reader, const char *word, RpPackTile *tile, RpError *error) {
    if (!reader->sprite) {
        return rp_fail(error, "this tile has no sprite to come from; put sprite: NAME above it");
    }
    const RpPack *pack = RP_ITEMS(RpPack, &reader->map.baker->pack);
    const RpPackSprite *sprite = rp_pack_at(pack, reader->sprite);
    bool numbered = *word >= '0' && *word <= '9';
    const RpPackAnimation *animation =
        rp_pack_animation(pack, sprite, numbered ? NULL : word, error);
    uint64_t first = animation ? animation->first : 0;
    if (!animation || (numbered && !rp_parse_unsigned(word, animation->count - 1, &first, error))) {
        return rp_fail_within(error, "the tile's frame: ");
    }
    RpBytes frames = {0};
    for (uint32_t i = 0; i < (numbered ? 1 : animation->count); i++) {
        uint32_t offset = sprite->frames.offset + (uint32_t)((first + i) * sizeof(RpPackFrame));
        *RP_NEW_ITEM(RpPackTileFrame, &frames) =
            (RpPackTileFrame){offset, atlas_milliseconds(reader->map.baker, offset)};
    }
    tile->size = rp_vec2(sprite->width, sprite->height);
    tile->frames = pack_add_items(reader->map.baker, &frames, sizeof(RpPackTileFrame));
    rp_bytes_free(&frames);
    return true;
}

static bool take_tile(Reader *reader, Symbol *symbol, char *words, RpError *error) {
    RpPackTile tile = {0};
    uint32_t flips = 0;
    words = rp_strip_comment(words);
    const char *word = rp_next_word(&words);
    if (!word) {
        return rp_fail(error, "a tile needs a frame, an animation or 'none'; write tile: # = 0");
    }
    bool fine = strcmp(word, "none") == 0 || take_picture(reader, word, &tile, error);
    while (fine && (word = rp_next_word(&words))) {
        if (strncmp(word, "tag=", 4) == 0) {
            fine = map_set_tag(&reader->map, word + 4, &tile.traits, error);
        } else if (rp_names_match(word, "flip")) {
            flips = RP_CELL_FLIP_X;
        } else {
            fine = map_parse_shape(&reader->map, word, &words, &tile.traits, error);
        }
    }
    symbol->cell = map_add_tile(&reader->map, tile) | flips;
    return fine;
}

/* name=value or name="two words", up to the end or a comment. */
static bool take_properties(Map *map, char *text, RpBytes *properties, RpError *error) {
    while (*(text = rp_trim(text)) && *text != '#') {
        char *name = text;
        char *value = name + strcspn(name, "= \t");
        if (*value != '=' || value == name || strchr(" \t", value[1])) {
            return rp_fail(error, "'%.80s' is not a property; write name=value, with no spaces",
                           name);
        }
        *value++ = '\0';
        bool quoted = *value == '"';
        value += quoted;
        char *end = value + strcspn(value, quoted ? "\"" : " \t");
        if (quoted && !*end) {
            return rp_fail(error, "the quote after %.80s= is never closed; add a \"", name);
        }
        text = end + (*end != '\0');
        *end = '\0';
        map_add_property(map, properties, name, value);
    }
    return true;
}

static bool take_object(Reader *reader, Symbol *symbol, char *words, RpError *error) {
    Baker *baker = reader->map.baker;
    if (strlen(rp_trim(words)) > MAX_LEGEND_OBJECT_BYTES) {
        return rp_fail(error, "an object's type and properties may be %d bytes; shorten them",
                       MAX_LEGEND_OBJECT_BYTES);
    }
    const char *type = rp_next_word(&words);
    if (!type || *type == '#' || strchr(type, '=')) {
        return rp_fail(error, "an object needs a type; write object: c = coin");
    }
    RpBytes place = {0};
    RpBytes properties = {0};
    rp_bytes_print(&place, "%s:%d", reader->asset->name, reader->source->line);
    bool fine = take_properties(&reader->map, words, &properties, error);
    symbol->object.type = pack_add_text(baker, type);
    symbol->object.place = pack_add_text(baker, rp_bytes_text(&place));
    symbol->object.properties = pack_add_items(baker, &properties, sizeof(RpPackProperty));
    rp_bytes_free(&properties);
    rp_bytes_free(&place);
    return fine;
}

static bool take_legend(Reader *reader, bool is_tile, char *value, RpError *error) {
    uint8_t letter = (uint8_t)*value;
    char *rest = letter ? rp_trim(value + 1) : value;
    if (!reader->map.record.tile_width) {
        return rp_fail(error, "the tiles have no size yet; put size: 16x16 above the legend");
    }
    if (letter <= ' ' || letter > '~' || strchr(".:", letter) || *rest != '=') {
        return rp_fail(error, "a legend starts with one ASCII character, other than '.' and ':', "
                              "and then '='; write tile: # = 0 solid");
    }
    Symbol *symbol = &reader->legend[letter];
    if (is_tile ? symbol->cell : symbol->object.type) {
        return rp_fail(error, "'%c' is in the legend already; choose another character", letter);
    }
    return (is_tile ? take_tile : take_object)(reader, symbol, rest + 1, error);
}

static bool close_layer(Reader *reader, RpError *error) {
    RpPackMap *record = &reader->map.record;
    if (!reader->layer) {
        return true;
    }
    record->rows = record->rows ? record->rows : reader->rows;
    if (!reader->rows || reader->rows != record->rows) {
        return rp_fail(error,
                       "the layer '%.80s' ends after %d rows; give every layer as many as the "
                       "first, and at least one",
                       reader->layer, reader->rows);
    }
    bool fine = map_check_size(&reader->map, error) &&
                map_add_layer(&reader->map, reader->layer, (RpPackLayer){.opacity = 1},
                              &reader->cells, error);
    rp_bytes_cut(&reader->cells, 0);
    reader->rows = 0;
    return fine;
}

static bool take_setting(Reader *reader, const char *key, char *value, RpError *error) {
    static const char *const keys[] = {"size", "sprite", "tile", "object", "layer"};
    if (rp_names_match(key, "tile") || rp_names_match(key, "object")) {
        return take_legend(reader, rp_names_match(key, "tile"), value, error);
    }
    value = rp_strip_comment(value);
    if (rp_names_match(key, "size")) {
        return take_size(reader, value, error);
    }
    if (rp_names_match(key, "sprite")) {
        return take_sprite(reader, value, error);
    }
    if (!rp_names_match(key, "layer")) {
        return fail_unknown_setting(key, keys, RP_LENGTH(keys), error);
    }
    bool closed = close_layer(reader, error);
    reader->layer = value;
    return closed;
}

static bool is_cell(const Reader *reader, char letter) {
    const Symbol *symbol =
        &reader->legend[(uint8_t)letter < RP_LENGTH(reader->legend) ? letter : 0];
    return symbol->cell || symbol->object.type || letter == '.';
}

static bool take_row(Reader *reader, const char *row, RpError *error) {
    RpPackMap *record = &reader->map.record;
    RpVec2 size = {(float)record->tile_width, (float)record->tile_height};
    int column = 0;
    if (strstr(row, " = ")) {
        return rp_fail(error, "a setting takes a colon; write one like size: 16x16");
    }
    for (; row[column]; column++) {
        if (!is_cell(reader, row[column])) {
            return rp_fail(error,
                           "the character in column %d is not in the legend; add a tile: or "
                           "object: line for it above, or write '.' for nothing",
                           column + 1);
        }
        Symbol symbol = reader->legend[(uint8_t)row[column]];
        *RP_NEW_ITEM(uint32_t, &reader->cells) = symbol.cell;
        symbol.object.rect =
            rp_rect((float)column * size.x, (float)reader->rows * size.y, size.x, size.y);
        if (symbol.object.type && !map_add_object(&reader->map, symbol.object, error)) {
            return false;
        }
    }
    reader->layer = reader->layer ? reader->layer : "main";
    reader->rows++;
    record->columns = record->columns ? record->columns : column;
    return column == record->columns ||
           rp_fail(error, "this row has %d cells and the first has %d; make them the same", column,
                   record->columns);
}

/* A room drawn with spaces must be refused, and not lose its rows as comments. */
static bool is_row_with_spaces(const Reader *reader, const char *line) {
    size_t length = 0;
    while (line[length] == ' ' || is_cell(reader, line[length])) {
        length++;
    }
    return !line[length] && is_cell(reader, '#') &&
           (line[length - 1] == '#' || length == (size_t)reader->map.record.columns);
}

/* Walls are often drawn with '#', so it starts a comment only where it cannot start a row. */
static bool is_comment(const Reader *reader, const char *line) {
    return *line == '#' && strchr(" \t", line[1]) && !is_row_with_spaces(reader, line);
}

static bool take_line(Reader *reader, char *line, RpError *error) {
    char *key = NULL;
    char *value = NULL;
    if (!*line || is_comment(reader, line)) {
        return true;
    }
    return split_setting(line, &key, &value) ? take_setting(reader, key, value, error)
                                             : take_row(reader, line, error);
}

bool bake_text_map(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    Reader reader = {{baker}, asset, source};
    bool fine = true;
    for (char *line = NULL; fine && (line = rp_source_line(source));) {
        fine = take_line(&reader, line, error);
    }
    fine = fine &&
           (reader.layer || rp_fail(error, "the map has no grid; draw one below the legend")) &&
           close_layer(&reader, error);
    if (fine) {
        map_bake(&reader.map, asset);
    }
    rp_bytes_free(&reader.cells);
    map_free(&reader.map);
    return fine;
}
