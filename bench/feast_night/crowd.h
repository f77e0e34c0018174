/* crowd.h: fills the view with demons, and counts what a frame shows. */
#pragma once

typedef struct Census {
    int demons;
    int trees;
} Census;

/* Of those drawn since the last call whose middles are on screen and not lost in the fog. */
Census take_census(void);
