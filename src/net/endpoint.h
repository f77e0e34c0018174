/* endpoint.h: "ADDRESS:PORT", as people write it. */
#pragma once

#include "core/error.h"

typedef struct RpEndpoint {
    char host[256]; /* a name or a number; an IPv6 address has no brackets here */
    char port[8];
} RpEndpoint;

/* A part that the text leaves out is taken from its default, and is required if that is NULL. */
bool rp_endpoint_read(RpEndpoint *endpoint, const char *text, const char *default_host,
                      const char *default_port, RpError *error);

typedef struct RpEndpointText {
    char text[272];
} RpEndpointText;

RpEndpointText rp_endpoint_text(const RpEndpoint *endpoint);
