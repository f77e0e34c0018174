/* WAV files of whole numbers or floats, as 16-bit samples. */
#include "decode/decode.h"

#include "audio/recording.h"

#include <stdlib.h>
#include <string.h>

enum { PCM = 1, FLOAT = 3, EXTENSIBLE = 0xfffe, HIGHEST_KEPT_RATE = 48000, FILTER_REACH = 16 };

typedef struct Wave {
    int encoding;
    int channels;
    uint32_t rate;
    int sample_size;
    const uint8_t *data;
    int64_t frames;
} Wave;

static bool fail_cut(RpError *error, const char *why) {
    return rp_fail(error, "it is not a whole WAV file (%s); export it again", why);
}

static const char *encoding_name(int encoding) {
    switch (encoding) {
    case 0x02:
    case 0x11:
        return "ADPCM";
    case 0x06:
        return "A-law";
    case 0x07:
        return "mu-law";
    case 0x55:
        return "MP3";
    default:
        return "this form of compression";
    }
}

static bool read_format(RpReader chunk, size_t data_size, Wave *wave, RpError *error) {
    wave->encoding = (int)rp_read_fixed(&chunk, 2);
    wave->channels = (int)rp_read_fixed(&chunk, 2);
    wave->rate = (uint32_t)rp_read_fixed(&chunk, 4);
    rp_read_bytes(&chunk, 4);
    int frame_size = (int)rp_read_fixed(&chunk, 2);
    if (wave->encoding == EXTENSIBLE) {
        rp_read_bytes(&chunk, 10);
        wave->encoding = (int)rp_read_fixed(&chunk, 2);
    }
    if (chunk.failed || !wave->channels || !wave->rate) {
        return fail_cut(error, "its format is damaged");
    }
    if (wave->encoding != PCM && wave->encoding != FLOAT) {
        return rp_fail(error, "%s (encoding %d) is not supported; export it as PCM",
                       encoding_name(wave->encoding), wave->encoding);
    }
    int size = wave->sample_size = frame_size / wave->channels;
    wave->frames = frame_size ? (int64_t)data_size / frame_size : 0;
    bool known = wave->encoding == PCM ? size >= 1 && size <= 4 : size == 4 || size == 8;
    return (known && size * wave->channels == frame_size) ||
           rp_fail(error, "samples of %d bits are not supported; export it as 16-bit PCM",
                   size * 8);
}

/* A program that writes to a pipe cannot go back to fill in the size, and leaves a huge one. */
static bool read_chunks(const RpBytes *bytes, Wave *wave, RpError *error) {
    RpReader file = {bytes->data, bytes->size};
    const uint8_t *head = rp_read_bytes(&file, 12);
    if (!head || memcmp(head, "RIFF", 4) != 0 || memcmp(head + 8, "WAVE", 4) != 0) {
        return fail_cut(error, "it does not start as RIFF WAVE");
    }
    RpReader format = {0};
    RpReader data = {0};
    while (!format.data || !data.data) {
        const uint8_t *name = rp_read_bytes(&file, 4);
        uint64_t size = rp_read_fixed(&file, 4);
        size = size >= 0x7fff0000 ? file.size - file.at : size;
        RpReader chunk = {rp_read_bytes(&file, size), (size_t)size};
        if (file.failed) {
            return fail_cut(error, "it is cut short");
        }
        format = memcmp(name, "fmt ", 4) == 0 ? chunk : format;
        data = memcmp(name, "data", 4) == 0 ? chunk : data;
        rp_read_bytes(&file, size % 2);
    }
    wave->data = data.data;
    return read_format(format, data.size, wave, error);
}

static float level_at(const Wave *wave, int64_t frame, int channel) {
    const uint8_t *at = wave->data + (frame * wave->channels + channel) * wave->sample_size;
    if (wave->encoding == PCM) {
        uint32_t bits = 0;
        for (int i = 0; i < wave->sample_size; i++) {
            bits = bits >> 8 | (uint32_t)at[i] << 24;
        }
        /* Only 8-bit samples count from the bottom. */
        return (float)(int32_t)(wave->sample_size == 1 ? bits ^ 0x80000000u : bits) * 0x1p-31f;
    }
    float single = 0;
    double level = 0;
    memcpy(wave->sample_size == 4 ? (void *)&single : &level, at, (size_t)wave->sample_size);
    level += single;
    return isnan(level) ? 0 : level < -1 ? -1 : level > 1 ? 1 : (float)level;
}

/* A windowed sinc that keeps what lies under half of the lowered rate, from its centre outward. */
static float *low_pass(int factor, int reach) {
    float *weights = rp_allocate(((size_t)reach + 1) * sizeof *weights);
    double sum = weights[0] = 1;
    for (int i = 1; i <= reach; i++) {
        float angle = 0.9f * RP_PI * (float)i / (float)factor;
        float window = 0.5f + 0.5f * rp_cos(RP_PI * (float)i / (float)reach);
        weights[i] = rp_sin(angle) / angle * window;
        sum += 2.0 * weights[i];
    }
    for (int i = 0; i <= reach; i++) {
        weights[i] = (float)(weights[i] / sum);
    }
    return weights;
}

static void convert(const Wave *wave, int factor, int16_t *samples) {
    int reach = factor > 1 ? FILTER_REACH * factor : 0;
    float *weights = low_pass(factor, reach);
    for (int64_t centre = 0; centre < wave->frames; centre += factor) {
        int64_t first = centre > reach ? centre - reach : 0;
        int64_t last = centre + reach < wave->frames ? centre + reach : wave->frames - 1;
        for (int channel = 0; channel < wave->channels; channel++) {
            float level = 0;
            for (int64_t frame = first; frame <= last; frame++) {
                level += weights[llabs(frame - centre)] * level_at(wave, frame, channel);
            }
            *samples++ = rp_sample_of(level);
        }
    }
    free(weights);
}

/* The mixer does not filter, so what lies above hearing would fold down into it. A high rate is
 * divided here instead, by a whole number. */
bool decode_wav(const RpBytes *file, RpBytes *recording, RpError *error) {
    Wave wave = {0};
    if (!read_chunks(file, &wave, error) ||
        !check_recording(wave.channels, wave.rate, wave.frames, error)) {
        return false;
    }
    int factor = (int)((wave.rate - 1) / HIGHEST_KEPT_RATE) + 1;
    RpPackRecording record = {RP_SOUND_PCM, (wave.rate - 1) / (uint32_t)factor + 1,
                              (uint32_t)wave.channels, (uint32_t)((wave.frames - 1) / factor + 1)};
    record.bytes.count = record.frames * record.channels * 2;
    rp_bytes_add(recording, &record, sizeof record);
    convert(&wave, factor, rp_bytes_grow(recording, record.bytes.count));
    return true;
}
