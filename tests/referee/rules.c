/* The referee: what it takes, when it seals, and what it survives. */
#include "ring.h"

TEST(the_first_value_for_a_tick_is_final) {
    Ring *ring = plain_ring(100);
    assert_int_equal(give(ring, 0, 1, GUARD), RP_VERDICT_TAKEN);
    assert_int_equal(give(ring, 0, 1, SWING), RP_VERDICT_REPEATED);
    assert_int_equal(give(ring, 1, 1, 0), RP_VERDICT_TAKEN);
    run_ring(ring, 1);
    assert_int_equal(give(ring, 0, 1, SWING), RP_VERDICT_LATE);
    assert_true(sealed_fighter(ring, 0)->guarding);
    assert_int_equal(sealed_fighter(ring, 0)->swings, 0);
    assert_false(sealed_fighter(ring, 1)->guarding);
}

TEST(a_tick_is_sealed_when_all_inputs_are_in_but_never_before_it_is_due) {
    Ring *ring = plain_ring(100);
    for (int32_t tick = 1; tick <= 40; tick++) {
        give(ring, 0, tick, 0);
        give(ring, 1, tick, 0);
    }
    for (int32_t tick = 0; tick <= 40; tick++) {
        assert_int_equal(standing(ring).sealed_tick, tick);
        run_ring(ring, 1);
    }
    assert_int_equal(standing(ring).sealed_tick, 40);
}

TEST(only_sealed_ticks_run_and_the_deadline_is_twelve_ticks) {
    Ring *ring = plain_ring(100);
    give(ring, 0, 1, SWING);
    run_ring(ring, 12);
    assert_int_equal(standing(ring).sealed_tick, 0);
    assert_int_equal(sealed_fighter(ring, 0)->swings, 0);
    run_ring(ring, 1);
    assert_int_equal(standing(ring).sealed_tick, 1);
    assert_int_equal(sealed_fighter(ring, 0)->swings, 1);
    assert_int_equal(standing(ring).missed[0], 0);
    assert_int_equal(standing(ring).missed[1], 1);
    assert_int_equal(give(ring, 1, 1, 0), RP_VERDICT_LATE);
}

TEST(a_missing_input_repeats_briefly_then_goes_neutral) {
    Ring *ring = plain_ring(100);
    give(ring, 0, 1, RIGHT);
    run_ring(ring, 60);
    assert_near(sealed_fighter(ring, 0)->x, -10 + 1 + RP_REFEREE_REPEAT_TICKS, 0);
}

TEST(an_input_is_passed_on_before_it_is_sealed) {
    Ring *ring = plain_ring(100);
    Client *watcher = join(ring, RP_NO_SEAT, 0);
    run_ring(ring, 5);
    give(ring, 0, 2, SWING);
    run_ring(ring, 1);
    assert_int_equal(watcher->match->rollbacks, 1);
    assert_int_equal(standing(ring).sealed_tick, 0);
    assert_int_equal(watcher->arena->bout.predicted.fighters[0].swings, 1);
    assert_int_equal(watcher->arena->bout.sealed.fighters[0].swings, 0);
}

static Ring *monster_ring(uint64_t secret) {
    return open_ring(
        arena_cartridge(&rp_program), (Offer){.length = 200, .health = 1000},
        (RpRefereeDesc){.monsters = {[1] = {duel_play, sizeof(uint32_t)}}, .secret = secret});
}

TEST(a_monster_is_chosen_twelve_ticks_ahead_so_a_near_client_never_rolls_back) {
    Ring *ring = monster_ring(1);
    Client *near = join(ring, 0, 0);
    run_ring(ring, 50);
    const RpLedger *ledger = &near->match->books_.ledger;
    assert_int_equal(ledger->sealed + ledger->open.count, standing(ring).clock + 12);
    near->random = true;
    near->up.delay = near->down.delay = 4;
    finish_ring(ring);
    assert_true(sealed_fighter(ring, 1)->swings > 3);
    assert_int_equal(near->match->rollbacks, 0);
}

TEST(only_the_secret_decides_what_a_monster_does) {
    const uint64_t secrets[] = {0x1122334455667788, 0x1122334455667788, 0x1122334455667789};
    uint64_t results[3];
    for (int i = 0; i < 3; i++) {
        Ring *ring = monster_ring(secrets[i]);
        finish_ring(ring);
        results[i] = rp_hash(RP_TYPE(Duel), standing(ring).state);
        assert_null(memmem(standing(ring).journal, standing(ring).journal_size, &secrets[i], 8));
    }
    assert_int_equal(results[0], results[1]);
    assert_int_not_equal(results[0], results[2]);
}

TEST(a_lying_client_changes_nothing) {
    static const struct {
        int seat;
        RpMatchPlay play;
        RpVerdict verdict;
    } lies[] = {
        {0, {MATCH_ID, 1, 41, 1}, RP_VERDICT_TOO_EARLY},
        {0, {MATCH_ID, 1, INT32_MAX, 40}, RP_VERDICT_TOO_EARLY},
        {0, {MATCH_ID, 1, INT32_MIN, 1}, RP_VERDICT_MALFORMED},
        {0, {MATCH_ID, 1, 1, INT32_MAX}, RP_VERDICT_MALFORMED},
        {0, {MATCH_ID, 1, 1, -1}, RP_VERDICT_MALFORMED},
        {0, {MATCH_ID + 1, 1, 1, 1}, RP_VERDICT_WRONG_MATCH},
        {1, {MATCH_ID, 1, 30, 1}, RP_VERDICT_WRONG_SEAT},
        {2, {MATCH_ID, 1, 1, 1}, RP_VERDICT_WRONG_SEAT},
        {RP_NO_SEAT, {MATCH_ID, 1, 1, 1}, RP_VERDICT_WRONG_SEAT},
    };
    Ring *ring = monster_ring(1);
    size_t size = standing(ring).journal_size;
    for (int i = 0; i < RP_LENGTH(lies); i++) {
        assert_int_equal(rp_referee_hear(ring->referee, lies[i].seat, &lies[i].play),
                         lies[i].verdict);
        assert_int_equal(standing(ring).journal_size, size);
    }
}

static void note_input(RpInput *seen, RpTick *tick) {
    *seen = *rp_seat_input(tick, 0);
}

RP_MATCH_RULES(noting_rules, RpInput, 1, note_input);

static void free_referee(void *referee) {
    rp_referee_free(referee);
}

static RpReferee *new_referee(RpRefereeDesc desc) {
    return at_test_end(free_referee, rp_referee_new(&desc));
}

TEST(a_match_takes_every_part_of_an_input_but_text_menus_and_unknown_actions) {
    RpRefereeDesc desc = {arena_cartridge(&rp_program), &noting_rules};
    RpReferee *referee = new_referee(desc);
    RpMatchPlay play = {.tick = 1, 1, {UINT32_MAX, -1, 2, -300, 400, -500, 600, 3, false, "hi"}};
    rp_referee_hear(referee, 0, &play);
    rp_referee_tick(referee);
    desc.journal = rp_referee_standing(referee).journal;
    desc.journal_size = rp_referee_standing(referee).journal_size;
    const char *wanted =
        json_text(NULL, RP_TYPE(RpInput), &(RpInput){0x1ff, -1, 2, -300, 400, -500, 600, 0, true});
    assert_string_equal(json_text(NULL, RP_TYPE(RpInput), rp_referee_standing(referee).state),
                        wanted);
    assert_string_equal(
        json_text(NULL, RP_TYPE(RpInput), rp_referee_standing(new_referee(desc)).state), wanted);
}

TEST(a_referee_goes_on_from_a_stored_journal) {
    Ring *ring = monster_ring(1);
    join(ring, 0, 3)->random = true;
    run_ring(ring, 130);
    RpStanding stored = standing(ring);
    RpRefereeDesc desc = {.monsters = {[1] = {duel_play, sizeof(uint32_t)}},
                          .journal = stored.journal,
                          .journal_size = stored.journal_size};
    Ring *again = open_ring(ring->cartridge, ring->offer, desc);
    assert_null(standing(again).failure);
    assert_int_equal(standing(again).sealed_tick, stored.sealed_tick);
    assert_int_equal(rp_hash(RP_TYPE(Duel), standing(again).state),
                     rp_hash(RP_TYPE(Duel), stored.state));
    join(again, 0, 3)->random = true;
    finish_ring(again);

    desc.journal = standing(again).journal;
    desc.journal_size = standing(again).journal_size;
    assert_string_equal(standing(open_ring(ring->cartridge, ring->offer, desc)).ending, "time");
    ring->offer.health++;
    assert_contains(standing(open_ring(ring->cartridge, ring->offer, desc)).failure,
                    "does not fit after tick 0");
    ring->offer.health--;
    desc.journal_size--;
    assert_contains(standing(open_ring(ring->cartridge, ring->offer, desc)).failure,
                    "does not fit after tick 200");
}

static void ask_too_much(Duel *duel, RpTick *tick) {
    duel->trail = rp_held(tick, 0, 31);
}

RP_MATCH_RULES(faulty_rules, Duel, 1, ask_too_much);
RP_MATCH_RULES(crowded_rules, Duel, 5, duel_step);

TEST(a_referee_that_cannot_run_says_why) {
    const RpCartridge *cartridge = arena_cartridge(&rp_program);
    const struct {
        RpRefereeDesc desc;
        const char *failure;
    } cases[] = {
        {{.rules = &duel_rules}, "needs a .cartridge"},
        {{cartridge}, "RP_MATCH_RULES"},
        {{cartridge, &crowded_rules}, "has 5 players"},
        {{cartridge, &duel_rules, .monsters = {[2] = {duel_play}}}, "a monster has seat 2"},
        {{cartridge, &faulty_rules}, "tick 1: there is no action 31"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        RpReferee *referee = new_referee(cases[i].desc);
        for (int tick = 0; tick < 20; tick++) {
            rp_referee_tick(referee);
        }
        assert_contains(rp_referee_standing(referee).failure, cases[i].failure);
    }
}

static void close_cartridge(void *cartridge) {
    rp_cartridge_close(cartridge);
}

TEST(a_server_of_its_own_runs_hundreds_of_matches_side_by_side) {
    enum { MATCHES = 200 };
    const RpPack *pack = bake(SOURCE_FOLDER "/tests/referee/assets");
    RpCartridge *cartridge = scratch(sizeof *cartridge);
    RpError error;
    assert_true(rp_cartridge_open(cartridge, &rp_program, pack, NULL, 0, &error));
    at_test_end(close_cartridge, cartridge);
    Duel first = duel_from(&(Offer){.length = 60, .health = 1000});
    RpReferee *referees[MATCHES];
    for (int i = 0; i < MATCHES; i++) {
        referees[i] = new_referee((RpRefereeDesc){cartridge, &duel_rules, &first,
                                                  .monsters = {{duel_play, 4}, {duel_play, 4}},
                                                  .secret = (uint64_t)i / 2});
    }
    for (int i = 0; i < 60 * MATCHES; i++) {
        rp_referee_tick(referees[i % MATCHES]);
    }
    for (int i = 1; i < MATCHES; i++) {
        RpStanding one = rp_referee_standing(referees[i]);
        const Duel *before = rp_referee_standing(referees[i - 1]).state;
        assert_string_equal(one.ending, "time");
        assert_int_equal(((const Duel *)one.state)->trail == before->trail, i % 2);
    }
}
