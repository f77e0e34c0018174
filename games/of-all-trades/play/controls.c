#include "play/play.h"

static int pushed(float axis) {
    return (axis > 0.5f) - (axis < -0.5f);
}

/* The pointer shows from when it moves until the stick does. A nudge is a fresh push. */
void read_pointer(World *world, RpTick *tick) {
    Pointer *pointer = &world->pointer;
    RpVec2 point = rp_pointer(tick, 0);
    RpVec2 stick = rp_stick(tick, 0);
    RpCell at = rp_cell(rp_to_int(point.x), rp_to_int(point.y));
    RpCell push = rp_cell(pushed(stick.x), pushed(stick.y));
    pointer->moved = !rp_cell_equal(at, pointer->at);
    pointer->shown = (pointer->shown || pointer->moved) && !push.x && !push.y;
    pointer->at = at;
    pointer->nudge =
        rp_cell(push.x == pointer->push.x ? 0 : push.x, push.y == pointer->push.y ? 0 : push.y);
    pointer->push = push;
}

RpVec2 pointer_point(const World *world) {
    return rp_vec2((float)world->pointer.at.x + 0.5f, (float)world->pointer.at.y + 0.5f);
}

bool is_clicked(const World *world, const RpTick *tick, RpRect rect) {
    return rp_pressed(tick, 0, ACTION_CLICK) && rp_overlap_point_rect(pointer_point(world), rect);
}

RpRect reach_of(RpRect button) {
    return rp_rect_grow(button, 2, rp_max((FINGER_PIXELS - button.height) / 2, 0));
}

bool step_menu(World *world, RpTick *tick, const RpRect *rects, int count, int32_t *chosen) {
    int before = *chosen;
    bool clicked = false;
    *chosen = (*chosen + count + world->pointer.nudge.y) % count;
    for (int i = 0; i < count; i++) {
        RpRect reach = reach_of(rects[i]);
        bool hovers = world->pointer.moved && rp_overlap_point_rect(pointer_point(world), reach);
        clicked |= is_clicked(world, tick, reach);
        *chosen = hovers || is_clicked(world, tick, reach) ? i : *chosen;
    }
    rp_play(tick, *chosen != before ? SOUND_POINT : 0);
    return clicked || rp_pressed(tick, 0, ACTION_TALK);
}
