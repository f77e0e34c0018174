/* `reprise export`: a folder and a zip that need nothing of the author's machine. Both are made
 * under other names and then renamed, so a failure leaves the last export as it was. */
#include "project/project.h"

#include <stdio.h>
#include <string.h>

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

/* An earlier export may be replaced, if nothing else has been put in it. */
static bool check_entry(void *context, const char *name, bool is_folder, RpError *error) {
    Export *export = context;
    Project *project = &export->project;
    const char *const endings[] = {"", ".js", ".wasm", ".pack"};
    bool ours = name[0] == '.' ? strcmp(name, ".DS_Store") == 0
                : is_folder    ? strcmp(name, "lib") == 0 || strcmp(name, "licenses") == 0
                               : strcmp(name, "index.html") == 0;
    for (int i = 0; i < RP_LENGTH(endings); i++) {
        ours |= !is_folder &&
                strcmp(name, project_text(project, "%s%s", project->name, endings[i])) == 0;
    }
    return (ours && rp_os_exists(project_text(project, "%s/licenses/Reprise.txt", export->out))) ||
           rp_fail(error, "%s holds %s, which no export put there; name a new folder with -o",
                   export->out, name);
}

static bool find_out(Export *export, RpError *error) {
    RpBytes path = {0};
    if (!rp_os_make_folder(export->out, error) ||
        !rp_os_list_folder(export->out, check_entry, export, error) ||
        !rp_os_full_path(export->out, &path, error)) {
        return false;
    }
    export->out = project_keep(&export->project, &path);
    return true;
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

/* itch.io wants index.html at the top of the zip, so the zip holds no outer folder. */
static bool make_zip(Project *project, const char *folder, const char *zip, RpError *error) {
    const char *list = project_text(project, "%s/zipped.txt", project->build);
    RpBytes names = {0};
    Paths files;
    bool fine = project_list(project, folder, &files, error);
    for (int i = 0; i < files.count; i++) {
        rp_bytes_print(&names, "%s\n", files.items[i]);
    }
    fine = fine && rp_os_write(list, names.data, names.size, error) &&
           run_cmake(ARGUMENTS("cmake", "-E", "chdir", folder, "cmake", "-E", "tar", "cf", zip,
                               "--format=zip", project_text(project, "--files-from=%s", list)),
                     "make the zip", error);
    rp_bytes_free(&names);
    return fine;
}

static bool assemble(Export *export, RpError *error) {
    Project *project = &export->project;
    const char *draft = project_text(project, "%s.reprise-draft", export->out);
    const char *draft_zip = project_text(project, "%s.zip", draft);
    bool fine = rp_os_remove(draft, error) &&
                run_cmake(ARGUMENTS("cmake", "--install", project->build, "--prefix", draft,
                                    "--component", "export", "--strip"),
                          "copy the game", error) &&
                bundle_notices(project, draft, error) &&
                (export->target == TARGET_WEB_EXPORT || bundle_libraries(project, draft, error)) &&
                make_zip(project, draft, draft_zip, error) &&
                rp_os_rename(draft_zip, project_text(project, "%s.zip", export->out), error) &&
                rp_os_remove(export->out, error) && rp_os_rename(draft, export->out, error);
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
