/* arena.h: how a fight looks. It reads the fight, and keeps nothing of its own. */
#pragma once

#include "fight/fight.h"

/* The stage, the fighters, their spells and the sparks. */
void arena_draw(RpCanvas *canvas, const Fight *fight, Backdrop backdrop);
/* Where a point of the stage is on the screen. */
RpVec2 arena_to_screen(const RpCanvas *canvas, const Fight *fight, RpVec2 point);

typedef struct ArenaHud {
    int wins[2];
    int wins_needed; /* 0 shows no round markers */
    int seats[2];    /* whose controls to name in a prompt for each fighter; -1 for nobody's */
    bool figures;    /* levels, health and each hit's damage, as numbers */
} ArenaHud;

/* Names, the three bars, the clock, the combo count and a grapple's prompts. */
void arena_hud(RpCanvas *canvas, const Fight *fight, const ArenaHud *hud);
/* Large lettering across the middle, `ticks` after it appeared: "Round 2", "Fight!", "K.O." */
void arena_banner(RpCanvas *canvas, const char *text, int ticks);

/* For menus: a stage with nobody on it, and a fighter with its feet at a place on the screen.
 * `move` may be NULL, for its idle stance. */
void arena_backdrop(RpCanvas *canvas, Backdrop backdrop, float view_x);
void arena_figure(RpCanvas *canvas, const Loadout *loadout, RpVec2 at, int facing, const Move *move,
                  float ticks);
/* The same, in its winning pose. */
void arena_victor(RpCanvas *canvas, const Loadout *loadout, RpVec2 at, int ticks);
/* A technique tried on a partner, over and over, as a real fight. `at` is its maker's feet. */
void arena_demonstrate(RpCanvas *canvas, RpVec2 at, const Loadout *loadout,
                       const Technique *technique, int ticks);
/* A face of 32 by 32, about its centre. */
void arena_portrait(RpCanvas *canvas, const Loadout *loadout, RpVec2 at, int facing);

RpSong arena_song(Backdrop backdrop);
/* What only a player hears: their own heart when they are nearly beaten, and the last seconds. */
void arena_suspense(RpTick *tick, const Fight *fight, int seat);

/* Says what is wrong with the tables of the look, or returns NULL. */
const char *arena_check(const Tuning *tuning);
/* The same for one move in a kin's hands, such as a move made at run time. */
const char *arena_check_move(const Tuning *tuning, const Move *move, Kin kin);
