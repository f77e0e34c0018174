#include "bake/baker.h"

#include "core/hash.h"
#include "draw/palettes.h"

#include <stdlib.h>
#include <string.h>

uint32_t pack_add(Baker *baker, const void *data, size_t size) {
    rp_bytes_grow(&baker->pack, (8 - baker->pack.size % 8) % 8);
    uint32_t offset = (uint32_t)baker->pack.size;
    rp_bytes_add(&baker->pack, data, size);
    return offset;
}

uint32_t pack_add_text(Baker *baker, const char *text) {
    uint32_t offset = (uint32_t)baker->pack.size;
    rp_bytes_add(&baker->pack, text, strlen(text) + 1);
    return offset;
}

RpSlice pack_add_items(Baker *baker, const RpBytes *items, size_t item_size) {
    return (RpSlice){pack_add(baker, items->data, items->size),
                     (uint32_t)(items->size / item_size)};
}

typedef struct Listed {
    int32_t id;
    const Asset *asset;
} Listed;

static int compare_listed(const void *first, const void *second) {
    const Listed *a = first;
    const Listed *b = second;
    return a->id != b->id ? (a->id > b->id) - (a->id < b->id)
                          : strcmp(a->asset->path, b->asset->path);
}

static bool fail_clash(const Asset *a, const Asset *b, RpError *error) {
    if (strcmp(a->constant.text, b->constant.text) == 0) {
        return rp_fail(error, "%s and %s would both be %s; rename one", a->path, b->path,
                       a->constant.text);
    }
    return rp_fail(error, "the names of %s and %s have the same hash; rename one", a->path,
                   b->path);
}

static bool add_entries(Baker *baker, RpPack *header, RpError *error) {
    int count = RP_ITEM_COUNT(Asset, &baker->assets);
    Listed *listed = rp_allocate((size_t)count * sizeof *listed);
    for (int i = 0; i < count; i++) {
        const Asset *asset = &RP_ITEMS(Asset, &baker->assets)[i];
        listed[i] = (Listed){rp_asset_id(asset->constant.text), asset};
    }
    qsort(listed, (size_t)count, sizeof *listed, compare_listed);
    RpBytes entries = {0};
    int palettes = 0;
    bool fine = true;
    for (int i = 0; fine && i < count; i++) {
        const Asset *asset = listed[i].asset;
        *RP_NEW_ITEM(RpPackEntry, &entries) = (RpPackEntry){
            listed[i].id, asset->kind, pack_add_text(baker, asset->constant.text), asset->offset};
        if (i && listed[i - 1].id == listed[i].id) {
            fine = fail_clash(listed[i - 1].asset, asset, error);
        } else if (asset->kind == RP_ASSET_PALETTE && ++palettes > RP_MAX_PALETTES) {
            fine = rp_fail(error, "%s: a game may have %d palettes; remove some", asset->path,
                           RP_MAX_PALETTES);
        }
    }
    header->entries = pack_add_items(baker, &entries, sizeof(RpPackEntry));
    rp_bytes_free(&entries);
    free(listed);
    return fine;
}

bool pack_check_size(const Baker *baker, RpError *error) {
    return baker->pack.size <= INT32_MAX
               ? atlas_check_size(baker, error)
               : rp_fail(error, "the assets come to over 2 GiB; use fewer or smaller ones");
}

bool pack_finish(Baker *baker, RpError *error) {
    RpPack header = {.version = RP_PACK_VERSION,
                     .timing_hash =
                         rp_hash_bytes(rp_bytes_text(&baker->timing), baker->timing.size)};
    memcpy(header.magic, RP_PACK_MAGIC, sizeof header.magic);
    if (!add_entries(baker, &header, error) || !atlas_finish(baker, &header, error)) {
        return false;
    }
    pack_add_text(baker, "");
    header.size = (uint32_t)baker->pack.size;
    memcpy(baker->pack.data, &header, sizeof header);
    return pack_check_size(baker, error);
}
