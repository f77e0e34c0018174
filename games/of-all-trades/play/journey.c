#include "play/play.h"

#include <string.h>

Gate opened_gate(const Scope *scope) {
    Gate opened = GATE_NONE;
    for (int trade = 0; trade < scope->journey->trades; trade++) {
        opened = rp_max_int(opened, scope->tuning->trades.items[trade].opens);
    }
    return opened;
}

int opener_of(const Tuning *tuning, Gate gate) {
    int trade = 0;
    while (trade < LORD && tuning->trades.items[trade].opens != gate) {
        trade++;
    }
    return trade;
}

bool has_perk(const Scope *scope, Perk perk) {
    for (int trade = 0; trade < scope->journey->trades; trade++) {
        if (scope->tuning->trades.items[trade].perk == perk) {
            return true;
        }
    }
    return false;
}

int sight_of(const Scope *scope) {
    return has_perk(scope, PERK_SIGHT) ? scope->tuning->sight.explorer : scope->tuning->sight.usual;
}

float rain_at(int32_t clock) {
    float hour = (float)((uint32_t)clock % (2 * HOURS * HOUR_TICKS)) / HOUR_TICKS;
    return rp_clamp(4 * (0.9f - fabsf(hour - 5)), 0, 1);
}

void mark_site(Journey *journey, int site) {
    journey->known[site] = (uint8_t)rp_max_int(journey->known[site], KNOWLEDGE_MARKED);
}

static void mark_sector(Journey *journey, const Land *land, const Sector *sector) {
    for (int i = 0; i < sector->count; i++) {
        RpCell at = land->sites[sector->sites[i]].at;
        if (is_seen(journey, at.x, at.y)) {
            mark_site(journey, sector->sites[i]);
        }
    }
}

void survey(World *world, RpTick *tick, int radius) {
    Journey *journey = &world->profile.journey;
    const Land *land = tick->derived;
    RpCell middle = rp_cell(journey->at.x / CELL_SIDE, journey->at.y / CELL_SIDE);
    int reach = (radius + CELL_SIDE - 1) / CELL_SIDE;
    RpCell low = rp_cell(rp_max_int(middle.x - reach, 0), rp_max_int(middle.y - reach, 0));
    RpCell high = rp_cell(rp_min_int(middle.x + reach, CELLS_ACROSS - 1),
                          rp_min_int(middle.y + reach, CELLS_ACROSS - 1));
    for (int y = low.y; y <= high.y; y++) {
        for (int x = low.x; x <= high.x; x++) {
            bool near = distance_squared(middle, rp_cell(x, y)) <= reach * reach + reach;
            journey->seen[y][x / 32] |= (uint32_t)near << x % 32;
        }
    }
    for (int y = low.y * CELL_SIDE / SECTOR_SIDE; y <= high.y * CELL_SIDE / SECTOR_SIDE; y++) {
        for (int x = low.x * CELL_SIDE / SECTOR_SIDE; x <= high.x * CELL_SIDE / SECTOR_SIDE; x++) {
            mark_sector(journey, land, &land->sectors[y][x]);
        }
    }
}

void save_journey(World *world, RpTick *tick) {
    world->play.unsaved = false;
    world->play.unsaved_ticks = 0;
    rp_save(tick);
}

static bool is_index(int index, int least, int count) {
    return index >= least && index < count;
}

static bool fits_land(const Rumour *rumour, const Land *land) {
    int least = rumour->precision >= PRECISION_PLACE ? 0 : NOBODY;
    return is_index(rumour->precision, 0, RP_COUNT(Precision)) &&
           is_index(rumour->trade, 0, LORD + 1) && is_index(rumour->bearing, 0, 8) &&
           is_index(rumour->teller, NOBODY, land->person_count) &&
           is_index(rumour->named, least, land->person_count) &&
           is_index(rumour->about, 0, land->person_count) &&
           land->people[rumour->about].trade == rumour->trade &&
           (rumour->site == NOBODY) == (rumour->named == NOBODY) &&
           is_index(rumour->site, least, land->site_count) &&
           is_index(rumour->origin, 0, land->site_count) &&
           is_index(rumour->fiefdom, NOBODY, FIEFDOMS) &&
           in_land(rumour->heard_at.x, rumour->heard_at.y);
}

/* A save is checksummed, but may still have been made with other tables. */
static void mend(Journey *journey, const Scope *scope) {
    const Land *land = scope->land;
    journey->trades = rp_clamp_int(journey->trades, 0, TRADES);
    if (gate_at(land, journey->at.x, journey->at.y) > opened_gate(scope)) {
        journey->at = land->sites[land->home].landing;
    }
    for (int i = journey->journal.count - 1; i >= 0; i--) {
        if (!fits_land(&journey->journal.items[i], land)) {
            rp_list_remove(&journey->journal, i);
        }
    }
}

static void begin(World *world, const Land *land, int trades) {
    Journey *journey = &world->profile.journey;
    memset(journey, 0, sizeof *journey);
    journey->begun = true;
    journey->seed = world->key.seed;
    journey->generator = GENERATOR_VERSION;
    journey->trades = trades;
    journey->at = land->sites[land->home].landing;
    for (int topic = 0; topic < RP_COUNT(Topic); topic++) {
        journey->said[topic] = (uint8_t)rp_random_int(&world->rng, 0, 100);
    }
    for (int trait = 0; trait < MOST_TRAITS; trait++) {
        journey->chatted[trait] = (uint8_t)rp_random_int(&world->rng, 0, 100);
    }
}

void open_journey(World *world, RpTick *tick) {
    Journey *journey = &world->profile.journey;
    const Scope *scope = SCOPE(world, tick);
    if (!journey->begun) {
        begin(world, scope->land, 0);
        world->play.in_prologue = true;
        const Person *mother =
            &scope->land->people[scope->land->sites[scope->land->home].first_person];
        RpSprite portrait = scope->tuning->faces.items[mother->face].portrait;
        for (int turn = 0; turn < 2; turn++) {
            add_words(add_page(world, portrait, "Your mother"),
                      line_of(scope->tuning, TOPIC_PROLOGUE, 0, turn), NULL);
        }
    } else if (journey->generator != GENERATOR_VERSION) {
        /* The same seed now makes another land, so only the trades still mean anything. */
        begin(world, scope->land, journey->trades);
        add_words(add_page(world, SPRITE_BADGE_CARTOGRAPHER, "A changed country"),
                  next_line(world, tick, TOPIC_NEW_LAND), NULL);
    }
    mend(journey, scope);
    world->play.ready = true;
    place_hero(world, tick, journey->at);
    save_journey(world, tick);
}
