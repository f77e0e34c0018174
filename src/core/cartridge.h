/* cartridge.h: a game's code, assets and tuning, checked and bound together.
 * It never changes once it is open, so any number of simulations can share one. */
#pragma once

#include "core/error.h"
#include "core/pack.h"

#include <reprise/game.h>

typedef enum RpDirection { RP_LEFT, RP_RIGHT, RP_UP, RP_DOWN, RP_DIRECTION_COUNT } RpDirection;

typedef struct RpCartridge {
    const RpProgram *program;
    RpGame game; /* with its defaults filled in */
    const RpPack *pack;
    void *tuning;
    int action_count;
    int scene_count;
    int bot_count;
    int menu_count;
    uint32_t directions[RP_DIRECTION_COUNT]; /* the actions that stand in for the stick, as bits */
    int confirm;                             /* the actions that widgets obey, or -1 */
    int click;
    const RpField *profile; /* members of the state, or NULL */
    const RpField *scenes;
    const RpField *tweens;
    const RpField *derived_key;
    uint64_t layout_hash;
    uint64_t data_hash; /* of everything that `step` can read besides state and input */
} RpCartridge;

/* Tuning overrides are "name=value". On failure there is nothing to close. */
bool rp_cartridge_open(RpCartridge *cartridge, const RpProgram *program, const RpPack *pack,
                       const char *const *overrides, int override_count, RpError *error);
void rp_cartridge_close(RpCartridge *cartridge);

/* Fails if a talk calls a function that RP_GAME does not list. */
bool rp_check_dialog_functions(const RpCartridge *cartridge, RpError *error);

/* Each returns an index, or -1 and an error that names the nearest match. */
int rp_find_action(const RpCartridge *cartridge, const char *name, RpError *error);
int rp_find_scene(const RpCartridge *cartridge, const char *name, RpError *error);
int rp_find_menu_entry(const RpCartridge *cartridge, const char *name, RpError *error);
