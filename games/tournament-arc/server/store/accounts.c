#include "server/store/accounts.h"

#include "core/fields.h"

#define SELECT_ACCOUNT "SELECT id, name, password, banned_until, muted_until FROM accounts "

enum { MOST_TOKENS = 10 };

static bool take_account(void *context, const Cell *row, RpError *error) {
    (void)error;
    Account *account = context;
    *account =
        (Account){row[0].number, .banned_until = row[3].number, .muted_until = row[4].number};
    rp_text_set(account->name, row[1].text);
    rp_text_set(account->password, row[2].text);
    return true;
}

static bool find(Database *database, const char *sql, const char *key, int64_t now,
                 Account *account, RpError *error) {
    account->id = 0;
    return RUN_SQL(database, error, sql, WITH(TEXT(key), NUMBER(now)), .visit = take_account,
                   .context = account);
}

bool account_named(Database *database, const char *name, Account *account, RpError *error) {
    Handle handle = handle_of(name);
    return find(database, SELECT_ACCOUNT "WHERE handle = $1", handle.text, 0, account, error);
}

bool account_of_hero(Database *database, const char *name, Account *account, RpError *error) {
    Handle handle = handle_of(name);
    return find(database,
                SELECT_ACCOUNT "WHERE id = (SELECT account FROM heroes WHERE handle = $1)",
                handle.text, 0, account, error);
}

bool account_of_token(Database *database, const char *hash, int64_t now, Account *account,
                      RpError *error) {
    return find(database,
                SELECT_ACCOUNT
                "WHERE id = (SELECT account FROM tokens WHERE hash = $1 AND expires_at > $2)",
                hash, now, account, error);
}

bool account_add(Database *database, Account *account, int64_t now, RpError *error) {
    Handle handle = handle_of(account->name);
    return RUN_SQL(
        database, error,
        "INSERT INTO accounts (name, handle, password, created_at) "
        "VALUES ($1, $2, $3, $4) ON CONFLICT (handle) DO NOTHING RETURNING id",
        WITH(TEXT(account->name), TEXT(handle.text), TEXT(account->password), NUMBER(now)),
        .first = &account->id);
}

bool account_set_password(Database *database, int64_t account, const char *hash, RpError *error) {
    return RUN_SQL(database, error, "UPDATE accounts SET password = $2 WHERE id = $1",
                   WITH(NUMBER(account), TEXT(hash))) &&
           token_revoke(database, account, NULL, error);
}

bool token_keep(Database *database, int64_t account, const char *hash, int64_t now,
                int64_t expires_at, RpError *error) {
    return RUN_SQL(database, error,
                   "DELETE FROM tokens WHERE account = $1 AND hash NOT IN (SELECT hash FROM tokens "
                   "WHERE account = $1 AND expires_at > $2 ORDER BY expires_at DESC LIMIT $3)",
                   WITH(NUMBER(account), NUMBER(now), NUMBER(MOST_TOKENS - 1))) &&
           RUN_SQL(database, error,
                   "INSERT INTO tokens VALUES ($1, $2, $3) "
                   "ON CONFLICT (hash) DO UPDATE SET expires_at = $3",
                   WITH(TEXT(hash), NUMBER(account), NUMBER(expires_at)));
}

bool token_revoke(Database *database, int64_t account, const char *hash, RpError *error) {
    const char *wanted = hash ? hash : "";
    return RUN_SQL(database, error,
                   "DELETE FROM tokens WHERE account = $1 AND (hash = $2 OR $2 = '')",
                   WITH(NUMBER(account), TEXT(wanted)));
}

typedef struct Redeeming {
    const Store *store;
    Ticket *ticket;
} Redeeming;

static bool take_ticket(void *context, const Cell *row, RpError *error) {
    const Redeeming *redeeming = context;
    redeeming->ticket->account = row[0].number;
    rp_text_set(redeeming->ticket->token_hash, row[1].text);
    return body_read(redeeming->store, RP_TYPE(Baggage), &row[2], &redeeming->ticket->baggage,
                     error);
}

/* It is no better than the token that it was given for. */
bool ticket_redeem(Store *store, Ticket *ticket, int64_t now, Account *account, RpError *error) {
    if (!store->database->shared) {
        return true;
    }
    return RUN_SQL(store->database, error,
                   "DELETE FROM tickets WHERE hash = $1 AND expires_at > " SHARED_NOW
                   " RETURNING account, token, body",
                   WITH(TEXT(ticket->hash)), .visit = take_ticket,
                   .context = &(Redeeming){store, ticket}) &&
           account_of_token(store->database, ticket->token_hash, now, account, error);
}

bool name_claim(Database *database, int64_t account, const char *name, bool *claimed,
                RpError *error) {
    Handle handle = handle_of(name);
    int64_t added = 0;
    bool fine = RUN_SQL(database, error,
                        "DELETE FROM names WHERE account = $1 AND handle NOT IN "
                        "(SELECT handle FROM heroes WHERE account = $1)",
                        WITH(NUMBER(account))) &&
                RUN_SQL(database, error,
                        "INSERT INTO names VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING 1",
                        WITH(TEXT(handle.text), NUMBER(account)), .first = &added);
    *claimed = added;
    return fine;
}

bool order_give(Database *database, const Order *order, int64_t now, RpError *error) {
    RpName kind = rp_enum_name(RP_TYPE(OrderKind), order->kind);
    const char *update = order->kind == ORDER_BAN
                             ? "UPDATE accounts SET banned_until = $2 WHERE id = $1"
                             : "UPDATE accounts SET muted_until = $2 WHERE id = $1";
    return (order->kind > ORDER_MUTE ||
            RUN_SQL(database, error, update, WITH(NUMBER(order->account), NUMBER(order->until)))) &&
           RUN_SQL(database, error,
                   "INSERT INTO orders (made_at, kind, account, until, words) "
                   "VALUES ($1, $2, $3, $4, $5)",
                   WITH(NUMBER(now), TEXT(kind.text), NUMBER(order->account), NUMBER(order->until),
                        TEXT(order->words)));
}

static bool take_order(void *orders, const Cell *row, RpError *error) {
    (void)error;
    Order *order = RP_NEW_ITEM(Order, orders);
    *order = (Order){row[0].number, rp_enum_find(RP_TYPE(OrderKind), row[1].text), row[2].number,
                     row[3].number};
    rp_text_set(order->words, row[4].text);
    return true;
}

bool orders_after(Database *database, int64_t id, RpBytes *orders, RpError *error) {
    return RUN_SQL(database, error,
                   "SELECT id, kind, account, until, words FROM orders WHERE id > $1 ORDER BY id",
                   WITH(NUMBER(id)), .visit = take_order, .context = orders);
}
