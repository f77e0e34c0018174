/* Monsters as they roam. They are not stored, and move only where someone can see them. */
#include "world/realm/life.h"

enum {
    TOUCH = 13,             /* pixels */
    ROAM = 5 * TILE_SIZE,   /* from home, at leisure */
    LEASH = 14 * TILE_SIZE, /* and in a chase */
    WIDEST_SIGHT = 8 * TILE_SIZE,
    TOWN_MARGIN = 3,    /* tiles from its wall that no monster has its home in */
    BENEATH_NOTICE = 3, /* levels above a monster, at which it no longer gives chase */
};

static bool is_near_town(const Land *land, int x, int y) {
    bool near = false;
    for (int i = 0; i < 9; i++) {
        Tile tile = land_tile(land, AREA_LAND, x + (i % 3 - 1) * TOWN_MARGIN,
                              y + (i / 3 - 1) * TOWN_MARGIN);
        near |= tile.ring == RING_TOWN;
    }
    return near;
}

static void hatch(Realm *realm, RpRng *rng, RpCell tile) {
    Ring ring = 0;
    float depth = land_depth(realm->tuning, tile, &ring);
    const RingRules *rules = &realm->tuning->rings.items[ring];
    int levels = rules->highest - rules->lowest + 1;
    float blurred = rp_clamp(depth + rp_random_between(rng, -0.35f, 0.35f), 0, 0.99f);
    Monster *monster = NEW_ROW(realm->monsters);
    Figure *figure = &monster->presence.figure;
    monster->home = monster->at = tile_middle(tile);
    figure->kind = FIGURE_MONSTER;
    figure->kin = rules->monsters.items[rp_to_int(blurred * (float)rules->monsters.count)];
    figure->level = rules->lowest + rp_min_int(rp_to_int(depth * (float)levels), levels - 1);
    rp_text_set(figure->name, realm->tuning->creatures.items[figure->kin].title);
}

static void show(Monster *monster) {
    Figure figure = monster->presence.figure;
    figure.match = monster->match;
    figure.chasing = monster->quarry != 0;
    presence_set(&monster->presence, figure, monster->at);
}

/* Each has the same home in every run, away from the roads. */
void monsters_scatter(Realm *realm) {
    RpRng rng = rp_rng(realm->tuning->world.seed);
    for (int y = 0; y < LAND_SIDE; y++) {
        for (int x = 0; x < LAND_SIDE; x++) {
            Tile tile = realm->land.tiles[y][x];
            const RingRules *rules = &realm->tuning->rings.items[tile.ring];
            if (tile.open && tile.ring != RING_TOWN && tile.ground < GROUND_WATER &&
                rules->monsters.count && rp_random_int(&rng, 1, rules->tiles_per_monster) == 1 &&
                !is_near_town(&realm->land, x, y)) {
                hatch(realm, &rng, rp_cell(x, y));
            }
        }
    }
    for (int i = 0; i < realm->monsters.count; i++) {
        Monster *monster = &realm->monsters.items[i];
        presence_add(realm, &monster->presence);
        monster->presence.shown = true;
        show(monster);
    }
}

/* The weary are left alone, so that they can always walk home. */
static bool is_fair_game(const Realm *realm, const Resident *resident) {
    const Hero *hero = &resident->hero;
    return resident->guest && !resident->combat && realm->tick >= resident->peace_until &&
           realm->tick >= resident->unhunted_until && !realm->outlet->failing &&
           !land_is_safe(&realm->land, hero->area, hero->at) &&
           !tournament_awaits(realm, resident) && action_of(realm, resident) > 0;
}

/* Returns how many steps it takes this turn. */
static int choose_way(Realm *realm, Monster *monster) {
    float pace = realm->tuning->creatures.items[monster->presence.figure.kin].pace * SIGHT_TICKS;
    const Resident *quarry = (Resident *)presence_find(realm, monster->quarry, FIGURE_PLAYER);
    float strayed = rp_vec2_distance(monster->at, monster->home);
    if (quarry && is_fair_game(realm, quarry) && strayed < LEASH &&
        rp_vec2_distance(monster->at, quarry->hero.at) < WIDEST_SIGHT) {
        monster->heading = heading_of(rp_vec2_sub(quarry->hero.at, monster->at));
        return rp_round(pace);
    }
    monster->quarry = 0;
    if (monster->stroll_turns < 0 && ++monster->stroll_turns == 0) {
        monster->stroll_turns = rp_random_int(&realm->rng, 6, 20);
        monster->heading = strayed > ROAM ? heading_of(rp_vec2_sub(monster->home, monster->at))
                                          : rp_random_int(&realm->rng, 0, RP_COUNT(Heading) - 1);
    } else if (monster->stroll_turns >= 0 && --monster->stroll_turns <= 0) {
        monster->stroll_turns = -rp_random_int(&realm->rng, 5, 25);
    }
    return monster->stroll_turns > 0 ? rp_round(pace * 0.6f) : 0;
}

static void roam(Realm *realm, Monster *monster) {
    for (int steps = choose_way(realm, monster); steps > 0; steps--) {
        RpVec2 next = land_step(&realm->land, AREA_LAND, monster->at, monster->heading);
        monster->at = land_is_safe(&realm->land, AREA_LAND, next) ? monster->at : next;
    }
    show(monster);
}

void monsters_tick(Realm *realm) {
    for (int i = (int)(realm->tick % SIGHT_TICKS); i < realm->monsters.count; i += SIGHT_TICKS) {
        Monster *monster = &realm->monsters.items[i];
        int cell[4];
        cells_around(monster->at, 0, 0, cell);
        monster->presence.shown = realm->tick >= monster->returns_at;
        if (monster->presence.shown && !monster->match &&
            realm->tick < realm->cells[cell[1]][cell[0]].watched_until) {
            roam(realm, monster);
        }
    }
}

static void pounce(Realm *realm, Monster *monster, Resident *resident) {
    const Figure *figure = &monster->presence.figure;
    const Creature *creature = &realm->tuning->creatures.items[figure->kin];
    Engagement record = {.begins.stakes = STAKES_HUNT, .skills[1] = creature->skill};
    Loadout *loadout = &record.begins.loadouts[1];
    loadout_full(loadout, realm->tuning, figure->kin);
    loadout->most_health = rp_max_int(rp_round((float)loadout->most_health * creature->health), 1);
    loadout->power *= creature->power;
    loadout_raise(loadout, realm->tuning, figure->level);
    spend_action(realm, &resident->hero, realm->tuning->world.action.fight);
    Combat *combat = combat_begin(realm, &record, resident, NULL);
    combat->monster = monster;
    monster->match = combat->record.begins.match;
    monster->quarry = 0;
    show(monster);
}

static void meet(Realm *realm, Monster *monster, Resident *resident) {
    const Figure *figure = &monster->presence.figure;
    float far = rp_vec2_distance(monster->at, resident->hero.at);
    if (far <= TOUCH) {
        pounce(realm, monster, resident);
    } else if (far < (float)realm->tuning->creatures.items[figure->kin].sight && !monster->quarry &&
               resident->hero.level < figure->level + BENEATH_NOTICE &&
               rp_vec2_distance(monster->at, monster->home) < 2 * ROAM) {
        monster->quarry = resident->presence.figure.id;
    }
}

void monsters_meet(Realm *realm, Resident *resident) {
    if (!is_fair_game(realm, resident)) {
        return;
    }
    int bounds[4];
    cells_around(resident->hero.at, WIDEST_SIGHT, WIDEST_SIGHT, bounds);
    for (int y = bounds[1]; y <= bounds[3]; y++) {
        for (int x = bounds[0]; x <= bounds[2]; x++) {
            for (Presence *other = realm->cells[y][x].others; other && !resident->combat;
                 other = other->next_in_cell) {
                if (other->figure.kind == FIGURE_MONSTER && other->shown && !other->figure.match) {
                    meet(realm, (Monster *)other, resident);
                }
            }
        }
    }
}

Verdict monster_attack(Realm *realm, Resident *resident, Monster *monster) {
    const Hero *hero = &resident->hero;
    if (hero->area != AREA_LAND || rp_vec2_distance(monster->at, hero->at) > 1.5f * REACH) {
        return VERDICT_TOO_FAR;
    }
    if (land_is_safe(&realm->land, hero->area, hero->at)) {
        return VERDICT_SAFE_GROUND;
    }
    if (monster->match || tournament_awaits(realm, resident)) {
        return monster->match ? VERDICT_THEY_ARE_BUSY : VERDICT_CALLED;
    }
    if (action_of(realm, resident) < realm->tuning->world.action.fight) {
        return VERDICT_WEARY;
    }
    pounce(realm, monster, resident);
    return VERDICT_DONE;
}

void monster_release(Realm *realm, Monster *monster, bool beaten) {
    monster->match = 0;
    if (beaten) {
        monster->returns_at =
            realm->tick + (int64_t)realm->tuning->world.clash.respawn_seconds * TICK_RATE;
        monster->presence.shown = false;
        monster->at = monster->home;
    }
    show(monster);
}
