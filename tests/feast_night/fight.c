/* These set a scene up by hand, and then play it by input. */
#include "feast_night/rig.h"

enum { STALKER = 1, SPITTER = 3, LEAPER = 4 };

static const RpInput nothing = {0};
static const RpVec3 glade = {0, 0, 176};

/* The cleric is armed and alone, in the clearing before Heaven's door, facing it. */
static Play *arm(void) {
    Play *play = begin(SCENE_FOREST, 1, NULL, NULL);
    play->night->souls.count = 0;
    play->night->wrath = true;
    play->night->next_demon = 1000;
    stand_before(play, glade, 0);
    UNTIL(play->night->cannon.drawn == 1, give(play, nothing, 1));
    return play;
}

static Demon *face(Play *play, RevellerRow who, float distance) {
    return add_demon(play->world, who, rp_vec3(0, 0, glade.z + distance), DEED_HUNTING);
}

/* Ticks from one shot until the next can be fired, with one press this long after the first. */
static int reload_ticks(int press_after) {
    Play *play = arm();
    int ticks = 0;
    give(play, (RpInput){1u << ACTION_FIRE}, 1);
    UNTIL(play->night->cannon.loading == 0,
          give(play, (RpInput){(++ticks == press_after) << ACTION_FIRE}, 1));
    assert_int_equal(logged(play, "<shot"), 1);
    return ticks;
}

TEST(a_reload_takes_a_second_and_a_half_unless_a_press_is_well_timed) {
    assert_in_range(reload_ticks(0), 90, 91);
    assert_int_equal(reload_ticks(45), 45);
    assert_in_range(reload_ticks(20), 90, 91);
    assert_in_range(reload_ticks(70), 90, 91);
}

TEST(mashing_the_button_never_reloads_faster) {
    Play *play = arm();
    for (int i = 0; i < 300; i++) {
        press(play, ACTION_FIRE);
    }
    assert_int_equal(logged(play, "<shot"), 7);
}

TEST(a_ball_kills_the_demons_in_its_line_and_stops_at_a_tree) {
    Play *play = arm();
    face(play, STALKER, 4);
    face(play, STALKER, 7);
    press(play, ACTION_FIRE);
    give(play, nothing, 10);
    assert_int_equal(logged(play, "<kill hob>"), 2);
    assert_int_equal(play->night->demons.count, 0);

    play = arm();
    int column = 10;
    UNTIL(has_tree(play->world, 40, column), column++);
    RpVec3 tree = tree_in(play->world, 40, column).at;
    stand_before(play, tree, 1);
    add_demon(play->world, STALKER, rp_vec3(tree.x, 0, tree.z + 1.5f), DEED_STAGGERED);
    press(play, ACTION_FIRE);
    give(play, nothing, 10);
    assert_int_equal(logged(play, "<shot") * 10 + logged(play, "<kill"), 10);
    give(play, (RpInput){1u << ACTION_FORWARD}, 30);
    assert_true(play->night->cleric.eye.at.z < tree.z);
}

TEST(a_new_demon_comes_every_two_seconds_at_first_and_all_three_kinds_come) {
    Play *play = begin(SCENE_FOREST, 1, NULL, "horde.grasp=0");
    unsigned breeds = 0;
    play->night->souls.count = 0;
    play->night->wrath = true;
    stand_before(play, rp_vec3(0, 0, 90), 0);
    for (int i = 0; i < 20 * 60; i++) {
        play->night->spits.count = 0;
        give(play, nothing, 1);
    }
    assert_in_range(play->night->demons.count, 10, 11);
    for (int i = 0; i < play->night->demons.count; i++) {
        breeds |= 1u << reveller_of(play->tuning, play->night->demons.items[i].who)->breed;
    }
    assert_int_equal(breeds, 7);
}

TEST(each_kind_catches_a_cleric_who_stands_still_and_misses_one_who_steps_aside) {
    static const RevellerRow kinds[] = {STALKER, LEAPER, SPITTER};
    for (int i = 0; i < 2 * RP_LENGTH(kinds); i++) {
        Play *play = arm();
        const Demon *demon = face(play, kinds[i / 2], 7);
        UNTIL(demon->deed >= DEED_LEAPING || level_distance(demon->at, glade) < 3,
              give(play, nothing, 1));
        give(play, (RpInput){(i % 2) << ACTION_RIGHT}, 55);
        give(play, nothing, 40);
        expect(play->night->caught == !(i % 2), "case %d", i);
    }
}

TEST(mugs_stools_and_lanterns_are_thrown_stagger_a_demon_and_kill_nothing) {
    for (Ware ware = 0; ware < RP_COUNT(Ware); ware++) {
        Play *play = arm();
        Thing *thing = &play->night->things.items[0];
        *thing = (Thing){ware, {rp_vec3(0.3f, 0, glade.z + 1.5f)}};
        press(play, ACTION_GRAB);
        assert_int_equal(play->night->cleric.held, 0);
        const Demon *demon = face(play, STALKER, 5);
        press(play, ware == WARE_MUG ? ACTION_FIRE : ACTION_GRAB);
        give(play, nothing, 130);
        assert_int_equal(demon->deed, DEED_STAGGERED);
        assert_true(demon->at.z > glade.z + 4);
        assert_int_equal(logged(play, "<shot") + logged(play, "<kill"), 0);
        UNTIL(!thing->moving, give(play, nothing, 1));
        assert_near(thing->body.at.y, 0, 0.01);
        UNTIL(play->night->caught, give(play, nothing, 1));
    }
}

TEST(demons_find_the_tavern_door) {
    Play *play = arm();
    stand_before(play, rp_vec3(15, 0, 73), 0);
    add_demon(play->world, STALKER, rp_vec3(14, 0, 79), DEED_HUNTING);
    give(play, nothing, 20 * 60);
    assert_true(play->night->caught);
}

TEST(walls_and_the_edge_of_the_wood_hold_a_wanderer_in) {
    for (int heading = 0; heading < 12; heading++) {
        Play *play = begin(heading % 3 ? SCENE_FOREST : SCENE_CHURCH, 1, NULL, "cleric.speed=40");
        RpBox3 bounds =
            heading % 3 ? (RpBox3){{-38, 0, 0}, {38, 2, 185}} : (RpBox3){{-5, 0, 0}, {5, 2, 15.1f}};
        RpRng rng = rp_rng((uint64_t)heading);
        for (int i = 0; i < 200 && play->world->scenes.phase == RP_SCENE_STEADY; i++) {
            give(play, (RpInput){.look_x = (int16_t)rp_random_int(&rng, -9000, 9000)}, 1);
            give(play, (RpInput){1u << ACTION_FORWARD}, 20);
            assert_true(inside(bounds, play->night->cleric.eye.at));
        }
    }
}
