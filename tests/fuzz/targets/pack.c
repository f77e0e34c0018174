/* A pack: opened, bound to a game, and each of its assets used. */
#include "fuzz/fuzz.h"

#include "bake/aseprite_writer.h"
#include "fuzz/assets.h"
#include "fuzz/sample.h"

void fuzz_one(const uint8_t *data, size_t size) {
    static RpCartridge cartridge;
    RpError error = {""};
    RpPack *pack = malloc(size ? size : 1);
    REQUIRE(pack);
    memcpy(pack, data, size);
    if (size > sizeof *pack) {
        pack->size = (uint32_t)size;
    }
    if (rp_pack_open(pack, size, &error)) {
        fuzz_use_pack(pack);
        if (rp_cartridge_open(&cartridge, &sample_program, pack, NULL, 0, &error)) {
            rp_cartridge_close(&cartridge);
        }
    } else {
        REQUIRE(strstr(error.text, "damaged"));
    }
    free(pack);
}

static void add_pack(FuzzAdd *add, RpPack *pack) {
    REQUIRE(pack && rp_pack_open(pack, pack->size, &(RpError){""}));
    add(&(RpBytes){(uint8_t *)pack, pack->size});
    free(pack);
}

/* A real outline font is far too large for a seed, so the pixel font gets the tables of one. They
 * lie in the clear texels of the atlas. */
static RpPack *with_outline_font(RpPack *pack) {
    REQUIRE(pack);
    RpPackFont *font = (void *)rp_pack_asset(pack, RP_ASSET_FONT, rp_asset_id(RP_ENGINE_FONT_NAME));
    uint32_t clear = pack->atlas.offset + 16;
    font->units_per_em = 1000;
    font->masks = (RpSlice){clear, font->glyphs.count * RP_FONT_RUNGS};
    font->kerning = font->sheets = (RpSlice){clear, 1};
    return pack;
}

void fuzz_seeds(FuzzAdd *add) {
    static const char wav[] =
        "RIFF\0\0\0\0WAVEfmt \20\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\10\0"
        "data\2\0\0\0ab";
    RpBytes *sprite = ase_start(1, 1, 1);
    ase_frame(50);
    ase_tag("a", 0, 0, 1, 2);
    ase_slice("b", false, &(AseKey){0, 0, 0, 1, 1}, 1);
    const FuzzFile folders[][4] = {
        {{"a.ase", sprite->data, sprite->size}, {"a.hex", "ff8800\n000000"}},
        {{"a.zzfx", "[1,,,,,,1,,,,,,,,,,.01]"},
         {"b.wav", wav, sizeof wav - 1},
         {"a.song", "echo_rows: 1\ninstrument: a = [1]\npattern: p\na x - C4\norder: p"}},
        {{"a.sprite", "color: x = #ffffff\nx ."},
         {"a.map", "size: 4x4\nsprite: a\ntile: / = 0 slope 0 4 tag=a\nobject: o = b wait=1\n/o"}}};
    for (int i = 0; i < RP_LENGTH(folders); i++) {
        add_pack(add, fuzz_bake(folders[i]));
    }
    add_pack(add, fuzz_bake(sample_files()));
    add_pack(add, with_outline_font(fuzz_bake(&(FuzzFile){0})));
}
