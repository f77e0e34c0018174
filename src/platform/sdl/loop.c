#include "platform/sdl/sdl.h"

#include <stdio.h>

#define POINTER_LINGERS_SECONDS 2.0

enum { REST_MILLISECONDS = 250 };

static void set_fullscreen(void *self, bool on) {
    SDL_SetWindowFullscreen(((RpSdl *)self)->window, on);
}

static void share_room(void *self, const char *room) {
    (void)self;
    SDL_SetClipboardText(room);
}

static bool open_tools(RpSdl *sdl) {
    if (!sdl->host.options.dev) {
        return true;
    }
    if (!rp_tools) {
        return rp_host_fail(&sdl->host, RP_EXIT_BAD_INPUT,
                            &(RpError){"an exported game has no developer tools; drop --dev"});
    }
    rp_sdl_make_room(sdl);
    sdl->dev = rp_tools->open(&sdl->console);
    return true;
}

bool rp_sdl_open(RpSdl *sdl, int argument_count, const char *const *arguments) {
    sdl->platform = (RpBackend){sdl,
                                rp_sdl_open_graphics,
                                rp_sdl_encode_png,
                                set_fullscreen,
                                rp_sdl_control_label,
                                rp_sdl_lock_audio,
                                .share_room = share_room};
    if (!rp_host_open(&sdl->host, &sdl->platform, &rp_program, rp_pack_bytes, rp_pack_size,
                      argument_count, arguments)) {
        return false;
    }

    if (!sdl->host.options.headless) {
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
        rp_console_open(&sdl->console, &sdl->host);
        if (!open_tools(sdl)) {
            return false;
        }
        SDL_ShowWindow(sdl->window);
        rp_sdl_open_audio(sdl);
        if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
            fprintf(stderr, "%s: playing without gamepads: %s\n", sdl->host.name, SDL_GetError());
        }
    }
    return true;
}

/* Swapping buffers waits for the display on most machines. This is for the others: it is a little
 * faster than the display, so it never delays a swap that does wait. */
static void limit_frame_rate(RpSdl *sdl) {
    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(sdl->window));
    double rate = mode && mode->refresh_rate >= 20 ? mode->refresh_rate : 60;
    double now = rp_os_seconds();
    sdl->next_frame_seconds = SDL_max(sdl->next_frame_seconds + 0.998 / rate, now);
    SDL_DelayNS((Uint64)((sdl->next_frame_seconds - now) * 1e9));
}

static void follow_game(RpSdl *sdl) {
    RpToolWishes tools = sdl->dev ? rp_tools->wishes(sdl->dev) : (RpToolWishes){0};
    bool typing = tools.typing || rp_console_wants_typing(&sdl->console);
    if (typing != SDL_TextInputActive(sdl->window)) {
        (typing ? SDL_StartTextInput : SDL_StopTextInput)(sdl->window);
    }
    bool captures = !tools.mouse && rp_console_captures_mouse(&sdl->console);
    if (captures != SDL_GetWindowRelativeMouseMode(sdl->window) &&
        !SDL_SetWindowRelativeMouseMode(sdl->window, captures) && !sdl->has_told_of_mouse) {
        sdl->has_told_of_mouse = true;
        rp_host_notify(
            sdl->console.host,
            "The mouse cannot be captured, so it will not turn the view. On X11, install libXi.");
    }
    bool pointer = tools.mouse || rp_console_needs_pointer(&sdl->console) ||
                   rp_os_seconds() < sdl->pointer_seconds + POINTER_LINGERS_SECONDS;
    if (pointer != SDL_CursorVisible()) {
        (pointer ? SDL_ShowCursor : SDL_HideCursor)();
    }
}

/* SDL's own wait polls every millisecond while a pad may be open, which is not next to no CPU. */
static bool wait_for_event(void) {
    enum { STEP_MILLISECONDS = 25 };
    for (int waited = 0; waited < REST_MILLISECONDS; waited += STEP_MILLISECONDS) {
        if (SDL_PollEvent(NULL)) {
            return true;
        }
        SDL_Delay(STEP_MILLISECONDS);
    }
    return false;
}

void rp_sdl_frame(RpSdl *sdl) {
    sdl->host.stopped |= rp_os_interrupted();
    if (sdl->resting && !wait_for_event()) {
        return;
    }
    bool stirred = false;
    for (SDL_Event event; SDL_PollEvent(&event); stirred = true) {
        rp_sdl_take_event(sdl, &event);
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(sdl->window, &width, &height);
    bool drawn = !sdl->console.hidden;
    if (sdl->dev) {
        drawn &= rp_tools->frame(sdl->dev, stirred, width, height);
    } else {
        rp_console_frame(&sdl->console, rp_os_seconds(), width, height);
        sdl->resting = rp_console_resting(&sdl->console);
    }
    follow_game(sdl);
    if (drawn) {
        SDL_GL_SwapWindow(sdl->window);
    }
    limit_frame_rate(sdl);
}

int rp_sdl_close(RpSdl *sdl) {
    SDL_DestroyAudioStream(sdl->audio);
    rp_speaker_close(sdl->host.speaker);
    sdl->audio = NULL;
    sdl->host.speaker = NULL;
    int exit = rp_host_close(&sdl->host);
    if (sdl->dev) {
        rp_tools->close(sdl->dev);
    }
    if (sdl->context) {
        SDL_GL_DestroyContext(sdl->context);
    }
    SDL_Quit();
    return exit;
}
