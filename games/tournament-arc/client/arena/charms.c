/* How enchantments and pills look: on whoever has them, on their victim, and as they act. */
#include "assets.h"
#include "client/arena/shot.h"
#include "client/arena/skeleton.h"

enum { THORNS = 9, LEECH_TICKS = 22, CLAP_TICKS = 16 };

typedef struct Wearer {
    RpCanvas *canvas;
    const Actor *actor;
    const Puppet *puppet;
    RpVec2 size;
    RpVec2 chest;
} Wearer;

static Wearer wearer_of(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    RpVec2 chest = edge_point(actor->tuning, actor->loadout, puppet->pose, EDGE_NONE, 1);
    return (Wearer){canvas,
                    actor,
                    puppet,
                    actor->tuning->fight.kin[actor->loadout->kin].size,
                    {puppet->at.x + chest.x * (float)puppet->facing, puppet->at.y + chest.y}};
}

static RpVec2 on_weapon(const Wearer *wearer, float share) {
    const Puppet *puppet = wearer->puppet;
    RpVec2 point =
        edge_point(wearer->actor->tuning, puppet->loadout, puppet->pose, EDGE_BLADE, share);
    point = puppet->loadout->outfit.weapon == WEAPON_BOW
                ? bow_point(wearer->actor->tuning, puppet, 2 * share - 1)
                : point;
    return rp_vec2(puppet->at.x + point.x * (float)puppet->facing, puppet->at.y + point.y);
}

static void draw_on_weapon(const Wearer *wearer, const Charm *charm) {
    RpCanvas *canvas = wearer->canvas;
    float seconds = wearer->actor->seconds;
    int flicker = rp_to_int(seconds * 15);
    bool rises = charm->virtue == VIRTUE_BURN;
    for (int i = 1; i <= 4; i++) {
        RpVec2 at = on_weapon(wearer, 0.24f * (float)i);
        rp_line(canvas, on_weapon(wearer, 0.24f * (float)(i - 1) + 0.04f), at, charm->colour,
                .thickness = 6, .fade = 0.5f + 0.15f * rp_sin(seconds * 7));
        if (charm->virtue != VIRTUE_SHOCK) {
            rp_particles(canvas, at, .age = seconds + 1, .seed = (uint32_t)(i + 8 * charm->virtue),
                         .count = rises ? 2 : 3, .seconds = rises ? 0.3f : 0.6f, .speed = 18,
                         .gravity = {0, rises ? -220 : 150}, .size = 4, .stream = true,
                         .colors = {charm->virtue == VIRTUE_CHILL ? ARC_WHITE : charm->colour,
                                    charm->colour},
                         .sprite = rises ? SPRITE_FX_EMBER : 0);
        } else if (i <= 1 + wearer->actor->fighter->charge) {
            /* There are more arcs as the clap comes nearer. */
            at = on_weapon(wearer, 0.3f + 0.7f * brush_noise(flicker, -i));
            RpVec2 reach = rp_vec2_polar(brush_noise(flicker, i) * RP_TAU, 13);
            brush_lightning(canvas, at, rp_vec2_add(at, reach), 1, flicker + i,
                            hues_of(ELEMENT_LIGHTNING));
        }
    }
}

/* A briar winds about the feet. Its far half is drawn behind them. */
static void draw_briar(const Wearer *wearer, RpColor colour, bool near) {
    for (int i = 0; i < THORNS; i++) {
        RpVec2 way = rp_vec2_polar(wearer->actor->seconds * 0.9f + (float)i * RP_TAU / THORNS, 1);
        RpVec2 root = {wearer->puppet->at.x + way.x * (wearer->size.x / 2 + 8),
                       wearer->puppet->at.y + way.y * 5 + 2};
        RpVec2 tip = {root.x + way.x * 7, root.y - (i % 2 ? 13.0f : 20.0f)};
        if (near == (way.y > 0)) {
            brush_spike(wearer->canvas, root, tip, 6, (RpShapeDesc){RP_PALETTE(28)});
            brush_spike(wearer->canvas, root, tip, 3, (RpShapeDesc){colour});
        }
    }
}

static void draw_bell(RpCanvas *canvas, RpVec2 feet, RpVec2 size, RpColor colour, float fade) {
    enum { STEPS = 10 };
    RpVec2 points[2 * STEPS];
    for (int i = 0; i < STEPS; i++) {
        float down = (float)(i * i) / ((STEPS - 1) * (STEPS - 1));
        float half = size.x * (0.8f * rp_min(sqrtf(down * 4), 1) + 0.2f * down * down * down);
        points[i] = rp_vec2(feet.x - half, feet.y - size.y * (1 - down));
        points[2 * STEPS - 1 - i] = rp_vec2(feet.x + half, points[i].y);
    }
    brush_polygon(canvas, points, 2 * STEPS, (RpShapeDesc){colour, .fade = 0.7f + 0.3f * fade});
    for (int i = 0; i + 1 < 2 * STEPS; i++) {
        rp_line(canvas, points[i], points[i + 1], ARC_BRONZE, .thickness = 3,
                .fade = i == STEPS - 1 ? 1 : 0.3f + 0.7f * fade);
        rp_line(canvas, points[i], points[i + 1], colour, .fade = i == STEPS - 1 ? 1 : fade);
    }
    brush_ellipse(canvas, feet, rp_vec2(size.x, 5), (RpShapeDesc){colour, 1, fade});
    brush_ellipse(canvas, rp_vec2(feet.x, feet.y - size.y - 3), rp_vec2(4, 4),
                  (RpShapeDesc){colour, 1, fade});
}

static RpVec2 bell_size(RpVec2 body) {
    return rp_vec2(body.x / 2 + 22, body.y + 14);
}

static void draw_wind(const Wearer *wearer, RpColor colour) {
    const Puppet *puppet = wearer->puppet;
    float speed = wearer->actor->fighter->velocity.x;
    for (int i = 0; i < 3; i++) {
        float angle = wearer->actor->seconds * 7 + (float)i * RP_TAU / 3;
        float y = puppet->at.y - 5 - 8 * (float)i;
        RpVec2 head = {puppet->at.x + rp_cos(angle) * 26, y + rp_sin(angle) * 4};
        RpVec2 tail = {puppet->at.x + rp_cos(angle - 1.7f) * 26 - speed * 9,
                       y + rp_sin(angle - 1.7f) * 4};
        brush_spike(wearer->canvas, head, tail, 5, (RpShapeDesc){i % 2 ? ARC_WHITE : colour});
    }
}

static void draw_glow(const Wearer *wearer, RpColor colour) {
    Puppet halo = *wearer->puppet;
    float swell = 4.5f + rp_sin(wearer->actor->seconds * 5);
    halo.ghost = colour;
    halo.fade = 0.62f;
    for (int i = 0; i < 4; i++) {
        halo.at =
            rp_vec2_add(wearer->puppet->at, rp_vec2_polar(((float)i + 0.5f) * RP_PI / 2, swell));
        puppet_draw(wearer->canvas, &halo, DEPTH_FAR, DEPTH_NEAR);
    }
    rp_particles(wearer->canvas, rp_vec2(wearer->chest.x, wearer->chest.y + 16), .count = 12,
                 .age = wearer->actor->seconds + 2, .seconds = 1, .speed = 4, .radius = 32,
                 .size = 3, .gravity = {0, -90}, .colors = {ARC_WHITE, colour, colour},
                 .stream = true);
}

static const Charm *charm_of(const Actor *actor, Virtue virtue) {
    return charm_boost(actor->tuning, actor->loadout, virtue).charm;
}

void charms_behind(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    Wearer wearer = wearer_of(canvas, actor, puppet);
    const Charm *thorns = charm_of(actor, VIRTUE_THORNS);
    const Charm *ward = charm_of(actor, VIRTUE_WARD);
    if (puppet->ghost) {
        return;
    }
    if (ward && !actor->fighter->unwarded_ticks) {
        draw_bell(canvas, puppet->at, bell_size(wearer.size), ward->colour,
                  0.25f + 0.15f * rp_sin(actor->seconds * 3));
    }
    if (thorns) {
        draw_briar(&wearer, thorns->colour, false);
    }
    if (actor->loadout->glow) {
        draw_glow(&wearer, actor->loadout->glow);
    }
}

static void draw_afflictions(const Wearer *wearer) {
    const Actor *actor = wearer->actor;
    if (actor->fighter->burn_ticks) {
        rp_particles(wearer->canvas, rp_vec2(wearer->chest.x, wearer->chest.y + 14), .count = 8,
                     .age = actor->seconds + 1, .seconds = 0.4f, .speed = 10, .radius = 15,
                     .gravity = {0, -300}, .sprite = SPRITE_FX_FLAME, .stream = true);
    }
    if (actor->fighter->chill_ticks) {
        Puppet rime = *wearer->puppet;
        rime.ghost = ARC_SKY;
        rime.fade = 0.7f;
        puppet_draw(wearer->canvas, &rime, DEPTH_FAR, DEPTH_NEAR);
        rp_sprite(wearer->canvas, SPRITE_FX_FROST, rp_vec2(rime.at.x, rime.at.y + 2),
                  .stretch = {1, rp_min((float)actor->fighter->chill_ticks / 60, 0.4f)});
    }
}

void charms_before(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    Wearer wearer = wearer_of(canvas, actor, puppet);
    for (Virtue virtue = VIRTUE_BURN; virtue < RP_COUNT(Virtue) && !puppet->ghost; virtue++) {
        const Charm *charm = charm_of(actor, virtue);
        if (charm && virtue == VIRTUE_THORNS) {
            draw_briar(&wearer, charm->colour, true);
        } else if (charm && virtue == VIRTUE_SWIFT) {
            draw_wind(&wearer, charm->colour);
        } else if (charm && charm->weapon && !puppet->empty_handed) {
            draw_on_weapon(&wearer, charm);
        }
    }
    draw_afflictions(&wearer);
}

static void draw_leeching(const Shot *shot, RpVec2 from, RpVec2 to, float ticks, RpColor colour) {
    for (int i = 0; i < 7; i++) {
        float share = (ticks - (float)i * 1.5f) / LEECH_TICKS;
        RpVec2 at = rp_vec2_lerp(from, to, share);
        at.y -= (brush_noise(5, i) * 190 - 50) * share * (1 - share);
        if (share > 0 && share < 1) {
            rp_circle(shot->canvas, at, 4, ARC_BLOOD);
            rp_circle(shot->canvas, at, 2.5f, colour);
        }
    }
}

void charm_mark_draw(const Shot *shot, const Mark *mark, float ticks) {
    const Fight *fight = shot->fight;
    const Loadout *loadout = &fight->loadouts[mark->seat];
    const Charm *charm = charm_boost(shot->tuning, loadout, mark->virtue).charm;
    bool on_owner = mark->virtue == VIRTUE_LEECH || mark->virtue == VIRTUE_WARD;
    RpVec2 feet = shot_point(shot, fight->fighters[on_owner ? mark->seat : !mark->seat].at);
    RpVec2 chest = {feet.x, feet.y - 50};
    RpVec2 at = shot_point(shot, mark->at);
    float share = ticks / CLAP_TICKS;
    if (mark->virtue == VIRTUE_SHOCK && share < 1) {
        brush_lightning(shot->canvas, rp_vec2(at.x, 0), at, 7 * (1 - share), fight->tick / 2,
                        hues_of(ELEMENT_LIGHTNING));
    } else if (mark->virtue == VIRTUE_LEECH) {
        draw_leeching(shot, at, chest, ticks, charm->colour);
    } else if (mark->virtue == VIRTUE_THORNS) {
        brush_burst(shot->canvas, chest, 34, share, mark->tick,
                    (Hues){charm->colour, .body = RP_PALETTE(28)});
    } else if (mark->virtue == VIRTUE_WARD && share < 1) {
        RpVec2 size = bell_size(shot->tuning->fight.kin[loadout->kin].size);
        draw_bell(shot->canvas, feet, rp_vec2_scale(size, 1 + 0.3f * share), ARC_CREAM, share);
    }
    if (mark->damage && ticks < 40) {
        const char *text =
            rp_format(shot->canvas, "%s %s%d", charm->title, on_owner ? "+" : "-", mark->damage);
        float rise = 46 + rp_min(ticks, 8) + (mark->virtue >= VIRTUE_THORNS ? 10.0f : 0);
        rp_text(shot->canvas, text, rp_vec2(chest.x, chest.y - rise), charm->colour,
                RP_ALIGN_CENTER, .outline = ARC_INK);
    }
}
