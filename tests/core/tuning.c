/* tuning.ini, tables and --set, bound to a game's struct. */
#include "support/rig.h"

#include <locale.h>

RP_ENUM(Mood, MOOD_CALM, MOOD_CROSS);
RP_ROW(Foe, foes);
RP_STRUCT(FoeRow, (RP_TEXT(12), name), (int32_t, hull), (float, speed), (Foe, escort));
RP_STRUCT(Ship, (float, speed), (uint8_t, lives), (RpVec2, start), (bool, shield));
RP_STRUCT(Tuning, (Ship, ship), (RP_TEXT(12), title), (Mood, mood), (RP_PER(Mood, int32_t), pay),
          (RP_LIST(float, 4), gaps), (RP_LIST(RpColor, 3), inks), (RpSound, alarm),
          (RP_LIST(FoeRow, 3), foes));
RP_STRUCT(World, (int32_t, unused));

static const char *check(const void *tuning) {
    return ((const Tuning *)tuning)->ship.lives ? NULL : "ship.lives must be 1 or more";
}

RP_PROGRAM_(tuned, World, .id = "tuned", .tuning = RP_TYPE(Tuning), .check_tuning = check);

static const char settings[] = "title = \"No # here\" # a comment\n"
                               "mood = cross ; another\n"
                               "gaps = 0.5, 1e1\n"
                               "inks = #ff8800\n"
                               "alarm = siren\n"
                               "[pay]\ncalm = 1\ncross = -2\n"
                               "[ship]\n"
                               "speed = 1.5\n"
                               "lives = 3\n"
                               "start = 4 5\n"
                               "shield = yes\n";
static const char foes[] = "Speed,name,hull,escort\n2.5,scout,1,big gun\n,big gun,20,scout\n";
static const char bound[] =
    "{\"ship\":{\"speed\":1.5,\"lives\":3,\"start\":{\"x\":4,\"y\":5},\"shield\":true},"
    "\"title\":\"No # here\",\"mood\":\"cross\",\"pay\":{\"calm\":1,\"cross\":-2},"
    "\"gaps\":[0.5,10],\"inks\":[\"#ff8800ff\"],\"alarm\":\"siren\",\"foes\":["
    "{\"name\":\"scout\",\"hull\":1,\"speed\":2.5,\"escort\":\"big gun\"},"
    "{\"name\":\"big gun\",\"hull\":20,\"speed\":0,\"escort\":\"scout\"}]}";

static const RpPack *pack_of(const char *ini, const char *csv) {
    return bake(ASSETS("tuning.ini", ini, "foes.csv", csv, "siren.zzfx", "[1]"));
}

static const char *tuning_of(const char *ini, const char *csv, const char *override) {
    const RpCartridge *cartridge = open_game(&tuned, pack_of(ini, csv), override);
    return json_text(cartridge, RP_TYPE(Tuning), cartridge->tuning);
}

static const char *replaced(const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    expect(at, "there is no %s to replace", old);
    return format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

TEST(every_kind_of_value_is_bound_by_name) {
    assert_string_equal(tuning_of(settings, foes, NULL), bound);
}

TEST(a_spreadsheets_semicolons_and_decimal_commas_give_the_same_values) {
    assert_string_equal(tuning_of(replaced(settings, "1.5", "1,5"),
                                  "sep=;\r\nname;# notes;hull;speed;escort;\r\n;;;;\r\n"
                                  "scout;\"fast; \"\"very\"\"\";1,0;2,5;Big Gun;\r\n"
                                  " big gun ;;20;;scout\r\n",
                                  NULL),
                        bound);
}

static void restore_locale(void *unused) {
    (void)unused;
    setlocale(LC_ALL, "C");
}

TEST(a_locale_with_decimal_commas_changes_nothing) {
    const char *source = write_text(temp_path("comma"), "LC_NUMERIC\ndecimal_point \",\"\n"
                                                        "thousands_sep \"\"\ngrouping -1\n"
                                                        "END LC_NUMERIC\n");
    RUN("sh", "-c", "localedef -c -i \"$0\" \"$0_locale\"", source);
    set_environment("LOCPATH", temp_path(""));
    at_test_end(restore_locale, NULL);
    if (!setlocale(LC_NUMERIC, "comma_locale")) {
        skip();
    }
    assert_string_equal(format("%.1f", 0.5), "0,5");
    assert_string_equal(tuning_of(settings, foes, NULL), bound);
}

TEST(a_list_of_colours_is_never_taken_for_a_comment) {
    static const char *const lists[] = {"#ff8800 #0000ff # warm, then cold", "#ff8800, #0000ff",
                                        "#ff8800; #0000ff", "#ff8800,#0000ff"};
    for (int i = 0; i < RP_LENGTH(lists); i++) {
        assert_contains(tuning_of(replaced(settings, "#ff8800", lists[i]), foes, NULL),
                        "[\"#ff8800ff\",\"#0000ffff\"]");
    }
}

TEST(an_override_reaches_any_value) {
    static const char *const cases[][2] = {
        {"ship.speed=-2", "\"speed\":-2,\"lives\""},
        {"ship.start.y = 9", "{\"x\":4,\"y\":9}"},
        {"pay.cross=7", "\"cross\":7"},
        {"gaps=1,5; 2", "\"gaps\":[1.5,2]"},
        {"gaps=1,2,3", "\"gaps\":[1,2,3]"},
        {"gaps=", "\"gaps\":[]"},
        {"alarm=none", "\"alarm\":0"},
        {"foes.big_gun.hull=5", "\"big gun\",\"hull\":5"},
        {"foes.0.hull=6", "\"scout\",\"hull\":6"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_contains(tuning_of(settings, foes, cases[i][0]), cases[i][1]);
    }
}

TEST(a_bad_override_says_what_is_wrong) {
    static const char *const cases[][2] = {
        {"ship.sped=1", "no tuning value is named 'ship.sped'; the nearest is 'ship.speed'"},
        {"ship.speed", "write it as NAME=VALUE"},
        {"ship.speed=fast", "'fast' is not a number"},
        {"ship.speed=nan", "'nan' is not a number"},
        {"ship.speed=1e39", "out of range"},
        {"ship.speed=1,000", "could mean two things; write 1000 or 1.000"},
        {"pay.calm=2.000", "could mean two things; write 2000 or 2"},
        {"gaps=1,5 2,5", "could mean two things"},
        {"ship.lives=256", "256 is out of range; use 0 to 255"},
        {"ship.lives=1.5", "1.5 is not a whole number"},
        {"pay.calm=99999999999999999999", "out of range"},
        {"ship.lives=0", "tuning: ship.lives must be 1 or more"},
        {"ship.shield=maybe", "neither true nor false"},
        {"ship.start=1", "it takes 2 values, and has 1"},
        {"gaps=1 2 3 4 5", "it takes up to 4 values, and has 5"},
        {"inks=red", "'red' is not a colour"},
        {"title=a title that is long", "the text is 20 bytes, and 11 fit"},
        {"mood=clam", "no Mood is named 'clam'; the nearest is 'calm'"},
        {"alarm=sirn", "the nearest is 'siren'"},
        {"foes.2.hull=1", "no tuning value is named 'foes.2.hull'"},
    };
    const RpPack *pack = pack_of(settings, foes);
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_contains(game_error(&tuned, pack, cases[i][0]), cases[i][1]);
    }
}

TEST(a_bad_tuning_file_is_refused_by_line) {
    static const char *const cases[][3] = {
        {"speed = 1.5", "speed = x", "tuning.ini:10: ship.speed: 'x' is not a number"},
        {"lives = 3", "live = 3", "tuning.ini:11: no tuning value is named 'ship.live'"},
        {"lives = 3", "speed = 3", "tuning.ini:11: ship.speed has a value already"},
        {"lives = 3", "", "tuning.ini: ship.lives has no value; add it"},
        {"start = 4 5", "start.x = 4", "ship.start.y has no value"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        const char *text = replaced(settings, cases[i][0], cases[i][1]);
        assert_contains(game_error(&tuned, pack_of(text, foes), NULL), cases[i][2]);
    }
}

TEST(a_bad_table_is_refused_by_line) {
    static const char *const cases[][2] = {
        {"name,hul,speed,escort\n", "foes.csv:1: no column is named 'hul'; the nearest is 'hull'"},
        {"name,remarks\n", "For a column of notes, start its name with #"},
        {"name,hull,speed\n", "foes.csv:1: the column 'escort' is missing"},
        {"name,hull,speed,escort,hull\n", "foes.csv:1: the column 'hull' is there twice"},
        {"name,hull,speed,escort\n\na,x\n", "foes.csv:3: hull: 'x' is not a number"},
        {"name,hull,speed,escort\na,1,1,b\n", "foes.csv:2: escort: no Foe is named 'b'"},
        {"name,hull,speed,escort\na\nb\nc\nd\n", "foes.csv:5: the table holds 3 rows"},
        {"name,hull,speed,escort\na\nb\nA\n", "foes.csv:4: there is a row named 'A' already"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_contains(game_error(&tuned, pack_of(settings, cases[i][0]), NULL), cases[i][1]);
    }
    assert_contains(game_error(&tuned, NULL, NULL), "add foes.csv to the assets");
}

TEST(the_data_hash_follows_values_and_not_their_spelling) {
    uint64_t hash = open_game(&tuned, pack_of(settings, foes), NULL)->data_hash;
    const char *respelt = replaced(settings, "speed = 1.5", "\nspeed=15e-1 # quick");
    assert_int_equal(open_game(&tuned, pack_of(respelt, foes), NULL)->data_hash, hash);
    assert_int_not_equal(open_game(&tuned, pack_of(settings, foes), "pay.calm=2")->data_hash, hash);
}
