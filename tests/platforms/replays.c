#include "platforms/replays.h"

const char *build_games(const char *name, const char *const *options) {
    const char *folder = format("%s/tests/platforms/%s", BUILD_FOLDER, name);
    const char *command[24] = {CMAKE,
                               "-S",
                               SOURCE_FOLDER,
                               "-B",
                               folder,
                               "-GNinja",
                               "-DREPRISE_WINDOW=OFF",
                               "-DREPRISE_WERROR=ON",
                               "-DCMAKE_BUILD_TYPE=Plain",
                               "-DREPRISE_TOOL=" BUILD_FOLDER "/bin/reprise"};
    int count = 0;
    while (command[count]) {
        count++;
    }
    while (*options) {
        command[count++] = *options++;
    }
    assert_exit(process_finish(process_start(command)), 0);
    assert_exit(RUN(CMAKE, "--build", folder, "--target", "games"), 0);
    return format("%s/bin", folder);
}

static void check_replay(const char *game, const char *bot, const char *runner,
                         const char *program) {
    const char *replay = temp_path("run.replay");
    Result recorded = RUN(format("%s/bin/%s", BUILD_FOLDER, game), "--headless", "--seed", "7",
                          "--ticks", "20000", "--bot", bot, "--record", replay);
    Result replayed = RUN(runner, program, "--headless", "--replay", replay);
    assert_exit(replayed, 0);
    assert_lacks(replayed.err, "unverified");
    const char *wanted = text_at(summary_of(recorded), "hash");
    const char *got = text_at(summary_of(replayed), "hash");
    expect(strcmp(got, wanted) == 0, "%s under %s ends in %s, not %s", program, bot, got, wanted);
}

void check_replays(const char *runner, const char *folder, const char *ending) {
    char *rest = format("%s", GAMES);
    assert_contains(rest, "trench-run");
    for (const char *game = NULL; (game = strsep(&rest, " "));) {
        check_replay(game, "demo", runner, format("%s/%s%s", folder, game, ending));
        check_replay(game, "random", runner, format("%s/%s%s", folder, game, ending));
    }
}
