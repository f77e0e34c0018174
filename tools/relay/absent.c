/* The relay of a build that has no network. */
#include "relay/server.h"

bool run_relay(const ServerDesc *desc, RpError *error) {
    (void)desc;
    return rp_fail(error, "this build has no relay; use one that was made with REPRISE_NETWORK=ON");
}
