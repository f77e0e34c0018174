#include "fuzz/match.h"

#include "net/mailbox.h"
#include "net/session.h"

#include <reprise/game.h>
#include <reprise/random.h>

#include <stdlib.h>
#include <string.h>

enum { SEATS = 3, OPENING_FRAMES = 14, SEED_FRAMES = 20, MOST_FRAMES = 400, TERMS_BYTES = 1500 };

typedef enum Moment {
    GATHERING,
    PLAYING,
    DESYNC,
    HOST_RESTARTS,
    GUEST_RESTARTS,
    HOST_LEAVES,
    GUEST_LEAVES,
    MOMENT_COUNT,
} Moment;

/* A step's `what` is how many frames pass before its packet, and these. Its `whom` is the sender.
 */
enum { FRAMES = 15, WITH_REAL_PACKETS = 16, SLOWLY = 32, LEAVE = 0xc0 };

RP_STRUCT(Walk, (RpVec2, at, RP_MAX_PLAYERS), (uint32_t, digest), (RpRng, rng));

typedef struct Node {
    RpSession session;
    RpSimulation confirmed;
    RpMailbox inbox; /* each is the sender's role, and a packet */
    bool faulty;
} Node;

static struct {
    Node nodes[ROLE_COUNT];
    const Node *running;
    const Node *subject;
    bool cut_off; /* the subject gets no real packets */
    RpBytes *recording;
    double now;
    int frames;
} match;

static void step(Walk *walk, RpTick *tick) {
    for (int seat = 0; seat < SEATS; seat++) {
        walk->at[seat] =
            rp_vec2_add(walk->at[seat], rp_vec2_add(rp_stick(tick, seat), rp_look(tick, seat)));
        walk->digest = walk->digest * 31 + (uint32_t)strlen(rp_typed(tick, seat)) +
                       (uint32_t)rp_round(rp_pointer(tick, seat).x) + rp_joined(tick, seat);
        walk->digest += rp_pressed(tick, seat, RP_BUTTON_A) ? rp_random_bits(&walk->rng) : 0;
    }
    walk->digest += match.running && match.running->faulty;
}

RP_PROGRAM_(walk_program, Walk, .id = "walk", .players = SEATS, .step = step);

static RpSimulation *begin(void *self, RpReader terms, RpError *error) {
    static const RpPack no_assets;
    static RpCartridge cartridge;
    Node *node = self;
    REQUIRE(cartridge.program ||
            rp_cartridge_open(&cartridge, &walk_program, &no_assets, NULL, 0, error));
    REQUIRE(!node->confirmed.state);
    if (terms.size != TERMS_BYTES) {
        rp_fail(error, "the terms are damaged");
        return NULL;
    }
    REQUIRE(rp_simulation_open(&node->confirmed, &cartridge, (RpStart){rp_read_fixed(&terms, 8)}));
    return &node->confirmed;
}

static void sample(void *self, int32_t tick, RpInput *input) {
    int32_t beat = tick / 3 + (int32_t)((Node *)self - match.nodes);
    *input = (RpInput){.held = (uint32_t)beat % 4 << RP_BUTTON_A, .stick_x = (int8_t)(beat % 5)};
    if (tick % 11 == 0) {
        input->pointer_x = input->look_y = (int16_t)(tick % 1000);
        rp_text_set(input->text, "é");
    }
}

static bool confirm(void *self) {
    return !((Node *)self)->confirmed.failed;
}

/* Whatever a session was told, all that it says is well formed. */
static void send_packet(void *self, int address, const uint8_t *data, size_t size) {
    REQUIRE(rp_packet_read(&(RpPacket){0}, data, size));
    uint8_t letter[1 + RP_MAX_PACKET_BYTES] = {(uint8_t)((Node *)self - match.nodes)};
    memcpy(letter + 1, data, size);
    if (address < ROLE_COUNT) {
        rp_mailbox_put(&match.nodes[address].inbox, letter, 1 + size);
    }
}

static void close_node(Node *node) {
    rp_session_close(&node->session);
    rp_simulation_close(&node->confirmed);
    rp_mailbox_free(&node->inbox);
    memset(node, 0, sizeof *node);
}

/* In place of any that was there, whose ticket it takes. */
static void open_node(Role role) {
    static const uint8_t terms[TERMS_BYTES] = {7};
    Node *node = &match.nodes[role];
    RpSessionDesc desc = {
        .identity = {.game = "walk"},
        .seats = SEATS,
        .tick_rate = 60,
        .hosts = role == ROLE_HOST,
        .spectates = role == ROLE_SPECTATOR,
        .delay = 1,
        .nonce = 1 + role + 256 * (uint64_t)match.frames,
        .earlier = node->session.ticket,
        .players = SEATS,
        .ticket = {1 + (uint64_t)match.frames, 0, {11, 12, 13, 14}},
        .terms = {terms, sizeof terms},
        .earlier_terms = {terms, match.frames ? sizeof terms : 0},
        .self = node,
        .send = send_packet,
        .begin = begin,
        .sample = sample,
        .confirm = confirm,
    };
    close_node(node);
    rp_session_open(&node->session, &desc, match.now);
}

static void deliver(Node *node) {
    RpBytes letter = {0};
    for (; rp_mailbox_take(&node->inbox, &letter); rp_bytes_cut(&letter, 0)) {
        if (node == match.subject && match.recording) {
            fuzz_add_step(match.recording, 0, letter.data[0], letter.data + 1, letter.size - 1);
        }
        if (node != match.subject || !match.cut_off) {
            rp_session_receive(&node->session, letter.data[0], letter.data + 1, letter.size - 1,
                               match.now);
        }
    }
    rp_bytes_free(&letter);
}

static void run_frames(int count, double seconds) {
    for (; count > 0 && match.frames < MOST_FRAMES; count--, match.frames++) {
        match.now += seconds;
        for (Node *node = match.nodes; node < match.nodes + ROLE_COUNT; node++) {
            match.running = node;
            rp_session_update(&node->session, match.now);
            rp_session_advance(&node->session);
            rp_session_flush(&node->session);
            REQUIRE(fabs(rp_session_rate(&node->session) - 1) < 0.5);
        }
        for (Node *node = match.nodes; node < match.nodes + ROLE_COUNT; node++) {
            match.running = node;
            deliver(node);
        }
    }
}

static void open_match(Role subject, Moment moment) {
    memset(&match, 0, sizeof match);
    match.subject = &match.nodes[subject];
    for (Role role = 0; role < ROLE_COUNT; role++) {
        open_node(role);
    }
    if (moment == GATHERING) {
        return;
    }
    run_frames(OPENING_FRAMES, 1 / 60.0);
    for (Role role = 0; role < ROLE_SPECTATOR; role++) {
        REQUIRE(rp_confirmed_tick(&match.nodes[role].session.timeline) > 0);
    }
    match.nodes[ROLE_GUEST].faulty = moment == DESYNC;
    if (moment == HOST_RESTARTS || moment == GUEST_RESTARTS) {
        open_node(moment == HOST_RESTARTS ? ROLE_HOST : ROLE_GUEST);
    } else if (moment == HOST_LEAVES || moment == GUEST_LEAVES) {
        rp_session_leave(&match.nodes[moment == HOST_LEAVES ? ROLE_HOST : ROLE_GUEST].session);
    }
}

static void close_match(void) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        close_node(&match.nodes[role]);
    }
}

void match_run(Role subject, const uint8_t *data, size_t size) {
    RpReader input = {data, size};
    RpSession *session = &match.nodes[subject].session;
    open_match(subject, rp_read_fixed(&input, 1) % MOMENT_COUNT);
    for (FuzzStep next = {0}; fuzz_next_step(&input, &next);) {
        match.cut_off = !(next.what & WITH_REAL_PACKETS);
        run_frames(next.what & FRAMES, next.what & SLOWLY ? 0.25 : 1 / 60.0);
        match.running = match.subject;
        if ((next.what & LEAVE) == LEAVE) {
            rp_session_leave(session);
        }
        rp_session_receive(session, subject == ROLE_HOST ? next.whom : 0, next.data, next.size,
                           match.now);
    }
    run_frames(2, 1 / 60.0);
    close_match();
}

void match_seeds(Role subject, FuzzAdd *add) {
    for (Moment moment = 0; moment < MOMENT_COUNT; moment++) {
        RpBytes seed = {0};
        rp_bytes_add_fixed(&seed, moment, 1);
        open_match(subject, moment);
        match.recording = &seed;
        for (int i = 0; i < SEED_FRAMES; i++) {
            fuzz_add_step(&seed, 1, 0, NULL, 0);
            run_frames(1, 1 / 60.0);
        }
        REQUIRE(moment != DESYNC || match.nodes[ROLE_HOST].session.ending == RP_ENDING_DESYNC);
        close_match();
        add(&seed);
        rp_bytes_free(&seed);
    }
}
