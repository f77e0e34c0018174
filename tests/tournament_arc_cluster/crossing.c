/* Zones, and heroes who pass between their servers. The servers are in this process. */
#include "tournament_arc_world/rig.h"

#define NO_MONSTERS                                                             \
    "rings.1.tiles_per_monster=99999999", "rings.2.tiles_per_monster=99999999", \
        "rings.3.tiles_per_monster=99999999", "rings.4.tiles_per_monster=99999999"

static int count_residents(const Stage *stage) {
    return front_status(stage->front).census.residents +
           front_status(stage->others[0]).census.residents +
           front_status(stage->others[1]).census.residents;
}

static int64_t owner_of(const Stage *stage, const Visitor *visitor) {
    return query_number(stage, format("SELECT run FROM zones JOIN heroes ON zones.id = heroes.zone "
                                      "WHERE heroes.id = %lld",
                                      (long long)visitor->hero->id));
}

TEST(zones_are_shared_out_evenly_and_the_town_stays_where_it_is) {
    for (int servers = 1; servers <= ZONE_COUNT; servers++) {
        Survey survey = {.peer_count = servers};
        int zones[ZONE_COUNT + 1] = {0};
        for (int i = 0; i < ZONE_COUNT; i++) {
            survey.peers[i] = (Peer){i + 1, .is_prompt = true};
            survey.owners[i] = 1;
        }
        share_out_zones(&survey, 1);
        for (int zone = 0; zone < ZONE_COUNT; zone++) {
            zones[survey.gifts[zone] ? survey.gifts[zone] : 1]++;
        }
        assert_int_equal(survey.gifts[TOWN_ZONE], 0);
        for (int run = 2; run <= servers; run++) {
            assert_true(zones[run] >= 1 && zones[run] >= zones[1] &&
                        abs(zones[run] - zones[2]) <= 1);
        }
    }
}

TEST(a_player_walks_through_every_zone_of_three_servers_and_is_only_ever_on_one) {
    static const RpCell corners[] = {{192, 116}, {116, 116}, {116, 192}, {116, 268}, {192, 268},
                                     {268, 268}, {268, 192}, {268, 116}, {192, 192}};
    Stage *stage = stage_of_three(ARGUMENTS(NO_MONSTERS));
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 70, .bag = {"3 noodles"});
    ZoneSet zones = 0;
    ada->avatar.detour = 100;
    uint32_t runs = 0;
    for (int i = 0; i < RP_LENGTH(corners); i++) {
        RpCell at = corners[i];
        while (!land_tile(ada->avatar.land, AREA_LAND, at.x, at.y).open) {
            at.x--;
        }
        walk_to(ada, tile_middle(at));
        DO(ada, Mute, "Somebody", i % 2 == 0);
        zones |= 1u << land_zone(AREA_LAND, ada->hero->at);
        runs |= 1u << owner_of(stage, ada);
        assert_int_equal(count_residents(stage), 1);
    }
    assert_true(zones == ALL_ZONES && __builtin_popcount(runs) == 3 && ada->avatar.redirects >= 4);
    assert_true(ada->hero->carried.gold == 70 && carried(ada, "noodles") == 3);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM tickets"), 0);
}

TEST(any_server_signs_a_player_in_and_a_ticket_is_good_once) {
    Stage *stage = stage_of_three(ARGUMENTS(NO_MONSTERS));
    Visitor *ada = ARRIVE(stage, "Ada", .at = {192, 116});
    Visitor *thief = stranger(stage, "Thief");

    assert_int_equal(ada->avatar.redirects, 1);
    assert_int_equal(AWAIT(thief, RpRefusal, RpRedeem, "0123").reason, RP_DENIAL_EXPIRED);

    avatar_hang_up(&ada->avatar);
    redial(ada);
    (void)AWAIT(ada, RpWelcome, RpLogIn, "Ada", PASSWORD);
    PUMP_UNTIL(stage, ada->avatar.is_redirected);
    RpRedirect redirect = ada->avatar.redirect;
    await_arrival(ada);
    avatar_hang_up(&ada->avatar);
    avatar_dial(&thief->avatar, redirect.url);
    TICK_UNTIL(stage, HEARD(thief, RpGreeting) == 2);
    RpRedeem again = {0};
    rp_text_set(again.ticket, redirect.ticket);
    assert_int_equal(
        await_notice(thief, "RpRefusal", RP_TYPE(RpRedeem), &again)->as_RpRefusal.reason,
        RP_DENIAL_EXPIRED);
}

TEST(an_account_cannot_be_played_on_two_servers_at_once) {
    Stage *stage = stage_of_three(ARGUMENTS(NO_MONSTERS));
    Visitor *ada = ARRIVE(stage, "Ada", .at = {192, 116});
    Visitor *twin = stranger(stage, "Ada");
    (void)AWAIT(twin, RpWelcome, RpLogIn, "Ada", PASSWORD);
    TICK_UNTIL(stage, HEARD(twin, RpRefusal));
    assert_true(LAST(twin, RpRefusal).reason == RP_DENIAL_IN_USE && !HEARD(twin, Self));
    DO(ada, Say, CHANNEL_NEAR, "Still here");
}

TEST(a_fight_goes_with_its_zone_to_a_server_that_joins_and_to_another_when_that_leaves) {
    set_environment("REPRISE_TEST_DATABASE", "postgresql");
    Stage *stage = STAGE(NO_MONSTERS);
    Visitor *ada = ARRIVE(stage, "Ada", .level = 3, .at = {192, 116});
    Visitor *bob = ARRIVE(stage, "Bob", .level = 3, .at = {192, 116});
    ada->avatar.manner = bob->avatar.manner = STANDS;
    DO(ada, Attack, figure_of(bob));
    run_ticks(stage, 5 * TICK_RATE);
    int64_t first = owner_of(stage, ada);
    stage_add_servers(stage);
    assert_true(owner_of(stage, ada) != first && owner_of(stage, bob) == owner_of(stage, ada));
    assert_in_range(ada->avatar.follower->ledger.sealed, 8 * TICK_RATE, 9 * TICK_RATE);

    RpError error;
    for (int i = 0; i < RP_LENGTH(stage->others); i++) {
        assert_true(front_close(stage->others[i], &error));
        stage->others[i] = NULL;
    }
    run_ticks(stage, TICK_RATE);
    log_in(ada);
    log_in(bob);
    ada->avatar.manner = FIGHTS;
    assert_int_equal(finish_fight(ada).fate, FATE_WON);
}

TEST(a_hero_who_is_stored_under_another_zone_cannot_be_written) {
    Stage *stage = stage_of_three(ARGUMENTS(NO_MONSTERS));
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 50, .site = "teahouse");
    execute_sql(stage, "UPDATE heroes SET zone = 1");
    AVATAR_SEND(&ada->avatar, Buy,
                &(Buy){avatar_serial(&ada->avatar), item_row(stage, "noodles"), 1});
    TICK_UNTIL(stage, ada->avatar.wire.state == WIRE_CLOSED);
    assert_true(front_status(stage->front).fresh_starts == 1 && ada->hero->carried.gold == 50);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM ledger WHERE reason = 'buy'"), 0);
}
