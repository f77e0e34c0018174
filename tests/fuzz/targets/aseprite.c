/* An Aseprite file, baked and drawn. */
#include "fuzz/fuzz.h"

#include "bake/aseprite_writer.h"
#include "bake/image.h"
#include "fuzz/assets.h"
#include "fuzz/folder.h"

#include <zlib.h>

enum { MOST_FRAMES = 32, MOST_SIDE = 128, RED = 0x7f0000ff };

static const char *const names[] = {"a.ase", NULL};

/* A few bytes may rightly ask for 256 MiB, which is past the fuzzer's cap. */
static bool is_large_and_allowed(const uint8_t *data, size_t size) {
    RpReader header = {data, size};
    rp_read_bytes(&header, 1 + 6);
    uint64_t frames = rp_read_fixed(&header, 2);
    uint64_t width = rp_read_fixed(&header, 2);
    uint64_t height = rp_read_fixed(&header, 2);
    return (frames > MOST_FRAMES || width > MOST_SIDE || height > MOST_SIDE) &&
           width <= MAX_IMAGE_SIDE && height <= MAX_IMAGE_SIDE &&
           frames * width * height <= MAX_IMAGE_PIXELS;
}

/* Each zlib stream that is one stored block gets the checksum of its bytes. */
static void repair_streams(uint8_t *data, size_t size) {
    enum { HEAD = 7, CHECKSUM = 4 };
    for (uint8_t *at = data; (at = memmem(at, size - (size_t)(at - data), "\x78\1\1", 3)); at++) {
        size_t left = size - (size_t)(at - data);
        uInt length = left >= HEAD ? at[3] | at[4] << 8 : 0;
        if (left >= HEAD + length + CHECKSUM) {
            rp_put_fixed(at + 5, ~length, 2);
            rp_put_fixed(at + HEAD + length,
                         __builtin_bswap32((uint32_t)adler32(1, at + HEAD, length)), CHECKSUM);
        }
    }
}

void fuzz_one(const uint8_t *data, size_t size) {
    RpBytes copy = {0};
    if (size && !is_large_and_allowed(data, size)) {
        rp_bytes_add(&copy, data, size);
        repair_streams(copy.data, size);
        fuzz_use_baked(fuzz_bake_input(copy.data, size, names, NULL));
    }
    rp_bytes_free(&copy);
}

static void add_layered(FuzzAdd *add, int flags) {
    RpBytes *file = ase_start(4, 2, flags);
    ase_frame(100);
    ase_tileset(2, 2, 2, (uint32_t[8]){[4] = RED, RED});
    ase_layer((AseLayer){.kind = 1, .fade = 9});
    ase_layer((AseLayer){.kind = 2, .depth = 1});
    ase_layer((AseLayer){.blend = 1});
    ase_cel((AseCel){1, .kind = 3, .row = {1, 0xe0000001}, .width = 2});
    ase_cel((AseCel){2, .x = -1, .row = {RED, RED}, .width = 2});
    ase_tag("a", 0, 1, 2, 3);
    ase_slice("pivot", true, (AseKey[]){{0, 1, 1, 1, 1}, {1}}, 2);
    ase_frame(50);
    ase_cel((AseCel){1, .kind = 1});
    ase_cel((AseCel){2, .kind = 2, .row = {RED}});
    fuzz_add_file(add, names, NULL, (FuzzFile){"a.ase", file->data, file->size});
}

static void add_narrow(FuzzAdd *add, uint8_t bits) {
    RpBytes *file = ase_start(2, 1, 1);
    file->data[12] = bits;
    ase_frame(0);
    ase_chunk(0x0004, &(RpBytes){(uint8_t[]){1, 0, 1, 1, 9, 9, 9}, 7});
    ase_chunk(0x2019, &(RpBytes){(uint8_t[26]){1, [4] = 1, [8] = 1, [22] = 9, 9, 9, 255}, 26});
    ase_layer((AseLayer){.flags = 8});
    ase_cel((AseCel){.row = {0x0101}});
    fuzz_add_file(add, names, NULL, (FuzzFile){"a.ase", file->data, file->size});
}

void fuzz_seeds(FuzzAdd *add) {
    add_layered(add, 1);
    add_layered(add, 3);
    add_narrow(add, 8);
    add_narrow(add, 16);
}
