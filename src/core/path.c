#include "core/path.h"

#include "core/bytes.h"
#include "core/names.h"
#include "core/parse.h"
#include "core/scan.h"
#include "core/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int child_count(RpPlace parent) {
    if (parent.type->kind == RP_KIND_STRUCT) {
        return parent.type->count;
    }
    return parent.type->element ? rp_used_count(parent.type, parent.value) : 0;
}

static RpPlace child_at(RpPlace parent, int index, RpName *name) {
    const RpType *type = parent.type;
    if (type->kind == RP_KIND_STRUCT) {
        rp_text_set(name->text, type->fields[index].name);
        return (RpPlace){type->fields[index].type, rp_field_at(&type->fields[index], parent.value)};
    }
    if (type->keys) {
        *name = rp_enum_name(type->keys, index);
    } else {
        rp_text_set(name->text, rp_row_name(type, parent.value, index));
    }
    if (!name->text[0]) {
        snprintf(name->text, sizeof name->text, "%d", index);
    }
    return (RpPlace){type->element, rp_item_at(type, parent.value, index)};
}

static bool step_into(RpPlace *place, const char *word) {
    RpName name;
    int count = child_count(*place);
    size_t digits = strspn(word, "0123456789");
    if (place->type->element && digits && digits < 9 && !word[digits]) {
        int index = (int)rp_digits(word, digits, 10);
        *place = index < count ? child_at(*place, index, &name) : *place;
        return index < count;
    }
    for (int i = 0; i < count; i++) {
        RpPlace child = child_at(*place, i, &name);
        if (rp_names_match(name.text, word)) {
            *place = child;
            return true;
        }
    }
    return false;
}

static bool walk(RpPlace parent, RpBytes *path, RpPathVisitor *visit, void *context) {
    size_t length = path->size;
    for (int i = 0; i < child_count(parent); i++) {
        RpName name;
        RpPlace child = child_at(parent, i, &name);
        rp_bytes_cut(path, length);
        rp_bytes_print(path, "%s%s", length ? "." : "", name.text);
        if (rp_can_parse(child.type) && !visit(context, rp_bytes_text(path), child)) {
            return false;
        }
        if (!walk(child, path, visit, context)) {
            return false;
        }
    }
    return true;
}

bool rp_path_walk(RpPlace root, RpPathVisitor *visit, void *context) {
    RpBytes path = {0};
    bool finished = walk(root, &path, visit, context);
    rp_bytes_free(&path);
    return finished;
}

static bool offer(void *nearest, const char *path, RpPlace place) {
    if (place.type->kind != RP_KIND_STRUCT || rp_same_type(place.type, RP_TYPE(RpVec2))) {
        rp_nearest_offer(nearest, path);
    }
    return true;
}

bool rp_path_find(RpPlace root, const char *path, const char *what, RpPlace *found,
                  RpError *error) {
    char *words = rp_duplicate(path);
    bool exists = true;
    *found = root;
    for (char *word = words, *dot = words; exists && dot; word = dot ? dot + 1 : word) {
        dot = strchr(word, '.');
        if (dot) {
            *dot = '\0';
        }
        exists = step_into(found, rp_trim(word));
    }
    free(words);
    if (exists && rp_can_parse(found->type)) {
        return true;
    }
    RpNearest nearest = {.wanted = path};
    rp_path_walk(root, offer, &nearest);
    return rp_fail_unknown(error, what, &nearest);
}
