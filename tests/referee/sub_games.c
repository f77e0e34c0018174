/* What a sub-game can use of the engine, and what comes out of it. */
#include "assets.h"
#include "core/messages.h"
#include "ring.h"

RP_STRUCT(Brew, (RpTweens, tweens), (float, heat), (int32_t, stirs), (bool, spoils));
RP_MATCH(Pot, Brew);
RP_STRUCT(Kitchen, (Pot, pot), (bool, wrong_rules));

static void step_brew(Brew *brew, RpTick *tick) {
    if (tick->number == 1) {
        rp_tween(tick, &brew->heat, .to = 10, .seconds = 10 * tick->seconds);
        rp_music(tick, 0);
        rp_print(tick, "lit");
        rp_quit(tick);
    }
    brew->stirs += rp_pressed(tick, 0, RP_BUTTON_A);
    brew->heat = brew->spoils ? NAN : brew->heat;
    rp_loop(tick, SOUND_SWING);
}

RP_MATCH_RULES(brew_rules, Brew, 1, step_brew);

static void cook(Kitchen *kitchen, RpTick *tick) {
    rp_match_step(tick, &kitchen->pot, kitchen->wrong_rules ? &duel_rules : &brew_rules,
                  .outer_seat = 1);
}

RP_PROGRAM_(kitchen_game, Kitchen, .id = "kitchen", .players = 2, .step = cook);

static RpSimulation *open_kitchen(Brew first) {
    RpSimulation *game = start_game(&kitchen_game, bake(SOURCE_FOLDER "/tests/referee/assets"));
    rp_match_start(&((Kitchen *)game->state)->pot, &first, MATCH_ID, 0);
    return game;
}

/* A tick in which the second seat holds A, and the referee may seal one tick with no input. */
static bool cook_a_tick(RpSimulation *game, bool seals) {
    const RpMatch *match = &((Kitchen *)game->state)->pot.match;
    RpMatchNews news = {MATCH_ID, game->clock.tick, .offset = match->books_.journal_bytes,
                        .journal = {seals, {1}}};
    RpBytes *row = new_bytes();
    RpError error;
    assert_true(rp_message_write(game->cartridge, RP_TYPE(RpMatchNews), &news, row, &error));
    return rp_simulation_step(game, &(RpInputs){{[1] = {SWING}}, row->data, row->size});
}

static int count_effects(const RpSimulation *game, RpEffectKind kind) {
    int count = 0;
    for (int i = 0; i < rp_effect_count(&game->effects); i++) {
        count += rp_effect_at(&game->effects, i)->kind == (int32_t)kind;
    }
    return count;
}

TEST(a_sub_game_tweens_loops_at_once_and_keeps_music_and_lines_until_they_are_sealed) {
    RpSimulation *game = open_kitchen((Brew){0});
    const Pot *pot = &((Kitchen *)game->state)->pot;
    for (int tick = 1; tick <= 12; tick++) {
        assert_true(cook_a_tick(game, tick == 5));
        assert_int_equal(count_effects(game, RP_EFFECT_LOOP), 1);
        assert_int_equal(count_effects(game, RP_EFFECT_MUSIC), tick == 5);
        assert_int_equal(count_effects(game, RP_EFFECT_PRINT), tick == 5);
        assert_int_equal(count_effects(game, RP_EFFECT_QUIT), 0);
    }
    assert_near(pot->predicted.heat, 10, 0);
    assert_true(pot->sealed.heat < 2);
    assert_int_equal(pot->predicted.stirs, 1);
    assert_int_equal(pot->sealed.stirs, 0);
}

TEST(a_fault_in_a_sub_game_fails_the_outer_tick) {
    for (int seals = 0; seals < 2; seals++) {
        RpSimulation *game = open_kitchen((Brew){.spoils = true});
        bool fine = true;
        for (int tick = 0; fine && tick < 20; tick++) {
            fine = cook_a_tick(game, seals);
        }
        assert_contains(game->failure.text, "in the match, tick ");
        assert_contains(game->failure.text, " is NaN");
    }
}

TEST(rules_for_another_state_are_refused) {
    RpSimulation *game = open_kitchen((Brew){0});
    ((Kitchen *)game->state)->wrong_rules = true;
    assert_false(cook_a_tick(game, false));
    assert_contains(game->failure.text, "these rules are for Duel");
}
