/* A client that lies is refused, and changes nothing. */
#include "tournament_arc_world/rig.h"

/* It rises with every line of the ledger, and every change to a character. */
static int64_t changes(const Stage *stage) {
    return query_number(stage, "SELECT (SELECT COUNT(*) FROM ledger) + "
                               "(SELECT SUM(body ->> '$.revision') FROM heroes)");
}

static Verdict verdict_on(Visitor *liar, const char *text) {
    int before = HEARD(liar, Answer);
    send_text(liar, text);
    PUMP_UNTIL(liar->stage, HEARD(liar, Answer) > before);
    return liar->avatar.answer.verdict;
}

static RpVec2 true_place(Visitor *visitor) {
    catch_up(visitor);
    drop(visitor);
    log_in(visitor);
    return visitor->avatar.walker.at;
}

TEST(a_teleport_a_sprint_and_a_walk_through_a_wall_get_nowhere) {
    Stage *stage = PLAIN_STAGE();
    Visitor *liar = ARRIVE(stage, "Liar", .gold = 500);
    Walker *walker = &liar->avatar.walker;
    RpVec2 start = walker->at;
    RpVec2 smithy = tile_middle(stage->tuning->sites.items[site_row(stage, "smith")].at);
    Placed placed = AWAIT(liar, Placed, Walk, walker->unsent.warp, smithy, {1});
    assert_true(placed.at.x == start.x && placed.at.y == start.y);
    assert_int_equal(ASK(liar, Buy, item_row(stage, "iron_sword"), 1), VERDICT_TOO_FAR);

    run_ticks(stage, 10 * TICK_RATE);
    for (int i = 0; i < 8; i++) {
        Walk walk = {walker->unsent.warp, {start.x + 45 * (float)i, start.y}, {MOST_STEPS}};
        AVATAR_SEND(&liar->avatar, Walk, &walk);
    }
    assert_near(true_place(liar).x - start.x, 2 * TICK_RATE * 1.5, 0);

    walk_to(liar, smithy);
    for (int i = 0; i < 4; i++) {
        run_ticks(stage, MOST_STEPS);
        Walk walk = {walker->unsent.warp, walker->at, {MOST_STEPS}};
        for (int step = 0; step < MOST_STEPS; step++) {
            walk.steps.items[step] = HEADING_N;
        }
        AVATAR_SEND(&liar->avatar, Walk, &walk);
        assert_true(true_place(liar).y > smithy.y - TILE_SIZE / 2.0f);
    }
}

TEST(a_move_that_was_never_learnt_does_not_come_out) {
    Stage *stage = PLAIN_STAGE();
    Visitor *liar = ARRIVE(stage, "Liar");
    Visitor *honest = ARRIVE(stage, "Honest", KIN_WIZARD);
    liar->avatar.manner = honest->avatar.manner = FALLS_SILENT;
    start_duel(liar, honest);
    bool cast[2] = {false, false};
    for (int tick = 0; tick < 2 * TICK_RATE; tick++) {
        run_ticks(stage, 1);
        for (int seat = 0; seat < 2; seat++) {
            Avatar *avatar = &stage->visitors[seat]->avatar;
            uint32_t firebolt = 1u << ACTION_MAGIC | 1u << ACTION_LIGHT;
            RpMatchPlay play = follower_play(avatar->follower, tick % 50 < 3 ? firebolt : 0);
            const Move *move =
                fighter_move(&honest->avatar.follower->clash.fight, stage->tuning, seat);
            cast[seat] |= move && strcmp(move->name, "firebolt") == 0;
            AVATAR_SEND(avatar, RpMatchPlay, &play);
        }
    }
    assert_true(!cast[0] && cast[1]);
}

TEST(a_claimed_win_and_a_spectators_input_change_nothing) {
    Stage *stage = PLAIN_STAGE();
    Visitor *liar = ARRIVE(stage, "Liar");
    Visitor *honest = ARRIVE(stage, "Honest");
    Visitor *heckler = ARRIVE(stage, "Heckler");
    liar->avatar.manner = honest->avatar.manner = STANDS;
    start_duel(liar, honest);
    uint32_t match = liar->avatar.begins.match;
    DO(heckler, Watch, match);
    int64_t before = changes(stage);
    assert_int_equal(
        AWAIT(liar, Answer, FightEnded, match, STAKES_HUNT, FATE_WON, .xp = 900).verdict,
        VERDICT_MALFORMED);
    assert_int_equal(
        AWAIT(liar, Answer, RpMatchNews, match, .journal = {9, {RP_ENTRY_END}}).verdict,
        VERDICT_MALFORMED);
    assert_int_equal(AWAIT(liar, Answer, Self, {.level = 20}).verdict, VERDICT_MALFORMED);
    assert_int_equal(ASK(liar, Eat, 1), VERDICT_FIGHTING);
    AVATAR_SEND(&heckler->avatar, RpMatchPlay,
                &(RpMatchPlay){match, 0, 5, 30, {1 << ACTION_LIGHT}});
    run_ticks(stage, TICK_RATE);
    const Fight *fight = &honest->avatar.follower->clash.fight;
    assert_true(fight->tick > 50 && !fight->fighters[0].use && !fight->fighters[1].use);
    assert_int_equal(HEARD(liar, FightEnded), 0);
    assert_int_equal(changes(stage), before);
}

TEST(an_offer_of_what_it_lacks_is_refused) {
    Stage *stage = PLAIN_STAGE();
    Visitor *liar = ARRIVE(stage, "Liar", .gold = 10, .bag = {"noodles"});
    Visitor *honest = ARRIVE(stage, "Honest", .gold = 10);
    start_trade(liar, honest);
    int64_t before = changes(stage);
    int32_t version = liar->avatar.trade.version;
    int32_t noodles = carried_id(liar, "noodles");
    assert_int_equal(ASK(liar, Offer, 11), VERDICT_TOO_POOR);
    assert_int_equal(ASK(liar, Offer, -5), VERDICT_BAD_AMOUNT);
    assert_int_equal(ASK(liar, Offer, INT32_MAX), VERDICT_BAD_AMOUNT);
    assert_int_equal(ASK(liar, Offer, 0, {1, {{77, 1}}}), VERDICT_NOT_YOURS);
    assert_int_equal(ASK(liar, Offer, 0, {1, {{noodles, 2}}}), VERDICT_NOT_YOURS);
    assert_int_equal(ASK(liar, Offer, 0, {1, {{noodles, -1}}}), VERDICT_BAD_AMOUNT);
    assert_int_equal(ASK(liar, Offer, 0, {2, {{noodles, 1}, {noodles, 1}}}), VERDICT_BAD_AMOUNT);
    catch_up(honest);
    assert_true(honest->avatar.trade.version == version &&
                !honest->avatar.trade.theirs.items.count);
    assert_int_equal(changes(stage), before);
}

TEST(negative_huge_and_unreadable_amounts_are_refused) {
    static const int32_t amounts[] = {0, -1, INT32_MIN, INT32_MAX, 715827883};
    static const char *const texts[] = {
        "{\"Buy\":{\"serial\":9,\"kind\":\"noodles\",\"count\":4294967297}}",
        "{\"Buy\":{\"serial\":9,\"kind\":\"noodles\",\"count\":1e300}}",
        "{\"Buy\":{\"serial\":9,\"kind\":\"noodles\",\"count\":0.5}}",
        "{\"Buy\":{\"serial\":9,\"kind\":\"noodles\",\"count\":\"1\"}}",
        "{\"Buy\":{\"serial\":9,\"kind\":\"excalibur\",\"count\":1}}",
        "{\"Buy\":{\"serial\":9,\"kind\":-1,\"count\":1}}",
        "{\"Buy\":{\"serial\":-9,\"kind\":\"noodles\",\"count\":1}}",
        "{\"Buy\":{\"serial\":2147483647,\"kind\":\"noodles\",\"count\":1}}",
        "{\"Equip\":{\"serial\":9,\"item\":1,\"slot\":99}}",
        "{\"Buy\":{\"serial\":9,\"kind\":\"noodles\",\"count\":1}",
        "[]",
    };
    Stage *stage = PLAIN_STAGE();
    Visitor *diner = ARRIVE(stage, "Diner", .gold = 100, .site = "teahouse", .bag = {"noodles"});
    Visitor *miser = ARRIVE(stage, "Miser", .gold = 100, .chest_gold = 100, .site = "chest");
    int64_t before = changes(stage);
    for (int i = 0; i < RP_LENGTH(amounts); i++) {
        int32_t noodles = carried_id(diner, "noodles");
        assert_int_equal(ASK(diner, Buy, item_row(stage, "steamed_bun"), amounts[i]),
                         VERDICT_BAD_AMOUNT);
        assert_int_equal(ASK(diner, Sell, noodles, amounts[i]), VERDICT_BAD_AMOUNT);
        assert_int_equal(ASK(diner, Discard, noodles, amounts[i]), VERDICT_BAD_AMOUNT);
        assert_int_equal(ASK(diner, Loot, amounts[i]), VERDICT_GONE);
        assert_int_not_equal(ASK(miser, Stow, 0, amounts[i]), VERDICT_DONE);
        assert_int_not_equal(ASK(miser, Fetch, 0, amounts[i]), VERDICT_DONE);
    }
    for (int i = 0; i < RP_LENGTH(texts); i++) {
        expect(verdict_on(diner, texts[i]) == VERDICT_MALFORMED, "it took %s", texts[i]);
    }
    assert_int_equal(changes(stage), before);
    assert_int_equal(verdict_on(diner, " {\"Buy\": {\"count\": 1, \"kind\": \"noodles\", "
                                       "\"serial\": 99, \"unknown\": [{}]}}"),
                     VERDICT_DONE);
    assert_true(changes(stage) > before);
}

TEST(a_repeated_command_acts_once_even_across_a_restart) {
    Stage *stage = PLAIN_STAGE();
    Visitor *liar = ARRIVE(stage, "Liar", .gold = 100, .site = "teahouse");
    const char *buy = "{\"Buy\":{\"serial\":5,\"kind\":\"steamed_bun\",\"count\":1}}";
    assert_int_equal(verdict_on(liar, buy), VERDICT_DONE);
    int64_t before = changes(stage);
    assert_int_equal(verdict_on(liar, buy), VERDICT_REPEATED);
    stage_stop(stage);
    stage_start(stage);
    log_in(liar);
    assert_int_equal(verdict_on(liar, buy), VERDICT_REPEATED);
    assert_int_equal(ASK(liar, Create, "Another", KIN_THIEF), VERDICT_HAS_HERO);
    assert_int_equal(liar->hero->carried.gold, 94);
    assert_int_equal(changes(stage), before);
}

TEST(a_second_login_is_refused_and_the_first_plays_on) {
    Stage *stage = PLAIN_STAGE();
    Visitor *first = ARRIVE(stage, "Ada", .gold = 100, .site = "teahouse");
    Visitor *second = stranger(stage, "Ada");
    int64_t before = changes(stage);
    RpResume resume = {0};
    rp_text_set(resume.token, LAST(first, RpWelcome).token);
    assert_int_equal(AWAIT(second, RpRefusal, RpLogIn, "ADA", PASSWORD).reason, RP_DENIAL_IN_USE);
    assert_int_equal(
        await_notice(second, "RpRefusal", RP_TYPE(RpResume), &resume)->as_RpRefusal.reason,
        RP_DENIAL_IN_USE);
    assert_int_equal(AWAIT(second, RpRefusal, Buy, 1, item_row(stage, "noodles"), 1).reason,
                     RP_DENIAL_MALFORMED);
    assert_int_equal(AWAIT(first, RpRefusal, RpRegister, "Eve", PASSWORD).reason, RP_DENIAL_IN_USE);
    assert_true(changes(stage) == before && !HEARD(second, Self));
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM tokens"), 1);
    DO(first, Buy, item_row(stage, "noodles"), 1);
}
