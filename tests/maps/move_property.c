/* Random rooms, judged by geometry of the test's own. A room is two sealed halves, so a box that
 * passes through a wall is found in the wrong half, or outside. */
#include "maps/field.h"

enum { SIDE = 15, TILE = 16, DIVIDE = 7, ROOMS = 40, MOVES = 1500, PLATFORMS = 3 };

typedef struct Room {
    char rows[SIDE][SIDE + 1];
    char end;
    RpPlatform platforms[PLATFORMS]; /* the first is a still pane, a hair thick */
} Room;

static Room *random_room(RpRng *rng) {
    static const char letters[] = "......................#-/Lab";
    Room *room = scratch(sizeof *room);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool wall = !x || !y || x == SIDE - 1 || y == SIDE - 1 || x == DIVIDE;
            char letter = letters[rp_random_bits(rng) % (sizeof letters - 1)];
            room->rows[y][x] = wall ? '#' : letter;
        }
        room->rows[y][SIDE] = '\n';
    }
    room->rows[3][3] = '.';
    room->platforms[0].rect = rp_rect(0, 10 * TILE + 5, SIDE * TILE, 1.0f / 64);
    return room;
}

static bool in_tile(char letter, RpRect tile, RpRect box) {
    static const char letters[] = "#/Lab";
    static const double heights[][2] = {{16, 16}, {0, 16}, {16, 0}, {0, 8}, {8, 16}};
    const char *found = strchr(letters, letter);
    if (!found || !rp_overlap_rects(tile, box)) {
        return false;
    }
    const double *height = heights[found - letters];
    float x = rp_clamp((height[1] > height[0] ? box.x + box.width : box.x) - tile.x, 0, TILE);
    return box.y + box.height > tile.y + TILE - (height[0] + (height[1] - height[0]) * x / TILE);
}

static bool in_any_tile(const Room *room, RpRect box) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE;
        int y = i / SIDE;
        if (in_tile(room->rows[y][x], rp_rect(x * TILE, y * TILE, TILE, TILE), box)) {
            return true;
        }
    }
    return false;
}

static void jolt_platforms(Room *room, RpRng *rng) {
    for (int i = 1; i < PLATFORMS; i++) {
        RpPlatform *platform = &room->platforms[i];
        RpVec2 to = rp_random_in_rect(rng, rp_rect(0, 0, DIVIDE * TILE, 10 * TILE));
        RpVec2 moved = {to.x - platform->rect.x, to.y - platform->rect.y};
        *platform = (RpPlatform){{to.x, to.y, 20, 6}, moved, i == 1};
    }
}

/* Returns how many of the moves were stopped. */
static int rattle(uint64_t seed) {
    RpRng rng = rp_rng(seed);
    Room *room = random_room(&rng);
    RpTick *tick = open_field((const char *)room);
    int platforms = seed % 2 ? PLATFORMS : 1;
    int stopped = 0;
    RpRect box = {3 * TILE, 3 * TILE};
    box.width = (float)rp_random_int(&rng, 1, 128) / 8;
    box.height = (float)rp_random_int(&rng, 1, 128) / 8;
    for (int i = 0; i < MOVES; i++) {
        float speed = rp_pow(10, rp_random_between(&rng, -2, i % 8 ? 2.5f : 12));
        RpVec2 velocity = rp_random_vec2(&rng, speed, speed);
        jolt_platforms(room, &rng);
        RpMove move = rp_move(tick, box, velocity, .map = LEVEL, .platforms = room->platforms,
                              .platform_count = platforms, .drop = i % 5 == 0);
        box = move.box;
        bool sealed_in = box.x >= TILE && box.x + box.width <= DIVIDE * TILE && box.y >= TILE &&
                         box.y + box.height <= room->platforms[0].rect.y;
        RpRect pusher = room->platforms[2].rect;
        bool in_pusher =
            platforms == PLATFORMS &&
            rp_overlap_rects(box, rp_rect(pusher.x + 0.01f, pusher.y + 0.01f, pusher.width - 0.02f,
                                          pusher.height - 0.02f));
        expect(sealed_in && !in_any_tile(room, box) && (move.crushed || !in_pusher) &&
                   (platforms == PLATFORMS || !move.crushed),
               "seed %d, move %d ends at %g, %g", (int)seed, i, box.x, box.y);
        stopped += move.wall || move.floor || move.ceiling;
    }
    return stopped;
}

TEST(no_move_at_any_speed_ends_inside_a_wall_or_passes_through_one) {
    int stopped = 0;
    for (uint64_t seed = 1; seed <= ROOMS; seed++) {
        stopped += rattle(seed);
    }
    assert_in_range(stopped, ROOMS * MOVES / 10, ROOMS * MOVES * 9 / 10);
}
