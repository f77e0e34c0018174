#include <reprise/boxes.h>

#include "core/simulation.h"

#include <string.h>

/* NULL if the game asks for something that the pack lacks. */
static const RpRect *find_rect(const RpPack *pack, RpSprite id, const RpSpriteBoxDesc *desc,
                               RpError *error) {
    const RpPackSprite *sprite = rp_pack_asset(pack, RP_ASSET_SPRITE, id);
    if (!sprite) {
        rp_fail_asset(error, pack, RP_ASSET_SPRITE, id);
        return NULL;
    }
    const RpPackAnimation *animation = rp_pack_animation(pack, sprite, desc->animation, error);
    if (!animation) {
        return NULL;
    }
    const RpPackBox *boxes = RP_PACK_ITEMS(RpPackBox, pack, sprite->boxes);
    const char *name = desc->name ? desc->name : "";
    for (uint32_t i = 0; i < sprite->boxes.count; i++) {
        if (strcmp(rp_pack_at(pack, boxes[i].name), name) == 0) {
            return RP_PACK_ITEMS(RpRect, pack, boxes[i].rects) +
                   rp_pack_frame_index(pack, sprite, animation, desc->seconds, desc->frame);
        }
    }
    RpNearest nearest = {.wanted = name};
    for (uint32_t i = 0; i < sprite->boxes.count; i++) {
        rp_nearest_offer(&nearest, rp_pack_at(pack, boxes[i].name));
    }
    rp_fail_unknown(error, "box of the sprite", &nearest);
    return NULL;
}

bool rp_sprite_box_(RpTick *tick, RpRect *box, RpSprite sprite, const RpSpriteBoxDesc *desc) {
    RpError error;
    const RpRect *rect = find_rect(tick->simulation_->cartridge->pack, sprite, desc, &error);
    if (!rect) {
        *rp_misuse(tick) = error;
    }
    if (!rect || rect->width <= 0 || rect->height <= 0) {
        *box = (RpRect){0};
        return false;
    }
    float scale = desc->scale;
    float left = desc->flip_x != (scale < 0) ? -rect->x - rect->width : rect->x;
    float top = desc->flip_y != (scale < 0) ? -rect->y - rect->height : rect->y;
    scale = fabsf(scale);
    *box = rp_rect(desc->at.x + left * scale, desc->at.y + top * scale, rect->width * scale,
                   rect->height * scale);
    return true;
}
