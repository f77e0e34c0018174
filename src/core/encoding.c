#include "core/encoding.h"

#include "core/names.h"
#include "core/parse.h"
#include "core/store.h"
#include "core/tree.h"

#include <float.h>

/* A node's first byte is its RpNodeKind, or this plus a small number. */
enum { SMALL_NUMBERS = 16, MAX_DEPTH = 64 };

void rp_encode_node(const RpNode *node, RpBytes *out) {
    bool small = node->kind == RP_NODE_UNSIGNED && (uint64_t)node->integer < 256 - SMALL_NUMBERS;
    rp_bytes_add_fixed(out, small ? (uint64_t)node->integer + SMALL_NUMBERS : node->kind, 1);
    if (node->key) {
        rp_bytes_add_string(out, node->key);
    }
    if (node->kind == RP_NODE_UNSIGNED && !small) {
        rp_bytes_add_varint(out, (uint64_t)node->integer);
    } else if (node->kind == RP_NODE_SIGNED) {
        rp_bytes_add_signed(out, node->integer);
    } else if (node->kind == RP_NODE_FLOAT) {
        rp_bytes_add(out, &(float){(float)node->real}, sizeof(float));
    } else if (node->kind == RP_NODE_DOUBLE) {
        rp_bytes_add(out, &node->real, sizeof(double));
    } else if (node->kind == RP_NODE_TEXT) {
        rp_bytes_add_string(out, node->text);
    }
}

static void write_node(RpTreeWriter *writer, const RpNode *node) {
    rp_encode_node(node, writer->out);
}

void rp_encode(const RpCartridge *cartridge, const RpType *type, const void *value, RpBytes *out) {
    rp_tree_write(&(RpTreeWriter){write_node, cartridge, out}, NULL, type, value);
}

typedef struct Decoder {
    const RpCartridge *cartridge;
    RpReader *reader;
    int depth;
    const char *misfit; /* the key of the first part that was not stored as it came */
} Decoder;

static void expect_fit(Decoder *decoder, const RpNode *node, bool fits) {
    if (!fits && (!decoder->misfit || !*decoder->misfit)) {
        decoder->misfit = node->key;
    }
}

static double read_real(RpReader *reader, const RpType *type) {
    union {
        uint64_t bits;
        float single;
        double real;
    } number = {rp_read_fixed(reader, (int)type->size)};
    return rp_real_get(type, &number);
}

/* Reads the next child of `parent`. False at its end, and after any failure. */
static bool read_child(Decoder *decoder, const RpNode *parent, RpNode *node) {
    RpReader *reader = decoder->reader;
    if (parent->kind != RP_NODE_OBJECT && parent->kind != RP_NODE_ARRAY) {
        return false;
    }
    int64_t first = (int64_t)rp_read_fixed(reader, 1);
    bool small = first >= SMALL_NUMBERS;
    reader->failed |= !small && first > RP_NODE_TEXT;
    *node = (RpNode){small ? RP_NODE_UNSIGNED : (RpNodeKind)first, .key = "", .text = ""};
    if (node->kind == RP_NODE_END) {
        return false;
    }
    node->key = parent->kind == RP_NODE_OBJECT ? rp_read_string(reader) : "";
    if (node->kind == RP_NODE_UNSIGNED) {
        node->integer = small ? first - SMALL_NUMBERS : (int64_t)rp_read_varint(reader);
    } else if (node->kind == RP_NODE_SIGNED) {
        node->integer = rp_read_signed(reader);
    } else if (node->kind == RP_NODE_FLOAT || node->kind == RP_NODE_DOUBLE) {
        node->real =
            read_real(reader, node->kind == RP_NODE_FLOAT ? RP_TYPE(float) : RP_TYPE(double));
    } else if (node->kind == RP_NODE_TEXT) {
        node->text = rp_read_string(reader);
    } else {
        node->integer = node->kind == RP_NODE_TRUE;
    }
    return !reader->failed;
}

static void skip(Decoder *decoder, const RpNode *node) {
    decoder->reader->failed |= ++decoder->depth > MAX_DEPTH;
    for (RpNode child; read_child(decoder, node, &child);) {
        skip(decoder, &child);
    }
    decoder->depth--;
}

static int64_t saturate(const RpType *type, const RpNode *node) {
    uint64_t highest = rp_integer_highest(type);
    int64_t lowest = rp_integer_lowest(type);
    if (node->kind == RP_NODE_FLOAT || node->kind == RP_NODE_DOUBLE) {
        return rp_integer_nearest(type, node->real);
    }
    if (node->kind == RP_NODE_SIGNED && node->integer < 0) {
        return node->integer < lowest ? lowest : node->integer;
    }
    return (uint64_t)node->integer > highest ? (int64_t)highest : node->integer;
}

static void fill_scalar(Decoder *decoder, const RpType *type, void *value, const RpNode *node) {
    RpError unknown;
    if (node->kind == RP_NODE_TEXT && type->kind == RP_KIND_COLOR) {
        expect_fit(decoder, node, rp_parse_color(node->text, value, &unknown));
    } else if (node->kind == RP_NODE_TEXT) {
        expect_fit(decoder, node,
                   rp_is_named(type) &&
                       rp_number_named(decoder->cartridge, type, node->text, value, &unknown));
    } else if (isnan(node->real)) {
        return;
    } else if (type->kind != RP_KIND_FLOAT) {
        int64_t number = saturate(type, node);
        bool real = node->kind == RP_NODE_FLOAT || node->kind == RP_NODE_DOUBLE;
        rp_integer_set(type, value, number);
        expect_fit(decoder, node, real ? (double)number == node->real : number == node->integer);
    } else if (node->kind == RP_NODE_FLOAT || node->kind == RP_NODE_DOUBLE) {
        bool overflows =
            type->size == sizeof(float) && isfinite(node->real) && fabs(node->real) > FLT_MAX;
        expect_fit(decoder, node, !overflows);
        rp_real_set(type, value, overflows ? copysign(FLT_MAX, node->real) : node->real);
    } else {
        bool is_signed = node->kind == RP_NODE_SIGNED;
        rp_real_set(type, value,
                    is_signed ? (double)node->integer : (double)(uint64_t)node->integer);
    }
}

static void fill(Decoder *decoder, const RpType *type, void *value, const RpNode *node);

static void fill_entity(Decoder *decoder, const RpType *type, void *value, const RpNode *node) {
    RpEntity entity = RP_NO_ENTITY;
    for (RpNode part; read_child(decoder, node, &part);) {
        if (strcmp(part.key, "entity") == 0) {
            fill(decoder, RP_TYPE(RpEntity), &entity, &part);
            continue;
        }
        bool alive = rp_store_revive(rp_store_of(type, value), entity);
        for (RpNode component; read_child(decoder, &part, &component);) {
            int index = alive ? rp_field_find(type, component.key) : -1;
            if (index < 0) {
                skip(decoder, &component);
            } else {
                fill(decoder, type->fields[index].type,
                     rp_store_attach(type, value, index, entity.slot), &component);
            }
        }
    }
}

static void fill_block(Decoder *decoder, const RpType *type, RpStore store, uint32_t block,
                       const RpNode *node) {
    for (RpNode name; read_child(decoder, node, &name); skip(decoder, &name)) {
        int index = rp_field_find(type, name.text);
        if (index >= 0 && block < rp_columns_(store)[0].blocks && rp_bits_(store, 0)[block]) {
            rp_store_kinds(store)[block] |= (uint64_t)2 << index;
        }
    }
}

static void fill_store(Decoder *decoder, const RpType *type, void *value, const RpNode *node) {
    RpStore store = rp_store_of(type, value);
    rp_destroy_all_(store);
    for (RpNode part, child; read_child(decoder, node, &part);) {
        if (strcmp(part.key, "spawned") == 0) {
            fill(decoder, RP_TYPE(uint32_t), &store.head->generation, &part);
        } else if (strcmp(part.key, "refused") == 0) {
            fill(decoder, RP_TYPE(uint32_t), &store.head->refused, &part);
        } else if (strcmp(part.key, "entities") == 0) {
            while (read_child(decoder, &part, &child)) {
                fill_entity(decoder, type, value, &child);
            }
        } else if (strcmp(part.key, "blocks") == 0) {
            for (uint32_t block = 0; read_child(decoder, &part, &child); block++) {
                fill_block(decoder, type, store, block, &child);
            }
        } else {
            skip(decoder, &part);
        }
    }
}

static void fill_items(Decoder *decoder, const RpType *type, void *value, const RpNode *node) {
    if (type->kind == RP_KIND_LIST) {
        memset(value, 0, type->size);
    }
    RpNode child;
    for (int position = 0; read_child(decoder, node, &child); position++) {
        bool by_name = type->keys && node->kind == RP_NODE_OBJECT;
        int index = by_name ? rp_enum_find(type->keys, child.key) : position;
        if (index < 0 || index >= type->capacity) {
            expect_fit(decoder, node, by_name);
            skip(decoder, &child);
            continue;
        }
        if (type->kind == RP_KIND_LIST) {
            *(int32_t *)value = index + 1;
        }
        fill(decoder, type->element, rp_item_at(type, value, index), &child);
        expect_fit(decoder, node, !decoder->misfit);
    }
}

static void fill_fields(Decoder *decoder, const RpType *type, void *value, const RpNode *node) {
    for (RpNode child; read_child(decoder, node, &child);) {
        int index = rp_field_find(type, child.key);
        if (index < 0) {
            skip(decoder, &child);
        } else {
            const RpField *field = &type->fields[index];
            fill(decoder, field->type, rp_field_at(field, value), &child);
        }
    }
}

static void fill(Decoder *decoder, const RpType *type, void *value, const RpNode *node) {
    bool nested = node->kind == RP_NODE_OBJECT || node->kind == RP_NODE_ARRAY;
    if (rp_is_scalar(type) && !nested) {
        fill_scalar(decoder, type, value, node);
    } else if (type->kind == RP_KIND_TEXT && node->kind == RP_NODE_TEXT) {
        rp_text_set_(value, type->size, node->text);
        expect_fit(decoder, node, strlen(node->text) < type->size);
    } else if (type->kind == RP_KIND_STRUCT) {
        expect_fit(decoder, node, node->kind == RP_NODE_OBJECT);
        fill_fields(decoder, type, value, node);
    } else if (type->kind == RP_KIND_ENTITIES && nested) {
        fill_store(decoder, type, value, node);
    } else if (type->element && nested) {
        fill_items(decoder, type, value, node);
    } else {
        expect_fit(decoder, node, false);
        skip(decoder, node);
    }
}

static bool fill_root(Decoder *decoder, const RpType *type, void *value) {
    RpNode root;
    if (!read_child(decoder, &(RpNode){RP_NODE_ARRAY}, &root)) {
        return false;
    }
    fill(decoder, type, value, &root);
    return !decoder->reader->failed;
}

bool rp_decode(const RpCartridge *cartridge, const RpType *type, void *value, RpReader *reader) {
    return fill_root(&(Decoder){cartridge, reader}, type, value);
}

bool rp_decode_exactly(const RpCartridge *cartridge, const RpType *type, void *value,
                       RpReader *reader, const char **misfit) {
    Decoder decoder = {cartridge, reader};
    bool whole = fill_root(&decoder, type, value);
    *misfit = decoder.misfit;
    return whole && !decoder.misfit;
}

static void pass_on(Decoder *decoder, RpNode node, bool named, RpTreeWriter *writer) {
    node.key = named ? node.key : NULL;
    writer->write(writer, &node);
    decoder->reader->failed |= ++decoder->depth > MAX_DEPTH;
    for (RpNode child; read_child(decoder, &node, &child);) {
        pass_on(decoder, child, node.kind == RP_NODE_OBJECT, writer);
    }
    decoder->depth--;
    if (node.kind == RP_NODE_OBJECT || node.kind == RP_NODE_ARRAY) {
        writer->write(writer, &(RpNode){RP_NODE_END});
    }
}

bool rp_encoding_walk(RpReader *reader, RpTreeWriter *writer) {
    Decoder decoder = {NULL, reader};
    RpNode root;
    if (!read_child(&decoder, &(RpNode){RP_NODE_ARRAY}, &root)) {
        return false;
    }
    pass_on(&decoder, root, false, writer);
    return !reader->failed;
}

bool rp_encoding_skip_children(RpReader *reader) {
    skip(&(Decoder){NULL, reader}, &(RpNode){RP_NODE_OBJECT});
    return !reader->failed;
}
