/* What choosing a control does. */
#include "client/adventure/pursuits.h"
#include "client/state.h"

static void order_deed(Adventure *adventure, RpTick *tick, Deed deed) {
    bool blank = deed.verb == VERB_SAY && !adventure->form.line[0];
    if (!blank && !(deed.verb == VERB_CREATE && is_ordered(adventure, VERB_CREATE))) {
        give_order(adventure, tick, deed);
    }
    if (deed.verb == VERB_ACCEPT || deed.verb == VERB_DECLINE) {
        adventure->dealings.invited_until = 0;
    } else if (deed.verb == VERB_SAY || (deed.verb == VERB_WATCH && !deed.what)) {
        open_page(adventure, PAGE_WORLD);
    }
}

static void approach(Adventure *adventure, RpTick *tick, SiteRow site) {
    const Tuning *tuning = tick->tuning;
    if (is_ordered(adventure, VERB_VISIT)) {
        return;
    }
    adventure->dealings.site = site;
    if (tuning->sites.items[site].kind >= SITE_TEACHER) {
        start_talk(adventure, tick, site);
    } else {
        give_order(adventure, tick, (Deed){VERB_VISIT, site});
    }
}

static void fill_form(Adventure *adventure, Deed deed) {
    Form *form = &adventure->form;
    // clang-format off
    switch (deed.verb) {
    case VERB_FIELD: form->field = deed.what; adventure->desk.focus = deed.how; break;
    case VERB_KEY: type_into_form(adventure, (char[2]){(char)deed.what}); break;
    case VERB_KEYBOARD: form->keyboard = !form->keyboard; adventure->desk.focus = NO_FOCUS; break;
    case VERB_CLASS: form->class = deed.what; form->field = form->line[0] ? FIELD_NONE : FIELD_NAME; break;
    case VERB_HARDCORE: form->hardcore = deed.what; break;
    case VERB_CHANNEL: form->channel = deed.what; break;
    default: break;
    }
    // clang-format on
}

void do_deed(Adventure *adventure, RpTick *tick, Deed deed) {
    const Tuning *tuning = tick->tuning;
    Desk *desk = &adventure->desk;
    // clang-format off
    switch (deed.verb) {
    case VERB_OPEN: open_page(adventure, deed.what); break;
    case VERB_TAB: desk->tab = deed.what; desk->leaf = desk->subject = 0; break;
    case VERB_SUBJECT: desk->subject = deed.what; desk->leaf = 0; desk->focus = NO_FOCUS; break;
    case VERB_DIAL: desk->dials[deed.what] = deed.many; break;
    case VERB_COUNT: ask_count(adventure, tuning, deed); break;
    case VERB_LEAF: desk->leaf = deed.what; break;
    case VERB_LOG_IN:
    case VERB_REGISTER: link_sign_in(adventure, tick, deed.verb); break;
    case VERB_LOG_OUT: link_log_out(adventure, tick); break;
    case VERB_RECONNECT: link_call(adventure, tick); break;
    case VERB_LEAVE: rp_scene_go(tick, SCENE_TITLE); break;
    case VERB_HANDLE: ask_about_item(adventure, tuning, deed.what); break;
    case VERB_APPROACH: approach(adventure, tick, deed.what); break;
    case VERB_GREET: ask_about_player(adventure, tick->derived, tuning, deed.what); break;
    case VERB_CONSIDER: ask_about_invitation(adventure, tuning); break;
    case VERB_SPEAKER: ask_about_speaker(adventure, deed.name); break;
    case VERB_MUTED: ask_about_muted(adventure); break;
    case VERB_OFFER_ITEM: offer_item(adventure, tick, deed.what, deed.how); break;
    case VERB_OFFER_GOLD: offer_gold(adventure, tick, deed.what); break;
    default: fill_form(adventure, deed);
    }
    // clang-format on
    EACH_PURSUIT(deed, adventure, tick, deed)
    if (deed.verb >= VERB_CREATE) {
        order_deed(adventure, tick, deed);
    }
}
