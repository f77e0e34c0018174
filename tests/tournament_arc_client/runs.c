/* The real program with its own server, played by bots. */
#include "support/support.h"

static const char *const milestones[] = {"signed_in", "created", "quest",    "won",  "level",
                                         "learnt",    "bought",  "equipped", "slept"};

TEST(the_adventurer_reaches_every_milestone_in_each_class) {
    int classes[3] = {0};
    for (int seed = 1; seed <= 6; seed++) {
        const char *path = temp_path(format("events%d", seed));
        assert_exit(RUN(PROGRAM_TOURNAMENT_ARC, "--headless", "--bot", "adventurer", "--seed",
                        format("%d", seed), "--ticks", "11000", "--events", path),
                    0);
        json_t *events = load_events(path);
        for (int i = 0; i < RP_LENGTH(milestones); i++) {
            expect(find_event(events, milestones[i], NULL), "seed %d has no %s", seed,
                   milestones[i]);
        }
        expect(find_event(events, "quest", "done"), "seed %d leaves the quest undone", seed);
        assert_int_equal(count_events(events, "refused", NULL), 0);
        classes[0] += count_events(events, "created", "Warrior");
        classes[1] += count_events(events, "created", "Wizard");
        classes[2] += count_events(events, "created", "Thief");
    }
    assert_true(classes[0] && classes[1] && classes[2]);
}

TEST(the_artisan_gathers_smelts_and_sells) {
    const char *path = temp_path("events");
    assert_exit(RUN(PROGRAM_TOURNAMENT_ARC, "--headless", "--bot", "artisan", "--ticks", "9000",
                    "--events", path),
                0);
    json_t *events = load_events(path);
    assert_non_null(find_event(events, "gathered", "pine_wood"));
    assert_true(count_events(events, "made", NULL) >= 3);
    assert_non_null(find_event(events, "sold", NULL));
    assert_int_equal(count_events(events, "refused", NULL), 0);
}

TEST(an_adventure_rolls_back_and_replays_without_its_server) {
    const char *replay = temp_path("run.replay");
    const char *path = temp_path("events");
    Result played =
        RUN(PROGRAM_TOURNAMENT_ARC, "--headless", "--scene", "adventure", "--bot", "demo",
            "--ticks", "2800", "--sync-test", "--record", replay, "--events", path);
    assert_exit(played, 0);
    assert_non_null(find_event(load_events(path), "learnt", NULL));
    Result again = RUN(PROGRAM_TOURNAMENT_ARC, "--headless", "--replay", replay);
    assert_exit(again, 0);
    assert_string_equal(text_at(summary_of(again), "hash"), text_at(summary_of(played), "hash"));
}

TEST(the_adventurer_neither_stalls_at_a_river_nor_waits_out_its_peace) {
    const char *path = temp_path("events");
    assert_exit(RUN(PROGRAM_TOURNAMENT_ARC, "--headless", "--bot", "adventurer", "--seed", "2",
                    "--ticks", "24000", "--events", path),
                0);
    json_t *events = load_events(path);
    assert_true(count_events(events, "won", NULL) >= 16);
    assert_non_null(find_event(events, "achieved", "Terror of Squirrels"));
}
