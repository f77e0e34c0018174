/* realm.h: the running world. Commands and ticks go in; notices and changes come out, through an
 * outlet. It does no I/O, reads no clock and has no globals.
 *
 * All the changes of one call belong in one transaction, and it never waits for that: it marks the
 * notices that must. */
#pragma once

#include "world/realm/records.h"

typedef struct Realm Realm;
/* A hero who is in memory: connected, in a fight, in the tournament, or not yet stored. */
typedef struct Resident Resident;

typedef enum Urgency {
    AFTER_STORING, /* all the changes so far, and those of this call */
    IN_ORDER,      /* after the guest's earlier notices */
    AT_ONCE,
} Urgency;

/* What is passed to its functions lasts only for the call. They must not call the realm. */
typedef struct Outlet {
    void *context;
    void (*tell)(void *context, void *guest, Urgency urgency, const RpType *type,
                 const void *notice);
    void (*keep)(void *context, const Record *record);
    void (*enter)(void *context, const Movement *movement);
    void (*append)(void *context, const Record *engagement, size_t offset, const uint8_t *journal,
                   size_t size);
    /* The owner keeps these up to date. */
    int64_t open_batch; /* that changes now go into */
    int64_t stored_batch;
    bool failing;
} Outlet;

typedef struct RealmDesc {
    const Tuning *tuning;
    const RpCartridge *cartridge; /* for the referees: it must be the same as the clients' */
    const Outlet *outlet;
    int64_t run;     /* a number that no other start of a server on this world has had */
    uint64_t secret; /* seeds all that is random */
    int64_t now;     /* seconds from 1970 */
} RealmDesc;

Realm *realm_new(const RealmDesc *desc);
void realm_free(Realm *realm);
/* Give it each stored record but the heroes that are not `needed`, and then open it. */
void realm_restore(Realm *realm, const Record *record, const uint8_t *journal, size_t size);
void realm_open(Realm *realm);
/* Sixty times a second. */
void realm_tick(Realm *realm, int64_t now);

/* NULL if the account's hero is not in memory, and what is stored is then up to date. */
Resident *realm_find(Realm *realm, int64_t account);
Resident *realm_admit(Realm *realm, int64_t account, const Hero *hero);
/* What is wrong with it, its name's being taken aside. */
Verdict realm_check_create(const Create *create);
Resident *realm_create(Realm *realm, int64_t account, const Create *create);
const Hero *resident_hero(const Resident *resident);

/* `guest` is the outlet's own name for a connection. After parting, forget the resident. */
void realm_connect(Realm *realm, Resident *resident, void *guest);
void realm_part(Realm *realm, Resident *resident);
/* Any of EACH_COMMAND that is not about signing in. Its enums and rows must exist. */
void realm_hear(Realm *realm, Resident *resident, const RpType *type, const void *command);

/* One line, with something on it. */
bool is_sayable(const char *text);

/* An operator's orders. */
void realm_silence(Resident *resident, int64_t until);
void realm_announce(Realm *realm, const char *text);
void realm_start_tournament(Realm *realm);

typedef struct Census {
    int residents;
    int fights;
    int paused_fights;
    int64_t settled_fights;
    int64_t trades;
    int64_t fills; /* of orders on the market */
    int64_t refusals;
} Census;

Census realm_census(const Realm *realm);
