/* A decoded sprite as the bytes of a cache entry. */
#include "decode/decode.h"

#include <string.h>

static void add_numbers(RpBytes *to, const int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        rp_bytes_add_signed(to, numbers[i]);
    }
}

#define ADD(to, ...) add_numbers(to, (int[]){__VA_ARGS__}, RP_LENGTH(((int[]){__VA_ARGS__})))

static void store(const Sprite *sprite, RpBytes *to) {
    const SpriteFrame *frames = RP_ITEMS(SpriteFrame, &sprite->frames);
    int count = RP_ITEM_COUNT(SpriteFrame, &sprite->frames);
    /* A pivot lies on a pixel's corner or at its middle. */
    ADD(to, frames->area.width, frames->area.height, count, sprite->has_pivot,
        rp_round(sprite->pivot.x * 2), rp_round(sprite->pivot.y * 2));
    rp_bytes_add(to, sprite->image.rgba, image_bytes(&sprite->image));
    for (int i = 0; i < count; i++) {
        ADD(to, frames[i].milliseconds);
    }
    ADD(to, RP_ITEM_COUNT(int, &sprite->reruns));
    add_numbers(to, RP_ITEMS(int, &sprite->reruns), RP_ITEM_COUNT(int, &sprite->reruns));
    ADD(to, RP_ITEM_COUNT(SpriteAnimation, &sprite->animations));
    for (int i = 0; i < RP_ITEM_COUNT(SpriteAnimation, &sprite->animations); i++) {
        const SpriteAnimation *animation = &RP_ITEMS(SpriteAnimation, &sprite->animations)[i];
        rp_bytes_add_string(to, animation->name.text);
        ADD(to, animation->first, animation->count, animation->loops);
    }
    ADD(to, RP_ITEM_COUNT(RpName, &sprite->box_names));
    for (int i = 0; i < RP_ITEM_COUNT(RpName, &sprite->box_names); i++) {
        rp_bytes_add_string(to, RP_ITEMS(RpName, &sprite->box_names)[i].text);
    }
    for (int i = 0; i < RP_ITEM_COUNT(Area, &sprite->boxes); i++) {
        Area box = RP_ITEMS(Area, &sprite->boxes)[i];
        ADD(to, box.x, box.y, box.width, box.height);
    }
}

/* A number out of range fails the reader, and reads as `low`. */
static int read_between(RpReader *from, int low, int high) {
    int64_t number = rp_read_signed(from);
    from->failed |= number < low || number > high;
    return from->failed ? low : (int)number;
}

static int read_any(RpReader *from) {
    return read_between(from, INT32_MIN, INT32_MAX);
}

static void load_frames(RpReader *from, Sprite *sprite) {
    int width = read_between(from, 1, MAX_IMAGE_SIDE);
    int height = read_between(from, 1, MAX_IMAGE_SIDE);
    int count = read_between(from, 1, rp_min_int(MAX_FRAMES, MAX_IMAGE_PIXELS / width / height));
    sprite->has_pivot = read_any(from);
    sprite->pivot.x = (float)read_any(from) / 2;
    sprite->pivot.y = (float)read_any(from) / 2;
    const uint8_t *pixels = rp_read_bytes(from, image_bytes(&(Image){width, height * count}));
    if (pixels) {
        sprite->image = image_new(width, height * count);
        memcpy(sprite->image.rgba, pixels, image_bytes(&sprite->image));
    }
    for (int i = 0; i < count; i++) {
        *RP_NEW_ITEM(SpriteFrame, &sprite->frames) =
            (SpriteFrame){{0, i * height, width, height}, read_between(from, 1, UINT16_MAX)};
    }
}

static void load(RpReader *from, Sprite *sprite) {
    load_frames(from, sprite);
    int frames = RP_ITEM_COUNT(SpriteFrame, &sprite->frames);
    int places = frames + read_between(from, 0, MAX_RERUNS);
    for (int i = frames; i < places; i++) {
        *RP_NEW_ITEM(int, &sprite->reruns) = read_between(from, 0, frames - 1);
    }
    for (int left = read_between(from, 0, MAX_FRAMES); left; left--) {
        SpriteAnimation *animation = RP_NEW_ITEM(SpriteAnimation, &sprite->animations);
        rp_text_set(animation->name.text, rp_read_string(from));
        animation->first = read_between(from, 0, places - 1);
        animation->count = read_between(from, 1, places - animation->first);
        animation->loops = read_any(from);
    }
    int boxes = read_between(from, 0, MAX_BOXES);
    for (int i = 0; i < boxes; i++) {
        RpName *name = RP_NEW_ITEM(RpName, &sprite->box_names);
        rp_text_set(name->text, rp_read_string(from));
    }
    for (int i = 0; i < boxes * frames; i++) {
        Area *box = RP_NEW_ITEM(Area, &sprite->boxes);
        box->x = read_any(from);
        box->y = read_any(from);
        box->width = read_any(from);
        box->height = read_any(from);
    }
}

bool sprite_from_cache(Cache *cache, uint64_t key, Sprite *sprite) {
    RpReader found = cache_find(cache, key);
    load(&found, sprite);
    if (found.failed) {
        sprite_free(sprite);
        *sprite = (Sprite){0};
    } else {
        cache_keep(cache, key, found.data, found.size);
    }
    return !found.failed;
}

void sprite_to_cache(Cache *cache, uint64_t key, const Sprite *sprite) {
    RpBytes stored = {0};
    store(sprite, &stored);
    cache_keep(cache, key, stored.data, stored.size);
    rp_bytes_free(&stored);
}
