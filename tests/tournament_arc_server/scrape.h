/* scrape.h: one figure from a server's /metrics, for the tests and the benchmark. */
#pragma once

#include <arpa/inet.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* The value of arc_NAME at that loopback port, or NaN if it has none. */
static inline double scrape_metric(int port, const char *name) {
    static const char request[] = "GET /metrics HTTP/1.1\r\nHost: localhost\r\n\r\n";
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
    char page[8192] = "";
    char start[64];
    size_t size = 0;
    int line = socket(AF_INET, SOCK_STREAM, 0);
    bool asked = connect(line, (struct sockaddr *)&address, sizeof address) == 0 &&
                 write(line, request, strlen(request)) > 0;
    for (ssize_t got = 0; asked && (got = read(line, page + size, sizeof page - 1 - size)) > 0;) {
        size += (size_t)got;
    }
    close(line);
    snprintf(start, sizeof start, "\narc_%s ", name);
    const char *found = strstr(page, start);
    return found ? strtod(found + strlen(start), NULL) : NAN;
}
