/* seats.h: turns key, mouse and pad events into each seat's input for a tick.
 *
 * A device takes the first free seat when it first presses something, and keeps it. The keyboard
 * is two devices: a key in the second player's set is theirs once they have joined, and until then
 * serves the first player if it is in that set too. */
#pragma once

#include "core/simulation.h"
#include "host/bindings.h"

enum { RP_MAX_PADS = 8 };
/* Pads follow these two. */
enum { RP_FIRST_KEYBOARD, RP_SECOND_KEYBOARD, RP_FIRST_PAD };

typedef enum RpAxis {
    RP_AXIS_LEFT_X,
    RP_AXIS_LEFT_Y,
    RP_AXIS_RIGHT_X,
    RP_AXIS_RIGHT_Y,
    RP_AXIS_LEFT_TRIGGER,
    RP_AXIS_RIGHT_TRIGGER,
    RP_AXIS_COUNT,
} RpAxis;

typedef struct RpSeatDevice {
    int seat;
    bool connected;
    uint64_t identity; /* the same when a pad comes back */
    bool down[RP_CONTROL_COUNT];
    float axes[RP_AXIS_COUNT];
} RpSeatDevice;

typedef struct RpSeat {
    uint32_t held;                   /* as the last tick saw it */
    uint8_t presses[RP_MAX_ACTIONS]; /* that no tick has seen yet */
    int device;                      /* the one used last */
} RpSeat;

typedef struct RpSeats {
    const RpCartridge *cartridge;
    const RpBindings *bindings;
    int first_seat; /* those below it belong to a script or to bots */
    int end_seat;   /* and it and those above to other machines */
    RpSeatDevice devices[RP_FIRST_PAD + RP_MAX_PADS];
    RpSeat seats[RP_MAX_PLAYERS];
    RpVec2 pointer;    /* in the game's pixels */
    RpVec2 turned;     /* degrees, right and up, by the mouse or a finger since the last tick */
    RpVec2 look_scale; /* the player's speed and inversion */
    uint32_t touched;  /* the actions that fingers hold, for the first keyboard's seat */
    RpVec2 touch_stick;
    bool by_touch; /* the last thing used was the screen */
    char typed[256];
} RpSeats;

void rp_seats_open(RpSeats *seats, const RpCartridge *cartridge, const RpBindings *bindings,
                   int first_seat);
/* Frees every seat, and from now on fills only these. */
void rp_seats_limit(RpSeats *seats, int first_seat, int end_seat);

/* Returns the pad's device, which is the one it had before if it is coming back, or -1. */
int rp_seats_plug(RpSeats *seats, uint64_t identity);
void rp_seats_unplug(RpSeats *seats, int device);

/* Keys and mouse buttons all come in as RP_FIRST_KEYBOARD. */
void rp_seats_press(RpSeats *seats, int device, int control);
void rp_seats_release(RpSeats *seats, int device, int control);
void rp_seats_type(RpSeats *seats, const char *text);
void rp_seats_turn(RpSeats *seats, RpVec2 degrees);
void rp_seats_touch(RpSeats *seats, uint32_t actions, RpVec2 stick);
void rp_seats_release_all(RpSeats *seats);
/* Every device gives up its seat, and the next to press something is player one. */
void rp_seats_vacate(RpSeats *seats);

/* The seat that gets the pointer, typing and touch. */
int rp_seats_keyboard_seat(const RpSeats *seats);
bool rp_seats_taken(const RpSeats *seats, int seat);
/* Fills the seats from `first_seat` on. Call it once for each tick. */
void rp_seats_sample(RpSeats *seats, RpInputs *inputs);
/* What the next tick's look will be, as far as it is known at this fraction of the tick. */
RpVec2 rp_seats_look_ahead(const RpSeats *seats, int seat, float fraction);
/* The control that a seat's player would use for an action, or 0. */
int rp_seats_control_for(const RpSeats *seats, int seat, int action);
