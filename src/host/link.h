/* link.h: how a session's packets travel: by UDP, or through a room on a relay. In a browser, the
 * relay's socket sends them by a direct link instead for as long as it has one. */
#pragma once

#include "host/sockets.h"
#include "net/relay.h"
#include "net/weather.h"

typedef enum RpLinkState { RP_LINK_CONNECTING, RP_LINK_READY, RP_LINK_FAILED } RpLinkState;

/* It starts zeroed, but for the weather. */
typedef struct RpLink {
    RpLinkState state;
    bool hosts; /* known once it is ready */
    RpError failure;
    RpWeather outward;
    RpWeather inward;
    RpUdp *udp;

    char relay[256];
    char room[RP_MAX_ROOM_CODE + 1];
    RpRoomWish wish;
    RpSocket *socket;
    bool asked;
    bool entered;
    double retry_at;
    double give_up_at;
    RpBytes message;
} RpLink;

bool rp_link_open_udp(RpLink *link, const char *where, bool hosts, RpError *error);
/* It keeps trying to get in for `patience` seconds, and once it has been in, for ever. */
bool rp_link_open_room(RpLink *link, const char *relay, const char *room, RpRoomWish wish,
                       double patience, RpError *error);
void rp_link_close(RpLink *link);

/* Does the sockets' work, and may change the state. */
void rp_link_poll(RpLink *link);
bool rp_link_receive(RpLink *link, int *address, RpBytes *packet);
void rp_link_send(RpLink *link, int address, const uint8_t *data, size_t size);
