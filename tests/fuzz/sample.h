/* sample.h: a small game with every kind of field and every part of the engine in its state, for
 * the targets that need one to bind a file to. */
#pragma once

#include "core/simulation.h"
#include "fuzz/folder.h"

enum { SAMPLE_TUNING, SAMPLE_TABLE };

extern const RpProgram sample_program;

/* The first two are its tuning.ini and its foes.csv. They end at one with no name. */
const FuzzFile *sample_files(void);
/* With those files. It lasts as long as the program. */
const RpCartridge *sample_cartridge(void);

/* Binds a pack of other files to the game, which must accept it or name the file at fault. NULL is
 * fine. It frees the pack. */
void sample_tune(RpPack *pack);
/* Inputs that keep every part of the game busy. */
RpInputs sample_inputs(int tick);
/* The value must be sound, and come back the same from a save. */
void sample_round_trip(const RpCartridge *cartridge, const RpType *type, const void *value);
