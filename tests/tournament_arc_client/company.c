/* Two players, who meet through their screens. */
#include "tournament_arc_client/table.h"

TEST(chat_is_plain_text_and_a_muted_player_is_not_heard) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Client *bo = newcomer(table, "Bo Lin", KIN_WIZARD);
    State *state = bo->simulation->state;
    go_to(ada, rp_cell(192, 192));
    go_to(bo, rp_cell(195, 192));
    say(ada, "Hello {#ff0000}%s{} there");
    assert_int_equal(count_of(bo, "heard:Hello {#ff0000}%s{} there"), 1);
    inspect(bo, PAGE_WORLD);
    press(bo, ACTION_CHAT);
    inspect(bo, PAGE_CHAT);
    picture_of(bo, state);
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &table->list.quads); i++) {
        assert_true(RP_ITEMS(RpQuad, &table->list.quads)[i].tint != RP_RGB(0xff0000));
    }
    pick(bo, VERB_SPEAKER, ANY);
    pick(bo, VERB_MUTE, true);
    say(ada, "Can you hear me?");
    assert_int_equal(count_of(bo, "heard"), 1);
    pick(bo, VERB_MUTED, ANY);
    pick(bo, VERB_MUTE, false);
    say(ada, "And now?");
    assert_int_equal(count_of(bo, "heard:And now?"), 1);
}

TEST(a_player_trades_with_the_companion_and_duels_it_across_a_drop) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Client *friend = sit_down(table);
    hand_to_bot(friend, "companion");
    hand_to_bot(ada, "adventurer");
    PLAY_UNTIL(table, ada->hero->quest == QUEST_DONE);
    ada->automatic = false;
    int32_t gold = ada->hero->carried.gold;
    RpCell spot = tile_of(friend->adventure->journey.walker.at);
    go_to(ada, rp_cell(spot.x - 1, spot.y));
    greet(ada, VERB_INVITE);
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_TRADE);
    pick(ada, VERB_OFFER_ITEM, ANY);
    pick(ada, VERB_OFFER_GOLD, 10);
    PLAY_UNTIL(table,
               ada->adventure->dealings.trade.theirs.confirmed && offers(ada, VERB_CONFIRM, ANY));
    inspect(ada, PAGE_TRADE);
    pick(ada, VERB_CONFIRM, ANY);
    assert_int_equal(count_of(ada, "traded") + count_of(friend, "traded:Ada"), 2);
    assert_int_equal(ada->hero->carried.gold,
                     gold - 10 + friend->adventure->dealings.trade.mine.gold);
    assert_int_equal(friend->adventure->dealings.trade.theirs.items.count, 1);
    press(ada, ACTION_CONFIRM);
    press(ada, ACTION_DOWN);
    press(ada, ACTION_CONFIRM);
    PLAY_UNTIL(table, count_of(friend, "fight:duel"));
    pass_ticks(table, 200);
    drop_line(friend);
    PLAY_UNTIL(table, ada->adventure->engaged.paused.seconds);
    inspect(ada, PAGE_FIGHT);
    restore_line(friend);
    ada->automatic = true;
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_RESULT);
    ada->automatic = false;
    read_result(ada);
    assert_int_equal(count_of(friend, "lost:Ada"), 1);
    assert_int_equal(count_of(friend, "died"), 0);
}

TEST(an_attack_warns_then_kills_leaves_loot_and_posts_a_bounty) {
    Table *table = open_table();
    table->tuning->world.clash.protected_level = 0;
    table->tuning->world.clash.peace_seconds = 0;
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Client *bo = newcomer(table, "Bo Lin", KIN_WIZARD);
    hand_to_bot(bo, "adventurer");
    PLAY_UNTIL(table, bo->hero->quest == QUEST_DONE);
    bo->automatic = false;
    int32_t purse = bo->hero->carried.gold;
    go_to(bo, rp_cell(220, 192));
    go_to(ada, rp_cell(219, 192));
    greet(ada, VERB_ATTACK);
    inspect(ada, PAGE_WORLD);
    assert_int_equal(count_of(ada, "fight"), 0);
    pick(ada, VERB_ATTACK, ANY);
    hand_to_bot(ada, "adventurer");
    PLAY_UNTIL(table, count_of(bo, "died:Ada"));
    ada->automatic = false;
    read_result(bo);
    read_result(ada);
    assert_int_equal(bo->adventure->journey.walker.area, AREA_HOUSE);
    inspect(ada, PAGE_WORLD);
    press(ada, ACTION_CONFIRM);
    assert_int_equal(ada->hero->carried.gold, purse);
    assert_contains(ada->adventure->desk.question.text, format("You take %d gold", purse));
    assert_contains(ada->adventure->desk.question.text, "3 × Steamed bun");
    visit(bo, "board");
    inspect(bo, PAGE_BOARD);
    assert_string_equal(bo->adventure->dealings.bounties.posters.items[0].name, "Ada");
}

static void enter_tournament(Client *client) {
    visit(client, "herald");
    pick(client, VERB_ENLIST, true);
    inspect(client, PAGE_HERALD);
    assert_null(own_entry(client->adventure));
    pick(client, VERB_ENLIST, true);
    inspect(client, PAGE_HERALD);
    assert_non_null(own_entry(client->adventure));
    press(client, ACTION_CANCEL);
}

TEST(a_hardcore_entrant_is_watched_dies_for_good_and_begins_anew) {
    Table *table = open_table();
    table->tuning->world.tournament.lowest_level = 1;
    Client *bo = newcomer(table, "Bo Lin", KIN_WIZARD);
    Client *ada = sit_down(table);
    hand_to_bot(ada, "adventurer");
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_CREATE);
    ada->automatic = false;
    pick(ada, VERB_HARDCORE, true);
    pick(ada, VERB_HARDCORE, true);
    pick(ada, VERB_CREATE, ANY);
    enter_tournament(ada);
    visit(bo, "herald");
    press(bo, ACTION_MAGIC);
    table->first_second = bo->adventure->dealings.bracket.at - table->ticks / TICK_RATE;
    PLAY_UNTIL(table, count_of(ada, "fight:tournament") &&
                          offers(bo, VERB_WATCH, (int32_t)ada->adventure->engaged.clash.match.id));
    inspect(bo, PAGE_HERALD);
    pick(bo, VERB_WATCH, (int32_t)ada->adventure->engaged.clash.match.id);
    pass_ticks(table, 200);
    inspect(bo, PAGE_FIGHT);
    assert_int_equal(bo->adventure->engaged.clash.match.status, RP_MATCH_PLAYING);
    PLAY_UNTIL(table, count_of(ada, "died") && count_of(bo, "watched"));
    read_result(bo);
    read_result(ada);
    inspect(ada, PAGE_CREATE);
    press(ada, ACTION_CONFIRM);
    assert_true(ada->adventure->form.keyboard);
    type(ada, "Ada Two");
    pick(ada, VERB_CREATE, ANY);
    assert_string_equal(ada->hero->name, "Ada Two");
    inspect(ada, PAGE_WORLD);
}

TEST(holding_away_flees_a_monster) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    hand_to_bot(ada, "adventurer");
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_FIGHT);
    ada->automatic = false;
    ada->input.held = 1u << ACTION_LEFT;
    PLAY_UNTIL(table, ada->adventure->engaged.clash.predicted.fleeing > 60);
    inspect(ada, PAGE_FIGHT);
    PLAY_UNTIL(table, count_of(ada, "fled"));
    read_result(ada);
    assert_int_equal(ada->adventure->desk.page, PAGE_WORLD);
}

TEST(a_changed_offer_cannot_be_confirmed_at_once) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Trade trade = {TRADE_OPEN, 1, .theirs = {"Bo Lin", 100}};
    tell(ada, RP_TYPE(Trade), &trade);
    PLAY_UNTIL(table, offers(ada, VERB_CONFIRM, 1));
    trade.version = 2;
    trade.theirs.gold = 10;
    tell(ada, RP_TYPE(Trade), &trade);
    pass_ticks(table, TICK_RATE / 2);
    assert_false(offers(ada, VERB_CONFIRM, ANY));
    PLAY_UNTIL(table, offers(ada, VERB_CONFIRM, 2));
}
