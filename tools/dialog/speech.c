/* Who speaks, and what they say. */
#include "dialog/parser.h"

#include "bake/baker.h"

#include <string.h>

/* The first `wanted` that no backslash escapes, or NULL. */
static char *find_plain(char *text, char wanted) {
    for (; *text; text += 1 + (*text == '\\' && text[1])) {
        if (*text == wanted) {
            return text;
        }
    }
    return NULL;
}

static char *unescape(char *text) {
    char *to = text;
    for (const char *from = text; *from; from++) {
        from += *from == '\\' && from[1];
        *to++ = *from;
    }
    *to = '\0';
    return text;
}

static Symbol *add_speaker(Parser *parser, char *name) {
    Place place = place_of(parser, name);
    Symbol *speaker = symbol_add(parser->script, SYMBOL_SPEAKER, unescape(name));
    RpName constant;
    if (!speaker->value) {
        speaker->value =
            (uint32_t)(constant_name("SPEAKER", name, &constant) ? rp_asset_id(constant.text) : 0);
    }
    if (!speaker->value) {
        report(parser->script, place, true,
               "a speaker's name needs 1 to 80 letters or digits; for "
               "narration, start the line with >");
    }
    return speaker;
}

void parse_speakers(Parser *parser, char *names) {
    parser->script->lists_speakers = true;
    for (char *comma = names; comma; names = comma ? comma + 1 : names) {
        comma = find_plain(names, ',');
        if (comma) {
            *comma = '\0';
        }
        names = rp_trim(names);
        if (*names) {
            Place place = place_of(parser, names);
            add_speaker(parser, names)->defined = place;
        }
    }
}

/* Moves past "${name}", and puts the name between marks. */
static char *take_variable(Parser *parser, char *at) {
    char *inner = skip_blanks(at + 2);
    const Symbol *variable = take_name(parser, &inner, SYMBOL_VARIABLE);
    if (variable && *inner != '}') {
        report(parser->script, place_of(parser, at), true,
               "this ${ never closes; write ${name}, or \\${");
    }
    if (!variable || *inner != '}') {
        return at + 2;
    }
    rp_bytes_print(&parser->text, "%c%s%c", RP_TALK_MARK,
                   script_string(parser->script, variable->name), RP_TALK_MARK);
    return inner + 1;
}

static uint32_t compile_text(Parser *parser, char *at) {
    rp_bytes_cut(&parser->text, 0);
    while (*at) {
        size_t plain = strcspn(at, "\\$\x01");
        rp_bytes_add(&parser->text, at, plain);
        at += plain;
        if (at[0] == '$' && at[1] == '{') {
            at = take_variable(parser, at);
        } else if (*at) {
            at += *at == '\\' && at[1];
            rp_bytes_add(&parser->text, at, *at != RP_TALK_MARK);
            at++;
        }
    }
    return add_string(&parser->script->strings, rp_bytes_text(&parser->text), parser->text.size);
}

static void report_no_speaker(Parser *parser, char *text) {
    static const char *const keywords[] = {"end", "goto:", "var:", "set:", "speakers:"};
    Place place = place_of(parser, text);
    char first[32];
    rp_text_set(first, text);
    first[strcspn(first, " \t")] = '\0';
    RpNearest nearest = {.wanted = first};
    for (int i = strlen(first) < strlen(text); i < RP_LENGTH(keywords); i++) {
        rp_nearest_offer(&nearest, keywords[i]);
    }
    const char *hint = suggestion(&nearest);
    report(parser->script, place, true, "this line has no speaker%s",
           *hint ? hint : "; write 'Name: text', or '> text' for narration");
}

/* Any name may speak, so this is only a warning. */
static void warn_of_slip(Parser *parser, const char *name, Place place) {
    static const char *const slips[][2] = {{"set", "set"},   {"goto", "goto"},
                                           {"jump", "goto"}, {"var", "var"},
                                           {"label", "var"}, {"speakers", "speakers"}};
    for (int i = 0; i < RP_LENGTH(slips) && !parser->script->lists_speakers; i++) {
        if (rp_names_match(name, slips[i][0])) {
            report(parser->script, place, false,
                   "'%s' is taken for a speaker; did you mean '%s:'? If not, list it in speakers:",
                   name, slips[i][1]);
        }
    }
}

void parse_speech(Parser *parser, char *text, RpTalkRow *row) {
    char *colon = *text == '>' ? text : find_plain(text, ':');
    if (!colon || (colon == text && *text != '>')) {
        report_no_speaker(parser, text);
        return;
    }
    *colon = '\0';
    if (colon > text) {
        Place place = place_of(parser, text);
        warn_of_slip(parser, rp_trim(text), place);
        Symbol *speaker = add_speaker(parser, rp_trim(text));
        speaker->used = speaker->used.line ? speaker->used : place;
        row->name = speaker->name;
        row->value = (int32_t)speaker->value;
    }
    row->text = compile_text(parser, rp_trim(colon + 1));
}
