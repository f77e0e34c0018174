/* programs.h: what the `reprise` tool needs from an operating system, beyond os.h, to build games:
 * other programs, and whole folders. */
#pragma once

#include "host/os.h"

/* Runs a program, found on the PATH, and waits. Arguments end with NULL. What it prints on either
 * stream is appended to `output`, or with NULL goes to standard error. Returns its exit code, 128
 * plus a signal that ended it, or -1 and an error if it could not start. */
int rp_os_run(const char *const *arguments, RpBytes *output, RpError *error);
/* Becomes that program. It returns only if it could not. */
bool rp_os_become(const char *const *arguments, RpError *error);

/* Both append a path from the root, with links followed. What it names must exist. */
bool rp_os_own_path(RpBytes *path, RpError *error);
bool rp_os_full_path(const char *given, RpBytes *path, RpError *error);

/* Removes a file, or a folder with all that it holds. It follows no link. Nothing there is fine. */
bool rp_os_remove(const char *path, RpError *error);
