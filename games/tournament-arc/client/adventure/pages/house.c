/* The chest and the bed. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/brush.h"

enum { SLEEP_TICKS = 170, DOZE_TICKS = 35, HANDFUL = 50 };

static void add_purse(Layout *layout, float x, Verb verb, const char *word, int32_t gold) {
    Control *some = add_button(layout, rp_rect(x, 206, 70, 17),
                               (Deed){gold ? verb : VERB_NONE, 0, rp_min_int(gold, HANDFUL)}, "");
    Control *all =
        add_button(layout, rp_rect(x, 226, 70, 17), (Deed){gold ? verb : VERB_NONE, 0, gold}, "");
    print_into(some->label, "%s %d", word, HANDFUL);
    print_into(all->label, "%s all", word);
    some->dim = all->dim = !gold;
}

/* A stack goes in and out of the chest whole. With goods that are shared, it asks how many. */
static Deed moving(Verb verb, const Item *item) {
    return verb == VERB_STOW || verb == VERB_FETCH ? (Deed){verb, item->id, item->count}
                                                   : counted(verb, item);
}

void add_hoard(const View *view, Layout *layout, const Goods *hoard, Verb in, Verb out) {
    const Item *items[MOST_ITEMS];
    int count = bagged_items(view->hero, items);
    layout->first = layout->count;
    for (int i = 0; i < MOST_CARRIED; i++) {
        const Item *item = i < count ? items[i] : NULL;
        add_cell(layout, rp_vec2(14, 46), 4, i, item, item ? moving(in, item) : (Deed){0});
    }
    for (int i = 0; i < MOST_ITEMS; i++) {
        const Item *item = &hoard->items.items[i];
        add_cell(layout, rp_vec2(126, 46), 8, i, i < hoard->items.count ? item : NULL,
                 moving(out, item));
    }
    add_purse(layout, 14, in, "Store", view->hero->carried.gold);
    add_purse(layout, 126, out, "Take", hoard->gold);
}

void draw_hoard(const View *view, const Goods *hoard, const char *title, Passage passage) {
    RpCanvas *canvas = view->canvas;
    draw_label(canvas, "Your bag", rp_vec2(14, 34));
    draw_label(canvas, title, rp_vec2(126, 34));
    draw_gold(canvas, rp_vec2(14, 194), view->hero->carried.gold, ARC_GOLD);
    draw_gold(canvas, rp_vec2(126, 194), hoard->gold, ARC_GOLD);
    rp_text(canvas, view->tuning->passages.items[passage].text, rp_vec2(204, 208), ARC_STEEL,
            .wrap = 114);
    draw_item_card(view, ITEM_CARD);
}

static void lay_out_chest(const View *view, Layout *layout) {
    add_hoard(view, layout, &view->hero->chest, VERB_STOW, VERB_FETCH);
    add_close(layout);
}

static void draw_chest(const View *view) {
    draw_sheet(view, view->tuning->passages.items[PASSAGE_CHEST].title, "Move");
    draw_hoard(view, &view->hero->chest, "The chest", PASSAGE_CHEST);
}

const PageKind chest_page = {false, lay_out_chest, draw_chest};

static void lay_out_sleep(const View *view, Layout *layout) {
    (void)view;
    layout->back = (Deed){VERB_OPEN, PAGE_WORLD};
}

static void step_sleep(Adventure *adventure, RpTick *tick) {
    (void)tick;
    if (adventure->desk.ticks >= SLEEP_TICKS) {
        open_page(adventure, PAGE_WORLD);
    }
}

static void draw_sleep(const View *view) {
    RpCanvas *canvas = view->canvas;
    const PassageWords *words = &view->tuning->passages.items[PASSAGE_SLEEP];
    float ticks = (float)view->adventure->desk.ticks;
    float fade = 1 - rp_clamp(rp_min(ticks, SLEEP_TICKS - ticks) / DOZE_TICKS, 0, 1);
    RpVec2 moon =
        rp_vec2_add(rp_vec2(240, 230), rp_vec2_polar(-2.2f + 1.3f * ticks / SLEEP_TICKS, 150));
    rp_box(canvas, rp_rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), ARC_MIDNIGHT, .fade = fade);
    for (int i = 0; i < 70; i++) {
        float twinkle = 0.35f + 0.35f * rp_sin(ticks * 0.1f + (float)i);
        rp_box(canvas,
               rp_rect(brush_noise(1, i) * SCREEN_WIDTH, brush_noise(2, i) * SCREEN_HEIGHT, 1, 1),
               ARC_FROST, .fade = rp_max(fade, twinkle));
    }
    rp_circle(canvas, moon, 24, ARC_SKY, .fade = rp_max(fade, 0.85f));
    rp_circle(canvas, moon, 18, ARC_CREAM, .fade = fade);
    rp_circle(canvas, rp_vec2(moon.x - 6, moon.y - 4), 4, ARC_PAPER, .fade = fade);
    rp_circle(canvas, rp_vec2(moon.x + 5, moon.y + 7), 3, ARC_PAPER, .fade = fade);
    rp_text(canvas, words->title, rp_vec2(240, 160), ARC_CREAM, RP_ALIGN_CENTER, .font = FONT_ARC,
            .fade = fade);
    rp_text(canvas, words->text, rp_vec2(240, 184), ARC_SKY, RP_ALIGN_CENTER, .fade = fade);
}

const PageKind sleep_page = {false, lay_out_sleep, draw_sleep, step_sleep};
