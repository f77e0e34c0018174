#include "core/names.h"

#include "core/source.h"

#include <string.h>

const char *rp_row_name(const RpType *table, const void *list, int row) {
    const RpType *type = table->element;
    int index = type->kind == RP_KIND_STRUCT ? rp_field_find(type, "name") : -1;
    if (index < 0 || type->fields[index].type->kind != RP_KIND_TEXT) {
        return NULL;
    }
    return rp_field_at(&type->fields[index], rp_item_at(table, list, row));
}

static const RpField *table_of(const RpCartridge *cartridge, const RpType *type) {
    const RpType *tuning = cartridge->game.tuning;
    int index = tuning && cartridge->tuning ? rp_field_find(tuning, type->source) : -1;
    return index >= 0 && tuning->fields[index].type->kind == RP_KIND_LIST ? &tuning->fields[index]
                                                                          : NULL;
}

static bool name_row(const RpCartridge *cartridge, const RpField *table, int32_t row,
                     RpName *name) {
    const void *list = table ? rp_field_at(table, cartridge->tuning) : NULL;
    if (!table || row < 0 || row >= rp_used_count(table->type, list)) {
        return false;
    }
    rp_text_set(name->text, rp_row_name(table->type, list, row));
    return name->text[0];
}

/* SPRITE_BIG_ROCK is big_rock. */
static bool name_asset(const RpPack *pack, const RpType *type, int32_t id, RpName *name) {
    const RpPackEntry *entry = rp_pack_entry(pack, id);
    const char *constant = entry ? rp_pack_at(pack, entry->name) : "";
    size_t length = strlen(type->source);
    if (strncmp(constant, type->source, length) != 0 || constant[length] != '_') {
        return false;
    }
    *name = rp_enum_name(&(RpType){.name = type->source, .names = &constant}, 0);
    return true;
}

bool rp_name_of(const RpCartridge *cartridge, const RpType *type, int32_t number, RpName *name) {
    if (type->kind == RP_KIND_ENUM && number >= 0 && number < type->count) {
        *name = rp_enum_name(type, number);
        return true;
    }
    if (!cartridge) {
        return false;
    }
    if (type->kind == RP_KIND_SCENE && number >= 0 && number < cartridge->scene_count) {
        rp_text_set(name->text, cartridge->game.scenes[number].name);
        return true;
    }
    return (type->kind == RP_KIND_ROW &&
            name_row(cartridge, table_of(cartridge, type), number, name)) ||
           (type->kind == RP_KIND_ASSET && name_asset(cartridge->pack, type, number, name));
}

/* How many numbers may have names. `table` is a row's. */
static int count_candidates(const RpCartridge *cartridge, const RpType *type,
                            const RpField *table) {
    if (type->kind == RP_KIND_ENUM || !cartridge) {
        return type->count;
    }
    if (type->kind == RP_KIND_ROW) {
        return table ? rp_used_count(table->type, rp_field_at(table, cartridge->tuning)) : 0;
    }
    return type->kind == RP_KIND_SCENE ? cartridge->scene_count
                                       : (int)cartridge->pack->entries.count;
}

/* The nth of them, and false if it has no name. */
static bool name_candidate(const RpCartridge *cartridge, const RpType *type, const RpField *table,
                           int n, int32_t *number, RpName *name) {
    const RpPack *pack = cartridge && type->kind == RP_KIND_ASSET ? cartridge->pack : NULL;
    *number = pack ? RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[n].id : n;
    return table ? name_row(cartridge, table, n, name) : rp_name_of(cartridge, type, *number, name);
}

bool rp_number_named(const RpCartridge *cartridge, const RpType *type, const char *name,
                     int32_t *number, RpError *error) {
    int32_t found = type->kind == RP_KIND_ENUM ? rp_enum_find(type, name) : -1;
    const RpField *table =
        cartridge && type->kind == RP_KIND_ROW ? table_of(cartridge, type) : NULL;
    int count = count_candidates(cartridge, type, table);
    RpName known;
    bool matched = found >= 0;
    for (int n = 0; !matched && n < count; n++) {
        matched = name_candidate(cartridge, type, table, n, &found, &known) &&
                  rp_names_match(known.text, name);
    }
    if (matched) {
        *number = found;
        return true;
    }
    RpNearest nearest = {.wanted = name};
    for (int n = 0; n < count; n++) {
        if (name_candidate(cartridge, type, table, n, &found, &known)) {
            rp_nearest_offer(&nearest, known.text);
        }
    }
    return rp_fail_unknown(error, type->name, &nearest);
}
