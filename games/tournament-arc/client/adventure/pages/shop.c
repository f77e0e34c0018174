/* Buying, selling and repairing. */
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"

enum { TAB_BUY, TAB_SELL, TAB_REPAIR, ROWS = 10 };

static bool suits(const View *view, ItemRow kind) {
    return hero_may_wear(view->tuning, view->hero, kind,
                         item_slot(&view->tuning->items.items[kind])) == VERDICT_DONE;
}

/* What the hero can use comes first. A row is lit if it costs too much. */
static int list_wares(const View *view, Control rows[MOST_ITEMS]) {
    const Stock *stock = &view->adventure->dealings.stock;
    int count = 0;
    for (int i = 0; i < 2 * stock->wares.count; i++) {
        const Ware *ware = &stock->wares.items[i % stock->wares.count];
        if (suits(view, ware->kind) == (i < stock->wares.count)) {
            rows[count++] = (Control){.deed = {VERB_BUY, ware->kind, 1},
                                      .dim = !suits(view, ware->kind),
                                      .lit = ware->price > view->hero->carried.gold,
                                      .item = {.kind = ware->kind, .count = 1},
                                      .price = ware->price};
        }
    }
    return count;
}

static int list_belongings(const View *view, bool repairs, Control rows[MOST_ITEMS]) {
    const Goods *carried = &view->hero->carried;
    int count = 0;
    for (int i = 0; i < carried->items.count; i++) {
        const Item *item = &carried->items.items[i];
        int32_t price =
            repairs ? item_repair_price(view->tuning, item) : item_sale_price(view->tuning, item);
        if (view->tuning->items.items[item->kind].shop == view->adventure->dealings.stock.shop &&
            (repairs ? item->wear > 0 : item->slot == SLOT_BAG)) {
            rows[count++] = (Control){.deed = {repairs ? VERB_REPAIR : VERB_SELL, item->id, 1},
                                      .dim = !repairs && !price,
                                      .lit = repairs && price > carried->gold,
                                      .item = *item,
                                      .price = price};
        }
    }
    return count;
}

static void lay_out_shop(const View *view, Layout *layout) {
    static const char *const labels[] = {"Buy", "Sell", "Repair"};
    const Desk *desk = &view->adventure->desk;
    Control rows[MOST_ITEMS];
    int count = desk->tab == TAB_BUY ? list_wares(view, rows)
                                     : list_belongings(view, desk->tab == TAB_REPAIR, rows);
    add_tabs(layout, labels, RP_LENGTH(labels), (Deed){VERB_TAB}, desk->tab);
    add_close(layout);
    int from = add_leaves(layout, rp_rect(120, 227, 200, 17), desk->leaf, count, ROWS);
    layout->first = count ? layout->count : 0;
    for (int i = from; i < rp_min_int(count, from + ROWS); i++) {
        Control *row = &layout->controls[layout->count++];
        *row = rows[i];
        row->style = STYLE_ROW;
        row->rect = rp_rect(120, 32 + (float)(i - from) * 19, 200, 18);
        rp_text_set(row->label, view->tuning->items.items[row->item.kind].title);
    }
}

/* The hero tries on whatever is in focus. */
static void draw_fitting(const View *view) {
    const Item *item = &view->focus->item;
    Slot slot = item_slot(&view->tuning->items.items[item->kind]);
    Hero hero = *view->hero;
    Loadout loadout;
    if (item->count && slot != SLOT_BAG && suits(view, item->kind)) {
        Item *worn = (Item *)hero_wearing(&hero, slot);
        worn = worn ? worn : rp_list_add(&hero.carried.items);
        if (worn) {
            *worn = (Item){.kind = item->kind, .count = 1, .slot = slot};
        }
    }
    hero_loadout(&loadout, view->tuning, &hero);
    draw_showcase(view, rp_rect(12, 104, 102, 140), &loadout, NULL, view->canvas->seconds * 60);
}

static void draw_shop(const View *view) {
    static const char *const verbs[] = {"Buy", "Sell one", "Repair"};
    static const char *const lacks[] = {"The shelves are bare.",
                                        "Your bag has nothing that this shop deals in.",
                                        "Nothing that this shop deals in needs repair."};
    RpCanvas *canvas = view->canvas;
    int tab = view->adventure->desk.tab;
    SiteRow shop = view->adventure->dealings.stock.shop;
    draw_sheet(view, NULL, verbs[tab]);
    draw_townsman_face(view, shop, rp_rect(41, 32, 44, 44));
    rp_text(canvas, view->tuning->sites.items[shop].title, rp_vec2(63, 80), ARC_GOLD,
            RP_ALIGN_CENTER);
    rp_text(canvas, view->tuning->sites.items[shop].role, rp_vec2(63, 91), ARC_STEEL,
            RP_ALIGN_CENTER);
    draw_fitting(view);
    if (view->layout->controls[view->layout->count - 1].style != STYLE_ROW) {
        rp_text(canvas, lacks[tab], rp_vec2(220, 124), ARC_GREY, RP_ALIGN_CENTER, .wrap = 150);
    }
    draw_item_card(view, ITEM_CARD);
}

const PageKind shop_page = {false, lay_out_shop, draw_shop};
