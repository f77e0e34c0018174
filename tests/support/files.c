#include "support/support.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <sys/stat.h>

static const char *root;

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

static void remove_root(void *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    root = NULL;
}

const char *temp_path(const char *name) {
    if (!root) {
        const char *parent = getenv("TMPDIR");
        char *path = format("%s/reprise-test-XXXXXX", parent && *parent ? parent : "/tmp");
        expect(mkdtemp(path), "cannot make %s: %s", path, strerror(errno));
        root = at_test_end(remove_root, path);
    }
    return format("%s/%s", root, name);
}

const char *temp_folder(void) {
    char *path = format("%s", temp_path("folder-XXXXXX"));
    expect(mkdtemp(path), "cannot make %s: %s", path, strerror(errno));
    return path;
}

const char *write_file(const char *path, const void *data, size_t size) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(format("%.*s", (int)(slash - path), path), 0777);
    }
    FILE *file = fopen(path, "wb");
    expect(file, "cannot write %s: %s", path, strerror(errno));
    bool whole = !size || fwrite(data, 1, size, file) == size;
    expect(fclose(file) == 0 && whole, "cannot write %s: %s", path, strerror(errno));
    return path;
}

const char *write_text(const char *path, const char *text) {
    return write_file(path, text, strlen(text));
}

File read_file(const char *path) {
    struct stat about;
    FILE *file = fopen(path, "rb");
    expect(file && fstat(fileno(file), &about) == 0, "cannot read %s: %s", path, strerror(errno));
    File contents = {scratch((size_t)about.st_size)};
    contents.size = fread(contents.data, 1, (size_t)about.st_size, file);
    fclose(file);
    return contents;
}

const char *read_text(const char *path) {
    return file_exists(path) ? read_file(path).data : "";
}

bool file_exists(const char *path) {
    return stat(path, &(struct stat){0}) == 0;
}

bool same_files(const char *first, const char *second) {
    File a = read_file(first);
    File b = read_file(second);
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

int count_files(const char *folder) {
    DIR *listing = opendir(folder);
    int count = 0;
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    if (listing) {
        closedir(listing);
    }
    return count;
}
