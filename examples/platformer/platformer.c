/* One or two foxes cross a meadow. The level is assets/meadow.map. */
#include <reprise/reprise.h>

#include "assets.h"

#include <string.h>

enum { PLAYERS = 2, MOST_COINS = 32 };
enum { RUN_SPEED = 90, GRIP = 900, GRAVITY = 800, JUMP_SPEED = 270, FALL_SPEED = 320 };
/* A jump still works for this long after running off an edge. */
enum { GRACE_TICKS = 6 };

RP_STRUCT(Fox, (RpRect, box), (RpVec2, velocity), (int32_t, footing), (bool, faces_left),
          (bool, playing));
RP_STRUCT(Coin, (RpVec2, at), (bool, taken));
RP_STRUCT(World, (RP_LIST(Fox, PLAYERS), foxes), (RP_LIST(Coin, MOST_COINS), coins),
          (RpPlatform, raft), (RpRect, flag), (RpCamera, camera), (int32_t, score), (bool, won));

static Fox new_fox(RpTick *tick, int seat) {
    RpMapObject start = {0};
    while (rp_map_next(tick, MAP_MEADOW, "start", &start) &&
           rp_map_number(tick, &start, "seat", 0) != (float)seat) {
    }
    return (Fox){rp_rect_around(rp_rect_center(start.rect), rp_vec2(8, 12)), .playing = true};
}

static void start(World *world, RpTick *tick) {
    *world = (World){.foxes.count = PLAYERS, .raft = world->raft};
    for (RpMapObject coin = {0};
         world->coins.count < MOST_COINS && rp_map_next(tick, MAP_MEADOW, "coin", &coin);) {
        world->coins.items[world->coins.count++].at = rp_rect_center(coin.rect);
    }
    RpMapObject flag = {0};
    rp_map_next(tick, MAP_MEADOW, "flag", &flag);
    world->flag = rp_rect(flag.rect.x + 6, flag.rect.y - 16, 4, 32);
}

static void sail(RpPlatform *raft, RpTick *tick) {
    RpMapObject dock = {0};
    rp_map_next(tick, MAP_MEADOW, "raft", &dock);
    float laps = (float)tick->number * tick->seconds / rp_map_number(tick, &dock, "seconds", 4);
    float x =
        dock.rect.x + rp_map_number(tick, &dock, "travel", 0) * (1 - rp_cos(laps * RP_TAU)) / 2;
    *raft = (RpPlatform){{x, dock.rect.y, 32, 5}, {x - raft->rect.x, 0}, .one_way = true};
}

static void run(Fox *fox, const RpPlatform *raft, RpTick *tick, int seat) {
    float lean = rp_stick(tick, seat).x;
    bool cut_short = fox->velocity.y < 0 && !rp_held(tick, seat, RP_BUTTON_A);
    fox->faces_left = lean != 0 ? lean < 0 : fox->faces_left;
    fox->velocity.x = rp_approach(fox->velocity.x, lean * RUN_SPEED, GRIP * tick->seconds);
    fox->velocity.y =
        rp_approach(fox->velocity.y, FALL_SPEED, GRAVITY * (cut_short ? 3 : 1) * tick->seconds);
    if (fox->footing && rp_pressed(tick, seat, RP_BUTTON_A)) {
        fox->velocity.y = -JUMP_SPEED;
        fox->footing = 0;
        rp_play(tick, SOUND_JUMP);
    }
    RpMove move = rp_move(tick, fox->box, fox->velocity, .map = MAP_MEADOW, .platforms = raft,
                          .platform_count = 1, .drop = rp_held(tick, seat, RP_BUTTON_DOWN));
    fox->box = move.box;
    fox->box.x = rp_clamp(fox->box.x, 0, rp_map_bounds(tick, MAP_MEADOW).width - fox->box.width);
    fox->velocity = move.velocity;
    fox->footing = move.floor ? GRACE_TICKS : rp_max_int(fox->footing - 1, 0);
}

static void touch(World *world, RpTick *tick, int seat) {
    Fox *fox = &world->foxes.items[seat];
    for (int i = 0; i < world->coins.count; i++) {
        Coin *coin = &world->coins.items[i];
        if (!coin->taken && rp_overlap_circle_rect(coin->at, 5, fox->box)) {
            coin->taken = true;
            world->score++;
            rp_play(tick, SOUND_COIN);
        }
    }
    if (strcmp(rp_map_tile(tick, MAP_MEADOW, rp_rect_center(fox->box)).tag, "water") == 0) {
        *fox = new_fox(tick, seat);
        rp_play(tick, SOUND_SPLASH);
        rp_event(tick, "splash", .seat = seat);
    }
    if (!world->won && rp_overlap_rects(fox->box, world->flag)) {
        world->won = true;
        rp_play(tick, SOUND_GOAL);
        rp_event(tick, "ending", .detail = "won", .seat = seat);
    }
}

/* The camera looks between the foxes. One that falls off the screen rejoins the other. */
static void follow(World *world, RpTick *tick) {
    Fox *foxes = world->foxes.items;
    Fox *ahead = &foxes[foxes[1].playing && foxes[1].box.x > foxes[0].box.x];
    Fox *behind = foxes[1].playing ? &foxes[ahead == foxes] : ahead;
    if (ahead->footing == GRACE_TICKS && ahead->box.x - behind->box.x > 300) {
        *behind = *ahead;
    }
    RpVec2 target = rp_rect_center(ahead->box);
    target.x -= rp_min((ahead->box.x - behind->box.x) / 2, 140);
    rp_camera_follow(tick, &world->camera, target, .lag_seconds = 0.15f,
                     .bounds = rp_map_bounds(tick, MAP_MEADOW));
}

static void step(World *world, RpTick *tick) {
    if (world->won && rp_pressed(tick, 0, RP_BUTTON_B)) {
        start(world, tick);
    }
    sail(&world->raft, tick);
    for (int seat = 0; seat < PLAYERS; seat++) {
        Fox *fox = &world->foxes.items[seat];
        if (!rp_joined(tick, seat)) {
            *fox = (Fox){0};
            continue;
        }
        *fox = fox->playing ? *fox : new_fox(tick, seat);
        run(fox, &world->raft, tick, seat);
        touch(world, tick, seat);
    }
    follow(world, tick);
}

static void draw_sky(const World *world, RpCanvas *canvas) {
    rp_background(canvas, RP_RGB(0x8fd3f4));
    rp_view(canvas, &world->camera, .parallax = {0.85f, 1});
    for (int i = 0; i < 6; i++) {
        rp_sprite(canvas, SPRITE_CLOUD, rp_vec2(30 + i * 87, 34 + i * 23 % 40), .flip_x = i % 2);
        rp_circle(canvas, rp_vec2(i * 105, 196 + i * 17 % 24), 95, RP_RGB(0x86c5dc));
    }
    rp_view(canvas, &world->camera, .parallax = {0.6f, 1});
    for (int i = 0; i < 9; i++) {
        rp_circle(canvas, rp_vec2(30 + i * 75, 180 + i * 13 % 22), 62, RP_RGB(0x78bfb4));
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    float seconds = canvas->seconds;
    draw_sky(world, canvas);
    rp_view(canvas, &world->camera);
    rp_map(canvas, MAP_MEADOW);
    rp_sprite(canvas, SPRITE_RAFT, rp_vec2(world->raft.rect.x, world->raft.rect.y));
    rp_sprite(canvas, SPRITE_FLAG, rp_vec2(world->flag.x + 2, world->flag.y + 32),
              .seconds = seconds);
    for (int i = 0; i < world->coins.count; i++) {
        const Coin *coin = &world->coins.items[i];
        rp_sprite(canvas, SPRITE_COIN, coin->at, .seconds = seconds, .fade = coin->taken);
    }
    for (int seat = PLAYERS - 1; seat >= 0; seat--) {
        const Fox *fox = &world->foxes.items[seat];
        const char *pose = fox->footing < GRACE_TICKS ? "jump"
                           : fox->velocity.x != 0     ? "run"
                                                      : "idle";
        rp_sprite(canvas, SPRITE_FOX, rp_vec2(fox->box.x + 4, fox->box.y + 12), .animation = pose,
                  .seconds = seconds, .flip_x = fox->faces_left, .fade = !fox->playing,
                  .palette = seat ? PALETTE_SECOND : 0);
    }
    rp_view(canvas, NULL);
    const char *hint =
        world->won
            ? rp_format(canvas, "Home! %s plays again", rp_prompt(canvas, 0, RP_BUTTON_B))
            : rp_format(canvas, "Reach the flag. %s jumps", rp_prompt(canvas, 0, RP_BUTTON_A));
    rp_sprite(canvas, SPRITE_COIN, rp_vec2(12, 11));
    rp_text(canvas, rp_format(canvas, "%d/%d", world->score, world->coins.count), rp_vec2(20, 8),
            .outline = RP_PALETTE(0));
    rp_text(canvas, hint, rp_vec2(312, 8), .align = RP_ALIGN_RIGHT, .outline = RP_PALETTE(0));
}

RP_GAME(World, .id = "platformer", .title = "Meadow", .players = PLAYERS, .palette = PALETTE_DAY,
        .start = start, .step = step, .draw = draw);
