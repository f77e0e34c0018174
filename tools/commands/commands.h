/* commands.h: the commands of the `reprise` tool, and how they read their arguments. */
#pragma once

#include "bake/image.h"
#include "core/error.h"

/* What follows a command's name on the command line. */
typedef struct Call {
    const char *name;
    const char *synopsis;
    int count;
    char **arguments;
    int *failure_exit; /* 2, unless the command sets it to 1 for a failed check */
} Call;

typedef struct Parameter {
    const char *name;   /* a flag such as "-o", or a word of the synopsis such as "PACK" */
    const char **value; /* NULL for a flag that takes none */
    bool *given;        /* may be NULL; with it, the parameter is optional */
} Parameter;

/* Flags may stand anywhere, and the other arguments fill the other parameters in order. */
bool read_arguments(const Call *call, const Parameter *parameters, int count, RpError *error);

/* unpack.c */
bool write_png(const char *path, const Image *image, RpError *error);

bool command_new(const Call *call, RpError *error);
bool command_run(const Call *call, RpError *error);
bool command_watch(const Call *call, RpError *error);
bool command_info(const Call *call, RpError *error);
bool command_diff(const Call *call, RpError *error);
bool command_test(const Call *call, RpError *error);
bool command_export(const Call *call, RpError *error);
bool command_bake(const Call *call, RpError *error);
bool command_unpack(const Call *call, RpError *error);
bool command_dialog(const Call *call, RpError *error);
bool command_relay(const Call *call, RpError *error);
bool command_text(const Call *call, RpError *error);
bool command_sound(const Call *call, RpError *error);
