/* Routes are compared with a slow search that has nothing in common with A*. */
#include "support/rig.h"

enum { SIDE = 24, CELLS = SIDE * SIDE, FAR = 1 << 28, LEFT = -5, TOP = 100 };

typedef struct Maze {
    int costs[SIDE][SIDE];
    int asked[SIDE][SIDE];
    RpCell steps[CELLS];
    char scratch[RP_ROUTE_SCRATCH(CELLS)];
} Maze;

static Maze *maze;

static int cost_of(const void *context, int x, int y) {
    assert_ptr_equal(context, maze);
    expect(x >= LEFT && x < LEFT + SIDE && y >= TOP && y < TOP + SIDE, "it left its window");
    expect(!maze->asked[y - TOP][x - LEFT]++, "it asked twice");
    return maze->costs[y - TOP][x - LEFT];
}

static RpRouteDesc across(RpCell from, RpCell to, bool diagonals) {
    memset(maze->asked, 0, sizeof maze->asked);
    memset(maze->scratch, 0xa5, sizeof maze->scratch);
    return (RpRouteDesc){rp_cell(LEFT + from.x, TOP + from.y),
                         rp_cell(LEFT + to.x, TOP + to.y),
                         {LEFT, TOP},
                         {LEFT + SIDE - 1, TOP + SIDE - 1},
                         cost_of,
                         maze,
                         diagonals,
                         .steps = maze->steps,
                         .capacity = CELLS,
                         .scratch = maze->scratch,
                         .scratch_size = sizeof maze->scratch};
}

static void make_maze(RpRng *rng, float walls, int dearest) {
    maze = scratch(sizeof *maze);
    for (int i = 0; i < CELLS; i++) {
        maze->costs[i / SIDE][i % SIDE] =
            rp_random_chance(rng, walls) ? 0 : rp_random_int(rng, 1, dearest);
    }
}

/* In tenths, or FAR if the step is not allowed. */
static int price_of_step(int x, int y, int dx, int dy, bool diagonals) {
    if (x + dx < 0 || y + dy < 0 || x + dx >= SIDE || y + dy >= SIDE || abs(dx) > 1 ||
        abs(dy) > 1 || !maze->costs[y + dy][x + dx]) {
        return FAR;
    }
    if (dx && dy && (!diagonals || !maze->costs[y][x + dx] || !maze->costs[y + dy][x])) {
        return FAR;
    }
    return maze->costs[y + dy][x + dx] * (dx && dy ? 14 : 10);
}

static void relax_all(RpCell from, bool diagonals, int *prices) {
    for (int i = 0; i < CELLS; i++) {
        prices[i] = i == from.y * SIDE + from.x ? 0 : FAR;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < CELLS * 9; i++) {
            int cell = i / 9;
            int dx = i % 3 - 1;
            int dy = i / 3 % 3 - 1;
            int price = prices[cell] + price_of_step(cell % SIDE, cell / SIDE, dx, dy, diagonals);
            if (price < FAR && price < prices[cell + dy * SIDE + dx]) {
                prices[cell + dy * SIDE + dx] = price;
                changed = true;
            }
        }
    }
}

static int price_of_route(const RpRouteDesc *desc, RpRoute route) {
    RpCell at = desc->from;
    int price = 0;
    for (int i = 0; i < route.length; at = maze->steps[i++]) {
        price += price_of_step(at.x - LEFT, at.y - TOP, maze->steps[i].x - at.x,
                               maze->steps[i].y - at.y, desc->diagonals);
        assert_true(price < FAR);
    }
    assert_true(rp_cell_equal(at, route.end));
    return price;
}

static int gap(int cell, RpCell to, bool diagonals) {
    int dx = abs(cell % SIDE - to.x);
    int dy = abs(cell / SIDE - to.y);
    return 10 * (dx + dy) - (diagonals ? 6 * rp_min_int(dx, dy) : 0);
}

TEST(a_route_is_the_cheapest_or_leads_as_near_as_can_be_reached) {
    RpRng rng = rp_rng(1);
    int reached = 0;
    for (int round = 0; round < 300; round++) {
        make_maze(&rng, 0.33f, round % 3 ? 9 : 1);
        int from = rp_random_int(&rng, 0, CELLS - 1);
        int goal = rp_random_int(&rng, 0, CELLS - 1);
        RpCell to = rp_cell(goal % SIDE, goal / SIDE);
        bool diagonals = round % 2;
        int prices[CELLS];
        maze->costs[from / SIDE][from % SIDE] = 1;
        relax_all(rp_cell(from % SIDE, from / SIDE), diagonals, prices);
        RpRouteDesc desc = across(rp_cell(from % SIDE, from / SIDE), to, diagonals);
        RpRoute route = rp_route(&desc);
        int end = (route.end.y - TOP) * SIDE + route.end.x - LEFT;
        assert_int_equal(route.reached, prices[goal] < FAR);
        assert_int_equal(price_of_route(&desc, route), prices[end]);
        for (int i = 0; i < CELLS; i++) {
            assert_true(prices[i] == FAR || gap(i, to, diagonals) >= gap(end, to, diagonals));
        }
        reached += route.reached;
    }
    assert_in_range(reached, 50, 250);
}

TEST(open_ground_is_crossed_without_searching_it_all) {
    make_maze(&(RpRng){0}, 0, 1);
    RpRouteDesc desc = across(rp_cell(0, 0), rp_cell(23, 11), true);
    RpRoute route = rp_route(&desc);
    assert_int_equal(route.length, 23);
    assert_int_equal(route.searched, 24);
}

TEST(a_higher_usual_cost_searches_less) {
    make_maze(&(RpRng){0}, 0, 9);
    RpRouteDesc desc = across(rp_cell(0, 0), rp_cell(23, 23), true);
    RpRoute exact = rp_route(&desc);
    desc = across(rp_cell(0, 0), rp_cell(23, 23), true);
    desc.usual_cost = 6;
    RpRoute hasty = rp_route(&desc);
    assert_true(hasty.reached && hasty.searched < exact.searched / 4);
}

TEST(a_goal_outside_the_window_is_approached_and_a_long_route_is_cut_to_fit) {
    make_maze(&(RpRng){0}, 0, 1);
    RpRouteDesc desc = across(rp_cell(0, 3), rp_cell(5000, 3), false);
    desc.capacity = 2;
    RpRoute route = rp_route(&desc);
    assert_false(route.reached);
    assert_int_equal(route.length, SIDE - 1);
    assert_int_equal(maze->steps[1].x, LEFT + 2);
    assert_int_equal(maze->steps[2].x, 0);
}

TEST(a_bad_description_is_refused_with_its_cause) {
    make_maze(&(RpRng){0}, 0, 1);
    RpRouteDesc good = across(rp_cell(0, 0), rp_cell(3, 3), true);
    RpRouteDesc bad[] = {good, good, good, good};
    bad[0].from.x = LEFT - 1;
    bad[1].scratch_size--;
    bad[2].cost = NULL;
    bad[3].high.x = 5000;
    const char *causes[] = {".from", "RP_ROUTE_SCRATCH", ".cost", "RP_ROUTE_MAX_SIDE"};
    for (int i = 0; i < RP_LENGTH(bad); i++) {
        RpRoute route = rp_route(&bad[i]);
        assert_contains(route.error, causes[i]);
        assert_false(route.reached || route.length);
    }
    assert_null(rp_route(&good).error);
}
