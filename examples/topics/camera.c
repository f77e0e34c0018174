/* Cameras: a split screen whose halves follow, zoom and shake, with parallax and particles. */
#include <reprise/reprise.h>

#include "assets.h"

enum { PLAYERS = 2, INK = RP_PALETTE(0), DEEP = RP_PALETTE(1), WATER = RP_PALETTE(2) };

RP_STRUCT(Frog, (RpVec2, at), (RpCamera, camera), (RpVec2, splash), (float, splash_age));
RP_STRUCT(World, (Frog, frogs, PLAYERS));

static const RpRect pond = {-240, -160, 480, 320};
static const RpVec2 half = {159, 180};

static void start(World *world, RpTick *tick) {
    (void)tick;
    world->frogs[1].at.x = 40;
}

static void step(World *world, RpTick *tick) {
    for (int seat = 0; seat < PLAYERS; seat++) {
        Frog *frog = &world->frogs[seat];
        frog->at = rp_rect_clamp(pond, rp_vec2_advance(frog->at, rp_stick(tick, seat), 2));
        frog->splash_age += tick->seconds;
        if (rp_pressed(tick, seat, RP_BUTTON_A)) {
            frog->splash = frog->at;
            frog->splash_age = 0;
            rp_camera_shake(tick, &frog->camera, 4, 0.3f);
        }
        frog->camera.zoom = rp_held(tick, seat, RP_BUTTON_B) ? 2 : 1;
        rp_camera_follow(tick, &frog->camera, frog->at, .lag_seconds = 0.2f, .slack = {12, 12},
                         .bounds = pond, .viewport = half);
    }
}

static void draw_half(const World *world, RpCanvas *canvas, int seat) {
    const RpCamera *camera = &world->frogs[seat].camera;
    RpRect viewport = rp_rect(161 * (float)seat, 0, half.x, half.y);
    /* The same seed scatters the same scenery on every frame, so the state holds none of it. */
    RpRng scatter = rp_rng(7);
    rp_view(canvas, camera, .parallax = {0.4f, 0.4f}, .viewport = viewport);
    rp_box(canvas, rp_view_bounds(canvas), WATER);
    for (int i = 0; i < 60; i++) {
        rp_circle(canvas, rp_random_in_rect(&scatter, pond), 9, DEEP, .fade = 0.6f);
    }
    rp_view(canvas, camera, .viewport = viewport);
    for (int i = 0; i < 60; i++) {
        rp_sprite(canvas, SPRITE_PAD, rp_random_in_rect(&scatter, pond));
    }
    for (int i = 0; i < PLAYERS; i++) {
        const Frog *frog = &world->frogs[i];
        rp_sprite(canvas, SPRITE_FROG, frog->at, .palette = i ? PALETTE_EMBER : 0);
        rp_particles(canvas, frog->splash, frog->splash_age, .count = 40, .size = 3, .speed = 90);
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    for (int seat = 0; seat < PLAYERS; seat++) {
        draw_half(world, canvas, seat);
        rp_view(canvas, NULL);
        const char *keys =
            rp_format(canvas, "%s shakes, %s zooms", rp_prompt(canvas, seat, RP_BUTTON_A),
                      rp_prompt(canvas, seat, RP_BUTTON_B));
        rp_text(canvas, keys, rp_vec2(6 + 161 * (float)seat, 6), .outline = INK, .wrap = 150);
    }
}

RP_GAME(World, .id = "topic-camera", .players = PLAYERS, .palette = PALETTE_POND, .start = start,
        .step = step, .draw = draw);
