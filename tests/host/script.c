/* The text scripts of --inputs. */
#include "host/fixture.h"

static const char *script(const char *text) {
    return write_text(temp_path("script.txt"), text);
}

TEST(a_line_holds_until_the_next_and_the_last_ends_the_run) {
    const char *path = script("# tick  actions\n"
                              "30   right fire\n"
                              "45                    # nothing held\n"
                              "90   look=7,40        # degrees a second: right, up\n"
                              "120  pointer=64,90 click\n"
                              "200  left p2:fire\n");
    const char *events = temp_path("events");
    json_t *state = FINAL_STATE("--inputs", path, "--events", events);
    assert_near(number_at(state, "scenes.ticks"), 200, 0);
    assert_near(number_at(state, "heroes.0.at.x"), 100 + 15 - 1, 0);
    assert_near(number_at(state, "heroes.0.turned.x"), 3.5, 1e-4);
    assert_near(number_at(state, "heroes.0.turned.y"), 20, 1e-4);
    assert_string_equal(read_text(events),
                        "{\"tick\":30,\"name\":\"fire\",\"detail\":\"\",\"player\":1}\n"
                        "{\"tick\":120,\"name\":\"click\",\"detail\":\"64,90\",\"player\":1}\n"
                        "{\"tick\":200,\"name\":\"fire\",\"detail\":\"\",\"player\":2}\n");
}

TEST(a_script_stops_at_an_ending_that_comes_first) {
    assert_int_equal(ticks_of(HEADLESS("--inputs", script("1 right\n900\n"))), 200);
}

TEST(a_menu_entry_and_typing_happen_once) {
    const char *events = temp_path("events");
    json_t *state = FINAL_STATE("--scene=desk", "--events", events, "--inputs",
                                script("3 text=hé menu=forget\n9 text=llo\n20"));
    assert_string_equal(text_at(state, "typed"), "héllo");
    assert_int_equal(count_events(load_events(events), "forgot", NULL), 1);
}

TEST(a_bot_takes_the_seat_after_the_scripts) {
    json_t *state = FINAL_STATE("--inputs", script("1 stick=-0.5,0\n10 "), "--bot=demo");
    assert_near(number_at(state, "heroes.0.at.x"), 95.5, 0.1);
    assert_near(number_at(state, "heroes.1.at.x"), 110, 0);
}

TEST(a_script_from_notepad_plays_the_same) {
    static const char utf16[] = "\xff\xfe"
                                "5\0\t\0u\0p\0\r\0\n\0\r\0\n\0"
                                "9\0";
    const char *hash = hash_of(HEADLESS("--inputs", script("5 up\n9\n")));
    const char *path = write_file(temp_path("notepad.txt"), utf16, sizeof utf16 - 1);
    assert_string_equal(hash_of(HEADLESS("--inputs", path)), hash);
}

TEST(a_bad_script_is_refused_by_line) {
    static const char *const cases[][2] = {
        {"1 up\n\n5 rihgt", "script.txt:3: no action is named 'rihgt'; the nearest is 'right'"},
        {"up", "script.txt:1: a line starts with its tick"},
        {"5\n5", "script.txt:2: tick 5 follows tick 5"},
        {"1 p3:up", "there is no player 3; this game seats 2"},
        {"1 pointer=64, 90", "is not a pair"},
        {"1 stick=2,0", "out of range"},
        {"1 look=1e99,0", "out of range"},
        {"1 pointer=1e99,0", "out of range"},
        {"1 menu=forgot", "the nearest is 'forget'"},
        {"1 aim=1,1", "'aim=' is unknown"},
        {"1 text=0123456789abcdef", "a tick takes 15 bytes"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Result result = HEADLESS("--inputs", script(cases[i][0]));
        assert_contains(result.err, cases[i][1]);
        assert_exit(result, 2);
    }
}
