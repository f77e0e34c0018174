/* entities.h: things made of components, and systems that run over them.
 * A store is a member of the state, and all zeroes is an empty one.
 *
 *     RP_ENTITIES(Things, 500, (RpVec2, position), (RpVec2, velocity), (int32_t, health));
 *
 *     rp_spawn(things, (position, rp_vec2(8, 8)), (velocity, {.y = 30}));
 *     RP_EACH (things, entity, position, velocity) {
 *         *position = rp_vec2_advance(*position, *velocity, tick->seconds);
 *     }
 *
 * An entity keeps one slot for life, so a pointer to its component holds until that component is
 * removed. Across ticks, keep the RpEntity. These macros evaluate `store` more than once. */
#pragma once

#include <reprise/detail/store.h>

/* Declares a store type with room for `capacity` entities, and up to 63 components. A component is
 * (type, name), where the type is a scalar or is described. */
#define RP_ENTITIES(Name, capacity, ...) RP_STORE_TYPE_(Name, capacity, __VA_ARGS__)

/* Makes an entity from (component, value) pairs. A full store returns RP_NO_ENTITY, and the host
 * warns of it by name. */
#define rp_spawn(store, ...)                                                             \
    rp_spawn_(RP_STORE_(store), (const RpPart[]){RP_MAP_(RP_PART_, store, __VA_ARGS__)}, \
              RP_TALLY_(__VA_ARGS__))

/* A handle that is never alive. So is a zeroed RpEntity. */
#define RP_NO_ENTITY ((RpEntity){0, 0})

/* Takes effect at once and zeroes the components. Destroying the dead does nothing. */
#define rp_destroy(store, entity) rp_destroy_(RP_STORE_(store), entity)
/* Empties the store. Handles from before stay dead. */
#define rp_destroy_all(store) rp_destroy_all_(RP_STORE_(store))

/* Whether the handle names an entity that has not been destroyed. */
#define rp_alive(store, entity) rp_has_(RP_STORE_(store), entity, 0)
/* How many are alive. */
#define rp_entity_count(store) ((int)(store)->rp_head.count)

/* A pointer to the component, or NULL if the entity is dead or lacks it. */
#define rp_get(store, entity, component)                                                           \
    ((__typeof__(&(store)->component[0]))rp_get_(RP_STORE_(store), entity,                         \
                                                 RP_COLUMN_(store, component), (store)->component, \
                                                 sizeof((store)->component[0])))

/* rp_add(store, entity, component, value) adds or replaces a component. False if it is dead. */
#define rp_add(store, entity, ...) \
    rp_add_(RP_STORE_(store), entity, (const RpPart[]){RP_PART_(store, (__VA_ARGS__))})
/* Takes a component away, if the entity has it. */
#define rp_remove(store, entity, component) \
    rp_remove_(RP_STORE_(store), entity, RP_COLUMN_(store, component))

/* A system: runs its body for each entity that has all the components, in slot order. In the body,
 * `entity` is the handle and each component's name is a pointer to it.
 *
 * The body may spawn, destroy, add, remove, break, continue and return. The loop visits an entity
 * if it existed when the loop began and has the components when its turn comes. */
#define RP_EACH(store, entity, ...) RP_EACH_(store, entity, rp_query_##entity, __VA_ARGS__)

/* Whether two handles name the same entity. */
static inline bool rp_entity_equal(RpEntity a, RpEntity b) {
    return a.slot == b.slot && a.generation == b.generation;
}
