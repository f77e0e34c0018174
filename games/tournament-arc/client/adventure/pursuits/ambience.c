/* What is heard of the land: each ring's own call, and running water. */
#include "assets.h"
#include "client/adventure/pursuits.h"
#include "client/adventure/scenery/scenery.h"

enum { TURN_TICKS = 40, EARSHOT_TILES = 5 };

static void step(Adventure *adventure, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Country *country = tick->derived;
    const Journey *journey = &adventure->journey;
    if (adventure->desk.page != PAGE_WORLD || journey->walker.area != AREA_LAND) {
        return;
    }
    uint32_t luck = tile_hash(adventure->now, 0);
    float pitch = 0.85f + (float)(luck / 256 % 32) / 90;
    RpCell own = tile_of(journey->walker.at);
    int across = (int)(luck % (2 * EARSHOT_TILES + 1)) - EARSHOT_TILES;
    int down = (int)(luck / 16 % (2 * EARSHOT_TILES + 1)) - EARSHOT_TILES;
    if (adventure->now % TURN_TICKS == 0 && luck / 8192 % 5 == 0) {
        rp_play(tick, tuning->moods.items[journey->ring].call, .pitch = pitch,
                .pan = (float)across / EARSHOT_TILES);
    }
    /* The more water there is about, the more often a tile of it is hit upon. */
    if (adventure->now % 3 == 0 &&
        land_tile(&country->land, AREA_LAND, own.x + across, own.y + down).ground == GROUND_WATER) {
        rp_play(tick, SOUND_BUBBLE, .volume = 0.16f, .pitch = 1.6f * pitch,
                .pan = (float)across / EARSHOT_TILES);
    }
}

const Pursuit ambience_pursuit = {.step = step};
