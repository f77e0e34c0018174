/* What `make package` and `make install` deliver. They are made from a clone with an SDL3 of its
 * own, and both are deleted before anything is used, so nothing can lean on them. The stages share
 * one test, since each would otherwise build the whole engine. */
#include "support/support.h"

#include <reprise/game.h>

#include <glob.h>

static const char fetching_project[] =
    "cmake_minimum_required(VERSION 3.21)\n"
    "project(fetcher C)\n"
    "include(FetchContent)\n"
    "FetchContent_Declare(Reprise GIT_REPOSITORY \"file://%s\" GIT_TAG main)\n"
    "FetchContent_MakeAvailable(Reprise)\n"
    "reprise_add_game(fetcher SOURCES game.c)\n";

#define SUCCEED(...) assert_exit(RUN(__VA_ARGS__), 0)
#define SHELL(script, ...) SUCCEED("bash", "-euo", "pipefail", "-c", script, "-", __VA_ARGS__)

static const char *in_package(const char *name) {
    return temp_path(format("où je l'ai mis/%s", name));
}

static const char *in_game(const char *name) {
    return temp_path(format("mon jeu à moi/%s", name));
}

static const char *only_match(const char *pattern) {
    glob_t found;
    expect(glob(temp_path(pattern), 0, NULL, &found) == 0 && found.gl_pathc == 1, "no %s", pattern);
    const char *path = format("%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static void clone_the_checkout(void) {
    const char *cache = getenv("XDG_CACHE_HOME");
    cache = format("%s/reprise", cache ? cache : format("%s/.cache", getenv("HOME")));
    SHELL("mkdir -p \"$2/checkout\" \"$2/cache/reprise\" && cd \"$1\"\n"
          "git ls-files -co --exclude-standard -z | tar c --null --ignore-failed-read -T - | tar x "
          "-C \"$2/checkout\"\n"
          "cd \"$2/checkout\" && git init -q -b main && git add -A\n"
          "git -c user.name=Test -c user.email=test@localhost commit -qm Copy\n"
          "[ ! -d \"$3/sdl3\" ] || cp -a \"$3/sdl3\" ../cache/reprise/\n"
          "[ ! -d \"$3/emscripten\" ] || ln -s \"$3/emscripten\" ../cache/reprise/",
          SOURCE_FOLDER, temp_path(""), cache);
    set_environment("XDG_CACHE_HOME", temp_path("cache"));
    set_environment("MAKEFLAGS", NULL);
}

static void a_project_takes_reprise_by_fetch_content(void) {
    const char *folder = temp_path("fetcher é");
    SUCCEED("cp", "-r", SOURCE_FOLDER "/examples/starter", folder);
    const char *url = strstr(fetching_project, "%s");
    write_text(format("%s/CMakeLists.txt", folder),
               format("%.*s%s%s", (int)(url - fetching_project), fetching_project,
                      temp_path("checkout"), url + 2));
    SUCCEED("cmake", "-S", folder, "-B", format("%s/build", folder), "-GNinja");
    SUCCEED("cmake", "--build", format("%s/build", folder));
    Result result = RUN(format("%s/build/fetcher", folder), "--headless", "--bot", "demo",
                        "--screenshot", temp_path("fetched.png"));
    assert_string_equal(text_at(summary_of(result), "ending"), "dawn");
    assert_true(count_color(load_png(temp_path("fetched.png")), 0x16263d) > 100000);
}

static void make_the_packages_and_delete_what_made_them(void) {
    SUCCEED("make", "-C", temp_path("checkout"), "package", "install",
            format("PREFIX=%s", temp_path("installed é")),
            "CMAKE_FLAGS=-DREPRISE_TESTS=OFF -DCMAKE_C_FLAGS_RELEASE=-O0");
    SHELL("mv \"$1\"/checkout/build/reprise*.{deb,tar.gz} \"$1\"\n"
          "rm -rf \"$1/checkout\" \"$1/cache/reprise/sdl3\"\n"
          "mkdir \"$2\" && tar xf \"$1\"/reprise*.tar.gz -C \"$2\" --strip-components 1\n"
          "dpkg-deb -x \"$1\"/reprise*.deb \"$1/deb\"",
          temp_path(""), in_package(""));
}

static void all_three_deliver_the_same_files(void) {
    const char *roots[] = {in_package(""), temp_path("installed é"), temp_path("deb/usr")};
    const char *lists[RP_LENGTH(roots)];
    for (int i = 0; i < RP_LENGTH(roots); i++) {
        lists[i] = RUN("sh", "-c", "cd \"$0\" && find . | sort", roots[i]).out;
        assert_string_equal(lists[i], lists[0]);
        SUCCEED(format("%s/bin/trench-run", roots[i]), "--headless", "--ticks", "60");
        SHELL("! grep -rIl \"$2\" \"$1\"", roots[i], temp_path("checkout"));
    }
    SHELL("for game in \"$1\"/games/*/ table-talk; do \"$2/$(basename \"$game\")\" --check; done",
          SOURCE_FOLDER, in_package("bin"));
    assert_contains(read_text(in_package("share/doc/reprise/docs/cheat-sheet.md")),
                    "(../../../reprise/engine/include/reprise/draw.h)");
    assert_true(file_exists(in_package("share/reprise/engine/include/reprise/draw.h")));
    assert_contains(read_text(in_package("share/applications/reprise-trench-run.desktop")),
                    "Name=Trench Run\n");
    const char *control = RUN("dpkg-deb", "-f", only_match("reprise*.deb")).out;
    assert_contains(control, "Version: " RP_VERSION "\n");
    assert_contains(control, ", libsodium");
    assert_contains(control, ", libwebsockets");
}

/* It presses a key until the game has done something worth saving. */
static void play_in_a_window(const char *program, const char *title, const char *key) {
    const char *saves = temp_folder();
    Process *game = START(program, "--save-dir", saves);
    display_focus(title);
    WAIT_UNTIL(RUN("xdotool", "keydown", key, "sleep", "0.1", "keyup", key).exit == 0 &&
               file_exists(format("%s/profile.sav", saves)));
    assert_exit(process_stop(game, SIGTERM), 0);
}

static void the_tool_makes_runs_tests_and_exports_a_game(void) {
    const char *tool = in_package("bin/reprise");
    SUCCEED(tool, "new", in_game(""));
    Result result = RUN(tool, "run", in_game(""), "--", "--headless", "--bot", "demo");
    assert_string_equal(text_at(summary_of(result), "ending"), "dawn");
    SUCCEED(tool, "test", in_game(""));
    result = RUN(tool, "export", in_game(""), "--native", "-o", temp_path("natif"));
    assert_exit(result, 0);
    assert_lacks(result.err, "warning");
    result = RUN(tool, "export", in_game(""), "--web", "-o", temp_path("toile"), "--relay",
                 "wss://relay.test");
    assert_exit(result, 0);
    assert_lacks(result.err, "warning");
    assert_contains(read_text(temp_path("toile/index.html")), "<title>mon jeu à moi</title>");
    Result native = RUN(temp_path("natif/mon-jeu-a-moi"), "--headless", "--bot", "demo");
    Result web = RUN("node", in_game("build/export-web/node/mon-jeu-a-moi.js"), "--headless",
                     "--bot", "demo");
    assert_string_equal(text_at(summary_of(web), "hash"), text_at(summary_of(native), "hash"));
}

/* pkg-config cannot quote every path, so this uses the plain one. */
static void plain_cmake_and_pkg_config_find_the_library(void) {
    SUCCEED("cmake", "-S", in_game(""), "-B", in_game("by hand"), "-GNinja",
            format("-DCMAKE_PREFIX_PATH=%s", temp_path("installed é")));
    SUCCEED("cmake", "--build", in_game("by hand"));
    SUCCEED(in_game("by hand/mon-jeu-a-moi"), "--headless", "--ticks", "60");
    set_environment("PKG_CONFIG_PATH", temp_path("deb/usr/lib/pkgconfig"));
    SHELL("cd \"$1\" && \"$2\" bake assets -o baked\n"
          "cc game.c baked/*.c $(pkg-config --variable=pack reprise) -Ibaked $(pkg-config --cflags "
          "--libs reprise) -o game\n"
          "./game --headless --ticks 60 --screenshot shot.png",
          in_game(""), in_package("bin/reprise"));
}

static void a_game_for_two_links_the_network_from_the_installed_library(void) {
    SHELL("cd \"$1\" && sed -i 's/\\.step = step/.players = 2, &/' game.c\n"
          "cc game.c baked/*.c $(pkg-config --variable=pack reprise) -Ibaked $(pkg-config --cflags "
          "--libs reprise) -o game\n"
          "cmake --build 'by hand'",
          in_game(""));
    const char *programs[] = {in_game("game"), in_game("by hand/mon-jeu-a-moi")};
    for (int i = 0; i < RP_LENGTH(programs); i++) {
        assert_contains(RUN("ldd", programs[i]).out, "libwebsockets");
        Result result = RUN(programs[i], "--headless", "--ticks", "1", "--join", "127.0.0.1:0");
        assert_contains(result.err, "port 0");
    }
}

static void the_native_zip_plays_with_nothing_else_left(void) {
    SHELL("cd \"$1\" && rm -rf natif deb 'installed é' \"$2\" \"$3\"\n"
          "mkdir player && cd player && cmake -E tar xf ../natif.zip",
          temp_path(""), in_package(""), in_game(""));
    const char *libraries = RUN("ldd", temp_path("player/mon-jeu-a-moi")).out;
    assert_contains(libraries, "/player/lib/libSDL3.so.0");
    assert_lacks(libraries, "libsodium");
    assert_lacks(libraries, "libwebsockets");
    play_in_a_window(temp_path("player/mon-jeu-a-moi"), "mon jeu .* moi", "Right");
}

TEST(the_packages_work_without_the_checkout) {
    clone_the_checkout();
    a_project_takes_reprise_by_fetch_content();
    make_the_packages_and_delete_what_made_them();
    all_three_deliver_the_same_files();
    display_start(1440, 900);
    play_in_a_window(in_package("bin/trench-run"), "Trench Run", "z");
    the_tool_makes_runs_tests_and_exports_a_game();
    plain_cmake_and_pkg_config_find_the_library();
    a_game_for_two_links_the_network_from_the_installed_library();
    the_native_zip_plays_with_nothing_else_left();
}
