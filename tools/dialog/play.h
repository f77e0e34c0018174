/* play.h: plays a talk in the terminal, so that a writer needs no build. */
#pragma once

#include "dialog/script.h"

bool script_play(const Script *script, RpError *error);
