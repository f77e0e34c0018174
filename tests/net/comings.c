/* Joining, leaving, dropping out and coming back. */
#include "net/arena.h"

static Arena *under_way(int seats) {
    Arena *arena = open_arena(11, seats, 0.08, 0.03f);
    fill_arena(arena);
    run_seconds(arena, 4);
    return arena;
}

static void finish(Arena *arena) {
    run_seconds(arena, 3);
    finish_at(arena, confirmed_tick(arena->host) + 100);
    assert_all_match_offline(arena, arena->host);
}

static const Fighter *fighter_of(const Arena *arena, const Node *node) {
    return &brawl_of(arena->host)->fighters[node->session.seat];
}

TEST(the_handshake_explains_each_mismatch_to_both_sides) {
    static const char *const words[] = {"plays brawl and the guest crawl",
                                        "rules 0 and the guest 7", "layout differs",
                                        "simulation data", "netplay version 1 and the guest 2"};
    for (int i = 0; i < RP_LENGTH(words); i++) {
        Arena *arena = open_arena(1, 2, 0.05, 0);
        add_host(arena);
        Node *guest = add_guest(arena);
        RpIdentity *identity = &guest->session.desc.identity;
        identity->game[0] = i == 0 ? 'c' : 'b';
        identity->rules += (i == 1) * 7;
        identity->layout += i == 2;
        identity->data += i == 3;
        identity->version += i == 4;
        run_seconds(arena, 1);
        assert_int_equal(guest->session.ending, RP_ENDING_REFUSED);
        assert_contains(guest->session.reason.text, words[i]);
        assert_contains(arena->host->session.notice.text, words[i]);
        add_guest(arena);
        finish(arena);
    }
}

TEST(a_full_match_refuses_a_player_and_a_silent_host_is_given_up_on) {
    Arena *arena = under_way(2);
    Node *third = add_guest(arena);
    Node *unheard = add_spectator(arena);
    unheard->up.loss = 1;
    run_seconds(arena, 21);
    assert_contains(third->session.reason.text, "full");
    assert_contains(unheard->session.reason.text, "did not answer");
    finish(arena);
}

TEST(a_match_takes_twelve_spectators_and_refuses_the_next) {
    Arena *arena = under_way(2);
    for (int i = 0; i < 12; i++) {
        add_spectator(arena);
    }
    run_seconds(arena, 3);
    Node *extra = add_spectator(arena);
    run_seconds(arena, 1);
    assert_contains(extra->session.reason.text, "full");
    for (const Node *node = arena->nodes; node < extra; node++) {
        assert_true(confirmed_tick(node) > 0 && !node->session.ending);
    }
}

TEST(the_largest_profile_reaches_a_guest_and_a_larger_one_is_refused_at_once) {
    Arena *arena = open_arena(3, 2, 0.01, 0);
    arena->terms_size = RP_MAX_TERMS_BYTES;
    add_host(arena);
    Node *guest = add_guest(arena);
    run_seconds(arena, 20);
    assert_int_equal(guest->session.terms.size, RP_MAX_TERMS_BYTES);
    assert_true(confirmed_tick(guest) > 0);
    arena = open_arena(3, 2, 0.01, 0);
    arena->terms_size = RP_MAX_TERMS_BYTES + 1;
    assert_contains(add_host(arena)->session.reason.text, "over the 4 MiB");
    assert_int_equal(arena->host->session.phase, RP_PHASE_ENDED);
}

TEST(a_host_may_start_early_and_a_newcomer_takes_a_free_seat_later) {
    Arena *arena = open_arena(2, 4, 0.1, 0.05f);
    add_host(arena);
    Node *first = add_guest(arena);
    run_seconds(arena, 100);
    assert_int_equal(first->session.news.gathered, 2);
    assert_int_equal(first->session.news.wanted, 4);
    rp_session_start(&arena->host->session);
    run_seconds(arena, 20);
    Node *second = add_guest(arena);
    finish(arena);
    assert_int_equal(second->session.seat, 2);
    assert_in_range(fighter_of(arena, second)->came_at, 1150, 1350);
}

TEST(a_spectator_joins_ten_minutes_late_and_catches_up_in_seconds) {
    Arena *arena = under_way(4);
    run_seconds(arena, 600);
    Node *spectator = add_spectator(arena);
    run_seconds(arena, 12);
    assert_in_range(confirmed_tick(arena->host) - confirmed_tick(spectator), 0, 30);
    assert_int_equal(spectator->deepest, 0);
    assert_true(spectator->sounds < 400);
    finish(arena);
}

TEST(a_spectator_who_leaves_or_stops_acknowledging_costs_the_players_nothing) {
    Arena *arena = under_way(2);
    Node *leaver = add_spectator(arena);
    Node *mute = add_spectator(arena);
    run_seconds(arena, 3);
    int waits = arena->host->waits;
    rp_session_leave(&leaver->session);
    mute->up.loss = 1;
    run_seconds(arena, 60);
    int64_t sent = mute->down.packets + leaver->down.packets;
    size_t memory = arena->host->session.packet.capacity;
    run_seconds(arena, 60);
    assert_int_equal(mute->down.packets + leaver->down.packets, sent);
    assert_true(memory < (size_t)4 * RP_MAX_PACKET_BYTES);
    assert_int_equal(arena->host->waits, waits);
    assert_null(rp_roster_find(&arena->host->session, RP_WATCHER));
    finish(arena);
}

TEST(a_player_who_leaves_while_exactly_caught_up_is_gone_on_one_tick_for_all) {
    Arena *arena = open_arena(3, 3, 0, 0);
    arena->desc.delay = 0;
    fill_arena(arena);
    Node *spectator = add_spectator(arena);
    Node *leaver = &arena->nodes[2];
    const RpTimeline *timeline = &leaver->session.timeline;
    run_seconds(arena, 3);
    /* It stops ticking, so everything that it ran is confirmed before it goes. */
    leaver->due = -30;
    arena->host->session.desc.prediction = 1;
    run_seconds(arena, 0.1);
    assert_int_equal(confirmed_tick(leaver), rp_present_tick(timeline));
    rp_session_leave(&leaver->session);
    finish(arena);
    assert_int_equal(leaver->session.phase, RP_PHASE_ENDED);
    for (const Node *node = arena->nodes; node <= spectator; node++) {
        assert_true(node == leaver || brawl_of(node)->fighters[leaver->session.seat].left_at ==
                                          confirmed_tick(leaver) + 1);
    }
}

TEST(when_the_host_leaves_everyone_stops_on_its_last_tick) {
    Arena *arena = under_way(3);
    add_spectator(arena);
    run_seconds(arena, 2);
    rp_session_leave(&arena->host->session);
    run_seconds(arena, 2);
    for (const Node *node = arena->nodes + 1; node < arena->nodes + arena->count; node++) {
        assert_int_equal(node->session.ending, RP_ENDING_HOST_LEFT);
        assert_int_equal(node->session.phase, RP_PHASE_ENDED);
        assert_in_range(confirmed_tick(node), confirmed_tick(arena->host),
                        confirmed_tick(arena->host) + 3);
    }
}

TEST(a_link_that_fails_one_way_counts_down_drops_the_guest_and_heals) {
    for (int upward = 0; upward < 2; upward++) {
        Arena *arena = under_way(3);
        Node *guest = &arena->nodes[1];
        Road *road = upward ? &guest->up : &guest->down;
        road->loss = 1;
        run_seconds(arena, 5);
        assert_int_equal(arena->nodes[2].session.news.lost_seat, guest->session.seat + 1);
        assert_in_range(arena->nodes[2].session.news.lost_seconds, 5, 7);
        assert_int_equal(guest->session.news.lost_seat, 1);
        run_seconds(arena, 10);
        assert_false(fighter_of(arena, guest)->here);
        road->loss = 0;
        finish(arena);
        assert_true(fighter_of(arena, guest)->here);
    }
}

TEST(a_short_outage_drops_nobody) {
    Arena *arena = under_way(2);
    Node *guest = &arena->nodes[1];
    guest->up.loss = guest->down.loss = 1;
    run_seconds(arena, 8);
    guest->up.loss = guest->down.loss = 0;
    finish(arena);
    assert_int_equal(fighter_of(arena, guest)->left_at, 0);
}

TEST(a_tab_may_sit_in_the_background_for_a_minute) {
    for (int sleeper = 0; sleeper < 2; sleeper++) {
        Arena *arena = under_way(2);
        arena->nodes[sleeper].asleep = true;
        run_seconds(arena, 60);
        arena->nodes[sleeper].asleep = false;
        finish(arena);
        assert_true(fighter_of(arena, &arena->nodes[1])->here);
        /* Play goes on without a guest, and waits for a host. */
        assert_true((confirmed_tick(arena->host) > 3000) == sleeper);
    }
}

TEST(guests_give_up_on_a_host_that_never_comes_back) {
    Arena *arena = under_way(2);
    arena->host->dead = true;
    run_seconds(arena, RP_HOST_PATIENCE_SECONDS - 2);
    assert_int_equal(arena->nodes[1].session.phase, RP_PHASE_PLAYING);
    run_seconds(arena, 3);
    assert_int_equal(arena->nodes[1].session.ending, RP_ENDING_LOST);
}

TEST(a_killed_guest_takes_the_same_seat_sooner_or_later_and_a_stranger_cannot) {
    static const double absences[] = {0, 3, 30};
    for (int i = 0; i < RP_LENGTH(absences); i++) {
        Arena *arena = under_way(3);
        Node *old = &arena->nodes[1 + i % 2];
        old->dead = true;
        run_seconds(arena, absences[i]);
        Node *stranger = add_guest(arena);
        run_seconds(arena, absences[i] / 3);
        Node *again = restart(old);
        finish(arena);
        assert_int_equal(stranger->session.ending, RP_ENDING_REFUSED);
        assert_int_equal(again->session.seat, old->session.seat);
        assert_true(fighter_of(arena, again)->here);
    }
}

TEST(a_second_program_with_the_same_save_folder_does_not_take_a_living_seat) {
    Arena *arena = open_arena(4, 3, 0.05, 0);
    add_host(arena);
    Node *first = add_guest(arena);
    run_seconds(arena, 2);
    Node *twin = restart(first);
    finish(arena);
    assert_int_equal(first->session.seat, 1);
    assert_int_equal(twin->session.seat, 2);
}

TEST(a_killed_host_gets_the_match_back_from_its_guests) {
    for (int seats = 2; seats <= RP_MAX_PLAYERS; seats++) {
        Arena *arena = under_way(seats);
        add_spectator(arena);
        run_seconds(arena, 60);
        Node *old = arena->host;
        old->dead = true;
        run_seconds(arena, seats - 2);
        restart(old);
        run_seconds(arena, 3);
        finish(arena);
        assert_true(confirmed_tick(arena->host) > confirmed_tick(old) + 100);
        assert_int_equal(fighter_of(arena, &arena->nodes[1])->left_at, 0);
    }
}

TEST(a_host_with_no_ticket_is_another_match) {
    Arena *arena = under_way(2);
    arena->host->dead = true;
    add_host(arena);
    run_seconds(arena, 2);
    assert_contains(arena->nodes[1].session.reason.text, "another match");
}

TEST(random_packets_from_a_stranger_are_counted_and_change_nothing) {
    Arena *arena = under_way(2);
    RpRng rng = rp_rng(1);
    RpSession *host = &arena->host->session;
    for (int i = 0; i < 200000; i++) {
        uint8_t bytes[RP_MAX_PACKET_BYTES + 200] = {0};
        size_t size = (size_t)rp_random_int(&rng, 0, i % 50 ? 40 : RP_LENGTH(bytes));
        for (size_t at = 0; at < size; at++) {
            bytes[at] = (uint8_t)rp_random_int(&rng, 0, at < 4 ? 6 : 255);
        }
        bytes[0] += 1 + i % 2 * 32;
        rp_session_receive(host, 5, bytes, size, host->now);
        rp_bytes_cut(&arena->flying, 0);
    }
    assert_true(host->dropped == 200000);
    assert_true(host->timeline.logs[1].length < 400);
    finish(arena);
}
