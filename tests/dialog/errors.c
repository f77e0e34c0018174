#include "dialog/tool.h"

static char *repeated(const char *part, int times) {
    char *text = scratch(strlen(part) * (size_t)times + 1);
    for (char *end = text; times--;) {
        end = stpcpy(end, part);
    }
    return text;
}

TEST(each_mistake_is_named_by_line_and_column) {
    static const char *const mistakes[][2] = {
        {"A: a\n  { A: b\nA: c", "2:3: error: this { never closes"},
        {"A: a\n\t}", "2:2: error: this } closes no choice"},
        {"{ A: a\n} A: b", "2:3: error: a } stands alone"},
        {"var: haggle\ngoto: hagle",
         "2:7: error: there is no label named 'hagle'; did you mean 'haggle'?"},
        {"goto: nowhere", "1:7: error: there is no label named 'nowhere'; add 'var:'"},
        {"var: a\nA: b\nvar: a", "3:6: error: the label 'a' is on line 1 already"},
        {"goto:", "1:6: error: a label's name belongs here"},
        {"Just words", "1:1: error: this line has no speaker; write 'Name: text'"},
        {": words", "1:1: error: this line has no speaker"},
        {"{ words\n}", "1:3: error: this line has no speaker"},
        {"goto haggle", "1:1: error: this line has no speaker; did you mean 'goto:'?"},
        {"End", "1:1: error: this line has no speaker; did you mean 'end'?"},
        {"???: who?", "1:1: error: a speaker's name needs"},
        {"speakers: Ada, Bo\nAda: a\nAdda: b",
         "3:1: error: the speaker 'Adda' is not listed; did you mean 'Ada'?"},
        {"set: asked = 1\n[askd > 0] A: a",
         "2:2: error: the variable 'askd' is never set; did you mean 'asked'?"},
        {"Zoë: é ${gold}", "1:10: error: the variable 'gold' is never set; add a 'set:'"},
        {"set: n = 1\nA: ${n", "2:4: error: this ${ never closes"},
        {"Zoë: caf\xe9", "1:9: error: this is not UTF-8"},
        {"A: caf\xe9", "1:7: error: this is not UTF-8"},
        {"[wave A: a", "1:1: error: this [ never closes"},
        {"[a and b]", "1:1: error: an action is one name"},
        {"[2nd] A: a", "1:2: error: a name belongs here"},
        {"[a b] A: a", "1:4: error: the condition should end here"},
        {"[(a or b] A: a", "1:9: error: a ) belongs here"},
        {"[a] var: x", "1:5: error: this line cannot have a condition"},
        {"set: n * 2", "1:8: error: =, += or -= belongs here"},
        {"set: n = 1.5", "1:10: error: a whole number belongs here"},
        {"set: n = 9999999999", "1:10: error: a whole number belongs here"},
        {"set: n = 1 + 2", "1:12: error: the line should end here"},
        {"set: met = 1\n[met] A: a", "2:2: error: 'met' is a variable; compare it"},
        {"[pay]\n[pay] A: a", "2:2: error: 'pay' is an action elsewhere"},
    };
    for (int i = 0; i < RP_LENGTH(mistakes); i++) {
        Result result = dialog("check", mistakes[i][0]);
        assert_exit(result, 2);
        assert_contains(result.err, format("a.dialog:%s", mistakes[i][1]));
        expect(count_of(result.err, "error:") == 1, "one mistake gave: %s", result.err);
    }
}

TEST(all_mistakes_come_in_one_run_in_order_and_nothing_is_printed_or_baked) {
    Result result = dialog("table", "goto: x\nwords\n}\n{ A: a\nA: ${n} \xff");
    assert_exit(result, 2);
    assert_string_equal(result.out, "");
    assert_int_equal(count_of(result.err, "error:"), 6);
    assert_true(strstr(result.err, ":1:7:") < strstr(result.err, ":2:1:"));
    write_text(temp_path("assets/a.dialog"), "words\nmore words");
    result = RUN(PROGRAM_REPRISE_TOOL, "bake", temp_path("assets"), "-o", temp_path("out"));
    assert_exit(result, 2);
    assert_int_equal(count_of(result.err, "error:"), 2);
    assert_false(file_exists(temp_path("out/assets.pack")));
}

static const char *nested(int depth) {
    return format("%s%s", repeated("{ A: a\n", depth), repeated("}\n", depth));
}

TEST(each_limit_passes_just_inside_and_is_refused_just_outside) {
    const char *const limits[][3] = {
        {nested(64), nested(65), "65:1: error: menus may nest 64 deep"},
        {repeated("{ A: a\n}\n", 32), repeated("{ A: a\n}\n", 33), "a menu may have 32 choices"},
        {format("A: %s", repeated("a", 1497)), format("A: %s", repeated("a", 1498)), "1500 bytes"},
        {format("[%sa] A: a", repeated("not ", 63)), format("[%sa] A: a", repeated("not ", 64)),
         "nests too deeply"},
    };
    for (int i = 0; i < RP_LENGTH(limits); i++) {
        assert_exit(dialog("check", limits[i][0]), 0);
        Result result = dialog("check", limits[i][1]);
        assert_contains(result.err, limits[i][2]);
        assert_int_equal(count_of(result.err, "error:"), 1);
    }
}

TEST(scrambled_talks_never_crash_it) {
    static const char *const parts[] = {
        "{ ",     "}",       "[",           "] ",   "A: ",  "> ",          "\n",   "\n", "\n",
        "var: a", "goto: a", "set: n += 1", "once", " or ", "not ",        "(",    ")",  "n > 2",
        "${n}",   "${",      "\\",          "end",  "ok",   "speakers: A", "\xff", "#"};
    uint32_t bits = 1;
    for (int round = 0; round < 150; round++) {
        const char *text = "";
        for (int i = 0; i < 40; i++) {
            bits = bits * 1664525 + 1013904223;
            text = format("%s%s", text, parts[(bits >> 16) % RP_LENGTH(parts)]);
        }
        Result result = dialog("check", text);
        expect(result.exit == 0 || result.exit == 2, "%s\n%s", text, result.err);
    }
}
