/* The open cells are a binary heap that knows where each cell is, so it never outgrows the window.
 * Only two bytes for each cell are cleared; the rest is written before it is read. */
#include <reprise/math.h>
#include <reprise/routes.h>

#include <stdlib.h>
#include <string.h>

enum { STRAIGHT = 5, DIAGONAL = 7, BLOCKED = 255 };
enum { WAY_MASK = 7, OPENED = 8, CLOSED = 16 };

/* The straight ways come first. Diagonal 4 + i lies between ways i and i + 1. */
static const RpCell ways[8] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                               {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct Entry {
    uint32_t estimate;
    uint32_t cell;
} Entry;

typedef struct Search {
    const RpRouteDesc *desc;
    int width;
    int height;
    int open_count;
    Entry *heap;
    uint32_t *places; /* of each opened cell in the heap */
    uint32_t *spent;
    uint8_t *costs; /* 0 until asked */
    uint8_t *marks;
} Search;

/* Of two equal estimates, the one that has come farther is nearer to the goal. */
static bool comes_before(const Search *search, Entry a, Entry b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate
                                    : search->spent[a.cell] > search->spent[b.cell];
}

static void put(Search *search, uint32_t place, Entry entry) {
    search->heap[place] = entry;
    search->places[entry.cell] = place;
}

static void rise(Search *search, uint32_t place, Entry entry) {
    for (; place && comes_before(search, entry, search->heap[(place - 1) / 2]);
         place = (place - 1) / 2) {
        put(search, place, search->heap[(place - 1) / 2]);
    }
    put(search, place, entry);
}

static uint32_t take_best(Search *search) {
    uint32_t best = search->heap[0].cell;
    uint32_t count = (uint32_t)--search->open_count;
    uint32_t place = 0;
    for (uint32_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child +=
            child + 1 < count && comes_before(search, search->heap[child + 1], search->heap[child]);
        put(search, place, search->heap[child]);
    }
    rise(search, place, search->heap[count]);
    return best;
}

static uint32_t distance_left(const RpRouteDesc *desc, int x, int y) {
    int across = abs(desc->to.x - desc->low.x - x);
    int down = abs(desc->to.y - desc->low.y - y);
    int saved = desc->diagonals ? (2 * STRAIGHT - DIAGONAL) * rp_min_int(across, down) : 0;
    return (uint32_t)(STRAIGHT * (across + down) - saved);
}

static int cost_at(Search *search, int x, int y) {
    if (x < 0 || y < 0 || x >= search->width || y >= search->height) {
        return BLOCKED;
    }
    uint8_t *known = &search->costs[y * search->width + x];
    if (!*known) {
        const RpRouteDesc *desc = search->desc;
        int cost = desc->cost(desc->context, desc->low.x + x, desc->low.y + y);
        *known = (uint8_t)(cost > 0 ? rp_min_int(cost, RP_ROUTE_MAX_COST) : BLOCKED);
    }
    return *known;
}

static void offer(Search *search, int x, int y, uint32_t spent, int way) {
    uint32_t cell = (uint32_t)(y * search->width + x);
    uint8_t mark = search->marks[cell];
    if (mark & CLOSED || (mark & OPENED && search->spent[cell] <= spent)) {
        return;
    }
    uint32_t usual = (uint32_t)rp_clamp_int(search->desc->usual_cost, 1, RP_ROUTE_MAX_COST);
    search->marks[cell] = (uint8_t)(OPENED | way);
    search->spent[cell] = spent;
    rise(search, mark & OPENED ? search->places[cell] : (uint32_t)search->open_count++,
         (Entry){spent + usual * distance_left(search->desc, x, y), cell});
}

static void expand(Search *search, int x, int y, uint32_t spent) {
    bool open[8];
    for (int way = 0; way < (search->desc->diagonals ? 8 : 4); way++) {
        bool squeezed = way >= 4 && !(open[way - 4] && open[(way - 3) % 4]);
        int cost = squeezed ? BLOCKED : cost_at(search, x + ways[way].x, y + ways[way].y);
        open[way] = cost != BLOCKED;
        if (open[way]) {
            offer(search, x + ways[way].x, y + ways[way].y,
                  spent + (uint32_t)(cost * (way < 4 ? STRAIGHT : DIAGONAL)), way);
        }
    }
}

static RpCell step_back(const Search *search, RpCell at) {
    RpCell low = search->desc->low;
    RpCell way = ways[search->marks[(at.y - low.y) * search->width + at.x - low.x] & WAY_MASK];
    return rp_cell(at.x - way.x, at.y - way.y);
}

static void trace(const Search *search, RpRoute *route) {
    const RpRouteDesc *desc = search->desc;
    for (RpCell at = route->end; !rp_cell_equal(at, desc->from); at = step_back(search, at)) {
        route->length++;
    }
    RpCell at = route->end;
    for (int i = route->length - 1; i >= 0; i--, at = step_back(search, at)) {
        if (desc->steps && i < desc->capacity) {
            desc->steps[i] = at;
        }
    }
}

static const char *fault_of(const RpRouteDesc *desc, int width, int height) {
    if (desc->from.x < desc->low.x || desc->from.x > desc->high.x || desc->from.y < desc->low.y ||
        desc->from.y > desc->high.y) {
        return "the window from .low to .high must hold .from";
    }
    if (width > RP_ROUTE_MAX_SIDE || height > RP_ROUTE_MAX_SIDE) {
        return "the window may be RP_ROUTE_MAX_SIDE cells each way at most";
    }
    if (!desc->scratch || desc->scratch_size < RP_ROUTE_SCRATCH(width * height)) {
        return "the scratch is too small for the window; give RP_ROUTE_SCRATCH(cells) bytes";
    }
    return desc->cost ? NULL : "it needs a .cost function";
}

RpRoute rp_route(const RpRouteDesc *desc) {
    Search search = {desc, desc->high.x - desc->low.x + 1, desc->high.y - desc->low.y + 1};
    RpRoute route = {.end = desc->from, .error = fault_of(desc, search.width, search.height)};
    if (route.error) {
        return route;
    }
    size_t cells = (size_t)search.width * (size_t)search.height;
    search.heap = (Entry *)((char *)desc->scratch + (0 - (uintptr_t)desc->scratch) % 8);
    search.places = (uint32_t *)(search.heap + cells);
    search.spent = search.places + cells;
    search.costs = (uint8_t *)(search.spent + cells);
    search.marks = search.costs + cells;
    memset(search.costs, 0, 2 * cells);

    offer(&search, desc->from.x - desc->low.x, desc->from.y - desc->low.y, 0, 0);
    for (uint32_t nearest = UINT32_MAX; search.open_count && nearest; route.searched++) {
        uint32_t cell = take_best(&search);
        int x = (int)cell % search.width;
        int y = (int)cell / search.width;
        uint32_t left = distance_left(desc, x, y);
        search.marks[cell] |= CLOSED;
        if (left < nearest) {
            nearest = left;
            route.end = rp_cell(desc->low.x + x, desc->low.y + y);
        }
        expand(&search, x, y, search.spent[cell]);
    }
    route.reached = rp_cell_equal(route.end, desc->to);
    trace(&search, &route);
    return route;
}
