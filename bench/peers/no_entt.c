#include "peers/entt.h"

#include <stddef.h>

const Entt *entt_peer(void) {
    return NULL;
}
