#include "server/worker.h"

#include "core/bytes.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

typedef struct Queue {
    Job *first;
    Job *last;
} Queue;

struct Worker {
    bool threaded;
    bool is_humble;
    void (*wake)(void *);
    void *context;
    int load;
    pthread_t thread;
    pthread_mutex_t lock; /* for the rest */
    pthread_cond_t changed;
    Queue urgent;
    Queue waiting;
    bool was_urgent; /* the last one; they take turns with the rest, so that none starves */
    Queue worked;
    bool stopping;
};

static void push(Worker *worker, Queue *queue, Job *job) {
    job->next = NULL;
    pthread_mutex_lock(&worker->lock);
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

static Job *pop(Worker *worker, Queue *queue, bool wait) {
    pthread_mutex_lock(&worker->lock);
    while (wait && !queue->first && !worker->stopping) {
        pthread_cond_wait(&worker->changed, &worker->lock);
    }
    Job *job = queue->first;
    queue->first = job ? job->next : NULL;
    pthread_mutex_unlock(&worker->lock);
    return job;
}

static Job *next_job(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (!worker->urgent.first && !worker->waiting.first && !worker->stopping) {
        pthread_cond_wait(&worker->changed, &worker->lock);
    }
    worker->was_urgent = worker->urgent.first && !(worker->was_urgent && worker->waiting.first);
    pthread_mutex_unlock(&worker->lock);
    return pop(worker, worker->was_urgent ? &worker->urgent : &worker->waiting, false);
}

static void *run(void *context) {
    Worker *worker = context;
#ifdef __linux__ /* where each thread has a priority of its own */
    if (worker->is_humble) {
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
    }
#endif
    for (Job *job = NULL; (job = next_job(worker));) {
        job->work(job);
        push(worker, &worker->worked, job);
        if (worker->wake) {
            worker->wake(worker->context);
        }
    }
    return NULL;
}

Worker *worker_new(Threading threading, void (*wake)(void *), void *context) {
    Worker *worker = rp_allocate(sizeof *worker);
    worker->wake = wake;
    worker->context = context;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    worker->is_humble = threading == HUMBLE_THREAD;
    worker->threaded =
        threading != NO_THREAD && pthread_create(&worker->thread, NULL, run, worker) == 0;
    return worker;
}

static void give(Worker *worker, Queue *queue, Job *job) {
    worker->load++;
    if (!worker->threaded) {
        job->work(job);
    }
    push(worker, worker->threaded ? queue : &worker->worked, job);
}

void worker_give(Worker *worker, Job *job) {
    give(worker, &worker->waiting, job);
}

void worker_give_urgent(Worker *worker, Job *job) {
    give(worker, &worker->urgent, job);
}

int worker_load(const Worker *worker) {
    return worker->load;
}

bool worker_collect(Worker *worker, bool wait) {
    Job *job = worker->load ? pop(worker, &worker->worked, wait) : NULL;
    if (job) {
        worker->load--;
        job->done(job);
    }
    return job;
}

void worker_free(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    if (worker->threaded) {
        pthread_join(worker->thread, NULL);
    }
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}
