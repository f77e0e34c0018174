/* What a running game keeps when its code or its assets are swapped. */
#include "dev/desk.h"

#include "core/talk.h"

RP_ENUM(Mood, MOOD_CALM, MOOD_CROSS);
RP_ENTITIES(Bees, 64, (float, buzz), (RpVec2, at));
RP_STRUCT(Before, (float, gone), (float, glow), (Mood, mood), (int32_t, score), (Bees, bees),
          (RpTweens, tweens));

RP_ENUM(Temper, TEMPER_CROSS, TEMPER_MILD, TEMPER_CALM);
RP_ENTITIES(Swarm, 200, (RpVec2, at), (int32_t, stings), (float, buzz));
RP_STRUCT(After, (RpTweens, tweens), (Swarm, bees), (double, added), (float, score), (Temper, mood),
          (float, glow));

static void start_before(Before *world, RpTick *tick) {
    RpEntity bee = rp_spawn(&world->bees, (buzz, 0), (at, {3, 4}));
    world->mood = MOOD_CROSS;
    world->score = 12;
    rp_tween(tick, &world->gone, .to = 5, .seconds = 1);
    rp_tween(tick, &world->glow, .to = 6, .seconds = 1);
    rp_tween(tick, rp_get(&world->bees, bee, buzz), .to = 7, .seconds = 1);
}

RP_PROGRAM_(before, Before, .id = "hive", .start = start_before);
RP_PROGRAM_(after, After, .id = "hive");
RP_PROGRAM_(wider, After, .id = "hive", .width = 400);

static void swap(const RpProgram *program, const RpPack *pack) {
    RpError error;
    expect(rp_versions_add(&dev->reel.versions, program, pack, NULL, 0, &error), "%s", error.text);
    rp_reel_upgrade(&dev->reel);
}

TEST(fields_entities_and_tweens_follow_their_names_and_the_past_keeps_its_own_struct) {
    const RpPack *pack = bake(temp_folder());
    open_desk(&before, pack, ARGUMENTS("game"));
    advance(20);
    uint64_t old = hash();
    advance(10);
    swap(&after, pack);
    advance(40);
    assert_string_equal(shown("score"), "12");
    assert_string_equal(shown("mood"), "cross");
    assert_string_equal(shown("added"), "0");
    assert_string_equal(shown("glow"), "6");
    assert_string_equal(shown("bees.0.at"), "3, 4");
    assert_string_equal(shown("bees.0.buzz"), "7");
    rp_reel_seek(&dev->reel, 20);
    assert_int_equal(hash(), old);
    dev->reel.motion = RP_MOTION_PAUSED;
    command(RP_DO_PLAY);
    assert_string_equal(shown("added"), "0");
}

TEST(a_change_of_resolution_is_refused_by_name) {
    const RpPack *pack = bake(temp_folder());
    RpError error;
    open_desk(&before, pack, ARGUMENTS("game"));
    assert_false(rp_versions_add(&dev->reel.versions, &wider, pack, NULL, 0, &error));
    assert_contains(error.text, ".width cannot change while the game runs");
}

RP_STRUCT(Foe, (int32_t, hull));
RP_STRUCT(Tables, (RP_LIST(Foe, 4), foes));
RP_STRUCT(Inn, (RpDialog, dialog), (RpDialogBox, box), (int32_t, hull));

static void start_inn(Inn *inn, RpTick *tick) {
    rp_dialog_start(tick, &inn->dialog, rp_asset_id("DIALOG_INN"));
    rp_dialog_next(tick, &inn->dialog);
}

static void step_inn(Inn *inn, RpTick *tick) {
    inn->hull = ((const Tables *)tick->tuning)->foes.items[0].hull;
    rp_dialog_box(tick, &inn->box, &inn->dialog, rp_rect(0, 120, 320, 60));
}

RP_PROGRAM_(inn, Inn, .id = "inn", .tuning = RP_TYPE(Tables), .start = start_inn, .step = step_inn);

static const RpPack *inn_assets(const char *talk, int hull) {
    return bake(ASSETS("inn.dialog", talk, "foes.csv", format("hull\n%d\n", hull), "bell.zzfx",
                       format("1,0,440,0,%d,0", hull)));
}

static int32_t bell_length(void) {
    const RpPack *pack = host.speaker->pack;
    const RpPackEntry *bell = rp_pack_entry(pack, rp_asset_id("SOUND_BELL"));
    return host.speaker->sounds[bell - RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)]
        .voice.length;
}

TEST(a_table_a_sound_and_the_open_line_of_a_talk_are_swapped) {
    const RpPack *packs[] = {inn_assets("A: One.\nA: Two.\nA: Three.\n", 1),
                             inn_assets("A: New.\nA: Newer.\nA: One.\nA: Two.\n", 2),
                             inn_assets("A: New.\nA: Newer.\nA: One.\nA: Deux.\n", 2),
                             inn_assets("set: x = 1\n", 2)};
    open_desk(&inn, packs[0], ARGUMENTS("game"));
    host.speaker = rp_speaker_open(packs[0], &host.settings);
    int32_t short_bell = bell_length();
    advance(30);
    swap(&inn, packs[1]);
    advance(1);
    assert_string_equal(shown("hull"), "2");
    assert_near(bell_length(), 2 * short_bell, 100);
    assert_string_equal(shown("dialog.row"), "4");
    assert_string_equal(shown("box.typed"), "4");
    swap(&inn, packs[2]);
    advance(1);
    assert_string_equal(shown("box.page"), "Deux.");
    swap(&inn, packs[3]);
    assert_string_equal(shown("dialog.row"), "0");
}

TEST(an_open_menu_gains_a_choice_and_keeps_its_hidden_one_hidden) {
    const char *menu = "{ [x > 0] B: Secret.\n}\n{ B: Yes.\n}\nset: x = 1\n";
    const RpPack *first = inn_assets(format("A: Well?\n%s", menu), 1);
    const RpPack *second = inn_assets(format("A: So.\nA: Well?\n{ B: No.\n}\n%s", menu), 1);
    open_desk(&inn, first, ARGUMENTS("game"));
    advance(2);
    swap(&inn, second);
    advance(2);
    assert_string_equal(shown("box.choices.widgets.1.text"), "No.");
    assert_string_equal(shown("box.choices.widgets.2.text"), "Yes.");
}
