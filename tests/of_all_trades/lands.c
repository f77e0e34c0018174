/* Every land can be won. The flood fill here shares nothing with the generator's proof: it reads
 * only what covers each block, and has its own list of what each trade opens. */
#include "of_all_trades/rig.h"

#include "land/workshop.h"

enum { SEEDS = 200, NEVER = 255 };
enum { WOODCUTTER = 4, ROPEMAKER = 10, SHIPWRIGHT = 18, TAILOR = 25 };

typedef struct Flood {
    uint8_t needs[SIDE + 2][SIDE + 2];   /* how many trades it takes to stand on a block */
    uint8_t reached[SIDE + 2][SIDE + 2]; /* and to get there from home */
    int32_t stack[SIDE * SIDE];
    int32_t frontier[SIDE * SIDE];
} Flood;

static void list_needs(Flood *flood, const Land *land) {
    static const uint8_t needs[RP_COUNT(Ground)] = {
        [GROUND_THICKET] = WOODCUTTER, [GROUND_CLIFF] = ROPEMAKER,  [GROUND_MOUNTAIN] = ROPEMAKER,
        [GROUND_DEEP] = SHIPWRIGHT,    [GROUND_RIVER] = SHIPWRIGHT, [GROUND_SNOW] = TAILOR,
        [GROUND_SHALLOWS] = SHIPWRIGHT};
    memset(flood->needs, NEVER, sizeof flood->needs);
    memset(flood->reached, NEVER, sizeof flood->reached);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            flood->needs[y + 1][x + 1] = land->things[y][x] ? NEVER : needs[land->grounds[y][x]];
        }
    }
}

/* With each new trade it goes on from the blocks that stopped it before. */
static void fill(Flood *flood, const Land *land) {
    static const int ways[] = {-SIDE - 2, SIDE + 2, -1, 1};
    uint8_t *needs = (uint8_t *)flood->needs;
    uint8_t *reached = (uint8_t *)flood->reached;
    RpCell home = land->sites[land->home].landing;
    int stopped = 1;
    list_needs(flood, land);
    flood->frontier[0] = (home.y + 1) * (SIDE + 2) + home.x + 1;
    for (int trades = 0; trades <= TRADES; trades++) {
        int count = 0;
        int kept = 0;
        for (int i = 0; i < stopped; i++) {
            int block = flood->frontier[i];
            *(needs[block] <= trades ? &flood->stack[count++] : &flood->frontier[kept++]) = block;
        }
        for (stopped = kept; count;) {
            int block = flood->stack[--count];
            reached[block] = (uint8_t)trades;
            for (int way = 0; way < 4; way++) {
                int next = block + ways[way];
                if (reached[next] == NEVER && needs[next] != NEVER) {
                    reached[next] = NEVER - 1;
                    *(needs[next] <= trades ? &flood->stack[count++]
                                            : &flood->frontier[stopped++]) = next;
                }
            }
        }
    }
}

/* How many trades it takes to meet a person, wherever on their round they are. */
static int trades_to_meet(const Flood *flood, const Person *person) {
    int most = 0;
    for (int i = 0; i < ROUND_STOPS; i++) {
        most = rp_max_int(most, flood->reached[person->round[i].y + 1][person->round[i].x + 1]);
    }
    return most;
}

static void check_order(const Flood *flood, const Land *land, int seed) {
    int soonest[LORD + 1];
    memset(soonest, 1, sizeof soonest);
    for (int i = 0; i < land->person_count; i++) {
        const Person *person = &land->people[i];
        const Site *site = &land->sites[person->site];
        int needed = trades_to_meet(flood, person);
        /* Rumours may name any master, and anyone may be asked. */
        expect(needed <= (site->masters ? site->trades[0] : 0),
               "seed %d: person %d takes %d trades to reach", seed, i, needed);
        if (person->trade != NOBODY) {
            expect(needed <= person->trade, "seed %d: master %d is out of reach", seed, i);
            soonest[person->trade] = rp_min_int(soonest[person->trade], needed);
        }
    }
    bool opens_the_way[TRADES + 1] = {0};
    for (int trade = 0; trade <= LORD; trade++) {
        expect(soonest[trade] <= trade, "seed %d: trade %d has no master", seed, trade);
        opens_the_way[soonest[trade]] = true;
    }
    expect(opens_the_way[WOODCUTTER] && opens_the_way[ROPEMAKER] && opens_the_way[SHIPWRIGHT] &&
               soonest[LORD] == TAILOR,
           "seed %d: a terrain skill is never needed", seed);
}

static SiteKind home_of(int trade) {
    static const int ends[] = {3, 6, 12, 20, 25, 26};
    SiteKind kind = SITE_HOMESTEAD;
    while (trade >= ends[kind]) {
        kind++;
    }
    return kind;
}

static void check_masters(const Land *land, int seed) {
    int away = 0;
    int wanderers = 0;
    int settled = 0;
    for (int i = 0; i < land->person_count; i++) {
        const Person *person = &land->people[i];
        const Site *site = &land->sites[person->site];
        if (person->trade == NOBODY) {
            continue;
        }
        bool guest = home_of(person->trade) == SITE_CITY && site->kind != SITE_CITY;
        away += guest && fiefdom_of(person->house) != fiefdom_of(land->sites[land->city].at);
        wanderers += site->kind == SITE_CURIOSITY;
        settled += site->kind != SITE_CURIOSITY;
        expect(guest || site->kind == SITE_CURIOSITY || site->kind == home_of(person->trade),
               "seed %d: master %d lives in the wrong kind of place", seed, i);
        for (int stop = 0; stop < ROUND_STOPS; stop++) {
            assert_true(is_within(person->round[stop], person->house, 12));
        }
    }
    expect(away >= 2 && wanderers >= 10 && settled > 2 * wanderers, "seed %d: %d, %d, %d", seed,
           away, wanderers, settled);
}

static void check_sites(const Land *land, int seed) {
    int kinds[RP_COUNT(SiteKind)] = {0};
    uint32_t curiosities = 0;
    for (int i = 0; i < land->site_count; i++) {
        const Site *site = &land->sites[i];
        kinds[site->kind]++;
        curiosities |= site->kind == SITE_CURIOSITY ? 1u << site->curiosity : 0;
        assert_true(site->kind >= SITE_KEEP || site->masters <= 3);
        assert_true(site->kind > SITE_KEEP || site->people > site->masters);
    }
    expect(kinds[SITE_CITY] == 1 && kinds[SITE_KEEP] == 1, "seed %d", seed);
    assert_in_range(kinds[SITE_HOMESTEAD], 110, 130);
    assert_in_range(kinds[SITE_FARM], 90, 100);
    assert_in_range(kinds[SITE_VILLAGE], 15, 24);
    assert_in_range(kinds[SITE_TOWN], 6, 12);
    assert_in_range(__builtin_popcount(curiosities), 12, 32);
}

TEST(the_lands_of_200_seeds_can_be_won_in_order_and_need_every_terrain_skill) {
    Flood *flood = scratch(sizeof *flood);
    for (int seed = 1; seed <= SEEDS; seed++) {
        Trip *trip = open_trip((uint64_t)seed, SCENE_TITLE, NULL);
        expect(trip->land->proven, "seed %d is not proven", seed);
        fill(flood, trip->land);
        check_order(flood, trip->land, seed);
        check_masters(trip->land, seed);
        check_sites(trip->land, seed);
        close_trip(trip);
    }
}

TEST(the_proof_cuts_a_trail_to_a_master_who_is_walled_in) {
    Trip *trip = open_trip(3, SCENE_TITLE, NULL);
    const Person *master = &trip->land->people[first_master(trip, 1)];
    for (int y = master->house.y - 14; y <= master->house.y + 14; y++) {
        for (int x = master->house.x - 14; x <= master->house.x + 14; x++) {
            if (!is_within(rp_cell(x, y), master->house, 11) && !trip->land->things[y][x]) {
                lay(trip, x, y, GROUND_SNOW);
            }
        }
    }
    Flood *flood = scratch(sizeof *flood);
    fill(flood, trip->land);
    assert_int_equal(trades_to_meet(flood, master), TAILOR);

    Workshop *shop = scratch(sizeof *shop);
    shop->land = trip->land;
    shop->tuning = trip->scope.tuning;
    for (int i = 0; i < trip->land->site_count; i++) {
        if (trip->land->sites[i].behind) {
            shop->hideaways[trip->land->sites[i].behind - 1] = i;
        }
    }
    prove_land(shop);
    fill(flood, trip->land);
    assert_true(trip->land->proven);
    assert_int_equal(trades_to_meet(flood, master), 0);
}

TEST(a_land_has_every_kind_of_ground_and_its_gates_follow_from_them) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Trip *trip = open_trip(seed, SCENE_TITLE, NULL);
        const Land *land = trip->land;
        int counts[RP_COUNT(Ground)] = {0};
        for (int i = 0; i < SIDE * SIDE; i++) {
            Ground ground = land->grounds[i / SIDE][i % SIDE];
            Gate gate = trip->scope.tuning->grounds.items[ground].gate;
            counts[ground]++;
            expect(land->gates[i / SIDE][i % SIDE] ==
                           (land->things[i / SIDE][i % SIDE] ? GATE_SOLID : gate) &&
                       land->levels[i / SIDE][i % SIDE] <= HIGHEST_LEVEL,
                   "block %d", i);
        }
        for (Ground ground = 0; ground < RP_COUNT(Ground); ground++) {
            expect(counts[ground] > 50, "ground %d covers %d blocks", ground, counts[ground]);
        }
        assert_in_range(counts[GROUND_DEEP] + counts[GROUND_SHALLOWS], 20000, 100000);
        assert_in_range(counts[GROUND_SNOW], 20000, 100000);
        close_trip(trip);
    }
}
