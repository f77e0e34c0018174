/* The apothecary's back room. Everything that moves in it follows from the brew's age. */
#include "assets.h"
#include "client/alchemy/bench.h"
#include "client/arena/brush.h"

enum { THROW_TICKS = 11, STAIN_TICKS = 22, LID_TICKS = 9, FLOOR_Y = 180, WINDOW_RADIUS = 13 };

#define LIQUID rp_vec2(49, 11) /* its radii */

typedef struct Room {
    RpCanvas *canvas;
    const Tuning *tuning;
    const Brew *brew;
    const Recipe *recipe;
    Tint tint;   /* which a herb stains only once it has landed */
    float heat;  /* from 0 to 1 */
    float after; /* seconds since it was done */
    int32_t pills;
} Room;

/* Toward white for an `amount` above 0, and toward black below. */
static RpColor shaded(Tint tint, float amount) {
    for (int i = 0; i < CHANNELS; i++) {
        tint.channels[i] = rp_lerp(tint.channels[i], amount > 0 ? 255 : 0, fabsf(amount));
    }
    return tint_colour(tint);
}

static Tint shown_tint(const Brew *brew) {
    Tint tint = brew->pot.tint;
    for (int drop = brew->drops.count - 1; drop >= 0; drop--) {
        const Drop *one = &brew->drops.items[drop];
        float share =
            rp_clamp(((float)(brew->age - one->age) - THROW_TICKS / 2.0f) / STAIN_TICKS, 0, 1);
        for (int i = 0; i < CHANNELS; i++) {
            tint.channels[i] = rp_lerp(one->before.channels[i], tint.channels[i], share);
        }
    }
    return tint;
}

void room_draw_wall(RpCanvas *canvas) {
    static const float bunches[] = {58, 76, 184, 205, 262, 330, 352, 440};
    RpVec2 drawer = rp_sprite_size(canvas, SPRITE_DRAWER);
    for (int y = FLOOR_Y; y > 0; y -= rp_to_int(drawer.y)) {
        for (int x = 0; x < SCREEN_WIDTH; x += rp_to_int(drawer.x)) {
            rp_sprite(canvas, SPRITE_DRAWER, rp_vec2((float)x, (float)y - drawer.y));
        }
    }
    rp_box(canvas, rp_rect(0, FLOOR_Y, SCREEN_WIDTH, SCREEN_HEIGHT), ARC_NIGHT);
    for (int row = 0; row < 8; row++) {
        rp_box(canvas, rp_rect(0, FLOOR_Y + (float)(row * (row + 4)), SCREEN_WIDTH, 1), ARC_INK);
    }
    for (int i = 0; i < RP_LENGTH(bunches); i++) {
        rp_sprite(canvas, SPRITE_DRYING_HERBS, rp_vec2(bunches[i], 12 + (float)(i * 7 % 9)),
                  .frame = i % 4, .angle = 0.05f * rp_sin(canvas->seconds * 1.1f + (float)i * 2));
    }
}

static void draw_light(const Room *room) {
    RpVec2 pot = BENCH_POT;
    float flicker = 2 * rp_sin(room->canvas->seconds * 11) + rp_sin(room->canvas->seconds * 17);
    rp_clip(room->canvas, rp_rect(0, 0, SCREEN_WIDTH, BENCH_SHELF.y));
    for (int ring = 0; ring < 3; ring++) {
        float radius = 46 + 22 * (float)ring;
        rp_circle(room->canvas, rp_vec2(pot.x, pot.y - 16), radius, tint_colour(room->tint),
                  .fade = 0.92f, .additive = true);
        rp_circle(room->canvas, rp_vec2(pot.x, pot.y + 76), radius * (0.5f + room->heat) + flicker,
                  ARC_BRONZE, .fade = 0.92f, .additive = true);
    }
    rp_clip(room->canvas, (RpRect){0});
}

static void draw_tongue(RpCanvas *canvas, RpVec2 root, RpVec2 size, float phase, RpColor colour) {
    enum { STEPS = 9 };
    RpVec2 points[2 * STEPS];
    for (int i = 0; i < STEPS; i++) {
        float share = (float)i / (STEPS - 1);
        float half = size.x * rp_sin((0.22f + 0.78f * share) * RP_PI) * (1 - 0.55f * share);
        float x = root.x + rp_sin(phase - share * 5) * 4 * share;
        points[i] = rp_vec2(x - half, root.y - size.y * share);
        points[2 * STEPS - 1 - i] = rp_vec2(x + half, root.y - size.y * share);
    }
    brush_polygon(canvas, points, 2 * STEPS, (RpShapeDesc){colour});
}

/* A row of tongues, `width` to each side. A starved fire burns blue, and a fanned one white. */
static void draw_flames(const Room *room, float width, float height, int tongues) {
    Hues hues = room->heat < 0.3f   ? (Hues){ARC_SKY, ARC_AZURE, ARC_BLUE, ARC_NAVY}
                : room->heat > 0.7f ? (Hues){ARC_WHITE, ARC_CREAM, ARC_GOLD, ARC_SCARLET}
                                    : hues_of(ELEMENT_FIRE);
    const RpColor layers[] = {hues.deep, hues.body, hues.bright, hues.core};
    float seconds = room->canvas->seconds;
    for (int layer = 0; layer < RP_LENGTH(layers); layer++) {
        float scale = 1 - 0.22f * (float)layer;
        for (int i = 0; i < tongues; i++) {
            float across = 2 * (float)i / (float)(tongues - 1) - 1;
            float lick = 0.8f + 0.2f * rp_sin(seconds * (9 + 5 * brush_noise(1, i)) + (float)i * 2);
            RpVec2 root = {BENCH_POT.x + across * width, BENCH_POT.y + 85 - 4 * across * across};
            draw_tongue(room->canvas, root, rp_vec2(11 * scale, height * lick * scale),
                        seconds * 10 + (float)i * 1.7f, layers[layer]);
        }
    }
}

static void draw_ring(const Room *room, RpVec2 at, float radius, RpShapeDesc look) {
    brush_ellipse(room->canvas, at, rp_vec2(radius, rp_max(radius * LIQUID.y / LIQUID.x, 1.5f)),
                  look);
}

static void draw_liquid(const Room *room) {
    RpCanvas *canvas = room->canvas;
    RpVec2 at = {BENCH_POT.x, BENCH_POT.y + 1};
    float turn = canvas->seconds * 1.4f;
    draw_ring(room, at, LIQUID.x, (RpShapeDesc){shaded(room->tint, -0.35f)});
    brush_ellipse(canvas, rp_vec2(at.x, at.y + 1), rp_vec2(LIQUID.x - 2, LIQUID.y - 1),
                  (RpShapeDesc){tint_colour(room->tint)});
    for (int i = 0; i < 3 * 24; i++) {
        int arm = i / 24;
        float along = (float)(i % 24) / 24;
        RpVec2 way =
            rp_vec2_polar(turn + (float)arm * RP_TAU / 3 + along * 2.6f, 0.1f + along * 0.72f);
        rp_box(canvas, rp_rect(at.x + way.x * LIQUID.x - 2, at.y + 1 + way.y * LIQUID.y, 4, 1),
               shaded(room->tint, 0.22f));
    }
    for (int i = 0; i < rp_round(room->heat * room->heat * 22); i++) {
        float life = canvas->seconds * (1.2f + brush_noise(2, i)) + brush_noise(3, i);
        int seed = rp_to_int(life) * 31 + i;
        RpVec2 way =
            rp_vec2_polar(brush_noise(seed, 1) * RP_TAU, 0.8f * sqrtf(brush_noise(seed, 2)));
        RpVec2 bubble = {at.x + way.x * LIQUID.x, at.y + way.y * LIQUID.y};
        float share = life - floorf(life);
        if (share < 0.75f) {
            rp_circle(canvas, bubble, 1 + 4 * share, shaded(room->tint, -0.25f));
            rp_circle(canvas, rp_vec2(bubble.x, bubble.y - 1), 4 * share, shaded(room->tint, 0.3f));
            rp_box(canvas, rp_rect(bubble.x, bubble.y - 1 - 2 * share, 1, 1), ARC_WHITE);
        } else {
            draw_ring(room, bubble, 7 * share, (RpShapeDesc){shaded(room->tint, 0.5f), 1});
        }
    }
}

/* The window in the belly shows how full it is. */
static void draw_window(const Room *room) {
    RpVec2 at = {BENCH_POT.x, BENCH_POT.y + 40};
    float fullness = room->brew->pot.mass / room->tuning->alchemy.pot.most_mass;
    float level = WINDOW_RADIUS * (1 - 2 * (0.2f + 0.8f * fullness));
    for (int x = -WINDOW_RADIUS; x < WINDOW_RADIUS; x++) {
        float across = (float)x + 0.5f;
        float half = (float)rp_round(sqrtf(WINDOW_RADIUS * WINDOW_RADIUS - across * across));
        float top = (float)rp_round(
            rp_max(level + rp_sin(across * 0.35f + room->canvas->seconds * 5), -half));
        if (top < half) {
            rp_box(room->canvas, rp_rect(at.x + (float)x, at.y + top, 1, half - top),
                   tint_colour(room->tint));
            rp_box(room->canvas, rp_rect(at.x + (float)x, at.y + top, 1, 1),
                   shaded(room->tint, 0.45f));
        }
    }
    rp_line(room->canvas, rp_vec2(at.x + 4, at.y - 10), rp_vec2(at.x + 9, at.y - 5), ARC_WHITE,
            .fade = 0.4f);
}

static void draw_steam(const Room *room, RpColor colour, int wisps, float girth) {
    for (int i = 0; i < wisps; i++) {
        float life = room->canvas->seconds * (0.35f + 0.2f * brush_noise(4, i)) + brush_noise(5, i);
        float share = life - floorf(life);
        float from = (brush_noise(rp_to_int(life), i) - 0.5f) * 80;
        for (int puff = 0; puff < 5; puff++) {
            float rise = rp_max(share * 76 - (float)puff * 4, 0);
            RpVec2 at = {BENCH_POT.x + from + 6 * rp_sin(rise * 0.11f + (float)i),
                         BENCH_POT.y - 2 - rise};
            rp_circle(room->canvas, at, (1.5f + rise * 0.07f) * girth - (float)puff * 0.4f, colour,
                      .fade = 0.72f + 0.28f * share);
        }
    }
}

static void draw_drop(const Room *room, const Drop *drop) {
    RpCanvas *canvas = room->canvas;
    ItemRow kind = room->brew->jars.items[drop->jar].kind;
    RpColor colour = ingredient_of(room->tuning, kind)->colour;
    float ticks = (float)(room->brew->age - drop->age);
    float stain = (ticks - THROW_TICKS) / STAIN_TICKS;
    RpVec2 lands = {BENCH_POT.x + (brush_noise(drop->age, 0) - 0.5f) * 30, BENCH_POT.y + 2};
    if (stain < 0) {
        float share = (ticks + 1) / THROW_TICKS;
        RpVec2 at = rp_vec2_lerp(rp_vec2(bench_jar(drop->jar).x + 19, 226), lands, share);
        at.y -= 300 * share * (1 - share);
        rp_layer(canvas, MENU_LAYER + 1);
        rp_sprite(canvas, SPRITE_WARES, at, .animation = room->tuning->items.items[kind].name,
                  .angle = share * 5);
        rp_layer(canvas, MENU_LAYER);
    } else if (stain < 1) {
        draw_ring(room, lands, 6 + 26 * sqrtf(stain), (RpShapeDesc){colour, .fade = stain});
        rp_particles(canvas, lands, .age = (ticks - THROW_TICKS) / TICK_RATE, .count = 12,
                     .seed = (uint32_t)drop->age, .seconds = 0.38f, .speed = 150,
                     .angle = -RP_PI / 2, .spread = 1.5f, .gravity = {0, 620}, .size = 3,
                     .colors = {ARC_WHITE, colour, shaded(room->tint, 0.3f)});
    }
}

/* The recipe's colour and the pot's chase each other, and are one disc when they agree. */
static void draw_taiji(const Room *room) {
    enum { RADIUS = 18, STEPS = 16 };
    RpCanvas *canvas = room->canvas;
    Target target = recipe_target(room->tuning, room->recipe, room->brew->clock);
    RpColor goal = tint_colour(target.goal);
    RpColor pot = tint_colour(room->tint);
    RpVec2 at = {BENCH_POT.x, 51 + floorf(1.5f * rp_sin(canvas->seconds * 1.7f))};
    bool steeping = target.holding && target_miss(&target, room->brew->pot.tint) == 0;
    RpVec2 half[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        half[i] = rp_vec2_add(at, rp_vec2_polar(RP_PI * ((float)i / STEPS - 0.5f), RADIUS));
    }
    for (int i = 0; i < 8 && steeping; i++) {
        RpVec2 way = rp_vec2_polar(canvas->seconds + (float)i * RP_TAU / 8, 1);
        brush_spike(canvas, rp_vec2_advance(at, way, RADIUS + 2),
                    rp_vec2_advance(at, way, RADIUS + 11), 4, (RpShapeDesc){ARC_GOLD});
    }
    rp_circle(canvas, at, RADIUS + 3, ARC_INK);
    rp_circle(canvas, at, RADIUS + 2, steeping ? ARC_CREAM : ARC_BRASS);
    rp_circle(canvas, at, RADIUS + 1, ARC_INK);
    rp_circle(canvas, at, RADIUS, goal);
    brush_polygon(canvas, half, STEPS + 1, (RpShapeDesc){pot});
    for (int side = -1; side <= 1; side += 2) {
        RpVec2 eye = {at.x, at.y + (float)side * RADIUS / 2};
        rp_circle(canvas, eye, RADIUS / 2.0f, side < 0 ? goal : pot);
        rp_circle(canvas, eye, 3, side < 0 ? pot : goal);
        rp_text(canvas, side < 0 ? "Recipe" : "Pot", rp_vec2(at.x + (float)side * 29, 60),
                ARC_PAPER, side < 0 ? RP_ALIGN_RIGHT : RP_ALIGN_LEFT, .outline = ARC_INK);
    }
}

static void draw_lid(const Room *room) {
    const Brew *brew = room->brew;
    int32_t lidded = brew->clock - recipe_ticks(room->recipe) +
                     room->tuning->alchemy.pot.lid_seconds * TICK_RATE;
    float falling = rp_clamp((float)-lidded / LID_TICKS, 0, 1);
    float rattle = lidded > 0 && brew->age / 3 % 4 == 0 ? 2 * room->heat + 0.5f : 0;
    float flown = room->after * room->after * 900;
    if (falling < 1 && flown < 150) {
        rp_sprite(room->canvas, SPRITE_CAULDRON_LID,
                  rp_vec2(BENCH_POT.x, BENCH_POT.y - rattle - 110 * falling * falling - flown));
    }
}

static void draw_pills(const Room *room) {
    RpCanvas *canvas = room->canvas;
    float risen = 1 - rp_pow(1 - rp_clamp(room->after - 0.15f, 0, 0.999f), 3);
    RpVec2 at = {BENCH_POT.x, BENCH_POT.y - 46 * risen};
    for (int i = 0; i < 12; i++) {
        RpVec2 tip = rp_vec2_polar(canvas->seconds * 0.4f + (float)i * RP_TAU / 12,
                                   (i % 2 ? 44 : 70) * risen);
        brush_spike(canvas, at, rp_vec2_add(at, tip), 12,
                    (RpShapeDesc){shaded(room->tint, 0.4f), .fade = 0.7f, .additive = true});
    }
    rp_particles(canvas, at, .age = room->after, .count = 9, .speed = 12, .radius = 44,
                 .seconds = 0.8f, .sprite = SPRITE_FX_TWINKLE, .stream = true);
    for (int i = 0; i < room->pills; i++) {
        float radius = room->pills > 1 ? (16 + 2.4f * (float)room->pills) * risen : 0;
        RpVec2 way =
            rp_vec2_polar(canvas->seconds * 1.2f + (float)i * RP_TAU / (float)room->pills, radius);
        RpVec2 pill = {at.x + way.x, at.y + way.y * 0.55f};
        rp_circle(canvas, pill, 10, tint_colour(room->tint), .fade = 0.7f, .additive = true);
        rp_sprite(canvas, SPRITE_PILL, pill, .tint = shaded(room->tint, 0.15f));
        rp_box(canvas, rp_rect(pill.x + 1, pill.y - 3, 2, 2), ARC_WHITE);
    }
}

void room_draw(RpCanvas *canvas, const Brew *brew) {
    const Tuning *tuning = canvas->tuning;
    Room room = {canvas,
                 tuning,
                 brew,
                 brew_recipe(brew, tuning),
                 shown_tint(brew),
                 brew->heat / MOST_HEAT,
                 (float)brew->after_ticks / TICK_RATE,
                 brew_result(brew, tuning).pills};
    bool spoiled = brew->done && !room.pills;
    room.tint = spoiled ? tint_of(shaded(room.tint, -rp_min(room.after * 2, 0.75f))) : room.tint;
    float blaze = room.heat * room.heat + (brew->tending > 0 ? 0.1f : 0);
    draw_light(&room);
    rp_sprite(canvas, SPRITE_FIREPIT, rp_vec2(BENCH_POT.x, BENCH_POT.y + 83));
    draw_flames(&room, 20 + 36 * room.heat, 14 + 110 * blaze, 8);
    rp_sprite(canvas, SPRITE_CAULDRON, BENCH_POT);
    draw_flames(&room, 16, 10 + 34 * room.heat, 4);
    rp_particles(canvas, rp_vec2(BENCH_POT.x, BENCH_POT.y + 76), .age = canvas->seconds + 2,
                 .count = 2 + rp_round(30 * blaze), .seconds = 1, .speed = 80, .angle = -RP_PI / 2,
                 .spread = 2.6f, .radius = 20, .gravity = {0, -50}, .stream = true,
                 .colors = {ARC_CREAM, ARC_GOLD, ARC_ORANGE, ARC_RED});
    draw_window(&room);
    draw_liquid(&room);
    draw_steam(&room, spoiled ? ARC_GREY : shaded(room.tint, 0.5f),
               spoiled ? 22 : 3 + rp_round(room.heat * 9), spoiled ? 2.2f : 1);
    for (int i = 0; i < brew->drops.count; i++) {
        draw_drop(&room, &brew->drops.items[i]);
    }
    if (!brew->done) {
        draw_taiji(&room);
    } else if (!spoiled) {
        draw_pills(&room);
    }
    draw_lid(&room);
}
