/* project.h: an author's game folder, and the commands that make, build, test and export it.
 * They find the rest of Reprise beside the tool, in ../lib and ../share, which a build folder has
 * just as an installed package does. */
#pragma once

#include "commands/commands.h"
#include "host/programs.h"

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef enum Target { TARGET_RUN, TARGET_WATCH, TARGET_NATIVE_EXPORT, TARGET_WEB_EXPORT } Target;

/* It starts zeroed. Its texts last until project_close. */
typedef struct Project {
    RpBytes texts;
    const char *tool;
    const char *prefix; /* of the installed Reprise */
    const char *folder;

    /* The rest is set by project_build. */
    const char *build;
    const char *name;
    const char *program;
    const char *assets;
    const char *baked_from; /* the baker's list of what it read */
    const char *emscripten;
} Project;

typedef struct Paths {
    const char **items;
    int count;
} Paths;

/* project.c */
bool project_find_reprise(Project *project, RpError *error);
/* A NULL folder is the current one. */
bool project_open(Project *project, const char *folder, RpError *error);
void project_close(Project *project);
char *project_text(Project *project, const char *format, ...) RP_PRINTF_(2, 3);
/* Takes the bytes over, and gives them back as text. */
char *project_keep(Project *project, RpBytes *bytes);
/* The path of something in Reprise's share folder. */
const char *project_shared(Project *project, const char *name);
/* NULL, with an error, if it cannot be read. */
char *project_read(Project *project, const char *path, RpError *error);
/* Every file under a folder, sorted, from that folder; none if it is missing. Names that start with
 * a dot are left out. */
bool project_list(Project *project, const char *folder, Paths *paths, RpError *error);
bool project_make_folder_for(Project *project, const char *file, RpError *error);
bool project_copy(const char *from, const char *to, RpError *error);
/* The next line, cut in place, or NULL at the end. */
char *next_line(char **cursor);
bool has_ending(const char *path, const char *ending);
const char *last_name(const char *path);

/* build.c. `relay` may be NULL. */
bool project_build(Project *project, Target target, const char *relay, RpError *error);

/* expectations.c: the comments of an input script that make it a test. */
typedef struct Expectations {
    RpBytes flags; /* of const char * */
    RpBytes lines; /* of Expectation */
} Expectations;

typedef struct Expectation {
    int line;
    const char *path;
    const char *relation;
    const char *value;
} Expectation;

bool expectations_read(Project *project, const char *script, Expectations *found, RpError *error);
/* Appends a line to `report` for each that the final state and the summary line do not meet. */
bool expectations_check(const Expectations *expected, const char *state, const char *summary,
                        RpBytes *report);

/* bundle.c: these add to an export's folder. */
bool bundle_libraries(Project *project, const char *folder, RpError *error);
bool bundle_notices(Project *project, const char *folder, RpError *error);
