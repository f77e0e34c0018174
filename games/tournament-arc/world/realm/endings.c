/* Telling a player how a fight ended, however much later they return. */
#include "world/realm/parts.h"

static bool take_missed(Realm *realm, int64_t hero, FightEnded *ended) {
    for (int i = 0; i < realm->endings.count; i++) {
        if (realm->endings.items[i].id == hero) {
            *ended = realm->endings.items[i].ended;
            realm->endings.items[i] = realm->endings.items[--realm->endings.count];
            realm_keep(realm, RECORD_ENDING, hero, TOWN_ZONE, NULL);
            return true;
        }
    }
    return false;
}

/* Only the latest is kept, and none for one who is dead for good, whom NoHero tells. */
void deliver_ending(Realm *realm, Resident *resident, const FightEnded *ended) {
    resident->peace_until = realm->tick + (int64_t)ended->peace_seconds * TICK_RATE;
    TELL(realm, resident, AFTER_STORING, FightEnded, ended);
    take_missed(realm, resident->hero.id, &(FightEnded){0});
    if (!resident->guest && !resident->hero.dead) {
        EndingRecord *record = NEW_ROW(realm->endings);
        *record = (EndingRecord){resident->hero.id, *ended};
        realm_keep(realm, RECORD_ENDING, record->id, TOWN_ZONE, record);
    }
}

void deliver_missed_ending(Realm *realm, Resident *resident) {
    FightEnded ended;
    if (take_missed(realm, resident->hero.id, &ended)) {
        deliver_ending(realm, resident, &ended);
    }
}
