/* Sprites from PNG and Aseprite files, with their notes in assets.ini. */
#include "decode/decode.h"

#include "core/number.h"
#include "core/parse.h"
#include "host/os.h"

#include <string.h>

static bool cut_frames(Sprite *sprite, RpVec2 size, RpError *error) {
    const Image *image = &sprite->image;
    int width = rp_to_int(size.x);
    int height = rp_to_int(size.y);
    if (sprite->is_cut) {
        return rp_fail(error, "the file has frames of its own; remove this note");
    }
    if (width < 1 || height < 1 || (float)width != size.x || (float)height != size.y ||
        image->width % width || image->height % height) {
        return rp_fail(error, "the image is %d by %d, which frames of this size do not divide",
                       image->width, image->height);
    }
    if (image->width / width * (image->height / height) > MAX_FRAMES) {
        return rp_fail(error, "a sprite may have %d frames; split it", MAX_FRAMES);
    }
    rp_bytes_cut(&sprite->frames, 0);
    for (int y = 0; y < image->height; y += height) {
        for (int x = 0; x < image->width; x += width) {
            *RP_NEW_ITEM(SpriteFrame, &sprite->frames) =
                (SpriteFrame){{x, y, width, height}, USUAL_MILLISECONDS};
        }
    }
    return true;
}

/* "2-5" or "3", counted from 0, and perhaps "once". */
static bool add_animation(Sprite *sprite, const char *name, char *value, RpError *error) {
    uint64_t highest = (uint64_t)RP_ITEM_COUNT(SpriteFrame, &sprite->frames) - 1;
    uint64_t first = 0;
    uint64_t last = 0;
    char *range = rp_next_word(&value);
    char *dash = range ? strchr(range, '-') : NULL;
    if (dash) {
        *dash = '\0';
    }
    if (!rp_parse_unsigned(range ? range : "", highest, &first, error) ||
        !rp_parse_unsigned(dash ? dash + 1 : range, highest, &last, error)) {
        return false;
    }
    SpriteAnimation *animation = sprite_animate(sprite, name, value, error);
    if (animation) {
        animation->first = (int)first;
        animation->count = (int)(last - first) + 1;
    }
    return animation && (first <= last || rp_fail(error, "put the lower frame first, as in 2-5"));
}

static bool take_note(Sprite *sprite, Note *note, RpError *error) {
    static const char *const keys[] = {"frames", "pivot", "seconds", "once", "animation.NAME"};
    RpVec2 size;
    int milliseconds = 0;
    if (rp_names_match(note->key, "frames")) {
        return parse_pair(note->value, &size, error) && cut_frames(sprite, size, error);
    }
    if (rp_names_match(note->key, "pivot")) {
        sprite->has_pivot = true;
        return parse_pair(note->value, &sprite->pivot, error);
    }
    if (rp_names_match(note->key, "once")) {
        return rp_parse_value(NULL, RP_TYPE(_Bool), &sprite->once, note->value, error);
    }
    if (strncmp(note->key, "animation.", 10) == 0) {
        return add_animation(sprite, note->key + 10, note->value, error);
    }
    if (!rp_names_match(note->key, "seconds")) {
        return fail_unknown_setting(note->key, keys, RP_LENGTH(keys), error);
    }
    bool parsed = parse_frame_seconds(note->value, &milliseconds, error);
    for (int i = 0; i < RP_ITEM_COUNT(SpriteFrame, &sprite->frames); i++) {
        RP_ITEMS(SpriteFrame, &sprite->frames)[i].milliseconds = milliseconds;
    }
    return parsed;
}

/* A section names the file by its path inside the assets folder, or by its name alone. `frames`
 * goes first, wherever it stands, since the other notes count frames. */
static bool take_notes(Baker *baker, const Asset *asset, Sprite *sprite, RpError *error) {
    const char *bare = strrchr(asset->path, '/') + 1;
    int count = RP_ITEM_COUNT(Note, &baker->notes);
    for (int i = 0; i < 2 * count; i++) {
        Note *note = &RP_ITEMS(Note, &baker->notes)[i < count ? i : i - count];
        if (rp_names_match(note->key, "frames") == (i < count) &&
            (rp_names_match(note->file, asset->name) || rp_names_match(note->file, bare))) {
            note->used = true;
            if (!take_note(sprite, note, error)) {
                return blame_note(baker, note->line, error);
            }
        }
    }
    return true;
}

/* The cache holds a sprite as it is before its notes, so editing those decodes nothing. */
static bool find_or_decode(Baker *baker, const Asset *asset, SpriteDecoder *decode, Sprite *sprite,
                           RpError *error) {
    uint64_t key = cache_key(decode == decode_png ? "png" : "aseprite", &asset->file);
    if (sprite_from_cache(&baker->cache, key, sprite)) {
        return true;
    }
    report_decoding(baker, asset);
    if (!decode(&asset->file, sprite, error)) {
        return rp_fail_within(error, "%s: ", asset->path);
    }
    sprite_to_cache(&baker->cache, key, sprite);
    return true;
}

bool read_png_sprite(Baker *baker, const Asset *asset, Sprite *sprite, RpError *error) {
    Asset copy = {.path = asset->path, .name = asset->name};
    bool fine = rp_os_read(copy.path, MAX_FILE_BYTES, &copy.file, error) == RP_READ_OK &&
                find_or_decode(baker, &copy, decode_png, sprite, error);
    rp_bytes_free(&copy.file);
    return fine;
}

static bool bake_picture(Baker *baker, Asset *asset, SpriteDecoder *decode, RpError *error) {
    Sprite sprite = {0};
    bool fine = find_or_decode(baker, asset, decode, &sprite, error);
    sprite.is_cut = decode != decode_png;
    fine = fine && take_notes(baker, asset, &sprite, error);
    if (fine) {
        sprite_bake(baker, asset, &sprite);
    }
    sprite_free(&sprite);
    return fine;
}

bool bake_png(Baker *baker, Asset *asset, RpError *error) {
    return bake_picture(baker, asset, decode_png, error);
}

bool bake_aseprite(Baker *baker, Asset *asset, RpError *error) {
    return bake_picture(baker, asset, decode_aseprite, error);
}
