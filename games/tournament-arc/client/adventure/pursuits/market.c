/* The players' market: orders to post, to fill and to collect. */
#include "assets.h"
#include "client/adventure/pursuits.h"

static const Posting *find(const Posting *postings, int count, int64_t id) {
    for (int i = 0; i < count; i++) {
        if (postings[i].id == id) {
            return &postings[i];
        }
    }
    return NULL;
}

const Posting *own_posting(const Exchange *exchange, int64_t id) {
    return find(exchange->market.mine.items, exchange->market.mine.count, id);
}

const Item *item_for_buyer(const Hero *hero, const Posting *posting) {
    const Item *best = NULL;
    for (int i = 0; i < hero->carried.items.count; i++) {
        const Item *item = &hero->carried.items.items[i];
        bool plainer = !best || (!!item->charm != !!best->charm ? !item->charm
                                                                : item->quality < best->quality);
        best = item->slot == SLOT_BAG && posting_accepts(posting, item) && plainer ? item : best;
    }
    return best;
}

/* Another player's order: how many, and for how much? */
static void weigh(Adventure *adventure, const Tuning *tuning, int64_t id) {
    const Book *book = &adventure->exchange.book;
    const Hero *hero = &adventure->self.hero;
    const Posting *posting = find(book->sells.items, book->sells.count, id);
    posting = posting ? posting : find(book->buys.items, book->buys.count, id);
    if (!posting) {
        return;
    }
    const Item *mine = posting->buying ? item_for_buyer(hero, posting) : NULL;
    int32_t most = rp_min_int(posting->item.count, !posting->buying ? INT32_MAX
                                                   : mine           ? mine->count
                                                                    : 0);
    Question *question = ask(adventure, tuning->items.items[book->kind].title, "");
    print_into(question->text, "%s %s %d gold each.%s%s", posting->name,
               posting->buying ? "pays" : "asks", posting->price,
               most ? "" : " Your bag has none that they would take.",
               mine && mine->charm ? " Yours is enchanted." : "");
    if (posting->buying && posting->item.quality) {
        print_into(question->text, "%s They want a quality of %d or more.", question->text,
                   posting->item.quality);
    }
    Deed fill = {VERB_FILL, mine ? mine->id : 0, most, .posting = id};
    for (int i = add_amounts(question, fill, posting->buying ? "Sell" : "Buy") - 1; i >= 0; i--) {
        Control *option = &question->options.items[i];
        int64_t gold = (int64_t)option->deed.how * posting->price;
        print_into(option->label, "%s for %lld gold", option->label, (long long)gold);
        option->dim = !posting->buying && gold > hero->carried.gold;
    }
    add_option(question, (Deed){0}, "Back");
}

static void review(Adventure *adventure, const Tuning *tuning, const Posting *posting) {
    Question *question = ask(adventure, tuning->items.items[posting->item.kind].title, "");
    print_into(question->text, "Still %s %d, at %d gold each.",
               posting->buying ? "buying" : "selling", posting->item.count, posting->price);
    if (posting->gold || posting->goods) {
        Control *collect =
            add_option(question, (Deed){VERB_COLLECT, false, .posting = posting->id}, "");
        print_into(collect->label, posting->goods ? "Collect %d bought" : "Collect %d gold",
                   posting->goods ? posting->goods : posting->gold);
    }
    if (posting->item.count) {
        add_option(question, (Deed){VERB_COLLECT, true, .posting = posting->id},
                   "Withdraw the order");
    }
    add_option(question, (Deed){0}, "Back");
}

/* The price starts level with the best on its side of the book, or else at what shops list. */
static void draft(Adventure *adventure, const Tuning *tuning, Deed deed) {
    const Book *book = &adventure->exchange.book;
    const Item *item = goods_item(&adventure->self.hero.carried, deed.what);
    int32_t price = item && book->sells.count   ? book->sells.items[0].price
                    : !item && book->buys.count ? book->buys.items[0].price
                                                : tuning->items.items[book->kind].price;
    Desk *desk = &adventure->desk;
    open_page(adventure, PAGE_POSTING);
    desk->subject = item ? item->id : 0;
    desk->dials[DIAL_COUNT] = item ? item->count : 1;
    desk->dials[DIAL_PRICE] = rp_clamp_int(price, 1, MOST_PRICE);
}

static void begin(Adventure *adventure, RpTick *tick, Deed deed) {
    const Posting *own = own_posting(&adventure->exchange, deed.posting);
    if (deed.verb == VERB_WEIGH) {
        weigh(adventure, tick->tuning, deed.posting);
    } else if (deed.verb == VERB_REVIEW && own) {
        review(adventure, tick->tuning, own);
    } else if (deed.verb == VERB_DRAFT) {
        draft(adventure, tick->tuning, deed);
    } else if (deed.verb == VERB_POST_BUY || deed.verb == VERB_POST_SELL) {
        open_page(adventure, PAGE_BOOK); /* at once, so that a second press posts no second order */
    }
}

static void send(const Adventure *adventure, RpTick *tick, const Order *order) {
    const Deed *deed = &order->deed;
    (void)adventure;
    // clang-format off
    switch (deed->verb) {
    case VERB_BROWSE: SEND(Browse, deed->what); break;
    case VERB_POST_BUY: SEND(PostBuy, deed->kind, deed->how, deed->many, deed->what); break;
    case VERB_POST_SELL: SEND(PostSell, deed->what, deed->how, deed->many); break;
    case VERB_FILL: SEND(Fill, deed->posting, deed->how, deed->what); break;
    case VERB_COLLECT: SEND(Collect, deed->posting, deed->what); break;
    default: break;
    }
    // clang-format on
}

static void done(Adventure *adventure, RpTick *tick, const Order *order) {
    Verb verb = order->deed.verb;
    (void)tick;
    if (verb == VERB_BROWSE && adventure->desk.page == PAGE_MARKET) {
        adventure->exchange.tab = adventure->desk.tab;
        open_page(adventure, PAGE_BOOK);
    } else if (verb == VERB_POST_BUY || verb == VERB_POST_SELL) {
        toast(adventure, false, "It is posted. Collect what it earns under Your orders.");
    }
}

static void refused(Adventure *adventure, RpTick *tick, const Order *order, Verdict verdict) {
    (void)verdict;
    if (order->deed.verb == VERB_FILL && adventure->desk.page == PAGE_BOOK) {
        give_order(adventure, tick, (Deed){VERB_BROWSE, adventure->exchange.book.kind});
    }
}

static void hear_filled(Adventure *adventure, RpTick *tick, const Filled *filled) {
    const ItemKind *kind = &((const Tuning *)tick->tuning)->items.items[filled->kind];
    toast(adventure, false, "The market has %s %d × %s for you, at %d.",
          filled->buying ? "bought" : "sold", filled->count, kind->title, filled->price);
    rp_play(tick, SOUND_COINS);
    rp_event(tick, "filled", .detail = kind->name);
    if (adventure->desk.page == PAGE_MARKET) {
        give_order(adventure, tick, (Deed){VERB_VISIT, adventure->dealings.site});
    } else if (adventure->desk.page == PAGE_BOOK) {
        give_order(adventure, tick, (Deed){VERB_BROWSE, adventure->exchange.book.kind});
    }
}

static void hear(Adventure *adventure, RpTick *tick, int i) {
    KEEP(Market, adventure->exchange.market);
    KEEP(Book, adventure->exchange.book);
    HEAR(Filled, hear_filled);
}

const Pursuit market_pursuit = {begin, send, done, hear, refused};
