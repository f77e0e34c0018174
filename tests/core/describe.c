/* Described structs, and the hash that walks them. */
#include "support/rig.h"

#include "core/fields.h"
#include "core/hash.h"

RP_ENUM(EnemyKind, ENEMY_SCOUT, ENEMY_BIG_GUN, BOSS);
RP_STRUCT(Padded, (uint8_t, small), (double, large), (bool, flag));
RP_STRUCT(Forms, (bool, flag), (int8_t, i8), (int16_t, i16), (int64_t, i64), (uint64_t, u64),
          (float, single), (double, real), (EnemyKind, kind), (RpColor, color), (Padded, inner),
          (int32_t, keys, 2), (uint8_t, seen, 2, 3), (RP_TEXT(8), name), (RP_TEXT(4), tags, 2),
          (RP_LIST(Padded, 3), list), (RP_LIST(uint8_t, 5), bytes, 2),
          (RP_PER(EnemyKind, float), pace));

#define FOUR(p) (int32_t, p##0), (int32_t, p##1), (int32_t, p##2), (int32_t, p##3)
#define SIXTEEN(p) FOUR(p##0), FOUR(p##1), FOUR(p##2), FOUR(p##3)
RP_STRUCT(Wide, SIXTEEN(a), SIXTEEN(b), SIXTEEN(c), SIXTEEN(d), SIXTEEN(e), SIXTEEN(f), SIXTEEN(g),
          SIXTEEN(h));

static void fill_forms(Forms *forms, int garbage) {
    memset(forms, garbage, sizeof *forms);
    forms->flag = true;
    forms->i8 = INT8_MIN;
    forms->i16 = -300;
    forms->i64 = INT64_MIN;
    forms->u64 = UINT64_MAX;
    forms->single = 0.1f;
    forms->real = -INFINITY;
    forms->kind = ENEMY_BIG_GUN;
    forms->color = RP_RGB(0xff8800);
    forms->list.count = 1;
    Padded *padded[] = {&forms->inner, &forms->list.items[0]};
    for (int i = 0; i < 2; i++) {
        padded[i]->small = (uint8_t)i;
        padded[i]->large = 2.5;
        padded[i]->flag = false;
        forms->keys[i] = i + 7;
        forms->bytes[i].count = i;
        forms->bytes[i].items[0] = i ? 9 : (uint8_t)garbage;
        memcpy(forms->tags[i], i ? "b" : "a", 2);
    }
    memcpy(forms->seen, (uint8_t[]){1, 2, 3, 4, 5, 6}, 6);
    memcpy(forms->name, "\"é\n", 5);
    memcpy(forms->pace, (float[]){1, 2, 3}, sizeof forms->pace);
}

TEST(every_field_form_is_described) {
    Forms forms;
    fill_forms(&forms, 0x55);
    assert_string_equal(
        json_text(NULL, RP_TYPE(Forms), &forms),
        "{\"flag\":true,\"i8\":-128,\"i16\":-300,\"i64\":-9223372036854775808,"
        "\"u64\":18446744073709551615,\"single\":0.1,\"real\":\"-inf\",\"kind\":\"big_gun\","
        "\"color\":\"#ff8800ff\",\"inner\":{\"small\":0,\"large\":2.5,\"flag\":false},"
        "\"keys\":[7,8],\"seen\":[[1,2,3],[4,5,6]],\"name\":\"\\\"é\\u000a\","
        "\"tags\":[\"a\",\"b\"],\"list\":[{\"small\":1,\"large\":2.5,\"flag\":false}],"
        "\"bytes\":[[],[9]],\"pace\":{\"scout\":1,\"big_gun\":2,\"boss\":3}}");
}

TEST(a_struct_may_have_128_fields) {
    Wide wide = {.a00 = 1, .h33 = 128};
    json_t *json = parse_json(json_text(NULL, RP_TYPE(Wide), &wide));
    assert_int_equal(json_object_size(json), 128);
    assert_near(number_at(json, "a00"), 1, 0);
    assert_near(number_at(json, "h33"), 128, 0);
}

TEST(the_hash_skips_padding_and_unused_capacity) {
    Forms clean;
    Forms dirty;
    fill_forms(&clean, 0);
    fill_forms(&dirty, 0xaa);
    assert_int_equal(rp_hash(RP_TYPE(Forms), &dirty), rp_hash(RP_TYPE(Forms), &clean));
}

TEST(the_hash_changes_exactly_when_a_value_does) {
    Forms forms;
    fill_forms(&forms, 0);
    uint64_t hash = rp_hash(RP_TYPE(Forms), &forms);
    const char *text = json_text(NULL, RP_TYPE(Forms), &forms);
    for (size_t at = 0; at < sizeof forms; at++) {
        ((uint8_t *)&forms)[at] ^= 1;
        bool same_value = strcmp(json_text(NULL, RP_TYPE(Forms), &forms), text) == 0;
        bool is_nan = isnan(forms.real);
        expect(is_nan || same_value == (rp_hash(RP_TYPE(Forms), &forms) == hash), "byte %zu", at);
        ((uint8_t *)&forms)[at] ^= 1;
    }
}

TEST(text_that_moves_between_fields_changes_the_hash) {
    assert_int_not_equal(rp_hash(RP_TYPE(Forms), &(Forms){.tags = {"ab", ""}}),
                         rp_hash(RP_TYPE(Forms), &(Forms){.tags = {"a", "b"}}));
}

TEST(the_hashes_that_replays_hold_never_change) {
    Forms forms;
    fill_forms(&forms, 0);
    assert_int_equal(rp_hash(RP_TYPE(Forms), &forms), 0xe9fca39615ce7c07);
    assert_int_equal(rp_hash_layout(RP_TYPE(Forms)), 0x1145ddadbb8975b6);
    assert_int_equal(rp_asset_id("SPRITE_HERO"), 0x44bd989d);
}

TEST(a_list_refuses_when_full_and_keeps_its_order) {
    Forms forms = {0};
    for (int i = 1; i <= 3; i++) {
        rp_list_add(&forms.list)->small = (uint8_t)i;
    }
    assert_null(rp_list_add(&forms.list));
    rp_list_remove(&forms.list, 3);
    rp_list_remove(&forms.list, -1);
    rp_list_remove(&forms.list, 0);
    assert_int_equal(forms.list.count, 2);
    assert_int_equal(forms.list.items[0].small, 2);
    assert_int_equal(forms.list.items[1].small, 3);
    assert_int_equal(forms.list.items[2].small, 0);
}

TEST(long_text_is_cut_at_a_whole_character) {
    Forms forms;
    memset(&forms, 0xff, sizeof forms);
    rp_text_set(forms.name, "abcde€");
    assert_memory_equal(forms.name, "abcde\0\0", 8);
    rp_text_set(forms.name, "abcd€x");
    assert_string_equal(forms.name, "abcd€");
    assert_int_equal(rp_text_length(forms.name), 5);
}
