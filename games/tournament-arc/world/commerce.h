/* commerce.h: the shops' prices, and the players' market. */
#pragma once

#include "world/hero.h"

/* `price` is what the shop asks for the next one, or 0 if it has none to sell. `offer` is what it
 * pays for the next, if that is new and plain. Both fall as its `stock` rises. */
RP_STRUCT(Ware, (ItemRow, kind), (int32_t, price), (int32_t, offer), (int32_t, stock));
/* All that it deals in. It comes on a visit, and after each purchase or sale. */
RP_STRUCT(Stock, (SiteRow, shop), (RP_LIST(Ware, 48), wares));

/* Within reach of the shop that deals in it. The price moves with each one. With a `limit`, it is
 * refused if the Ware's price has risen above that, or its offer has fallen below. */
RP_STRUCT(Buy, (int32_t, serial), (ItemRow, kind), (int32_t, count), (int32_t, limit));
RP_STRUCT(Sell, (int32_t, serial), (int32_t, item), (int32_t, count), (int32_t, limit));
RP_STRUCT(Repair, (int32_t, serial), (int32_t, item));

Ware shop_ware(const Tuning *tuning, ItemRow kind, int32_t stock);
/* What `count` cost together. */
int64_t shop_cost(const Tuning *tuning, ItemRow kind, int32_t stock, int32_t count);
/* What the shop pays for all of a lot, with its wear and quality. */
int64_t shop_payment(const Tuning *tuning, const Item *lot, int32_t stock);

enum { MOST_POSTINGS = 8, BOOK_DEPTH = 8, MOST_PRICE = MOST_GOLD / MOST_IN_STACK / 2 };

/* An order on the market. `item.count` are still wanted or on offer, at `price` each. A buyer takes
 * any of the kind that is unworn and of at least `item.quality`. Its owner alone is told the `gold`
 * and the number of `goods` that wait to be collected. */
RP_STRUCT(Posting, (int64_t, id), (RP_TEXT(NAME_BYTES), name), (bool, buying), (Item, item),
          (int32_t, price), (int32_t, gold), (int32_t, goods));

/* These are at the market, and each brings Market and then Book. The market holds what is offered.
 * A new order first meets those that suit it, the best and oldest first and at their prices. */
RP_STRUCT(Browse, (int32_t, serial), (ItemRow, kind));
RP_STRUCT(PostBuy, (int32_t, serial), (ItemRow, kind), (int32_t, count), (int32_t, price),
          (int32_t, quality));
RP_STRUCT(PostSell, (int32_t, serial), (int32_t, item), (int32_t, count), (int32_t, price));
/* Buys from one order, or sells the carried `item` to it, from hand to hand. */
RP_STRUCT(Fill, (int32_t, serial), (int64_t, posting), (int32_t, count), (int32_t, item));
/* Takes what an order has earned, as far as it fits. With `withdraw` it takes back the rest too. */
RP_STRUCT(Collect, (int32_t, serial), (int64_t, posting), (bool, withdraw));

/* The highest `bid` and the lowest `ask`, or 0, and how many are wanted and on offer. */
RP_STRUCT(Quote, (ItemRow, kind), (int32_t, bid), (int32_t, wanted), (int32_t, ask),
          (int32_t, offered));
/* On a visit. It has a quote for each kind that has an order. */
RP_STRUCT(Market, (RP_LIST(Quote, MOST_ITEM_KINDS), quotes),
          (RP_LIST(Posting, MOST_POSTINGS), mine));
/* The best first. */
RP_STRUCT(Book, (ItemRow, kind), (RP_LIST(Posting, BOOK_DEPTH), sells),
          (RP_LIST(Posting, BOOK_DEPTH), buys));
/* To the owner of an order that has been met, wherever they are. */
RP_STRUCT(Filled, (bool, buying), (ItemRow, kind), (int32_t, count), (int32_t, price));

/* Whether a buyer's order would take an item. */
bool posting_accepts(const Posting *posting, const Item *item);
