/* The timeline: seeking, playing on, segments, loops and exports. */
#include "dev/desk.h"
#include "host/fixture.h"

#include <gif_lib.h>

#include <inttypes.h>

enum { TICKS = 1000 };

static uint64_t hashes[TICKS + 1];

static void play_to(int32_t last) {
    for (hashes[now()] = hash(); now() < last; hashes[now()] = hash()) {
        advance(1);
    }
}

/* The stride shares no factor with the count, so it visits every tick, forward and back. */
static void expect_every_hash(void) {
    for (int i = 0; i <= TICKS; i++) {
        int32_t tick = i * 383 % (TICKS + 1);
        rp_reel_seek(&dev->reel, tick);
        assert_int_equal(now(), tick);
        expect(hash() == hashes[tick], "tick %d has another hash", (int)tick);
    }
}

static bool tune(const char *name, const char *value) {
    return rp_reloader_tune(&dev->reloader, &dev->reel, name, value, false, &(RpError){""});
}

TEST(seeking_gives_every_tick_the_hash_that_it_had_across_edits_and_reloads) {
    OPEN_FIXTURE("--bot=random", "--bot=random");
    play_to(350);
    edit("heroes.0.secret", "7");
    play_to(650);
    assert_true(tune("speed", "3"));
    play_to(TICKS);
    expect_every_hash();
    rp_reel_seek(&dev->reel, 349);
    assert_string_equal(shown("heroes.0.secret"), "0");
    rp_reel_seek(&dev->reel, 2 * TICKS);
    assert_string_equal(shown("heroes.0.secret"), "7");
    assert_int_equal(now(), TICKS);
}

TEST(the_tools_do_not_change_a_run) {
    OPEN_FIXTURE("--bot=random");
    advance(200);
    assert_string_equal(format("%016" PRIx64, hash()),
                        hash_of(HEADLESS("--bot=random", "--ticks=200")));
}

TEST(playing_on_from_the_past_forgets_the_future) {
    OPEN_FIXTURE("--dev");
    key(RP_KEY_RIGHT, true);
    play_to(700);
    key(RP_KEY_RIGHT, false);
    rp_dev_carry_out(dev, &(RpRequest){RP_DO_SEEK, 20});
    command(RP_DO_PLAY);
    assert_int_equal(dev->reel.history.last, 20);
    play_to(TICKS);
    assert_string_equal(shown("heroes.0.at"), "120, 50");
    expect_every_hash();
}

TEST(a_script_goes_back_with_the_run) {
    OPEN_FIXTURE("--inputs", write_text(temp_path("script"), "1 right\n20 down\n30 menu=forget\n"));
    advance(40);
    uint64_t first = hash();
    rp_dev_carry_out(dev, &(RpRequest){RP_DO_SEEK, 5});
    command(RP_DO_PLAY);
    advance(35);
    assert_int_equal(hash(), first);
}

static int ticks_in_frames(int count) {
    int32_t before = now();
    frames(count);
    return now() - before;
}

TEST(keys_pause_and_step_and_buttons_change_the_speed) {
    OPEN_FIXTURE("--bot=demo");
    assert_in_range(ticks_in_frames(20), 19, 20);
    click(372, 682);
    assert_in_range(ticks_in_frames(20), 38, 42);
    for (int i = 0; i < 3; i++) {
        click(278, 682);
    }
    assert_in_range(ticks_in_frames(40), 9, 11);
    function_key(5);
    int32_t paused = now();
    assert_int_equal(ticks_in_frames(10), 0);
    function_key(7);
    assert_int_equal(now(), paused + 1);
    function_key(6);
    function_key(6);
    assert_int_equal(now(), paused - 1);
}

TEST(dragging_the_timeline_moves_through_the_whole_run) {
    OPEN_FIXTURE("--bot=random");
    play_to(TICKS);
    command(RP_DO_PLAY);
    frames(1);
    point_at(680, 715);
    key(RP_MOUSE_LEFT, true);
    frames(1);
    assert_in_range(now(), 498, 502);
    assert_int_equal(hash(), hashes[now()]);
    point_at(0, 300);
    frames(1);
    assert_int_equal(now(), 0);
}

TEST(a_loop_plays_the_same_inputs_under_each_edit) {
    OPEN_FIXTURE("--dev");
    key(RP_KEY_RIGHT, true);
    advance(40);
    key(RP_KEY_RIGHT, false);
    command(RP_DO_LOOP);
    assert_contains(host.screen.notice, "Mark a stretch first");
    mark_stretch(10, 30);
    command(RP_DO_LOOP);
    advance(21 + 20);
    assert_string_equal(shown("heroes.0.at"), "130, 50");
    for (int speed = 2; speed <= 3; speed++) {
        assert_true(tune("speed", format("%d", speed)));
        assert_int_equal(now(), 10);
        advance(20);
        assert_string_equal(shown("heroes.0.at.x"), format("%d", 110 + 20 * speed));
    }
}

TEST(a_stretch_exports_as_a_replay_that_verifies_unless_it_spans_two_segments) {
    const char *path = temp_path("stretch.replay");
    RpError error;
    OPEN_FIXTURE("--bot=random");
    advance(100);
    edit("heroes.1.secret", "5");
    assert_true(tune("speed", "2"));
    play_to(400);
    mark_stretch(99, 300);
    assert_false(rp_export_replay(&dev->reel, path, &error));
    assert_contains(error.text, "cannot span the reload or edit at tick 100");
    assert_false(file_exists(path));

    mark_stretch(130, 300);
    assert_true(rp_export_replay(&dev->reel, path, &error));
    Result result = HEADLESS("--replay", path, "--sync-test", "--record", temp_path("again"));
    assert_string_equal(hash_of(result), format("%016" PRIx64, hashes[300]));
    assert_lacks(result.err, "unverified");
    assert_string_equal(hash_of(HEADLESS("--replay", temp_path("again"))), hash_of(result));

    mark_stretch(50, 100);
    assert_true(rp_export_replay(&dev->reel, path, &error));
    assert_near(number_at(FINAL_STATE("--replay", path), "heroes.1.secret"), 0, 0);
    assert_int_equal(hash(), hashes[100]);
}

TEST(a_stretch_exports_as_a_gif_of_the_game_alone) {
    RpError error;
    OPEN_FIXTURE("--bot=demo");
    advance(4000);
    frames(1);
    mark_stretch(0, 4000);
    assert_false(rp_export_gif(&dev->reel, temp_path("a.gif"), &error));
    assert_contains(error.text, "60 seconds");
    mark_stretch(10, 30);
    expect(rp_export_gif(&dev->reel, temp_path("a.gif"), &error), "%s", error.text);
    GifFileType *gif = DGifOpenFileName(temp_path("a.gif"), NULL);
    assert_true(gif && DGifSlurp(gif) == GIF_OK);
    int count = gif->ImageCount;
    bool has_games_shape = gif->SWidth * 180 == gif->SHeight * 320;
    DGifCloseFile(gif, NULL);
    assert_in_range(count, 10, 12);
    assert_true(has_games_shape);
    assert_int_equal(now(), 30);
}

TEST(a_replay_opens_as_a_timeline_to_take_over) {
    const char *last = hash_of(HEADLESS("--bot=demo", "--ticks=90", "--record", temp_path("run")));
    open_desk(&rp_program, (const RpPack *)rp_pack_bytes,
              ARGUMENTS("game", "--dev", "--replay", temp_path("run")));
    assert_int_equal(now(), 0);
    advance(100);
    assert_string_equal(format("%016" PRIx64, hash()), last);
    command(RP_DO_PLAY);
    key(RP_KEY_LEFT, true);
    advance(10);
    assert_string_equal(shown("heroes.0.at.x"), "180");
}

TEST(a_tick_that_fails_waits_for_the_edit_that_mends_it) {
    OPEN_FIXTURE("--set=fault=nan");
    advance(100);
    assert_int_equal(now(), 69);
    assert_contains(dev->reel.failure.text, "heroes");
    assert_false(host.stopped);
    assert_true(tune("fault", "none"));
    advance(10);
    assert_int_equal(now(), 79);
}

TEST(flags_that_write_a_whole_run_are_refused) {
    Result result = RUN(PROGRAM_FIXTURE, "--dev", "--record", temp_path("run"));
    assert_exit(result, 2);
    assert_contains(result.err, "--dev can change the past");
}
