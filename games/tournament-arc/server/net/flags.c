#include "server/net/flags.h"

#include "core/number.h"

#include <reprise/game.h>

#include <stdio.h>
#include <string.h>

static bool read_flag(Flag *flags, int count, char **arguments, int *at, RpError *error) {
    const char *argument = arguments[*at];
    size_t length = strcspn(argument, "=");
    RpNearest nearest = {.wanted = argument};
    Flag *flag = flags;
    while (flag->name &&
           (strlen(flag->name) != length || strncmp(flag->name, argument, length) != 0)) {
        rp_nearest_offer(&nearest, flag++->name);
    }
    if (!flag->name && argument[0] == '-') {
        return rp_fail_unknown(error, "flag", &nearest);
    }
    if (flag->takes_value) {
        argument = argument[length] ? argument + length + 1 : ++*at < count ? arguments[*at] : "";
    } else if (flag->name && argument[length]) {
        return rp_fail(error, "%s takes no value", flag->name);
    }
    if (!*argument || flag->count == MOST_VALUES) {
        return rp_fail(error, *argument ? "%s is given too often" : "%s needs a value",
                       flag->name ? flag->name : "an argument");
    }
    flag->values[flag->count++] = argument;
    return true;
}

int flags_read(Flag *flags, const char *program, const char *usage, int count, char **arguments) {
    for (int at = 1; at < count; at++) {
        RpError error;
        if (strcmp(arguments[at], "--help") == 0) {
            fputs(usage, stdout);
            return 0;
        }
        if (strcmp(arguments[at], "--version") == 0) {
            printf("%s %s\n", program, RP_VERSION);
            return 0;
        }
        if (!read_flag(flags, count, arguments, &at, &error)) {
            fprintf(stderr, "%s: %s\n", program, error.text);
            return 2;
        }
    }
    return -1;
}

const char *flag_text(const Flag *flag, const char *otherwise) {
    return flag->count ? flag->values[flag->count - 1] : otherwise;
}

bool flag_number(const Flag *flag, double low, double high, double *number, RpError *error) {
    return !flag->count || rp_parse_between(flag_text(flag, ""), low, high, number, error) ||
           rp_fail_within(error, "%s: ", flag->name);
}
