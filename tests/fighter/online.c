/* A whole match between two real programs, over a bad link. */
#include "net/programs.h"

TEST(a_match_at_150_ms_and_5_percent_loss_ends_with_equal_hashes) {
    const char *events[] = {temp_path("host"), temp_path("guest")};
    Process *host = START(PROGRAM_TOURNAMENT_ARC, "--headless", "--host", "0", "--scene", "versus",
                          "--bot", "hard", "--set", "fight.stage.seconds=3", "--set",
                          "fight.kin.thief.health=60", "--events", events[0]);
    Process *guest =
        START(PROGRAM_TOURNAMENT_ARC, "--headless", "--join", address_of(host), "--bot", "hard",
              "--net-sim", "rtt=150,jitter=20,loss=5", "--events", events[1]);
    json_t *ends[] = {summary_of(process_finish(guest)), summary_of(process_finish(host))};
    assert_string_equal(text_at(ends[0], "hash"), text_at(ends[1], "hash"));
    assert_string_equal(text_at(ends[0], "ending"), text_at(ends[1], "ending"));
    assert_true(number_at(ends[1], "online.rollback") > 2);
    assert_true(same_files(events[0], events[1]));
    assert_true(count_events(load_events(events[0]), "move", NULL) > 5);
}
