/* A ZzFX list, baked and played. */
#include "fuzz/fuzz.h"

#include "fuzz/assets.h"
#include "fuzz/folder.h"

static const char *const names[] = {"a.zzfx", NULL};

void fuzz_one(const uint8_t *data, size_t size) {
    fuzz_use_baked(fuzz_bake_input(data, size, names, NULL));
}

void fuzz_seeds(FuzzAdd *add) {
    static const char *const lists[] = {
        "zzfx(...[,,925,.04,.3,.6,1,.3,,6.27,-184,.09,.17]); // coin",
        "# All\n[1,.05,220,.001,.1,.2,3,1.5,-2,1e1,\n50,.001,.001,.4,9,.1,.001,.8,.1,.5,-900]",
        "1,undefined,440,,,,5"};
    for (int i = 0; i < RP_LENGTH(lists); i++) {
        fuzz_add_file(add, names, NULL, (FuzzFile){"a.zzfx", lists[i]});
    }
}
