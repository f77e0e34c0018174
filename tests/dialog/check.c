/* What `reprise dialog check` finds by walking every path. */
#include "dialog/tool.h"

static void assert_clean(const char *text) {
    Result result = dialog("check", text);
    expect(result.exit == 0 && !*result.err, "%s\n%s", text, result.err);
}

static void assert_finds(const char *text, int exit, const char *finding) {
    Result result = dialog("check", text);
    assert_exit(result, exit);
    assert_contains(result.err, finding);
    expect(count_of(result.err, "a.dialog:") == 1, "one fault gave: %s", result.err);
}

TEST(a_sound_talk_gets_no_complaint) {
    assert_clean(read_text(FERRY));
    /* A predicate keeps its answer until the game gets to run, so one of these always shows. */
    assert_clean("var: a\n{ [rich] A: a\nend\n}\n{ [not rich] A: b\nend\n}\ngoto: a");
    assert_clean("set: n = 0\nvar: a\nset: n += 1\n[n < 50] goto: a\nA: done");
    assert_clean("var: a\n{ A: again\nset: n += 1\ngoto: a\n}\n{ [n > 20] A: enough\n}");
    assert_clean("var: a\n[once] goto: a\nA: done");
}

TEST(a_talk_may_be_had_twice) {
    assert_clean("[met > 0] A: You again.\nset: met = 1\n[not once] A: And again.\n");
}

TEST(a_silent_loop_is_an_error_with_the_choices_that_lead_to_it) {
    assert_finds("var: a\ngoto: a", 2, ":2:7: error: this loop can spin without showing anything;");
    assert_finds("{ A: Stay\n}\n{ A: Go\n{ A: Left\nvar: a\n[wait]\n[not ready] goto: a\n}\n}", 2,
                 ":7:19: error: this loop can spin without showing anything, after choosing "
                 "\"Go\", then \"Left\";");
    assert_finds("var: a\n{ [once] A: a\n}\n{ [once] A: b\n}\ngoto: a", 2,
                 "after choosing \"a\", then \"b\"");
    assert_finds("var: a\nset: n += 1\n[n > 0] goto: a", 2, ":3:15: error: this loop can spin");
}

TEST(a_line_that_can_never_be_shown_is_a_warning) {
    assert_finds("A: a\nend\nA: b", 0, ":3:1: warning: this line can never be shown");
    assert_finds("set: n = 1\n[n > 5] A: a", 0, ":2:9: warning: this line can never be shown");
    assert_finds("{ [a and not a] A: a\n}", 0, ":1:1: warning: this choice can never be shown");
}

TEST(a_point_of_no_return_is_a_warning_with_the_choices_that_lead_to_it) {
    assert_finds("{ A: Leave\nend\n}\n{ A: Stay\nvar: a\nB: Forever.\ngoto: a\n}", 0,
                 ":6:1: warning: from here the talk can never end, after choosing \"Stay\";");
    assert_finds("var: a\n{ [key == 0] A: Exit\nend\n}\n{ A: Drop it\nset: key = 1\ngoto: a\n}", 0,
                 ":6:1: warning: from here the talk can never end, after choosing \"Drop it\";");
}

TEST(it_says_when_it_stopped_at_its_state_limit) {
    assert_finds("var: a\n{ A: up\nset: n += 1\ngoto: a\n}\n{ A: down\nset: n -= 1\ngoto: a\n}\n"
                 "{ [n == 2000000000] A: far\n}\n{ A: out\n}",
                 0, "warning: the check stopped at its state limit");
}

TEST(a_variable_that_another_file_sets_is_tried_both_ways) {
    const char *setter = write_text(temp_path("b.dialog"), "set: gold = 1");
    const char *reader = talk_file("[gold > 99] A: rich\n[gold < 5] A: poor");
    assert_contains(RUN(PROGRAM_REPRISE_TOOL, "dialog", "check", reader).err, "is never set");
    Result both = RUN(PROGRAM_REPRISE_TOOL, "dialog", "check", reader, setter);
    assert_exit(both, 0);
    assert_string_equal(both.err, "");
}

TEST(a_keyword_that_is_misspelt_into_a_speaker_is_a_warning_unless_it_is_listed) {
    assert_finds("Set: gifts += 1", 0,
                 ":1:1: warning: 'Set' is taken for a speaker; did you mean 'set:'");
    assert_finds("A: a\nlabel: again", 0, "did you mean 'var:'");
    assert_clean("speakers: Set\nSet: I am the desert.");
}
