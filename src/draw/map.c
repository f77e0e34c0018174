/* Tile maps. Only the cells near the view are read, so a map's size costs nothing. */
#include "core/tilemap.h"
#include "draw/list.h"

#include <reprise/camera.h>

#include <string.h>

/* One layer on its way to the list. */
typedef struct Painting {
    RpDrawList *list;
    const RpPackMap *map;
    const uint32_t *cells;
    RpVec2 origin;
    RpColor tint;
    uint32_t milliseconds;
} Painting;

static const RpPackFrame *frame_now(const Painting *painting, const RpPackTile *tile) {
    const RpPack *pack = painting->list->pack;
    const RpPackTileFrame *frames = RP_PACK_ITEMS(RpPackTileFrame, pack, tile->frames);
    uint64_t length = frames->milliseconds;
    for (uint32_t i = 1; i < tile->frames.count; i++) {
        length += frames[i].milliseconds;
    }
    for (uint64_t left = painting->milliseconds % length; left >= frames->milliseconds; frames++) {
        left -= frames->milliseconds;
    }
    return rp_pack_at(pack, frames->frame);
}

/* `foot` is the bottom left of the cell. Each edge is rounded by itself, so no seam opens. */
static void paint_cell(const Painting *painting, int column, int row, RpVec2 foot) {
    RpDrawList *list = painting->list;
    uint32_t cell = painting->cells[row * painting->map->columns + column];
    if (!(cell & RP_CELL_TILE)) {
        return;
    }
    const RpPackTile *tile =
        RP_PACK_ITEMS(RpPackTile, list->pack, painting->map->tiles) + (cell & RP_CELL_TILE) - 1;
    if (!tile->frames.count) {
        return;
    }
    const RpPackFrame *frame = frame_now(painting, tile);
    bool turned = cell & RP_CELL_FLIP_DIAGONAL;
    RpVec2 size = turned ? rp_vec2(tile->size.y, tile->size.x) : tile->size;
    RpRect part = turned ? rp_rect(frame->top, frame->left, frame->height, frame->width)
                         : rp_rect(frame->left, frame->top, frame->width, frame->height);
    if (cell & RP_CELL_FLIP_X) {
        part = rp_rect(size.x - part.x, part.y, -part.width, part.height);
    }
    if (cell & RP_CELL_FLIP_Y) {
        part = rp_rect(part.x, size.y - part.y, part.width, -part.height);
    }
    RpVec2 near = {foot.x + tile->shift.x + part.x, foot.y + tile->shift.y - size.y + part.y};
    RpVec2 far = {near.x + part.width, near.y + part.height};
    near = rp_snap_point(rp_transform(list->pen.transform, rp_vec2_add(painting->origin, near)));
    far = rp_snap_point(rp_transform(list->pen.transform, rp_vec2_add(painting->origin, far)));
    RpQuad quad = rp_frame_quad(frame, painting->tint);
    quad.corner = near;
    *(turned ? &quad.down : &quad.across) = rp_vec2(far.x - near.x, 0);
    *(turned ? &quad.across : &quad.down) = rp_vec2(0, far.y - near.y);
    rp_draw_add(list, &quad);
}

typedef struct Span {
    int first;
    int last;
} Span;

/* Those of `count` steps that come within `margin` of a stretch of the view. */
static Span span_of(float from, float length, float margin, float step, int count) {
    return (Span){rp_clamp_int(rp_to_int(floorf((from - margin) / step)), 0, count),
                  rp_clamp_int(rp_to_int(floorf((from + length + margin) / step)), -1, count - 1)};
}

static void paint_rows(const Painting *painting, RpRect view) {
    const RpPackMap *map = painting->map;
    RpVec2 step = {(float)map->tile_width, (float)map->tile_height};
    Span columns = span_of(view.x, view.width, map->overhang, step.x, map->columns);
    Span rows = span_of(view.y, view.height, map->overhang, step.y, map->rows);
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            paint_cell(painting, column, row,
                       rp_vec2((float)column * step.x, (float)(row + 1) * step.y));
        }
    }
}

/* From the back of the picture to the front. Diamonds stand on every other half-tile step. */
static void paint_diamonds(const Painting *painting, RpRect view) {
    const RpPackMap *map = painting->map;
    RpVec2 step = {(float)map->tile_width / 2, (float)map->tile_height / 2};
    int steps = map->columns + map->rows - 1;
    Span across = span_of(view.x, view.width, map->overhang + step.x, step.x, steps);
    Span down = span_of(view.y, view.height, map->overhang + step.y, step.y, steps);
    for (int y = down.first; y <= down.last; y++) {
        for (int x = across.first; x <= across.last; x++) {
            int twice = x + y - (map->rows - 1);
            int column = twice / 2;
            int row = y - column;
            if (twice % 2 == 0 && column >= 0 && column < map->columns && row >= 0 &&
                row < map->rows) {
                paint_cell(painting, column, row,
                           rp_vec2((float)x * step.x, (float)(y + 2) * step.y));
            }
        }
    }
}

static void paint_layer(RpCanvas *canvas, const RpPackMap *map, const RpPackLayer *layer,
                        const RpMapDesc *desc) {
    RpDrawList *list = canvas->list_;
    float fade = 1 - layer->opacity * (1 - desc->fade);
    Painting painting = {list,
                         map,
                         RP_PACK_ITEMS(uint32_t, list->pack, layer->cells),
                         rp_vec2_add(desc->at, layer->shift),
                         rp_color_faded(rp_draw_color(list, desc->tint, RP_WHITE), fade),
                         (uint32_t)rp_round(canvas->seconds * 1000)};
    RpRect view = rp_view_bounds(canvas);
    view.x -= painting.origin.x;
    view.y -= painting.origin.y;
    (map->isometric ? paint_diamonds : paint_rows)(&painting, view);
}

void rp_map_(RpCanvas *canvas, const RpMapDesc *desc) {
    RpDrawList *list = canvas->list_;
    const RpPackMap *map = rp_draw_asset(list, RP_ASSET_MAP, desc->map);
    if (!map) {
        return;
    }
    const RpPackLayer *layers = RP_PACK_ITEMS(RpPackLayer, list->pack, map->layers);
    bool found = !desc->layer;
    for (uint32_t i = 0; i < map->layers.count; i++) {
        if (!desc->layer || strcmp(rp_pack_at(list->pack, layers[i].name), desc->layer) == 0) {
            paint_layer(canvas, map, &layers[i], desc);
            found = true;
        }
    }
    if (!found) {
        RpNearest nearest = {.wanted = desc->layer};
        for (uint32_t i = 0; i < map->layers.count; i++) {
            rp_nearest_offer(&nearest, rp_pack_at(list->pack, layers[i].name));
        }
        rp_fail_unknown(rp_draw_misuse(list), "layer of the map", &nearest);
    }
}

RpVec2 rp_map_project(RpCanvas *canvas, RpMap map, RpVec2 point) {
    const RpPackMap *found = rp_draw_asset(canvas->list_, RP_ASSET_MAP, map);
    if (!found || !found->isometric) {
        return point;
    }
    float across = (point.x - point.y) / (float)found->tile_height + (float)found->rows;
    return rp_vec2(across * (float)found->tile_width / 2, (point.x + point.y) / 2);
}

static RpError *misuse(void *list) {
    return rp_draw_misuse(list);
}

RpAssetReader rp_canvas_reader_(RpCanvas *canvas) {
    return (RpAssetReader){canvas->list_->pack, canvas->list_, misuse};
}
