#include "server/guests.h"

#include "net/frames.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

enum { BURST_SECONDS = 4 };

const HubLimits usual_hub_limits = {.players = 4000,
                                    .players_per_address = 64,
                                    .logins_per_minute = 120,
                                    .waiting_logins = 64,
                                    .messages_per_second = 150,
                                    .backlog_bytes = 512 << 10,
                                    .sign_in_seconds = 300,
                                    .token_days = 30};

#define TYPE_OF(Type) RP_TYPE(Type),
const RpType *const command_types[] = {EACH_COMMAND(TYPE_OF)};
const int command_count = RP_LENGTH(command_types);

typedef struct Held {
    int64_t batch;
    const RpType *type;
} Held;

RpGreeting hub_greeting(const RpCartridge *cartridge, bool open) {
    RpGreeting greeting = {.protocol = PROTOCOL_VERSION, .open = open};
    rp_text_set(greeting.game, cartridge->game.id);
    snprintf(greeting.data, sizeof greeting.data, "%016" PRIx64, cartridge->data_hash);
    return greeting;
}

void hub_log(Hub *hub, const char *line) {
    if (hub->desc.log) {
        hub->desc.log(hub->desc.context, line);
    }
}

void guest_notify(void *context, void *to, Urgency urgency, const RpType *type,
                  const void *notice) {
    Hub *hub = context;
    Guest *guest = to;
    bool waiting = rp_mailbox_size(&guest->held) > 0;
    if (!guest->line || guest->dismissed) {
        return;
    }
    if (urgency == AT_ONCE || (urgency == IN_ORDER && !waiting)) {
        hub->desc.deliver(hub->desc.context, guest->line, type, notice);
        return;
    }
    Held held = {urgency == AFTER_STORING ? hub->outlet.open_batch : 0, type};
    rp_bytes_cut(&hub->scratch, 0);
    uint8_t *bytes = rp_bytes_grow(&hub->scratch, sizeof held + type->size);
    memcpy(bytes, &held, sizeof held);
    rp_mailbox_put(&guest->held, bytes,
                   sizeof held + rp_snapshot_save(type, notice, bytes + sizeof held));
    if (!guest->is_holding) {
        guest->is_holding = true;
        guest->next_holding = hub->holding;
        hub->holding = guest;
    }
    guest->awaited = waiting ? guest->awaited : held.batch;
    if (rp_mailbox_size(&guest->held) > (size_t)hub->desc.limits.backlog_bytes) {
        guest_dismiss(hub, guest, RP_DENIAL_BUSY, "The server is too far behind with its saving.");
    }
}

static void release_for(Hub *hub, Guest *guest) {
    while (rp_mailbox_size(&guest->held) && guest->awaited <= hub->outlet.stored_batch) {
        Held held;
        AnyNotice notice;
        rp_bytes_cut(&hub->scratch, 0);
        rp_mailbox_take(&guest->held, &hub->scratch);
        memcpy(&held, hub->scratch.data, sizeof held);
        memset(&notice, 0, held.type->size);
        rp_snapshot_restore(held.type, &notice, hub->scratch.data + sizeof held);
        guest_notify(hub, guest, AT_ONCE, held.type, &notice);
        if (rp_mailbox_size(&guest->held)) {
            memcpy(&held, guest->held.bytes.data + guest->held.at + RP_MAILBOX_OVERHEAD,
                   sizeof held);
            guest->awaited = held.batch;
        }
    }
}

void release_held(Hub *hub) {
    for (Guest **link = &hub->holding, *guest = NULL; (guest = *link);) {
        release_for(hub, guest);
        guest->is_holding = rp_mailbox_size(&guest->held) > 0;
        if (guest->is_holding) {
            link = &guest->next_holding;
        } else {
            *link = guest->next_holding;
        }
    }
}

void guest_answer(Hub *hub, Guest *guest, int32_t serial, Verdict verdict) {
    const Tuning *tuning = hub->desc.rules->tuning;
    Answer reply = {serial, verdict};
    rp_text_set(reply.text, tuning->verdicts.items[verdict].text);
    hub->status.census.refusals += verdict != VERDICT_DONE;
    NOTIFY(hub, guest, verdict == VERDICT_STORAGE ? AT_ONCE : IN_ORDER, Answer, &reply);
}

void guest_deny(Hub *hub, Guest *guest, RpDenial reason, const char *text) {
    RpRefusal refusal = {reason};
    rp_text_set(refusal.text, text);
    hub->status.denials++;
    NOTIFY(hub, guest, AT_ONCE, RpRefusal, &refusal);
}

void guest_dismiss(Hub *hub, Guest *guest, RpDenial reason, const char *text) {
    if (guest->line && !guest->dismissed) {
        guest_deny(hub, guest, reason, text);
        guest_drop(hub, guest);
    }
}

void guest_drop(Hub *hub, Guest *guest) {
    if (guest->line && !guest->dismissed) {
        guest->dismissed = true;
        hub->desc.hang_up(hub->desc.context, guest->line);
    }
}

void guest_sign_out(Hub *hub, Guest *guest) {
    if (guest->resident) {
        realm_part(hub->realm, guest->resident);
    }
    rp_mailbox_free(&guest->held);
    guest->resident = NULL;
    guest->account = 0;
    guest->greeted_at = hub->tick;
}

static Household *household_at(Hub *hub, Address address) {
    Household *household = hub->households;
    while (household && memcmp(&household->address, &address, sizeof address) != 0) {
        household = household->next;
    }
    if (!household) {
        household = rp_allocate(sizeof *household);
        *household = (Household){address, .next = hub->households};
        hub->households = household;
    }
    return household;
}

Guest *hub_connect(Hub *hub, void *line, Address address) {
    Guest *guest = rp_allocate(sizeof *guest);
    *guest =
        (Guest){line, household_at(hub, address), .greeted_at = hub->tick, .next = hub->guests};
    hub->guests = guest;
    guest->household->connections++;
    if (++hub->status.connections > hub->desc.limits.players) {
        guest_dismiss(hub, guest, RP_DENIAL_BUSY, "The server is full. Try again later.");
    } else if (guest->household->connections > hub->desc.limits.players_per_address) {
        guest_dismiss(hub, guest, RP_DENIAL_BUSY,
                      "There are too many connections from your address.");
    }
    return guest;
}

void guest_release(Hub *hub, Guest *guest) {
    if (guest->line || guest->errand) {
        return;
    }
    Guest **link = &hub->guests;
    while (*link != guest) {
        link = &(*link)->next;
    }
    *link = guest->next;
    for (link = &hub->holding; *link && *link != guest;) {
        link = &(*link)->next_holding;
    }
    *link = *link ? guest->next_holding : NULL;
    free(guest);
}

void hub_disconnect(Hub *hub, Guest *guest) {
    guest->line = NULL;
    guest->household->connections--;
    hub->status.connections--;
    guest_sign_out(hub, guest);
    guest_release(hub, guest);
}

static bool may_speak(Hub *hub, Guest *guest) {
    double from =
        guest->messages_until > (double)hub->tick ? guest->messages_until : (double)hub->tick;
    guest->messages_until = from + (double)TICK_RATE / hub->desc.limits.messages_per_second;
    if (from > (double)(hub->tick + (int64_t)BURST_SECONDS * TICK_RATE)) {
        guest_dismiss(hub, guest, RP_DENIAL_BUSY, "You are sending too many messages.");
    }
    hub->status.commands++;
    return !guest->dismissed && !guest->leaving;
}

static void route(Hub *hub, Guest *guest, const RpType *type, const void *command) {
    if (sign_in_hear(hub, guest, type, command)) {
        return;
    }
    if (guest->resident) {
        realm_hear(hub->realm, guest->resident, type, command);
    } else if (strcmp(type->fields[0].name, "serial") == 0) {
        guest_answer(hub, guest, *(const int32_t *)command, VERDICT_NO_HERO);
    }
}

void hub_hear(Hub *hub, Guest *guest, const RpType *type, const void *command) {
    if (may_speak(hub, guest)) {
        route(hub, guest, type, command);
    }
}

void hub_hear_frame(Hub *hub, Guest *guest, RpReader frame) {
    if (!may_speak(hub, guest)) {
        return;
    }
    AnyCommand command;
    RpError error;
    memset(&command, 0, sizeof command);
    int index =
        rp_frame_read(hub->desc.rules, frame, command_types, command_count, &command, &error);
    if (index >= 0) {
        route(hub, guest, command_types[index], &command);
    } else if (guest->account) {
        Answer reply = {0, VERDICT_MALFORMED};
        rp_text_set(reply.text, error.text);
        hub->status.census.refusals++;
        NOTIFY(hub, guest, IN_ORDER, Answer, &reply);
    } else {
        guest_deny(hub, guest, RP_DENIAL_MALFORMED, error.text);
    }
    sodium_memzero(&command, sizeof command);
}

void hub_poll(Hub *hub) {
    while (worker_collect(hub->storage, false) || worker_collect(hub->hashing, false) ||
           heartbeat_poll(hub, false) || keeping_flush(hub)) {
    }
}

static void sweep(Hub *hub) {
    int64_t patience = (int64_t)hub->desc.limits.sign_in_seconds * TICK_RATE;
    for (Guest *guest = hub->guests; guest; guest = guest->next) {
        if (!guest->account && !hub->desc.open && hub->tick > guest->greeted_at + patience) {
            guest_dismiss(hub, guest, RP_DENIAL_BUSY, "The connection was idle for too long.");
        } else if (guest->leaving && !rp_mailbox_size(&guest->held)) {
            guest_drop(hub, guest);
        }
    }
    for (Household **link = &hub->households, *household = NULL; (household = *link);) {
        if (!household->connections && household->logins_until < hub->tick) {
            *link = household->next;
            free(household);
        } else {
            link = &household->next;
        }
    }
}

void hub_tick(Hub *hub, int64_t now) {
    hub->tick++;
    hub->now = now;
    realm_tick(hub->realm, now);
    keeping_tick(hub);
    heartbeat_tick(hub);
    if (hub->tick % TICK_RATE == 0) {
        sweep(hub);
    }
    hub_poll(hub);
}

HubStatus hub_status(const Hub *hub) {
    HubStatus status = hub->status;
    status.census = realm_census(hub->realm);
    status.census.refusals += hub->status.census.refusals;
    status.servers = rp_max_int(hub->known.peer_count, 1);
    status.elected = hub->outlet.elected;
    status.fenced &= !hub->store_is_shared;
    status.trouble = hub->outlet.failing ? hub->trouble.text : NULL;
    for (const Guest *guest = hub->guests; guest; guest = guest->next) {
        status.players += guest->resident != NULL;
    }
    return status;
}

static void hub_free(Hub *hub) {
    for (Household *household = NULL; (household = hub->households); free(household)) {
        hub->households = household->next;
    }
    if (hub->realm) {
        realm_free(hub->realm);
    }
    if (hub->store.database) {
        hub->store.database->close(hub->store.database);
    }
    batch_free(&hub->pending);
    batch_free(&hub->commit.batch);
    rp_bytes_free(&hub->post.orders);
    rp_bytes_free(&hub->scratch);
    rp_bytes_free(&hub->departures);
    free(hub);
}

Hub *hub_open(const HubDesc *desc, RpError *error) {
    Hub *hub = rp_allocate(sizeof *hub);
    hub->desc = *desc;
    hub->now = desc->now;
    Database *database =
        (desc->open_database ? desc->open_database : sqlite_open)(desc->database, true, error);
    hub->store = (Store){database, desc->rules};
    keeping_open(hub);
    bool fine = database && database->claim(database, error) &&
                store_begin_run(&hub->store, desc->url, desc->now, error) &&
                (sodium_init() >= 0 || rp_fail(error, "libsodium does not start")) &&
                RUN_SQL(database, error, "SELECT MAX(id) FROM orders", .first = &hub->post.last);
    hub->run = hub->store.run;
    hub->store_is_shared = database && database->shared;
    if (!fine || !heartbeat_open(hub, error)) {
        hub_free(hub);
        return NULL;
    }
    hub->storage = worker_new(desc->threaded ? OWN_THREAD : NO_THREAD, desc->wake, desc->context);
    hub->hashing = worker_new(desc->threaded && !desc->open ? HUMBLE_THREAD : NO_THREAD, desc->wake,
                              desc->context);
    return hub;
}

bool hub_close(Hub *hub, RpError *error) {
    for (Guest *guest = hub->guests, *next = NULL; guest; guest = next) {
        next = guest->next;
        if (guest->line) {
            hub_disconnect(hub, guest);
        }
    }
    hub->commit_at = hub->tick;
    while (worker_collect(hub->hashing, true) || worker_collect(hub->storage, true) ||
           keeping_flush(hub)) {
    }
    bool stored = !hub->outlet.failing || rp_fail(error, "%s", hub->trouble.text);
    worker_free(hub->hashing);
    worker_free(hub->storage);
    RpError ignored; /* its leases then lapse */
    store_end_run(&hub->store, &ignored);
    hub_free(hub);
    return stored;
}
