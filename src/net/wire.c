/* One walk over a packet's fields both writes and reads it, so the two cannot disagree. */
#include "net/wire.h"

#include <string.h>

typedef struct Pen {
    RpBytes *out; /* NULL when reading */
    RpReader in;
} Pen;

static uint64_t fixed(Pen *pen, uint64_t value, int size) {
    if (!pen->out) {
        return rp_read_fixed(&pen->in, size);
    }
    rp_bytes_add_fixed(pen->out, value, size);
    return value;
}

static uint32_t number(Pen *pen, uint32_t value, uint32_t most) {
    if (pen->out) {
        rp_bytes_add_varint(pen->out, value);
        return value;
    }
    uint64_t read = rp_read_varint(&pen->in);
    pen->in.failed |= read > most;
    return pen->in.failed ? 0 : (uint32_t)read;
}

/* A tick near `base` takes one byte. */
static int32_t tick(Pen *pen, int32_t value, int32_t base) {
    if (pen->out) {
        rp_bytes_add_signed(pen->out, value - base);
        return value;
    }
    int64_t gap = rp_read_signed(&pen->in);
    pen->in.failed |= gap < -base || gap > RP_MAX_NET_TICK - base;
    return pen->in.failed ? 0 : base + (int32_t)gap;
}

static void walk_greeting(Pen *pen, RpPacket *packet) {
    RpHandshake *greeting = &packet->greeting;
    RpIdentity *identity = &greeting->identity;
    identity->version = number(pen, identity->version, UINT32_MAX);
    greeting->nonce = fixed(pen, greeting->nonce, 8);
    if (!pen->out && identity->version != RP_NET_VERSION) {
        pen->in.at = pen->in.size;
        return;
    }
    for (int i = 0; i < RP_LENGTH(identity->game) - 1; i++) {
        uint8_t letter = (uint8_t)fixed(pen, (uint8_t)identity->game[i], 1);
        pen->in.failed |= letter && (letter <= ' ' || letter > '~');
        identity->game[i] = (char)letter;
    }
    identity->rules = (int32_t)(uint32_t)fixed(pen, (uint32_t)identity->rules, 4);
    uint64_t *const longs[] = {&identity->layout, &identity->data, &greeting->match,
                               &greeting->token};
    for (int i = 0; i < RP_LENGTH(longs); i++) {
        *longs[i] = fixed(pen, *longs[i], 8);
    }
    uint32_t *const words[] = {&greeting->round, &greeting->waited_ms, &greeting->era,
                               &greeting->visit};
    for (int i = 0; i < RP_LENGTH(words); i++) {
        *words[i] = (uint32_t)fixed(pen, *words[i], 4);
    }
    greeting->seat = number(pen, greeting->seat, RP_WATCHER);
    greeting->refusal = number(pen, greeting->refusal, RP_REFUSAL_COUNT - 1);
    greeting->begun = number(pen, greeting->begun, 1);
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        packet->has[seat] = tick(pen, packet->has[seat], 0);
    }
}

static void walk_stretch(Pen *pen, RpStretch *stretch, int32_t base) {
    stretch->after = tick(pen, stretch->after, base);
    stretch->count = (int32_t)number(pen, (uint32_t)stretch->count,
                                     (uint32_t)(RP_MAX_NET_TICK - stretch->after));
    if (pen->out) {
        rp_bytes_add(pen->out, stretch->changes.data, stretch->changes.size);
    } else {
        stretch->changes = rp_stretch_skip(&pen->in, stretch->count);
    }
}

static void walk_match(Pen *pen, RpPacket *packet, uint32_t carried) {
    packet->flags = number(pen, packet->flags, RP_FLAGS);
    packet->stamp = (uint16_t)fixed(pen, packet->stamp, 2);
    packet->echo = (uint16_t)fixed(pen, packet->echo, 2);
    packet->tick = (int32_t)number(pen, (uint32_t)packet->tick, RP_MAX_NET_TICK);
    for (int seat = 0; seat < packet->seats; seat++) {
        packet->has[seat] = tick(pen, packet->has[seat], packet->tick);
        if (carried >> seat & 1) {
            walk_stretch(pen, &packet->stretches[seat], packet->tick);
        }
    }
    if (packet->flags & RP_FLAG_HASH) {
        packet->confirmed = tick(pen, packet->confirmed, packet->tick);
        packet->hash = (uint32_t)fixed(pen, packet->hash, 4);
    }
    if (packet->flags & RP_FLAG_GRANT) {
        packet->grant = tick(pen, packet->grant, packet->tick);
    }
    uint8_t *const news[] = {&packet->news.gathered, &packet->news.wanted, &packet->news.lost_seat,
                             &packet->news.lost_seconds};
    for (int i = 0; packet->flags & RP_FLAG_NEWS && i < RP_LENGTH(news); i++) {
        *news[i] = (uint8_t)fixed(pen, *news[i], 1);
    }
}

static void walk_stream(Pen *pen, RpPacket *packet) {
    packet->received = number(pen, packet->received, UINT32_MAX);
    packet->offset = number(pen, packet->offset, UINT32_MAX);
    uint32_t size = number(pen, (uint32_t)packet->bytes.size, RP_MAX_PACKET_BYTES);
    if (pen->out) {
        rp_bytes_add(pen->out, packet->bytes.data, size);
    } else {
        packet->bytes = (RpReader){rp_read_bytes(&pen->in, size), size};
    }
}

/* A match packet's first byte is its count of seats, and a bit for each stretch that it carries. */
static uint32_t first_byte(const RpPacket *packet) {
    uint32_t byte = (uint32_t)packet->seats << 4;
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        byte |= (uint32_t)(packet->stretches[seat].count > 0) << seat;
    }
    return packet->kind == RP_PACKET_MATCH ? byte : packet->kind;
}

static void walk(Pen *pen, RpPacket *packet) {
    uint32_t first = number(pen, first_byte(packet), RP_MAX_PLAYERS << 4 | 15);
    packet->seats = (int)(first >> 4);
    packet->kind = first < RP_PACKET_MATCH ? (RpPacketKind)first : RP_PACKET_MATCH;
    if (packet->kind <= RP_PACKET_REFUSAL) {
        walk_greeting(pen, packet);
        return;
    }
    packet->visit = (uint8_t)fixed(pen, packet->visit, 1);
    if (packet->kind == RP_PACKET_MATCH) {
        walk_match(pen, packet, first);
    } else if (packet->kind == RP_PACKET_STREAM) {
        walk_stream(pen, packet);
    }
}

void rp_packet_write(const RpPacket *packet, RpBytes *out) {
    RpPacket copy = *packet;
    rp_bytes_cut(out, 0);
    walk(&(Pen){out}, &copy);
}

bool rp_packet_read(RpPacket *packet, const uint8_t *data, size_t size) {
    Pen pen = {.in = {data, size}};
    *packet = (RpPacket){0};
    walk(&pen, packet);
    return !pen.in.failed && pen.in.at == size && size <= RP_MAX_PACKET_BYTES;
}
