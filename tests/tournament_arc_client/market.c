/* Two players deal through the market, by taps alone. */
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
