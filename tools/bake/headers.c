/* A header for each kind of asset, so that adding a sound recompiles only what uses sounds. */
#include "bake/baker.h"

#include "host/os.h"

#include <string.h>

#define WARNING "/* Written by `reprise bake`; edits will be lost. */\n"
#define BANNER WARNING "#pragma once\n\n"

bool write_if_changed(const char *folder, const char *name, const RpBytes *bytes, RpError *error) {
    RpBytes path = {0};
    RpBytes old = {0};
    rp_bytes_print(&path, "%s/%s", folder, name);
    bool same = rp_os_read(rp_bytes_text(&path), bytes->size, &old, error) == RP_READ_OK &&
                old.size == bytes->size && memcmp(old.data, bytes->data, old.size) == 0;
    bool fine = same || rp_os_write(rp_bytes_text(&path), bytes->data, bytes->size, error);
    rp_bytes_free(&old);
    rp_bytes_free(&path);
    return fine;
}

static void list_constants(const Baker *baker, RpAssetKind kind, RpBytes *text) {
    bool any = false;
    for (int i = 0; i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        const Asset *asset = &RP_ITEMS(Asset, &baker->assets)[i];
        if (asset->kind == kind) {
            rp_bytes_print(text, "%s    %s = 0x%08x,\n", any ? "" : "enum {\n",
                           asset->constant.text, (unsigned)rp_asset_id(asset->constant.text));
            any = true;
        }
    }
    rp_bytes_print(text, "%s", any ? "};\n" : "");
}

/* The one generated source. It names the decoders that this pack needs, for the linker. */
static bool write_decoders(const Baker *baker, const char *folder, RpError *error) {
    RpBytes text = {0};
    rp_bytes_print(&text, WARNING "#include <reprise/detail/decoders.h>\n%s",
                   baker->has_ogg ? "\nRpOggDecoder *const rp_ogg_decoder = rp_vorbis_decode;\n"
                                  : "");
    bool written = write_if_changed(folder, "assets_decoders.c", &text, error);
    rp_bytes_free(&text);
    return written;
}

bool write_headers(const Baker *baker, const char *folder, RpError *error) {
    static const char *const names[] = {
        [RP_ASSET_SPRITE] = "assets_sprites.h", [RP_ASSET_PALETTE] = "assets_palettes.h",
        [RP_ASSET_FONT] = "assets_fonts.h",     [RP_ASSET_SOUND] = "assets_sounds.h",
        [RP_ASSET_SONG] = "assets_songs.h",     [RP_ASSET_DIALOG] = "assets_dialogs.h",
        [RP_ASSET_MAP] = "assets_maps.h",
    };
    RpBytes all = {0};
    RpBytes one = {0};
    bool fine = true;
    rp_bytes_print(&all, BANNER);
    for (int kind = 0; fine && kind < RP_LENGTH(names); kind++) {
        rp_bytes_print(&all, "#include \"%s\"\n", names[kind]);
        rp_bytes_cut(&one, 0);
        rp_bytes_print(&one, BANNER);
        list_constants(baker, (RpAssetKind)kind, &one);
        if (kind == RP_ASSET_DIALOG) {
            rp_bytes_print(&one, "%s", rp_bytes_text(&baker->dialog_declarations));
        }
        fine = write_if_changed(folder, names[kind], &one, error);
    }
    fine = fine && write_if_changed(folder, "assets.h", &all, error) &&
           write_decoders(baker, folder, error);
    rp_bytes_free(&one);
    rp_bytes_free(&all);
    return fine;
}
