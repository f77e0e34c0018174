/* bench.h: how a brew looks, and its buttons for a mouse or a finger. It reads the brew, and keeps
 * nothing of its own, so practice and the refereed cauldron share it. */
#pragma once

#include "client/panels.h"
#include "world/alchemy/brew.h"

#define BENCH_POT rp_vec2(128, 103) /* the middle of its mouth */
#define BENCH_GRAPH rp_rect(222, 24, 254, 178)
#define BENCH_FAN rp_rect(3, 40, 42, 27)
#define BENCH_DAMP rp_rect(3, 173, 42, 27)
#define BENCH_SHELF rp_rect(0, 205, SCREEN_WIDTH, 65)

RpRect bench_jar(int jar);
/* The actions that the pointer holds, as bits. */
uint32_t bench_pointed(const RpTick *tick, int seat);

/* The whole screen. `seat` is whose controls to name. */
void bench_draw(RpCanvas *canvas, const Brew *brew, int seat, RpVec2 pointer);
/* What came of it, over the shelf. Its right third is left for buttons. */
void bench_draw_result(RpCanvas *canvas, const Brew *brew, BrewResult result);

/* room.c: the wall, the fire and the cauldron. */
void room_draw(RpCanvas *canvas, const Brew *brew);
void room_draw_wall(RpCanvas *canvas);

/* graph.c: the recipe's path, and the pot's so far. `hinted` is a jar whose herb to foretell. */
void graph_draw(RpCanvas *canvas, const Brew *brew, RpRect rect, int hinted);
/* The path alone. */
void graph_draw_recipe(RpCanvas *canvas, RecipeRow recipe, RpRect rect);
RpColor channel_colour(int channel);
/* A triangle of `size` rows, that points up if `way` is above 0. */
void draw_pointer(RpCanvas *canvas, RpVec2 tip, float way, int size, RpColor colour);

/* shelf.c: the jars, and the fire's gauge. */
void shelf_draw(RpCanvas *canvas, const Brew *brew, int seat, int hinted);
void gauge_draw(RpCanvas *canvas, const Brew *brew, int seat);
void draw_jar(RpCanvas *canvas, ItemRow kind, RpVec2 at, float fade);

/* counsel.c */
Counsel counsel_for(const Brew *brew, const Tuning *tuning);
const char *check_counsels(const Tuning *tuning);
