/* What an export carries besides the game: shared libraries, and everyone's licence notices. */
#include "project/project.h"

#include "core/source.h"
#include "core/utf8.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_SFNT_NAMES_H
#include FT_TRUETYPE_IDS_H
#include <stdio.h>
#include <string.h>

/* These must be the player's own, to match the kernel, the drivers and the sound server. */
static const char *const system_libraries[] = {
    "ld-",         "libc.",       "libm.",      "libmvec.",   "libdl.",
    "libpthread.", "librt.",      "libresolv.", "libutil.",   "libgcc_s.",
    "libstdc++.",  "libGL",       "libEGL",     "libOpenGL",  "libdrm",
    "libgbm",      "libX11",      "libxcb.",    "libxcb-dri", "libwayland-client",
    "libasound",   "libpipewire", "libjack"};

/* A notice that the author has supplied stands. */
static bool put_notice(Project *project, const char *folder, const char *name, const char *text,
                       RpError *error) {
    const char *path =
        project_text(project, "%s/licenses/%.*s.txt", folder, (int)strcspn(name, "."), name);
    if (rp_os_exists(path)) {
        return true;
    }
    if (!*text) {
        fprintf(stderr,
                "reprise: warning: no licence was found for %s; put its notice in %s/licenses/%s\n",
                name, project->folder, last_name(path));
        return true;
    }
    return rp_os_write(path, text, strlen(text), error);
}

static void add_found_notice(Project *project, const char *path, RpBytes *text) {
    RpError ignored;
    rp_os_run(ARGUMENTS(project_shared(project, "scripts/licence"), path), text, &ignored);
}

static bool bundle_library(Project *project, const char *folder, const char *name, const char *path,
                           RpError *error) {
    for (int i = 0; i < RP_LENGTH(system_libraries); i++) {
        if (strncmp(name, system_libraries[i], strlen(system_libraries[i])) == 0) {
            return true;
        }
    }
    RpBytes notice = {0};
    add_found_notice(project, path, &notice);
    return put_notice(project, folder, name, project_keep(project, &notice), error) &&
           rp_os_make_folder(project_text(project, "%s/lib", folder), error) &&
           project_copy(path, project_text(project, "%s/lib/%s", folder, name), error);
}

/* ldd prints "NAME => PATH (ADDRESS)" for each. */
bool bundle_libraries(Project *project, const char *folder, RpError *error) {
    RpBytes output = {0};
    int exit = rp_os_run(ARGUMENTS("ldd", project->program), &output, error);
    char *cursor = project_keep(project, &output);
    if (exit) {
        return rp_fail(error,
                       "ldd could not list the game's libraries; a native export needs Linux");
    }
    for (char *line = NULL; (line = next_line(&cursor));) {
        char *arrow = strstr(line, " => ");
        char *address = strrchr(line, '(');
        if (arrow && address < arrow) {
            return rp_fail(error, "the game lacks a library: %s", rp_trim(line));
        }
        if (arrow) {
            *arrow = address[-1] = '\0';
            if (!bundle_library(project, folder, last_name(rp_trim(line)), arrow + 4, error)) {
                return false;
            }
        }
    }
    return true;
}

/* A font carries its copyright and its terms in its own name table, as UTF-16. */
static void add_font_names(const char *path, RpBytes *text) {
    FT_Library library = NULL;
    FT_Face face = NULL;
    bool opened = !FT_Init_FreeType(&library) && !FT_New_Face(library, path, 0, &face);
    for (FT_UInt i = 0; opened && i < FT_Get_Sfnt_Name_Count(face); i++) {
        FT_SfntName name;
        if (FT_Get_Sfnt_Name(face, i, &name) || name.platform_id != TT_PLATFORM_MICROSOFT ||
            (name.name_id != TT_NAME_ID_COPYRIGHT && name.name_id != TT_NAME_ID_LICENSE &&
             name.name_id != TT_NAME_ID_LICENSE_URL)) {
            continue;
        }
        for (FT_UInt at = 0; at + 1 < name.string_len; at += 2) {
            uint32_t code = (uint32_t)name.string[at] << 8 | name.string[at + 1];
            rp_utf8_add(text, code && code >> 11 != 0x1b ? code : '?');
        }
        rp_bytes_print(text, "\n\n");
    }
    FT_Done_FreeType(library);
}

/* The list is in make's form: a backslash before a space or a '#', and '$' doubled. */
static const char *next_path(Project *project, const char **cursor) {
    RpBytes path = {0};
    const char *at = *cursor + strspn(*cursor, " \n");
    for (; *at && *at != ' ' && *at != '\n'; at++) {
        at += (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
        rp_bytes_add(&path, at, 1);
    }
    *cursor = at;
    return path.size ? project_keep(project, &path) : NULL;
}

static bool bundle_font_notices(Project *project, const char *folder, RpError *error) {
    const char *cursor = project_read(project, project->baked_from, error);
    bool fine = cursor;
    for (const char *path = NULL; fine && (path = next_path(project, &cursor));) {
        if (has_ending(path, ".ttf") || has_ending(path, ".otf") || has_ending(path, ".ttc")) {
            RpBytes notice = {0};
            add_font_names(path, &notice);
            add_found_notice(project, path, &notice);
            fine =
                put_notice(project, folder, last_name(path), project_keep(project, &notice), error);
        }
    }
    return fine;
}

static bool copy_notices(Project *project, const char *from, const char *folder, RpError *error) {
    Paths files;
    bool fine = project_list(project, from, &files, error);
    for (int i = 0; fine && i < files.count; i++) {
        const char *to = project_text(project, "%s/licenses/%s", folder, files.items[i]);
        fine = project_make_folder_for(project, to, error) &&
               project_copy(project_text(project, "%s/%s", from, files.items[i]), to, error);
    }
    return fine;
}

bool bundle_notices(Project *project, const char *folder, RpError *error) {
    bool fine =
        copy_notices(project, project_shared(project, "licenses"), folder, error) &&
        copy_notices(project, project_text(project, "%s/licenses", project->folder), folder, error);
    const char *const runtime[][2] = {{"Emscripten", "LICENSE"},
                                      {"musl", "system/lib/libc/musl/COPYRIGHT"}};
    for (int i = 0; fine && project->emscripten && i < RP_LENGTH(runtime); i++) {
        const char *text = project_read(
            project, project_text(project, "%s/%s", project->emscripten, runtime[i][1]), error);
        fine = put_notice(project, folder, runtime[i][0], text ? text : "", error);
    }
    return fine && bundle_font_notices(project, folder, error);
}
