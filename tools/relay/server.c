#include "relay/server.h"

#include "host/os.h"
#include "relay/porch.h"

static void wake(Client *client) {
    porch_wake(client->owner);
}

static Caller connect_client(void *rooms, Connection *connection, Origin origin) {
    Client *client = rooms_connect(rooms, origin, connection, rp_os_seconds());
    return (Caller){client, &client->outgoing, &client->refused};
}

static void receive(void *rooms, void *client, const uint8_t *data, size_t size, bool binary,
                    bool last) {
    if (binary) {
        rooms_receive(rooms, client, data, size, last, rp_os_seconds());
    } else {
        rooms_refuse(rooms, client, RP_ROOM_MALFORMED, "the relay takes only binary messages");
    }
}

static void disconnect(void *rooms, void *client) {
    rooms_disconnect(rooms, client);
}

static void sweep(void *rooms) {
    rooms_expire(rooms, rp_os_seconds());
}

bool run_relay(const ServerDesc *desc, RpError *error) {
    Rooms rooms = {desc->limits, wake};
    PorchDesc front = {desc->listen,
                       desc->folder,
                       desc->certificate,
                       desc->key,
                       desc->limits.clients,
                       desc->limits.clients_per_address,
                       desc->limits.enter_seconds,
                       .ping_seconds = 30,
                       .dead_seconds = 150,
                       .fragment_bytes = RP_MAX_RELAY_BYTES,
                       .limit_name = "--max-clients",
                       .context = &rooms,
                       .connect = connect_client,
                       .receive = receive,
                       .disconnect = disconnect,
                       .sweep = sweep};
    Porch *porch = porch_open(&front, error);
    if (porch) {
        porch_run(porch);
        porch_close(porch);
    }
    rooms_free(&rooms);
    return porch;
}
