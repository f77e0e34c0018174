/* Parties and guilds. */
#include "tournament_arc_world/rig.h"

#define AT_HALL .site = "guild_hall"
#define RANK_OF(visitor) (catch_up(visitor), (visitor)->avatar.membership.rank)

static int hearings(Visitor *visitor) {
    catch_up(visitor);
    return HEARD(visitor, Heard);
}

TEST(a_party_shares_xp_with_those_who_are_near_and_has_a_chat_of_its_own) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .level = 3, OUTSIDE);
    Visitor *near = ARRIVE(stage, "Near", .level = 3, .at = {192, 212});
    Visitor *far = ARRIVE(stage, "Far", .at = {192, 212});
    Visitor *other = ARRIVE(stage, "Other", .at = {192, 212});
    start_party(ada, near);
    start_party(near, far);
    assert_int_equal(ASK(other, Invite, figure_of(far), PROPOSAL_PARTY), VERDICT_HAS_PARTY);
    assert_int_equal(ASK(other, Say, CHANNEL_PARTY, "Hello?"), VERDICT_NO_PARTY);
    DO(far, Say, CHANNEL_PARTY, "I will wait at home.");
    assert_true(hearings(ada) == 1 && !hearings(other) && LAST(ada, Party).members.count == 3);
    walk_to(far, tile_middle(rp_cell(192, 175)));

    engage(ada);
    int32_t worth = xp_for(stage->tuning, 3, ada->avatar.begins.loadouts[1].level);
    walk_to(near, tile_middle(rp_cell(192, 215)));
    TICK_UNTIL(stage, HEARD(ada, FightEnded));
    catch_up(near);
    assert_true(worth > 0 && ada->hero->xp + near->hero->xp == rp_round((float)worth * 1.1f));
    assert_true(ada->hero->xp - near->hero->xp <= 1 && !far->hero->xp);
    drop(far);
    assert_int_equal(AWAIT(near, Answer, LeaveParty, avatar_serial(&near->avatar)).verdict,
                     VERDICT_DONE);
    catch_up(ada);
    assert_int_equal(LAST(ada, Party).members.count, 0);
}

TEST(a_party_shares_a_crafts_xp_holds_four_and_cannot_turn_on_itself) {
    Stage *stage = STAGE("rings.1.tiles_per_monster=99999999");
    Visitor *ada =
        ARRIVE(stage, "Ada", .level = 3, .site = "forge", .bag = {"2 iron_ingot", "pine_wood"});
    Visitor *last = NULL;
    for (int i = 0; i < 3; i++) {
        start_party(ada, last = ARRIVE(stage, format("Friend %d", i), .level = 3, .site = "forge"));
    }
    Visitor *fifth = ARRIVE(stage, "Fifth", .site = "forge");
    assert_int_equal(ASK(last, Invite, figure_of(fifth), PROPOSAL_PARTY), VERDICT_PARTY_FULL);
    DO(ada, Make, ROW(stage, PatternRow, "iron_sword"));
    catch_up(last);
    assert_true(last->hero->xp == 24 && ada->hero->xp == 26); /* 75 and three tenths more */
    assert_string_equal(LAST(last, Gained).companion, "Ada");
    walk_to(ada, tile_middle(rp_cell(192, 217)));
    walk_to(last, ada->avatar.walker.at);
    assert_int_equal(ASK(ada, Attack, figure_of(last)), VERDICT_FRIEND);
}

TEST(ranks_decide_who_may_admit_promote_expel_and_take_from_the_store) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", AT_HALL, .gold = 150, .bag = {"5 iron_ore"});
    Visitor *bob = ARRIVE(stage, "Bob", AT_HALL, .gold = 99);
    Visitor *cat = ARRIVE(stage, "Cat", AT_HALL, .gold = 100);
    assert_int_equal(ASK(bob, Found, "Cranes"), VERDICT_TOO_POOR);
    assert_int_equal(ASK(ada, Found, "<b>"), VERDICT_BAD_NAME);
    DO(ada, Found, "Cranes");
    assert_int_equal(ASK(cat, Found, "CRANES"), VERDICT_NAME_TAKEN);
    DO(ada, Deposit, carried_id(ada, "iron_ore"), 5);
    DO(bob, Apply, "cranes");
    DO(cat, Apply, "Cranes");
    assert_true(RANK_OF(bob) == RANK_APPLICANT && !bob->avatar.membership.guild.store.items.count);
    assert_int_equal(ASK(bob, Appoint, "Bob", RANK_LEADER), VERDICT_LOW_RANK);
    assert_int_equal(ASK(bob, Deposit, 0, 1), VERDICT_NO_GUILD);

    DO(ada, Appoint, "Bob", RANK_RECRUIT);
    DO(bob, Deposit, 0, 40);
    assert_int_equal(ASK(bob, Withdraw, 0, 1), VERDICT_LOW_RANK);
    DO(ada, Appoint, "Bob", RANK_OFFICER);
    assert_int_equal(ASK(bob, Appoint, "Cat", RANK_OFFICER), VERDICT_LOW_RANK);
    assert_int_equal(ASK(bob, Appoint, "Ada", RANK_NONE), VERDICT_LOW_RANK);
    drop(cat);
    run_ticks(stage, 4 * TICK_RATE);
    DO(bob, Appoint, "Cat", RANK_MEMBER);
    restart(stage);
    assert_int_equal(ASK(cat, Withdraw, 0, 41), VERDICT_TOO_POOR);
    DO(cat, Withdraw, cat->avatar.membership.guild.store.items.items[0].id, 2);
    assert_int_equal(carried(cat, "iron_ore"), 2);

    assert_int_equal(ASK(ada, Appoint, "Ada", RANK_NONE), VERDICT_LEADING);
    DO(ada, Appoint, "Cat", RANK_LEADER);
    assert_true(RANK_OF(ada) == RANK_OFFICER && RANK_OF(cat) == RANK_LEADER);
    DO(cat, Appoint, "Bob", RANK_NONE);
    DO(ada, Appoint, "Ada", RANK_NONE);
    assert_true(RANK_OF(bob) == RANK_NONE && RANK_OF(ada) == RANK_NONE);
    DO(cat, Appoint, "Cat", RANK_NONE);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM guilds"), 0);
}

TEST(a_guild_has_its_own_chat_and_a_name_that_others_see) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", AT_HALL, .gold = 100);
    Visitor *bob = ARRIVE(stage, "Bob", AT_HALL);
    Visitor *hopeful = ARRIVE(stage, "Hopeful", AT_HALL);
    found_guild(ada, "Cranes", bob);
    DO(hopeful, Apply, "Cranes");
    run_ticks(stage, 2 * SIGHT_TICKS);
    assert_string_equal(
        surroundings_find(&hopeful->avatar.surroundings, figure_of(bob))->figure.guild, "Cranes");
    assert_int_equal(ASK(hopeful, Say, CHANNEL_GUILD, "Let me in"), VERDICT_NO_GUILD);
    visit(bob, "door");
    DO(ada, Say, CHANNEL_GUILD, "Shall we?");
    assert_true(hearings(bob) == 1 && !hearings(hopeful));
    assert_int_equal(ASK(bob, Deposit, 0, 1), VERDICT_TOO_FAR);
}

TEST(an_alliance_takes_both_guilds_and_either_can_end_it) {
    Stage *stage = STAGE("rings.1.tiles_per_monster=99999999");
    Visitor *ada = ARRIVE(stage, "Ada", .level = 3, AT_HALL, .gold = 100);
    Visitor *bob = ARRIVE(stage, "Bob", .level = 3, AT_HALL, .gold = 100);
    DO(ada, Found, "Cranes");
    DO(bob, Found, "Tigers");
    assert_int_equal(ASK(ada, Ally, "Cranes", true), VERDICT_UNKNOWN_NAME);
    DO(ada, Ally, "Tigers", true);
    assert_false(guild_is_allied(&ada->avatar.membership.guild, "Tigers"));
    DO(bob, Ally, "Cranes", true);
    walk_to(ada, tile_middle(rp_cell(192, 168)));
    walk_to(bob, ada->avatar.walker.at);
    assert_int_equal(ASK(ada, Attack, figure_of(bob)), VERDICT_FRIEND);
    visit(bob, "guild_hall");
    DO(bob, Ally, "Cranes", false);
    walk_to(bob, ada->avatar.walker.at);
    assert_int_equal(ada->avatar.membership.guild.pacts.count, 0);
    DO(ada, Attack, figure_of(bob));
}

TEST(a_leader_who_dies_for_good_leaves_an_heir_and_no_orders) {
    Stage *stage = STAGE("rings.1.tiles_per_monster=99999999");
    Visitor *ada = ARRIVE(stage, "Ada", .level = 3, .site = "market", .gold = 150, .hardcore = true,
                          .health = 1);
    Visitor *bob = ARRIVE(stage, "Bob", AT_HALL);
    Visitor *killer = ARRIVE(stage, "Killer", .at = {192, 168});
    DO(ada, PostBuy, item_row(stage, "iron_ore"), 5, 10);
    visit(ada, "guild_hall");
    found_guild(ada, "Cranes", bob);
    walk_to(ada, killer->avatar.walker.at);
    murder(killer, ada);
    assert_true(RANK_OF(bob) == RANK_LEADER && bob->avatar.membership.guild.members.count == 1);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM listings"), 0);
}
