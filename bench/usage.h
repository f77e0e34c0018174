/* usage.h: what a benchmark does before it starts to measure. */
#pragma once

#include <reprise/game.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Answers --help and --version, refuses other flags or over `most` arguments, and then exits.
 * `usage` follows "reprise-bench-". */
static inline void check_usage(int count, char **arguments, int most, const char *usage) {
    const char *first = count > 1 ? arguments[1] : "";
    bool wants_help = strcmp(first, "--help") == 0;
    if (strcmp(first, "--version") == 0) {
        printf("reprise-bench-%.*s " RP_VERSION "\n", (int)strcspn(usage, " \n"), usage);
        exit(0);
    }
    if (first[0] == '-' || count > most + 1) {
        fprintf(wants_help ? stdout : stderr, "Usage: reprise-bench-%s\n", usage);
        exit(wants_help ? 0 : 2);
    }
}
