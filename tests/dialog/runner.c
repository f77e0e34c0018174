/* Talks in a running game, through the header that the build generated from assets/. */
#include "support/rig.h"

#include "assets.h"
#include "core/encoding.h"
#include "host/host.h"

RP_STRUCT(World, (RpDialog, dialog), (int32_t, coins), (RpTalk, wanted), (int32_t, pick),
          (RP_TEXT(400), heard));

DIALOG_PROTOTYPES(World);

bool has_coin(const World *world, RpTick *tick) {
    (void)tick;
    return world->coins > 0;
}

void pay_coin(World *world, RpTick *tick) {
    (void)tick;
    world->coins--;
}

void take_ferry_back(World *world, RpTick *tick) {
    rp_dialog_start(tick, &world->dialog, DIALOG_FERRY);
}

/* It starts the talk that is wanted, or goes one step on, and notes what is then on show. */
static void step(World *world, RpTick *tick) {
    RpDialog *dialog = &world->dialog;
    if (world->wanted) {
        rp_dialog_start(tick, dialog, world->wanted);
    } else if (rp_dialog_choices(dialog)) {
        rp_dialog_choose(tick, dialog, world->pick);
    } else {
        rp_dialog_next(tick, dialog);
    }
    world->wanted = 0;
    rp_text_set(world->heard, "");
    for (int i = 0; dialog->talk && i < rp_max_int(rp_dialog_choices(dialog), 1); i++) {
        RpDialogLine line = rp_dialog_line(tick, dialog, i);
        rp_text_set(world->heard, format("%s%s%s/%s%s", world->heard, i ? "|" : "", line.name,
                                         line.speaker == SPEAKER_OLD_HERON ? "*" : "", line.text));
    }
}

RP_GAME(World, .id = "ferry", .step = step, .dialog = DIALOG_FUNCTIONS);
RP_PROGRAM_(forgetful, World, .id = "ferry", .step = step);

static const RpPack *built_pack(void) {
    RpError error;
    return rp_pack_open(rp_pack_bytes, rp_pack_size, &error);
}

static const char *go_on(RpSimulation *game, RpTalk talk, int pick) {
    World *world = game->state;
    world->wanted = talk;
    world->pick = pick;
    run_ticks(game, 1, 0);
    return world->heard;
}

TEST(a_talk_asks_the_game_calls_it_and_shares_variables_with_the_next) {
    RpSimulation *game = start_game(&rp_program, built_pack());
    World *world = game->state;
    world->coins = 1;
    assert_string_equal(go_on(game, DIALOG_FERRY, 0), "Ferryman/One coin, one crossing.");
    assert_string_equal(go_on(game, 0, 0),
                        "Ada/Here you are.|Ada/Could I row instead?|Ada/I'll swim.");
    assert_contains(go_on(game, 0, 3), "|Ada/I'll swim."); /* no such choice */
    assert_string_equal(go_on(game, 0, 1), "Ferryman/With those arms?");
    assert_string_equal(go_on(game, 0, 0), "Ada/Here you are.|Ada/I'll swim.");
    assert_string_equal(go_on(game, 0, 0), "Ferryman/Mind the step.");
    assert_int_equal(world->coins, 0);
    assert_string_equal(go_on(game, 0, 0), "Ferryman/And don't touch the oars.");
    assert_string_equal(go_on(game, 0, 0), "");
    assert_int_equal(world->dialog.talk, 0);

    assert_string_equal(go_on(game, DIALOG_BANK, 0), "/The far bank. You have asked 1 times.");
    assert_string_equal(go_on(game, 0, 0), "Old Heron/*Poor, and stubborn.");
    assert_string_equal(go_on(game, 0, 0), "Ferryman/One coin, one crossing."); /* by an action */
    assert_string_equal(go_on(game, 0, 0), "Ada/I'll swim.");
}

TEST(a_talk_rolls_back_with_the_state) {
    RpSimulation *game = start_game(&rp_program, built_pack());
    void *snapshot = scratch(rp_simulation_size(game));
    go_on(game, DIALOG_FERRY, 0);
    rp_simulation_save(game, snapshot);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_contains(go_on(game, 0, 0), "Could I row");
        go_on(game, 0, 0);
        assert_int_equal(rp_dialog_get(&((World *)game->state)->dialog, "asked"), 1);
        rp_simulation_restore(game, snapshot);
    }
}

TEST(saved_memory_outlives_edits_to_other_lines) {
    RpSimulation *before = start_game(&rp_program, built_pack());
    go_on(before, DIALOG_FERRY, 0);
    go_on(before, 0, 0);
    go_on(before, 0, 0);
    RpBytes *saved = new_bytes();
    rp_encode(NULL, RP_TYPE(RpDialogMemory), &((World *)before->state)->dialog.memory, saved);

    const char *edited =
        "set: new = 1\n{ [once] Bo: New.\n}\n  {  [once]  Ada: Could I row instead?\n}\n"
        "{ [asked == 1] Ada: Asked.\nset: asked = 0\n}";
    RpSimulation *after = start_game(&rp_program, bake(ASSETS("ferry.dialog", edited)));
    assert_true(rp_decode(NULL, RP_TYPE(RpDialogMemory), &((World *)after->state)->dialog.memory,
                          &(RpReader){saved->data, saved->size}));
    assert_string_equal(go_on(after, DIALOG_FERRY, 0), "Bo/New.|Ada/Asked.");
    assert_true(after->cartridge->data_hash != before->cartridge->data_hash);
}

TEST(a_game_that_leaves_out_its_functions_is_refused) {
    assert_contains(game_error(&forgetful, built_pack(), NULL), "add .dialog = DIALOG_FUNCTIONS");
}

TEST(a_silent_loop_fails_the_tick) {
    RpSimulation *game = start_game(&rp_program, bake(ASSETS("ferry.dialog", "var: a\ngoto: a")));
    ((World *)game->state)->wanted = DIALOG_FERRY;
    assert_false(rp_simulation_step(game, &(RpInputs){0}));
    assert_contains(game->failure.text, "loops without showing anything");
}

TEST(more_variables_than_memory_holds_do_not_bake) {
    const char *text = "";
    for (int i = 0; i < RP_MAX_DIALOG_VARIABLES; i++) {
        text = format("%sset: v%d = 1\n", text, i);
    }
    assert_non_null(bake(ASSETS("a.dialog", text)));
    assert_contains(bake_error(ASSETS("a.dialog", text, "b.dialog", "set: v0 = 1\nset: last = 1")),
                    "257 variables");
}
