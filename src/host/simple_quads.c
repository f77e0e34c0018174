#include "host/simple_quads.h"

/* A turned quad could take a texel from the frame beside its own. */
bool rp_picture_is_simple(const RpDrawList *list) {
    const RpQuad *quads = RP_ITEMS(RpQuad, &list->quads);
    bool is = !list->finish_space && !list->uses_clips && !(list->cross > 0);
    for (int i = 0; is && i < list->overlay_start; i++) {
        const RpQuad *quad = &quads[i];
        is = !(quad->flash & 0xff) && !quad->page && !quad->palette &&
             !(quad->flags & RP_QUAD_MASK) && quad->across.y == 0 && quad->down.x == 0;
    }
    return is;
}

uint8_t *rp_simple_page(const RpPack *pack) {
    size_t size = (size_t)pack->atlas_width * pack->atlas_height * 4;
    const uint8_t *from = rp_pack_at(pack, pack->atlas.offset);
    uint8_t *page = rp_allocate(size);
    for (size_t i = 0; i < size; i += 4) {
        for (size_t channel = 0; channel < 3; channel++) {
            page[i + 2 - channel] = (uint8_t)((from[i + channel] * from[i + 3] + 127) / 255);
        }
        page[i + 3] = from[i + 3];
    }
    return page;
}
