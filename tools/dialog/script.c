#include "dialog/script.h"

#include "core/hash.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

uint32_t add_string(RpBytes *strings, const char *text, size_t length) {
    uint32_t offset = (uint32_t)strings->size;
    rp_bytes_add(strings, text, length);
    rp_bytes_grow(strings, 1);
    return offset;
}

void script_open(Script *script, const char *path) {
    *script = (Script){path};
    add_string(&script->strings, "", 0);
    add_string(&script->notes, "", 0);
}

void script_close(Script *script) {
    RpBytes *const all[] = {&script->rows,    &script->origins, &script->tests,    &script->strings,
                            &script->symbols, &script->slots,   &script->problems, &script->notes};
    for (int i = 0; i < RP_LENGTH(all); i++) {
        rp_bytes_free(all[i]);
    }
}

RpTalkTable script_table(const Script *script) {
    return (RpTalkTable){ROWS(script), TESTS(script), script_string(script, 0),
                         (uint32_t)ROW_COUNT(script)};
}

/* The symbol's slot, or the empty one where it would go. */
static int *slot_of(const Script *script, SymbolKind kind, const char *name) {
    int *slots = RP_ITEMS(int, &script->slots);
    size_t mask = (size_t)RP_ITEM_COUNT(int, &script->slots) - 1;
    for (size_t at = (rp_hash_bytes(name, strlen(name)) + kind) & mask;; at = (at + 1) & mask) {
        const Symbol *symbol = slots[at] ? &SYMBOLS(script)[slots[at] - 1] : NULL;
        if (!symbol ||
            (symbol->kind == kind && strcmp(script_string(script, symbol->name), name) == 0)) {
            return &slots[at];
        }
    }
}

Symbol *symbol_find(const Script *script, SymbolKind kind, const char *name) {
    int index = script->slots.size ? *slot_of(script, kind, name) : 0;
    return index ? &SYMBOLS(script)[index - 1] : NULL;
}

static void grow_slots(Script *script) {
    size_t size = script->slots.size ? script->slots.size * 2 : 64 * sizeof(int);
    rp_bytes_cut(&script->slots, 0);
    rp_bytes_grow(&script->slots, size);
    for (int i = 0; i < SYMBOL_COUNT(script); i++) {
        const Symbol *symbol = &SYMBOLS(script)[i];
        *slot_of(script, symbol->kind, script_string(script, symbol->name)) = i + 1;
    }
}

Symbol *symbol_add(Script *script, SymbolKind kind, const char *name) {
    if (SYMBOL_COUNT(script) * 2 >= RP_ITEM_COUNT(int, &script->slots)) {
        grow_slots(script);
    }
    int *slot = slot_of(script, kind, name);
    if (!*slot) {
        *RP_NEW_ITEM(Symbol, &script->symbols) =
            (Symbol){kind, add_string(&script->strings, name, strlen(name))};
        *slot = SYMBOL_COUNT(script);
    }
    return &SYMBOLS(script)[*slot - 1];
}

void report(Script *script, Place place, bool is_error, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    *RP_NEW_ITEM(Problem, &script->problems) =
        (Problem){place, is_error, add_string(&script->notes, text, strlen(text))};
    script->errors += is_error;
}

const char *suggestion(RpNearest *nearest) {
    int slack = rp_clamp_int((int)strlen(nearest->wanted) / 2, 1, 3);
    if (!nearest->offered || nearest->distance > slack) {
        return "";
    }
    snprintf(nearest->all, sizeof nearest->all, "; did you mean '%s'?", nearest->best);
    return nearest->all;
}

static int compare_problems(const void *first, const void *second) {
    Place a = ((const Problem *)first)->place;
    Place b = ((const Problem *)second)->place;
    return a.line != b.line ? a.line - b.line : a.column - b.column;
}

static void print_problems(Script *script, RpBytes *out) {
    Problem *problems = RP_ITEMS(Problem, &script->problems);
    int count = RP_ITEM_COUNT(Problem, &script->problems);
    rp_sort(problems, count, sizeof *problems, compare_problems);
    for (int i = 0; i < count; i++) {
        rp_bytes_print(out, "%s:%d:%d: %s: %s\n", script->path, problems[i].place.line,
                       problems[i].place.column, problems[i].is_error ? "error" : "warning",
                       rp_bytes_text(&script->notes) + problems[i].text);
    }
}

bool scripts_print_problems(Script *scripts, int count, RpError *error) {
    RpBytes text = {0};
    int errors = 0;
    for (int i = 0; i < count; i++) {
        print_problems(&scripts[i], &text);
        errors += scripts[i].errors;
    }
    fputs(rp_bytes_text(&text), stderr);
    rp_bytes_free(&text);
    return !errors ||
           rp_fail(error, "the dialog has %d mistake%s; see above", errors, errors == 1 ? "" : "s");
}
