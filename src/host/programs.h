/* programs.h: what the `reprise` tool and hot reload need from an operating system, beyond os.h, to
 * build games: other programs, modules, and whole folders. */
#pragma once

#include "host/os.h"

/* Runs a program, found on the PATH, and waits. Arguments end with NULL. What it prints on either
 * stream is appended to `output`, or with NULL goes to standard error. Returns its exit code, 128
 * plus a signal that ended it, or -1 and an error if it could not start. */
int rp_os_run(const char *const *arguments, RpBytes *output, RpError *error);
/* Starts one, whose output replaces the file `log`. Returns its id, or 0 and an error. */
int rp_os_start(const char *const *arguments, const char *log, RpError *error);
/* Never waits. Once it has returned true, the id is spent. */
bool rp_os_has_ended(int program, int *exit);
/* Asks it to end, and waits. */
void rp_os_stop(int program);
/* Becomes that program. It returns only if it could not. */
bool rp_os_become(const char *const *arguments, RpError *error);

/* Both append a path from the root, with links followed. What it names must exist. */
bool rp_os_own_path(RpBytes *path, RpError *error);
bool rp_os_full_path(const char *given, RpBytes *path, RpError *error);

/* Removes a file, or a folder with all that it holds. It follows no link. Nothing there is fine. */
bool rp_os_remove(const char *path, RpError *error);

/* Changes when a file is written or replaced. It is 0 for one that is not there. */
uint64_t rp_os_stamp(const char *path);
/* Loads a module, for as long as the process lasts, and gives the address of a symbol in it. */
const void *rp_os_load(const char *path, const char *symbol, RpError *error);
