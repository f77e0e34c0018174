#include "of_all_trades/rig.h"

#include "core/save.h"
#include "host/host.h"

enum { CLEARING = 14 };

void close_trip(void *thing) {
    Trip *trip = thing;
    rp_simulation_close(&trip->simulation);
    rp_cartridge_close(&trip->cartridge);
    rp_bytes_free(&trip->events);
    trip->events = (RpBytes){0};
}

Trip *open_trip(uint64_t seed, RpScene scene, const Profile *profile) {
    Trip *trip = at_test_end(close_trip, scratch(sizeof *trip));
    RpError error = {""};
    expect(rp_cartridge_open(&trip->cartridge, &rp_program,
                             rp_pack_open(rp_pack_bytes, rp_pack_size, &error), NULL, 0, &error),
           "%s", error.text);
    assert_true(
        rp_simulation_open(&trip->simulation, &trip->cartridge, (RpStart){seed, profile, scene}));
    trip->world = trip->simulation.state;
    trip->journey = &trip->world->profile.journey;
    trip->land = trip->simulation.derived;
    trip->scope = (Scope){trip->world, trip->journey, trip->land, trip->cartridge.tuning};
    return trip;
}

Trip *set_out(uint64_t seed) {
    Trip *trip = open_trip(seed, SCENE_LAND, NULL);
    run(trip, 1);
    hear_out(trip);
    return trip;
}

static void take_effect(Trip *trip, const RpEffects *effects, const RpEffect *effect) {
    trip->saves += effect->kind == RP_EFFECT_SAVE;
    trip->song = effect->kind == RP_EFFECT_MUSIC ? effect->asset : trip->song;
    if (effect->kind == RP_EFFECT_EVENT) {
        rp_bytes_print(&trip->events, "%s %s\n", rp_effect_text(effects, effect->name),
                       rp_effect_text(effects, effect->detail));
    }
}

void run(Trip *trip, int ticks) {
    const RpEffects *effects = &trip->simulation.effects;
    while (ticks-- > 0) {
        expect(rp_simulation_step(&trip->simulation, &(RpInputs){{trip->input}}), "%s",
               trip->simulation.failure.text);
        for (int i = 0; i < rp_effect_count(effects); i++) {
            take_effect(trip, effects, rp_effect_at(effects, i));
        }
    }
}

void press(Trip *trip, int action) {
    trip->input.held = 1u << action;
    run(trip, 1);
    trip->input.held = 0;
    run(trip, 1);
}

void point_to(Trip *trip, RpVec2 point) {
    trip->input.pointer_x = (int16_t)rp_to_int(point.x);
    trip->input.pointer_y = (int16_t)rp_to_int(point.y);
}

void click(Trip *trip, RpVec2 point) {
    point_to(trip, point);
    press(trip, ACTION_CLICK);
}

void come_to_rest(Trip *trip) {
    const Walk *walk = &trip->world->play.walk;
    for (int tick = 0; (walk->bound || walk->step_ticks) && !trip->world->speech.pages.count;
         tick++) {
        expect(tick < 5000, "the hero never stops");
        run(trip, 1);
    }
}

const char *hear_out(Trip *trip) {
    const Speech *speech = &trip->world->speech;
    const char *said = "";
    for (int i = 0; i < speech->pages.count; i++) {
        said =
            format("%s%s: %s\n", said, speech->pages.items[i].title, speech->pages.items[i].text);
    }
    for (int presses = 0; speech->pages.count; presses++) {
        expect(presses < 1000, "the talk never ends");
        press(trip, ACTION_TALK);
    }
    return said;
}

int count_of(const Trip *trip, const char *event) {
    int count = 0;
    for (const char *line = rp_bytes_text(&trip->events); *line; line = strchr(line, '\n') + 1) {
        count += strncmp(line, event, strlen(event)) == 0;
    }
    return count;
}

int trade_named(const Trip *trip, const char *name) {
    int trade = 0;
    while (strcmp(trip->scope.tuning->trades.items[trade].name, name) != 0) {
        expect(++trade <= LORD, "there is no %s", name);
    }
    return trade;
}

int first_master(const Trip *trip, int trade) {
    int person = 0;
    while (trip->land->people[person].trade != trade) {
        expect(++person < trip->land->person_count, "trade %d has no master", trade);
    }
    return person;
}

/* By the way that a saved journey is taken up. */
void stand_at(Trip *trip, RpCell at) {
    trip->journey->at = at;
    trip->world->play.ready = false;
    run(trip, 1);
    assert_true(rp_cell_equal(trip->journey->at, at));
}

void stand_by(Trip *trip, int person) {
    RpCell at = target_block(&trip->scope, (Target){TARGET_PERSON, person});
    for (int i = 1; i < 9; i += 2) {
        RpCell beside = rp_cell(at.x + i % 3 - 1, at.y + i / 3 - 1);
        if (gate_at(trip->land, beside.x, beside.y) <= opened_gate(&trip->scope)) {
            stand_at(trip, beside);
            return;
        }
    }
    fail_msg("there is no room beside person %d", person);
}

RpVec2 on_screen(const Trip *trip, RpCell block) {
    return rp_vec2_sub(feet_of(trip->land, (Stride){block, block}), view_corner(&trip->scope, 0));
}

void lay(Trip *trip, int x, int y, Ground ground) {
    trip->land->grounds[y][x] = (uint8_t)ground;
    trip->land->gates[y][x] = (uint8_t)trip->scope.tuning->grounds.items[ground].gate;
}

RpCell stand_in_a_clearing(Trip *trip) {
    RpCell middle = {100, 100};
    for (int y = middle.y - 4 * CLEARING; y <= middle.y + 4 * CLEARING; y++) {
        for (int x = middle.x - 4 * CLEARING; x <= middle.x + 4 * CLEARING; x++) {
            lay(trip, x, y, GROUND_PLAINS);
            trip->land->levels[y][x] = 2;
            trip->land->things[y][x] = THING_NONE;
            trip->land->sectors[y / SECTOR_SIDE][x / SECTOR_SIDE].count = 0;
        }
    }
    stand_at(trip, middle);
    return middle;
}

const char *store_profile(const Trip *trip) {
    const char *folder = temp_folder();
    RpBytes *file = new_bytes();
    rp_save_write(&trip->cartridge, RP_TYPE(Profile), &trip->world->profile, file);
    write_file(format("%s/profile.sav", folder), file->data, file->size);
    return folder;
}
