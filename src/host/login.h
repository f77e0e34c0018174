/* login.h: keeps a player's password and token out of the state, and so out of every recording. */
#pragma once

#include "core/messages.h"
#include "core/simulation.h"
#include "host/keeper.h"

#include <reprise/login.h>

enum { RP_MOST_TOKENS = 16 };

/* tokens.sav: a token is sent only to the server that gave it. The latest is last. */
RP_STRUCT(RpKeptToken, (RP_TEXT(RP_SERVER_URL_BYTES), server), (RP_TEXT(RP_TOKEN_BYTES), token));
RP_STRUCT(RpKeptTokens, (RP_LIST(RpKeptToken, RP_MOST_TOKENS), tokens));

typedef struct RpLogin {
    const RpCartridge *cartridge;
    const char *folder; /* NULL keeps the token for this run alone */
    RpKeptToken own;
    char password[RP_PASSWORD_BYTES];
} RpLogin;

/* `server` is "" for a linked service. */
void rp_login_open(RpLogin *login, const RpCartridge *cartridge, const char *server,
                   const char *folder);
/* If the last tick asked for a secret, moves this tick's typing into the password. */
void rp_login_take_typing(RpLogin *login, const RpEffects *last_tick, RpInputs *inputs);
/* Appends one of the game's messages to `outward` with its password or token; or, if there is no
 * token, a refusal to `inward`. */
void rp_login_send(RpLogin *login, RpMessage message, RpBytes *outward, RpBytes *inward);
/* Appends one of the server's messages to `inward`, less any token. */
void rp_login_receive(RpLogin *login, RpMessage message, RpBytes *inward);
