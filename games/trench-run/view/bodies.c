/* Wrecks, rocks and enemies. */
#include "view/view.h"

#define FLASH_SECONDS 0.07f
#define WIND_UP_SECONDS 0.25f
#define NAME_RANGE 44.0f

/* Only the nearest is named, since several may lie together. */
static void name_wreck_near(const Things *things, RpCanvas *canvas, RpVec2 ship) {
    RpEntity nearest = RP_NO_ENTITY;
    float least = NAME_RANGE;
    RP_EACH (things, entity, wreck, position) {
        if (position->y > 0 && rp_vec2_distance(ship, *position) < least) {
            least = rp_vec2_distance(ship, *position);
            nearest = entity;
        }
    }
    if (rp_alive(things, nearest)) {
        const char *name = pilot_of(canvas->tuning, rp_get(things, nearest, wreck)->ship)->name;
        float half = rp_text_size(canvas, name, .font = FONT_TINY).x / 2 + 2;
        RpVec2 at = drawn_at(canvas, things, nearest);
        /* Above it, until the ship is up there too. */
        float y = ship.y < at.y ? at.y + 11 : at.y - 17;
        draw_label(canvas, name, rp_vec2(floorf(rp_clamp(at.x, half, SCREEN - half)), y), MIST,
                   RP_ALIGN_CENTER);
    }
}

static void draw_wrecks(const Things *things, RpCanvas *canvas) {
    rp_layer(canvas, LAYER_WRECKS);
    RP_EACH (things, entity, wreck, age) {
        RpVec2 at = drawn_at(canvas, things, entity);
        if (at.y < -SCREEN) {
            continue;
        }
        rp_particles(canvas, at, *age + 5, entity.generation, .count = 6, .seconds = 1.6f,
                     .speed = 9, .stream = true, .colors = {ORANGE, STEEL, DEEP});
        rp_sprite(canvas, SPRITE_WRECK, at, .seconds = *age);
        if (wreck->has_round) {
            rp_sprite(canvas, SPRITE_ROUND, rp_vec2_add(at, rp_vec2_polar(*age * 2, 8)),
                      .seconds = *age);
        }
    }
    RP_EACH (things, entity, ship, position) {
        name_wreck_near(things, canvas, *position);
    }
}

static void draw_rocks(const Things *things, RpCanvas *canvas) {
    RP_EACH (things, entity, rock, hull, age) {
        RpVec2 at = drawn_at(canvas, things, entity);
        at.y += hull->since_hit < FLASH_SECONDS ? 1 : 0;
        RpSprite sprite = rock->size == ROCK_LARGE ? SPRITE_ROCK_LARGE : SPRITE_ROCK_SMALL;
        draw_shadow(canvas, sprite, at, LAYER_BODIES);
        rp_sprite(canvas, sprite, at, .seconds = *age * rock->spin,
                  .frame = (int)(entity.generation % 16));
    }
}

static void draw_enemies(const Things *things, RpCanvas *canvas) {
    static const RpSprite sprites[RP_COUNT(Enemy)] = {
        SPRITE_SCOUT, SPRITE_BROADSIDE, SPRITE_GUNSHIP, SPRITE_BOMBER, SPRITE_BASTION};
    const Tuning *tuning = canvas->tuning;
    RP_EACH (things, entity, enemy, hull, gun, age) {
        RpVec2 at = drawn_at(canvas, things, entity);
        const char *turn = gun->volleys % 2 ? "cross" : "plus";
        if (hull->points < tuning->enemy[*enemy].hull) {
            rp_particles(canvas, at, *age, entity.generation, .count = 7, .speed = 26,
                         .angle = -RP_PI / 2, .spread = 1, .radius = 2, .stream = true, .size = 2,
                         .colors = {YELLOW, ORANGE, STEEL, DEEP});
        }
        draw_shadow(canvas, sprites[*enemy], at, LAYER_BODIES);
        rp_sprite(canvas, sprites[*enemy], at, *enemy == ENEMY_BASTION ? turn : NULL, *age,
                  .flash = hull->since_hit < FLASH_SECONDS);
        /* A ring closes on a gun that is about to fire. */
        if (*enemy != ENEMY_BOMBER && gun->seconds > 0 && gun->seconds < WIND_UP_SECONDS) {
            rp_circle(canvas, rp_vec2(at.x + 0.5f, at.y + 0.5f),
                      floorf(1 + 4 * gun->seconds / WIND_UP_SECONDS) + 0.5f, WHITE, .thickness = 1);
        }
    }
}

static void draw_warnings(const Things *things, RpCanvas *canvas) {
    RP_EACH (things, entity, entrance, position) {
        if (!entrance->warned) {
            continue;
        }
        rp_layer(canvas, LAYER_WRECKS);
        for (int dash = 0; dash < SCREEN / 8; dash++) {
            float y = (float)dash * 8 + fmodf(canvas->seconds * 48, 8);
            RpColor color = entrance->seconds < 0.35f ? ORANGE : CRIMSON;
            rp_box(canvas, rp_rect(position->x - 5, y, 1, 4), color);
            rp_box(canvas, rp_rect(position->x + 5, y, 1, 4), color);
        }
        rp_layer(canvas, LAYER_INSTRUMENTS);
        rp_sprite(canvas, SPRITE_WARNING, rp_vec2(position->x, 14), .frame = !blink(canvas, 0.33f));
    }
}

void draw_bodies(const Flight *flight, RpCanvas *canvas) {
    draw_wrecks(&flight->things, canvas);
    rp_layer(canvas, LAYER_BODIES);
    draw_rocks(&flight->things, canvas);
    draw_enemies(&flight->things, canvas);
    draw_warnings(&flight->things, canvas);
}
