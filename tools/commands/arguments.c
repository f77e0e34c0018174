#include "commands/commands.h"

#include <string.h>

/* A negative number is not a flag. */
static bool is_flag(const char *text) {
    return text[0] == '-' && (!text[1] || !strchr("0123456789.", text[1]));
}

static const Parameter *match(const char *argument, const Parameter *parameters, int count) {
    for (const Parameter *one = parameters; one < parameters + count; one++) {
        if (is_flag(argument) ? strcmp(one->name, argument) == 0
                              : !is_flag(one->name) && one->value && !*one->value) {
            return one;
        }
    }
    return NULL;
}

static bool fail_usage(const Call *call, RpError *error) {
    RpError cause = *error;
    return rp_fail(error, "%s; write reprise %s %s", cause.text, call->name, call->synopsis);
}

bool read_arguments(const Call *call, const Parameter *parameters, int count, RpError *error) {
    for (int i = 0; i < call->count; i++) {
        const Parameter *found = match(call->arguments[i], parameters, count);
        if (!found) {
            rp_fail(error, "%s does not take '%.200s'", call->name, call->arguments[i]);
            return fail_usage(call, error);
        }
        if (found->given) {
            *found->given = true;
        }
        if (!found->value) {
            continue;
        }
        i += is_flag(found->name);
        if (i == call->count || !call->arguments[i][0]) {
            rp_fail(error, "%s needs a value", found->name);
            return fail_usage(call, error);
        }
        *found->value = call->arguments[i];
    }
    for (const Parameter *one = parameters; one < parameters + count; one++) {
        if (!one->given && one->value && !*one->value) {
            rp_fail(error, "%s is missing", one->name);
            return fail_usage(call, error);
        }
    }
    return true;
}
