/* The bytes of a save, read by a later version of its game and after damage. */
#include "support/rig.h"

#include "core/hash.h"
#include "core/inspect.h"
#include "core/save.h"

RP_ROW(Item, items);
RP_STRUCT(ItemRow, (RP_TEXT(12), name));
RP_STRUCT(Tuning, (RP_LIST(ItemRow, 4), items));
RP_STRUCT(World, (RpScenes, scenes));

RP_ENUM(ClassOld, CLASS_OLD_MAGE, CLASS_OLD_THIEF, CLASS_OLD_MONK);
RP_ENTITIES(PetsOld, 200, (RpVec2, position), (int32_t, fleas), (uint8_t, age));
RP_STRUCT(Old, (int32_t, gold), (int32_t, dropped), (RP_TEXT(16), name), (ClassOld, class),
          (ClassOld, retired), (RpScene, scene), (Item, held), (RP_PER(ClassOld, int32_t), wins),
          (RP_LIST(int32_t, 4), scores), (int32_t, debt), (int32_t, huge), (float, ratio),
          (int32_t, whole), (double, vast), (RpVec2, reshaped), (PetsOld, pets));

RP_ENUM(Class, CLASS_BARD, CLASS_THIEF_KING, CLASS_THIEF, CLASS_MAGE);
RP_ENTITIES(Pets, 100, (int16_t, age), (bool, fed), (RpVec2, position));
RP_STRUCT(New, (Pets, pets), (int32_t, added), (Item, held), (RpScene, scene), (Class, class),
          (Class, retired), (RP_PER(Class, int32_t), wins), (RP_TEXT(5), name), (int64_t, gold),
          (RP_LIST(int32_t, 2), scores), (uint16_t, debt), (int8_t, huge), (int32_t, ratio),
          (double, whole), (float, vast), (int32_t, reshaped));

RP_PROGRAM_(first_release, World, .id = "saved", .tuning = RP_TYPE(Tuning),
            .scenes = {{"town"}, {"cave"}});
RP_PROGRAM_(second_release, World, .id = "saved", .tuning = RP_TYPE(Tuning),
            .scenes = {{"cave"}, {"title"}, {"town"}});

static RpCartridge *old_game(void) {
    return open_game(&first_release, bake(ASSETS("items.csv", "name\nrope\nlamp\n")), NULL);
}

static Old *old_profile(void) {
    Old *old = scratch(sizeof *old);
    *old = (Old){1234,
                 5,
                 "Renée",
                 CLASS_OLD_THIEF,
                 CLASS_OLD_MONK,
                 1,
                 1,
                 {10, 20, 30},
                 {3, {7, 8, 9}},
                 -5,
                 1000,
                 2.6f,
                 3,
                 1e300,
                 {1, 2}};
    RpEntity gone = rp_spawn(&old->pets, (age, 1));
    rp_spawn(&old->pets, (age, 2));
    rp_spawn(&old->pets, (position, {3, 4}), (fleas, 9));
    rp_destroy(&old->pets, gone);
    return old;
}

static RpBytes *old_save(void) {
    RpBytes *file = new_bytes();
    rp_save_write(old_game(), RP_TYPE(Old), old_profile(), file);
    return file;
}

static void reseal(RpBytes *file) {
    rp_put_fixed(file->data + file->size - 8, rp_hash_bytes(file->data, file->size - 8), 8);
}

TEST(a_save_comes_back_whole_and_spawns_where_it_would_have) {
    Old *loaded = scratch(sizeof *loaded);
    Old *kept = old_profile();
    assert_int_equal(rp_save_read(old_game(), RP_TYPE(Old), loaded, old_save()), RP_SAVE_GOOD);
    assert_int_equal(rp_hash(RP_TYPE(Old), loaded), rp_hash(RP_TYPE(Old), kept));
    assert_int_equal(rp_spawn(&loaded->pets, (age, 1)).slot, 0);
    assert_int_equal(rp_spawn(&loaded->pets, (position, {0}), (fleas, 1)).slot, 65);
}

TEST(a_save_survives_added_removed_reordered_and_retyped_fields) {
    const RpCartridge *game =
        open_game(&second_release, bake(ASSETS("items.csv", "name\nmap\nrope\nlamp\n")), NULL);
    New *loaded = scratch(sizeof *loaded);
    *loaded = (New){.added = 42, .reshaped = 43};
    assert_int_equal(rp_save_read(game, RP_TYPE(New), loaded, old_save()), RP_SAVE_GOOD);
    assert_string_equal(
        json_text(game, RP_TYPE(New), loaded),
        "{\"pets\":{\"spawned\":3,\"refused\":0,\"entities\":["
        "{\"entity\":{\"slot\":1,\"generation\":2},\"components\":{\"age\":2}},"
        "{\"entity\":{\"slot\":64,\"generation\":3},"
        "\"components\":{\"position\":{\"x\":3,\"y\":4}}}]},"
        "\"added\":42,\"held\":\"lamp\",\"scene\":\"cave\",\"class\":\"thief\","
        "\"retired\":\"bard\",\"wins\":{\"bard\":0,\"thief_king\":0,\"thief\":20,\"mage\":10},"
        "\"name\":\"Ren\",\"gold\":1234,\"scores\":[7,8],\"debt\":0,\"huge\":127,\"ratio\":3,"
        "\"whole\":3,\"vast\":3.4028235e+38,\"reshaped\":43}");
}

static void expect_damaged(const RpCartridge *game, const RpBytes *file, size_t at) {
    static Old loaded = {.gold = -1};
    expect(rp_save_read(game, RP_TYPE(Old), &loaded, file) == RP_SAVE_DAMAGED, "byte %zu", at);
    assert_int_equal(loaded.gold, -1);
}

TEST(a_save_cut_at_any_length_is_damaged_and_loads_nothing) {
    const RpCartridge *game = old_game();
    RpBytes *file = old_save();
    while (file->size) {
        rp_bytes_cut(file, file->size - 1);
        expect_damaged(game, file, file->size);
    }
}

TEST(a_save_with_any_bit_flipped_is_damaged_and_loads_nothing) {
    const RpCartridge *game = old_game();
    RpBytes *file = old_save();
    for (size_t bit = 0; bit < file->size * 8; bit++) {
        file->data[bit / 8] ^= 1 << bit % 8;
        expect_damaged(game, file, bit / 8);
        file->data[bit / 8] ^= 1 << bit % 8;
    }
}

TEST(nonsense_under_a_good_checksum_never_makes_a_broken_value) {
    const RpCartridge *game = old_game();
    const RpBytes *good = old_save();
    RpBytes *file = new_bytes();
    Old *loaded = scratch(sizeof *loaded);
    RpRng rng = rp_rng(1);
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        rp_bytes_cut(file, 0);
        rp_bytes_add(file, good->data, good->size);
        for (int i = 0; i <= round % 3; i++) {
            int at = rp_random_int(&rng, 8, (int)file->size - 9);
            file->data[at] = (uint8_t)rp_random_int(&rng, 0, round % 2 ? 255 : 12);
        }
        reseal(file);
        memset(loaded, 0, sizeof *loaded);
        accepted += rp_save_read(game, RP_TYPE(Old), loaded, file) == RP_SAVE_GOOD;
        RpError error;
        expect(rp_check_value(RP_TYPE(Old), loaded, &error), "round %d: %s", round, error.text);
        rp_destroy_all(&loaded->pets);
        assert_int_equal(rp_entity_count(&loaded->pets), 0);
    }
    assert_in_range(accepted, 1000, 19000);
}

TEST(a_newer_format_and_another_games_save_are_told_from_damage) {
    RpCartridge *game = old_game();
    RpBytes *file = old_save();
    game->game.id = "other";
    assert_int_equal(rp_save_read(game, RP_TYPE(Old), old_profile(), file), RP_SAVE_FOREIGN);
    file->data[4]++;
    reseal(file);
    assert_int_equal(rp_save_read(game, RP_TYPE(Old), old_profile(), file), RP_SAVE_NEWER);
}
