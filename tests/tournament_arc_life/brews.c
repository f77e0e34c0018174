/* A brew under the referee. */
#include "tournament_arc_world/rig.h"

static Visitor *brewer(Stage *stage, Manner manner) {
    Visitor *ada =
        ARRIVE(stage, "Ada", .site = "cauldron", .bag = {"20 sun_marigold", "20 jade_fern"});
    ada->avatar.manner = manner;
    DO(ada, StartBrew, ROW(stage, RecipeRow, "mending"),
       {2, {{item_row(stage, "sun_marigold"), 20}, {item_row(stage, "jade_fern"), 20}}});
    return ada;
}

static BrewEnded finish_brew(Visitor *visitor) {
    TICK_UNTIL(visitor->stage, HEARD(visitor, BrewEnded));
    catch_up(visitor);
    return LAST(visitor, BrewEnded);
}

static int32_t herbs_left(const Visitor *visitor) {
    return carried(visitor, "sun_marigold") + carried(visitor, "jade_fern");
}

TEST(a_good_brew_turns_the_herbs_that_went_in_into_pills_and_xp) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = brewer(stage, FIGHTS);
    assert_int_equal(ada->hero->action, 492);
    assert_int_equal(ASK(ada, Discard, carried_id(ada, "jade_fern"), 20), VERDICT_FIGHTING);
    TICK_UNTIL(stage, ada->avatar.follower->brew.done);
    BrewResult seen = brew_result(&ada->avatar.follower->brew, stage->tuning);
    BrewEnded ended = finish_brew(ada);
    assert_true(ended.pills == seen.pills && ended.pills > 0 && ended.quality >= 80);
    assert_true(carried(ada, "mending_pill") == ended.pills && ada->hero->xp == ended.xp &&
                ended.xp >= 80);
    assert_int_equal(herbs_left(ada), 40 - seen.used[0] - seen.used[1]);
    assert_int_equal(item_in(stage, &ada->hero->carried, "mending_pill")->quality, ended.quality);
    assert_int_equal(ada->hero->practice[CRAFT_ALCHEMY], 1);
}

TEST(an_idle_brew_gives_nothing) {
    Visitor *ada = brewer(PLAIN_STAGE(), STANDS);
    assert_true(!finish_brew(ada).pills && !ada->hero->xp && herbs_left(ada) == 40);
}

TEST(a_brew_goes_on_where_it_was_after_a_restart) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = brewer(stage, FIGHTS);
    run_ticks(stage, 8 * TICK_RATE);
    int32_t age = ada->avatar.follower->brew.age;
    restart(stage);
    assert_in_range(ada->avatar.follower->brew.age, age - TICK_RATE, age + TICK_RATE);
    assert_true(finish_brew(ada).pills > 0);
}

TEST(a_brew_that_is_left_spoils_and_its_herbs_are_gone) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = brewer(stage, FIGHTS);
    run_ticks(stage, 14 * TICK_RATE);
    drop(ada);
    run_ticks(stage, 31 * TICK_RATE);
    log_in(ada);
    assert_true(!ada->avatar.follower && !carried(ada, "mending_pill") && herbs_left(ada) < 40);
}

TEST(a_brew_of_what_is_not_carried_or_is_no_herb_is_refused) {
    Stage *stage = PLAIN_STAGE();
    Visitor *liar = ARRIVE(stage, "Liar", .site = "cauldron", .bag = {"5 jade_fern", "noodles"});
    Visitor *far = ARRIVE(stage, "Far", .bag = {"5 jade_fern"});
    ItemRow fern = item_row(stage, "jade_fern");
    assert_int_equal(ASK(liar, StartBrew, 0, {1, {{fern, 6}}}), VERDICT_LACKING);
    assert_int_equal(ASK(liar, StartBrew, 0, {2, {{fern, 5}, {fern, 5}}}), VERDICT_BAD_AMOUNT);
    assert_int_equal(ASK(liar, StartBrew, 0, {1, {{fern, -5}}}), VERDICT_BAD_AMOUNT);
    assert_int_equal(ASK(liar, StartBrew, 0, {1, {{item_row(stage, "noodles"), 1}}}),
                     VERDICT_WRONG_USE);
    assert_int_equal(ASK(liar, StartBrew, ROW(stage, RecipeRow, "golden_core"), {1, {{fern, 5}}}),
                     VERDICT_BEYOND_YOU);
    assert_int_equal(ASK(far, StartBrew, 0, {1, {{fern, 5}}}), VERDICT_TOO_FAR);
    assert_true(liar->hero->action == 500 && !HEARD(liar, BrewBegins));
}
