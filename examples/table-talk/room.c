/* Walking about the parlour, and what the talks in assets/talks can ask of it. */
#include "world.h"

static bool carries(const World *world, Thing thing) {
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

void give_flower(World *world, RpTick *tick) {
    mark(&world->room.given[THING_FLOWER], tick, "give", "flower");
}

void give_cat(World *world, RpTick *tick) {
    mark(&world->room.given[THING_CAT], tick, "give", "cat");
}

void pour_drinks(World *world, RpTick *tick) {
    end_game(world, tick, ENDING_FRIENDS);
}

void start_duel(World *world, RpTick *tick) {
    (void)world;
    rp_scene_go(tick, SCENE_DUEL);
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
    if (talking(world, tick)) {
        return;
    }
    if (rp_pressed(tick, 0, ACTION_CLICK)) {
        /* Things stand on their spots, so a click on one is some way above it. */
        int clicked =
            thing_near(room, tuning, rp_vec2_add(rp_pointer(tick, 0), rp_vec2(0, 18)), 16);
        room->goal = clicked >= 0 ? tuning->thing[clicked].at
                                  : rp_rect_clamp(tuning->floor, rp_pointer(tick, 0));
        room->has_goal = true;
    }
    walk(room, tick);
    int near = thing_in_reach(room, tuning);
    bool arrived = room->has_goal && near == thing_near(room, tuning, room->goal, 1);
    if (near >= 0 && (arrived || rp_pressed(tick, 0, ACTION_CONFIRM))) {
        room->has_goal = false;
        rp_dialog_start(tick, &world->dialog, tuning->thing[near].talk);
    }
}

/* The lower on the screen, the nearer, and so the higher its layer. */
static void draw_figure(RpCanvas *canvas, RpSprite sprite, const char *animation, RpVec2 at,
                        bool flipped) {
    rp_layer(canvas, 0);
    rp_sprite(canvas, SPRITE_SHADOW, at, .stretch = {rp_sprite_size(canvas, sprite).x / 8, 2},
              .fade = 0.6f);
    rp_layer(canvas, rp_to_int(at.y / 3));
    rp_sprite(canvas, sprite, at, animation, canvas->seconds, .flip_x = flipped, .scale = 2);
}

void room_draw(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Room *room = &world->room;
    rp_sprite(canvas, SPRITE_ROOM, rp_vec2(WIDTH / 2.0f, HEIGHT / 2.0f), .scale = 2);
    rp_particles(canvas, rp_vec2(240, 99), canvas->seconds, .count = 60, .seconds = 0.9f,
                 .speed = 34, .angle = -RP_PI / 2, .spread = 0.6f, .radius = 9, .stream = true,
                 .size = 7, .colors = {CREAM, GOLD, RP_PALETTE(8), RED});
    for (Thing thing = 0; thing < RP_COUNT(Thing); thing++) {
        const Spot *spot = &tuning->thing[thing];
        if (!room->taken[thing]) {
            draw_figure(canvas, spot->sprite, thing == THING_TABLE ? "proud" : NULL, spot->at,
                        thing != THING_TABLE && room->hero.x < spot->at.x);
        }
    }
    draw_figure(canvas, SPRITE_HERO, room->walking ? "walk" : "idle", room->hero, room->faces_left);
    for (Thing thing = THING_FLOWER; thing <= THING_CAT; thing++) {
        RpVec2 held =
            thing == THING_CAT ? rp_vec2(0, -38) : rp_vec2(room->faces_left ? -12 : 12, -8);
        rp_sprite(canvas, carries(world, thing) ? tuning->thing[thing].sprite : 0,
                  rp_vec2_add(room->hero, held), .seconds = canvas->seconds,
                  .flip_x = room->faces_left, .scale = 2);
    }
    int near = thing_in_reach(room, tuning);
    if (near >= 0 && !world->dialog.talk) {
        const Spot *spot = &tuning->thing[near];
        const char *text =
            rp_format(canvas, "%s: %s", rp_prompt(canvas, 0, ACTION_CONFIRM), spot->name);
        RpVec2 at = {spot->at.x, spot->at.y - 2 * rp_sprite_size(canvas, spot->sprite).y - 12};
        rp_layer(canvas, 100);
        rp_box(canvas, rp_rect_around(at, rp_vec2(6.0f * (float)rp_text_length(text) + 8, 16)), INK,
               .fade = 0.15f);
        draw_words(canvas, text, rp_vec2(at.x, at.y - 5), 11, CREAM);
    }
    draw_talk(world, canvas);
}
