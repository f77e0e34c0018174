/* JSON text into the encoding of saves, which any described type can then be filled from. */
#include "core/json.h"

#include "core/encoding.h"
#include "core/number.h"
#include "core/utf8.h"

#include <string.h>

enum { MAX_DEPTH = 32 };

typedef struct Parser {
    RpReader text;
    RpBytes *out;
    RpBytes key;
    RpBytes word;
    int depth;
} Parser;

/* Zero at the end. */
static char peek(const Parser *parser) {
    return (char)(parser->text.at < parser->text.size ? parser->text.data[parser->text.at] : 0);
}

static bool is_one_of(char letter, const char *letters) {
    return letter && strchr(letters, letter);
}

static void skip_spaces(Parser *parser) {
    while (is_one_of(peek(parser), " \t\r\n")) {
        parser->text.at++;
    }
}

static bool take(Parser *parser, const char *word) {
    size_t length = strlen(word);
    bool there = parser->text.size - parser->text.at >= length &&
                 memcmp(parser->text.data + parser->text.at, word, length) == 0;
    parser->text.at += there ? length : 0;
    return there;
}

static bool take_mark(Parser *parser, const char *mark) {
    skip_spaces(parser);
    return take(parser, mark);
}

/* Zero if it is malformed. */
static uint32_t read_hex(Parser *parser) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    uint32_t code = 0;
    for (int i = 0; i < 4; i++, parser->text.at++) {
        if (!is_one_of(peek(parser), digits)) {
            return 0;
        }
        code = code << 4 | (uint32_t)(strchr(digits, peek(parser)) - digits) % 16;
    }
    return code;
}

/* Likewise. Text cannot hold a zero. */
static uint32_t read_escape(Parser *parser) {
    static const char letters[] = "\"\\/bfnrt";
    if (is_one_of(peek(parser), letters)) {
        return (uint32_t) "\"\\/\b\f\n\r\t"[strchr(letters, parser->text.data[parser->text.at++]) -
                                            letters];
    }
    uint32_t code = take(parser, "u") ? read_hex(parser) : 0;
    if (code < 0xd800 || code >= 0xe000) {
        return code;
    }
    uint32_t low = code < 0xdc00 && take(parser, "\\u") ? read_hex(parser) : 0;
    return low >= 0xdc00 && low < 0xe000 ? 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00) : 0;
}

static bool read_text(Parser *parser, RpBytes *text) {
    rp_bytes_cut(text, 0);
    if (!take_mark(parser, "\"")) {
        return false;
    }
    for (char letter = 0; (letter = peek(parser)) != '"';) {
        if ((uint8_t)letter < ' ') {
            return false;
        }
        parser->text.at++;
        uint32_t escaped = letter == '\\' ? read_escape(parser) : 0;
        if (escaped) {
            rp_utf8_add(text, escaped);
        } else if (letter != '\\') {
            rp_bytes_add(text, &letter, 1);
        } else {
            return false;
        }
    }
    parser->text.at++;
    return rp_utf8_valid(rp_bytes_text(text));
}

static bool read_number(Parser *parser, RpNode *node) {
    size_t start = parser->text.at;
    while (is_one_of(peek(parser), "0123456789+-.eE")) {
        parser->text.at++;
    }
    rp_bytes_cut(&parser->word, 0);
    rp_bytes_add(&parser->word, parser->text.data + start, parser->text.at - start);
    const char *word = rp_bytes_text(&parser->word);
    bool minus = *word == '-';
    bool whole = !strpbrk(word, ".eE") && strcmp(word, "-0") != 0;
    RpError ignored;
    uint64_t natural = 0;
    if (!is_one_of(word[minus], "0123456789")) {
        return false;
    }
    if (whole && minus && rp_parse_integer(word, INT64_MIN, 0, &node->integer, &ignored)) {
        node->kind = RP_NODE_SIGNED;
    } else if (whole && rp_parse_unsigned(word, UINT64_MAX, &natural, &ignored)) {
        *node = (RpNode){RP_NODE_UNSIGNED, node->key, (int64_t)natural};
    } else {
        node->kind = RP_NODE_DOUBLE;
        return rp_parse_number(word, &node->real, &ignored);
    }
    return true;
}

static bool read_value(Parser *parser, const char *key);

static bool read_members(Parser *parser, const char *key, bool named) {
    const char *closer = named ? "}" : "]";
    rp_encode_node(&(RpNode){named ? RP_NODE_OBJECT : RP_NODE_ARRAY, key}, parser->out);
    bool fine = ++parser->depth <= MAX_DEPTH;
    for (bool first = true; fine && !take_mark(parser, closer); first = false) {
        fine = (first || take_mark(parser, ",")) &&
               (!named || (read_text(parser, &parser->key) && take_mark(parser, ":"))) &&
               read_value(parser, named ? rp_bytes_text(&parser->key) : NULL);
    }
    parser->depth--;
    rp_encode_node(&(RpNode){RP_NODE_END}, parser->out);
    return fine;
}

/* A field that is null is left out. */
static bool read_value(Parser *parser, const char *key) {
    RpNode node = {.key = key};
    skip_spaces(parser);
    bool named = take(parser, "{");
    if (named || take(parser, "[")) {
        return read_members(parser, key, named);
    }
    if (take(parser, "null")) {
        return key;
    }
    if (peek(parser) == '"') {
        if (!read_text(parser, &parser->word)) {
            return false;
        }
        node = (RpNode){RP_NODE_TEXT, key, .text = rp_bytes_text(&parser->word)};
    } else if (take(parser, "true")) {
        node.kind = RP_NODE_TRUE;
    } else if (take(parser, "false")) {
        node.kind = RP_NODE_FALSE;
    } else if (!read_number(parser, &node)) {
        return false;
    }
    rp_encode_node(&node, parser->out);
    return true;
}

bool rp_json_to_encoding(RpReader text, RpBytes *out, RpError *error) {
    Parser parser = {text, out};
    bool fine = text.size > 0 && read_value(&parser, NULL);
    skip_spaces(&parser);
    rp_bytes_free(&parser.key);
    rp_bytes_free(&parser.word);
    return (fine && parser.text.at == text.size) ||
           rp_fail(error, "the JSON is malformed, or nested over %d deep, near byte %zu", MAX_DEPTH,
                   parser.text.at);
}
