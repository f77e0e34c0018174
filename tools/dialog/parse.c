/* Turns lines into rows, in one pass. Jumps past a menu are patched when it ends, and gotos by
 * link.c. */
#include "dialog/parser.h"

#include "core/hash.h"
#include "host/os.h"

#include <string.h>

#define BAD_BYTE "\xef\xbf\xbd"

static RpTalkRow *row_at(const Parser *parser, uint32_t number) {
    return &ROWS(parser->script)[number - 1];
}

static uint32_t next_row(const Parser *parser) {
    return (uint32_t)ROW_COUNT(parser->script) + 1;
}

static uint32_t add_row(Parser *parser, RpTalkRow row, Origin origin) {
    *RP_NEW_ITEM(RpTalkRow, &parser->script->rows) = row;
    *RP_NEW_ITEM(Origin, &parser->script->origins) = origin;
    return next_row(parser) - 1;
}

/* Anything but another choice ends the menu at this depth. */
static void end_menu(Parser *parser) {
    Menu *menu = &parser->menus[parser->depth];
    for (uint32_t jump = menu->jumps; jump;) {
        RpTalkRow *row = row_at(parser, jump);
        jump = row->to;
        row->to = next_row(parser);
    }
    if (menu->first) {
        row_at(parser, menu->first)->after = next_row(parser);
    }
    *menu = (Menu){0};
}

/* The key is made of the file's name and the line's own words, so edits elsewhere leave it alone.
 * Only twin lines are told apart by their order. */
static uint32_t once_key(Parser *parser) {
    const char *slash = strrchr(parser->script->path, '/');
    RpBytes *words = &parser->text;
    rp_bytes_cut(words, 0);
    rp_bytes_print(words, "%s ", slash ? slash + 1 : parser->script->path);
    for (const char *at = parser->line; *at; at++) {
        rp_bytes_add(words, at, *at != ' ' && *at != '\t');
    }
    uint32_t twins = symbol_add(parser->script, SYMBOL_ONCE, rp_bytes_text(words))->value++;
    rp_bytes_add_fixed(words, twins, 4);
    return (uint32_t)rp_hash_bytes(words->data, words->size) | 1;
}

/* Cuts "[inside] rest" in two. The inside is NULL if the bracket never closes. */
static char *take_brackets(Parser *parser, char **at) {
    char *open = *at;
    char *close = strchr(open, ']');
    if (!close) {
        report(parser->script, place_of(parser, open), true,
               "this [ never closes; add ], or write \\[");
        return NULL;
    }
    *close = '\0';
    *at = skip_blanks(close + 1);
    return rp_trim(open + 1);
}

static void take_condition(Parser *parser, char *text, RpTalkRow *row, Origin *origin) {
    origin->condition = add_string(&parser->script->notes, text, strlen(text));
    parse_condition(parser, text, row);
    row->once = row->once ? once_key(parser) : 0;
}

static void open_choice(Parser *parser, char *brace, char *condition) {
    Origin origin = {place_of(parser, brace)};
    RpTalkRow row = {RP_TALK_CHOICE};
    Menu *menu = &parser->menus[parser->depth];
    char *at = skip_blanks(brace + 1);
    if (parser->depth == MAX_NESTING) {
        if (!parser->too_deep++) {
            report(parser->script, origin.place, true, "menus may nest %d deep; use goto",
                   MAX_NESTING);
        }
        return;
    }
    bool bracketed = !condition && *at == '[';
    condition = bracketed ? take_brackets(parser, &at) : condition;
    if (condition) {
        take_condition(parser, condition, &row, &origin);
    }
    if (condition || !bracketed) {
        parse_speech(parser, at, &row);
    }
    if (menu->first) {
        menu->jumps =
            add_row(parser, (RpTalkRow){RP_TALK_JUMP, .to = menu->jumps}, (Origin){menu->opened});
        row_at(parser, menu->last)->to = next_row(parser);
    }
    if (++menu->choices == RP_MAX_CHOICES + 1) {
        report(parser->script, origin.place, true, "a menu may have %d choices; nest some",
               RP_MAX_CHOICES);
    }
    menu->last = add_row(parser, row, origin);
    menu->first = menu->first ? menu->first : menu->last;
    menu->opened = origin.place;
    parser->depth++;
}

static void parse_statement(Parser *parser, char *text, bool guarded);

static void close_choice(Parser *parser, char *brace) {
    char *rest = skip_blanks(brace + 1);
    if (parser->too_deep) {
        parser->too_deep--;
    } else if (parser->depth) {
        end_menu(parser);
        parser->depth--;
    } else {
        report(parser->script, place_of(parser, brace), true, "this } closes no choice; remove it");
    }
    if (*rest && *rest != '#') {
        report(parser->script, place_of(parser, rest), true,
               "a } stands alone; move this to the next line");
        parse_statement(parser, rest, false);
    }
}

static void parse_assignment(Parser *parser, char *at, Origin origin) {
    Symbol *variable = take_name(parser, &at, SYMBOL_VARIABLE);
    if (!variable) {
        return;
    }
    variable->defined = origin.place;
    int sign = (*at == '+') - (*at == '-');
    RpTalkRow row = {sign ? RP_TALK_ADD : RP_TALK_SET, variable->name};
    if (at[sign != 0] != '=') {
        report(parser->script, place_of(parser, at), true, "=, += or -= belongs here");
        return;
    }
    at = skip_blanks(at + (sign != 0) + 1);
    if (take_number(parser, &at, &row.value) && *at) {
        report(parser->script, place_of(parser, at), true,
               "the line should end here; set one number");
    }
    row.value *= sign < 0 ? -1 : 1;
    add_row(parser, row, origin);
}

static void parse_label(Parser *parser, char *name, bool defines, Origin origin) {
    Place place = place_of(parser, name);
    Symbol *label = symbol_add(parser->script, SYMBOL_LABEL, name);
    if (!*name) {
        report(parser->script, place, true, "a label's name belongs here");
    } else if (!defines) {
        add_row(parser, (RpTalkRow){RP_TALK_JUMP},
                (Origin){place, .label = (int)(label - SYMBOLS(parser->script)) + 1});
    } else if (label->defined.line) {
        report(parser->script, place, true, "the label '%.80s' is on line %d already; rename one",
               name, label->defined.line);
    } else {
        label->defined = origin.place;
        label->value = next_row(parser);
    }
}

/* "[action]", or "[condition]" and then the statement that it guards. */
static void parse_bracketed(Parser *parser, char *at, bool guarded) {
    Origin origin = {place_of(parser, at)};
    RpTalkRow row = {RP_TALK_GUARD};
    char *inside = take_brackets(parser, &at);
    if (!inside) {
        return;
    }
    if (*at == '{' && !guarded) {
        open_choice(parser, at, inside);
        return;
    }
    end_menu(parser);
    if (*at && *at != '#') {
        take_condition(parser, inside, &row, &origin);
        uint32_t guard = add_row(parser, row, origin);
        parse_statement(parser, at, true);
        row_at(parser, guard)->to = next_row(parser);
        return;
    }
    const Symbol *action = take_name(parser, &inside, SYMBOL_ACTION);
    if (action && (*inside || strcmp(script_string(parser->script, action->name), "once") == 0)) {
        report(parser->script, origin.place, true,
               "an action is one name; a condition needs the line that it guards after it");
    }
    add_row(parser, (RpTalkRow){RP_TALK_CALL, action ? action->name : 0}, origin);
}

/* What follows "keyword:", or NULL. */
static char *after_keyword(char *text, const char *keyword) {
    size_t length = strlen(keyword);
    char *colon = strncmp(text, keyword, length) == 0 ? skip_blanks(text + length) : text;
    return colon > text && *colon == ':' ? skip_blanks(colon + 1) : NULL;
}

static void parse_plain(Parser *parser, char *text, Origin origin) {
    char *rest = NULL;
    if ((rest = after_keyword(text, "var"))) {
        parse_label(parser, rest, true, origin);
    } else if ((rest = after_keyword(text, "goto"))) {
        parse_label(parser, rest, false, origin);
    } else if ((rest = after_keyword(text, "speakers"))) {
        parse_speakers(parser, rest);
    } else if ((rest = after_keyword(text, "set"))) {
        parse_assignment(parser, rest, origin);
    } else if (strcmp(text, "end") == 0) {
        add_row(parser, (RpTalkRow){RP_TALK_JUMP}, origin);
    } else {
        RpTalkRow row = {RP_TALK_LINE};
        parse_speech(parser, text, &row);
        add_row(parser, row, origin);
    }
}

static void parse_statement(Parser *parser, char *text, bool guarded) {
    Origin origin = {place_of(parser, text)};
    if (guarded &&
        (after_keyword(text, "var") || after_keyword(text, "speakers") || strchr("{}", *text))) {
        report(parser->script, origin.place, true, "this line cannot have %s; remove it",
               *text == '{' ? "a second condition" : "a condition");
    }
    if (*text == '[') {
        parse_bracketed(parser, text, guarded);
    } else if (*text == '{') {
        open_choice(parser, text, NULL);
    } else if (*text == '}') {
        close_choice(parser, text);
    } else {
        end_menu(parser);
        parse_plain(parser, text, origin);
    }
}

static void parse_line(Parser *parser, const char *line, RpBytes *copy) {
    rp_bytes_cut(copy, 0);
    rp_bytes_add(copy, line, strlen(line) + 1);
    parser->line = line;
    parser->copy = (const char *)copy->data;
    char *text = rp_trim((char *)copy->data);
    const char *bad = strstr(text, BAD_BYTE);
    if (bad) {
        report(parser->script, place_of(parser, bad), true,
               "this is not UTF-8; retype the character, or save the file as UTF-8");
    }
    if (*text != '#' && strlen(text) > MAX_LINE_BYTES) {
        report(parser->script, place_of(parser, text), true, "a line may be %d bytes; split it",
               MAX_LINE_BYTES);
    } else if (*text && *text != '#') {
        parse_statement(parser, text, false);
    }
}

bool script_parse(Script *script, const RpBytes *file, RpError *error) {
    RpSource source;
    RpBytes copy = {0};
    Parser parser = {script};
    if (!rp_source_open_unicode(&source, script->path, file, error)) {
        return false;
    }
    /* Lines are taken untrimmed, so that columns count from the margin. */
    for (char *line = (char *)source.text.data, *end = line; end && *line;
         line = end ? end + 1 : line) {
        end = strchr(line, '\n');
        if (end) {
            *end = '\0';
        }
        parser.number++;
        parse_line(&parser, line, &copy);
    }
    for (end_menu(&parser); parser.depth; end_menu(&parser)) {
        report(script, parser.menus[--parser.depth].opened, true,
               "this { never closes; add } on a line of its own");
    }
    add_row(&parser, (RpTalkRow){RP_TALK_JUMP}, (Origin){{rp_max_int(parser.number, 1), 1}});
    rp_bytes_free(&parser.text);
    rp_bytes_free(&copy);
    rp_source_close(&source);
    return true;
}

bool script_load(Script *script, const char *path, RpError *error) {
    RpBytes file = {0};
    script_open(script, path);
    bool fine = rp_os_read(path, RP_MAX_SOURCE_BYTES, &file, error) == RP_READ_OK &&
                script_parse(script, &file, error);
    rp_bytes_free(&file);
    return fine;
}
