#include "support/support.h"

/* Where an XWD file's header keeps each number, counted in big-endian words. */
enum { HEADER_BYTES = 0, WIDTH = 4, HEIGHT = 5, ROW_BYTES = 12, COLORS = 19, COLOR_BYTES = 12 };

static const char *screen_path;
static Picture screen;

void display_start(int width, int height) {
    const char *folder = temp_folder();
    Process *server =
        START("Xvfb", "-displayfd", "1", "-screen", "0", format("%dx%dx24", width, height),
              "-fbdir", folder, "-nolisten", "tcp", "-noreset", "-nocursor");
    WAIT_UNTIL(strchr(read_text(server->out_path), '\n') || process_ended(server));
    expect(!process_ended(server), "Xvfb did not start:\n%s", read_text(server->err_path));
    set_environment("DISPLAY", format(":%ld", strtol(read_text(server->out_path), NULL, 10)));
    set_environment("SDL_VIDEO_DRIVER", "x11");
    screen_path = format("%s/Xvfb_screen0", folder);
    screen = (Picture){width, height, scratch((size_t)width * (size_t)height * 4)};
}

Picture display_capture(void) {
    uint32_t header[COLORS + 1] = {0};
    FILE *file = fopen(screen_path, "rb");
    expect(file && fread(header, sizeof header, 1, file) == 1, "cannot read %s", screen_path);
    for (int i = 0; i < RP_LENGTH(header); i++) {
        header[i] = __builtin_bswap32(header[i]);
    }
    size_t size = (size_t)screen.width * (size_t)screen.height * 4;
    bool whole = header[ROW_BYTES] == header[WIDTH] * 4 && (int)header[HEIGHT] == screen.height &&
                 fseek(file, header[HEADER_BYTES] + header[COLORS] * COLOR_BYTES, SEEK_SET) == 0 &&
                 fread(screen.rgba, size, 1, file) == 1;
    fclose(file);
    expect(whole, "%s is not a screen of 32-bit pixels", screen_path);
    for (uint8_t *pixel = screen.rgba; pixel < screen.rgba + size; pixel += 4) {
        memcpy(pixel, (uint8_t[]){pixel[2], pixel[1], pixel[0], 0xff}, 4);
    }
    return screen;
}

const char *display_focus(const char *title) {
    Result found = RUN("xdotool", "search", "--sync", "--onlyvisible", "--name", title);
    assert_exit(found, 0);
    const char *window = format("%ld", strtol(found.out, NULL, 10));
    XDOTOOL("windowmove", window, "0", "0", "windowfocus", "--sync", window);
    return window;
}
