/* The blocks in view, and what grows and is built on them. */
#include "view/view.h"

enum { TALLEST = 96, WIDEST = 48, FARTHEST_ROW = 58, GHOST_ALPHA = 0x58 };

void look_from(RpCanvas *canvas, RpVec2 corner) {
    rp_view(canvas, &(RpCamera){.offset = corner});
}

static int layer_of_row(const Vista *vista, int row) {
    return 2 * rp_clamp_int(row - vista->middle.x - vista->middle.y, -FARTHEST_ROW, FARTHEST_ROW);
}

void stand_in_row(RpCanvas *canvas, const Vista *vista, int row) {
    rp_layer(canvas, layer_of_row(vista, row) + 1);
}

static float fade_for(RpCanvas *canvas, const Vista *vista, RpSprite sprite, RpVec2 foot) {
    RpVec2 size = rp_sprite_size(canvas, sprite);
    float below = foot.y - vista->hero.y;
    bool covers = below > 0 && below < size.y - 6 && fabsf(foot.x - vista->hero.x) < size.x / 2 + 2;
    return covers ? 0.55f : 0;
}

static void draw_smoke(RpCanvas *canvas, RpVec2 chimney, uint32_t bits) {
    for (int i = 0; i < 3; i++) {
        float age = fmodf(canvas->seconds * 0.4f + (float)(bits % 16) / 16 + (float)i / 3, 1);
        float size = 2 + floorf(age * 3);
        RpVec2 at = {chimney.x + age * age * 12 + rp_sin(age * 9), chimney.y - age * 18};
        rp_box(canvas, rp_rect_around(at, rp_vec2(size, size)), WHITE, .fade = 0.25f + age * 0.7f);
    }
}

static void draw_thing(const Scope *scope, RpCanvas *canvas, const Vista *vista,
                       const RpStack *stack, Thing thing) {
    const ThingRow *row = &scope->tuning->things.items[thing];
    uint32_t bits = block_hash(stack->cell.x, stack->cell.y);
    RpVec2 foot = {stack->top.x, stack->top.y - (float)(row->side - 1) * 8};
    rp_sprite(canvas, row->sprite, foot, .seconds = row->turns ? 0 : canvas->seconds,
              .frame = (int)(bits & 1), .tint = light_at(vista, stack->cell),
              .fade = fade_for(canvas, vista, row->sprite, foot));
    if (row->chimney && bits & 2) {
        draw_smoke(canvas, rp_vec2(foot.x, foot.y - (float)row->chimney), bits >> 2);
    }
}

static const SceneryRow *scenery_at(const Tuning *tuning, Ground ground, uint32_t bits) {
    int roll = (int)(bits >> 8 & 0xffff) % 1000;
    for (int i = 0; i < tuning->scenery.count; i++) {
        const SceneryRow *row = &tuning->scenery.items[i];
        if (row->ground == ground && (roll -= row->per_thousand) < 0) {
            return row;
        }
    }
    return NULL;
}

/* An animal ambles about its block, and hops when the hero comes near. */
static void draw_animal(RpCanvas *canvas, const Vista *vista, const RpStack *stack, RpSprite sprite,
                        float phase) {
    float time = canvas->seconds * 0.5f + phase;
    float swing = rp_sin(time) * 1.6f;
    RpVec2 at = {stack->top.x + rp_clamp(swing, -1, 1) * 7, stack->top.y + 2};
    bool startled = is_within(stack->cell, vista->middle, 2);
    float hop = fabsf(rp_sin(canvas->seconds * 9 + phase)) * (startled ? 4 : fabsf(swing) < 1);
    rp_sprite(canvas, SPRITE_SHADOW, at, .fade = 0.8f);
    rp_sprite(canvas, sprite, rp_vec2(at.x, at.y - hop), .flip_x = rp_sin(time + 0.7f) > 0,
              .tint = light_at(vista, stack->cell));
}

static void draw_scenery(const Scope *scope, RpCanvas *canvas, const Vista *vista,
                         const RpStack *stack, Ground ground) {
    uint32_t bits = block_hash(stack->cell.x, stack->cell.y);
    const SceneryRow *row = scenery_at(scope->tuning, ground, bits);
    float phase = (float)(bits >> 24) / 8;
    if (row && row->alive) {
        draw_animal(canvas, vista, stack, row->sprite, phase);
    } else if (row) {
        RpVec2 foot = {stack->top.x + (float)(bits >> 2 & 7) - 3, stack->top.y + 1};
        bool tall = rp_sprite_size(canvas, row->sprite).y > 23;
        bool sways = row->sprite == SPRITE_REEDS || row->sprite == SPRITE_TUFT;
        if (tall) {
            rp_sprite(canvas, SPRITE_SHADOW, rp_vec2(foot.x + 3, foot.y), .fade = 0.8f,
                      .stretch = {2, 2});
        }
        rp_sprite(canvas, row->sprite, foot, .seconds = sways ? canvas->seconds : 0,
                  .frame = (int)(bits >> 24), .tint = light_at(vista, stack->cell),
                  .fade = fade_for(canvas, vista, row->sprite, foot));
    }
}

/* A drop that faces away shows no side, so its brink is lit instead. Water foams at a shore. */
static void draw_rims(const Scope *scope, RpCanvas *canvas, const RpStack *stack, RpColor tint) {
    const GroundRow *grounds = scope->tuning->grounds.items;
    const GroundRow *ground = &grounds[scope->land->grounds[stack->cell.y][stack->cell.x]];
    for (int edge = 0; edge < 2; edge++) {
        int x = stack->cell.x - !edge;
        int y = stack->cell.y - edge;
        bool drops = !in_land(x, y) || scope->land->levels[y][x] < stack->level;
        if (drops || (ground->wet && !grounds[scope->land->grounds[y][x]].wet)) {
            rp_sprite(canvas, SPRITE_RIM, stack->top, .frame = edge,
                      .tint = multiplied(ground->rim, tint));
            rp_sprite(canvas, drops ? SPRITE_RIM : 0, rp_vec2(stack->top.x, stack->top.y - 1),
                      .frame = edge, .tint = INK, .fade = 0.6f);
        }
    }
}

/* Ground is darker in the lee of a higher block, which is what shows a slope that faces away. */
static RpColor light_on(const RpBlocks *blocks, const Vista *vista, const RpStack *stack) {
    RpCell at = stack->cell;
    bool shaded = rp_blocks_level(blocks, at.x + 1, at.y) > stack->level ||
                  rp_blocks_level(blocks, at.x, at.y + 1) > stack->level;
    return shaded ? multiplied(light_at(vista, at), RP_RGB(0xdcdfe8)) : light_at(vista, at);
}

/* Where two edges have the same fringe it fills their corner too, which straightens a zigzag. */
static void draw_fringes(const Scope *scope, RpCanvas *canvas, const RpStack *stack, RpColor tint) {
    static const RpCell edges[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    const GroundRow *grounds = scope->tuning->grounds.items;
    const GroundRow *own = &grounds[scope->land->grounds[stack->cell.y][stack->cell.x]];
    RpColor fringes[4] = {0};
    for (int edge = 0; edge < 4; edge++) {
        int x = stack->cell.x + edges[edge].x;
        int y = stack->cell.y + edges[edge].y;
        if (in_land(x, y) && scope->land->levels[y][x] == stack->level) {
            const GroundRow *other = &grounds[scope->land->grounds[y][x]];
            fringes[edge] = other->spread > own->spread ? other->fringe : 0;
        }
    }
    for (int frame = 0; frame < 8; frame++) {
        RpColor color = fringes[frame % 4];
        if (color && (frame < 4 || color == fringes[(frame + 1) % 4])) {
            rp_sprite(canvas, SPRITE_FRINGE, stack->top, .frame = frame,
                      .tint = multiplied(color, tint));
        }
    }
}

/* A stack that would cover the hero is cut down to the hero's level, and the rest is a ghost. */
static void draw_stack(const Scope *scope, RpCanvas *canvas, const Vista *vista,
                       const RpStack *stack) {
    const Land *land = scope->land;
    RpBlocks blocks = blocks_of(land);
    RpCell at = stack->cell;
    const GroundRow *row = &scope->tuning->grounds.items[land->grounds[at.y][at.x]];
    int frame =
        (int)(block_hash(at.x, at.y) % 12) + (row->wet ? rp_to_int(canvas->seconds * 4) : 0);
    int excess = stack->level - land->levels[vista->middle.y][vista->middle.x];
    RpColor tint = light_on(&blocks, vista, stack);
    if (excess > 1 && at.x + at.y > vista->middle.x + vista->middle.y &&
        fabsf(stack->top.x - vista->hero.x) < 22 && stack->top.y - 6 < vista->hero.y) {
        RpStack stump = *stack;
        stump.top.y += (float)excess * blocks.rise;
        stump.exposed -= excess;
        rp_stack(canvas, &blocks, &stump, row->top, row->side, .frame = frame, .tint = tint);
        tint = (tint & ~0xffu) | GHOST_ALPHA;
    }
    rp_stack(canvas, &blocks, stack, row->top, row->side, .frame = frame, .tint = tint);
    draw_fringes(scope, canvas, stack, tint);
    draw_rims(scope, canvas, stack, tint);
}

static void draw_curiosities(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    const Sector *sector = sector_at(scope->land, vista->middle);
    for (int i = 0; i < sector->count; i++) {
        const Site *site = &scope->land->sites[sector->sites[i]];
        if (site->kind == SITE_CURIOSITY) {
            RpSprite sprite = scope->tuning->curiosities.items[site->curiosity].sprite;
            RpVec2 foot = feet_of(scope->land, (Stride){site->at, site->at});
            stand_in_row(canvas, vista, site->at.x + site->at.y + 1);
            rp_sprite(canvas, SPRITE_SHADOW, foot, .fade = 0.8f, .stretch = {2, 2});
            rp_sprite(canvas, sprite, foot, .tint = light_at(vista, site->at),
                      .fade = fade_for(canvas, vista, sprite, foot));
        }
    }
}

void draw_country(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    const Land *land = scope->land;
    RpBlocks blocks = blocks_of(land);
    RpRect view = {vista->corner.x - WIDEST, vista->corner.y - 8, WIDTH + 2 * WIDEST,
                   HEIGHT + TALLEST};

    look_from(canvas, vista->corner);
    for (RpStack stack = {0}; rp_blocks_next(&blocks, view, &stack);) {
        RpCell at = stack.cell;
        Ground ground = land->grounds[at.y][at.x];
        rp_layer(canvas, layer_of_row(vista, at.x + at.y));
        draw_stack(scope, canvas, vista, &stack);
        stand_in_row(canvas, vista, at.x + at.y);
        if (land->things[at.y][at.x]) {
            draw_thing(scope, canvas, vista, &stack, land->things[at.y][at.x]);
        } else {
            draw_scenery(scope, canvas, vista, &stack, ground);
        }
    }
    draw_curiosities(scope, canvas, vista);
    draw_people(scope, canvas, vista);
}
