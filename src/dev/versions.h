/* versions.h: each set of code, assets and tuning that a run has had, and moving the host between
 * them. All are kept until the run ends, so that any past tick can be run as it was. */
#pragma once

#include "dev/parts.h"
#include "host/host.h"

typedef struct RpVersion {
    RpCartridge cartridge;
    const char **overrides;
    int override_count;
    struct RpVersion *earlier;
} RpVersion;

typedef struct RpVersions {
    RpHost *host;
    RpVersion *latest;
    const RpVersion *active; /* the one that the host has */
    RpBytes kept;            /* of pointers to free at the end */
} RpVersions;

/* What the host runs now becomes the latest, and the active one. */
void rp_versions_adopt(RpVersions *versions, RpHost *host);
void rp_versions_close(RpVersions *versions);
/* Takes memory over, and returns it. */
void *rp_versions_keep(RpVersions *versions, void *memory);

/* Makes a new latest version, if the run could go on under it. The pack must last. */
bool rp_versions_add(RpVersions *versions, const RpProgram *program, const RpPack *pack,
                     const char *const *overrides, int override_count, RpError *error);
/* Gives the host a version, with a snapshot that was taken under it. */
void rp_versions_restore(RpVersions *versions, const RpVersion *version, const void *snapshot);
/* Gives the host the latest, and carries its state over by name. */
void rp_versions_upgrade(RpVersions *versions);

/* migrate_tweens.c: a tween holds its target's offset, so it has to follow that field by name. One
 * whose target is gone ends. */
void rp_migrate_tweens(const RpType *old_state, const RpType *new_state, RpTweens *tweens);
/* migrate_talks.c: a dialog holds its row's number, so it has to follow that row by its words. */
void rp_migrate_talks(const RpPack *old, const RpPack *pack, RpStatePart part);
