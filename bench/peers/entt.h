/* entt.h: EnTT's side of the races. Each entity has a position and a velocity. */
#pragma once

typedef struct Motion {
    float position[2];
    float velocity[2];
} Motion;

typedef struct Entt {
    /* Starts a new registry with these entities, which `order` shuffles for `look_up`. */
    void (*fill)(const Motion *motions, const int *order, int count, int with_group);
    void (*move)(void);
    /* Both return the sum of each position's x, in the order that they came to them. */
    float (*look_up)(void);
    float (*sum)(void);
    /* Creates the same entities again, and destroys those. Returns how many were alive between. */
    int (*churn)(void);
    void (*snapshot)(void);
} Entt;

#ifdef __cplusplus
extern "C" {
#endif

/* NULL in a build that is without it. */
const Entt *entt_peer(void);

#ifdef __cplusplus
}
#endif
