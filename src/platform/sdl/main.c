#include "platform/sdl/sdl.h"

#include <SDL3/SDL_main.h>

int main(int argc, char **argv) {
    static RpSdl sdl;
    if (rp_sdl_open(&sdl, argc, (const char *const *)argv)) {
        if (sdl.host.options.headless) {
            rp_host_run_headless(&sdl.host);
        }
        while (!sdl.host.stopped) {
            rp_sdl_frame(&sdl);
        }
    }
    return rp_sdl_close(&sdl);
}
