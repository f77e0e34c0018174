/* aseprite_writer.h: makes small Aseprite files, one chunk at a time. */
#pragma once

#include "support/rig.h"

typedef struct AseLayer {
    bool hidden;
    int flags;
    int kind; /* 1 is a group and 2 a tilemap */
    int depth;
    int blend;
    int fade; /* 255 less its opacity */
} AseLayer;

typedef struct AseCel {
    int layer;
    int x;
    int lift;
    int kind;        /* 0 is raw, 1 linked, 2 compressed and 3 a tilemap */
    uint32_t row[4]; /* pixels as 0xAABBGGRR, or tiles, or the frame that it links to */
    int width;       /* default: 1 */
} AseCel;

typedef struct AseKey {
    int32_t frame;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    int32_t pivot_x;
    int32_t pivot_y;
} AseKey;

/* Starts a new file of RGBA pixels. The others add to it. */
RpBytes *ase_start(int width, int height, int flags);
void ase_frame(int milliseconds);
void ase_chunk(int type, const RpBytes *body);
void ase_layer(AseLayer layer);
void ase_cel(AseCel cel);
/* With no pixels, its tiles are in another file. */
void ase_tileset(int width, int height, int count, const uint32_t *pixels);
void ase_tag(const char *name, int from, int to, int direction, int repeats);
void ase_slice(const char *name, bool has_pivot, const AseKey *keys, int count);
/* A new folder that holds the file as a.ase. */
const char *ase_folder(void);

/* Decodes seeded damage of every kind. Returns how many of the copies were refused. */
int decode_damaged_copies(File original, int copies);
