/* os.h: what the host and the tools need from an operating system. A platform supplies these. */
#pragma once

#include "core/bytes.h"
#include "core/error.h"

/* False in a page, where a run can be given no replay or script, and writes nothing but saves. The
 * host asks before it calls that code, so the linker leaves it out of a page. */
extern const bool rp_os_has_files;

typedef enum RpReadStatus {
    RP_READ_OK,
    RP_READ_MISSING,
    RP_READ_TOO_LARGE,
    RP_READ_FAILED
} RpReadStatus;

/* Replaces `bytes` with the file's. Anything but RP_READ_OK sets the error. */
RpReadStatus rp_os_read(const char *path, size_t limit, RpBytes *bytes, RpError *error);
bool rp_os_exists(const char *path);
/* Whether two paths lead to one regular file, or would once it is written. */
bool rp_os_same_file(const char *a, const char *b);
bool rp_os_rename(const char *from, const char *to, RpError *error);
/* Makes its parents too. */
bool rp_os_make_folder(const char *path, RpError *error);

/* Visits a folder's entries in no special order, until `visit` fails. */
typedef bool RpFolderVisitor(void *context, const char *name, bool is_folder, RpError *error);
bool rp_os_list_folder(const char *path, RpFolderVisitor *visit, void *context, RpError *error);

/* A file being written. It has a temporary name until it is published or finished, so whatever was
 * at its path stays whole until then. A device or a pipe is written directly. */
typedef struct RpOutput RpOutput;

RpOutput *rp_output_open(const char *path, RpError *error);
/* After one write fails the rest do nothing, and finishing reports it. */
bool rp_output_write(RpOutput *output, const void *data, size_t size);
/* Writes over the first bytes, where the file allows it. */
void rp_output_patch(RpOutput *output, const void *data, size_t size);
/* Gives it its real name now, for a file that is useful however far it got. */
void rp_output_publish(RpOutput *output);
/* Syncs it, names it and frees it. A NULL output is fine for these two. */
bool rp_output_finish(RpOutput *output, RpError *error);
void rp_output_discard(RpOutput *output);

/* Open, write and finish: the file is either the old one or the new, even after a power cut. */
bool rp_os_write(const char *path, const void *data, size_t size, RpError *error);

/* Makes the platform's usual folder for a game's saves, and appends its path.
 * False if there is none. */
bool rp_os_save_folder(const char *game, RpBytes *path, RpError *error);

/* From a steady clock. */
double rp_os_seconds(void);
/* Whether standard error is a terminal. */
bool rp_os_interactive(void);

/* From now on an interrupt sets a flag, and a crash writes `bytes`, as they are then, to `path`.
 * Both must stay valid until the next call. `path` may be NULL. */
void rp_os_watch_signals(const char *path, const RpBytes *bytes);
bool rp_os_interrupted(void);
