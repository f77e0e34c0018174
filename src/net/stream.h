/* stream.h: the few messages that must arrive whole and in order, over packets that may not. */
#pragma once

#include "net/wire.h"

enum {
    RP_MAX_STREAM_BYTES = 4 << 20,
    RP_MAX_TERMS_BYTES = RP_MAX_STREAM_BYTES - RP_MAX_PACKET_BYTES
};

typedef enum RpLetter {
    RP_LETTER_TERMS,  /* how the match begins */
    RP_LETTER_HASHES, /* the rest are for finding a desync */
    RP_LETTER_STATE,
    RP_LETTER_VERDICT,
} RpLetter;

/* All zeroes is ready to use. */
typedef struct RpStream {
    RpBytes out;
    size_t acknowledged;
    size_t sent;
    double moved_at; /* when `acknowledged` last grew, or sending went back to it */
    RpBytes in;
    size_t read;
    bool owes_receipt;
} RpStream;

void rp_stream_post(RpStream *stream, RpLetter letter, const void *data, size_t size);
/* The next whole letter. Its body is valid until the stream next takes a packet. */
bool rp_stream_collect(RpStream *stream, RpLetter *letter, RpReader *body);
void rp_stream_take(RpStream *stream, const RpPacket *packet, double now);
/* Fills the next packet that is due, if one is. */
bool rp_stream_give(RpStream *stream, RpPacket *packet, double now, double round_trip);
void rp_stream_free(RpStream *stream);

static inline bool rp_stream_delivered(const RpStream *stream) {
    return stream->acknowledged == stream->out.size;
}
