/* Opens the run, and takes each frame's call from the page. */
#include "platform/web/web.h"

#include "core/number.h"

/* What a frame tells the page; page/loop.js has the same numbers. */
enum { RESTING = 1, CAPTURES = 2, TYPING = 4, POINTS = 8, FINISHED = 16, QUIT = 32, FAILED = 64 };

enum { MOST_SOUND_FRAMES = RP_SAMPLE_RATE / 2 };

RpWeb rp_web;

static void set_fullscreen(void *self, bool on) {
    (void)self;
    rp_page_fill_screen(on);
}

double rp_read_decimal(const char *text) {
    return rp_page_read_decimal(text);
}

static void show_room(void *self, const char *relay, const char *room) {
    (void)self;
    rp_page_show_room(relay, room);
}

static void share_room(void *self, const char *room) {
    (void)self;
    (void)room;
    rp_page_share_room();
}

int main(int count, char **arguments) {
    static char usual_relay[256];
    static char usual_server[256];
    RpHost *host = &rp_web.host;
    rp_page_address("relay", usual_relay, sizeof usual_relay);
    rp_page_address("server", usual_server, sizeof usual_server);
    rp_web.platform =
        (RpBackend){&rp_web,
                    rp_web_open_graphics,
                    .set_fullscreen = rp_page_can_fill_screen() ? set_fullscreen : NULL,
                    .control_label = rp_web_control_label,
                    .has_lost_graphics = rp_web_has_lost_graphics,
                    .show_room = show_room,
                    .share_room = share_room,
                    .usual_relay = usual_relay,
                    .usual_server = usual_server,
                    .is_page = true};
    rp_web.pack = rp_allocate((size_t)rp_page_pack(NULL));
    size_t pack_size = (size_t)rp_page_pack(rp_web.pack);
    if (!rp_host_open(host, &rp_web.platform, &rp_program, rp_web.pack, pack_size, count,
                      (const char *const *)arguments)) {
        return RP_EXIT_BAD_INPUT;
    }
    /* A page may not fill the screen until the player asks. */
    host->settings.fullscreen = false;
    host->speaker = rp_speaker_open(host->cartridge.pack, &host->settings);
    rp_speaker_play(host->speaker, &host->simulation.effects);
    rp_console_open(&rp_web.console, host);
    rp_page_start(host->cartridge.game.title, RP_SAMPLE_RATE);
    return RP_EXIT_OK;
}

EMSCRIPTEN_KEEPALIVE int rp_web_frame(double seconds, int width, int height, float density) {
    RpHost *host = &rp_web.host;
    RpConsole *console = &rp_web.console;
    console->touch.density = density;
    rp_console_frame(console, seconds, width, height);
    if (host->stopped) {
        int ending = host->options.has_ticks ? FINISHED : QUIT;
        return rp_host_close(host) ? FAILED : ending;
    }
    return rp_console_resting(console) * RESTING | rp_console_captures_mouse(console) * CAPTURES |
           rp_console_wants_typing(console) * TYPING | rp_console_needs_pointer(console) * POINTS;
}

/* A hidden tab gets no frames, and a match must go on without them. */
EMSCRIPTEN_KEEPALIVE void rp_web_step(double seconds) {
    if (rp_host_is_live(&rp_web.host)) {
        rp_console_step(&rp_web.console, seconds);
    }
}

/* Left and right samples in turn, until the next call. */
EMSCRIPTEN_KEEPALIVE const RpStereo *rp_web_sound(int count) {
    static RpStereo frames[MOST_SOUND_FRAMES];
    rp_mixer_render(&rp_web.host.speaker->mixer, frames, rp_min_int(count, MOST_SOUND_FRAMES));
    return frames;
}

/* The run so far. A page gets no signal for a crash, so it asks once it has caught one. */
EMSCRIPTEN_KEEPALIVE const uint8_t *rp_web_replay(void) {
    return rp_web.host.recorder.bytes.data;
}

EMSCRIPTEN_KEEPALIVE size_t rp_web_replay_size(void) {
    return rp_web.host.recorder.bytes.size;
}
