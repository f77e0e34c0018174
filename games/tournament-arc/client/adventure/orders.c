/* Commands to the server, kept until they are answered. */
#include "assets.h"
#include "client/adventure/pursuits.h"

static void send_worded(const Adventure *adventure, RpTick *tick, const Order *order) {
    const Deed *deed = &order->deed;
    Create create = {order->serial, .class = deed->what, .hardcore = deed->how};
    Say say = {order->serial, deed->what};
    Mute mute = {order->serial, .muted = deed->what};
    Offer offer = adventure->dealings.offer;
    rp_text_set(create.name, order->text);
    rp_text_set(say.text, order->text);
    rp_text_set(mute.name, deed->name);
    offer.serial = order->serial;
    if (deed->verb == VERB_CREATE) {
        rp_send(tick, Create, &create);
    } else if (deed->verb == VERB_SAY) {
        rp_send(tick, Say, &say);
    } else if (deed->verb == VERB_MUTE) {
        rp_send(tick, Mute, &mute);
    } else if (deed->verb == VERB_OFFER) {
        rp_send(tick, Offer, &offer);
    }
}

static void send_order(const Adventure *adventure, RpTick *tick, const Order *order) {
    int32_t what = order->deed.what;
    int32_t how = order->deed.how;
    // clang-format off
    switch (order->deed.verb) {
    case VERB_VISIT: SEND(Visit, what); break;
    case VERB_LEARN: SEND(Learn, what); break;
    case VERB_EQUIP: SEND(Equip, what, how); break;
    case VERB_EAT: SEND(Eat, what); break;
    case VERB_DISCARD: SEND(Discard, what, how); break;
    case VERB_STOW: SEND(Stow, what, how); break;
    case VERB_FETCH: SEND(Fetch, what, how); break;
    case VERB_LOOT: SEND(Loot, what); break;
    case VERB_PAY: SEND(PayDebt, what); break;
    case VERB_INVITE: SEND(Invite, what, how); break;
    case VERB_ACCEPT: SEND(Reply, what, how, true); break;
    case VERB_DECLINE: SEND(Reply, what, how, false); break;
    case VERB_ATTACK: SEND(Attack, what); break;
    case VERB_CONFIRM: SEND(Confirm, what); break;
    case VERB_CANCEL_TRADE: rp_send(tick, CancelTrade, &(CancelTrade){order->serial}); break;
    case VERB_ENLIST: SEND(Enlist, what, what); break;
    case VERB_WATCH: SEND(Watch, (uint32_t)what); break;
    default: send_worded(adventure, tick, order);
    }
    // clang-format on
    EACH_PURSUIT(send, adventure, tick, order)
}

bool is_ordered(const Adventure *adventure, Verb verb) {
    for (int i = 0; i < adventure->orders.waiting.count; i++) {
        if (adventure->orders.waiting.items[i].deed.verb == verb) {
            return true;
        }
    }
    return false;
}

void give_order(Adventure *adventure, RpTick *tick, Deed deed) {
    Orders *orders = &adventure->orders;
    const Hero *hero = &adventure->self.hero;
    Order *order = link_is_up(&adventure->link) ? rp_list_add(&orders->waiting) : NULL;
    Walk walk;
    if (!order) {
        toast(adventure, true, "The server has not answered yet.");
        return;
    }
    if (walker_flush(&adventure->journey.walker, &walk)) {
        rp_send(tick, Walk, &walk);
    }
    orders->serial = rp_min_int(rp_max_int(orders->serial, hero->serial), INT32_MAX - 1) + 1;
    *order = (Order){orders->serial, deed};
    rp_text_set(order->text, adventure->form.line);
    send_order(adventure, tick, order);
}

void resend_orders(Adventure *adventure, RpTick *tick) {
    for (int i = 0; adventure->link.resend && i < adventure->orders.waiting.count; i++) {
        send_order(adventure, tick, &adventure->orders.waiting.items[i]);
    }
    adventure->link.resend = false;
}

void hear_answer(Adventure *adventure, RpTick *tick, const Answer *answer) {
    Orders *orders = &adventure->orders;
    for (int i = 0; i < orders->waiting.count; i++) {
        Order order = orders->waiting.items[i];
        if (order.serial != answer->serial) {
            continue;
        }
        rp_list_remove(&orders->waiting, i);
        if (answer->verdict == VERDICT_DONE) {
            celebrate(adventure, tick, &order);
        } else if (answer->verdict != VERDICT_REPEATED) {
            toast(adventure, true, "%s", answer->text);
            rp_play(tick, SOUND_REFUSED);
            rp_event(tick, "refused", .detail = answer->text);
            take_offer_from_trade(adventure);
            EACH_PURSUIT(refused, adventure, tick, &order, answer->verdict)
        }
        return;
    }
}
