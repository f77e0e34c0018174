/* tuning.ini, bound to a game, and assets.ini, applied to a picture. */
#include "fuzz/fuzz.h"

#include "fuzz/assets.h"
#include "fuzz/sample.h"

static const char *const tuning[] = {"tuning.ini", NULL};
static const char *const both[] = {"tuning.ini", "assets.ini", NULL};

void fuzz_one(const uint8_t *data, size_t size) {
    if (size && data[0] % 2) {
        fuzz_use_baked(fuzz_bake_input(data, size, both, (FuzzFile[]){fuzz_picture(), {0}}));
    } else {
        sample_tune(fuzz_bake_input(data, size, tuning, sample_files()));
    }
}

void fuzz_seeds(FuzzAdd *add) {
    static const char notes[] = "; Notes\n[art.png] # cut\nframes = 4x2\npivot = \"1, 2\"\n"
                                "seconds = 0.12\nonce = no\nanimation.run = 0-5\n"
                                "animation.fall = 7 once\n";
    sample_cartridge();
    fuzz_add_file(add, tuning, sample_files(), sample_files()[SAMPLE_TUNING]);
    fuzz_add_file(add, both, (FuzzFile[]){fuzz_picture(), {0}}, (FuzzFile){"assets.ini", notes});
}
