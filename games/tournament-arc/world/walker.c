#include "world/walker.h"

enum { STEPS_AT_ONCE = 4 };

void walker_place(Walker *walker, const Placed *placed) {
    *walker =
        (Walker){placed->area, placed->at, walker->heading, .unsent = {placed->warp, placed->at}};
}

bool walker_flush(Walker *walker, Walk *walk) {
    *walk = walker->unsent;
    walker->unsent = (Walk){walk->warp, walker->at};
    return walk->steps.count > 0;
}

bool walker_step(Walker *walker, const Land *land, RpVec2 direction, Walk *walk) {
    walker->moving = false;
    if (direction.x != 0 || direction.y != 0) {
        walker->heading = heading_of(direction);
        RpVec2 next = land_step(land, walker->area, walker->at, walker->heading);
        walker->moving = next.x != walker->at.x || next.y != walker->at.y;
        walker->at = next;
    }
    if (walker->moving) {
        walker->unsent.steps.items[walker->unsent.steps.count++] = walker->heading;
    }
    bool due = !walker->moving || walker->unsent.steps.count >= STEPS_AT_ONCE;
    return due && walker_flush(walker, walk);
}
