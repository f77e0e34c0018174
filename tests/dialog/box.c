/* The dialog box, showing the ferry's talk in pages of twelve letters. */
#include "support/rig.h"

#include "assets.h"
#include "host/host.h"

enum { DOWN = 1, CONFIRM = 2, CLICK = 4 };

RP_STRUCT(Jetty, (RpDialog, dialog), (RpDialogBox, box), (bool, busy));

DIALOG_PROTOTYPES(Jetty);

bool has_coin(const Jetty *jetty, RpTick *tick) {
    (void)jetty;
    (void)tick;
    return false;
}

void pay_coin(Jetty *jetty, RpTick *tick) {
    (void)jetty;
    (void)tick;
    fail_msg("there is no coin");
}

void take_ferry_back(Jetty *jetty, RpTick *tick) {
    rp_dialog_start(tick, &jetty->dialog, DIALOG_FERRY);
}

static void step(Jetty *jetty, RpTick *tick) {
    if (tick->number == 1) {
        take_ferry_back(jetty, tick);
    }
    jetty->busy = rp_dialog_box(tick, &jetty->box, &jetty->dialog, rp_rect(0, 120, 300, 60),
                                .letters_per_second = 60, .page_letters = 12);
}

RP_GAME(Jetty, .id = "jetty", .step = step, .dialog = DIALOG_FUNCTIONS,
        .actions = {{"down"}, {"confirm"}, {"click"}});

static void tap(RpSimulation *game, uint32_t action) {
    run_ticks(game, 1, 0);
    run_ticks(game, 1, action);
}

TEST(a_press_finishes_the_typing_then_turns_the_page_then_goes_on) {
    RpError error;
    RpSimulation *game = start_game(&rp_program, rp_pack_open(rp_pack_bytes, rp_pack_size, &error));
    const Jetty *jetty = game->state;
    run_ticks(game, 4, CONFIRM);
    assert_string_equal(jetty->box.name, "Ferryman");
    assert_string_equal(jetty->box.page, "One coin,");
    assert_near(jetty->box.typed, 3, 1e-3);
    tap(game, CONFIRM);
    assert_near(jetty->box.typed, 9, 0);
    tap(game, CLICK);
    assert_string_equal(jetty->box.page, "one");
    run_ticks(game, 20, 0);
    tap(game, CONFIRM);
    assert_string_equal(jetty->box.page, "crossing.");
    run_ticks(game, 20, 0);
    tap(game, CONFIRM);
    assert_int_equal(rp_dialog_choices(&jetty->dialog), 2);
    tap(game, DOWN);
    assert_string_equal(jetty->box.choices.widgets.items[2].text, "I'll swim.");
    assert_true(jetty->box.choices.widgets.items[2].lit);
    tap(game, CONFIRM);
    assert_int_equal(jetty->dialog.talk, 0);
    assert_true(jetty->busy);
    run_ticks(game, 1, 0);
    assert_false(jetty->busy);
}
