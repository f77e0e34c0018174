/* rig.h: a server and its players, on loopback sockets. The server runs in the test's process on a
 * clock that only the test moves, unless the test starts it as a program. When the test ends, the
 * books must balance. */
#pragma once

#include "server/bots/avatar.h"
#include "server/net/front.h"
#include "server/net/settings.h"
#include "server/store/accounts.h"
#include "server/store/audit.h"
#include "server/store/drivers.h"
#include "server/store/leases.h"
#include "support/support.h"
#include "tournament_arc_world/postgresql.h"

#define PASSWORD "correct horse"

enum { MOST_VISITORS = 8, NOTICE_KINDS = 48 };

typedef struct Visitor Visitor;

typedef struct Stage {
    Settings settings;
    const Tuning *tuning;
    const char *path; /* or a URL, if REPRISE_TEST_DATABASE is `postgresql` */
    Front *front;     /* NULL while it is stopped, or is a program */
    Front *others[2]; /* more servers of the same world, in this process */
    const char *url;
    Dialer *dialer;
    int64_t ticks;
    int64_t skipped_seconds;
    Visitor *visitors[MOST_VISITORS];
    int count;
} Stage;

struct Visitor {
    Avatar avatar;
    Stage *stage;
    const Hero *hero;
    const char *name;
    struct {
        const char *type;
        int count;
        AnyNotice last;
    } heard[NOTICE_KINDS];
};

/* The arguments are for --set. Monsters are weak, and fights start at once, unless they say not. */
#define STAGE(...) stage_start(stage_new(ARGUMENTS(__VA_ARGS__)))
#define PLAIN_STAGE() STAGE("world.seed=7")
Stage *stage_new(const char *const *overrides);
Stage *stage_start(Stage *stage);
/* On PostgreSQL, with two more servers, once they have shared out the zones. */
Stage *stage_of_three(const char *const *overrides);
Stage *stage_add_servers(Stage *stage);
void stage_stop(Stage *stage);
/* For a server that is a program. */
void stage_dial(Stage *stage, const char *url);
int64_t stage_now(const Stage *stage);
const Land *the_land(const Tuning *tuning);

/* The sockets' work, with the clock standing still. */
void pump(Stage *stage);
void run_ticks(Stage *stage, int ticks);
#define PUMP_UNTIL(stage, condition)                                          \
    for (double limit_ = deadline(); !(condition); pump(stage)) {             \
        expect(seconds_now() < limit_, "gave up waiting for %s", #condition); \
    }
#define TICK_UNTIL(stage, condition)                                              \
    for (int ticks_ = 0; !(condition); run_ticks(stage, 1)) {                     \
        expect(++ticks_ < 400 * TICK_RATE, "gave up waiting for %s", #condition); \
    }

/* A character as a test wants to find it. Zeroes are a healthy level 1 warrior in the square. */
typedef struct Past {
    const char *name;
    Kin class;
    int level;
    int xp;
    int health;
    int gold;
    int chest_gold;
    bool hardcore;
    RpCell at;
    const char *site; /* to stand by */
    int action;       /* default: 500. -1 is none. */
    int chi;
    int dantian;
    int ascensions;
    int practice;       /* of every craft */
    const char *bag[6]; /* "iron_ore" or "12 iron_ore" */
    const char *learnt[4];
} Past;

/* On the south road, outside the gate and out of any monster's way. */
#define OUTSIDE .at = {192, 215}

/* Writes an account and a character into the database, with ledger lines, and signs in. */
#define ARRIVE(stage, ...) arrive(stage, (Past){.name = __VA_ARGS__})
Visitor *arrive(Stage *stage, Past past);
/* Connected and greeted. */
Visitor *stranger(Stage *stage, const char *name);
void redial(Visitor *visitor);
void log_in(Visitor *visitor);
void drop(Visitor *visitor);

#define HEARD(visitor, Type) (*heard_count(visitor, #Type))
#define LAST(visitor, Type) (last_heard(visitor, #Type)->as_##Type)
int *heard_count(Visitor *visitor, const char *type);
const AnyNotice *last_heard(Visitor *visitor, const char *type);
/* Sends a message, and waits for the next notice of a type. */
#define AWAIT(visitor, Notice, Type, ...) \
    (await_notice(visitor, #Notice, RP_TYPE(Type), &(Type){__VA_ARGS__})->as_##Notice)
const AnyNotice *await_notice(Visitor *visitor, const char *notice, const RpType *type,
                              const void *message);
/* A command with the next serial, and its verdict. */
#define ASK(visitor, Type, ...) \
    AWAIT(visitor, Answer, Type, avatar_serial(&(visitor)->avatar), __VA_ARGS__).verdict
#define DO(visitor, ...) assert_int_equal(ASK(visitor, __VA_ARGS__), VERDICT_DONE)
void send_text(Visitor *visitor, const char *text);
/* Returns once it has all that the server had for it. */
void catch_up(Visitor *visitor);

ItemRow item_row(const Stage *stage, const char *name);
SiteRow site_row(const Stage *stage, const char *name);
#define ROW(stage, Type, name) row_named(stage, RP_TYPE(Type), name)
int row_named(const Stage *stage, const RpType *type, const char *name);
MoveRow move_row(const Stage *stage, const char *name);
/* NULL if there is none. */
const Item *item_in(const Stage *stage, const Goods *goods, const char *name);
int32_t carried(const Visitor *visitor, const char *name);
int32_t carried_id(const Visitor *visitor, const char *name);
int32_t figure_of(const Visitor *visitor);

/* If it is being sent to another server. */
void await_arrival(Visitor *visitor);
void walk_to(Visitor *visitor, RpVec2 to);
/* Walks there, and visits it. */
void visit(Visitor *visitor, const char *site);
/* Moves the server's clock on, and gives it a second to notice. */
void skip_seconds(Stage *stage, int64_t seconds);
void restart(Stage *stage);
/* Walks into the nearest monster. */
void engage(Visitor *visitor);
/* Runs until its fight has ended, and it has been told everything. */
FightEnded finish_fight(Visitor *visitor);
/* One attacks the other, who stands still. Returns the victim's ending. */
FightEnded murder(Visitor *killer, Visitor *victim);
/* At the hall. `second` may be NULL, or becomes a member. */
void found_guild(Visitor *founder, const char *name, Visitor *second);
void start_party(Visitor *host, Visitor *guest);
void start_duel(Visitor *host, Visitor *guest);
void start_trade(Visitor *host, Visitor *guest);

/* Skips a test that is about SQLite's files. */
void only_on_sqlite(void);
Database *open_database(const char *path);
/* Fills the stage's SQLite file from one that has a statement or a comment on each line. */
Database *load_world(const Stage *stage, const char *fixture);
int64_t query_number(const Stage *stage, const char *sql);
void execute_sql(const Stage *stage, const char *sql);
void post_order(Stage *stage, Order order);
