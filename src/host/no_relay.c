/* The linker takes this only if the game's build has not defined it. */
#include "host/host.h"

const char rp_built_in_relay[] = "";
