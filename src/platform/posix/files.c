/* The file half of host/os.h, for Linux, the BSDs and macOS. */
#include "host/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

const bool rp_os_has_files = true;

struct RpOutput {
    int descriptor;
    int failure;       /* the first errno */
    char *name;        /* as the user gave it */
    char *path;        /* with links followed */
    RpBytes temporary; /* empty once it has its real name, and for a device */
    bool is_device;
};

static const char *remedy_for(int cause) {
    switch (cause) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return "; free some space";
    case ENOENT:
    case ENOTDIR:
    case EISDIR:
    case EEXIST:
        return "; check the path";
    case EACCES:
    case EPERM:
    case EROFS:
        return "; check its permissions";
    default:
        return "";
    }
}

static bool fail(RpError *error, const char *verb, const char *path, int cause) {
    return rp_fail(error, "%s: cannot %s it: %s%s", path, verb, strerror(cause), remedy_for(cause));
}

static RpReadStatus read_all(int descriptor, size_t limit, RpBytes *bytes) {
    enum { CHUNK = 1 << 16 };
    struct stat about;
    if (fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode) &&
        (uint64_t)about.st_size > limit) {
        return RP_READ_TOO_LARGE;
    }
    for (;;) {
        size_t before = bytes->size;
        ssize_t count = read(descriptor, rp_bytes_grow(bytes, CHUNK), CHUNK);
        rp_bytes_cut(bytes, before + (count > 0 ? (size_t)count : 0));
        if (count <= 0 && (count == 0 || errno != EINTR)) {
            return count ? RP_READ_FAILED : RP_READ_OK;
        }
        if (bytes->size > limit) {
            return RP_READ_TOO_LARGE;
        }
    }
}

RpReadStatus rp_os_read(const char *path, size_t limit, RpBytes *bytes, RpError *error) {
    rp_bytes_cut(bytes, 0);
    /* A socket cannot be opened again by name. */
    int descriptor =
        strcmp(path, "/dev/stdin") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    RpReadStatus status = errno == ENOENT ? RP_READ_MISSING : RP_READ_FAILED;
    if (descriptor >= 0) {
        status = read_all(descriptor, limit, bytes);
    }
    if (status == RP_READ_TOO_LARGE) {
        rp_fail(error, "%s: it is over the limit of %zu MiB; use a smaller file", path,
                limit >> 20);
        rp_bytes_cut(bytes, 0);
    } else if (status != RP_READ_OK) {
        fail(error, "read", path, errno);
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    return status;
}

/* These may lead to a regular file, which must be shared, not replaced. */
static bool is_stream(const char *path) {
    return strncmp(path, "/dev/std", 8) == 0 || strncmp(path, "/dev/fd/", 8) == 0;
}

bool rp_os_exists(const char *path) {
    return lstat(path, &(struct stat){0}) == 0;
}

/* The file if it is there, and if not its folder. Returns the name that it would have there. */
static const char *locate(const char *path, struct stat *about) {
    if (stat(path, about) == 0) {
        return S_ISREG(about->st_mode) && !is_stream(path) ? "" : NULL;
    }
    const char *slash = strrchr(path, '/');
    char *folder = rp_duplicate(slash ? path : ".");
    folder[slash ? slash - path + 1 : 1] = '\0';
    bool found = stat(folder, about) == 0;
    free(folder);
    return found ? path + (slash ? slash - path + 1 : 0) : NULL;
}

bool rp_os_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    const char *first_name = locate(a, &first);
    const char *second_name = locate(b, &second);
    return first_name && second_name && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino && strcmp(first_name, second_name) == 0;
}

bool rp_os_rename(const char *from, const char *to, RpError *error) {
    return rename(from, to) == 0 || fail(error, "rename", from, errno);
}

static bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool rp_os_make_folder(const char *path, RpError *error) {
    char *partial = rp_duplicate(path);
    int cause = 0;
    for (size_t end = 1; !cause && path[end - 1]; end++) {
        if (path[end] == '/' || !path[end]) {
            partial[end] = '\0';
            cause = mkdir(partial, 0777) == 0 ? 0 : errno;
            cause = is_folder(partial) ? 0 : cause;
            partial[end] = path[end];
        }
    }
    free(partial);
    return !cause || fail(error, "make a folder of", path, cause);
}

bool rp_os_list_folder(const char *path, RpFolderVisitor *visit, void *context, RpError *error) {
    DIR *folder = opendir(path);
    if (!folder) {
        return fail(error, "list", path, errno);
    }
    RpBytes inner = {0};
    bool fine = true;
    for (const struct dirent *entry = NULL; fine && (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            rp_bytes_cut(&inner, 0);
            rp_bytes_print(&inner, "%s/%s", path, entry->d_name);
            fine = visit(context, entry->d_name, is_folder(rp_bytes_text(&inner)), error);
        }
    }
    rp_bytes_free(&inner);
    closedir(folder);
    return fine;
}

/* The name is fixed, so a write that was killed leaves one stray file, which the next one reuses.
 * The lock keeps two processes out of it; the second takes another name. */
static int open_temporary(RpOutput *output) {
    for (int attempt = 0; attempt < 100; attempt++) {
        rp_bytes_cut(&output->temporary, 0);
        rp_bytes_print(&output->temporary, "%s.%d.tmp", output->path, attempt);
        const char *path = rp_bytes_text(&output->temporary);
        int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (descriptor < 0) {
            break;
        }
        struct stat opened;
        struct stat named;
        bool ours = (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) &&
                    fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
                    opened.st_ino == named.st_ino;
        if (ours && ftruncate(descriptor, 0) == 0) {
            return descriptor;
        }
        close(descriptor);
    }
    rp_bytes_cut(&output->temporary, 0);
    return -1;
}

static int open_device(const char *path) {
    if (strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/stderr") == 0) {
        return dup(strcmp(path, "/dev/stdout") == 0 ? STDOUT_FILENO : STDERR_FILENO);
    }
    return open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
}

RpOutput *rp_output_open(const char *path, RpError *error) {
    RpOutput *output = rp_allocate(sizeof *output);
    struct stat about;
    bool exists = stat(path, &about) == 0;
    output->name = rp_duplicate(path);
    output->is_device = (exists && !S_ISREG(about.st_mode)) || is_stream(path);
    output->path = exists ? realpath(path, NULL) : NULL;
    output->path = output->path ? output->path : rp_duplicate(path);
    output->descriptor = output->is_device ? open_device(path) : open_temporary(output);
    if (output->descriptor < 0) {
        fail(error, "write", path, errno);
        rp_output_discard(output);
        return NULL;
    }
    return output;
}

bool rp_output_write(RpOutput *output, const void *data, size_t size) {
    for (size_t done = 0; done < size && !output->failure;) {
        ssize_t count = write(output->descriptor, (const char *)data + done, size - done);
        done += count > 0 ? (size_t)count : 0;
        output->failure = count < 0 && errno != EINTR ? errno : 0;
    }
    return !output->failure;
}

void rp_output_patch(RpOutput *output, const void *data, size_t size) {
    if (!output->is_device && !output->failure && pwrite(output->descriptor, data, size, 0) < 0) {
        output->failure = errno;
    }
}

void rp_output_publish(RpOutput *output) {
    if (!output->temporary.size || output->failure) {
        return;
    }
    if (rename(rp_bytes_text(&output->temporary), output->path) == 0) {
        rp_bytes_cut(&output->temporary, 0);
    } else {
        output->failure = errno;
    }
}

/* A rename is safe from a power cut only once its folder is synced. */
static void sync_folder_of(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) {
        slash[1] = '\0';
    }
    int descriptor = open(slash ? path : ".", O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool rp_output_finish(RpOutput *output, RpError *error) {
    if (!output) {
        return true;
    }
    if (!output->is_device) {
        if (!output->failure && fsync(output->descriptor) != 0 && errno != EINVAL) {
            output->failure = errno;
        }
        rp_output_publish(output);
        sync_folder_of(output->path);
    }
    bool fine = !output->failure || fail(error, "write", output->name, output->failure);
    rp_output_discard(output);
    return fine;
}

void rp_output_discard(RpOutput *output) {
    if (!output) {
        return;
    }
    if (output->temporary.size) {
        unlink(rp_bytes_text(&output->temporary));
    }
    if (output->descriptor >= 0) {
        close(output->descriptor);
    }
    rp_bytes_free(&output->temporary);
    free(output->name);
    free(output->path);
    free(output);
}

bool rp_os_write(const char *path, const void *data, size_t size, RpError *error) {
    RpOutput *output = rp_output_open(path, error);
    if (output) {
        rp_output_write(output, data, size);
    }
    return output && rp_output_finish(output, error);
}

bool rp_os_save_folder(const char *game, RpBytes *path, RpError *error) {
    const char *home = getenv("HOME");
#ifdef __APPLE__
    const char *data = NULL;
    const char *under_home = "Library/Application Support";
#else
    const char *data = getenv("XDG_DATA_HOME");
    const char *under_home = ".local/share";
#endif
    if (data && data[0] == '/') {
        rp_bytes_print(path, "%s/reprise/%s", data, game);
    } else if (home && home[0]) {
        rp_bytes_print(path, "%s/%s/reprise/%s", home, under_home, game);
    }
    bool is_new = !rp_os_exists(rp_bytes_text(path));
    if (!path->size || !rp_os_make_folder(rp_bytes_text(path), error)) {
        return rp_fail(error, "there is no usable home folder. Give --save-dir");
    }
    /* It may come to hold a server's token. */
    if (is_new) {
        chmod(rp_bytes_text(path), 0700);
    }
    return true;
}
