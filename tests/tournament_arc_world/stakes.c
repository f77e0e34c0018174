/* Death, looting, attacks and bounties. */
#include "tournament_arc_world/rig.h"

static int32_t pile_near(Visitor *visitor) {
    run_ticks(visitor->stage, 2 * SIGHT_TICKS);
    const Figure *pile = avatar_nearest(&visitor->avatar, FIGURE_PILE, 0);
    assert_non_null(pile);
    return pile->id;
}

TEST(death_costs_a_level_moves_and_all_that_is_carried_and_the_victor_loots_it) {
    Stage *stage = PLAIN_STAGE();
    Visitor *killer = ARRIVE(stage, "Killer", .level = 5, OUTSIDE);
    Visitor *vulture = ARRIVE(stage, "Vulture", OUTSIDE);
    Visitor *victim =
        ARRIVE(stage, "Victim", .level = 3, .health = 1, .gold = 70, .chest_gold = 500, OUTSIDE,
               .bag = {"steel_sword"}, .learnt = {"firebolt", "dash", "heavy", "parry"});
    FightEnded ended = murder(killer, victim);
    assert_true(ended.died && ended.fate == FATE_LOST && ended.levels == -1 && ended.gold == -70);
    assert_int_equal(ended.forgotten.count, 2);
    const Hero *hero = victim->hero;
    assert_true(hero->level == 2 && hero->carried.gold == 0 && hero->chest.gold == 500);
    assert_int_equal(hero->learnt.count, 2);
    assert_int_equal(hero->learnt.items[1], move_row(stage, "dash"));
    assert_int_equal(hero_points(stage->tuning, hero), 1);
    assert_int_equal(victim->avatar.walker.area, AREA_HOUSE);
    assert_int_equal(hero->carried.items.count, 2);
    assert_true(hero_wearing(hero, SLOT_WEAPON)->starter && hero_wearing(hero, SLOT_BODY)->starter);

    int32_t pile = pile_near(killer);
    assert_int_equal(ASK(vulture, Loot, pile), VERDICT_RESERVED);
    assert_int_equal(ASK(victim, Loot, pile), VERDICT_TOO_FAR);
    DO(killer, Loot, pile);
    assert_int_equal(killer->hero->carried.gold, 70);
    assert_int_equal(killer->hero->carried.items.count, 5);
    assert_non_null(item_in(stage, &killer->hero->carried, "steel_sword"));
    assert_int_equal(ASK(killer, Loot, pile), VERDICT_GONE);

    visit(victim, "exit");
    visit(victim, "smith");
    DO(victim, Equip, carried_id(victim, "rusted_sword"), SLOT_BAG);
    assert_int_equal(ASK(victim, Sell, carried_id(victim, "rusted_sword"), 1), VERDICT_WORTHLESS);
}

static void fall_to_a_monster(Visitor *visitor) {
    visitor->avatar.manner = STANDS;
    engage(visitor);
    assert_true(finish_fight(visitor).died);
}

TEST(death_at_the_first_level_takes_the_last_move_and_a_pile_outlasts_a_restart_but_decays) {
    Stage *stage = PLAIN_STAGE();
    Visitor *victim = ARRIVE(stage, "Victim", .health = 1, .gold = 9, OUTSIDE, .learnt = {"dash"});
    fall_to_a_monster(victim);
    assert_true(victim->hero->level == 1 && victim->hero->learnt.count == 0);
    assert_true(hero_knows(stage->tuning, victim->hero, move_row(stage, "medium")));
    stage_stop(stage);
    stage->skipped_seconds += 3600;
    run_ticks(stage_start(stage), 2 * TICK_RATE);
    assert_int_equal(query_number(stage, "SELECT body ->> '$.goods.gold' FROM piles"), 9);
    stage->skipped_seconds += 900;
    run_ticks(stage, TICK_RATE);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM piles"), 0);
}

TEST(a_hardcore_character_dies_for_good_and_its_name_with_it) {
    Stage *stage = PLAIN_STAGE();
    Visitor *bold = ARRIVE(stage, "Bold", .level = 2, .health = 1, .hardcore = true, OUTSIDE);
    fall_to_a_monster(bold);
    assert_string_equal(LAST(bold, NoHero).fallen, "Bold");
    assert_int_equal(ASK(bold, Visit, site_row(stage, "bed")), VERDICT_NO_HERO);
    stage_stop(stage);
    stage_start(stage);
    int selves = HEARD(bold, Self);
    log_in(bold);
    assert_true(HEARD(bold, NoHero) == 2 && HEARD(bold, Self) == selves);
    assert_int_equal(ASK(bold, Create, "bold"), VERDICT_NAME_TAKEN);
    DO(bold, Create, "Bold the Second", KIN_THIEF);
    assert_true(bold->hero->level == 1 && bold->hero->class == KIN_THIEF);
    drop(bold);
    log_in(bold);
    assert_string_equal(bold->hero->name, "Bold the Second");
}

TEST(the_town_a_low_level_and_ten_seconds_of_peace_protect_and_attacking_ends_the_second) {
    Stage *stage = STAGE("world.clash.seconds=1");
    Visitor *bully = ARRIVE(stage, "Bully", .level = 9, .at = {192, 214});
    Visitor *citizen = ARRIVE(stage, "Citizen", .level = 9, .at = {192, 213});
    Visitor *junior = ARRIVE(stage, "Junior", .level = 2, OUTSIDE);
    bully->avatar.manner = junior->avatar.manner = STANDS;
    assert_int_equal(ASK(bully, Attack, figure_of(citizen)), VERDICT_SAFE_GROUND);
    assert_int_equal(ASK(citizen, Attack, figure_of(bully)), VERDICT_SAFE_GROUND);
    assert_int_equal(ASK(bully, Attack, figure_of(junior)), VERDICT_PROTECTED);
    DO(junior, Attack, figure_of(bully));
    assert_int_equal(finish_fight(junior).fate, FATE_DRAWN);
    run_ticks(stage, 9 * TICK_RATE);
    assert_int_equal(ASK(bully, Attack, figure_of(junior)), VERDICT_AT_PEACE);
    run_ticks(stage, TICK_RATE);
    DO(bully, Attack, figure_of(junior));
}

TEST(a_bounty_is_posted_and_paid_from_the_killers_wealth_and_the_rest_is_a_debt) {
    Stage *stage = STAGE("world.clash.peace_seconds=0");
    Visitor *outlaw =
        ARRIVE(stage, "Outlaw", .level = 4, .health = 1, .gold = 20, .chest_gold = 30, OUTSIDE);
    Visitor *victim = ARRIVE(stage, "Victim", .level = 4, .health = 1, OUTSIDE);
    Visitor *hunter = ARRIVE(stage, "Hunter", .level = 4, OUTSIDE);
    Visitor *friend = ARRIVE(stage, "Friend", .gold = 500, .site = "board");
    murder(outlaw, victim);
    assert_int_equal(outlaw->hero->bounty, 150);
    visit(friend, "board");
    assert_string_equal(LAST(friend, Bounties).posters.items[0].name, "Outlaw");
    assert_int_equal(LAST(friend, Bounties).posters.items[0].gold, 150);

    assert_int_equal(murder(hunter, outlaw).gold, -50);
    assert_int_equal(hunter->hero->carried.gold, 50);
    assert_true(outlaw->hero->chest.gold == 0 && outlaw->hero->bounty == 0);
    assert_int_equal(hero_debt(outlaw->hero), 100);
    visit(friend, "board");
    assert_int_equal(LAST(friend, Bounties).posters.count, 1);
    assert_string_equal(LAST(friend, Bounties).posters.items[0].name, "Hunter");
    drop(hunter);

    visit(outlaw, "exit");
    walk_to(outlaw, friend->avatar.walker.at);
    assert_int_equal(ASK(outlaw, Invite, figure_of(friend), PROPOSAL_TRADE), VERDICT_IN_DEBT);
    assert_int_not_equal(ASK(friend, Invite, figure_of(outlaw), PROPOSAL_TRADE), VERDICT_DONE);
    assert_contains(LAST(friend, Answer).text, "debt");
    walk_to(outlaw, tile_middle(stage->tuning->sites.items[site_row(stage, "teahouse")].at));
    assert_int_equal(ASK(outlaw, Buy, item_row(stage, "steamed_bun"), 1), VERDICT_IN_DEBT);
    outlaw->avatar.manner = FIGHTS;
    while (outlaw->hero->carried.gold < 100) {
        engage(outlaw);
        finish_fight(outlaw);
    }
    visit(outlaw, "board");
    assert_int_equal(ASK(outlaw, PayDebt, 101), VERDICT_BAD_AMOUNT);
    DO(outlaw, PayDebt, 1);
    DO(outlaw, PayDebt, 99);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM piles WHERE body ->> 'addressee'"),
                     1);
    visit(outlaw, "teahouse");
    log_in(hunter);
    TICK_UNTIL(stage, hunter->hero->chest.gold == 100);
}

TEST(a_duel_costs_nothing_and_can_be_watched) {
    Stage *stage = PLAIN_STAGE();
    Visitor *strong = ARRIVE(stage, "Strong", .level = 20, .gold = 5);
    Visitor *weak = ARRIVE(stage, "Weak", .health = 7, .gold = 5, .hardcore = true);
    Visitor *idler = ARRIVE(stage, "Idler");
    Hero before[2] = {*strong->hero, *weak->hero};
    weak->avatar.manner = STANDS;
    start_duel(strong, weak);
    assert_int_equal(weak->avatar.begins.loadouts[1].health, 1100);
    run_ticks(stage, TICK_RATE);
    DO(idler, Watch, surroundings_find(&idler->avatar.surroundings, figure_of(weak))->figure.match);
    assert_int_equal(finish_fight(idler).fate, FATE_WATCHED);
    assert_string_equal(LAST(idler, FightEnded).winner, "Strong");
    for (int i = 0; i < 2; i++) {
        Visitor *side = i ? weak : strong;
        catch_up(side);
        assert_int_equal(LAST(side, FightEnded).fate, i ? FATE_LOST : FATE_WON);
        before[i].revision = side->hero->revision;
        before[i].serial = side->hero->serial;
        assert_int_equal(rp_hash(RP_TYPE(Hero), &before[i]), rp_hash(RP_TYPE(Hero), side->hero));
    }
}

TEST(one_who_hangs_up_in_the_wild_can_be_attacked_for_ten_seconds_more) {
    Stage *stage = PLAIN_STAGE();
    Visitor *killer = ARRIVE(stage, "Killer", .level = 5, OUTSIDE);
    Visitor *early = ARRIVE(stage, "Early", .level = 3, OUTSIDE);
    Visitor *late = ARRIVE(stage, "Late", .level = 3, OUTSIDE);
    int32_t figures[] = {figure_of(early), figure_of(late)};
    run_ticks(stage, 2 * SIGHT_TICKS);
    drop(early);
    run_ticks(stage, 2 * TICK_RATE);
    drop(late);
    run_ticks(stage, 9 * TICK_RATE);
    assert_int_equal(ASK(killer, Attack, figures[0]), VERDICT_GONE);
    assert_int_equal(ASK(killer, Invite, figures[1], PROPOSAL_DUEL), VERDICT_GONE);
    DO(killer, Attack, figures[1]);
    assert_int_equal(finish_fight(killer).fate, FATE_ABANDONED);
}

TEST(a_player_at_peace_may_attack_a_monster_but_only_one_in_reach) {
    Stage *stage =
        STAGE("world.clash.peace_seconds=300", "creatures.3.pace=0", "creatures.4.pace=0");
    Visitor *ada = ARRIVE(stage, "Ada", .level = 5, OUTSIDE);
    engage(ada);
    assert_int_equal(finish_fight(ada).fate, FATE_WON);
    RpVec2 field = ada->avatar.walker.at;
    TICK_UNTIL(stage, avatar_nearest(&ada->avatar, FIGURE_MONSTER, 99));
    const Figure *prey = avatar_nearest(&ada->avatar, FIGURE_MONSTER, 99);
    RpVec2 lair = {(float)prey->x, (float)prey->y};
    int32_t id = prey->id;
    assert_true(rp_vec2_distance(field, lair) > 2 * REACH);
    assert_int_equal(ASK(ada, Attack, id), VERDICT_TOO_FAR);
    walk_to(ada, lair);
    assert_int_equal(HEARD(ada, FightBegins), 1);
    DO(ada, Attack, id);
    assert_int_equal(finish_fight(ada).fate, FATE_WON);
}
