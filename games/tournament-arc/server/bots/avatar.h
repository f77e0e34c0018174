/* avatar.h: a client with no screen. It keeps what it is told, walks where it is sent, and fights.
 * It uses the protocol and nothing else, so a server cannot tell it from a player. */
#pragma once

#include "server/bots/follower.h"
#include "server/bots/wire.h"
#include "server/hub.h"
#include "world/surroundings.h"
#include "world/walker.h"

enum { MOST_ROUTE_STEPS = 96 };

typedef enum Manner { FIGHTS, STANDS, FLEES, FALLS_SILENT } Manner;

typedef struct Avatar {
    Wire wire;
    const RpCartridge *cartridge;
    const Land *land;
    RpRng rng;
    Manner manner; /* at the cauldron, one that FIGHTS brews well */
    bool blind;    /* it does not read Sight, which saves a crowd of them most of their work */
    bool shy;      /* it keeps clear of monsters */
    uint32_t (*play)(struct Avatar *); /* optional: what to hold, in place of its manner */
    /* Optional: sees each notice before it is taken in. */
    void (*on_notice)(struct Avatar *, const RpType *type, const AnyNotice *notice);

    /* The last of each. */
    Self self;
    Answer answer;
    Trade trade;
    Invited invited;
    FightBegins begins;
    Market market;
    Book book;
    Membership membership;
    Guilds guilds;

    bool placed;
    bool trading;
    int32_t serial;
    int faults; /* notices that it could not read or follow */
    Walker walker;
    Surroundings surroundings;
    Follower *follower; /* in a fight, or watching one */
    RpCell route[MOST_ROUTE_STEPS];
    int route_length;
    int route_at;
    int detour; /* more tiles out of its way that it will go, for a bridge */
    int32_t prey;
    RpBytes frame;

    Dialer *dialer;
    RpRedirect redirect; /* that it has yet to follow, or whose ticket it has yet to redeem */
    bool is_redirected;
    int redirects;
} Avatar;

#define AVATAR_SEND(avatar, Type, ...) \
    avatar_send(avatar, RP_TYPE(Type), RP_POINTER_TO_(const Type, __VA_ARGS__))
void avatar_send(Avatar *avatar, const RpType *type, const void *message);
/* The serial for a new command. It sends the steps that should come before that. */
int32_t avatar_serial(Avatar *avatar);

/* `url` may be NULL, for the dialer's own. It follows a redirection by itself, at its next tick. */
void avatar_dial(Avatar *avatar, const char *url);
/* Takes in what has arrived. */
void avatar_listen(Avatar *avatar);
/* One tick of walking or fighting. */
void avatar_tick(Avatar *avatar);
/* Sets out towards a place. A long way takes several calls, each once the route has run out. */
void avatar_head_for(Avatar *avatar, RpVec2 to);
bool avatar_is_walking(const Avatar *avatar);
/* The nearest of a kind that is not fighting and is no higher than a level, or NULL. */
const Figure *avatar_nearest(const Avatar *avatar, FigureKind kind, int highest_level);
/* Heads for the monster that it was last after, or else the nearest. False if it sees none, or is
 * in town with nowhere to go. */
bool avatar_stalk(Avatar *avatar, int highest_level);
RpVec2 figure_place(const Figure *figure);
/* Closes its wire, and forgets all that lasts only as long as a connection. */
void avatar_hang_up(Avatar *avatar);
