/* What a visitor to the market is shown. */
#include "world/realm/life.h"

static Posting posting_of(const Listing *listing, const Resident *reader) {
    Posting posting = {listing->id, "", listing->buying, listing->item, listing->price};
    rp_text_set(posting.name, listing->name);
    if (listing->owner == reader->hero.id) {
        posting.gold = listing_spare_gold(listing);
        posting.goods = listing->buying ? goods_count(&listing->goods, listing->item.kind) : 0;
    }
    return posting;
}

static int older_first(const void *first, const void *second) {
    int64_t difference = ((const Posting *)first)->id - ((const Posting *)second)->id;
    return (difference > 0) - (difference < 0);
}

void tell_market(Realm *realm, Resident *resident) {
    Market market = {0};
    Quote quotes[MOST_ITEM_KINDS] = {0};
    for (int i = 0; i < realm->listings.count; i++) {
        const Listing *listing = &realm->listings.items[i];
        Quote *quote = &quotes[listing->item.kind];
        Posting *mine = listing->owner == resident->hero.id ? rp_list_add(&market.mine) : NULL;
        if (mine) {
            *mine = posting_of(listing, resident);
        }
        if (listing->item.count && listing->buying) {
            quote->bid = rp_max_int(quote->bid, listing->price);
            quote->wanted += listing->item.count;
        } else if (listing->item.count) {
            quote->ask = rp_min_int(quote->ask ? quote->ask : MOST_PRICE, listing->price);
            quote->offered += listing->item.count;
        }
    }
    for (ItemRow row = 0; row < realm->tuning->items.count; row++) {
        quotes[row].kind = row;
        if (quotes[row].wanted || quotes[row].offered) {
            *rp_list_add(&market.quotes) = quotes[row];
        }
    }
    rp_sort(market.mine.items, market.mine.count, sizeof(Posting), older_first);
    TELL(realm, resident, AFTER_STORING, Market, &market);
}

/* Returns how many it wrote. */
static int list_side(Realm *realm, const Resident *reader, ItemRow kind, bool buying,
                     Posting side[BOOK_DEPTH]) {
    const Listing *best[BOOK_DEPTH + 1];
    int count = 0;
    for (int i = 0; i < realm->listings.count; i++) {
        const Listing *listing = &realm->listings.items[i];
        if (listing->item.kind != kind || listing->buying != buying || !listing->item.count) {
            continue;
        }
        int place = count;
        for (; place > 0 && listing_is_better(listing, best[place - 1]); place--) {
            best[place] = best[place - 1];
        }
        best[place] = listing;
        count += count < BOOK_DEPTH;
    }
    for (int i = 0; i < count; i++) {
        side[i] = posting_of(best[i], reader);
    }
    return count;
}

void tell_book(Realm *realm, Resident *resident, ItemRow kind) {
    Book book = {kind};
    book.sells.count = list_side(realm, resident, kind, false, book.sells.items);
    book.buys.count = list_side(realm, resident, kind, true, book.buys.items);
    TELL(realm, resident, AFTER_STORING, Book, &book);
}

Verdict obey_browse(Realm *realm, Resident *resident, const Browse *browse) {
    if (!is_at(realm, resident, SITE_MARKET)) {
        return VERDICT_TOO_FAR;
    }
    tell_market(realm, resident);
    tell_book(realm, resident, browse->kind);
    return VERDICT_DONE;
}
