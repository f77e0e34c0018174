/* One walk visits two values side by side and asks a test about each part. A failure's path is
 * built as the walk unwinds, so a passing state costs no text. */
#include "core/inspect.h"

#include "core/fields.h"
#include "core/json.h"
#include "core/store.h"

#include <math.h>

enum { SMALL_BYTES = 32 << 10 };

typedef struct Walk Walk;

struct Walk {
    /* Judges one value, and not what is inside it. */
    bool (*test)(const Walk *walk, const RpType *type, const void *first, const void *second);
    /* Says that a run of values is fine without a visit to each. */
    bool (*all_fine)(const RpType *type, const void *first, const void *second, size_t count);
    const RpCartridge *cartridge;
    RpError *error;
    unsigned traits; /* a field with none of them is fine; 0 if any field can fail */
};

static bool visit(const Walk *walk, const RpType *type, const char *first, const char *second);

static bool visit_store(const Walk *walk, const RpType *type, const char *first,
                        const char *second) {
    RpStore store = rp_store_of(type, first);
    for (int i = 0; i < type->count; i++) {
        const RpType *item = type->fields[i].type;
        /* One pass over the gaps too is much faster than a pass for each run between them. */
        int extent = rp_min_int((int)rp_columns_(store)[i + 1].blocks * 64, type->capacity);
        if (walk->all_fine(item, rp_store_item(type, first, i, 0),
                           rp_store_item(type, second, i, 0), (size_t)extent)) {
            continue;
        }
        for (RpRun run = rp_store_run(store, (uint32_t)i + 1, 0); run.slot < run.end;
             run = rp_store_run(store, (uint32_t)i + 1, run.end)) {
            const char *a = rp_store_item(type, first, i, run.slot);
            const char *b = rp_store_item(type, second, i, run.slot);
            if (walk->all_fine(item, a, b, run.end - run.slot)) {
                continue;
            }
            for (uint32_t slot = run.slot; slot < run.end; slot++) {
                size_t offset = (slot - run.slot) * item->size;
                if (!visit(walk, item, a + offset, b + offset)) {
                    return rp_fail_within(walk->error, "[%u].%s", slot, type->fields[i].name);
                }
            }
        }
    }
    return true;
}

static bool visit_items(const Walk *walk, const RpType *type, const char *first,
                        const char *second) {
    int count = rp_used_count(type, first);
    if (walk->all_fine(type->element, rp_item_at(type, first, 0), rp_item_at(type, second, 0),
                       (size_t)count)) {
        return true;
    }
    for (int i = 0; i < count; i++) {
        if (!visit(walk, type->element, rp_item_at(type, first, i), rp_item_at(type, second, i))) {
            return type->keys ? rp_fail_within(walk->error, ".%s", rp_enum_name(type->keys, i).text)
                              : rp_fail_within(walk->error, "[%d]", i);
        }
    }
    return true;
}

static bool visit(const Walk *walk, const RpType *type, const char *first, const char *second) {
    if (walk->all_fine(type, first, second, 1)) {
        return true;
    }
    if (!walk->test(walk, type, first, second)) {
        return false;
    }
    if (type->kind == RP_KIND_ENTITIES) {
        return visit_store(walk, type, first, second);
    }
    for (int i = 0; type->fields && i < type->count; i++) {
        const RpField *field = &type->fields[i];
        bool can_fail = !walk->traits || field->type->traits & walk->traits;
        if (can_fail && !visit(walk, field->type, first + field->offset, second + field->offset)) {
            return rp_fail_within(walk->error, ".%s", field->name);
        }
    }
    return !type->element || visit_items(walk, type, first, second);
}

static bool start(const Walk *walk, const RpType *type, const void *first, const void *second) {
    if (visit(walk, type, first, second)) {
        return true;
    }
    if (walk->error->text[0] == '.') {
        rp_text_set(walk->error->text, walk->error->text + 1);
        return false;
    }
    return rp_fail_within(walk->error, "%s", type->name);
}

/* A float or double NaN has one word whose top bits are 0x7f8 or more. Most data has none. */
static bool surely_valid(const RpType *type, const void *first, const void *second, size_t count) {
    (void)second;
    if (type->traits & RP_TRAIT_VARIABLE) {
        return false;
    }
    uint32_t suspects = 0;
    size_t size = type->traits & RP_TRAIT_FLOAT ? count * type->size : 0;
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)first + at, sizeof word);
        suspects |= (word & 0x7f800000) == 0x7f800000;
    }
    return !suspects;
}

static bool test_valid(const Walk *walk, const RpType *type, const void *value, const void *same) {
    (void)same;
    if (type->kind == RP_KIND_FLOAT && isnan(rp_real_get(type, value))) {
        return rp_fail(walk->error, " is NaN; look for 0/0, or the root of a negative number");
    }
    if (type->kind == RP_KIND_LIST && rp_used_count(type, value) != *(const int32_t *)value) {
        return rp_fail(walk->error, ".count is %d, and the list holds 0 to %d; use rp_list_add",
                       (int)*(const int32_t *)value, type->capacity);
    }
    if (type->kind == RP_KIND_TEXT && !memchr(value, '\0', type->size)) {
        return rp_fail(walk->error, " is text with no end; set it with rp_text_set");
    }
    return true;
}

bool rp_check_value(const RpType *type, const void *value, RpError *error) {
    Walk walk = {test_valid, surely_valid, NULL, error, RP_TRAIT_FLOAT | RP_TRAIT_VARIABLE};
    return start(&walk, type, value, value);
}

static bool has_no_store(const RpType *type, const void *first, const void *second, size_t count) {
    (void)first;
    (void)second;
    (void)count;
    return !(type->traits & RP_TRAIT_VARIABLE);
}

static bool test_room(const Walk *walk, const RpType *type, const void *value, const void *same) {
    (void)same;
    return type->kind != RP_KIND_ENTITIES || !((const RpEntities *)value)->refused ||
           rp_fail(walk->error, " was full at %d entities and refused a spawn; give %s more room",
                   type->capacity, type->name);
}

bool rp_check_stores(const RpType *type, const void *value, RpError *error) {
    return start(&(Walk){test_room, has_no_store, NULL, error, RP_TRAIT_VARIABLE}, type, value,
                 value);
}

/* Unused room is compared too where there is little of it, since that is quicker than a visit. */
static bool same_bytes(const RpType *type, const void *first, const void *second, size_t count) {
    bool small = count * type->size <= SMALL_BYTES;
    return (small || !(type->traits & RP_TRAIT_VARIABLE)) &&
           memcmp(first, second, count * type->size) == 0;
}

static bool test_same_slots(const Walk *walk, const RpType *type, const void *first,
                            const void *second) {
    RpStore a = rp_store_of(type, first);
    RpStore b = rp_store_of(type, second);
    for (uint32_t column = 0; column < a.columns; column++) {
        for (uint32_t block = 0; block < RP_BLOCKS_(a.capacity); block++) {
            uint64_t changed = rp_bits_(a, column)[block] ^ rp_bits_(b, column)[block];
            if (changed) {
                uint32_t slot = rp_run_in_(changed, block * 64).slot;
                return rp_fail(walk->error, "[%u]%s%s is %s", slot, column ? "." : "",
                               column ? type->fields[column - 1].name : "",
                               rp_store_bit(a, column, slot) ? "present, then absent"
                                                             : "absent, then present");
            }
        }
    }
    size_t slots = (size_t)rp_columns_(a)[0].blocks * 64;
    slots = slots < a.capacity ? slots : a.capacity;
    return (a.head->generation == b.head->generation && a.head->refused == b.head->refused &&
            memcmp(rp_generations_(a), rp_generations_(b), slots * sizeof(uint32_t)) == 0) ||
           rp_fail(walk->error, " had its entities spawned in another order or number");
}

static bool test_same(const Walk *walk, const RpType *type, const void *first, const void *second) {
    if (type->kind == RP_KIND_ENTITIES) {
        return test_same_slots(walk, type, first, second);
    }
    if (type->kind == RP_KIND_LIST && rp_used_count(type, first) != rp_used_count(type, second)) {
        return rp_fail(walk->error, ".count is %d, then %d", rp_used_count(type, first),
                       rp_used_count(type, second));
    }
    bool text_differs = type->kind == RP_KIND_TEXT && strncmp(first, second, type->size) != 0;
    if (!rp_is_scalar(type) && !text_differs) {
        return true;
    }
    RpBytes values = {0};
    rp_json_write(walk->cartridge, type, first, &values);
    rp_bytes_print(&values, ", then ");
    rp_json_write(walk->cartridge, type, second, &values);
    rp_fail(walk->error, " is %s", rp_bytes_text(&values));
    rp_bytes_free(&values);
    return false;
}

bool rp_check_equal(const RpCartridge *cartridge, const RpType *type, const void *first,
                    const void *second, RpError *error) {
    return start(&(Walk){test_same, same_bytes, cartridge, error}, type, first, second);
}
