/* Who sees what. Each player looks round once in SIGHT_TICKS, and is told what has changed. */
#include "world/realm/life.h"

#include <stdlib.h>
#include <string.h>

/* A crowd never hides the monsters or the nodes. */
enum { MOST_PLAYERS_SEEN = 48, CROWD = MOST_PLAYERS_SEEN, WATCHED_TICKS = 2 * TICK_RATE };

void presence_add(Realm *realm, Presence *presence) {
    int slot = 1;
    while (slot < MOST_PRESENCES && realm->presences[slot]) {
        slot++;
    }
    if (slot < MOST_PRESENCES) {
        realm->presences[slot] = presence;
        presence->figure.id = slot + realm->generations[slot]++ * MOST_PRESENCES;
    }
}

void presence_remove(Realm *realm, Presence *presence) {
    realm->presences[presence->figure.id % MOST_PRESENCES] = NULL;
    realm->is_filed = false;
}

void presence_set(Presence *presence, Figure figure, RpVec2 at) {
    const Figure *old = &presence->figure;
    presence->look += figure.level != old->level || figure.match != old->match ||
                      figure.wanted != old->wanted || figure.shielded != old->shielded ||
                      figure.chasing != old->chasing || figure.hauling != old->hauling ||
                      figure.spent != old->spent || strcmp(figure.guild, old->guild) != 0 ||
                      memcmp(&figure.outfit, &old->outfit, sizeof figure.outfit) != 0;
    figure.id = old->id;
    figure.x = rp_round(at.x);
    figure.y = rp_round(at.y);
    presence->figure = figure;
}

static Presence *shown(Realm *realm, int32_t id) {
    Presence *presence = id > 0 ? realm->presences[id % MOST_PRESENCES] : NULL;
    return presence && presence->figure.id == id && presence->shown ? presence : NULL;
}

Presence *presence_find(Realm *realm, int32_t id, FigureKind kind) {
    Presence *presence = shown(realm, id);
    return presence && presence->figure.kind == kind ? presence : NULL;
}

static bool is_about(const Realm *realm, const Resident *resident) {
    return resident->guest || realm->tick < resident->lingers_until;
}

Resident *player_near(Realm *realm, const Resident *resident, int32_t id, float reach,
                      Verdict *verdict) {
    Resident *other = (Resident *)presence_find(realm, id, FIGURE_PLAYER);
    if (!other || other == resident || !is_about(realm, other) || other->hero.dead) {
        *verdict = VERDICT_GONE;
        return NULL;
    }
    bool near = resident->hero.area == AREA_LAND && other->hero.area == AREA_LAND &&
                rp_vec2_distance(resident->hero.at, other->hero.at) <= reach;
    *verdict = near ? VERDICT_DONE : VERDICT_TOO_FAR;
    return near ? other : NULL;
}

bool is_in_sight(RpVec2 from, RpVec2 at) {
    return fabsf(at.x - from.x) <= SIGHT_ACROSS && fabsf(at.y - from.y) <= SIGHT_DOWN;
}

static bool sees(const Resident *resident, const Presence *presence) {
    return resident->hero.area == AREA_LAND &&
           is_in_sight(resident->hero.at,
                       rp_vec2((float)presence->figure.x, (float)presence->figure.y));
}

static int cell_of(float pixels) {
    return rp_clamp_int(rp_to_int(pixels / CELL_SIZE), 0, CELLS_ACROSS - 1);
}

void cells_around(RpVec2 at, float across, float down, int bounds[4]) {
    bounds[0] = cell_of(at.x - across);
    bounds[1] = cell_of(at.y - down);
    bounds[2] = cell_of(at.x + across);
    bounds[3] = cell_of(at.y + down);
}

static void show_player(Realm *realm, Resident *resident) {
    Hero *hero = &resident->hero;
    const Combat *combat = resident->combat;
    bool hauling = hero_is_hauling(realm->tuning, hero);
    if (hauling && !hero->aggressor && !land_is_safe(&realm->land, hero->area, hero->at)) {
        hero->aggressor = true;
        hero_changed(realm, resident);
    }
    bool junior = hero->level <= realm->tuning->world.clash.protected_level && !hero->aggressor;
    Figure figure = {.kind = FIGURE_PLAYER,
                     .kin = hero->class,
                     .level = hero->level,
                     .outfit = hero_outfit(realm->tuning, hero),
                     .match =
                         combat && !combat->record.brew.count ? combat->record.begins.match : 0,
                     .watchable = combat && combat->record.begins.stakes >= STAKES_DUEL,
                     .wanted = hero->bounty > 0,
                     .shielded = junior || realm->tick < resident->peace_until,
                     .hauling = hauling};
    rp_text_set(figure.guild, guild_of(resident) ? resident->guild->name : "");
    rp_text_set(figure.name, hero->name);
    presence_set(&resident->presence, figure, hero->at);
    resident->presence.shown =
        (is_about(realm, resident) || combat) && hero->area == AREA_LAND && !hero->dead;
}

static struct Cell *cell_under(Realm *realm, const Figure *figure) {
    return &realm->cells[cell_of((float)figure->y)][cell_of((float)figure->x)];
}

void presence_root(Realm *realm, Presence *presence) {
    struct Cell *cell = cell_under(realm, &presence->figure);
    presence->next_in_cell = cell->rooted;
    cell->rooted = presence;
}

static void file(Realm *realm, Presence *presence) {
    if (presence->shown) {
        struct Cell *cell = cell_under(realm, &presence->figure);
        Presence **list = presence->figure.kind == FIGURE_PLAYER ? &cell->players : &cell->others;
        presence->next_in_cell = *list;
        *list = presence;
    }
}

/* The cells' lists are good until a presence is removed. */
static void file_everyone(Realm *realm) {
    realm->is_filed = true;
    for (int y = 0; y < CELLS_ACROSS; y++) {
        for (int x = 0; x < CELLS_ACROSS; x++) {
            realm->cells[y][x].players = realm->cells[y][x].others = NULL;
        }
    }
    for (Resident *resident = realm->residents; resident; resident = resident->next) {
        file(realm, &resident->presence);
    }
    for (Heap *heap = realm->heaps; heap; heap = heap->next) {
        file(realm, &heap->presence);
    }
    for (int i = 0; i < realm->monsters.count; i++) {
        file(realm, &realm->monsters.items[i].presence);
    }
}

static void describe(Sight *sight, const Presence *presence, Known *known) {
    const Figure *figure = &presence->figure;
    sight->seen.items[sight->seen.count++] = *figure;
    *known = (Known){figure->id, figure->x, figure->y, presence->look};
}

static bool can_describe(const Sight *sight) {
    return sight->seen.count < RP_LENGTH(sight->seen.items);
}

/* Returns how many players are still in sight. */
static int follow_known(Realm *realm, Resident *resident, Sight *sight) {
    int players = 0;
    for (int i = resident->known_count - 1; i >= 0; i--) {
        Known *known = &resident->known[i];
        Presence *presence = shown(realm, known->id);
        if (!presence || !sees(resident, presence)) {
            sight->gone.items[sight->gone.count++] = known->id;
            *known = resident->known[--resident->known_count];
            continue;
        }
        const Figure *figure = &presence->figure;
        presence->noticed = realm->looks;
        players += figure->kind == FIGURE_PLAYER;
        if (presence->look != known->look && can_describe(sight)) {
            describe(sight, presence, known);
        } else if (figure->x != known->x || figure->y != known->y) {
            int32_t *run = &sight->moved.items[sight->moved.count];
            sight->moved.count += 3;
            run[0] = known->id;
            run[1] = known->x = figure->x;
            run[2] = known->y = figure->y;
        }
    }
    return players;
}

/* Returns how many it added, which is `most` at most. */
static int notice(Realm *realm, Resident *resident, Presence *list, int most, Sight *sight) {
    int added = 0;
    for (; list && added < most && resident->known_count < MOST_FIGURES && can_describe(sight);
         list = list->next_in_cell) {
        if (list->noticed != realm->looks && list->shown && sees(resident, list)) {
            describe(sight, list, &resident->known[resident->known_count++]);
            added++;
        }
    }
    return added;
}

static void look_round(Realm *realm, Resident *resident) {
    Sight sight;
    sight.fresh = !resident->has_looked;
    sight.gone.count = sight.seen.count = sight.moved.count = 0;
    resident->has_looked = true;
    resident->presence.noticed = ++realm->looks;
    int room = MOST_PLAYERS_SEEN - follow_known(realm, resident, &sight);
    int bounds[4];
    cells_around(resident->hero.at, SIGHT_ACROSS, SIGHT_DOWN, bounds);
    for (int y = bounds[1]; resident->hero.area == AREA_LAND && y <= bounds[3]; y++) {
        for (int x = bounds[0]; x <= bounds[2]; x++) {
            struct Cell *cell = &realm->cells[y][x];
            cell->watched_until = realm->tick + WATCHED_TICKS;
            notice(realm, resident, cell->others, MOST_FIGURES, &sight);
            notice(realm, resident, cell->rooted, MOST_FIGURES, &sight);
            room -= notice(realm, resident, cell->players, room, &sight);
        }
    }
    if (sight.fresh || sight.gone.count || sight.seen.count || sight.moved.count) {
        TELL(realm, resident, AT_ONCE, Sight, &sight);
    }
}

void sight_tick(Realm *realm) {
    if (!realm->is_filed || realm->tick % SIGHT_TICKS == 0) {
        file_everyone(realm);
    }
    for (Resident *resident = first_in_turn(realm); resident; resident = resident->next_in_turn) {
        bool walks = resident->guest && !resident->hero.dead && !resident->combat;
        if (walks) {
            monsters_meet(realm, resident);
            trade_check_reach(realm, resident);
        }
        show_player(realm, resident);
        /* In a crowd it looks half as often. */
        bool blinks =
            resident->known_count >= CROWD && (realm->tick / SIGHT_TICKS + resident->account) % 2;
        if (walks && !blinks && resident->first_batch <= realm->outlet->stored_batch) {
            look_round(realm, resident);
        }
    }
}
