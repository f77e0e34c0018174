/* Parties, which last only while their members are connected. Each server that has a member keeps a
 * copy of the roster, and one that changes it tells the rest. */
#include "world/realm/life.h"

#include <stdlib.h>
#include <string.h>

/* The count if there is none. */
static int place_of(const Party *roster, const Resident *resident) {
    int place = 0;
    while (place < roster->members.count &&
           strcmp(roster->members.items[place].name, resident->hero.name) != 0) {
        place++;
    }
    return place;
}

static void detach(Resident *resident) {
    Band *band = resident->band;
    int kept = 0;
    for (int i = 0; i < band->count; i++) {
        if (band->here[i] != resident) {
            band->here[kept++] = band->here[i];
        }
    }
    band->count = kept;
    resident->band = NULL;
    if (!kept) {
        free(band);
    }
}

/* It may free the band. A companion on another server has no figure. */
static void show_roster(Realm *realm, Band *band) {
    Band was = *band;
    Party *roster = &was.roster;
    for (int place = 0; place < roster->members.count; place++) {
        roster->members.items[place].figure = 0;
    }
    for (int i = 0; i < was.count; i++) {
        int place = place_of(roster, was.here[i]);
        if (place < roster->members.count) {
            roster->members.items[place].figure = was.here[i]->presence.figure.id;
        }
    }
    for (int i = 0; i < was.count; i++) {
        bool stays =
            roster->members.count > 1 && place_of(roster, was.here[i]) < roster->members.count;
        TELL(realm, was.here[i], IN_ORDER, Party, stays ? roster : &(Party){.members.count = 0});
        if (!stays) {
            detach(was.here[i]);
        }
    }
}

static void roster_changed(Realm *realm, Band *band) {
    realm_spread(realm, RECORD_PARTY, band->id, &band->roster);
    show_roster(realm, band);
}

static Band *band_with_id(const Realm *realm, int64_t id) {
    const Resident *resident = realm->residents;
    while (resident && !(resident->band && resident->band->id == id)) {
        resident = resident->next;
    }
    return resident ? resident->band : NULL;
}

void party_copy(Realm *realm, int64_t id, const Party *roster) {
    Band *band = band_with_id(realm, id);
    if (band) {
        band->roster = *roster;
        show_roster(realm, band);
    }
}

static void attach(Band *band, Resident *resident) {
    int place = place_of(&band->roster, resident);
    resident->band = band;
    band->here[band->count++] = resident;
    band->roster.members.count += place == band->roster.members.count;
    band->roster.members.items[place] =
        (Companion){"", 0, resident->hero.class, resident->hero.level};
    rp_text_set(band->roster.members.items[place].name, resident->hero.name);
}

void party_note_level(Realm *realm, Resident *resident) {
    Band *band = resident->band;
    if (band) {
        band->roster.members.items[place_of(&band->roster, resident)].level = resident->hero.level;
        roster_changed(realm, band);
    }
}

Verdict party_may_join(const Resident *host, const Resident *guest) {
    bool is_full = host->band && host->band->roster.members.count == MOST_IN_PARTY;
    return guest->band ? VERDICT_HAS_PARTY : is_full ? VERDICT_PARTY_FULL : VERDICT_DONE;
}

void party_join(Realm *realm, Resident *host, Resident *guest) {
    Band *band = host->band;
    if (!band) {
        band = realm_allocate(sizeof *band);
        band->id = ++realm->last_id;
        attach(band, host);
    }
    attach(band, guest);
    roster_changed(realm, band);
}

void party_leave(Realm *realm, Resident *resident) {
    Band *band = resident->band;
    if (band) {
        rp_list_remove(&band->roster.members, place_of(&band->roster, resident));
        roster_changed(realm, band);
    }
}

void party_pack(Resident *resident, Baggage *baggage) {
    if (resident->band) {
        baggage->party = resident->band->id;
        baggage->roster = resident->band->roster;
        detach(resident);
    }
}

void party_unpack(Realm *realm, Resident *resident, const Baggage *baggage) {
    Band *band = baggage->party ? band_with_id(realm, baggage->party) : NULL;
    const Party *roster = band ? &band->roster : &baggage->roster;
    if (place_of(roster, resident) == roster->members.count) {
        return;
    }
    if (!band) {
        band = realm_allocate(sizeof *band);
        *band = (Band){baggage->party, *roster};
    }
    attach(band, resident);
    show_roster(realm, band);
}

Verdict obey_leave_party(Realm *realm, Resident *resident, const LeaveParty *leave_party) {
    (void)leave_party;
    Verdict verdict = resident->band ? VERDICT_DONE : VERDICT_NO_PARTY;
    party_leave(realm, resident);
    return verdict;
}
