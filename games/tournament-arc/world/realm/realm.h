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
    /* The hero's record now belongs to another server. `guest`, which may be NULL, must forget its
     * resident, and is told nothing more by the realm. */
    void (*hand_over)(void *context, void *guest, int64_t account, int zone,
                      const Baggage *baggage);
    /* The owner keeps these up to date. */
    int64_t open_batch; /* that changes now go into */
    int64_t stored_batch;
    bool failing;
    bool elected; /* to run the tournament */
} Outlet;

typedef struct RealmDesc {
    const Tuning *tuning;
    const RpCartridge *cartridge; /* for the referees: it must be the same as the clients' */
    const Outlet *outlet;
    bool shared;     /* other servers have parts of the world */
    uint64_t secret; /* seeds all that is random */
    int64_t now;     /* seconds from 1970 */
} RealmDesc;

Realm *realm_new(const RealmDesc *desc);
void realm_free(Realm *realm);
/* It starts with no zones. Give it the records that are copied, and later each change that another
 * server makes to one. For new zones, gain them, give it their other records but the heroes that
 * are not `needed`, and open them. `block` is a number for ids, higher than any given before. */
void realm_restore(Realm *realm, const Record *record, const uint8_t *journal, size_t size);
void realm_gain_zones(Realm *realm, ZoneSet zones, int64_t block);
void realm_open_zones(Realm *realm, ZoneSet zones);
/* Stores all that is in it and hands over its heroes. It must not be the town's. */
void realm_lose_zone(Realm *realm, int zone);
bool realm_has_zone(const Realm *realm, int zone);
/* Sixty times a second. */
void realm_tick(Realm *realm, int64_t now);

/* NULL if the account's hero is not in memory, and what is stored is then up to date. */
Resident *realm_find(Realm *realm, int64_t account);
Resident *realm_admit(Realm *realm, const Record *record);
/* What is wrong with it, its name's being taken aside. */
Verdict realm_check_create(const Create *create);
Resident *realm_create(Realm *realm, int64_t account, const Create *create);
const Hero *resident_hero(const Resident *resident);

/* `guest` is the outlet's own name for a connection. After parting, forget the resident. */
void realm_connect(Realm *realm, Resident *resident, void *guest, const Baggage *baggage);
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
    int64_t handovers;
    int zones;
} Census;

Census realm_census(const Realm *realm);
