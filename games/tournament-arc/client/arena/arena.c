/* The camera, and the order of a picture's layers. */
#include "client/arena/arena.h"

#include "client/arena/shot.h"

enum { SHAKE_TICKS = 14, KNOCKOUT_RAYS = 14 };

#define LIFT_FROM 50.0f /* the height of a jump at which the camera starts to follow */

static float shake_of(const Tuning *tuning, const Mark *mark) {
    const float *by_weight = tuning->look.shake;
    switch (mark->kind) {
    case MARK_HIT:
        return by_weight[mark->weight];
    case MARK_BLOCK:
    case MARK_ARMOUR:
        return by_weight[mark->weight] / 3;
    case MARK_FALL:
    case MARK_PARRY:
        return by_weight[WEIGHT_MEDIUM];
    case MARK_KNOCKOUT:
        return by_weight[WEIGHT_HEAVY] * 1.4f;
    default:
        return 0;
    }
}

static RpVec2 view_of(const RpCanvas *canvas, const Fight *fight) {
    const Tuning *tuning = canvas->tuning;
    float shake = 0;
    for (int i = 0; i < fight->marks.count && !canvas->reduce_shake; i++) {
        float left = 1 - (float)(fight->tick - fight->marks.items[i].tick) / SHAKE_TICKS;
        shake = rp_max(shake, shake_of(tuning, &fight->marks.items[i]) * left);
    }
    float highest = -rp_min(fight->fighters[0].at.y, fight->fighters[1].at.y);
    float lift = (highest - LIFT_FROM) / rp_max(tuning->fight.stage.ceiling - LIFT_FROM, 1);
    float x =
        fight->view_x * (1 + tuning->look.overscan) + shake * rp_cos((float)fight->tick * 2.4f);
    float y = shake * 0.6f * rp_sin((float)fight->tick * 1.9f) -
              tuning->look.most_lift * rp_clamp(lift, 0, 1);
    return rp_vec2((float)rp_round(x), (float)rp_round(y));
}

RpVec2 arena_to_screen(const RpCanvas *canvas, const Fight *fight, RpVec2 point) {
    const Tuning *tuning = canvas->tuning;
    RpVec2 middle = {canvas->width / 2, tuning->look.floor};
    return rp_vec2_add(point, rp_vec2_sub(middle, view_of(canvas, fight)));
}

bool shot_is_knockout(const Fight *fight) {
    return fight->hit_stop && fight->outcome && !fight->timed_out;
}

/* The stage gives way to rays from the loser. */
static void draw_knockout(const Shot *shot) {
    const Fight *fight = shot->fight;
    RpCanvas *canvas = shot->canvas;
    RpVec2 at = shot_point(shot, fight->fighters[fight->fighters[0].health > 0].at);
    at.y -= 50;
    rp_box(canvas, rp_rect(0, 0, canvas->width, canvas->height), ARC_RED);
    for (int i = 0; i < KNOCKOUT_RAYS; i++) {
        float angle = ((float)i + brush_noise(1, i) * 0.6f) * RP_TAU / KNOCKOUT_RAYS +
                      (float)fight->hit_stop * 0.004f;
        float width = 0.05f + brush_noise(2, i) * 0.12f;
        const RpVec2 ray[] = {at, rp_vec2_add(at, rp_vec2_polar(angle, 600)),
                              rp_vec2_add(at, rp_vec2_polar(angle + width, 600))};
        brush_polygon(canvas, ray, RP_LENGTH(ray), (RpShapeDesc){ARC_SCARLET});
    }
    rp_circle(canvas, at, 84 - (float)fight->hit_stop, ARC_PAPER);
}

void shot_draw(const Shot *shot) {
    spell_marks_draw(shot);
    fighters_draw(shot);
    spells_draw(shot);
    sparks_draw(shot);
}

void arena_draw(RpCanvas *canvas, const Fight *fight, Backdrop backdrop) {
    Shot shot = {canvas, fight, canvas->tuning, arena_to_screen(canvas, fight, rp_vec2(0, 0))};
    if (shot_is_knockout(fight) && !canvas->reduce_flashes) {
        draw_knockout(&shot);
    } else {
        scenery_draw(canvas, backdrop, view_of(canvas, fight));
    }
    shot_draw(&shot);
    calls_draw(&shot);
}

void arena_backdrop(RpCanvas *canvas, Backdrop backdrop, float view_x) {
    scenery_draw(canvas, backdrop, rp_vec2(view_x, 0));
}
