#include "core/error.h"

#include "core/scan.h"

#include <reprise/math.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { COMPARED_BYTES = 64, LISTED_NAMES = 12, CASE_BIT = 'a' ^ 'A' };

bool rp_fail(RpError *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool rp_fail_within(RpError *error, const char *format, ...) {
    RpError cause = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    size_t used = strlen(error->text);
    rp_text_set_(error->text + used, sizeof error->text - used, cause.text);
    return false;
}

/* Edits between the two, where swapping neighbours is one edit and case is free. */
static int edit_distance(const char *a, const char *b) {
    int a_length = rp_min_int((int)strlen(a), COMPARED_BYTES);
    int b_length = rp_min_int((int)strlen(b), COMPARED_BYTES);
    uint8_t cost[COMPARED_BYTES + 1][COMPARED_BYTES + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i && j) {
                best = rp_min_int(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = rp_min_int(best, cost[i - 1][j - 1] +
                                            ((a[i - 1] | CASE_BIT) != (b[j - 1] | CASE_BIT)));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = rp_min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_length][b_length];
}

void rp_nearest_offer(RpNearest *nearest, const char *candidate) {
    int distance = edit_distance(nearest->wanted, candidate);
    /* Someone who typed "hitboxes" for "debug.hitboxes" is closer than the count of edits says. */
    if (strlen(nearest->wanted) >= 3 && rp_contains(candidate, nearest->wanted)) {
        distance = rp_min_int(distance, 2);
    }
    if (!nearest->offered || distance < nearest->distance) {
        nearest->distance = distance;
        rp_text_set(nearest->best, candidate);
    }
    size_t used = strlen(nearest->all);
    size_t room = sizeof nearest->all - used;
    int length = snprintf(nearest->all + used, room, "%s%s", used ? ", " : "", candidate);
    nearest->all_fit = ++nearest->offered <= LISTED_NAMES && (size_t)length < room;
}

bool rp_fail_unknown(RpError *error, const char *what, const RpNearest *nearest) {
    if (!nearest->offered) {
        return rp_fail(error, "no %s is named '%.80s'; there are none", what, nearest->wanted);
    }
    bool list = nearest->all_fit && nearest->offered > 1;
    return rp_fail(error, "no %s is named '%.80s'; the nearest is '%s'%s%s%s", what,
                   nearest->wanted, nearest->best, list ? " (of " : "", list ? nearest->all : "",
                   list ? ")" : "");
}
