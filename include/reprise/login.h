/* login.h: the messages by which a game signs in to its server. They are the same for every game,
 * since the host takes part: it adds the password or the token as it sends, and keeps the token
 * that comes back, so neither is ever in the state or in a recording.
 *
 * A server sends RpGreeting on each new connection, and takes nothing but these until RpWelcome.
 * A game leaves `password` and `token` empty, and RpWelcome reaches it with no token. */
#pragma once

#include <reprise/messages.h>

enum {
    RP_ACCOUNT_BYTES = 32,
    RP_PASSWORD_BYTES = 128,
    RP_TOKEN_BYTES = 72,
    RP_SERVER_URL_BYTES = 256
};

/* To the host: connect afresh, or hang up. It also connects, unasked, for a game's first message.
 * A linked service gets this itself. */
RP_STRUCT(RpConnect, (bool, wanted));
/* From the host: the connection could not be made, or has ended. While it is `retrying`, what the
 * game sends is dropped, and a new RpGreeting says when it is back. */
RP_STRUCT(RpDisconnected, (bool, retrying), (RP_TEXT(240), text));

/* Takes typing for a password, which the host keeps: the game learns only its `length`, in code
 * points, and may lower that to erase it. Call it on every tick, from the one on which the field
 * gets the focus, in place of rp_typed. */
void rp_type_secret(RpTick *tick, int seat, int32_t *length);

/* `data` is the hash of the simulation data that its matches run on, as 16 hexadecimal digits. An
 * `open` server, such as a linked service, takes RpLogIn under any name with no password. */
RP_STRUCT(RpGreeting, (RP_TEXT(64), game), (int32_t, protocol), (RP_TEXT(20), data), (bool, open));

RP_STRUCT(RpRegister, (RP_TEXT(RP_ACCOUNT_BYTES), name), (RP_TEXT(RP_PASSWORD_BYTES), password));
RP_STRUCT(RpLogIn, (RP_TEXT(RP_ACCOUNT_BYTES), name), (RP_TEXT(RP_PASSWORD_BYTES), password));
/* If the host has no token for this server, it answers with RP_DENIAL_EXPIRED itself. */
RP_STRUCT(RpResume, (RP_TEXT(RP_TOKEN_BYTES), token));
/* Revokes this connection's token, or `everywhere` all the account's. RpGreeting answers it. */
RP_STRUCT(RpLogOut, (bool, everywhere));

RP_STRUCT(RpWelcome, (RP_TEXT(RP_ACCOUNT_BYTES), name), (RP_TEXT(RP_TOKEN_BYTES), token));

/* For a world on several servers. The host carries these out.
 * With a `ticket`, RpRedirect sends the player on: the host connects to `url` and answers its
 * greeting with RpRedeem. The game gets the RpRedirect, with neither text, and then RpWelcome or
 * RpDisconnected; what it sends in between is dropped. With no ticket it only names a server to try
 * if this one is lost, and the game is not told. */
RP_STRUCT(RpRedirect, (RP_TEXT(RP_SERVER_URL_BYTES), url), (RP_TEXT(RP_TOKEN_BYTES), ticket));
RP_STRUCT(RpRedeem, (RP_TEXT(RP_TOKEN_BYTES), ticket));
/* A promise to say something within so many seconds. A server that breaks it is given up on. */
RP_STRUCT(RpPulse, (int32_t, seconds));

RP_ENUM(RpDenial, RP_DENIAL_WRONG, /* no such name, or not its password */
        RP_DENIAL_TAKEN, RP_DENIAL_BAD_NAME, RP_DENIAL_WEAK_PASSWORD,
        RP_DENIAL_EXPIRED, /* the token is no good, and can be forgotten */
        RP_DENIAL_BANNED,
        RP_DENIAL_IN_USE, /* by another connection; one that has died is dropped within seconds */
        RP_DENIAL_BUSY,   /* too many attempts, or the server cannot store; try again later */
        RP_DENIAL_MALFORMED);

/* The answer to a sign-in that fails, and a server's last word before it hangs up. */
RP_STRUCT(RpRefusal, (RpDenial, reason), (RP_TEXT(200), text));
