#include "fight/fight.h"

void fight_sounds(const Fight *fight, RpTick *tick) {
    (void)fight;
    (void)tick;
}
