/* modes.h: what the title, the choice of fighters, the ladder and the training hall remember. */
#pragma once

#include "client/modes/contest.h"
#include "client/panels.h"

enum { MOST_HISTORY = 14, MOST_TAPE_TICKS = 600 };

RP_ENUM(Mode, MODE_VERSUS, MODE_ARCADE, MODE_TRAINING);

/* Until `made`, a mode takes its fighters from the tuning, and starts at once. */
RP_STRUCT(Choice, (Mode, mode), (Entrant, entrants, 2), (bool, ready, 2), (bool, made),
          (int32_t, changed_at, 2));

RP_ENUM(ArcadePhase, ARCADE_LADDER, ARCADE_FIGHTING, ARCADE_FALLEN, ARCADE_CROWNED);
RP_STRUCT(Arcade, (ArcadePhase, phase), (int32_t, ticks), (int32_t, rung), (int32_t, fought_ticks),
          (int32_t, falls), (bool, is_record));
/* For one class. `best_ticks` is 0 until the ladder has been climbed. */
RP_STRUCT(Laurel, (int32_t, rungs), (int32_t, best_ticks));

RP_STRUCT(MoveList, (Tree, tree), (Menu, menu), (int32_t, ticks));

RP_ENUM(TrainingPage, TRAINING_PLAYING, TRAINING_RECORDING, TRAINING_OPTIONS, TRAINING_MOVES);
RP_STRUCT(Press, (uint32_t, held), (int32_t, ticks));
RP_STRUCT(Training, (TrainingPage, page), (Dummy, dummy), (bool, boxes), (MoveList, moves),
          (RP_LIST(Press, MOST_HISTORY), history),    /* the newest last */
          (RP_LIST(uint16_t, MOST_TAPE_TICKS), tape), /* as for a dummy that faces right */
          (int32_t, tape_at), (int32_t, idle_ticks), (int32_t, last_move),
          (int32_t, advantage), /* ticks by which player 1 recovers first, from the last contact */
          (bool, touched));

/* A move's input in words and arrows, for one who faces right: "→ + Magic + Light". */
const char *move_notation(RpCanvas *canvas, const Move *move);
/* False once the player leaves it. */
bool move_list_step(MoveList *list, RpTick *tick, const Loadout *loadout);
void move_list_draw(RpCanvas *canvas, const MoveList *list, const Loadout *loadout);

const char *check_modes(const Tuning *tuning);
