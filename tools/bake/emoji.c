/* Sprites that assets.ini declares as emoji, each in a section such as [farmer.emoji]. */
#include "decode/decode.h"

#include "bake/pixel_art.h"
#include "core/number.h"
#include "core/parse.h"
#include "host/os.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST = 4, USUAL_SIZE = 16, LARGEST = 128, LONGEST_TEXT = 100 };

typedef struct Emoji {
    const char *text;
    int64_t size;
    const char *palette; /* NULL for the game's only one */
    bool has_outline;
    RpColor outline;
    bool has_pivot;
    RpVec2 pivot;
    int text_line;
    int palette_line;
} Emoji;

static const char *find_font(void) {
    static const char *const paths[] = {
        "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf",
        "/usr/share/fonts/google-noto-color-emoji-fonts/NotoColorEmoji.ttf",
        "/usr/share/fonts/google-noto-emoji/NotoColorEmoji.ttf",
        "/usr/share/fonts/noto/NotoColorEmoji.ttf",
    };
    const char *chosen = getenv(EMOJI_FONT_VARIABLE);
    for (int i = 0; !(chosen && *chosen) && i < RP_LENGTH(paths); i++) {
        chosen = rp_os_exists(paths[i]) ? paths[i] : NULL;
    }
    return chosen;
}

static bool load_font(EmojiFont *font, RpError *error) {
    if (font->path) {
        return true;
    }
    font->path = find_font();
    if (!font->path) {
        return rp_fail(
            error,
            "there is no colour emoji font; install Noto Color Emoji, or set " EMOJI_FONT_VARIABLE
            " to its path");
    }
    if (rp_os_read(font->path, MAX_FILE_BYTES, &font->file, error) != RP_READ_OK) {
        return rp_fail_within(error, "the emoji font ");
    }
    font->key = cache_key("font", &font->file);
    return true;
}

static bool take_note(Emoji *emoji, const Note *note, RpError *error) {
    static const char *const keys[] = {"emoji", "size", "palette", "outline", "pivot"};
    if (rp_names_match(note->key, "emoji")) {
        emoji->text = note->value;
        emoji->text_line = note->line;
        return strlen(note->value) <= LONGEST_TEXT ||
               rp_fail(error, "this is too long for an emoji; give just one");
    }
    if (rp_names_match(note->key, "size")) {
        return rp_parse_integer(note->value, SMALLEST, LARGEST, &emoji->size, error);
    }
    if (rp_names_match(note->key, "palette")) {
        emoji->palette = note->value;
        emoji->palette_line = note->line;
        return true;
    }
    if (rp_names_match(note->key, "outline")) {
        emoji->has_outline = true;
        return rp_parse_color(note->value, &emoji->outline, error);
    }
    if (rp_names_match(note->key, "pivot")) {
        emoji->has_pivot = true;
        return parse_pair(note->value, &emoji->pivot, error);
    }
    return fail_unknown_setting(note->key, keys, RP_LENGTH(keys), error);
}

static bool take_notes(Baker *baker, const Asset *asset, Emoji *emoji, RpError *error) {
    const Note *end = RP_ITEMS(Note, &baker->notes) + RP_ITEM_COUNT(Note, &baker->notes);
    for (Note *note = asset->declaration; note < end && strcmp(note->file, asset->name) == 0;
         note++) {
        note->used = true;
        if (!take_note(emoji, note, error)) {
            return blame_note(baker, note->line, error);
        }
    }
    return true;
}

/* The cache holds the smooth picture, so editing a palette draws nothing again. */
static bool draw(Baker *baker, const Asset *asset, const Emoji *emoji, Sprite *sprite,
                 RpError *error) {
    if (!*emoji->text) {
        return rp_fail(error, "[%s] has no emoji; add a line such as emoji = 🍎", asset->name);
    }
    if (!load_font(&baker->emoji_font, error)) {
        return false;
    }
    int side = (int)emoji->size - 2 * emoji->has_outline;
    RpBytes request = {0};
    rp_bytes_print(&request, "%" PRIx64 " %d %s", baker->emoji_font.key, side, emoji->text);
    uint64_t key = cache_key("emoji", &request);
    rp_bytes_free(&request);
    if (sprite_from_cache(&baker->cache, key, sprite)) {
        return true;
    }
    report_decoding(baker, asset);
    bool drawn = decode_emoji(&baker->emoji_font, emoji->text, side, sprite, error);
    if (drawn) {
        sprite_to_cache(&baker->cache, key, sprite);
    }
    return drawn;
}

static bool recolor(const Baker *baker, const Emoji *emoji, const Image *image, RpError *error) {
    int count = 0;
    const RpColor *colors = find_palette(baker, emoji->palette, &count, error);
    return colors && (match_palette(image, colors, count) ||
                      rp_fail(error, "the palette has no solid colour; add one"));
}

bool bake_emoji(Baker *baker, Asset *asset, RpError *error) {
    int line = asset->declaration->line;
    Emoji emoji = {"", USUAL_SIZE, .text_line = line, .palette_line = line};
    Sprite sprite = {0};
    bool fine =
        take_notes(baker, asset, &emoji, error) &&
        (draw(baker, asset, &emoji, &sprite, error) || blame_note(baker, emoji.text_line, error)) &&
        (recolor(baker, &emoji, &sprite.image, error) ||
         blame_note(baker, emoji.palette_line, error));
    if (fine && emoji.has_outline) {
        Image outlined = with_outline(&sprite.image, emoji.outline);
        free(sprite.image.rgba);
        sprite.image = outlined;
        rp_bytes_cut(&sprite.frames, 0);
        *RP_NEW_ITEM(SpriteFrame, &sprite.frames) =
            (SpriteFrame){{0, 0, outlined.width, outlined.height}, USUAL_MILLISECONDS};
    }
    if (fine) {
        sprite.has_pivot = emoji.has_pivot;
        sprite.pivot = emoji.pivot;
        sprite_bake(baker, asset, &sprite);
    }
    sprite_free(&sprite);
    return fine;
}
