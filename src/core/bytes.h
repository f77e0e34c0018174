/* bytes.h: memory, growing buffers, and a reader that never runs off the end.
 * Numbers in files are little-endian, or base-128 varints. */
#pragma once

#include <reprise/describe.h>

/* Zeroed, and aligned for any state. Sizes are checked against limits before they get here, so
 * running out of memory aborts. Release it with free(). */
void *rp_allocate(size_t size);
char *rp_duplicate(const char *text);

/* All zeroes is empty. A zero byte always follows the data, so text in it is a C string. */
typedef struct RpBytes {
    uint8_t *data;
    size_t size;
    size_t capacity;
} RpBytes;

/* Makes room for `size` more, so that a buffer that is in use on every frame need not move. */
void rp_bytes_reserve(RpBytes *bytes, size_t size);
/* Appends `size` zeroes and returns them. Earlier pointers into the buffer are then stale. */
void *rp_bytes_grow(RpBytes *bytes, size_t size);
void rp_bytes_add(RpBytes *bytes, const void *data, size_t size);
void rp_bytes_add_fixed(RpBytes *bytes, uint64_t value, int size);
void rp_bytes_add_varint(RpBytes *bytes, uint64_t value);
void rp_bytes_add_signed(RpBytes *bytes, int64_t value);
/* Its length, its bytes and a zero. */
void rp_bytes_add_string(RpBytes *bytes, const char *text);
void rp_bytes_print(RpBytes *bytes, const char *format, ...) RP_PRINTF_(2, 3);
/* Shortens it and keeps the memory. */
void rp_bytes_cut(RpBytes *bytes, size_t size);
void rp_bytes_free(RpBytes *bytes);

static inline const char *rp_bytes_text(const RpBytes *bytes) {
    return bytes->data ? (const char *)bytes->data : "";
}

/* A buffer used as an array of `Type`. */
#define RP_ITEMS(Type, bytes) ((Type *)(void *)(bytes)->data)
#define RP_ITEM_COUNT(Type, bytes) ((int)((bytes)->size / sizeof(Type)))
#define RP_NEW_ITEM(Type, bytes) ((Type *)rp_bytes_grow(bytes, sizeof(Type)))

void rp_put_fixed(uint8_t *to, uint64_t value, int size);

/* After a read past the end, `failed` stays set and every read gives zero or "". */
typedef struct RpReader {
    const uint8_t *data;
    size_t size;
    size_t at;
    bool failed;
} RpReader;

const uint8_t *rp_read_bytes(RpReader *reader, uint64_t size);
uint64_t rp_read_fixed(RpReader *reader, int size);
uint64_t rp_read_varint(RpReader *reader);
int64_t rp_read_signed(RpReader *reader);
/* Points into the reader's data. */
const char *rp_read_string(RpReader *reader);
/* A peer's words, safe to print: the rest, as far as `size` holds, with '?' for all but plain
 * ASCII. */
void rp_read_printable(RpReader *reader, char *text, size_t size);
