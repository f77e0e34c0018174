/* records.h: a replay or a save, read without its game, for `reprise info` and `diff`. */
#pragma once

#include "commands/commands.h"
#include "core/replay.h"

typedef struct Fact {
    char *name;
    char *value;
} Fact;

/* It starts zeroed. */
typedef struct Record {
    const char *path;
    RpBytes file;
    bool is_replay;
    RpReplay replay;
    RpBytes facts; /* of Fact: all but a replay's inputs and hashes */
} Record;

bool record_open(Record *record, const char *path, RpError *error);
void record_close(Record *record);
/* Appends an input as a script would give it. */
void print_input(const RpReplay *replay, const RpInput *input, RpBytes *out);
