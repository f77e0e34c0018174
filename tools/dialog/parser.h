/* parser.h: what the parts of the parser share. */
#pragma once

#include "dialog/script.h"

typedef struct Menu {
    uint32_t first; /* its first and latest choices, as rows; 0 if no menu is under way */
    uint32_t last;
    uint32_t jumps; /* a chain, through `to`, of the jumps that lead past it */
    int choices;
    Place opened; /* where the latest choice's brace is */
} Menu;

typedef struct Parser {
    Script *script;
    const char *line; /* as it was typed, from its first column */
    const char *copy; /* the same place in the copy that is being cut up */
    int number;
    Menu menus[MAX_NESTING + 1]; /* one for each depth */
    int depth;
    int too_deep; /* braces past the limit, which are only counted */
    RpBytes text;
} Parser;

/* Of a pointer into the copy. */
Place place_of(const Parser *parser, const char *at);

/* How many bytes of `text` could be a name: letters, digits and '_', and no digit first. */
size_t name_length(const char *text);
/* Takes the name at *at, moves past it and any spaces, and notes its use. It is NULL, with an error
 * reported, if there is none. */
Symbol *take_name(Parser *parser, char **at, SymbolKind kind);
bool take_number(Parser *parser, char **at, int32_t *number);
char *skip_blanks(char *text);

/* condition.c: sets the row's test, and its `once` to 1 if the condition has one. */
void parse_condition(Parser *parser, char *text, RpTalkRow *row);

/* speech.c: "Speaker: text" or "> text", into the row's name, value and text. */
void parse_speech(Parser *parser, char *text, RpTalkRow *row);
void parse_speakers(Parser *parser, char *names);
