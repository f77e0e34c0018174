/* derived.h: large constant data that follows from a small key in the state.
 * A million-block map need not be hashed, copied or saved if a seed says what it is. The state has
 * one member of the key's type. Whenever its value changes, by a tick or by a rollback, the host
 * builds the data again before the next tick or frame. `step`, `draw` and bots read `->derived`.
 *
 *     RP_GAME(World, .derived = RP_DERIVED(MapKey, Map, build_map), ...); */
#pragma once

#include <reprise/describe.h>

/* Valid for one call of the build function, which follows the same rules as `step`. */
typedef struct RpBuild {
    const void *key;
    const void *tuning; /* the game's tuning struct, or NULL */
    void *data;         /* to fill; it starts zeroed */
    void *scratch;      /* zeroed, and freed afterwards */
} RpBuild;

struct RpSimulation;

typedef struct RpDerived {
    const RpType *key;
    size_t size;
    void (*refresh_)(struct RpSimulation *);
    void (*build)(const RpBuild *);
    size_t scratch_size; /* for the build function; default: none */
} RpDerived;

/* RP_DERIVED(MapKey, Map, build_map, .scratch_size = sizeof(Workshop)). Map is any C type. */
#define RP_DERIVED(Key, Data, ...) \
    { RP_TYPE(Key), sizeof(Data), rp_derived_refresh_, .build = __VA_ARGS__ }

void rp_derived_refresh_(struct RpSimulation *simulation);
