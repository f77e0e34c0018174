/* match.h: a game within the game, whose clock and inputs a referee owns.
 * The sub-game is a struct and a step function, which reads input and asks for sounds and events as
 * any game does. It has the outer game's actions, tuning and assets, and seats of its own. It ends
 * with the event named "ending". The whole match is in the outer state, so it replays with it.
 *
 *     RP_MATCH_RULES(duel_rules, Duel, 2, step_duel);
 *     RP_MATCH(Bout, Duel);
 *
 *     rp_match_start(&world->bout, &first, offer.match, offer.seat);
 *     rp_match_step(tick, &world->bout, &duel_rules);       on every tick; draw `bout.predicted` */
#pragma once

#include <reprise/detail/ledger.h>
#include <reprise/messages.h>

typedef struct RpMatchRules {
    const RpType *state;
    int players;
    void (*step)(void *state, RpTick *tick);
} RpMatchRules;

/* Defines the constant `name`, which the game and its server share. */
#define RP_MATCH_RULES(name, State, players, step)        \
    static void name##_step_(void *state, RpTick *tick) { \
        step((State *)state, tick);                       \
    }                                                     \
    const RpMatchRules name = {RP_TYPE(State), players, name##_step_}

RP_ENUM(RpMatchStatus, RP_MATCH_NONE,
        RP_MATCH_WAITING, /* for the referee: it has said nothing yet, or too little of late */
        RP_MATCH_PLAYING, /* `predicted` is the present */
        RP_MATCH_OVER,    /* `sealed` is the result */
        RP_MATCH_BROKEN); /* it cannot follow the referee; starting it again may mend that */

RP_STRUCT(RpMatch, (uint32_t, id), (int32_t, seat), (RpMatchStatus, status), (int32_t, sealed_tick),
          (int32_t, predicted_tick), (int32_t, round_trip_ticks),
          (int32_t, missed_ticks), /* sealed without this seat's input */
          (int32_t, rollbacks),    /* outer ticks that ran it again */
          (RP_TEXT(128), detail),  /* the ending's, or why it is broken */
          (RpMatchBooks, books_));

/* Declares the part that goes in the outer state. */
#define RP_MATCH(Name, State) RP_STRUCT(Name, (RpMatch, match), (State, sealed), (State, predicted))

/* `first` is the state at tick 0, which the game makes as the server did, from a message of its
 * own. A spectator has RP_NO_SEAT. The referee's news must follow from its first byte. */
#define rp_match_start(part, first, id, seat)                       \
    ((part)->sealed = *(first), (part)->predicted = (part)->sealed, \
     rp_match_start_(&(part)->match, id, seat))

typedef struct RpMatchStepDesc {
    const RpMatchRules *rules;
    int outer_seat;     /* whose input plays; default: 0 */
    bool idle;          /* sends neutral input, while the player is in a menu or typing */
    uint32_t also_held; /* actions held besides, as bits: those of buttons that the game draws */
} RpMatchStepDesc;

/* Takes this tick's news, sends the player's input, and runs the sub-game up to the present. Its
 * sounds play once, as predicted. Its events, music and printed lines wait to be sealed, and its
 * "ending" is passed on as "match_ending". It does nothing unless a match is under way. */
#define rp_match_step(tick, part, ...)                                        \
    rp_match_step_(tick, &(part)->match, &(part)->sealed, &(part)->predicted, \
                   sizeof((part)->sealed), &(RpMatchStepDesc){.rules = __VA_ARGS__})

/* The two messages, which a server carries between an RpMatch and its referee, in order and without
 * loss. The first is one input for `count` ticks from `tick`, sent at the outer tick `stamp`. */
RP_STRUCT(RpMatchPlay, (uint32_t, match), (int32_t, stamp), (int32_t, tick), (int32_t, count),
          (RpInput, input));
/* The journal from `offset`, and the last stamp with the ticks since it arrived. */
RP_STRUCT(RpMatchNews, (uint32_t, match), (int32_t, clock), (int32_t, stamp), (int32_t, waited),
          (uint32_t, offset), (RP_LIST(uint8_t, 2048), journal));

void rp_match_start_(RpMatch *match, uint32_t id, int seat);
void rp_match_step_(RpTick *tick, RpMatch *match, void *sealed, void *predicted, size_t size,
                    const RpMatchStepDesc *desc);
