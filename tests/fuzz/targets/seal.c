/* The UDP handshake and seal. The input plays the network between a listener and two callers: it
 * delivers, repeats, misroutes, damages and invents datagrams. */
#include "fuzz/fuzz.h"

#include "platform/network/seal.h"

#include <reprise/random.h>

#include <sodium.h>
#include <string.h>

enum { ENDS = 3, KEPT = 8, MOST_STEPS = 200 };
enum { UPDATE, SEND, DELIVER, INVENT, RESTART, ACTION_COUNT };

typedef struct Datagram {
    uint8_t data[RP_SEAL_MAX_PAYLOAD + RP_SEAL_OVERHEAD];
    size_t size;
} Datagram;

static struct {
    RpSeal ends[ENDS]; /* the first listens */
    Datagram kept[KEPT];
    int sends;
    RpBytes
        payloads[MOST_STEPS]; /* each begins with its step's number, and is emptied on arrival */
    bool from_listener[MOST_STEPS];
    int arrivals;
    RpRng rng;
    double now;
} world;

/* Keys repeat from run to run, so that a finding does too. */
static uint32_t next_bits(void) {
    return rp_random_bits(&world.rng);
}

static void fill(void *const bytes, const size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = (uint8_t)next_bits();
    }
}

static void keep(void *self, const RpPlace *to, const uint8_t *data, size_t size) {
    (void)self, (void)to;
    Datagram *datagram = &world.kept[world.sends++ % KEPT];
    REQUIRE(size <= sizeof datagram->data);
    memcpy(datagram->data, data, size);
    datagram->size = size;
}

static void open_end(int end) {
    static const RpPlace listener;
    REQUIRE(rp_seal_open(&world.ends[end], &(RpSealDesc){end ? &listener : NULL, NULL, keep},
                         world.now));
}

/* Nothing comes out but what the other side sent, and that only once. */
static void receive(int end, int from, const uint8_t *data, size_t size) {
    RpBytes payload = {0};
    int sends = world.sends;
    if (rp_seal_receive(&world.ends[end], &(RpPlace){{from}}, data, size, &payload, world.now) >=
        0) {
        REQUIRE(payload.size > 0 && payload.data[0] < MOST_STEPS);
        RpBytes *sent = &world.payloads[payload.data[0]];
        REQUIRE(sent->size == payload.size && memcmp(sent->data, payload.data, sent->size) == 0);
        REQUIRE(world.from_listener[payload.data[0]] == (end != 0));
        rp_bytes_cut(sent, 0);
        world.arrivals++;
    }
    REQUIRE(world.sends == sends ||
            (world.sends == sends + 1 && world.kept[sends % KEPT].size <= size));
    rp_bytes_free(&payload);
}

/* The step's data is how many datagrams ago, how many bytes to cut, and bits to flip. */
static void deliver(int end, int from, const FuzzStep *step) {
    RpReader how = {step->data, step->size};
    Datagram copy = world.kept[(world.sends + KEPT - 1 - rp_read_fixed(&how, 1) % KEPT) % KEPT];
    size_t cut = rp_read_fixed(&how, 1);
    copy.size -= cut < copy.size ? cut : copy.size;
    for (size_t i = 0; i < copy.size; i++) {
        copy.data[i] ^= (uint8_t)rp_read_fixed(&how, 1);
    }
    receive(end, from, copy.data, copy.size);
}

static void take_step(const FuzzStep *step, int number) {
    int end = step->whom % ENDS;
    int other = step->whom / ENDS;
    RpBytes *payload = &world.payloads[number];
    switch (step->what % ACTION_COUNT) {
    case UPDATE:
        world.now += other / 4.0;
        rp_seal_update(&world.ends[end], world.now);
        break;
    case SEND:
        rp_bytes_add_fixed(payload, (uint64_t)number, 1);
        rp_bytes_add(payload, step->data, step->size);
        world.from_listener[number] = end == 0;
        rp_seal_send(&world.ends[end], other, payload->data, payload->size);
        break;
    case DELIVER:
        deliver(end, other, step);
        break;
    case INVENT:
        receive(end, other, step->data, step->size);
        break;
    default:
        open_end(end);
    }
}

void fuzz_one(const uint8_t *data, size_t size) {
    static randombytes_implementation repeatable = {.random = next_bits, .buf = fill};
    randombytes_set_implementation(&repeatable);
    REQUIRE(sodium_init() >= 0);
    memset(&world, 0, sizeof world);
    world.rng = rp_rng(1);
    for (int end = 0; end < ENDS; end++) {
        open_end(end);
    }
    RpReader input = {data, size};
    int number = 0;
    for (FuzzStep step = {0}; fuzz_next_step(&input, &step); number++) {
        if (number < MOST_STEPS) {
            take_step(&step, number);
        }
    }
    for (int i = 0; i < MOST_STEPS; i++) {
        rp_bytes_free(&world.payloads[i]);
    }
}

static void add_meeting(RpBytes *seed, int caller, int peer) {
    static const uint8_t unharmed[2 + RP_SEAL_GREETING_BYTES];
    const int steps[][2] = {
        {UPDATE, caller + 8 * ENDS}, {DELIVER, caller * ENDS}, {DELIVER, caller}, {SEND, caller},
        {DELIVER, caller * ENDS},    {SEND, peer * ENDS},      {DELIVER, caller}};
    for (int i = 0; i < RP_LENGTH(steps); i++) {
        fuzz_add_step(seed, steps[i][0], steps[i][1], unharmed, sizeof unharmed);
    }
}

void fuzz_seeds(FuzzAdd *add) {
    RpBytes seed = {0};
    add_meeting(&seed, 1, 1);
    add(&seed);
    add_meeting(&seed, 2, 2);
    add(&seed);
    fuzz_add_step(&seed, RESTART, 0, NULL, 0);
    add_meeting(&seed, 2, 1);
    fuzz_one(seed.data, seed.size);
    REQUIRE(world.arrivals == 6);
    add(&seed);
    rp_bytes_free(&seed);
}
