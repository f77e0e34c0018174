/* rig.h: bakes assets and runs games inside the test's own process.
 * Everything that it returns lasts until the test ends. */
#pragma once

#include "core/simulation.h"
#include "support/support.h"

#include <reprise/reprise.h>

/* A new folder, from pairs of a name and a text. */
#define ASSETS(...) make_assets(ARGUMENTS(__VA_ARGS__))
const char *make_assets(const char *const *names_and_texts);

/* NULL if it is refused. */
const RpPack *try_bake(const char *folder, RpError *error);
const RpPack *bake(const char *folder);
/* Why the folder does not bake. Its own path is left off the front. */
const char *bake_error(const char *folder);
/* The record of the asset with this constant. */
const void *asset_named(const RpPack *pack, const char *constant);

/* A NULL pack has no assets. The override may be NULL. */
RpCartridge *open_game(const RpProgram *program, const RpPack *pack, const char *override);
const char *game_error(const RpProgram *program, const RpPack *pack, const char *override);

RpSimulation *start_game(const RpProgram *program, const RpPack *pack);
/* Runs ticks in which the first player holds these actions, as bits. */
void run_ticks(RpSimulation *simulation, int ticks, uint32_t held);

/* An empty buffer. */
RpBytes *new_bytes(void);
/* A value as the JSON of --state. The cartridge may be NULL. */
const char *json_text(const RpCartridge *cartridge, const RpType *type, const void *value);
