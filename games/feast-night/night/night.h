/* night.h: the rules of a night, in the church and in the forest. */
#pragma once

#include "world.h"

#define WOOD_CELL 3.0f
#define WOOD_WEST (-60.0f)
#define WOOD_SOUTH (-48.0f)

/* wood.c */
typedef struct Tree {
    RpVec3 at;
    int kind;
    float scale;
    bool flipped;
} Tree;

void plant_wood(World *world, const Tuning *tuning);
static inline bool has_tree(const World *world, int row, int column) {
    return world->trees[row * WOOD_COLUMNS + column];
}

Tree tree_in(const World *world, int row, int column);
/* The cells within `reach` of a point, from `low` to `high` with both included. */
typedef struct Cells {
    int low_row;
    int high_row;
    int low_column;
    int high_column;
} Cells;
Cells cells_around(RpVec3 point, float reach);
/* The path runs through these, from the church to Heaven's door. */
int path_points(const Tuning *tuning);
RpVec3 path_point(const Tuning *tuning, int index);

/* solids.c */
typedef struct Solids {
    int count;
    RpBox3 boxes[48];
} Solids;

/* The ground, walls, furniture, trees and people within `reach` of a point. */
void gather_solids(Solids *solids, const World *world, const Tuning *tuning, RpVec3 point,
                   float reach);
/* Where a walker of this width ends up. */
RpVec3 walk(const World *world, const Tuning *tuning, RpVec3 feet, float width, RpVec3 motion);

/* cleric.c */
void place_cleric(Night *night, const Tuning *tuning, Place place, RpVec3 feet);
void step_cleric(World *world, RpTick *tick);

/* speech.c */
void begin_speech(World *world, RpTick *tick, RpTalk talk);
/* Starts to type the line that the dialog is on. */
void show_line(World *world, RpTick *tick);
void step_speech(World *world, RpTick *tick, float voice);
void answer_speech(World *world, RpTick *tick, RpAnswer answer);
bool is_typing(const Speech *speech);

/* conversation.c */
Person person_of(const Night *night, const Tuning *tuning, const Soul *soul);
void step_conversation(World *world, RpTick *tick);

/* souls.c */
void gather_revellers(World *world, RpTick *tick);
void step_souls(World *world, RpTick *tick);

/* things.c */
void scatter_things(Night *night, const Tuning *tuning);
void step_things(World *world, RpTick *tick);

/* cannon.c */
void step_cannon(World *world, RpTick *tick);
/* How far the reload has got, from 0 to 1. */
float reload_share(const Cannon *cannon, const CannonTuning *tuning);

/* demons.c */
Demon *add_demon(World *world, RevellerRow who, RpVec3 at, Deed deed);
RpBox3 demon_box(const Demon *demon, const HordeTuning *horde);
void begin_deed(Demon *demon, Deed deed);
void step_demons(World *world, RpTick *tick);

/* horde.c */
void step_horde(World *world, RpTick *tick);
void catch_cleric(Night *night, RpTick *tick, RpVec3 by);

/* ambience.c */
/* NULL if there are too many. */
Burst *add_burst(World *world, Puff puff, RpVec3 at);
void post_notice(Night *night, Notice notice);
void toll_bell(RpTick *tick, float volume, float pitch);
void step_ambience(World *world, RpTick *tick);
