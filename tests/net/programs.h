/* programs.h: finding where a program that a test started is listening. */
#pragma once

#include "support/support.h"

/* What a program prints after `start`, up to a space or a semicolon. */
static inline const char *printed_after(const char *path, const char *start) {
    WAIT_UNTIL(strstr(read_text(path), start) && strchr(strstr(read_text(path), start), '\n'));
    const char *at = strstr(read_text(path), start) + strlen(start);
    return format("%.*s", (int)strcspn(at, "; \n"), at);
}

static inline const char *address_of(const Process *host) {
    return printed_after(host->err_path, "udp://");
}

static inline const char *start_relay(void) {
    Process *relay = START(PROGRAM_REPRISE_TOOL, "relay", "--listen", "127.0.0.1:0");
    return format("ws://%s", printed_after(relay->out_path, "ws://"));
}
