/* Master Shen's lessons, taken by real inputs. */
#include "client/modes/scenes.h"
#include "fighter/rig.h"

static void walk_up(Bout *bout, float distance) {
    for (int ticks = 0; gap(bout) > distance && ticks < 300; ticks++) {
        play(bout, "6");
    }
    idle(bout, 20);
}

/* Until the teacher is this many ticks from landing his attack. */
static void await_attack(Bout *bout, const char *name, int early) {
    const Move *attack = row(bout, name);
    for (int ticks = 0; fighter_move(bout->fight, bout->tuning, 1) != attack ||
                        bout->foe->ticks != attack->startup - early;
         ticks++) {
        expect(ticks < 600, "the teacher never makes his %s", name);
        idle(bout, 1);
    }
}

static void land(Bout *bout, float distance, const char *script) {
    settle(bout);
    walk_up(bout, distance);
    play(bout, script);
}

static void graduate(Bout *bout, const char *title) {
    int lesson = bout->state->schooling.lesson;
    for (int ticks = 0; bout->state->profile.lesson == lesson; ticks++) {
        expect(ticks < 400, "the lesson %s is not passed", title);
        idle(bout, 1);
    }
    assert_int_equal(mine(bout, "lesson", title), 1);
}

static void learn_to_defend(Bout *bout) {
    await_attack(bout, "heavy", 4);
    play(bout, "B*30");
    await_attack(bout, "crouch_medium", 4);
    play(bout, "B*30");
    assert_false(bout->state->schooling.done[1]);
    await_attack(bout, "crouch_medium", 4);
    play(bout, "2B*30");
    await_attack(bout, "overhead", 4);
    play(bout, "B*30");
    graduate(bout, "The guard");
    land(bout, 60, "2M 5*40");
    land(bout, 40, "G 5*12 L 5*60");
    graduate(bout, "Opening a guard");
    await_attack(bout, "grab", 1);
    play(bout, "5*10 L 5*60");
    await_attack(bout, "grab", 1);
    play(bout, "5*10 M 5*60");
    graduate(bout, "Slipping a hold");
    await_attack(bout, "heavy", 4);
    play(bout, "6B 5*30");
    graduate(bout, "The parry");
}

TEST(each_lesson_is_passed_by_doing_as_it_says_and_the_last_leads_to_the_arcade) {
    Bout *bout = start_scene(SCENE_LESSONS, NULL);
    play(bout, "8 5*60 2*5 5*20 6 5 6 5*20");
    graduate(bout, "Feet");
    land(bout, 60, "L 5*40");
    land(bout, 60, "M 5*50");
    land(bout, 60, "H 5*60");
    graduate(bout, "The sword");
    for (int swings = 0; swings < 20 && !mine(bout, "heaving", NULL); swings++) {
        play(bout, "H 5*42");
    }
    graduate(bout, "Breath");
    land(bout, 50, "L 5*60");
    land(bout, 50, "M 5*60");
    assert_int_equal(mine(bout, "lesson", "Two as one"), 0);
    land(bout, 50, "L 5*19 M 5*40");
    graduate(bout, "Two as one");
    learn_to_defend(bout);
    play(bout, "AM 5*60");
    play(bout, "AL 5*80");
    land(bout, 50, "AH 5*60");
    graduate(bout, "Magic");
    land(bout, 50, "2 3 6L 5*70");
    land(bout, 80, "2 3 6AL 5*70");
    graduate(bout, "The circle");
    idle(bout, 100);
    assert_true(bout->state->scenes.current == SCENE_SELECT &&
                bout->state->choice.mode == MODE_ARCADE);
}

TEST(a_lesson_is_not_passed_by_waiting_nor_lost_and_can_be_skipped) {
    Bout *bout = start_scene(SCENE_LESSONS, NULL);
    for (int lesson = 0; lesson < bout->tuning->lessons.count; lesson++) {
        idle(bout, 1500);
        assert_true(bout->state->schooling.lesson == lesson && !bout->fight->outcome);
        hold(bout, 1u << ACTION_MENU, 0);
    }
    assert_int_equal(mine(bout, "lesson", NULL), 0);
}
