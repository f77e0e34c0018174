/* Sound: a song, a rhythm in time with it, notes on a key, and a loop that circles the listener. */
#include <reprise/reprise.h>

#include "assets.h"

enum { EARSHOT = 110, DEEP = RP_PALETTE(1), WATER = RP_PALETTE(2), GOLD = RP_PALETTE(6) };

RP_STRUCT(World, (RpVec2, fly), (float, since_drip), (bool, quiet));

static void step(World *world, RpTick *tick) {
    world->quiet ^= rp_pressed(tick, 0, RP_BUTTON_B);
    rp_music(tick, world->quiet ? 0 : SONG_REEDS, .fade_seconds = 1);

    world->since_drip += tick->seconds;
    if (rp_pattern(tick, "x..x..x.", rp_song_tempo(tick, SONG_REEDS) / 30)) {
        world->since_drip = 0;
        rp_play(tick, SOUND_PLOP, .volume = 0.4f, .pan = -0.7f);
    }
    if (rp_pressed(tick, 0, RP_BUTTON_A) || rp_released(tick, 0, RP_BUTTON_A)) {
        rp_play(tick, SOUND_PLOP, .pitch = rp_held(tick, 0, RP_BUTTON_A) ? 1.5f : 2);
    }

    /* A loop plays for as long as it is asked for, and follows its settings. */
    float angle = (float)tick->number * tick->seconds;
    world->fly = rp_vec2(120 * rp_cos(angle), 36 * rp_sin(angle));
    rp_loop(tick, SOUND_BUZZ, .offset = world->fly, .range = EARSHOT);
}

static void draw(const World *world, RpCanvas *canvas) {
    RpVec2 frog = {160, 100};
    rp_background(canvas, DEEP);
    rp_circle(canvas, frog, EARSHOT, WATER, .fade = 0.7f);
    rp_circle(canvas, rp_vec2(70, 140), 3 + 30 * world->since_drip, GOLD, .thickness = 1,
              .fade = world->since_drip);
    rp_sprite(canvas, SPRITE_FROG, frog, "idle", canvas->seconds, .flip_x = world->fly.x < 0,
              .scale = 2);
    rp_sprite(canvas, SPRITE_FLY, rp_vec2_add(frog, world->fly), .seconds = canvas->seconds,
              .scale = 2);
    rp_text(canvas,
            rp_format(canvas, "%s plays two notes. %s turns the song %s.",
                      rp_prompt(canvas, 0, RP_BUTTON_A), rp_prompt(canvas, 0, RP_BUTTON_B),
                      world->quiet ? "on" : "off"),
            rp_vec2(8, 8));
}

RP_GAME(World, .id = "topic-sound", .palette = PALETTE_POND, .step = step, .draw = draw);
