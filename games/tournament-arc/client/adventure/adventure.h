/* adventure.h: what a client remembers of the world, and of what its player is doing there.
 * The server decides everything. A page lays out controls, a control names a deed, and a deed
 * either changes the page or becomes an order to the server. */
#pragma once

#include "client/panels.h"
#include "world/clash.h"
#include "world/surroundings.h"
#include "world/walker.h"

#include <reprise/login.h>

RP_ENUM(Page, PAGE_CONNECTING, PAGE_LOG_IN, PAGE_CREATE, PAGE_WORLD, PAGE_TALK, PAGE_STATS,
        PAGE_BAG, PAGE_MOVES, PAGE_MAP, PAGE_SHOP, PAGE_CHEST, PAGE_BOARD, PAGE_HERALD, PAGE_TRADE,
        PAGE_CHAT, PAGE_SLEEP, PAGE_FIGHT, PAGE_RESULT);

/* From VERB_CREATE on, each is a command of world/protocol.h. */
RP_ENUM(Verb, VERB_NONE, VERB_OPEN, VERB_TAB, VERB_LEAF, VERB_FIELD, VERB_KEY, VERB_KEYBOARD,
        VERB_CLASS, VERB_HARDCORE, VERB_CHANNEL, VERB_LOG_IN, VERB_REGISTER, VERB_LOG_OUT,
        VERB_RECONNECT, VERB_LEAVE, VERB_HANDLE, VERB_APPROACH, VERB_GREET, VERB_CONSIDER,
        VERB_SPEAKER, VERB_MUTED, VERB_OFFER_ITEM, VERB_OFFER_GOLD, VERB_CREATE, VERB_SAY,
        VERB_MUTE, VERB_VISIT, VERB_LEARN, VERB_EQUIP, VERB_EAT, VERB_DISCARD, VERB_BUY, VERB_SELL,
        VERB_REPAIR, VERB_STOW, VERB_FETCH, VERB_LOOT, VERB_PAY, VERB_INVITE, VERB_ACCEPT,
        VERB_DECLINE, VERB_ATTACK, VERB_OFFER, VERB_CONFIRM, VERB_CANCEL_TRADE, VERB_ENLIST,
        VERB_WATCH);
RP_STRUCT(Deed, (Verb, verb), (int32_t, what), (int32_t, how), (RP_TEXT(NAME_BYTES), name));

/* A first tap on a row, a cell or a node only shows it. A bare one is drawn by its page. */
RP_ENUM(ControlStyle, STYLE_BUTTON, STYLE_TAB, STYLE_FIELD, STYLE_BARE, STYLE_ROW, STYLE_CELL,
        STYLE_NODE);
/* With a `caution` it asks first. `dim` only greys it, so that the server can say why not. */
RP_STRUCT(Control, (ControlStyle, style), (RpRect, rect), (Deed, deed), (RP_TEXT(64), label),
          (Passage, caution), (bool, dim), (bool, lit), (Item, item), (int32_t, price));

enum { MOST_REPLIES = 8, MOST_ORDERS = 8, MOST_REMARKS = 24, NO_FOCUS = -1 };

/* It is open while it has options, of which the last is the way out. */
RP_STRUCT(Question, (RP_TEXT(48), title), (RP_TEXT(280), text),
          (RP_LIST(Control, MOST_REPLIES), options), (int32_t, focus));

RP_STRUCT(Desk, (Page, page), (int32_t, ticks), (int32_t, focus), (int32_t, tab), (int32_t, leaf),
          (int32_t, focus_ticks), (RpVec2, pointer), (int32_t, held_ticks),
          (bool, steering), /* a press on the ground is being held */
          (Question, question));

RP_ENUM(Field, FIELD_NAME, FIELD_PASSWORD);
RP_STRUCT(Form, (RP_TEXT(CHAT_BYTES), line), (Field, field), (int32_t, password_length),
          (int32_t, typist), (int32_t, typed_at), (bool, keyboard), (Kin, class), (bool, hardcore),
          (Channel, channel), (RP_TEXT(NAME_BYTES), fallen));

RP_ENUM(LinkStage, LINK_CALLING, LINK_SIGNING_IN, LINK_SIGNED_OUT, LINK_UP, LINK_RETRYING,
        LINK_DOWN);
/* `method` is VERB_LOG_IN, VERB_REGISTER, or VERB_NONE for a token. */
RP_STRUCT(Link, (LinkStage, stage), (bool, open), (Verb, method),
          (RP_TEXT(RP_ACCOUNT_BYTES), account), (int32_t, retries), (int32_t, retry_at),
          (RP_TEXT(240), text), (bool, taken), /* the name, when registering */
          (bool, resend), (Trouble, trouble));

/* A command that has had no answer. */
RP_STRUCT(Order, (int32_t, serial), (Deed, deed), (RP_TEXT(CHAT_BYTES), text));
RP_STRUCT(Orders, (int32_t, serial), (RP_LIST(Order, MOST_ORDERS), waiting));

RP_STRUCT(Toast, (RP_TEXT(120), text), (bool, bad), (int32_t, at));
RP_STRUCT(Remark, (Heard, heard), (int32_t, at));

/* Each `_at` is a tick of the game. */
RP_STRUCT(Journey, (bool, placed), (Walker, walker), (Surroundings, surroundings),
          (int32_t, placed_at), (int32_t, strides), (Ring, ring), (int32_t, ring_at),
          (RP_TEXT(32), place), (RP_TEXT(96), place_note), (int32_t, place_at),
          (int32_t, peace_until), (int32_t, goal_at));

RP_STRUCT(Dealings, (SiteRow, site), (Stock, stock), (Bounties, bounties), (Bracket, bracket),
          (Champions, champions), (Invited, invited), (int32_t, invited_until), (Trade, trade),
          (Offer, offer), (int32_t, trade_at));

RP_MATCH(ClashMatch, Clash);
RP_STRUCT(Engaged, (ClashMatch, clash), (Stakes, stakes), (Backdrop, backdrop),
          (FightPaused, paused), (FightEnded, ended), (int32_t, fought_ticks),
          (int32_t, stalled_ticks), (bool, mending));

RP_STRUCT(Adventure, (int32_t, now), (int32_t, seat), (Link, link), (Desk, desk), (Form, form),
          (Self, self), (int32_t, clock_at), /* when `self.now` was right */
          (Orders, orders), (Journey, journey), (Dealings, dealings), (Engaged, engaged),
          (RP_LIST(Toast, 3), toasts), (RP_LIST(Remark, MOST_REMARKS), remarks), (RpDialog, dialog),
          (RpDialogBox, box));

/* The derived data, which is built only once it is wanted. */
RP_STRUCT(CountryKey, (bool, wanted));
typedef struct Country {
    Land land;
    RpVec2 gates[8];
    int gate_count;
} Country;
void country_build(const RpBuild *build);

const char *check_adventure(const Tuning *tuning);

/* printf into a text member, cutting between letters. */
#define print_into(field, ...) print_into_(field, sizeof(field), __VA_ARGS__)
void print_into_(char *field, size_t capacity, const char *format, ...) RP_PRINTF_(3, 4);

void open_page(Adventure *adventure, Page page);
void toast(Adventure *adventure, bool bad, const char *format, ...) RP_PRINTF_(3, 4);
int64_t server_seconds(const Adventure *adventure);

void link_call(Adventure *adventure, RpTick *tick);
void link_sign_in(Adventure *adventure, RpTick *tick, Verb method);
void link_log_out(Adventure *adventure, RpTick *tick);
void link_step(Adventure *adventure, RpTick *tick);

void hear_notices(Adventure *adventure, RpTick *tick);

void do_deed(Adventure *adventure, RpTick *tick, Deed deed);
void give_order(Adventure *adventure, RpTick *tick, Deed deed);
void resend_orders(Adventure *adventure, RpTick *tick);
void hear_answer(Adventure *adventure, RpTick *tick, const Answer *answer);
bool is_ordered(const Adventure *adventure, Verb verb);

void ask_caution(Adventure *adventure, const Tuning *tuning, const Control *control);
void ask_about_item(Adventure *adventure, const Tuning *tuning, int32_t id);
void ask_about_player(Adventure *adventure, const Country *country, const Tuning *tuning,
                      int32_t id);
void ask_about_invitation(Adventure *adventure, const Tuning *tuning);
void ask_about_speaker(Adventure *adventure, const char *name);
void ask_about_muted(Adventure *adventure);
/* Lists what `after` has beyond what the hero carries now. */
void show_loot(Adventure *adventure, const Tuning *tuning, const Goods *after);

void type_into_form(Adventure *adventure, const char *typed);
void start_talk(Adventure *adventure, RpTick *tick, SiteRow site);
void take_offer_from_trade(Adventure *adventure);
void offer_item(Adventure *adventure, RpTick *tick, int32_t id);
void offer_gold(Adventure *adventure, RpTick *tick, int32_t change);
