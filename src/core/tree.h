/* tree.h: any described value as a tree of named parts, which JSON and saves both write. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

typedef enum RpNodeKind {
    RP_NODE_END, /* of the object or array that is open */
    RP_NODE_OBJECT,
    RP_NODE_ARRAY,
    RP_NODE_FALSE,
    RP_NODE_TRUE,
    RP_NODE_SIGNED,
    RP_NODE_UNSIGNED,
    RP_NODE_FLOAT,
    RP_NODE_DOUBLE,
    RP_NODE_TEXT,
} RpNodeKind;

typedef struct RpNode {
    RpNodeKind kind;
    const char *key; /* inside an object */
    int64_t integer;
    double real;
    const char *text;
} RpNode;

typedef struct RpTreeWriter {
    void (*write)(struct RpTreeWriter *writer, const RpNode *node);
    const RpCartridge *cartridge; /* may be NULL */
    RpBytes *out;
    bool for_people; /* colours as "#rrggbbaa", and none of a store's bookkeeping */
} RpTreeWriter;

void rp_tree_write(RpTreeWriter *writer, const char *key, const RpType *type, const void *value);
