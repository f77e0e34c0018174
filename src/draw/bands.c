#include "draw/bands.h"

static RpRect ink_between(const RpPack *pack, const RpPackFrame *frame, int top, int bottom) {
    const uint8_t *atlas = rp_pack_at(pack, pack->atlas.offset);
    int left = frame->width;
    int right = 0;
    for (int y = top; y < bottom; y++) {
        size_t row = (size_t)frame->page * pack->atlas_height + frame->y + (size_t)y;
        const uint8_t *texels = atlas + (row * pack->atlas_width + frame->x) * 4;
        for (int x = 0; x < frame->width; x++) {
            left = texels[x * 4 + 3] ? rp_min_int(left, x) : left;
            right = texels[x * 4 + 3] ? rp_max_int(right, x + 1) : right;
        }
    }
    return rp_rect((float)left, (float)top, (float)rp_max_int(right - left, 0),
                   (float)(bottom - top));
}

const RpBands *rp_bands_of(RpDrawList *list, const RpPackFrame *frame) {
    for (int i = 0; i < RP_ITEM_COUNT(RpBands, &list->bands); i++) {
        if (RP_ITEMS(RpBands, &list->bands)[i].frame == frame) {
            return &RP_ITEMS(RpBands, &list->bands)[i];
        }
    }
    RpBands *bands = RP_NEW_ITEM(RpBands, &list->bands);
    bands->frame = frame;
    for (int i = 0; i < RP_BANDS; i++) {
        int bottom = rp_min_int(frame->height * (i + 1) / RP_BANDS + 1, frame->height);
        bands->rects[i] = ink_between(list->pack, frame, frame->height * i / RP_BANDS, bottom);
    }
    return bands;
}

RpQuad rp_band_quad(const RpQuad *whole, RpRect band) {
    RpQuad quad = *whole;
    RpVec2 right = rp_vec2_scale(whole->across, 1 / (float)whole->texels[2]);
    RpVec2 down = rp_vec2_scale(whole->down, 1 / (float)whole->texels[3]);
    quad.corner = rp_vec2_advance(rp_vec2_advance(whole->corner, right, band.x), down, band.y);
    quad.across = rp_vec2_scale(right, band.width);
    quad.down = rp_vec2_scale(down, band.height);
    quad.texels[0] += (uint16_t)band.x;
    quad.texels[1] += (uint16_t)band.y;
    quad.texels[2] = (uint16_t)band.width;
    quad.texels[3] = (uint16_t)band.height;
    return quad;
}
