/* trial.h: the real server on one core, and bots on another. Their characters are written into a
 * new database beforehand, already where they are wanted. */
#pragma once

#include "server/bots/bot.h"

#include <sys/types.h>

typedef enum Pest { NO_PEST, DEAF_CLIENTS, LOGIN_FLOOD, MESSAGE_FLOOD } Pest;
enum { PESTS = 40 };

typedef struct Workload {
    const char *name;
    int idlers;
    int walkers;
    int fighters;
    bool in_town; /* or else the idlers and walkers are spread over the outer rings */
    Pest pest;
} Workload;

typedef struct Trial {
    Workload load;
    char folder[32];
    char url[64];
    pid_t server;
    Dialer *dialer;
    Tally tally;
    Bot *bots; /* and after them the pests */
    int count;
    double next_tick;
} Trial;

void trial_start(Trial *trial, const RpCartridge *cartridge, const Land *land);
void trial_play(Trial *trial, double seconds);
/* The value of arc_NAME at /metrics. */
double trial_metric(const Trial *trial, const char *name);
/* Of all the server's threads. */
double trial_cpu_seconds(const Trial *trial);
void trial_stop(Trial *trial);

/* pests.c: one tick of a client that behaves badly. */
void pest_tick(Bot *bot, Pest pest);
