/* Outline fonts in the baker, and `reprise text`. HarfBuzz is asked for what it should give. */
#include "support/rig.h"

#include "bake/fonts.h"
#include "decode/typeface.h"
#include "draw/layout.h"

#include <hb.h>

#define SERIF "[font.serif]\nfamily = Noto Serif\n"

static const char *serif_path(void) {
    InstalledFont found;
    RpError error;
    expect(find_family("Noto Serif", NULL, &found, &error), "%s", error.text);
    const char *path = format("%s", rp_bytes_text(&found.path));
    rp_bytes_free(&found.path);
    return path;
}

static double shaped_width(const char *text, double size) {
    hb_blob_t *blob = hb_blob_create_from_file(serif_path());
    hb_face_t *face = hb_face_create(blob, 0);
    hb_font_t *font = hb_font_create(face);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, NULL, 0);
    double width = 0;
    for (unsigned i = 0; i < hb_buffer_get_length(buffer); i++) {
        width += hb_buffer_get_glyph_positions(buffer, NULL)[i].x_advance;
    }
    width *= size / hb_face_get_upem(face);
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return width;
}

static double printed_width(const char *font, const char *size, const char *text) {
    Result result = RUN(PROGRAM_REPRISE_TOOL, "text", font, size, text);
    assert_exit(result, 0);
    assert_contains(result.out, ".");
    return strtod(result.out, NULL);
}

static bool has_glyph(const RpPack *pack, const char *constant, uint32_t code) {
    const RpPackFont *font = asset_named(pack, constant);
    return rp_face_find(&(RpFace){font, RP_PACK_ITEMS(RpPackGlyph, pack, font->glyphs)}, code);
}

static Result bake_to(const char *folder, const char *out) {
    Result result = RUN(PROGRAM_REPRISE_TOOL, "bake", folder, "-o", out, "--verbose");
    assert_exit(result, 0);
    return result;
}

TEST(av_is_narrower_than_a_plus_v_by_what_harfbuzz_says) {
    double wanted = shaped_width("A", 64) + shaped_width("V", 64) - shaped_width("AV", 64);
    assert_true(wanted > 1);
    assert_near(printed_width("Noto Serif", "64", "A") + printed_width("Noto Serif", "64", "V") -
                    printed_width("Noto Serif", "64", "AV"),
                wanted, 0.01);
}

TEST(a_sentence_in_a_font_file_is_as_wide_as_harfbuzz_shapes_it) {
    static const char *const texts[] = {"“To Wavy, Yvonne.” — L’été", "Гул ТАУ"};
    for (int i = 0; i < RP_LENGTH(texts); i++) {
        assert_near(printed_width(serif_path(), "17.5", texts[i]), shaped_width(texts[i], 17.5),
                    0.01);
    }
}

TEST(the_text_command_draws_what_it_measures) {
    const char *path = temp_path("text.png");
    Result result = RUN(PROGRAM_REPRISE_TOOL, "text", "noto serif", "60", "HIH", "-o", path);
    assert_exit(result, 0);
    Picture picture = load_png(path);
    RpRect ink = color_bounds(picture, 0);
    assert_near(ink.width, strtod(result.out, NULL) - 5, 5);
    assert_near(ink.x + ink.width / 2, picture.width / 2.0, 2);
    assert_near(ink.y + ink.height / 2, picture.height / 2.0, 2);
}

TEST(the_text_command_says_what_is_wrong_with_its_arguments) {
    static const char *const cases[][4] = {
        {"Noto Serf", "12", "a", "the nearest is 'Noto Serif'"},
        {"absent.ttf", "12", "a", "absent.ttf"},
        {"Noto Serif", "0", "a", "from 1 to 1000"},
        {"Noto Serif", "big", "a", "'big' is no SIZE"},
        {"Noto Serif", "12", "a\xff", "not UTF-8"},
        {"Noto Serif", "12", "猫", "no glyph for U+732B"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Result result = RUN(PROGRAM_REPRISE_TOOL, "text", cases[i][0], cases[i][1], cases[i][2]);
        assert_exit(result, 2);
        assert_contains(result.err, cases[i][3]);
    }
}

TEST(a_file_and_a_family_each_become_a_font_constant) {
    const char *folder = ASSETS("assets.ini", SERIF "style = Bold\n[My Title.TTF]\nglyphs = Ω\n");
    File font = read_file(serif_path());
    write_file(format("%s/type/My Title.TTF", folder), font.data, font.size);
    write_file(format("%s/other.otf", folder), font.data, font.size);
    const RpPack *pack = bake(folder);
    assert_true(has_glyph(pack, "FONT_MY_TITLE", 0x3a9) && !has_glyph(pack, "FONT_OTHER", 0x3a9));
    const RpPackFont *regular = asset_named(pack, "FONT_OTHER");
    const RpPackFont *bold = asset_named(pack, "FONT_SERIF");
    assert_true(RP_PACK_ITEMS(RpPackGlyph, pack, bold->glyphs)['m' - ' '].advance >
                RP_PACK_ITEMS(RpPackGlyph, pack, regular->glyphs)['m' - ' '].advance);
}

TEST(a_font_has_the_base_set_and_what_dialog_and_tables_use_and_stays_small) {
    const RpPack *pack =
        bake(ASSETS("assets.ini", SERIF, "a.dialog", "ann: Ж\n", "b.csv", "name\nλ\n"));
    static const uint32_t wanted[] = {'!', '~', 0xa0, 0xff, 0x2014, 0x201c, 0x2026, 0x416, 0x3bb};
    for (int i = 0; i < RP_LENGTH(wanted); i++) {
        expect(has_glyph(pack, "FONT_SERIF", wanted[i]), "U+%04X", wanted[i]);
    }
    assert_false(has_glyph(pack, "FONT_SERIF", 0x417));
    assert_in_range(pack->size, 0, 2 << 20);
}

TEST(a_missing_glyph_is_reported_with_its_file_and_line) {
    const char *folder = ASSETS("a.dialog", "ann: Hi\nann: 猫 Ж\n", "b.csv", "name\nx\n犬\n");
    Result result = bake_to(folder, temp_path("out"));
    assert_contains(result.err, "a.dialog:2: FONT_REPRISE has no glyph for 'Ж' (U+0416)");
    write_text(format("%s/assets.ini", folder), SERIF);
    result = bake_to(folder, temp_path("out"));
    assert_contains(result.err, "a.dialog:2: FONT_SERIF has no glyph for '猫' (U+732B)");
    assert_contains(result.err, "b.csv:3: FONT_SERIF has no glyph for '犬'");
    assert_lacks(result.err, "Ж");
}

TEST(a_mistake_in_a_font_section_names_its_line) {
    static const char *const cases[][3] = {
        {"[font.a]\n\nfamily = No Such Family\n", "assets.ini:3: ", "'No Such Family'"},
        {SERIF "style = Bolt\n", "assets.ini:2: ", "the nearest is 'Bold'"},
        {"[font.a]\nfamly = Noto Serif\n", "assets.ini:2: ", "the nearest is 'family'"},
        {"[font.a]\nstyle = Bold\n", "assets.ini:2: ", "names no family"},
        {SERIF "family = Noto Sans\n", "assets.ini:3: ", "on line 2 too"},
        {SERIF "glyphs = 猫\n", "assets.ini:3: ", "no glyph for U+732B"},
        {"[font.]\nfamily = Noto Serif\n", "assets.ini:2: ", "no constant"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        const char *message = bake_error(ASSETS("assets.ini", cases[i][0]));
        assert_contains(message, cases[i][1]);
        assert_contains(message, cases[i][2]);
    }
}

TEST(a_file_that_is_no_font_or_is_cut_short_is_refused_by_name) {
    assert_contains(bake_error(ASSETS("a.ttf", "")), "a.ttf: it is not a TrueType");
    assert_contains(bake_error(ASSETS("a.otf", "OTTO, hello")), "a.otf: it is not a TrueType");
    const char *folder = temp_folder();
    write_file(format("%s/a.ttf", folder), read_file(serif_path()).data, 3000);
    assert_contains(bake_error(folder), "a.ttf: ");
}

TEST(a_font_is_rasterised_again_only_for_a_new_character) {
    const char *folder = ASSETS("assets.ini", SERIF, "a.dialog", "ann: Hi\n");
    const char *out = temp_path("out");
    assert_contains(bake_to(folder, out).err, "decoding font.serif");
    write_text(format("%s/a.dialog", folder), "ann: Voilà…\n");
    assert_lacks(bake_to(folder, out).err, "decoding");
    bake_to(folder, temp_path("fresh"));
    assert_true(same_files(format("%s/assets.pack", out), temp_path("fresh/assets.pack")));
    write_text(format("%s/a.dialog", folder), "ann: Ж\n");
    assert_contains(bake_to(folder, out).err, "decoding font.serif");
}

TEST(the_build_depends_on_the_installed_font) {
    assert_exit(RUN(PROGRAM_REPRISE_TOOL, "bake", ASSETS("assets.ini", SERIF), "-o",
                    temp_path("out"), "--depfile", temp_path("depfile")),
                0);
    assert_contains(read_text(temp_path("depfile")), strrchr(serif_path(), '/'));
}

TEST(a_font_is_no_part_of_the_simulation_data) {
    assert_true(bake(ASSETS("assets.ini", SERIF, "a.dialog", "ann: Hi\n"))->timing_hash ==
                bake(ASSETS("a.dialog", "ann: Hi\n"))->timing_hash);
}

TEST(a_stored_typeface_that_is_cut_short_is_not_loaded) {
    File font = read_file(serif_path());
    RpBytes *codes = new_bytes();
    RpBytes *stored = new_bytes();
    RpError error;
    Typeface typeface;
    *RP_NEW_ITEM(uint32_t, codes) = '.';
    assert_true(
        typeface_render(&(RpBytes){(uint8_t *)font.data, font.size}, 0, codes, stored, &error));
    for (size_t size = 0; size < stored->size; size++) {
        assert_false(typeface_load((RpReader){stored->data, size}, &typeface));
    }
    assert_true(typeface_load((RpReader){stored->data, stored->size}, &typeface));
    typeface_free(&typeface);
}

TEST(a_pack_whose_font_points_outside_it_is_refused) {
    const RpPack *sound = bake(ASSETS("assets.ini", SERIF));
    for (int damage = 0; damage <= 6; damage++) {
        RpPack *pack = memcpy(scratch(sound->size), sound, sound->size);
        RpPackFont *font = (RpPackFont *)asset_named(pack, "FONT_SERIF");
        RpPackMask *mask = (RpPackMask *)rp_pack_at(pack, font->masks.offset);
        font->kerning.count += damage == 1 ? pack->size : 0;
        font->masks.count -= damage == 2;
        font->sheets.count -= damage == 3;
        font->capital_height *= damage != 4;
        mask->channel += damage == 5 ? RP_MASK_CHANNELS : 0;
        ((RpPackFrame *)rp_pack_at(pack, font->sheets.offset))[1].page += damage == 6;
        expect(!rp_pack_open(pack, pack->size, &(RpError){""}) == (damage > 0), "%d", damage);
    }
}
