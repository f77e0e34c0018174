/* `reprise run` and `watch`: each builds a game, and becomes it, so that signals and the exit code
 * are the game's. */
#include "project/project.h"

#include <string.h>

static bool build_and_become(const Call *call, Target target, RpError *error) {
    Call own = *call;
    own.count = 0;
    while (own.count < call->count && strcmp(call->arguments[own.count], "--") != 0) {
        own.count++;
    }
    const char *folder = NULL;
    Project project = {0};
    if (read_arguments(&own, &(Parameter){"DIR", &folder, &(bool){false}}, 1, error) &&
        project_open(&project, folder, error) && project_build(&project, target, NULL, error)) {
        RpBytes command = {0};
        *RP_NEW_ITEM(const char *, &command) = project.program;
        if (target == TARGET_WATCH) {
            *RP_NEW_ITEM(const char *, &command) = "--dev";
        }
        for (int i = own.count + 1; i < call->count; i++) {
            *RP_NEW_ITEM(const char *, &command) = call->arguments[i];
        }
        *RP_NEW_ITEM(const char *, &command) = NULL;
        rp_os_become(RP_ITEMS(const char *, &command), error);
        rp_bytes_free(&command);
    }
    project_close(&project);
    return false;
}

bool command_run(const Call *call, RpError *error) {
    return build_and_become(call, TARGET_RUN, error);
}

bool command_watch(const Call *call, RpError *error) {
    return build_and_become(call, TARGET_WATCH, error);
}
