/* Stands between a game and its libraries, by LD_PRELOAD. A frame is everything but the frame
 * limiter's sleep: events, ticks, drawing and the swap. */
#include "probe.h"

#include <SDL3/SDL.h>

#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { MOST_FRAMES = 3000 };

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

static double milliseconds[MOST_FRAMES];
static int frame;
static double woke;
static double first_frame_at;
static atomic_int allocations; /* in this frame */
static atomic_bool wrote_a_file;
static int steady_allocations;
static uintptr_t own_code[2];

#define REAL(name) (__extension__(__typeof__(&(name))) dlsym(RTLD_NEXT, #name))

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* The program is the first object. */
static int find_own_code(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size, (void)unused;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        if (object->dlpi_phdr[i].p_type == PT_LOAD && object->dlpi_phdr[i].p_flags & PF_X) {
            own_code[0] = object->dlpi_addr + object->dlpi_phdr[i].p_vaddr;
            own_code[1] = own_code[0] + object->dlpi_phdr[i].p_memsz;
        }
    }
    return 1;
}

static void count_call(const void *caller) {
    allocations += (uintptr_t)caller >= own_code[0] && (uintptr_t)caller < own_code[1];
}

void *malloc(size_t size) {
    count_call(__builtin_return_address(0));
    return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    count_call(__builtin_return_address(0));
    return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    count_call(__builtin_return_address(0));
    return __libc_realloc(ptr, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    count_call(__builtin_return_address(0));
    return __libc_memalign(alignment, size);
}

/* A frame that writes a save is not a steady one. */
int rename(const char *old, const char *new) {
    wrote_a_file = true;
    return REAL(rename)(old, new);
}

SDL_Window *SDL_CreateWindow(const char *title, int w, int h, SDL_WindowFlags flags) {
    (void)w, (void)h;
    return REAL(SDL_CreateWindow)(title, 1280, 720, flags);
}

void SDL_DelayNS(Uint64 ns) {
    REAL(SDL_DelayNS)(ns);
    woke = seconds_now();
}

static int compare(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static void write_report(double *steady, int count) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    qsort(steady, (size_t)count, sizeof *steady, compare);
    Report report = {first_frame_at, steady[count / 2], steady[count * 95 / 100],
                     steady_allocations, usage.ru_maxrss};
    FILE *file = fopen(getenv("PROBE_REPORT"), "wb");
    if (file) {
        fwrite(&report, sizeof report, 1, file);
        fclose(file);
    }
}

bool SDL_GL_SwapWindow(SDL_Window *window) {
    const char *wanted = getenv("PROBE_FRAMES");
    int frames = SDL_clamp(wanted ? (int)strtol(wanted, NULL, 10) : 1, 1, MOST_FRAMES);
    bool swapped = REAL(SDL_GL_SwapWindow)(window);
    REAL(SDL_GL_GetProcAddress)("glFinish")();
    first_frame_at = frame ? first_frame_at : seconds_now();
    if (frame == frames / 3) {
        dl_iterate_phdr(find_own_code, NULL);
    }
    int made = atomic_exchange(&allocations, 0);
    steady_allocations += atomic_exchange(&wrote_a_file, false) ? 0 : made;
    if (frame < frames) {
        milliseconds[frame] = (seconds_now() - woke) * 1000;
    }
    if (++frame == frames) {
        write_report(milliseconds + frames / 3, frames - frames / 3);
        REAL(SDL_PushEvent)(&(SDL_Event){.type = SDL_EVENT_QUIT});
    }
    return swapped;
}
