/* rig.h: Feast Night inside the test's process, played by input. */
#pragma once

#include "bots/bots.h"
#include "support/rig.h"

typedef struct Play {
    RpSimulation *simulation;
    World *world;
    Night *night;
    const Tuning *tuning;
    RpBot bot;
    BotMemory memory;
    RpBytes *log; /* each event so far, as "<answer yes>" */
} Play;

const RpPack *game_pack(void);
/* The profile and the override may be NULL. */
Play *begin(RpScene scene, uint64_t seed, const Profile *profile, const char *override);

void give(Play *play, RpInput input, int ticks);
/* One tick down and one up. */
void press(Play *play, int action);
/* Four strokes of the head, and a rest. */
void gesture(Play *play, RpAnswer answer);
/* One tick of a bot, or of a pilgrim with this conduct. */
void let_bot(Play *play, void (*bot)(const World *, RpBot *));
void let_pilgrim(Play *play, Conduct conduct);
/* Hurries the lines along to the next question. False if the talk ends first. */
bool reach_question(Play *play);
/* Stands the cleric this far south of a point, facing it. */
void stand_before(Play *play, RpVec3 point, float distance);
int logged(const Play *play, const char *part);

/* Runs a statement on each tick until the condition holds, and fails after 15 minutes of play. */
#define UNTIL(condition, statement)                                       \
    for (int ticks_ = 0; !(condition); ticks_++) {                        \
        expect(ticks_ < 15 * 3600, "it never came true: %s", #condition); \
        statement;                                                        \
    }
