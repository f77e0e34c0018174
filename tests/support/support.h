/* support.h: what every test is written with.
 *
 *     TEST(a_bad_flag_is_refused) {
 *         Result result = RUN(PROGRAM_HELLO, "--sed", "1");
 *         assert_exit(result, 2);
 *         assert_contains(result.err, "--seed");
 *     }
 *
 * The library supplies main, which takes a pattern of test names such as '*flag*'. Memory, files
 * and processes that come from here last until the test ends, however it ends, and so do changes
 * to the environment. A test starts with no display, silent audio and a save folder of its own.
 * Each function fails the test if it cannot do its job. */
#pragma once

#include <reprise/math.h>

#include <jansson.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#include <cmocka.h>

/* runner.c */

#define TEST(name)                                              \
    static void name(void);                                     \
    __attribute__((constructor)) static void add_##name(void) { \
        add_test(#name, name);                                  \
    }                                                           \
    static void name(void)

void add_test(const char *name, void (*function)(void));
int run_all(const char *pattern);
/* Calls `release` when the test ends, latest first. Returns `thing`. */
void *at_test_end(void (*release)(void *), void *thing);
/* Zeroed memory. */
void *scratch(size_t size);
char *format(const char *pattern, ...) RP_PRINTF_(1, 2);
/* NULL unsets it. */
void set_environment(const char *name, const char *value);

_Noreturn void fail_at(const char *file, int line, const char *pattern, ...) RP_PRINTF_(3, 4);
/* An assertion with a printf message, for loops and tables. */
#define expect(condition, ...) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))

void check_text(const char *text, const char *part, bool wanted, const char *file, int line);
void check_near(double value, double wanted, double tolerance, const char *file, int line);
#define assert_contains(text, part) check_text(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text(text, part, false, __FILE__, __LINE__)
#define assert_near(value, wanted, tolerance) \
    check_near(value, wanted, tolerance, __FILE__, __LINE__)

/* Polls until the condition holds. The deadline is far off, and is there only to end a hang. */
#define WAIT_UNTIL(condition)                                                    \
    for (double deadline_ = deadline(); !(condition); nap()) {                   \
        expect(seconds_now() < deadline_, "gave up waiting for %s", #condition); \
    }

double seconds_now(void);
double deadline(void);
void nap(void);

/* files.c */

typedef struct File {
    char *data; /* a zero byte follows it */
    size_t size;
} File;

/* A new, empty folder on each call. */
const char *temp_folder(void);
/* The same path on each call within one test. Nothing is there yet. */
const char *temp_path(const char *name);
/* Both make the folders on the way, and return the path. */
const char *write_file(const char *path, const void *data, size_t size);
const char *write_text(const char *path, const char *text);
File read_file(const char *path);
/* It is "" for a file that is not there yet. */
const char *read_text(const char *path);
bool file_exists(const char *path);
bool same_files(const char *first, const char *second);
int count_files(const char *folder);

/* process.c */

typedef struct Process {
    pid_t pid;            /* 0 once it has been waited for */
    const char *out_path; /* both grow while it runs */
    const char *err_path;
    int exit;
} Process;

typedef struct Result {
    int exit; /* 128 plus the number of a signal that ended it */
    const char *out;
    const char *err;
} Result;

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
/* The program is a path, or is found on PATH. */
#define START(...) process_start(ARGUMENTS(__VA_ARGS__))
#define RUN(...) process_finish(START(__VA_ARGS__))

Process *process_start(const char *const *arguments);
bool process_ended(Process *process);
Result process_finish(Process *process);
Result process_stop(Process *process, int signal_number);

void check_exit(Result result, int wanted, const char *file, int line);
/* On failure it shows what the program printed. */
#define assert_exit(result, wanted) check_exit(result, wanted, __FILE__, __LINE__)

/* json.c */

json_t *parse_json(const char *text);
/* The line that a game prints when it stops. */
json_t *summary_of(Result result);
json_t *load_json(const char *path);
/* An array of the file's whole lines, so it may be read while a game is writing it. */
json_t *load_events(const char *path);
/* A NULL detail matches any. `find_event` gives the first, or NULL. */
int count_events(json_t *events, const char *name, const char *detail);
json_t *find_event(json_t *events, const char *name, const char *detail);

/* A path is keys and indices between dots: "ships.0.hull". A boolean reads as 0 or 1. */
json_t *json_at(json_t *json, const char *path);
double number_at(json_t *json, const char *path);
const char *text_at(json_t *json, const char *path);

/* picture.c */

typedef struct Picture {
    int width;
    int height;
    uint8_t *rgba; /* rows from the top */
} Picture;

Picture load_png(const char *path);
void save_png(const char *path, Picture picture);
/* Colours here are 0xRRGGBB. */
uint32_t pixel_at(Picture picture, int x, int y);
int count_color(Picture picture, uint32_t color);
/* The smallest rectangle around every pixel of a colour; zeroed if there is none. */
RpRect color_bounds(Picture picture, uint32_t color);

/* display.c */

/* Starts a private Xvfb, and points DISPLAY at it. It has no window manager. */
void display_start(int width, int height);
/* The whole screen, as it is now. The next call reuses the memory. */
Picture display_capture(void);
/* Waits for a window with this title, moves it to the top left, gives it the keyboard, and returns
 * its id. */
const char *display_focus(const char *title);
/* XDOTOOL("keydown", "Left") sends real input to that display. */
#define XDOTOOL(...) assert_exit(RUN("xdotool", __VA_ARGS__), 0)
