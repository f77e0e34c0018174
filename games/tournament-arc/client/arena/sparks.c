/* What each mark of a fight looks like as it ages. */
#include "assets.h"
#include "client/arena/shot.h"
#include "client/arena/skeleton.h"

enum { LONGEST_TICKS = 50 };

typedef struct Spark {
    RpCanvas *canvas;
    const Mark *mark;
    RpVec2 at;
    float ticks;
    float seconds;
    float size; /* by its weight */
    float way;  /* the angle in which it pushes */
    uint32_t seed;
} Spark;

static void ring(const Spark *spark, RpVec2 radii, float ticks, RpColor color) {
    float share = spark->ticks / ticks;
    float grown = 1 - (1 - share) * (1 - share) * 0.7f;
    if (share < 1) {
        brush_ellipse(spark->canvas, spark->at, rp_vec2_scale(radii, grown),
                      (RpShapeDesc){color, 1 + 2.5f * (1 - share)});
    }
}

static void scatter(const Spark *spark, float angle, float spread, Hues hues) {
    rp_particles(spark->canvas, spark->at, .age = spark->seconds + 0.02f, .seed = spark->seed,
                 .count = rp_round(spark->size * 0.6f), .seconds = 0.5f, .speed = spark->size * 12,
                 .angle = angle, .spread = spread, .drag = 4, .gravity = {0, 420}, .size = 3,
                 .colors = {hues.core, hues.bright, hues.body, hues.deep});
}

static void show_element(const Spark *spark) {
    Element element = spark->mark->element;
    if (element == ELEMENT_FIRE || element == ELEMENT_ICE) {
        bool fire = element == ELEMENT_FIRE;
        rp_particles(spark->canvas, spark->at, .age = spark->seconds, .seed = spark->seed,
                     .count = 9, .seconds = 0.5f, .speed = 150, .radius = 8, .drag = fire ? 6 : 1,
                     .gravity = {0, fire ? -260 : 520},
                     .sprite = fire ? SPRITE_FX_FLAME : SPRITE_FX_CHIP);
    }
    for (int i = 0; i < 4 && element == ELEMENT_LIGHTNING && spark->ticks < 16; i++) {
        int seed = rp_to_int(spark->ticks) / 2 * 4 + i;
        RpVec2 reach = rp_vec2_polar(brush_noise(seed, 0) * RP_TAU, spark->size * 1.2f);
        brush_lightning(spark->canvas, spark->at, rp_vec2_add(spark->at, reach), 1, seed,
                        hues_of(element));
    }
}

static void draw_hit(const Spark *spark) {
    Hues hues = hues_of(spark->mark->element);
    float share = spark->ticks / (7 + spark->size / 5);
    show_element(spark);
    if (spark->mark->weight == WEIGHT_HEAVY) {
        ring(spark, rp_vec2(30, 44), 13, hues.bright);
    }
    if (spark->mark->weight > WEIGHT_LIGHT && share < 0.7f) {
        RpVec2 cut = rp_vec2_polar(spark->way + (brush_noise((int)spark->seed, 9) - 0.5f) * 1.4f,
                                   spark->size * (1.3f + share));
        brush_spike(spark->canvas, rp_vec2_advance(spark->at, cut, -0.6f),
                    rp_vec2_add(spark->at, cut), 6 * (1 - share), (RpShapeDesc){hues.core});
    }
    brush_burst(spark->canvas, spark->at, spark->size, share, (int)spark->seed, hues);
    scatter(spark, spark->way, 2, hues);
}

static void draw_block(const Spark *spark) {
    Hues hues = {ARC_WHITE, ARC_SKY, ARC_AZURE, ARC_BLUE};
    if (spark->ticks < 9) {
        brush_ellipse(spark->canvas, spark->at, rp_vec2(7, 12 + spark->size / 2),
                      (RpShapeDesc){ARC_SKY, .fade = 0.4f + spark->ticks / 15});
    }
    ring(spark, rp_vec2(11, 16 + spark->size / 2), 11, ARC_FROST);
    brush_burst(spark->canvas, spark->at, 11, spark->ticks / 6, (int)spark->seed, hues);
    scatter(spark, spark->way + RP_PI, 2.6f, hues);
}

static void caption(const Spark *spark, const char *text, float rise, RpColor color) {
    RpVec2 at = {spark->at.x, spark->at.y - rise - rp_min(spark->ticks, 8)};
    if (spark->ticks < 40) {
        rp_text(spark->canvas, text, at, color, RP_ALIGN_CENTER, .outline = ARC_INK);
    }
}

static void draw_parry(const Spark *spark) {
    Hues hues = {ARC_WHITE, ARC_MINT, ARC_MINT, ARC_JADE};
    rp_flash(spark->canvas, ARC_WHITE, 0.4f - spark->ticks * 0.1f);
    ring(spark, rp_vec2(44, 44), 16, ARC_MINT);
    if (spark->ticks < 14) {
        brush_trigrams(spark->canvas, spark->at, rp_vec2(26, 26), spark->ticks * 0.1f, ARC_WHITE);
    }
    brush_burst(spark->canvas, spark->at, 38, spark->ticks / 12, (int)spark->seed, hues);
    caption(spark, "Parry!", 44, ARC_MINT);
}

static void draw_armour(const Spark *spark) {
    ring(spark, rp_vec2(20, 20), 10, ARC_ORANGE);
    scatter(spark, spark->way + RP_PI, 2, hues_of(ELEMENT_NONE));
}

static void draw_grab(const Spark *spark) {
    ring(spark, rp_vec2(26, 26), 9, ARC_CORAL);
}

static void draw_escape(const Spark *spark) {
    ring(spark, rp_vec2(40, 40), 14, ARC_WHITE);
    brush_burst(spark->canvas, spark->at, 30, spark->ticks / 10, 1, hues_of(ELEMENT_ICE));
    caption(spark, "Escape!", 44, ARC_SKY);
}

static void draw_whiff(const Spark *spark) {
    RpVec2 at = {spark->at.x + 32 * (float)spark->mark->facing, spark->at.y - 58};
    rp_particles(spark->canvas, at, .age = spark->seconds, .count = 4, .seconds = 0.6f, .speed = 30,
                 .gravity = {0, -70}, .sprite = SPRITE_FX_SMOKE);
    rp_particles(spark->canvas, at, .age = spark->seconds, .count = 6, .seconds = 0.7f, .speed = 36,
                 .gravity = {0, 200}, .size = 2,
                 .colors = {hues_of(spark->mark->element).body, ARC_GREY, ARC_SLATE});
    caption(spark, "No mana", 96, ARC_SKY);
}

static void draw_heave(const Spark *spark) {
    caption(spark, "Out of breath", 84, ARC_CORAL);
}

static void draw_dust(const Spark *spark) {
    bool hard = spark->mark->kind == MARK_FALL;
    if (spark->mark->at.y < -1) {
        ring(spark, rp_vec2(24, 6), 12, ARC_WHITE);
        return;
    }
    for (int side = 0; side < 2; side++) {
        rp_particles(spark->canvas, rp_vec2(spark->at.x, spark->at.y - 3), .age = spark->seconds,
                     .seed = spark->seed + (uint32_t)side, .count = hard ? 7 : 3,
                     .seconds = hard ? 0.55f : 0.35f, .speed = hard ? 300 : 170, .drag = 6,
                     .angle = side ? RP_PI + 0.1f : -0.1f, .spread = hard ? 0.4f : 0.15f,
                     .sprite = SPRITE_FX_DUST);
    }
}

static void draw_smoke(const Spark *spark) {
    for (int i = 0; i < 3; i++) {
        rp_particles(spark->canvas, rp_vec2(spark->at.x, spark->at.y - 12 - 22 * (float)i),
                     .age = spark->seconds, .seed = (uint32_t)i, .count = 6, .seconds = 0.42f,
                     .speed = 110, .radius = 10, .drag = 6, .gravity = {0, -120},
                     .sprite = SPRITE_FX_SMOKE);
    }
    ring(spark, rp_vec2(38, 8), 14, ARC_VIOLET);
}

static void draw_burst(const Spark *spark) {
    Hues hues = hues_of(spark->mark->element);
    show_element(spark);
    brush_burst(spark->canvas, spark->at, spark->size * 0.7f, spark->ticks / 8, 2, hues);
    scatter(spark, -RP_PI / 2, 3, hues);
}

static void draw_knockout(const Spark *spark) {
    rp_flash(spark->canvas, ARC_WHITE, 0.9f - spark->ticks * 0.2f);
}

/* In a grapple the bodies are where their poses put them, so a hit shows on the victim's chest. */
static RpVec2 place_of(const Shot *shot, const Mark *mark) {
    Actor victim = actor_of(shot->fight, shot->tuning, !mark->seat);
    if (mark->kind != MARK_HIT || !victim.holder) {
        return mark->at;
    }
    RpVec2 chest = edge_point(shot->tuning, victim.loadout, actor_pose(&victim, 0), EDGE_NONE, 1);
    return rp_vec2(victim.holder->at.x + chest.x * (float)victim.holder->facing, chest.y);
}

void sparks_draw(const Shot *shot) {
    static void (*const looks[RP_COUNT(MarkKind)])(const Spark *) = {
        [MARK_HIT] = draw_hit,       [MARK_BLOCK] = draw_block, [MARK_PARRY] = draw_parry,
        [MARK_ARMOUR] = draw_armour, [MARK_GRAB] = draw_grab,   [MARK_ESCAPE] = draw_escape,
        [MARK_WHIFF] = draw_whiff,   [MARK_HEAVE] = draw_heave, [MARK_JUMP] = draw_dust,
        [MARK_LAND] = draw_dust,     [MARK_FALL] = draw_dust,   [MARK_VANISH] = draw_smoke,
        [MARK_APPEAR] = draw_smoke,  [MARK_BURST] = draw_burst, [MARK_KNOCKOUT] = draw_knockout};
    static const float sizes[RP_COUNT(Weight)] = {16, 25, 34};
    for (int i = 0; i < shot->fight->marks.count; i++) {
        const Mark *mark = &shot->fight->marks.items[i];
        float ticks = (float)(shot->fight->tick - mark->tick);
        if (ticks < LONGEST_TICKS && mark->kind == MARK_CHARM) {
            charm_mark_draw(shot, mark, ticks);
        } else if (ticks < LONGEST_TICKS && looks[mark->kind]) {
            looks[mark->kind](&(Spark){shot->canvas, mark, shot_point(shot, place_of(shot, mark)),
                                       ticks, ticks / TICK_RATE, sizes[mark->weight],
                                       mark->facing < 0 ? RP_PI : 0, (uint32_t)mark->tick});
        }
    }
}
