#include "fuzz/sample.h"

#include "core/inspect.h"
#include "core/save.h"
#include "fuzz/fuzz.h"

#include <reprise/reprise.h>

#include <stdlib.h>
#include <string.h>

RP_ENUM(Mood, MOOD_CALM, MOOD_CROSS);
RP_ROW(Foe, foes);
RP_STRUCT(FoeRow, (RP_TEXT(12), name), (int8_t, hull), (RpVec2, box), (Foe, escort), (Mood, mood),
          (RP_LIST(uint16_t, 2), drops));
RP_STRUCT(Ship, (double, speed), (uint64_t, fuel), (RpVec2, start), (bool, shield));
RP_STRUCT(Tuning, (Ship, ship), (RP_TEXT(12), title), (RP_PER(Mood, int64_t), pay),
          (RP_LIST(RpColor, 3), inks), (RpTalk, talk), (RpScene, scene), (float, grid, 2, 2),
          (RP_LIST(FoeRow, 4), foes));

RP_ENTITIES(Shots, 70, (RpVec2, position), (int16_t, age), (Ship, ship));
RP_STRUCT(Profile, (Ship, ship), (Foe, rival), (RP_PER(Mood, uint8_t), wins), (RpColor, ink),
          (RP_LIST(Mood, 3), moods));
RP_STRUCT(World, (RpRng, rng), (RpScenes, scenes), (Profile, profile), (Shots, shots),
          (RpTweens, tweens), (RpDialog, dialog), (RpDialogBox, box), (RP_TEXT(8), typed));

static void step_field(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    if (rp_pressed(tick, 0, RP_BUTTON_B)) {
        rp_spawn(&world->shots, (position, rp_pointer(tick, 0)), (age, 0));
        rp_tween(tick, &world->profile.ship.speed, .to = (float)tick->number, .seconds = 1);
    }
    RP_EACH (&world->shots, shot, position, age) {
        rp_tween(tick, &position->x, .to = 9, .seconds = 1);
        if (++*age > 8) {
            rp_destroy(&world->shots, shot);
        }
    }
    if (!rp_dialog_box(tick, &world->box, &world->dialog, rp_rect(0, 90, 99, 40))) {
        rp_dialog_start(tick, &world->dialog, tuning->talk);
    }
    for (int i = 0; i < rp_message_count(tick); i++) {
        rp_receive(tick, i, Ship, &world->profile.ship);
    }
    rp_text_set(world->typed, rp_typed(tick, 1));
}

static void leave(World *world, RpTick *tick) {
    rp_scene_go(tick, !world->scenes.current, .transition = RP_TRANSITION_CROSS);
}

RP_PROGRAM_(sample_program, World, .id = "sample", .players = 2, .profile = RP_TYPE(Profile),
            .tuning = RP_TYPE(Tuning),
            .scenes = {{"field", .step = step_field}, {"cave", .step = step_field}},
            .menu = {{"leave", "Leave", NULL, leave}});

const FuzzFile *sample_files(void) {
    static const FuzzFile files[] = {
        [SAMPLE_TUNING] = {"tuning.ini",
                           "title = \"No # here\" # a comment\ninks = #ff8800, #00000080 ; two\n"
                           "talk = gate\nscene = cave\n[grid]\n0 = 1 2\n1 = 0,5; 1e-3\n"
                           "[pay]\ncalm = 1\ncross = -2\n"
                           "[ship]\nspeed = 1.5\nfuel = 3\nstart = 4, 5\nshield = yes\n"},
        [SAMPLE_TABLE] = {"foes.csv", "# Foes\nname,hull,box.x,box.y,escort,mood,drops,#note\n"
                                      "scout,1,2.5,,\"big, gun\",calm,1 2,\"a \"\"b\"\"\nc\"\n\n"
                                      "\"big, gun\",-20,0,1,scout,cross\n"},
        {"gate.dialog", "A: Halt.\n{ [once] B: No.\nset: n += 1\n}\n{ B: Yes ${n}.\n}\n"},
        {0}};
    return files;
}

const RpCartridge *sample_cartridge(void) {
    static RpCartridge cartridge;
    if (!cartridge.program) {
        const RpPack *pack = fuzz_bake(sample_files());
        REQUIRE(pack);
        REQUIRE(rp_cartridge_open(&cartridge, &sample_program, pack, NULL, 0, &(RpError){""}));
    }
    return &cartridge;
}

void sample_tune(RpPack *pack) {
    static RpCartridge cartridge;
    RpError error = {""};
    if (pack && rp_cartridge_open(&cartridge, &sample_program, pack, NULL, 0, &error)) {
        sample_round_trip(&cartridge, RP_TYPE(Tuning), cartridge.tuning);
        rp_cartridge_close(&cartridge);
    } else if (pack) {
        REQUIRE(strstr(error.text, "tuning.ini:") || strstr(error.text, "foes.csv:"));
    }
    free(pack);
}

RpInputs sample_inputs(int tick) {
    RpInputs inputs = {{{.held = (uint32_t)(tick % 4) << RP_BUTTON_A, .menu = tick == 5},
                        {.stick_x = 9, .look_y = (int16_t)(tick / 4), .joined = true}}};
    inputs.seats[0].pointer_x = (int16_t)(tick / 3);
    rp_text_set(inputs.seats[1].text, tick == 6 ? "é" : "");
    return inputs;
}

void sample_round_trip(const RpCartridge *cartridge, const RpType *type, const void *value) {
    RpBytes file = {0};
    RpError error;
    void *again = rp_allocate(type->size);
    REQUIRE(rp_check_value(type, value, &error));
    rp_save_write(cartridge, type, value, &file);
    REQUIRE(rp_save_read(cartridge, type, again, &file) == RP_SAVE_GOOD);
    if (!rp_check_equal(cartridge, type, value, again, &error)) {
        fuzz_fail(__FILE__, __LINE__, error.text);
    }
    REQUIRE(rp_hash(type, value) == rp_hash(type, again));
    rp_bytes_free(&file);
    free(again);
}
