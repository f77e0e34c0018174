#include "tournament_arc_world/rig.h"

static const Tuning *tuning(void) {
    return stage_new(ARGUMENTS("world.seed=7"))->tuning;
}

static bool is_approachable(const Land *land, Area area, RpCell at, int reach) {
    bool open = false;
    for (int i = -reach; i <= reach; i++) {
        open |= land_tile(land, area, at.x + i, at.y).open ||
                land_tile(land, area, at.x, at.y + i).open;
    }
    return open;
}

TEST(every_site_landmark_and_clear_tile_can_be_reached) {
    const Tuning *tables = tuning();
    const Land *land = the_land(tables);
    for (int i = 0; i < tables->sites.count; i++) {
        const Site *site = &tables->sites.items[i];
        expect(is_approachable(land, site->area, site->at, site->kind < SITE_TEACHER), "%s",
               site->name);
        assert_true(land_is_safe(land, site->area, tile_middle(site->at)) ==
                    (site->kind != SITE_PLOT));
    }
    for (int i = 0; i < tables->landmarks.count; i++) {
        const Landmark *landmark = &tables->landmarks.items[i];
        expect(is_approachable(land, AREA_LAND, landmark->at, 3), "%s", landmark->name);
    }
    int open[RP_COUNT(Ring)] = {0};
    for (int i = 0; i < LAND_SIDE * LAND_SIDE; i++) {
        Tile tile = land_tile(land, AREA_LAND, i % LAND_SIDE, i / LAND_SIDE);
        assert_true(tile.open || tile.prop != PROP_NONE || tile.ground == GROUND_WATER);
        assert_true(tile.open ||
                    (tile.ground != GROUND_BRIDGE && (tile.ground != GROUND_ROAD || tile.prop)));
        open[tile.ring] += tile.open;
    }
    for (Ring ring = 0; ring < RP_COUNT(Ring); ring++) {
        assert_true(open[ring] > (ring ? 10000 : 1000));
    }
}

TEST(no_walk_leaves_open_ground_or_beats_its_pace) {
    const Land *land = the_land(tuning());
    RpRng rng = rp_rng(3);
    RpVec2 at = tile_middle(rp_cell(192, 192));
    int zones = 0;
    for (int leg = 0; leg < 3000; leg++) {
        Heading heading = rp_random_int(&rng, 0, RP_COUNT(Heading) - 1);
        for (int step = 0; step < 100; step++) {
            RpVec2 next = land_step(land, AREA_LAND, at, heading);
            assert_true(rp_vec2_distance(at, next) < 1.51f &&
                        land_under(land, AREA_LAND, next).open);
            at = next;
        }
        zones |= 1 << land_zone(AREA_LAND, at);
    }
    assert_true(zones & (zones - 1));
}

TEST(the_wild_grows_deadlier_with_distance) {
    static const struct {
        RpCell at;
        Kin first;
        Kin last;
        int lowest;
        int highest;
    } rings[] = {{{192, 225}, KIN_SQUIRREL, KIN_FAIRY, 1, 4},
                 {{286, 190}, KIN_WOLF, KIN_WOLF, 4, 9},
                 {{62, 210}, KIN_BEAR, KIN_BEAR, 9, 15},
                 {{62, 312}, KIN_DRAGON, KIN_DRAGON, 15, 20}};
    Stage *stage = PLAIN_STAGE();
    for (int i = 0; i < RP_LENGTH(rings); i++) {
        Visitor *scout = ARRIVE(stage, format("Scout %d", i), .at = rings[i].at);
        const Figure *monster = avatar_nearest(&scout->avatar, FIGURE_MONSTER, 99);
        assert_non_null(monster);
        assert_in_range(monster->kin, rings[i].first, rings[i].last);
        assert_in_range(monster->level, rings[i].lowest, rings[i].highest);
    }
}

TEST(tables_that_the_world_could_not_run_on_are_refused) {
    static const char *const cases[][2] = {{"plans.3.tiles=W", "plans.csv"},
                                           {"landmarks.shrine.at=1 1", "plans.csv"},
                                           {"rings.2.radius=10", "rings.csv"},
                                           {"items.hat.price=0", "items.csv"},
                                           {"sites.bed.kind=folk", "sites.csv"},
                                           {"world.wealth.sale=2", "world.wealth"},
                                           {"world.action.seconds_each=0", "at least"},
                                           {"world.clash.pause_seconds=-1", "pause_seconds"},
                                           {"world.tournament.call_seconds=0", "call_seconds"},
                                           {"world.tournament.prize=-5", "prize"},
                                           {"world.tournament.stage=1 1", "own copy"},
                                           {"moves.light.damage=900", "own copy"},
                                           {"server.player=3", "players"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Settings settings = {0};
        RpError error;
        expect(!settings_open(&settings, cases[i], 1, &error), "it took %s", cases[i][0]);
        assert_contains(error.text, cases[i][1]);
    }
}
