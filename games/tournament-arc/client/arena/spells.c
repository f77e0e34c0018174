/* How spells look. A look follows from a shape and an element, so an invented spell has one too. */
#include "assets.h"
#include "client/arena/shot.h"

#define SKY_HEIGHT 176.0f /* of the clouds that lightning comes from */

typedef struct Shown {
    RpCanvas *canvas;
    const Spell *spell;
    const Move *move;
    RpRect box; /* on the screen, as are the rest */
    RpVec2 middle;
    RpVec2 ground;
    Hues hues;
    float seconds;
    float warned; /* the share of its delay that has passed */
    float lived;  /* ticks since it became dangerous; negative before */
    int flicker;  /* a seed that changes 30 times a second */
} Shown;

static void draw_orb(const Shown *sight, RpVec2 at, float radius) {
    RpCanvas *canvas = sight->canvas;
    rp_circle(canvas, at, radius * 1.4f + (float)(sight->flicker % 2), sight->hues.deep,
              .fade = 0.55f);
    rp_circle(canvas, at, radius, sight->hues.body);
    rp_circle(canvas, at, radius * 0.78f, sight->hues.bright);
    rp_circle(canvas, at, radius * 0.5f, sight->hues.core);
}

static void draw_arrow(const Shown *sight) {
    float angle = rp_vec2_angle(sight->spell->velocity);
    RpVec2 way = rp_vec2_polar(angle, 1);
    RpVec2 tip = rp_vec2_advance(sight->middle, way, sight->box.width / 2);
    bool charged = sight->move->tree == TREE_TECHNIQUE;
    float trail = rp_min(30 + sight->lived * 8, charged || sight->move->impact ? 110 : 64);
    brush_spike(
        sight->canvas, rp_vec2_advance(tip, way, 4), rp_vec2_advance(tip, way, -trail),
        charged ? 13 : 3 + 2 * (float)sight->move->weight,
        (RpShapeDesc){charged ? sight->hues.body : ARC_WHITE, .fade = charged ? 0.2f : 0.6f});
    arrow_draw(sight->canvas, tip, angle, charged ? sight->hues.core : 0);
}

/* Bands of a moon that bulges the way that it flies. */
static void draw_crescent(const Shown *sight) {
    enum { STEPS = 13 };
    const RpColor bands[] = {sight->hues.deep, sight->hues.body, sight->hues.bright,
                             sight->hues.core};
    float way = (float)sight->spell->facing;
    for (int band = 0; band < RP_LENGTH(bands); band++) {
        RpVec2 points[2 * STEPS];
        for (int i = 0; i < STEPS; i++) {
            RpVec2 rim = rp_vec2_polar(RP_PI * ((float)i / (STEPS - 1) - 0.5f), 1);
            float y = sight->middle.y + rim.y * sight->box.height / 2;
            points[i] = rp_vec2(sight->middle.x + way * (rim.x * 34 - 24), y);
            points[2 * STEPS - 1 - i] =
                rp_vec2(points[i].x - way * rim.x * (22 - 5.5f * (float)band), y);
        }
        brush_polygon(sight->canvas, points, 2 * STEPS,
                      (RpShapeDesc){bands[band], .fade = band ? 0 : 0.4f});
    }
}

/* Fins that tear along the floor, the tallest in front. */
static void draw_wave(const Shown *sight) {
    float way = (float)sight->spell->facing;
    for (int fin = 4; fin >= 0; fin--) {
        float height = (sight->box.height + 12) * (1 - 0.17f * (float)fin) *
                       (0.85f + 0.3f * brush_noise(sight->flicker, fin));
        RpVec2 root = {sight->ground.x + way * (10 - 9 * (float)fin), sight->ground.y + 3};
        RpVec2 tip = {root.x - way * height * 0.35f, root.y - height};
        brush_spike(sight->canvas, root, tip, 14, (RpShapeDesc){sight->hues.deep});
        brush_spike(sight->canvas, root, rp_vec2_lerp(root, tip, 0.85f), 9,
                    (RpShapeDesc){sight->hues.body});
        brush_spike(sight->canvas, root, rp_vec2_lerp(root, tip, 0.6f), 4,
                    (RpShapeDesc){sight->hues.core});
    }
}

static void draw_missile(const Shown *sight) {
    static void (*const shaped[RP_COUNT(Missile)])(const Shown *) = {[MISSILE_ARROW] = draw_arrow,
                                                                     [MISSILE_WAVE] = draw_wave,
                                                                     [MISSILE_CRESCENT] =
                                                                         draw_crescent};
    const Spell *spell = sight->spell;
    RpCanvas *canvas = sight->canvas;
    Hues hues = sight->hues;
    float angle = rp_vec2_angle(spell->velocity);
    float radius = sight->box.height / 2;
    rp_particles(canvas, sight->middle, .age = sight->lived / TICK_RATE,
                 .count = sight->move->tree == TREE_INNATE ? 1 : 16, .seconds = 0.3f,
                 .speed = rp_vec2_length(spell->velocity) * 50, .radius = radius,
                 .angle = angle + RP_PI, .spread = 0.35f, .size = spell->element ? 3 : 1,
                 .colors = {hues.bright, hues.body, hues.deep}, .stream = true,
                 .sprite = sight->move->spell.missile && spell->element == ELEMENT_FIRE
                               ? SPRITE_FX_FLAME
                               : 0);
    if (shaped[sight->move->spell.missile]) {
        shaped[sight->move->spell.missile](sight);
    } else if (spell->element == ELEMENT_FIRE) {
        rp_sprite(canvas, SPRITE_FX_FIREBALL, sight->middle, .seconds = sight->seconds,
                  .angle = angle);
    } else if (spell->element == ELEMENT_ICE) {
        rp_sprite(canvas, SPRITE_FX_ICICLE,
                  rp_vec2_add(sight->middle, rp_vec2_polar(angle, radius)),
                  .angle = angle - RP_PI / 2);
    } else if (spell->element == ELEMENT_LIGHTNING) {
        draw_orb(sight, sight->middle, radius * 0.8f);
        for (int i = 0; i < 4; i++) {
            RpVec2 reach = rp_vec2_polar(brush_noise(sight->flicker, i) * RP_TAU, radius * 2.2f);
            brush_lightning(canvas, sight->middle, rp_vec2_add(sight->middle, reach), 1,
                            sight->flicker + i, hues);
        }
        rp_sprite(canvas, SPRITE_FX_TWINKLE, sight->middle, .seconds = sight->seconds, .scale = 2);
    } else if (sight->move->spell.shape == SHAPE_LOB) {
        rp_sprite(canvas, SPRITE_FX_ACORN, sight->middle, .angle = sight->seconds * 14);
    } else {
        draw_orb(sight, sight->middle, radius);
    }
}

static void draw_converging(const Shown *sight) {
    if (sight->lived >= 0) {
        draw_missile(sight);
        return;
    }
    float radius = 12 + 12 * rp_min(sight->warned * 3, 1);
    brush_trigrams(sight->canvas, sight->middle, rp_vec2(radius, radius), sight->seconds * 4,
                   sight->hues.bright);
    draw_orb(sight, sight->middle, 3 + 7 * sight->warned);
}

static void draw_thunderbolt(const Shown *sight) {
    RpCanvas *canvas = sight->canvas;
    bool great = sight->move->weight == WEIGHT_HEAVY;
    RpVec2 sky = {sight->ground.x, sight->ground.y - SKY_HEIGHT};
    float left = 1 - sight->lived / (float)(sight->move->spell.life + AFTERGLOW_TICKS);
    if (sight->lived < 0) {
        RpVec2 leader = rp_vec2_lerp(sky, sight->ground, 0.1f + 0.25f * sight->warned);
        brush_lightning(canvas, sky, leader, 1, sight->flicker, sight->hues);
    } else {
        float width = (great ? 11.0f : 6.0f) * left * left;
        rp_flash(canvas, ARC_LILAC, 0.22f - sight->lived * 0.08f);
        rp_box(canvas, rp_rect(sight->box.x, sky.y, sight->box.width, SKY_HEIGHT), ARC_VIOLET,
               .fade = 1 - 0.3f * left * left);
        for (int i = 0; i < (great ? 4 : 2); i++) {
            RpVec2 fork = {sky.x + (brush_noise(sight->flicker, i) - 0.5f) * 2 * sight->box.width,
                           sight->ground.y - brush_noise(sight->flicker, -i) * 70};
            brush_lightning(canvas, rp_vec2_lerp(sky, sight->ground, 0.2f), fork, 1, i,
                            sight->hues);
        }
        brush_lightning(canvas, sky, sight->ground, width, sight->flicker, sight->hues);
        brush_burst(canvas, sight->ground, great ? 44 : 28, 1 - left, 5, sight->hues);
    }
    rp_sprite(canvas, SPRITE_FX_STORM, sky, .frame = sight->lived >= 0 && left > 0.6f,
              .stretch = {great ? 1.5f : 1, 1},
              .fade = sight->lived < 0 ? 1 - rp_min(0.3f + sight->warned * 3, 1) : 1 - 3 * left);
}

static void draw_chips(const Shown *sight) {
    rp_particles(sight->canvas, sight->ground, .age = sight->lived / TICK_RATE, .count = 7,
                 .seed = (uint32_t)sight->spell->index, .seconds = 0.3f, .speed = 190,
                 .angle = -RP_PI / 2, .spread = 2.2f, .gravity = {0, 600},
                 .sprite = SPRITE_FX_CHIP);
}

static void draw_hail(const Shown *sight) {
    float fall = rp_clamp((sight->lived + 4) / 6, 0, 1);
    RpVec2 tip = {sight->ground.x, sight->ground.y - (sight->box.height - 20) * (1 - fall * fall)};
    if (fall > 0 && fall < 1) {
        brush_spike(sight->canvas, tip, rp_vec2(tip.x, tip.y - 90), 8,
                    (RpShapeDesc){ARC_FROST, .fade = 0.5f});
    }
    rp_sprite(sight->canvas, SPRITE_FX_ICICLE, tip, .scale = rp_min(0.3f + sight->warned * 2, 1),
              .fade = (sight->lived - (float)sight->move->spell.life - 4) / 8);
    if (sight->lived >= 0) {
        draw_chips(sight);
    }
}

/* Ice or flame comes up out of the floor. */
static void draw_eruption(const Shown *sight) {
    float grown = rp_min((sight->lived + 1) / 3, 1);
    float fade = (sight->lived - (float)sight->move->spell.life) / AFTERGLOW_TICKS;
    if (sight->spell->element == ELEMENT_ICE) {
        rp_sprite(sight->canvas, SPRITE_FX_FROST, sight->ground, .stretch = {1, grown},
                  .fade = fade);
        draw_chips(sight);
        return;
    }
    rp_particles(sight->canvas, sight->ground, .age = (sight->lived + 3) / TICK_RATE, .count = 30,
                 .seconds = 0.35f, .speed = sight->box.height * 5, .angle = -RP_PI / 2,
                 .spread = 0.15f, .radius = sight->box.width / 3,
                 .sprite = sight->spell->element ? SPRITE_FX_FLAME : SPRITE_FX_DUST);
}

static void draw_spot(const Shown *sight) {
    if (sight->spell->element == ELEMENT_LIGHTNING) {
        draw_thunderbolt(sight);
    } else if (sight->spell->element == ELEMENT_ICE && sight->move->height == HEIGHT_OVERHEAD) {
        draw_hail(sight);
    } else if (sight->lived >= 0) {
        draw_eruption(sight);
    }
}

static void draw_aura(const Shown *sight) {
    enum { SHARDS = 12 };
    float share = rp_max(sight->lived, 0) / (float)sight->move->spell.life;
    float radius = sight->box.width / 2 * rp_min(0.7f + share * 2, 1);
    RpVec2 radii = {radius, radius};
    brush_ellipse(sight->canvas, sight->middle, radii,
                  (RpShapeDesc){sight->hues.body, .fade = 0.7f + share * 0.3f});
    brush_ellipse(sight->canvas, sight->middle, radii,
                  (RpShapeDesc){sight->hues.bright, 1 + 3 * (1 - share)});
    for (int i = 0; i < SHARDS; i++) {
        float angle = (float)i * RP_TAU / SHARDS + share * 0.9f;
        RpVec2 tip = rp_vec2_add(sight->middle, rp_vec2_polar(angle, radius + 4 + 8 * share));
        bool ice = sight->spell->element == ELEMENT_ICE;
        RpVec2 root = rp_vec2_lerp(tip, sight->middle, 0.4f);
        if (ice) {
            rp_sprite(sight->canvas, SPRITE_FX_ICICLE, tip, .angle = angle - RP_PI / 2,
                      .scale = i % 2 ? 0.4f : 0.6f, .fade = share * 4 - 3);
        } else if (sight->spell->element == ELEMENT_FIRE) {
            rp_sprite(sight->canvas, SPRITE_FX_FLAME, rp_vec2_lerp(tip, root, 0.5f), .scale = 1.5f,
                      .angle = angle + RP_PI / 2, .frame = rp_to_int(share * 5));
        } else {
            brush_spike(sight->canvas, root, tip, 7 * (1 - share), (RpShapeDesc){sight->hues.core});
        }
    }
}

/* A wavering tongue that swells from its mouth. */
static void draw_tongue(const Shown *sight, float girth, RpColor color) {
    enum { STEPS = 30 };
    RpVec2 points[2 * STEPS];
    float way = (float)sight->spell->facing;
    for (int i = 0; i < STEPS; i++) {
        float share = (float)i / (STEPS - 1);
        float along = share * sight->box.width;
        float half = girth * rp_min(0.25f + along / 70, 1) * rp_min((1 - share) * 12, 1);
        float x = sight->middle.x + way * (along - sight->box.width / 2);
        float phase = along * 0.13f - sight->seconds * 44;
        points[i] = rp_vec2(x, sight->middle.y - half * (0.85f + 0.2f * rp_sin(phase)));
        points[2 * STEPS - 1 - i] =
            rp_vec2(x, sight->middle.y + half * (0.85f + 0.2f * rp_sin(phase * 0.8f + 2)));
    }
    brush_polygon(sight->canvas, points, 2 * STEPS, (RpShapeDesc){color});
}

static void draw_jet(const Shown *sight) {
    float left = rp_min(((float)sight->move->spell.life - sight->lived) / 6, 1);
    float girth = sight->box.height / 2 * left;
    float way = (float)sight->spell->facing;
    RpVec2 mouth = {sight->middle.x - way * sight->box.width / 2, sight->middle.y};
    draw_tongue(sight, girth, sight->hues.deep);
    for (int i = 0; i < 26 && sight->spell->element == ELEMENT_FIRE; i++) {
        float share = fmodf(sight->seconds * 2.2f + brush_noise(6, i), 1);
        float stray = (i % 2 ? 0.8f : -0.9f) * girth * rp_min(share * 4, 1);
        rp_sprite(sight->canvas, SPRITE_FX_FLAME,
                  rp_vec2(mouth.x + way * share * sight->box.width, mouth.y + stray),
                  .frame = rp_to_int(share * 3 + brush_noise(7, i) * 3), .fade = 1 - left);
    }
    draw_tongue(sight, girth * 0.78f, sight->hues.body);
    draw_tongue(sight, girth * 0.55f, sight->hues.bright);
    draw_tongue(sight, girth * 0.28f, sight->hues.core);
    brush_trigrams(sight->canvas, rp_vec2(mouth.x + way * 10, mouth.y), rp_vec2(7, girth + 8),
                   sight->seconds * 8, sight->hues.bright);
}

static void draw_wall(const Shown *sight) {
    RpVec2 size = rp_sprite_size(sight->canvas, SPRITE_FX_GLACIER);
    float grown = rp_min((sight->lived + 2) / 4, 1);
    bool ice = sight->spell->element == ELEMENT_ICE;
    if (sight->lived < 0) {
        return;
    }
    rp_sprite(sight->canvas, SPRITE_FX_GLACIER, sight->ground,
              .stretch = {1, grown * (sight->box.height + 8) / size.y},
              .tint = ice ? 0 : sight->hues.body,
              .frame = sight->lived > (float)sight->move->spell.life * 0.8f);
    rp_particles(sight->canvas, sight->middle, .age = sight->seconds, .count = 3, .speed = 1,
                 .radius = 22, .sprite = SPRITE_FX_TWINKLE, .stream = true);
    draw_chips(sight);
}

static Shown sight_of(const Shot *shot, const Spell *spell) {
    const Move *move = spell_move(shot->fight, shot->tuning, spell);
    RpRect box = spell_box(shot->fight, shot->tuning, spell);
    RpVec2 corner = shot_point(shot, rp_vec2(box.x, box.y));
    RpVec2 middle = {corner.x + box.width / 2, corner.y + box.height / 2};
    return (Shown){shot->canvas,
                   spell,
                   move,
                   {corner.x, corner.y, box.width, box.height},
                   middle,
                   {middle.x, shot->origin.y},
                   hues_of(spell->element),
                   (float)shot->fight->tick / TICK_RATE,
                   rp_min((float)(spell->age + 1) / (float)(move->spell.delay + 1), 1),
                   (float)(spell->age - move->spell.delay),
                   shot->fight->tick / 2 + spell->index * 7};
}

void spell_marks_draw(const Shot *shot) {
    for (int i = 0; i < shot->fight->spells.count; i++) {
        Shown sight = sight_of(shot, &shot->fight->spells.items[i]);
        Shape shape = sight.move->spell.shape;
        RpVec2 radii = {sight.box.width / 2 + 4, 6};
        if (sight.spell->age < 0 || sight.spell->spent) {
            continue;
        }
        if (shape == SHAPE_BOLT || shape == SHAPE_LOB) {
            brush_ellipse(shot->canvas, sight.ground, rp_vec2(radii.x, 3),
                          (RpShapeDesc){sight.move->tree == TREE_INNATE ? ARC_INK : sight.hues.body,
                                        .fade = 0.6f});
        } else if (sight.lived < 0 && shape != SHAPE_CONVERGE) {
            brush_ellipse(shot->canvas, sight.ground, radii,
                          (RpShapeDesc){sight.hues.deep, .fade = 0.3f});
            brush_trigrams(shot->canvas, sight.ground, radii, sight.seconds * 5, sight.hues.core);
            brush_ellipse(shot->canvas, sight.ground,
                          rp_vec2_scale(radii, 1.7f - 0.7f * sight.warned),
                          (RpShapeDesc){sight.hues.bright, 1});
            rp_box(shot->canvas, sight.box, sight.hues.body, .fade = 0.95f - 0.15f * sight.warned);
        }
    }
}

void spells_draw(const Shot *shot) {
    static void (*const looks[RP_COUNT(Shape)])(const Shown *) = {
        [SHAPE_BOLT] = draw_missile, [SHAPE_LOB] = draw_missile,        [SHAPE_SPOT] = draw_spot,
        [SHAPE_SEEKER] = draw_spot,  [SHAPE_AURA] = draw_aura,          [SHAPE_JET] = draw_jet,
        [SHAPE_WALL] = draw_wall,    [SHAPE_CONVERGE] = draw_converging};
    for (int i = 0; i < shot->fight->spells.count; i++) {
        Shown sight = sight_of(shot, &shot->fight->spells.items[i]);
        if (sight.spell->age >= 0 && !sight.spell->spent && looks[sight.move->spell.shape]) {
            looks[sight.move->spell.shape](&sight);
        }
    }
}
