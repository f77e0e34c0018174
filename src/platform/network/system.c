/* Randomness and sleep. They need no library, so any game may use them. */
#include "host/sockets.h"

#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

void rp_os_random(void *bytes, size_t size) {
    enum { MOST = 256 }; /* that getentropy gives at once */
    for (size_t at = 0; at < size; at += MOST) {
        if (getentropy((uint8_t *)bytes + at, size - at < MOST ? size - at : MOST) != 0) {
            abort();
        }
    }
}

/* A signal ends it early, so that the caller sees an interrupt at once. */
void rp_os_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}
