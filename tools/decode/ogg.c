/* Ogg Vorbis files. The pack keeps them as they are, so this proves that one is whole and that it
 * decodes, and measures it. */
#include "decode/decode.h"

#include "audio/recording.h"

#include <string.h>

enum {
    PAGE_HEAD = 27,
    CHECKSUM_AT = 22,
    FIRST_PAGE = 2,
    LAST_PAGE = 4,
    HEADERS = 2,
    MAX_COMMENTS = 4096
};

static bool fail_cut(RpError *error, const char *why) {
    return rp_fail(error, "it is not a whole Ogg Vorbis file (%s); export it again", why);
}

uint32_t ogg_checksum(const uint8_t *page, size_t size) {
    uint32_t sum = 0;
    for (size_t at = 0; at < size; at++) {
        sum ^= at >= CHECKSUM_AT && at < CHECKSUM_AT + 4 ? 0 : (uint32_t)page[at] << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31) * 0x04c11db7u;
        }
    }
    return sum;
}

typedef struct Page {
    int flags;
    uint64_t number;
    RpReader lengths; /* of its parts, a byte each; one under 255 ends a packet */
    RpReader body;
} Page;

static bool read_page(RpReader *file, Page *page, RpError *error) {
    const uint8_t *start = rp_read_bytes(file, 5);
    page->flags = (int)rp_read_fixed(file, 1);
    rp_read_bytes(file, 12);
    page->number = rp_read_fixed(file, 4);
    uint64_t checksum = rp_read_fixed(file, 4);
    size_t parts = (size_t)rp_read_fixed(file, 1);
    page->lengths = (RpReader){rp_read_bytes(file, parts), parts};
    size_t size = 0;
    for (size_t i = 0; page->lengths.data && i < parts; i++) {
        size += page->lengths.data[i];
    }
    page->body = (RpReader){rp_read_bytes(file, size), size};
    if (!start || file->failed) {
        return fail_cut(error, start && memcmp(start, "OggS", 5) != 0 ? "it is not in pages"
                                                                      : "it is cut short");
    }
    return checksum == ogg_checksum(start, PAGE_HEAD + parts + size) ||
           fail_cut(error, "a page fails its checksum");
}

/* Counts the packets that end on a page, and keeps the bytes of the first two. */
static void gather_headers(Page *page, int *packets, RpBytes *headers) {
    while (*packets < HEADERS && page->lengths.at < page->lengths.size) {
        size_t length = (size_t)rp_read_fixed(&page->lengths, 1);
        rp_bytes_add(&headers[*packets], rp_read_bytes(&page->body, length), length);
        *packets += length < 255;
    }
}

/* The decoder checks no checksums, and takes a file that stops early for a short one. Whatever
 * follows the last page is a tag, unless it is another stream. */
static bool check_pages(const RpBytes *bytes, RpBytes *headers, RpError *error) {
    RpReader file = {bytes->data, bytes->size};
    Page page = {0};
    int packets = 0;
    bool several = false;
    for (uint64_t number = 0; !several && !(page.flags & LAST_PAGE); number++) {
        if (!read_page(&file, &page, error)) {
            return false;
        }
        several = number && page.flags & FIRST_PAGE;
        if (!several && page.number != number) {
            return fail_cut(error, "a page is missing");
        }
        gather_headers(&page, &packets, headers);
    }
    const uint8_t *next = rp_read_bytes(&file, 4);
    several |= next && memcmp(next, "OggS", 4) == 0;
    return !several || rp_fail(error, "it holds several streams; export the sound alone");
}

/* The decoder trusts the lengths in this header, and writes past its memory if they are false. */
static bool check_comments(const RpBytes *packet, RpError *error) {
    RpReader header = {packet->data, packet->size};
    rp_read_bytes(&header, 7);
    rp_read_bytes(&header, rp_read_fixed(&header, 4));
    uint64_t count = rp_read_fixed(&header, 4);
    for (uint64_t i = 0; i < count && !header.failed; i++) {
        rp_read_bytes(&header, rp_read_fixed(&header, 4));
    }
    if (header.failed) {
        return fail_cut(error, "its comments are damaged");
    }
    return (count <= MAX_COMMENTS && packet->size <= RP_MAX_OGG_COMMENT_BYTES) ||
           rp_fail(error, "it may have %d comments, of %d MiB in all; remove its tags",
                   MAX_COMMENTS, RP_MAX_OGG_COMMENT_BYTES >> 20);
}

static bool read_identity(const RpBytes *packet, RpPackRecording *record, RpError *error) {
    RpReader file = {packet->data, packet->size};
    const uint8_t *codec = rp_read_bytes(&file, 11);
    record->channels = (uint32_t)rp_read_fixed(&file, 1);
    record->rate = (uint32_t)rp_read_fixed(&file, 4);
    if (codec && memcmp(codec, "\1vorbis", 7) != 0) {
        return rp_fail(error, "%s is not supported; export it as Ogg Vorbis",
                       memcmp(codec, "Opus", 4) == 0       ? "Opus"
                       : memcmp(codec + 1, "FLAC", 4) == 0 ? "FLAC"
                                                           : "its codec");
    }
    if (file.failed || !record->channels || !record->rate) {
        return fail_cut(error, "its header is damaged");
    }
    return record->rate <= RP_MAX_RECORDING_RATE ||
           rp_fail(error, "its rate is %u Hz, and may be %d; export it at 44100",
                   (unsigned)record->rate, RP_MAX_RECORDING_RATE);
}

bool decode_ogg(const RpBytes *file, RpBytes *recording, RpError *error) {
    RpPackRecording record = {RP_SOUND_OGG, .bytes.count = (uint32_t)file->size};
    RpBytes headers[HEADERS] = {{0}};
    bool whole = check_pages(file, headers, error) && read_identity(&headers[0], &record, error) &&
                 check_comments(&headers[1], error);
    rp_bytes_free(&headers[0]);
    rp_bytes_free(&headers[1]);
    if (!whole || !check_recording((int)record.channels, record.rate, 1, error)) {
        return false;
    }
    int32_t frames = rp_vorbis_decode(file->data, record.bytes.count, (int)record.channels, NULL,
                                      (int32_t)record.rate * RP_MAX_SOUND_SECONDS + 1);
    if (frames < 0) {
        return fail_cut(error, "its sound does not decode");
    }
    record.frames = (uint32_t)frames;
    rp_bytes_add(recording, &record, sizeof record);
    return check_recording((int)record.channels, record.rate, frames, error);
}
