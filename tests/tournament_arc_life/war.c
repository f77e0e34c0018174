/* Three guilds, from founding to conquest, on the game's own tables and among its monsters. */
#include "tournament_arc_world/rig.h"

static Visitor *settler(Stage *stage, const char *name, int level) {
    return ARRIVE(stage, name, .level = level, .site = "guild_hall", .gold = 1000,
                  .bag = {"24 pine_wood", "4 iron_ore", "6 copper_ore"});
}

static Holding holding_at(Visitor *visitor, const char *plot) {
    visit(visitor, plot);
    const Territory *territory = &LAST(visitor, Territory);
    int i = 0;
    while (territory->holdings.items[i].plot != site_row(visitor->stage, plot)) {
        assert_true(++i < territory->holdings.count);
    }
    return territory->holdings.items[i];
}

#define AT_PLOT(visitor, Type, plot, ...) \
    (visit(visitor, plot), DO(visitor, Type, site_row((visitor)->stage, plot), __VA_ARGS__))

static void assault(Visitor *attacker, const char *opponent) {
    DO(attacker, Assault, site_row(attacker->stage, "north_plot"));
    assert_string_equal(attacker->avatar.begins.loadouts[1].name, opponent);
    assert_int_equal(finish_fight(attacker).fate, FATE_WON);
}

TEST(two_guilds_build_and_supply_outposts_ally_with_a_third_and_one_takes_the_others_site) {
    Stage *stage = PLAIN_STAGE();
    Visitor *crane = settler(stage, "Crane", 4);
    Visitor *chick = settler(stage, "Chick", 3);
    Visitor *tiger = settler(stage, "Tiger", 16);
    Visitor *cub = settler(stage, "Cub", 16);
    Visitor *ox = settler(stage, "Old Ox", 4);
    found_guild(crane, "Cranes", chick);
    found_guild(tiger, "Tigers", cub);
    found_guild(ox, "Oxen", NULL);
    DO(crane, Ally, "Oxen", true);
    DO(ox, Ally, "Cranes", true);
    DO(tiger, Ally, "Oxen", true);
    DO(ox, Ally, "Tigers", true);

    AT_PLOT(crane, Claim, "north_plot", OUTPOST_FARM);
    AT_PLOT(crane, Claim, "east_plot", OUTPOST_LUMBER_CAMP);
    AT_PLOT(tiger, Claim, "west_plot", OUTPOST_FOUNDRY);
    visit(cub, "quartermaster");
    DO(cub, Buy, item_row(stage, "timber_load"), 2);
    AT_PLOT(cub, Unload, "west_plot", 2);
    visit(ox, "quartermaster");
    DO(ox, Buy, item_row(stage, "iron_pigs"), 2);
    AT_PLOT(ox, Unload, "north_plot", 2);
    skip_seconds(stage, 600);
    AT_PLOT(chick, Load, "north_plot", 6);
    AT_PLOT(chick, Unload, "east_plot", 6);
    AT_PLOT(cub, Load, "west_plot", 6);
    skip_seconds(stage, 7200);
    assert_int_equal(holding_at(crane, "east_plot").produce, 18);

    visit(tiger, "north_plot");
    DO(tiger, Besiege, site_row(stage, "north_plot"));
    visit(cub, "north_plot");
    visit(crane, "north_plot");
    visit(chick, "door");
    run_ticks(stage, 11 * TICK_RATE);
    skip_seconds(stage, 1800);
    bool crane_is_first = (DO(tiger, Assault, site_row(stage, "north_plot")),
                           !strcmp(tiger->avatar.begins.loadouts[1].name, "Crane"));
    assert_int_equal(finish_fight(tiger).fate, FATE_WON);
    run_ticks(stage, 11 * TICK_RATE);
    assault(cub, crane_is_first ? "Old Ox" : "Crane");
    assert_string_equal(holding_at(cub, "north_plot").guild, "Cranes");
    assault(tiger, "Cranes guard");
    assert_contains(LAST(tiger, Heard).text, "Tigers has taken Kite Hill from Cranes");

    AT_PLOT(cub, Unload, "north_plot", 6);
    restart(stage);
    assert_string_equal(holding_at(crane, "north_plot").guild, "Tigers");
    assert_int_equal(ASK(crane, Load, site_row(stage, "north_plot"), 1), VERDICT_NOT_OURS);
}
