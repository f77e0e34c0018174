/* A save of a whole state, or of the settings. The input is a byte that says which, and then the
 * file but for its checksum. */
#include "fuzz/fuzz.h"

#include "core/hash.h"
#include "core/json.h"
#include "core/save.h"
#include "fuzz/sample.h"
#include "host/bindings.h"

#include <stdlib.h>
#include <string.h>

enum { STATE, SETTINGS, CHECKSUM_BYTES = 8 };

static const RpType *type_of(int kind) {
    return kind == SETTINGS ? RP_TYPE(RpSettings) : sample_program.state;
}

/* As `reprise info` reads it, with no type to go by. */
static bool prints_as_json(const RpBytes *file) {
    RpReader body = {0};
    RpBytes json = {0};
    bool whole = rp_save_unwrap(file, &body) == RP_SAVE_GOOD && *rp_read_string(&body) &&
                 rp_json_from_encoding(body, &json);
    REQUIRE(strlen(rp_bytes_text(&json)) == json.size);
    rp_bytes_free(&json);
    return whole;
}

static void load(int kind, const RpBytes *file) {
    const RpCartridge *cartridge = sample_cartridge();
    const RpType *type = type_of(kind);
    uint8_t *value = rp_allocate(type->size);
    prints_as_json(file);
    if (rp_save_read(cartridge, type, value, file) != RP_SAVE_GOOD) {
        REQUIRE(!value[0] && memcmp(value, value + 1, type->size - 1) == 0);
    } else {
        sample_round_trip(cartridge, type, value);
    }
    if (kind == SETTINGS) {
        rp_bindings_load(&(RpBindings){0}, cartridge, (const RpSettings *)(void *)value);
    }
    free(value);
}

void fuzz_one(const uint8_t *data, size_t size) {
    RpBytes file = {0};
    if (size > 1) {
        rp_bytes_add(&file, data + 1, size - 1);
        rp_bytes_add_fixed(&file, rp_hash_bytes(file.data, file.size), CHECKSUM_BYTES);
        load(data[0] % 2, &file);
    }
    rp_bytes_free(&file);
}

static void add_save(FuzzAdd *add, int kind, const void *value) {
    RpBytes file = {0};
    RpBytes seed = {0};
    rp_save_write(sample_cartridge(), type_of(kind), value, &file);
    REQUIRE(prints_as_json(&file));
    rp_bytes_add_fixed(&seed, (uint64_t)kind, 1);
    rp_bytes_add(&seed, file.data, file.size - CHECKSUM_BYTES);
    add(&seed);
    rp_bytes_free(&seed);
    rp_bytes_free(&file);
}

void fuzz_seeds(FuzzAdd *add) {
    RpSimulation game;
    REQUIRE(rp_simulation_open(&game, sample_cartridge(), (RpStart){1}));
    for (int tick = 1; tick <= 10; tick++) {
        RpInputs inputs = sample_inputs(tick);
        REQUIRE(rp_simulation_step(&game, &inputs));
        if (tick % 5 == 0) {
            add_save(add, STATE, game.state);
        }
    }
    rp_simulation_close(&game);
    add_save(add, SETTINGS,
             &(RpSettings){
                 8, 3, true, .look_speed = -2, .relay = "ws://localhost",
                 .bindings = {
                     2, {{RP_BINDING_KEYS, "a", "Z Space"}, {RP_BINDING_PAD, "left", "South"}}}});
}
