/* rooms.h: who is in which room, and what each may send. Messages and the time go in, and messages
 * come out; there are no sockets here. net/relay.h gives the messages' form. */
#pragma once

#include "net/mailbox.h"
#include "net/relay.h"
#include "relay/origin.h"

enum { BURST_SECONDS = 4 }; /* a client may spend this much of its rates at once */

typedef struct Limits {
    int rooms;
    int rooms_per_address;
    int clients;
    int clients_per_address;
    int messages_per_second;
    int bytes_per_second;
    int backlog_bytes; /* that may wait for one client */
    int enter_seconds;
    int idle_seconds;
} Limits;

extern const Limits usual_limits;

typedef struct Room Room;

typedef struct Client {
    void *owner;
    RpMailbox outgoing; /* the owner sends these */
    bool refused;       /* the owner closes the connection once they have gone */

    Origin origin;
    Room *room;
    int number;
    double came_at;
    double messages; /* how many more it may send just now */
    double bytes;
    double spent_at;
    RpBytes arriving;
} Client;

/* Fill in the first two, and zero the rest. */
typedef struct Rooms {
    Limits limits;
    void (*wake)(Client *client); /* it has something to be sent */
    RpBytes clients;              /* of Client * */
    RpBytes rooms;                /* of Room * */
} Rooms;

/* The client may be refused already. It lasts until it is disconnected. */
Client *rooms_connect(Rooms *rooms, Origin origin, void *owner, double now);
void rooms_disconnect(Rooms *rooms, Client *client);
/* A message may come in pieces. */
void rooms_receive(Rooms *rooms, Client *client, const uint8_t *data, size_t size, bool last,
                   double now);
void rooms_refuse(Rooms *rooms, Client *client, RpRoomRefusal refusal, const char *reason);
/* Refuses whoever has waited too long. Call it a few times a second. */
void rooms_expire(Rooms *rooms, double now);
/* Once every client has been disconnected. */
void rooms_free(Rooms *rooms);
