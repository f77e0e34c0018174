/* settings.h: the game's data as a program other than the game opens it, and what --set changes. */
#pragma once

#include "server/hub.h"

typedef struct Settings {
    RpCartridge cartridge; /* as every client has it */
    RpCartridge rules;
    HubLimits limits;
} Settings;

/* `overrides` are NAME=VALUE. `limits` is filled already. On failure there is nothing to close. */
bool settings_open(Settings *settings, const char *const *overrides, int count, RpError *error);
void settings_close(Settings *settings);
