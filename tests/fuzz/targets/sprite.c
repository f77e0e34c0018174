/* The text formats of pictures: sprites, pixel fonts and palettes. */
#include "fuzz/fuzz.h"

#include "fuzz/assets.h"
#include "fuzz/folder.h"

static const char *const names[] = {"a.sprite", "a.font", "ink.hex", "b.gpl", NULL};
static const FuzzFile others[] = {{"ink.hex", "000000\nff8800"}, {0}};

void fuzz_one(const uint8_t *data, size_t size) {
    fuzz_use_baked(fuzz_bake_input(data, size, names, others));
}

void fuzz_seeds(FuzzAdd *add) {
    const FuzzFile files[] = {
        fuzz_project_file("a.sprite", "tests/fixture/assets/hero.sprite"),
        {"a.sprite",
         "# A heart\npalette: ink\ncolor: r = #ff4f8b80\npivot: 2, 4\nonce: true\n"
         "seconds: 0.2\nanimation: beat\n.r 01\nr0 ..\n\nanimation: break once\n1.\n.r"},
        {"a.font", "line_height: 7\ncapitals: 3\nspace: 2\nglyphs: E ´\nxx .x\nx. x.\nxx ..\n\n"
                   "top: 3\nglyphs: U+00B8\nx\ncompose: É=E´ A=E ?=E¸"},
        {"ink.hex", "; Dusk\n#1a1c2c night\nFF8800\r\n"},
        {"ink.hex",
         "\xff\xfe"
         "f\0f\0f\0f\0f\0f\0\n\0;\0\x3d\xd8\0\xde",
         22},
        {"b.gpl", "GIMP Palette\nName: Caf\xe9\nColumns: 2\n#\n  0 10 255\tSky\n"}};
    for (int i = 0; i < RP_LENGTH(files); i++) {
        fuzz_add_file(add, names, others, files[i]);
    }
}
