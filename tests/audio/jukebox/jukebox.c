/* A game with one Ogg file: half a second at 48 kHz and half of full scale, with 400 Hz on the left
 * and 1000 Hz on the right. */
#include <reprise/reprise.h>

#include "assets.h"

RP_STRUCT(World, (bool, played));

static void step(World *world, RpTick *tick) {
    if (!world->played) {
        rp_play(tick, SOUND_TONES);
    }
    world->played = true;
}

RP_GAME(World, .id = "jukebox", .step = step);
