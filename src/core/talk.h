/* talk.h: a compiled .dialog file, and the machine that runs it.
 * A game runs it from the pack, and `reprise dialog play` straight from the compiler. */
#pragma once

#include "core/pack.h"

#include <reprise/dialog.h>

/* In compiled text, a variable's name stands between two of these. */
#define RP_TALK_MARK '\x01'

enum { RP_MOST_SILENT_ROWS = 1000000 };

typedef enum RpTalkOp {
    RP_TALK_LINE,
    RP_TALK_CHOICE, /* its body follows it; `to` is the menu's next choice */
    RP_TALK_JUMP,
    RP_TALK_CALL,
    RP_TALK_GUARD, /* goes to `to` unless its condition holds */
    RP_TALK_SET,
    RP_TALK_ADD,
    RP_TALK_OP_COUNT,
} RpTalkOp;

/* Rows count from 1, and 0 is none, or stop. Names and text are offsets into the strings. */
typedef struct RpTalkRow {
    uint32_t op;
    uint32_t name; /* a speaker, a function or a variable */
    uint32_t text;
    uint32_t to;
    uint32_t after; /* on a menu's first choice: where to go if all are hidden */
    uint32_t test;  /* the first of its condition, or RP_TALK_HOLDS */
    uint32_t once;  /* the key that running it spends, or 0 */
    int32_t value;  /* a speaker's constant, or the number to set or add */
} RpTalkRow;

/* A test leads to a later one, or to one of these two. */
enum { RP_TALK_HOLDS, RP_TALK_FAILS, RP_TALK_FIRST_TEST };

typedef enum RpTalkTestKind {
    RP_TEST_PREDICATE,
    RP_TEST_ONCE,
    RP_TEST_EQUAL,
    RP_TEST_BELOW,
    RP_TEST_ABOVE,
} RpTalkTestKind;

typedef struct RpTalkTest {
    uint32_t kind;
    uint32_t name;
    int32_t value;
    uint32_t if_true;
    uint32_t if_false;
} RpTalkTest;

typedef struct RpPackTalk {
    RpSlice rows;
    RpSlice tests;
    RpSlice strings; /* the first is empty */
} RpPackTalk;

typedef struct RpTalkTable {
    const RpTalkRow *rows;
    const RpTalkTest *tests;
    const char *strings;
    uint32_t row_count;
} RpTalkTable;

typedef struct RpTalker {
    RpTalkTable table;
    void *context;
    bool (*ask)(void *context, const char *predicate);
    void (*act)(void *context, const char *action);
} RpTalker;

/* False if the pack has no such talk. */
bool rp_talk_table(const RpPack *pack, RpTalk talk, RpTalkTable *table);
/* Whether a talk whose slices are inside the pack refers to nothing outside itself. */
bool rp_talk_is_sound(const RpPack *pack, const RpPackTalk *talk);

static inline bool rp_talk_compare(const RpTalkTest *test, int32_t value) {
    if (test->kind == RP_TEST_EQUAL) {
        return value == test->value;
    }
    return test->kind == RP_TEST_BELOW ? value < test->value : value > test->value;
}

/* A `once` is spent when its line runs, and also when it alone stops the line, as in `not once`. */
static inline bool rp_talk_stops_line(const RpTalkTest *test) {
    return test->kind == RP_TEST_ONCE && test->if_true == RP_TALK_FAILS;
}

/* What a RP_TALK_SET or RP_TALK_ADD row makes of a value. Adding saturates. */
static inline int32_t rp_talk_assign(const RpTalkRow *row, int32_t value) {
    int64_t sum = (int64_t)row->value + (row->op == RP_TALK_ADD ? value : 0);
    return (int32_t)(sum > INT32_MAX ? INT32_MAX : sum < INT32_MIN ? INT32_MIN : sum);
}

/* Each fails, and closes the dialog, if the memory is full or the talk spins without showing
 * anything. */
bool rp_talk_run(const RpTalker *talker, RpDialog *dialog, uint32_t from, RpError *error);
bool rp_talk_choose(const RpTalker *talker, RpDialog *dialog, int choice, RpError *error);
RpDialogLine rp_talk_line(RpTalkTable table, const RpDialog *dialog, int choice);
