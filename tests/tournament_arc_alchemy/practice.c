/* Alchemy with no server: its scene, its advice, and the real program. */
#include "tournament_arc_alchemy/stove.h"

#include "client/alchemy/bench.h"
#include "client/modes/scenes.h"

#define ALCHEMY PROGRAM_TOURNAMENT_ARC, "--headless", "--scene", "alchemy"

static void tap(Bout *bout, int action) {
    hold(bout, 1u << action, 0);
    hold(bout, 0, 0);
}

static void click(Bout *bout, RpRect rect, int ticks) {
    RpInputs inputs = {{{1u << ACTION_CLICK, .pointer_x = (int16_t)(rect.x + 4),
                         .pointer_y = (int16_t)(rect.y + 4), .joined = true}}};
    for (int i = 0; i < ticks; i++) {
        assert_true(rp_simulation_step(&bout->simulation, &inputs));
    }
    idle(bout, 10);
}

TEST(the_demo_bot_brews_whichever_recipe_the_seed_picks) {
    const char *state = temp_path("state");
    for (int seed = 0; seed < usual_tuning()->recipes.count; seed++) {
        Result result =
            RUN(ALCHEMY, "--bot", "demo", "--seed", format("%d", seed), "--state", state);
        assert_string_equal(text_at(summary_of(result), "ending"), "brewed");
        assert_string_equal(text_at(load_json(state), "practice.brew.recipe"),
                            usual_tuning()->recipes.items[seed].name);
        assert_true(number_at(load_json(state), "practice.brew.area") < 50);
    }
}

TEST(a_pot_that_is_left_alone_ends_spoiled_and_a_brew_passes_the_sync_test) {
    Result result = RUN(ALCHEMY, "--ticks", "2000");
    assert_string_equal(text_at(summary_of(result), "ending"), "spoiled");
    assert_exit(RUN(ALCHEMY, "--bot", "demo", "--seed", "0", "--sync-test"), 0);
}

TEST(the_title_leads_to_a_choice_of_recipe_and_a_brew_to_another) {
    Bout *bout = start_scene(SCENE_TITLE, NULL);
    const Practice *practice = &bout->state->practice;
    while (bout->state->menu.row != TITLE_ALCHEMY) {
        tap(bout, ACTION_UP);
    }
    tap(bout, ACTION_CONFIRM);
    idle(bout, 40);
    assert_true(bout->state->scenes.current == SCENE_ALCHEMY && practice->choosing);
    tap(bout, ACTION_DOWN);
    play(bout, "L*5");
    assert_int_equal(practice->brew.recipe, 1);
    assert_int_equal(practice->brew.used[0], 0);
    while (!brew_is_over(&practice->brew)) {
        hold(bout, brew_advise(&practice->brew, bout->tuning), 0);
    }
    assert_int_equal(nobodys(bout, "ending", "brewed"), 1);
    assert_true(nobodys(bout, "herb", "cinnabar_cap") > 0);
    tap(bout, ACTION_CONFIRM);
    assert_true(practice->brew.recipe == 1 && !practice->brew.clock);
}

TEST(the_pointer_alone_drops_herbs_and_tends_the_fire) {
    Bout *bout = start_scene(SCENE_ALCHEMY, NULL);
    const Brew *brew = &bout->state->practice.brew;
    idle(bout, 1);
    for (int jar = 0; jar < MOST_JARS; jar++) {
        click(bout, bench_jar(jar), 1);
        assert_int_equal(brew->used[jar], 1);
    }
    click(bout, BENCH_FAN, 60);
    assert_true(brew->heat > 60);
    click(bout, BENCH_DAMP, 60);
    assert_true(brew->heat < 40);
}

TEST(the_counsel_names_what_is_most_amiss) {
    const Tuning *tuning = usual_tuning();
    Brew *brew = start_brew(tuning, "mending", ARGUMENTS("jade_fern"), 9);
    static const struct {
        RpColor colour;
        float mass;
        float heat;
        Counsel counsel;
    } cases[] = {{0x808080ff, 30, 50, COUNSEL_STEER}, {0x80b050ff, 30, 50, COUNSEL_THIN},
                 {0x80b050ff, 60, 50, COUNSEL_FILL},  {0x80b050ff, 320, 50, COUNSEL_HOLD},
                 {0x80b050ff, 60, 80, COUNSEL_HOT},   {0x80b050ff, 60, 20, COUNSEL_COLD},
                 {0x508020ff, 60, 80, COUNSEL_DARK},  {0xb0e080ff, 60, 50, COUNSEL_PALE}};
    assert_int_equal(counsel_for(brew, tuning), COUNSEL_BEGIN);
    brew->clock = 1;
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        brew->pot = (Pot){tint_of(cases[i].colour), cases[i].mass};
        brew->heat = cases[i].heat;
        assert_int_equal(counsel_for(brew, tuning), cases[i].counsel);
    }
}
