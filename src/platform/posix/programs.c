/* host/programs.h, for Linux and macOS. */
#include "host/programs.h"

#include "core/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

extern char **environ;

static bool fail_to_start(const char *program, int cause, RpError *error) {
    return rp_fail(error, "cannot run %s: %s", program, strerror(cause));
}

static int exit_of(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void drain(int descriptor, RpBytes *output) {
    char chunk[4096];
    for (ssize_t count = 0; (count = read(descriptor, chunk, sizeof chunk));) {
        if (count < 0 && errno != EINTR) {
            return;
        }
        rp_bytes_add(output, chunk, count > 0 ? (size_t)count : 0);
    }
}

int rp_os_run(const char *const *arguments, RpBytes *output, RpError *error) {
    int ends[2] = {-1, STDERR_FILENO};
    if (output && pipe(ends) != 0) {
        fail_to_start(arguments[0], errno, error);
        return -1;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (output) {
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
        posix_spawn_file_actions_addclose(&actions, ends[0]);
    }
    pid_t child = 0;
    int cause =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (output) {
        close(ends[1]);
        drain(ends[0], output);
        close(ends[0]);
    }
    int status = 0;
    while (!cause && waitpid(child, &status, 0) < 0) {
        cause = errno == EINTR ? 0 : errno;
    }
    if (cause) {
        fail_to_start(arguments[0], cause, error);
        return -1;
    }
    return exit_of(status);
}

int rp_os_start(const char *const *arguments, const char *log, RpError *error) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                     0666);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int cause =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return cause ? fail_to_start(arguments[0], cause, error) : child;
}

bool rp_os_has_ended(int program, int *exit) {
    int status = 0;
    pid_t found = waitpid(program, &status, WNOHANG);
    *exit = found > 0 ? exit_of(status) : -1;
    return found != 0;
}

void rp_os_stop(int program) {
    kill(program, SIGTERM);
    waitpid(program, NULL, 0);
}

uint64_t rp_os_stamp(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return 0;
    }
    const int64_t facts[] = {(int64_t)about.st_ino, about.st_size, about.st_mtim.tv_sec,
                             about.st_mtim.tv_nsec};
    return rp_hash_bytes(facts, sizeof facts);
}

bool rp_os_become(const char *const *arguments, RpError *error) {
    execvp(arguments[0], (char *const *)arguments);
    return fail_to_start(arguments[0], errno, error);
}

bool rp_os_full_path(const char *given, RpBytes *path, RpError *error) {
    char *full = realpath(given, NULL);
    if (!full) {
        return rp_fail(error, "%s: %s; check the path", given, strerror(errno));
    }
    rp_bytes_print(path, "%s", full);
    free(full);
    return true;
}

bool rp_os_own_path(RpBytes *path, RpError *error) {
    char own[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(own, &(uint32_t){sizeof own});
#endif
    return rp_os_full_path(own, path, error);
}

static bool remove_entry(void *folder, const char *name, bool is_folder, RpError *error) {
    RpBytes path = {0};
    (void)is_folder;
    rp_bytes_print(&path, "%s/%s", (const char *)folder, name);
    bool removed = rp_os_remove(rp_bytes_text(&path), error);
    rp_bytes_free(&path);
    return removed;
}

bool rp_os_remove(const char *path, RpError *error) {
    struct stat about;
    if (lstat(path, &about) != 0) {
        return true;
    }
    if (S_ISDIR(about.st_mode) && !rp_os_list_folder(path, remove_entry, (void *)path, error)) {
        return false;
    }
    return remove(path) == 0 || rp_fail(error, "%s: cannot remove it: %s", path, strerror(errno));
}
