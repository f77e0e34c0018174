/* Runs the tests through cmocka, and cleans up after each. */
#include "support/support.h"

#include <sys/resource.h>
#include <time.h>

enum { MAX_TESTS = 256, DEADLINE_SECONDS = 240, EXIT_SKIPPED = 77 };

typedef struct Cleanup {
    struct Cleanup *earlier;
    void (*release)(void *);
    void *thing;
} Cleanup;

static struct CMUnitTest tests[MAX_TESTS];
static void (*functions[MAX_TESTS])(void);
static size_t test_count;
static int completed;
static Cleanup *cleanups;

void *at_test_end(void (*release)(void *), void *thing) {
    Cleanup *cleanup = malloc(sizeof *cleanup);
    expect(cleanup, "out of memory");
    *cleanup = (Cleanup){cleanups, release, thing};
    cleanups = cleanup;
    return thing;
}

static void call_test(void **function) {
    set_environment("DISPLAY", NULL);
    set_environment("WAYLAND_DISPLAY", NULL);
    set_environment("XDG_RUNTIME_DIR", temp_folder());
    set_environment("XDG_DATA_HOME", temp_path("data"));
    set_environment("SDL_VIDEO_DRIVER", NULL);
    set_environment("SDL_AUDIO_DRIVER", "dummy");
    (*(void (**)(void)) * function)();
    completed++;
}

static int end_test(void **function) {
    (void)function;
    while (cleanups) {
        Cleanup cleanup = *cleanups;
        free(cleanups);
        cleanups = cleanup.earlier;
        cleanup.release(cleanup.thing);
    }
    return 0;
}

void add_test(const char *name, void (*function)(void)) {
    if (test_count == MAX_TESTS) {
        abort();
    }
    functions[test_count] = function;
    tests[test_count] =
        (struct CMUnitTest){name, call_test, NULL, end_test, (void *)&functions[test_count]};
    test_count++;
}

int run_all(const char *pattern) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    /* Some tests crash a game on purpose. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    if (pattern) {
        cmocka_set_test_filter(pattern);
    }
    if (_cmocka_run_group_tests("reprise", tests, test_count, NULL, NULL)) {
        return EXIT_FAILURE;
    }
    return completed ? EXIT_SUCCESS : EXIT_SKIPPED;
}

void *scratch(size_t size) {
    void *volatile given = NULL; /* gcc 12 would take the memory for this variable's own */
    expect(posix_memalign((void **)&given, 64, size + 1) == 0, "out of memory");
    void *memory = given;
    return at_test_end(free, memset(memory, 0, size + 1));
}

char *format(const char *pattern, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, pattern);
    int length = vasprintf(&text, pattern, arguments);
    va_end(arguments);
    expect(length >= 0, "out of memory");
    return at_test_end(free, text);
}

static void put_variable(void *name_and_value) {
    const char **pair = name_and_value;
    if (pair[1]) {
        setenv(pair[0], pair[1], 1);
    } else {
        unsetenv(pair[0]);
    }
}

void set_environment(const char *name, const char *value) {
    const char **before = scratch(2 * sizeof *before);
    const char *old = getenv(name);
    before[0] = format("%s", name);
    before[1] = old ? format("%s", old) : NULL;
    at_test_end(put_variable, before);
    put_variable((const char *[]){name, value});
}

void fail_at(const char *file, int line, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(stderr, pattern, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

void check_text(const char *text, const char *part, bool wanted, const char *file, int line) {
    if (!text || (strstr(text, part) != NULL) != wanted) {
        fail_at(file, line, "\"%s\" is %s:\n%s", part, wanted ? "missing from" : "unwanted in",
                text ? text : "(null)");
    }
}

void check_near(double value, double wanted, double tolerance, const char *file, int line) {
    if (!(fabs(value - wanted) <= tolerance)) {
        fail_at(file, line, "%.9g is not within %g of %.9g", value, tolerance, wanted);
    }
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double deadline(void) {
    const char *given = getenv("REPRISE_TEST_DEADLINE");
    return seconds_now() + (given ? (double)strtol(given, NULL, 10) : DEADLINE_SECONDS);
}

void nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
}
