/* journal.h: a refereed match's log, as bytes and as a ledger of where they have got to.
 * The referee and each client apply the same records in the same order, so they seal the same
 * inputs. docs/referee.md gives the bytes. */
#pragma once

#include "core/simulation.h"

#include <reprise/referee.h>

typedef enum RpEntryKind {
    RP_ENTRY_SEAL = 1, /* of the next tick */
    RP_ENTRY_HASH,     /* of the sealed state */
    RP_ENTRY_END,      /* likewise, and it is the last */
    RP_ENTRY_INPUT,
} RpEntryKind;

typedef struct RpEntry {
    RpEntryKind kind;
    int seat;
    int ahead; /* 0 is the tick after the last sealed one */
    RpInput input;
    uint64_t hash;
} RpEntry;

void rp_journal_write(RpBytes *journal, const RpEntry *entry);
/* False if it is malformed or cut off. */
bool rp_journal_read(RpReader *journal, int players, RpEntry *entry);

/* The part of an input that a match takes: no text, no menu entry, and only the game's actions. */
RpInput rp_match_input(const RpCartridge *cartridge, const RpInput *input);

/* `ahead` is under RP_MATCH_PREDICTION_TICKS. */
RpOpenTick *rp_ledger_at(RpLedger *ledger, int ahead);
/* False if the seat has an input for that tick already. */
bool rp_ledger_give(RpLedger *ledger, const RpEntry *entry);
/* Seals the next tick. Its inputs are then the ledger's `last`. */
void rp_ledger_seal(RpLedger *ledger, int players);
/* What stands in for an input that is missing for the `missed`th tick in a row. */
RpInput rp_stand_in(const RpInput *last, int32_t missed);
