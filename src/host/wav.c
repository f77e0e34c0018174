#include "host/wav.h"

#include "audio/synth.h"

#include <reprise/math.h>

enum { HEADER_REST = 36 };

void rp_wav_header(int channels, uint64_t frames, RpBytes *out) {
    uint64_t frame_bytes = 2 * (uint64_t)channels;
    uint64_t most = (UINT32_MAX - HEADER_REST) / frame_bytes;
    uint64_t size = (frames < most ? frames : most) * frame_bytes;
    rp_bytes_add(out, "RIFF", 4);
    rp_bytes_add_fixed(out, HEADER_REST + size, 4);
    rp_bytes_add(out, "WAVEfmt \x10\0\0\0\x01\0", 14);
    rp_bytes_add_fixed(out, (uint64_t)channels, 2);
    rp_bytes_add_fixed(out, RP_SAMPLE_RATE, 4);
    rp_bytes_add_fixed(out, RP_SAMPLE_RATE * frame_bytes, 4);
    rp_bytes_add_fixed(out, frame_bytes, 2);
    rp_bytes_add_fixed(out, 16, 2);
    rp_bytes_add(out, "data", 4);
    rp_bytes_add_fixed(out, size, 4);
}

void rp_wav_add(float sample, RpBytes *out) {
    rp_bytes_add_fixed(out, (uint16_t)rp_round(rp_clamp(sample, -1, 1) * INT16_MAX), 2);
}
