/* Signing in, signing out and making a character. Each is an errand, which goes back and forth
 * between the workers and the hub: look the account up, check or hash the password, and admit it.
 */
#include "server/guests.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SHORTEST_PASSWORD = 8,
    WRONG_PASSWORD_COST = 10, /* attempts */
    MOST_FETCHES = 3,
    HOUR_SECONDS = 3600,
    DAY_SECONDS = 86400,
};

#define SIGNED_OUT "You have been signed out. Sign in again."

typedef enum Purpose {
    TO_REGISTER,
    TO_LOG_IN,
    TO_RESUME,
    TO_REDEEM,
    TO_LOG_OUT,
    TO_CREATE
} Purpose;

typedef struct Errand Errand;
typedef bool Work(Errand *errand, Database *database);
typedef void Sequel(Hub *hub, Guest *guest, Errand *errand);

struct Errand {
    Job job;
    Hub *hub;
    Guest *guest;
    Purpose purpose;
    int64_t now;
    Work *work;
    Sequel *sequel;
    bool fine;
    RpError error;

    char name[RP_ACCOUNT_BYTES];
    char password[RP_PASSWORD_BYTES];
    char token[RP_TOKEN_BYTES];
    char token_hash[RP_TOKEN_BYTES];
    bool everywhere;
    bool accepted;
    bool was_reset; /* its password, since that or its token was checked */
    Account account;
    StoredHero stored;
    int fetches;
    Ticket ticket;
    Create create;
};

static void on_done(Job *job) {
    Errand *errand = (Errand *)job;
    Hub *hub = errand->hub;
    Guest *guest = errand->guest;
    guest->errand = NULL;
    if (!errand->fine) {
        hub_log(hub, errand->error.text);
    }
    if (guest->line && !guest->dismissed && errand->fine) {
        errand->sequel(hub, guest, errand);
    } else if (errand->purpose == TO_CREATE) {
        guest_answer(hub, guest, errand->create.serial, VERDICT_STORAGE);
    } else {
        guest_sign_out(hub, guest);
        guest_deny(hub, guest, RP_DENIAL_BUSY,
                   "The server cannot use its records. Try again later.");
    }
    if (!guest->errand) {
        sodium_memzero(errand, sizeof *errand);
        free(errand);
        guest_release(hub, guest);
    }
}

static void in_transaction(Job *job) {
    Errand *errand = (Errand *)job;
    Database *database = errand->hub->store.database;
    bool fine = database->begin(database, true, &errand->error) && errand->work(errand, database);
    errand->fine = database_end(database, fine, &errand->error);
}

static void send_on(Errand *errand, Work *work, Sequel *sequel) {
    errand->job = (Job){in_transaction, on_done};
    errand->work = work;
    errand->sequel = sequel;
    errand->guest->errand = errand;
    worker_give(errand->hub->storage, &errand->job);
}

static Errand *errand_new(Hub *hub, Guest *guest, Purpose purpose) {
    Errand *errand = rp_allocate(sizeof *errand);
    errand->hub = hub;
    errand->guest = guest;
    errand->purpose = purpose;
    errand->now = hub->now;
    return errand;
}

void dismiss_banned(Hub *hub, Guest *guest, int64_t until) {
    int64_t left = until - hub->now;
    bool in_days = left > (int64_t)2 * DAY_SECONDS;
    int64_t count = (left - 1) / (in_days ? DAY_SECONDS : HOUR_SECONDS) + 1;
    char text[96] = "An operator has banned this account.";
    if (count < 10000) {
        snprintf(text, sizeof text, "An operator has banned this account, for up to %d more %s%s.",
                 (int)count, in_days ? "day" : "hour", count == 1 ? "" : "s");
    }
    guest_dismiss(hub, guest, RP_DENIAL_BANNED, text);
}

static void take_place(Hub *hub, Guest *guest, Resident *resident, const Baggage *baggage) {
    guest->resident = resident;
    realm_silence(resident, guest->muted_until);
    realm_connect(hub->realm, resident, guest, baggage);
}

static bool fetch_hero(Errand *errand, Database *database);

static void enter_world(Hub *hub, Guest *guest, const Errand *errand, Resident *resident) {
    const StoredHero *stored = &errand->stored;
    bool superseded = resident && stored->hero.id > resident_hero(resident)->id;
    if ((!resident || superseded) && stored->hero.id && !stored->hero.dead) {
        resident = realm_admit(hub->realm, &(Record){RECORD_HERO, stored->hero.id, stored->zone,
                                                     &stored->hero, guest->account});
        realm_restore(hub->realm, &(Record){RECORD_ENDING, .value = &stored->missed}, NULL, 0);
    }
    if (resident) {
        take_place(hub, guest, resident, &errand->ticket.baggage);
    } else {
        NoHero none = {0};
        rp_text_set(none.fallen, stored->hero.name);
        NOTIFY(hub, guest, AT_ONCE, NoHero, &none);
    }
}

/* The hero that was read is stale only if it is in memory or on its way out of it, since jobs end
 * in the order that they were worked. A zone that has just been given to this server, or to one
 * that it has yet to hear of, is found by the next heartbeat. */
static void welcome(Hub *hub, Guest *guest, Errand *errand) {
    Resident *resident = realm_find(hub->realm, guest->account);
    bool is_here = resident || realm_has_zone(hub->realm, errand->stored.zone);
    bool is_elsewhere = errand->stored.owner != hub->run && peer_of(hub, errand->stored.owner);
    if (errand->account.banned_until > hub->now) {
        dismiss_banned(hub, guest, errand->account.banned_until);
        return;
    }
    if (errand->was_reset) {
        guest_sign_out(hub, guest);
        guest_deny(hub, guest, RP_DENIAL_EXPIRED, SIGNED_OUT);
        return;
    }
    if (is_departing(hub, guest->account) || (!is_here && !is_elsewhere)) {
        if (++errand->fetches < MOST_FETCHES) {
            heartbeat_poll(hub, true);
            send_on(errand, fetch_hero, welcome);
        } else {
            guest_sign_out(hub, guest);
            guest_deny(hub, guest, RP_DENIAL_BUSY,
                       "Your part of the world is passing to another server. One moment.");
        }
        return;
    }
    RpWelcome greeting = {0};
    rp_text_set(greeting.name, errand->account.name);
    rp_text_set(greeting.token, errand->token);
    rp_text_set(guest->token_hash, errand->token_hash);
    guest->muted_until = errand->account.muted_until;
    hub->status.logins++;
    NOTIFY(hub, guest, AT_ONCE, RpWelcome, &greeting);
    introduce_peers(hub, guest);
    if (hub->outlet.failing) {
        tell_trouble(hub, guest);
    }
    if (is_here) {
        enter_world(hub, guest, errand, resident);
    } else {
        guest_send_on(hub, guest, errand->stored.owner, &errand->ticket.baggage);
    }
}

static bool fetch_hero(Errand *errand, Database *database) {
    const HubDesc *desc = &errand->hub->desc;
    int64_t expires_at = errand->now + (int64_t)desc->limits.token_days * DAY_SECONDS;
    Account checked = errand->account;
    if (!account_named(database, errand->name, &errand->account, &errand->error)) {
        return false;
    }
    errand->was_reset = strcmp(checked.password, errand->account.password) != 0;
    return (desc->open || errand->was_reset ||
            token_keep(database, errand->account.id, errand->token_hash, errand->now, expires_at,
                       &errand->error)) &&
           store_load_hero(&errand->hub->store, errand->account.id, &errand->stored,
                           &errand->error);
}

static void admit(Hub *hub, Guest *guest, Errand *errand) {
    if (!errand->account.id) {
        guest_deny(hub, guest, RP_DENIAL_TAKEN, "Someone has that name already.");
        return;
    }
    for (const Guest *other = hub->guests; other; other = other->next) {
        if (other->account == errand->account.id && !other->leaving) {
            guest_deny(hub, guest, RP_DENIAL_IN_USE,
                       "This account is being played somewhere else.");
            return;
        }
    }
    if (errand->purpose < TO_RESUME && !hub->desc.open) {
        make_secret(errand->token);
        hash_secret(errand->token, errand->token_hash);
    }
    guest->account = errand->account.id;
    rp_text_set(errand->name, errand->account.name);
    send_on(errand, fetch_hero, welcome);
}

static bool add_account(Errand *errand, Database *database) {
    rp_text_set(errand->account.name, errand->name);
    return account_add(database, &errand->account, errand->now, &errand->error);
}

static void hash_password(Job *job) {
    Errand *errand = (Errand *)job;
    bool cheap = errand->hub->desc.cheap_hashes;
    size_t length = strlen(errand->password);
    if (errand->purpose == TO_LOG_IN) {
        errand->accepted =
            crypto_pwhash_str_verify(errand->account.password, errand->password, length) == 0;
        return;
    }
    errand->fine = crypto_pwhash_str_alg(
                       errand->account.password, errand->password, length,
                       cheap ? crypto_pwhash_OPSLIMIT_MIN : crypto_pwhash_OPSLIMIT_INTERACTIVE,
                       cheap ? crypto_pwhash_MEMLIMIT_MIN : crypto_pwhash_MEMLIMIT_INTERACTIVE,
                       crypto_pwhash_ALG_ARGON2ID13) == 0 ||
                   rp_fail(&errand->error, "there is no memory to hash a password in");
}

static void charge(Hub *hub, Guest *guest, int attempts) {
    int64_t *until = &guest->household->logins_until;
    *until = (*until > hub->tick ? *until : hub->tick) +
             (int64_t)attempts * 60 * TICK_RATE / hub->desc.limits.logins_per_minute;
}

static void deny_wrong(Hub *hub, Guest *guest) {
    charge(hub, guest, WRONG_PASSWORD_COST - 1);
    guest_deny(hub, guest, RP_DENIAL_WRONG, "That name and password do not match.");
}

static void after_hashing(Hub *hub, Guest *guest, Errand *errand) {
    if (errand->purpose == TO_REGISTER) {
        send_on(errand, add_account, admit);
    } else if (errand->accepted) {
        admit(hub, guest, errand);
    } else {
        deny_wrong(hub, guest);
    }
}

static bool look_up(Errand *errand, Database *database) {
    return errand->purpose == TO_RESUME
               ? account_of_token(database, errand->token_hash, errand->now, &errand->account,
                                  &errand->error)
               : account_named(database, errand->name, &errand->account, &errand->error);
}

static void after_look_up(Hub *hub, Guest *guest, Errand *errand) {
    bool found = errand->account.id;
    if (errand->purpose == TO_RESUME && !found) {
        guest_deny(hub, guest, RP_DENIAL_EXPIRED, SIGNED_OUT);
    } else if (errand->purpose == TO_RESUME || (hub->desc.open && found)) {
        admit(hub, guest, errand);
    } else if (hub->desc.open) {
        send_on(errand, add_account, admit);
    } else if (errand->purpose == TO_REGISTER && found) {
        guest_deny(hub, guest, RP_DENIAL_TAKEN, "Someone has that name already.");
    } else if (errand->purpose == TO_LOG_IN && !found) {
        deny_wrong(hub, guest);
    } else if (worker_load(hub->hashing) >= hub->desc.limits.waiting_logins) {
        guest_deny(hub, guest, RP_DENIAL_BUSY,
                   "Many people are signing in. Try again in a moment.");
    } else {
        errand->job = (Job){hash_password, on_done};
        errand->sequel = after_hashing;
        guest->errand = errand;
        worker_give(hub->hashing, &errand->job);
    }
}

/* An address may spend a minute's attempts at once. */
static bool may_begin(Hub *hub, Guest *guest) {
    if (guest->account || guest->errand) {
        guest_deny(hub, guest, RP_DENIAL_IN_USE, "This connection is signing in, or has done so.");
    } else if (guest->household->logins_until > hub->tick + (int64_t)60 * TICK_RATE) {
        guest_deny(hub, guest, RP_DENIAL_BUSY, "There have been too many attempts. Wait a minute.");
    } else {
        return true;
    }
    return false;
}

static void begin(Hub *hub, Guest *guest, Purpose purpose, const char *name, const char *secret) {
    bool registers = purpose == TO_REGISTER && !hub->desc.open;
    if (!may_begin(hub, guest)) {
        return;
    }
    if (registers && !name_is_fit(name)) {
        const Tuning *tuning = hub->desc.rules->tuning;
        guest_deny(hub, guest, RP_DENIAL_BAD_NAME, tuning->verdicts.items[VERDICT_BAD_NAME].text);
    } else if (registers && rp_text_length(secret) < SHORTEST_PASSWORD) {
        guest_deny(hub, guest, RP_DENIAL_WEAK_PASSWORD, "A password needs at least 8 characters.");
    } else {
        Errand *errand = errand_new(hub, guest, purpose);
        rp_text_set(errand->name, name);
        rp_text_set(errand->password, purpose == TO_RESUME ? "" : secret);
        rp_text_set(errand->token, purpose == TO_RESUME ? secret : "");
        hash_secret(errand->token, errand->token_hash);
        charge(hub, guest, 1);
        send_on(errand, look_up, after_look_up);
    }
}

static bool redeem(Errand *errand, Database *database) {
    (void)database;
    return ticket_redeem(&errand->hub->store, &errand->ticket, errand->now, &errand->account,
                         &errand->error);
}

/* Only a bad one counts as an attempt, since a player may cross many borders in a minute. */
static void after_redeeming(Hub *hub, Guest *guest, Errand *errand) {
    if (errand->account.id) {
        rp_text_set(errand->token_hash, errand->ticket.token_hash);
        admit(hub, guest, errand);
    } else {
        charge(hub, guest, 1);
        guest_deny(hub, guest, RP_DENIAL_EXPIRED, "That ticket has been used, or has expired.");
    }
}

static void present_ticket(Hub *hub, Guest *guest, const RpRedeem *request) {
    if (may_begin(hub, guest)) {
        Errand *errand = errand_new(hub, guest, TO_REDEEM);
        hash_secret(request->ticket, errand->ticket.hash);
        send_on(errand, redeem, after_redeeming);
    }
}

static bool revoke(Errand *errand, Database *database) {
    return token_revoke(database, errand->account.id,
                        errand->everywhere ? NULL : errand->token_hash, &errand->error);
}

static void greet_again(Hub *hub, Guest *guest, Errand *errand) {
    (void)errand;
    RpGreeting greeting = hub_greeting(hub->desc.cartridge, hub->desc.open);
    NOTIFY(hub, guest, AT_ONCE, RpGreeting, &greeting);
}

static void log_out(Hub *hub, Guest *guest, const RpLogOut *request) {
    if (guest->errand) {
        guest_deny(hub, guest, RP_DENIAL_BUSY, "The server is still busy with your last request.");
    } else if (!guest->account) {
        greet_again(hub, guest, NULL);
    } else {
        Errand *errand = errand_new(hub, guest, TO_LOG_OUT);
        errand->account.id = guest->account;
        errand->everywhere = request->everywhere;
        rp_text_set(errand->token_hash, guest->token_hash);
        guest_sign_out(hub, guest);
        send_on(errand, revoke, greet_again);
    }
}

static bool claim_name(Errand *errand, Database *database) {
    return name_claim(database, errand->account.id, errand->create.name, &errand->accepted,
                      &errand->error);
}

static void bring_to_life(Hub *hub, Guest *guest, Errand *errand) {
    if (errand->accepted && guest->resident) {
        realm_part(hub->realm, guest->resident);
    }
    if (errand->accepted) {
        take_place(hub, guest, realm_create(hub->realm, guest->account, &errand->create),
                   &(Baggage){0});
    }
    guest_answer(hub, guest, errand->create.serial,
                 errand->accepted ? VERDICT_DONE : VERDICT_NAME_TAKEN);
}

static void create(Hub *hub, Guest *guest, const Create *request) {
    Verdict verdict = guest->errand         ? VERDICT_TOO_FAST
                      : hub->outlet.failing ? VERDICT_STORAGE
                                            : realm_check_create(request);
    if (verdict != VERDICT_DONE) {
        guest_answer(hub, guest, request->serial, verdict);
        return;
    }
    Errand *errand = errand_new(hub, guest, TO_CREATE);
    errand->account.id = guest->account;
    errand->create = *request;
    send_on(errand, claim_name, bring_to_life);
}

bool sign_in_hear(Hub *hub, Guest *guest, const RpType *type, const void *command) {
    const AnyCommand *any = command;
    bool lives = guest->resident && !resident_hero(guest->resident)->dead;
    if (strcmp(type->name, "RpRegister") == 0) {
        begin(hub, guest, TO_REGISTER, any->as_RpRegister.name, any->as_RpRegister.password);
    } else if (strcmp(type->name, "RpLogIn") == 0) {
        begin(hub, guest, TO_LOG_IN, any->as_RpLogIn.name, any->as_RpLogIn.password);
    } else if (strcmp(type->name, "RpResume") == 0) {
        begin(hub, guest, TO_RESUME, "", any->as_RpResume.token);
    } else if (strcmp(type->name, "RpRedeem") == 0) {
        present_ticket(hub, guest, command);
    } else if (strcmp(type->name, "RpLogOut") == 0) {
        log_out(hub, guest, command);
    } else if (!guest->account) {
        guest_deny(hub, guest, RP_DENIAL_MALFORMED, "Sign in first.");
    } else if (strcmp(type->name, "Create") == 0 && !lives) {
        create(hub, guest, command);
    } else {
        return false;
    }
    return true;
}
