#include <reprise/reprise.h>

#include "assets.h"

RP_STRUCT(World, (RpVec2, hero), (int32_t, jumps), (float, air));

static void step(World *world, RpTick *tick) {
    world->hero = rp_vec2_add(world->hero, rp_stick(tick, 0));
    world->air = rp_approach(world->air, 0, 3 * tick->seconds);
    if (rp_pressed(tick, 0, RP_BUTTON_A)) {
        world->jumps++;
        world->air = 1;
        rp_play(tick, SOUND_JUMP);
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    RpVec2 at = {160 + world->hero.x, 90 + world->hero.y - 24 * rp_sin(world->air * RP_PI)};
    const char *key = rp_prompt(canvas, 0, RP_BUTTON_A);
    rp_background(canvas, RP_RGB(0x2b3a67));
    rp_sprite(canvas, SPRITE_HERO, at, .seconds = canvas->seconds, .scale = 2);
    rp_text(canvas, rp_format(canvas, "Hello! %s jumps: %d", key, world->jumps), rp_vec2(8, 8));
}

RP_GAME(World, .id = "hello", .width = 320, .height = 180, .step = step, .draw = draw);
