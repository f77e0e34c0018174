/* The picture is a lattice of half tiles: a cell is in lane x - y and in row x + y. */
#include <reprise/blocks.h>

/* Far beyond any map, and small enough that sums of such numbers do not overflow. */
enum { FARTHEST = 1 << 20 };

static bool is_inside(const RpBlocks *blocks, int x, int y) {
    return x >= 0 && y >= 0 && x < blocks->width && y < blocks->height;
}

static int whole_below(float value) {
    return rp_clamp_int(rp_to_int(floorf(value)), -FARTHEST, FARTHEST);
}

int rp_blocks_level(const RpBlocks *blocks, int x, int y) {
    return is_inside(blocks, x, y) ? blocks->levels[y * blocks->width + x] : 0;
}

RpVec2 rp_blocks_project(const RpBlocks *blocks, RpVec2 cell, float level) {
    return rp_vec2((cell.x - cell.y) * blocks->tile.x / 2,
                   (cell.x + cell.y) * blocks->tile.y / 2 - level * blocks->rise);
}

/* The last row whose highest possible stack reaches up to `y`. */
static int last_row(const RpBlocks *blocks, float y) {
    int row = whole_below((y + (float)blocks->highest * blocks->rise) / (blocks->tile.y / 2)) + 1;
    return rp_min_int(row, blocks->width + blocks->height - 2);
}

/* Each row has one stack under the point. The first from the front that reaches up to the point
 * is the one that shows there. */
bool rp_blocks_pick(const RpBlocks *blocks, RpVec2 point, RpCell *cell) {
    float across = point.x / (blocks->tile.x / 2);
    int left = whole_below(across);
    for (int row = last_row(blocks, point.y); row >= 0; row--) {
        int lane = left + ((left + row) & 1);
        int x = (row + lane) / 2;
        int y = (row - lane) / 2;
        float middle = (float)row * blocks->tile.y / 2;
        float reach = (1 - fabsf(across - (float)lane)) * blocks->tile.y / 2;
        if (point.y >= middle + blocks->tile.y / 2 + blocks->rise) {
            return false;
        }
        float top = middle - (float)rp_blocks_level(blocks, x, y) * blocks->rise;
        if (is_inside(blocks, x, y) && point.y >= top - reach &&
            point.y < middle + reach + blocks->rise) {
            *cell = rp_cell(x, y);
            return true;
        }
    }
    return false;
}

/* At the map's edge a stack shows every block, down to the one under level 0. */
static RpStack stack_at(const RpBlocks *blocks, int x, int y) {
    int level = rp_blocks_level(blocks, x, y);
    int front = is_inside(blocks, x + 1, y + 1) ? rp_min_int(rp_blocks_level(blocks, x + 1, y),
                                                             rp_blocks_level(blocks, x, y + 1))
                                                : -1;
    return (RpStack){rp_cell(x, y),
                     rp_blocks_project(blocks, rp_vec2((float)x, (float)y), (float)level), level,
                     rp_max_int(level - front, 0), true};
}

bool rp_blocks_next(const RpBlocks *blocks, RpRect view, RpStack *stack) {
    RpVec2 half = rp_vec2_scale(blocks->tile, 0.5f);
    int first_lane = rp_max_int(whole_below(view.x / half.x), 1 - blocks->height);
    int last_lane = rp_min_int(whole_below((view.x + view.width) / half.x) + 1, blocks->width - 1);
    int row = rp_max_int(whole_below((view.y - blocks->rise) / half.y), 0);
    int lane = first_lane;
    if (stack->started_) {
        row = stack->cell.x + stack->cell.y;
        lane = stack->cell.x - stack->cell.y + 2;
    }
    for (int last = last_row(blocks, view.y + view.height); row <= last; row++) {
        for (lane += (lane + row) & 1; lane <= last_lane; lane += 2) {
            if (!is_inside(blocks, (row + lane) / 2, (row - lane) / 2)) {
                continue;
            }
            RpStack next = stack_at(blocks, (row + lane) / 2, (row - lane) / 2);
            if (next.top.y - half.y < view.y + view.height &&
                next.top.y + half.y + (float)next.exposed * blocks->rise > view.y) {
                *stack = next;
                return true;
            }
        }
        lane = first_lane;
    }
    return false;
}
