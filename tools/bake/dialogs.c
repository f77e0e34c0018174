/* All of a game's .dialog files at once, since they share variables and functions. */
#include "bake/baker.h"

#include "bake/fonts.h"
#include "dialog/script.h"

#include <stdlib.h>
#include <string.h>

typedef struct Name {
    SymbolKind kind;
    RpName text;
} Name;

static int compare_names(const void *first, const void *second) {
    const Name *a = first;
    const Name *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->text.text, b->text.text);
}

/* Sorted and without repeats, so that moving lines about leaves the header as it is. */
static void gather_names(const Script *scripts, int count, RpBytes *names) {
    for (const Script *script = scripts; script < scripts + count; script++) {
        for (int i = 0; i < SYMBOL_COUNT(script); i++) {
            const Symbol *symbol = &SYMBOLS(script)[i];
            const char *text = script_string(script, symbol->name);
            if (symbol->kind == SYMBOL_LABEL || symbol->kind == SYMBOL_ONCE) {
                continue;
            }
            Name *name = RP_NEW_ITEM(Name, names);
            name->kind = symbol->kind;
            rp_text_set(name->text.text, text);
            if (symbol->kind == SYMBOL_SPEAKER) {
                constant_name("SPEAKER", text, &name->text);
            }
        }
    }
    Name *all = RP_ITEMS(Name, names);
    int kept = 0;
    rp_sort(all, RP_ITEM_COUNT(Name, names), sizeof *all, compare_names);
    for (int i = 0; i < RP_ITEM_COUNT(Name, names); i++) {
        if (!kept || compare_names(&all[kept - 1], &all[i]) != 0) {
            all[kept++] = all[i];
        }
    }
    rp_bytes_cut(names, (size_t)kept * sizeof *all);
}

static bool check_totals(const Script *scripts, int count, const RpBytes *names, RpError *error) {
    int totals[SYMBOL_KIND_COUNT] = {0};
    for (int i = 0; i < RP_ITEM_COUNT(Name, names); i++) {
        totals[RP_ITEMS(Name, names)[i].kind]++;
    }
    for (const Script *script = scripts; script < scripts + count; script++) {
        for (int i = 0; i < ROW_COUNT(script); i++) {
            totals[SYMBOL_ONCE] += ROWS(script)[i].once != 0;
        }
    }
    int functions = totals[SYMBOL_ACTION] + totals[SYMBOL_PREDICATE];
    return (totals[SYMBOL_VARIABLE] <= RP_MAX_DIALOG_VARIABLES &&
            totals[SYMBOL_ONCE] <= RP_MAX_DIALOG_ONCES && functions <= RP_MAX_DIALOG_FUNCTIONS) ||
           rp_fail(error,
                   "the dialog has %d variables, %d uses of `once` and %d functions, and may have "
                   "%d, %d and %d; use fewer",
                   totals[SYMBOL_VARIABLE], totals[SYMBOL_ONCE], functions, RP_MAX_DIALOG_VARIABLES,
                   RP_MAX_DIALOG_ONCES, RP_MAX_DIALOG_FUNCTIONS);
}

static void declare(const RpBytes *names, RpBytes *header) {
    RpBytes speakers = {0};
    RpBytes prototypes = {0};
    RpBytes table = {0};
    for (int i = 0; i < RP_ITEM_COUNT(Name, names); i++) {
        const Name *name = &RP_ITEMS(Name, names)[i];
        const char *text = name->text.text;
        bool is_action = name->kind == SYMBOL_ACTION;
        if (name->kind == SYMBOL_SPEAKER) {
            rp_bytes_print(&speakers, "    %s = 0x%08x,\n", text, (unsigned)rp_asset_id(text));
        } else if (name->kind != SYMBOL_VARIABLE) {
            rp_bytes_print(&prototypes, "    %s %s(%sState *, RpTick *); \\\n",
                           is_action ? "void" : "bool", text, is_action ? "" : "const ");
            rp_bytes_print(&table, "    {\"%s\", .%s = %s}, \\\n", text,
                           is_action ? "action" : "predicate", text);
        }
    }
    if (speakers.size) {
        rp_bytes_print(header, "\nenum {\n%s};\n", rp_bytes_text(&speakers));
    }
    rp_bytes_print(
        header,
        "\n#define DIALOG_PROTOTYPES(State) \\\n%s    extern const RpProgram rp_program\n"
        "\n#define DIALOG_FUNCTIONS { \\\n%s}\n",
        rp_bytes_text(&prototypes), table.size ? rp_bytes_text(&table) : "    {0} \\\n");
    rp_bytes_free(&speakers);
    rp_bytes_free(&prototypes);
    rp_bytes_free(&table);
}

/* `step` can read all of it, so all of it is simulation data. */
static void add_to_pack(Baker *baker, Asset *asset, const Script *script) {
    RpPackTalk talk = {0};
    talk.rows = pack_add_items(baker, &script->rows, sizeof(RpTalkRow));
    talk.tests = pack_add_items(baker, &script->tests, sizeof(RpTalkTest));
    talk.strings = pack_add_items(baker, &script->strings, 1);
    asset->offset = pack_add(baker, &talk, sizeof talk);
    rp_bytes_add_string(&baker->timing, asset->constant.text);
    rp_bytes_add(&baker->timing, script->rows.data, script->rows.size);
    rp_bytes_add(&baker->timing, script->tests.data, script->tests.size);
    rp_bytes_add(&baker->timing, script->strings.data, script->strings.size);
    for (int i = 0; i < ROW_COUNT(script); i++) {
        characters_use(baker, script_string(script, ROWS(script)[i].text), asset->path,
                       ORIGINS(script)[i].place.line);
    }
}

bool bake_dialogs(Baker *baker, RpError *error) {
    Asset *assets = RP_ITEMS(Asset, &baker->assets);
    int asset_count = RP_ITEM_COUNT(Asset, &baker->assets);
    Script *scripts = rp_allocate((size_t)asset_count * sizeof *scripts);
    RpBytes names = {0};
    int count = 0;
    bool fine = true;
    for (int i = 0; fine && i < asset_count; i++) {
        fine = assets[i].kind != RP_ASSET_DIALOG ||
               script_load(&scripts[count++], assets[i].path, error);
    }
    if (fine) {
        scripts_link(scripts, count);
        fine = scripts_print_problems(scripts, count, error);
    }
    if (fine) {
        gather_names(scripts, count, &names);
        declare(&names, &baker->dialog_declarations);
        fine = check_totals(scripts, count, &names, error);
    }
    for (int i = 0, next = 0; fine && i < asset_count; i++) {
        if (assets[i].kind == RP_ASSET_DIALOG) {
            add_to_pack(baker, &assets[i], &scripts[next++]);
        }
    }
    for (int i = 0; i < count; i++) {
        script_close(&scripts[i]);
    }
    rp_bytes_free(&names);
    free(scripts);
    return fine;
}
