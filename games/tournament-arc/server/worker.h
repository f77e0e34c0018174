/* worker.h: slow jobs, one at a time and in order, on a thread of their own. */
#pragma once

#include <stdbool.h>

/* It begins a larger struct, which the giver must leave alone until `done` is called. */
typedef struct Job {
    void (*work)(struct Job *); /* on the worker's thread */
    void (*done)(struct Job *); /* in worker_collect, in the order worked */
    struct Job *next;
} Job;

typedef struct Worker Worker;

/* A humble thread gets a tenth of a core that another wants. */
typedef enum Threading { NO_THREAD, OWN_THREAD, HUMBLE_THREAD } Threading;

/* With no thread, a job is worked as it is given. `wake` may be NULL; the thread calls it when
 * there is something to collect. */
Worker *worker_new(Threading threading, void (*wake)(void *), void *context);
void worker_give(Worker *worker, Job *job);
/* Urgent jobs have a queue of their own, which takes turns with the other. */
void worker_give_urgent(Worker *worker, Job *job);
/* Jobs that have been given and not collected. */
int worker_load(const Worker *worker);
/* Returns whether there was any. With `wait` it waits for one, if one is due. */
bool worker_collect(Worker *worker, bool wait);
/* Its load must be 0. */
void worker_free(Worker *worker);
