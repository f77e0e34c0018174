/* bot.h: a load bot: an avatar that signs in, comes back when it is cut off, has habits, and checks
 * that nothing it was told has been lost. */
#pragma once

#include "server/bots/avatar.h"

RP_ENUM(Scenario, SCENARIO_WALK, SCENARIO_HUNT, SCENARIO_TRADE, SCENARIO_CRAFT, SCENARIO_TOWN,
        SCENARIO_ROAM, SCENARIO_IDLE, SCENARIO_MIXED);
typedef enum Chore { CHORE_FORAGE, CHORE_FORGE, CHORE_MARKET, CHORE_SHOPS, CHORE_HALL } Chore;

enum { MOST_KNOWN_SERVERS = 32 };

typedef struct Tally {
    int fights;
    int trade_sides;
    int lost;
    int errors;
    int handovers;
    RpBytes seconds;                        /* a double for each answer */
    RpRedirect servers[MOST_KNOWN_SERVERS]; /* that any of them has been told of */
    int server_count;
} Tally;

/* Within which that share of commands were answered. */
double tally_milliseconds(Tally *tally, int percent);

typedef struct Bot {
    Avatar avatar;
    Tally *tally;
    Scenario habit; /* any but mixed */
    char name[NAME_BYTES];
    char password[RP_PASSWORD_BYTES];
    char token[RP_TOKEN_BYTES];
    bool name_is_known; /* to the server, so it logs in rather than registers */
    bool checked;       /* on this connection, against what it was told on the last */
    int rest_ticks;
    int silent_ticks;
    int patience; /* the most of those, or 0 */
    int failures; /* to get in, in a row */
    bool has_offered;
    Chore chore;
    bool has_looked;    /* at the place of this chore */
    RpBytes unanswered; /* a command's frame */
    double sent_at;     /* 0 if it has had to be sent again */
} Bot;

/* Fill the bot's first four members and its avatar's land, cartridge and dialer before this. */
void bot_start(Bot *bot);
void bot_tick(Bot *bot);
void bot_stop(Bot *bot);

/* Sends a command with the next serial. The bot then waits for the answer. */
#define BOT_ASK(bot, Type, ...) \
    bot_ask(bot, RP_TYPE(Type), &(Type){avatar_serial(&(bot)->avatar), __VA_ARGS__})
void bot_ask(Bot *bot, const RpType *type, const void *command);

/* habits.c: what to do next, when it is in the world and waits for nothing. */
void bot_decide(Bot *bot);
