#include "tournament_arc_world/rig.h"

typedef struct Meeting {
    Stage *stage;
    Visitor *seller;
    Visitor *buyer;
} Meeting;

/* The seller has confirmed a steel sword for 60 gold. */
static Meeting bargain(void) {
    Stage *stage = PLAIN_STAGE();
    Visitor *seller = ARRIVE(stage, "Seller", .level = 5, OUTSIDE, .bag = {"steel_sword"});
    Visitor *buyer = ARRIVE(stage, "Buyer", .level = 5, .gold = 100, OUTSIDE);
    start_trade(seller, buyer);
    DO(buyer, Offer, 60);
    DO(seller, Offer, 0, {1, {{carried_id(seller, "steel_sword"), 1}}});
    DO(seller, Confirm, seller->avatar.trade.version);
    catch_up(buyer);
    return (Meeting){stage, seller, buyer};
}

static void assert_swapped(Meeting meeting, bool swapped) {
    assert_int_equal(meeting.seller->hero->carried.gold, swapped ? 60 : 0);
    assert_int_equal(meeting.buyer->hero->carried.gold, swapped ? 40 : 100);
    assert_int_equal(!item_in(meeting.stage, &meeting.seller->hero->carried, "steel_sword"),
                     swapped);
    assert_int_equal(!item_in(meeting.stage, &meeting.buyer->hero->carried, "steel_sword"),
                     !swapped);
}

TEST(two_confirmed_offers_are_swapped_and_changing_one_clears_the_confirmations) {
    Meeting meeting = bargain();
    Visitor *buyer = meeting.buyer;
    assert_true(buyer->avatar.trade.theirs.confirmed);
    int32_t seen = buyer->avatar.trade.version;
    DO(buyer, Offer, 1);
    assert_false(buyer->avatar.trade.theirs.confirmed);
    assert_int_equal(ASK(meeting.seller, Confirm, seen), VERDICT_OFFER_CHANGED);
    DO(buyer, Offer, 60);
    DO(buyer, Confirm, buyer->avatar.trade.version);
    assert_swapped(meeting, false);
    assert_int_equal(ASK(meeting.seller, Discard, carried_id(meeting.seller, "steel_sword"), 1),
                     VERDICT_TRADING);
    DO(meeting.seller, Confirm, meeting.seller->avatar.trade.version);
    catch_up(buyer);
    assert_int_equal(buyer->avatar.trade.stage, TRADE_DONE);
    assert_swapped(meeting, true);
}

/* With `lead` above zero the confirmation is well ahead, below zero it is well behind, and at zero
 * the two are in flight together. */
static void race(Meeting meeting, int lead, void (*interrupt)(Meeting, Visitor *),
                 Visitor *robber) {
    Avatar *buyer = &meeting.buyer->avatar;
    int answers = HEARD(meeting.buyer, Answer);
    Confirm confirm = {avatar_serial(buyer), buyer->trade.version};
    if (lead < 0) {
        interrupt(meeting, robber);
    }
    AVATAR_SEND(buyer, Confirm, &confirm);
    PUMP_UNTIL(meeting.stage, lead <= 0 || HEARD(meeting.buyer, Answer) > answers);
    if (lead >= 0) {
        interrupt(meeting, robber);
    }
    PUMP_UNTIL(meeting.stage, HEARD(meeting.buyer, Answer) > answers);
    bool swapped = buyer->answer.verdict == VERDICT_DONE;
    assert_true(lead == 0 || swapped == (lead > 0));
    assert_int_equal(buyer->trade.stage, swapped ? TRADE_DONE : TRADE_CANCELLED);
    stage_stop(meeting.stage);
    stage_start(meeting.stage);
    log_in(meeting.seller);
    log_in(meeting.buyer);
    assert_swapped(meeting, swapped);
}

static void attack(Meeting meeting, Visitor *robber) {
    DO(robber, Attack, figure_of(meeting.seller));
}

static void disconnect(Meeting meeting, Visitor *robber) {
    (void)robber;
    drop(meeting.seller);
}

TEST(a_trade_raced_against_a_fight_happens_whole_or_not_at_all) {
    for (int lead = -1; lead <= 1; lead++) {
        Meeting meeting = bargain();
        race(meeting, lead, attack, ARRIVE(meeting.stage, "Robber", OUTSIDE));
    }
}

TEST(a_trade_raced_against_a_disconnection_happens_whole_or_not_at_all) {
    for (int lead = -1; lead <= 1; lead++) {
        race(bargain(), lead, disconnect, NULL);
    }
}

TEST(walking_off_cancels_a_trade_and_an_invitation_can_be_declined_or_lapse) {
    Meeting meeting = bargain();
    Visitor *seller = meeting.seller;
    Visitor *buyer = meeting.buyer;
    RpVec2 stall = seller->avatar.walker.at;
    walk_to(seller, tile_middle(rp_cell(192, 198)));
    assert_int_equal(ASK(buyer, Confirm, buyer->avatar.trade.version), VERDICT_NO_TRADE);
    walk_to(seller, stall);
    DO(seller, Invite, figure_of(buyer), PROPOSAL_TRADE);
    assert_int_equal(ASK(buyer, Reply, figure_of(seller), PROPOSAL_DUEL, true),
                     VERDICT_NOT_INVITED);
    DO(buyer, Reply, figure_of(seller), PROPOSAL_TRADE, false);
    run_ticks(meeting.stage, TICK_RATE);
    assert_string_equal(LAST(seller, Declined).name, "Buyer");
    DO(seller, Invite, figure_of(buyer), PROPOSAL_TRADE);
    run_ticks(meeting.stage, INVITE_SECONDS * TICK_RATE + 1);
    assert_int_equal(ASK(buyer, Reply, figure_of(seller), PROPOSAL_TRADE, true),
                     VERDICT_NOT_INVITED);
    assert_swapped(meeting, false);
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
