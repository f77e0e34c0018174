#include "bake/aseprite_writer.h"

#include "decode/decode.h"

#include <zlib.h>

static RpBytes *file;
static size_t frame_start;

/* Each digit of `sizes` is the bytes of one number. Numbers left out are zero. */
#define PUT(to, sizes, ...) put(to, sizes, (int64_t[16]){__VA_ARGS__})

static RpBytes *put(RpBytes *to, const char *sizes, const int64_t *numbers) {
    for (; *sizes; sizes++) {
        rp_bytes_add_fixed(to, (uint64_t)*numbers++, *sizes - '0');
    }
    return to;
}

static void put_name(RpBytes *to, const char *name) {
    rp_bytes_print(PUT(to, "2", (int64_t)strlen(name)), "%s", name);
}

/* At level 0 the bytes stand as they are, where a fuzzer can change them. */
static void put_deflated(RpBytes *to, const uint32_t *words, int count) {
    uint8_t packed[256];
    uLongf size = sizeof packed;
    assert_int_equal(compress2(packed, &size, (const Bytef *)words, (uLong)count * 4, 0), Z_OK);
    rp_bytes_add(to, packed, size);
}

static void count_one_more(size_t at) {
    uint64_t count = rp_read_fixed(&(RpReader){file->data + at, 2}, 2);
    rp_put_fixed(file->data + at, count + 1, 2);
}

RpBytes *ase_start(int width, int height, int flags) {
    file = PUT(new_bytes(), "4222224", 0, 0xa5e0, 0, width, height, 32, flags);
    rp_bytes_grow(file, 128 - file->size);
    return file;
}

void ase_frame(int milliseconds) {
    frame_start = file->size;
    PUT(file, "42226", 16, 0xf1fa, 0, milliseconds);
    count_one_more(6);
}

void ase_chunk(int type, const RpBytes *body) {
    rp_bytes_add(PUT(file, "42", (int64_t)body->size + 6, type), body->data, body->size);
    rp_put_fixed(file->data + frame_start, file->size - frame_start, 4);
    count_one_more(frame_start + 6);
}

void ase_layer(AseLayer layer) {
    RpBytes *body = PUT(new_bytes(), "222424", layer.flags | !layer.hidden, layer.kind, layer.depth,
                        0, layer.blend, 255 - layer.fade);
    put_name(body, "Ink");
    ase_chunk(0x2004, PUT(body, "4", 0));
}

void ase_cel(AseCel cel) {
    int width = rp_max_int(cel.width, 1);
    RpBytes *body = PUT(new_bytes(), "22212252", cel.layer, cel.x, 0, 255, cel.kind, cel.lift, 0,
                        cel.kind == 1 ? (int)cel.row[0] : width);
    if (cel.kind == 3) {
        put_deflated(PUT(body, "22444455", 1, 32, 0x1fffffff, 0x80000000, 0x40000000, 0x20000000),
                     cel.row, width);
    } else if (cel.kind == 2) {
        put_deflated(PUT(body, "2", 1), cel.row, width);
    } else if (cel.kind != 1) {
        rp_bytes_add(PUT(body, "2", 1), cel.row, (size_t)width * 4);
    }
    ase_chunk(0x2005, body);
}

void ase_tileset(int width, int height, int count, const uint32_t *pixels) {
    RpBytes *body = PUT(new_bytes(), "44422882", 0, pixels ? 6 : 5, count, width, height);
    PUT(body, pixels ? "4" : "8", 0);
    if (pixels) {
        put_deflated(body, pixels, width * height * count);
    }
    ase_chunk(0x2023, body);
}

void ase_tag(const char *name, int from, int to, int direction, int repeats) {
    RpBytes *body = PUT(new_bytes(), "28221255", 1, 0, from, to, direction, repeats);
    put_name(body, name);
    ase_chunk(0x2018, body);
}

void ase_slice(const char *name, bool has_pivot, const AseKey *keys, int count) {
    RpBytes *body = PUT(new_bytes(), "444", count, has_pivot ? 2 : 0);
    put_name(body, name);
    for (int i = 0; i < count; i++) {
        rp_bytes_add(body, &keys[i], has_pivot ? 28 : 20);
    }
    ase_chunk(0x2022, body);
}

const char *ase_folder(void) {
    const char *folder = temp_folder();
    write_file(format("%s/a.ase", folder), file->data, file->size);
    return folder;
}

/* The copy is exactly as long as its bytes, so that a sanitizer sees a read past them. */
static bool decodes(const uint8_t *data, size_t size) {
    RpBytes copy = {memcpy(malloc(size + !size), data, size), size};
    Sprite sprite = {0};
    RpError error = {""};
    bool decoded = decode_aseprite(&copy, &sprite, &error);
    sprite_free(&sprite);
    free(copy.data);
    expect(decoded || strstr(error.text, "; "), "'%s' gives no remedy", error.text);
    return decoded;
}

int decode_damaged_copies(File original, int copies) {
    RpRng rng = rp_rng(original.size);
    uint8_t *bytes = scratch(original.size);
    int last = (int)original.size - 1;
    int refused = 0;
    for (int i = 0; i < copies; i++) {
        memcpy(bytes, original.data, original.size);
        int cut = rp_random_int(&rng, 0, last);
        expect(!decodes(bytes, (size_t)cut), "it decodes when cut to %d bytes", cut);
        for (int changes = rp_random_int(&rng, 1, 4); changes; changes--) {
            int value = rp_random_int(&rng, 0, 255);
            bytes[rp_random_int(&rng, 0, last)] = (uint8_t)(i % 2 ? value : value % 6 - 1);
        }
        refused += !decodes(bytes, original.size);
    }
    return refused;
}
