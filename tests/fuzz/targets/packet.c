/* One packet of the session: read, written again, and its input added to a log. */
#include "fuzz/fuzz.h"

#include "core/input.h"
#include "net/wire.h"

#include <string.h>

enum { KNOWN_TICKS = 40 };

static RpLog known_log(void) {
    RpLog log = {0};
    for (int tick = 0; tick < KNOWN_TICKS; tick++) {
        RpInput input = {.held = (uint32_t)tick / 5, .joined = true};
        input.stick_x = (int8_t)(tick / 7);
        input.look_y = input.pointer_x = (int16_t)(tick / 9 * 300);
        input.menu = tick == 30;
        rp_text_set(input.text, tick == 20 ? "é" : "");
        rp_log_add(&log, &input);
    }
    return log;
}

/* What a log has taken in, it can pass on unchanged. */
static void pass_on(const RpLog *log) {
    RpLog copy = {0};
    RpBytes store = {0};
    while (copy.length < log->length) {
        RpStretch stretch = rp_log_stretch(log, copy.length, log->length, 300, &store);
        RpReader reader = stretch.changes;
        rp_stretch_skip(&reader, stretch.count);
        REQUIRE(stretch.count > 0 && !reader.failed && reader.at == reader.size);
        rp_log_extend(&copy, stretch, RP_MAX_NET_TICK);
    }
    REQUIRE(copy.length == log->length && copy.changes.size == log->changes.size);
    REQUIRE(rp_same_input(rp_log_at(&copy, copy.length), rp_log_at(log, log->length)));
    rp_bytes_free(&store);
    rp_log_free(&copy);
}

static void extend(RpStretch stretch, int32_t last) {
    RpLog log = known_log();
    RpInput known = *rp_log_at(&log, KNOWN_TICKS);
    rp_log_extend(&log, stretch, last);
    int32_t reach =
        stretch.after > KNOWN_TICKS ? 0 : rp_min_int(stretch.after + stretch.count, last);
    REQUIRE(log.length == rp_max_int(reach, KNOWN_TICKS));
    REQUIRE(rp_same_input(&known, rp_log_at(&log, KNOWN_TICKS)));
    pass_on(&log);
    rp_log_free(&log);
}

void fuzz_one(const uint8_t *data, size_t size) {
    RpPacket packet;
    if (!rp_packet_read(&packet, data, size)) {
        return;
    }
    for (int seat = 0; seat < packet.seats; seat++) {
        extend(packet.stretches[seat], seat % 2 ? KNOWN_TICKS + 5 : RP_MAX_NET_TICK);
    }
    RpBytes written[2] = {0};
    rp_packet_write(&packet, &written[0]);
    REQUIRE(rp_packet_read(&packet, written[0].data, written[0].size));
    rp_packet_write(&packet, &written[1]);
    REQUIRE(written[0].size == written[1].size);
    REQUIRE(memcmp(written[0].data, written[1].data, written[0].size) == 0);
    rp_bytes_free(&written[0]);
    rp_bytes_free(&written[1]);
}

void fuzz_seeds(FuzzAdd *add) {
    RpLog log = known_log();
    RpBytes store = {0};
    RpBytes seed = {0};
    RpPacket packet = {.greeting = {{RP_NET_VERSION, "walk"}, .nonce = 5}, .flags = RP_FLAGS};
    packet.bytes = (RpReader){(const uint8_t *)"terms", 5};
    packet.stretches[0] = rp_log_stretch(&log, 0, KNOWN_TICKS, 300, &store);
    packet.stretches[0].after = KNOWN_TICKS - 10;
    packet.stretches[1] = packet.stretches[0];
    packet.seats = RP_MAX_PLAYERS;
    for (packet.kind = 0; packet.kind <= RP_PACKET_MATCH; packet.kind++) {
        rp_packet_write(&packet, &seed);
        REQUIRE(rp_packet_read(&(RpPacket){0}, seed.data, seed.size));
        add(&seed);
    }
    rp_bytes_free(&seed);
    rp_bytes_free(&store);
    rp_log_free(&log);
}
