/* Real programs, over real loopback sockets. */
#include "net/programs.h"

#define FIXTURE PROGRAM_FIXTURE
#define QUICK "--headless", "--bot", "random", "--ticks", "180"

static json_t *finish(Process *process) {
    Result result = process_finish(process);
    assert_exit(result, 0);
    return summary_of(result);
}

static void assert_same_end(json_t *first, json_t *second) {
    assert_near(number_at(first, "ticks"), number_at(second, "ticks"), 0);
    assert_string_equal(text_at(first, "hash"), text_at(second, "hash"));
}

static void wait_for_tick(const char *events, int tick) {
    WAIT_UNTIL(
        json_array_size(load_events(events)) &&
        number_at(json_array_get(load_events(events), json_array_size(load_events(events)) - 1),
                  "tick") >= tick);
}

TEST(trench_run_goes_online_over_udp_and_each_replay_is_the_match) {
    const char *replays[] = {temp_path("host.replay"), temp_path("guest.replay")};
    Process *host =
        START(PROGRAM_TRENCH_RUN, "--headless", "--host", "0", "--bot", "demo", "--scene", "flight",
              "--ticks", "300", "--record", replays[0], "--sync-test");
    Process *guest = START(PROGRAM_TRENCH_RUN, "--headless", "--join", address_of(host), "--bot",
                           "random", "--ticks", "300", "--net-sim", "rtt=150,jitter=20,loss=5",
                           "--record", replays[1], "--state", temp_path("state"));
    json_t *end = finish(guest);
    assert_same_end(end, finish(host));
    assert_contains(read_text(host->err_path), "--host 0.0.0.0:");
    assert_near(number_at(end, "online.player"), 2, 0);
    assert_true(number_at(end, "seconds") > 4.5);
    assert_true(number_at(load_json(temp_path("state")), "wingman_joined"));
    assert_true(same_files(replays[0], replays[1]));
    Result replayed = RUN(PROGRAM_TRENCH_RUN, "--headless", "--replay", replays[1]);
    assert_lacks(replayed.err, "unverified");
    assert_same_end(end, summary_of(replayed));
}

TEST(two_scripts_through_a_relay_end_as_they_do_on_one_machine) {
    const char *relay = start_relay();
    const char *both =
        write_text(temp_path("both"), "1 right p2:right\n30 right a p2:left\n70 p2:a\n150\n");
    Process *host =
        START(PROGRAM_PLATFORMER, "--headless", "--relay", relay, "--room", "meadow", "--inputs",
              write_text(temp_path("first"), "1 right\n30 right a\n70\n150\n"));
    printed_after(host->err_path, "hosting room ");
    Process *watcher = START(PROGRAM_PLATFORMER, "--headless", "--relay", relay, "--room", "meadow",
                             "--spectate", "--ticks", "150");
    Process *guest = START(PROGRAM_PLATFORMER, "--headless", "--relay", relay, "--room", "MEADOW",
                           "--input-delay", "5", "--inputs",
                           write_text(temp_path("second"), "1 right\n30 left\n70 a\n150\n"));
    json_t *offline = summary_of(RUN(PROGRAM_PLATFORMER, "--headless", "--inputs", both));
    assert_same_end(offline, finish(host));
    assert_same_end(offline, finish(guest));
    assert_same_end(offline, finish(watcher));
}

TEST(the_hosts_seed_profile_and_tuning_are_agreed_and_a_guests_save_is_left_alone) {
    const char *folders[] = {temp_folder(), temp_folder()};
    const char *guest_save = format("%s/profile.sav", folders[1]);
    for (int run = 0; run < 3; run++) {
        assert_exit(RUN(FIXTURE, "--headless", "--ticks", "1", "--save-dir", folders[run == 2]), 0);
    }
    File before = read_file(guest_save);
    Process *host = START(FIXTURE, QUICK, "--host", "0", "--seed", "9", "--set", "save_every=50",
                          "--save-dir", folders[0]);
    const char *forgets = write_text(temp_path("script"), "5 menu=forget\n");
    Process *guest = START(FIXTURE, "--headless", "--ticks", "180", "--inputs", forgets, "--join",
                           address_of(host), "--set", "speed=50", "--save-dir", folders[1],
                           "--state", temp_path("state"));
    assert_same_end(finish(host), finish(guest));
    assert_contains(read_text(guest->err_path), "the host's seed, scene and tuning");
    assert_near(number_at(load_json(temp_path("state")), "profile.runs"), 3, 0);
    assert_memory_equal(read_file(guest_save).data, before.data, before.size);
    assert_exit(RUN(FIXTURE, "--headless", "--ticks", "1", "--save-dir", folders[0], "--state",
                    temp_path("state")),
                0);
    assert_near(number_at(load_json(temp_path("state")), "profile.runs"), 4, 0);
}

TEST(another_version_or_game_is_turned_away_and_the_host_waits_on) {
    Process *host = START(FIXTURE, QUICK, "--host", "0");
    Result result = RUN(PROGRAM_FIXTURE_NEXT, QUICK, "--join", address_of(host));
    assert_exit(result, 2);
    assert_contains(result.err, "the host has rules 1 and the guest 2");
    result = RUN(PROGRAM_PLATFORMER, QUICK, "--join", address_of(host));
    assert_exit(result, 2);
    assert_contains(result.err, "the host plays fixture and the guest platformer");
    result = process_stop(host, SIGINT);
    assert_exit(result, 0);
    assert_contains(result.err, "A guest was turned away: the host has rules 1");
}

TEST(a_planted_desync_stops_both_with_its_tick_and_field_and_keeps_the_replay) {
    const char *folders[] = {temp_folder(), temp_folder()};
    Process *host = START(FIXTURE, QUICK, "--host", "0", "--save-dir", folders[0]);
    Process *both[] = {host, START(PROGRAM_FIXTURE_DRIFTED, QUICK, "--join", address_of(host),
                                   "--net-sim", "rtt=100,loss=10", "--save-dir", folders[1])};
    for (int i = 0; i < RP_LENGTH(both); i++) {
        Result result = process_finish(both[i]);
        assert_exit(result, 1);
        assert_contains(
            result.err,
            "Desync at tick 70: for player 1 and then player 2, heroes[1].secret is 0, then 1.");
        result = RUN(i ? PROGRAM_FIXTURE_DRIFTED : FIXTURE, "--headless", "--replay",
                     format("%s/crash.replay", folders[i]));
        assert_true(number_at(summary_of(result), "ticks") >= 70);
    }
}

static Process *start_player(const char *flag, const char *where, const char *room,
                             const char *name) {
    return START(FIXTURE, "--headless", "--bot", "demo", "--ticks", "420", flag, where,
                 "--save-dir", temp_path(name), "--events", temp_path(format("%s.events", name)),
                 room ? "--room" : "--prediction", room ? room : "8");
}

static void kill_one_and_start_it_again(const char *relay, bool kills_host) {
    const char *room = relay ? "again" : NULL;
    Process *host = start_player(relay ? "--relay" : "--host", relay ? relay : "0", room, "host");
    const char *where = relay ? relay : address_of(host);
    printed_after(host->err_path, "hosting ");
    Process *guest = start_player(relay ? "--relay" : "--join", where, room, "guest");
    Process **victim = kills_host ? &host : &guest;
    wait_for_tick(temp_path("guest.events"), 100);
    process_stop(*victim, SIGKILL);
    *victim = start_player(relay        ? "--relay"
                           : kills_host ? "--host"
                                        : "--join",
                           where, room, kills_host ? "host" : "guest");
    json_t *end = finish(*victim);
    assert_same_end(end, finish(kills_host ? guest : host));
    assert_near(number_at(end, "ticks"), 420, 0);
    assert_near(number_at(end, "online.player"), kills_host ? 1 : 2, 0);
    json_t *events = load_events(temp_path("host.events"));
    size_t count = json_array_size(events);
    assert_near(number_at(json_array_get(events, count - 1), "player"), 2, 0);
    assert_near(number_at(json_array_get(events, count - 2), "player"), 1, 0);
    assert_true(number_at(json_array_get(events, count - 2), "tick") > 380);
}

TEST(a_guest_killed_with_kill_9_takes_the_same_seat) {
    kill_one_and_start_it_again(NULL, false);
}

TEST(a_host_killed_with_kill_9_takes_the_same_seat) {
    kill_one_and_start_it_again(NULL, true);
}

TEST(a_host_killed_in_a_room_takes_the_room_again) {
    kill_one_and_start_it_again(start_relay(), true);
}

TEST(each_side_is_told_who_left) {
    for (int host_leaves = 0; host_leaves < 2; host_leaves++) {
        Process *host =
            START(FIXTURE, "--headless", "--host", "0", "--ticks", host_leaves ? "30" : "90");
        Process *guest = START(FIXTURE, "--headless", "--join", address_of(host), "--ticks",
                               host_leaves ? "9000" : "30");
        json_t *end = finish(host_leaves ? guest : host);
        assert_contains(read_text((host_leaves ? guest : host)->err_path),
                        host_leaves ? "The host left" : "Player 2 left");
        assert_in_range(number_at(end, "ticks"), host_leaves ? 30 : 90, 90);
    }
}

TEST(bad_netplay_flags_are_refused_with_their_cause) {
    static const char *const cases[][5] = {
        {"--host", "0", "--join", "127.0.0.1:9", "give one of"},
        {"--host", "0", "--players", "3", "--players: 3 is out of range; use 2\n"},
        {"--host", "0", "--input-delay", "11", "--input-delay: "},
        {"--host", "0", "--prediction", "21", "--prediction: "},
        {"--host", "0", "--net-sim", "rt=5", "rtt"},
        {"--host", "0", "--net-sim", "loss=101", "--net-sim: loss: "},
        {"--host", "0", "--spectate", "--sync-test", "add --join or --room"},
        {"--host", "0", "--bot", "idle", "one seat"},
        {"--host", "99999", "--seed", "1", "--host: "},
        {"--join", "nonsense", "--seed", "1", "--join: "},
        {"--relay", "ws://127.0.0.1:9", "--seed", "1", "add --host, --join or --room"},
        {"--relay", "http://127.0.0.1:9", "--room", "a", "ws"},
        {"--relay", "ws://127.0.0.1:9", "--room", "a b", "no room code"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Result result = RUN(FIXTURE, QUICK, cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
        assert_exit(result, 2);
        assert_contains(result.err, cases[i][4]);
    }
    assert_contains(RUN(PROGRAM_HELLO, QUICK, "--host", "0").err, "one player");
}
