/* `reprise new`: a copy of the starter game, named for its folder. */
#include "project/project.h"

#include "bake/baker.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_ID = 31 };

static const char project_list_text[] =
    "cmake_minimum_required(VERSION 3.21)\n"
    "project(%s C)\n"
    "\n"
    "# `reprise run` says where Reprise is. With plain CMake, give -DCMAKE_PREFIX_PATH.\n"
    "find_package(Reprise REQUIRED)\n"
    "\n"
    "file(GLOB sources CONFIGURE_DEPENDS *.c src/*.c)\n"
    "reprise_add_game(%s SOURCES ${sources})\n";

/* "Café Noir" is cafe-noir. CMake and an export's folder have their own uses for a few names. */
static const char *id_of(Project *project, const char *title) {
    static const char *const taken[] = {"all",   "clean", "help",   "install",   "package",
                                        "test",  "m",     "lib",    "licenses",  "index",
                                        "outer", "game",  "depend", "preinstall"};
    RpName constant;
    constant_name("X", title, &constant);
    char *id = project_text(project, "%.*s", LONGEST_ID, constant.text + 1 + !!constant.text[1]);
    for (char *letter = id; *letter; letter++) {
        bool capital = *letter >= 'A' && *letter <= 'Z';
        *letter = (char)(*letter == '_' ? '-' : *letter + capital * ('a' - 'A'));
    }
    for (int i = 0; i < RP_LENGTH(taken); i++) {
        if (strcmp(id, taken[i]) == 0) {
            return project_text(project, "my-%s", id);
        }
    }
    return *id ? id : "my-game";
}

/* A '?' is escaped too, since two of them can start a trigraph. */
static void add_literal(RpBytes *out, const char *text) {
    rp_bytes_add(out, "\"", 1);
    for (; *text; text++) {
        rp_bytes_add(out, "\\", strchr("\"\\?", *text) != NULL);
        rp_bytes_add(out, (uint8_t)*text < ' ' ? " " : text, 1);
    }
    rp_bytes_add(out, "\"", 1);
}

static const char *renamed(Project *project, const char *text, const char *id, const char *title) {
    const size_t length = strlen("\"starter\"");
    RpBytes out = {0};
    while (*text) {
        bool is_id = strncmp(text, "\"starter\"", length) == 0;
        if (is_id || strncmp(text, "\"Starter\"", length) == 0) {
            add_literal(&out, is_id ? id : title);
            text += length;
        } else {
            rp_bytes_add(&out, text++, 1);
        }
    }
    return project_keep(project, &out);
}

static bool put(Project *project, const char *name, const char *text, RpError *error) {
    const char *path = project_text(project, "%s/%s", project->folder, name);
    return rp_os_exists(path) || (project_make_folder_for(project, path, error) &&
                                  rp_os_write(path, text, strlen(text), error));
}

static bool fill(Project *project, RpError *error) {
    const char *starter = project_shared(project, "starter");
    const char *title = last_name(project->folder);
    const char *id = id_of(project, title);
    Paths files;
    bool fine =
        project_list(project, starter, &files, error) &&
        put(project, "CMakeLists.txt", project_text(project, project_list_text, id, id), error) &&
        put(project, ".gitignore", "/build/\n", error);
    for (int i = 0; fine && i < files.count; i++) {
        const char *text =
            project_read(project, project_text(project, "%s/%s", starter, files.items[i]), error);
        fine = text && put(project, files.items[i], renamed(project, text, id, title), error);
    }
    return fine;
}

/* A fresh clone, with its hidden files, counts as empty. */
static bool refuse(void *folder, const char *name, bool is_folder, RpError *error) {
    (void)is_folder;
    return name[0] == '.' ||
           rp_fail(error, "%s already holds %s; name a new or empty folder", (char *)folder, name);
}

static bool make(Project *project, const char *folder, RpError *error) {
    RpBytes path = {0};
    if (!project_find_reprise(project, error) || !rp_os_make_folder(folder, error) ||
        !rp_os_list_folder(folder, refuse, (void *)folder, error) ||
        !rp_os_full_path(folder, &path, error)) {
        return false;
    }
    project->folder = project_keep(project, &path);
    return fill(project, error);
}

bool command_new(const Call *call, RpError *error) {
    const char *folder = NULL;
    Project project = {0};
    bool made = read_arguments(call, &(Parameter){"DIR", &folder}, 1, error) &&
                make(&project, folder, error);
    if (made) {
        const char *quote = strpbrk(folder, " '()&;") ? "\"" : "";
        fprintf(stderr, "Made a game in %s; its code is game.c. Play it with: reprise run %s%s%s\n",
                folder, quote, folder, quote);
    }
    project_close(&project);
    return made;
}
