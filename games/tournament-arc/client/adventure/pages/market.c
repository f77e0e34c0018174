/* The market's front: its quotes, all that could be traded, and the player's own orders. */
#include "assets.h"
#include "client/adventure/pages/pages.h"

#define QUOTES rp_rect(12, 45, 308, 199)

enum { TAB_QUOTES, TAB_GOODS, TAB_BAG, TAB_ORDERS, ACROSS = 13, GOODS_EACH = 7 * ACROSS };

Item sample_of(const Tuning *tuning, ItemRow kind) {
    return (Item){.kind = kind,
                  .count = 1,
                  .quality = tuning->items.items[kind].use == ITEM_PILL ? FULL_QUALITY : 0};
}

static const Quote *quote_for(const View *view, ItemRow kind) {
    const Market *market = &view->adventure->exchange.market;
    for (int i = 0; i < market->quotes.count; i++) {
        if (market->quotes.items[i].kind == kind) {
            return &market->quotes.items[i];
        }
    }
    return NULL;
}

static void add_goods(const View *view, Layout *layout) {
    int count = view->tuning->items.count;
    int from = add_leaves(layout, rp_rect(12, 227, 308, 17), view->adventure->desk.leaf, count,
                          GOODS_EACH);
    layout->first = layout->count;
    for (ItemRow kind = from; kind < rp_min_int(count, from + GOODS_EACH); kind++) {
        add_cell(layout, rp_vec2(12, 46), ACROSS, kind - from, &(Item){.kind = kind, .count = 1},
                 (Deed){VERB_BROWSE, kind})
            ->lit = quote_for(view, kind);
    }
}

static void add_postings(const View *view, Column *column) {
    const Market *market = &view->adventure->exchange.market;
    for (int i = 0; i < market->mine.count; i++) {
        const Posting *posting = &market->mine.items[i];
        Item shown = posting->item;
        shown.count = 1;
        Control *row = add_row(column, (Deed){VERB_REVIEW, i, .posting = posting->id}, "", &shown);
        print_into(row->label, posting->item.count ? "%s %d at %d" : "%s: all done",
                   posting->buying ? "Buying" : "Selling", posting->item.count, posting->price);
        row->lit = posting->gold || posting->goods;
        print_into(row->note,
                   !row->lit        ? "Waiting"
                   : posting->goods ? "%d to collect"
                                    : "%d gold to collect",
                   posting->goods ? posting->goods : posting->gold);
    }
}

static void lay_out_market(const View *view, Layout *layout) {
    static const char *const labels[] = {"Quotes", "All goods", "Your bag", "Your orders"};
    const Market *market = &view->adventure->exchange.market;
    const Item *items[MOST_ITEMS];
    int tab = view->adventure->desk.tab;
    int carried = tab == TAB_BAG ? bagged_items(view->hero, items) : 0;
    add_tabs(layout, labels, RP_LENGTH(labels), (Deed){VERB_TAB}, tab);
    add_close(layout);
    layout->first = tab;
    if (tab == TAB_GOODS) {
        add_goods(view, layout);
        return;
    }
    Column column = begin_column(view, layout, QUOTES);
    for (int i = 0; i < (tab == TAB_QUOTES ? market->quotes.count : carried); i++) {
        Item item =
            tab == TAB_BAG ? *items[i] : (Item){.kind = market->quotes.items[i].kind, .count = 1};
        rp_text_set(add_row(&column, (Deed){VERB_BROWSE, item.kind},
                            view->tuning->items.items[item.kind].title, &item)
                        ->note,
                    " ");
    }
    if (tab == TAB_ORDERS) {
        add_postings(view, &column);
    }
    end_column(&column);
}

static void draw_side(RpCanvas *canvas, RpVec2 at, int32_t price, int32_t count) {
    if (count) {
        draw_gold(canvas, at, price, ARC_GOLD);
        rp_text(canvas, rp_format(canvas, "×%d", count),
                rp_vec2(at.x + 15 + rp_text_size(canvas, rp_format(canvas, "%d", price)).x, at.y),
                ARC_STEEL);
    } else {
        rp_text(canvas, "none", at, ARC_GREY);
    }
}

static void draw_quotes(const View *view) {
    for (int i = 0; i < view->layout->count; i++) {
        const Control *row = &view->layout->controls[i];
        if (row->style == STYLE_ROW && row->deed.verb == VERB_BROWSE) {
            Quote quote =
                quote_for(view, row->item.kind) ? *quote_for(view, row->item.kind) : (Quote){0};
            draw_side(view->canvas, rp_vec2(166, row->rect.y + 5), quote.ask, quote.offered);
            draw_side(view->canvas, rp_vec2(244, row->rect.y + 5), quote.bid, quote.wanted);
        }
    }
}

static void draw_market(const View *view) {
    static const Passage lacks[] = {PASSAGE_NO_QUOTES, PASSAGE_NONE, PASSAGE_EMPTY_BAG,
                                    PASSAGE_NO_POSTINGS};
    RpCanvas *canvas = view->canvas;
    int tab = view->adventure->desk.tab;
    Item item = view->focus->item;
    draw_sheet(view, NULL, "Choose");
    draw_lack(view, lacks[tab], QUOTES);
    if (tab == TAB_ORDERS) {
        draw_label(canvas,
                   rp_format(canvas, "%d of %d orders", view->adventure->exchange.market.mine.count,
                             MOST_POSTINGS),
                   rp_vec2(14, 34));
    } else if (tab == TAB_GOODS) {
        draw_label(canvas, "Choose anything to see its orders, or to post one. Green has orders.",
                   rp_vec2(14, 34));
    } else {
        draw_label(canvas, "Goods", rp_vec2(14, 34));
        draw_label(canvas, "Sellers ask", rp_vec2(166, 34));
        draw_label(canvas, "Buyers bid", rp_vec2(244, 34));
    }
    item = item.count && tab <= TAB_GOODS ? sample_of(view->tuning, item.kind) : item;
    draw_card(view, ITEM_CARD, &item);
    if (!item.count) {
        draw_keeper(view, ITEM_CARD.x + ITEM_CARD.width / 2);
    }
}

const PageKind market_page = {false, lay_out_market, draw_market, .draw_over = draw_quotes};
