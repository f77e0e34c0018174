#include "feast_night/rig.h"

#include "calendar.h"

static const RpInput nothing = {0};

/* A forest with every reveller in it, and the cleric in front of one. */
static Play *meet(RevellerRow who, int telling) {
    Play *play = begin(SCENE_FOREST, 1, NULL, "rules.revellers=9");
    play->night->souls.items[who].telling = telling;
    stand_before(play, reveller_of(play->tuning, who)->at, 2);
    assert_true(play->world->speech.open);
    return play;
}

/* Answers by the bits of `noes`, from the lowest, and gives the answers that were wanted. */
static const char *talk_through(Play *play, RevellerRow who, unsigned noes) {
    const Soul *soul = &play->night->souls.items[who];
    const char *given = "";
    for (; reach_question(play); noes >>= 1) {
        const char *text = play->world->speech.text;
        expect(text[strlen(text) - 1] == '?', "this is asked, and is no question: %s", text);
        assert_int_equal(soul->fate, FATE_WAITING);
        press(play, noes & 1 ? ACTION_NO : ACTION_YES);
        given = format("%s%c", given, noes & 1 ? 'n' : 'y');
    }
    return given;
}

static void check_every_path(RevellerRow who, int telling) {
    int flawless = 0;
    for (unsigned noes = 0; noes < 16; noes++) {
        Play *play = meet(who, telling);
        const Soul *soul = &play->night->souls.items[who];
        const char *crib = reveller_of(play->tuning, who)->crib;
        int questions = (int)strcspn(crib, " ");
        const char *given = talk_through(play, who, noes);
        assert_in_range(questions, 2, 3);
        assert_int_equal(soul->fate, soul->wrongs < 2 ? FATE_RISING : FATE_TURNING);
        expect(soul->wrongs == 2 || (noes && noes != 15), "%s is saved by %s",
               reveller_of(play->tuning, who)->name, given);
        if (soul->wrongs < 2) {
            assert_int_equal(soul->answers, questions + soul->wrongs);
        }
        if (!soul->wrongs) {
            assert_memory_equal(given, crib + (telling ? questions + 1 : 0), (size_t)questions);
            flawless++;
        }
    }
    assert_true(flawless > 0);
}

TEST(on_every_path_of_every_talk_one_mistake_earns_a_question_and_two_turn_the_soul) {
    int revellers = begin(SCENE_TITLE, 1, NULL, NULL)->tuning->revellers.count;
    assert_int_equal(revellers, 9);
    for (RevellerRow who = 0; who < revellers; who++) {
        check_every_path(who, 0);
        check_every_path(who, 1);
    }
}

TEST(seven_appear_on_a_night_in_either_telling_and_the_one_failed_is_always_among_them) {
    int appearances[9][TELLINGS] = {{0}};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Play *play = begin(SCENE_FOREST, seed, &(Profile){.has_failed = true, .failed = 4}, NULL);
        assert_int_equal(play->night->souls.count, 7);
        for (int i = 0; i < 7; i++) {
            appearances[play->night->souls.items[i].who][play->night->souls.items[i].telling]++;
        }
    }
    for (int who = 0; who < 9; who++) {
        assert_true(appearances[who][0] && appearances[who][1]);
        assert_int_equal(appearances[who][0] + appearances[who][1] == 40, who == 4);
    }
}

TEST(a_gesture_counts_only_beside_someone_who_has_asked_and_the_question_waits) {
    Play *play = begin(SCENE_FOREST, 1, NULL, "rules.revellers=9");
    RpVec3 at = reveller_of(play->tuning, 1)->at;
    gesture(play, RP_ANSWER_YES);
    press(play, ACTION_NO);
    stand_before(play, at, 2);
    gesture(play, RP_ANSWER_NO);
    assert_true(reach_question(play));
    const char *question = format("%s", play->world->speech.text);
    stand_before(play, at, 6);
    gesture(play, RP_ANSWER_YES);
    press(play, ACTION_YES);
    assert_false(play->world->speech.open);

    stand_before(play, reveller_of(play->tuning, 2)->at, 2);
    assert_true(reach_question(play));
    stand_before(play, at, 2);
    give(play, nothing, 3600);
    assert_string_equal(play->world->speech.text, question);
    assert_int_equal(logged(play, "<answer"), 0);
    gesture(play, RP_ANSWER_NO);
    assert_int_equal(logged(play, "<answer no>"), 1);
    assert_int_equal(play->night->souls.items[1].answers, 1);
}

TEST(a_first_mistake_morphs_smoothly_part_way_and_a_second_turns_everyone) {
    Play *play = meet(1, 0);
    const Soul *soul = &play->night->souls.items[1];
    reach_question(play);
    press(play, ACTION_YES);
    for (int i = 0; i < 240; i++) {
        float before = soul->morph;
        give(play, nothing, 1);
        assert_near(soul->morph - before, 0.003, 0.0031);
    }
    assert_near(soul->morph, 0.4, 0.001);
    assert_false(play->night->wrath);
    reach_question(play);
    press(play, ACTION_YES);
    UNTIL(logged(play, "<turned hob>"), give(play, nothing, 1));
    assert_near(soul->morph, 1, 0);
    give(play, (RpInput){1u << ACTION_BACK}, 200);
    for (int i = 0; i < 9; i++) {
        assert_int_equal(play->night->souls.items[i].fate, FATE_TURNED);
    }
    assert_near(play->night->cannon.drawn, 1, 0);
    assert_true(play->world->profile.has_failed && play->world->profile.failed == 1);
}

/* All that the priest says, with a no to every question. */
static const char *sermon(Profile profile) {
    Play *play = begin(SCENE_CHURCH, 1, &profile, NULL);
    const char *said = "";
    give(play, nothing, 15 * 60);
    assert_int_equal(logged(play, "<question Priest>"), 1);
    while (!play->night->souls.items[0].finished) {
        said = strstr(said, play->world->speech.text)
                   ? said
                   : format("%s %s", said, play->world->speech.text);
        press(play, play->world->speech.asking ? ACTION_NO : ACTION_FIRE);
    }
    assert_int_equal(play->night->saved + logged(play, "<save>"), 0);
    return said;
}

TEST(the_priest_has_twelve_talks_and_asks_within_fifteen_seconds_in_each) {
    const char *talks[NIGHTS + 1];
    for (int night = 0; night <= NIGHTS; night++) {
        talks[night] = sermon((Profile){night, .absolved = night == NIGHTS});
        for (int earlier = 0; earlier < night; earlier++) {
            assert_string_not_equal(talks[night], talks[earlier]);
        }
    }
    assert_contains(talks[0], "Nod for yes");
    assert_contains(talks[0], "side to side");
    assert_contains(talks[3], "five souls");
    assert_string_equal(sermon((Profile){2, .absolved = true}), talks[NIGHTS]);
}

TEST(the_priest_hints_at_the_soul_that_was_failed) {
    static const char *const names[] = {"Agnes", "Hob",    "child", "Maud",   "Wat",
                                        "Avice", "Gerent", "Piers", "Lambert"};
    for (RevellerRow who = 0; who < RP_LENGTH(names); who++) {
        assert_contains(sermon((Profile){1, .has_failed = true, .failed = who}), names[who]);
        assert_lacks(sermon((Profile){1, .failed = who}), names[who]);
    }
}

TEST(a_question_keeps_the_line_that_led_to_it_on_screen) {
    Play *play = meet(0, 0);
    assert_true(reach_question(play));
    assert_contains(play->world->speech.lead_in, "Forty years he beat me");
    press(play, ACTION_NO);
    assert_string_equal(play->world->speech.lead_in, "");
}

TEST(a_wrong_answer_reddens_the_fog_until_the_soul_is_saved) {
    Play *play = meet(1, 0);
    assert_true(reach_question(play));
    press(play, ACTION_YES);
    give(play, nothing, 120);
    assert_int_equal(play->night->notice, NOTICE_WAVERING);
    assert_true(play->night->conversation.dread > 0.3f);
    talk_through(play, 1, 1);
    give(play, nothing, 180);
    assert_int_equal(play->night->saved, 1);
    assert_near(play->night->conversation.dread, 0, 0);
}

TEST(the_head_comes_back_to_the_speaker_after_an_answer_and_is_then_left_alone) {
    Play *play = meet(1, 0);
    RpVec3 at = reveller_of(play->tuning, 1)->at;
    assert_true(reach_question(play));
    press(play, ACTION_NO);
    give(play, (RpInput){.look_x = 200}, 10);
    give(play, nothing, 100);
    assert_near(rp_eye_toward(play->night->cleric.eye, at).x, 0, 1);
    give(play, (RpInput){.look_x = 200}, 10);
    give(play, nothing, 100);
    assert_near(rp_eye_toward(play->night->cleric.eye, at).x, -20, 1);
}

TEST(a_cleric_who_stands_rooted_as_a_soul_turns_has_five_seconds_to_act) {
    Play *play = meet(0, 0);
    talk_through(play, 0, 0);
    UNTIL(play->night->wrath, give(play, nothing, 1));
    give(play, nothing, 5 * 60);
    assert_false(play->night->caught);
    UNTIL(play->night->caught, give(play, nothing, 1));
}
