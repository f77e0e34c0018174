/* echoes.h: the sounds of recent ticks, as a part that predicts keeps them in the state. */
#pragma once

#include <reprise/describe.h>

RP_STRUCT(RpEcho, (int32_t, tick), (int32_t, sound), (bool, doubted));
RP_STRUCT(RpEchoes, (RP_LIST(RpEcho, 96), played));
