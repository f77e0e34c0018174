/* tournament-arc-server */
#include "core/utf8.h"
#include "host/os.h"
#include "server/net/flags.h"
#include "server/net/front.h"
#include "server/net/settings.h"
#include "server/store/accounts.h"
#include "server/store/audit.h"
#include "server/store/drivers.h"
#include "server/store/leases.h"
#include "server/store/schema.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>
#include <uv.h>

static const char usage[] =
    "Usage: tournament-arc-server --db WHERE [--listen [ADDRESS:]PORT] [flags]\n"
    "       tournament-arc-server COMMAND --db WHERE\n"
    "\n"
    "Runs the world of The Tournament Arc, and serves its browser client.\n"
    "\n"
    "  --db FILE            the world's SQLite file; it is made if it is missing\n"
    "  --db postgresql://.. or its PostgreSQL database, which several servers can share\n"
    "  --url URL            where they send players for this one; default: that of --listen\n"
    "  --listen WHERE       default: 127.0.0.1:7460\n"
    "  --set NAME=VALUE     a tuning value, or a limit such as server.players; repeatable\n"
    "  --serve DIR          the browser client; default: the one that was built or installed\n"
    "  --certificate FILE   with --key FILE, speak TLS\n"
    "  --origin URL         let pages of another site connect; repeatable\n"
    "  --load-test          lift the limits and cheapen password hashing, on loopback only\n"
    "\n"
    "Commands, which work while it runs:\n"
    "  audit                 check the books; exit 1 on a problem\n"
    "  backup -o FILE        write a consistent copy\n"
    "  ban NAME [--hours N]  keep out a character's account; unban NAME\n"
    "  mute NAME [--hours N] silence it; unmute NAME\n"
    "  reset-password NAME   print a new password for it, and sign it out everywhere\n"
    "                        (in these three, --account makes NAME the account's own)\n"
    "  announce TEXT         say something to everyone\n"
    "  start-tournament      start it now, with those who have entered\n"
    "  move --to WHERE       copy a stopped world into an empty database of either kind\n";

enum {
    DB,
    LISTEN,
    SET,
    SERVE,
    CERTIFICATE,
    KEY,
    ORIGIN,
    LOAD_TEST,
    URL,
    OUT,
    HOURS,
    ACCOUNT,
    TO,
    WORDS
};
enum { FOR_EVER_HOURS = 1000000, MOST_PATH_BYTES = 4096 };

/* Beside the program is bin/, in a build folder or an installed one. */
static const char *find_client(char *path) {
    static const char *const places[] = {"web/tournament-arc", "share/reprise/web/tournament-arc"};
    size_t size = MOST_PATH_BYTES - 64;
    char *slash = uv_exepath(path, &size) == 0 ? strrchr(path, '/') : NULL;
    for (int i = 0; slash && i < RP_LENGTH(places); i++) {
        snprintf(slash, 64, "/../%s/index.html", places[i]);
        if (rp_os_exists(path)) {
            *strrchr(path, '/') = '\0';
            return path;
        }
    }
    fprintf(stderr, "tournament-arc-server: there is no browser client to serve; run `make web`\n");
    return NULL;
}

static bool is_loopback(const char *host) {
    uint8_t address[4];
    return strcmp(host, "localhost") == 0 || strcmp(host, "::1") == 0 ||
           (uv_inet_pton(AF_INET, host, address) == 0 && address[0] == 127);
}

static bool describe_front(FrontDesc *desc, const Flag *flags, RpError *error) {
    desc->certificate = flag_text(&flags[CERTIFICATE], NULL);
    desc->key = flag_text(&flags[KEY], NULL);
    if (!desc->certificate != !desc->key) {
        return rp_fail(error, "TLS needs both --certificate FILE and --key FILE");
    }
    for (int i = 0; i < flags[ORIGIN].count; i++) {
        const char *site = strstr(flags[ORIGIN].values[i], "://");
        if (!site || strchr(site + 3, '/') || i == MOST_ORIGINS) {
            return rp_fail(error, "--origin: give up to %d, each like https://example.org",
                           MOST_ORIGINS);
        }
        desc->origins[i] = flags[ORIGIN].values[i];
    }
    if (!rp_endpoint_read(&desc->listen, flag_text(&flags[LISTEN], "7460"), "127.0.0.1", NULL,
                          error)) {
        return rp_fail_within(error, "--listen: ");
    }
    if (!is_loopback(desc->listen.host) && flags[LOAD_TEST].count) {
        return rp_fail(error, "--load-test weakens passwords; give --listen a loopback address");
    }
    const char *url = flag_text(&flags[URL], "");
    bool is_everywhere =
        strcmp(desc->listen.host, "0.0.0.0") == 0 || strcmp(desc->listen.host, "::") == 0;
    if (*url ? (strncmp(url, "ws://", 5) != 0 && strncmp(url, "wss://", 6) != 0) ||
                   strlen(url) >= sizeof desc->hub.url
             : is_everywhere && strstr(desc->hub.database, "://")) {
        return rp_fail(error, "give --url the address at which players reach this very server, "
                              "like wss://one.example.org:8443");
    }
    rp_text_set(desc->hub.url, url);
    if (!is_loopback(desc->listen.host) && !desc->certificate) {
        fprintf(stderr, "tournament-arc-server: warning: with no --certificate, passwords cross "
                        "the network in the clear\n");
    }
    return sodium_init() >= 0 || rp_fail(error, "libsodium does not start");
}

static int serve(const Flag *flags, const Settings *settings, RpError *error) {
    char path[MOST_PATH_BYTES];
    FrontDesc desc = {{flag_text(&flags[DB], NULL), &settings->cartridge, &settings->rules,
                       settings->limits, .cheap_hashes = flags[LOAD_TEST].count, .threaded = true,
                       .now = time(NULL)}};
    if (!describe_front(&desc, flags, error)) {
        return 2;
    }
    desc.folder = flags[SERVE].count ? flag_text(&flags[SERVE], NULL) : find_client(path);
    randombytes_buf(&desc.hub.secret, sizeof desc.hub.secret);
    Front *front = front_open(&desc, error);
    if (!front) {
        return 2;
    }
    front_run(front);
    return front_close(front, error) ? 0 : 1;
}

static int audit(Store *store, RpError *error) {
    Audit found;
    bool looked = store_audit(store, &found, error);
    if (looked) {
        fputs(rp_bytes_text(&found.report), stderr);
        printf("{\"characters\":%d,\"problems\":%d}\n", found.characters, found.problems);
        error->text[0] = '\0';
    }
    rp_bytes_free(&found.report);
    return !looked ? 2 : found.problems > 0;
}

/* It ends with an audit of the copy. */
static int move(Store *store, const char *where, RpError *error) {
    RpError ignored;
    if (store_has_server(store->database, &ignored)) {
        rp_fail(error, "a server is running on %s; stop it first", store->database->name);
        return 2;
    }
    Database *target = database_open(where, true, error);
    int code = target && store_copy(store->database, target, error)
                   ? audit(&(Store){target, store->cartridge}, error)
                   : 2;
    if (target) {
        target->close(target);
    }
    return code;
}

static bool find_account(Database *database, const Flag *flags, Order *order, RpError *error) {
    Account account;
    bool by_account = flags[ACCOUNT].count;
    if (!(by_account ? account_named : account_of_hero)(database, order->words, &account, error)) {
        return false;
    }
    order->account = account.id;
    return account.id ||
           rp_fail(error, "no %s is named '%s'%s", by_account ? "account" : "character",
                   order->words, by_account ? "" : "; for an account, add --account");
}

typedef struct Inquiry {
    const Store *store;
    Tournament tournament;
} Inquiry;

static bool read_tournament(void *context, const Cell *row, RpError *error) {
    Inquiry *inquiry = context;
    return record_read(inquiry->store, RECORD_TOURNAMENT, &row[1], &inquiry->tournament, error);
}

static bool tournament_can_start(Store *store, RpError *error) {
    Inquiry inquiry = {store};
    const Bracket *bracket = &inquiry.tournament.bracket;
    return store_each(store, RECORD_TOURNAMENT, read_tournament, &inquiry, error) &&
           (bracket->stage == TOURNAMENT_OPEN || rp_fail(error, "a tournament is under way")) &&
           (bracket->contenders.count ||
            rp_fail(error, "nobody has entered the tournament; players do so at the herald"));
}

typedef struct Password {
    char text[20];
    char hash[PASSWORD_HASH_BYTES];
} Password;

/* 73 random bits, in letters that can be read out and typed on a phone. */
static bool invent_password(Password *password, RpError *error) {
    static const char letters[] = "abcdefghijkmnpqrstuvwxyz";
    size_t length = sizeof password->text - 1;
    if (sodium_init() < 0) {
        return rp_fail(error, "libsodium does not start");
    }
    for (size_t i = 0; i < length; i++) {
        password->text[i] =
            (char)(i % 5 == 4 ? ' ' : letters[randombytes_uniform(sizeof letters - 1)]);
    }
    return crypto_pwhash_str_alg(
               password->hash, password->text, length, crypto_pwhash_OPSLIMIT_INTERACTIVE,
               crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) == 0 ||
           rp_fail(error, "there is no memory to hash a password in");
}

static bool give_order(Store *store, const Flag *flags, Order order, RpError *error) {
    Database *database = store->database;
    const char *words = flags[WORDS].count > 1 ? flags[WORDS].values[1] : "";
    double hours = FOR_EVER_HOURS;
    bool resets = order.kind == ORDER_SIGN_OUT;
    Password password = {0};
    RpError held;
    if (!flag_number(&flags[HOURS], 0, FOR_EVER_HOURS, &hours, error) ||
        !schema_expect(database, SCHEMA_VERSION, error) ||
        (resets && !invent_password(&password, error))) {
        return false;
    }
    if (strlen(words) >= sizeof order.words) {
        return rp_fail(error, "that is over %d bytes long; shorten it", CHAT_BYTES - 1);
    }
    if (order.kind == ORDER_ANNOUNCE && (!rp_utf8_valid(words) || !is_sayable(words))) {
        return rp_fail(error, "an announcement is one line of UTF-8, with no control characters");
    }
    if (order.kind >= ORDER_ANNOUNCE && !store_has_server(database, &held)) {
        return rp_fail(error, "no server is running on %s; start one first", database->name);
    }
    rp_text_set(order.words, words);
    order.until = order.until ? time(NULL) + (int64_t)(hours * 3600) : 0;
    bool fine = database->begin(database, true, error) &&
                (order.kind >= ORDER_ANNOUNCE || find_account(database, flags, &order, error)) &&
                (order.kind != ORDER_TOURNAMENT || tournament_can_start(store, error)) &&
                (!resets || account_set_password(database, order.account, password.hash, error)) &&
                order_give(database, &order, time(NULL), error);
    fine = database_end(database, fine, error);
    if (fine && resets) {
        puts(password.text);
    }
    return fine;
}

/* `flags` has a bit for each that it takes, besides --db. */
static const struct Verb {
    const char *name;
    const char *operand;
    unsigned flags;
    Order order;
} verbs[] = {
    {"", NULL, (1 << OUT) - 1},
    {"audit", NULL, 1 << SET},
    {"backup", NULL, 1 << OUT},
    {"move", NULL, 1 << TO | 1 << SET},
    {"ban", "NAME", 1 << HOURS | 1 << ACCOUNT, {.kind = ORDER_BAN, .until = 1}},
    {"unban", "NAME", 1 << ACCOUNT, {.kind = ORDER_BAN}},
    {"mute", "NAME", 1 << HOURS | 1 << ACCOUNT, {.kind = ORDER_MUTE, .until = 1}},
    {"unmute", "NAME", 1 << ACCOUNT, {.kind = ORDER_MUTE}},
    {"reset-password", "NAME", 1 << ACCOUNT, {.kind = ORDER_SIGN_OUT}},
    {"announce", "TEXT", 0, {.kind = ORDER_ANNOUNCE}},
    {"start-tournament", NULL, 0, {.kind = ORDER_TOURNAMENT}},
};

static bool fits_verb(const struct Verb *verb, const Flag *flags, RpError *error) {
    for (int i = LISTEN; i < WORDS; i++) {
        if (flags[i].count && !(verb->flags >> i & 1)) {
            return rp_fail(error, "%s does not go with %s; see --help", flags[i].name,
                           *verb->name ? verb->name : "running the server");
        }
    }
    if (*verb->name && flags[WORDS].count != 1 + (verb->operand != NULL)) {
        return rp_fail(error, "write %s %s%s--db FILE, with quotes round anything that has spaces",
                       verb->name, verb->operand ? verb->operand : "", verb->operand ? " " : "");
    }
    if (verb->flags == 1 << OUT && !flags[OUT].count) {
        return rp_fail(error, "backup needs -o FILE");
    }
    if (verb->flags >> TO & 1 && !flags[TO].count) {
        return rp_fail(error, "move needs --to, with a postgresql:// URL or a new SQLite file");
    }
    return flags[DB].count || rp_fail(error, "--db FILE is missing; see --help");
}

static const struct Verb *find_verb(const Flag *flags, RpError *error) {
    RpNearest nearest = {.wanted = flags[WORDS].count ? flags[WORDS].values[0] : ""};
    for (const struct Verb *verb = verbs; verb < verbs + RP_LENGTH(verbs); verb++) {
        if (strcmp(verb->name, nearest.wanted) == 0) {
            return fits_verb(verb, flags, error) ? verb : NULL;
        }
        if (*verb->name) {
            rp_nearest_offer(&nearest, verb->name);
        }
    }
    rp_fail_unknown(error, "command", &nearest);
    return NULL;
}

static int operate(const struct Verb *verb, const Flag *flags, const Settings *settings,
                   RpError *error) {
    Database *database = database_open(flag_text(&flags[DB], NULL), false, error);
    if (!database) {
        return 2;
    }
    Store store = {database, &settings->rules};
    int code = 0;
    if (strcmp(verb->name, "audit") == 0) {
        code = audit(&store, error);
    } else if (strcmp(verb->name, "move") == 0) {
        code = move(&store, flag_text(&flags[TO], NULL), error);
    } else if (strcmp(verb->name, "backup") == 0) {
        bool copied = schema_expect(database, 1, error) &&
                      database->backup(database, flag_text(&flags[OUT], NULL), error);
        code = copied ? 0 : 2;
    } else {
        code = give_order(&store, flags, verb->order, error) ? 0 : 2;
    }
    database->close(database);
    return code;
}

int main(int count, char **arguments) {
    Flag flags[] = {{"--db", true},          {"--listen", true},
                    {"--set", true},         {"--serve", true},
                    {"--certificate", true}, {"--key", true},
                    {"--origin", true},      {"--load-test"},
                    {"--url", true},         {"-o", true},
                    {"--hours", true},       {"--account"},
                    {"--to", true},          {NULL}};
    int code = flags_read(flags, "tournament-arc-server", usage, count, arguments);
    if (code >= 0) {
        return code;
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    RpError error = {""};
    Settings settings = {.limits = usual_hub_limits};
    if (flags[LOAD_TEST].count) {
        settings.limits.players = settings.limits.players_per_address = 10000;
        settings.limits.logins_per_minute = settings.limits.messages_per_second = 1000000;
        settings.limits.waiting_logins = 10000;
    }
    const struct Verb *verb = find_verb(flags, &error);
    code = 2;
    if (verb && settings_open(&settings, flags[SET].values, flags[SET].count, &error)) {
        code =
            *verb->name ? operate(verb, flags, &settings, &error) : serve(flags, &settings, &error);
        settings_close(&settings);
    }
    if (code && error.text[0]) {
        fprintf(stderr, "tournament-arc-server: %s\n", error.text);
    }
    return code;
}
