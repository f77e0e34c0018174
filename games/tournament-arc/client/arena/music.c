/* A stage's song, and the sounds that warn a player. */
#include "assets.h"
#include "client/arena/arena.h"

enum { HEARTBEAT_TICKS = 48, LAST_SECONDS = 10 };

RpSong arena_song(Backdrop backdrop) {
    static const RpSong songs[RP_COUNT(Backdrop)] = {
        [BACKDROP_COURTYARD] = SONG_IRON_GATE, [BACKDROP_MEADOW] = SONG_WIND_IN_GRASS,
        [BACKDROP_BAMBOO] = SONG_AMBUSH,       [BACKDROP_CAVE] = SONG_DRAGON_VEIN,
        [BACKDROP_PEAK] = SONG_UNDER_HEAVEN,   [BACKDROP_DOJO] = SONG_IRON_GATE};
    return songs[backdrop];
}

void arena_suspense(RpTick *tick, const Fight *fight, int seat) {
    if (fight->outcome) {
        return;
    }
    if (fight->fighters[seat].health * 4 < fight->loadouts[seat].most_health &&
        fight->tick % HEARTBEAT_TICKS == 1) {
        rp_play(tick, SOUND_HEARTBEAT);
    }
    if (fight->timed && !fight->hit_stop && fight->clock <= LAST_SECONDS * TICK_RATE &&
        fight->clock % TICK_RATE == TICK_RATE - 1) {
        rp_play(tick, SOUND_CLAPPER);
    }
}
