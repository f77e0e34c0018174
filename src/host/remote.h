/* remote.h: a game's connection to a server, by WebSocket. It connects when it is first needed, and
 * again whenever the connection is lost, trying in turn each server that it has been told of. */
#pragma once

#include "core/messages.h"
#include "host/service.h"

typedef struct RpRemote RpRemote;

/* NULL if a flag is refused. With no `server`, it only says so to a game that asks to connect. */
RpRemote *rp_remote_open(const RpCartridge *cartridge, const RpServiceDesc *desc, RpError *error);
void rp_remote_send(RpRemote *remote, RpMessage message);
/* Appends what has arrived to `inward`. False if a headless run cannot go on. */
bool rp_remote_poll(RpRemote *remote, RpBytes *inward, RpError *error);
/* Whether the game wants a connection, and it may yet have one. */
bool rp_remote_is_wanted(const RpRemote *remote);
/* Headless and with a server, it sleeps until a tick is due, at that multiple of the usual rate,
 * and returns true. */
bool rp_remote_await_tick(RpRemote *remote, double clock_rate);
void rp_remote_close(RpRemote *remote);
