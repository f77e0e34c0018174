#include "tournament_arc_world/rig.h"

#define QUICK \
    "world.clash.seconds=6", "world.tournament.rest_seconds=1", "world.tournament.call_seconds=3"

static Visitor *enter(Stage *stage, const char *name, int level) {
    Visitor *visitor = ARRIVE(stage, name, .level = level, .gold = 10, .site = "herald");
    DO(visitor, Enlist, true, true);
    visitor->avatar.manner = STANDS;
    return visitor;
}

static void await_start(Stage *stage, Visitor *witness) {
    stage->skipped_seconds += LAST(witness, Bracket).at - stage_now(stage) - 2;
    run_ticks(stage, TICK_RATE);
    assert_int_equal(LAST(witness, Bracket).stage, TOURNAMENT_OPEN);
    TICK_UNTIL(stage, LAST(witness, Bracket).stage != TOURNAMENT_OPEN);
}

static uint32_t match_on(const Bracket *bracket) {
    for (int i = 0; i < bracket->pairings.count; i++) {
        if (bracket->pairings.items[i].match) {
            return bracket->pairings.items[i].match;
        }
    }
    return 0;
}

TEST(entering_takes_level_five_a_visit_to_the_herald_and_consent) {
    Stage *stage = PLAIN_STAGE();
    Visitor *junior = ARRIVE(stage, "Junior", .level = 4, .site = "herald");
    Visitor *distant = ARRIVE(stage, "Distant", .level = 5);
    assert_int_equal(ASK(junior, Enlist, true, true), VERDICT_TOO_JUNIOR);
    assert_int_equal(ASK(distant, Enlist, true, true), VERDICT_TOO_FAR);
    visit(distant, "herald");
    assert_int_equal(ASK(distant, Enlist, true, false), VERDICT_STAKES);
    DO(distant, Enlist, true, true);
    assert_int_equal(LAST(distant, Bracket).contenders.count, 1);
    assert_int_equal(LAST(distant, Bracket).at % 604800, 241200);
    DO(distant, Enlist, false);
    stage->skipped_seconds += 604800;
    run_ticks(stage, TICK_RATE);
    visit(distant, "herald");
    Bracket bracket = LAST(distant, Bracket);
    assert_true(bracket.stage == TOURNAMENT_OPEN && bracket.at > bracket.now);
    assert_int_equal(distant->hero->deaths, 0);
}

TEST(a_tournament_of_five_has_three_byes_one_champion_and_four_deaths) {
    Stage *stage = STAGE(QUICK);
    Visitor *entrants[5];
    for (int i = 0; i < 5; i++) {
        entrants[i] = enter(stage, format("Entrant %d", i), 6);
    }
    Visitor *fan = ARRIVE(stage, "Fan", .level = 5, .site = "herald");
    entrants[3]->avatar.manner = FIGHTS;
    await_start(stage, fan);
    Bracket bracket = LAST(fan, Bracket);
    int byes = 0;
    for (int i = 0; i < bracket.pairings.count; i++) {
        byes += bracket.pairings.items[i].sides[1] < 0;
    }
    assert_true(bracket.contenders.count == 5 && bracket.pairings.count == 4 && byes == 3);
    assert_int_equal(ASK(fan, Enlist, true, true), VERDICT_CLOSED);
    for (int round = 1; round <= 3; round++) {
        TICK_UNTIL(stage, LAST(fan, Bracket).round == round && match_on(&LAST(fan, Bracket)));
        DO(fan, Watch, match_on(&LAST(fan, Bracket)));
        assert_int_equal(finish_fight(fan).stakes, STAKES_TOURNAMENT);
    }
    TICK_UNTIL(stage, LAST(fan, Bracket).number == 2);
    assert_string_equal(LAST(fan, Bracket).champion, "Entrant 3");
    assert_int_equal(front_status(stage->front).census.settled_fights, 4);
    stage_stop(stage);
    stage_start(stage);
    for (int i = 0; i < 5; i++) {
        const Hero *hero = entrants[i]->hero;
        log_in(entrants[i]);
        assert_true(hero->deaths == (i != 3) && hero->level == 5 + (i == 3) && !hero->bounty);
        assert_int_equal(hero->carried.gold, i == 3 ? 10 + 1000 + 4 * 250 : 0);
    }
    log_in(fan);
    visit(fan, "herald");
    Champions leaders = LAST(fan, Champions);
    assert_true(leaders.champions.count == 1 && leaders.champions.items[0].titles == 1);
    assert_string_equal(leaders.champions.items[0].name, "Entrant 3");
}

TEST(absence_is_a_loss_even_for_one_who_left_before_a_restart) {
    Stage *stage = STAGE(QUICK, "world.tournament.smallest_field=2");
    Visitor *offline = enter(stage, "Offline", 6);
    Visitor *wanderer = enter(stage, "Wanderer", 6);
    Visitor *punctual = enter(stage, "Punctual", 6);
    walk_to(wanderer, tile_middle(rp_cell(192, 216)));
    stage_stop(stage);
    stage_start(stage);
    log_in(wanderer);
    log_in(punctual);
    await_start(stage, punctual);
    TICK_UNTIL(stage, LAST(punctual, Bracket).number == 2);
    assert_string_equal(LAST(punctual, Bracket).champion, "Punctual");
    assert_true(LAST(wanderer, FightEnded).fate == FATE_ABSENT && wanderer->hero->level == 5);
    log_in(offline);
    assert_true(offline->hero->deaths == 1 && offline->hero->carried.gold == 0);
}

TEST(a_bye_wins_nothing_for_one_who_never_appears) {
    Stage *stage = STAGE(QUICK, "world.tournament.smallest_field=2");
    for (int i = 0; i < 3; i++) {
        drop(enter(stage, format("Absent %d", i), 6));
    }
    Visitor *fan = ARRIVE(stage, "Fan");
    await_start(stage, fan);
    TICK_UNTIL(stage, LAST(fan, Bracket).number == 2);
    assert_string_equal(LAST(fan, Bracket).champion, "");
    assert_int_equal(query_number(stage, "SELECT SUM(body ->> '$.deaths') FROM heroes"), 3);
}

TEST(computer_entrants_fill_a_small_field_and_a_restart_costs_no_entrant_their_place) {
    Stage *stage = STAGE(QUICK);
    Visitor *ada = enter(stage, "Ada", 8);
    post_order(stage, (Order){.kind = ORDER_TOURNAMENT});
    TICK_UNTIL(stage, ada->avatar.follower);
    Bracket bracket = LAST(ada, Bracket);
    assert_int_equal(bracket.contenders.count, 4);
    for (int i = 1; i < 4; i++) {
        assert_true(bracket.contenders.items[i].computer && bracket.contenders.items[i].level == 8);
    }
    run_ticks(stage, TICK_RATE);
    stage_stop(stage);
    stage->skipped_seconds += 3600;
    run_ticks(stage_start(stage), 5 * TICK_RATE);
    log_in(ada);
    assert_true(ada->avatar.follower && !ada->hero->deaths);
    TICK_UNTIL(stage, LAST(ada, Bracket).number == 2);
    assert_contains(LAST(ada, Bracket).champion, "-");
    assert_int_equal(ada->hero->deaths, 1);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM champions"), 0);
}

TEST(entrants_cannot_hold_up_a_round_by_taking_turns_to_duel) {
    Stage *stage = STAGE("world.tournament.smallest_field=2");
    Visitor *ada = enter(stage, "Ada", 6);
    Visitor *bob = enter(stage, "Bob", 6);
    Visitor *first = ARRIVE(stage, "First", .site = "herald");
    Visitor *second = ARRIVE(stage, "Second", .site = "herald");
    first->avatar.manner = STANDS;
    start_duel(ada, first);
    post_order(stage, (Order){.kind = ORDER_TOURNAMENT});
    stage->skipped_seconds += 80;
    run_ticks(stage, 1);
    assert_int_not_equal(ASK(bob, Invite, figure_of(second), PROPOSAL_DUEL), VERDICT_DONE);
    assert_contains(LAST(bob, Answer).text, "tournament");
    assert_int_not_equal(ASK(second, Invite, figure_of(bob), PROPOSAL_DUEL), VERDICT_DONE);
}

TEST(a_pairing_whose_fight_cannot_be_restored_is_called_again) {
    Stage *stage = STAGE(QUICK, "world.tournament.smallest_field=2");
    Visitor *ada = enter(stage, "Ada", 6);
    post_order(stage, (Order){.kind = ORDER_TOURNAMENT});
    TICK_UNTIL(stage, ada->avatar.follower);
    stage_stop(stage);
    query_number(stage, "UPDATE fights SET body = json_object('id', id, 'pairing', 'unreadable')");
    stage_start(stage);
    int fights = HEARD(ada, FightBegins);
    log_in(ada);
    run_ticks(stage, TICK_RATE);
    assert_int_equal(HEARD(ada, FightBegins), fights + 1);
}
