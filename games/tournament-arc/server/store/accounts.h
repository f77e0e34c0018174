/* accounts.h: accounts, their tokens and their characters' names, and an operator's orders.
 * Each function runs inside its caller's transaction. */
#pragma once

#include "server/store/store.h"

enum { PASSWORD_HASH_BYTES = 128 };

/* An id of 0 means that there is none. Times are seconds from 1970. */
typedef struct Account {
    int64_t id;
    char name[RP_ACCOUNT_BYTES];
    char password[PASSWORD_HASH_BYTES];
    int64_t banned_until;
    int64_t muted_until;
} Account;

bool account_named(Database *database, const char *name, Account *account, RpError *error);
bool account_of_hero(Database *database, const char *name, Account *account, RpError *error);
bool account_of_token(Database *database, const char *hash, int64_t now, Account *account,
                      RpError *error);
/* Sets its id, to 0 if the name is taken. */
bool account_add(Database *database, Account *account, int64_t now, RpError *error);
/* Also revokes all its tokens. */
bool account_set_password(Database *database, int64_t account, const char *hash, RpError *error);

/* Adds or renews it, and forgets the account's oldest and expired ones. */
bool token_keep(Database *database, int64_t account, const char *hash, int64_t now,
                int64_t expires_at, RpError *error);
/* With no hash, all the account's. */
bool token_revoke(Database *database, int64_t account, const char *hash, RpError *error);

/* Uses it up. `ticket->hash` says which, and the account's id is 0 if it is no good. */
bool ticket_redeem(Store *store, Ticket *ticket, int64_t now, Account *account, RpError *error);

/* Reserves a character's name, in place of any that the account reserved and never used. */
bool name_claim(Database *database, int64_t account, const char *name, bool *claimed,
                RpError *error);

RP_ENUM(OrderKind, ORDER_BAN, ORDER_MUTE, ORDER_SIGN_OUT, ORDER_ANNOUNCE, ORDER_TOURNAMENT);

typedef struct Order {
    int64_t id;
    OrderKind kind;
    int64_t account;
    int64_t until;
    char words[CHAT_BYTES];
} Order;

/* A ban or a mute is also put on the account, for when no server is running. */
bool order_give(Database *database, const Order *order, int64_t now, RpError *error);
/* Appends the Orders after the one with that id. */
bool orders_after(Database *database, int64_t id, RpBytes *orders, RpError *error);
