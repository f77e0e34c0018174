#include "dialog/tool.h"

/* The wanted table is written with ' for ", to be readable. */
static void assert_table(const char *text, const char *wanted) {
    Result result = dialog("table", text);
    char *json = format("%s", wanted);
    for (char *quote = json; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    assert_exit(result, 0);
    expect(json_equal(parse_json(result.out), parse_json(json)), "the table is %s", result.out);
}

TEST(lines_calls_and_jumps_are_a_row_each_and_comments_and_labels_none) {
    assert_table(
        "# hello\nvar: top\nA: one\n\n> two\n[wave]\ngoto: top\ngoto: last\nend\nvar: last",
        "[{'op':'line','speaker':'A','text':'one'}, {'op':'line','speaker':null,'text':'two'},"
        " {'op':'call','name':'wave'}, {'op':'jump','to':1}, {'op':'jump','to':7},"
        " {'op':'jump','to':0}, {'op':'jump','to':0}]");
    assert_table("", "[{'op':'jump','to':0}]");
}

TEST(every_body_but_a_menus_last_jumps_past_it_even_after_end) {
    assert_table(
        "{ A: a\nend\n}\n# between\n{ [rich] A: b\n{ B: c\n}\n{ B: d\n}\n}\n{ A: e\n}\nA: f",
        "[{'op':'choice','speaker':'A','text':'a','next':4,'if':null},"
        " {'op':'jump','to':0}, {'op':'jump','to':10},"
        " {'op':'choice','speaker':'A','text':'b','next':9,'if':'rich'},"
        " {'op':'choice','speaker':'B','text':'c','next':7,'if':null}, {'op':'jump','to':8},"
        " {'op':'choice','speaker':'B','text':'d','next':0,'if':null}, {'op':'jump','to':10},"
        " {'op':'choice','speaker':'A','text':'e','next':0,'if':null},"
        " {'op':'line','speaker':'A','text':'f'}, {'op':'jump','to':0}]");
}

TEST(a_label_parts_two_menus) {
    assert_table(
        "{ A: a\n}\nvar: x\n{ A: b\n}",
        "[{'op':'choice','speaker':'A','text':'a','next':0,'if':null},"
        " {'op':'choice','speaker':'A','text':'b','next':0,'if':null}, {'op':'jump','to':0}]");
}

TEST(guards_and_variables_have_rows_of_their_own) {
    assert_table(
        "set: n = 3\n[n > 1 and ok] set: n -= 2\nA: ${n} left",
        "[{'op':'set','name':'n','value':3}, {'op':'guard','else':4,'if':'n > 1 and ok'},"
        " {'op':'add','name':'n','value':-2}, {'op':'line','speaker':'A','text':'${n} left'},"
        " {'op':'jump','to':0}]");
}

TEST(marks_are_special_only_at_the_start_and_a_backslash_escapes) {
    static const char *const lines[][3] = {
        {"Ada: We're #1 :) see http://a.b/{c}", "Ada", "We're #1 :) see http://a.b/{c}"},
        {"  Old  Märta 老人 :  [sighs] > $5", "Old  Märta 老人", "[sighs] > $5"},
        {"\\#1 Fan\\: Bob: a\\\\b \\${x}", "#1 Fan: Bob", "a\\b ${x}"},
        {"ending: set: var", "ending", "set: var"},
    };
    for (int i = 0; i < RP_LENGTH(lines); i++) {
        json_t *table = parse_json(dialog("table", lines[i][0]).out);
        assert_string_equal(text_at(table, "0.speaker"), lines[i][1]);
        assert_string_equal(text_at(table, "0.text"), lines[i][2]);
    }
}

/* Each character of `text`, with line ends and tabs replaced. */
static const char *respell(const char *text, const char *start, const char *newline,
                           const char *tab, size_t width) {
    char *bytes = scratch(strlen(text) * 16);
    size_t size = (size_t)sprintf(bytes, "%s", start);
    for (; *text && text[1]; text++) {
        for (const char *part = *text == '\n'   ? newline
                                : *text == '\t' ? tab
                                                : (char[]){*text, 0};
             *part; part++, size += width) {
            bytes[size] = *part;
        }
    }
    return write_file(temp_path("a.dialog"), bytes, size);
}

TEST(how_a_file_was_saved_changes_nothing) {
    const char *text = read_text(FERRY);
    const char *wanted = RUN(PROGRAM_REPRISE_TOOL, "dialog", "table", FERRY).out;
    static const struct {
        const char *start;
        const char *newline;
        const char *tab;
        size_t width;
    } ways[] = {{"\xef\xbb\xbf", "\r\n", "\t", 1},
                {"\xff\xfe", "\r\n", "\t", 2},
                {"", " \t\n", "    ", 1},
                {"", "\r", "", 1}};
    assert_contains(wanted, "oars");
    for (int i = 0; i < RP_LENGTH(ways); i++) {
        const char *path =
            respell(text, ways[i].start, ways[i].newline, ways[i].tab, ways[i].width);
        assert_string_equal(RUN(PROGRAM_REPRISE_TOOL, "dialog", "table", path).out, wanted);
    }
}
