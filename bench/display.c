#include "display.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { CORES = 2 };

void keep_to_two_cores(void) {
    cpu_set_t allowed;
    cpu_set_t kept;
    CPU_ZERO(&kept);
    sched_getaffinity(0, sizeof allowed, &allowed);
    for (int core = 0; core < CPU_SETSIZE && CPU_COUNT(&kept) < CORES; core++) {
        if (CPU_ISSET(core, &allowed)) {
            CPU_SET(core, &kept);
        }
    }
    sched_setaffinity(0, sizeof kept, &kept);
    setenv("LP_NUM_THREADS", "2", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
}

pid_t start_display(const char *screen, const char *folder) {
    int ends[2];
    char display[16] = ":";
    pid_t server = pipe(ends) ? -1 : fork();
    if (server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        execlp("Xvfb", "Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp",
               "-noreset", folder ? "-fbdir" : NULL, folder, NULL);
        _exit(1);
    }
    if (server < 0 || close(ends[1]) || read(ends[0], display + 1, sizeof display - 2) <= 0) {
        return 0;
    }
    snprintf(display, sizeof display, ":%ld", strtol(display + 1, NULL, 10));
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEO_DRIVER", "x11", 1);
    setenv("SDL_AUDIO_DRIVER", "dummy", 1);
    return server;
}
