/* Collision: slide along a map's walls, see by rays, and hit with a box from frog.aseprite. */
#include <reprise/reprise.h>

#include "assets.h"

enum { SPEED = 70, WATER = RP_PALETTE(2), INK = RP_PALETTE(0), GOLD = RP_PALETTE(6) };

RP_STRUCT(Fly, (RP_TEXT(16), name), (RpVec2, at), (RpVec2, sight_ends), (bool, seen));
RP_STRUCT(World, (RpRect, frog), (bool, faces_left), (bool, licking), (float, lick_seconds),
          (RP_LIST(Fly, 8), flies));

static void release_flies(World *world, RpTick *tick) {
    for (RpMapObject object = {0}; rp_map_next(tick, MAP_POND, "fly", &object);) {
        Fly *fly = rp_list_add(&world->flies);
        if (fly) {
            fly->at = rp_rect_center(object.rect);
            rp_text_set(fly->name, rp_map_text(tick, &object, "name", "A fly"));
        }
    }
}

static void start(World *world, RpTick *tick) {
    world->frog = rp_rect_around(rp_rect_center(rp_map_bounds(tick, MAP_POND)), rp_vec2(12, 10));
}

static void step(World *world, RpTick *tick) {
    if (!world->flies.count) {
        release_flies(world, tick);
    }
    RpVec2 push = rp_stick(tick, 0);
    world->frog = rp_move(tick, world->frog, rp_vec2_scale(push, SPEED), MAP_POND).box;
    world->faces_left = push.x != 0 ? push.x < 0 : world->faces_left;
    world->lick_seconds = world->licking ? world->lick_seconds + tick->seconds : 0;
    world->licking = world->licking
                         ? world->lick_seconds < rp_animation_seconds(tick, SPRITE_FROG, "lick")
                         : rp_pressed(tick, 0, RP_BUTTON_A);

    RpVec2 eye = rp_rect_center(world->frog);
    RpRect tongue = {0};
    bool reaches =
        world->licking && rp_sprite_box(tick, &tongue, SPRITE_FROG, "tongue", eye, "lick",
                                        world->lick_seconds, .flip_x = world->faces_left);
    for (int i = world->flies.count - 1; i >= 0; i--) {
        Fly *fly = &world->flies.items[i];
        RpRay sight = rp_ray(tick, eye, fly->at, MAP_POND);
        fly->sight_ends = sight.at;
        fly->seen = !sight.hit;
        if (reaches && rp_overlap_circle_rect(fly->at, 4, tongue)) {
            rp_event(tick, "eaten", fly->name, .seat = 0);
            rp_play(tick, SOUND_PLOP);
            rp_list_remove(&world->flies, i);
        }
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    /* This map is seen from above, so it moves nothing. An isometric one would. */
    RpVec2 frog = rp_map_project(canvas, MAP_POND, rp_rect_center(world->frog));
    rp_background(canvas, WATER);
    rp_map(canvas, MAP_POND);
    for (const Fly *fly = world->flies.items; fly < world->flies.items + world->flies.count;
         fly++) {
        rp_line(canvas, frog, fly->sight_ends, fly->seen ? GOLD : INK, .fade = 0.5f);
        rp_sprite(canvas, SPRITE_FLY, fly->at, .seconds = canvas->seconds);
        rp_text(canvas, fly->seen ? fly->name : "?", rp_vec2(fly->at.x, fly->at.y - 14),
                .align = RP_ALIGN_CENTER);
    }
    rp_sprite(canvas, SPRITE_FROG, frog, world->licking ? "lick" : "idle",
              world->licking ? world->lick_seconds : canvas->seconds, .flip_x = world->faces_left);
    rp_text(canvas, rp_format(canvas, "Swim about. %s licks.", rp_prompt(canvas, 0, RP_BUTTON_A)),
            rp_vec2(8, 166), .outline = INK);
}

RP_GAME(World, .id = "topic-collision", .palette = PALETTE_POND, .start = start, .step = step,
        .draw = draw);
