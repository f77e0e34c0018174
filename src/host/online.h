/* online.h: what the parts of the host's online play share. */
#pragma once

#include "host/link.h"
#include "host/netplay.h"
#include "net/session.h"

typedef enum RpOnlineView {
    RP_VIEW_HOME,
    RP_VIEW_CODE,  /* typing a room's */
    RP_VIEW_RELAY, /* typing its URL */
    RP_VIEW_LOBBY,
    RP_VIEW_MATCH,
    RP_VIEW_RESULT,
} RpOnlineView;

/* A file in the save folder. A host keeps the match's terms beside it. */
RP_STRUCT(RpKeptTicket, (RpTicket, ticket), (RP_TEXT(40), room));

typedef struct RpOnline {
    RpHost *host;
    RpClimate climate;
    int wanted_players; /* by --players, or 0 */
    int delay;          /* by --input-delay, or -1 */
    int prediction;

    RpLink link;
    RpSession session;
    bool has_session;
    bool spectates;
    bool stopping; /* the run is over, once the others have heard */
    int players;
    RpTicket kept;
    int menu_entry;
    bool joined[RP_MAX_PLAYERS];
    RpBytes packet;

    double waiting_since; /* 0 unless it is waiting for input */
    int64_t waits;
    int shown_depth;
    double shown_at;
    int deepest;
    RpBytes summary; /* of the last match */

    RpOnlineView view;
    RpOnlineView shown_view;
    RpError result;
    bool copied;
} RpOnline;

/* online.c. Both go online, or say why not. */
bool rp_online_enter_room(RpOnline *online, const char *room, RpRoomWish wish, double patience,
                          RpError *error);
void rp_online_leave(RpOnline *online);
/* From the flag, the player's setting, the export, the page, or else this machine. */
const char *rp_online_relay(const RpOnline *online);
int rp_online_delay(const RpOnline *online);

/* online_match.c: the session's calls into the host. */
void rp_online_start_session(RpOnline *online);
void rp_online_keep_ticket(RpOnline *online);
/* Forgets the ticket if the match is over for good, and closes the session. */
void rp_online_end_session(RpOnline *online);
RpKeptTicket rp_online_ticket(const RpOnline *online, bool hosts);
void rp_online_play_sounds(RpOnline *online);

/* online_menu.c */
void rp_online_follow(RpMenu *menu);
void rp_online_list(RpMenu *menu);
void rp_online_choose(RpMenu *menu, const RpMenuRow *row, int direction);

/* online_view.c */
void rp_online_draw(RpHost *host, RpDrawList *list);
