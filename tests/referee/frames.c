/* Messages as they cross a WebSocket. */
#include "net/frames.h"
#include "support/support.h"

#include <reprise/reprise.h>

RP_ENUM(Dish, DISH_SOUP, DISH_PIE);
RP_STRUCT(Meal, (Dish, dish), (int8_t, tip), (uint64_t, bill), (int64_t, debt), (float, heat),
          (bool, paid), (RP_TEXT(16), note), (RP_LIST(RpVec2, 2), seats), (RpColor, sauce));

static const RpType *const types[] = {RP_TYPE(Meal), RP_TYPE(RpMatchPlay), RP_TYPE(RpMatchNews)};

static void free_bytes(void *bytes) {
    rp_bytes_free(bytes);
}

static RpBytes *new_bytes(void) {
    return at_test_end(free_bytes, scratch(sizeof(RpBytes)));
}

static RpReader reader_of(const RpBytes *bytes) {
    return (RpReader){bytes->data, bytes->size};
}

static int read_meal(const char *text, Meal *meal, RpError *error) {
    return rp_frame_read(NULL, (RpReader){(const uint8_t *)text, strlen(text)}, types, 1, meal,
                         error);
}

/* From a server to a game, and back again by way of the host, which knows no types. */
static const RpBytes *round_trip(const RpType *type, const void *value) {
    RpError error;
    RpMessage message;
    RpBytes *frame = new_bytes();
    RpBytes *row = new_bytes();
    RpBytes *echo = new_bytes();
    void *copy = scratch(type->size);
    rp_frame_write(NULL, type, value, frame);
    expect(rp_frame_to_message(reader_of(frame), row, &error), "%s", error.text);
    assert_true(rp_message_find(reader_of(row), 0, type, &message));
    assert_true(rp_message_read(NULL, message, type, copy, &error));
    assert_int_equal(rp_hash(type, copy), rp_hash(type, value));
    assert_true(rp_frame_from_message(message, echo));
    memset(copy, 0xff, type->size);
    assert_true(rp_frame_read(NULL, reader_of(echo), types, RP_LENGTH(types), copy, &error) >= 0);
    assert_int_equal(rp_hash(type, copy), rp_hash(type, value));
    return frame;
}

TEST(a_message_is_json_under_its_types_name_and_comes_back_exactly) {
    Meal meal = {DISH_PIE,
                 -128,
                 UINT64_MAX,
                 INT64_MIN,
                 0.1f,
                 true,
                 "\"\\\n\xf0\x9f\xa5\xa7",
                 {1, {{-0.0f, 3e38f}}},
                 0xff880040};
    assert_string_equal(
        rp_bytes_text(round_trip(RP_TYPE(Meal), &meal)),
        "{\"Meal\":{\"dish\":\"pie\",\"tip\":-128,\"bill\":18446744073709551615,"
        "\"debt\":-9223372036854775808,\"heat\":0.1,\"paid\":true,"
        "\"note\":\"\\\"\\\\\\u000a\xf0\x9f\xa5\xa7\",\"seats\":[{\"x\":-0,\"y\":3e+38}],"
        "\"sauce\":\"#ff880040\"}}");
    RpRng rng = rp_rng(1);
    for (int i = 0; i < 300; i++) {
        uint32_t bits = rp_random_bits(&rng) & 0xfeffffff;
        memcpy(&meal.heat, &bits, sizeof bits);
        round_trip(RP_TYPE(Meal), &meal);
    }
}

TEST(a_matchs_two_messages_are_binary) {
    const RpBytes *play = round_trip(
        RP_TYPE(RpMatchPlay), &(RpMatchPlay){0x04030201, -1, 5, 6, {7, 8, -9, 10, 11, 12, 13}});
    assert_int_equal(play->size, 31);
    assert_memory_equal(
        play->data, "\1\1\2\3\4\xff\xff\xff\xff\5\0\0\0\6\0\0\0\7\0\0\0\b\xf7\n\0\v\0\f\0\r\0", 31);
    const RpBytes *news =
        round_trip(RP_TYPE(RpMatchNews), &(RpMatchNews){1, 2, 3, 4, 5, {2, {6, 7}}});
    assert_int_equal(news->size, 23);
    assert_memory_equal(news->data, "\2\1\0\0\0\2\0\0\0\3\0\0\0\4\0\0\0\5\0\0\0\6\7", 23);
    RpError error;
    assert_false(rp_frame_to_message((RpReader){play->data, 30}, new_bytes(), &error));
    assert_false(rp_frame_to_message((RpReader){play->data, 32}, new_bytes(), &error));
}

TEST(json_may_have_spaces_escapes_nulls_and_fields_that_are_unknown_or_left_out) {
    Meal meal;
    RpError error;
    assert_int_equal(read_meal(" {\n\"Meal\" : {\"x\":{\"y\":[1,{}]}, \"tip\":2.0E1,\"paid\":null,"
                               "\"note\":\"\\u00e9\\ud83e\\uDD67\\/\\t\"} } ",
                               &meal, &error),
                     0);
    assert_true(meal.tip == 20 && !meal.paid && meal.dish == DISH_SOUP);
    assert_string_equal(meal.note, "\xc3\xa9\xf0\x9f\xa5\xa7/\t");
}

TEST(a_server_refuses_what_would_not_arrive_as_it_was_sent) {
    static const char *const cases[][2] = {
        {"\"tip\":128", "'tip'"},
        {"\"tip\":0.5", "'tip'"},
        {"\"bill\":-1", "'bill'"},
        {"\"heat\":1e39", "'heat'"},
        {"\"dish\":\"stew\"", "'dish'"},
        {"\"dish\":2", "no Dish"},
        {"\"tip\":\"1\"", "'tip'"},
        {"\"note\":\"sixteen letters!\"", "'note'"},
        {"\"seats\":[{},{},{}]", "'seats'"},
        {"\"seats\":[1]", "'seats'"},
        {"\"note\":\"\\u0000\"", "malformed"},
        {"\"note\":\"\\ud83e\"", "malformed"},
        {"\"note\":\"\xff\"", "malformed"},
        {"\"tip\":1,", "malformed"},
        {"\"heat\":1e999", "malformed"},
        {"},\"Meal\":{", "one key"},
    };
    Meal meal;
    RpError error;
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        expect(read_meal(format("{\"Meal\":{%s}}", cases[i][0]), &meal, &error) < 0, "%s",
               cases[i][0]);
        assert_contains(error.text, cases[i][1]);
    }
    assert_int_equal(read_meal("{\"Snack\":{}}", &meal, &error), -1);
    assert_int_equal(read_meal("", &meal, &error), -1);
    assert_int_equal(read_meal(memset(scratch(5001), '[', 5000), &meal, &error), -1);
}
