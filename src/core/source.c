#include "core/source.h"

#include "core/utf8.h"

#include <string.h>

/* Where Windows-1252 differs from Latin-1. */
static const uint16_t windows_codes[32] = {
    0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
    0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};

typedef struct Decoder {
    RpBytes *text;
    uint32_t previous;
    int line;
    bool keeps_bad_bytes;
} Decoder;

static bool add_code(Decoder *decoder, uint32_t code, RpError *error) {
    bool second_half = code == '\n' && decoder->previous == '\r';
    decoder->previous = code;
    if (code == 0) {
        return rp_fail(error, "this is not a text file; save it as UTF-8 text");
    }
    if (code == '\r' || code == '\n') {
        decoder->line += !second_half;
        rp_bytes_add(decoder->text, "\n", !second_half);
    } else if (code != 0xfeff && code != 0x1a) {
        rp_utf8_add(decoder->text, code);
    }
    return true;
}

static bool decode_utf16(Decoder *decoder, const RpBytes *file, int high, RpError *error) {
    uint32_t lead = 0;
    for (size_t at = 0; at + 1 < file->size; at += 2) {
        uint32_t unit = (uint32_t)file->data[at + high] << 8 | file->data[at + !high];
        if (((unit & 0xfc00) == 0xdc00) != (lead != 0)) {
            return rp_fail(error, "its UTF-16 is damaged; save it again as UTF-8");
        }
        if ((unit & 0xfc00) == 0xd800) {
            lead = unit;
            continue;
        }
        uint32_t code = lead ? 0x10000 + ((lead & 0x3ff) << 10 | (unit & 0x3ff)) : unit;
        lead = 0;
        if (!add_code(decoder, code, error)) {
            return false;
        }
    }
    return (!lead && file->size % 2 == 0) ||
           rp_fail(error, "its UTF-16 is cut short; save it again as UTF-8");
}

static bool has_utf8_sequence(const char *text) {
    for (uint32_t code = 0; (code = rp_utf8_next(&text));) {
        if (code >= 0x80 && code != RP_REPLACEMENT_CHARACTER) {
            return true;
        }
    }
    return false;
}

/* A file with bad UTF-8 and no good UTF-8 comes from an old Windows editor. One with both is
 * damaged, and no reading of it would be right. */
static bool decode_bytes(Decoder *decoder, const RpBytes *file, RpError *error) {
    const char *at = rp_bytes_text(file);
    const char *end = at + file->size;
    bool windows = !decoder->keeps_bad_bytes && !rp_utf8_valid(at) && !has_utf8_sequence(at);
    while (at < end) {
        const char *start = at;
        uint32_t code = windows ? (uint8_t)*at++ : rp_utf8_next(&at);
        if (windows && code >= 0x80 && code < 0xa0) {
            code = windows_codes[code - 0x80];
        }
        if (code == RP_REPLACEMENT_CHARACTER && at == start + 1 && !decoder->keeps_bad_bytes) {
            return rp_fail(error, "byte 0x%02x is not UTF-8; retype that character",
                           (uint8_t)*start);
        }
        if (!add_code(decoder, code, error)) {
            return false;
        }
    }
    return true;
}

static bool open_source(RpSource *source, const char *name, const RpBytes *file,
                        bool keeps_bad_bytes, RpError *error) {
    *source = (RpSource){.name = name};
    if (file->size > RP_MAX_SOURCE_BYTES) {
        return rp_fail(error, "%s: a text file may be 16 MiB at most; split it", name);
    }
    Decoder decoder = {.text = &source->text, .line = 1, .keeps_bad_bytes = keeps_bad_bytes};
    const uint8_t *head = file->size >= 2 ? file->data : (const uint8_t *)"..";
    bool little = (head[0] == 0xff && head[1] == 0xfe) || (head[0] && !head[1]);
    bool big = (head[0] == 0xfe && head[1] == 0xff) || (!head[0] && head[1]);
    bool decoded = little || big ? decode_utf16(&decoder, file, little, error)
                                 : decode_bytes(&decoder, file, error);
    if (!decoded) {
        rp_source_close(source);
        rp_fail_within(error, "%s:%d: ", name, decoder.line);
    }
    return decoded;
}

bool rp_source_open(RpSource *source, const char *name, const RpBytes *file, RpError *error) {
    return open_source(source, name, file, false, error);
}

bool rp_source_open_unicode(RpSource *source, const char *name, const RpBytes *file,
                            RpError *error) {
    return open_source(source, name, file, true, error);
}

void rp_source_close(RpSource *source) {
    rp_bytes_free(&source->text);
}

char *rp_source_line(RpSource *source) {
    if (source->at >= source->text.size) {
        return NULL;
    }
    char *line = (char *)source->text.data + source->at;
    size_t length = strcspn(line, "\n");
    line[length] = '\0';
    source->at += length + 1;
    source->line++;
    return rp_trim(line);
}

bool rp_source_blame(const RpSource *source, RpError *error) {
    return rp_fail_within(error, "%s:%d: ", source->name, source->line ? source->line : 1);
}

/* The bytes of the space at `text`, or 0. Text pasted from a web page has no-break spaces. */
static int space_at(const char *text) {
    if (*text == ' ' || *text == '\t' || *text == '\n') {
        return 1;
    }
    return (uint8_t)text[0] == 0xc2 && (uint8_t)text[1] == 0xa0 ? 2 : 0;
}

static char *skip_spaces(char *text) {
    while (space_at(text)) {
        text += space_at(text);
    }
    return text;
}

char *rp_trim(char *text) {
    text = skip_spaces(text);
    char *end = text;
    for (char *at = text; *at; at = skip_spaces(at)) {
        end = ++at;
    }
    *end = '\0';
    return text;
}

char *rp_strip_comment(char *line) {
    const char *last_color_end = NULL;
    for (char *at = strchr(line, '#'); at; at = strchr(at + 1, '#')) {
        size_t digits = strspn(at + 1, "0123456789abcdefABCDEF");
        bool color = (digits == 6 || digits == 8) && strchr(" \t,;", at[1 + digits]);
        char *before = at;
        while (before > line && (before[-1] == ' ' || before[-1] == '\t')) {
            before--;
        }
        bool in_value = before > line && (strchr("=,;", before[-1]) || before == last_color_end);
        last_color_end = color ? at + 1 + digits : NULL;
        if ((at == line || before < at) && !(color && in_value)) {
            *at = '\0';
            break;
        }
    }
    return rp_trim(line);
}

char *rp_next_word(char **cursor) {
    char *word = skip_spaces(*cursor);
    char *end = word;
    while (*end && !space_at(end)) {
        end++;
    }
    *cursor = end + space_at(end);
    *end = '\0';
    return *word ? word : NULL;
}

static int folded(char letter) {
    if (letter == ' ' || letter == '-') {
        return '_';
    }
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool rp_names_match(const char *a, const char *b) {
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}
