/* The tool's usage, `reprise unpack` and `reprise sound`. */
#include "bake/samples.h"

#include "audio/synth.h"

#define TOOL(...) RUN(PROGRAM_REPRISE_TOOL, __VA_ARGS__)

TEST(the_tool_has_help_and_refuses_bad_usage) {
    static const char *const cases[][5] = {
        {"give a command"},
        {"the nearest is 'bake'", "baek"},
        {"-o is missing; write reprise bake ASSETS -o OUT", "bake", "a"},
        {"-o needs a value", "bake", "a", "-o"},
        {"does not take '--fast'", "bake", "--fast"},
        {"no/such: cannot list it", "bake", "no/such", "-o", "no/such"},
        {"PACK is missing", "unpack", "-o", "a"},
        {"unpack does not take 'b'", "unpack", "a", "b"},
        {"no/such: cannot read it", "unpack", "no/such", "-o", "no/such"},
        {"no/such.wav: cannot write it", "sound", "[1]", "-o", "no/such.wav"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Result result = TOOL(cases[i][1], cases[i][2], cases[i][3], cases[i][4]);
        assert_contains(result.err, cases[i][0]);
        assert_exit(result, 2);
    }
    assert_contains(TOOL("--help").out, "bake ASSETS -o OUT");
    assert_contains(TOOL("sound", "--help").out, "sound PARAMS -o FILE.wav");
    assert_string_equal(TOOL("--version").out, "reprise " RP_VERSION "\n");
}

TEST(unpack_writes_every_frame_untrimmed_under_its_files_name) {
    const char *pictures = bake_and_unpack(
        ASSETS("a.hex", "ff8800", "art/Café Owner.sprite", "... ... 0..\n.0. ... ..."));
    assert_int_equal(count_files(pictures), 3);
    Picture first = load_png(format("%s/Café Owner.png", pictures));
    assert_true(first.width == 3 && first.height == 2 && count_color(first, 0) == 5);
    assert_int_equal(pixel_at(first, 1, 1), 0xff8800);
    assert_int_equal(count_color(load_png(format("%s/Café Owner.1.png", pictures)), 0), 6);
    assert_int_equal(pixel_at(load_png(format("%s/Café Owner.2.png", pictures)), 0, 0), 0xff8800);
}

static void unpack_is_refused(const RpPack *pack, size_t size, const char *message) {
    Result result =
        TOOL("unpack", write_file(temp_path("a.pack"), pack, size), "-o", temp_path("pictures"));
    assert_exit(result, 2);
    assert_contains(result.err, format("a.pack: %s", message));
    assert_false(file_exists(temp_path("pictures")));
}

TEST(unpack_refuses_a_damaged_pack_and_writes_nothing) {
    for (int damage = 0; damage < 4; damage++) {
        const RpPack *pack = bake(ASSETS("a.hex", "ffffff", "hero.sprite", "00"));
        RpPackSprite *hero = (RpPackSprite *)asset_named(pack, "SPRITE_HERO");
        unpack_is_refused(pack, pack->size / 4 * (size_t)damage, "the asset pack is damaged");
        if (damage == 0) {
            rp_text_set_((char *)rp_pack_at(pack, hero->stem), 5, "../x");
        }
        hero->width = (float[]){2, NAN, 1, 1e9f}[damage];
        unpack_is_refused(pack, pack->size, "a sprite in the pack is damaged");
    }
}

TEST(unpack_refuses_to_write_one_picture_over_another) {
    const RpPack *pack = bake(ASSETS("a.hex", "ffffff", "a.sprite", "0 0", "a.1.sprite", "0"));
    unpack_is_refused(pack, pack->size, "two pictures would both be a.1.png");
}

TEST(sound_writes_the_synths_samples_from_a_list_or_a_file) {
    const char *list = "zzfx(...[,,925,.04,.3]); // coin";
    assert_exit(TOOL("sound", list, "-o", temp_path("a.wav")), 0);
    assert_exit(TOOL("sound", "-o", temp_path("b.wav"), write_text(temp_path("coin"), list)), 0);
    assert_true(same_files(temp_path("a.wav"), temp_path("b.wav")));
    int32_t length = 0;
    const float *wanted = at_test_end(
        free, rp_synth_render_all(asset_named(bake(ASSETS("a.zzfx", list)), "SOUND_A"), &length));
    File wav = read_file(temp_path("a.wav"));
    assert_int_equal(wav.size, 44 + 2 * length);
    assert_memory_equal(wav.data + 20, "\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data", 20);
    for (int32_t i = 0; i < length; i++) {
        assert_near(((const int16_t *)(void *)wav.data)[22 + i], wanted[i] * INT16_MAX, 0.51);
    }
    assert_exit(TOOL("sound", "-1,,440", "-o", temp_path("c.wav")), 0);
}

TEST(sound_refuses_a_bad_list_and_writes_nothing) {
    const char *cases[][2] = {
        {"[1,x]", "'[1,x]' is no file, and no ZzFX list: number 2 of the list"},
        {"1/lost.zzfx", "1/lost.zzfx: cannot read it"},
        {"[,,,,601]", "may last 600"},
        {write_text(temp_path("open"), "\n[1"), "open:2: the list's bracket never closes"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Result result = TOOL("sound", cases[i][0], "-o", temp_path("a.wav"));
        assert_exit(result, 2);
        assert_contains(result.err, cases[i][1]);
        assert_false(file_exists(temp_path("a.wav")));
    }
}
