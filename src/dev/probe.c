/* Picks by experiment, for a game that draws its things somewhere other than their coordinates.
 * `draw` is pure, so each place can be nudged to see whether the picture under the pointer moves.
 */
#include "dev/dev.h"

#include "draw/frame.h"

#include <reprise/overlap.h>

#include <string.h>

static const RpVec2 nudge = {2, -6};
/* Scenery may follow a camera that follows the thing, but by less than this. */
#define LEAST_SHIFT 3.0f
#define PATIENCE_SECONDS 0.5

static void draw_again(const RpDev *dev, RpDrawList *list) {
    rp_draw_begin(list, (int)list->screen.x, (int)list->screen.y);
    rp_draw_game(list, dev->host->shown, (RpCanvas){0});
}

/* It is zeroed if there is none. */
static RpQuad smallest_under(const RpDrawList *list, RpVec2 point) {
    RpQuad found = {0};
    float least = INFINITY;
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &list->quads); i++) {
        RpQuad quad = RP_ITEMS(RpQuad, &list->quads)[i];
        RpVec2 to = rp_vec2_sub(point, quad.corner);
        float area = quad.across.x * quad.down.y - quad.across.y * quad.down.x;
        RpVec2 within = {(to.x * quad.down.y - to.y * quad.down.x) / area,
                         (quad.across.x * to.y - quad.across.y * to.x) / area};
        if (fabsf(area) < least && rp_overlap_point_rect(within, rp_rect(0, 0, 1, 1))) {
            found = quad;
            least = fabsf(area);
        }
    }
    return found;
}

/* How far the nearest quad of the same picture now is, or 0 if it is gone. */
static float shift_of(const RpDrawList *list, const RpQuad *target) {
    float least = INFINITY;
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &list->quads); i++) {
        const RpQuad *quad = &RP_ITEMS(RpQuad, &list->quads)[i];
        if (memcmp(quad->texels, target->texels, sizeof quad->texels) == 0 &&
            quad->tint == target->tint && quad->order == target->order) {
            least = rp_min(least, rp_vec2_distance(quad->corner, target->corner));
        }
    }
    return isinf(least) ? 0 : least;
}

const RpPlaceFound *rp_probe(const RpDev *dev, const RpPlaceFound *places, int count,
                             RpVec2 point) {
    RpFreeCamera camera = dev->camera;
    RpDrawList list;
    camera.lens.self = &camera;
    camera.slices = (RpBytes){0};
    rp_draw_open(&list, &dev->host->cartridge);
    list.lens = &camera.lens;
    list.prompts = &dev->host->screen.prompts;
    draw_again(dev, &list);
    RpQuad target = smallest_under(&list, point);
    const RpPlaceFound *found = NULL;
    float most = LEAST_SHIFT * rp_min(camera.view.scale, 1);
    double end = rp_os_seconds() + PATIENCE_SECONDS;
    for (int i = 0; target.tint && i < count && rp_os_seconds() < end; i++) {
        RpVec2 kept = *places[i].at;
        *places[i].at = rp_vec2_add(kept, nudge);
        draw_again(dev, &list);
        *places[i].at = kept;
        float shift = shift_of(&list, &target);
        found = shift > most ? &places[i] : found;
        most = rp_max(most, shift);
    }
    rp_bytes_free(&camera.slices);
    rp_draw_close(&list);
    return found;
}
