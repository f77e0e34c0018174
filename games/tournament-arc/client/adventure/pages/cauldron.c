/* The town's cauldron: a recipe and six jars from the bag, and then the refereed brew. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/pages/pages.h"
#include "client/alchemy/bench.h"

enum { HERB_COLUMNS = 6, STALL_TICKS = TICK_RATE, LETTING_GO_TICKS = 20 };

static void lay_out_cauldron(const View *view, Layout *layout) {
    const Tuning *tuning = view->tuning;
    const StartBrew *draft = &view->adventure->cauldron.draft;
    for (RecipeRow row = 0; row < tuning->recipes.count; row++) {
        add_control(layout, STYLE_BARE, rp_rect(12, 32 + 17 * (float)row, 146, 16),
                    (Deed){VERB_RECIPE, row}, "");
    }
    for (int i = 0; i < tuning->ingredients.count; i++) {
        int row = i / HERB_COLUMNS;
        RpRect rect = {(float)(164 + i % HERB_COLUMNS * 34), (float)(171 + row * 37), 33, 36};
        add_control(layout, STYLE_BARE, rect, (Deed){VERB_JAR, tuning->ingredients.items[i].item},
                    "");
    }
    Deed brew = is_ordered(view->adventure, VERB_BREW) ? (Deed){0} : (Deed){VERB_BREW};
    Control *light = add_button(layout, rp_rect(372, 222, 96, 22), brew, "Light the fire");
    light->dim = !draft->jars.count || action_points(view->adventure, tuning) <
                                           tuning->recipes.items[draft->recipe].action;
    light->caution = light->dim || view->adventure->cauldron.hopeful ? 0 : PASSAGE_DOUBTFUL_JARS;
    add_close(layout);
    layout->first = draft->recipe;
}

static void draw_recipe_row(const View *view, const Control *control) {
    const Recipe *recipe = &view->tuning->recipes.items[control->deed.what];
    bool chosen = control->deed.what == view->adventure->cauldron.draft.recipe;
    RpRect rect = control->rect;
    if (chosen) {
        draw_focus(view->canvas, rect);
    }
    draw_item_icon(view, recipe->pill, rp_vec2(rect.x + 11, rect.y + 8), 0);
    rp_text(view->canvas, view->tuning->items.items[recipe->pill].title,
            rp_vec2(rect.x + 23, rect.y + 5), chosen ? ARC_CREAM : ARC_SILVER);
    rp_text(view->canvas, rp_format(view->canvas, "Lv %d", recipe->level),
            rp_vec2(rect.x + rect.width - 3, rect.y + 5), ARC_STEEL, RP_ALIGN_RIGHT);
}

/* A herb is in a jar once it has been chosen. */
static void draw_herb(const View *view, const Control *control) {
    ItemRow kind = control->deed.what;
    int32_t count = goods_count(&view->hero->carried, kind);
    RpRect rect = control->rect;
    RpVec2 middle = {rect.x + 16, rect.y + 20};
    rp_box(view->canvas, rect, count ? ARC_NIGHT : ARC_INK);
    if (jar_holding(&view->adventure->cauldron, kind) >= 0) {
        draw_jar(view->canvas, kind, middle, 0);
    } else {
        draw_item_icon(view, kind, middle, count ? 0 : 0.75f);
    }
    rp_text(view->canvas, count ? rp_format(view->canvas, "%d", count) : "",
            rp_vec2(rect.x + rect.width - 2, rect.y + 27), ARC_WHITE, RP_ALIGN_RIGHT,
            .outline = ARC_INK);
}

static void draw_terms(const View *view, const Recipe *recipe) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    float skill = proficiency(tuning, view->hero->practice[CRAFT_ALCHEMY]);
    rp_box(canvas, rp_rect(12, 172, 146, 72), ARC_NIGHT);
    rp_text(canvas, tuning->items.items[recipe->pill].note, rp_vec2(16, 176), ARC_PAPER,
            .wrap = 140);
    rp_text(canvas,
            rp_format(canvas, "Up to %d XP. Skill +%d%%",
                      work_xp(tuning, view->hero, recipe->level, tuning->life.work.brew_xp),
                      rp_round(100 * skill)),
            rp_vec2(16, 216), ARC_MINT);
    draw_need(view, rp_rect(10, 227, 150, 15), "action", "Action points",
              action_points(view->adventure, tuning), recipe->action);
}

static void draw_cauldron(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Cauldron *cauldron = &view->adventure->cauldron;
    const Recipe *recipe = &view->tuning->recipes.items[cauldron->draft.recipe];
    Deed focus = view->focus->deed;
    Passage outlook = !cauldron->draft.jars.count ? PASSAGE_NO_JARS
                      : cauldron->hopeful         ? PASSAGE_HOPEFUL_JARS
                                                  : PASSAGE_DOUBTFUL_JARS;
    draw_sheet(view, "Alchemy", focus.verb == VERB_JAR ? "Fill or empty a jar" : "Choose");
    for (int i = 0; i < view->layout->count; i++) {
        const Control *control = &view->layout->controls[i];
        if (control->style == STYLE_BARE) {
            (control->deed.verb == VERB_JAR ? draw_herb : draw_recipe_row)(view, control);
        }
    }
    if (view->focus->style == STYLE_BARE) {
        rp_box(canvas, view->focus->rect, ARC_GOLD, .thickness = 1);
    }
    draw_terms(view, recipe);
    rp_text(canvas, recipe->note, rp_vec2(165, 34), ARC_PAPER);
    graph_draw_recipe(canvas, cauldron->draft.recipe, rp_rect(164, 47, 304, 108));
    draw_label(canvas, rp_format(canvas, "Jars: %d of %d", cauldron->draft.jars.count, MOST_JARS),
               rp_vec2(165, 160));
    if (focus.verb == VERB_JAR) {
        const Ingredient *herb = ingredient_of(view->tuning, focus.what);
        rp_box(canvas, rp_rect(357, 159, 10, 9), herb->colour);
        rp_text(canvas, view->tuning->items.items[focus.what].title, rp_vec2(353, 160), ARC_WHITE,
                RP_ALIGN_RIGHT);
    }
    rp_text(canvas, view->tuning->passages.items[outlook].title, rp_vec2(420, 178),
            outlook == PASSAGE_HOPEFUL_JARS ? ARC_MINT : ARC_CORAL, RP_ALIGN_CENTER, .wrap = 94);
}

const PageKind cauldron_page = {false, lay_out_cauldron, draw_cauldron};

static void lay_out_brew(const View *view, Layout *layout) {
    layout->pointer_only = !view->adventure->cauldron.settled;
    if (view->adventure->cauldron.settled) {
        layout->back = (Deed){VERB_OPEN, PAGE_WORLD};
        add_button(layout, rp_rect(366, 215, 104, 20), (Deed){VERB_OPEN, PAGE_CAULDRON},
                   "Brew again");
        add_button(layout, rp_rect(366, 239, 104, 20), layout->back, "Leave");
    }
}

static void step_brew(Adventure *adventure, RpTick *tick) {
    Cauldron *cauldron = &adventure->cauldron;
    const RpMatch *match = &cauldron->brew.match;
    /* The button that lit the fire drops no herb. */
    rp_match_step(tick, &cauldron->brew, &brew_rules, adventure->seat,
                  .idle = adventure->desk.ticks < LETTING_GO_TICKS,
                  .also_held = bench_pointed(tick, adventure->seat));
    cauldron->stalled_ticks = match->status == RP_MATCH_WAITING ? cauldron->stalled_ticks + 1 : 0;
    if (cauldron->settled) {
        return;
    }
    rp_ask_before_quit(tick, "The pot waits only half a minute for you. Quit?");
    /* A new connection starts the match again. If it breaks twice, that will not help. */
    if (match->status == RP_MATCH_BROKEN && !cauldron->mending) {
        cauldron->mending = true;
        link_call(adventure, tick);
    }
}

static void draw_brew(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Cauldron *cauldron = &view->adventure->cauldron;
    const BrewEnded *ended = &cauldron->ended;
    bool broken = cauldron->brew.match.status == RP_MATCH_BROKEN;
    draw_veil(canvas, 0);
    bench_draw(canvas, &cauldron->brew.predicted, view->adventure->seat,
               view->adventure->desk.pointer);
    if (cauldron->settled) {
        bench_draw_result(canvas, &cauldron->brew.predicted,
                          (BrewResult){(float)ended->quality / FULL_QUALITY, ended->pills});
        rp_text(canvas,
                ended->pills ? rp_format(canvas, "+%d XP%s", ended->xp,
                                         ended->levels > 0 ? ", and a level!" : "")
                             : "",
                rp_vec2(56, 253), ARC_MINT);
    } else if (broken || cauldron->stalled_ticks > STALL_TICKS) {
        rp_box(canvas, rp_rect(70, 116, 340, 30), ARC_INK);
        draw_panel(canvas, rp_rect(70, 116, 340, 30));
        rp_text(canvas,
                broken ? "This game cannot follow the server's brew. Update or reload it."
                       : "Waiting for the server",
                rp_vec2(240, 127), ARC_CREAM, RP_ALIGN_CENTER);
    }
}

const PageKind brew_page = {true, lay_out_brew, draw_brew, step_brew};
