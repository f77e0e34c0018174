/* Every ending, from the title screen, by input alone. */
#include "feast_night/rig.h"

static const RpInput nothing = {0};

static Play *wake(void) {
    return begin(SCENE_TITLE, 1, NULL, NULL);
}

/* Waits for the verdict, and gives all that was said before it. */
static const char *hear_verdict(Play *play, const char *ending) {
    const char *said = "";
    UNTIL(play->world->scenes.current == SCENE_JUDGEMENT, give(play, nothing, 1));
    for (; !play->world->judgement.told; give(play, nothing, 30)) {
        said = format("%s %s", said, play->world->speech.text);
    }
    assert_int_equal(logged(play, "<ending"), 1);
    expect(logged(play, format("<ending %s>", ending)), "%s", rp_bytes_text(play->log));
    assert_true(play->world->profile.seen[play->world->judgement.ending]);
    return said;
}

static void walk_to_the_door(Play *play, int souls) {
    UNTIL(play->world->scenes.current == SCENE_JUDGEMENT,
          let_pilgrim(play, (Conduct){.souls = souls}));
}

/* Saves this many, and then fails the next. */
static Play *provoke(int souls) {
    Play *play = wake();
    UNTIL(play->night->saved == souls, let_bot(play, play_demo));
    UNTIL(play->night->wrath, let_bot(play, play_always_yes));
    return play;
}

TEST(four_souls_are_refused_and_the_priest_does_not_count) {
    Play *play = wake();
    walk_to_the_door(play, 4);
    assert_int_equal(logged(play, "<question Priest>"), 2);
    assert_int_equal(logged(play, "<soul_saved"), 4);
    assert_contains(hear_verdict(play, "refused"), "It has to be five");
    assert_false(play->world->profile.absolved);
}

TEST(five_souls_are_admitted_and_then_nights_are_unlimited) {
    Play *play = begin(SCENE_TITLE, 1, &(Profile){NIGHTS - 1}, NULL);
    walk_to_the_door(play, 5);
    assert_int_equal(logged(play, "<soul_saved"), 5);
    assert_contains(hear_verdict(play, "heaven"), "5 souls");
    UNTIL(play->world->profile.nights == NIGHTS + 2, let_bot(play, play_silent));
    assert_int_equal(logged(play, "<ending purgatory>"), 0);
}

TEST(saint_peter_has_other_words_for_one_who_spoke_to_nobody) {
    Play *play = wake();
    walk_to_the_door(play, 0);
    assert_int_equal(logged(play, "<answer"), 2);
    assert_contains(hear_verdict(play, "refused"), "come straight here");
}

TEST(five_souls_and_a_flight_with_clean_hands_is_still_heaven) {
    Play *play = provoke(5);
    walk_to_the_door(play, 0);
    hear_verdict(play, "heaven");
}

TEST(dying_without_a_kill_is_caught_however_many_were_saved) {
    hear_verdict(provoke(0), "caught");
    hear_verdict(provoke(5), "caught");
}

TEST(one_kill_damns_whatever_was_saved_at_the_door_or_in_death) {
    for (int dies = 0; dies < 2; dies++) {
        Play *play = provoke(5);
        UNTIL(play->night->kills, let_bot(play, fight));
        if (!dies) {
            walk_to_the_door(play, 0);
        }
        assert_contains(hear_verdict(play, "devil"), "I rank you Dabbler");
        assert_int_equal(play->night->caught, dies);
    }
}

TEST(the_throne_takes_seventy_five_kills) {
    for (int kills = 74; kills <= 75; kills++) {
        Play *play = provoke(0);
        UNTIL(play->night->kills >= kills, let_bot(play, fight));
        const char *said = hear_verdict(play, kills == 75 ? "new_devil" : "devil");
        assert_int_equal(logged(play, "<kill"), kills);
        assert_contains(said, kills == 75 ? "gets the chair" : "Archbishop of Ash");
    }
}

TEST(a_night_is_spent_on_leaving_the_church_and_not_before) {
    Play *play = wake();
    press(play, ACTION_FIRE);
    give(play, nothing, 3600);
    assert_int_equal(play->world->scenes.current, SCENE_CHURCH);
    assert_int_equal(play->world->profile.nights + logged(play, "<save>"), 0);
    give(play, (RpInput){1u << ACTION_BACK}, 5 * 60);
    assert_int_equal(play->world->profile.nights, 1);
    assert_int_equal(logged(play, "<save>"), 1);
}
