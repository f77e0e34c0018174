#include "world/commerce.h"

/* So that a shop that usually has few is not swamped by one sale. */
enum { SHALLOWEST = 12 };

/* Of the listed price: 1 at the usual stock. */
static float dearness(const Tuning *tuning, const ItemKind *kind, int32_t stock) {
    float surplus = (float)(stock - kind->stock) / (float)rp_max_int(kind->stock, SHALLOWEST);
    return rp_exp(rp_max(-tuning->life.shops.swing * surplus, -20));
}

static int32_t asking_price(const Tuning *tuning, const ItemKind *kind, int32_t stock) {
    const ShopRules *rules = &tuning->life.shops;
    float price = (float)kind->price * rp_min(dearness(tuning, kind, stock), rules->dearest);
    return rp_max_int(rp_round(price), rp_to_int(ceilf((float)kind->price * rules->cheapest)));
}

static int32_t offer_for(const Tuning *tuning, const Item *item, int32_t stock) {
    const ShopRules *rules = &tuning->life.shops;
    float share = rp_clamp(dearness(tuning, &tuning->items.items[item->kind], stock),
                           rules->worst_offer, rules->best_offer);
    return rp_to_int(item_worth(tuning, item) * tuning->world.wealth.sale * share);
}

Ware shop_ware(const Tuning *tuning, ItemRow kind, int32_t stock) {
    const ItemKind *row = &tuning->items.items[kind];
    Item plain = {.kind = kind, .quality = row->use == ITEM_PILL ? FULL_QUALITY : 0};
    bool sells = row->stock > 0 && stock > 0;
    return (Ware){kind, sells ? asking_price(tuning, row, stock) : 0,
                  offer_for(tuning, &plain, stock), stock};
}

int64_t shop_cost(const Tuning *tuning, ItemRow kind, int32_t stock, int32_t count) {
    int64_t cost = 0;
    for (int i = 0; i < count; i++) {
        cost += asking_price(tuning, &tuning->items.items[kind], stock - i);
    }
    return cost;
}

int64_t shop_payment(const Tuning *tuning, const Item *lot, int32_t stock) {
    int64_t payment = 0;
    for (int i = 0; i < lot->count; i++) {
        payment += offer_for(tuning, lot, stock + i);
    }
    return payment;
}

bool posting_accepts(const Posting *posting, const Item *item) {
    return item->kind == posting->item.kind && !item->wear && !item->starter &&
           item->quality >= posting->item.quality;
}
