/* frames.h: a baked picture, taken back out of the atlas. */
#pragma once

#include "support/rig.h"

/* Its trimmed margins come back as zeroes. */
static inline Picture unpack(const RpPack *pack, const RpPackFrame *frame, int width, int height) {
    Picture picture = {width, height, scratch((size_t)width * (size_t)height * 4)};
    const uint8_t *atlas = rp_pack_at(pack, pack->atlas.offset);
    for (size_t y = 0; y < frame->height; y++) {
        size_t row = (size_t)frame->page * pack->atlas_height + frame->y + y;
        memcpy(picture.rgba + ((y + (size_t)frame->top) * (size_t)width + (size_t)frame->left) * 4,
               atlas + (row * pack->atlas_width + frame->x) * 4, (size_t)frame->width * 4);
    }
    return picture;
}

static inline Picture frame_of(const RpPack *pack, const char *constant, uint32_t index) {
    const RpPackSprite *sprite = asset_named(pack, constant);
    expect(index < sprite->frames.count, "%s has no frame %u", constant, index);
    return unpack(pack, &RP_PACK_ITEMS(RpPackFrame, pack, sprite->frames)[index],
                  (int)sprite->width, (int)sprite->height);
}
