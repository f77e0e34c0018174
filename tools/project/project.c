#include "project/project.h"

#include "core/source.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_BYTES = 1 << 30, MOST_DEPTH = 32 };

static void *own(Project *project, void *memory) {
    return *RP_NEW_ITEM(void *, &project->texts) = memory;
}

char *project_text(Project *project, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = own(project, rp_allocate(size));
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *project_keep(Project *project, RpBytes *bytes) {
    char *text = own(project, bytes->data ? (char *)bytes->data : rp_duplicate(""));
    *bytes = (RpBytes){0};
    return text;
}

const char *project_shared(Project *project, const char *name) {
    return project_text(project, "%s/share/reprise/%s", project->prefix, name);
}

bool project_find_reprise(Project *project, RpError *error) {
    RpBytes path = {0};
    if (!rp_os_own_path(&path, error)) {
        return false;
    }
    project->tool = project_keep(project, &path);
    char *prefix = project_text(project, "%s", project->tool);
    for (int up = 0; up < 2 && strrchr(prefix, '/'); up++) {
        *strrchr(prefix, '/') = '\0';
    }
    project->prefix = prefix;
    return rp_os_exists(project_shared(project, "starter")) ||
           rp_fail(error,
                   "%s is missing. This command needs the lib and share folders that come with "
                   "the tool; link to the tool instead of copying it",
                   project_shared(project, "starter"));
}

bool project_open(Project *project, const char *folder, RpError *error) {
    RpBytes path = {0};
    if (!project_find_reprise(project, error) ||
        !rp_os_full_path(folder ? folder : ".", &path, error)) {
        return false;
    }
    project->folder = project_keep(project, &path);
    return rp_os_exists(project_text(project, "%s/CMakeLists.txt", project->folder)) ||
           rp_fail(error,
                   "%s has no CMakeLists.txt; name a game's folder, or make one with reprise new",
                   project->folder);
}

void project_close(Project *project) {
    for (int i = 0; i < RP_ITEM_COUNT(void *, &project->texts); i++) {
        free(RP_ITEMS(void *, &project->texts)[i]);
    }
    rp_bytes_free(&project->texts);
}

char *project_read(Project *project, const char *path, RpError *error) {
    RpBytes file = {0};
    bool found = rp_os_read(path, MOST_FILE_BYTES, &file, error) == RP_READ_OK;
    char *text = project_keep(project, &file);
    return found ? text : NULL;
}

bool project_make_folder_for(Project *project, const char *file, RpError *error) {
    return rp_os_make_folder(project_text(project, "%.*s", (int)(last_name(file) - file), file),
                             error);
}

bool project_copy(const char *from, const char *to, RpError *error) {
    RpBytes file = {0};
    bool copied = rp_os_read(from, MOST_FILE_BYTES, &file, error) == RP_READ_OK &&
                  rp_os_write(to, file.data, file.size, error);
    rp_bytes_free(&file);
    return copied;
}

typedef struct Walk {
    Project *project;
    const char *root;
    const char *inner; /* "" or "folder/" */
    int depth;
    RpBytes *found;
} Walk;

static bool visit(void *context, const char *name, bool is_folder, RpError *error) {
    Walk walk = *(Walk *)context;
    if (name[0] == '.') {
        return true;
    }
    walk.inner = project_text(walk.project, "%s%s%s", walk.inner, name, is_folder ? "/" : "");
    if (!is_folder) {
        *RP_NEW_ITEM(const char *, walk.found) = walk.inner;
        return true;
    }
    const char *path = project_text(walk.project, "%s/%s", walk.root, walk.inner);
    return ++walk.depth <= MOST_DEPTH ? rp_os_list_folder(path, visit, &walk, error)
                                      : rp_fail(error, "%s: look for a link that loops", path);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool project_list(Project *project, const char *folder, Paths *paths, RpError *error) {
    RpBytes found = {0};
    bool fine = !rp_os_exists(folder) ||
                rp_os_list_folder(folder, visit, &(Walk){project, folder, "", 0, &found}, error);
    paths->count = RP_ITEM_COUNT(const char *, &found);
    paths->items = (const char **)(void *)project_keep(project, &found);
    qsort((void *)paths->items, (size_t)paths->count, sizeof *paths->items, compare_texts);
    return fine;
}

char *next_line(char **cursor) {
    char *line = *cursor;
    size_t length = strcspn(line, "\n");
    if (!*line) {
        return NULL;
    }
    *cursor += length + (line[length] != '\0');
    line[length] = '\0';
    return line;
}

bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && rp_names_match(dot, ending);
}

const char *last_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
