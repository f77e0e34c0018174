#include "net/stream.h"

enum { CHUNK_BYTES = 1000, WINDOW_BYTES = 16 * CHUNK_BYTES };

void rp_stream_post(RpStream *stream, RpLetter letter, const void *data, size_t size) {
    rp_bytes_add_fixed(&stream->out, letter, 1);
    rp_bytes_add_fixed(&stream->out, size, 4);
    rp_bytes_add(&stream->out, data, size);
}

bool rp_stream_collect(RpStream *stream, RpLetter *letter, RpReader *body) {
    RpReader reader = {stream->in.data, stream->in.size, stream->read};
    *letter = (RpLetter)rp_read_fixed(&reader, 1);
    size_t size = (size_t)rp_read_fixed(&reader, 4);
    *body = (RpReader){rp_read_bytes(&reader, size), size};
    stream->read = reader.failed ? stream->read : reader.at;
    return !reader.failed;
}

void rp_stream_take(RpStream *stream, const RpPacket *packet, double now) {
    size_t had = stream->in.size;
    size_t size = packet->bytes.size;
    if (packet->received > stream->acknowledged && packet->received <= stream->out.size) {
        stream->acknowledged = packet->received;
        stream->moved_at = now;
    }
    if (packet->offset <= had && had - packet->offset < size && had + size <= RP_MAX_STREAM_BYTES) {
        size_t known = had - packet->offset;
        rp_bytes_add(&stream->in, packet->bytes.data + known, size - known);
    }
    stream->owes_receipt |= size > 0;
}

bool rp_stream_give(RpStream *stream, RpPacket *packet, double now, double round_trip) {
    if (stream->sent <= stream->acknowledged || now > stream->moved_at + round_trip + 0.05) {
        stream->sent = stream->acknowledged;
        stream->moved_at = now;
    }
    size_t left =
        stream->sent < stream->acknowledged + WINDOW_BYTES ? stream->out.size - stream->sent : 0;
    size_t size = left < CHUNK_BYTES ? left : CHUNK_BYTES;
    if (!size && !stream->owes_receipt) {
        return false;
    }
    *packet = (RpPacket){
        RP_PACKET_STREAM, .received = (uint32_t)stream->in.size, .offset = (uint32_t)stream->sent,
        .bytes = {(const uint8_t *)rp_bytes_text(&stream->out) + stream->sent, size}};
    stream->sent += size;
    stream->owes_receipt = false;
    return true;
}

void rp_stream_free(RpStream *stream) {
    rp_bytes_free(&stream->out);
    rp_bytes_free(&stream->in);
    *stream = (RpStream){0};
}
