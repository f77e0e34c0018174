/* frames.h: a message as it crosses a WebSocket, for a host and for a server.
 * It is JSON, {"Chat":{"line":"Hello"}}, but for the two messages of a match, which are binary.
 * docs/referee.md gives both forms. */
#pragma once

#include "core/messages.h"

enum { RP_MAX_FRAME_BYTES = 64 << 10 };

/* JSON never starts with a byte as low as these. */
enum { RP_FRAME_PLAY = 1, RP_FRAME_NEWS = 2 };

static inline bool rp_frame_is_binary(const uint8_t *frame, size_t size) {
    return size > 0 && (frame[0] == RP_FRAME_PLAY || frame[0] == RP_FRAME_NEWS);
}

/* For a host, which knows no game's types. Both append, and only if they succeed. */
bool rp_frame_from_message(RpMessage message, RpBytes *frame);
bool rp_frame_to_message(RpReader frame, RpBytes *row, RpError *error);

/* For a server, which does. Writing appends. */
void rp_frame_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                    RpBytes *frame);
/* Returns which of `types` it filled `value` with, or -1. It refuses whatever would not arrive
 * exactly as it was sent, such as a number out of range or an unknown name. */
int rp_frame_read(const RpCartridge *cartridge, RpReader frame, const RpType *const *types,
                  int count, void *value, RpError *error);
