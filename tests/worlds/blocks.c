/* Picking and culling are compared with a picture that is painted block by block. */
#include "support/rig.h"

#include "draw/frame.h"

enum { ACROSS = 14, DOWN = 11, HIGHEST = 9, RISE = 5 };
enum { LEFT = -100, TOP = -60, WIDTH = 230, HEIGHT = 180, EMPTY = -1 };

typedef struct Painting {
    RpBlocks blocks;
    uint8_t levels[DOWN][ACROSS];
    int shown[HEIGHT][WIDTH]; /* the cell at each pixel */
} Painting;

/* A column is its top, swept by half pixels down to one block below level 0. */
static void paint_column(Painting *painting, int x, int y) {
    for (int halves = -2 * RISE * painting->levels[y][x]; halves <= 2 * RISE; halves++) {
        for (int i = 0; i < 16 * 12; i++) {
            int dx = i % 16 - 8;
            int dy = halves / 2 + i / 16 - 6;
            if (abs(2 * dx + 1) + 2 * abs(2 * dy + 1 - halves) <= 16) {
                painting->shown[(x + y) * 4 + dy - TOP][(x - y) * 8 + dx - LEFT] = y * ACROSS + x;
            }
        }
    }
}

static Painting *paint(uint64_t seed) {
    Painting *painting = scratch(sizeof *painting);
    RpRng rng = rp_rng(seed);
    memset(painting->shown, EMPTY, sizeof painting->shown);
    for (int y = 0; y < DOWN; y++) {
        for (int x = 0; x < ACROSS; x++) {
            painting->levels[y][x] = (uint8_t)rp_random_int(&rng, 0, seed % 2 ? HIGHEST : 2);
            paint_column(painting, x, y);
        }
    }
    painting->blocks =
        (RpBlocks){ACROSS, DOWN, (const uint8_t *)painting->levels, HIGHEST, {16, 8}, RISE};
    return painting;
}

TEST(picking_finds_the_column_that_shows_at_every_pixel) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        const Painting *painting = paint(seed);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            RpCell cell;
            RpVec2 point = {(float)(LEFT + x) + 0.5f, (float)(TOP + y) + 0.5f};
            int picked =
                rp_blocks_pick(&painting->blocks, point, &cell) ? cell.y * ACROSS + cell.x : EMPTY;
            expect(picked == painting->shown[y][x], "at %d, %d it picks %d and not %d", x, y,
                   picked, painting->shown[y][x]);
        }
    }
}

TEST(culling_keeps_every_column_that_shows_in_order_from_the_back) {
    RpRng rng = rp_rng(9);
    for (uint64_t round = 0; round < 60; round++) {
        const Painting *painting = paint(round);
        int left = rp_random_int(&rng, 0, WIDTH - 40);
        int top = rp_random_int(&rng, 0, HEIGHT - 30);
        bool visited[ACROSS * DOWN] = {0};
        int row = 0;
        RpRect view = rp_rect((float)(LEFT + left), (float)(TOP + top), 40, 30);
        for (RpStack stack = {0}; rp_blocks_next(&painting->blocks, view, &stack);) {
            assert_true(stack.cell.x + stack.cell.y >= row);
            assert_false(visited[stack.cell.y * ACROSS + stack.cell.x]);
            visited[stack.cell.y * ACROSS + stack.cell.x] = true;
            row = stack.cell.x + stack.cell.y;
        }
        for (int i = 0; i < 40 * 30; i++) {
            int shown = painting->shown[top + i / 40][left + i % 40];
            assert_true(shown == EMPTY || visited[shown]);
        }
    }
}

static int count_in(const RpBlocks *blocks, RpRect view) {
    int count = 0;
    for (RpStack stack = {0}; rp_blocks_next(blocks, view, &stack);) {
        count++;
    }
    return count;
}

TEST(a_huge_map_yields_only_a_screenful_and_nothing_far_away) {
    RpBlocks blocks = {2000, 2000, scratch((size_t)2000 * 2000), 40, {32, 16}, 6};
    assert_in_range(count_in(&blocks, rp_rect(0, 16000, 480, 270)), 480 * 270 / 256, 600);
    assert_int_equal(count_in(&blocks, rp_rect(1e30f, -1e30f, 480, 270)), 0);
    assert_false(rp_blocks_pick(&blocks, rp_vec2(NAN, -1e30f), &(RpCell){0}));
}

RP_STRUCT(Tower, (uint8_t, levels, 4));

static void draw_tower(const Tower *tower, RpCanvas *canvas) {
    RpBlocks blocks = {2, 2, tower->levels, 5, {16, 8}, RISE};
    RpStack stack = {0};
    rp_blocks_next(&blocks, rp_rect(-50, -50, 100, 100), &stack);
    stack.top = rp_vec2_add(stack.top, rp_vec2(50, 50));
    rp_stack(canvas, &blocks, &stack, rp_asset_id("SPRITE_TOP"), rp_asset_id("SPRITE_SIDE"));
}

RP_PROGRAM_(towering, Tower, .id = "towering", .draw = draw_tower);

TEST(a_stack_draws_only_the_sides_that_rise_above_the_columns_in_front) {
    RpSimulation *game =
        start_game(&towering, bake(ASSETS("top.sprite", "color: x = #ffffff\npivot: 0, 0\nxx\n",
                                          "side.sprite", "color: x = #ffffff\npivot: 0, 0\nx\n")));
    *(Tower *)game->state = (Tower){{5, 2, 4, 0}};
    RpDrawList list;
    rp_draw_open(&list, game->cartridge);
    rp_draw_begin(&list, 320, 180);
    rp_draw_game(&list, game, (RpCanvas){0});
    assert_true(rp_draw_finish(&list));
    const char *quads = "";
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &list.quads); i++) {
        const RpQuad *quad = &RP_ITEMS(RpQuad, &list.quads)[i];
        quads = format("%s %s%g", quads, quad->texels[2] == 2 ? "top" : "side", quad->corner.y);
    }
    rp_draw_close(&list);
    assert_string_equal(quads, " side35 side30 side25 top25");
}
