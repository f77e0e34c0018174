/* The connection, and signing in over it. */
#include "assets.h"
#include "client/adventure/adventure.h"

#include <string.h>

enum { MOST_RETRIES = 12, RETRY_TICKS = 3 * TICK_RATE };

static void wait_outside(Adventure *adventure, LinkStage stage, const char *text) {
    /* A name that is being typed outlasts a lost connection. */
    bool stays = stage == LINK_RETRYING && adventure->desk.page == PAGE_LOG_IN;
    Page page = stage == LINK_SIGNED_OUT || stays ? PAGE_LOG_IN : PAGE_CONNECTING;
    adventure->link.stage = stage;
    adventure->link.retry_at = 0;
    rp_text_set(adventure->link.text, text);
    adventure->dealings.invited_until = 0;
    if (adventure->desk.page != page) {
        open_page(adventure, page);
    }
}

bool link_is_up(const Link *link) {
    return link->stage == LINK_UP || link->stage == LINK_MOVING;
}

void link_call(Adventure *adventure, RpTick *tick) {
    wait_outside(adventure, LINK_CALLING, "");
    rp_send(tick, RpConnect, &(RpConnect){true});
}

static void send_credentials(Link *link, RpTick *tick) {
    RpRegister fresh = {0};
    RpLogIn known = {0};
    rp_text_set(fresh.name, link->account);
    rp_text_set(known.name, link->account);
    link->stage = LINK_SIGNING_IN;
    link->retry_at = 0;
    if (link->method == VERB_REGISTER) {
        rp_send(tick, RpRegister, &fresh);
    } else if (link->method == VERB_LOG_IN) {
        rp_send(tick, RpLogIn, &known);
    } else {
        rp_send(tick, RpResume, &(RpResume){""});
    }
}

void link_sign_in(Adventure *adventure, RpTick *tick, Verb method) {
    Link *link = &adventure->link;
    if (link->stage != LINK_SIGNED_OUT) {
        return;
    }
    if (!adventure->form.line[0] || !adventure->form.password_length) {
        rp_text_set(link->text, "Type a name and a password first.");
        return;
    }
    link->method = method;
    link->retries = 0;
    rp_text_set(link->account, adventure->form.line);
    rp_text_set(link->text, "");
    send_credentials(link, tick);
}

/* Whoever signs in next may be someone else. */
static void forget_hero(Adventure *adventure) {
    memset(&adventure->self, 0, sizeof adventure->self);
    memset(&adventure->orders, 0, sizeof adventure->orders);
    memset(&adventure->journey, 0, sizeof adventure->journey);
    memset(&adventure->remarks, 0, sizeof adventure->remarks);
    memset(&adventure->fellows, 0, sizeof adventure->fellows);
}

void link_log_out(Adventure *adventure, RpTick *tick) {
    rp_send(tick, RpLogOut, &(RpLogOut){0});
    rp_event(tick, "signed_out");
    forget_hero(adventure);
    wait_outside(adventure, LINK_CALLING, "");
}

static void hear_greeting(Adventure *adventure, RpTick *tick, const RpGreeting *greeting) {
    Link *link = &adventure->link;
    if (strcmp(greeting->game, "tournament-arc") != 0 || greeting->protocol != PROTOCOL_VERSION) {
        wait_outside(adventure, LINK_DOWN,
                     "The server runs another version of the game. Update or reload yours.");
        return;
    }
    if (adventure->desk.page != PAGE_LOG_IN) {
        wait_outside(adventure, LINK_SIGNING_IN, "");
    }
    link->open = greeting->open;
    link->method = greeting->open ? VERB_LOG_IN : VERB_NONE;
    link->retries = 0;
    if (greeting->open) {
        rp_text_set(link->account, "player");
    }
    send_credentials(link, tick);
}

static void hear_refusal(Adventure *adventure, RpTick *tick, const RpRefusal *refusal) {
    Link *link = &adventure->link;
    bool typed = link->method != VERB_NONE && !link->open;
    bool passing = refusal->reason == RP_DENIAL_IN_USE ||
                   (refusal->reason == RP_DENIAL_BUSY && !typed && !link->open);
    link->taken = refusal->reason == RP_DENIAL_TAKEN;
    if (link->stage == LINK_SIGNING_IN && passing && link->retries++ < MOST_RETRIES) {
        rp_text_set(link->text, refusal->text);
        link->retry_at = adventure->now + RETRY_TICKS;
    } else if (link->stage == LINK_SIGNING_IN && (typed || refusal->reason == RP_DENIAL_EXPIRED)) {
        forget_hero(adventure);
        wait_outside(adventure, LINK_SIGNED_OUT, typed ? refusal->text : "");
        adventure->form.password_length = 0;
        if (typed) {
            adventure->form.field =
                refusal->reason == RP_DENIAL_BAD_NAME ? FIELD_NAME : FIELD_PASSWORD;
            adventure->desk.focus = NO_FOCUS;
            rp_play(tick, SOUND_REFUSED);
        }
        rp_event(tick, typed ? "refused" : "asked_to_sign_in", .detail = refusal->text);
    } else {
        wait_outside(adventure, LINK_DOWN, refusal->text);
    }
}

static void hear_welcome(Adventure *adventure, RpTick *tick, const RpWelcome *welcome) {
    Link *link = &adventure->link;
    link->stage = LINK_UP;
    link->resend = true;
    link->trouble = (Trouble){0};
    rp_text_set(link->text, "");
    rp_text_set(link->account, welcome->name);
    adventure->form.password_length = 0;
    adventure->dealings.trade.stage = TRADE_CANCELLED;
    memset(&adventure->fellows.party, 0, sizeof adventure->fellows.party);
    rp_event(tick, "signed_in", .detail = welcome->name);
}

void link_step(Adventure *adventure, RpTick *tick) {
    Link *link = &adventure->link;
    RpGreeting greeting;
    bool greeted = false;
    for (int i = 0; i < rp_message_count(tick); i++) {
        RpDisconnected gone;
        RpRefusal refusal;
        RpWelcome welcome;
        RpRedirect redirect;
        if (rp_receive(tick, i, RpGreeting, &greeting)) {
            greeted = true;
        } else if (rp_receive(tick, i, RpWelcome, &welcome)) {
            hear_welcome(adventure, tick, &welcome);
        } else if (rp_receive(tick, i, RpRedirect, &redirect)) {
            link->stage = LINK_MOVING;
            rp_event(tick, "redirected");
        } else if (rp_receive(tick, i, RpRefusal, &refusal)) {
            hear_refusal(adventure, tick, &refusal);
        } else if (rp_receive(tick, i, RpDisconnected, &gone)) {
            /* A server's last word says more than the news that it has hung up. */
            if (link->stage != LINK_DOWN) {
                wait_outside(adventure, gone.retrying ? LINK_RETRYING : LINK_DOWN, gone.text);
            }
            greeted = false;
            rp_event(tick, "disconnected", .detail = gone.text);
        }
    }
    if (greeted) {
        hear_greeting(adventure, tick, &greeting);
    } else if (link->retry_at && adventure->now >= link->retry_at) {
        send_credentials(link, tick);
    }
}
