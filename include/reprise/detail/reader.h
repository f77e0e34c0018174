/* reader.h: lets one call read the assets from `step`, `draw` or a bot. Not for use by games. */
#pragma once

#include <reprise/bot.h>
#include <reprise/draw.h>
#include <reprise/tick.h>

typedef struct RpAssetReader {
    const struct RpPack *pack;
    void *owner;
    /* Fails the tick or the frame, and returns where to say why. */
    struct RpError *(*misuse)(void *owner);
} RpAssetReader;

RpAssetReader rp_tick_reader_(RpTick *tick);
RpAssetReader rp_canvas_reader_(RpCanvas *canvas);
RpAssetReader rp_bot_reader_(RpBot *bot);

// clang-format off
#define RP_READER_(context) \
    _Generic((context), RpTick *: rp_tick_reader_, RpCanvas *: rp_canvas_reader_, \
             RpBot *: rp_bot_reader_)(context)
// clang-format on
