#include "draw/list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LAYERS = 256, ORDERS = 3 * LAYERS, USUAL_QUADS = 16384 };

void rp_draw_open(RpDrawList *list, const RpCartridge *cartridge) {
    const RpGame *game = &cartridge->game;
    *list = (RpDrawList){.pack = cartridge->pack,
                         .screen = {(float)game->width, (float)game->height},
                         .palette = rp_pack_asset(cartridge->pack, RP_ASSET_PALETTE, game->palette),
                         .formats = rp_allocate(RP_MAX_FORMAT_BYTES)};
    rp_bytes_reserve(&list->quads, USUAL_QUADS * sizeof(RpQuad));
    rp_bytes_reserve(&list->spare_quads, USUAL_QUADS * sizeof(RpQuad));
}

void rp_draw_close(RpDrawList *list) {
    rp_bytes_free(&list->quads);
    rp_bytes_free(&list->spare_quads);
    rp_bytes_free(&list->space);
    rp_bytes_free(&list->placed);
    rp_bytes_free(&list->ranks);
    rp_bytes_free(&list->cuts);
    rp_bytes_free(&list->lines);
    rp_bytes_free(&list->depths);
    free(list->formats);
    list->formats = NULL;
}

RpTransform rp_fit(RpVec2 screen, RpVec2 window) {
    float scale = rp_min(window.x / screen.x, window.y / screen.y);
    if (floorf(scale) >= scale * 0.85f) {
        scale = floorf(scale);
    }
    RpVec2 spare = rp_vec2_advance(window, screen, -scale);
    return (RpTransform){scale, {floorf(rp_max(spare.x, 0) / 2), floorf(rp_max(spare.y, 0) / 2)}};
}

void rp_draw_begin(RpDrawList *list, int width, int height) {
    list->window = rp_vec2((float)rp_max_int(width, 1), (float)rp_max_int(height, 1));
    list->placement = rp_fit(list->screen, list->window);
    if (rp_lens_of(list)) {
        list->lens->place(list->lens->self, list);
    }
    rp_bytes_cut(&list->quads, 0);
    list->clip_count = 0;
    list->uses_clips = false;
    list->uses_palettes = false;
    list->uses_masks[0] = list->uses_masks[1] = false;
    list->backgrounds[0] = list->backgrounds[1] = RP_RGB(0);
    list->darkness = 0;
    list->cross = 0;
    list->finish_space = NULL;
    list->uses_morphs = false;
    list->sorted = true;
    list->last_order = 0;
    list->formats_used = 0;
    list->failed = false;
    list->pen =
        (RpPen){.overlay_opacity = 1, .overlay_light = 1, .overlay_target = list->placement};
    rp_pen_reset(list);
}

/* A counting sort, which keeps the order of quads in one layer. */
static void sort_quads(RpDrawList *list) {
    uint32_t starts[ORDERS + 1] = {0};
    const RpQuad *quads = RP_ITEMS(RpQuad, &list->quads);
    int count = RP_ITEM_COUNT(RpQuad, &list->quads);
    for (int i = 0; i < count; i++) {
        starts[quads[i].order + 1]++;
    }
    for (int order = 1; order < ORDERS; order++) {
        starts[order] += starts[order - 1];
    }
    RpBytes sorted = list->spare_quads;
    rp_bytes_cut(&sorted, 0);
    RpQuad *to = rp_bytes_grow(&sorted, list->quads.size);
    for (int i = 0; i < count; i++) {
        to[starts[quads[i].order]++] = quads[i];
    }
    list->spare_quads = list->quads;
    list->quads = sorted;
}

bool rp_draw_finish(RpDrawList *list) {
    if (!list->sorted) {
        sort_quads(list);
    }
    const RpQuad *quads = RP_ITEMS(RpQuad, &list->quads);
    int start = RP_ITEM_COUNT(RpQuad, &list->quads);
    while (start && quads[start - 1].order >= RP_PICTURE_OVERLAY * LAYERS) {
        start--;
    }
    list->overlay_start = start;
    if (list->finish_space) {
        list->finish_space(list);
    }
    return !list->failed;
}

RpError *rp_draw_misuse(RpDrawList *list) {
    bool first = !list->failed;
    list->failed = true;
    return first ? &list->failure : &list->ignored;
}

const void *rp_draw_asset(RpDrawList *list, RpAssetKind kind, int32_t id) {
    const void *asset = rp_pack_asset(list->pack, kind, id);
    if (!asset) {
        rp_fail_asset(rp_draw_misuse(list), list->pack, kind, id);
    }
    return asset;
}

RpColor rp_draw_color(RpDrawList *list, RpColor color, RpColor otherwise) {
    uint32_t number = color >> 8;
    if (!color) {
        return otherwise;
    }
    if (color & 0xff || number > RP_MAX_PALETTE_COLORS) {
        return color;
    }
    RpSlice colors = list->palette ? list->palette->colors : (RpSlice){0};
    if (number > colors.count) {
        rp_fail(
            rp_draw_misuse(list),
            "RP_PALETTE(%u) is past the game's palette of %u colours; a colour in hex needs RP_RGB",
            number - 1, colors.count);
        return otherwise;
    }
    return RP_PACK_ITEMS(RpColor, list->pack, colors)[number - 1];
}

void rp_pen_reset(RpDrawList *list) {
    RpPen *pen = &list->pen;
    pen->overlay = false;
    pen->layer = 0;
    pen->view = (RpTransform){.scale = 1};
    pen->viewport = pen->clip = rp_rect(0, 0, list->screen.x, list->screen.y);
    if (rp_lens_of(list)) {
        list->lens->view(list->lens->self, pen, &(RpViewDesc){0});
    }
    rp_pen_update(list);
}

static bool same_rect(RpRect a, RpRect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static uint8_t clip_index(RpDrawList *list, RpRect bounds) {
    for (int i = 0; i < list->clip_count; i++) {
        if (same_rect(list->clips[i], bounds)) {
            return (uint8_t)i;
        }
    }
    if (list->clip_count == RP_MAX_CLIPS) {
        rp_fail(rp_draw_misuse(list), "a frame may have %d different clips; use fewer",
                RP_MAX_CLIPS - 3);
        return 0;
    }
    list->clips[list->clip_count] = bounds;
    return (uint8_t)list->clip_count++;
}

void rp_pen_update(RpDrawList *list) {
    RpPen *pen = &list->pen;
    RpTransform target = pen->overlay ? pen->overlay_target : (RpTransform){.scale = 1};
    RpPicture picture = pen->overlay ? RP_PICTURE_OVERLAY : pen->scene_picture;
    RpVec2 low = rp_snap_point(rp_transform(target, rp_vec2(pen->clip.x, pen->clip.y)));
    RpVec2 high = rp_snap_point(rp_transform(
        target, rp_vec2(pen->clip.x + pen->clip.width, pen->clip.y + pen->clip.height)));
    pen->transform = (RpTransform){pen->view.scale * target.scale,
                                   rp_snap_point(rp_transform(target, pen->view.offset))};
    pen->bounds = rp_rect(low.x, low.y, high.x - low.x, high.y - low.y);
    pen->order = picture * LAYERS + (uint32_t)(pen->layer + LAYERS / 2);
    pen->clip_index = clip_index(list, pen->bounds);
    pen->flags = picture == RP_PICTURE_SECOND ? RP_QUAD_SECOND_PICTURE : 0;
    list->uses_clips |= !pen->overlay && pen->clip_index;
    list->stamp.sprite = RP_NO_STAMP;
}

RpCanvas rp_window_canvas(RpDrawList *list, RpVec2 least) {
    float scale = rp_max(floorf(rp_min(list->window.x / least.x, list->window.y / least.y)), 1);
    RpRect all = rp_rect(0, 0, list->window.x / scale, list->window.y / scale);
    list->pen = (RpPen){.overlay_opacity = 1,
                        .overlay_light = 1,
                        .overlay_target = {scale},
                        .overlay = true,
                        .layer = INT8_MAX,
                        .view = {1},
                        .viewport = all,
                        .clip = all};
    rp_pen_update(list);
    return (RpCanvas){all.width, all.height, .list_ = list};
}

/* Written so that a NaN is out of sight too. */
static bool spans(float start, float a, float b, float low, float extent) {
    return start + rp_max(a, 0) + rp_max(b, 0) > low &&
           start + rp_min(a, 0) + rp_min(b, 0) < low + extent;
}

void rp_draw_add(RpDrawList *list, const RpQuad *quad) {
    const RpPen *pen = &list->pen;
    if (!spans(quad->corner.x, quad->across.x, quad->down.x, pen->bounds.x, pen->bounds.width) ||
        !spans(quad->corner.y, quad->across.y, quad->down.y, pen->bounds.y, pen->bounds.height) ||
        !(quad->tint & 0xff) || !quad->texels[2]) {
        return;
    }
    if (list->quads.size == RP_MAX_QUADS * sizeof(RpQuad)) {
        rp_fail(rp_draw_misuse(list), "a frame may have %d quads; draw fewer", RP_MAX_QUADS);
        return;
    }
    RpQuad *added = RP_NEW_ITEM(RpQuad, &list->quads);
    *added = *quad;
    added->clip = pen->clip_index;
    added->flags |= pen->flags;
    added->order = pen->order;
    if (pen->overlay) {
        added->tint = rp_color_faded(rp_color_dimmed(quad->tint, pen->overlay_light),
                                     1 - pen->overlay_opacity);
        added->flash = rp_color_dimmed(quad->flash, pen->overlay_light);
    }
    list->sorted &= pen->order >= list->last_order;
    list->last_order = pen->order;
}

void rp_draw_add_upright(RpDrawList *list, RpQuad *quad, RpRect rect) {
    RpTransform transform = list->pen.transform;
    RpVec2 far = rp_vec2(rect.x + rect.width, rect.y + rect.height);
    quad->corner = rp_snap_point(rp_transform(transform, rp_vec2(rect.x, rect.y)));
    far = rp_snap_point(rp_transform(transform, far));
    quad->across = rp_vec2(far.x - quad->corner.x, 0);
    quad->down = rp_vec2(0, far.y - quad->corner.y);
    rp_draw_add(list, quad);
}

const char *rp_format(RpCanvas *canvas, const char *format, ...) {
    RpDrawList *list = canvas->list_;
    char *text = list->formats + list->formats_used;
    size_t room = RP_MAX_FORMAT_BYTES - list->formats_used;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, room, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= room) {
        rp_fail(rp_draw_misuse(list), "rp_format has %d KiB for each frame; format less",
                RP_MAX_FORMAT_BYTES / 1024);
        return "";
    }
    list->formats_used += (size_t)length + 1;
    return text;
}
