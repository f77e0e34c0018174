/* tick.h: what `step` is given, and the effects it can ask for.
 * `step` never touches the outside world. It asks, and the host acts once the tick is confirmed,
 * so a tick that is rolled back and run again does nothing twice. */
#pragma once

#include <reprise/asset.h>

/* Valid for one call of `step`. */
typedef struct RpTick {
    int32_t number;      /* counts from 1; it is 0 in `start` */
    float seconds;       /* the length of one tick */
    uint64_t seed;       /* the run's --seed */
    const void *tuning;  /* the game's tuning struct, or NULL */
    const void *derived; /* the game's derived data; NULL if it has none, and in tick 0 */
    void *scratch; /* RP_GAME's .scratch_size bytes, which hold nothing from one tick to the next */
    struct RpSimulation *simulation_;
} RpTick;

/* Seats count from 0. This is an event's when it is nobody's doing, and a spectator's. */
enum { RP_NO_SEAT = -1 };

typedef struct RpEventDesc {
    const char *name;
    const char *detail; /* default: none */
    int seat; /* who did it, which --events counts from 1 as `player`; default: RP_NO_SEAT */
} RpEventDesc;

/* Notes an event for --events and tests: rp_event(tick, "ending", .detail = "won").
 * A headless run stops at the event named "ending". */
#define rp_event(tick, ...) rp_event_(tick, &(RpEventDesc){.seat = RP_NO_SEAT, .name = __VA_ARGS__})

/* Stores the profile as it stands at the end of this tick. */
void rp_save(RpTick *tick);
/* Ends the run after this tick. */
void rp_quit(RpTick *tick);
/* For as long as it is called on every tick, the pause menu's Quit asks this first. */
void rp_ask_before_quit(RpTick *tick, const char *question);
/* Prints a line on standard error. */
void rp_print(RpTick *tick, const char *format, ...) RP_PRINTF_(2, 3);

/* The whole number of ticks nearest to `seconds`. */
int32_t rp_ticks(const RpTick *tick, float seconds);
/* How long one pass of an animation lasts. NULL names all the sprite's frames. */
float rp_animation_seconds(RpTick *tick, RpSprite sprite, const char *animation);

void rp_event_(RpTick *tick, const RpEventDesc *desc);
