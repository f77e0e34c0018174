/* The .sprite format, which docs/assets.md describes. */
#include "bake/grid.h"
#include "bake/sprite.h"

#include "core/parse.h"
#include "core/utf8.h"

#include <string.h>

static const char palette_letters[] =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

typedef struct Parser {
    Baker *baker;
    RpSource *source;
    Sprite sprite;
    RpBytes pixels; /* the frames, one below another */
    Grid grid;
    RpColor colors[128];
    bool known[128];
    bool own[128]; /* set by a 'color:' line, which no palette overrides */
    bool has_palette;
    int milliseconds;
    int idle_seconds_line; /* of a 'seconds:' that no frame has followed yet */
    int height;            /* of every frame */
} Parser;

static bool use_palette(Parser *parser, const char *name, RpError *error) {
    int count = 0;
    const RpColor *colors = find_palette(parser->baker, name, &count, error);
    for (int i = 0; colors && palette_letters[i]; i++) {
        int letter = (uint8_t)palette_letters[i];
        if (!parser->own[letter]) {
            parser->known[letter] = i < count;
            parser->colors[letter] = i < count ? colors[i] : 0;
        }
    }
    parser->has_palette = colors;
    return colors;
}

static bool define_color(Parser *parser, char *value, RpError *error) {
    int letter = (uint8_t)value[0];
    char *equals = letter ? rp_trim(value + 1) : value;
    if (letter >= 128 || strchr("#:", letter) || *equals != '=') {
        return rp_fail(error, "write a colour as 'color: r = #ff0000', with any ASCII character "
                              "but # and :");
    }
    parser->known[letter] = parser->own[letter] = true;
    return rp_parse_color(rp_trim(equals + 1), &parser->colors[letter], error);
}

static bool check_animation_filled(const Parser *parser, RpError *error) {
    int count = RP_ITEM_COUNT(SpriteAnimation, &parser->sprite.animations);
    const SpriteAnimation *last =
        count ? &RP_ITEMS(SpriteAnimation, &parser->sprite.animations)[count - 1] : NULL;
    return !last || last->count ||
           rp_fail(error, "the animation '%s' has no frames; draw some below it", last->name.text);
}

static bool take_setting(Parser *parser, const char *key, char *value, RpError *error) {
    static const char *const keys[] = {"palette", "color", "pivot", "seconds", "animation", "once"};
    Sprite *sprite = &parser->sprite;
    if (rp_names_match(key, "palette")) {
        return use_palette(parser, value, error);
    }
    if (rp_names_match(key, "color") || rp_names_match(key, "colour")) {
        return define_color(parser, value, error);
    }
    if (rp_names_match(key, "pivot")) {
        sprite->has_pivot = true;
        return parse_pair(value, &sprite->pivot, error);
    }
    if (rp_names_match(key, "seconds")) {
        parser->idle_seconds_line = parser->source->line;
        return parse_frame_seconds(value, &parser->milliseconds, error);
    }
    if (rp_names_match(key, "once")) {
        return rp_parse_value(NULL, RP_TYPE(_Bool), &sprite->once, value, error);
    }
    if (!rp_names_match(key, "animation")) {
        return fail_unknown_setting(key, keys, RP_LENGTH(keys), error);
    }
    const char *name = rp_next_word(&value);
    SpriteAnimation *animation =
        check_animation_filled(parser, error) ? sprite_animate(sprite, name, value, error) : NULL;
    if (animation) {
        animation->first = RP_ITEM_COUNT(SpriteFrame, &sprite->frames);
    }
    return animation;
}

static bool check_letters(const Parser *parser, const char *row, RpError *error) {
    for (const char *at = row; *at;) {
        const char *start = at;
        uint32_t code = rp_utf8_next(&at);
        if (code != ' ' && code != '\t' && code != 0xa0 && (code >= 128 || !parser->known[code])) {
            return rp_fail(error, "'%.*s' is no colour; %s, or define it with 'color: x = #rrggbb'",
                           (int)(at - start), start,
                           parser->has_palette ? "use 0-9, a-z and A-Z as far as the palette goes"
                                               : "name a palette with 'palette: NAME'");
        }
    }
    return true;
}

static bool add_frame(Parser *parser, int picture, RpError *error) {
    Sprite *sprite = &parser->sprite;
    int count = RP_ITEM_COUNT(SpriteFrame, &sprite->frames);
    Area area = {0, sprite->image.height, grid_width(&parser->grid, picture), parser->grid.height};
    if (count && (area.width != sprite->image.width || area.height != parser->height)) {
        return rp_fail(error, "frame %d is %d by %d, and the first is %d by %d; make them the same",
                       count + 1, area.width, area.height, sprite->image.width, parser->height);
    }
    if (count == MAX_FRAMES) {
        return rp_fail(error, "a sprite may have %d frames; split it", MAX_FRAMES);
    }
    for (int row = 0; row < area.height; row++) {
        for (const char *at = grid_row(&parser->grid, picture, row); *at; at++) {
            rp_bytes_add_fixed(&parser->pixels, __builtin_bswap32(parser->colors[(uint8_t)*at]), 4);
        }
    }
    parser->height = area.height;
    parser->idle_seconds_line = 0;
    sprite->image = (Image){area.width, area.y + area.height, parser->pixels.data};
    *RP_NEW_ITEM(SpriteFrame, &sprite->frames) = (SpriteFrame){area, parser->milliseconds};
    int animations = RP_ITEM_COUNT(SpriteAnimation, &sprite->animations);
    if (animations) {
        RP_ITEMS(SpriteAnimation, &sprite->animations)[animations - 1].count++;
    }
    return true;
}

static bool end_block(Parser *parser, RpError *error) {
    bool fine = true;
    for (int picture = 0; fine && picture < parser->grid.pictures; picture++) {
        fine = add_frame(parser, picture, error);
    }
    grid_clear(&parser->grid);
    return fine;
}

static bool take_line(Parser *parser, char *line, RpError *error) {
    char *key = NULL;
    char *value = NULL;
    if (*line == '#') {
        return true;
    }
    line = rp_strip_comment(line);
    if (!*line || split_setting(line, &key, &value)) {
        return end_block(parser, error) && (!key || take_setting(parser, key, value, error));
    }
    return check_letters(parser, line, error) && grid_add_row(&parser->grid, line, error);
}

static bool check_seconds_used(const Parser *parser, RpError *error) {
    if (!parser->idle_seconds_line) {
        return true;
    }
    parser->source->line = parser->idle_seconds_line;
    return rp_fail(error, "'seconds:' sets the frames below it, and there are none; move it up");
}

bool bake_text_sprite(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    Parser parser = {baker, source, .milliseconds = USUAL_MILLISECONDS, .known = {['.'] = true}};
    use_palette(&parser, NULL, error);
    bool fine = true;
    for (char *line = NULL; fine && (line = rp_source_line(source));) {
        fine = take_line(&parser, line, error);
    }
    fine = fine && end_block(&parser, error) && check_animation_filled(&parser, error) &&
           (parser.sprite.frames.size ||
            rp_fail(error, "the sprite has no frames; draw one as rows of characters")) &&
           check_seconds_used(&parser, error);
    if (fine) {
        sprite_bake(baker, asset, &parser.sprite);
    }
    sprite_free(&parser.sprite);
    rp_bytes_free(&parser.grid.words);
    return fine;
}
