/* service.h: the server, run inside the game. Name it as `.service = RP_SERVICE(arc_service)`. */
#pragma once

#include <reprise/service.h>

extern const RpService arc_service;
