/* Versus, arcade and training, and the menus that lead to them. */
#include "client/modes/scenes.h"
#include "fighter/rig.h"

static void tap(Bout *bout, int seat, int action) {
    hold(bout, seat ? 0 : 1u << action, seat ? 1u << action : 0);
    hold(bout, 0, 0);
}

/* A finger lands this share of the way along a button, and `below` its foot. */
static void touch(Bout *bout, RpRect rect, float along, float below) {
    RpInputs inputs = {{{1u << ACTION_CLICK, .pointer_x = (int16_t)(rect.x + rect.width * along),
                         .pointer_y = (int16_t)(rect.y + rect.height + below), .joined = true}}};
    assert_true(rp_simulation_step(&bout->simulation, &inputs));
    idle(bout, 1);
}

static void wait_for_scene(Bout *bout, RpScene scene) {
    const RpScenes *scenes = &bout->state->scenes;
    for (int ticks = 0; scenes->current != scene || scenes->phase != RP_SCENE_STEADY; ticks++) {
        assert_true(ticks < 200);
        idle(bout, 1);
    }
}

static Bout *open_mode(TitleEntry entry) {
    Bout *bout = start_scene(SCENE_TITLE, NULL);
    for (int i = 0; i < (int)entry; i++) {
        tap(bout, 0, ACTION_DOWN);
    }
    tap(bout, 0, ACTION_LIGHT);
    wait_for_scene(bout, SCENE_SELECT);
    return bout;
}

/* Ends the round with real stabs, at whoever is left with one point of health. */
static void end_round(Bout *bout, bool first_falls, bool second_falls) {
    const Contest *contest = &bout->state->contest;
    while (contest->phase != CONTEST_FIGHTING) {
        idle(bout, 1);
    }
    bout->me->at.x = -30;
    bout->foe->at.x = 30;
    bout->me->health = first_falls ? 1 : bout->me->health;
    bout->foe->health = second_falls ? 1 : bout->foe->health;
    play_both(bout, second_falls ? "L 5*5" : "5*6", first_falls ? "L" : "");
    while (contest->phase == CONTEST_ROUND_OVER) {
        idle(bout, 1);
    }
}

TEST(versus_starts_at_once_with_the_fighters_that_are_set) {
    Bout *bout =
        start_scene(SCENE_VERSUS, ARGUMENTS("p1.class=wizard", "p2.class=thief", "p1.weapon=none"));
    const Loadout *loadouts = bout->fight->loadouts;
    play_both(bout, "L", "M");
    assert_true(mine(bout, "move", "jab") && theirs(bout, "move", "medium"));
    assert_true(loadouts[0].kin == KIN_WIZARD && loadouts[1].kin == KIN_THIEF);
    assert_true(bout->me->at.x < bout->foe->at.x);
    assert_int_equal(loadouts[0].known.count, 54 + 6);
}

TEST(versus_is_the_best_of_three_and_each_round_starts_afresh) {
    Bout *bout = start_scene(SCENE_VERSUS, NULL);
    end_round(bout, false, true);
    play(bout, "6L 6*20");
    assert_int_equal(mine(bout, "move", NULL), 1);
    assert_int_equal(dealt(bout), 0);
    assert_int_equal(bout->fight->clock, 99 * 60);
    end_round(bout, true, false);
    assert_int_equal(theirs(bout, "ending", NULL), 0);
    end_round(bout, true, false);
    assert_int_equal(theirs(bout, "ending", "p2"), 1);
    assert_true(mine(bout, "ko", NULL) == 1 && theirs(bout, "ko", NULL) == 2);

    idle(bout, 40);
    tap(bout, 0, ACTION_CONFIRM);
    idle(bout, 60);
    assert_true(bout->state->contest.round == 1 && !bout->state->contest.wins[1]);
}

TEST(two_double_knockouts_are_a_drawn_match) {
    Bout *bout = start_scene(SCENE_VERSUS, NULL);
    end_round(bout, true, true);
    end_round(bout, true, true);
    assert_int_equal(nobodys(bout, "ending", "draw"), 1);
}

TEST(one_player_chooses_both_fighters_and_the_computers_strength) {
    Bout *bout = open_mode(TITLE_VERSUS);
    static const int presses[] = {ACTION_RIGHT, ACTION_DOWN, ACTION_CONFIRM,
                                  ACTION_RIGHT, ACTION_UP,   ACTION_CONFIRM};
    for (int i = 0; i < RP_LENGTH(presses); i++) {
        tap(bout, 0, presses[i]);
    }
    wait_for_scene(bout, SCENE_VERSUS);
    assert_true(bout->fight->loadouts[0].kin == KIN_WIZARD &&
                bout->fight->loadouts[0].outfit.weapon == WEAPON_NONE);
    assert_int_equal(bout->fight->loadouts[1].kin, KIN_SQUIRREL);
    assert_int_equal(bout->state->contest.players[1], PLAYER_HARD);
    idle(bout, 600);
    assert_true(taken(bout) > 0);
}

TEST(a_second_player_joins_in_place_of_the_computer) {
    Bout *bout = open_mode(TITLE_VERSUS);
    tap(bout, 1, ACTION_LIGHT);
    assert_false(bout->state->choice.ready[1]);
    tap(bout, 1, ACTION_LEFT);
    tap(bout, 1, ACTION_LIGHT);
    tap(bout, 0, ACTION_LIGHT);
    wait_for_scene(bout, SCENE_VERSUS);
    assert_int_equal(bout->state->contest.players[1], PLAYER_HUMAN);
    assert_int_equal(bout->fight->loadouts[1].kin, KIN_WIZARD);
}

TEST(the_ladder_has_every_monster_and_class) {
    const Tuning *tuning = usual_tuning();
    uint32_t met = 0;
    for (int i = 0; i < tuning->ladder.count; i++) {
        met |= 1u << tuning->ladder.items[i].entrant.class;
    }
    assert_int_equal(met, (1u << RP_COUNT(Kin)) - 1);
}

TEST(one_who_falls_in_the_arcade_may_try_again_or_let_the_count_run_out) {
    Bout *bout = start_scene(SCENE_ARCADE, NULL);
    const Arcade *arcade = &bout->state->arcade;
    for (int fall = 1; fall <= 2; fall++) {
        idle(bout, ARCADE_READING_TICKS);
        tap(bout, 0, ACTION_CONFIRM);
        assert_int_equal(arcade->phase, ARCADE_FIGHTING);
        bout->me->health = 30;
        while (arcade->phase == ARCADE_FIGHTING) {
            idle(bout, 1);
        }
        assert_true(arcade->phase == ARCADE_FALLEN && arcade->falls == fall && !arcade->rung);
    }
    idle(bout, ARCADE_CONTINUE_TICKS);
    assert_int_equal(theirs(bout, "ending", "p2"), 1);
    wait_for_scene(bout, SCENE_TITLE);
}

TEST(a_finger_turns_the_difficulty_either_way_and_can_give_up) {
    Bout *bout = start_scene(SCENE_ARCADE, NULL);
    idle(bout, ARCADE_READING_TICKS);
    touch(bout, DIFFICULTY_BUTTON, 0.1f, -5);
    assert_int_equal(arcade_difficulty(bout->state), 0);
    touch(bout, DIFFICULTY_BUTTON, 0.9f, 4);
    assert_int_equal(arcade_difficulty(bout->state), 1);
    touch(bout, GIVE_UP_BUTTON, 0.5f, -5);
    assert_int_equal(bout->state->arcade.phase, ARCADE_FIGHTING);
    bout->me->health = 1;
    while (bout->state->arcade.phase == ARCADE_FIGHTING) {
        idle(bout, 1);
    }
    idle(bout, ARCADE_READING_TICKS);
    touch(bout, GIVE_UP_BUTTON, 0.5f, -5);
    wait_for_scene(bout, SCENE_TITLE);
}

TEST(a_finger_turns_the_dummys_habit_either_way) {
    Bout *bout = start_scene(SCENE_TRAINING, NULL);
    touch(bout, TRAINING_MENU_BUTTON, 0.5f, -20);
    touch(bout, menu_row(TRAINING_FIRST_OPTION, OPTION_DUMMY), 0.2f, -5);
    assert_int_equal(bout->state->training.dummy, DUMMY_REPLAY);
    touch(bout, menu_row(TRAINING_FIRST_OPTION, OPTION_DUMMY), 0.8f, -5);
    assert_int_equal(bout->state->training.dummy, DUMMY_STAND);
}

static void fight_on_the_ladder(Bout *bout, int lean) {
    idle(bout, ARCADE_READING_TICKS);
    if (lean) {
        tap(bout, 0, lean < 0 ? ACTION_LEFT : ACTION_RIGHT);
    }
    tap(bout, 0, ACTION_CONFIRM);
}

TEST(the_ladder_has_three_difficulties_and_pays_a_win_by_them) {
    int32_t scores[3];
    float powers[3];
    for (int lean = -1; lean <= 1; lean++) {
        Bout *bout = start_scene(SCENE_ARCADE, NULL);
        const Arcade *arcade = &bout->state->arcade;
        fight_on_the_ladder(bout, lean);
        powers[lean + 1] = bout->fight->loadouts[1].power;
        assert_int_equal(bout->state->contest.players[1], lean > 0 ? PLAYER_NORMAL : PLAYER_EASY);
        end_round(bout, false, true);
        assert_true(arcade->phase == ARCADE_TALLY && arcade->merit == 3000 + 3000 + 250 + 200);
        scores[lean + 1] = arcade->score;
        idle(bout, (MERITS + 1) * TALLY_LINE_TICKS);
        tap(bout, 0, ACTION_CONFIRM);
        fight_on_the_ladder(bout, 0);
        while (arcade->phase == ARCADE_FIGHTING) {
            idle(bout, 1);
        }
        assert_true(arcade->rung == 1 && arcade->score == scores[lean + 1] / 2);
    }
    assert_true(powers[0] < powers[1] && powers[1] < powers[2]);
    assert_true(scores[1] == 2 * scores[0] && scores[2] == 3 * scores[0]);
}

TEST(the_move_list_stops_a_fight_with_the_computer_but_not_with_a_person) {
    for (int computer = 0; computer < 2; computer++) {
        Bout *bout =
            start_scene(SCENE_VERSUS, ARGUMENTS(computer ? "p2.player=easy" : "p2.player=human"));
        tap(bout, 0, ACTION_MENU);
        idle(bout, 10);
        assert_int_equal(bout->fight->tick, computer ? 0 : 12);
        hold(bout, 1u << ACTION_MEDIUM, 0);
        hold(bout, 1u << ACTION_MEDIUM, 0);
        assert_true(bout->fight->tick > 0 && mine(bout, "move", "medium") == !computer);
    }
}

TEST(a_hit_says_how_it_got_in) {
    static const struct {
        const char *mine;
        const char *theirs;
        Opening opening;
    } cases[] = {{"L 5*6", "", OPENING_NONE},
                 {"2L 5*7", "B*8", OPENING_LOW},
                 {"6M 5*24", "2B*25", OPENING_OVERHEAD},
                 {"L 5*6", "H", OPENING_COUNTER},
                 {"5*16 L 5*6", "8B", OPENING_PUNISH}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Bout *bout = start_bout(0, 60);
        play_both(bout, cases[i].mine, cases[i].theirs);
        const Mark *last = &bout->fight->marks.items[bout->fight->marks.count - 1];
        assert_int_equal(last->kind, MARK_HIT);
        assert_int_equal(last->opening, cases[i].opening);
    }
}

static Bout *train(const char *dummy) {
    Bout *bout = start_scene(SCENE_TRAINING, ARGUMENTS(format("training.dummy=%s", dummy)));
    bout->me->at.x = -30;
    bout->foe->at.x = 30;
    return bout;
}

TEST(the_dummy_stands_crouches_jumps_and_blocks) {
    Bout *bout = train("stand");
    play(bout, "M 5*60");
    assert_int_equal(mine(bout, "hit", "medium"), 1);
    bout = train("crouch");
    play(bout, "M 5*60");
    assert_true(bout->foe->crouched && !dealt(bout));
    bout = train("jump");
    idle(bout, 200);
    assert_true(theirs(bout, "move", "jump") >= 3);
    bout = train("block");
    play(bout, "2L 5*40 6M 5*70 AL 5*70");
    assert_int_equal(theirs(bout, "blocked", NULL), 3);
}

static void choose_option(Bout *bout, TrainingOption option) {
    tap(bout, 0, ACTION_MENU);
    for (int i = 0; i < (int)option; i++) {
        tap(bout, 0, ACTION_DOWN);
    }
    tap(bout, 0, ACTION_LIGHT);
}

TEST(the_dummy_replays_a_recording_from_either_side) {
    Bout *bout = train("stand");
    choose_option(bout, OPTION_RECORD);
    play(bout, "4L 5*60");
    assert_int_equal(theirs(bout, "move", "poke"), 1);
    assert_int_equal(mine(bout, "move", NULL) + theirs(bout, "move", "light"), 0);
    tap(bout, 0, ACTION_MENU);
    idle(bout, 50);
    assert_int_equal(theirs(bout, "move", "poke"), 2);
    bout->me->at.x = bout->foe->at.x + 150;
    idle(bout, 60);
    assert_int_equal(theirs(bout, "move", "poke"), 3);
}

TEST(the_advantage_shown_is_the_one_that_can_be_counted) {
    static const char *const cases[][2] = {{"stand", "L"}, {"block", "L"}, {"block", "H"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Bout *bout = train(cases[i][0]);
        int free_at[2] = {0};
        play(bout, cases[i][1]);
        for (int tick = 1; tick < 80; tick++) {
            idle(bout, 1);
            bool stunned = bout->foe->stance == STANCE_HURT || bout->foe->stance == STANCE_GUARDING;
            free_at[0] = bout->me->stance == STANCE_MOVING ? tick : free_at[0];
            free_at[1] = stunned ? tick : free_at[1];
        }
        assert_true(bout->state->training.touched);
        assert_int_equal(bout->state->training.advantage, free_at[1] - free_at[0]);
    }
}

TEST(the_history_shows_what_was_held_and_for_how_long) {
    Bout *bout = train("stand");
    play(bout, "5*200 6 5 6 5 6 5 6 5 6 5 6 5 2*4 3*2 6L");
    const Press *last = &bout->state->training.history.items[MOST_HISTORY - 1];
    assert_true(last[0].held == held_in("6L", 1) && last[0].ticks == 1);
    assert_true(last[-2].held == held_in("2", 1) && last[-2].ticks == 4);
}

TEST(the_bars_refill_only_after_three_idle_seconds) {
    Bout *bout = train("stand");
    play(bout, "AL");
    recover(bout, 0);
    play(bout, "5*170 2 5*179");
    assert_true(dealt(bout) > 0);
    bout->me->mana = 0;
    idle(bout, 2);
    assert_int_equal(dealt(bout), 0);
    assert_near(bout->me->mana, 70, 0);
}

TEST(training_never_ends) {
    Bout *bout = train("stand");
    bout->foe->health = 1;
    play(bout, "L 5*6500");
    assert_int_equal(mine(bout, "ko", NULL), 1);
    assert_true(!bout->fight->outcome && !dealt(bout) && !mine(bout, "ending", NULL));
}

TEST(the_move_list_and_the_boxes_are_in_the_options) {
    Bout *bout = train("stand");
    choose_option(bout, OPTION_BOXES);
    assert_true(bout->state->training.boxes);
    tap(bout, 0, ACTION_DOWN);
    tap(bout, 0, ACTION_CONFIRM);
    tap(bout, 0, ACTION_LEFT);
    assert_true(bout->state->training.page == TRAINING_MOVES &&
                bout->state->training.moves.tree == TREE_GRAPPLES + 1);
    tap(bout, 0, ACTION_CANCEL);
    tap(bout, 0, ACTION_MEDIUM);
    idle(bout, 5);
    assert_true(bout->state->training.page == TRAINING_PLAYING && !mine(bout, "move", NULL));
}

TEST(tuning_that_cannot_be_played_is_refused_with_its_cause) {
    static const char *const cases[][2] = {{"moves.light.active=0", "active"},
                                           {"moves.firebolt.spell.life=0", "life"},
                                           {"fight.stage.gravity=0", "gravity"},
                                           {"fight.kin.bear.stamina=0", "stamina"},
                                           {"fight.skill.hard.reaction_ticks=40", "reaction_ticks"},
                                           {"p1.class=paladin", "warrior"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_contains(game_error(&rp_program, open_arc(NULL)->pack, cases[i][0]), cases[i][1]);
    }
}
