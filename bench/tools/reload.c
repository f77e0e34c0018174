/* From saving a file to its pixels on the X server's screen, under `reprise watch` in a new
 * project. Each edit gives the background or the hero a colour that nothing else has. */
#include "display.h"
#include "usage.h"

#include "host/programs.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { EDITS = 20, WIDTH = 1360, HEIGHT = 760, PATIENCE_SECONDS = 60 };
/* The game is three times its size, so these rows are enough, and they cross the hero. */
enum { FIRST_ROW = 340, LAST_ROW = 380, ROW_STEP = 3 };

static const volatile uint32_t *pixels;

static bool map_screen(void) {
    int file = open("Xvfb_screen0", O_RDONLY);
    off_t size = lseek(file, 0, SEEK_END);
    const char *bytes = mmap(NULL, (size_t)size, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    pixels = (const void *)(bytes + size - (off_t)WIDTH * HEIGHT * 4);
    return bytes != MAP_FAILED;
}

static bool await_color(uint32_t color) {
    for (double end = rp_os_seconds() + PATIENCE_SECONDS; rp_os_seconds() < end; usleep(1000)) {
        for (int row = FIRST_ROW; row < LAST_ROW; row += ROW_STEP) {
            for (int x = 0; x < WIDTH; x++) {
                if ((pixels[row * WIDTH + x] & 0xffffff) == color) {
                    return true;
                }
            }
        }
    }
    fprintf(stderr, "reload: #%06x never came on screen\n", (unsigned)color);
    return false;
}

static bool measure(const char *path, const char *digits, uint32_t first, double target) {
    RpBytes file = {0};
    RpError error;
    double total = 0;
    double slowest = 0;
    char *place = rp_os_read(path, 1 << 20, &file, &error) == RP_READ_OK
                      ? strstr(rp_bytes_text(&file), digits)
                      : NULL;
    bool fine = place;
    for (uint32_t color = first; fine && color < first + EDITS; color++) {
        char text[16];
        snprintf(text, sizeof text, "%06x", (unsigned)color);
        memcpy(place, text, 6);
        usleep(500000 + 1000 * (color - first)); /* at every phase of a frame */
        double start = rp_os_seconds();
        fine = rp_os_write(path, file.data, file.size, &error) && await_color(color);
        double milliseconds = (rp_os_seconds() - start) * 1000;
        total += milliseconds;
        slowest = milliseconds > slowest ? milliseconds : slowest;
    }
    if (fine) {
        printf("reload %s: mean %.0f ms, slowest of %d %.0f ms (target %.0f%s)\n",
               strrchr(path, '/') + 1, total / EDITS, EDITS, slowest, target,
               slowest < target ? "" : ", MISSED");
    }
    rp_bytes_free(&file);
    return fine;
}

static bool watch_new_project(void) {
    const char *const make[] = {TOOL, "new", "owl", NULL};
    const char *const watch[] = {TOOL, "watch", "owl", "--", "--save-dir", "saves", NULL};
    RpBytes log = {0};
    RpError error;
    int game = rp_os_run(make, &log, &error) == 0 ? rp_os_start(watch, "log", &error) : 0;
    bool fine = game && map_screen() && await_color(0x16263d) &&
                measure("owl/assets/hero.sprite", "f5e2b8", 0xf0e000, 150) &&
                measure("owl/game.c", "16263d", 0x203000, 1000);
    if (game) {
        rp_os_stop(game);
    }
    if (!fine) {
        rp_os_read("log", 1 << 20, &log, &error);
        fprintf(stderr, "reload: the project did not follow its edits\n%s", rp_bytes_text(&log));
    }
    rp_bytes_free(&log);
    return fine;
}

int main(int count, char **arguments) {
    check_usage(count, arguments, 0, "reload\n\nTimes hot reloads, from the save to the screen.");
    char folder[] = "/tmp/reload-bench-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        perror("reload: cannot make a temporary folder");
        return 1;
    }
    pid_t server = start_display("1360x760x24", folder);
    bool fine = !server || watch_new_project();
    if (server) {
        rp_os_stop(server);
    } else {
        puts("reload: skipped, since it needs Xvfb");
    }
    rp_os_remove(folder, &(RpError){""});
    return !fine;
}
