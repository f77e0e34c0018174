/* `reprise export`: a folder and a zip that need nothing of the author's machine. Both are made
 * under other names and then renamed, so a failure leaves the last export as it was. */
#include "project/project.h"

#include <stdio.h>
#include <string.h>

/* In an export's folder, it lists what the export wrote. */
#define LIST_NAME ".reprise-export"

typedef struct Export {
    Project project;
    Target target;
    const char *relay;
    const char *out;
} Export;

static bool check_relay(const Export *export, RpError *error) {
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                  "-._~:/?[]@&+,=%";
    const char *url = export->relay;
    if (!url) {
        return true;
    }
    bool secure = strncmp(url, "wss://", 6) == 0;
    if (!(secure || strncmp(url, "ws://", 5) == 0) || !url[5 + secure] ||
        url[strspn(url, allowed)]) {
        return rp_fail(
            error, "'%.200s' is not a relay's URL; write one like wss://relay.example.org", url);
    }
    if (!secure && export->target == TARGET_WEB_EXPORT) {
        fprintf(stderr,
                "reprise: warning: a page on https, as on itch.io, cannot reach %s; give the relay "
                "a wss:// URL\n",
                url);
    }
    return true;
}

static const char *in_out(Export *export, const char *name) {
    return project_text(&export->project, "%s/%s", export->out, name);
}

static bool find_out(Export *export, RpError *error) {
    RpBytes path = {0};
    Paths files;
    if (!rp_os_make_folder(export->out, error) || !rp_os_full_path(export->out, &path, error)) {
        return false;
    }
    export->out = project_keep(&export->project, &path);
    if (rp_os_exists(in_out(export, LIST_NAME))) {
        return true;
    }
    return project_list(&export->project, export->out, &files, error) &&
           (!files.count ||
            rp_fail(error, "%s holds %s, and is no earlier export; name a new folder with -o",
                    export->out, files.items[0]));
}

static bool run_cmake(const char *const *arguments, const char *purpose, RpError *error) {
    RpBytes output = {0};
    int exit = rp_os_run(arguments, &output, error);
    if (exit > 0) {
        rp_fail(error, "could not %s: %.800s", purpose, rp_bytes_text(&output));
    }
    rp_bytes_free(&output);
    return !exit;
}

/* itch.io wants index.html at the top of the zip, so the zip holds no outer folder. CMake takes
 * names with accents only in a UTF-8 locale, which a build server seldom has. */
static bool make_zip(Project *project, const char *draft, const char *zip, Paths files,
                     RpError *error) {
    const char *list = project_text(project, "%s/" LIST_NAME, draft);
    RpBytes names = {0};
    for (int i = 0; i < files.count; i++) {
        rp_bytes_print(&names, "%s\n", files.items[i]);
    }
    const char *text = project_keep(project, &names);
    return rp_os_write(list, text, strlen(text), error) &&
           run_cmake(ARGUMENTS("cmake", "-E", "chdir", draft, "cmake", "-E", "env",
                               "LC_ALL=C.UTF-8", "cmake", "-E", "tar", "cf", zip, "--format=zip",
                               project_text(project, "--files-from=%s", list)),
                     "make the zip", error);
}

/* Of what is in the folder, only the last export's own files go. */
static bool move_in(Export *export, const char *draft, Paths files, RpError *error) {
    Project *project = &export->project;
    char *old = project_read(project, in_out(export, LIST_NAME), error);
    bool fine = true;
    for (const char *name = NULL; fine && old && (name = next_line(&old));) {
        fine = !*name || strstr(name, "..") || rp_os_remove(in_out(export, name), error);
    }
    for (int i = -1; fine && i < files.count; i++) {
        const char *name = i < 0 ? LIST_NAME : files.items[i];
        fine =
            project_make_folder_for(project, in_out(export, name), error) &&
            rp_os_rename(project_text(project, "%s/%s", draft, name), in_out(export, name), error);
    }
    return fine;
}

static bool assemble(Export *export, RpError *error) {
    Project *project = &export->project;
    const char *draft = in_out(export, ".draft");
    const char *draft_zip = project_text(project, "%s.zip.draft", export->out);
    Paths files;
    bool fine = rp_os_remove(draft, error) &&
                run_cmake(ARGUMENTS("cmake", "--install", project->build, "--prefix", draft,
                                    "--component", "export", "--strip"),
                          "copy the game", error) &&
                bundle_notices(project, draft, error) &&
                (export->target == TARGET_WEB_EXPORT || bundle_libraries(project, draft, error)) &&
                project_list(project, draft, &files, error) &&
                make_zip(project, draft, draft_zip, files, error) &&
                move_in(export, draft, files, error) &&
                rp_os_rename(draft_zip, project_text(project, "%s.zip", export->out), error);
    RpError ignored;
    rp_os_remove(draft, &ignored);
    rp_os_remove(draft_zip, &ignored);
    return fine;
}

bool command_export(const Call *call, RpError *error) {
    Export export = {0};
    const char *folder = NULL;
    bool web = false;
    bool native = false;
    const Parameter parameters[] = {
        {"DIR", &folder, &(bool){false}},
        {"--web", NULL, &web},
        {"--native", NULL, &native},
        {"-o", &export.out},
        {"--relay", &export.relay, &(bool){false}},
    };
    if (!read_arguments(call, parameters, RP_LENGTH(parameters), error)) {
        return false;
    }
    if (web == native) {
        return rp_fail(error, "give one of --web and --native; write reprise export %s",
                       call->synopsis);
    }
    export.target = web ? TARGET_WEB_EXPORT : TARGET_NATIVE_EXPORT;
    bool fine = check_relay(&export, error) && project_open(&export.project, folder, error) &&
                project_build(&export.project, export.target, export.relay, error) &&
                find_out(&export, error) && assemble(&export, error);
    if (fine) {
        fprintf(stderr, "Exported to %s, and to %s.zip for itch.io.\n", export.out, export.out);
    }
    project_close(&export.project);
    return fine;
}
