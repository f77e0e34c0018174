/* messages.h: the bytes of a row of messages, as a tick takes them and a replay stores them.
 * Each is its type's name, a length, and a value in the encoding of saves. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

enum { RP_MAX_MESSAGES_PER_TICK = 256 };

typedef struct RpMessage {
    const char *type;
    RpReader value;
} RpMessage;

/* Appends one. It fails, and appends nothing, if the other end would refuse it. */
bool rp_message_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                      RpBytes *row, RpError *error);
/* False at the end of the row, and at a malformed message, which also fails the reader. */
bool rp_message_next(RpReader *row, RpMessage *message);
/* Appends one that another row held. */
void rp_message_append(RpMessage message, RpBytes *row);
/* False if there is no such message, or it is of another type. */
bool rp_message_find(RpReader row, int index, const RpType *type, RpMessage *message);
/* On failure `value` is zeroed. */
bool rp_message_read(const RpCartridge *cartridge, RpMessage message, const RpType *type,
                     void *value, RpError *error);
/* For a server: it also fails where the other would clamp, cut or ignore a value. */
bool rp_message_read_exactly(const RpCartridge *cartridge, RpMessage message, const RpType *type,
                             void *value, RpError *error);
/* -1 if the row is malformed. */
int rp_messages_in(RpReader row);
