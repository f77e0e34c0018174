/* Parties, guilds and their land, through two players' screens. */
#include "tournament_arc_client/table.h"

enum { TAB_MEMBERS, TAB_STORE, TAB_ALLIANCES, TAB_OUTPOSTS };

/* It needs no keyboard. */
static void found(Client *client, const char *name) {
    pick(client, VERB_OPEN, PAGE_FOUNDING);
    press(client, ACTION_CONFIRM);
    for (; *name; name++) {
        pick(client, VERB_KEY, *name);
    }
    press(client, ACTION_CANCEL);
    inspect(client, PAGE_FOUNDING);
    pick(client, VERB_FOUND, ANY);
    assert_int_equal(client->adventure->fellows.membership.rank, RANK_LEADER);
}

static void speak_on(Client *client, Channel channel, const char *text) {
    press(client, ACTION_CHAT);
    while (client->adventure->form.channel != channel) {
        pick(client, VERB_CHANNEL, ANY);
    }
    type(client, text);
    pick(client, VERB_SAY, channel);
}

static const Heard *last_heard(const Client *client) {
    return &client->adventure->remarks.items[client->adventure->remarks.count - 1].heard;
}

TEST(a_party_forms_talks_shares_experience_and_parts) {
    Table *table = open_quiet_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Client *bo = newcomer(table, "Bo Lin", KIN_WIZARD);
    go_to(ada, rp_cell(192, 173));
    go_to(bo, rp_cell(193, 173));
    press(ada, ACTION_CONFIRM);
    choose(ada, (Deed){VERB_INVITE, ANY, PROPOSAL_PARTY});
    greet(bo, VERB_ACCEPT);
    assert_true(is_companion(&ada->adventure->fellows, bo->adventure->self.figure));
    speak_on(ada, CHANNEL_PARTY, "North, for wood");
    assert_int_equal(last_heard(bo)->channel, CHANNEL_PARTY);
    gather(ada, "pine_wood");
    inspect(bo, PAGE_WORLD);
    assert_true(count_of(bo, "shared:Ada") && bo->hero->xp > 0);
    press(bo, ACTION_MENU);
    pick(bo, VERB_OPEN, PAGE_PARTY);
    inspect(bo, PAGE_PARTY);
    pick(bo, VERB_LEAVE_PARTY, ANY);
    assert_int_equal(count_of(ada, "party:0"), 1);
}

static void share_wood(Client *ada, Client *bo) {
    pick(ada, VERB_TAB, TAB_STORE);
    pick(ada, VERB_COUNT, carried_id(ada, "pine_wood"));
    choose(ada, (Deed){VERB_DEPOSIT, ANY, 1});
    pick(bo, VERB_TAB, TAB_STORE);
    inspect(bo, PAGE_GUILD);
    pick(bo, VERB_WITHDRAW, ANY);
    assert_int_equal(count_of(bo, "refused:Your rank"), 1);
    pick(ada, VERB_TAB, TAB_MEMBERS);
    pick(ada, VERB_MEMBER, RANK_RECRUIT);
    inspect(ada, PAGE_GUILD);
    pick(ada, VERB_APPOINT, RANK_MEMBER);
    pick(bo, VERB_WITHDRAW, ANY);
    assert_int_equal(carried(bo, "pine_wood"), 1);
}

TEST(a_guild_is_founded_joined_shared_left_and_allied_with) {
    Table *table = open_quiet_table();
    table->tuning->life.guilds.fee = 0;
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Client *bo = newcomer(table, "Bo Lin", KIN_WIZARD);
    gather(ada, "pine_wood");
    visit(ada, "guild_hall");
    found(ada, "Crane");
    visit(bo, "guild_hall");
    inspect(bo, PAGE_GUILD);
    pick(bo, VERB_PETITION, ANY);
    pick(bo, VERB_APPLY, ANY);
    inspect(ada, PAGE_GUILD);
    pick(ada, VERB_MEMBER, RANK_APPLICANT);
    pick(ada, VERB_APPOINT, RANK_RECRUIT);
    share_wood(ada, bo);
    press(ada, ACTION_CANCEL);
    speak_on(ada, CHANNEL_GUILD, "Welcome");
    assert_int_equal(last_heard(bo)->channel, CHANNEL_GUILD);
    pick(bo, VERB_TAB, TAB_MEMBERS);
    pick(bo, VERB_APPOINT, RANK_NONE);
    assert_int_equal(bo->adventure->fellows.membership.rank, RANK_MEMBER);
    pick(bo, VERB_APPOINT, RANK_NONE);
    found(bo, "Ox Head");
    pick(bo, VERB_TAB, TAB_ALLIANCES);
    pick(bo, VERB_PETITION, ANY);
    pick(bo, VERB_ALLY, true);
    visit(ada, "guild_hall");
    pick(ada, VERB_TAB, TAB_ALLIANCES);
    inspect(ada, PAGE_GUILD);
    pick(ada, VERB_PETITION, ANY);
    pick(ada, VERB_ALLY, true);
    assert_true(is_own_guild(&bo->adventure->fellows, "Crane", true));
}

static void build_and_haul(Client *ada) {
    Table *table = ada->table;
    SiteRow plot = site_named(ada, "north_plot");
    visit(ada, "quartermaster");
    pick(ada, VERB_HAGGLE, item_named(table, "iron_pigs"));
    choose(ada, (Deed){VERB_BUY, ANY, 5});
    press(ada, ACTION_CANCEL);
    walk_to(ada, rp_cell(208, 153));
    inspect(ada, PAGE_WORLD);
    visit(ada, "north_plot");
    inspect(ada, PAGE_PLOT);
    pick(ada, VERB_CLAIM, OUTPOST_FARM);
    pick(ada, VERB_CLAIM, OUTPOST_FARM);
    choose(ada, (Deed){VERB_UNLOAD, plot, 5});
    PLAY_UNTIL(table, holding_at(&ada->adventure->fellows, plot)->produce);
    inspect(ada, PAGE_PLOT);
    choose(ada, (Deed){VERB_LOAD, plot, 3});
    assert_int_equal(carried(ada, "rice_sack"), 3);
    press(ada, ACTION_CANCEL);
}

static void lay_siege(Client *bo, Client *defender) {
    visit(bo, "north_plot");
    pick(bo, VERB_BESIEGE, ANY);
    pick(bo, VERB_BESIEGE, ANY);
    pick(bo, VERB_ASSAULT, ANY);
    assert_int_equal(count_of(bo, "refused:Your guild has no window"), 1);
    inspect(bo, PAGE_PLOT);
    inspect(defender, PAGE_WORLD);
    assert_non_null(own_siege(defender->adventure));
    pass_ticks(bo->table, 3 * TICK_RATE);
    pick(bo, VERB_ASSAULT, ANY);
    hand_to_bot(bo, "adventurer");
    PLAY_UNTIL(bo->table, bo->adventure->desk.page == PAGE_RESULT);
    bo->automatic = false;
}

TEST(an_outpost_is_built_supplied_and_taken) {
    Table *table = open_quiet_table();
    TerritoryRules *rules = &table->tuning->life.territory;
    table->tuning->items.items[item_named(table, "pine_wood")].price = 4000;
    table->tuning->outposts.items[OUTPOST_FARM].amounts.items[0] = 2;
    table->tuning->life.guilds.fee = 0;
    rules->siege_gold = rules->truce_seconds = rules->guards = rules->supplied_guards = 0;
    rules->notice_seconds = 3;
    rules->cycle_seconds = 2;
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    make_a_fortune(ada);
    visit(ada, "guild_hall");
    found(ada, "Crane");
    press(ada, ACTION_CANCEL);
    build_and_haul(ada);
    walk_to(ada, rp_cell(207, 152));
    Client *bo = newcomer(table, "Bo Lin", KIN_WARRIOR);
    visit(bo, "guild_hall");
    found(bo, "Tiger");
    pick(bo, VERB_TAB, TAB_OUTPOSTS);
    inspect(bo, PAGE_GUILD);
    press(bo, ACTION_CANCEL);
    walk_to(bo, rp_cell(210, 152));
    inspect(bo, PAGE_WORLD);
    lay_siege(bo, ada);
    assert_int_equal(count_of(ada, "fight:siege") + count_of(ada, "lost:Bo Lin"), 2);
    read_result(bo);
    read_result(ada);
    assert_int_equal(count_of(ada, "died"), 0);
    assert_string_equal(holding_at(&ada->adventure->fellows, site_named(ada, "north_plot"))->guild,
                        "Tiger");
    press(ada, ACTION_MAP);
    touch(ada, VERB_NONE, site_named(ada, "north_plot"));
    inspect(ada, PAGE_MAP);
}
