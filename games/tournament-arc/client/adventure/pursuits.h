/* pursuits.h: a pursuit is one part of life, such as the market. It keeps its deeds, its commands
 * and its notices in a file of its own, and has a row in the table of pursuits.c. */
#pragma once

#include "client/adventure/adventure.h"

/* Each may be NULL, and passes over what is not its own. */
typedef struct Pursuit {
    void (*deed)(Adventure *, RpTick *, Deed);                /* before any order is given */
    void (*send)(const Adventure *, RpTick *, const Order *); /* again after a reconnection */
    void (*done)(Adventure *, RpTick *, const Order *);       /* the server has agreed */
    void (*hear)(Adventure *, RpTick *, int i);               /* the tick's message `i` */
    void (*refused)(Adventure *, RpTick *, const Order *, Verdict);
    void (*step)(Adventure *, RpTick *);
} Pursuit;

extern const Pursuit work_pursuit, shop_pursuit, market_pursuit, guild_pursuit, land_pursuit,
    brewing_pursuit, cultivation_pursuit, wayfinding_pursuit, ambience_pursuit;
/* It ends with NULL. */
extern const Pursuit *const pursuits[];

#define EACH_PURSUIT(hook, ...)                                  \
    for (const Pursuit *const *one_ = pursuits; *one_; one_++) { \
        if ((*one_)->hook) {                                     \
            (*one_)->hook(__VA_ARGS__);                          \
        }                                                        \
    }

/* For `send`. */
#define SEND(Type, ...) rp_send(tick, Type, &(Type){order->serial, __VA_ARGS__})

/* For `hear`. */
#define HEAR(Type, handler)                       \
    do {                                          \
        Type notice;                              \
        if (rp_receive(tick, i, Type, &notice)) { \
            handler(adventure, tick, &notice);    \
        }                                         \
    } while (0)
#define KEEP(Type, place)                         \
    do {                                          \
        Type notice;                              \
        if (rp_receive(tick, i, Type, &notice)) { \
            (place) = notice;                     \
        }                                         \
    } while (0)
