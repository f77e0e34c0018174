/* The project's own two lint rules catch what they are for, and nothing else. */
#include "support/support.h"

static Result lint(const char *rule, const char *path, const char *text) {
    const char *folder = temp_folder();
    write_text(format("%s/%s", folder, path), text);
    return RUN("sh", "-c", "cd \"$0\" && awk -f \"$1\" \"$2\"", folder,
               format("%s/%s.awk", SOURCE_FOLDER, rule), path);
}

TEST(two_draws_in_one_expression_are_flagged) {
    static const char *const bad[] = {
        "f(rp_random(rng), rp_random(rng));",
        "x = rp_random(&world->rng) -\n    rp_random_int(&world->rng, 0, 3);",
        "RpVec2 at = {rp_random(&rng), rp_random(&rng)};",
        "float all[] = {\n    rp_random(rng),\n    roll(rng, 6),\n};",
    };
    for (int i = 0; i < RP_LENGTH(bad); i++) {
        Result result = lint("cmake/draws", "game.c", format("\n%s\n", bad[i]));
        expect(result.exit == 1, "%s passed", bad[i]);
        assert_contains(result.out, "game.c:");
    }
}

TEST(draws_in_a_fixed_order_are_not) {
    assert_exit(lint("cmake/draws", "game.c",
                     "a = rp_random(rng); b = rp_random(rng);\n"
                     "if (rp_random_chance(rng, 0.5f) && rp_random(rng) > 0) {\n"
                     "    c = rp_random_between(rng, 0, rp_random(rng));\n"
                     "}\n"
                     "/* f(rp_random(rng),\n   rp_random(rng)) */\n"
                     "d = rp_random(rng) > 0 ? rp_random(rng) : 0;\n"),
                0);
}

TEST(an_include_that_points_back_up_the_layers_is_flagged) {
    static const char *const bad[][2] = {
        {"src/core/a.c", "#include \"host/host.h\"\n"},
        {"src/draw/a.c", "#include \"audio/mixer.h\"\n"},
        {"src/host/a.c", "#include \"platform/sdl/sdl.h\"\n"},
        {"src/host/a.c", "#include <unistd.h>\n"},
        {"src/audio/a.c", "    fprintf(stderr, \"x\");\n"},
        {"games/a/a.c", "#include \"core/pack.h\"\n"},
        {"games/a/a.c", "#include \"../../src/core/pack.h\"\n"},
        {"examples/a/a.c", "#include <reprise/detail/store.h>\n"},
    };
    for (int i = 0; i < RP_LENGTH(bad); i++) {
        expect(lint("scripts/layers", bad[i][0], bad[i][1]).exit == 1, "%s passed in %s", bad[i][1],
               bad[i][0]);
    }
    assert_exit(
        lint("scripts/layers", "src/host/a.c", "#include \"draw/list.h\"\n#include <stdio.h>\n"),
        0);
}
