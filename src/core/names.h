/* names.h: the names that files use for enums, scenes, table rows and assets.
 * Without a cartridge, only enums have names. */
#pragma once

#include "core/cartridge.h"
#include "core/fields.h"

static inline bool rp_is_named(const RpType *type) {
    return type->kind >= RP_KIND_ENUM && type->kind <= RP_KIND_ROW;
}

/* False if the number has no name. */
bool rp_name_of(const RpCartridge *cartridge, const RpType *type, int32_t number, RpName *name);
bool rp_number_named(const RpCartridge *cartridge, const RpType *type, const char *name,
                     int32_t *number, RpError *error);

/* The `name` text of a table's row, or NULL if its rows have none. */
const char *rp_row_name(const RpType *table, const void *list, int row);
