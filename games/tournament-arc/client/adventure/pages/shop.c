/* Buying, selling and repairing. */
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"

enum { TAB_BUY, TAB_SELL, TAB_REPAIR };

static bool is_gear(const View *view, ItemRow kind) {
    return item_slot(&view->tuning->items.items[kind]) != SLOT_BAG;
}

static bool suits(const View *view, ItemRow kind) {
    return !is_gear(view, kind) ||
           hero_may_wear(view->tuning, view->hero, kind,
                         item_slot(&view->tuning->items.items[kind])) == VERDICT_DONE;
}

/* What the hero can use comes first. A row is lit if it costs too much. */
static void list_wares(const View *view, Column *column) {
    const Stock *stock = &view->adventure->dealings.stock;
    for (int i = 0; i < 2 * stock->wares.count; i++) {
        const Ware *ware = &stock->wares.items[i % stock->wares.count];
        if (ware->price && suits(view, ware->kind) == (i < stock->wares.count)) {
            Item item = sample_of(view->tuning, ware->kind);
            Deed deed = is_gear(view, ware->kind)
                            ? (Deed){VERB_BUY, ware->kind, 1, ware->price}
                            : (Deed){VERB_HAGGLE, ware->kind, .many = VERB_BUY, .kind = ware->kind};
            Control *row =
                add_row(column, deed, view->tuning->items.items[ware->kind].title, &item);
            row->dim = !suits(view, ware->kind);
            row->lit = ware->price > view->hero->carried.gold;
            row->price = ware->price;
        }
    }
}

static void list_belongings(const View *view, Column *column, bool repairs) {
    const Goods *carried = &view->hero->carried;
    for (int i = 0; i < carried->items.count; i++) {
        const Item *item = &carried->items.items[i];
        const Ware *ware = ware_of(&view->adventure->dealings.stock, item->kind);
        if (ware && (repairs ? item->wear > 0 : item->slot == SLOT_BAG)) {
            Item one = *item;
            one.count = 1;
            Deed deed = repairs ? (Deed){VERB_REPAIR, item->id}
                        : item->count > 1
                            ? (Deed){VERB_HAGGLE, item->id, .many = VERB_SELL, .kind = item->kind}
                            : (Deed){VERB_SELL, item->id, 1, ware->offer};
            Control *row = add_row(column, deed, view->tuning->items.items[item->kind].title, item);
            row->price = repairs ? item_repair_price(view->tuning, item)
                                 : (int32_t)shop_payment(view->tuning, &one, ware->stock);
            row->dim = !repairs && !row->price;
            row->lit = repairs && row->price > carried->gold;
        }
    }
}

static void lay_out_shop(const View *view, Layout *layout) {
    static const char *const labels[] = {"Buy", "Sell", "Repair"};
    const Stock *stock = &view->adventure->dealings.stock;
    int tab = view->adventure->desk.tab;
    bool repairs = false;
    for (int i = 0; i < stock->wares.count; i++) {
        repairs = repairs || is_gear(view, stock->wares.items[i].kind);
    }
    add_tabs(layout, labels, TAB_REPAIR + repairs, (Deed){VERB_TAB}, tab);
    add_close(layout);
    Column column = begin_column(view, layout, MIDDLE_LIST);
    if (tab == TAB_BUY) {
        list_wares(view, &column);
    } else {
        list_belongings(view, &column, tab == TAB_REPAIR);
    }
    end_column(&column);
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

/* How the shelf stands, and so why the price is what it is. */
static void draw_supply(const View *view, const Ware *ware) {
    RpCanvas *canvas = view->canvas;
    const ItemKind *kind = &view->tuning->items.items[ware->kind];
    int surplus = ware->stock - kind->stock;
    const char *trend = !surplus      ? "The usual price"
                        : surplus > 0 ? "↓ Plenty, so prices are down"
                                      : "↑ Scarce, so prices are up";
    rp_box(canvas, rp_rect(326, 216, 142, 28), ARC_NIGHT);
    rp_text(canvas, rp_format(canvas, "In stock: %d", ware->stock), rp_vec2(332, 220), ARC_STEEL);
    rp_text(canvas, trend, rp_vec2(332, 232),
            !surplus      ? ARC_GREY
            : surplus > 0 ? ARC_SKY
                          : ARC_ORANGE);
}

static void draw_shop(const View *view) {
    static const char *const verbs[] = {"Buy", "Sell", "Repair"};
    int tab = view->adventure->desk.tab;
    const Ware *ware = ware_of(&view->adventure->dealings.stock, view->focus->item.kind);
    draw_sheet(view, NULL, verbs[tab]);
    draw_keeper(view, 63);
    draw_fitting(view);
    draw_lack(view, PASSAGE_SOLD_OUT + tab, MIDDLE_LIST);
    draw_item_card(view, ITEM_CARD);
    if (ware && view->focus->item.count && tab != TAB_REPAIR) {
        draw_supply(view, ware);
    }
}

const PageKind shop_page = {false, lay_out_shop, draw_shop};
