/* entrant.h: who fights in the modes that need no server, as a menu, --set or a table says. */
#pragma once

#include "client/arena/look.h"
#include "fight/charms.h"
#include "fight/design.h"

RP_ENUM(Armed, ARMED_OWN, ARMED_NONE, ARMED_DAGGER, ARMED_SWORD, ARMED_STAFF, ARMED_BOW);
RP_ENUM(Player, PLAYER_HUMAN, PLAYER_EASY, PLAYER_NORMAL, PLAYER_HARD);

RP_STRUCT(Entrant, (Kin, class), (Armed, weapon), (Player, player), (RP_LIST(CharmRow, 4), charms),
          (RP_LIST(ManualItem, 4), manuals), (bool, dosed));

/* A row of roster.csv, in the order of Kin. */
RP_STRUCT(Billing, (Kin, kin), (Backdrop, home), (RP_TEXT(96), style), (RP_TEXT(320), epilogue));

/* A row of ladder.csv. */
RP_STRUCT(Rung, (RP_TEXT(32), name), (Entrant, entrant), (int32_t, grade), (Backdrop, backdrop),
          (int32_t, wins_needed), (float, power), (RP_TEXT(160), taunt), (RP_TEXT(120), gloat),
          (RP_TEXT(120), concession));

enum { MOST_TASKS = 3 };

/* What a lesson asks for, with each of its `moves`. */
RP_ENUM(Task, TASK_MAKE, TASK_LAND, TASK_LINK, /* land them in turn, in one combo */
        TASK_ANSWER, /* stop the teacher's attack of the same place; a hold, by guessing it */
        TASK_TIRE);  /* go on until out of breath */
/* A row of lessons.csv. */
RP_STRUCT(Lesson, (RP_TEXT(24), title), (Task, task), (RP_LIST(MoveRow, MOST_TASKS), moves),
          (RP_LIST(MoveRow, MOST_TASKS), attacks), (bool, guards), (RP_TEXT(160), words),
          (RP_TEXT(96), praise));

RP_ENUM(Dummy, DUMMY_STAND, DUMMY_CROUCH, DUMMY_JUMP, DUMMY_BLOCK, DUMMY_REPLAY);
RP_STRUCT(TrainingRules, (Dummy, dummy), (bool, boxes), (float, refill_seconds));
