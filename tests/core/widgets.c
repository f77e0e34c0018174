#include "support/rig.h"

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, CONFIRM = 16, CLICK = 32 };
enum { BUTTON, SLIDER, FIELD, LIST };

RP_STRUCT(World, (RpUi, ui), (int32_t, presses), (float, speed), (RP_TEXT(6), name),
          (int32_t, names), (int32_t, row), (int32_t, chosen), (bool, forgets));

/* From the top, 20 pixels each; the list shows three of its rows. */
static void step(World *world, RpTick *tick) {
    static const char *const rows[] = {"0", "1", "2", "3", "4", "5", "6", "7"};
    RpUi *ui = &world->ui;
    if (!world->forgets) {
        rp_ui_begin(tick, ui, 0);
    }
    world->presses += rp_button(tick, ui, rp_rect(0, 0, 200, 20), "Go");
    rp_slider(tick, ui, rp_rect(0, 20, 200, 20), "Speed", &world->speed, .high = 5, .step = 1);
    world->names += rp_text_field(tick, ui, rp_rect(0, 40, 200, 20), world->name);
    if (rp_list_box(tick, ui, rp_rect(0, 60, 200, 60), 20, rows, RP_LENGTH(rows), &world->row)) {
        world->chosen = world->row;
    }
}

RP_PROGRAM_(form, World, .id = "form", .step = step,
            .actions = {{"left"}, {"right"}, {"up"}, {"down"}, {"confirm"}, {"click"}});

static RpSimulation *game;

static World *start(void) {
    game = start_game(&form, NULL);
    run_ticks(game, 2, 0);
    return game->state;
}

static void give(RpInput input) {
    expect(rp_simulation_step(game, &(RpInputs){{input}}), "%s", game->failure.text);
}

static void tap(uint32_t action, int times) {
    for (int i = 0; i < times; i++) {
        run_ticks(game, 1, action);
        run_ticks(game, 1, 0);
    }
}

static void click(int16_t x, int16_t y) {
    give((RpInput){CLICK, .pointer_x = x, .pointer_y = y});
    give((RpInput){.pointer_x = x, .pointer_y = y});
}

TEST(keys_work_a_button_and_a_slider) {
    World *world = start();
    run_ticks(game, 30, CONFIRM);
    assert_int_equal(world->presses, 1);
    tap(UP, 1);
    assert_int_equal(world->ui.focus, BUTTON);
    tap(DOWN, 1);
    tap(RIGHT, 3);
    assert_near(world->speed, 3, 0);
    tap(RIGHT, 9);
    assert_near(world->speed, 5, 0);
    tap(LEFT, 9);
    assert_near(world->speed, 0, 0);
    assert_int_equal(world->presses, 1);
}

TEST(a_list_scrolls_to_its_end_and_lets_go_at_its_top) {
    World *world = start();
    tap(DOWN, 3);
    assert_int_equal(world->ui.focus, LIST);
    assert_int_equal(world->row, 0);
    tap(DOWN, 20);
    tap(CONFIRM, 1);
    assert_int_equal(world->chosen, 7);
    assert_string_equal(world->ui.widgets.items[LIST + 1].text, "5");
    tap(UP, 7);
    assert_int_equal(world->ui.focus, LIST);
    tap(UP, 1);
    assert_int_equal(world->ui.focus, FIELD);
}

TEST(a_held_stick_moves_once_and_then_repeats) {
    World *world = start();
    for (int tick = 1; tick <= 90; tick++) {
        give((RpInput){.stick_x = 30, .stick_y = 110});
        assert_true(tick > 15 || world->ui.focus == SLIDER);
    }
    assert_int_equal(world->row, 7);
}

TEST(a_pointer_or_a_finger_presses_drags_and_picks) {
    World *world = start();
    click(300, 10);
    assert_int_equal(world->presses, 0);
    click(100, 10);
    assert_int_equal(world->presses, 1);
    give((RpInput){CLICK, .pointer_x = 150, .pointer_y = 30});
    give((RpInput){CLICK, .pointer_x = 300, .pointer_y = 10});
    assert_near(world->speed, 5, 0);
    give((RpInput){.pointer_x = 300, .pointer_y = 10});
    give((RpInput){.pointer_x = 100, .pointer_y = 30});
    assert_near(world->speed, 5, 0);
    click(50, 110);
    assert_int_equal(world->chosen, 2);
    click(197, 119);
    click(50, 110);
    assert_int_equal(world->chosen, 7);
}

TEST(a_field_takes_typing_and_never_splits_a_letter) {
    World *world = start();
    give((RpInput){.text = "no"});
    tap(DOWN, 2);
    tap(CONFIRM, 1);
    give((RpInput){UP, .text = "Zo\xc3\xab "});
    give((RpInput){0});
    assert_string_equal(world->name, "Zo\xc3\xab ");
    give((RpInput){.text = "\b\xc3\xa9"});
    assert_string_equal(world->name, "Zo\xc3\xab");
    give((RpInput){.text = "\be"});
    assert_int_equal(world->names, 0);
    tap(CONFIRM, 1);
    assert_string_equal(world->name, "Zoe");
    assert_int_equal(world->names, 1);
}

TEST(a_field_can_be_filled_with_a_pad) {
    World *world = start();
    tap(DOWN, 2);
    tap(CONFIRM, 1);
    tap(RIGHT, 1);
    tap(DOWN, 2);
    tap(RIGHT, 2);
    tap(LEFT, 1);
    tap(CONFIRM, 1);
    assert_string_equal(world->name, "CA");
    assert_int_equal(world->names, 1);
}

TEST(a_widget_without_a_beginning_fails_the_tick) {
    start()->forgets = true;
    assert_false(rp_simulation_step(game, &(RpInputs){0}));
    assert_contains(game->failure.text, "call rp_ui_begin on each tick");
}

TEST(enter_in_the_same_tick_as_the_last_letter_finishes_a_field) {
    World *world = start();
    tap(DOWN, 2);
    tap(CONFIRM, 1);
    give((RpInput){CONFIRM, .text = "d"});
    assert_string_equal(world->name, "d");
    assert_int_equal(world->names, 1);
}

TEST(a_slider_brings_its_value_into_range) {
    World *world = start();
    world->speed = 9;
    run_ticks(game, 1, 0);
    assert_near(world->speed, 5, 0);
}

RP_PROGRAM_(jumper, World, .id = "jumper", .step = step, .actions = {{"left"}, {"jump"}});

TEST(widgets_that_no_action_could_press_are_an_error) {
    game = start_game(&jumper, NULL);
    assert_false(rp_simulation_step(game, &(RpInputs){0}));
    assert_contains(game->failure.text, "an action named confirm");
}
