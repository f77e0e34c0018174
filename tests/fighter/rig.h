/* rig.h: a versus match in the test's own process, played by real inputs.
 *
 * A script is words with spaces between, one for each tick. A digit is a direction as on a keypad,
 * for one who faces right: 2 is down, 6 forward, 4 back, 8 up and 5 neutral. L, M and H are light,
 * medium and heavy, A is magic, G grab and B block. "6L*3" lasts three ticks. */
#pragma once

#include "client/state.h"
#include "support/rig.h"

typedef struct Bout {
    RpSimulation simulation;
    State *state;
    Fight *fight;
    const Tuning *tuning;
    int seat; /* of the fighter under test */
    int forward;
    Fighter *me;
    Fighter *foe;
    uint32_t foe_holds; /* once its script has run out */
    bool second_joined;
    RpBytes *events;
} Bout;

/* A test that runs once facing right and once facing left. */
#define TEST_BOTH_WAYS(name)         \
    static void name##_as(int seat); \
    TEST(name) {                     \
        name##_as(0);                \
        name##_as(1);                \
    }                                \
    static void name##_as(int seat)

const RpCartridge *open_arc(const char *const *overrides);
const Tuning *usual_tuning(void);
Bout *start_scene(RpScene scene, const char *const *overrides);
/* Two warriors, `distance` apart. */
Bout *start_bout(int seat, float distance);
void disarm(Bout *bout);
void forget(Bout *bout, const char *move);
/* With the opponent's back to the stage's end. */
void corner(Bout *bout, float distance);

uint32_t held_in(const char *word, int forward);
void hold(Bout *bout, uint32_t first, uint32_t second);
void play_both(Bout *bout, const char *mine, const char *theirs);
void play(Bout *bout, const char *mine);
void idle(Bout *bout, int ticks);
/* Until the fighter under test could start a move `early` ticks from now. Returns the ticks. */
int recover(Bout *bout, int early);
/* Until both are free and no spell is left. */
void settle(Bout *bout);

/* Events of the fighter under test, and of its opponent. A NULL detail matches any. */
int mine(const Bout *bout, const char *name, const char *detail);
int theirs(const Bout *bout, const char *name, const char *detail);
int nobodys(const Bout *bout, const char *name, const char *detail);
const Move *row(const Bout *bout, const char *name);
/* The move under way, or "". */
const char *doing(const Bout *bout);
int dealt(const Bout *bout);
int taken(const Bout *bout);
float gap(const Bout *bout);
