/* Alchemy with no server and nothing to lose: choose a recipe, brew it, and again. */
#include "assets.h"
#include "client/alchemy/bench.h"
#include "client/modes/scenes.h"
#include "fight/fight.h"

#include <string.h>

enum { STOCK = 14, AGAIN = 0, ANOTHER, LEAVE, AFTERWARDS };

#define FIRST_RECIPE rp_rect(14, 52, 152, 20)
#define FIRST_AFTERWARD rp_rect(356, 212, 116, 17)

/* The easy recipes get the common herbs, as their brewers would have. */
static BrewBegins stocked(const Tuning *tuning, RecipeRow recipe) {
    Jar stock[RP_LENGTH(tuning->ingredients.items)];
    BrewBegins begins = {.recipe = recipe};
    int kinds =
        rp_min_int(tuning->recipes.items[recipe].level + MOST_JARS - 1, tuning->ingredients.count);
    for (int row = 0; row < kinds; row++) {
        stock[row] = (Jar){tuning->ingredients.items[row].item, STOCK};
    }
    brew_suggest(&begins, tuning, stock, kinds);
    return begins;
}

static void begin(State *state, const Tuning *tuning, RecipeRow recipe) {
    BrewBegins begins = stocked(tuning, recipe);
    state->practice.choosing = false;
    state->menu.row = AGAIN;
    brew_start(&state->practice.brew, tuning, &begins);
    state->practice.brew.held = ~0u; /* the button that chose it drops nothing */
}

void practice_enter(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    state->menu.row = 0;
    if (!state->practice.choosing) {
        begin(state, tuning, (RecipeRow)(tick->seed % (uint64_t)tuning->recipes.count));
    }
    rp_music(tick, SONG_SIMMER);
}

void practice_leave(State *state, RpTick *tick) {
    (void)tick;
    memset(&state->practice, 0, sizeof state->practice);
}

static void step_choice(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    int chosen = menu_step(&state->menu, tick, 0, FIRST_RECIPE, tuning->recipes.count + 1);
    if (chosen == tuning->recipes.count || cancelled(tick, 0)) {
        leave_for_title(state, tick);
    } else if (chosen != NOTHING_CHOSEN) {
        begin(state, tuning, chosen);
    }
}

void practice_step(State *state, RpTick *tick) {
    Practice *practice = &state->practice;
    hide_touch_controls(tick);
    if (practice->choosing) {
        step_choice(state, tick);
        return;
    }
    int chosen = brew_is_over(&practice->brew)
                     ? menu_step(&state->menu, tick, 0, FIRST_AFTERWARD, AFTERWARDS)
                     : NOTHING_CHOSEN;
    practice->pointer = rp_pointer(tick, 0);
    brew_step(&practice->brew, tick, fight_held(tick, 0) | bench_pointed(tick, 0));
    if (chosen == AGAIN) {
        begin(state, tick->tuning, practice->brew.recipe);
    } else if (chosen == ANOTHER) {
        practice->choosing = true;
        state->menu.row = practice->brew.recipe;
    } else if (chosen == LEAVE) {
        leave_for_title(state, tick);
    }
}

static void draw_choice(const State *state, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    int count = tuning->recipes.count;
    RecipeRow shown = rp_clamp_int(state->menu.row, 0, count - 1);
    const Recipe *recipe = &tuning->recipes.items[shown];
    room_draw_wall(canvas);
    rp_box(canvas, rp_rect(0, 0, SCREEN_WIDTH, 26), ARC_INK);
    rp_box(canvas, rp_rect(0, 26, SCREEN_WIDTH, 1), ARC_BRONZE);
    draw_heading(canvas, "Alchemy", rp_vec2(240, 6));
    draw_panel(canvas, rp_rect(9, 46, 162, FIRST_RECIPE.height * (float)(count + 1) + 12));
    for (int row = 0; row <= count; row++) {
        RpRect rect = menu_row(FIRST_RECIPE, row);
        const ItemKind *pill =
            row < count ? &tuning->items.items[tuning->recipes.items[row].pill] : NULL;
        if (row == state->menu.row) {
            draw_focus(canvas, rect);
        }
        if (pill) {
            rp_sprite(canvas, SPRITE_WARES, rp_vec2(rect.x + 12, rect.y + 10),
                      .animation = pill->name);
        }
        rp_text(canvas, pill ? pill->title : "Back", rp_vec2(rect.x + 26, rect.y + 6),
                row == state->menu.row ? ARC_CREAM : ARC_STEEL);
    }
    draw_panel(canvas, rp_rect(178, 46, 293, 192));
    rp_text(canvas, recipe->note, rp_vec2(187, 55), ARC_PAPER, .wrap = 276);
    graph_draw_recipe(canvas, shown, rp_rect(186, 80, 276, 150));
    draw_hints(canvas, 0, rp_vec2(240, 252),
               HINTS({ACTION_CONFIRM, "Brew"}, {ACTION_CANCEL, "Back"}), 0);
}

void practice_draw(const State *state, RpCanvas *canvas) {
    static const char *const labels[AFTERWARDS] = {"Brew again", "Another recipe", "Title screen"};
    const Brew *brew = &state->practice.brew;
    draw_veil(canvas, 0);
    if (state->practice.choosing) {
        draw_choice(state, canvas);
        return;
    }
    bench_draw(canvas, brew, 0, state->practice.pointer);
    if (brew_is_over(brew)) {
        bench_draw_result(canvas, brew, brew_result(brew, canvas->tuning));
        menu_draw(canvas, &state->menu, FIRST_AFTERWARD, labels, AFTERWARDS);
    }
}
