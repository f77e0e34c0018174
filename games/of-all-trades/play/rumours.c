/* What people know of masters. A rumour is cut from the facts, so it may be vague but is never
 * false. */
#include "play/play.h"

enum { PACES_ROUNDING = 100, POINTING_REACH = 16 };

/* The tangent of half an eighth of a turn: how far a told direction may be out. */
#define SLOPE_OF_A_SIXTEENTH 0.41422f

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

const Rumour *latest_for(const Journey *journey, int trade) {
    for (int i = journey->journal.count - 1; i >= 0; i--) {
        if (journey->journal.items[i].trade == trade) {
            return &journey->journal.items[i];
        }
    }
    return NULL;
}

bool is_trail_cold(const Scope *scope) {
    const Journey *journey = scope->journey;
    const Rumour *lead = lead_for(journey, journey->trades);
    return lead && lead->precision < PRECISION_PLACE &&
           distance_between(latest_for(journey, journey->trades)->heard_at, journey->at) >
               scope->tuning->rumour.cold;
}

bool is_pointed_on(const Scope *scope) {
    const Pointing *pointing = &scope->world->play.pointing;
    const Rumour *lead = lead_for(scope->journey, scope->journey->trades);
    return lead && lead->precision == PRECISION_PLACE && pointing->master == lead->about + 1 &&
           is_within(pointing->from, scope->journey->at, POINTING_REACH);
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
    percent = percent * (has_perk(scope, PERK_ALE) ? limits->ale_percent : 100) / 100;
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
    Rumour rumour = {precision,
                     person->trade,
                     (int16_t)teller,
                     here,
                     (int16_t)bearing_to(here, person->house),
                     (int16_t)(precision >= PRECISION_FIEFDOM ? fiefdom_of(person->house) : NOBODY),
                     (int16_t)(placed ? person->site : NOBODY),
                     (int16_t)(placed ? master : NOBODY),
                     (int16_t)master,
                     (int16_t)origin};
    int apart = distance_between(here, person->house);
    if (!placed && teller != NOBODY && apart <= scope->tuning->rumour.way + PACES_ROUNDING &&
        scope->tuning->traits.items[scope->land->people[teller].trait].counts_paces) {
        int band = apart < 2 * PACES_ROUNDING ? PACES_ROUNDING / 2 : PACES_ROUNDING;
        rumour.nearest = (int16_t)(apart / band * band);
        rumour.farthest = (int16_t)(rumour.nearest + band);
    }
    return rumour;
}

Clues clues_for(const Journey *journey) {
    const Rumour *lead = lead_for(journey, journey->trades);
    Clues clues = {0};
    for (int i = journey->journal.count - 1; lead && lead->precision < PRECISION_PLACE && i >= 0;
         i--) {
        const Rumour *rumour = &journey->journal.items[i];
        if (rumour->about == lead->about && clues.count < MOST_CLUES) {
            clues.rumours[clues.count] = rumour;
            clues.ways[clues.count++] = bearing_vector(rumour->bearing);
        }
    }
    return clues;
}

bool fits_clues(const Clues *clues, RpCell block, float slack) {
    for (int i = 0; i < clues->count; i++) {
        const Rumour *rumour = clues->rumours[i];
        RpVec2 off = {(float)(block.x - rumour->heard_at.x), (float)(block.y - rumour->heard_at.y)};
        float along = rp_vec2_dot(off, clues->ways[i]);
        float aside = fabsf(off.x * clues->ways[i].y - off.y * clues->ways[i].x);
        float apart = rp_vec2_length(off);
        if (aside > along * SLOPE_OF_A_SIXTEENTH + slack ||
            (rumour->fiefdom != NOBODY && rumour->fiefdom != fiefdom_of(block)) ||
            (rumour->farthest &&
             (apart < (float)rumour->nearest - slack || apart > (float)rumour->farthest + slack))) {
            return false;
        }
    }
    return clues->count;
}

/* A bearing from somewhere new is news, since two of them cross. So is a distance. */
bool is_news(const Journey *journey, const Rumour *rumour) {
    for (int i = 0; i < journey->journal.count; i++) {
        const Rumour *old = &journey->journal.items[i];
        if (old->about == rumour->about && old->precision >= rumour->precision &&
            (old->precision >= PRECISION_PLACE ||
             (old->origin == rumour->origin && (old->farthest || !rumour->farthest)))) {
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
