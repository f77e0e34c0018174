/* Two offers, side by side. */
#include "client/adventure/pages/pages.h"

/* After the other's offer changes, so that a press meant for the old one is not taken for it. */
enum { LOOK_AGAIN_TICKS = TICK_RATE };
/* More than this are not offered one by one. */
enum { HANDFUL = 5 };

void take_offer_from_trade(Adventure *adventure) {
    const TradeSide *mine = &adventure->dealings.trade.mine;
    Offer *offer = &adventure->dealings.offer;
    *offer = (Offer){.gold = mine->gold, .lots.count = mine->items.count};
    for (int i = 0; i < mine->items.count; i++) {
        offer->lots.items[i] = (Lot){mine->items.items[i].id, mine->items.items[i].count};
    }
}

static int lot_of(const Offer *offer, int32_t id) {
    int place = 0;
    while (place < offer->lots.count && offer->lots.items[place].item != id) {
        place++;
    }
    return place;
}

/* With no `count`, one more of it, and after the last, none. Below 0, none. */
void offer_item(Adventure *adventure, RpTick *tick, int32_t id, int32_t count) {
    Offer *offer = &adventure->dealings.offer;
    const Item *item = goods_item(&adventure->self.hero.carried, id);
    int place = lot_of(offer, id);
    if (!item || place == MOST_OFFERED) {
        toast(adventure, true, "An offer holds %d items at most.", MOST_OFFERED);
        return;
    }
    if (place == offer->lots.count) {
        offer->lots.items[offer->lots.count++] = (Lot){id};
    }
    Lot *lot = &offer->lots.items[place];
    lot->count = count ? count : lot->count + 1;
    if (count < 0 || lot->count > item->count) {
        rp_list_remove(&offer->lots, place);
    }
    give_order(adventure, tick, (Deed){VERB_OFFER});
}

void offer_gold(Adventure *adventure, RpTick *tick, int32_t change) {
    Offer *offer = &adventure->dealings.offer;
    int32_t gold = rp_clamp_int(offer->gold + change, 0, adventure->self.hero.carried.gold);
    if (gold != offer->gold) {
        offer->gold = gold;
        give_order(adventure, tick, (Deed){VERB_OFFER});
    }
}

static void add_side(Layout *layout, const TradeSide *side, float y, Verb verb) {
    for (int i = 0; i < MOST_OFFERED; i++) {
        const Item *item = &side->items.items[i];
        add_cell(layout, rp_vec2(124, y), MOST_OFFERED, i, i < side->items.count ? item : NULL,
                 (Deed){verb, item->id, -1});
    }
}

static void lay_out_trade(const View *view, Layout *layout) {
    static const int changes[] = {-MOST_GOLD, 1, 10, 100};
    static const char *const labels[] = {"No gold", "+1", "+10", "+100"};
    const Dealings *dealings = &view->adventure->dealings;
    const Item *items[MOST_ITEMS];
    int count = bagged_items(view->hero, items);
    for (int i = 0; i < MOST_CARRIED; i++) {
        const Item *item = i < count ? items[i] : NULL;
        add_cell(layout, rp_vec2(14, 46), 4, i, item,
                 item && item->count > HANDFUL ? counted(VERB_OFFER_ITEM, item)
                                               : (Deed){VERB_OFFER_ITEM, item ? item->id : 0})
            ->lit = item && lot_of(&dealings->offer, item->id) < dealings->offer.lots.count;
    }
    add_side(layout, &dealings->trade.mine, 50, VERB_OFFER_ITEM);
    for (int i = 0; i < RP_LENGTH(changes); i++) {
        add_button(layout, rp_rect(124 + (float)i * 48, 92, 46, 17),
                   (Deed){VERB_OFFER_GOLD, changes[i]}, labels[i]);
    }
    add_side(layout, &dealings->trade.theirs, 148, VERB_NONE);
    bool waits = dealings->trade.mine.confirmed ||
                 view->adventure->now < dealings->trade_at + LOOK_AGAIN_TICKS;
    layout->back = (Deed){VERB_CANCEL_TRADE};
    add_button(layout, rp_rect(120, 224, 120, 19),
               (Deed){waits ? VERB_NONE : VERB_CONFIRM, dealings->trade.version},
               dealings->trade.mine.confirmed ? "Waiting for them" : "Confirm the trade")
        ->dim = waits;
    add_button(layout, rp_rect(244, 224, 74, 19), layout->back, "Cancel");
}

static void draw_side(RpCanvas *canvas, const TradeSide *side, RpRect rect, const char *title) {
    rp_box(canvas, rect, side->confirmed ? ARC_JADE : ARC_SLATE, .thickness = 1);
    draw_label(canvas, title, rp_vec2(rect.x + 4, rect.y + 5));
    draw_gold(canvas, rp_vec2(rect.x + 4, rect.y + 46), side->gold, ARC_GOLD);
    rp_text(canvas, side->confirmed ? "Confirmed" : "Not confirmed",
            rp_vec2(rect.x + rect.width - 5, rect.y + 46), side->confirmed ? ARC_MINT : ARC_GREY,
            RP_ALIGN_RIGHT);
}

static void draw_trade(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Trade *trade = &view->adventure->dealings.trade;
    draw_sheet(view, "Trade", "Choose");
    draw_label(canvas, "Your bag", rp_vec2(14, 34));
    rp_text(canvas, "Choose an item to offer it, and its place in the offer to take it back.",
            rp_vec2(14, 196), ARC_GREY, .wrap = 98);
    draw_side(canvas, &trade->mine, rp_rect(120, 32, 198, 82), "You give");
    draw_side(canvas, &trade->theirs, rp_rect(120, 130, 198, 62),
              rp_format(canvas, "%s gives", trade->theirs.name));
    rp_text(canvas, "Any change clears both confirmations.", rp_vec2(219, 205), ARC_STEEL,
            RP_ALIGN_CENTER);
    draw_item_card(view, ITEM_CARD);
}

const PageKind trade_page = {false, lay_out_trade, draw_trade};
