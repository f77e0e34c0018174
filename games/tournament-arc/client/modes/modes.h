/* modes.h: what the title, the choice of fighters, the ladder, the lessons and the training hall
 * remember. */
#pragma once

#include "client/modes/contest.h"

enum { MOST_HISTORY = 14, MOST_TAPE_TICKS = 600 };

RP_ENUM(Mode, MODE_VERSUS, MODE_ARCADE, MODE_TRAINING);

/* Until `made`, a mode takes its fighters from the tuning, and starts at once. */
RP_STRUCT(Choice, (Mode, mode), (Entrant, entrants, 2), (bool, ready, 2), (bool, made),
          (int32_t, changed_at, 2));

RP_ENUM(ArcadePhase, ARCADE_LADDER, ARCADE_FIGHTING, ARCADE_TALLY, ARCADE_FALLEN, ARCADE_CROWNED);
/* How one fight on the ladder has gone. `health` sums the percentage left after each round. */
RP_STRUCT(Showing, (int32_t, ticks), (int32_t, rounds), (int32_t, health), (int32_t, hits),
          (bool, landed, MOST_MOVES));
/* `merit` is the score that the fights were worth before their difficulty and the falls. */
RP_STRUCT(Arcade, (ArcadePhase, phase), (int32_t, ticks), (int32_t, rung), (int32_t, fought_ticks),
          (int32_t, falls), (bool, is_record), (Showing, showing), (int32_t, merit),
          (int32_t, score));
/* For one class. The bests are 0 until the ladder has been climbed. */
RP_STRUCT(Laurel, (int32_t, rungs), (int32_t, best_ticks), (int32_t, best_score));

/* `plan` is what the teacher will hold, and `calm_ticks` how long he has stood in reach. */
RP_STRUCT(Schooling, (int32_t, lesson), (int32_t, ticks), (bool, done, MOST_TASKS),
          (int32_t, passed_ticks), (RP_LIST(uint32_t, MOST_PLAN_TICKS), plan),
          (int32_t, calm_ticks));

RP_ENUM(TrainingPage, TRAINING_PLAYING, TRAINING_RECORDING, TRAINING_OPTIONS, TRAINING_MOVES);
RP_STRUCT(Press, (uint32_t, held), (int32_t, ticks));
RP_STRUCT(Training, (TrainingPage, page), (Dummy, dummy), (bool, boxes), (MoveList, moves),
          (RP_LIST(Press, MOST_HISTORY), history),    /* the newest last */
          (RP_LIST(uint16_t, MOST_TAPE_TICKS), tape), /* as for a dummy that faces right */
          (int32_t, tape_at), (int32_t, idle_ticks), (int32_t, last_move),
          (int32_t, advantage), /* ticks by which player 1 recovers first, from the last contact */
          (bool, touched));

const char *check_modes(const Tuning *tuning);
