/* messages.h: described structs to and from a server.
 * Sending is an effect, and what has arrived is input to a tick. Both ends know a message by the
 * name of its type and its fields by theirs. A replay holds what arrived, so it needs no server.
 *
 *     for (int i = 0; i < rp_message_count(tick); i++) {
 *         Chat chat;
 *         if (rp_receive(tick, i, Chat, &chat)) { ... }
 *     } */
#pragma once

#include <reprise/tick.h>

enum { RP_MAX_MESSAGE_BYTES = 16 << 10 };

/* rp_send(tick, Chat, &chat) sends a copy once this tick is confirmed. With no server, it goes
 * nowhere. */
#define rp_send(tick, Type, ...) \
    rp_send_(tick, RP_TYPE(Type), RP_POINTER_TO_(const Type, __VA_ARGS__))

/* How many messages arrived for this tick. They are in the order that they were sent in. */
int rp_message_count(const RpTick *tick);
/* Fills `value` if the message at `index` is a sound `Type`: its enums, rows and assets exist, its
 * numbers are finite, and its text is UTF-8. Fields that it lacks are zero. */
#define rp_receive(tick, index, Type, value) \
    rp_receive_(tick, index, RP_TYPE(Type), RP_POINTER_TO_(Type, value))

/* Lets the compiler refuse a pointer to another type. */
#define RP_POINTER_TO_(Type, ...) ((Type *[]){__VA_ARGS__}[0])

void rp_send_(RpTick *tick, const RpType *type, const void *value);
bool rp_receive_(RpTick *tick, int index, const RpType *type, void *value);
