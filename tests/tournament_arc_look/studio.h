/* studio.h: draws fights into a list of quads, which is all that decides their pixels. */
#pragma once

#include "client/arena/arena.h"
#include "draw/list.h"
#include "support/rig.h"

typedef struct Studio {
    RpCartridge *cartridge;
    Tuning *tuning;
    RpDrawList list;
    RpCanvas canvas;
} Studio;

Studio *open_studio(void);
/* Two fighters, near enough to grab. */
Fight *new_fight(const Studio *studio, Kin first, Kin second);
void play(const Studio *studio, Fight *fight, uint32_t first, uint32_t second, int ticks);

RpCanvas *begin_picture(Studio *studio);
/* A hash of what was drawn. It fails the test if the engine was misused. */
uint64_t end_picture(Studio *studio);
/* The stage and the HUD. */
uint64_t picture_of(Studio *studio, const Fight *fight);
