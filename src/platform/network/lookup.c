#include "platform/network/lookup.h"

#include "core/bytes.h"

#include <netdb.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static void collect(RpLookup *lookup, const struct addrinfo *all, int family, int most) {
    for (const struct addrinfo *one = all; one && lookup->count < most; one = one->ai_next) {
        lookup->count +=
            one->ai_family == family &&
            getnameinfo(one->ai_addr, one->ai_addrlen, lookup->addresses[lookup->count],
                        sizeof lookup->addresses[0], NULL, 0, NI_NUMERICHOST) == 0;
    }
}

static bool find(RpLookup *lookup, int flags) {
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = flags};
    struct addrinfo *all = NULL;
    int failure = getaddrinfo(lookup->name, NULL, &hints, &all);
    lookup->failure = failure ? gai_strerror(failure) : "it has no address";
    if (!failure) {
        collect(lookup, all, AF_INET, RP_LENGTH(lookup->addresses) / 2);
        collect(lookup, all, AF_INET6, RP_LENGTH(lookup->addresses));
        freeaddrinfo(all);
    }
    return !failure;
}

static void *ask_resolver(void *self) {
    RpLookup *lookup = self;
    find(lookup, 0);
    lookup->done = true;
    rp_lookup_release(lookup);
    return NULL;
}

RpLookup *rp_lookup_start(const char *name) {
    RpLookup *lookup = rp_allocate(sizeof *lookup);
    snprintf(lookup->name, sizeof lookup->name, "%s", name);
    lookup->owners = 2;
    pthread_t thread;
    if (!find(lookup, AI_NUMERICHOST) && pthread_create(&thread, NULL, ask_resolver, lookup) == 0) {
        pthread_detach(thread);
    } else {
        lookup->owners = 1;
        lookup->done = true;
    }
    return lookup;
}

void rp_lookup_release(RpLookup *lookup) {
    if (atomic_fetch_sub(&lookup->owners, 1) == 1) {
        free(lookup);
    }
}
