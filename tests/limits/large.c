/* The limits that take much memory, or some time, to reach. */
#include "limits/limits.h"

#include "bake/aseprite_writer.h"
#include "bake/baker.h"
#include "decode/decode.h"
#include "host/keeper.h"
#include "host/playback.h"
#include "host/script.h"

#include <unistd.h>

#define MIB (1 << 20)

RP_STRUCT(World, (int32_t, unused));
RP_STRUCT(Diary, (RP_TEXT(64 << 20), text));
RP_PROGRAM_(plain, World, .id = "plain");

TEST(text_files_maps_tables_and_songs_reach_their_limits) {
    const char *wide = format("%s\n", repeated("x", 1024));
    const char *chords =
        format("tempo: 1000\ninstrument: a = [1]\npattern: p\na x%s\norder:", repeated("+x", 1023));
    const TextLimit limits[] = {
        {"a.hex", "ff8800\n;", "a", "", 16 * MIB - 8, "16 MiB"},
        {"a.map", "size: 1x1\ntile: x = none\n", wide, "", 1024, "1048576 tiles"},
        {"a.csv", repeated("a,", 1024), "\n1", "", 1024 - 1, "1048576 cells"},
        {"a.song", chords, " p", "", 1024, "1048576 notes"},
    };
    cap_at(384);
    try_text_limits(limits, RP_LENGTH(limits));
}

TEST(an_input_script_may_be_16_mib) {
    const RpCartridge *cartridge = open_game(&plain, NULL, NULL);
    RpBytes *file = new_bytes();
    RpScript script;
    RpError error;
    cap_at(256);
    memset(rp_bytes_grow(file, (size_t)16 * MIB), '#', (size_t)16 * MIB);
    assert_true(rp_script_open(&script, cartridge, "a", file, &error));
    rp_bytes_add(file, "#", 1);
    assert_false(rp_script_open(&script, cartridge, "a", file, &error));
    assert_contains(error.text, "16 MiB");
}

TEST(a_frame_takes_4194304_quads) {
    RpCanvas *canvas = open_canvas(open_game(&plain, NULL, NULL));
    cap_at(512);
    for (int i = 0; i < 4194304; i++) {
        rp_box(canvas, rp_rect(0, 0, 1, 1), RP_WHITE);
    }
    assert_false(canvas->list_->failed);
    rp_box(canvas, rp_rect(0, 0, 1, 1), RP_WHITE);
    assert_contains(canvas->list_->failure.text, "4194304 quads");
}

/* The rest of the file is a hole, which takes no room on the disk. */
static const char *padded_picture(int bytes) {
    const char *folder = temp_folder();
    write_clear_png(format("%s/a.png", folder), 1, 1);
    assert_int_equal(truncate(format("%s/a.png", folder), bytes), 0);
    return folder;
}

TEST(a_binary_file_may_be_512_mib) {
    cap_at(1280);
    try_folder_limit(padded_picture, 512 * MIB, "512 MiB");
}

static const char *verdict_on_aseprite(const RpBytes *file) {
    Sprite sprite = {0};
    RpError error;
    bool decoded = decode_aseprite(file, &sprite, &error);
    sprite_free(&sprite);
    return decoded ? "decoded" : format("%s", error.text);
}

TEST(an_aseprite_file_may_have_67108864_pixels_in_its_frames_and_in_its_tilesets) {
    cap_at(384);
    RpBytes *file = ase_start(8192, 8192, 1);
    ase_frame(100);
    ase_tileset(8192, 8192, 1, NULL);
    assert_string_equal(verdict_on_aseprite(file), "decoded");
    ase_tileset(1, 1, 1, NULL);
    assert_contains(verdict_on_aseprite(file), "tilesets, of 67108864 pixels");
    ase_frame(100);
    assert_contains(verdict_on_aseprite(file), "67108864 in all");
}

static void close_baker(void *baker) {
    free_baker(baker);
}

/* The pixels are never touched, so they cost addresses and no memory. */
static void add_picture(Baker *baker, int side) {
    Image image = {side, side, calloc((size_t)side * (size_t)side, 4)};
    assert_non_null(image.rgba);
    atlas_take(baker, image, pack_add(baker, &(RpPackFrame){0}, sizeof(RpPackFrame)));
}

TEST(pictures_past_1_gib_are_refused_before_any_more_are_read) {
    Baker *baker = at_test_end(close_baker, scratch(sizeof *baker));
    RpError error;
    cap_at(1280);
    for (int i = 0; i < 4; i++) {
        add_picture(baker, 8192);
    }
    assert_true(pack_check_size(baker, &error));
    add_picture(baker, 1);
    assert_false(pack_check_size(baker, &error));
    assert_contains(error.text, "1 GiB of atlas");
    assert_false(atlas_finish(baker, &(RpPack){0}, &error));
}

static void close_keeper(void *keeper) {
    rp_keeper_close(keeper);
}

static RpKeeper *open_diary(const RpCartridge *cartridge, Diary *diary) {
    RpKeeper *keeper = at_test_end(close_keeper, scratch(sizeof *keeper));
    RpError notice;
    expect(rp_keeper_open(keeper, cartridge, temp_path("saves"), "a.sav", RP_TYPE(Diary), diary,
                          &notice),
           "%s", notice.text);
    return keeper;
}

/* The envelope and the encoding take 37 bytes. */
TEST(a_save_may_be_64_mib_and_a_larger_one_leaves_it_safe) {
    enum { LENGTH = 64 * MIB - 37 };
    const RpCartridge *cartridge = open_game(&plain, NULL, NULL);
    Diary *diary = scratch(sizeof *diary);
    RpError notice;
    cap_at(1024);
    RpKeeper *keeper = open_diary(cartridge, diary);
    memset(diary->text, 'a', LENGTH);
    assert_true(rp_keeper_store(keeper, diary, &notice));
    assert_int_equal(keeper->stored.size, 64 * MIB);
    diary->text[LENGTH] = 'a';
    assert_false(rp_keeper_store(keeper, diary, &notice));
    assert_contains(notice.text, "64 MiB");
    open_diary(cartridge, diary);
    assert_int_equal(strlen(diary->text), LENGTH);
}

/* Its last block claims more than the file has, so the hole reads as a replay that is cut off. */
TEST(a_replay_may_be_1_gib) {
    RpRecorder recorder;
    RpPlayback playback;
    RpError error;
    rp_recorder_open(&recorder, open_game(&plain, NULL, NULL), (RpStart){0}, NULL, 0);
    rp_bytes_add_fixed(&recorder.bytes, UINT32_MAX, 8);
    const char *path = write_file(temp_path("a.replay"), recorder.bytes.data, recorder.bytes.size);
    rp_recorder_close(&recorder);
    cap_at(2304);
    for (int past = 0; past < 2; past++) {
        assert_int_equal(truncate(path, 1024 * MIB + past), 0);
        bool opened = rp_playback_open(&playback, path, "plain", &error);
        rp_playback_close(&playback);
        assert_int_equal(opened, !past);
    }
    assert_contains(error.text, "1024 MiB");
}
