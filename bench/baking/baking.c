/* Baking a folder of different 16 by 16 sprites, with nothing cached. */
#include "bench.h"

#include "bake/bake.h"
#include "core/pack.h"
#include "host/programs.h"

#include <reprise/random.h>

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_SPRITES = 500, SIDE = 16 };

static char folder[] = "/tmp/reprise-bench-XXXXXX";

static void write_sprites(const char *assets, int count) {
    RpRng rng = rp_rng(1);
    RpError ignored;
    rp_os_make_folder(assets, &ignored);
    for (int i = 0; i < count; i++) {
        char path[128];
        snprintf(path, sizeof path, "%s/thing_%d.sprite", assets, i);
        FILE *file = fopen(path, "w");
        if (!file) {
            return;
        }
        fputs("color: o = #14172b\ncolor: g = #7ad66d\n", file);
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            fprintf(file, "%s%c", pixel % SIDE ? "" : "\n", "og."[rp_random_int(&rng, 0, 2)]);
        }
        fclose(file);
    }
}

/* Returns how many sprites the pack has. The first call for a count writes its files. */
static int bake(int count) {
    char assets[64];
    char out[64];
    char path[96];
    RpBytes bytes = {0};
    RpError error = {0};
    snprintf(assets, sizeof assets, "%s/%d", folder, count);
    snprintf(out, sizeof out, "%s/out", folder);
    snprintf(path, sizeof path, "%s/assets.pack", out);
    if (!rp_os_exists(assets)) {
        write_sprites(assets, count);
    }
    bool baked = bake_folder(&(BakeOptions){assets, out}, &error) &&
                 rp_os_read(path, SIZE_MAX / 2, &bytes, &error) == RP_READ_OK;
    const RpPack *pack = baked ? rp_pack_open(bytes.data, bytes.size, &error) : NULL;
    int sprites = 0;
    for (uint32_t i = 0; pack && i < pack->entries.count; i++) {
        sprites += RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[i].kind == RP_ASSET_SPRITE;
    }
    fputs(pack ? "" : error.text, stderr);
    rp_os_remove(out, &error);
    rp_bytes_free(&bytes);
    return sprites;
}

void race_baking(void) {
    RpError ignored;
    if (!is_wanted("baking_growth") || !mkdtemp(folder)) {
        skip_race("baking_growth", "a folder in /tmp");
        return;
    }
    run_growth("baking_growth", bake, USUAL_SPRITES, 3);
    rp_os_remove(folder, &ignored);
}
