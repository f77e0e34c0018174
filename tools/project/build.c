/* Builds a project with CMake, in a folder under its build/ for each target. */
#include "project/project.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *folder;
    const char *type;
} targets[] = {
    [TARGET_RUN] = {"run", "RelWithDebInfo"},
    [TARGET_WATCH] = {"watch", "Debug"},
    [TARGET_NATIVE_EXPORT] = {"export-native", "Release"},
    [TARGET_WEB_EXPORT] = {"export-web", "MinSizeRel"},
};

static void add(RpBytes *command, const char *argument) {
    *RP_NEW_ITEM(const char *, command) = argument;
}

static bool succeeds(const char *const *arguments) {
    RpBytes output = {0};
    RpError error;
    bool fine = rp_os_run(arguments, &output, &error) == 0;
    rp_bytes_free(&output);
    return fine;
}

static bool set_up(Project *project, Target target, RpError *error) {
    const char *setup = project_shared(project, "scripts/setup");
    const char *compiler = getenv("CC") ? "true" : "cc";
    if (!(succeeds(ARGUMENTS("cmake", "--version")) &&
          succeeds(ARGUMENTS(compiler, "--version"))) &&
        rp_os_run(ARGUMENTS(setup, "compile"), NULL, error) != 0) {
        return rp_fail(error, "building a game needs CMake and a C compiler; install them");
    }
    return target != TARGET_WEB_EXPORT || rp_os_run(ARGUMENTS(setup, "web"), NULL, error) == 0 ||
           rp_fail(error,
                   "a web export needs Emscripten; install its emsdk, and put emcc on the PATH");
}

/* An example's CMakeLists.txt is only a call of reprise_add_game, so it needs a project round it.
 */
static const char *find_source(Project *project, RpError *error) {
    const char *list =
        project_read(project, project_text(project, "%s/CMakeLists.txt", project->folder), error);
    if (!list || strstr(list, "project(") || strstr(list, "project (") || strstr(list, "PROJECT")) {
        return list ? project->folder : NULL;
    }
    const char *outer = project_text(project, "%s/outer", project->build);
    const char *text = project_text(project,
                                    "cmake_minimum_required(VERSION 3.21)\nproject(game C)\n"
                                    "find_package(Reprise REQUIRED)\n"
                                    "add_subdirectory([==[%s]==] game)\n",
                                    project->folder);
    bool written =
        rp_os_make_folder(outer, error) &&
        rp_os_write(project_text(project, "%s/CMakeLists.txt", outer), text, strlen(text), error);
    return written ? outer : NULL;
}

static bool configure(Project *project, Target target, const char *relay, RpError *error) {
    const char *source = find_source(project, error);
    RpBytes command = {0};
    RpBytes output = {0};
    if (!source) {
        return false;
    }
    if (target == TARGET_WEB_EXPORT) {
        add(&command, project_shared(project, "scripts/emscripten"));
        add(&command, "emcmake");
    }
    const char *const always[] = {
        "cmake",
        "--no-warn-unused-cli",
        "--log-level=WARNING",
        "-S",
        source,
        "-B",
        project->build,
        project_text(project, "-DCMAKE_BUILD_TYPE=%s", targets[target].type),
        project_text(project, "-DReprise_DIR=%s/lib/cmake/Reprise", project->prefix),
        project_text(project, "-DREPRISE_TOOL=%s",
                     target == TARGET_WEB_EXPORT ? project->tool : ""),
        project_text(project, "-DREPRISE_EXPORT=%s", target >= TARGET_NATIVE_EXPORT ? "ON" : "OFF"),
        project_text(project, "-DREPRISE_WATCH=%s", target == TARGET_WATCH ? "ON" : "OFF"),
        project_text(project, "-DREPRISE_RELAY=%s", relay ? relay : ""),
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"};
    rp_bytes_add(&command, always, sizeof always);
    if (target == TARGET_WATCH) {
        add(&command, "-DCMAKE_POSITION_INDEPENDENT_CODE=ON");
    }
    if (succeeds(ARGUMENTS("ninja", "--version"))) {
        add(&command, "-GNinja");
    }
    add(&command, NULL);
    int exit = rp_os_run(RP_ITEMS(const char *, &command), &output, error);
    if (exit || strstr(rp_bytes_text(&output), "CMake Warning")) {
        fputs(rp_bytes_text(&output), stderr);
    }
    rp_bytes_free(&command);
    rp_bytes_free(&output);
    return !exit ||
           (exit > 0 && rp_fail(error, "CMake refused %s/CMakeLists.txt; its reason is above",
                                project->folder));
}

/* A build folder is no use once the project or Reprise has moved, so it remembers where they were.
 */
static bool prepare(Project *project, Target target, const char *relay, RpError *error) {
    const char *stamp_path = project_text(project, "%s/configured-for", project->build);
    const char *stamp =
        project_text(project, "%s\n%s\n%s\n", project->folder, project->tool, relay ? relay : "");
    const char *found = project_read(project, stamp_path, error);
    if (found && strcmp(found, stamp) == 0) {
        return true;
    }
    return set_up(project, target, error) && rp_os_remove(project->build, error) &&
           rp_os_make_folder(project->build, error) &&
           rp_os_write(project_text(project, "%s/.gitignore", project->build), "*\n", 2, error) &&
           configure(project, target, relay, error) &&
           rp_os_write(stamp_path, stamp, strlen(stamp), error);
}

/* reprise_add_game writes it. */
static bool read_manifest(Project *project, RpError *error) {
    char *text =
        project_read(project, project_text(project, "%s/reprise-game.txt", project->build), error);
    const char **fields[] = {&project->name, &project->program, &project->assets,
                             &project->baked_from, &project->emscripten};
    for (int i = 0; text && i < RP_LENGTH(fields); i++) {
        *fields[i] = next_line(&text);
    }
    return (text && project->baked_from) ||
           rp_fail(error, "%s/CMakeLists.txt makes no game; call reprise_add_game in it",
                   project->folder);
}

bool project_build(Project *project, Target target, const char *relay, RpError *error) {
    project->build = project_text(project, "%s/build/%s", project->folder, targets[target].folder);
    if (!prepare(project, target, relay, error)) {
        return false;
    }
    const char *const *command = ARGUMENTS(project_shared(project, "scripts/emscripten"), "cmake",
                                           "--build", project->build, "--parallel");
    int exit = rp_os_run(command + (target != TARGET_WEB_EXPORT), NULL, error);
    if (exit) {
        return exit > 0 &&
               rp_fail(error, "%s did not build; the first error above says why", project->folder);
    }
    return read_manifest(project, error);
}
