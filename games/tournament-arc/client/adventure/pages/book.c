/* The orders for one kind of goods, and the drafting of a new one. The desk's subject is then the
 * item to sell, or 0 to buy. */
#include "assets.h"
#include "client/adventure/pages/pages.h"

#define SELLERS rp_rect(12, 45, 152, (BOOK_DEPTH + 1) * ROW)
#define BUYERS rp_rect(168, 45, 152, (BOOK_DEPTH + 1) * ROW)

static void add_side(const View *view, Layout *layout, RpRect rect, const Posting *postings,
                     int count) {
    Column column = begin_column(view, layout, rect);
    for (int i = 0; i < count; i++) {
        const Posting *posting = &postings[i];
        bool own = own_posting(&view->adventure->exchange, posting->id);
        Control *row =
            add_row(&column,
                    (Deed){own ? VERB_REVIEW : VERB_WEIGH, posting->buying, .posting = posting->id},
                    own ? "You" : posting->name, &posting->item);
        row->price = posting->price;
        row->lit = !own && !posting->buying && posting->price > view->hero->carried.gold;
        row->dim = !own && posting->buying && !item_for_buyer(view->hero, posting);
    }
}

static void lay_out_book(const View *view, Layout *layout) {
    const Book *book = &view->adventure->exchange.book;
    Item mine = goods_first(&view->hero->carried, book->kind, 1);
    add_side(view, layout, SELLERS, book->sells.items, book->sells.count);
    add_side(view, layout, BUYERS, book->buys.items, book->buys.count);
    add_button(layout, rp_rect(12, 223, 152, 21), (Deed){VERB_DRAFT}, "Post an order to buy");
    add_button(layout, rp_rect(168, 223, 152, 21),
               (Deed){mine.count ? VERB_DRAFT : VERB_NONE, mine.id}, "Post an order to sell")
        ->dim = !mine.count;
    add_close(layout);
    add_back(layout, (Deed){VERB_OPEN, PAGE_MARKET});
}

static void draw_book(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Book *book = &view->adventure->exchange.book;
    const ItemKind *kind = &view->tuning->items.items[book->kind];
    Item sample = sample_of(view->tuning, book->kind);
    draw_sheet(view, kind->title, "Choose");
    draw_label(canvas, "For sale, each", rp_vec2(14, 34));
    draw_label(canvas, "Wanted, each", rp_vec2(170, 34));
    rp_text(canvas, book->sells.count ? "" : "Nobody is selling.", rp_vec2(88, 110), ARC_GREY,
            RP_ALIGN_CENTER);
    rp_text(canvas, book->buys.count ? "" : "Nobody is buying.", rp_vec2(244, 110), ARC_GREY,
            RP_ALIGN_CENTER);
    rp_text(canvas,
            rp_format(canvas, "You carry %d. A shop usually pays %d.",
                      goods_count(&view->hero->carried, book->kind),
                      item_sale_price(view->tuning, &sample)),
            rp_vec2(166, 207), ARC_STEEL, RP_ALIGN_CENTER);
    draw_card(view, ITEM_CARD, view->focus->item.count ? &view->focus->item : &sample);
}

const PageKind book_page = {false, lay_out_book, draw_book};

static RpVec2 dial_middle(int dial) {
    return rp_vec2(192, 50 + (float)dial * 28);
}

static bool asks_quality(const View *view) {
    const ItemKind *kind = &view->tuning->items.items[view->adventure->exchange.book.kind];
    return !view->adventure->desk.subject &&
           (kind->use == ITEM_PILL || item_slot(kind) != SLOT_BAG);
}

static void lay_out_posting(const View *view, Layout *layout) {
    const Desk *desk = &view->adventure->desk;
    const Item *items[MOST_ITEMS];
    const Item *lot = goods_item(&view->hero->carried, desk->subject);
    ItemRow kind = view->adventure->exchange.book.kind;
    const int32_t *dials = desk->dials;
    int carried = lot ? bagged_items(view->hero, items) : 0;
    add_stepper(view, layout, dial_middle(DIAL_COUNT), DIAL_COUNT, 1,
                lot ? lot->count : item_stack_size(&view->tuning->items.items[kind]));
    add_stepper(view, layout, dial_middle(DIAL_PRICE), DIAL_PRICE, 1, MOST_PRICE);
    layout->first = layout->count - 3;
    if (asks_quality(view)) {
        add_stepper(view, layout, dial_middle(DIAL_QUALITY), DIAL_QUALITY, 0, FULL_QUALITY);
    }
    for (int i = 0, place = 0; i < carried; i++) {
        if (items[i]->kind == kind && place < 20) {
            add_cell(layout, rp_vec2(66, 95), 10, place++, items[i],
                     (Deed){VERB_DRAFT, items[i]->id})
                ->lit = items[i] == lot;
        }
    }
    Deed post = {lot ? VERB_POST_SELL : VERB_POST_BUY, lot ? lot->id : dials[DIAL_QUALITY],
                 dials[DIAL_COUNT], dials[DIAL_PRICE], .kind = kind};
    add_button(layout, rp_rect(91, 221, 150, 22), post, "Post the order")->dim =
        !lot && (int64_t)post.how * post.many > view->hero->carried.gold;
    add_close(layout);
    add_back(layout, (Deed){VERB_OPEN, PAGE_BOOK});
}

static void draw_posting(const View *view) {
    static const char *const names[] = {"How many", "Price each", "Least quality"};
    RpCanvas *canvas = view->canvas;
    const Desk *desk = &view->adventure->desk;
    const Item *lot = goods_item(&view->hero->carried, desk->subject);
    Item sample = sample_of(view->tuning, view->adventure->exchange.book.kind);
    long long total = (long long)desk->dials[DIAL_COUNT] * desk->dials[DIAL_PRICE];
    draw_sheet(view, lot ? "An order to sell" : "An order to buy", "Choose");
    for (int dial = 0; dial <= (asks_quality(view) ? DIAL_QUALITY : DIAL_PRICE); dial++) {
        RpVec2 at = dial_middle(dial);
        rp_text(canvas, names[dial], rp_vec2(14, at.y - (dial == DIAL_QUALITY ? 9 : 4)), ARC_BRASS,
                .wrap = 50);
        rp_box(canvas, rp_rect(at.x - 24, at.y - 10, 48, 20), ARC_SLATE);
        rp_text(canvas, rp_format(canvas, "%d", desk->dials[dial]), rp_vec2(at.x, at.y - 4),
                dial == DIAL_PRICE ? ARC_GOLD : ARC_WHITE, RP_ALIGN_CENTER);
    }
    draw_label(canvas, lot ? "Which" : "", rp_vec2(14, 102));
    rp_text(canvas, rp_format(canvas, "%s %lld gold", lot ? "You ask" : "You put down", total),
            rp_vec2(166, 152), lot || total <= view->hero->carried.gold ? ARC_GOLD : ARC_CORAL,
            RP_ALIGN_CENTER, .font = FONT_ARC);
    rp_text(canvas, view->tuning->passages.items[PASSAGE_ESCROW].text, rp_vec2(166, 178), ARC_STEEL,
            RP_ALIGN_CENTER, .wrap = 280);
    draw_card(view, ITEM_CARD, view->focus->item.count ? &view->focus->item : lot ? lot : &sample);
}

const PageKind posting_page = {false, lay_out_posting, draw_posting};
