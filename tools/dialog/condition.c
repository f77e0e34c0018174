/* Compiles a condition to tests that each say where to go next, so running one needs no stack and
 * stops as soon as the answer is known. `not` binds tightest, then `and`, then `or`. */
#include "dialog/parser.h"

#include <string.h>

/* Each part is compiled to lead to "holds" and "fails", which whatever contains it then redirects.
 */
typedef struct Reader {
    Parser *parser;
    char *at;
    int depth;
    bool has_once;
    bool failed;
} Reader;

/* Sends the tests from `first` on that lead to `from` to `to` instead. */
static void redirect(Script *script, int first, uint32_t from, uint32_t to) {
    for (RpTalkTest *test = TESTS(script) + first; test < TESTS(script) + TEST_COUNT(script);
         test++) {
        test->if_true = test->if_true == from ? to : test->if_true;
        test->if_false = test->if_false == from ? to : test->if_false;
    }
}

static void negate(Script *script, int first) {
    redirect(script, first, RP_TALK_HOLDS, UINT32_MAX);
    redirect(script, first, RP_TALK_FAILS, RP_TALK_HOLDS);
    redirect(script, first, UINT32_MAX, RP_TALK_FAILS);
}

static bool take_word(Reader *reader, const char *word) {
    size_t length = strlen(word);
    bool found = strncmp(reader->at, word, length) == 0 &&
                 (!name_length(word) || name_length(reader->at) == length);
    reader->at = found ? skip_blanks(reader->at + length) : reader->at;
    return found;
}

static void fail(Reader *reader, const char *message) {
    if (!reader->failed) {
        report(reader->parser->script, place_of(reader->parser, reader->at), true, "%s", message);
    }
    reader->failed = true;
}

static void read_test(Reader *reader) {
    static const struct {
        const char *sign;
        RpTalkTestKind kind;
        bool negated;
    } signs[] = {{"==", RP_TEST_EQUAL},       {"!=", RP_TEST_EQUAL, true},
                 {"<=", RP_TEST_ABOVE, true}, {">=", RP_TEST_BELOW, true},
                 {"<", RP_TEST_BELOW},        {">", RP_TEST_ABOVE},
                 {"=", RP_TEST_EQUAL}};
    Parser *parser = reader->parser;
    RpTalkTest test = {RP_TEST_ONCE, .if_true = RP_TALK_HOLDS, .if_false = RP_TALK_FAILS};
    if (take_word(reader, "once")) {
        reader->has_once = true;
        *RP_NEW_ITEM(RpTalkTest, &parser->script->tests) = test;
        return;
    }
    char after = *skip_blanks(reader->at + name_length(reader->at));
    const Symbol *symbol = take_name(
        parser, &reader->at, after && strchr("=!<>", after) ? SYMBOL_VARIABLE : SYMBOL_PREDICATE);
    reader->failed |= !symbol;
    test.kind = RP_TEST_PREDICATE;
    test.name = symbol ? symbol->name : 0;
    for (int i = 0; symbol && test.kind == RP_TEST_PREDICATE && i < RP_LENGTH(signs); i++) {
        if (take_word(reader, signs[i].sign)) {
            test = (RpTalkTest){signs[i].kind, test.name, 0, signs[i].negated, !signs[i].negated};
            reader->failed |= !take_number(parser, &reader->at, &test.value);
        }
    }
    *RP_NEW_ITEM(RpTalkTest, &parser->script->tests) = test;
}

static void read_chain(Reader *reader, bool is_or);

static void read_term(Reader *reader) {
    int first = TEST_COUNT(reader->parser->script);
    if (++reader->depth > MAX_NESTING) {
        fail(reader, "the condition nests too deeply; simplify it");
    } else if (take_word(reader, "not")) {
        read_term(reader);
        negate(reader->parser->script, first);
    } else if (take_word(reader, "(")) {
        read_chain(reader, true);
        if (!take_word(reader, ")")) {
            fail(reader, "a ) belongs here");
        }
    } else {
        read_test(reader);
    }
    reader->depth--;
}

static void read_chain(Reader *reader, bool is_or) {
    Script *script = reader->parser->script;
    for (;;) {
        int first = TEST_COUNT(script);
        if (is_or) {
            read_chain(reader, false);
        } else {
            read_term(reader);
        }
        if (reader->failed || !take_word(reader, is_or ? "or" : "and")) {
            return;
        }
        redirect(script, first, is_or ? RP_TALK_FAILS : RP_TALK_HOLDS,
                 (uint32_t)TEST_COUNT(script) + RP_TALK_FIRST_TEST);
    }
}

void parse_condition(Parser *parser, char *text, RpTalkRow *row) {
    Reader reader = {parser, skip_blanks(text)};
    row->test = (uint32_t)TEST_COUNT(parser->script) + RP_TALK_FIRST_TEST;
    read_chain(&reader, true);
    if (*reader.at) {
        fail(&reader, "the condition should end here; join its parts with 'and' or 'or'");
    }
    row->once = reader.has_once;
}
