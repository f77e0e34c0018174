/* Parties, which last only while their members are connected. */
#include "world/realm/life.h"

#include <stdlib.h>

void tell_party(Realm *realm, const Band *band) {
    Party party = {.members.count = band->count};
    for (int i = 0; i < band->count; i++) {
        const Resident *member = band->members[i];
        party.members.items[i] =
            (Companion){"", member->presence.figure.id, member->hero.class, member->hero.level};
        rp_text_set(party.members.items[i].name, member->hero.name);
    }
    for (int i = 0; i < band->count; i++) {
        TELL(realm, band->members[i], IN_ORDER, Party, &party);
    }
}

Verdict party_may_join(const Resident *host, const Resident *guest) {
    return guest->band                                        ? VERDICT_HAS_PARTY
           : host->band && host->band->count == MOST_IN_PARTY ? VERDICT_PARTY_FULL
                                                              : VERDICT_DONE;
}

void party_join(Realm *realm, Resident *host, Resident *guest) {
    if (!host->band) {
        host->band = realm_allocate(sizeof(Band));
        *host->band = (Band){{host}, 1};
    }
    guest->band = host->band;
    guest->band->members[guest->band->count++] = guest;
    tell_party(realm, guest->band);
}

static void drop_out(Realm *realm, Band *band, Resident *resident) {
    int kept = 0;
    for (int i = 0; i < band->count; i++) {
        if (band->members[i] != resident) {
            band->members[kept++] = band->members[i];
        }
    }
    band->count = kept;
    resident->band = NULL;
    TELL(realm, resident, IN_ORDER, Party, &(Party){.members.count = 0});
}

void party_leave(Realm *realm, Resident *resident) {
    Band *band = resident->band;
    if (!band) {
        return;
    }
    drop_out(realm, band, resident);
    if (band->count > 1) {
        tell_party(realm, band);
    } else {
        drop_out(realm, band, band->members[0]);
        free(band);
    }
}

Verdict obey_leave_party(Realm *realm, Resident *resident, const LeaveParty *leave_party) {
    (void)leave_party;
    Verdict verdict = resident->band ? VERDICT_DONE : VERDICT_NO_PARTY;
    party_leave(realm, resident);
    return verdict;
}
