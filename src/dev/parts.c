#include "dev/parts.h"

#include "core/number.h"
#include "core/parse.h"
#include "core/store.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_LISTED = 4 };

static bool is_store(RpStatePart part) {
    return part.type->kind == RP_KIND_ENTITIES && !part.is_entity;
}

int rp_part_span(RpStatePart part) {
    if (is_store(part)) {
        int blocks = (int)rp_columns_(rp_store_of(part.type, part.value))[0].blocks;
        return rp_min_int(blocks * 64, part.type->capacity);
    }
    if (part.type->fields) {
        return part.type->count;
    }
    return part.type->element ? rp_used_count(part.type, part.value) : 0;
}

static RpName child_name(RpStatePart part, int index) {
    RpName name;
    if (part.type->keys) {
        return rp_enum_name(part.type->keys, index);
    }
    if (part.type->fields && !is_store(part)) {
        rp_text_set(name.text, part.type->fields[index].name);
    } else {
        snprintf(name.text, sizeof name.text, "%d", index);
    }
    return name;
}

bool rp_part_child(RpStatePart part, int index, RpStatePart *child, RpName *name) {
    const RpType *type = part.type;
    if (type->kind == RP_KIND_ENTITIES) {
        uint32_t slot = part.is_entity ? part.slot : (uint32_t)index;
        uint32_t column = part.is_entity ? (uint32_t)index + 1 : 0;
        if (!rp_store_bit(rp_store_of(type, part.value), column, slot)) {
            return false;
        }
        *child = part.is_entity ? (RpStatePart){type->fields[index].type,
                                                rp_store_item(type, part.value, index, slot)}
                                : (RpStatePart){type, part.value, true, slot};
    } else if (type->fields) {
        *child =
            (RpStatePart){type->fields[index].type, rp_field_at(&type->fields[index], part.value)};
    } else {
        *child = (RpStatePart){type->element, rp_item_at(type, part.value, index)};
    }
    if (name) {
        *name = child_name(part, index);
    }
    return true;
}

bool rp_part_find(RpStatePart root, const char *path, RpStatePart *found) {
    size_t length = strcspn(path, ".");
    for (int i = 0; i < rp_part_span(root); i++) {
        RpName name;
        if (rp_part_child(root, i, found, &name) && strlen(name.text) == length &&
            strncmp(name.text, path, length) == 0) {
            return !path[length] || rp_part_find(*found, path + length + 1, found);
        }
    }
    return false;
}

static void print_scalar(const RpCartridge *cartridge, RpStatePart part, bool brief, RpBytes *out) {
    const RpType *type = part.type;
    RpName name;
    if (type->kind == RP_KIND_FLOAT) {
        double number = rp_real_get(type, part.value);
        number = brief && fabs(number) < 1e6 ? round(number * 10) / 10 + 0.0 : number;
        rp_bytes_print(out, "%s", rp_number_text(number, type->size == sizeof(float)).text);
        return;
    }
    int64_t number = rp_integer_get(type, part.value);
    if (type->kind == RP_KIND_BOOL) {
        rp_bytes_print(out, "%s", number ? "true" : "false");
    } else if (type->kind == RP_KIND_COLOR) {
        rp_bytes_print(out, "#%08x", (unsigned)number);
    } else if (rp_is_named(type) && rp_name_of(cartridge, type, (int32_t)number, &name)) {
        rp_bytes_print(out, "%s", name.text);
    } else if (type->kind == RP_KIND_UINT) {
        rp_bytes_print(out, "%" PRIu64, (uint64_t)number);
    } else {
        rp_bytes_print(out, "%" PRId64, number);
    }
}

/* An entity has no name of its own. Its last components are the ones that tell it from others. */
static void print_entity(RpStatePart entity, RpBytes *out) {
    int listed = 0;
    for (int i = rp_part_span(entity) - 1; i >= 0 && listed < MOST_LISTED; i--) {
        RpStatePart component;
        RpName name;
        if (rp_part_child(entity, i, &component, &name)) {
            rp_bytes_print(out, "%s%s", listed++ ? " " : "", name.text);
        }
    }
}

void rp_part_print(const RpCartridge *cartridge, RpStatePart part, RpBytes *out) {
    const RpType *type = part.type;
    int span = rp_part_span(part);
    if (rp_is_scalar(type)) {
        print_scalar(cartridge, part, false, out);
    } else if (type->kind == RP_KIND_TEXT) {
        rp_bytes_add(out, part.value, (size_t)rp_used_count(type, part.value));
    } else if (part.is_entity) {
        print_entity(part, out);
    } else if (is_store(part) || type->kind == RP_KIND_LIST) {
        int count = is_store(part) ? (int)((const RpEntities *)part.value)->count : span;
        rp_bytes_print(out, "%d of %d", count, type->capacity);
    } else if (span <= MOST_LISTED && rp_can_parse(type)) {
        RpStatePart child;
        for (int i = 0; i < span && rp_part_child(part, i, &child, NULL); i++) {
            rp_bytes_print(out, "%s", i ? ", " : "");
            print_scalar(cartridge, child, true, out);
        }
    } else if (type->element) {
        rp_bytes_print(out, "%d items", span);
    } else {
        rp_bytes_print(out, "%s", type->name);
    }
}

bool rp_part_set(const RpCartridge *cartridge, RpStatePart part, const char *text, RpError *error) {
    void *trial = rp_allocate(part.type->size);
    bool fine = rp_parse_value(cartridge, part.type, trial, text, error);
    if (fine) {
        memcpy(part.value, trial, part.type->size);
    }
    free(trial);
    return fine;
}
