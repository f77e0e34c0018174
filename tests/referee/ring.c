#include "ring.h"

#include "assets.h"
#include "core/messages.h"

const RpCartridge *arena_cartridge(const RpProgram *program) {
    return open_game(program, bake(SOURCE_FOLDER "/tests/referee/assets"), NULL);
}

static void leave(Client *client) {
    rp_simulation_close(&client->simulation);
    rp_bytes_free(&client->up.letters);
    rp_bytes_free(&client->down.letters);
}

static void close_ring(void *thing) {
    Ring *ring = thing;
    rp_referee_free(ring->referee);
    for (int i = 0; i < RING_CLIENTS; i++) {
        leave(&ring->clients[i]);
    }
}

Ring *open_ring(const RpCartridge *cartridge, Offer offer, RpRefereeDesc desc) {
    Ring *ring = at_test_end(close_ring, scratch(sizeof *ring));
    Duel first = duel_from(&offer);
    desc.cartridge = ring->cartridge = cartridge;
    desc.rules = &duel_rules;
    desc.first = &first;
    desc.match = offer.match = MATCH_ID;
    ring->offer = offer;
    ring->rng = rp_rng(offer.seed);
    ring->referee = rp_referee_new(&desc);
    return ring;
}

Ring *plain_ring(int32_t length) {
    return open_ring(arena_cartridge(&rp_program),
                     (Offer){.seed = 1, .length = length, .health = 100000}, (RpRefereeDesc){0});
}

static void add_due_time(Ring *ring, Link *link) {
    int32_t due = ring->now + link->delay + rp_random_int(&ring->rng, 0, link->jitter);
    rp_bytes_add_fixed(&link->letters, (uint64_t)due, 4);
}

/* Gives the bytes of the next message, if it has arrived. */
static bool take_letter(const Ring *ring, Link *link, RpReader *letter) {
    RpReader reader = {link->letters.data, link->letters.size, link->read};
    RpMessage message;
    if (link->stalled || (int32_t)rp_read_fixed(&reader, 4) > ring->now ||
        !rp_message_next(&reader, &message)) {
        return false;
    }
    *letter = (RpReader){reader.data + link->read + 4, reader.at - link->read - 4};
    link->read = reader.at;
    return true;
}

void post(Ring *ring, Client *client, const RpType *type, const void *value) {
    RpError error;
    add_due_time(ring, &client->down);
    expect(rp_message_write(ring->cartridge, type, value, &client->down.letters, &error), "%s",
           error.text);
}

Client *join(Ring *ring, int seat, int delay) {
    Client *client = &ring->clients[seat == RP_NO_SEAT ? 2 : seat];
    leave(client);
    *client = (Client){true, .seat = seat, .up = {delay}, .down = {delay}, .speed = 1, .rate = 1};
    assert_true(rp_simulation_open(&client->simulation, ring->cartridge, (RpStart){0}));
    client->arena = client->simulation.state;
    client->match = &client->arena->bout.match;
    ring->offer.seat = seat;
    post(ring, client, RP_TYPE(Offer), &ring->offer);
    return client;
}

static void note_effect(Ring *ring, Client *client, const RpEffect *effect) {
    const RpEffects *effects = &client->simulation.effects;
    const char *event =
        effect->kind == RP_EFFECT_EVENT ? rp_effect_text(effects, effect->name) : "";
    client->swings_heard += effect->kind == RP_EFFECT_SOUND && effect->asset == SOUND_SWING;
    client->hits_heard += effect->kind == RP_EFFECT_SOUND && effect->asset == SOUND_HIT;
    client->hits_cut += effect->kind == RP_EFFECT_CUT && effect->asset == SOUND_HIT;
    client->swing_events += strcmp(event, "swing") == 0;
    client->hit_events += strcmp(event, "hit") == 0;
    client->endings += strcmp(event, "match_ending") == 0;
    assert_string_not_equal(event, "ending");
    if (effect->kind == RP_EFFECT_CLOCK_RATE) {
        client->rate = effect->pitch;
    } else if (effect->kind == RP_EFFECT_SEND) {
        add_due_time(ring, &client->up);
        rp_bytes_add(&client->up.letters, effects->text.data + effect->name,
                     effect->detail - effect->name);
    }
}

static void step_client(Ring *ring, Client *client) {
    RpBytes arrived = {0};
    RpReader letter;
    for (int i = 0; i < RP_MAX_MESSAGES_PER_TICK && take_letter(ring, &client->down, &letter);
         i++) {
        rp_bytes_add(&arrived, letter.data, letter.size);
    }
    if (client->random && rp_random_chance(&ring->rng, 0.2f)) {
        client->held = rp_random_bits(&ring->rng) & 0x3f;
    }
    bool stepped = rp_simulation_step(
        &client->simulation, &(RpInputs){{{.held = client->held}}, arrived.data, arrived.size});
    rp_bytes_free(&arrived);
    expect(stepped, "%s", client->simulation.failure.text);
    assert_in_range(client->match->predicted_tick - client->match->sealed_tick, 0, 40);
    client->rate = 1;
    for (int i = 0; i < rp_effect_count(&client->simulation.effects); i++) {
        note_effect(ring, client, rp_effect_at(&client->simulation.effects, i));
    }
}

static void hear_client(Ring *ring, Client *client) {
    for (RpReader letter; take_letter(ring, &client->up, &letter);) {
        RpMessage message;
        RpMatchPlay play;
        RpError error;
        if (!rp_message_find(letter, 0, RP_TYPE(RpMatchPlay), &message)) {
            continue;
        }
        assert_true(rp_message_read(ring->cartridge, message, RP_TYPE(RpMatchPlay), &play, &error));
        assert_in_range(rp_referee_hear(ring->referee, client->seat, &play), RP_VERDICT_TAKEN,
                        RP_VERDICT_REPEATED);
        for (int32_t tick = play.tick; tick < play.tick + play.count; tick++) {
            if (!ring->came[tick][client->seat] && standing(ring).clock < tick + 12) {
                ring->came[tick][client->seat] = true;
                ring->held[tick][client->seat] = play.input.held;
            }
        }
    }
}

void run_ring(Ring *ring, int ticks) {
    for (int i = 0; i < ticks; i++) {
        ring->now++;
        for (Client *client = ring->clients; client < ring->clients + RING_CLIENTS; client++) {
            hear_client(ring, client);
        }
        if (!ring->paused) {
            rp_referee_tick(ring->referee);
        }
        for (Client *client = ring->clients; client < ring->clients + RING_CLIENTS; client++) {
            RpMatchNews news;
            if (client->present &&
                rp_referee_news(ring->referee, client->seat, &client->cursor, &news)) {
                post(ring, client, RP_TYPE(RpMatchNews), &news);
            }
            client->owed += client->frozen ? 0 : client->speed * client->rate;
            while (client->owed >= 1) {
                client->owed--;
                step_client(ring, client);
            }
        }
    }
}

void finish_ring(Ring *ring) {
    for (Client *client = ring->clients; client < ring->clients + RING_CLIENTS; client++) {
        while (!standing(ring).ending || (client->present && !client->arena->reported)) {
            expect(ring->now < ring->offer.length + 5000, "the match did not end: %s",
                   client->present ? client->match->detail : "");
            run_ring(ring, 1);
        }
        if (client->present) {
            uint64_t result = rp_hash(RP_TYPE(Duel), standing(ring).state);
            assert_int_equal(rp_hash(RP_TYPE(Duel), &client->arena->bout.sealed), result);
            assert_int_equal(rp_hash(RP_TYPE(Duel), &client->arena->bout.predicted), result);
            assert_string_equal(client->match->detail, standing(ring).ending);
            assert_int_equal(client->endings, 1);
            assert_int_equal(client->swing_events,
                             sealed_fighter(ring, 0)->swings + sealed_fighter(ring, 1)->swings);
        }
    }
}

RpVerdict give(Ring *ring, int seat, int32_t tick, uint32_t held) {
    return rp_referee_hear(ring->referee, seat, &(RpMatchPlay){MATCH_ID, 1, tick, 1, {held}});
}
