/* Invented techniques and those of manuals. */
#include "fighter/rig.h"

#include "fight/technique.h"

enum { PALM, BOLT = 3 };

static const char *const inputs[RP_COUNT(Binding)] = {"2AL", "2AM", "2AH", "4AL", "4AM", "4AH"};

static Bout *start_adept(int seat, float distance, Technique technique) {
    Bout *bout = start_bout(seat, distance);
    Loadout *loadout = &bout->fight->loadouts[seat];
    Move *move = rp_list_add(&loadout->invented);
    technique_move(move, bout->tuning, &technique);
    loadout_equip_for(loadout, move);
    return bout;
}

static Bout *performed(float distance, Technique technique) {
    Bout *bout = start_adept(0, distance, technique);
    play(bout, inputs[technique.binding]);
    settle(bout);
    return bout;
}

TEST_BOTH_WAYS(every_form_comes_out_of_every_binding_and_hits) {
    const Tuning *tuning = usual_tuning();
    for (int i = 0; i < tuning->forms.count * RP_COUNT(Binding); i++) {
        Technique technique = {"Test", i / RP_COUNT(Binding), i % RP_COUNT(Element),
                               .binding = i % RP_COUNT(Binding)};
        const char *name = tuning->forms.items[technique.form].name;
        Bout *bout = start_adept(seat, 60, technique);
        play(bout, inputs[technique.binding]);
        settle(bout);
        expect(mine(bout, "hit", name) == 1, "%s does not hit once", name);
        assert_int_equal(bout->foe->hurt_element, technique.element);
        assert_int_equal(bout->me->uses[bout->fight->loadouts[seat].known.count], 1);
    }
}

TEST(no_binding_takes_away_a_learnt_move) {
    const Tuning *tuning = usual_tuning();
    for (int i = 0; i < tuning->moves.count * 2; i++) {
        const Move *move = &tuning->moves.items[i / 2];
        uint32_t held[MOST_PLAN_TICKS];
        if (move->tree == TREE_MONSTER || move->from.count || move->kind >= MOVE_HOLD ||
            move->footing == FOOTING_AIR) {
            continue;
        }
        Bout *bout = start_bout(0, 200);
        Loadout *loadout = &bout->fight->loadouts[0];
        loadout_equip_for(loadout, move);
        for (Binding binding = i % 2 * 2; loadout->invented.count < MOST_INVENTED; binding++) {
            technique_move(rp_list_add(&loadout->invented), tuning,
                           &(Technique){.binding = binding});
        }
        for (int tick = 0, count = move_inputs(move, 1, held); tick < count; tick++) {
            hold(bout, held[tick], 0);
        }
        assert_string_equal(doing(bout), move->name);
    }
    assert_contains(game_error(&rp_program, open_arc(NULL)->pack, "moves.firebolt.motion=back"),
                    "kept for techniques");
}

TEST(a_form_that_needs_a_blade_or_a_bow_does_not_come_out_without) {
    const Tuning *tuning = usual_tuning();
    int needy = 0;
    for (FormRow form = 0; form < tuning->forms.count; form++) {
        const Move *move = &tuning->forms.items[form];
        Bout *bout = start_adept(0, 60, (Technique){.form = form});
        disarm(bout);
        play(bout, "2AL");
        assert_int_equal(mine(bout, "move", move->name), move->hands == HANDS_ANY);
        needy += move->hands != HANDS_ANY;
    }
    assert_int_equal(needy, 3);
}

/* A palm does 72 after 14 ticks, for 12 stamina and 18 mana. */
TEST(points_and_elements_change_a_move_as_the_tuning_says) {
    const Tuning *tuning = usual_tuning();
    Technique design = {
        "Red Hand", PALM, ELEMENT_FIRE, {[TRAIT_POWER] = 2, [TRAIT_SPEED] = 1, [TRAIT_THRIFT] = 2}};
    Move move;
    technique_move(&move, tuning, &design);
    assert_int_equal(technique_cost(tuning, &design), 2 + 4 + 2 + 2);
    assert_string_equal(move.title, "Red Hand");
    assert_int_equal(move.startup, 12);
    assert_near(move.stamina, 8.4, 1e-4);
    assert_near(move.mana, 18.9, 1e-4);                  /* × 1.5 for ten points, × 0.7 */
    assert_int_equal(dealt(performed(60, design)), 104); /* × 1.16 × 1.24 */
}

TEST(reach_and_hits_tell_in_every_form) {
    const Tuning *tuning = usual_tuning();
    for (FormRow form = 0; form < tuning->forms.count; form++) {
        const char *name = tuning->forms.items[form].name;
        Technique longer = {.form = form, .points[TRAIT_REACH] = 3};
        Bout *bout = performed(50, (Technique){.form = form, .points[TRAIT_HITS] = 3});
        float distance = 60;
        expect(mine(bout, "hit", name) == 4, "%s hits %d times", name, mine(bout, "hit", name));
        while (distance < 400 && dealt(performed(distance, (Technique){.form = form}))) {
            distance += distance < 120 ? 6 : 20;
        }
        expect(distance >= 400 || dealt(performed(distance, longer)), "%s stops at %.0f", name,
               (double)distance);
    }
}

TEST(armour_carries_a_technique_through_a_stab) {
    for (int armour = 0; armour < 2; armour++) {
        Bout *bout = start_adept(0, 60, (Technique){.form = PALM, .points[TRAIT_ARMOUR] = armour});
        play_both(bout, "2AL", "L");
        settle(bout);
        assert_int_equal(taken(bout), 25);
        assert_int_equal(mine(bout, "hit", "palm"), armour);
    }
}

TEST(a_design_from_a_liar_is_refused) {
    const Tuning *tuning = usual_tuning();
    const Technique fair = {"Blue Comet", BOLT, ELEMENT_ICE, {[TRAIT_POWER] = 3}};
    static const int32_t lies[] = {INT32_MIN, -1, 9, INT32_MAX};
    static const char *const names[] = {"", " Comet", "Comet ", "Blue\nComet"};
    assert_int_equal(technique_budget(tuning, 1), 8);
    assert_int_equal(technique_budget(tuning, 4), 17);
    assert_true(technique_is_allowed(tuning, &fair, 8));
    assert_false(technique_is_allowed(tuning, &fair, 7));
    for (int i = 0; i < RP_LENGTH(lies); i++) {
        Technique false_ones[] = {fair, fair, fair, fair, fair, fair};
        false_ones[0].form = false_ones[1].element = false_ones[2].binding = lies[i];
        false_ones[3].points[TRAIT_THRIFT] = lies[i];
        rp_text_set(false_ones[4].name, names[i]);
        memset(false_ones[5].name, 'x', sizeof fair.name);
        for (int j = 0; j < RP_LENGTH(false_ones); j++) {
            assert_false(technique_is_allowed(tuning, &false_ones[j], INT32_MAX));
        }
    }
}

TEST(manuals_grow_stronger_from_beyond_the_first_budget_to_beyond_the_last) {
    const Tuning *tuning = usual_tuning();
    int last = technique_budget(tuning, 1);
    assert_true(tuning->manuals.count >= 8);
    for (int row = 0; row < tuning->manuals.count; row++) {
        const Manual *manual = &tuning->manuals.items[row];
        assert_ptr_equal(manual_of(tuning, manual->item), manual);
        assert_true(technique_cost(tuning, &manual->technique) > last);
        Technique bare = {.form = manual->technique.form};
        assert_true(dealt(performed(60, manual->technique)) > dealt(performed(60, bare)));
        last = technique_cost(tuning, &manual->technique);
    }
    assert_true(last > technique_budget(tuning, MOST_INVENTED));
}
