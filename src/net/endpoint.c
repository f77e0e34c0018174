#include "net/endpoint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_digits(const char *text) {
    return *text && !text[strspn(text, "0123456789")];
}

static bool is_host(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)text[i] <= ' ' || strchr("/@?#[]", text[i])) {
            return false;
        }
    }
    return length > 0;
}

bool rp_endpoint_read(RpEndpoint *endpoint, const char *text, const char *default_host,
                      const char *default_port, RpError *error) {
    bool bracketed = text[0] == '[' && strchr(text, ']');
    const char *host = text + bracketed;
    size_t length = strcspn(host, bracketed ? "]" : ":");
    const char *rest = host + length + bracketed;
    const char *port = *rest == ':' ? rest + 1 : default_port;
    if (default_host && is_digits(text)) {
        host = default_host;
        length = strlen(host);
        port = text;
    }
    if (!port || (*rest && *rest != ':') || strchr(port, ':') || !is_host(host, length) ||
        length >= sizeof endpoint->host) {
        return rp_fail(error,
                       "'%.200s' is not ADDRESS:PORT; write it like 192.168.1.5:7000, "
                       "example.org:7000 or [::1]:7000",
                       text);
    }
    long number = is_digits(port) ? strtol(port, NULL, 10) : -1;
    if (number < 0 || number > UINT16_MAX) {
        return rp_fail(error, "'%.200s' is not a port; give a number up to 65535", port);
    }
    snprintf(endpoint->host, sizeof endpoint->host, "%.*s", (int)length, host);
    snprintf(endpoint->port, sizeof endpoint->port, "%u", (uint16_t)number);
    return true;
}

RpEndpointText rp_endpoint_text(const RpEndpoint *endpoint) {
    RpEndpointText result;
    snprintf(result.text, sizeof result.text, strchr(endpoint->host, ':') ? "[%s]:%s" : "%s:%s",
             endpoint->host, endpoint->port);
    return result;
}
