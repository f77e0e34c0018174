/* The 3D scene's camera and lights, and the order in which its quads are drawn. */
#include "draw/space.h"

#include <stdlib.h>
#include <string.h>

/* At this many times 1 / density, less than 1/255 of a thing shows. */
#define FOG_DEPTHS 2.36f
#define FARTHEST 1e6f
#define GRID_STEPS 16.0f /* in a metre */
/* The last lights to make the cut fade over this gap, so that none goes out at once. */
#define LIGHT_HANDOVER 3.0f

typedef struct Placed {
    RpQuad quad;
    RpDepth depth;
    RpBall bounds;
} Placed;

typedef struct Rank {
    float key;
    int32_t index;
    bool blended;
} Rank;

static RpSpace *space_of(const RpDrawList *list) {
    return RP_ITEMS(RpSpace, &list->space);
}

static RpVec3 channels(RpDrawList *list, RpColor color, float strength) {
    color = rp_draw_color(list, color, RP_WHITE);
    RpVec3 bytes = {(float)(color >> 24), (float)(color >> 16 & 0xff), (float)(color >> 8 & 0xff)};
    return rp_vec3_scale(bytes, strength / 255);
}

static int compare_ranks(const void *first, const void *second) {
    const Rank *a = first;
    const Rank *b = second;
    if (a->blended != b->blended) {
        return a->blended - b->blended;
    }
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->index - b->index;
}

static uint32_t field(float value, int bits, int shift) {
    return (uint32_t)rp_clamp_int(rp_round(value), 0, (1 << bits) - 1) << shift;
}

static void choose_lights(RpAir *air, const RpView3 *view, const RpStage3 *stage) {
    float cut = stage->lamp_count > RP_MAX_LIGHTS ? stage->lamps[RP_MAX_LIGHTS].gap : FARTHEST;
    for (int i = 0; i < rp_min_int(stage->lamp_count, RP_MAX_LIGHTS); i++) {
        const RpLamp *lamp = &stage->lamps[i];
        RpVec3 at = rp_vec3_scale(rp_vec3_add(lamp->at, view->grid.xyz), GRID_STEPS);
        RpVec3 color = rp_vec3_scale(lamp->color, rp_min((cut - lamp->gap) / LIGHT_HANDOVER, 1));
        air->places[i] =
            field(at.x + 1024, 11, 0) | field(at.y + 512, 10, 11) | field(at.z + 1024, 11, 21);
        air->lights[i] = field(color.x * 64, 8, 0) | field(color.y * 64, 8, 8) |
                         field(color.z * 32, 7, 16) | field(511 / sqrtf(2 * lamp->radius), 9, 23);
    }
}

static uint8_t lights_on(const RpSpace *space, const Placed *placed) {
    const RpStage3 *stage = &space->stages[(placed->quad.flags & RP_QUAD_SECOND_PICTURE) != 0];
    uint8_t bits = 0;
    for (int i = 0; i < rp_min_int(stage->lamp_count, RP_MAX_LIGHTS); i++) {
        float distance = rp_vec3_distance(stage->lamps[i].at, placed->bounds.center);
        bits |= (distance < stage->lamps[i].radius + placed->bounds.radius) << i;
    }
    return placed->depth.shine == 1 ? 0 : bits;
}

static float off_grid(float place) {
    return place - rp_snap(place * GRID_STEPS) / GRID_STEPS;
}

/* Puts the scene's quads before the 2D ones, and gives every quad of the picture its depth. */
static void finish(RpDrawList *list) {
    const Placed *placed = RP_ITEMS(Placed, &list->placed);
    Rank *ranks = RP_ITEMS(Rank, &list->ranks);
    size_t count = (size_t)RP_ITEM_COUNT(Rank, &list->ranks);
    size_t flat_bytes = list->quads.size;
    if (list->failed) {
        return;
    }
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    rp_bytes_grow(&list->quads, count * sizeof(RpQuad));
    RpQuad *quads = RP_ITEMS(RpQuad, &list->quads);
    memmove(quads + count, quads, flat_bytes);
    list->overlay_start += (int)count;
    rp_bytes_cut(&list->depths, 0);
    RpDepth *depths = rp_bytes_grow(&list->depths, (size_t)list->overlay_start * sizeof(RpDepth));
    memset(depths, 0, list->depths.size);
    for (size_t i = 0; i < count; i++) {
        quads[i] = placed[ranks[i].index].quad;
        depths[i] = placed[ranks[i].index].depth;
        depths[i].lights = lights_on(space_of(list), &placed[ranks[i].index]);
    }
    for (int i = 0; i < 2; i++) {
        choose_lights(&space_of(list)->airs[i], &space_of(list)->views[i],
                      &space_of(list)->stages[i]);
    }
}

static void begin(RpDrawList *list) {
    rp_bytes_cut(&list->space, 0);
    rp_bytes_cut(&list->placed, 0);
    rp_bytes_cut(&list->ranks, 0);
    *RP_NEW_ITEM(RpSpace, &list->space) = (RpSpace){.vertex_source = rp_space_vertex_source,
                                                    .fragment_source = rp_space_fragment_source};
    list->finish_space = finish;
}

void rp_space_(RpCanvas *canvas, const RpSpaceDesc *desc) {
    RpDrawList *list = canvas->list_;
    if (!list->finish_space) {
        begin(list);
    }
    RpStage3 *stage = &space_of(list)->stages[list->pen.scene_picture];
    float angle = desc->field_of_view != 0 ? desc->field_of_view : 60 * RP_DEGREE;
    if (stage->open || !(angle > 0 && angle < RP_PI)) {
        rp_fail(rp_draw_misuse(list), stage->open
                                          ? "a frame has one rp_space; call it once"
                                          : "field_of_view is in radians, between 0 and pi");
        return;
    }
    float zoom = rp_cos(angle / 2) / rp_sin(angle / 2);
    RpEye eye = rp_lens_of(list) ? list->lens->eye(list->lens->self, desc->eye) : desc->eye;
    RpEye raised = {.yaw = eye.yaw, .pitch = eye.pitch + RP_PI / 2};
    *stage =
        (RpStage3){true, eye.at, desc->fog_density > 0 ? FOG_DEPTHS / desc->fog_density : FARTHEST};
    space_of(list)->views[list->pen.scene_picture] =
        (RpView3){{rp_eye_walk(eye, rp_vec2(1, 0)), zoom * list->screen.y / list->screen.x},
                  {rp_eye_forward(raised), zoom},
                  {rp_eye_forward(eye), (float)rp_max_int(desc->shades - 1, 0)},
                  {rp_vec3_normalize(desc->halo_toward), desc->fog_density * desc->fog_density},
                  {{off_grid(stage->eye.x), off_grid(stage->eye.y), off_grid(stage->eye.z)}}};
    RpColor fog = rp_draw_color(list, desc->fog, RP_RGB(0));
    space_of(list)->airs[list->pen.scene_picture] = (RpAir){
        fog, rp_draw_color(list, desc->sky, fog), rp_draw_color(list, desc->halo, RP_RGB(0)),
        rp_draw_color(list, desc->ambient, RP_WHITE)};
    rp_space_add(list, &(RpQuad){.texels = {0, 0, 1, 1}, .tint = RP_WHITE},
                 &(RpDepth){.placing = RP_PLACED_SKY}, 2 * FARTHEST,
                 (RpBall){.center.y = FARTHEST});
}

const RpStage3 *rp_space_stage(RpDrawList *list) {
    if (list->finish_space && space_of(list)->stages[list->pen.scene_picture].open) {
        return &space_of(list)->stages[list->pen.scene_picture];
    }
    rp_fail(rp_draw_misuse(list), "drawing in 3D needs a camera; call rp_space first");
    return NULL;
}

static bool within(RpVec4 axis, RpVec3 center, float ahead, float radius) {
    return fabsf(rp_vec3_dot(center, axis.xyz)) * axis.w - ahead <
           radius * sqrtf(1 + axis.w * axis.w);
}

float rp_space_ahead(const RpDrawList *list, RpVec3 point) {
    return rp_vec3_dot(point, space_of(list)->views[list->pen.scene_picture].forward.xyz);
}

bool rp_space_sees(const RpDrawList *list, RpVec3 center, float radius) {
    const RpView3 *view = &space_of(list)->views[list->pen.scene_picture];
    float ahead = rp_space_ahead(list, center);
    return ahead > -radius && within(view->right, center, ahead, radius) &&
           within(view->up, center, ahead, radius);
}

void rp_space_add(RpDrawList *list, const RpQuad *quad, const RpDepth *depth, float distance,
                  RpBall bounds) {
    int count = RP_ITEM_COUNT(Rank, &list->ranks);
    bool blended = rp_quad_blends(quad);
    if (!(quad->tint & 0xff) || !quad->texels[2] || isnan(distance)) {
        return;
    }
    if (count == RP_MAX_QUADS) {
        rp_fail(rp_draw_misuse(list), "a 3D scene may have %d quads; draw fewer", RP_MAX_QUADS);
        return;
    }
    Placed *placed = RP_NEW_ITEM(Placed, &list->placed);
    *placed = (Placed){*quad, *depth, bounds};
    list->uses_morphs |= depth->morph > 0;
    placed->quad.flags |= list->pen.scene_picture == RP_PICTURE_SECOND ? RP_QUAD_SECOND_PICTURE : 0;
    *RP_NEW_ITEM(Rank, &list->ranks) = (Rank){blended ? -distance : distance, count, blended};
}

void rp_light(RpCanvas *canvas, RpVec3 at, float radius, RpColor color, float strength) {
    RpDrawList *list = canvas->list_;
    if (!rp_space_stage(list)) {
        return;
    }
    RpStage3 *stage = &space_of(list)->stages[list->pen.scene_picture];
    RpLamp lamp = {rp_vec3_sub(at, stage->eye), radius, channels(list, color, strength)};
    lamp.gap = rp_vec3_length(lamp.at) - radius;
    bool on_grid = fabsf(lamp.at.x) < 64 && fabsf(lamp.at.y) < 32 && fabsf(lamp.at.z) < 64;
    if (!(radius > 0 && strength > 0 && lamp.gap < stage->sight && on_grid) ||
        !rp_space_sees(list, lamp.at, radius)) {
        return;
    }
    for (int i = 0; i < stage->lamp_count; i++) {
        if (lamp.gap < stage->lamps[i].gap) {
            RpLamp farther = stage->lamps[i];
            stage->lamps[i] = lamp;
            lamp = farther;
        }
    }
    if (stage->lamp_count < RP_LENGTH(stage->lamps)) {
        stage->lamps[stage->lamp_count++] = lamp;
    }
}

bool rp_project(RpCanvas *canvas, RpVec3 point, RpVec2 *pixel) {
    RpDrawList *list = canvas->list_;
    const RpStage3 *stage = rp_space_stage(list);
    if (!stage) {
        return false;
    }
    const RpView3 *view = &space_of(list)->views[list->pen.scene_picture];
    RpVec3 apart = rp_vec3_sub(point, stage->eye);
    float ahead = rp_space_ahead(list, apart);
    if (!(ahead > 0)) {
        return false;
    }
    pixel->x =
        (1 + rp_vec3_dot(apart, view->right.xyz) * view->right.w / ahead) * canvas->width / 2;
    pixel->y = (1 - rp_vec3_dot(apart, view->up.xyz) * view->up.w / ahead) * canvas->height / 2;
    return true;
}
