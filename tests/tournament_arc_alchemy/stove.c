#include "tournament_arc_alchemy/stove.h"

enum { MOST_DELAY = 32 };

ItemRow item_called(const Tuning *tuning, const char *name) {
    ItemRow row = 0;
    while (row < tuning->items.count && strcmp(tuning->items.items[row].name, name) != 0) {
        row++;
    }
    expect(row < tuning->items.count, "there is no item named %s", name);
    return row;
}

RecipeRow recipe_called(const Tuning *tuning, const char *name) {
    RecipeRow row = 0;
    while (row < tuning->recipes.count && strcmp(tuning->recipes.items[row].name, name) != 0) {
        row++;
    }
    expect(row < tuning->recipes.count, "there is no recipe named %s", name);
    return row;
}

Brew *start_brew(const Tuning *tuning, const char *recipe, const char *const *herbs, int count) {
    Brew *brew = scratch(sizeof *brew);
    BrewBegins begins = {.recipe = recipe_called(tuning, recipe)};
    for (; *herbs; herbs++) {
        begins.jars.items[begins.jars.count++] = (Jar){item_called(tuning, *herbs), count};
    }
    brew_start(brew, tuning, &begins);
    return brew;
}

void simmer_for(Brew *brew, const Tuning *tuning, int ticks, uint32_t held) {
    for (int i = 0; i < ticks; i++) {
        brew_rehearse(brew, tuning, held);
    }
}

void drop_from(Brew *brew, const Tuning *tuning, int jar) {
    simmer_for(brew, tuning, 1, 1u << jar_action(jar));
    simmer_for(brew, tuning, tuning->alchemy.pot.drop_ticks, 0);
}

BrewResult brew_well(Brew *brew, const Tuning *tuning, int delay) {
    uint32_t coming[MOST_DELAY] = {0};
    while (!brew_is_over(brew)) {
        coming[(brew->age + delay) % MOST_DELAY] = brew_advise(brew, tuning);
        brew_rehearse(brew, tuning, coming[brew->age % MOST_DELAY]);
    }
    return brew_result(brew, tuning);
}
