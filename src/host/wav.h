/* wav.h: the bytes of a 16-bit WAV file at the mixer's rate. */
#pragma once

#include "core/bytes.h"

void rp_wav_header(int channels, uint64_t frames, RpBytes *out);
void rp_wav_add(float sample, RpBytes *out);
