/* mailbox.h: whole messages, first in and first out. Its owner limits it, by its size. */
#pragma once

#include "core/bytes.h"

enum { RP_MAILBOX_OVERHEAD = 4 }; /* bytes for each message */

/* All zeroes is empty. */
typedef struct RpMailbox {
    RpBytes bytes;
    size_t at;
} RpMailbox;

static inline size_t rp_mailbox_size(const RpMailbox *mailbox) {
    return mailbox->bytes.size - mailbox->at;
}

void rp_mailbox_put(RpMailbox *mailbox, const uint8_t *data, size_t size);
/* Appends the oldest message to `message`, if there is one. */
bool rp_mailbox_take(RpMailbox *mailbox, RpBytes *message);
/* It is then empty, and can be used again. */
void rp_mailbox_free(RpMailbox *mailbox);
