/* Players deal through the market and by trade. The first test is played by taps alone. */
#include "tournament_arc_client/table.h"

enum { TAB_QUOTES, TAB_GOODS, TAB_BAG, TAB_ORDERS };

static void tap_on(Client *client, Verb verb, int32_t what) {
    choose(client, (Deed){verb, what, ANY});
}

static void post_a_sale(Client *ada, ItemRow fern) {
    visit(ada, "market");
    inspect(ada, PAGE_MARKET);
    tap_on(ada, VERB_TAB, TAB_BAG);
    tap_on(ada, VERB_BROWSE, fern);
    tap_on(ada, VERB_DRAFT, carried_id(ada, "jade_fern"));
    choose(ada, (Deed){VERB_DIAL, DIAL_COUNT, -100});
    choose(ada, (Deed){VERB_DIAL, DIAL_COUNT, 1});
    choose(ada, (Deed){VERB_DIAL, DIAL_PRICE, -10});
    choose(ada, (Deed){VERB_DIAL, DIAL_PRICE, 10});
    inspect(ada, PAGE_POSTING);
    tap_on(ada, VERB_POST_SELL, ANY);
    const Posting *posting = ada->adventure->exchange.book.sells.items;
    assert_true(posting->item.count == 2 && posting->price == 11);
    tap_on(ada, VERB_OPEN, PAGE_MARKET);
}

static void buy_one_and_bid_for_more(Client *bo, ItemRow fern) {
    int32_t gold = bo->hero->carried.gold;
    visit(bo, "market");
    inspect(bo, PAGE_MARKET);
    tap_on(bo, VERB_BROWSE, fern);
    tap_on(bo, VERB_WEIGH, ANY);
    inspect(bo, PAGE_BOOK);
    choose(bo, (Deed){VERB_FILL, ANY, 1});
    assert_int_equal(carried(bo, "jade_fern"), 1);
    assert_int_equal(bo->hero->carried.gold, gold - 11);
    tap_on(bo, VERB_DRAFT, 0);
    choose(bo, (Deed){VERB_DIAL, DIAL_COUNT, 10});
    choose(bo, (Deed){VERB_DIAL, DIAL_PRICE, -1});
    inspect(bo, PAGE_POSTING);
    tap_on(bo, VERB_POST_BUY, ANY);
    assert_int_equal(bo->hero->carried.gold, gold - 11 - 11 * 7);
    inspect(bo, PAGE_BOOK);
    tap_on(bo, VERB_OPEN, PAGE_MARKET);
}

TEST(orders_are_posted_filled_collected_and_withdrawn) {
    Table *table = open_quiet_table();
    table->tuning->items.items[item_named(table, "pine_wood")].price = 2000;
    ItemRow fern = item_named(table, "jade_fern");
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Client *bo = newcomer(table, "Bo Lin", KIN_WIZARD);
    ada->by_touch = bo->by_touch = true;
    make_a_fortune(bo);
    gather(ada, "jade_fern");
    post_a_sale(ada, fern);
    buy_one_and_bid_for_more(bo, fern);
    assert_int_equal(count_of(ada, "filled:jade_fern"), 1);
    tap_on(ada, VERB_TAB, TAB_GOODS);
    inspect(ada, PAGE_MARKET);
    tap_on(ada, VERB_BROWSE, fern);
    tap_on(ada, VERB_WEIGH, true);
    choose(ada, (Deed){VERB_FILL, ANY, 1});
    assert_int_equal(ada->hero->carried.gold, 7);
    tap_on(ada, VERB_OPEN, PAGE_MARKET);
    tap_on(ada, VERB_TAB, TAB_ORDERS);
    inspect(ada, PAGE_MARKET);
    tap_on(ada, VERB_REVIEW, ANY);
    tap_on(ada, VERB_COLLECT, false);
    assert_int_equal(ada->hero->carried.gold, 7 + 11);
    int32_t gold = bo->hero->carried.gold;
    tap_on(bo, VERB_TAB, TAB_ORDERS);
    tap_on(bo, VERB_REVIEW, ANY);
    inspect(bo, PAGE_MARKET);
    tap_on(bo, VERB_COLLECT, true);
    assert_int_equal(carried(bo, "jade_fern"), 2);
    assert_int_equal(bo->hero->carried.gold, gold + 10 * 7);
    assert_false(offers(bo, VERB_REVIEW, ANY));
    assert_int_equal(count_of(ada, "refused") + count_of(bo, "refused"), 0);
}

TEST(part_of_a_large_stack_is_offered_in_a_trade_and_taken_back) {
    Table *table = open_quiet_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Client *bo = newcomer(table, "Bo Lin", KIN_WIZARD);
    const TradeSide *theirs = &bo->adventure->dealings.trade.theirs;
    gather(ada, "pine_wood");
    gather(ada, "pine_wood");
    go_to(ada, rp_cell(192, 173));
    go_to(bo, rp_cell(193, 173));
    greet(ada, VERB_INVITE);
    greet(bo, VERB_ACCEPT);
    ada->by_touch = true;
    tap_on(ada, VERB_COUNT, carried_id(ada, "pine_wood"));
    choose(ada, (Deed){VERB_OFFER_ITEM, ANY, 5});
    assert_true(theirs->items.count == 1 && theirs->items.items[0].count == 5);
    tap_on(ada, VERB_OFFER_ITEM, carried_id(ada, "pine_wood"));
    assert_int_equal(theirs->items.count, 0);
}

TEST(a_crowded_market_shows_every_quote_and_order) {
    Table *table = open_quiet_table();
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    Market market = {.quotes.count = table->tuning->items.count};
    Book book = {item_named(table, "clear_spirit_pill"), {BOOK_DEPTH}, {BOOK_DEPTH}};
    visit(ada, "market");
    for (ItemRow kind = 0; kind < market.quotes.count; kind++) {
        market.quotes.items[kind] = (Quote){kind, 90 * kind, kind, 130 * kind, 2 * kind};
    }
    for (int i = 0; i < BOOK_DEPTH; i++) {
        Item pills = {.kind = book.kind, .count = 1 + 14 * i, .quality = 14 * i};
        book.sells.items[i] = (Posting){1 + i, "Wandering Master", false, pills, 90 + 900 * i};
        book.buys.items[i] = (Posting){101 + i, "Bo Lin", true, pills, 80 - i};
    }
    tell(ada, RP_TYPE(Market), &market);
    pass_ticks(table, 1);
    for (ItemRow kind = 0; kind < market.quotes.count; kind++) {
        if (!offers(ada, VERB_BROWSE, kind)) {
            pick(ada, VERB_LEAF, ANY);
        }
        assert_true(offers(ada, VERB_BROWSE, kind));
    }
    inspect(ada, PAGE_MARKET);
    pick(ada, VERB_BROWSE, ANY);
    tell(ada, RP_TYPE(Book), &book);
    pass_ticks(table, 1);
    inspect(ada, PAGE_BOOK);
    pick(ada, VERB_DRAFT, 0);
    choose(ada, (Deed){VERB_DIAL, DIAL_QUALITY, 100});
    inspect(ada, PAGE_POSTING);
    assert_true(offers(ada, VERB_POST_BUY, FULL_QUALITY));
}
