/* scenes.h: the scenes and bots that need no server. */
#pragma once

#include "client/state.h"

typedef enum TitleEntry {
    TITLE_ADVENTURE,
    TITLE_ARCADE,
    TITLE_VERSUS,
    TITLE_LESSONS,
    TITLE_TRAINING,
    TITLE_ALCHEMY,
    TITLE_ENTRIES
} TitleEntry;

void title_enter(State *state, RpTick *tick);
void title_step(State *state, RpTick *tick);
void title_draw(const State *state, RpCanvas *canvas);
void leave_for_title(State *state, RpTick *tick);

void select_enter(State *state, RpTick *tick);
void select_step(State *state, RpTick *tick);
void select_draw(const State *state, RpCanvas *canvas);
/* The fighters that were chosen, or else the tuning's. */
void chosen_loadouts(State *state, const Tuning *tuning, Mode mode, Loadout loadouts[2]);

void versus_enter(State *state, RpTick *tick);
void versus_step(State *state, RpTick *tick);
void versus_draw(const State *state, RpCanvas *canvas);

void arcade_enter(State *state, RpTick *tick);
void arcade_step(State *state, RpTick *tick);
void arcade_draw(const State *state, RpCanvas *canvas);
void rung_loadout(Loadout *loadout, const Tuning *tuning, int index);
enum { ARCADE_CONTINUE_TICKS = 600, ARCADE_READING_TICKS = 30, TALLY_LINE_TICKS = 18 };
#define DIFFICULTY_BUTTON rp_rect(170, 184, 140, 20)
/* Far from where a thumb may still be fighting. */
#define GIVE_UP_BUTTON rp_rect(12, 8, 96, 20)

/* One line of a fight's tally: a figure, and the points for it. */
typedef struct Merit {
    const char *label;
    const char *unit;
    int32_t figure;
    int32_t points;
} Merit;
enum { MERITS = 4 };
/* Returns the points of all the lines. */
int32_t showing_merits(const Showing *showing, Merit merits[MERITS]);
/* The profile's, from 0 for easy to 2 for hard. */
int arcade_difficulty(const State *state);

void lessons_enter(State *state, RpTick *tick);
void lessons_step(State *state, RpTick *tick);
void lessons_draw(const State *state, RpCanvas *canvas);
const Lesson *lesson_of(const Schooling *schooling, const Tuning *tuning);
/* The place of the first move that is still asked for, or their count. */
int lesson_next_task(const Schooling *schooling, const Lesson *lesson);
#define LESSON_SKIP_BUTTON rp_rect(316, 57, 60, 16)

void training_enter(State *state, RpTick *tick);
void training_step(State *state, RpTick *tick);
void training_draw(const State *state, RpCanvas *canvas);

typedef enum TrainingOption {
    OPTION_RESUME,
    OPTION_DUMMY,
    OPTION_RECORD,
    OPTION_BOXES,
    OPTION_MOVES,
    OPTION_RESET,
    OPTION_FIGHTERS,
    OPTION_TITLE,
    OPTION_COUNT
} TrainingOption;
#define TRAINING_FIRST_OPTION rp_rect(160, 58, 160, 22)
#define TRAINING_MENU_BUTTON rp_rect(190, 252, 100, 16)

void practice_enter(State *state, RpTick *tick);
void practice_step(State *state, RpTick *tick);
void practice_draw(const State *state, RpCanvas *canvas);
void practice_leave(State *state, RpTick *tick);

void play_demo(const State *state, RpBot *bot);
void play_easy(const State *state, RpBot *bot);
void play_normal(const State *state, RpBot *bot);
void play_hard(const State *state, RpBot *bot);
