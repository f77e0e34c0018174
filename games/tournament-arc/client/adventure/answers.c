/* What shows that the server has carried out an order. */
#include "assets.h"
#include "client/adventure/pursuits.h"

static void after_visit(Adventure *adventure, RpTick *tick, const Site *site) {
    static const Page pages[RP_COUNT(SiteKind)] = {
        [SITE_BED] = PAGE_SLEEP,         [SITE_CHEST] = PAGE_CHEST,
        [SITE_BOARD] = PAGE_BOARD,       [SITE_HERALD] = PAGE_HERALD,
        [SITE_SHOP] = PAGE_SHOP,         [SITE_PLOT] = PAGE_PLOT,
        [SITE_FORGE] = PAGE_WORKSHOP,    [SITE_ENCHANTER] = PAGE_WORKSHOP,
        [SITE_MARKET] = PAGE_MARKET,     [SITE_GUILD_HALL] = PAGE_GUILD,
        [SITE_CAULDRON] = PAGE_CAULDRON, [SITE_MAT] = PAGE_MAT};
    if (pages[site->kind] && adventure->desk.page == PAGE_WORLD) {
        open_page(adventure, pages[site->kind]);
    }
    if (site->kind == SITE_BED) {
        rp_play(tick, SOUND_SLUMBER);
        rp_event(tick, "slept");
    } else if (site->kind <= SITE_CHEST) {
        rp_play(tick, SOUND_DOOR);
    }
}

/* Returns what the order was about, for its event. */
static const char *announce(Adventure *adventure, const Tuning *tuning, const Order *order) {
    const Deed *deed = &order->deed;
    const Goods *carried = &adventure->self.hero.carried;
    const Item *item = goods_item(carried, deed->what);
    switch (deed->verb) {
    case VERB_CREATE:
        return tuning->fight.kin[deed->what].title;
    case VERB_LEARN:
        toast(adventure, false, "You have learnt %s.", tuning->moves.items[deed->what].title);
        return tuning->moves.items[deed->what].name;
    case VERB_BUY:
        toast(adventure, false, "You buy %d × %s.", deed->how,
              tuning->items.items[deed->what].title);
        return tuning->items.items[deed->what].name;
    case VERB_EQUIP:
    case VERB_REPAIR:
        return item ? tuning->items.items[item->kind].name : NULL;

    case VERB_MUTE:
        toast(adventure, false, "%s is %s.", deed->name, deed->what ? "muted" : "no longer muted");
        return deed->name;
    case VERB_INVITE:
        toast(adventure, false, "You bow, and wait for an answer.");
        return NULL;
    case VERB_ENLIST:
        toast(adventure, false, "Your name is %s the roll.", deed->what ? "on" : "struck from");
        return deed->what ? "in" : "out";
    default:
        return NULL;
    }
}

void celebrate(Adventure *adventure, RpTick *tick, const Order *order) {
    static const struct {
        const char *event;
        RpSound sound;
    } marks[RP_COUNT(Verb)] = {[VERB_CREATE] = {"created", SOUND_GONG},
                               [VERB_LEARN] = {"learnt", SOUND_INSIGHT},
                               [VERB_EQUIP] = {"equipped", SOUND_BUCKLE},
                               [VERB_EAT] = {"ate", SOUND_MUNCH},
                               [VERB_BUY] = {"bought", SOUND_COINS},
                               [VERB_SELL] = {"sold", SOUND_COINS},
                               [VERB_REPAIR] = {"repaired", SOUND_PARRY},
                               [VERB_STOW] = {"stowed", SOUND_BUCKLE},
                               [VERB_FETCH] = {"fetched", SOUND_BUCKLE},
                               [VERB_LOOT] = {"looted", SOUND_COINS},
                               [VERB_PAY] = {"paid", SOUND_COINS},
                               [VERB_ENLIST] = {"enlisted", SOUND_GONG},
                               [VERB_MUTE] = {"muted"},
                               [VERB_POST_BUY] = {"posted", SOUND_CHIME},
                               [VERB_POST_SELL] = {"posted", SOUND_CHIME},
                               [VERB_FILL] = {"dealt", SOUND_COINS},
                               [VERB_COLLECT] = {"collected", SOUND_COINS},
                               [VERB_FOUND] = {"founded", SOUND_GONG},
                               [VERB_APPLY] = {"applied", SOUND_CHIME},
                               [VERB_APPOINT] = {"appointed", SOUND_THUMP},
                               [VERB_ALLY] = {"negotiated", SOUND_THUMP},
                               [VERB_DEPOSIT] = {"deposited", SOUND_BUCKLE},
                               [VERB_WITHDRAW] = {"withdrew", SOUND_BUCKLE},
                               [VERB_CLAIM] = {"claimed", SOUND_GONG},
                               [VERB_UNLOAD] = {"unloaded", SOUND_THUMP},
                               [VERB_LOAD] = {"loaded", SOUND_BUCKLE},
                               [VERB_BESIEGE] = {"besieged", SOUND_GONG},
                               [VERB_DISCARD] = {"discarded", SOUND_THUMP}};
    const Tuning *tuning = tick->tuning;
    const Deed *deed = &order->deed;
    /* An earlier refusal is no longer news. */
    for (int i = adventure->toasts.count - 1;
         i >= 0 && deed->verb != VERB_VISIT && deed->verb != VERB_BROWSE; i--) {
        if (adventure->toasts.items[i].bad) {
            rp_list_remove(&adventure->toasts, i);
        }
    }
    const char *detail = announce(adventure, tuning, order);
    rp_play(tick, marks[deed->verb].sound);
    if (marks[deed->verb].event) {
        rp_event(tick,
                 deed->verb == VERB_EQUIP && deed->how == SLOT_BAG ? "unequipped"
                                                                   : marks[deed->verb].event,
                 .detail = detail);
    }
    if (deed->verb == VERB_VISIT) {
        after_visit(adventure, tick, &tuning->sites.items[deed->what]);
    }
    EACH_PURSUIT(done, adventure, tick, order)
}
