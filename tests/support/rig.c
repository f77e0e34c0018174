#include "support/rig.h"

#include "bake/bake.h"
#include "core/json.h"

const char *make_assets(const char *const *names_and_texts) {
    const char *folder = temp_folder();
    for (const char *const *pair = names_and_texts; *pair; pair += 2) {
        write_text(format("%s/%s", folder, pair[0]), pair[1]);
    }
    return folder;
}

const RpPack *try_bake(const char *folder, RpError *error) {
    const char *out = temp_path("baked");
    if (!bake_folder(&(BakeOptions){folder, out}, error)) {
        return NULL;
    }
    File file = read_file(format("%s/assets.pack", out));
    const RpPack *pack = rp_pack_open(file.data, file.size, error);
    expect(pack, "%s", error->text);
    return pack;
}

const RpPack *bake(const char *folder) {
    RpError error;
    const RpPack *pack = try_bake(folder, &error);
    expect(pack, "%s", error.text);
    return pack;
}

const char *bake_error(const char *folder) {
    const char *out = temp_folder();
    RpError error;
    expect(!bake_folder(&(BakeOptions){folder, out}, &error), "it baked");
    assert_int_equal(count_files(out), 0);
    size_t length = strlen(folder);
    return format("%s", error.text + (strncmp(error.text, folder, length) == 0 ? length + 1 : 0));
}

const void *asset_named(const RpPack *pack, const char *constant) {
    const RpPackEntry *entry = rp_pack_entry(pack, rp_asset_id(constant));
    expect(entry, "the pack has no %s", constant);
    return rp_pack_at(pack, entry->offset);
}

static void close_cartridge(void *cartridge) {
    rp_cartridge_close(cartridge);
}

static RpCartridge *try_game(const RpProgram *program, const RpPack *pack, const char *override,
                             RpError *error) {
    RpCartridge *cartridge = scratch(sizeof *cartridge);
    bool opened = rp_cartridge_open(cartridge, program, pack ? pack : bake(temp_folder()),
                                    &override, override != NULL, error);
    return opened ? at_test_end(close_cartridge, cartridge) : NULL;
}

RpCartridge *open_game(const RpProgram *program, const RpPack *pack, const char *override) {
    RpError error;
    RpCartridge *cartridge = try_game(program, pack, override, &error);
    expect(cartridge, "%s", error.text);
    return cartridge;
}

const char *game_error(const RpProgram *program, const RpPack *pack, const char *override) {
    RpError error;
    return format("%s", try_game(program, pack, override, &error) ? "(it opened)" : error.text);
}

static void close_simulation(void *simulation) {
    rp_simulation_close(simulation);
}

RpSimulation *start_game(const RpProgram *program, const RpPack *pack) {
    const RpCartridge *cartridge = open_game(program, pack, NULL);
    RpSimulation *simulation = at_test_end(close_simulation, scratch(sizeof *simulation));
    expect(rp_simulation_open(simulation, cartridge, (RpStart){.seed = 1}), "%s",
           simulation->failure.text);
    return simulation;
}

void run_ticks(RpSimulation *simulation, int ticks, uint32_t held) {
    for (int i = 0; i < ticks; i++) {
        expect(rp_simulation_step(simulation, &(RpInputs){{{.held = held}}}), "%s",
               simulation->failure.text);
    }
}

static void free_bytes(void *bytes) {
    rp_bytes_free(bytes);
}

RpBytes *new_bytes(void) {
    return at_test_end(free_bytes, scratch(sizeof(RpBytes)));
}

const char *json_text(const RpCartridge *cartridge, const RpType *type, const void *value) {
    RpBytes *text = new_bytes();
    rp_json_write(cartridge, type, value, text);
    return rp_bytes_text(text);
}
