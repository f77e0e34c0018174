#include "bake/sprite.h"

#include "core/number.h"
#include "core/parse.h"

#include <stdlib.h>
#include <string.h>

bool parse_pair(const char *text, RpVec2 *pair, RpError *error) {
    RpName spaced;
    rp_text_set(spaced.text, text);
    char *cross = strpbrk(spaced.text, "xX");
    if (cross) {
        *cross = ' ';
    }
    return rp_parse_value(NULL, RP_TYPE(RpVec2), pair, spaced.text, error);
}

bool parse_frame_seconds(const char *text, int *milliseconds, RpError *error) {
    double seconds = 0;
    bool parsed = rp_parse_between(text, 0.001, 60, &seconds, error);
    *milliseconds = parsed ? (int)(seconds * 1000 + 0.5) : 0;
    return parsed;
}

SpriteAnimation *sprite_animate(Sprite *sprite, const char *name, char *words, RpError *error) {
    const char *word = rp_next_word(&words);
    if (!name || !*name || strlen(name) >= sizeof(RpName) || (word && strcmp(word, "once") != 0) ||
        rp_next_word(&words)) {
        rp_fail(error, "an animation has a one-word name, and only 'once' may follow");
        return NULL;
    }
    for (int i = 0; i < RP_ITEM_COUNT(SpriteAnimation, &sprite->animations); i++) {
        if (strcmp(RP_ITEMS(SpriteAnimation, &sprite->animations)[i].name.text, name) == 0) {
            rp_fail(error, "there is an animation named '%s' already; rename one", name);
            return NULL;
        }
    }
    if (RP_ITEM_COUNT(SpriteAnimation, &sprite->animations) == MAX_FRAMES) {
        rp_fail(error, "a sprite may have %d animations; split it", MAX_FRAMES);
        return NULL;
    }
    SpriteAnimation *animation = RP_NEW_ITEM(SpriteAnimation, &sprite->animations);
    rp_text_set(animation->name.text, name);
    animation->loops = !word;
    return animation;
}

/* The drawn frame at a place among the frames and then the reruns. */
static int frame_number(const Sprite *sprite, int place) {
    int drawn = RP_ITEM_COUNT(SpriteFrame, &sprite->frames);
    return place < drawn ? place : RP_ITEMS(int, &sprite->reruns)[place - drawn];
}

static int milliseconds_at(const Sprite *sprite, int place) {
    return RP_ITEMS(SpriteFrame, &sprite->frames)[frame_number(sprite, place)].milliseconds;
}

static RpPackAnimation bake_animation(Baker *baker, const Asset *asset, const Sprite *sprite,
                                      const SpriteAnimation *animation) {
    RpPackAnimation record = {pack_add_text(baker, animation->name.text),
                              (uint32_t)animation->first, (uint32_t)animation->count,
                              .loops = animation->loops};
    for (int i = animation->first; i < animation->first + animation->count; i++) {
        record.milliseconds += (uint32_t)milliseconds_at(sprite, i);
    }
    /* A still picture is left out, so that adding one leaves replays verified. */
    if (animation->count > 1 || record.milliseconds != USUAL_MILLISECONDS) {
        rp_bytes_print(&baker->timing, "%s %s %u\n", asset->constant.text, animation->name.text,
                       record.milliseconds);
    }
    /* Through a box, `step` can tell which frame is showing. */
    if (sprite->boxes.size) {
        rp_bytes_print(&baker->timing, "%s %s %u+%u %u\n", asset->constant.text,
                       animation->name.text, record.first, record.count, record.loops);
    }
    return record;
}

static RpSlice bake_boxes(Baker *baker, const Sprite *sprite, RpVec2 pivot, int places) {
    RpBytes boxes = {0};
    RpBytes rects = {0};
    for (int box = 0; box < RP_ITEM_COUNT(RpName, &sprite->box_names); box++) {
        const char *name = RP_ITEMS(RpName, &sprite->box_names)[box].text;
        int first = box * RP_ITEM_COUNT(SpriteFrame, &sprite->frames);
        rp_bytes_cut(&rects, 0);
        for (int place = 0; place < places; place++) {
            Area area = RP_ITEMS(Area, &sprite->boxes)[first + frame_number(sprite, place)];
            *RP_NEW_ITEM(RpRect, &rects) = rp_rect((float)area.x - pivot.x, (float)area.y - pivot.y,
                                                   (float)area.width, (float)area.height);
            rp_bytes_add_varint(&baker->timing, (uint64_t)milliseconds_at(sprite, place));
        }
        rp_bytes_add_string(&baker->timing, name);
        rp_bytes_add(&baker->timing, rects.data, rects.size);
        RpPackBox record = {pack_add_text(baker, name)};
        record.rects = pack_add_items(baker, &rects, sizeof(RpRect));
        *RP_NEW_ITEM(RpPackBox, &boxes) = record;
    }
    RpSlice slice = pack_add_items(baker, &boxes, sizeof(RpPackBox));
    rp_bytes_free(&rects);
    rp_bytes_free(&boxes);
    return slice;
}

void sprite_bake(Baker *baker, Asset *asset, const Sprite *sprite) {
    const SpriteFrame *frames = RP_ITEMS(SpriteFrame, &sprite->frames);
    int count = RP_ITEM_COUNT(SpriteFrame, &sprite->frames);
    int places = count + RP_ITEM_COUNT(int, &sprite->reruns);
    RpVec2 size = {(float)frames[0].area.width, (float)frames[0].area.height};
    RpVec2 pivot = sprite->has_pivot ? sprite->pivot : rp_vec2_scale(size, 0.5f);
    RpPackSprite record = {
        size.x, size.y, pivot.x, pivot.y, {pack_add(baker, NULL, 0), (uint32_t)places}};
    for (int i = 0; i < count; i++) {
        RpPackFrame frame = {.milliseconds = (uint16_t)frames[i].milliseconds};
        atlas_add(baker, &sprite->image, frames[i].area, pack_add(baker, &frame, sizeof frame));
    }
    for (int i = count; i < places; i++) {
        size_t original =
            record.frames.offset + (size_t)frame_number(sprite, i) * sizeof(RpPackFrame);
        atlas_alias(baker, (uint32_t)original,
                    pack_add(baker, &(RpPackFrame){0}, sizeof(RpPackFrame)));
    }
    RpBytes animations = {0};
    *RP_NEW_ITEM(RpPackAnimation, &animations) = bake_animation(
        baker, asset, sprite, &(SpriteAnimation){.count = count, .loops = !sprite->once});
    for (int i = 0; i < RP_ITEM_COUNT(SpriteAnimation, &sprite->animations); i++) {
        *RP_NEW_ITEM(RpPackAnimation, &animations) = bake_animation(
            baker, asset, sprite, &RP_ITEMS(SpriteAnimation, &sprite->animations)[i]);
    }
    record.animations = pack_add_items(baker, &animations, sizeof(RpPackAnimation));
    record.boxes = bake_boxes(baker, sprite, pivot, places);
    char *stem = stem_of(asset->name);
    record.stem = pack_add_text(baker, stem);
    free(stem);
    asset->offset = pack_add(baker, &record, sizeof record);
    rp_bytes_free(&animations);
}

void sprite_free(Sprite *sprite) {
    free(sprite->image.rgba);
    rp_bytes_free(&sprite->frames);
    rp_bytes_free(&sprite->reruns);
    rp_bytes_free(&sprite->animations);
    rp_bytes_free(&sprite->box_names);
    rp_bytes_free(&sprite->boxes);
}
