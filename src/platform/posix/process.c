/* The clock and signal half of host/os.h. */
#include "host/os.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A game that has not stopped this long after an interrupt is stuck, which counts as a crash. */
enum { PATIENCE_SECONDS = 10 };

static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM};

static struct sigaction earlier_actions[RP_LENGTH(crash_signals)];
static volatile sig_atomic_t interrupted;
static const char *volatile crash_path;
static const RpBytes *volatile crash_bytes;

double rp_os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool rp_os_interactive(void) {
    return isatty(STDERR_FILENO);
}

bool rp_os_interrupted(void) {
    return interrupted;
}

static void on_interrupt(int number) {
    (void)number;
    if (!interrupted) {
        alarm(PATIENCE_SECONDS);
    }
    interrupted = 1;
}

static bool put(int descriptor, const void *data, size_t size) {
    return write(descriptor, data, size) == (ssize_t)size;
}

/* It hands the signal back to whoever had it, so that a debugger or a sanitizer still reports. */
static void on_crash(int number, siginfo_t *about, void *context) {
    static const char message[] = "The game crashed. The replay that led to it is ";
    static const char unkept[] =
        "The game crashed. To keep the run that leads to it, use --record.\n";
    const char *path = crash_path;
    (void)context;
    crash_path = NULL;
    /* It is not truncated first: a --record file already holds the start of these same bytes. */
    int descriptor = path ? open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666) : -1;
    if (descriptor >= 0 && put(descriptor, crash_bytes->data, crash_bytes->size) &&
        ftruncate(descriptor, (off_t)crash_bytes->size) == 0) {
        put(STDERR_FILENO, message, sizeof message - 1);
        put(STDERR_FILENO, path, strlen(path));
        put(STDERR_FILENO, "\n", 1);
    } else {
        put(STDERR_FILENO, unkept, sizeof unkept - 1);
    }
    for (int i = 0; i < RP_LENGTH(crash_signals); i++) {
        sigaction(crash_signals[i], &earlier_actions[i], NULL);
    }
    /* A fault happens again when this returns. A signal that was sent has to be sent again. */
    if (about->si_code <= 0 || number == SIGALRM || number == SIGABRT) {
        raise(number);
    }
}

void rp_os_watch_signals(const char *path, const RpBytes *bytes) {
    static char spare_stack[1 << 16]; /* for a crash that is a stack overflow */
    static bool watching;
    crash_bytes = bytes;
    crash_path = path;
    if (watching) {
        return;
    }
    watching = true;
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    }
    struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < RP_LENGTH(crash_signals); i++) {
        sigaction(crash_signals[i], &action, &earlier_actions[i]);
    }
    action = (struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Unless it is run under nohup. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
    /* A closed pipe, or a file at its size limit, is then a failed write, as on a full disk. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}
