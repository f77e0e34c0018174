/* The text formats: what each becomes, however it is saved, and how each is refused. */
#include "bake/frames.h"

#include "audio/synth.h"
#include "core/utf8.h"

static const char *const samples[][2] = {
    {"a.hex", "; warm\n#ff8800\n00ff00 lime\n"},
    {"b.gpl", "GIMP Palette\nName: Café\nColumns: 2\n#\n255 136 0 Orange\n0 255 0 Lime\n"},
    {"c.sprite", "palette: a\n\n01 10\n.1 1.\n"},
    {"d.font", "line_height: 5\ncapitals: 3\nglyphs: e ´\nxx x\nx. .\nxx .\ncompose: é=e´\n"},
    {"e.zzfx", "zzfx(...[,,925,.04,.3]); // coin\n"},
    {"f.song", "tempo: 90\ninstrument: a = [.5] pan=-1\npattern: p\na C4+F#4 - . Bb3@0.5\n"
               "pattern: q\na x .\norder: p loop p+q\n"},
    {"g.csv", "name,says\nRené,\"un,\n\"\"deux\"\"\"\n"},
    {"h.dialog", "Zoe: Ways.\n{ Ann: Left.\n    Zoe: Fine!\n}\n{ Ann: Right.\n}\n"},
    {"tuning.ini", "[ship]\nspeed = 2 # quick\n"},
};

static const RpPack *bake_samples(void (*respell)(const char *text, RpBytes *file)) {
    const char *folder = temp_folder();
    for (int i = 0; i < RP_LENGTH(samples); i++) {
        RpBytes *file = new_bytes();
        respell(samples[i][1], file);
        write_file(format("%s/%s", folder, samples[i][0]), file->data, file->size);
    }
    return bake(folder);
}

static void as_typed(const char *text, RpBytes *file) {
    rp_bytes_print(file, "%s", text);
}

TEST(both_kinds_of_palette_give_their_colours) {
    const RpPack *pack = bake_samples(as_typed);
    for (int i = 0; i < 2; i++) {
        const RpPackPalette *palette = asset_named(pack, i ? "PALETTE_A" : "PALETTE_B");
        assert_int_equal(palette->colors.count, 2);
        assert_memory_equal(RP_PACK_ITEMS(RpColor, pack, palette->colors),
                            ((RpColor[]){0xff8800ff, 0x00ff00ff}), 8);
    }
}

TEST(a_font_has_its_glyphs_spaces_and_composed_letters) {
    const RpPack *pack = bake_samples(as_typed);
    const RpPackFont *font = asset_named(pack, "FONT_D");
    const RpPackGlyph *glyphs = RP_PACK_ITEMS(RpPackGlyph, pack, font->glyphs);
    RpBytes *seen = new_bytes();
    for (const RpPackGlyph *glyph = glyphs; glyph < glyphs + font->glyphs.count; glyph++) {
        rp_bytes_print(seen, "%x:%d,%d,%d ", glyph->code, glyph->advance, glyph->frame.top,
                       glyph->frame.height);
    }
    assert_string_equal(rp_bytes_text(seen), "20:3,0,0 65:3,0,3 a0:3,0,0 b4:2,0,1 e9:3,-2,5 ");
    assert_int_equal(count_color(unpack(pack, &glyphs[1].frame, 2, 3), 0xffffff), 5);
}

TEST(a_zzfx_list_may_be_pasted_in_any_form_and_a_hole_is_the_default) {
    static const char *const forms[] = {"zzfx(...[,,925,.04]); // coin", "[,,925,0.04]",
                                        ",,925,.04", "// coin\nzzfx(1, undefined,\n 925, 4e-2,)"};
    RpPackSound wanted = rp_synth_defaults();
    wanted.parameters[RP_SYNTH_FREQUENCY] = 925;
    wanted.parameters[RP_SYNTH_ATTACK] = 0.04;
    for (int i = 0; i < RP_LENGTH(forms); i++) {
        assert_memory_equal(asset_named(bake(ASSETS("a.zzfx", forms[i])), "SOUND_A"), &wanted,
                            sizeof wanted);
    }
}

TEST(a_song_lays_out_its_order_with_short_patterns_repeated) {
    const RpPack *pack = bake_samples(as_typed);
    const RpPackSong *song = asset_named(pack, "SONG_F");
    const RpPackNote *notes = RP_PACK_ITEMS(RpPackNote, pack, song->notes);
    RpBytes *seen = new_bytes();
    for (const RpPackNote *note = notes; note < notes + song->notes.count; note++) {
        rp_bytes_print(seen, "%u:%u+%u@%g ", note->row, note->key, note->held_rows, note->volume);
    }
    assert_string_equal(rp_bytes_text(seen), "0:60+1@1 0:66+1@1 3:58+0@0.5 4:60+1@1 4:66+1@1 "
                                             "4:0+0@1 6:0+0@1 7:58+0@0.5 ");
    assert_true(song->tempo == 90 && song->rows == 8 && song->loop_row == 4);
}

TEST(a_quoted_cell_keeps_its_commas_quotes_and_lines) {
    const RpPack *pack = bake_samples(as_typed);
    const RpPackTable *table = asset_named(pack, "TABLE_G");
    assert_true(table->columns == 2 && table->cells.count == 4);
    assert_string_equal(rp_pack_at(pack, RP_PACK_ITEMS(RpPackCell, pack, table->cells)[3].text),
                        "un,\n\"deux\"");
}

static void with_mark_and_no_last_newline(const char *text, RpBytes *file) {
    rp_bytes_print(file, "\xef\xbb\xbf%.*s", (int)strlen(text) - 1, text);
}

static void in_windows_1252_with_crlf(const char *text, RpBytes *file) {
    for (uint32_t code = 0; (code = rp_utf8_next(&text));) {
        rp_bytes_add(file, "\r", code == '\n');
        rp_bytes_add_fixed(file, code, 1);
    }
}

static void with_tabs_and_bare_returns(const char *text, RpBytes *file) {
    for (; *text; text++) {
        rp_bytes_add(file, *text == ' ' ? "\t" : *text == '\n' ? "\r" : text, 1);
    }
}

/* Inside a table's quotes, a space would be part of the cell. */
static void with_trailing_spaces(const char *text, RpBytes *file) {
    for (bool quoted = false; *text; text++) {
        quoted ^= *text == '"';
        rp_bytes_print(file, "%s%c", *text == '\n' && !quoted ? "  " : "", *text);
    }
}

static void in_utf16_little(const char *text, RpBytes *file) {
    for (uint32_t code = 0xfeff; code; code = rp_utf8_next(&text)) {
        rp_bytes_add_fixed(file, code, 2);
    }
}

static void in_utf16_big(const char *text, RpBytes *file) {
    for (uint32_t code = 0xfeff; code; code = rp_utf8_next(&text)) {
        rp_bytes_add_fixed(file, __builtin_bswap16((uint16_t)code), 2);
    }
}

TEST(however_the_files_are_saved_the_pack_is_the_same) {
    void (*const ways[])(const char *, RpBytes *) = {as_typed,
                                                     with_mark_and_no_last_newline,
                                                     in_windows_1252_with_crlf,
                                                     with_tabs_and_bare_returns,
                                                     with_trailing_spaces,
                                                     in_utf16_little,
                                                     in_utf16_big};
    const RpPack *wanted = bake_samples(as_typed);
    for (int i = 0; i < RP_LENGTH(ways); i++) {
        const RpPack *pack = bake_samples(ways[i]);
        expect(pack->size == wanted->size && memcmp(pack, wanted, pack->size) == 0, "way %d", i);
    }
}

#define INK "color: x = #ffffff\n"
#define FONT "line_height: 5\ncapitals: 3\n"
#define SONG "instrument: a = [1]\npattern: p\n"

static const char *const refusals[][3] = {
    {"a.hex", "ff0000\nred", ":2: 'red' is not a colour"},
    {"a.hex", "ff0000 00ff00", ":1: this line has two colours"},
    {"a.hex", "", ":1: the palette has no colours"},
    {"a.hex", "ff0000 é\nff0000 \xff", ":2: byte 0xff is not UTF-8"},
    {"a.gpl", "GIMP Palette\n1 2", ":2: a colour is three numbers"},
    {"a.gpl", "GIMP Palette\n1 2 256", ":2: 256 is out of range"},
    {"a.sprite", INK "xx\nxy", ":3: 'y' is no colour"},
    {"a.sprite", INK "xx\nx", ":3: picture 1 is 1 wide on this row, and 2"},
    {"a.sprite", INK "x x\nx", ":3: this row has 1 pictures"},
    {"a.sprite", INK "x\n\nxx", ":4: frame 2 is 2 by 1, and the first is 1 by 1"},
    {"a.sprite", "palette: main", ":1: no palette is named 'main'"},
    {"a.sprite", "pivto: 1 1", ":1: no setting is named 'pivto'; the nearest is 'pivot'"},
    {"a.sprite", INK "seconds: 0", ":2: 0 is out of range"},
    {"a.sprite", INK "x x\nseconds: 0.5", ":3: 'seconds:' sets the frames below it"},
    {"a.sprite", INK "animation: a\nanimation: b", ":3: the animation 'a' has no frames"},
    {"a.sprite", INK "animation: a\nx\nanimation: a", ":4: there is an animation named 'a'"},
    {"a.sprite", INK, ":1: the sprite has no frames"},
    {"a.font", FONT "glyphs: a b\nx\n", ":4: the block above names 2 glyphs and draws 1"},
    {"a.font", FONT "glyphs: a a\nx x", ":4: U+0061 has a glyph already"},
    {"a.font", FONT "glyphs: a\no", ":4: a glyph is drawn with 'x'"},
    {"a.font", FONT "compose: é=e´", ":3: 'é=e´' is not a recipe"},
    {"a.font", "glyphs: a\nx", ":2: a font needs 'line_height:'"},
    {"a.zzfx", "\n[1,x]", ":2: number 2 of the list: 'x' is not a number"},
    {"a.zzfx", "zzfx(...[1,2", ":1: the list's bracket never closes"},
    {"a.zzfx", "[1]\n[2]", ":1: '[2]' follows the list"},
    {"a.zzfx", "[,,,,601]", ":1: the sound lasts 601 seconds"},
    {"a.zzfx", "[,,,-1]", ":1: number 4 of the list is a time"},
    {"a.zzfx", "[,,,,,,,,,,,,,,,,,,,,,1]", ":1: a ZzFX list has 21 numbers at most"},
    {"a.zzfx", "// nothing", ":1: there is no list"},
    {"a.song", SONG "a C4 H4", ":3: 'H4' is not a note"},
    {"a.song", SONG "b C4", ":3: no instrument above this line is named 'b'"},
    {"a.song", SONG "a C4 . .\na C4 .\norder: p", ":4: this line has 2 rows, which do not divide"},
    {"a.song", SONG "a C4\norder: q", ":4: no pattern above this line is named 'q'"},
    {"a.song", SONG "a C4\norder: p loop p end", ":4: an order has one 'loop', or 'end'"},
    {"a.song", SONG "a C4", ":3: the song has nothing to play"},
    {"a.song", "tempo: 0", ":1: 0 is out of range"},
    {"a.song", "instrument: a = [1] gain=2", ":1: 'gain=2' is unknown"},
    {"a.csv", "a,b\n\n1,2,3", ":3: this row has 3 cells, and the header names 2"},
    {"a.csv", "a,b\n1,\"2\n3,4", ":2: a quote opens on this line and never closes"},
    {"a.csv", "\n", ":2: the table has no header"},
    {"tuning.ini", "a = 1\nb 2", ":2: 'b 2' is not a setting"},
};

TEST(a_bad_file_is_refused_by_name_and_line) {
    for (int i = 0; i < RP_LENGTH(refusals); i++) {
        assert_contains(bake_error(ASSETS(refusals[i][0], refusals[i][1])),
                        format("%s%s", refusals[i][0], refusals[i][2]));
    }
}

/* Whatever bakes must also pass the game's own check of its pack. */
TEST(a_mangled_file_bakes_whole_or_is_refused_by_name) {
    RpRng rng = rp_rng(1);
    int refused = 0;
    for (int round = 0; round < 800; round++) {
        const char *const *sample = samples[round % RP_LENGTH(samples)];
        char *text = format("%s", sample[1]);
        int last = (int)strlen(text) - 1;
        for (int i = 0; i <= round % 3; i++) {
            int from = rp_random_int(&rng, 0, last);
            text[rp_random_int(&rng, 0, last)] = (char)(i == 2 ? from : sample[1][from]);
        }
        const char *folder = ASSETS("a.hex", samples[0][1], sample[0], text);
        RpError error;
        if (try_bake(folder, &error)) {
            continue;
        }
        refused++;
        /* A talk's mistakes are printed as they are found, and the error counts them. */
        assert_contains(error.text,
                        strstr(sample[0], ".dialog") ? "mistake" : format("/%s:", sample[0]));
    }
    assert_in_range(refused, 100, 700);
}

TEST(a_pack_with_damaged_records_is_refused) {
    const RpPack *pack = bake_samples(as_typed);
    RpPackSprite *sprite = (RpPackSprite *)asset_named(pack, "SPRITE_C");
    RpError error;
    assert_null(rp_pack_open(pack, pack->size - 1, &error));
    sprite->frames.count = UINT32_MAX;
    assert_null(rp_pack_open(pack, pack->size, &error));
    assert_contains(error.text, "bake it again");
}
