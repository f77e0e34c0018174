/* Curiosities and fingerposts. */
#include "play/play.h"

#include <stdio.h>

enum { FINGERS = 3 };

/* A larger place is named from farther off. */
static int next_finger(const Land *land, RpCell post, const int *named, int count) {
    int best = 0;
    int least = INT32_MAX;
    for (int i = 0; i < land->site_count; i++) {
        const Site *site = &land->sites[i];
        int felt = distance_squared(post, site->at) / (site->kind >= SITE_VILLAGE ? 5 : 1);
        bool taken = false;
        for (int finger = 0; finger < count; finger++) {
            taken |= named[finger] == i;
        }
        if (is_settlement(site) && !site->behind && !taken && felt < least) {
            least = felt;
            best = i;
        }
    }
    return best;
}

static void read_fingerpost(World *world, RpTick *tick, int index) {
    const Scope *scope = SCOPE(world, tick);
    RpCell post = scope->land->sites[index].at;
    Page *page = add_page(world, SPRITE_SIGNPOST, site_name(scope, index).text);
    int named[FINGERS];
    for (int i = 0; i < FINGERS; i++) {
        named[i] = next_finger(scope->land, post, named, i);
        const Site *site = &scope->land->sites[named[i]];
        char line[80];
        snprintf(line, sizeof line, "%s<place>, a %s: %d paces <way>", i ? "\n" : "",
                 scope->tuning->sites.items[site->kind].label, distance_between(post, site->at));
        add_words(page, line,
                  &(Blanks){.way = bearing_name(scope->tuning, bearing_to(post, site->at)),
                            .place = site_name(scope, named[i])});
        mark_site(&world->profile.journey, named[i]);
    }
}

static void grant(World *world, RpTick *tick, Page *page, int site, Boon boon) {
    const Scope *scope = SCOPE(world, tick);
    if (boon == BOON_VIEW) {
        survey(world, tick, scope->tuning->sight.lookout);
        add_words(page, next_line(world, tick, TOPIC_VIEW), NULL);
    } else if (boon == BOON_HASTE) {
        world->profile.journey.haste_ticks = scope->tuning->pace.haste_seconds * TICK_RATE;
        add_words(page, next_line(world, tick, TOPIC_HASTE), NULL);
    } else if (boon == BOON_OMEN) {
        int master = master_in_mind(scope, site, scope->journey->trades);
        tell_rumour(world, tick, page, rumour_of(scope, NOBODY, site, master, PRECISION_PLACE),
                    TOPIC_OMEN);
    }
}

/* An omen is given only once. The second of two alike is not described again. */
void examine(World *world, RpTick *tick, int index) {
    const Scope *scope = SCOPE(world, tick);
    Journey *journey = &world->profile.journey;
    const Site *site = &scope->land->sites[index];
    bool first = journey->known[index] != KNOWLEDGE_VISITED;
    journey->known[index] = KNOWLEDGE_VISITED;
    world->play.unsaved = true;
    if (site->kind == SITE_WAYPOST) {
        read_fingerpost(world, tick, index);
        return;
    }
    const CuriosityRow *row = &scope->tuning->curiosities.items[site->curiosity];
    Name name = site_name(scope, index);
    name.text[0] = name.text[0] == 't' ? 'T' : name.text[0];
    int last = world->play.last_wonder - 1;
    bool twin = first && last != NOBODY && scope->land->sites[last].curiosity == site->curiosity;
    world->play.last_wonder = index + 1;
    if (!twin) {
        add_words(add_page(world, row->sprite, name.text), row->first, NULL);
    }
    Page *page = add_page(world, row->sprite, name.text);
    add_words(page, twin ? next_line(world, tick, TOPIC_ANOTHER) : row->second, NULL);
    grant(world, tick, page, index, first || row->boon != BOON_OMEN ? row->boon : BOON_NONE);
    journey->tally.wonders += first;
    rp_play(tick, SOUND_WONDER);
}
