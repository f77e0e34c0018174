/* Roads join neighbouring settlements. Each is routed on a coarse grid, and prefers easy country
 * and the roads that are there already. */
#include "land/workshop.h"

enum { LONGEST_ROAD = 150, DETOUR_NODES = 7, COST_OF_ROAD = 2, USUAL_COST = 4 };

static RpCell block_of_node(RpCell node) {
    uint32_t bits = block_hash(node.x, node.y);
    return rp_cell(node.x * ROAD_GRID + 3 + (int)(bits % 3),
                   node.y * ROAD_GRID + 3 + (int)(bits / 3 % 3));
}

static void price_nodes(Workshop *shop) {
    static const uint8_t costs[] = {[GATE_NONE] = USUAL_COST,
                                    [GATE_THICKET] = 14,
                                    [GATE_MOUNTAIN] = 20,
                                    [GATE_WATER] = 30,
                                    [GATE_SNOW] = 60};
    for (int y = 0; y < ROAD_NODES; y++) {
        for (int x = 0; x < ROAD_NODES; x++) {
            RpCell at = block_of_node(rp_cell(x, y));
            int cost = costs[shop->land->gates[at.y][at.x]] + shop->elevation[at.y][at.x] / 100;
            shop->road_costs[y][x] = (uint8_t)(near_hideaway(shop, at, 6, GATE_NONE) ? 0 : cost);
        }
    }
}

static int cost_of_node(const void *shop, int x, int y) {
    return ((const Workshop *)shop)->road_costs[y][x];
}

static void pave_line(Workshop *shop, RpCell from, RpCell to) {
    int steps = distance_between(from, to) + 1;
    for (int i = 0; i <= steps; i++) {
        RpCell at = block_near(
            rp_vec2_lerp(rp_vec2(from.x, from.y), rp_vec2(to.x, to.y), (float)i / (float)steps));
        for (int corner = 0; corner < 4; corner++) {
            pave(shop, at.x - corner % 2, at.y - corner / 2, GROUND_ROAD);
        }
    }
}

static void post_sign(Workshop *shop, RpCell road) {
    for (int i = 0; i < 4; i++) {
        RpCell at = rp_cell(road.x + (i % 2 ? 1 : -2), road.y + (i / 2 ? 1 : -2));
        if (gate_at(shop->land, at.x, at.y) == GATE_NONE &&
            shop->land->grounds[at.y][at.x] <= GROUND_BEACH && has_room(shop, SITE_WAYPOST, at)) {
            add_site(shop, SITE_WAYPOST, at);
            return;
        }
    }
}

static RpCell node_near(int x, int y) {
    return rp_cell(rp_clamp_int(x, 0, ROAD_NODES - 1), rp_clamp_int(y, 0, ROAD_NODES - 1));
}

static void lay_road(Workshop *shop, RpCell from, RpCell to) {
    RpCell a = rp_cell(from.x / ROAD_GRID, from.y / ROAD_GRID);
    RpCell b = rp_cell(to.x / ROAD_GRID, to.y / ROAD_GRID);
    RpRoute route = rp_route(&(RpRouteDesc){
        a, b, node_near(rp_min_int(a.x, b.x) - DETOUR_NODES, rp_min_int(a.y, b.y) - DETOUR_NODES),
        node_near(rp_max_int(a.x, b.x) + DETOUR_NODES, rp_max_int(a.y, b.y) + DETOUR_NODES),
        cost_of_node, shop, .diagonals = true, .usual_cost = USUAL_COST - 1, .steps = shop->steps,
        .capacity = RP_LENGTH(shop->steps), .scratch = shop->routes,
        .scratch_size = sizeof shop->routes});
    if (!route.reached || !route.length) {
        return;
    }
    for (int i = 0; i < route.length; i++) {
        RpCell next = i + 1 < route.length ? block_of_node(shop->steps[i]) : to;
        pave_line(shop, from, next);
        shop->road_costs[shop->steps[i].y][shop->steps[i].x] = COST_OF_ROAD;
        from = next;
    }
    post_sign(shop, block_of_node(shop->steps[(route.length - 1) / 2]));
}

/* Two settlements are neighbours if no third is nearer to both than they are to each other. */
static bool are_neighbours(const RpCell *places, int count, int a, int b) {
    int apart = distance_squared(places[a], places[b]);
    for (int i = 0; i < count && apart <= LONGEST_ROAD * LONGEST_ROAD; i++) {
        if (distance_squared(places[i], places[a]) < apart &&
            distance_squared(places[i], places[b]) < apart) {
            return false;
        }
    }
    return apart <= LONGEST_ROAD * LONGEST_ROAD;
}

void lay_roads(Workshop *shop) {
    RpCell places[MOST_SITES];
    int count = 0;
    for (int i = 0; i < shop->land->site_count; i++) {
        const Site *site = &shop->land->sites[i];
        if (is_settlement(site) && !site->behind) {
            places[count++] = site->at;
        }
    }
    price_nodes(shop);
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            if (are_neighbours(places, count, a, b)) {
                lay_road(shop, places[a], places[b]);
            }
        }
    }
}
