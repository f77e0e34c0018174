#include "net/mailbox.h"

#include <string.h>

enum { KEPT_BYTES = 64 << 10 }; /* the most that an empty one holds on to after a burst */

void rp_mailbox_put(RpMailbox *mailbox, const uint8_t *data, size_t size) {
    rp_bytes_add_fixed(&mailbox->bytes, size, RP_MAILBOX_OVERHEAD);
    rp_bytes_add(&mailbox->bytes, data, size);
}

bool rp_mailbox_take(RpMailbox *mailbox, RpBytes *message) {
    if (!rp_mailbox_size(mailbox)) {
        return false;
    }
    RpReader reader = {mailbox->bytes.data, mailbox->bytes.size, mailbox->at};
    size_t size = rp_read_fixed(&reader, RP_MAILBOX_OVERHEAD);
    rp_bytes_add(message, rp_read_bytes(&reader, size), size);
    mailbox->at = reader.at;
    size_t left = rp_mailbox_size(mailbox);
    if (!left && mailbox->bytes.capacity > KEPT_BYTES) {
        rp_mailbox_free(mailbox);
    } else if (mailbox->at > left / 4) {
        memmove(mailbox->bytes.data, mailbox->bytes.data + mailbox->at, left);
        rp_bytes_cut(&mailbox->bytes, left);
        mailbox->at = 0;
    }
    return true;
}

void rp_mailbox_free(RpMailbox *mailbox) {
    rp_bytes_free(&mailbox->bytes);
    *mailbox = (RpMailbox){0};
}
