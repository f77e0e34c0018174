/* Save files on a disk that fails, under a process that dies. */
#include "host/fixture.h"
#include "support/rig.h"

#include "core/hash.h"
#include "host/keeper.h"
#include "host/settings.h"

#include <errno.h>
#include <unistd.h>

RP_STRUCT(Purse, (int32_t, runs));
RP_PROGRAM_(keeping, Purse, .id = "fixture");

/* The bytes that the disk has room for. */
static size_t room = SIZE_MAX;

ssize_t __real_write(int descriptor, const void *data, size_t size);

ssize_t __wrap_write(int descriptor, const void *data, size_t size) {
    size = size < room ? size : room;
    room -= size;
    errno = ENOSPC;
    return size ? __real_write(descriptor, data, size) : -1;
}

static const char *in_saves(const char *name) {
    return temp_path(format("saves/%s", name));
}

static Result play(void) {
    return HEADLESS("--ticks=1", "--save-dir", temp_path("saves"), "--state",
                    temp_path("state.json"));
}

static int runs_after(Result result) {
    return (int)number_at(state_after(result), "profile.runs");
}

static void close_keeper(void *keeper) {
    room = SIZE_MAX;
    rp_keeper_close(keeper);
}

static RpKeeper *open_keeper(const RpCartridge *cartridge, Purse *purse) {
    RpKeeper *keeper = at_test_end(close_keeper, scratch(sizeof *keeper));
    RpError notice;
    *purse = (Purse){0};
    rp_keeper_open(keeper, cartridge, temp_path("saves"), "profile.sav", RP_TYPE(Purse), purse,
                   &notice);
    return keeper;
}

TEST(the_profile_carries_over_and_into_the_next_version) {
    assert_int_equal(runs_after(play()), 1);
    assert_int_equal(runs_after(play()), 2);
    assert_int_equal(runs_after(RUN(PROGRAM_FIXTURE_NEXT, "--headless", "--ticks=1", "--save-dir",
                                    temp_path("saves"), "--state", temp_path("state.json"))),
                     3);
    assert_int_equal(count_files(temp_path("saves")), 2);
}

TEST(a_damaged_save_is_set_aside_and_the_previous_one_loaded) {
    play();
    play();
    for (int i = 1; i <= 2; i++) {
        write_text(in_saves("profile.sav"), format("damage %d", i));
        Result result = play();
        assert_contains(result.err, "profile.sav was damaged, so the previous copy was loaded");
        assert_contains(result.err, format("profile.sav.damaged-%d", i));
        assert_int_equal(runs_after(result), 2);
    }
    assert_string_equal(read_text(in_saves("profile.sav.damaged-1")), "damage 1");
    assert_string_equal(read_text(in_saves("profile.sav.damaged-2")), "damage 2");
    assert_string_equal(play().err, "");
}

TEST(with_both_copies_damaged_it_starts_afresh_and_keeps_both) {
    write_text(in_saves("profile.sav"), "");
    write_text(in_saves("profile.sav.previous"), "older");
    Result result = play();
    assert_contains(result.err, "starts afresh");
    assert_int_equal(runs_after(result), 1);
    assert_true(file_exists(in_saves("profile.sav.damaged-1")));
    assert_string_equal(read_text(in_saves("profile.sav.previous.damaged-1")), "older");
}

static void write_newer_save(const char *path) {
    File file = read_file(DATA("version_1_profile.sav"));
    file.data[4] = 2;
    rp_put_fixed((uint8_t *)file.data + file.size - 8, rp_hash_bytes(file.data, file.size - 8), 8);
    write_file(path, file.data, file.size);
}

TEST(a_save_from_a_newer_format_is_left_untouched) {
    write_newer_save(in_saves("profile.sav"));
    write_newer_save(temp_path("copy"));
    Result result = play();
    assert_contains(result.err, "Nothing will be saved");
    assert_contains(result.err, "newer version");
    assert_int_equal(runs_after(result), 1);
    assert_true(same_files(in_saves("profile.sav"), temp_path("copy")));
    assert_int_equal(count_files(temp_path("saves")), 1);
}

TEST(a_newer_previous_copy_is_left_untouched_and_the_player_told) {
    write_text(in_saves("profile.sav"), "damage");
    write_newer_save(in_saves("profile.sav.previous"));
    write_newer_save(temp_path("copy"));
    assert_contains(play().err, "Nothing will be saved");
    assert_contains(play().err, "Nothing will be saved");
    play();
    assert_true(same_files(in_saves("profile.sav.previous"), temp_path("copy")));
}

TEST(a_disk_that_fills_at_any_byte_keeps_the_last_save_and_takes_a_retry) {
    const RpCartridge *cartridge = open_game(&keeping, NULL, NULL);
    Purse purse;
    RpError notice;
    RpKeeper *keeper = open_keeper(cartridge, &purse);
    assert_true(rp_keeper_store(keeper, &(Purse){1}, &notice));
    size_t needed = 2 * read_file(in_saves("profile.sav")).size;
    for (size_t space = 0; space < needed; space++) {
        room = space;
        assert_false(rp_keeper_store(keeper, &(Purse){2}, &notice));
        assert_contains(notice.text, "the last save is safe");
        assert_contains(notice.text, "free some space");
        assert_in_range(count_files(temp_path("saves")), 1, 2);
        open_keeper(cartridge, &purse);
        assert_int_equal(purse.runs, 1);
    }
    room = needed;
    assert_true(rp_keeper_retry(keeper, &notice));
    open_keeper(cartridge, &purse);
    assert_int_equal(purse.runs, 2);
}

TEST(a_save_that_is_recovered_on_a_full_disk_is_there_at_the_next_start) {
    const RpCartridge *cartridge = open_game(&keeping, NULL, NULL);
    Purse purse;
    play();
    play();
    write_text(in_saves("profile.sav"), "damage");
    room = 0;
    for (int start = 0; start < 2; start++) {
        open_keeper(cartridge, &purse);
        assert_int_equal(purse.runs, 1);
    }
}

TEST(deleting_the_save_starts_afresh) {
    play();
    play();
    remove(in_saves("profile.sav"));
    Result result = play();
    assert_int_equal(runs_after(result), 1);
    assert_string_equal(result.err, "");
}

/* The game saves on every tick, so it is almost always part of the way through a write. */
TEST(a_game_killed_while_saving_always_leaves_a_whole_save) {
    RpRng rng = rp_rng(1);
    int runs = runs_after(play());
    for (int round = 0; round < 25; round++) {
        File before = read_file(in_saves("profile.sav"));
        Process *game = START(PROGRAM_FIXTURE_DRIFTED, "--headless", "--ticks=2000000000",
                              "--set=save_every=1", "--save-dir", temp_path("saves"));
        for (File now = before; now.size == before.size && !memcmp(now.data, before.data, now.size);
             now = read_file(in_saves("profile.sav"))) {
            assert_false(process_ended(game));
            nap();
        }
        usleep((useconds_t)rp_random_int(&rng, 0, 3000));
        assert_string_equal(process_stop(game, SIGKILL).err, "");
    }
    Result result = play();
    assert_string_equal(result.err, "");
    assert_int_equal(runs_after(result), runs + 26);
    assert_int_equal(count_files(temp_path("saves")), 2);
}

TEST(a_version_1_profile_and_settings_still_open) {
    File file = read_file(DATA("version_1_profile.sav"));
    write_file(in_saves("profile.sav"), file.data, file.size);
    json_t *state = state_after(play());
    assert_near(number_at(state, "profile.runs"), 3, 0);
    assert_near(number_at(state, "profile.shots"), 300, 0);

    RpSettings *settings = scratch(sizeof *settings);
    RpError notice;
    file = read_file(DATA("version_1_settings.sav"));
    write_file(in_saves("settings.sav"), file.data, file.size);
    assert_true(rp_keeper_open(at_test_end(close_keeper, scratch(sizeof(RpKeeper))),
                               open_game(&keeping, NULL, NULL), temp_path("saves"), "settings.sav",
                               RP_TYPE(RpSettings), settings, &notice));
    assert_string_equal(json_text(NULL, RP_TYPE(RpSettings), settings),
                        "{\"music_volume\":6,\"effects_volume\":8,\"fullscreen\":false,"
                        "\"reduce_shake\":true,\"reduce_flashes\":false,"
                        "\"look_speed\":0,\"invert_look\":false,"
                        "\"extra_delay\":0,\"relay\":\"\",\"bindings\":["
                        "{\"set\":\"keys\",\"action\":\"fire\",\"controls\":\"Q\"}]}");
}
