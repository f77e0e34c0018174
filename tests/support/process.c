#include "support/support.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

bool process_ended(Process *process) {
    int status = 0;
    if (process->pid && waitpid(process->pid, &status, WNOHANG) == process->pid) {
        process->pid = 0;
        process->exit = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !process->pid;
}

/* It asks first, so that Xvfb removes its socket. */
static void end_process(void *thing) {
    Process *process = thing;
    if (process->pid) {
        kill(process->pid, SIGTERM);
    }
    for (double patience = seconds_now() + 5; !process_ended(process); nap()) {
        if (seconds_now() > patience) {
            kill(process->pid, SIGKILL);
        }
    }
}

Process *process_start(const char *const *arguments) {
    static int started;
    Process *process = scratch(sizeof *process);
    process->out_path = temp_path(format("process-%d.out", ++started));
    process->err_path = temp_path(format("process-%d.err", started));
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, process->out_path, O_WRONLY | O_CREAT, 0666);
    posix_spawn_file_actions_addopen(&files, 2, process->err_path, O_WRONLY | O_CREAT, 0666);
    int cause =
        posix_spawnp(&process->pid, arguments[0], &files, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&files);
    expect(!cause, "cannot run %s: %s; run scripts/setup test", arguments[0], strerror(cause));
    return at_test_end(end_process, process);
}

Result process_finish(Process *process) {
    WAIT_UNTIL(process_ended(process));
    Result result = {process->exit, read_text(process->out_path), read_text(process->err_path)};
    /* The sanitizers exit with 1, which a test may expect for another reason. */
    assert_lacks(result.err, "LeakSanitizer");
    assert_lacks(result.err, "runtime error:");
    assert_lacks(result.err, "ERROR: AddressSanitizer");
    return result;
}

Result process_stop(Process *process, int signal_number) {
    if (!process_ended(process)) {
        kill(process->pid, signal_number);
    }
    return process_finish(process);
}

void check_exit(Result result, int wanted, const char *file, int line) {
    if (result.exit != wanted) {
        fail_at(file, line, "it exited with %d, not %d:\n%s%s", result.exit, wanted, result.out,
                result.err);
    }
}
