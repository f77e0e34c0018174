#include "dialog/tool.h"

static const char *play(const char *path, const char *typed) {
    Result result = RUN("sh", "-c", "exec \"$0\" dialog play \"$1\" < \"$2\"", PROGRAM_REPRISE_TOOL,
                        path, write_text(temp_path("typed"), typed));
    assert_exit(result, 0);
    return result.out;
}

TEST(a_writer_plays_by_number_and_answers_for_the_game) {
    assert_string_equal(
        play(FERRY, "n\n1\nperhaps\ny\n7\n1\n"),
        "Ferryman: One coin, one crossing.\n"
        "[has_coin]? (y/n) "
        "  1. Ada: Could I row instead?\n  2. Ada: I'll swim.\nChoose 1 to 2: "
        "Ferryman: With those arms?\n"
        "[has_coin]? (y/n) [has_coin]? (y/n) "
        "  1. Ada: Here you are.\n  2. Ada: I'll swim.\nChoose 1 to 2: Choose 1 to 2: "
        "[pay_coin]\nFerryman: Mind the step.\nFerryman: And don't touch the oars.\n"
        "(The end.)\n");
}

TEST(it_stops_when_the_input_does) {
    assert_contains(play(FERRY, "y\n"), "The input ended");
}

TEST(not_binds_tightest_then_and_then_or) {
    static const char *const conditions[] = {"a == 1 or b == 1 and c == 1",
                                             "(a = 1 or b != 0) and c >= 1",
                                             "not a > 0 and b > 0 or not (c <= 0 or a < 1)"};
    for (int bits = 0; bits < 8; bits++) {
        bool a = bits & 1;
        bool b = bits & 2;
        bool c = bits & 4;
        const bool wanted[] = {a || (b && c), (a || b) && c, (!a && b) || (c && a)};
        for (int i = 0; i < RP_LENGTH(conditions); i++) {
            const char *text = format("set: a = %d\nset: b = %d\nset: c = %d\n[%s] > held", a, b, c,
                                      conditions[i]);
            expect(count_of(play(talk_file(text), ""), "held") == wanted[i], "%s", text);
        }
    }
}

TEST(a_menu_with_all_hidden_is_skipped_and_sums_saturate) {
    assert_string_equal(
        play(talk_file("set: n = 2147483647\nset: n += 5\n{ [n < 0] A: a\nA: b\n}\n> ${n}!"), ""),
        "2147483647!\n(The end.)\n");
}

TEST(a_silent_loop_ends_in_an_error_and_not_a_hang) {
    Result result = dialog("play", "var: a\ngoto: a");
    assert_exit(result, 2);
    assert_contains(result.err, "loops without showing anything");
}

TEST(once_is_the_first_time_that_its_line_runs_and_not_once_every_time_after) {
    assert_string_equal(play(talk_file("var: a\nset: n += 1\n[once] > a${n}\n[not once] > b${n}\n"
                                       "[once and n > 1] > c${n}\n[n < 3] goto: a"),
                             ""),
                        "a1\nb2\nc2\nb3\n(The end.)\n");
}
