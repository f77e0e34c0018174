/* Outposts, hauling and sieges. */
#include "tournament_arc_world/rig.h"

#define PLOT "north_plot"
#define CALM                                                                  \
    "rings.1.tiles_per_monster=99999999", "life.territory.truce_seconds=100", \
        "life.territory.notice_seconds=300"

static Holding holding(Visitor *visitor) {
    DO(visitor, Visit, site_row(visitor->stage, PLOT));
    assert_int_equal(LAST(visitor, Territory).holdings.count, 1);
    return LAST(visitor, Territory).holdings.items[0];
}

static Visitor *settler(Stage *stage, const char *name, const char *guild, int level) {
    Visitor *visitor =
        ARRIVE(stage, name, .level = level, .site = "guild_hall", .gold = 1000,
               .bag = {"12 pine_wood", "10 iron_pigs", "10 iron_pigs", "5 iron_pigs"});
    found_guild(visitor, guild, NULL);
    visit(visitor, PLOT);
    return visitor;
}

TEST(every_plot_can_be_walked_to_and_is_in_the_wild) {
    const Tuning *tuning = stage_new(ARGUMENTS("world.seed=7"))->tuning;
    int plots = 0;
    for (int i = 0; i < tuning->sites.count; i++) {
        const Site *site = &tuning->sites.items[i];
        Tile tile = land_under(the_land(tuning), site->area, tile_middle(site->at));
        plots += site->kind == SITE_PLOT;
        expect(site->kind != SITE_PLOT || (tile.open && tile.ring != RING_TOWN), "%s", site->name);
    }
    assert_int_equal(plots, 10);
}

TEST(an_outpost_makes_nothing_unsupplied_and_three_for_one_until_it_is_full) {
    Stage *stage = STAGE(CALM);
    SiteRow plot = site_row(stage, PLOT);
    Visitor *ada = settler(stage, "Ada", "Cranes", 1);
    Visitor *bob = settler(stage, "Bob", "Tigers", 1);
    assert_int_equal(ASK(ada, Claim, site_row(stage, "south_plot"), OUTPOST_FARM), VERDICT_TOO_FAR);
    assert_int_equal(ASK(ada, Claim, plot, OUTPOST_FOUNDRY), VERDICT_LACKING);
    assert_int_equal(ASK(ada, Unload, plot, 1), VERDICT_UNCLAIMED);
    DO(ada, Claim, plot, OUTPOST_FARM);
    assert_true(ada->hero->carried.gold == 750 && !carried(ada, "pine_wood"));
    assert_int_equal(ASK(bob, Claim, plot, OUTPOST_FARM), VERDICT_CLAIMED);
    assert_int_equal(ASK(bob, Unload, plot, 1), VERDICT_NOT_OURS);
    skip_seconds(stage, 5000);
    assert_int_equal(holding(ada).produce, 0);

    assert_int_equal(ASK(ada, Unload, plot, 26), VERDICT_LACKING);
    assert_int_equal(ASK(ada, Unload, plot, -1), VERDICT_BAD_AMOUNT);
    DO(ada, Unload, plot, 23);
    skip_seconds(stage, 650);
    assert_true(holding(ada).produce == 6 && holding(ada).supplies == 21);
    stage_stop(stage);
    stage->skipped_seconds += 86400;
    restart(stage);
    skip_seconds(stage, 1);
    assert_true(holding(ada).produce == 60 && holding(ada).supplies == 3);
    assert_int_equal(ASK(bob, Load, plot, 1), VERDICT_NOT_OURS);
    DO(ada, Load, plot, 25);
    assert_true(carried(ada, "rice_sack") == 25 && holding(ada).produce == 35);
}

TEST(hauling_guild_goods_in_the_wild_ends_a_low_levels_protection) {
    Stage *stage = STAGE(CALM);
    Visitor *bandit = ARRIVE(stage, "Bandit", OUTSIDE);
    Visitor *stroller = ARRIVE(stage, "Stroller", OUTSIDE);
    Visitor *hauler =
        ARRIVE(stage, "Hauler", .at = {192, 210}, .health = 1, .bag = {"4 rice_sack"});
    assert_false(hauler->hero->aggressor);
    walk_to(hauler, tile_middle(rp_cell(192, 217)));
    run_ticks(stage, 2 * SIGHT_TICKS);
    assert_true(surroundings_find(&bandit->avatar.surroundings, figure_of(hauler))->figure.hauling);
    assert_int_equal(ASK(bandit, Attack, figure_of(stroller)), VERDICT_PROTECTED);
    murder(bandit, hauler);
    run_ticks(stage, 2 * SIGHT_TICKS);
    DO(bandit, Loot, avatar_nearest(&bandit->avatar, FIGURE_PILE, 0)->id);
    assert_int_equal(carried(bandit, "rice_sack"), 4);
}

TEST(a_siege_is_announced_opens_only_in_its_window_and_a_defender_who_wins_holds_the_site) {
    Stage *stage = STAGE(CALM);
    SiteRow plot = site_row(stage, PLOT);
    Visitor *owner = settler(stage, "Owner", "Cranes", 12);
    Visitor *rival = settler(stage, "Rival", "Tigers", 3);
    DO(owner, Claim, plot, OUTPOST_FARM);
    assert_int_equal(ASK(owner, Besiege, plot), VERDICT_FRIEND);
    assert_int_equal(ASK(rival, Besiege, plot), VERDICT_TRUCE);
    skip_seconds(stage, 100);
    assert_int_equal(ASK(rival, Assault, plot), VERDICT_NO_WINDOW);
    DO(rival, Besiege, plot);
    assert_string_equal(holding(owner).besieger, "Tigers");
    assert_contains(LAST(owner, Heard).text, "Tigers will assault Kite Hill in 5 min");
    skip_seconds(stage, 290);
    assert_int_equal(ASK(rival, Assault, plot), VERDICT_NO_WINDOW);

    stage_stop(stage);
    stage->skipped_seconds += 86400;
    restart(stage);
    assert_int_equal(ASK(rival, Assault, plot), VERDICT_NO_WINDOW);
    skip_seconds(stage, 121);
    rival->avatar.manner = STANDS;
    DO(rival, Assault, plot);
    assert_string_equal(rival->avatar.begins.loadouts[1].name, "Owner");
    FightEnded ended = finish_fight(rival);
    assert_true(ended.fate == FATE_LOST && !ended.died && rival->hero->level == 3);
    assert_int_equal(ASK(rival, Assault, plot), VERDICT_BEATEN);
    skip_seconds(stage, 900);
    assert_true(!strcmp(holding(owner).guild, "Cranes") && !holding(owner).besieger[0]);
    assert_contains(LAST(owner, Heard).text, "Cranes has held Kite Hill against Tigers");
    assert_int_equal(ASK(rival, Besiege, plot), VERDICT_TRUCE);
}

TEST(a_guild_that_disbands_gives_up_its_outpost) {
    Stage *stage = STAGE(CALM);
    Visitor *ada = settler(stage, "Ada", "Cranes", 1);
    DO(ada, Claim, site_row(stage, PLOT), OUTPOST_FARM);
    DO(ada, Unload, site_row(stage, PLOT), 3);
    visit(ada, "guild_hall");
    assert_int_equal(LAST(ada, Guilds).guilds.items[0].outposts, 1);
    DO(ada, Appoint, "Ada", RANK_NONE);
    assert_int_equal(LAST(ada, Territory).holdings.count, 0);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM outposts"), 0);
}
