/* Scenes: three screens, joined by the three transitions, and an entry in the pause menu. */
#include <reprise/reprise.h>

#include "assets.h"

enum { SCENE_DAY, SCENE_DUSK, SCENE_NIGHT };

RP_STRUCT(World, (RpScenes, scenes), (int32_t, days));

static void day_enter(World *world, RpTick *tick) {
    world->days++;
    rp_print(tick, "day %d begins on tick %d", world->days, tick->number);
}

static void day_step(World *world, RpTick *tick) {
    (void)world;
    if (rp_pressed(tick, 0, RP_BUTTON_A)) {
        rp_scene_go(tick, SCENE_DUSK, RP_TRANSITION_CROSS, .seconds = 1);
    }
}

/* `scenes.ticks` counts from the scene's start. */
static void dusk_step(World *world, RpTick *tick) {
    if (world->scenes.ticks == rp_ticks(tick, 2)) {
        rp_scene_go(tick, SCENE_NIGHT);
    }
}

static void night_step(World *world, RpTick *tick) {
    (void)world;
    if (rp_pressed(tick, 0, RP_BUTTON_A)) {
        rp_scene_go(tick, SCENE_DAY, RP_TRANSITION_CUT);
    }
}

static void draw_pond(RpCanvas *canvas, RpColor sky, float sun_y, const char *caption) {
    rp_background(canvas, sky);
    rp_circle(canvas, rp_vec2(240, sun_y), 18, RP_PALETTE(5));
    rp_box(canvas, rp_rect(0, 120, 320, 60), RP_PALETTE(1));
    rp_sprite(canvas, SPRITE_PAD, rp_vec2(100, 140), .scale = 3);
    rp_sprite(canvas, SPRITE_FROG, rp_vec2(100, 128), "idle", canvas->seconds, .scale = 2);
    rp_text(canvas, caption, rp_vec2(8, 165));
}

static void day_draw(const World *world, RpCanvas *canvas) {
    const char *key = rp_prompt(canvas, 0, RP_BUTTON_A);
    draw_pond(canvas, RP_PALETTE(9), 36,
              rp_format(canvas, "Day %d. %s cross-fades.", world->days, key));
}

static void dusk_draw(const World *world, RpCanvas *canvas) {
    draw_pond(canvas, RP_PALETTE(7), 100 + (float)world->scenes.ticks / 4, "Dusk fades by itself.");
}

static void night_draw(const World *world, RpCanvas *canvas) {
    const char *key = rp_prompt(canvas, 0, RP_BUTTON_A);
    draw_pond(canvas, RP_PALETTE(0), 50, rp_format(canvas, "Night %d. %s cuts.", world->days, key));
}

static void hibernate(World *world, RpTick *tick) {
    rp_print(tick, "asleep after day %d", world->days);
    rp_quit(tick);
}

RP_GAME(World, .id = "topic-scenes", .palette = PALETTE_POND,
        .menu = {{"hibernate", "Hibernate", "Sleep until spring?", hibernate}},
        .scenes = {[SCENE_DAY] = {"day", day_enter, day_step, day_draw},
                   [SCENE_DUSK] = {"dusk", .step = dusk_step, .draw = dusk_draw},
                   [SCENE_NIGHT] = {"night", .step = night_step, .draw = night_draw}});
