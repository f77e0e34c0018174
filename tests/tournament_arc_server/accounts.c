/* Signing in, and the limits on it. */
#include "tournament_arc_world/rig.h"

static RpDenial refusal_of_token(Visitor *visitor, RpWelcome welcome) {
    RpResume resume = {0};
    rp_text_set(resume.token, welcome.token);
    return await_notice(visitor, "RpRefusal", RP_TYPE(RpResume), &resume)->as_RpRefusal.reason;
}

TEST(a_password_is_kept_as_an_argon2id_hash_and_a_token_as_a_hash) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = stranger(stage, "Ada");
    assert_int_equal(AWAIT(ada, RpRefusal, RpRegister, "Ada", "short").reason,
                     RP_DENIAL_WEAK_PASSWORD);
    assert_int_equal(AWAIT(ada, RpRefusal, RpRegister, "<b>Ada", PASSWORD).reason,
                     RP_DENIAL_BAD_NAME);
    assert_int_equal(AWAIT(ada, RpRefusal, RpLogIn, "Ada", "").reason, RP_DENIAL_WRONG);
    RpWelcome welcome = AWAIT(ada, RpWelcome, RpRegister, "Ada", PASSWORD);
    assert_int_equal(strlen(welcome.token), 64);
    Visitor *eve = stranger(stage, "Eve");
    assert_int_equal(AWAIT(eve, RpRefusal, RpRegister, "aDA", PASSWORD).reason, RP_DENIAL_TAKEN);
    assert_int_equal(AWAIT(eve, RpRefusal, RpLogIn, "Ada", "wrong horse").reason, RP_DENIAL_WRONG);
    assert_int_equal(
        query_number(stage, "SELECT COUNT(*) FROM accounts WHERE password LIKE '$argon2id$%'"), 1);
    stage_stop(stage);
    assert_int_equal(
        query_number(stage, format("SELECT COUNT(*) FROM tokens WHERE hash = '%s'", welcome.token)),
        0);
    for (int i = 0; i < 2 && !tests_use_postgresql(); i++) {
        File file = read_file(format("%s%s", stage->path, i ? "-wal" : ""));
        assert_null(memmem(file.data, file.size, PASSWORD, strlen(PASSWORD)));
        assert_null(memmem(file.data, file.size, welcome.token, 64));
    }
}

TEST(a_token_stops_working_when_it_expires_or_its_owner_logs_out) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada");
    RpWelcome first = LAST(ada, RpWelcome);
    (void)AWAIT(ada, RpGreeting, RpLogOut, false);
    assert_int_equal(refusal_of_token(ada, first), RP_DENIAL_EXPIRED);
    log_in(ada);
    RpWelcome second = LAST(ada, RpWelcome);
    drop(ada);
    log_in(ada);
    (void)AWAIT(ada, RpGreeting, RpLogOut, true);
    assert_int_equal(refusal_of_token(ada, second), RP_DENIAL_EXPIRED);
    log_in(ada);
    drop(ada);
    stage->skipped_seconds += (int64_t)30 * 86400;
    run_ticks(stage, 1);
    redial(ada);
    assert_int_equal(refusal_of_token(ada, LAST(ada, RpWelcome)), RP_DENIAL_EXPIRED);
}

TEST(a_character_needs_a_class_and_a_fit_name_of_its_own) {
    Stage *stage = PLAIN_STAGE();
    ARRIVE(stage, "Taken");
    Visitor *ada = stranger(stage, "Ada");
    (void)AWAIT(ada, NoHero, RpRegister, "Ada", PASSWORD);
    assert_int_equal(ASK(ada, Eat, 1), VERDICT_NO_HERO);
    assert_int_equal(ASK(ada, Create, "Smaug", KIN_DRAGON), VERDICT_WRONG_CLASS);
    assert_int_equal(ASK(ada, Create, "Taken "), VERDICT_BAD_NAME);
    assert_int_equal(ASK(ada, Create, "T\xd0\xb0ken"), VERDICT_BAD_NAME);
    assert_int_equal(ASK(ada, Create, "TAKEN"), VERDICT_NAME_TAKEN);
    DO(ada, Create, "Ada", KIN_WIZARD, true);
    assert_true(ada->hero->hardcore &&
                item_in(stage, &ada->hero->carried, "quarterstaff")->starter);
}

TEST(guessing_passwords_uses_up_an_addresss_attempts_until_they_come_back) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada");
    drop(ada);
    redial(ada);
    int guesses = 0;
    while (AWAIT(ada, RpRefusal, RpLogIn, "Ada", "guess").reason == RP_DENIAL_WRONG) {
        assert_true(++guesses <= 13);
    }
    assert_int_equal(LAST(ada, RpRefusal).reason, RP_DENIAL_BUSY);
    redial(ada);
    assert_int_equal(AWAIT(ada, RpRefusal, RpLogIn, "Ada", PASSWORD).reason, RP_DENIAL_BUSY);
    run_ticks(stage, 6 * TICK_RATE);
    log_in(ada);
}

TEST(a_flood_an_idler_and_one_connection_too_many_are_hung_up_on) {
    Stage *stage = STAGE("server.players_per_address=3", "server.sign_in_seconds=2");
    Visitor *flooder = ARRIVE(stage, "Flooder");
    Visitor *calm = ARRIVE(stage, "Calm");
    Visitor *idler = stranger(stage, "Idler");
    Visitor *fourth = stranger(stage, "Fourth");
    assert_contains(LAST(fourth, RpRefusal).text, "your address");
    for (int i = 0; i < 700; i++) {
        AVATAR_SEND(&flooder->avatar, RpMatchPlay, &(RpMatchPlay){0});
    }
    PUMP_UNTIL(stage, !flooder->avatar.wire.state && !fourth->avatar.wire.state);
    assert_contains(LAST(flooder, RpRefusal).text, "too many messages");
    TICK_UNTIL(stage, !idler->avatar.wire.state);
    assert_contains(LAST(idler, RpRefusal).text, "idle");
    DO(calm, Say, CHANNEL_WORLD, "Still here");
}
