#include "dialog/script.h"

/* A suggestion looks at every name, so a file that is nothing but mistakes stops getting them. */
enum { MOST_SUGGESTIONS = 100 };

static void offer_defined(RpNearest *nearest, const Script *script, SymbolKind kind) {
    for (int i = 0; i < SYMBOL_COUNT(script); i++) {
        const Symbol *symbol = &SYMBOLS(script)[i];
        if (symbol->kind == kind && symbol->defined.line) {
            rp_nearest_offer(nearest, script_string(script, symbol->name));
        }
    }
}

/* Names what is unknown, and the nearest of its kind in `count` scripts. */
static void report_unknown(Script *script, Place place, const Symbol *symbol, const Script *among,
                           int count) {
    static const char *const messages[SYMBOL_KIND_COUNT][3] = {
        [SYMBOL_LABEL] = {"there is no label named", "", "; add 'var:' with that name"},
        [SYMBOL_SPEAKER] = {"the speaker", " is not listed", "; add the name to 'speakers:'"},
        [SYMBOL_VARIABLE] = {"the variable", " is never set", "; add a 'set:' line for it"},
    };
    const char *const *parts = messages[symbol->kind];
    RpNearest nearest = {.wanted = script_string(script, symbol->name)};
    for (int i = 0; i < count && script->errors < MOST_SUGGESTIONS; i++) {
        offer_defined(&nearest, &among[i], symbol->kind);
    }
    const char *hint = suggestion(&nearest);
    report(script, place, true, "%s '%.80s'%s%s", parts[0], nearest.wanted, parts[1],
           *hint ? hint : parts[2]);
}

static void link_rows(Script *script) {
    for (int i = 0; i < ROW_COUNT(script); i++) {
        RpTalkRow *row = &ROWS(script)[i];
        const Origin *origin = &ORIGINS(script)[i];
        const Symbol *symbol = origin->label ? &SYMBOLS(script)[origin->label - 1] : NULL;
        if (symbol) {
            row->to = symbol->value;
        } else if (script->lists_speakers && row->op <= RP_TALK_CHOICE && row->name) {
            symbol = symbol_find(script, SYMBOL_SPEAKER, script_string(script, row->name));
        }
        if (symbol && !symbol->defined.line) {
            report_unknown(script, origin->place, symbol, script, 1);
        }
    }
}

/* A variable counts only where it is set. */
static bool any_has(const Script *scripts, int count, const Script *except, SymbolKind kind,
                    const char *name) {
    for (const Script *script = scripts; script < scripts + count; script++) {
        const Symbol *symbol = script == except ? NULL : symbol_find(script, kind, name);
        if (symbol && (kind != SYMBOL_VARIABLE || symbol->defined.line)) {
            return true;
        }
    }
    return false;
}

bool is_set_elsewhere(const Script *scripts, int count, const Script *script,
                      const char *variable) {
    return any_has(scripts, count, script, SYMBOL_VARIABLE, variable);
}

static void link_symbol(Script *scripts, int count, Script *script, const Symbol *symbol) {
    const char *name = script_string(script, symbol->name);
    if (symbol->kind != SYMBOL_VARIABLE && symbol->kind != SYMBOL_PREDICATE) {
        return;
    }
    bool is_variable = any_has(scripts, count, NULL, SYMBOL_VARIABLE, name);
    if (symbol->kind == SYMBOL_VARIABLE && !is_variable) {
        report_unknown(script, symbol->used, symbol, scripts, count);
    } else if (symbol->kind == SYMBOL_PREDICATE && is_variable) {
        report(script, symbol->used, true, "'%s' is a variable; compare it, as in '%s > 0'", name,
               name);
    } else if (symbol->kind == SYMBOL_PREDICATE &&
               any_has(scripts, count, NULL, SYMBOL_ACTION, name)) {
        report(script, symbol->used, true,
               "'%s' is an action elsewhere, and cannot be a condition too; "
               "rename one",
               name);
    }
}

bool scripts_link(Script *scripts, int count) {
    int errors = 0;
    for (Script *script = scripts; script < scripts + count; script++) {
        link_rows(script);
        for (int i = 0; i < SYMBOL_COUNT(script); i++) {
            link_symbol(scripts, count, script, &SYMBOLS(script)[i]);
        }
        errors += script->errors;
    }
    return !errors;
}
