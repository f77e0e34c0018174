#include "core/tuning.h"

#include "core/names.h"
#include "core/parse.h"
#include "core/path.h"
#include "core/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A value being filled, and a mark for each of its bytes that has been given something. */
typedef struct Form {
    RpPlace root;
    uint8_t *given;
    RpName missing;
} Form;

static Form form_open(const RpType *type, void *value) {
    return (Form){{type, value}, rp_allocate(type->size)};
}

static uint8_t *marks_of(const Form *form, RpPlace place) {
    return form->given + ((char *)place.value - (char *)form->root.value);
}

/* False if some of it had a value already. */
static bool mark(Form *form, RpPlace place) {
    bool fresh = !memchr(marks_of(form, place), 1, place.type->size);
    memset(marks_of(form, place), 1, place.type->size);
    return fresh;
}

static bool is_given(void *context, const char *path, RpPlace place) {
    Form *form = context;
    bool by_parts = place.type->kind == RP_KIND_STRUCT || place.type->kind == RP_KIND_ARRAY;
    rp_text_set(form->missing.text, path);
    return by_parts || *marks_of(form, place);
}

static bool is_table(const RpType *type) {
    return type->kind == RP_KIND_LIST && type->element->kind == RP_KIND_STRUCT;
}

typedef struct Sheet {
    const RpPack *pack;
    const char *file;
    const RpPackCell *cells;
    int columns;
    int rows;
} Sheet;

static bool sheet_open(Sheet *sheet, const RpPack *pack, const char *constant) {
    const RpPackTable *table = rp_pack_asset(pack, RP_ASSET_TABLE, rp_asset_id(constant));
    *sheet = (Sheet){pack, "tuning.ini"};
    if (table) {
        *sheet = (Sheet){pack, rp_pack_at(pack, table->file),
                         RP_PACK_ITEMS(RpPackCell, pack, table->cells), (int)table->columns,
                         (int)(table->cells.count / table->columns)};
    }
    return table;
}

static const char *cell(const Sheet *sheet, int row, int column) {
    return rp_pack_at(sheet->pack, sheet->cells[row * sheet->columns + column].text);
}

static bool blame(const Sheet *sheet, int row, RpError *error) {
    return rp_fail_within(error, "%s:%u: ", sheet->file,
                          sheet->cells[(size_t)row * (size_t)sheet->columns].line);
}

static bool find_column(RpPlace row, const char *name, RpPlace *place, RpError *error) {
    if (rp_path_find(row, name, "column", place, error)) {
        return true;
    }
    RpError cause = *error;
    return rp_fail(error, "%.900s. For a column of notes, start its name with #", cause.text);
}

static bool check_columns(const Sheet *sheet, const RpType *row_type, RpError *error) {
    Form form = form_open(row_type, rp_allocate(row_type->size));
    bool fine = true;
    for (int column = 0; fine && column < sheet->columns; column++) {
        RpPlace place;
        const char *name = cell(sheet, 0, column);
        fine = find_column(form.root, name, &place, error) &&
               (mark(&form, place) || rp_fail(error, "the column '%s' is there twice", name));
    }
    if (fine && !rp_path_walk(form.root, is_given, &form)) {
        fine = rp_fail(error, "the column '%s' is missing; add it", form.missing.text);
    }
    free(form.root.value);
    free(form.given);
    return fine || blame(sheet, 0, error);
}

/* An empty cell leaves its field zero. */
static bool fill_row(const RpCartridge *cartridge, const Sheet *sheet, int row, RpPlace item,
                     bool names, RpError *error) {
    for (int column = 0; column < sheet->columns; column++) {
        const char *name = cell(sheet, 0, column);
        const char *text = cell(sheet, row, column);
        RpPlace place;
        if (*text && names == rp_names_match(name, "name") &&
            !(rp_path_find(item, name, "column", &place, error) &&
              rp_parse_value(cartridge, place.type, place.value, text, error))) {
            rp_fail_within(error, "%s: ", name);
            return blame(sheet, row, error);
        }
    }
    return true;
}

static bool refers_to(const RpType *type, const char *table) {
    bool found = type->kind == RP_KIND_ROW && rp_names_match(type->source, table);
    for (int i = 0; !found && type->fields && i < type->count; i++) {
        found = refers_to(type->fields[i].type, table);
    }
    return found || (type->element && refers_to(type->element, table));
}

/* A save holds an RP_ROW as its row's name, and would come back as the first of two. */
static bool check_row_names(const Sheet *sheet, const RpType *table, const void *list,
                            RpError *error) {
    for (int row = 1; row < sheet->rows - 1; row++) {
        const char *name = rp_row_name(table, list, row);
        for (int earlier = 0; name && *name && earlier < row; earlier++) {
            if (rp_names_match(rp_row_name(table, list, earlier), name)) {
                rp_fail(error, "there is a row named '%s' already; rename one", name);
                return blame(sheet, row + 1, error);
            }
        }
    }
    return true;
}

static bool fill_table(const RpCartridge *cartridge, const RpField *field, bool names,
                       RpError *error) {
    const RpType *type = field->type;
    void *list = rp_field_at(field, cartridge->tuning);
    char constant[128];
    snprintf(constant, sizeof constant, "TABLE_%s", field->name);
    for (char *letter = constant; *letter; letter++) {
        *letter = (char)(*letter >= 'a' && *letter <= 'z' ? *letter - 'a' + 'A' : *letter);
    }
    Sheet sheet;
    if (!sheet_open(&sheet, cartridge->pack, constant) || !sheet.rows) {
        return rp_fail(error, "the tuning has a table '%s'; add %s.csv to the assets", field->name,
                       field->name);
    }
    if (sheet.rows - 1 > type->capacity) {
        rp_fail(error, "the table holds %d rows; give '%s' a larger RP_LIST", type->capacity,
                field->name);
        return blame(&sheet, type->capacity + 1, error);
    }
    bool fine = !names || check_columns(&sheet, type->element, error);
    *(int32_t *)list = sheet.rows - 1;
    for (int row = 1; fine && row < sheet.rows; row++) {
        RpPlace item = {type->element, rp_item_at(type, list, row - 1)};
        fine = fill_row(cartridge, &sheet, row, item, names, error);
    }
    bool is_referred_to = refers_to(cartridge->program->state, field->name) ||
                          refers_to(cartridge->game.tuning, field->name);
    return fine && (!names || !is_referred_to || check_row_names(&sheet, type, list, error));
}

/* Every table's names go in first, so that any cell can refer to any row. */
static bool fill_tables(const RpCartridge *cartridge, Form *form, RpError *error) {
    const RpType *tuning = form->root.type;
    for (int pass = 0; pass < 2; pass++) {
        for (const RpField *field = tuning->fields; field < tuning->fields + tuning->count;
             field++) {
            if (!is_table(field->type)) {
                continue;
            }
            mark(form, (RpPlace){field->type, rp_field_at(field, cartridge->tuning)});
            if (!fill_table(cartridge, field, pass == 0, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool set_value(const RpCartridge *cartridge, const char *name, const char *text,
                      RpPlace *place, RpError *error) {
    RpPlace root = {cartridge->game.tuning, cartridge->tuning};
    if (!root.type) {
        return rp_fail(error, "this game has no tuning; name its struct in RP_GAME's .tuning");
    }
    return rp_path_find(root, name, "tuning value", place, error) &&
           (rp_parse_value(cartridge, place->type, place->value, text, error) ||
            rp_fail_within(error, "%s: ", name));
}

static bool fill_values(const RpCartridge *cartridge, Form *form, RpError *error) {
    Sheet sheet;
    sheet_open(&sheet, cartridge->pack, RP_TUNING_NAME);
    for (int row = 0; row < sheet.rows && sheet.columns == 2; row++) {
        RpPlace place = form->root;
        const char *name = cell(&sheet, row, 0);
        if (!set_value(cartridge, name, cell(&sheet, row, 1), &place, error)) {
            return blame(&sheet, row, error);
        }
        if (!mark(form, place)) {
            rp_fail(error, "%s has a value already; remove one of them", name);
            return blame(&sheet, row, error);
        }
    }
    return rp_path_walk(form->root, is_given, form) ||
           rp_fail(error, "%s: %s has no value; add it", sheet.file, form->missing.text);
}

static bool apply_override(const RpCartridge *cartridge, const char *override, RpError *error) {
    char *name = rp_duplicate(override);
    char *equals = strchr(name, '=');
    bool applied = false;
    if (equals) {
        RpPlace place;
        *equals = '\0';
        applied = set_value(cartridge, rp_trim(name), rp_trim(equals + 1), &place, error);
    } else {
        rp_fail(error, "write it as NAME=VALUE");
    }
    free(name);
    return applied || rp_fail_within(error, "--set %.200s: ", override);
}

/* Otherwise the game's first look at `tick->tuning` would crash. */
static bool check_none_baked(const RpPack *pack, RpError *error) {
    for (uint32_t i = 0; i < pack->entries.count; i++) {
        RpPackEntry entry = RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[i];
        const RpPackTable *table = rp_pack_asset(pack, RP_ASSET_TABLE, entry.id);
        if (table) {
            return rp_fail(error,
                           "%s: this game has no tuning; name its struct in RP_GAME's .tuning",
                           (const char *)rp_pack_at(pack, table->file));
        }
    }
    return true;
}

bool rp_tuning_load(RpCartridge *cartridge, const char *const *overrides, int override_count,
                    RpError *error) {
    const RpGame *game = &cartridge->game;
    bool fine = game->tuning || check_none_baked(cartridge->pack, error);
    if (game->tuning) {
        cartridge->tuning = rp_allocate(game->tuning->size);
        Form form = form_open(game->tuning, cartridge->tuning);
        fine = fill_tables(cartridge, &form, error) && fill_values(cartridge, &form, error);
        free(form.given);
    }
    for (int i = 0; fine && i < override_count; i++) {
        fine = apply_override(cartridge, overrides[i], error);
    }
    const char *complaint =
        fine && game->tuning && game->check_tuning ? game->check_tuning(cartridge->tuning) : NULL;
    return complaint ? rp_fail(error, "tuning: %s", complaint) : fine;
}
