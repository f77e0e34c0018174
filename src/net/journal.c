#include "net/journal.h"

#include <string.h>

/* An input's first byte is this plus its seat. */
enum { FIRST_INPUT_BYTE = 16 };

/* Each is written only if it is not zero. */
static const struct {
    size_t offset;
    int size;
} parts[] = {{offsetof(RpInput, held), 1},
             {offsetof(RpInput, held) + 1, 3},
             {offsetof(RpInput, stick_x), 2},
             {offsetof(RpInput, look_x), 4},
             {offsetof(RpInput, pointer_x), 4}};

void rp_journal_write(RpBytes *journal, const RpEntry *entry) {
    if (entry->kind != RP_ENTRY_INPUT) {
        rp_bytes_add_fixed(journal, entry->kind, 1);
        rp_bytes_add_fixed(journal, entry->hash, entry->kind == RP_ENTRY_SEAL ? 0 : 8);
        return;
    }
    rp_bytes_add_fixed(journal, FIRST_INPUT_BYTE + (uint64_t)entry->seat, 1);
    rp_bytes_add_fixed(journal, (uint64_t)entry->ahead, 1);
    size_t present = journal->size;
    rp_bytes_add_fixed(journal, 0, 1);
    for (int i = 0; i < RP_LENGTH(parts); i++) {
        uint32_t bits = 0;
        memcpy(&bits, (const char *)&entry->input + parts[i].offset, (size_t)parts[i].size);
        if (bits) {
            journal->data[present] |= (uint8_t)(1 << i);
            rp_bytes_add_fixed(journal, bits, parts[i].size);
        }
    }
}

bool rp_journal_read(RpReader *journal, int players, RpEntry *entry) {
    int first = (int)rp_read_fixed(journal, 1);
    if (first >= RP_ENTRY_SEAL && first <= RP_ENTRY_END) {
        *entry = (RpEntry){(RpEntryKind)first};
        entry->hash = first == RP_ENTRY_SEAL ? 0 : rp_read_fixed(journal, 8);
        return !journal->failed;
    }
    *entry = (RpEntry){RP_ENTRY_INPUT, first - FIRST_INPUT_BYTE};
    entry->ahead = (int)rp_read_fixed(journal, 1);
    uint64_t present = rp_read_fixed(journal, 1);
    for (int i = 0; i < RP_LENGTH(parts); i++) {
        if (present >> i & 1) {
            rp_put_fixed((uint8_t *)&entry->input + parts[i].offset,
                         rp_read_fixed(journal, parts[i].size), parts[i].size);
        }
    }
    return !journal->failed && entry->seat >= 0 && entry->seat < players &&
           entry->ahead < RP_MATCH_PREDICTION_TICKS && !(present >> RP_LENGTH(parts));
}

RpInput rp_match_input(const RpCartridge *cartridge, const RpInput *input) {
    return (RpInput){input->held & (uint32_t)(((uint64_t)1 << cartridge->action_count) - 1),
                     input->stick_x,
                     input->stick_y,
                     input->look_x,
                     input->look_y,
                     input->pointer_x,
                     input->pointer_y};
}

RpOpenTick *rp_ledger_at(RpLedger *ledger, int ahead) {
    ledger->open.count = rp_max_int(ledger->open.count, ahead + 1);
    return &ledger->open.items[ahead];
}

bool rp_ledger_give(RpLedger *ledger, const RpEntry *entry) {
    RpOpenTick *open = rp_ledger_at(ledger, entry->ahead);
    if (open->given >> entry->seat & 1) {
        return false;
    }
    open->given |= (uint8_t)(1 << entry->seat);
    open->inputs[entry->seat] = entry->input;
    return true;
}

/* A pointer has no neutral place, so it stays where it was. */
RpInput rp_stand_in(const RpInput *last, int32_t missed) {
    return missed <= RP_REFEREE_REPEAT_TICKS
               ? *last
               : (RpInput){.pointer_x = last->pointer_x, .pointer_y = last->pointer_y};
}

void rp_ledger_seal(RpLedger *ledger, int players) {
    const RpOpenTick *open = rp_ledger_at(ledger, 0);
    for (int seat = 0; seat < players; seat++) {
        bool given = open->given >> seat & 1;
        ledger->missed[seat] = given ? 0 : ledger->missed[seat] + 1;
        ledger->last[seat] =
            given ? open->inputs[seat] : rp_stand_in(&ledger->last[seat], ledger->missed[seat]);
    }
    rp_list_remove(&ledger->open, 0);
    ledger->sealed++;
}
