/* script.h: the text scripts of --inputs. docs/command-line.md gives the format. */
#pragma once

#include "core/simulation.h"

typedef struct RpScriptLine {
    int32_t tick;
    RpInputs inputs;
    RpVec2 look[RP_MAX_PLAYERS]; /* degrees a second */
} RpScriptLine;

typedef struct RpScript {
    RpBytes lines;
    int seats; /* it takes the seats up to the highest that it names */
    int32_t last_tick;
    int tick_rate;
    int next;
} RpScript;

bool rp_script_open(RpScript *script, const RpCartridge *cartridge, const char *name,
                    const RpBytes *file, RpError *error);
/* Fills the script's seats. Ticks must come in order. */
void rp_script_play(RpScript *script, int32_t tick, RpInputs *inputs);
/* As if it had played up to this tick, and no further. */
void rp_script_seek(RpScript *script, int32_t tick);
void rp_script_close(RpScript *script);
