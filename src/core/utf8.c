#include "core/utf8.h"

#include <string.h>

/* The length of the valid sequence at `bytes`, or 0. */
static int decode(const uint8_t *bytes, uint32_t *code) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80) {
        *code = bytes[0];
        return 1;
    }
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return 0;
    }
    int length = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    *code = bytes[0] & (0x7fu >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (bytes[i] & 0x3fu);
    }
    bool surrogate = *code >= 0xd800 && *code < 0xe000;
    return *code < lowest[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

uint32_t rp_utf8_next(const char **text) {
    uint32_t code = 0;
    if (!**text) {
        return 0;
    }
    int length = decode((const uint8_t *)*text, &code);
    *text += length ? length : 1;
    return length ? code : RP_REPLACEMENT_CHARACTER;
}

bool rp_utf8_valid(const char *text) {
    uint32_t code = 0;
    for (int length = 0; *text; text += length) {
        length = decode((const uint8_t *)text, &code);
        if (!length) {
            return false;
        }
    }
    return true;
}

void rp_utf8_add(RpBytes *bytes, uint32_t code) {
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    rp_bytes_add_fixed(bytes, leads[extra] | code >> 6 * extra, 1);
    while (extra--) {
        rp_bytes_add_fixed(bytes, 0x80 | (code >> 6 * extra & 0x3f), 1);
    }
}

int rp_text_length(const char *text) {
    int length = 0;
    while (text && rp_utf8_next(&text)) {
        length++;
    }
    return length;
}

void rp_text_set_(char *field, size_t capacity, const char *source) {
    size_t length = 0;
    while (source && source[length] && length + 1 < capacity) {
        length++;
    }
    while (length && ((uint8_t)source[length] & 0xc0) == 0x80) {
        length--;
    }
    if (length) {
        memmove(field, source, length);
    }
    memset(field + length, 0, capacity - length);
}
