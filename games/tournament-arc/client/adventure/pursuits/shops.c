/* Buying and selling in shops, whose prices move. */
#include "client/adventure/bearings.h"
#include "client/adventure/pursuits.h"

enum { MOST_AT_ONCE = 25 };

/* `many` is the verb. Each amount is offered with what it comes to, and no worse is accepted. */
static void haggle(Adventure *adventure, RpTick *tick, Deed deed) {
    const Tuning *tuning = tick->tuning;
    const Goods *carried = &adventure->self.hero.carried;
    const Ware *ware =
        deed.verb == VERB_HAGGLE ? ware_of(&adventure->dealings.stock, deed.kind) : NULL;
    const Item *owned = goods_item(carried, deed.what);
    bool buying = deed.many == VERB_BUY;
    if (!ware || (!buying && !owned)) {
        return;
    }
    const ItemKind *kind = &tuning->items.items[deed.kind];
    Question *question = ask(adventure, kind->title, "");
    int32_t most = rp_min_int(rp_min_int(ware->stock, item_stack_size(kind)), MOST_AT_ONCE);
    Deed order = buying ? (Deed){VERB_BUY, deed.kind, most, ware->price}
                        : (Deed){VERB_SELL, deed.what, owned->count, ware->offer};
    for (int i = add_amounts(question, order, buying ? "Buy" : "Sell") - 1; i >= 0; i--) {
        Control *option = &question->options.items[i];
        Item lot = buying ? (Item){0} : *owned;
        lot.count = option->deed.how;
        int64_t gold = buying ? shop_cost(tuning, deed.kind, ware->stock, lot.count)
                              : shop_payment(tuning, &lot, ware->stock);
        print_into(option->label, "%s for %lld gold", option->label, (long long)gold);
        option->dim = buying && gold > carried->gold;
    }
    add_option(question, (Deed){0}, "Back");
}

const Ware *ware_of(const Stock *stock, ItemRow kind) {
    for (int i = 0; i < stock->wares.count; i++) {
        if (stock->wares.items[i].kind == kind) {
            return &stock->wares.items[i];
        }
    }
    return NULL;
}

static void send(const Adventure *adventure, RpTick *tick, const Order *order) {
    const Deed *deed = &order->deed;
    (void)adventure;
    if (deed->verb == VERB_BUY) {
        SEND(Buy, deed->what, deed->how, deed->many);
    } else if (deed->verb == VERB_SELL) {
        SEND(Sell, deed->what, deed->how, deed->many);
    } else if (deed->verb == VERB_REPAIR) {
        SEND(Repair, deed->what);
    }
}

/* Gear that is better than what is worn is offered on the spot. */
static void done(Adventure *adventure, RpTick *tick, const Order *order) {
    const Tuning *tuning = tick->tuning;
    const Hero *hero = &adventure->self.hero;
    if (order->deed.verb != VERB_BUY || adventure->desk.page != PAGE_SHOP ||
        !would_upgrade(tuning, hero, order->deed.what) || !hero->carried.items.count) {
        return;
    }
    const ItemKind *kind = &tuning->items.items[order->deed.what];
    const Item *newest = &hero->carried.items.items[hero->carried.items.count - 1];
    if (newest->kind == order->deed.what) {
        Question *question = ask(adventure, kind->title, "");
        add_option(question, (Deed){VERB_EQUIP, newest->id, item_slot(kind)}, "Equip it now");
        add_option(question, (Deed){0}, "Keep it in the bag");
    }
}

static void hear(Adventure *adventure, RpTick *tick, int i) {
    KEEP(Stock, adventure->dealings.stock);
}

static void refused(Adventure *adventure, RpTick *tick, const Order *order, Verdict verdict) {
    bool stale = verdict == VERDICT_PRICE_MOVED || verdict == VERDICT_SOLD_OUT;
    (void)order;
    if (stale && adventure->desk.page == PAGE_SHOP) {
        give_order(adventure, tick, (Deed){VERB_VISIT, adventure->dealings.site});
    }
}

const Pursuit shop_pursuit = {haggle, send, done, hear, refused};
