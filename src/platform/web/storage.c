/* host/os.h in a page. A path is a key in the browser's local storage, which is written at once and
 * whole. The parts that only the tools use are left out. */
#include "platform/web/web.h"

#include <stdlib.h>
#include <string.h>

const bool rp_os_has_files = false;

struct RpOutput {
    char *path;
    RpBytes bytes;
};

RpReadStatus rp_os_read(const char *path, size_t limit, RpBytes *bytes, RpError *error) {
    int size = rp_page_load(path, NULL, 0);
    rp_bytes_cut(bytes, 0);
    if (size < 0 || (size_t)size > limit) {
        rp_fail(error, "%s: it is %s", path, size < 0 ? "missing" : "too large");
        return size < 0 ? RP_READ_MISSING : RP_READ_TOO_LARGE;
    }
    rp_page_load(path, rp_bytes_grow(bytes, (size_t)size), size);
    return RP_READ_OK;
}

bool rp_os_exists(const char *path) {
    return rp_page_load(path, NULL, 0) >= 0;
}

bool rp_os_same_file(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

/* A replay would crowd out the saves, and is of use only outside the browser. */
bool rp_os_write(const char *path, const void *data, size_t size, RpError *error) {
    const char *name = strrchr(path, '/');
    if (name && strcmp(name, "/crash.replay") == 0) {
        rp_page_offer(name + 1, data, (int)size);
        return true;
    }
    return rp_page_store(path, data, (int)size) ||
           rp_fail(error, "The browser's storage for this site is full; free some of it");
}

bool rp_os_rename(const char *from, const char *to, RpError *error) {
    RpBytes bytes = {0};
    bool copied = rp_os_read(from, INT32_MAX, &bytes, error) == RP_READ_OK &&
                  rp_os_write(to, bytes.data, bytes.size, error);
    if (copied) {
        rp_page_remove(from);
    }
    rp_bytes_free(&bytes);
    return copied;
}

bool rp_os_make_folder(const char *path, RpError *error) {
    (void)path;
    return rp_page_can_store() ||
           rp_fail(error, "the browser blocks storage here. Allow this site's cookies and data");
}

bool rp_os_save_folder(const char *game, RpBytes *path, RpError *error) {
    rp_bytes_print(path, "reprise/%s", game);
    return rp_os_make_folder(rp_bytes_text(path), error);
}

RpOutput *rp_output_open(const char *path, RpError *error) {
    RpOutput *output = rp_allocate(sizeof *output);
    (void)error;
    output->path = rp_duplicate(path);
    return output;
}

bool rp_output_write(RpOutput *output, const void *data, size_t size) {
    rp_bytes_add(&output->bytes, data, size);
    return true;
}

void rp_output_patch(RpOutput *output, const void *data, size_t size) {
    memcpy(output->bytes.data, data, size);
}

/* Nothing can read it before it is finished. */
void rp_output_publish(RpOutput *output) {
    (void)output;
}

bool rp_output_finish(RpOutput *output, RpError *error) {
    bool fine = !output || rp_os_write(output->path, output->bytes.data, output->bytes.size, error);
    rp_output_discard(output);
    return fine;
}

void rp_output_discard(RpOutput *output) {
    if (output) {
        rp_bytes_free(&output->bytes);
        free(output->path);
        free(output);
    }
}

double rp_os_seconds(void) {
    return emscripten_get_now() / 1000;
}

bool rp_os_interactive(void) {
    return false;
}

/* A page has no signals; see rp_web_replay. */
void rp_os_watch_signals(const char *path, const RpBytes *bytes) {
    (void)path;
    (void)bytes;
}

bool rp_os_interrupted(void) {
    return false;
}
