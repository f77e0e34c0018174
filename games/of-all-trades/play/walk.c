/* The hero goes from block to block, by the stick or along a route to whatever was clicked. */
#include "play/play.h"

#include <string.h>

enum { HOLD_TICKS = 18, PLAN_EVERY = 10 };

typedef struct Footing {
    const Land *land;
    Gate opened;
} Footing;

static int cost_of_block(const void *context, int x, int y) {
    const Footing *footing = context;
    return gate_at(footing->land, x, y) <= footing->opened;
}

static void halt(Walk *walk) {
    walk->bound = walk->treks = walk->replan = false;
    walk->errand = (Target){0};
    walk->route_length = walk->route_done = 0;
}

void place_hero(World *world, RpTick *tick, RpCell at) {
    const Land *land = tick->derived;
    memset(&world->play.walk, 0, sizeof(Walk));
    world->play.walk.behind = at;
    world->play.walk.lift = land->levels[at.y][at.x] * 256;
    world->play.banner_fiefdom = world->play.inside = NOBODY;
    world->play.song = 0;
    world->profile.journey.at = at;
    survey(world, tick, sight_of(SCOPE(world, tick)));
    arrive(world, tick);
}

/* What stops a step, or GATE_NONE. A step on the slant needs the blocks on both sides too. */
static Gate obstacle(const Scope *scope, RpCell way) {
    RpCell at = scope->journey->at;
    Gate opened = opened_gate(scope);
    Gate gates[] = {gate_at(scope->land, at.x + way.x, at.y + way.y),
                    gate_at(scope->land, at.x + way.x, at.y),
                    gate_at(scope->land, at.x, at.y + way.y)};
    for (int i = 0; i < RP_LENGTH(gates); i++) {
        if (gates[i] > opened) {
            return gates[i];
        }
    }
    return GATE_NONE;
}

static void report_blocked(World *world, RpTick *tick, RpCell way) {
    const Scope *scope = SCOPE(world, tick);
    RpCell at = scope->journey->at;
    Gate gate = obstacle(scope, way);
    if (gate == GATE_NONE || gate == GATE_SOLID) {
        return;
    }
    RpCell block = rp_cell(at.x + way.x, at.y + way.y);
    if (gate_at(scope->land, block.x, block.y) != gate) {
        block = gate_at(scope->land, block.x, at.y) == gate ? rp_cell(block.x, at.y)
                                                            : rp_cell(at.x, block.y);
    }
    const TradeRow *trade = &scope->tuning->trades.items[opener_of(scope->tuning, gate)];
    if (!world->play.notice_ticks || world->play.notice_sign != trade->sign) {
        char text[sizeof world->play.notice] = "";
        Ground ground = scope->land->grounds[block.y][block.x];
        append_line(text, sizeof text, scope->tuning->grounds.items[ground].barred,
                    &(Blanks){.trade = trade->name}, "{#fbe072}");
        notify(world, text, trade->sign);
        rp_play(tick, SOUND_BLOCKED);
        rp_event(tick, "blocked", .detail = trade->name);
    }
}

static void take_step(World *world, RpTick *tick, RpCell way) {
    const Scope *scope = SCOPE(world, tick);
    Walk *walk = &world->play.walk;
    walk->next = rp_cell(scope->journey->at.x + way.x, scope->journey->at.y + way.y);
    const GroundRow *ground =
        &scope->tuning->grounds.items[scope->land->grounds[walk->next.y][walk->next.x]];
    int percent = scope->journey->haste_ticks > 0 ? scope->tuning->pace.haste_percent : 100;
    percent =
        percent * (has_perk(scope, PERK_BOOTS) ? scope->tuning->pace.boots_percent : 100) / 100;
    walk->step_ticks = (ground->step_ticks * (way.x && way.y ? 14 : 10) * percent + 500) / 1000;
    walk->ticks = 0;
    walk->faces_left = way.x == way.y ? walk->faces_left : way.x < way.y;
    rp_play(tick, ground->footfall, .pitch = scope->journey->tally.steps % 2 ? 1.12f : 1);
}

static RpCell way_of(int bearing) {
    static const RpCell ways[8] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                                   {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};
    return ways[(bearing + 8) % 8];
}

/* A blocked step slides along the obstacle if it can. */
static void steer(World *world, RpTick *tick, RpVec2 stick) {
    const Scope *scope = SCOPE(world, tick);
    float eighths = rp_atan2(stick.x, -stick.y) / RP_TAU * 8;
    int bearing = rp_round(eighths);
    int lean = eighths < (float)bearing ? -1 : 1;
    int tries[] = {bearing, bearing + lean, bearing - lean};
    RpCell way = way_of(bearing);
    if (gate_at(scope->land, scope->journey->at.x + way.x, scope->journey->at.y + way.y) >
        opened_gate(scope)) {
        report_blocked(world, tick, way);
    }
    for (int i = 0; i < RP_LENGTH(tries); i++) {
        if (!obstacle(scope, way_of(tries[i]))) {
            take_step(world, tick, way_of(tries[i]));
            return;
        }
    }
    report_blocked(world, tick, way);
}

static void plan(World *world, RpTick *tick) {
    const Scope *scope = SCOPE(world, tick);
    Walk *walk = &world->play.walk;
    RpCell at = scope->journey->at;
    RpRoute route = rp_route(
        &(RpRouteDesc){at, walk->goal, rp_cell(at.x - ROUTE_REACH, at.y - ROUTE_REACH),
                       rp_cell(at.x + ROUTE_REACH, at.y + ROUTE_REACH), cost_of_block,
                       &(Footing){scope->land, opened_gate(scope)}, .diagonals = true,
                       .steps = walk->route, .capacity = MOST_STEPS, .scratch = tick->scratch,
                       .scratch_size = RP_ROUTE_SCRATCH(ROUTE_CELLS)});
    walk->route_length = rp_min_int(route.length, MOST_STEPS);
    walk->route_done = 0;
    walk->replan = false;
}

/* The next master is stepped onto. Anyone else is spoken to from the next block. */
static bool finish_errand(World *world, RpTick *tick) {
    const Scope *scope = SCOPE(world, tick);
    Walk *walk = &world->play.walk;
    Target errand = walk->errand;
    RpCell at = scope->journey->at;
    RpCell goal = target_block(scope, errand);
    bool sought = errand.kind == TARGET_PERSON &&
                  scope->land->people[errand.index].trade == scope->journey->trades;
    walk->replan |= !rp_cell_equal(goal, walk->goal);
    walk->goal = goal;
    if (distance_squared(at, goal) > (sought ? 0 : 2)) {
        return false;
    }
    halt(walk);
    walk->faces_left = goal.x - at.x < goal.y - at.y;
    if (errand.kind == TARGET_PERSON) {
        meet(world, tick, errand.index);
    } else {
        examine(world, tick, errand.index);
    }
    return true;
}

static void follow_route(World *world, RpTick *tick) {
    Walk *walk = &world->play.walk;
    RpCell at = world->profile.journey.at;
    if (walk->errand.kind && finish_errand(world, tick)) {
        return;
    }
    if (walk->replan || walk->route_done == MOST_STEPS ||
        (walk->treks && walk->route_done == walk->route_length)) {
        plan(world, tick);
    }
    if (walk->route_done < walk->route_length) {
        RpCell next = walk->route[walk->route_done++];
        take_step(world, tick, rp_cell(next.x - at.x, next.y - at.y));
        return;
    }
    report_blocked(world, tick,
                   rp_cell(sign_of(walk->goal.x - at.x), sign_of(walk->goal.y - at.y)));
    halt(walk);
}

static void set_out(Walk *walk, RpCell goal, Target errand) {
    walk->bound = walk->replan = true;
    walk->treks = false;
    walk->goal = goal;
    walk->errand = errand;
}

bool lead_goal(const Scope *scope, RpCell *goal) {
    const Rumour *lead = lead_for(scope->journey, scope->journey->trades);
    if (!lead || lead->precision < PRECISION_PLACE) {
        return false;
    }
    const Site *site = &scope->land->sites[lead->site];
    bool house = lead->precision == PRECISION_HOUSE;
    *goal = house ? scope->land->people[lead->named].house : site->at;
    return !is_within(*goal, scope->journey->at, house ? 6 : site->radius + 2);
}

bool can_go(const Scope *scope) {
    RpCell goal;
    return !scope->world->play.walk.treks && lead_goal(scope, &goal);
}

void trek_to(World *world, RpTick *tick, RpCell goal) {
    set_out(&world->play.walk, goal, (Target){0});
    world->play.walk.treks = true;
    rp_play(tick, SOUND_POINT, .pitch = 0.8f);
}

/* A click that is held on the ground keeps leading the hero toward the pointer. */
static void take_orders(World *world, RpTick *tick) {
    const Scope *scope = SCOPE(world, tick);
    Walk *walk = &world->play.walk;
    if (world->pointer.nudge.x || world->pointer.nudge.y) {
        halt(walk);
    }
    bool clicked = rp_pressed(tick, 0, ACTION_CLICK);
    bool leading = rp_held(tick, 0, ACTION_CLICK) && walk->held_ticks && !walk->errand.kind;
    walk->held_ticks = clicked ? 1 : leading ? walk->held_ticks + 1 : 0;
    Target target = clicked                            ? target_under(scope, pointer_point(world))
                    : rp_pressed(tick, 0, ACTION_TALK) ? target_beside(scope)
                                                       : (Target){0};
    RpCell block;
    if ((rp_pressed(tick, 0, ACTION_GO) || is_clicked(world, tick, GO_BUTTON)) &&
        lead_goal(scope, &block)) {
        walk->held_ticks = 0;
        trek_to(world, tick, block);
    } else if (target.kind) {
        set_out(walk, target_block(scope, target), target);
        rp_play(tick, SOUND_POINT, .pitch = 1.3f);
    } else if ((clicked || (walk->held_ticks > HOLD_TICKS && walk->held_ticks % PLAN_EVERY == 0)) &&
               block_under(scope, pointer_point(world), &block)) {
        set_out(walk, block, target);
        rp_play(tick, clicked ? SOUND_POINT : 0);
    } else if (rp_pressed(tick, 0, ACTION_TALK) && !world->play.notice_ticks) {
        notify(world, next_line(world, tick, TOPIC_ALONE), 0);
        rp_play(tick, SOUND_VOICE);
    }
}

static void finish_step(World *world, RpTick *tick) {
    Journey *journey = &world->profile.journey;
    Walk *walk = &world->play.walk;
    bool new_cell = walk->next.x / CELL_SIDE != journey->at.x / CELL_SIDE ||
                    walk->next.y / CELL_SIDE != journey->at.y / CELL_SIDE;
    walk->behind = journey->at;
    journey->at = walk->next;
    journey->tally.steps++;
    walk->ticks = walk->step_ticks = 0;
    world->play.unsaved = true;
    if (new_cell) {
        survey(world, tick, sight_of(SCOPE(world, tick)));
    }
    arrive(world, tick);
    meet_underfoot(world, tick);
}

void step_walk(World *world, RpTick *tick) {
    const Land *land = tick->derived;
    Walk *walk = &world->play.walk;
    RpCell at = world->profile.journey.at;
    int gap = land->levels[at.y][at.x] * 256 - walk->lift;
    walk->lift += gap / 14 + sign_of(gap);
    take_orders(world, tick);
    if (walk->step_ticks && ++walk->ticks < walk->step_ticks) {
        return;
    }
    if (walk->step_ticks) {
        finish_step(world, tick);
    } else if (tick->number % PLAN_EVERY == 0) {
        meet_underfoot(world, tick);
    }
    RpVec2 stick = rp_stick(tick, 0);
    if (world->speech.pages.count) {
        halt(walk);
    } else if (rp_vec2_length(stick) > 0.4f && !walk->errand.kind) {
        halt(walk);
        steer(world, tick, stick);
    } else if (walk->bound) {
        follow_route(world, tick);
    }
}
