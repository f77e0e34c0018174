#include "core/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *rp_allocate(size_t size) {
    enum { ALIGNMENT = 64 };
    size_t rounded = (size / ALIGNMENT + 1) * ALIGNMENT;
    void *memory = aligned_alloc(ALIGNMENT, rounded);
    if (!memory) {
        abort();
    }
    return memset(memory, 0, rounded);
}

char *rp_duplicate(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(rp_allocate(size), text, size);
}

void rp_bytes_reserve(RpBytes *bytes, size_t size) {
    if (size >= bytes->capacity - bytes->size) {
        size_t capacity = bytes->size + size + bytes->capacity + 64;
        uint8_t *data = realloc(bytes->data, capacity);
        if (!data) {
            abort();
        }
        data[bytes->size] = 0;
        bytes->data = data;
        bytes->capacity = capacity;
    }
}

void *rp_bytes_grow(RpBytes *bytes, size_t size) {
    if (size >= bytes->capacity - bytes->size) {
        rp_bytes_reserve(bytes, size);
    }
    bytes->size += size;
    return memset(bytes->data + bytes->size - size, 0, size + 1);
}

void rp_bytes_add(RpBytes *bytes, const void *data, size_t size) {
    if (size) {
        memcpy(rp_bytes_grow(bytes, size), data, size);
    }
}

void rp_put_fixed(uint8_t *to, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        to[i] = (uint8_t)(value >> 8 * i);
    }
}

void rp_bytes_add_fixed(RpBytes *bytes, uint64_t value, int size) {
    rp_put_fixed(rp_bytes_grow(bytes, (size_t)size), value, size);
}

void rp_bytes_add_varint(RpBytes *bytes, uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        rp_bytes_add_fixed(bytes, value | 0x80, 1);
    }
    rp_bytes_add_fixed(bytes, value, 1);
}

void rp_bytes_add_signed(RpBytes *bytes, int64_t value) {
    uint64_t doubled = (uint64_t)value << 1;
    rp_bytes_add_varint(bytes, value < 0 ? ~doubled : doubled);
}

void rp_bytes_add_string(RpBytes *bytes, const char *text) {
    size_t length = strlen(text);
    rp_bytes_add_varint(bytes, length);
    rp_bytes_add(bytes, text, length + 1);
}

void rp_bytes_print(RpBytes *bytes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length > 0) {
        va_start(arguments, format);
        vsnprintf(rp_bytes_grow(bytes, (size_t)length), (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
}

void rp_bytes_cut(RpBytes *bytes, size_t size) {
    if (size < bytes->size) {
        bytes->size = size;
        bytes->data[size] = 0;
    }
}

void rp_bytes_free(RpBytes *bytes) {
    free(bytes->data);
    *bytes = (RpBytes){0};
}

const uint8_t *rp_read_bytes(RpReader *reader, uint64_t size) {
    if (reader->failed || !reader->data || size > reader->size - reader->at) {
        reader->failed = true;
        return NULL;
    }
    reader->at += (size_t)size;
    return reader->data + reader->at - size;
}

uint64_t rp_read_fixed(RpReader *reader, int size) {
    const uint8_t *from = rp_read_bytes(reader, (uint64_t)size);
    uint64_t value = 0;
    for (int i = 0; from && i < size; i++) {
        value |= (uint64_t)from[i] << 8 * i;
    }
    return value;
}

uint64_t rp_read_varint(RpReader *reader) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint64_t byte = rp_read_fixed(reader, 1);
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80) {
            return reader->failed ? 0 : value;
        }
    }
    reader->failed = true;
    return 0;
}

int64_t rp_read_signed(RpReader *reader) {
    uint64_t folded = rp_read_varint(reader);
    return (int64_t)(folded & 1 ? ~(folded >> 1) : folded >> 1);
}

const char *rp_read_string(RpReader *reader) {
    const uint8_t *text = rp_read_bytes(reader, rp_read_varint(reader));
    reader->failed |= rp_read_fixed(reader, 1) != 0;
    return reader->failed ? "" : (const char *)text;
}

void rp_read_printable(RpReader *reader, char *text, size_t size) {
    for (; size > 1 && reader->at < reader->size; size--) {
        uint8_t letter = reader->data[reader->at++];
        *text++ = (char)(letter < ' ' || letter > '~' ? '?' : letter);
    }
    *text = '\0';
}
