/* sheet.h: the contact sheet, which shows each move at its wind-up, strike and recovery.
 * Every cell is a moment of a real fight, played from ordinary input. */
#pragma once

#include "fight/fight.h"
#include "fight/technique.h"

enum { SHEET_MOVES_PER_PAGE = 12 };

typedef struct Rehearsal {
    MoveRow row;
    Phase phase;
    Kin opponent;
    bool aloft; /* for a move that can be made either on the floor or in the air */
} Rehearsal;

/* Who shows a move: the first monster that has it, or the class that learns it cheaply. */
Kin sheet_performer(const Move *move);
/* Plays a fight up to a phase of a move by seat 0. False if the move never came out. */
bool sheet_rehearse(Fight *fight, const Tuning *tuning, Rehearsal rehearsal);
/* The same for a technique, which `loadout` is given, against a warrior at a `distance`. It plays
 * `ticks` from the input, hit stop included. */
void sheet_perform(Fight *fight, const Tuning *tuning, const Loadout *loadout,
                   const Technique *technique, float distance, int ticks);
/* Page `look.sheet_page`, from 1. After the moves come the stances, the gear, and monsters in
 * holds, the forms of techniques, and enchantments. */
void sheet_draw(RpCanvas *canvas);
