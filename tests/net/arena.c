#include "net/arena.h"

typedef struct Flight {
    double due;
    int from;
    int to; /* an address; 0 is whoever hosts */
    size_t size;
    uint8_t data[RP_MAX_PACKET_BYTES];
} Flight;

static const Node *running;
static RpSound punch_sound;

static void start(Brawl *brawl, RpTick *tick) {
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        brawl->fighters[seat].lives = (int32_t)(tick->seed >> 32);
    }
}

static void punch(Brawl *brawl, RpTick *tick, int seat) {
    rp_play(tick, punch_sound);
    for (int other = 0; other < RP_MAX_PLAYERS && !brawl->over; other++) {
        if (other != seat && rp_joined(tick, other) && !rp_held(tick, other, RP_BUTTON_B) &&
            --brawl->fighters[other].lives == 0) {
            brawl->over = true;
            rp_event(tick, "ending", .seat = seat);
        }
    }
}

static void step(Brawl *brawl, RpTick *tick) {
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        Fighter *fighter = &brawl->fighters[seat];
        if (fighter->here != rp_joined(tick, seat)) {
            fighter->here = !fighter->here;
            *(fighter->here ? &fighter->came_at : &fighter->left_at) = tick->number;
        }
        fighter->at =
            rp_vec2_add(fighter->at, rp_vec2_add(rp_stick(tick, seat), rp_look(tick, seat)));
        brawl->digest = brawl->digest * 31 + (uint64_t)rp_round(rp_pointer(tick, seat).x) +
                        (uint8_t)*rp_typed(tick, seat);
        if (rp_pressed(tick, seat, RP_BUTTON_A) && !brawl->over) {
            brawl->digest += rp_random_bits(&brawl->rng);
            punch(brawl, tick, seat);
        }
    }
    if (running && running->fault_tick == tick->number) {
        brawl->fighters[1].lives++;
    }
}

RP_PROGRAM_(brawl_2, Brawl, .id = "brawl", .players = 2, .start = start, .step = step);
RP_PROGRAM_(brawl_3, Brawl, .id = "brawl", .players = 3, .start = start, .step = step);
RP_PROGRAM_(brawl_4, Brawl, .id = "brawl", .players = 4, .start = start, .step = step);

static void travel(Arena *arena, Road *road, Flight flight) {
    road->packets++;
    road->bytes += (int64_t)flight.size;
    road->longest = flight.size > road->longest ? flight.size : road->longest;
    for (int copies = 1 + rp_random_chance(&arena->rng, road->doubles); copies--;) {
        Flight copy = flight;
        copy.due = fmax(arena->now + road->delay + road->jitter * rp_random(&arena->rng),
                        road->closed_until);
        if (rp_random_chance(&arena->rng, road->cuts)) {
            copy.size = (size_t)rp_random_int(&arena->rng, 0, (int)copy.size - 1);
        }
        if (!rp_random_chance(&arena->rng, road->loss)) {
            rp_bytes_add(&arena->flying, &copy, sizeof copy);
        }
    }
}

static void send_packet(void *self, int address, const uint8_t *data, size_t size) {
    Node *node = self;
    Arena *arena = node->arena;
    Flight flight = {
        .from = node->session.desc.hosts ? 0 : node->address, .to = address, .size = size};
    assert_in_range(size, 1, RP_MAX_PACKET_BYTES);
    memcpy(flight.data, data, size);
    travel(arena, address ? &arena->nodes[address - 1].down : &node->up, flight);
}

static RpSimulation *begin(void *self, RpReader terms, RpError *error) {
    Node *node = self;
    RpStart how = {rp_read_fixed(&terms, 8)};
    (void)error;
    assert_true(rp_simulation_open(&node->confirmed, node->arena->cartridge, how));
    return &node->confirmed;
}

static void sample(void *self, int32_t tick, RpInput *input) {
    Node *node = self;
    RpInput *held = &node->input;
    if (node->script) {
        input->held = node->script(node->session.seat, tick);
        return;
    }
    held->held ^=
        rp_random_chance(&node->hands, 0.12f) ? 1u << rp_random_int(&node->hands, 0, 5) : 0;
    *input = *held;
    if (rp_random_chance(&node->hands, 0.01f)) {
        held->pointer_x = (int16_t)rp_random_bits(&node->hands);
        held->stick_y = (int8_t)rp_random_int(&node->hands, -127, 127);
        input->look_x = (int16_t)rp_random_bits(&node->hands);
        rp_text_set(input->text, "é");
    }
}

static int count_endings(const RpEffects *effects) {
    int count = 0;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        count += rp_effect_at(effects, i)->kind == RP_EFFECT_EVENT;
    }
    return count;
}

static bool confirm(void *self) {
    Node *node = self;
    uint64_t hash = rp_simulation_hash(&node->confirmed);
    rp_bytes_add(&node->inputs, &node->confirmed.inputs, sizeof(RpInputs));
    rp_bytes_add(&node->hashes, &hash, sizeof hash);
    node->endings += count_endings(&node->confirmed.effects);
    return node->confirmed.clock.tick != node->last_tick;
}

static void close_arena(void *arena) {
    Arena *self = arena;
    for (; self->count; self->count--) {
        Node *node = &self->nodes[self->count - 1];
        rp_session_close(&node->session);
        rp_simulation_close(&node->confirmed);
        rp_bytes_free(&node->inputs);
        rp_bytes_free(&node->hashes);
    }
    rp_bytes_free(&self->flying);
}

static void forget_cartridge(void *cartridge) {
    *(const RpCartridge **)cartridge = NULL;
}

Arena *open_arena(uint64_t seed, int seats, double round_trip, float loss) {
    const RpProgram *const programs[] = {&brawl_2, &brawl_3, &brawl_4};
    static const RpCartridge *cartridges[RP_LENGTH(programs)];
    static Arena only;
    Arena *arena = &only;
    close_arena(arena);
    memset(arena, 0, sizeof *arena);
    if (!cartridges[seats - 2]) {
        at_test_end(forget_cartridge, (void *)&cartridges[seats - 2]);
        cartridges[seats - 2] =
            open_game(programs[seats - 2], bake(ASSETS("punch.zzfx", "[1]")), NULL);
    }
    punch_sound = rp_asset_id("SOUND_PUNCH");
    arena->cartridge = cartridges[seats - 2];
    arena->rng = rp_rng(seed);
    arena->road = (Road){round_trip / 2, .loss = loss};
    arena->lives = 1000000;
    arena->terms_size = 5000;
    arena->desc = (RpSessionDesc){{.game = "brawl"},
                                  seats,
                                  60,
                                  .delay = RP_USUAL_DELAY,
                                  .players = seats,
                                  .send = send_packet,
                                  .begin = begin,
                                  .sample = sample,
                                  .confirm = confirm};
    return at_test_end(close_arena, arena);
}

static uint64_t random_long(Arena *arena) {
    uint64_t high = rp_random_bits(&arena->rng);
    return high << 32 | rp_random_bits(&arena->rng);
}

/* Each clock has a zero of its own. */
static double clock_of(const Node *node) {
    return node->address * 777.7 + node->arena->now * node->speed;
}

static Node *add_node(Arena *arena, RpSessionDesc desc) {
    assert_true(arena->count < MOST_NODES);
    Node *node = &arena->nodes[arena->count++];
    *node =
        (Node){arena, .address = arena->count, .up = arena->road, .down = arena->road, .speed = 1};
    node->next_frame = arena->now + rp_random(&arena->rng) / 60;
    node->hands = rp_rng(random_long(arena));
    desc.self = node;
    desc.nonce = random_long(arena);
    rp_session_open(&node->session, &desc, clock_of(node));
    arena->host = desc.hosts ? node : arena->host;
    return node;
}

/* The terms are the seed, whose upper half is the lives, and enough padding to need many packets.
 */
static Node *add_host_with(Arena *arena, RpSessionDesc desc) {
    uint8_t *terms = scratch(arena->terms_size);
    rp_put_fixed(terms, (uint64_t)arena->lives << 32 | rp_random_bits(&arena->rng), 8);
    desc.hosts = true;
    desc.terms = (RpReader){terms, arena->terms_size};
    desc.ticket.match = random_long(arena);
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        desc.ticket.tokens[seat] = random_long(arena);
    }
    return add_node(arena, desc);
}

Node *add_host(Arena *arena) {
    return add_host_with(arena, arena->desc);
}

Node *add_guest(Arena *arena) {
    return add_node(arena, arena->desc);
}

Node *add_spectator(Arena *arena) {
    RpSessionDesc desc = arena->desc;
    desc.spectates = true;
    return add_node(arena, desc);
}

void fill_arena(Arena *arena) {
    add_host(arena);
    for (int seat = 1; seat < arena->desc.seats; seat++) {
        add_guest(arena);
    }
}

Node *restart(Node *old) {
    RpSessionDesc desc = old->arena->desc;
    desc.earlier = old->session.ticket;
    desc.earlier_terms = (RpReader){old->session.terms.data, old->session.terms.size};
    return old->session.desc.hosts ? add_host_with(old->arena, desc) : add_node(old->arena, desc);
}

static void deliver(Arena *arena, Node *node) {
    int kept = 0;
    for (int i = 0; i < RP_ITEM_COUNT(Flight, &arena->flying); i++) {
        const Flight *flight = &RP_ITEMS(Flight, &arena->flying)[i];
        if (flight->due > arena->now ||
            (flight->to ? flight->to != node->address : node != arena->host)) {
            memmove(&RP_ITEMS(Flight, &arena->flying)[kept++], flight,
                    offsetof(Flight, data) + flight->size);
        } else if (!node->dead) {
            /* Receiving may send, which moves the list. */
            Flight copy = *flight;
            rp_session_receive(&node->session, copy.from, copy.data, copy.size, clock_of(node));
        }
    }
    rp_bytes_cut(&arena->flying, (size_t)kept * sizeof(Flight));
}

static void run_frame(Node *node) {
    RpSession *session = &node->session;
    RpEffects *heard = &session->timeline.heard;
    rp_session_update(session, clock_of(node));
    for (node->due += rp_session_rate(session); node->due >= 1; node->due -= 1) {
        node->waits += !rp_session_advance(session) && session->phase == RP_PHASE_PLAYING;
        node->predicted_endings += count_endings(&session->timeline.predicted.effects);
    }
    rp_session_flush(session);
    for (int i = 0; i < rp_effect_count(heard); i++) {
        ++*(rp_effect_at(heard, i)->kind == RP_EFFECT_CUT ? &node->cuts : &node->sounds);
    }
    rp_bytes_cut(&heard->items, 0);
    node->deepest = rp_max_int(node->deepest, session->timeline.depth);
}

void run_seconds(Arena *arena, double seconds) {
    for (double end = arena->now + seconds; arena->now < end;) {
        Node *next = arena->nodes;
        for (Node *node = arena->nodes; node < arena->nodes + arena->count; node++) {
            next = node->next_frame < next->next_frame ? node : next;
        }
        arena->now = next->next_frame;
        next->next_frame += 1 / (60 * next->speed);
        running = next;
        if (!next->asleep) {
            deliver(arena, next);
        }
        if (!next->asleep && !next->dead) {
            run_frame(next);
        }
        running = NULL;
    }
}

void finish_at(Arena *arena, int32_t tick) {
    double deadline = arena->now + 30 + tick / 10.0;
    for (Node *node = arena->nodes; node < arena->nodes + arena->count; node++) {
        node->last_tick = tick;
    }
    for (Node *node = arena->nodes; node < arena->nodes + arena->count; node++) {
        bool was_playing = !node->dead && !node->session.ending;
        while (was_playing && node->session.phase != RP_PHASE_ENDED && arena->now < deadline) {
            run_seconds(arena, 0.1);
        }
        expect(!was_playing ||
                   (confirmed_tick(node) == tick && node->session.ending == RP_ENDING_LEFT),
               "node %d is in phase %d at tick %d of %d: %s", node->address, node->session.phase,
               confirmed_tick(node), tick, node->session.reason.text);
    }
}

void assert_all_match_offline(const Arena *arena, const Node *reference) {
    RpSimulation offline;
    assert_true(
        rp_simulation_open(&offline, arena->cartridge, (RpStart){reference->confirmed.seed}));
    for (int i = 0; i < RP_ITEM_COUNT(RpInputs, &reference->inputs); i++) {
        assert_true(rp_simulation_step(&offline, &RP_ITEMS(RpInputs, &reference->inputs)[i]));
        uint64_t hash = rp_simulation_hash(&offline);
        for (const Node *node = arena->nodes; node < arena->nodes + arena->count; node++) {
            /* A killed host may have confirmed input of its own that nobody ever got. */
            bool counts = i < confirmed_tick(node) && !(node->dead && node->session.desc.hosts);
            expect(!counts || RP_ITEMS(uint64_t, &node->hashes)[i] == hash,
                   "node %d differs at tick %d", node->address, i + 1);
        }
    }
    rp_simulation_close(&offline);
}
