/* What people know of masters. A rumour is cut from the facts, so it may be vague but is never
 * false. */
#include "play/play.h"

const Rumour *lead_for(const Journey *journey, int trade) {
    const Rumour *lead = NULL;
    for (int i = journey->journal.count - 1; i >= 0; i--) {
        const Rumour *rumour = &journey->journal.items[i];
        if (rumour->trade == trade &&
            (!lead || (rumour->about == lead->about && rumour->precision > lead->precision))) {
            lead = rumour;
        }
    }
    return lead;
}

/* People keep to the master that the hero is asking after, unless they know a much nearer one.
 * Two neighbours so never send the hero back and forth. */
int master_in_mind(const Scope *scope, int site, int trade) {
    const Land *land = scope->land;
    const Rumour *lead = lead_for(scope->journey, trade);
    RpCell here = land->sites[site].at;
    int best = lead ? lead->about : NOBODY;
    int least = lead ? distance_squared(here, land->people[best].house) / 2 : INT32_MAX;
    for (int i = 0; i < land->person_count; i++) {
        if (land->people[i].trade == trade &&
            distance_squared(here, land->people[i].house) < least) {
            least = distance_squared(here, land->people[i].house);
            best = i;
        }
    }
    return best;
}

bool how_well_known(const Scope *scope, int teller, int master, Precision *precision) {
    const RumourTuning *limits = &scope->tuning->rumour;
    const Person *who = &scope->land->people[teller];
    const Person *whom = &scope->land->people[master];
    const Site *site = &scope->land->sites[who->site];
    bool gossip = teller == site->first_person;
    int apart = distance_between(who->house, whom->house);
    if (who->site == whom->site) {
        bool neighbour = gossip || apart <= limits->house;
        *precision = neighbour && site->kind != SITE_CURIOSITY ? PRECISION_HOUSE : PRECISION_PLACE;
        return true;
    }
    int percent = scope->tuning->traits.items[who->trait].hearsay *
                  scope->tuning->sites.items[site->kind].hearsay / 100;
    int felt = apart * 100 / rp_max_int(percent, 1);
    *precision = felt <= limits->place     ? PRECISION_PLACE
                 : felt <= limits->fiefdom ? PRECISION_FIEFDOM
                                           : PRECISION_WAY;
    return felt <= limits->way || gossip || who->trade != NOBODY;
}

Rumour rumour_of(const Scope *scope, int teller, int origin, int master, Precision precision) {
    const Person *person = &scope->land->people[master];
    RpCell here = scope->journey->at;
    bool placed = precision >= PRECISION_PLACE;
    return (Rumour){
        precision,
        person->trade,
        (int16_t)teller,
        here,
        (int16_t)bearing_to(here, person->house),
        (int16_t)(precision >= PRECISION_FIEFDOM ? fiefdom_of(person->house) : NOBODY),
        (int16_t)(placed ? person->site : NOBODY),
        (int16_t)(placed ? master : NOBODY),
        (int16_t)master,
        (int16_t)origin,
    };
}

/* A bearing from somewhere new is news, since two of them cross. */
bool is_news(const Journey *journey, const Rumour *rumour) {
    for (int i = 0; i < journey->journal.count; i++) {
        const Rumour *old = &journey->journal.items[i];
        if (old->about == rumour->about && old->precision >= rumour->precision &&
            (old->precision >= PRECISION_PLACE || old->origin == rumour->origin)) {
            return false;
        }
    }
    return true;
}

/* The oldest of those that have served their turn, or else the oldest vague one. */
static int least_needed(const Journey *journey) {
    int vague = 0;
    for (int i = journey->journal.count - 1; i >= 0; i--) {
        vague = journey->journal.items[i].precision < PRECISION_PLACE ? i : vague;
    }
    for (int i = 0; i < journey->journal.count; i++) {
        if (journey->journal.items[i].trade < journey->trades) {
            return i;
        }
    }
    return vague;
}

/* One that is heard again moves to the top, so that the lead is always the last master told of. */
void note_rumour(World *world, RpTick *tick, Rumour rumour) {
    Journey *journey = &world->profile.journey;
    const Tuning *tuning = tick->tuning;
    if (!is_news(journey, &rumour)) {
        int last = journey->journal.count - 1;
        int i = last;
        while (journey->journal.items[i].about != rumour.about) {
            i--;
        }
        rumour = journey->journal.items[i];
        rp_list_remove(&journey->journal, i);
        *rp_list_add(&journey->journal) = rumour;
        return;
    }
    if (journey->journal.count == MOST_RUMOURS) {
        rp_list_remove(&journey->journal, least_needed(journey));
    }
    *rp_list_add(&journey->journal) = rumour;
    if (rumour.site != NOBODY) {
        mark_site(journey, rumour.site);
    }
    world->play.rumour_ticks = 90;
    rp_play(tick, SOUND_QUILL);
    rp_event(tick, "rumour", .detail = tuning->trades.items[rumour.trade].name);
    save_journey(world, tick);
}

Topic topic_of(const Scope *scope, const Rumour *rumour) {
    if (rumour->precision != PRECISION_PLACE) {
        return TOPIC_WAY + rumour->precision;
    }
    if (scope->land->sites[rumour->site].kind == SITE_CURIOSITY) {
        return TOPIC_RANGE;
    }
    return rumour->site == rumour->origin ? TOPIC_HERE : TOPIC_PLACE;
}
