#include "world/walker.h"

enum { STEPS_AT_ONCE = SIGHT_TICKS, SLACK_TILES = 6 };

void walker_place(Walker *walker, const Placed *placed) {
    *walker = (Walker){placed->area, placed->at, walker->heading,
                       .unsent = {placed->warp, placed->at}, .weary = walker->weary};
}

bool walker_flush(Walker *walker, Walk *walk) {
    *walk = walker->unsent;
    walker->unsent = (Walk){walk->warp, walker->at};
    return walk->steps.count > 0;
}

bool walker_step(Walker *walker, const Land *land, RpVec2 direction, Walk *walk) {
    walker->moving = walker->held_back = false;
    walker->tether = walker->weary ? walker->tether : 0;
    if (direction.x != 0 || direction.y != 0) {
        walker->heading = heading_of(direction);
        RpVec2 next = land_step(land, walker->area, walker->at, walker->heading);
        walker->held_back =
            walker->weary &&
            !tether_allows(&walker->tether, land_under(land, walker->area, walker->at),
                           land_under(land, walker->area, next), SLACK_TILES);
        next = walker->held_back ? walker->at : next;
        walker->moving = next.x != walker->at.x || next.y != walker->at.y;
        walker->at = next;
    }
    if (walker->moving) {
        walker->unsent.steps.items[walker->unsent.steps.count++] = walker->heading;
    }
    bool due = !walker->moving || walker->unsent.steps.count >= STEPS_AT_ONCE;
    return due && walker_flush(walker, walk);
}
