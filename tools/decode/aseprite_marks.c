/* What an author marks on an Aseprite sprite: tags become animations, and slices become boxes and
 * the pivot. */
#include "decode/aseprite.h"

#include <string.h>

enum { FARTHEST = 1 << 20 };

typedef enum Direction { FORWARD, REVERSE, PING_PONG, PING_PONG_REVERSE } Direction;

typedef struct Tag {
    int from;
    int to;
    Direction direction;
    int passes; /* 0 is for ever */
    RpName name;
} Tag;

static bool fail_name(const char *what, const RpName *name, RpError *error) {
    return rp_fail(error, "the %s '%s' needs a name of 1 to %zu bytes; rename it", what, name->text,
                   sizeof *name - 1);
}

/* A ping-pong shows the frame at which it turns once, and each way counts as a pass. */
static int64_t step_count(const Tag *tag) {
    int64_t span = tag->to - tag->from;
    if (tag->direction < PING_PONG || !span) {
        return (span + 1) * rp_max_int(tag->passes, 1);
    }
    return tag->passes ? span * tag->passes + 1 : span * 2;
}

static int frame_on_step(const Tag *tag, int step) {
    int span = tag->to - tag->from;
    int along = step % (tag->direction < PING_PONG || !span ? span + 1 : span * 2);
    along = along > span ? span * 2 - along : along;
    bool backward = tag->direction == REVERSE || tag->direction == PING_PONG_REVERSE;
    return backward ? tag->to - along : tag->from + along;
}

static bool add_tag(Document *document, const Tag *tag, RpError *error) {
    Sprite *sprite = document->sprite;
    int reruns = RP_ITEM_COUNT(int, &sprite->reruns);
    bool plain = tag->direction == FORWARD && tag->passes <= 1;
    if (!plain && reruns + step_count(tag) > MAX_RERUNS) {
        return rp_fail(error,
                       "with '%s', the tags that reverse or repeat come to over %d frames; lower "
                       "their repeats",
                       tag->name.text, MAX_RERUNS);
    }
    SpriteAnimation *animation = sprite_animate(sprite, tag->name.text, (char[]){""}, error);
    if (!animation) {
        return false;
    }
    animation->first = plain ? tag->from : document->frame_count + reruns;
    animation->count = (int)step_count(tag);
    animation->loops = !tag->passes;
    for (int step = 0; !plain && step < animation->count; step++) {
        *RP_NEW_ITEM(int, &sprite->reruns) = frame_on_step(tag, step);
    }
    return true;
}

bool read_tags(Document *document, RpReader *chunk, RpError *error) {
    int count = read_word(chunk);
    rp_read_bytes(chunk, 8);
    bool fine = true;
    for (int i = 0; fine && i < count; i++) {
        Tag tag = {.from = read_word(chunk)};
        tag.to = read_word(chunk);
        tag.direction = (Direction)rp_read_fixed(chunk, 1);
        tag.passes = read_word(chunk);
        rp_read_bytes(chunk, 10);
        bool named = read_name(chunk, &tag.name);
        if (chunk->failed || tag.from > tag.to || tag.to >= document->frame_count ||
            tag.direction > PING_PONG_REVERSE) {
            return fail_damaged(error, "a tag");
        }
        fine = named ? add_tag(document, &tag, error) : fail_name("tag", &tag.name, error);
    }
    return fine;
}

static int read_coordinate(RpReader *chunk, int lowest) {
    int32_t value = (int32_t)rp_read_fixed(chunk, 4);
    chunk->failed |= value < lowest || value > FARTHEST;
    return chunk->failed ? 0 : value;
}

static bool add_box(Sprite *sprite, const RpName *name, RpError *error) {
    int count = RP_ITEM_COUNT(RpName, &sprite->box_names);
    for (int i = 0; i < count; i++) {
        if (strcmp(RP_ITEMS(RpName, &sprite->box_names)[i].text, name->text) == 0) {
            return rp_fail(error, "two slices are named '%s'; rename one", name->text);
        }
    }
    *RP_NEW_ITEM(RpName, &sprite->box_names) = *name;
    return count < MAX_BOXES ||
           rp_fail(error, "a sprite may have %d slices; remove some", MAX_BOXES);
}

/* Each key holds from its frame until the next key. */
static bool read_keys(Document *document, RpReader *chunk, uint64_t count, uint64_t flags,
                      bool is_pivot) {
    enum { NINE_PATCH = 1, HAS_PIVOT = 2 };
    Sprite *sprite = document->sprite;
    Area area = {0};
    int frame = 0;
    for (uint64_t key = 0; key < count && !chunk->failed; key++) {
        int start = rp_min_int(read_coordinate(chunk, frame), document->frame_count);
        for (; frame < start; frame++) {
            *RP_NEW_ITEM(Area, &sprite->boxes) = area;
        }
        area.x = read_coordinate(chunk, -FARTHEST);
        area.y = read_coordinate(chunk, -FARTHEST);
        area.width = read_coordinate(chunk, 0);
        area.height = read_coordinate(chunk, 0);
        rp_read_bytes(chunk, flags & NINE_PATCH ? 16 : 0);
        RpVec2 pivot = {(float)area.width / 2, (float)area.height / 2};
        if (flags & HAS_PIVOT) {
            pivot.x = (float)read_coordinate(chunk, -FARTHEST);
            pivot.y = (float)read_coordinate(chunk, -FARTHEST);
        }
        if (!key && (is_pivot || (flags & HAS_PIVOT && !sprite->has_pivot))) {
            sprite->pivot = rp_vec2((float)area.x + pivot.x, (float)area.y + pivot.y);
            sprite->has_pivot = true;
        }
    }
    for (; frame < document->frame_count; frame++) {
        *RP_NEW_ITEM(Area, &sprite->boxes) = area;
    }
    return !chunk->failed;
}

bool read_slice(Document *document, RpReader *chunk, RpError *error) {
    uint64_t count = rp_read_fixed(chunk, 4);
    uint64_t flags = rp_read_fixed(chunk, 4);
    rp_read_bytes(chunk, 4);
    RpName name;
    bool named = read_name(chunk, &name);
    if (!read_keys(document, chunk, count, flags, rp_names_match(name.text, "pivot"))) {
        return fail_damaged(error, "a slice");
    }
    return named ? add_box(document->sprite, &name, error) : fail_name("slice", &name, error);
}
