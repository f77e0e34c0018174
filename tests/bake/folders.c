/* `reprise bake`: which files it takes, what it names them, and what it writes. */
#include "support/rig.h"

#include <sys/stat.h>
#include <unistd.h>

static Result bake_into(const char *folder, const char *out) {
    return RUN(PROGRAM_REPRISE_TOOL, "bake", folder, "-o", temp_path(out));
}

static ino_t file_number(const char *name) {
    struct stat about;
    assert_int_equal(stat(temp_path(name), &about), 0);
    return about.st_ino;
}

TEST(a_files_name_becomes_a_constant_with_a_hash_for_its_value) {
    static const char *const names[][2] = {{"sounds/Big Bang-2.ZZFX", "BIG_BANG_2"},
                                           {"Café Œuf.zzfx", "CAFE_OEUF"},
                                           {"the\xcc\x81 (1).zzfx", "THE_1"},
                                           {"Straße.zzfx", "STRASSE"},
                                           {"音.zzfx", "U97F3"}};
    for (int i = 0; i < RP_LENGTH(names); i++) {
        const char *constant = format("SOUND_%s", names[i][1]);
        assert_exit(bake_into(ASSETS(names[i][0], "[1]"), "out"), 0);
        assert_contains(read_text(temp_path("out/assets_sounds.h")),
                        format(" %s = 0x%08x,", constant, (unsigned)rp_asset_id(constant)));
    }
    assert_contains(bake_error(ASSETS("!!.zzfx", "[1]")), "no constant can be made");
}

TEST(two_files_with_one_name_or_one_hash_are_both_named) {
    const char *message = bake_error(ASSETS("a/big bang.zzfx", "[1]", "b/Big-Bang.zzfx", "[1]"));
    assert_contains(message, "a/big bang.zzfx and ");
    assert_contains(message, "b/Big-Bang.zzfx would both be SOUND_BIG_BANG");
    message = bake_error(ASSETS("rubtig.zzfx", "[1]", "htthwl.zzfx", "[1]"));
    assert_contains(message, "have the same hash");
}

TEST(litter_is_ignored_and_anything_else_unknown_is_warned_of) {
    Result result = bake_into(ASSETS(".DS_Store", "", "Thumbs.db", "", "a.zzfx~", "", "~$a.csv", "",
                                     ".git/a.png", "", "notes.txt", ""),
                              "out");
    assert_exit(result, 0);
    assert_contains(result.err, "notes.txt is no kind of asset");
    assert_string_equal(strchr(result.err, '\n'), "\n");
}

TEST(the_same_files_give_the_same_pack_wherever_and_whenever_they_were_made) {
    const char *first =
        ASSETS("a.hex", "ffffff", "b.sprite", "0.0", "c.sprite", "00", "t.csv", "a");
    const char *second =
        ASSETS("t.csv", "a", "c.sprite", "00", "b.sprite", "0.0", "a.hex", "ffffff");
    assert_exit(bake_into(first, "first"), 0);
    assert_exit(bake_into(format("%s//", second), "second"), 0);
    assert_true(same_files(temp_path("first/assets.pack"), temp_path("second/assets.pack")));
}

TEST(adding_a_sound_rewrites_only_the_sounds_header_and_a_failure_nothing) {
    const char *folder = ASSETS("a.zzfx", "[1]", "a.hex", "ffffff");
    assert_exit(bake_into(folder, "out"), 0);
    ino_t all = file_number("out/assets.h");
    ino_t palettes = file_number("out/assets_palettes.h");
    ino_t sounds = file_number("out/assets_sounds.h");
    write_text(format("%s/b.zzfx", folder), "[x]");
    assert_exit(bake_into(folder, "out"), 2);
    assert_int_equal(file_number("out/assets_sounds.h"), sounds);
    write_text(format("%s/b.zzfx", folder), "[2]");
    assert_exit(bake_into(folder, "out"), 0);
    assert_int_not_equal(file_number("out/assets_sounds.h"), sounds);
    assert_int_equal(file_number("out/assets_palettes.h"), palettes);
    assert_int_equal(file_number("out/assets.h"), all);
}

TEST(only_timing_that_step_can_read_reaches_the_timing_hash) {
    uint64_t hash = bake(ASSETS("a.hex", "ffffff", "a.sprite", "0 0"))->timing_hash;
    assert_int_equal(
        bake(ASSETS("a.hex", "000000", "a.sprite", "0. .0", "b.sprite", "0"))->timing_hash, hash);
    assert_int_not_equal(bake(ASSETS("a.hex", "ffffff", "a.sprite", "0 0 0"))->timing_hash, hash);
}

TEST(a_link_that_loops_and_a_file_past_the_limit_are_refused) {
    const char *folder = temp_folder();
    assert_int_equal(symlink(".", format("%s/again", folder)), 0);
    assert_contains(bake_error(folder), "look for a link that loops");
    folder = ASSETS("big.csv", "");
    assert_int_equal(truncate(format("%s/big.csv", folder), (16 << 20) + 1), 0);
    assert_contains(bake_error(folder), "big.csv: it is over the limit of 16 MiB");
}
