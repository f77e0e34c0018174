/* A table, baked and bound to a game. */
#include "fuzz/fuzz.h"

#include "fuzz/sample.h"

static const char *const names[] = {"foes.csv", NULL};

void fuzz_one(const uint8_t *data, size_t size) {
    sample_tune(fuzz_bake_input(data, size, names, sample_files()));
}

void fuzz_seeds(FuzzAdd *add) {
    const FuzzFile files[] = {
        sample_files()[SAMPLE_TABLE],
        {"foes.csv", "sep=;\r\nName;hull;box;escort;mood;drops\r\nb\xe9;1;\"0,5; 2\";;;7\r\n"},
        {"foes.csv", "name\thull\tbox\tescort\tmood\tdrops\na\t1\t1e2 3\ta\tCross\t\n"}};
    for (int i = 0; i < RP_LENGTH(files); i++) {
        fuzz_add_file(add, names, sample_files(), files[i]);
    }
}
