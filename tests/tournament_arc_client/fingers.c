/* What is different on a touch screen. */
#include "tournament_arc_client/table.h"

static uint32_t hidden_touches(const Client *client) {
    uint32_t hidden = 0;
    for (int i = 0; i < rp_effect_count(&client->simulation->effects); i++) {
        const RpEffect *effect = rp_effect_at(&client->simulation->effects, i);
        hidden |= effect->kind == RP_EFFECT_HIDE_TOUCH ? (uint32_t)effect->asset : 0;
    }
    return hidden;
}

/* Which brings up a phone's keyboard. */
static bool asks_for_typing(const Client *client) {
    bool asks = false;
    for (int i = 0; i < rp_effect_count(&client->simulation->effects); i++) {
        asks = asks || rp_effect_at(&client->simulation->effects, i)->kind == RP_EFFECT_TYPING;
    }
    return asks;
}

TEST(there_is_no_stick_over_a_menu_and_a_fight_has_only_the_buttons_that_are_of_use) {
    static const uint32_t useless[CLASS_COUNT] = {[KIN_WARRIOR] =
                                                      1 << ACTION_GRAB | 1 << ACTION_PRIME,
                                                  [KIN_WIZARD] = 1 << ACTION_GRAB,
                                                  [KIN_THIEF] = 1 << ACTION_PRIME};
    for (Kin kin = 0; kin < CLASS_COUNT; kin++) {
        Table *table = open_table();
        Client *ada = newcomer(table, "Ada", kin);
        pass_ticks(table, 1);
        assert_int_equal(hidden_touches(ada), (1 << ACTION_CONFIRM) - (1 << ACTION_LIGHT));
        press(ada, ACTION_MENU);
        assert_int_equal(hidden_touches(ada), (1 << ACTION_CONFIRM) - 1);
        press(ada, ACTION_MENU);
        hand_to_bot(ada, "adventurer");
        PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_FIGHT);
        pass_ticks(table, 1);
        assert_int_equal(hidden_touches(ada), useless[kin] | 1 << ACTION_CLICK);
    }
}

TEST(a_first_tap_never_learns_even_the_move_in_focus_and_a_second_may_miss_a_little) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    MoveRow low_stab = move_named(table->tuning, "crouch_light");
    touch(ada, VERB_OPEN, PAGE_BAG);
    touch(ada, VERB_OPEN, PAGE_MOVES);
    RpRect node = rect_of(ada, VERB_LEARN, low_stab);
    int32_t focus = ada->adventure->desk.focus;
    touch(ada, VERB_LEARN, low_stab);
    assert_int_equal(ada->adventure->desk.focus, focus);
    assert_false(is_ordered(ada->adventure, VERB_LEARN) || ada->hero->learnt.count);
    tap_at(ada, rp_vec2(node.x + node.width + 3, node.y + 5));
    PLAY_UNTIL(table, count_of(ada, "learnt:crouch_light"));
}

TEST(a_tap_on_the_line_being_typed_neither_sends_it_nor_closes_the_chat) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    touch(ada, VERB_OPEN, PAGE_CHAT);
    touch(ada, VERB_SAY, ANY);
    type(ada, "Good");
    touch(ada, VERB_SAY, ANY);
    type(ada, " morning");
    press(ada, ACTION_CONFIRM);
    PLAY_UNTIL(table, count_of(ada, "heard:Good morning"));
}

TEST(choosing_a_class_puts_the_keyboard_away_and_a_tap_on_the_name_brings_it_back) {
    Table *table = open_table();
    Client *ada = sit_down(table);
    type(ada, "Ada");
    press(ada, ACTION_CONFIRM);
    type(ada, "a long password");
    touch(ada, VERB_REGISTER, ANY);
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_CREATE);
    touch(ada, VERB_CLASS, KIN_THIEF);
    assert_false(asks_for_typing(ada));
    touch(ada, VERB_FIELD, FIELD_NAME);
    assert_true(asks_for_typing(ada));
    type(ada, " Lin");
    touch(ada, VERB_CREATE, ANY);
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_WORLD);
    assert_string_equal(ada->hero->name, "Ada Lin");
}

TEST(a_tap_on_the_minimap_opens_the_map) {
    Table *table = open_quiet_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    ada->by_touch = true;
    visit(ada, "exit");
    PLAY_UNTIL(table, ada->adventure->journey.walker.area == AREA_LAND);
    tap_at(ada, rp_rect_center(MINIMAP));
    assert_int_equal(ada->adventure->desk.page, PAGE_MAP);
}
