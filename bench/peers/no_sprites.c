#include "bench.h"

void race_sprites(void) {
    skip_race("sprites_sdl", "SDL3");
    skip_race("frame_sdl", "SDL3");
}
