/* The cache of decoded files. */
#include "bake/aseprite_writer.h"

#include "core/hash.h"

#include <unistd.h>

static void save_dot(const char *folder, const char *name, uint8_t red) {
    save_png(format("%s/%s", folder, name), (Picture){2, 1, (uint8_t[8]){red, 0, 0, 255}});
}

/* a.ase has something of everything that a cached sprite holds. */
static const char *three_sprites(void) {
    ase_start(2, 1, 1);
    ase_frame(30);
    ase_layer((AseLayer){0});
    ase_cel((AseCel){.row = {0xff336699}});
    ase_tag("bob", 0, 1, 2, 3);
    ase_slice("pivot", false, (AseKey[]){{0, -1, 0, 3, 1}, {1, 1, 0, 1, 1}}, 2);
    ase_frame(70);
    const char *folder = ase_folder();
    save_dot(folder, "b.png", 1);
    save_dot(folder, "c.png", 2);
    return folder;
}

/* Returns what it says that it decoded. */
static const char *bake_into(const char *folder, const char *out) {
    Result result = RUN(PROGRAM_REPRISE_TOOL, "bake", folder, "-o", temp_path(out), "--verbose");
    assert_exit(result, 0);
    return result.err;
}

static bool same_as_without_a_cache(const char *folder) {
    const RpPack *wanted = bake(folder);
    unlink(temp_path("baked/assets.cache"));
    File pack = read_file(temp_path("out/assets.pack"));
    return pack.size == wanted->size && memcmp(pack.data, wanted, pack.size) == 0;
}

TEST(only_a_file_whose_content_has_changed_is_decoded_again) {
    const char *folder = three_sprites();
    assert_string_equal(
        bake_into(folder, "out"),
        "reprise: decoding a.ase\nreprise: decoding b.png\nreprise: decoding c.png\n");
    assert_string_equal(bake_into(folder, "out"), "");
    assert_true(same_as_without_a_cache(folder));
    save_dot(folder, "b.png", 3);
    assert_int_equal(rename(format("%s/c.png", folder), format("%s/d.png", folder)), 0);
    write_text(format("%s/assets.ini", folder), "[d.png]\nframes = 1x1");
    assert_string_equal(bake_into(folder, "out"), "reprise: decoding b.png\n");
    assert_true(same_as_without_a_cache(folder));
}

TEST(the_cache_drops_what_is_no_longer_used) {
    const char *folder = three_sprites();
    bake_into(folder, "out");
    assert_int_equal(unlink(format("%s/a.ase", folder)), 0);
    bake_into(folder, "out");
    bake_into(folder, "new");
    assert_true(same_files(temp_path("out/assets.cache"), temp_path("new/assets.cache")));
}

TEST(a_files_ending_decides_its_decoder_whatever_the_cache_holds) {
    const char *folder = three_sprites();
    bake(folder);
    assert_int_equal(rename(format("%s/b.png", folder), format("%s/b.ase", folder)), 0);
    RpError error;
    assert_null(try_bake(folder, &error));
    assert_contains(error.text, "b.ase: it is not a whole Aseprite file");
}

TEST(a_cache_cut_or_changed_at_any_byte_gives_the_same_pack_and_is_mended) {
    const char *folder = three_sprites();
    const RpPack *wanted = bake(folder);
    const char *path = temp_path("baked/assets.cache");
    File good = read_file(path);
    for (size_t at = 0; at < 2 * good.size; at++) {
        File cache = read_file(path);
        assert_true(cache.size == good.size && memcmp(cache.data, good.data, good.size) == 0);
        cache.data[at / 2] ^= 0x41;
        write_file(path, cache.data, at % 2 ? cache.size : at / 2);
        assert_memory_equal(bake(folder), wanted, wanted->size);
    }
}

TEST(an_entry_of_nonsense_under_a_true_checksum_still_gives_a_valid_pack) {
    const char *folder = three_sprites();
    bake(folder);
    File good = read_file(temp_path("baked/assets.cache"));
    size_t size = (size_t)rp_read_fixed(&(RpReader){(uint8_t *)good.data + 16, 8}, 8);
    uint8_t *cache = scratch(good.size);
    for (size_t at = 0; at < 3 * size; at++) {
        memcpy(cache, good.data, good.size);
        cache[24 + at / 3] = (uint8_t[]){0, 0x7e, 0xff}[at % 3];
        rp_put_fixed(cache, rp_hash_bytes(cache + 8, 16 + size), 8);
        write_file(temp_path("baked/assets.cache"), cache, good.size);
        assert_non_null(asset_named(bake(folder), "SPRITE_A"));
    }
}

TEST(a_cache_that_cannot_be_written_is_only_a_warning) {
    const char *folder = three_sprites();
    write_text(temp_path("out/assets.cache/in the way"), "");
    assert_contains(bake_into(folder, "out"), "warning: ");
    assert_true(same_as_without_a_cache(folder));
}
