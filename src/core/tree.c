#include "core/tree.h"

#include "core/names.h"
#include "core/store.h"

#include <stdio.h>
#include <string.h>

static void write_mark(RpTreeWriter *writer, const char *key, RpNodeKind kind) {
    writer->write(writer, &(RpNode){kind, key});
}

static void write_text(RpTreeWriter *writer, const char *key, const char *text) {
    writer->write(writer, &(RpNode){RP_NODE_TEXT, key, .text = text});
}

static void write_scalar(RpTreeWriter *writer, const char *key, const RpType *type,
                         const void *value) {
    if (type->kind == RP_KIND_FLOAT) {
        RpNodeKind kind = type->size == sizeof(float) ? RP_NODE_FLOAT : RP_NODE_DOUBLE;
        writer->write(writer, &(RpNode){kind, key, .real = rp_real_get(type, value)});
        return;
    }
    int64_t number = rp_integer_get(type, value);
    RpName name;
    if (type->kind == RP_KIND_BOOL) {
        write_mark(writer, key, number ? RP_NODE_TRUE : RP_NODE_FALSE);
    } else if (type->kind == RP_KIND_COLOR && writer->for_people) {
        snprintf(name.text, sizeof name.text, "#%08x", (unsigned)number);
        write_text(writer, key, name.text);
    } else if (rp_is_named(type) && rp_name_of(writer->cartridge, type, (int32_t)number, &name)) {
        write_text(writer, key, name.text);
    } else {
        bool negative = number < 0 && type->kind != RP_KIND_UINT;
        writer->write(writer, &(RpNode){negative ? RP_NODE_SIGNED : RP_NODE_UNSIGNED, key, number});
    }
}

/* The components that each block was opened for, which decide where later spawns go. */
static void write_blocks(RpTreeWriter *writer, const RpType *type, RpStore store) {
    write_mark(writer, "blocks", RP_NODE_ARRAY);
    for (uint32_t block = 0; block < rp_columns_(store)[0].blocks; block++) {
        write_mark(writer, NULL, RP_NODE_ARRAY);
        for (int i = 0; i < type->count; i++) {
            if (rp_store_kinds(store)[block] >> (i + 1) & 1) {
                write_text(writer, NULL, type->fields[i].name);
            }
        }
        write_mark(writer, NULL, RP_NODE_END);
    }
    write_mark(writer, NULL, RP_NODE_END);
}

static void write_entity(RpTreeWriter *writer, const RpType *type, const void *value,
                         uint32_t slot) {
    RpStore store = rp_store_of(type, value);
    write_mark(writer, NULL, RP_NODE_OBJECT);
    write_mark(writer, "entity", RP_NODE_OBJECT);
    write_scalar(writer, "slot", RP_TYPE(uint32_t), &slot);
    write_scalar(writer, "generation", RP_TYPE(uint32_t), &rp_generations_(store)[slot]);
    write_mark(writer, NULL, RP_NODE_END);
    write_mark(writer, "components", RP_NODE_OBJECT);
    for (int i = 0; i < type->count; i++) {
        if (rp_store_bit(store, (uint32_t)i + 1, slot)) {
            rp_tree_write(writer, type->fields[i].name, type->fields[i].type,
                          rp_store_item(type, value, i, slot));
        }
    }
    write_mark(writer, NULL, RP_NODE_END);
    write_mark(writer, NULL, RP_NODE_END);
}

static void write_store(RpTreeWriter *writer, const RpType *type, const void *value) {
    RpStore store = rp_store_of(type, value);
    rp_tree_write(writer, "spawned", RP_TYPE(uint32_t), &store.head->generation);
    rp_tree_write(writer, "refused", RP_TYPE(uint32_t), &store.head->refused);
    write_mark(writer, "entities", RP_NODE_ARRAY);
    for (RpRun run = rp_store_run(store, 0, 0); run.slot < run.end;
         run = rp_store_run(store, 0, run.end)) {
        for (uint32_t slot = run.slot; slot < run.end; slot++) {
            write_entity(writer, type, value, slot);
        }
    }
    write_mark(writer, NULL, RP_NODE_END);
    if (!writer->for_people) {
        write_blocks(writer, type, store);
    }
}

void rp_tree_write(RpTreeWriter *writer, const char *key, const RpType *type, const void *value) {
    if (rp_is_scalar(type)) {
        write_scalar(writer, key, type, value);
        return;
    }
    if (type->kind == RP_KIND_TEXT && memchr(value, '\0', type->size)) {
        write_text(writer, key, value);
        return;
    }
    if (type->kind == RP_KIND_TEXT) {
        RpBytes ended = {0};
        rp_bytes_add(&ended, value, (size_t)rp_used_count(type, value));
        write_text(writer, key, rp_bytes_text(&ended));
        rp_bytes_free(&ended);
        return;
    }
    bool has_names = type->kind == RP_KIND_STRUCT || type->kind == RP_KIND_ENTITIES || type->keys;
    write_mark(writer, key, has_names ? RP_NODE_OBJECT : RP_NODE_ARRAY);
    if (type->kind == RP_KIND_ENTITIES) {
        write_store(writer, type, value);
    } else if (type->kind == RP_KIND_STRUCT) {
        for (const RpField *field = type->fields; field < type->fields + type->count; field++) {
            rp_tree_write(writer, field->name, field->type, rp_field_at(field, value));
        }
    } else {
        for (int i = 0; i < rp_used_count(type, value); i++) {
            RpName name = type->keys ? rp_enum_name(type->keys, i) : (RpName){""};
            rp_tree_write(writer, type->keys ? name.text : NULL, type->element,
                          rp_item_at(type, value, i));
        }
    }
    write_mark(writer, NULL, RP_NODE_END);
}
