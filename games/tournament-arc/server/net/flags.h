/* flags.h: the command lines of the server and of the bots. */
#pragma once

#include "core/error.h"

enum { MOST_VALUES = 64 };

/* A flag that takes no value has its own name as one. The last entry has no name, and takes the
 * arguments that are not flags. */
typedef struct Flag {
    const char *name;
    bool takes_value;
    int count;
    const char *values[MOST_VALUES];
} Flag;

/* Returns an exit code if there is nothing more to do, having answered --help or --version or
 * printed a refusal; otherwise -1. */
int flags_read(Flag *flags, const char *program, const char *usage, int count, char **arguments);
/* The last value, or `otherwise`. */
const char *flag_text(const Flag *flag, const char *otherwise);
/* It leaves `number` as it is if the flag was not given. */
bool flag_number(const Flag *flag, double low, double high, double *number, RpError *error);
