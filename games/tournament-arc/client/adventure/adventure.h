/* adventure.h: what a client remembers of the world, and of what its player is doing there.
 * The server decides everything. A page lays out controls, a control names a deed, and a deed
 * either changes the page or becomes an order to the server. */
#pragma once

#include "client/adventure/arts.h"
#include "client/adventure/desk.h"
#include "client/adventure/life.h"
#include "world/clash.h"
#include "world/surroundings.h"
#include "world/walker.h"

#include <reprise/login.h>

RP_ENUM(LinkStage, LINK_CALLING, LINK_SIGNING_IN, LINK_SIGNED_OUT, LINK_UP,
        LINK_MOVING, /* to another server, which is over in a moment */
        LINK_RETRYING, LINK_DOWN);
/* `method` is VERB_LOG_IN, VERB_REGISTER, or VERB_NONE for a token. */
RP_STRUCT(Link, (LinkStage, stage), (bool, open), (Verb, method),
          (RP_TEXT(RP_ACCOUNT_BYTES), account), (int32_t, retries), (int32_t, retry_at),
          (RP_TEXT(240), text), (bool, taken), /* the name, when registering */
          (bool, resend), (Trouble, trouble));

/* A command that has had no answer. `text` is the line that had been typed when it was given. */
RP_STRUCT(Order, (int32_t, serial), (Deed, deed), (RP_TEXT(CHAT_BYTES), text));
RP_STRUCT(Orders, (int32_t, serial), (RP_LIST(Order, MOST_ORDERS), waiting));

RP_STRUCT(Toast, (RP_TEXT(120), text), (bool, bad), (int32_t, at));
RP_STRUCT(Remark, (Heard, heard), (int32_t, at));

/* Each `_at` is a tick of the game. `ambition` and `achieved` count rows from 1, and `met` has a
 * bit for each. `bound` names a place that was chosen on the map. `waypoint` is a little way along
 * the walk from `routed_from` to the goal. */
RP_STRUCT(Journey, (bool, placed), (Walker, walker), (Surroundings, surroundings),
          (int32_t, placed_at), (int32_t, strides), (Ring, ring), (int32_t, ring_at),
          (RP_TEXT(32), place), (RP_TEXT(96), place_note), (int32_t, place_at),
          (int32_t, peace_until), (int32_t, goal_at), (int32_t, ambition), (uint32_t, met),
          (int32_t, achieved), (int32_t, achieved_ticks), (RP_TEXT(32), bound), (RpCell, bound_for),
          (RpCell, routed_from), (RpCell, routed_to), (RpCell, waypoint));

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
          (Toil, toil), (Exchange, exchange), (Fellows, fellows), (Cauldron, cauldron), (Mat, mat),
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
int32_t action_points(const Adventure *adventure, const Tuning *tuning);

/* Orders that are given on the way to another server wait for it. */
bool link_is_up(const Link *link);
void link_call(Adventure *adventure, RpTick *tick);
void link_sign_in(Adventure *adventure, RpTick *tick, Verb method);
void link_log_out(Adventure *adventure, RpTick *tick);
void link_step(Adventure *adventure, RpTick *tick);

void hear_notices(Adventure *adventure, RpTick *tick);

void do_deed(Adventure *adventure, RpTick *tick, Deed deed);
void give_order(Adventure *adventure, RpTick *tick, Deed deed);
void resend_orders(Adventure *adventure, RpTick *tick);
void hear_answer(Adventure *adventure, RpTick *tick, const Answer *answer);
/* Shows that the server has done it. */
void celebrate(Adventure *adventure, RpTick *tick, const Order *order);
bool is_ordered(const Adventure *adventure, Verb verb);

/* Opens a question, whose last option must be the way out. */
Question *ask(Adventure *adventure, const char *title, const char *text);
Control *add_option(Question *question, Deed deed, const char *label);
void ask_caution(Adventure *adventure, const Tuning *tuning, const Control *control);
/* Offers a deed for a few amounts up to its `how`, and returns the number of them. */
int add_amounts(Question *question, Deed deed, const char *word);
/* The deed that asks how many of an item a verb is for, or that does it if there is only one. */
Deed counted(Verb verb, const Item *item);
void ask_count(Adventure *adventure, const Tuning *tuning, Deed deed);
void ask_about_item(Adventure *adventure, const Tuning *tuning, int32_t id);
void ask_about_player(Adventure *adventure, const Country *country, const Tuning *tuning,
                      int32_t id);
const char *proposal_word(Proposal proposal);
void ask_about_invitation(Adventure *adventure, const Tuning *tuning);
void ask_about_speaker(Adventure *adventure, const char *name);
void ask_about_muted(Adventure *adventure);
/* Lists what `after` has beyond what the hero carries now. */
void show_loot(Adventure *adventure, const Tuning *tuning, const Goods *after);

void type_into_form(Adventure *adventure, const char *typed);
void start_talk(Adventure *adventure, RpTick *tick, SiteRow site);
void take_offer_from_trade(Adventure *adventure);
void offer_item(Adventure *adventure, RpTick *tick, int32_t id, int32_t count);
void offer_gold(Adventure *adventure, RpTick *tick, int32_t change);
