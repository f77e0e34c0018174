/* script.h: compiles .dialog files. docs/dialog.md describes the language.
 * A game's files share their variables and functions, so they are compiled as one project. */
#pragma once

#include "core/bytes.h"
#include "core/source.h"
#include "core/talk.h"

enum { MAX_NESTING = 64, MAX_NAME_BYTES = 31, MAX_LINE_BYTES = 1500 };

typedef struct Place {
    int line;
    int column; /* in code points, from 1 */
} Place;

typedef enum SymbolKind {
    SYMBOL_LABEL,
    SYMBOL_SPEAKER,
    SYMBOL_VARIABLE,
    SYMBOL_ACTION,
    SYMBOL_PREDICATE,
    SYMBOL_ONCE, /* named by the text of its line */
    SYMBOL_KIND_COUNT,
} SymbolKind;

typedef struct Symbol {
    SymbolKind kind;
    uint32_t name;  /* an offset into the strings */
    uint32_t value; /* a label's row, or how many lines have had a `once` with this text */
    Place defined;  /* where a label stands, a speaker is listed or a variable is set; or line 0 */
    Place used;     /* likewise, its first use */
} Symbol;

typedef struct Problem {
    Place place;
    bool is_error;
    uint32_t text;
} Problem;

/* Where a row came from. */
typedef struct Origin {
    Place place;
    uint32_t condition; /* its text, or 0 */
    int label;          /* a goto's symbol, plus 1 */
} Origin;

typedef struct Script {
    const char *path;
    RpBytes rows;
    RpBytes origins;
    RpBytes tests;
    RpBytes strings;
    RpBytes symbols;
    RpBytes slots; /* a hash table of symbols, each plus 1 */
    RpBytes problems;
    RpBytes notes; /* text that the game has no use for: problems and conditions */
    int errors;
    bool lists_speakers;
} Script;

/* script.c */
#define ROWS(script) RP_ITEMS(RpTalkRow, &(script)->rows)
#define ROW_COUNT(script) RP_ITEM_COUNT(RpTalkRow, &(script)->rows)
#define TESTS(script) RP_ITEMS(RpTalkTest, &(script)->tests)
#define TEST_COUNT(script) RP_ITEM_COUNT(RpTalkTest, &(script)->tests)
#define ORIGINS(script) RP_ITEMS(Origin, &(script)->origins)
#define SYMBOLS(script) RP_ITEMS(Symbol, &(script)->symbols)
#define SYMBOL_COUNT(script) \
    ((script)->symbols.data ? RP_ITEM_COUNT(Symbol, &(script)->symbols) : 0)

static inline const char *script_string(const Script *script, uint32_t offset) {
    return rp_bytes_text(&script->strings) + offset;
}

void script_open(Script *script, const char *path);
void script_close(Script *script);
RpTalkTable script_table(const Script *script);
uint32_t add_string(RpBytes *strings, const char *text, size_t length);

/* Either pointer holds until the next symbol is added. */
Symbol *symbol_find(const Script *script, SymbolKind kind, const char *name);
Symbol *symbol_add(Script *script, SymbolKind kind, const char *name);

void report(Script *script, Place place, bool is_error, const char *format, ...) RP_PRINTF_(4, 5);
/* "; did you mean 'x'?" if the nearest name is near enough, else "". It stays in `nearest`. */
const char *suggestion(RpNearest *nearest);
/* Prints them on standard error in the order of their lines, each as "file:line:column: error:
 * ...". Fails if any is an error. */
bool scripts_print_problems(Script *scripts, int count, RpError *error);

/* parse.c: reads one file. Mistakes become problems; it fails only if the file is not text. */
bool script_parse(Script *script, const RpBytes *file, RpError *error);
/* Opens a script, and parses the file at its path. Close it either way. */
bool script_load(Script *script, const char *path, RpError *error);

/* link.c: finds what is wrong between lines, and between files. False if any has an error. */
bool scripts_link(Script *scripts, int count);
/* Whether a file other than `script` sets the variable. */
bool is_set_elsewhere(const Script *scripts, int count, const Script *script, const char *variable);

/* explore.c: walks every path of a linked script. It reports what it finds. */
void script_explore(const Script *scripts, int count, Script *script);

/* table.c */
void script_print_table(const Script *script, RpBytes *out);
