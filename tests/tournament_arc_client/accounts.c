/* Signing in, making a character, and losing the connection. */
#include "tournament_arc_client/table.h"

TEST(a_player_registers_logs_out_is_refused_and_logs_in_again) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    assert_int_equal(ada->hero->class, KIN_THIEF);
    press(ada, ACTION_MENU);
    pick(ada, VERB_OPEN, PAGE_STATS);
    inspect(ada, PAGE_STATS);
    pick(ada, VERB_LOG_OUT, ANY);
    pick(ada, VERB_LOG_OUT, ANY);
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_LOG_IN);
    inspect(ada, PAGE_LOG_IN);
    assert_string_equal(ada->hero->name, "");
    type(ada, "Adx\ba");
    press(ada, ACTION_MENU);
    type(ada, "not the password");
    pick(ada, VERB_LOG_IN, ANY);
    PLAY_UNTIL(table, count_of(ada, "refused"));
    inspect(ada, PAGE_LOG_IN);
    assert_true(ada->adventure->link.text[0]);
    type(ada, "a long password");
    press(ada, ACTION_CONFIRM);
    press(ada, ACTION_CONFIRM);
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_WORLD);
    assert_string_equal(ada->hero->name, "Ada");
}

TEST(a_pad_can_name_a_character_and_is_warned_of_hardcore) {
    Table *table = open_table();
    Client *client = sit_down(table);
    hand_to_bot(client, "adventurer");
    PLAY_UNTIL(table, client->adventure->desk.page == PAGE_CREATE);
    client->automatic = false;
    pass_ticks(table, 1);
    inspect(client, PAGE_CREATE);
    pick(client, VERB_KEYBOARD, ANY);
    inspect(client, PAGE_CREATE);
    while (client->adventure->form.line[0]) {
        pick(client, VERB_KEY, '\b');
    }
    for (const char *letter = "Mei"; *letter; letter++) {
        pick(client, VERB_KEY, *letter);
    }
    press(client, ACTION_CANCEL);
    pick(client, VERB_HARDCORE, true);
    inspect(client, PAGE_CREATE);
    press(client, ACTION_CONFIRM);
    assert_false(client->adventure->form.hardcore);
    pick(client, VERB_HARDCORE, true);
    pick(client, VERB_HARDCORE, true);
    pick(client, VERB_CREATE, ANY);
    inspect(client, PAGE_WORLD);
    assert_string_equal(client->hero->name, "Mei");
    assert_true(client->hero->hardcore);
}

static void learn_across_a_drop(bool reaches_server) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    MoveRow heavy = move_named(table->tuning, "heavy");
    press(ada, ACTION_MENU);
    press(ada, ACTION_MAGIC);
    ada->mute = !reaches_server;
    ada->deaf = true;
    pick(ada, VERB_LEARN, heavy);
    drop_line(ada);
    pass_ticks(table, 30);
    inspect(ada, PAGE_CONNECTING);
    assert_int_equal(ada->hero->learnt.count, 0);
    restore_line(ada);
    PLAY_UNTIL(table,
               ada->adventure->desk.page == PAGE_WORLD && !ada->adventure->orders.waiting.count);
    assert_int_equal(ada->hero->learnt.count, 1);
    assert_int_equal(ada->hero->learnt.items[0], heavy);
    assert_int_equal(count_of(ada, "refused"), 0);
}

TEST(a_command_that_was_lost_is_sent_again) {
    learn_across_a_drop(false);
}

TEST(a_command_whose_answer_was_lost_acts_once) {
    learn_across_a_drop(true);
}

TEST(a_ban_and_a_failing_server_are_explained) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    State *state = ada->simulation->state;
    tell(ada, RP_TYPE(Trouble), &(Trouble){true, "The server cannot save just now."});
    pass_ticks(table, 1);
    uint64_t troubled = picture_of(ada, state);
    inspect(ada, PAGE_WORLD);
    state->adventure.items[0].link.trouble.failing = false;
    assert_true(picture_of(ada, state) != troubled);
    tell(ada, RP_TYPE(RpRefusal), &(RpRefusal){RP_DENIAL_BANNED, "This account is banned."});
    tell(ada, RP_TYPE(RpDisconnected), &(RpDisconnected){false, "The server hung up."});
    pass_ticks(table, 4 * TICK_RATE);
    inspect(ada, PAGE_CONNECTING);
    assert_string_equal(ada->adventure->link.text, "This account is banned.");
    pick(ada, VERB_LEAVE, ANY);
    PLAY_UNTIL(table, state->scenes.current == SCENE_TITLE);
    assert_int_equal(state->adventure.count, 0);
    assert_null(ada->guest);
}

TEST(in_an_online_match_the_adventure_says_so_and_either_player_can_leave) {
    Table *table = open_table();
    RpSimulation *game = start_game(&rp_program, table->cartridge->pack);
    const State *state = game->state;
    Client peer = {table, game};
    run_ticks(game, 1, 1u << ACTION_CONFIRM);
    run_ticks(game, TICK_RATE, 0);
    assert_int_equal(state->scenes.current, SCENE_ADVENTURE);
    uint64_t alone = picture_of(&peer, state);
    table->list.prompts = &(RpPrompts){.remote[1] = true};
    assert_true(picture_of(&peer, state) != alone);
    assert_true(
        rp_simulation_step(game, &(RpInputs){.seats[1] = {1u << ACTION_CONFIRM, .joined = true}}));
    run_ticks(game, TICK_RATE, 0);
    assert_int_equal(state->scenes.current, SCENE_TITLE);
}

TEST(a_name_that_is_being_typed_outlasts_a_lost_connection) {
    Table *table = open_table();
    Client *ada = sit_down(table);
    type(ada, "Ada");
    drop_line(ada);
    PLAY_UNTIL(table, ada->adventure->link.stage == LINK_RETRYING);
    restore_line(ada);
    PLAY_UNTIL(table, ada->adventure->link.stage == LINK_SIGNED_OUT);
    assert_string_equal(ada->adventure->form.line, "Ada");
}
