/* The Lord's hall: a small block map, with a master of every trade along the carpet. */
#include "view/view.h"

enum { HALL_WIDTH = 11, HALL_LENGTH = 17, AISLE = 5, DAIS = 3 };

static RpVec2 spot(const RpBlocks *hall, int x, int y) {
    return rp_blocks_project(hall, rp_vec2((float)x, (float)y), (float)rp_blocks_level(hall, x, y));
}

/* The master of a trade stands in one of four ranks, two on each side of the carpet. */
static RpCell place_of(int trade) {
    static const int ranks[] = {3, 7, 1, 9};
    return trade == TRADES - 1
               ? rp_cell(AISLE + 3, DAIS)
               : rp_cell(ranks[trade % 4], DAIS + 1 + trade / 4 * 2 + trade / 2 % 2);
}

static void draw_master(const Scope *scope, RpCanvas *canvas, int trade, RpVec2 feet) {
    const Person *person = scope->land->people;
    while (person->trade != trade && person < &scope->land->people[scope->land->person_count - 1]) {
        person++;
    }
    bool cheering = !scope->world->court.dialog.talk;
    Figure figure = figure_of(scope, person);
    feet.y -= cheering ? fabsf(rp_sin(canvas->seconds * 6 + (float)trade)) * 5 : 0;
    draw_figure(canvas, feet, figure);
    if (trade != LORD) {
        rp_sprite(canvas, scope->tuning->trades.items[trade].sign, rp_vec2(feet.x + 8, feet.y - 6));
    }
}

static void draw_occupant(const Scope *scope, RpCanvas *canvas, RpCell at, RpVec2 top) {
    if (!at.x || !at.y) {
        int along = at.x + at.y;
        rp_sprite(canvas, SPRITE_HALL_WALL, top, .frame = along % 2 ? (along % 4 == 1) + 1 : 0);
    } else if (at.y == 1 && at.x == AISLE) {
        rp_sprite(canvas, SPRITE_THRONE, top);
    } else if (at.y == 2 && at.x == AISLE) {
        draw_master(scope, canvas, LORD, top);
    } else if (at.y == 2 && (at.x == AISLE - 2 || at.x == AISLE + 2)) {
        rp_sprite(canvas, SPRITE_LOG, top);
        rp_sprite(canvas, SPRITE_FIRE, rp_vec2(top.x, top.y - 10),
                  .flip_x = rp_to_int(canvas->seconds * 6) % 2);
        rp_particles(canvas, rp_vec2(top.x, top.y - 18), .age = canvas->seconds, .count = 6,
                     .stream = true, .speed = 16, .angle = -RP_PI / 2, .spread = 1, .seconds = 1,
                     .colors = {YELLOW, GOLD, RED});
    }
    for (int trade = 0; trade < TRADES; trade++) {
        if (rp_cell_equal(place_of(trade), at)) {
            draw_master(scope, canvas, trade, top);
        }
    }
}

void draw_hall(const Scope *scope, RpCanvas *canvas) {
    uint8_t levels[HALL_LENGTH][HALL_WIDTH];
    for (int y = 0; y < HALL_LENGTH; y++) {
        for (int x = 0; x < HALL_WIDTH; x++) {
            levels[y][x] =
                x && y && x >= AISLE - 3 && x <= AISLE + 3 ? rp_clamp_int(DAIS + 1 - y, 0, 2) : 0;
        }
    }
    RpBlocks hall = {HALL_WIDTH, HALL_LENGTH, &levels[0][0], 2, {32, 16}, 6};
    look_from(canvas, rp_vec2(-262, -30));
    for (RpStack stack = {0}; rp_blocks_next(&hall, rp_rect(-300, -40, 600, 300), &stack);) {
        bool carpet = stack.cell.x >= AISLE - 1 && stack.cell.x <= AISLE + 1;
        rp_layer(canvas, 2 * (stack.cell.x + stack.cell.y));
        rp_stack(canvas, &hall, &stack, carpet ? SPRITE_CARPET : SPRITE_FLOOR,
                 carpet ? SPRITE_SIDE_CARPET : SPRITE_SIDE_ROCK,
                 .frame = stack.cell.x + stack.cell.y);
        rp_layer(canvas, 2 * (stack.cell.x + stack.cell.y) + 1);
        draw_occupant(scope, canvas, stack.cell, stack.top);
    }
    float share = rp_min(((float)scope->world->scenes.ticks + canvas->fraction) / 200, 1);
    rp_layer(canvas, 2 * (AISLE + rp_round(rp_lerp(HALL_LENGTH - 1, DAIS + 2, share))) + 3);
    draw_jack(
        canvas,
        rp_vec2_lerp(spot(&hall, AISLE, HALL_LENGTH - 1), spot(&hall, AISLE, DAIS + 2), share),
        (Figure){.cloth = 11, .walking = share < 1});
}
