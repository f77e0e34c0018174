/* People: an emoji's head on a tinted tunic. */
#include "view/view.h"

enum { SCREEN_REACH = 22, HERO_CLOTH = 10, FUR_CLOTH = 11 };

void draw_figure(RpCanvas *canvas, RpVec2 feet, Figure figure) {
    static const uint32_t cloths[] = {0xa83a3a, 0x4384b5, 0x8a5fa8, 0x2f7a72, 0xa87848, 0x8a9448,
                                      0xcfcbc4, 0xe0869c, 0xec9044, 0x2f5f96, 0x78ab52, 0xf7f3e8};
    float time = canvas->seconds + figure.phase;
    int beat = rp_to_int(time * 9) % 4;
    int frame = figure.walking && beat % 2 ? 1 + beat / 2 : 0;
    bool nods = figure.walking ? !frame : rp_to_int(time * 1.4f) % 2;
    RpColor light = figure.tint ? figure.tint : RP_RGB(0xffffff);
    rp_sprite(canvas, figure.silhouette ? 0 : SPRITE_SHADOW, feet, .fade = 0.7f);
    rp_sprite(canvas, SPRITE_TUNIC, feet, .frame = frame, .flip_x = figure.faces_left,
              .tint = multiplied(RP_RGB(cloths[figure.cloth]), light),
              .silhouette = figure.silhouette);
    rp_sprite(canvas, figure.head, rp_vec2(feet.x, feet.y - 10 + nods), .flip_x = figure.faces_left,
              .tint = figure.tint, .silhouette = figure.silhouette);
    if (figure.head == SPRITE_HEAD_HERO) {
        rp_sprite(canvas, SPRITE_HAT, rp_vec2(feet.x, feet.y - 19 + nods),
                  .flip_x = figure.faces_left, .silhouette = figure.silhouette);
    }
}

void draw_jack(RpCanvas *canvas, RpVec2 feet, Figure figure) {
    figure.head = SPRITE_HEAD_HERO;
    figure.cloth = figure.cloth ? figure.cloth : HERO_CLOTH;
    rp_sprite(canvas, SPRITE_BUNDLE, rp_vec2(feet.x + (figure.faces_left ? 2 : -2), feet.y - 6),
              .flip_x = figure.faces_left, .silhouette = figure.silhouette);
    draw_figure(canvas, feet, figure);
}

Figure figure_of(const Scope *scope, const Person *person) {
    bool lord = person->trade == LORD;
    return (Figure){lord ? SPRITE_HEAD_LORD : scope->tuning->faces.items[person->face].head,
                    lord ? 2 : person->cloth, .phase = (float)person->phase / 100};
}

void draw_people(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    int people[MOST_AROUND];
    int count = people_around(scope->land, vista->middle, SCREEN_REACH, people);
    for (int i = 0; i < count; i++) {
        const Person *person = &scope->land->people[people[i]];
        Stride stride = stride_of(person, vista->clock, vista->fraction);
        RpVec2 feet = feet_of(scope->land, stride);
        Figure figure = figure_of(scope, person);
        bool moves = !rp_cell_equal(stride.from, stride.to);
        figure.walking = moves && !scope->world->speech.pages.count;
        figure.faces_left = moves ? stride.to.x - stride.to.y < stride.from.x - stride.from.y
                                  : vista->hero.x < feet.x;
        figure.tint = light_at(vista, stride.from);
        /* Someone who shares the hero's block stands aside. */
        float near = 1 - rp_min(rp_vec2_distance(feet, vista->hero) / 18, 1);
        feet.x += near * (feet.x < vista->hero.x ? -14.0f : 14.0f);
        stand_in_row(canvas, vista,
                     rp_max_int(stride.from.x + stride.from.y, stride.to.x + stride.to.y));
        draw_figure(canvas, feet, figure);
    }
}

/* It keeps a block behind, and rides in the boat. */
static void draw_dog(const Scope *scope, RpCanvas *canvas, const Vista *vista, Stride hero) {
    const Walk *walk = &scope->world->play.walk;
    Stride stride = {walk->behind, hero.from, hero.share};
    RpCell at = stride.share < 0.5f ? stride.from : stride.to;
    RpVec2 feet = feet_of(scope->land, stride);
    if (scope->land->gates[at.y][at.x] == GATE_WATER) {
        feet = rp_vec2(vista->hero.x + (walk->faces_left ? -10 : 10), vista->hero.y - 2);
    } else if (rp_cell_equal(stride.from, stride.to)) {
        feet.x += 14;
    }
    float hop =
        fabsf(rp_sin(canvas->seconds * (walk->step_ticks ? 14 : 4))) * (walk->step_ticks ? 3 : 1);
    stand_in_row(canvas, vista,
                 rp_max_int(stride.from.x + stride.from.y, stride.to.x + stride.to.y) + 1);
    rp_sprite(canvas, SPRITE_SHADOW, feet, .fade = 0.8f);
    rp_sprite(canvas, SPRITE_DOG, rp_vec2(feet.x, feet.y - hop), .flip_x = feet.x < vista->hero.x);
}

/* Ripples spread from the boat, and fall behind it as it moves. */
static void draw_wake(const Scope *scope, RpCanvas *canvas, const Vista *vista, Stride stride) {
    RpVec2 astern =
        rp_vec2_normalize(rp_vec2_sub(feet_of(scope->land, (Stride){stride.from, stride.from}),
                                      feet_of(scope->land, (Stride){stride.to, stride.to})));
    stand_in_row(canvas, vista, stride.from.x + stride.from.y + 2);
    for (int i = 0; i < 4; i++) {
        float age = fmodf(canvas->seconds * 0.9f + (float)i / 4, 1);
        rp_sprite(canvas, SPRITE_RIPPLE, rp_vec2_advance(vista->hero, astern, 44 * age),
                  .scale = 1 + age, .fade = age);
    }
}

/* The hero is above every block, and whatever stands in front is faint, so is never hidden. */
void draw_hero(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    const Walk *walk = &scope->world->play.walk;
    Stride stride = hero_stride(scope, vista->fraction);
    RpCell at = stride.share < 0.5f ? stride.from : stride.to;
    const Land *land = scope->land;
    bool afloat = land->gates[at.y][at.x] == GATE_WATER;
    bool climbs =
        land->levels[stride.from.y][stride.from.x] != land->levels[stride.to.y][stride.to.x];
    RpVec2 feet = vista->hero;
    feet.y -= climbs ? 3 * rp_sin(stride.share * RP_PI) : 0;
    feet.y += afloat ? rp_sin(canvas->seconds * 3) : 0;
    if (has_perk(scope, PERK_DOG)) {
        draw_dog(scope, canvas, vista, stride);
    }
    if (afloat) {
        draw_wake(scope, canvas, vista, stride);
    }
    rp_layer(canvas, LAYER_HERO);
    if (walk->step_ticks &&
        (afloat || scope->journey->haste_ticks > 0 || land->gates[at.y][at.x])) {
        RpColor color = land->gates[at.y][at.x] == GATE_THICKET ? MOSS
                        : land->gates[at.y][at.x]               ? WHITE
                                                                : YELLOW;
        rp_particles(canvas, feet, .age = canvas->seconds, .count = 9, .stream = true, .radius = 6,
                     .speed = 30, .size = 2, .colors = {color});
    }
    Figure jack = {.cloth = opened_gate(scope) == GATE_SNOW ? FUR_CLOTH : 0,
                   .walking = walk->step_ticks && !afloat,
                   .faces_left = walk->faces_left};
    /* A pale outline tells the hero from a crowd. */
    for (int i = 0; i < 4; i++) {
        Figure rim = jack;
        rim.silhouette = WHITE;
        draw_jack(
            canvas,
            rp_vec2(feet.x + (float)((i == 0) - (i == 1)), feet.y + (float)((i == 2) - (i == 3))),
            rim);
    }
    draw_jack(canvas, feet, jack);
    rp_sprite(canvas, afloat ? SPRITE_BOAT : 0, feet, .flip_x = walk->faces_left);
}
