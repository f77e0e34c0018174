/* The journey across restarts, versions and rollbacks. */
#include "of_all_trades/rig.h"

#include "core/hash.h"

#define FIXTURE SOURCE_FOLDER "/tests/of_all_trades/generator_1.sav"

static json_t *state_after(const char *saves, const char *seed, const char *how,
                           const char *ticks) {
    assert_exit(RUN(PROGRAM_OF_ALL_TRADES, "--headless", "--save-dir", saves, "--seed", seed, how,
                    "--ticks", ticks, "--state", temp_path("state")),
                0);
    return load_json(temp_path("state"));
}

/* A new run, with another seed, which presses Continue and no more. */
static json_t *continued(const char *saves) {
    const char *script = write_text(temp_path("script"), "5 talk\n6\n");
    json_t *state = state_after(saves, "999", format("--inputs=%s", script), "60");
    assert_string_equal(text_at(state, "scenes.current"), "land");
    return state;
}

TEST(quitting_in_mid_stride_continues_in_the_same_place_with_the_same_map_and_journal) {
    static const char *const parts[] = {"seed", "at", "trades", "seen", "known", "journal"};
    const char *saves = temp_folder();
    json_t *before = NULL;
    for (int ticks = 30000; !before || number_at(before, "play.walk.step_ticks") == 0;
         ticks += 400) {
        saves = temp_folder();
        before = state_after(saves, "7", "--bot=demo", format("%d", ticks));
    }
    assert_true(number_at(before, "profile.journey.trades") >= 3);
    json_t *after = continued(saves);
    for (int i = 0; i < RP_LENGTH(parts); i++) {
        const char *path = format("profile.journey.%s", parts[i]);
        expect(json_equal(json_at(before, path), json_at(after, path)), "%s differs", path);
    }
    assert_in_range(read_file(format("%s/profile.sav", saves)).size, 1, 32768);
}

TEST(the_journey_saves_itself_on_setting_out_on_the_move_and_on_stopping) {
    Trip *trip = open_trip(1, SCENE_LAND, NULL);
    run(trip, 1);
    assert_int_equal(trip->saves, 1);
    hear_out(trip);
    stand_in_a_clearing(trip);
    trip->saves = 0;
    trip->input.held = 1 << ACTION_DOWN;
    run(trip, 11 * TICK_RATE);
    assert_int_equal(trip->saves, 2);
    trip->input.held = 0;
    run(trip, TICK_RATE + 15);
    assert_int_equal(trip->saves, 3);
    run(trip, 20 * TICK_RATE);
    assert_int_equal(trip->saves, 3);
}

/* If this fails, the land has changed under saved journeys. Raise GENERATOR_VERSION. */
TEST(a_seed_makes_the_same_land_as_when_the_generator_was_numbered) {
    const Land *land = open_trip(7, SCENE_TITLE, NULL)->land;
    uint64_t hash = rp_hash_bytes(land->levels, sizeof land->levels) ^
                    rp_hash_bytes(land->grounds, sizeof land->grounds) ^
                    rp_hash_bytes(land->things, sizeof land->things) ^
                    rp_hash_bytes(land->people, sizeof land->people);
    assert_string_equal(format("%d %016llx", GENERATOR_VERSION, (unsigned long long)hash),
                        "1 86492b87f683f6e2");
}

TEST(a_save_from_the_first_generator_still_continues_and_can_be_won) {
    const char *saves = temp_folder();
    File fixture = read_file(FIXTURE);
    write_file(format("%s/profile.sav", saves), fixture.data, fixture.size);
    json_t *state = continued(saves);
    assert_string_equal(
        format("%g trades at %g, %g with %d rumours", number_at(state, "profile.journey.trades"),
               number_at(state, "profile.journey.at.x"), number_at(state, "profile.journey.at.y"),
               (int)json_array_size(json_at(state, "profile.journey.journal"))),
        "12 trades at 773, 433 with 43 rumours");
    Result rest = RUN(PROGRAM_OF_ALL_TRADES, "--headless", "--save-dir", saves, "--bot", "demo");
    assert_string_equal(text_at(summary_of(rest), "ending"), "lord");
}

TEST(a_journey_from_another_generator_keeps_its_trades_and_says_what_happened) {
    Trip *old = set_out(1);
    stand_in_a_clearing(old);
    old->journey->trades = 9;
    old->journey->generator = GENERATOR_VERSION + 1;
    Trip *trip = open_trip(5, SCENE_LAND, &old->world->profile);
    run(trip, 1);
    assert_contains(hear_out(trip), "roads have all changed");
    assert_int_equal(trip->journey->trades, 9);
    assert_int_equal(trip->journey->generator, GENERATOR_VERSION);
    assert_true(rp_cell_equal(trip->journey->at, trip->land->sites[trip->land->home].landing));
    assert_false(is_seen(trip->journey, 100, 100));
}

TEST(a_journey_that_does_not_fit_its_land_is_mended) {
    Trip *old = set_out(1);
    old->journey->trades = 99;
    old->journey->at = rp_cell(-5, 30000);
    *rp_list_add(&old->journey->journal) = (Rumour){PRECISION_HOUSE, .site = 5000, .named = 9000};
    Trip *trip = open_trip(1, SCENE_LAND, &old->world->profile);
    run(trip, 30);
    assert_int_equal(trip->journey->trades, TRADES);
    assert_int_equal(trip->journey->journal.count, 0);
    assert_int_equal(trip->world->play.inside, trip->land->home);
}

TEST(a_new_journey_asks_first_and_then_makes_a_new_land) {
    Trip *old = set_out(1);
    old->journey->trades = 4;
    Trip *trip = open_trip(1, SCENE_TITLE, &old->world->profile);
    press(trip, ACTION_DOWN);
    press(trip, ACTION_TALK);
    run(trip, 60);
    assert_int_equal(trip->journey->trades, 4);
    press(trip, ACTION_TALK);
    run(trip, 60);
    assert_true(trip->journey->begun && !trip->journey->trades);
    assert_memory_not_equal(trip->land->grounds, old->land->grounds, sizeof old->land->grounds);
}

TEST(play_survives_rollback_even_across_a_new_land) {
    assert_exit(
        RUN(PROGRAM_OF_ALL_TRADES, "--headless", "--sync-test", "--bot=demo", "--ticks=9000"), 0);
    assert_exit(
        RUN(PROGRAM_OF_ALL_TRADES, "--headless", "--sync-test", "--bot=random", "--ticks=4000"), 0);
    assert_exit(RUN(PROGRAM_OF_ALL_TRADES, "--headless", "--sync-test", "--scene=land", "--inputs",
                    write_text(temp_path("script"), "10 menu=new\n11\n70\n")),
                0);
}
