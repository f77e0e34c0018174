/* What the computer fighter may know, and the five monsters. */
#include "fighter/rig.h"
#include "fighter/spar.h"

typedef struct Watcher {
    Fight fight;
    Brain brain;
    RpRng rng;
} Watcher;

/* The computer has seat 0. */
static Watcher *start_watcher(uint64_t seed, float distance) {
    Watcher *watcher = scratch(sizeof *watcher);
    watcher->fight = *start_bout(0, distance)->fight;
    watcher->rng = rp_rng(seed);
    return watcher;
}

static uint32_t think(Watcher *watcher, Skill skill) {
    return brain_think(&watcher->brain, &watcher->rng, &watcher->fight, usual_tuning(),
                       (BrainDesc){0, skill});
}

/* The first tick on which it answers two openings differently, while its own body stays still. */
static int first_difference(Skill skill, uint64_t seed, const char *first, const char *second) {
    Watcher *watchers[2] = {start_watcher(seed, 125), start_watcher(seed, 125)};
    for (int tick = 0; tick < 60; tick++) {
        if (think(watchers[0], skill) != think(watchers[1], skill)) {
            return tick;
        }
        for (int i = 0; i < 2; i++) {
            uint32_t held[2] = {0, tick ? 0 : held_in(i ? second : first, -1)};
            fight_rehearse(&watchers[i]->fight, usual_tuning(), held);
        }
    }
    return 60;
}

TEST(the_computer_cannot_answer_before_its_reaction_time) {
    for (Skill skill = 0; skill < RP_COUNT(Skill); skill++) {
        int reaction = usual_tuning()->fight.skill[skill].reaction_ticks;
        int soonest = 60;
        for (uint64_t seed = 0; seed < 30; seed++) {
            soonest = rp_min_int(soonest, first_difference(skill, seed, "5", "6AM"));
        }
        assert_true(reaction >= 14);
        assert_in_range(soonest, reaction + 1, reaction + 8);
    }
}

TEST(a_feint_looks_to_the_computer_like_the_real_blow) {
    const Tuning *tuning = usual_tuning();
    int fooled_until = tuning->fight.skill[SKILL_HARD].reaction_ticks +
                       tuning->moves.items[move_named(tuning, "feint_heavy")].startup;
    for (uint64_t seed = 0; seed < 30; seed++) {
        assert_true(first_difference(SKILL_HARD, seed, "H", "4H") > fooled_until);
    }
}

TEST(the_computer_reads_nothing_that_is_not_on_the_screen) {
    Watcher *honest = start_watcher(1, 100);
    Watcher *misled = start_watcher(1, 100);
    Brain *other = scratch(sizeof *other);
    RpRng rng = rp_rng(2);
    int grappled = 0;
    for (int tick = 0; tick < 20000; tick++) {
        honest->fight.timed = false;
        honest->fight.fighters[0].health = honest->fight.fighters[1].health = 1000;
        misled->fight = honest->fight;
        misled->fight.fighters[1].stick = (Stick){.held = rp_random_bits(&rng)};
        misled->fight.fighters[1].dud = rp_random_chance(&rng, 0.5f);
        misled->fight.grapple.choice = rp_random_int(&rng, BUTTON_LIGHT, BUTTON_HEAVY);
        misled->fight.grapple.guess = rp_random_int(&rng, BUTTON_LIGHT, BUTTON_HEAVY);
        uint32_t held[2] = {think(honest, SKILL_HARD)};
        assert_int_equal(think(misled, SKILL_HARD), held[0]);
        held[1] =
            brain_think(other, &rng, &honest->fight, usual_tuning(), (BrainDesc){1, SKILL_HARD});
        fight_rehearse(&honest->fight, usual_tuning(), held);
        grappled += honest->fight.fighters[0].stance == STANCE_HELD;
    }
    assert_true(grappled > 0);
}

TEST(each_monster_uses_three_or_more_attacks_that_can_be_seen_coming) {
    const Tuning *tuning = usual_tuning();
    for (Kin kin = CLASS_COUNT; kin < RP_COUNT(Kin); kin++) {
        Loadout loadout;
        loadout_full(&loadout, tuning, kin);
        /* A referee's monster chooses 12 ticks ahead. */
        for (int lead = 0; lead <= 12; lead += 12) {
            Tally tally = spar(tuning, (Sparrer){kin, SKILL_NORMAL, .lead_ticks = lead},
                               (Sparrer){KIN_WARRIOR, SKILL_EASY}, 6, 1);
            int attacks = 0;
            for (int i = 0; i < loadout.known.count; i++) {
                const Move *move = &tuning->moves.items[loadout.known.items[i].move];
                bool opens = move->tree == TREE_MONSTER && !move->from.count;
                expect(tally.uses[0][loadout.known.items[i].move] || move->tree != TREE_MONSTER,
                       "%s is never used", move->name);
                expect(!opens || move->startup >= 16, "%s is too quick to see", move->name);
                attacks += opens;
            }
            assert_true(attacks >= 3);
        }
    }
}

TEST(stabbing_over_and_over_beats_the_small_monsters_and_not_the_great_ones) {
    const Tuning *tuning = usual_tuning();
    Sparrer masher = {KIN_WARRIOR, .style = STYLE_REPEAT, .move = move_named(tuning, "light")};
    for (Kin kin = CLASS_COUNT; kin < RP_COUNT(Kin); kin++) {
        Tally tally = spar(tuning, (Sparrer){kin, SKILL_NORMAL, .lead_ticks = 12}, masher, 12, 1);
        expect(tally.wins[kin < KIN_WOLF] > 6, "the %s wins %d of 12", tuning->fight.kin[kin].title,
               tally.wins[0]);
    }
}

static Bout *against_monster(int seat, Kin kin, float distance) {
    Bout *bout = start_bout(seat, distance);
    loadout_full(&bout->fight->loadouts[seat], bout->tuning, kin);
    bout->me->health = bout->fight->loadouts[seat].health;
    bout->me->mana = bout->fight->loadouts[seat].mana;
    return bout;
}

TEST_BOTH_WAYS(each_monster_attack_lands_by_an_ordinary_input) {
    static const struct {
        Kin kin;
        float distance;
        const char *name;
        const char *input;
    } attacks[] = {{KIN_SQUIRREL, 60, "nibble", "L"},
                   {KIN_SQUIRREL, 66, "tail_whip", "M"},
                   {KIN_SQUIRREL, 110, "pounce", "H"},
                   {KIN_SQUIRREL, 190, "acorn", "AL"},
                   {KIN_FAIRY, 250, "sparkle", "AL"},
                   {KIN_FAIRY, 150, "frost_ring", "AM"},
                   {KIN_FAIRY, 100, "dart", "H"},
                   {KIN_WOLF, 80, "bite", "L"},
                   {KIN_WOLF, 90, "rake", "M"},
                   {KIN_WOLF, 180, "lunge", "H"},
                   {KIN_BEAR, 100, "swipe", "L"},
                   {KIN_BEAR, 100, "slam", "H"},
                   {KIN_BEAR, 80, "crush", "G 5*35 M"},
                   {KIN_DRAGON, 110, "claw", "L"},
                   {KIN_DRAGON, 170, "tail", "H"},
                   {KIN_DRAGON, 290, "breath", "AM"},
                   {KIN_DRAGON, 140, "ember", "8A*25 AL A*40"},
                   {KIN_DRAGON, 140, "swoop", "8A*25 AH A*40"}};
    for (int i = 0; i < RP_LENGTH(attacks); i++) {
        Bout *bout = against_monster(seat, attacks[i].kin, attacks[i].distance);
        play(bout, attacks[i].input);
        settle(bout);
        expect(mine(bout, "hit", attacks[i].name), "%s misses: %s", attacks[i].name,
               rp_bytes_text(bout->events));
    }
}

TEST_BOTH_WAYS(the_bear_swings_through_a_stab_and_its_hug_can_be_escaped) {
    Bout *bout = against_monster(seat, KIN_BEAR, 70);
    play_both(bout, "L", "5*4 L");
    settle(bout);
    assert_true(taken(bout) == 25 && mine(bout, "hit", "swipe"));
    bout = against_monster(seat, KIN_BEAR, 70);
    play_both(bout, "G 5*35 H 5*25", "B*40 H");
    assert_int_equal(theirs(bout, "escape", "hug"), 1);
}

TEST(a_beginners_stab_and_grab_reach_every_monster) {
    for (Kin kin = CLASS_COUNT; kin < RP_COUNT(Kin); kin++) {
        Bout *bout = against_monster(0, kin, usual_tuning()->fight.kin[kin].size.x / 2 + 20);
        play_both(bout, "", "L 5*50 6*20 5*5 G 5*12");
        assert_true(theirs(bout, "hit", "light") && theirs(bout, "grabbed", NULL));
    }
}

TEST(a_fighter_who_has_blocked_itself_out_of_breath_does_not_wait_out_a_wolf) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Bout *bout = start_scene(SCENE_VERSUS, ARGUMENTS("p1.class=thief", "p1.player=hard",
                                                         "p2.class=wolf", "p2.player=normal"));
        bout->state->contest.rng = rp_rng(seed);
        loadout_forget(&bout->fight->loadouts[0], bout->tuning);
        for (int i = 0; i < bout->tuning->world.level.start.count; i++) {
            loadout_learn(&bout->fight->loadouts[0], bout->tuning->world.level.start.items[i]);
        }
        bout->me->stamina = 5;
        while (!bout->fight->outcome) {
            idle(bout, 1);
        }
        assert_false(bout->fight->timed_out);
    }
}
