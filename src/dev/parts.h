/* parts.h: a state as a tree whose parts have names, entities included.
 * A path is those names with dots between: "flight.things.12.position.x". An entity goes by its
 * slot. */
#pragma once

#include "core/bytes.h"
#include "core/names.h"

typedef struct RpStatePart {
    const RpType *type;
    void *value;
    bool is_entity; /* then the type and the value are its store's */
    uint32_t slot;
} RpStatePart;

/* Its children are numbered below this, with gaps for free slots and absent components. */
int rp_part_span(RpStatePart part);
/* False at a gap. `name` may be NULL. */
bool rp_part_child(RpStatePart part, int index, RpStatePart *child, RpName *name);
bool rp_part_find(RpStatePart root, const char *path, RpStatePart *found);

static inline bool rp_part_is_leaf(RpStatePart part) {
    return part.type->kind <= RP_KIND_TEXT;
}

/* A leaf as it would be typed, and any other part in a few words. */
void rp_part_print(const RpCartridge *cartridge, RpStatePart part, RpBytes *out);
/* Parses text into a leaf, which is unchanged if that fails. */
bool rp_part_set(const RpCartridge *cartridge, RpStatePart part, const char *text, RpError *error);
