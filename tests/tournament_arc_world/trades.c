#include "tournament_arc_world/rig.h"

typedef struct Market {
    Stage *stage;
    Visitor *seller;
    Visitor *buyer;
} Market;

/* The seller has confirmed a steel sword for 60 gold. */
static Market bargain(void) {
    Stage *stage = PLAIN_STAGE();
    Visitor *seller = ARRIVE(stage, "Seller", .level = 5, OUTSIDE, .bag = {"steel_sword"});
    Visitor *buyer = ARRIVE(stage, "Buyer", .level = 5, .gold = 100, OUTSIDE);
    start_trade(seller, buyer);
    DO(buyer, Offer, 60);
    DO(seller, Offer, 0, {1, {{carried_id(seller, "steel_sword"), 1}}});
    DO(seller, Confirm, seller->avatar.trade.version);
    catch_up(buyer);
    return (Market){stage, seller, buyer};
}

static void assert_swapped(Market market, bool swapped) {
    assert_int_equal(market.seller->hero->carried.gold, swapped ? 60 : 0);
    assert_int_equal(market.buyer->hero->carried.gold, swapped ? 40 : 100);
    assert_int_equal(!item_in(market.stage, &market.seller->hero->carried, "steel_sword"), swapped);
    assert_int_equal(!item_in(market.stage, &market.buyer->hero->carried, "steel_sword"), !swapped);
}

TEST(two_confirmed_offers_are_swapped_and_changing_one_clears_the_confirmations) {
    Market market = bargain();
    Visitor *buyer = market.buyer;
    assert_true(buyer->avatar.trade.theirs.confirmed);
    int32_t seen = buyer->avatar.trade.version;
    DO(buyer, Offer, 1);
    assert_false(buyer->avatar.trade.theirs.confirmed);
    assert_int_equal(ASK(market.seller, Confirm, seen), VERDICT_OFFER_CHANGED);
    DO(buyer, Offer, 60);
    DO(buyer, Confirm, buyer->avatar.trade.version);
    assert_swapped(market, false);
    assert_int_equal(ASK(market.seller, Discard, carried_id(market.seller, "steel_sword"), 1),
                     VERDICT_TRADING);
    DO(market.seller, Confirm, market.seller->avatar.trade.version);
    catch_up(buyer);
    assert_int_equal(buyer->avatar.trade.stage, TRADE_DONE);
    assert_swapped(market, true);
}

/* With `lead` above zero the confirmation is well ahead, below zero it is well behind, and at zero
 * the two are in flight together. */
static void race(Market market, int lead, void (*interrupt)(Market, Visitor *), Visitor *robber) {
    Avatar *buyer = &market.buyer->avatar;
    int answers = HEARD(market.buyer, Answer);
    Confirm confirm = {avatar_serial(buyer), buyer->trade.version};
    if (lead < 0) {
        interrupt(market, robber);
    }
    AVATAR_SEND(buyer, Confirm, &confirm);
    PUMP_UNTIL(market.stage, lead <= 0 || HEARD(market.buyer, Answer) > answers);
    if (lead >= 0) {
        interrupt(market, robber);
    }
    PUMP_UNTIL(market.stage, HEARD(market.buyer, Answer) > answers);
    bool swapped = buyer->answer.verdict == VERDICT_DONE;
    assert_true(lead == 0 || swapped == (lead > 0));
    assert_int_equal(buyer->trade.stage, swapped ? TRADE_DONE : TRADE_CANCELLED);
    stage_stop(market.stage);
    stage_start(market.stage);
    log_in(market.seller);
    log_in(market.buyer);
    assert_swapped(market, swapped);
}

static void attack(Market market, Visitor *robber) {
    DO(robber, Attack, figure_of(market.seller));
}

static void disconnect(Market market, Visitor *robber) {
    (void)robber;
    drop(market.seller);
}

TEST(a_trade_raced_against_a_fight_happens_whole_or_not_at_all) {
    for (int lead = -1; lead <= 1; lead++) {
        Market market = bargain();
        race(market, lead, attack, ARRIVE(market.stage, "Robber", OUTSIDE));
    }
}

TEST(a_trade_raced_against_a_disconnection_happens_whole_or_not_at_all) {
    for (int lead = -1; lead <= 1; lead++) {
        race(bargain(), lead, disconnect, NULL);
    }
}

TEST(walking_off_cancels_a_trade_and_an_invitation_can_be_declined_or_lapse) {
    Market market = bargain();
    Visitor *seller = market.seller;
    Visitor *buyer = market.buyer;
    RpVec2 stall = seller->avatar.walker.at;
    walk_to(seller, tile_middle(rp_cell(192, 198)));
    assert_int_equal(ASK(buyer, Confirm, buyer->avatar.trade.version), VERDICT_NO_TRADE);
    walk_to(seller, stall);
    DO(seller, Invite, figure_of(buyer), PROPOSAL_TRADE);
    assert_int_equal(ASK(buyer, Reply, figure_of(seller), PROPOSAL_DUEL, true),
                     VERDICT_NOT_INVITED);
    DO(buyer, Reply, figure_of(seller), PROPOSAL_TRADE, false);
    run_ticks(market.stage, TICK_RATE);
    assert_string_equal(LAST(seller, Declined).name, "Buyer");
    DO(seller, Invite, figure_of(buyer), PROPOSAL_TRADE);
    run_ticks(market.stage, INVITE_SECONDS * TICK_RATE + 1);
    assert_int_equal(ASK(buyer, Reply, figure_of(seller), PROPOSAL_TRADE, true),
                     VERDICT_NOT_INVITED);
    assert_swapped(market, false);
}

TEST(a_trade_that_would_not_fit_says_who_lacks_the_room) {
    Stage *stage = PLAIN_STAGE();
    Visitor *giver = ARRIVE(stage, "Giver", .gold = 1);
    Visitor *rich = ARRIVE(stage, "Rich", .gold = MOST_GOLD);
    start_trade(giver, rich);
    DO(giver, Offer, 1);
    assert_int_equal(ASK(rich, Confirm, giver->avatar.trade.version), VERDICT_NO_ROOM);
    assert_int_not_equal(ASK(giver, Confirm, giver->avatar.trade.version), VERDICT_DONE);
    assert_contains(LAST(giver, Answer).text, "They have no room");
}
