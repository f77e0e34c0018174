#include "core/cartridge.h"

#include "core/fields.h"
#include "core/hash.h"
#include "core/tuning.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SCREEN_SIDE = 4096, MAX_TICK_RATE = 1000, MAX_NAME_BYTES = 31 };

static const char *const default_actions[] = {"left", "right", "up", "down", "a",
                                              "b",    "x",     "y",  "click"};

/* One of RP_GAME's tables. Each has its entry's name first. */
typedef struct Table {
    const char *what;
    const void *entries;
    size_t stride;
    int capacity;
} Table;

#define TABLE(what, array) ((Table){what, array, sizeof((array)[0]), RP_LENGTH(array)})

static const char *name_at(Table table, int index) {
    return *(const char *const *)((const char *)table.entries + (size_t)index * table.stride);
}

static int find_name(Table table, const char *name, RpError *error) {
    RpNearest nearest = {.wanted = name};
    for (int i = 0; i < table.capacity && name_at(table, i); i++) {
        if (strcmp(name_at(table, i), name) == 0) {
            return i;
        }
    }
    for (int i = 0; i < table.capacity && name_at(table, i); i++) {
        rp_nearest_offer(&nearest, name_at(table, i));
    }
    rp_fail_unknown(error, table.what, &nearest);
    return -1;
}

int rp_find_action(const RpCartridge *cartridge, const char *name, RpError *error) {
    return find_name(TABLE("action", cartridge->game.actions), name, error);
}

int rp_find_scene(const RpCartridge *cartridge, const char *name, RpError *error) {
    return find_name(TABLE("scene", cartridge->game.scenes), name, error);
}

int rp_find_menu_entry(const RpCartridge *cartridge, const char *name, RpError *error) {
    return find_name(TABLE("menu entry", cartridge->game.menu), name, error);
}

static bool check_name(const char *what, const char *name, RpError *error) {
    size_t length = name ? strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") : 0;
    if (length && !name[length] && length <= MAX_NAME_BYTES) {
        return true;
    }
    return rp_fail(error, "the %s '%s' needs a name of 1 to %d lower-case letters, digits, - or _",
                   what, name ? name : "", MAX_NAME_BYTES);
}

static bool count_names(Table table, int *count, RpError *error) {
    for (int i = 0; i < table.capacity; i++) {
        const char *name = name_at(table, i);
        if (!name) {
            continue;
        }
        if (i != (*count)++) {
            return rp_fail(error, "%s %d has no name, and a later one does", table.what,
                           *count - 1);
        }
        if (!check_name(table.what, name, error)) {
            return false;
        }
        if (find_name(table, name, error) != i) {
            return rp_fail(error, "more than one %s is named '%s'", table.what, name);
        }
    }
    return true;
}

static RpPalette only_palette(const RpPack *pack) {
    RpPalette found = 0;
    int count = 0;
    for (uint32_t i = 0; i < pack->entries.count; i++) {
        const RpPackEntry *entry = &RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[i];
        if (entry->kind == RP_ASSET_PALETTE) {
            found = entry->id;
            count++;
        }
    }
    return count == 1 ? found : 0;
}

static void fill_defaults(RpGame *game, const RpPack *pack) {
    game->title = game->title ? game->title : game->id;
    game->width = game->width ? game->width : 320;
    game->height = game->height ? game->height : 180;
    game->tick_rate = game->tick_rate ? game->tick_rate : 60;
    game->players = game->players ? game->players : 1;
    game->palette = game->palette ? game->palette : only_palette(pack);
    for (int i = 0; i < RP_MAX_ACTIONS; i++) {
        if (game->actions[i].name) {
            return;
        }
    }
    for (int i = 0; i < RP_LENGTH(default_actions); i++) {
        game->actions[i].name = default_actions[i];
    }
}

static bool check_range(const char *field, int value, int highest, RpError *error) {
    return (value >= 1 && value <= highest) ||
           rp_fail(error, ".%s is %d; use 1 to %d", field, value, highest);
}

static bool find_member(const RpType *state, const RpType *type, const RpField **member,
                        RpError *error) {
    int count = 0;
    for (int i = 0; i < state->count; i++) {
        if (rp_same_type(state->fields[i].type, type)) {
            *member = &state->fields[i];
            count++;
        }
    }
    return count == 1 || rp_fail(error, "%s needs one member of type %s, and has %d", state->name,
                                 type->name, count);
}

static bool check_functions(const RpCartridge *cartridge, RpError *error) {
    const RpGame *game = &cartridge->game;
    for (int i = 0; i < cartridge->bot_count; i++) {
        if (!game->bots[i].play) {
            return rp_fail(error, "the bot '%s' has no function", game->bots[i].name);
        }
    }
    for (int i = 0; i < cartridge->menu_count; i++) {
        if (!game->menu[i].label || !game->menu[i].choose) {
            return rp_fail(error, "the menu entry '%s' needs .label and .choose",
                           game->menu[i].name);
        }
    }
    return true;
}

static bool check_game(RpCartridge *cartridge, RpError *error) {
    const RpGame *game = &cartridge->game;
    const RpType *state = cartridge->program->state;
    if (game->palette && !rp_pack_asset(cartridge->pack, RP_ASSET_PALETTE, game->palette)) {
        return rp_fail_asset(error, cartridge->pack, RP_ASSET_PALETTE, game->palette);
    }
    if (state->kind != RP_KIND_STRUCT || (game->tuning && game->tuning->kind != RP_KIND_STRUCT)) {
        return rp_fail(error, "the state and the tuning must each be an RP_STRUCT");
    }
    if (game->derived.key && !game->derived.build) {
        return rp_fail(error, "RP_DERIVED needs a build function");
    }
    if (game->save_on_quit && !game->profile) {
        return rp_fail(error, ".save_on_quit has nothing to save; name a .profile");
    }
    return check_name(".id", game->id, error) &&
           check_range("width", game->width, MAX_SCREEN_SIDE, error) &&
           check_range("height", game->height, MAX_SCREEN_SIDE, error) &&
           check_range("tick_rate", game->tick_rate, MAX_TICK_RATE, error) &&
           check_range("players", game->players, RP_MAX_PLAYERS, error) &&
           count_names(TABLE("action", game->actions), &cartridge->action_count, error) &&
           count_names(TABLE("scene", game->scenes), &cartridge->scene_count, error) &&
           count_names(TABLE("bot", game->bots), &cartridge->bot_count, error) &&
           count_names(TABLE("menu entry", game->menu), &cartridge->menu_count, error) &&
           check_functions(cartridge, error) && rp_check_dialog_functions(cartridge, error) &&
           (!game->profile || find_member(state, game->profile, &cartridge->profile, error)) &&
           (!game->derived.key ||
            find_member(state, game->derived.key, &cartridge->derived_key, error)) &&
           (!cartridge->scene_count ||
            find_member(state, RP_TYPE(RpScenes), &cartridge->scenes, error));
}

static void find_directions(RpCartridge *cartridge) {
    static const struct {
        const char *name;
        RpDirection direction;
    } names[] = {{"left", RP_LEFT}, {"right", RP_RIGHT}, {"up", RP_UP},
                 {"down", RP_DOWN}, {"forward", RP_UP},  {"back", RP_DOWN}};
    for (int i = 0; i < RP_LENGTH(names); i++) {
        RpError absent;
        int action = rp_find_action(cartridge, names[i].name, &absent);
        /* In a game that has `down`, `back` is more likely to close a menu. */
        if (action >= 0 && !cartridge->directions[names[i].direction]) {
            cartridge->directions[names[i].direction] = 1u << action;
        }
    }
}

bool rp_cartridge_open(RpCartridge *cartridge, const RpProgram *program, const RpPack *pack,
                       const char *const *overrides, int override_count, RpError *error) {
    *cartridge = (RpCartridge){.program = program, .game = *program->game, .pack = pack};
    fill_defaults(&cartridge->game, pack);
    if (!check_game(cartridge, error)) {
        return rp_fail_within(error, "RP_GAME: ");
    }
    find_directions(cartridge);
    RpError none;
    cartridge->click = rp_find_action(cartridge, "click", &none);
    cartridge->confirm = rp_find_action(cartridge, "confirm", &none);
    cartridge->confirm =
        cartridge->confirm < 0 ? rp_find_action(cartridge, "a", &none) : cartridge->confirm;
    if (!find_member(program->state, RP_TYPE(RpTweens), &cartridge->tweens, &none)) {
        cartridge->tweens = NULL;
    }
    if (!rp_tuning_load(cartridge, overrides, override_count, error)) {
        rp_cartridge_close(cartridge);
        return false;
    }
    const RpGame *game = &cartridge->game;
    uint64_t data[] = {pack->timing_hash,
                       game->tuning ? rp_hash(game->tuning, cartridge->tuning) : 0,
                       (uint64_t)game->tick_rate, (uint64_t)game->width, (uint64_t)game->height};
    cartridge->data_hash = rp_hash_bytes(data, sizeof data);
    cartridge->layout_hash = rp_hash_layout(program->state);
    return true;
}

void rp_cartridge_close(RpCartridge *cartridge) {
    free(cartridge->tuning);
    cartridge->tuning = NULL;
}
