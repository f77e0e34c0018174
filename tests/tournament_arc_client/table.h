/* table.h: whole games in this process, round one server that asks for passwords. The table stands
 * in for each game's host: it carries messages, and keeps the password and the token. */
#pragma once

#include "client/adventure/bearings.h"
#include "client/adventure/goal.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scene.h"
#include "draw/list.h"
#include "host/bots.h"
#include "server/hub.h"
#include "support/rig.h"

enum { MOST_CLIENTS = 2, ANY = INT32_MIN, PATIENCE_TICKS = 12000 };

typedef struct Client {
    struct Table *table;
    RpSimulation *simulation;
    const Adventure *adventure;
    const Hero *hero;
    RpInput input;   /* what is held, and typed on the next tick */
    RpSeatedBot bot; /* plays in its place while `automatic` */
    bool automatic;
    bool by_touch; /* it walks, talks and chooses with a finger alone */
    bool deaf;     /* what the server says to it is lost */
    bool mute;     /* what it says is lost */
    Guest *guest;
    RpBytes *inbox;
    RpBytes *events; /* "name:detail" on each line */
    char password[RP_PASSWORD_BYTES];
    char token[RP_TOKEN_BYTES];
    bool typing_secret;
} Client;

typedef struct Table {
    RpCartridge *cartridge;
    Tuning *tuning;
    Hub *hub;
    Client clients[MOST_CLIENTS];
    int count;
    int64_t ticks;
    int64_t first_second;
    RpDrawList list;
} Table;

/* Change the tuning before the first client sits down. */
Table *open_table(void);
/* At the log-in page. */
Client *sit_down(Table *table);
/* With an account and a character of this name, in its house. */
Client *newcomer(Table *table, const char *name, Kin class);

void pass_ticks(Table *table, int ticks);
#define PLAY_UNTIL(table, condition)                                       \
    for (int waited_ = 0; !(condition); waited_++, pass_ticks(table, 1)) { \
        expect(waited_ < PATIENCE_TICKS, "never came true: " #condition);  \
    }
void drop_line(Client *client);
void restore_line(Client *client);
/* As if the server had said it. */
void tell(Client *client, const RpType *type, const void *notice);
int count_of(const Client *client, const char *event);

void press(Client *client, int action);
void type(Client *client, const char *text);
/* Chooses a control with the directions and confirm alone. */
void pick(Client *client, Verb verb, int32_t what);
/* A finger lands there, with no hovering, and lifts. */
void tap_at(Client *client, RpVec2 at);
RpRect rect_of(const Client *client, Verb verb, int32_t what);
/* Chooses it as a finger does, which lands with no hovering. */
void touch(Client *client, Verb verb, int32_t what);
/* By `pick` or by taps, as the client does things. It matches `what` and `how`, or ANY. */
void choose(Client *client, Deed deed);
/* Uses whatever is in reach. */
void use_prompt(Client *client);
bool offers(const Client *client, Verb verb, int32_t what);
void walk_to(Client *client, RpCell tile);
SiteRow site_named(const Client *client, const char *name);
/* Walks there, through the house's door if need be, uses it, and skips any talk. */
void visit(Client *client, const char *site);
void hand_to_bot(Client *client, const char *bot);

ItemRow item_named(const Table *table, const char *name);
/* Out of the house first, if need be. */
void go_to(Client *client, RpCell tile);
void greet(Client *client, Verb verb);
void read_result(Client *client);
void say(Client *client, const char *text);

/* With no monsters, thick growth in the meadows, and quick work. */
Table *open_quiet_table(void);
/* At the nearest node, or from town, one beyond the north gate. Returns its figure. */
int32_t start_gathering(Client *client, const char *item);
/* Until the node is bare. */
void gather(Client *client, const char *item);
int32_t carried(const Client *client, const char *item);
int32_t carried_id(const Client *client, const char *item);
/* Cuts a pine and sells one log, at whatever price the test has given it. */
void make_a_fortune(Client *client);

/* Draws a state, and fails the test if the frame fails. Returns a hash of the picture. */
uint64_t picture_of(Client *client, const State *state);
/* Draws the client's page with the focus on each control in turn, and checks that the directions
 * lead to every one. */
void inspect(Client *client, Page page);
