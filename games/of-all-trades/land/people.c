/* Gives each site its people, and each of them a round to walk. */
#include "land/workshop.h"

enum { MASTER_AGE = 24, CLOTHS = 10 };

/* The nearest block that can be stood on, in squares of growing size. */
static RpCell footing_near(const Land *land, RpCell at, Gate opened) {
    for (int reach = 0; reach < 8; reach++) {
        for (int y = at.y + reach; y >= at.y - reach; y--) {
            for (int x = at.x + reach; x >= at.x - reach; x--) {
                if (gate_at(land, x, y) <= opened) {
                    return rp_cell(x, y);
                }
            }
        }
    }
    return at;
}

/* Every step is straight and onto open ground, so whoever can reach the door can reach it all. */
static void plan_round(Workshop *shop, Person *person, RpCell door, int range) {
    static const RpCell ways[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Site *site = &shop->land->sites[person->site];
    RpCell middle = is_settlement(site) ? door : site->at;
    int way = rp_random_int(&shop->rng, 0, 1);
    person->round[0] = door;
    for (int i = 1; i < ROUND_STOPS; i++) {
        RpCell at = person->round[i - 1];
        RpCell next = rp_cell(at.x + ways[way].x, at.y + ways[way].y);
        bool open = gate_at(shop->land, next.x, next.y) <= site->behind;
        bool goes = open && is_within(next, middle, range) && rp_random_chance(&shop->rng, 0.6f);
        person->round[i] = goes ? next : at;
        way = goes ? way : rp_random_int(&shop->rng, 0, 3);
    }
}

static void choose_character(Workshop *shop, Person *person, bool grown) {
    const Tuning *tuning = shop->tuning;
    RpRng *rng = &shop->rng;
    for (int tries = 0; tries < 100 && (!tries || (grown && person->age < MASTER_AGE)); tries++) {
        person->trait = (uint8_t)rp_random_int(rng, 0, tuning->traits.count - 1);
        const TraitRow *trait = &tuning->traits.items[person->trait];
        person->age = (uint8_t)rp_random_int(rng, trait->youngest, trait->oldest);
    }
    for (int tries = 0; tries < 100; tries++) {
        person->face = (uint8_t)rp_random_int(rng, 0, tuning->faces.count - 1);
        const FaceRow *face = &tuning->faces.items[person->face];
        if (person->age >= face->youngest && person->age <= face->oldest) {
            break;
        }
    }
    person->cloth = (int16_t)rp_random_int(rng, 0, CLOTHS - 1);
    person->phase = (int16_t)rp_random_int(rng, 0, 2 * ROUND_STOPS * STOP_TICKS);
}

static bool could_be_mother(const Workshop *shop, const Person *person) {
    return shop->tuning->faces.items[person->face].woman && person->age >= 34 && person->age < 56;
}

static int head_count(Workshop *shop, const Site *site) {
    if (site->kind < SITE_CURIOSITY) {
        return rp_max_int(shop->tuning->sites.items[site->kind].people, site->masters + 1);
    }
    bool open = gate_at(shop->land, site->landing.x, site->landing.y) == GATE_NONE &&
                shop->elevation[site->at.y][site->at.x] <= FOREST_TO;
    float chance = site->kind == SITE_WAYPOST ? 0.7f : 0.4f;
    return site->masters ? site->masters : open && rp_random_chance(&shop->rng, chance);
}

/* The masters are the last of a site's people, and have the first of its houses. */
void settle(Workshop *shop, int index, const RpCell *houses, int house_count) {
    Land *land = shop->land;
    Site *site = &land->sites[index];
    site->landing = footing_near(land, rp_cell(site->at.x + 1, site->at.y + 1), site->behind);
    site->first_person = (int16_t)land->person_count;
    site->people = (int16_t)rp_min_int(head_count(shop, site), MOST_PEOPLE - land->person_count);
    int first_name = rp_random_int(&shop->rng, 0, NAMES - 1);
    for (int left = site->people - 1; left >= 0; left--) {
        Person *person = &land->people[land->person_count++];
        person->site = (int16_t)index;
        person->trade = (int16_t)(left < site->masters ? site->trades[left] : NOBODY);
        person->name = (uint8_t)((first_name + 7 * left) % NAMES);
        person->house = house_count ? houses[left % house_count] : site->at;
        bool first = left == site->people - 1;
        choose_character(shop, person, first || person->trade != NOBODY);
        for (int tries = 0;
             first && index == land->home && tries < 100 && !could_be_mother(shop, person);
             tries++) {
            choose_character(shop, person, true);
        }
        /* Whoever hears all the gossip stands in the square. */
        RpCell door = house_count && !first
                          ? rp_cell(person->house.x + (left / house_count % 2 ? 1 : -1),
                                    person->house.y + (left / house_count % 2 ? -1 : 1))
                          : rp_cell(site->at.x - 1 + 3 * left % 4, site->at.y + 2);
        int range = person->trade == LORD ? 0 : is_settlement(site) ? 4 : WANDER_RANGE;
        plan_round(shop, person, footing_near(land, door, site->behind), range);
    }
}
