/* Whole brews, by good brewers and careless ones. */
#include "tournament_arc_alchemy/stove.h"

static Brew *start_suggested(const Tuning *tuning, RecipeRow recipe, int kinds) {
    Jar stock[RP_LENGTH(tuning->ingredients.items)];
    BrewBegins begins = {.recipe = recipe};
    Brew *brew = scratch(sizeof *brew);
    for (int row = 0; row < kinds; row++) {
        stock[row] = (Jar){tuning->ingredients.items[row].item, 12};
    }
    expect(brew_suggest(&begins, tuning, stock, kinds), "nothing is suggested for %s",
           tuning->recipes.items[recipe].name);
    brew_start(brew, tuning, &begins);
    return brew;
}

TEST(a_good_brewer_makes_every_pill_well_even_on_late_news) {
    const Tuning *tuning = usual_tuning();
    assert_true(tuning->recipes.count >= 8 && tuning->ingredients.count >= 12);
    for (RecipeRow recipe = 0; recipe < tuning->recipes.count; recipe++) {
        for (int delay = 0; delay <= 20; delay += 10) {
            Brew *brew = start_suggested(tuning, recipe, tuning->ingredients.count);
            BrewResult result = brew_well(brew, tuning, delay);
            printf("%s, %d ticks late: %d at %.0f%%, from %.0f\n", brew_recipe(brew, tuning)->name,
                   delay, result.pills, (double)result.quality * 100, (double)brew->pot.mass);
            assert_true(result.pills >= 1 && result.quality >= 0.9f);
        }
    }
}

TEST(the_first_three_pills_need_only_the_nearest_herbs_and_the_last_is_poor_without_more) {
    const Tuning *tuning = usual_tuning();
    for (RecipeRow recipe = 0; recipe < 3; recipe++) {
        Brew *brew =
            start_brew(tuning, tuning->recipes.items[recipe].name, ARGUMENTS(FIRST_RING), 6);
        BrewResult result = brew_well(brew, tuning, 6);
        assert_true(result.pills >= 1 && result.quality >= 0.9f);
    }
    Brew *brew = start_brew(tuning, "golden_core", ARGUMENTS(FIRST_RING), 30);
    assert_true(brew_well(brew, tuning, 0).quality < 0.8f);
}

TEST(any_herbs_that_make_the_colour_will_do) {
    const Tuning *tuning = usual_tuning();
    Brew *near = start_brew(tuning, "mending", ARGUMENTS("jade_fern", "sun_marigold"), 4);
    Brew *far = start_brew(tuning, "mending", ARGUMENTS("tide_moss", "dragon_saffron"), 4);
    BrewResult results[] = {brew_well(near, tuning, 0), brew_well(far, tuning, 0)};
    for (int i = 0; i < RP_LENGTH(results); i++) {
        assert_true(results[i].used[0] && results[i].used[1]);
        assert_true(results[i].pills >= 1 && results[i].quality >= 0.9f);
    }
}

TEST(an_idle_brewer_and_one_who_presses_anything_spoil_every_recipe) {
    const Tuning *tuning = usual_tuning();
    for (RecipeRow recipe = 0; recipe < tuning->recipes.count; recipe++) {
        Brew *idle = start_suggested(tuning, recipe, tuning->ingredients.count);
        Brew careless = *idle;
        RpRng rng = rp_rng((uint64_t)recipe);
        simmer_for(idle, tuning, (12 + MOST_BREW_SECONDS + 2) * TICK_RATE, 0);
        while (!brew_is_over(&careless)) {
            simmer_for(&careless, tuning, 10, rp_random_bits(&rng));
        }
        assert_true(brew_is_over(idle));
        assert_int_equal(brew_result(idle, tuning).pills, 0);
        assert_int_equal(brew_result(&careless, tuning).pills, 0);
    }
}

TEST(the_right_herbs_on_a_fire_that_nobody_tends_make_a_worse_pill) {
    const Tuning *tuning = usual_tuning();
    Brew *brew = start_brew(tuning, "tiger", ARGUMENTS(FIRST_RING), 2);
    while (!brew_is_over(brew)) {
        brew_rehearse(brew, tuning, brew_advise(brew, tuning) & ~(1u << ACTION_UP));
    }
    assert_true(brew_result(brew, tuning).quality < 0.5f);
}

TEST(no_jars_are_suggested_for_a_colour_that_the_stock_cannot_make) {
    const Tuning *tuning = usual_tuning();
    ItemRow gentian = item_called(tuning, "sky_gentian");
    const Jar stock[] = {{gentian, 9}, {item_called(tuning, "steamed_bun"), 9}, {gentian, 4}};
    BrewBegins begins = {.recipe = recipe_called(tuning, "tiger")};
    assert_false(brew_suggest(&begins, tuning, stock, RP_LENGTH(stock)));
    assert_int_equal(begins.jars.count, 1);
    assert_int_equal(begins.jars.items[0].count, 13);
}
