/* Gets the bot from place to place, by clicks where it can and by the stick where it cannot. */
#include "bots/bots.h"

enum { ON_ROAD = 3, OFF_ROAD = 4, LOOKAHEAD = 30, STRIDE = 8, HANDY_STEPS = 36 };

typedef struct Belief {
    const Scope *scope;
    Gate opened;
    bool hopeful;
} Belief;

static int believed_cost(const void *context, int x, int y) {
    const Belief *belief = context;
    const Land *land = belief->scope->land;
    if (!is_seen(belief->scope->journey, x, y)) {
        return belief->hopeful ? OFF_ROAD : 0;
    }
    if (land->gates[y][x] > belief->opened) {
        return 0;
    }
    return land->grounds[y][x] == GROUND_ROAD ? ON_ROAD : OFF_ROAD;
}

static RpRoute search(const Belief *belief, Pilot *pilot, RpCell goal, int margin, int capacity) {
    RpCell at = belief->scope->journey->at;
    return rp_route(&(RpRouteDesc){
        at, goal,
        block_near(rp_vec2((float)(rp_min_int(at.x, goal.x) - margin),
                           (float)(rp_min_int(at.y, goal.y) - margin))),
        block_near(rp_vec2((float)(rp_max_int(at.x, goal.x) + margin),
                           (float)(rp_max_int(at.y, goal.y) + margin))),
        believed_cost, belief, .diagonals = true, .usual_cost = OFF_ROAD + 1, .steps = pilot->steps,
        .capacity = capacity, .scratch = pilot->scratch, .scratch_size = sizeof pilot->scratch});
}

bool is_handy(const Scope *scope, Pilot *pilot, RpCell goal) {
    RpRoute route = search(&(Belief){scope, opened_gate(scope)}, pilot, goal, 12, 0);
    return route.reached && route.length <= HANDY_STEPS;
}

/* A goal that turns out to be a wall or a well is as good as the open block beside it. */
static RpCell open_beside(const Belief *belief, RpCell goal) {
    for (int i = 0; i < 49; i++) {
        static const int offsets[7] = {0, 1, -1, 2, -2, 3, -3};
        RpCell at = rp_cell(goal.x + offsets[i % 7], goal.y + offsets[i / 7]);
        if (in_land(at.x, at.y) && believed_cost(belief, at.x, at.y)) {
            return at;
        }
    }
    return goal;
}

static void plan(const Belief *belief, Pilot *pilot, RpCell goal, bool sure) {
    RpCell open = open_beside(belief, goal);
    RpRoute route = search(belief, pilot, open, 40, PLAN_STEPS);
    for (int margin = 120; sure && !route.reached && margin < 3 * SIDE; margin *= 3) {
        route = search(belief, pilot, open, margin, PLAN_STEPS);
    }
    pilot->goal = goal;
    pilot->length = route.reached ? rp_min_int(route.length, PLAN_STEPS) : 0;
    pilot->done = 0;
}

/* It holds while the hero is on it, and the next stretch of it has not turned out to be barred. */
static bool plan_holds(const Belief *belief, Pilot *pilot) {
    RpCell at = belief->scope->journey->at;
    int on = pilot->done;
    while (on < pilot->length && !rp_cell_equal(pilot->steps[on], at)) {
        on++;
    }
    if (on + 1 >= pilot->length) {
        return false;
    }
    pilot->done = on + 1;
    for (int i = pilot->done; i < rp_min_int(pilot->done + LOOKAHEAD, pilot->length); i++) {
        RpCell next = pilot->steps[i];
        RpCell before = pilot->steps[i - 1];
        if (!believed_cost(belief, next.x, next.y) || !believed_cost(belief, next.x, before.y) ||
            !believed_cost(belief, before.x, next.y)) {
            return false;
        }
    }
    return true;
}

void point_at(RpBot *bot, RpVec2 point) {
    bot->input.pointer_x = (int16_t)rp_to_int(point.x);
    bot->input.pointer_y = (int16_t)rp_to_int(point.y);
}

void click_at(RpBot *bot, RpVec2 point) {
    point_at(bot, point);
    rp_bot_hold(bot, ACTION_CLICK);
}

bool is_clickable(RpVec2 point) {
    return rp_overlap_point_rect(point, rp_rect(1, 38, WIDTH - 2, HEIGHT - 40)) &&
           !rp_overlap_point_rect(point, rp_rect(0, 0, 114, 86));
}

static bool click_block(const Scope *scope, RpBot *bot, RpCell block) {
    if (!is_seen(scope->journey, block.x, block.y)) {
        return false;
    }
    RpVec2 point = rp_vec2_sub(feet_of(scope->land, (Stride){block, block}), view_corner(scope, 0));
    RpCell under;
    if (!is_clickable(point) || !block_under(scope, point, &under) ||
        !rp_cell_equal(under, block) || target_under(scope, point).kind) {
        return false;
    }
    click_at(bot, point);
    return true;
}

bool pilot_toward(const Scope *scope, RpBot *bot, Pilot *pilot, RpCell goal, bool sure) {
    Belief belief = {scope, opened_gate(scope), true};
    RpCell at = scope->journey->at;
    if (!rp_cell_equal(goal, pilot->goal) || !plan_holds(&belief, pilot)) {
        plan(&belief, pilot, goal, sure);
    }
    if (pilot->done >= pilot->length) {
        return false;
    }
    for (int i = rp_min_int(pilot->done + STRIDE, pilot->length) - 1; i >= pilot->done; i--) {
        if (click_block(scope, bot, pilot->steps[i])) {
            return true;
        }
    }
    RpCell next = pilot->steps[pilot->done];
    bot->input.stick_x = (int8_t)(90 * sign_of(next.x - at.x - (next.y - at.y)));
    bot->input.stick_y = (int8_t)(90 * sign_of(next.x - at.x + next.y - at.y));
    return true;
}
