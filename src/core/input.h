/* input.h: completing, comparing and guessing inputs. */
#pragma once

#include "core/cartridge.h"

#include <reprise/input.h>

#include <string.h>

/* Holds the directions in which the stick is over half way, as a pad does. */
void rp_tilt_directions(const RpCartridge *cartridge, RpInput *input);

static inline bool rp_same_input(const RpInput *a, const RpInput *b) {
    return a->held == b->held && a->stick_x == b->stick_x && a->stick_y == b->stick_y &&
           a->look_x == b->look_x && a->look_y == b->look_y && a->pointer_x == b->pointer_x &&
           a->pointer_y == b->pointer_y && a->menu == b->menu && a->joined == b->joined &&
           strcmp(a->text, b->text) == 0;
}

/* A player goes on as they were, but does not type or choose the same thing again. */
static inline RpInput rp_guess_input(const RpInput *last) {
    RpInput guess = *last;
    guess.menu = 0;
    memset(guess.text, 0, sizeof guess.text);
    return guess;
}
