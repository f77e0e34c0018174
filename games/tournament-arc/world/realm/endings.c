/* Telling a player how a fight ended, however much later they return. */
#include "world/realm/parts.h"

/* Only the latest is kept, and none for one who is dead for good, whom NoHero tells. */
void deliver_ending(Realm *realm, Resident *resident, const FightEnded *ended) {
    bool was_kept = resident->missed.id;
    bool keeps = !resident->guest && !resident->hero.dead;
    resident->peace_until = realm->tick + (int64_t)ended->peace_seconds * TICK_RATE;
    TELL(realm, resident, AFTER_STORING, FightEnded, ended);
    resident->missed = (EndingRecord){keeps ? resident->hero.id : 0, *ended};
    if (keeps || was_kept) {
        realm_keep(realm, RECORD_ENDING, resident->hero.id, resident->zone,
                   keeps ? &resident->missed : NULL);
        resident->batch = realm->outlet->open_batch;
    }
}

void ending_restore(Realm *realm, const EndingRecord *record) {
    Resident *resident = resident_with_id(realm, record->id);
    if (resident) {
        resident->missed = *record;
    }
}

void deliver_missed_ending(Realm *realm, Resident *resident) {
    if (resident->missed.id) {
        deliver_ending(realm, resident, &resident->missed.ended);
    }
}
