/* Each game's own save, as a release wrote it, beside the profile that the release read from it. */
#include "releases/kept.h"

static void opens_whole(const char *program, const char *fixture) {
    const char *saves = temp_folder();
    const char *stem = format(SOURCE_FOLDER "/tests/releases/%s", fixture);
    assert_exit(RUN("cp", format("%s.sav", stem), format("%s/profile.sav", saves)), 0);
    Result result =
        RUN(program, "--headless", "--ticks=1", "--save-dir", saves, "--state", temp_path("state"));
    assert_exit(result, 0);
    assert_string_equal(result.err, "");
    assert_kept(load_json(format("%s.json", stem)), load_json(temp_path("state")), fixture);
}

TEST(the_games_saves_of_version_1_open_whole) {
    opens_whole(PROGRAM_TRENCH_RUN, "version_1/trench-run");
    opens_whole(PROGRAM_FEAST_NIGHT, "version_1/feast-night");
    opens_whole(PROGRAM_OF_ALL_TRADES, "version_1/of-all-trades");
    opens_whole(PROGRAM_TOURNAMENT_ARC, "version_1/tournament-arc");
}
