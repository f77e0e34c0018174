#include "core/json.h"

#include "core/encoding.h"
#include "core/number.h"
#include "core/tree.h"
#include "core/utf8.h"

#include <inttypes.h>

typedef struct JsonWriter {
    RpTreeWriter tree;
    /* A bit for each open thing, the innermost lowest. An encoding nests no deeper. */
    uint64_t objects;
    bool needs_comma;
} JsonWriter;

void rp_json_write_text(const char *text, RpBytes *out) {
    if (!text) {
        rp_bytes_print(out, "null");
        return;
    }
    size_t plain = 0;
    while (text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' && text[plain] != '\\') {
        plain++;
    }
    rp_bytes_add(out, "\"", 1);
    rp_bytes_add(out, text, plain);
    text += plain;
    for (uint32_t code = 0; (code = rp_utf8_next(&text));) {
        if (code == '"' || code == '\\') {
            rp_bytes_print(out, "\\%c", (char)code);
        } else if (code < ' ') {
            rp_bytes_print(out, "\\u%04x", (unsigned)code);
        } else {
            rp_utf8_add(out, code);
        }
    }
    rp_bytes_add(out, "\"", 1);
}

/* A server writes these by the million, and printf is several times slower. */
static void write_natural(uint64_t number, RpBytes *out) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    rp_bytes_add(out, digits + first, sizeof digits - first);
}

static void write_leaf(const RpNode *node, RpBytes *out) {
    if (node->kind == RP_NODE_TEXT) {
        rp_json_write_text(node->text, out);
    } else if (node->kind == RP_NODE_SIGNED) {
        rp_bytes_print(out, "%" PRId64, node->integer);
    } else if (node->kind == RP_NODE_UNSIGNED) {
        write_natural((uint64_t)node->integer, out);
    } else if (node->kind == RP_NODE_TRUE || node->kind == RP_NODE_FALSE) {
        rp_bytes_print(out, "%s", node->kind == RP_NODE_TRUE ? "true" : "false");
    } else if (isfinite(node->real)) {
        rp_bytes_print(out, "%s", rp_number_text(node->real, node->kind == RP_NODE_FLOAT).text);
    } else if (isnan(node->real)) {
        rp_json_write_text("nan", out);
    } else {
        rp_json_write_text(node->real < 0 ? "-inf" : "inf", out);
    }
}

static void write_node(RpTreeWriter *tree, const RpNode *node) {
    JsonWriter *json = (JsonWriter *)tree;
    if (node->kind == RP_NODE_END) {
        rp_bytes_add(tree->out, json->objects & 1 ? "}" : "]", 1);
        json->objects >>= 1;
        json->needs_comma = true;
        return;
    }
    rp_bytes_add(tree->out, ",", json->needs_comma);
    if (node->key) {
        rp_json_write_text(node->key, tree->out);
        rp_bytes_add(tree->out, ":", 1);
    }
    json->needs_comma = node->kind != RP_NODE_OBJECT && node->kind != RP_NODE_ARRAY;
    if (json->needs_comma) {
        write_leaf(node, tree->out);
    } else {
        rp_bytes_add(tree->out, node->kind == RP_NODE_OBJECT ? "{" : "[", 1);
        json->objects = json->objects << 1 | (node->kind == RP_NODE_OBJECT);
    }
}

void rp_json_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                   RpBytes *out) {
    JsonWriter json = {.tree = {write_node, cartridge, out, .for_people = true}};
    rp_tree_write(&json.tree, NULL, type, value);
}

bool rp_json_from_encoding(RpReader encoded, RpBytes *out) {
    JsonWriter json = {.tree = {write_node, NULL, out}};
    return rp_encoding_walk(&encoded, &json.tree);
}
