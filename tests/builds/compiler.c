/* What the public macros must not let through. */
#include "support/support.h"

static Result compile(const char *code) {
    const char *path =
        write_text(temp_path("a.c"), format("#include <reprise/reprise.h>\n%s\n", code));
    return RUN(COMPILER, "-std=c17", "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
               "-I", SOURCE_FOLDER "/include", path);
}

TEST(a_field_whose_size_or_meaning_varies_does_not_compile) {
    static const char *const fields[] = {"int32_t *, a",
                                         "int32_t, *a",
                                         "long, a",
                                         "size_t, a",
                                         "char, a",
                                         "int, a",
                                         "long, a, 4",
                                         "RP_LIST(long, 4), a",
                                         "RP_LIST(float *, 4), a",
                                         "int32_t, a : 3"};
    assert_exit(compile("RP_STRUCT(World, (int32_t, a), (RP_LIST(float, 4), b));"), 0);
    for (int i = 0; i < RP_LENGTH(fields); i++) {
        expect(compile(format("RP_STRUCT(World, (%s));", fields[i])).exit, "(%s) compiles",
               fields[i]);
    }
}

TEST(bool_is_a_field_where_it_is_no_macro) {
    assert_exit(compile("#undef bool\ntypedef _Bool bool;\nRP_STRUCT(World, (bool, on));"), 0);
}

TEST(an_enum_with_values_does_not_compile) {
    assert_contains(compile("RP_ENUM(Kind, KIND_A = 4);").err, "RP_ENUM takes names, not values");
}

TEST(a_function_for_another_state_does_not_compile) {
    const char *game = "RP_STRUCT(World, (float, a)); RP_STRUCT(Other, (float, a));\n"
                       "void step(World *, RpTick *);\n";
    assert_exit(compile(format("%sRP_GAME(World, .id = \"a\", .step = step);", game)), 0);
    assert_contains(compile(format("%sRP_GAME(Other, .id = \"a\", .step = step);", game)).err,
                    "incompatible");
}

TEST(a_plain_int_gets_a_plain_answer) {
    Result result = compile("RP_STRUCT(World, (int, score));");
    assert_contains(result.err, "use int32_t");
    assert_lacks(result.err, "undeclared");
}

TEST(a_list_may_end_in_a_comma) {
    assert_exit(compile("RP_ENUM(Kind, KIND_A, KIND_B,);\n"
                        "RP_STRUCT(World, (Kind, a), (float, b, 2),);\n"
                        "RP_ENTITIES(Things, 8, (float, a), (Kind, b),);\n"
                        "_Static_assert(RP_COUNT(Kind) == 2 && sizeof(World) == 12, \"\");\n"
                        "void f(Things *things) { rp_spawn(things, (a, 1), (b, KIND_B),); }"),
                0);
}

TEST(a_type_takes_as_many_members_as_the_limit_and_not_one_more) {
    static const struct {
        const char *start;
        const char *before;
        const char *after;
        int most;
    } kinds[] = {{"RP_STRUCT(Wide", "(float, ", ")", 128},
                 {"RP_ENUM(Wide", "", "", 128},
                 {"RP_ENTITIES(Wide, 8", "(float, ", ")", 63}};
    for (int i = 0; i < RP_LENGTH(kinds); i++) {
        const char *code = kinds[i].start;
        for (int n = 0; n < kinds[i].most; n++) {
            code = format("%s, %sm%d%s", code, kinds[i].before, n, kinds[i].after);
        }
        assert_exit(compile(format("%s);", code)), 0);
        assert_exit(compile(format("%s, %sextra%s);", code, kinds[i].before, kinds[i].after)), 1);
    }
}

TEST(a_games_table_takes_as_many_entries_as_the_limit_and_not_one_more) {
    static const char *const tables[] = {"actions[31", "scenes[31", "bots[15", "menu[7",
                                         "curves[15"};
    const char *game = "RP_STRUCT(World, (float, a)); RP_GAME(World, .id = \"a\"";
    const char *inside = game;
    for (int i = 0; i < RP_LENGTH(tables); i++) {
        const char *value = strstr(tables[i], "curves") ? "0" : "{0}";
        inside = format("%s, .%s] = %s", inside, tables[i], value);
        assert_contains(compile(format("%s, .%s + 1] = %s);", game, tables[i], value)).err,
                        "exceeds array bounds");
    }
    assert_exit(compile(format("%s);", inside)), 0);
}
