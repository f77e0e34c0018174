/* A large world: an island that is derived from a seed, drawn as blocks, and walked by A*. */
#include <reprise/reprise.h>

#include "assets.h"

enum { SIDE = 256, HILLS = 110, HIGHEST = 12, REACH = 24, STEP_TICKS = 8 };
enum { WINDOW_CELLS = (2 * REACH + 1) * (2 * REACH + 1) };

typedef struct Island {
    uint8_t levels[SIDE][SIDE];
} Island;

RP_STRUCT(IslandKey, (uint32_t, seed));
RP_STRUCT(World, (RpRng, rng), (IslandKey, key), (RpCamera, camera), (RpCell, hero),
          (RpCell, goal));

/* Cones, of which the first is in the middle, where the hero lands. */
static void build_island(const RpBuild *build) {
    Island *island = build->data;
    RpRng rng = rp_rng(((const IslandKey *)build->key)->seed);
    for (int hill = 0; hill < HILLS; hill++) {
        RpVec2 peak = rp_random_vec2(&rng, hill ? 16 : 0, hill ? SIDE * 0.4f : 0);
        float height = hill ? rp_random_between(&rng, 2, HIGHEST) : 6;
        RpCell middle = rp_cell(SIDE / 2 + rp_round(peak.x), SIDE / 2 + rp_round(peak.y));
        int radius = (int)(height / 0.7f);
        for (int y = -radius; y <= radius; y++) {
            for (int x = -radius; x <= radius; x++) {
                uint8_t *level = &island->levels[middle.y + y][middle.x + x];
                float slope = rp_vec2_length(rp_vec2((float)x, (float)y)) * 0.7f;
                *level = (uint8_t)rp_max_int(*level, rp_round(height - slope));
            }
        }
    }
}

static RpBlocks blocks_of(const Island *island) {
    return (RpBlocks){SIDE, SIDE, (const uint8_t *)island->levels, HIGHEST, {16, 8}, 4};
}

static RpVec2 top_of(const RpBlocks *blocks, RpCell cell) {
    return rp_blocks_project(blocks, rp_vec2(cell.x, cell.y),
                             (float)rp_blocks_level(blocks, cell.x, cell.y));
}

/* The sea blocks the way, and high ground is slower than low. */
static int cost_of(const void *blocks, int x, int y) {
    return (rp_blocks_level(blocks, x, y) + 3) / 4;
}

static void land(World *world, RpTick *tick) {
    (void)tick;
    world->key.seed = rp_random_bits(&world->rng);
    world->hero = world->goal = rp_cell(SIDE / 2, SIDE / 2);
}

static void step(World *world, RpTick *tick) {
    RpBlocks blocks = blocks_of(tick->derived);
    RpCell hero = world->hero;
    rp_camera_follow(tick, &world->camera, top_of(&blocks, hero),
                     .lag_seconds = tick->number > 1 ? 0.3f : 0);
    if (rp_pressed(tick, 0, RP_BUTTON_CLICK)) {
        rp_blocks_pick(&blocks, rp_vec2_add(rp_pointer(tick, 0), world->camera.offset),
                       &world->goal);
    }
    if (tick->number % STEP_TICKS == 0) {
        /* Only the first step is kept, and it is written straight to the hero. */
        rp_route(&(RpRouteDesc){hero, world->goal, rp_cell(hero.x - REACH, hero.y - REACH),
                                rp_cell(hero.x + REACH, hero.y + REACH), cost_of, &blocks,
                                .diagonals = true, .steps = &world->hero, .capacity = 1,
                                .scratch = tick->scratch,
                                .scratch_size = RP_ROUTE_SCRATCH(WINDOW_CELLS)});
    }
    if (rp_pressed(tick, 0, RP_BUTTON_A)) {
        land(world, tick);
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    static const RpColor tints[] = {RP_RGB(0x4384b5), RP_RGB(0xe3c88c), RP_RGB(0x9cc460),
                                    RP_RGB(0x78ab52), RP_RGB(0x58914a), RP_RGB(0xa39fa3),
                                    RP_RGB(0xf7f3e8)};
    RpBlocks blocks = blocks_of(canvas->derived);
    rp_background(canvas, tints[0]);
    rp_view(canvas, &world->camera);
    for (RpStack stack = {0}; rp_blocks_next(&blocks, rp_view_bounds(canvas), &stack);) {
        RpColor tint = tints[stack.level < 2 ? stack.level : rp_min_int(stack.level / 2 + 1, 6)];
        rp_stack(canvas, &blocks, &stack, SPRITE_TOP, SPRITE_SIDE, .frame = stack.level > 0,
                 .tint = rp_cell_equal(stack.cell, world->goal) ? RP_RGB(0xf2b93f) : tint);
    }
    rp_sprite(canvas, SPRITE_WALKER, top_of(&blocks, world->hero), .seconds = canvas->seconds);
    rp_view(canvas, NULL);
    rp_text(canvas,
            rp_format(canvas, "Click to walk. %s makes another island.",
                      rp_prompt(canvas, 0, RP_BUTTON_A)),
            rp_vec2(6, 6), .outline = RP_RGB(0x1e1a2a));
}

RP_GAME(World, .id = "island", .title = "Island", .start = land, .step = step, .draw = draw,
        .derived = RP_DERIVED(IslandKey, Island, build_island),
        .scratch_size = RP_ROUTE_SCRATCH(WINDOW_CELLS));
