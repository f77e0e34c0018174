/* Times Feast Night's frames in a 1280 by 720 window, on software GL and two cores.
 * A frame is everything but the frame limiter's sleep: events, ticks, drawing and the swap. */
#include "crowd.h"
#include "display.h"
#include "usage.h"

#include <SDL3/SDL.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WARM_FRAMES = 120, FRAMES = 900, WANTED_DEMONS = 100, WANTED_TREES = 300 };

#define TARGET_MILLISECONDS 16.7

int __real_main(int count, char **arguments);
SDL_Window *__real_SDL_CreateWindow(const char *title, int w, int h, SDL_WindowFlags flags);
bool __real_SDL_GL_SwapWindow(SDL_Window *window);
void __real_SDL_DelayNS(Uint64 nanoseconds);

static double milliseconds[FRAMES];
static int frame = -WARM_FRAMES;
static Uint64 woke;
static Census fewest = {1 << 20, 1 << 20};

SDL_Window *__wrap_SDL_CreateWindow(const char *title, int w, int h, SDL_WindowFlags flags) {
    (void)w;
    (void)h;
    return __real_SDL_CreateWindow(title, 1280, 720, flags);
}

void __wrap_SDL_DelayNS(Uint64 nanoseconds) {
    __real_SDL_DelayNS(nanoseconds);
    woke = SDL_GetTicksNS();
}

bool __wrap_SDL_GL_SwapWindow(SDL_Window *window) {
    bool swapped = __real_SDL_GL_SwapWindow(window);
    SDL_GL_GetProcAddress("glFinish")();
    Census census = take_census();
    if (frame >= 0 && frame < FRAMES) {
        milliseconds[frame] = (double)(SDL_GetTicksNS() - woke) / 1e6;
        fewest =
            (Census){SDL_min(fewest.demons, census.demons), SDL_min(fewest.trees, census.trees)};
    }
    if (++frame == FRAMES) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
    }
    return swapped;
}

static int compare(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static int report(void) {
    if (frame < FRAMES || fewest.demons < WANTED_DEMONS || fewest.trees < WANTED_TREES) {
        fprintf(stderr,
                "feast_night_frame: %d frames had as few as %d demons and %d trees in view\n",
                frame, fewest.demons, fewest.trees);
        return 1;
    }
    qsort(milliseconds, FRAMES, sizeof *milliseconds, compare);
    double slow = milliseconds[FRAMES * 95 / 100];
    printf("feast_night_frame: median %.1f ms, 95%% under %.1f ms (target %.1f%s); "
           "%d frames with at least %d demons and %d trees in view\n",
           milliseconds[FRAMES / 2], slow, TARGET_MILLISECONDS,
           slow < TARGET_MILLISECONDS ? "" : ", MISSED", FRAMES, fewest.demons, fewest.trees);
    return 0;
}

int __wrap_main(int count, char **given) {
    check_usage(count, given, 0, "feast-night\n\nTimes the frames of a crowded forest.");
    char folder[] = "/tmp/feast-night-bench-XXXXXX";
    keep_to_two_cores();
    pid_t server = start_display("1280x720x24", NULL);
    if (!server || !mkdtemp(folder)) {
        puts("feast_night_frame: skipped, since it needs Xvfb and a temporary folder");
        return 0;
    }
    /* To show 300 trees, the fog is thinner than the game's. */
    char *arguments[] = {"feast-night", "--scene",
                         "forest",      "--seed",
                         "1",           "--bot",
                         "idle",        "--save-dir",
                         folder,

                         "--set",       "mood.wrath.density=0.0305",

                         "--set",       "breed.spitter.rest_seconds=30",
                         NULL};
    int failed = __real_main(SDL_arraysize(arguments) - 1, arguments);
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    char **files = SDL_GlobDirectory(folder, NULL, 0, NULL);
    for (char **file = files; file && *file && chdir(folder) == 0; file++) {
        remove(*file);
    }
    SDL_free(files);
    remove(folder);
    return failed ? failed : report();
}
