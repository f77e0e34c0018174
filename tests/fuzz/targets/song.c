/* A song, baked and played. */
#include "fuzz/fuzz.h"

#include "fuzz/assets.h"
#include "fuzz/folder.h"

static const char *const names[] = {"a.song", NULL};

void fuzz_one(const uint8_t *data, size_t size) {
    fuzz_use_baked(fuzz_bake_input(data, size, names, NULL));
}

void fuzz_seeds(FuzzAdd *add) {
    static const char song[] =
        "tempo: 99.5 # slow\nrows_per_beat: 2\necho_rows: 3\necho_feedback: 0.5\n"
        "instrument: a = zzfx(...[,,90,,,,2,,,,,,,,,,.001]); pan=-1 echo=0.4 // low\n"
        "pattern: p\na x@0.5 -.| Bb2+F#3\npattern: q\na c4 .\norder: p loop p+q";
    fuzz_add_file(add, names, NULL, (FuzzFile){"a.song", song});
    fuzz_add_file(add, names, NULL,
                  (FuzzFile){"a.song", "instrument: a = [1]\npattern: p\na x\norder: p end"});
    fuzz_add_file(add, names, NULL,
                  fuzz_project_file("a.song", "examples/table-talk/assets/music/parlour.song"));
}
