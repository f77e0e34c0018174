/* The platform with no window, pictures or sound device. It needs only the C library. */
#include "host/host.h"

int main(int count, char **arguments) {
    static const RpBackend platform = {0};
    static RpHost host;
    if (rp_host_open(&host, &platform, &rp_program, rp_pack_bytes, rp_pack_size, count,
                     (const char *const *)arguments)) {
        rp_host_run_headless(&host);
    }
    return rp_host_close(&host);
}
