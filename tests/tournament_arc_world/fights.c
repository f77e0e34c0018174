/* Fights that are interrupted, fled or left undecided. */
#include "tournament_arc_world/rig.h"

typedef struct Brawl {
    Stage *stage;
    Visitor *ada;
    Visitor *bob;
} Brawl;

static int32_t sealed(const Visitor *visitor) {
    return visitor->avatar.follower->ledger.sealed;
}

/* Ada has attacked Bob, and they have stood for two seconds. Each has 1,364 health at most. */
static Brawl brawl(int bobs_health) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .level = 5, .gold = 10, OUTSIDE);
    Visitor *bob = ARRIVE(stage, "Bob", .level = 5, .health = bobs_health, .gold = 80, OUTSIDE);
    ada->avatar.manner = bob->avatar.manner = STANDS;
    DO(ada, Attack, figure_of(bob));
    run_ticks(stage, 2 * TICK_RATE);
    return (Brawl){stage, ada, bob};
}

TEST(a_fight_waits_for_a_player_who_drops_and_goes_on_where_it_was) {
    Brawl fight = brawl(30);
    drop(fight.bob);
    int32_t tick = sealed(fight.ada);
    run_ticks(fight.stage, 20 * TICK_RATE);
    FightPaused paused = LAST(fight.ada, FightPaused);
    assert_true(!paused.absent[0] && paused.absent[1]);
    assert_in_range(paused.seconds, 10, 12);
    assert_int_equal(sealed(fight.ada), tick);
    log_in(fight.bob);
    assert_int_equal(fight.bob->avatar.begins.seat, 1);
    run_ticks(fight.stage, 10);
    assert_in_range(sealed(fight.bob), tick + 1, tick + 10);
    assert_int_equal(LAST(fight.ada, FightPaused).seconds, 0);
    fight.ada->avatar.manner = FIGHTS;
    assert_int_equal(finish_fight(fight.bob).fate, FATE_LOST);
}

TEST(a_fight_waits_for_both_players_and_for_one_who_is_connected_but_silent) {
    Brawl fight = brawl(0);
    int32_t tick = sealed(fight.ada);
    drop(fight.ada);
    drop(fight.bob);
    run_ticks(fight.stage, 15 * TICK_RATE);
    log_in(fight.ada);
    run_ticks(fight.stage, 10 * TICK_RATE);
    assert_int_equal(sealed(fight.ada), tick);
    log_in(fight.bob);
    run_ticks(fight.stage, TICK_RATE);
    assert_in_range(sealed(fight.ada), tick + 50, tick + 60);
    fight.ada->avatar.manner = FALLS_SILENT;
    run_ticks(fight.stage, 3 * TICK_RATE);
    assert_true(sealed(fight.bob) < tick + 95 && LAST(fight.bob, FightPaused).absent[0]);
}

TEST(thirty_seconds_away_in_all_cost_half_the_health_a_tenth_of_the_action_and_the_gold) {
    Brawl fight = brawl(0);
    drop(fight.bob);
    run_ticks(fight.stage, 20 * TICK_RATE);
    log_in(fight.bob);
    run_ticks(fight.stage, TICK_RATE);
    drop(fight.bob);
    int64_t left_at = fight.stage->ticks;
    assert_int_equal(finish_fight(fight.ada).fate, FATE_ABANDONED);
    assert_in_range(fight.stage->ticks - left_at, 9 * TICK_RATE, 11 * TICK_RATE);
    log_in(fight.bob);
    assert_int_equal(LAST(fight.bob, FightEnded).fate, FATE_ABSENT);
    const Hero *bob = fight.bob->hero;
    assert_true(bob->health == 1364 / 2 && bob->level == 5 && bob->carried.items.count == 2);
    assert_int_equal(bob->action, 502 - 50);
    assert_int_equal(bob->carried.gold, 0);
    run_ticks(fight.stage, SIGHT_TICKS);
    DO(fight.ada, Loot, avatar_nearest(&fight.ada->avatar, FIGURE_PILE, 0)->id);
    assert_true(fight.ada->hero->carried.gold == 90 && fight.ada->hero->bounty == 0);
}

TEST(one_who_is_away_with_under_half_their_health_dies_and_is_told_once_on_returning) {
    Brawl fight = brawl(682);
    drop(fight.bob);
    assert_true(finish_fight(fight.ada).bounty > 0);
    stage_stop(fight.stage);
    stage_start(fight.stage);
    log_in(fight.bob);
    assert_true(LAST(fight.bob, FightEnded).died && fight.bob->hero->level == 4);
    stage_stop(fight.stage);
    stage_start(fight.stage);
    log_in(fight.bob);
    assert_int_equal(HEARD(fight.bob, FightEnded), 1);
}

TEST(both_pay_when_both_stay_away_and_a_monster_takes_no_gold) {
    Brawl fight = brawl(0);
    Visitor *cat = ARRIVE(fight.stage, "Cat", .gold = 5, OUTSIDE);
    engage(cat);
    for (int i = 0; i < 3; i++) {
        drop(fight.stage->visitors[i]);
    }
    run_ticks(fight.stage, 41 * TICK_RATE);
    for (int i = 0; i < 3; i++) {
        Visitor *visitor = fight.stage->visitors[i];
        log_in(visitor);
        assert_int_equal(visitor->hero->health, visitor == cat ? 550 : 682);
        assert_int_equal(visitor->hero->carried.gold, visitor == cat ? 5 : 0);
    }
    run_ticks(fight.stage, SIGHT_TICKS);
    assert_int_equal(ASK(fight.ada, Attack, figure_of(fight.bob)), VERDICT_AT_PEACE);
}

TEST(a_day_of_downtime_counts_against_nobody_and_the_fight_is_settled_once) {
    Brawl fight = brawl(30);
    int32_t tick = sealed(fight.ada);
    stage_stop(fight.stage);
    fight.stage->skipped_seconds += 86400;
    run_ticks(stage_start(fight.stage), 25 * TICK_RATE);
    log_in(fight.ada);
    log_in(fight.bob);
    run_ticks(fight.stage, 1);
    assert_in_range(sealed(fight.ada), tick - TICK_RATE, tick);
    fight.ada->avatar.manner = FIGHTS;
    assert_int_equal(finish_fight(fight.ada).fate, FATE_WON);
    stage_stop(fight.stage);
    run_ticks(stage_start(fight.stage), TICK_RATE);
    log_in(fight.bob);
    assert_true(fight.bob->hero->deaths == 1 && !fight.bob->avatar.follower);
    assert_int_equal(query_number(fight.stage, "SELECT COUNT(*) FROM journals"), 0);
}

TEST(a_restart_leaves_time_to_reconnect_though_the_pause_was_nearly_used_up) {
    Brawl fight = brawl(0);
    drop(fight.bob);
    run_ticks(fight.stage, 29 * TICK_RATE);
    log_in(fight.bob);
    stage_stop(fight.stage);
    run_ticks(stage_start(fight.stage), 5 * TICK_RATE);
    log_in(fight.ada);
    log_in(fight.bob);
    assert_true(fight.ada->hero->carried.gold == 10 && fight.bob->hero->carried.gold == 80);
    assert_non_null(fight.ada->avatar.follower);
}

TEST(a_fight_that_a_change_of_rules_interrupts_is_void) {
    Brawl fight = brawl(0);
    fight.ada->avatar.manner = FIGHTS;
    TICK_UNTIL(fight.stage, fight.ada->avatar.follower->clash.fight.fighters[1].blows_taken > 2);
    run_ticks(fight.stage, TICK_RATE);
    Hero before = *fight.bob->hero;
    stage_stop(fight.stage);
    fight.stage->settings.cartridge.game.rules++;
    run_ticks(stage_start(fight.stage), 1);
    log_in(fight.bob);
    assert_int_equal(LAST(fight.bob, FightEnded).fate, FATE_VOID);
    before.revision++;
    assert_int_equal(rp_hash(RP_TYPE(Hero), &before), rp_hash(RP_TYPE(Hero), fight.bob->hero));
}

TEST(holding_away_at_the_edge_flees_a_monster_for_action_points_and_then_there_is_peace) {
    Stage *stage =
        STAGE("creatures.3.power=0", "creatures.4.power=0", "world.action.tiles_each=1000");
    Visitor *ada = ARRIVE(stage, "Ada", OUTSIDE);
    ada->avatar.manner = FLEES;
    engage(ada);
    int64_t began = stage->ticks;
    FightEnded ended = finish_fight(ada);
    assert_true(ended.fate == FATE_FLED && !ended.xp && !ended.gold);
    assert_true(stage->ticks - began > (int64_t)2 * TICK_RATE);
    assert_int_equal(ada->hero->action, 500 - 4 - 20);
    int64_t fled = stage->ticks;
    engage(ada);
    assert_true(stage->ticks - fled >= (int64_t)10 * TICK_RATE);
    assert_int_equal(hero_action(stage->tuning, ada->hero, ada->hero->action_at + 300),
                     ada->hero->action + 20);
}

TEST(a_player_cannot_be_fled_and_both_walk_away_at_the_time_limit) {
    Stage *stage = STAGE("world.clash.seconds=8");
    Visitor *ada = ARRIVE(stage, "Ada", .level = 5, OUTSIDE);
    Visitor *bob = ARRIVE(stage, "Bob", .level = 5, .health = 9, .gold = 3, OUTSIDE);
    ada->avatar.manner = bob->avatar.manner = FLEES;
    DO(ada, Attack, figure_of(bob));
    assert_int_equal(finish_fight(ada).fate, FATE_DRAWN);
    catch_up(bob);
    assert_true(bob->hero->health == 9 && bob->hero->carried.gold == 3 && !bob->hero->deaths);
}

TEST(a_wolf_runs_down_a_weak_player_and_lets_a_strong_one_be) {
    Stage *stage =
        STAGE("rings.1.monsters=wolf", "creatures.5.sight=128", "rings.1.tiles_per_monster=30");
    Visitor *strong = ARRIVE(stage, "Strong", .level = 20, .at = {192, 224});
    for (int i = 0; i < 6 * TICK_RATE; i++) {
        run_ticks(stage, 1);
        const Figure *wolf = avatar_nearest(&strong->avatar, FIGURE_MONSTER, 99);
        assert_true(wolf && !wolf->chasing);
    }
    Visitor *weak = ARRIVE(stage, "Weak", .at = {192, 224});
    TICK_UNTIL(stage, avatar_nearest(&weak->avatar, FIGURE_MONSTER, 99)->chasing);
    run_ticks(stage, 4 * TICK_RATE);
    assert_int_equal(LAST(weak, FightBegins).loadouts[1].kin, KIN_WOLF);
}

TEST(signing_in_again_is_no_safe_passage_through_the_wild) {
    Stage *stage = STAGE("rings.1.tiles_per_monster=16");
    Visitor *ada = ARRIVE(stage, "Ada", .at = {192, 224});
    int64_t arrived = stage->ticks;
    engage(ada);
    assert_in_range(stage->ticks - arrived, 0, 3 * TICK_RATE);
}
