/* program.h: tournament-arc-server as a process, on loopback. It lasts until the test ends. */
#pragma once

#include "support/support.h"

typedef struct Served {
    Process *process;
    const char *url;
    int port;
} Served;

/* Port 0 takes a free one. SERVE(path, 0, NULL) has no further flags. */
#define SERVE(path, port, ...) serve(path, port, ARGUMENTS(__VA_ARGS__))
Served serve(const char *path, int port, const char *const *flags);
/* The value of arc_NAME at /metrics. */
double metric(Served server, const char *name);
/* The number of characters, after an audit that must be clean. */
int audit_cleanly(const char *path);
