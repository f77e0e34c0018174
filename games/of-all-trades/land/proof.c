/* Proves that the land can be won. For each set of skills in turn it floods the land from home, and
 * cuts a trail to anyone who should be in reach by then and is not. */
#include "land/workshop.h"

#include <string.h>

enum { SHUT, OPEN, REACHED };

typedef struct Proof {
    Workshop *shop;
    Gate opened;
    int waiting; /* spans whose neighbours have not been looked at */
} Proof;

/* Marks the whole run of open blocks around one, and returns where it ends. */
static int take_span(Proof *proof, int x, int y) {
    uint8_t *row = proof->shop->spare[y];
    int from = x;
    while (from > 0 && row[from - 1] == OPEN) {
        from--;
    }
    int to = x;
    while (to < SIDE && row[to] == OPEN) {
        to++;
    }
    memset(row + from, REACHED, (size_t)(to - from));
    proof->shop->spans[proof->waiting++] = rp_cell(from, y);
    return to;
}

static void take_spans(Proof *proof, int from, int to, int y) {
    const uint8_t *row = proof->shop->spare[y];
    for (const uint8_t *open;
         from < to && (open = memchr(row + from, OPEN, (size_t)(to - from)));) {
        from = take_span(proof, (int)(open - row), y);
    }
}

static void flood(Proof *proof, RpCell start) {
    take_spans(proof, start.x, start.x + 1, start.y);
    while (proof->waiting) {
        RpCell span = proof->shop->spans[--proof->waiting];
        const uint8_t *row = proof->shop->spare[span.y];
        const uint8_t *shut = memchr(row + span.x, SHUT, (size_t)(SIDE - span.x));
        int end = shut ? (int)(shut - row) : SIDE;
        if (span.y > 0) {
            take_spans(proof, span.x, end, span.y - 1);
        }
        if (span.y < SIDE - 1) {
            take_spans(proof, span.x, end, span.y + 1);
        }
    }
}

static bool is_reached(const Proof *proof, int x, int y) {
    return in_land(x, y) && proof->shop->spare[y][x] == REACHED;
}

static RpCell nearest_reached(const Proof *proof, RpCell at) {
    for (int reach = 1; reach < SIDE; reach++) {
        for (int i = 0; i <= reach; i++) {
            for (int way = 0; way < 8; way++) {
                int out = way & 1 ? reach : -reach;
                int aside = way & 2 ? i : -i;
                RpCell cell =
                    way & 4 ? rp_cell(at.x + out, at.y + aside) : rp_cell(at.x + aside, at.y + out);
                if (is_reached(proof, cell.x, cell.y)) {
                    return cell;
                }
            }
        }
    }
    return at;
}

/* A trail never breaches a hideaway whose time has not come. */
static int cost_of_trail(const void *context, int x, int y) {
    const Proof *proof = context;
    Gate gate = proof->shop->land->gates[y][x];
    if (gate == GATE_SOLID || near_hideaway(proof->shop, rp_cell(x, y), 1, proof->opened)) {
        return 0;
    }
    return gate <= proof->opened ? 1 : 5;
}

static void open_block(Proof *proof, RpCell at) {
    Workshop *shop = proof->shop;
    Gate gate = shop->land->gates[at.y][at.x];
    if (gate > proof->opened && gate != GATE_SOLID) {
        pave(shop, at.x, at.y, GROUND_ROAD);
        shop->spare[at.y][at.x] = OPEN;
    }
}

/* Cuts toward the reached land, in as many legs as that takes, and floods back along each. */
static bool connect(Proof *proof, RpCell from) {
    Workshop *shop = proof->shop;
    if (is_reached(proof, from.x, from.y)) {
        return true;
    }
    shop->land->repairs++;
    open_block(proof, from);
    RpCell at = from;
    for (int leg = 0; leg < 20 && !is_reached(proof, at.x, at.y); leg++) {
        RpRoute route = rp_route(&(RpRouteDesc){
            at, nearest_reached(proof, at),
            block_near(rp_vec2((float)(at.x - REPAIR_REACH), (float)(at.y - REPAIR_REACH))),
            block_near(rp_vec2((float)(at.x + REPAIR_REACH), (float)(at.y + REPAIR_REACH))),
            cost_of_trail, proof, .usual_cost = 2, .steps = shop->steps,
            .capacity = RP_LENGTH(shop->steps), .scratch = shop->routes,
            .scratch_size = sizeof shop->routes});
        for (int i = 0; i < rp_min_int(route.length, RP_LENGTH(shop->steps)); i++) {
            RpCell next = shop->steps[i];
            open_block(proof, next);
            if (is_reached(proof, next.x, next.y)) {
                flood(proof, at);
            }
            at = next;
        }
    }
    return is_reached(proof, from.x, from.y);
}

static bool prove_stage(Workshop *shop, Gate opened) {
    const Land *land = shop->land;
    Proof proof = {shop, opened};
    for (int y = 0; y < SIDE; y++) {
        const uint8_t *restrict gates = land->gates[y];
        uint8_t *restrict marks = shop->spare[y];
        for (int x = 0; x < SIDE; x++) {
            marks[x] = gates[x] <= (uint8_t)opened ? OPEN : SHUT;
        }
    }
    flood(&proof, land->sites[land->home].landing);
    bool proven = true;
    for (int i = 0; i < land->site_count; i++) {
        const Site *site = &land->sites[i];
        for (int person = 0; person < site->people && site->behind == opened; person++) {
            proven &= connect(&proof, land->people[site->first_person + person].round[0]);
        }
        if (is_settlement(site) && site->behind == opened) {
            proven &= connect(&proof, site->landing);
        }
    }
    return proven;
}

void prove_land(Workshop *shop) {
    Land *land = shop->land;
    uint32_t taught = 0;
    for (int i = 0; i < land->person_count; i++) {
        taught |= land->people[i].trade == NOBODY ? 0 : 1u << land->people[i].trade;
    }
    land->proven = taught == (2u << LORD) - 1;
    for (Gate opened = GATE_NONE; opened <= GATE_SNOW; opened++) {
        land->proven &= prove_stage(shop, opened);
    }
}
