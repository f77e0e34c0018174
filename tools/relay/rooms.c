#include "relay/rooms.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_BYTES = 3 }; /* a kind, and then a member's number or a version and a wish */

const Limits usual_limits = {
    .rooms = 512,
    .rooms_per_address = 16,
    .clients = 1024,
    .clients_per_address = 32,
    .messages_per_second = 3000,
    .bytes_per_second = 2 << 20,
    .backlog_bytes = 1 << 20,
    .enter_seconds = 10,
    .idle_seconds = 20 * 60,
};

typedef struct Code {
    char text[RP_MAX_ROOM_CODE + 1];
} Code;

struct Room {
    Code code;
    Origin maker;
    Client *members[RP_MAX_ROOM_MEMBERS]; /* the first is the host's place */
    uint16_t last_number;
    double active_at;
};

#define EACH(Type, one, list)                 \
    for (Type **one = RP_ITEMS(Type *, list); \
         one && one < RP_ITEMS(Type *, list) + RP_ITEM_COUNT(Type *, list); one++)

static void remove_item(RpBytes *list, void *item) {
    size_t size = list->size - sizeof(void *);
    memmove(item, list->data + size, sizeof(void *));
    rp_bytes_cut(list, size);
}

static bool same_origin(Origin first, Origin second) {
    return memcmp(&first, &second, sizeof first) == 0;
}

static Client *find_member(const Room *room, int number) {
    for (int i = 0; i < RP_MAX_ROOM_MEMBERS; i++) {
        if (room->members[i] && room->members[i]->number == number) {
            return room->members[i];
        }
    }
    return NULL;
}

static void post(Rooms *rooms, Client *to, const uint8_t *data, size_t size) {
    rp_mailbox_put(&to->outgoing, data, size);
    rooms->wake(to);
}

/* False if the client is too far behind. */
static bool offer(Rooms *rooms, Client *to, const uint8_t *data, size_t size) {
    size_t backlog = rp_mailbox_size(&to->outgoing) + RP_MAILBOX_OVERHEAD + size;
    bool fits = backlog <= (size_t)rooms->limits.backlog_bytes;
    if (fits) {
        post(rooms, to, data, size);
    }
    return fits;
}

static void post_refusal(Rooms *rooms, Client *client, RpRoomRefusal refusal, const char *reason) {
    RpBytes message = {0};
    rp_bytes_add(&message, (uint8_t[]){RP_RELAY_REFUSED, refusal}, 2);
    rp_bytes_add(&message, reason, strlen(reason));
    client->refused = true;
    post(rooms, client, message.data, message.size);
    rp_bytes_free(&message);
}

/* Its backlog makes way for the reason. It stays in its room until `tidy` sees it. */
static void drop_laggard(Rooms *rooms, Client *client) {
    rp_mailbox_free(&client->outgoing);
    post_refusal(rooms, client, RP_ROOM_LIMITED, "this connection could not keep up with its room");
}

static void deliver(Rooms *rooms, Client *to, const uint8_t *data, size_t size) {
    if (to && !to->refused && !offer(rooms, to, data, size)) {
        drop_laggard(rooms, to);
    }
}

static void tell(Rooms *rooms, Client *to, RpRelayKind kind, int number) {
    uint8_t message[HEAD_BYTES] = {kind};
    rp_put_fixed(message + 1, (uint64_t)number, 2);
    deliver(rooms, to, message, sizeof message);
}

static bool remove_one_refused(Rooms *rooms, Room *room) {
    for (int place = 0; place < RP_MAX_ROOM_MEMBERS; place++) {
        Client *client = room->members[place];
        if (client && client->refused) {
            room->members[place] = NULL;
            client->room = NULL;
            for (int i = 0; i < (place == 0 ? RP_MAX_ROOM_MEMBERS : 1); i++) {
                tell(rooms, room->members[i], RP_RELAY_GONE, client->number);
            }
            return true;
        }
    }
    return false;
}

/* Takes out whoever has been refused, the news of which may be too much for another, and then
 * frees the room if it is empty. */
static void tidy(Rooms *rooms, Room *room) {
    while (remove_one_refused(rooms, room)) {
    }
    for (int i = 0; i < RP_MAX_ROOM_MEMBERS; i++) {
        if (room->members[i]) {
            return;
        }
    }
    EACH(Room, one, &rooms->rooms) {
        if (*one == room) {
            remove_item(&rooms->rooms, one);
            break;
        }
    }
    free(room);
}

void rooms_refuse(Rooms *rooms, Client *client, RpRoomRefusal refusal, const char *reason) {
    if (!client->refused) {
        post_refusal(rooms, client, refusal, reason);
    }
    if (client->room) {
        tidy(rooms, client->room);
    }
}

Client *rooms_connect(Rooms *rooms, Origin origin, void *owner, double now) {
    int all = 0;
    int neighbours = 0;
    EACH(Client, one, &rooms->clients) {
        all += !(*one)->refused;
        neighbours += !(*one)->refused && same_origin((*one)->origin, origin);
    }
    Client *client = rp_allocate(sizeof *client);
    *client = (Client){.owner = owner, .origin = origin, .came_at = now};
    client->spent_at = now - 2 * BURST_SECONDS;
    *RP_NEW_ITEM(Client *, &rooms->clients) = client;
    if (neighbours >= rooms->limits.clients_per_address) {
        rooms_refuse(rooms, client, RP_ROOM_LIMITED,
                     "the relay has too many connections from this address; close one");
    } else if (all >= rooms->limits.clients) {
        rooms_refuse(rooms, client, RP_ROOM_LIMITED, "the relay is full; try again later");
    }
    return client;
}

void rooms_disconnect(Rooms *rooms, Client *client) {
    client->refused = true;
    if (client->room) {
        tidy(rooms, client->room);
    }
    EACH(Client, one, &rooms->clients) {
        if (*one == client) {
            remove_item(&rooms->clients, one);
            break;
        }
    }
    rp_mailbox_free(&client->outgoing);
    rp_bytes_free(&client->arriving);
    free(client);
}

static bool read_code(Code *code, const uint8_t *data, size_t size) {
    *code = (Code){0};
    for (size_t i = 0; i < size && i < RP_MAX_ROOM_CODE; i++) {
        code->text[i] = (char)(data[i] >= 'a' && data[i] <= 'z' ? data[i] - 'a' + 'A' : data[i]);
    }
    return size > 0 && strspn(code->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") == size;
}

static void seat(Rooms *rooms, Client *client, Room *room, int place, double now) {
    while (place > 0 && (client->number == 0 || find_member(room, client->number))) {
        client->number = ++room->last_number;
    }
    room->members[place] = client;
    room->active_at = now;
    client->room = room;
    tell(rooms, client, RP_RELAY_ENTERED, client->number);
}

static void make_room(Rooms *rooms, Client *client, const Code *code, double now) {
    int made = 0;
    EACH(Room, one, &rooms->rooms) {
        made += same_origin((*one)->maker, client->origin);
    }
    if (made >= rooms->limits.rooms_per_address) {
        rooms_refuse(rooms, client, RP_ROOM_LIMITED,
                     "the relay has too many rooms from this address; leave one");
    } else if (RP_ITEM_COUNT(Room *, &rooms->rooms) >= rooms->limits.rooms) {
        rooms_refuse(rooms, client, RP_ROOM_LIMITED, "the relay has no free room; try again later");
    } else {
        Room *room = rp_allocate(sizeof *room);
        *room = (Room){*code, client->origin};
        *RP_NEW_ITEM(Room *, &rooms->rooms) = room;
        seat(rooms, client, room, 0, now);
    }
}

static void join_room(Rooms *rooms, Client *client, Room *room, RpRoomWish wish, double now) {
    int place = wish == RP_ROOM_RECLAIM ? 0 : 1;
    while (place < RP_MAX_ROOM_MEMBERS && room->members[place]) {
        place++;
    }
    if (wish == RP_ROOM_CREATE) {
        rooms_refuse(rooms, client, RP_ROOM_TAKEN, "that room code is in use; choose another");
    } else if (place == RP_MAX_ROOM_MEMBERS) {
        rooms_refuse(rooms, client, RP_ROOM_FULL, "that room is full");
    } else {
        seat(rooms, client, room, place, now);
    }
}

/* This and `pass_on` return what is wrong with the message's form, or NULL. */
static const char *enter(Rooms *rooms, Client *client, const uint8_t *data, size_t size,
                         double now) {
    Code code;
    if (size >= 2 && data[0] == RP_RELAY_ENTER && data[1] != RP_RELAY_VERSION) {
        return "the relay and the game are of different versions; update the older";
    }
    if (size < HEAD_BYTES || data[0] != RP_RELAY_ENTER || data[2] > RP_ROOM_RECLAIM) {
        return "the first message must enter a room";
    }
    if (!read_code(&code, data + HEAD_BYTES, size - HEAD_BYTES)) {
        return "a room code is 1 to 32 letters, digits, '-' and '_'";
    }
    EACH(Room, one, &rooms->rooms) {
        if (strcmp((*one)->code.text, code.text) == 0) {
            join_room(rooms, client, *one, data[2], now);
            return NULL;
        }
    }
    if (data[2] == RP_ROOM_JOIN) {
        rooms_refuse(rooms, client, RP_ROOM_MISSING,
                     "no room has that code; check it with the host");
    } else {
        make_room(rooms, client, &code, now);
    }
    return NULL;
}

/* A message for someone who is absent or out of reach is lost, as it might be on any network. */
static const char *pass_on(Rooms *rooms, Client *client, uint8_t *data, size_t size, double now) {
    if (size < HEAD_BYTES || (data[0] != RP_RELAY_PACKET && data[0] != RP_RELAY_SIGNAL)) {
        return "a member of a room may send only packets and signals";
    }
    Room *room = client->room;
    int number = data[1] | data[2] << 8;
    room->active_at = now;
    if ((number == 0) != (client->number == 0)) {
        rp_put_fixed(data + 1, (uint64_t)client->number, 2);
        deliver(rooms, find_member(room, number), data, size);
    }
    return NULL;
}

static bool spend(const Limits *limits, Client *client, int messages, size_t bytes, double now) {
    double seconds = now - client->spent_at;
    double message_rate = limits->messages_per_second;
    double byte_rate = limits->bytes_per_second;
    client->messages =
        fmin(client->messages + seconds * message_rate, BURST_SECONDS * message_rate) - messages;
    client->bytes =
        fmin(client->bytes + seconds * byte_rate, BURST_SECONDS * byte_rate) - (double)bytes;
    client->spent_at = now;
    return client->messages >= 0 && client->bytes >= 0;
}

void rooms_receive(Rooms *rooms, Client *client, const uint8_t *data, size_t size, bool last,
                   double now) {
    RpBytes *message = &client->arriving;
    if (client->refused) {
        return;
    }
    if (size > RP_MAX_RELAY_BYTES - message->size) {
        rooms_refuse(rooms, client, RP_ROOM_LIMITED, "a message may have at most 16 KiB");
        return;
    }
    if (!spend(&rooms->limits, client, last, size, now)) {
        rooms_refuse(rooms, client, RP_ROOM_LIMITED,
                     "this connection sent faster than the relay allows");
        return;
    }
    rp_bytes_add(message, data, size);
    if (!last) {
        return;
    }
    const char *fault = client->room ? pass_on(rooms, client, message->data, message->size, now)
                                     : enter(rooms, client, message->data, message->size, now);
    rp_bytes_cut(message, 0);
    if (fault) {
        rooms_refuse(rooms, client, RP_ROOM_MALFORMED, fault);
    } else if (client->room) {
        tidy(rooms, client->room);
    }
}

void rooms_expire(Rooms *rooms, double now) {
    EACH(Client, one, &rooms->clients) {
        Client *client = *one;
        if (!client->room && now - client->came_at > rooms->limits.enter_seconds) {
            rooms_refuse(rooms, client, RP_ROOM_LIMITED, "this connection entered no room in time");
        }
    }
    for (int i = RP_ITEM_COUNT(Room *, &rooms->rooms) - 1; i >= 0; i--) {
        Room *room = RP_ITEMS(Room *, &rooms->rooms)[i];
        if (now - room->active_at <= rooms->limits.idle_seconds) {
            continue;
        }
        for (int place = 0; place < RP_MAX_ROOM_MEMBERS; place++) {
            if (room->members[place]) {
                post_refusal(rooms, room->members[place], RP_ROOM_LIMITED,
                             "the room was idle for too long; make a new one");
            }
        }
        tidy(rooms, room);
    }
}

void rooms_free(Rooms *rooms) {
    rp_bytes_free(&rooms->clients);
    rp_bytes_free(&rooms->rooms);
}
