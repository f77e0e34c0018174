/* The cauldron and the meditation mat, through the pages and a real server. */
#include "tournament_arc_client/table.h"

#include "client/alchemy/bench.h"

static Client *herbalist(Table *table) {
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    gather(ada, "jade_fern");
    gather(ada, "sun_marigold");
    visit(ada, "cauldron");
    return ada;
}

static void brew_on_advice(Client *client, int32_t until_clock) {
    const Cauldron *cauldron = &client->adventure->cauldron;
    for (int i = 0; !cauldron->settled && cauldron->brew.predicted.clock < until_clock; i++) {
        expect(i < PATIENCE_TICKS, "the brew never ends");
        client->input.held = brew_advise(&cauldron->brew.predicted, client->table->tuning);
        pass_ticks(client->table, 1);
    }
    client->input.held = 0;
}

TEST(gathered_herbs_become_pills_in_a_brew_that_outlasts_a_lost_connection) {
    Table *table = open_quiet_table();
    Client *ada = herbalist(table);
    const Cauldron *cauldron = &ada->adventure->cauldron;
    int32_t ferns = carried(ada, "jade_fern");
    inspect(ada, PAGE_CAULDRON);
    pick(ada, VERB_RECIPE, 1);
    assert_false(cauldron->hopeful);
    pick(ada, VERB_RECIPE, 0);
    assert_true(cauldron->hopeful);
    pick(ada, VERB_BREW, ANY);
    brew_on_advice(ada, 200);
    inspect(ada, PAGE_BREW);
    drop_line(ada);
    pass_ticks(table, 100);
    restore_line(ada);
    PLAY_UNTIL(table,
               count_of(ada, "brewing:mending") == 2 && cauldron->brew.predicted.clock >= 200);
    brew_on_advice(ada, INT32_MAX);
    inspect(ada, PAGE_BREW);
    assert_int_equal(count_of(ada, "brewed:mending_pill"), 1);
    assert_true(cauldron->ended.pills >= 1 && cauldron->ended.quality >= 90);
    assert_int_equal(carried(ada, "mending_pill"), cauldron->ended.pills);
    assert_int_equal(carried(ada, "jade_fern"), ferns - cauldron->brew.sealed.used[1]);
    pick(ada, VERB_OPEN, PAGE_CAULDRON);
    inspect(ada, PAGE_CAULDRON);
}

static void hold_finger_on(Client *client, RpRect rect, int ticks) {
    client->input = (RpInput){1u << ACTION_CLICK, .pointer_x = (int16_t)(rect.x + 5),
                              .pointer_y = (int16_t)(rect.y + 5), .joined = true};
    pass_ticks(client->table, ticks);
    client->input.held = 0;
    pass_ticks(client->table, 30);
}

TEST(a_finger_chooses_jars_drops_herbs_and_fans_the_refereed_fire) {
    Table *table = open_quiet_table();
    Client *ada = herbalist(table);
    const Brew *sealed = &ada->adventure->cauldron.brew.sealed;
    int32_t marigolds = carried(ada, "sun_marigold");
    int32_t ferns = carried(ada, "jade_fern");
    ada->by_touch = true;
    touch(ada, VERB_JAR, item_named(table, "jade_fern"));
    touch(ada, VERB_BREW, ANY);
    touch(ada, VERB_BREW, ANY); /* it warns that yellow alone is not green */
    pass_ticks(table, 30);
    assert_int_equal(sealed->jars.count, 1);
    hold_finger_on(ada, bench_jar(0), 2);
    hold_finger_on(ada, BENCH_FAN, 80);
    assert_int_equal(sealed->used[0], 1);
    assert_true(sealed->heat > 85);
    PLAY_UNTIL(table, count_of(ada, "spoiled"));
    inspect(ada, PAGE_BREW);
    assert_int_equal(carried(ada, "sun_marigold"), marigolds - 1);
    assert_int_equal(carried(ada, "jade_fern"), ferns);
    assert_int_equal(carried(ada, "mending_pill"), 0);
}

/* One kill fills the dantian and leaves a manual. The first two ascensions are sure, and the third
 * hopeless. */
static Client *cultivator(void) {
    Table *table = open_table();
    Tuning *tuning = table->tuning;
    tuning->life.cultivation.kill_chi = 100;
    tuning->life.cultivation.kill_manual = 1;
    for (int i = 0; i < 3; i++) {
        tuning->ascensions.items[i].chi = 10;
        tuning->ascensions.items[i].chance = i < 2;
    }
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    hand_to_bot(ada, "adventurer");
    PLAY_UNTIL(table, ada->hero->quest == QUEST_DONE);
    ada->automatic = false;
    visit(ada, "monk");
    return ada;
}

static void ascend(Client *client) {
    pick(client, VERB_MEDITATE, AIM_ASCEND);
    pick(client, VERB_MEDITATE, AIM_ASCEND);
    pass_ticks(client->table, 10);
    inspect(client, PAGE_MAT);
    pass_ticks(client->table, TRIBULATION_TICKS);
    inspect(client, PAGE_MAT);
}

static void invent(Client *ada) {
    pick(ada, VERB_SLOT, 0);
    pick(ada, VERB_COMPOSE, 0);
    choose(ada, (Deed){VERB_SHAPE, PART_FORM, 1});
    choose(ada, (Deed){VERB_SHAPE, PART_ELEMENT, 1});
    for (int i = 0; i < 4; i++) {
        choose(ada, (Deed){VERB_SHAPE, TRAIT_POWER, 1}); /* the last is beyond the budget */
    }
    pick(ada, VERB_OPEN, PAGE_NAMING);
    type(ada, "Goose Leaves the Oven ");
    inspect(ada, PAGE_NAMING);
    press(ada, ACTION_CONFIRM);
    pass_ticks(ada->table, 36);
    inspect(ada, PAGE_TECHNIQUE);
    pick(ada, VERB_INVENT, 0);
}

TEST(a_hero_widens_ascends_invents_a_technique_studies_a_manual_and_is_rebuffed) {
    Client *ada = cultivator();
    const Mastery *masteries = ada->hero->masteries.items;
    inspect(ada, PAGE_MAT);
    assert_false(offers(ada, VERB_SLOT, ANY));
    pick(ada, VERB_MEDITATE, AIM_WIDEN);
    assert_int_equal(ada->hero->chi, 40);
    ascend(ada);
    invent(ada);
    assert_string_equal(masteries[0].technique.name, "Goose Leaves the Oven");
    assert_int_equal(masteries[0].technique.form, 1);
    assert_int_equal(masteries[0].technique.element, ELEMENT_FIRE);
    assert_int_equal(masteries[0].technique.points[TRAIT_POWER], 3);
    ascend(ada);
    const Manual *manual = ada->table->tuning->manuals.items;
    while (!goods_count(&ada->hero->carried, manual->item)) {
        assert_true(++manual < ada->table->tuning->manuals.items + 3);
    }
    pick(ada, VERB_SLOT, 1);
    choose(ada, (Deed){VERB_COMPOSE, 1, goods_first(&ada->hero->carried, manual->item, 1).id});
    choose(ada, (Deed){VERB_SHAPE, PART_BINDING, -1}); /* past the one that is taken */
    inspect(ada, PAGE_TECHNIQUE);
    pick(ada, VERB_STUDY, 1);
    assert_string_equal(masteries[1].technique.name, manual->technique.name);
    assert_int_equal(masteries[1].technique.binding, BINDING_BACK_HEAVY);
    ascend(ada);
    assert_int_equal(count_of(ada, "ascended"), 2);
    assert_int_equal(count_of(ada, "rebuffed"), 1);
    assert_int_equal(count_of(ada, "refused"), 0);
}
