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
