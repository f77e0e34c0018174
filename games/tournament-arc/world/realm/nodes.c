/* Wood, ore and herbs in the wild. They are not stored, so a restart finds them all grown. */
#include "world/realm/life.h"

/* A command that was held up may be followed this much sooner by the next. */
enum { LEEWAY_TICKS = TICK_RATE / 2 };

static void show(Node *node) {
    Figure figure = node->presence.figure;
    figure.spent = node->charges == 0;
    presence_set(&node->presence, figure, rp_vec2((float)figure.x, (float)figure.y));
}

static void plant(Realm *realm, const Growth *growth, RpCell tile) {
    Ring ring = 0;
    float depth = land_depth(realm->tuning, tile, &ring);
    int levels = growth->highest - growth->lowest + 1;
    Figure figure = {.kind = FIGURE_NODE, .item = growth->item};
    figure.level = growth->lowest + rp_min_int(rp_to_int(depth * (float)levels), levels - 1);
    rp_text_set(figure.name, growth->title);
    Node *node = NEW_ROW(realm->nodes);
    *node = (Node){.growth = growth, .charges = growth->charges};
    presence_set(&node->presence, figure, tile_middle(tile));
}

static bool is_fertile(const Realm *realm, int x, int y) {
    Tile tile = realm->land.tiles[y][x];
    return tile.open && tile.ground < GROUND_WATER && tile.prop == PROP_NONE &&
           land_tile(&realm->land, AREA_LAND, x, y + 1).open;
}

/* Each has the same place in every run. */
void nodes_scatter(Realm *realm) {
    const Tuning *tuning = realm->tuning;
    RpRng rng = rp_rng(tuning->world.seed + 1);
    for (int y = 0; y < LAND_SIDE; y++) {
        for (int x = 0; x < LAND_SIDE; x++) {
            for (int i = is_fertile(realm, x, y) ? 0 : INT32_MAX; i < tuning->growths.count; i++) {
                const Growth *growth = &tuning->growths.items[i];
                if (growth->ring == realm->land.tiles[y][x].ring &&
                    rp_random_int(&rng, 1, growth->tiles_each) == 1) {
                    plant(realm, growth, rp_cell(x, y));
                    break;
                }
            }
        }
    }
    for (int i = 0; i < realm->nodes.count; i++) {
        presence_add(realm, &realm->nodes.items[i].presence);
        realm->nodes.items[i].presence.shown = true;
        presence_root(realm, &realm->nodes.items[i].presence);
    }
}

void nodes_tick(Realm *realm) {
    for (int i = 0; i < realm->nodes.count; i++) {
        Node *node = &realm->nodes.items[i];
        if (node->charges < node->growth->charges && realm->now >= node->grown_at) {
            node->charges = node->growth->charges;
            show(node);
        }
    }
}

static Verdict check_gather(const Realm *realm, const Resident *resident, const Node *node) {
    const Figure *figure = &node->presence.figure;
    if (resident->hero.area != AREA_LAND ||
        rp_vec2_distance(resident->hero.at, rp_vec2((float)figure->x, (float)figure->y)) > REACH) {
        return VERDICT_TOO_FAR;
    }
    if (!node->charges || realm->tick + LEEWAY_TICKS < resident->working_until) {
        return node->charges ? VERDICT_TOO_FAST : VERDICT_SPENT;
    }
    return action_of(realm, resident) < node->growth->action ? VERDICT_WEARY : VERDICT_DONE;
}

Verdict obey_gather(Realm *realm, Resident *resident, const Gather *gather) {
    const Tuning *tuning = realm->tuning;
    Hero *hero = &resident->hero;
    Node *node = (Node *)presence_find(realm, gather->figure, FIGURE_NODE);
    Verdict verdict = node ? check_gather(realm, resident, node) : VERDICT_GONE;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    const Growth *growth = node->growth;
    Item crop = {.kind = growth->item};
    int32_t room = room_for(realm, carried_by(resident), &crop);
    if (!room) {
        return VERDICT_NO_ROOM;
    }
    crop.count = round_by_lot(realm, 1 + proficiency(tuning, hero->practice[growth->craft]));
    crop.count = rp_min_int(crop.count, room);
    move_kind(realm, THE_WORLD, carried_by(resident), crop, REASON_GATHER);
    spend_action(realm, hero, growth->action);
    resident->working_until =
        (resident->working_until > realm->tick ? resident->working_until : realm->tick) +
        tuning->life.work.gather_ticks;
    node->charges--;
    node->grown_at = realm->now + growth->regrow_seconds;
    show(node);
    Gained gained = {growth->craft, crop.kind, crop.count};
    gained.found.items[0] = find_manual(realm, resident, tuning->life.cultivation.gather_manual);
    gained.found.count = gained.found.items[0] >= 0;
    finish_work(realm, resident, &gained,
                work_xp(tuning, hero, node->presence.figure.level, tuning->life.work.gather_xp));
    return VERDICT_DONE;
}
