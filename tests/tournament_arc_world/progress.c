/* Experience, levels, moves and the first quest. */
#include "tournament_arc_world/rig.h"

TEST(each_row_of_the_experience_table_is_paid) {
    static const struct {
        int difference;
        int xp;
    } rows[] = {{-4, 0}, {-3, 0}, {-2, 1}, {-1, 10}, {0, 100}, {1, 200}, {2, 300}, {5, 600}};
    Stage *stage = STAGE("rings.1.lowest=10", "rings.1.highest=10");
    int last_gold = 0;
    for (int i = 0; i < RP_LENGTH(rows); i++) {
        Visitor *hunter = ARRIVE(stage, format("Hunter %d", i), .level = 10 - rows[i].difference,
                                 .at = {192, 222});
        engage(hunter);
        assert_int_equal(hunter->avatar.begins.loadouts[1].level, 10);
        FightEnded ended = finish_fight(hunter);
        assert_int_equal(ended.fate, FATE_WON);
        assert_int_equal(ended.xp, rows[i].xp);
        assert_int_equal(hunter->hero->xp, rows[i].xp);
        assert_int_equal(hunter->hero->carried.gold, ended.gold);
        assert_true(ended.gold > last_gold);
        last_gold = ended.gold - 4 * (hunter->avatar.begins.loadouts[1].kin == KIN_FAIRY);
        drop(hunter);
    }
}

TEST(a_level_costs_a_hundred_times_two_more_and_the_twentieth_is_the_last) {
    Stage *stage = STAGE("rings.1.lowest=22", "rings.1.highest=22", "creatures.3.power=0",
                         "creatures.4.power=0");
    Visitor *novice = ARRIVE(stage, "Novice", OUTSIDE);
    int health = novice->hero->health;
    engage(novice);
    Loadout before = novice->avatar.begins.loadouts[0];
    assert_int_equal(finish_fight(novice).levels, 4);
    assert_int_equal(novice->hero->level, 5);
    assert_int_equal(novice->hero->xp, 2200 - 300 - 400 - 500 - 600);
    assert_int_equal(hero_points(stage->tuning, novice->hero), 15);
    assert_true(novice->hero->health > health);
    engage(novice);
    const Loadout *after = &novice->avatar.begins.loadouts[0];
    assert_true(after->most_health > before.most_health && after->mana > before.mana &&
                after->stamina > before.stamina && after->power > before.power);
    finish_fight(novice);
    drop(novice);

    Visitor *master = ARRIVE(stage, "Master", .level = 19, .xp = 2099, OUTSIDE);
    for (int i = 0; i < 2; i++) {
        engage(master);
        finish_fight(master);
        assert_int_equal(master->hero->level, 20);
        assert_int_equal(master->hero->xp, 0);
    }
}

TEST(a_move_costs_two_points_near_home_and_three_elsewhere) {
    Stage *stage = PLAIN_STAGE();
    Visitor *wizard = ARRIVE(stage, "Wizard", KIN_WIZARD, .level = 4);
    assert_int_equal(ASK(wizard, Learn, move_row(stage, "firebolt")), VERDICT_KNOWN);
    assert_int_equal(ASK(wizard, Learn, move_row(stage, "air_dash")), VERDICT_PREREQUISITE);
    assert_int_equal(ASK(wizard, Learn, move_row(stage, "bite")), VERDICT_WRONG_USE);
    static const struct {
        const char *move;
        int left;
    } lessons[] = {{"fireblast", 10}, {"dash", 8}, {"parry", 6}, {"medium", 3}, {"lightning", 1}};
    for (int i = 0; i < RP_LENGTH(lessons); i++) {
        DO(wizard, Learn, move_row(stage, lessons[i].move));
        assert_int_equal(hero_points(stage->tuning, wizard->hero), lessons[i].left);
    }
    assert_int_equal(ASK(wizard, Learn, move_row(stage, "air_dash")), VERDICT_NO_POINTS);
}

TEST(each_class_starts_with_its_own_moves) {
    static const char *const own[CLASS_COUNT][4] = {
        {"medium"}, {"firebolt"}, {"grab", "throw", "sweep"}};
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    for (Kin class = 0; class < CLASS_COUNT; class ++) {
        Loadout loadout;
        hero_loadout(&loadout, stage->tuning, &(Hero){.class = class, .level = 1});
        for (Kin other = 0; other < CLASS_COUNT; other++) {
            for (const char *const *name = own[other]; *name; name++) {
                assert_int_equal(loadout_knows(&loadout, move_row(stage, *name)), class == other);
            }
        }
        assert_true(loadout_knows(&loadout, move_row(stage, "block_low")));
        assert_true(loadout_knows(&loadout, move_row(stage, "uppercut")));
        assert_false(loadout_knows(&loadout, move_row(stage, "heavy")));
    }
}

static void do_the_quest(Visitor *ada) {
    Stage *stage = ada->stage;
    visit(ada, "exit");
    visit(ada, "teacher");
    assert_int_equal(ada->hero->quest, QUEST_FIGHT);
    engage(ada);
    assert_int_equal(finish_fight(ada).fate, FATE_WON);
    expect(stage->ticks < (int64_t)90 * TICK_RATE, "the first win took %d ticks",
           (int)stage->ticks);
    assert_int_equal(ada->hero->quest, QUEST_LEARN);
    DO(ada, Learn, move_row(stage, "heavy"));
    visit(ada, "teacher");
    assert_int_equal(ada->hero->quest, QUEST_REST);
    visit(ada, "door");
    visit(ada, "bed");
    visit(ada, "exit");
    int gold = ada->hero->carried.gold;
    visit(ada, "teacher");
    visit(ada, "teacher");
    assert_int_equal(ada->hero->quest, QUEST_DONE);
    assert_int_equal(ada->hero->carried.gold, gold + 40);
    assert_int_equal(item_in(stage, &ada->hero->carried, "steamed_bun")->count, 3);
}

TEST(a_newcomer_does_the_quest_levels_and_shops_in_ten_minutes_and_finds_it_all_kept) {
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    memcpy(stage->settings.rules.tuning, stage->settings.cartridge.tuning, sizeof(Tuning));
    Visitor *ada = stranger(stage_start(stage), "Ada");
    assert_string_equal(AWAIT(ada, NoHero, RpRegister, "Ada", PASSWORD).fallen, "");
    DO(ada, Create, "Ada", KIN_WARRIOR);
    assert_int_equal(ada->avatar.walker.area, AREA_HOUSE);
    do_the_quest(ada);
    while (ada->hero->level < 2) {
        engage(ada);
        assert_int_equal(finish_fight(ada).fate, FATE_WON);
    }
    visit(ada, "smith");
    DO(ada, Buy, item_row(stage, "wooden_helmet"), 1);
    DO(ada, Equip, carried_id(ada, "wooden_helmet"), SLOT_HEAD);
    assert_true(stage->ticks < (int64_t)600 * TICK_RATE);

    Hero before = *ada->hero;
    RpResume resume = {0};
    rp_text_set(resume.token, LAST(ada, RpWelcome).token);
    stage_stop(stage);
    stage_start(stage);
    redial(ada);
    await_notice(ada, "Self", RP_TYPE(RpResume), &resume);
    assert_int_equal(rp_hash(RP_TYPE(Hero), ada->hero), rp_hash(RP_TYPE(Hero), &before));
}
