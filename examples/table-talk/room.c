/* Walking about the parlour, and what the talks in assets/talks can ask of it. */
#include "world.h"

/* Someone who is hurrying through a talk does not mean to begin it again. */
#define HUSH_SECONDS 0.6f

bool carries(const World *world, Thing thing) {
    return world->room.taken[thing] && !world->room.given[thing];
}

static void mark(bool *flag, RpTick *tick, const char *event, const char *detail) {
    *flag = true;
    rp_play(tick, SOUND_GIFT);
    rp_event(tick, event, .detail = detail, .seat = 0);
}

bool has_flower(const World *world, RpTick *tick) {
    (void)tick;
    return carries(world, THING_FLOWER);
}

bool has_cat(const World *world, RpTick *tick) {
    (void)tick;
    return carries(world, THING_CAT);
}

void take_flower(World *world, RpTick *tick) {
    mark(&world->room.taken[THING_FLOWER], tick, "take", "flower");
}

void take_cat(World *world, RpTick *tick) {
    mark(&world->room.taken[THING_CAT], tick, "take", "cat");
}

static void give(Room *room, RpTick *tick, Thing gift, const char *name) {
    room->given_to[gift] = thing_in_reach(room, tick->tuning);
    mark(&room->given[gift], tick, "give", name);
}

void give_flower(World *world, RpTick *tick) {
    give(&world->room, tick, THING_FLOWER, "flower");
}

void give_cat(World *world, RpTick *tick) {
    give(&world->room, tick, THING_CAT, "cat");
}

void warm_to_you(World *world, RpTick *tick) {
    rp_play(tick, SOUND_GIFT,
            .pitch = 0.5f + 0.125f * (float)rp_dialog_get(&world->dialog, "favour"));
}

void pour_drinks(World *world, RpTick *tick) {
    end_game(world, tick, ENDING_FRIENDS);
}

void start_duel(World *world, RpTick *tick) {
    (void)world;
    rp_scene_go(tick, SCENE_DUEL);
}

/* The thunder comes a second after the lightning that draw_parlour shows. */
void play_weather(RpTick *tick) {
    rp_loop(tick, SOUND_RAIN);
    if (tick->number % rp_ticks(tick, STORM_SECONDS) == rp_ticks(tick, 3)) {
        rp_play(tick, SOUND_THUNDER, .pan = 0.5f);
    }
}

void room_enter(World *world, RpTick *tick) {
    world->room.hero = ((const Tuning *)tick->tuning)->door;
    rp_dialog_start(tick, &world->dialog, DIALOG_ARRIVAL);
    rp_music(tick, SONG_PARLOUR);
}

/* The thing whose edge is nearest to a point, and within `reach` of it; or -1. */
static int thing_near(const Room *room, const Tuning *tuning, RpVec2 point, float reach) {
    int nearest = -1;
    for (Thing thing = 0; thing < RP_COUNT(Thing); thing++) {
        float gap = rp_vec2_distance(point, tuning->thing[thing].at) - tuning->thing[thing].radius;
        if (!room->taken[thing] && gap < reach) {
            reach = gap;
            nearest = thing;
        }
    }
    return nearest;
}

int thing_in_reach(const Room *room, const Tuning *tuning) {
    return thing_near(room, tuning, room->hero, tuning->reach);
}

/* Keys and sticks steer. A click sets a goal, which steering cancels. */
static void walk(Room *room, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    RpVec2 way = rp_stick(tick, 0);
    float stride = tuning->walk_speed * tick->seconds;
    room->has_goal &= rp_vec2_length(way) == 0 && rp_vec2_distance(room->hero, room->goal) > stride;
    way = room->has_goal ? rp_vec2_normalize(rp_vec2_sub(room->goal, room->hero)) : way;
    room->walking = rp_vec2_length(way) > 0;
    room->faces_left = way.x != 0 ? way.x < 0 : room->faces_left;
    room->hero = rp_vec2_advance(room->hero, way, stride);
    int bumped = thing_near(room, tuning, room->hero, 0);
    if (bumped >= 0) {
        const Spot *spot = &tuning->thing[bumped];
        /* The slight sideways push slides the hero round what is dead ahead. */
        RpVec2 away =
            rp_vec2_advance(rp_vec2_sub(room->hero, spot->at), rp_vec2(way.y, -way.x), 0.3f);
        room->hero = rp_vec2_advance(spot->at, rp_vec2_normalize(away), spot->radius);
    }
    room->hero = rp_rect_clamp(tuning->floor, room->hero);
    if (room->walking && rp_pattern(tick, "x", 4)) {
        rp_play(tick, SOUND_STEP);
    }
}

void room_step(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Room *room = &world->room;
    room->walking = false;
    play_weather(tick);
    if (talking(world, tick)) {
        room->hush = HUSH_SECONDS;
        return;
    }
    if (rp_pressed(tick, 0, ACTION_CLICK)) {
        /* A click on a thing is some way above its spot, or on the wall behind it. */
        RpVec2 foot =
            rp_rect_clamp(tuning->floor, rp_vec2_add(rp_pointer(tick, 0), rp_vec2(0, 18)));
        int clicked = thing_near(room, tuning, foot, 16);
        room->goal = clicked >= 0 ? tuning->thing[clicked].at
                                  : rp_rect_clamp(tuning->floor, rp_pointer(tick, 0));
        room->has_goal = true;
    }
    walk(room, tick);
    room->hush = room->walking ? 0 : rp_approach(room->hush, 0, tick->seconds);
    int near = thing_in_reach(room, tuning);
    bool arrived = room->has_goal && near == thing_near(room, tuning, room->goal, 1);
    if (near >= 0 && (arrived || (room->hush == 0 && rp_pressed(tick, 0, ACTION_CONFIRM)))) {
        room->has_goal = false;
        room->met[near] = true;
        rp_dialog_start(tick, &world->dialog, tuning->thing[near].talk);
    }
}
