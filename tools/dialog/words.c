/* Names and numbers, as conditions, assignments and text all spell them. */
#include "dialog/parser.h"

#include "core/number.h"

#include <string.h>

#define DIGITS "0123456789"

Place place_of(const Parser *parser, const char *at) {
    Place place = {parser->number, 1};
    for (ptrdiff_t i = 0; i < at - parser->copy && parser->line[i]; i++) {
        place.column += ((uint8_t)parser->line[i] & 0xc0) != 0x80;
    }
    return place;
}

char *skip_blanks(char *text) {
    return text + strspn(text, " \t");
}

size_t name_length(const char *text) {
    return strspn(text, DIGITS)
               ? 0
               : strspn(text, DIGITS "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

Symbol *take_name(Parser *parser, char **at, SymbolKind kind) {
    size_t length = name_length(*at);
    bool foreign = (uint8_t)(*at)[length] >= 0x80;
    if (!length || length > MAX_NAME_BYTES || foreign) {
        report(parser->script, place_of(parser, *at), true,
               "a name belongs here: 1 to %d English letters, digits or _, with no digit first",
               MAX_NAME_BYTES);
        return NULL;
    }
    char name[MAX_NAME_BYTES + 1] = {0};
    Symbol *symbol = symbol_add(parser->script, kind, memcpy(name, *at, length));
    symbol->used = symbol->used.line ? symbol->used : place_of(parser, *at);
    *at = skip_blanks(*at + length);
    return symbol;
}

bool take_number(Parser *parser, char **at, int32_t *number) {
    char *end = *at + (**at == '-' || **at == '+');
    end += strspn(end, DIGITS);
    char kept = *end;
    int64_t value = 0;
    RpError error;
    *end = '\0';
    bool parsed = rp_parse_integer(*at, -INT32_MAX, INT32_MAX, &value, &error);
    *end = kept;
    if (!parsed || kept == '.' || name_length(end)) {
        report(parser->script, place_of(parser, *at), true,
               "a whole number belongs here, from -%d to %d", INT32_MAX, INT32_MAX);
        return false;
    }
    *number = (int32_t)value;
    *at = skip_blanks(end);
    return true;
}
