/* aseprite.h: an Aseprite file as it is being read, one frame at a time. */
#pragma once

#include "decode/decode.h"

enum { MAX_LAYERS = 1024, MAX_GROUP_DEPTH = 32 };

typedef enum LayerKind { LAYER_IMAGE, LAYER_GROUP, LAYER_TILEMAP } LayerKind;
typedef enum CelKind { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP } CelKind;
typedef enum BlendMode { BLEND_NORMAL, BLEND_MULTIPLY } BlendMode;

typedef struct Layer {
    RpName name;
    LayerKind kind;
    int depth;
    bool shown; /* it and every group around it are visible */
    bool background;
    BlendMode blend;
    int opacity;
    uint32_t tileset;
} Layer;

typedef struct Cel {
    int layer;
    int x;
    int y;
    int opacity;
    int lift; /* its z-index: how many layers above its own it is drawn */
    CelKind kind;
    RpReader content; /* from its width on; a linked cel has its original's */
} Cel;

typedef struct Tileset {
    uint32_t id;
    uint32_t count;
    int width;
    int height;
    uint8_t *pixels; /* the tiles one below another; NULL if they are in another file */
} Tileset;

typedef struct Document {
    int width;
    int height;
    int frame_count;
    int pixel_size; /* 1 is indexed, 2 is grey with alpha, and 4 is RGBA */
    int clear_index;
    bool layers_have_opacity;
    bool groups_are_composed; /* each is flattened alone, and then blended as one layer */
    bool has_new_palette;
    uint8_t palette[256][4];
    RpBytes layers;
    RpBytes tilesets;
    RpBytes cels;
    int frame;
    int32_t (*cel_numbers)[MAX_LAYERS]; /* for each frame and layer: its place in `cels`, plus 1 */
    uint64_t tile_pixels;
    uint64_t work; /* in pixels; it bounds the time that a small file can ask for */
    Sprite *sprite;
} Document;

/* aseprite.c */
bool fail_damaged(RpError *error, const char *part);
/* False if the name is empty, or is cut to fit. */
bool read_name(RpReader *chunk, RpName *name);
int read_word(RpReader *reader);
/* The rest of `from`, which must inflate to exactly `size` bytes, in new memory; or NULL. */
uint8_t *inflate_rest(RpReader *from, uint64_t size);

/* aseprite_marks.c */
bool read_tags(Document *document, RpReader *chunk, RpError *error);
bool read_slice(Document *document, RpReader *chunk, RpError *error);

/* aseprite_flatten.c. Draws the frame that has just been read. */
bool flatten_frame(Document *document, const Image *canvas, RpError *error);
