/* reprise relay */
#include "commands/commands.h"

#include "core/number.h"
#include "relay/server.h"

#include <stdio.h>

static const struct {
    const char *name;
    size_t offset;
    int low;
    int high;
} limit_flags[] = {
    {"--max-rooms", offsetof(Limits, rooms), 1, 20000},
    {"--rooms-per-address", offsetof(Limits, rooms_per_address), 1, 20000},
    {"--max-clients", offsetof(Limits, clients), 1, 20000},
    {"--clients-per-address", offsetof(Limits, clients_per_address), 1, 20000},
    {"--messages-per-second", offsetof(Limits, messages_per_second), 1, 1 << 30},
    {"--bytes-per-second", offsetof(Limits, bytes_per_second), 1, 1 << 30},
    {"--backlog-bytes", offsetof(Limits, backlog_bytes), 2 * RP_MAX_RELAY_BYTES, 1 << 30},
    {"--enter-seconds", offsetof(Limits, enter_seconds), 1, 3600},
    {"--idle-seconds", offsetof(Limits, idle_seconds), 1, 1 << 30},
};

static bool read_limits(Limits *limits, const char *const *values, RpError *error) {
    for (int i = 0; i < RP_LENGTH(limit_flags); i++) {
        int64_t number = 0;
        if (!values[i]) {
            continue;
        }
        if (!rp_parse_integer(values[i], limit_flags[i].low, limit_flags[i].high, &number, error)) {
            return rp_fail_within(error, "%s: ", limit_flags[i].name);
        }
        *(int *)((char *)limits + limit_flags[i].offset) = (int)number;
    }
    return true;
}

bool command_relay(const Call *call, RpError *error) {
    enum { OTHER_FLAGS = 4 };
    ServerDesc desc = {.limits = usual_limits};
    char usual_port[8];
    snprintf(usual_port, sizeof usual_port, "%d", RP_RELAY_PORT);
    const char *where = usual_port;
    const char *values[RP_LENGTH(limit_flags)] = {0};
    bool given = false;
    Parameter parameters[OTHER_FLAGS + RP_LENGTH(limit_flags)] = {
        {"--listen", &where, &given},
        {"--serve", &desc.folder, &given},
        {"--certificate", &desc.certificate, &given},
        {"--key", &desc.key, &given},
    };
    for (int i = 0; i < RP_LENGTH(limit_flags); i++) {
        parameters[OTHER_FLAGS + i] = (Parameter){limit_flags[i].name, &values[i], &given};
    }
    if (!read_arguments(call, parameters, RP_LENGTH(parameters), error) ||
        !read_limits(&desc.limits, values, error)) {
        return false;
    }
    if (!desc.certificate != !desc.key) {
        return rp_fail(error, "TLS needs both --certificate FILE and --key FILE");
    }
    if (!rp_endpoint_read(&desc.listen, where, "127.0.0.1", NULL, error)) {
        return rp_fail_within(error, "--listen: ");
    }
    return run_relay(&desc, error);
}
