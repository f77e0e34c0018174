/* Keys and pads, on their way to each seat's input. */
#include "support/rig.h"

#include "host/seats.h"

enum {
    KEYS = RP_FIRST_KEYBOARD,
    KEY_PERIOD = 55,
    A = 1 << RP_BUTTON_A,
    LEFT = 1 << RP_BUTTON_LEFT
};

RP_STRUCT(World, (int32_t, unused));
RP_PROGRAM_(solo, World, .id = "solo");
RP_PROGRAM_(duo, World, .id = "duo", .players = 2);

static RpSeats seats;
static RpBindings bindings;

static void open_seats(const RpProgram *program) {
    const RpCartridge *cartridge = open_game(program, NULL, NULL);
    RpError error;
    assert_true(rp_bindings_defaults(&bindings, cartridge, &error));
    rp_seats_open(&seats, cartridge, &bindings, 0);
}

static RpInputs sample(void) {
    RpInputs inputs = {0};
    rp_seats_sample(&seats, &inputs);
    return inputs;
}

static void tap(int device, int control) {
    rp_seats_press(&seats, device, control);
    rp_seats_release(&seats, device, control);
}

#define assert_held(first, second)                       \
    do {                                                 \
        RpInputs inputs_ = sample();                     \
        assert_int_equal(inputs_.seats[0].held, first);  \
        assert_int_equal(inputs_.seats[1].held, second); \
    } while (0)

TEST(taps_inside_one_tick_are_each_seen) {
    open_seats(&solo);
    tap(KEYS, RP_KEY_SPACE);
    tap(KEYS, RP_KEY_SPACE);
    for (int tick = 0; tick < 5; tick++) {
        assert_held(tick == 0 || tick == 2 ? A : 0, 0);
    }
}

TEST(a_release_and_press_inside_one_tick_is_seen) {
    open_seats(&solo);
    rp_seats_press(&seats, KEYS, RP_KEY_SPACE);
    assert_held(A, 0);
    rp_seats_release(&seats, KEYS, RP_KEY_SPACE);
    rp_seats_press(&seats, KEYS, RP_KEY_SPACE);
    assert_held(0, 0);
    assert_held(A, 0);
    assert_held(A, 0);
}

TEST(an_action_stays_held_while_any_of_its_controls_is) {
    open_seats(&solo);
    rp_seats_press(&seats, KEYS, RP_KEY_A);
    assert_held(LEFT, 0);
    tap(KEYS, RP_KEY_LEFT);
    tap(rp_seats_plug(&seats, 1), RP_PAD_LEFT);
    assert_held(LEFT, 0);
    assert_held(LEFT, 0);
    rp_seats_release_all(&seats);
    assert_held(0, 0);
}

TEST(two_players_share_a_keyboard) {
    open_seats(&duo);
    tap(KEYS, RP_KEY_LEFT);
    assert_held(LEFT, 0);
    assert_int_equal(rp_seats_control_for(&seats, 1, RP_BUTTON_A), KEY_PERIOD);
    assert_false(sample().seats[1].joined);
    tap(KEYS, KEY_PERIOD);
    assert_held(0, 0);
    assert_true(sample().seats[1].joined);
    tap(KEYS, RP_KEY_LEFT);
    tap(KEYS, RP_KEY_SPACE);
    assert_held(A, LEFT);
    assert_int_equal(rp_seats_control_for(&seats, 0, RP_BUTTON_LEFT), RP_KEY_A);
}

TEST(pads_join_by_pressing_and_keep_their_seats_when_replugged) {
    open_seats(&duo);
    int second = rp_seats_plug(&seats, 22);
    int first = rp_seats_plug(&seats, 11);
    tap(first, RP_PAD_SOUTH);
    tap(second, RP_PAD_STICK_LEFT);
    assert_false(sample().seats[1].joined);
    tap(second, RP_PAD_SOUTH);
    rp_seats_press(&seats, second, RP_PAD_LEFT);
    assert_held(0, LEFT);
    rp_seats_unplug(&seats, first);
    rp_seats_unplug(&seats, second);
    assert_held(0, 0);
    assert_true(sample().seats[1].joined);
    tap(rp_seats_plug(&seats, 22), RP_PAD_SOUTH);
    tap(rp_seats_plug(&seats, 11), RP_PAD_LEFT);
    assert_held(LEFT, A);
}

TEST(another_pad_takes_the_seat_of_one_that_has_gone) {
    open_seats(&duo);
    tap(KEYS, RP_KEY_SPACE);
    int old = rp_seats_plug(&seats, 1);
    tap(old, RP_PAD_SOUTH);
    rp_seats_unplug(&seats, old);
    int spare = rp_seats_plug(&seats, 2);
    tap(spare, RP_PAD_SOUTH);
    tap(spare, RP_PAD_LEFT);
    assert_held(A, LEFT);
}

TEST(a_ninth_pad_is_turned_away) {
    open_seats(&solo);
    for (int i = 0; i < RP_MAX_PADS; i++) {
        assert_int_equal(rp_seats_plug(&seats, 1), RP_FIRST_PAD + i);
    }
    assert_int_equal(rp_seats_plug(&seats, 1), -1);
}

TEST(a_stick_has_a_dead_zone_and_reaches_full_tilt) {
    open_seats(&solo);
    int pad = rp_seats_plug(&seats, 1);
    tap(pad, RP_PAD_SOUTH);
    seats.devices[pad].axes[RP_AXIS_LEFT_X] = 0.15f;
    assert_int_equal(sample().seats[0].stick_x, 0);
    seats.devices[pad].axes[RP_AXIS_LEFT_X] = -0.96f;
    assert_int_equal(sample().seats[0].stick_x, -RP_STICK_UNITS);
}

TEST(fast_typing_is_spread_over_ticks_in_whole_characters) {
    open_seats(&solo);
    rp_seats_type(&seats, "0123456789abcd€!");
    RpInputs first = sample();
    RpInputs second = sample();
    assert_string_equal(first.seats[0].text, "0123456789abcd");
    assert_string_equal(second.seats[0].text, "€!");
}

TEST(rebinding_never_leaves_an_action_without_a_control) {
    open_seats(&solo);
    rp_bindings_rebind(&bindings, RP_BINDING_PAD, RP_BUTTON_A, RP_PAD_EAST);
    assert_int_equal(rp_bindings_actions(&bindings, RP_BINDING_PAD, RP_PAD_EAST), A);
    assert_int_equal(rp_bindings_actions(&bindings, RP_BINDING_PAD, RP_PAD_SOUTH),
                     1 << RP_BUTTON_B);
}

TEST(every_control_with_a_name_can_be_stored_and_loaded) {
    RpSettings *settings = scratch(sizeof *settings);
    open_seats(&solo);
    for (int control = 1; control < RP_CONTROL_COUNT; control++) {
        RpBindingSet set = rp_is_pad_control(control) ? RP_BINDING_PAD : RP_BINDING_KEYS;
        RpBindings loaded;
        if (rp_control_name(control).text[0] && !rp_is_reserved_control(control)) {
            rp_bindings_rebind(&bindings, set, control % 9, control);
            rp_bindings_store(&bindings, seats.cartridge, settings);
            rp_bindings_load(&loaded, seats.cartridge, settings);
            assert_memory_equal(&loaded, &bindings, sizeof loaded);
        }
    }
}

TEST(a_wrong_control_in_rp_game_is_refused_with_the_nearest) {
    RpCartridge *cartridge = open_game(&solo, NULL, NULL);
    RpError error;
    cartridge->game.actions[0].keys = "Z Spcae";
    assert_false(rp_bindings_defaults(&bindings, cartridge, &error));
    assert_contains(error.text,
                    "the action 'left': no key is named 'Spcae'; the nearest is 'Space'");
    cartridge->game.actions[0].keys = "Escape";
    assert_false(rp_bindings_defaults(&bindings, cartridge, &error));
    assert_contains(error.text, "Escape belongs to the host");
}

TEST(a_key_bound_for_one_player_is_taken_from_the_other) {
    RpBindings both = {0};
    both.actions[RP_BINDING_KEYS][0] = (RpBinding){{RP_KEY_A}};
    both.actions[RP_BINDING_SECOND_KEYS][1] = (RpBinding){{RP_KEY_W, RP_KEY_S}};
    rp_bindings_rebind(&both, RP_BINDING_KEYS, 0, RP_KEY_W);
    assert_int_equal(rp_bindings_actions(&both, RP_BINDING_KEYS, RP_KEY_W), 1);
    assert_int_equal(rp_bindings_actions(&both, RP_BINDING_SECOND_KEYS, RP_KEY_W), 0);
    assert_int_equal(rp_bindings_actions(&both, RP_BINDING_SECOND_KEYS, RP_KEY_S), 2);
}
