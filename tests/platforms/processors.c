#include "platforms/replays.h"

TEST(every_game_replays_to_the_same_hash_on_arm64) {
    const char *folder = build_games(
        "arm64", ARGUMENTS("-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_SYSTEM_PROCESSOR=aarch64",
                           "-DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc", "-DCMAKE_C_FLAGS=-O2",
                           "-DCMAKE_EXE_LINKER_FLAGS=-static"));
    check_replays("qemu-aarch64", folder, "");
}

/* `make web` builds the Node runners. */
TEST(every_game_replays_to_the_same_hash_in_webassembly) {
    check_replays("node", BUILD_FOLDER "/node", ".js");
}

TEST(a_node_runner_takes_the_headless_flags_and_gives_the_same_files) {
    static const char *const flags[] = {"--record", "--state", "--events"};
    const char *script = write_text(temp_path("é.inputs"), "1 right\n20 fire\n400\n");
    const char *runners[][2] = {{"env", BUILD_FOLDER "/bin/trench-run"},
                                {"node", BUILD_FOLDER "/node/trench-run.js"}};
    const char *folders[] = {temp_folder(), temp_folder()};
    for (int i = 0; i < RP_LENGTH(runners); i++) {
        const char *folder = folders[i];
        Result result = RUN(
            runners[i][0], runners[i][1], "--headless", "--scene", "flight", "--sync-test",
            "--inputs", script, "--save-dir", format("%s/saves", folder), "--wav",
            format("%s/sound.wav", folder), flags[0], format("%s/%s", folder, flags[0]), flags[1],
            format("%s/%s", folder, flags[1]), flags[2], format("%s/%s", folder, flags[2]));
        assert_exit(result, 0);
        assert_int_equal(read_file(format("%s/sound.wav", folder)).size, 44 + 400 * 735 * 4);
    }
    for (int i = 0; i <= RP_LENGTH(flags); i++) {
        const char *name = i < RP_LENGTH(flags) ? flags[i] : "saves/profile.sav";
        expect(same_files(format("%s/%s", folders[0], name), format("%s/%s", folders[1], name)),
               "%s differs", name);
    }
}

TEST(a_node_runner_refuses_bad_input_with_the_usual_exit_code) {
    Result result =
        RUN("node", BUILD_FOLDER "/node/hello.js", "--headless", "--replay", temp_path("gone"));
    assert_exit(result, 2);
    assert_contains(result.err, "gone: cannot read it");
    result = RUN("node", BUILD_FOLDER "/node/hello.js");
    assert_exit(result, 2);
    assert_contains(result.err, "use --headless");
}
