/* What a fighter's own motion leaves in the air. Each is worked out from poses a few ticks old. */
#include "assets.h"
#include "client/arena/shot.h"
#include "client/arena/skeleton.h"

enum { TRAIL_SAMPLES = 14, GHOSTS = 3, MOTES = 8 };

#define TRAIL_TICKS 3.6f
#define GHOST_SPEED 4.0f /* pixels a tick, above which a move leaves after-images */

static RpVec2 edge_on_screen(const Actor *actor, const Puppet *puppet, Pose pose, Edge edge,
                             float share) {
    RpVec2 point = edge_point(actor->tuning, actor->loadout, pose, edge, share);
    return rp_vec2(puppet->at.x + point.x * (float)puppet->facing, puppet->at.y + point.y);
}

static RpVec2 edge_now(const Actor *actor, const Puppet *puppet, Edge edge, float share) {
    return edge_on_screen(actor, puppet, puppet->pose, edge, share);
}

/* A technique of no element is of pure chi, which is gold. */
static bool is_charged(const Actor *actor) {
    return (actor->move->element || actor->move->tree == TREE_TECHNIQUE) && !actor->fighter->dud;
}

static void draw_ghosts(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    const Fighter *fighter = actor->fighter;
    const Move *move = actor->move;
    int since = fighter->ticks - move->startup;
    bool swift = fabsf(fighter->velocity.x) > GHOST_SPEED || move->kind == MOVE_DODGE;
    for (int ghost = GHOSTS; ghost && swift && since < move->active + 2; ghost--) {
        float ago = rp_min((float)ghost * 2, (float)since + 1);
        Puppet image = *puppet;
        image.pose = actor_pose(actor, move->kind == MOVE_DODGE ? (float)since + 0.2f * ago : ago);
        image.at = rp_vec2_advance(image.at, fighter->velocity, -ago);
        image.ghost = is_charged(actor) ? hues_of(move->element).body : ARC_AZURE;
        image.fade = 0.62f + 0.1f * (float)ghost;
        if (since >= 0) {
            puppet_draw(canvas, &image, DEPTH_BODY, DEPTH_NEAR);
        }
    }
}

static void draw_dust(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    const Fighter *fighter = actor->fighter;
    float speed = fighter->velocity.x + fighter->slide * 0.3f;
    if (fabsf(speed) > GHOST_SPEED && !fighter_airborne(fighter)) {
        rp_particles(canvas, rp_vec2(puppet->at.x - speed * 2, puppet->at.y - 3),
                     .age = actor->seconds + 1, .count = 5, .seconds = 0.22f, .speed = 200,
                     .angle = speed > 0 ? RP_PI + 0.15f : -0.15f, .spread = 0.3f,
                     .sprite = SPRITE_FX_DUST, .stream = true);
    }
}

void flourish_behind(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    const Fighter *fighter = actor->fighter;
    draw_dust(canvas, actor, puppet);
    charms_behind(canvas, actor, puppet);
    if (fighter->stance != STANCE_MOVING) {
        return;
    }
    draw_ghosts(canvas, actor, puppet);
    if (fighter->flying && actor->loadout->kin < CLASS_COUNT) {
        rp_sprite(canvas, SPRITE_FX_CLOUD,
                  rp_vec2(puppet->at.x - 8 * (float)puppet->facing, puppet->at.y),
                  .flip_x = puppet->facing < 0);
    }
}

/* A crescent along the path of the tip, which thins toward its older end. */
static void draw_crescent(RpCanvas *canvas, const Actor *actor, const Puppet *puppet, Edge edge,
                          float span, Hues hues) {
    static const float depths[] = {0.72f, 0.34f};
    RpVec2 points[RP_LENGTH(depths)][2 * TRAIL_SAMPLES];
    for (int i = 0; i < TRAIL_SAMPLES; i++) {
        float share = (float)i / (TRAIL_SAMPLES - 1);
        Pose pose = actor_pose(actor, span * share * (0.4f + 0.6f * share));
        for (int band = 0; band < RP_LENGTH(depths); band++) {
            points[band][i] = edge_on_screen(actor, puppet, pose, edge, 1.05f);
            points[band][2 * TRAIL_SAMPLES - 1 - i] =
                edge_on_screen(actor, puppet, pose, edge, 1.05f - depths[band] * (1 - share));
        }
    }
    brush_polygon(canvas, points[0], 2 * TRAIL_SAMPLES, (RpShapeDesc){hues.body, .fade = 0.45f});
    brush_polygon(canvas, points[1], 2 * TRAIL_SAMPLES, (RpShapeDesc){hues.core, .fade = 0.08f});
}

static void draw_thrust(RpCanvas *canvas, RpVec2 root, RpVec2 tip, Hues hues) {
    RpVec2 along = rp_vec2_normalize(rp_vec2_sub(tip, root));
    brush_spike(canvas, rp_vec2_advance(tip, along, -2), rp_vec2_advance(tip, along, 9), 4,
                (RpShapeDesc){hues.core});
    for (int side = -1; side <= 1; side += 2) {
        RpVec2 aside = {-along.y * (float)side, along.x * (float)side};
        RpVec2 front = rp_vec2_advance(rp_vec2_advance(tip, along, -2), aside, 6);
        RpVec2 back = rp_vec2_advance(rp_vec2_advance(tip, along, -34), aside, 9);
        brush_spike(canvas, front, back, 2.4f, (RpShapeDesc){hues.core, .fade = 0.15f});
    }
}

static void draw_trail(RpCanvas *canvas, const Actor *actor, const Puppet *puppet, Edge edge) {
    const Move *move = actor->move;
    int since = actor->fighter->ticks - move->startup;
    Hues hues = is_charged(actor) ? hues_of(move->element) : (Hues){ARC_WHITE, .body = ARC_SKY};
    if (since < 0 || since > move->active + 1) {
        return;
    }
    float span = rp_min(TRAIL_TICKS, (float)since + 2.2f);
    Pose before = actor_pose(actor, span);
    RpVec2 root = edge_now(actor, puppet, edge, 0);
    RpVec2 tip = edge_now(actor, puppet, edge, 1);
    RpVec2 run = rp_vec2_sub(tip, edge_on_screen(actor, puppet, before, edge, 1));
    float ahead = rp_vec2_dot(rp_vec2_normalize(run), rp_vec2_normalize(rp_vec2_sub(tip, root)));
    bool turns = puppet->pose.arc != 0 ||
                 (edge == EDGE_BLADE && fabsf(before.blade - puppet->pose.blade) > 30);
    if (rp_vec2_length(run) < 6) {
        return;
    }
    if (turns || fabsf(ahead) < 0.85f) {
        draw_crescent(canvas, actor, puppet, edge, span, hues);
    } else if (ahead > 0) {
        draw_thrust(canvas, root, tip, hues);
    }
}

static void draw_surge(RpCanvas *canvas, const Actor *actor, RpVec2 tip) {
    Element element = actor->move->element;
    Hues hues = hues_of(element);
    int flicker = rp_to_int(actor->seconds * 30);
    rp_circle(canvas, tip, 12, hues.body, .fade = 0.6f);
    for (int i = 0; i < 5 && element; i++) {
        float stray = element == ELEMENT_ICE ? 0 : brush_noise(flicker, i);
        RpVec2 end = rp_vec2_add(tip, rp_vec2_polar(((float)i + stray) * RP_TAU / 5, 21));
        if (element == ELEMENT_ICE) {
            brush_spike(canvas, tip, end, 6, (RpShapeDesc){i % 2 ? hues.bright : hues.body});
        } else {
            brush_lightning(canvas, tip, end, 1, flicker + i, hues);
        }
    }
    if (!element) {
        brush_trigrams(canvas, tip, rp_vec2(10, 21), actor->seconds * 8, hues.bright);
    }
}

static void draw_burning(RpCanvas *canvas, const Actor *actor, const Puppet *puppet, Edge edge) {
    const Move *move = actor->move;
    Hues hues = hues_of(move->element);
    RpVec2 tip = edge_now(actor, puppet, edge, 1);
    if (move_phase(move, actor->fighter->ticks) == PHASE_ACTIVE && move->element == ELEMENT_FIRE) {
        rp_sprite(canvas, SPRITE_FX_FIREBALL, tip, .seconds = actor->seconds, .stretch = {1.5f, 1},
                  .flip_x = puppet->facing < 0,
                  .angle = move->travel.y < 0 ? -1.3f * (float)puppet->facing : 0);
    } else if (move_phase(move, actor->fighter->ticks) == PHASE_ACTIVE) {
        draw_surge(canvas, actor, tip);
    }
    for (int i = 0; i < 4; i++) {
        rp_particles(canvas, edge_now(actor, puppet, edge, 0.25f * (float)(i + 1)),
                     .age = actor->seconds + 1, .seed = (uint32_t)i, .count = 3, .seconds = 0.25f,
                     .speed = 70, .angle = -RP_PI / 2 - (float)puppet->facing * 0.8f, .spread = 1,
                     .size = 3, .colors = {hues.core, hues.body, hues.deep}, .stream = true,
                     .sprite = move->element == ELEMENT_FIRE ? SPRITE_FX_EMBER : 0);
    }
}

/* Power streams in to where the spell will leave. A dud looks the same until it fails. */
static void draw_gathering(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    const Move *move = actor->move;
    bool by_mouth = actor->tuning->look.build[actor->loadout->kin].on_all_fours;
    float share = (float)actor->fighter->ticks / (float)move->startup;
    Hues hues = hues_of(move->element);
    RpVec2 at = edge_now(actor, puppet, by_mouth ? EDGE_HEAD : EDGE_OFF, 1);
    if (move->spell.shape == SHAPE_LOB && !move->element) {
        rp_sprite(canvas, SPRITE_FX_ACORN, edge_now(actor, puppet, EDGE_HAND, 1));
        return;
    }
    brush_trigrams(canvas, puppet->at, rp_vec2(14 + 22 * share, 3 + 4 * share), actor->seconds * 3,
                   hues.body);
    for (int i = 0; i < MOTES; i++) {
        float left = 1 - fmodf(share * 2 + brush_noise(3, i), 1);
        RpVec2 way = rp_vec2_polar((float)i * RP_TAU / MOTES + brush_noise(4, i), 1);
        rp_line(canvas, rp_vec2_advance(at, way, 6 + 18 * left),
                rp_vec2_advance(at, way, 7 + 26 * left), i % 2 ? hues.bright : hues.body);
    }
    rp_circle(canvas, at, 4 + 5 * share, hues.deep, .fade = 0.4f);
    rp_circle(canvas, at, 2 + 4 * share, hues.body);
    rp_circle(canvas, at, 1 + 3 * share, hues.core);
}

/* A monster's eye glints as it winds up, in a colour that says how to answer. */
static void draw_warning(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    const Move *move = actor->move;
    static const RpColor by_height[RP_COUNT(Height)] = {ARC_WHITE, ARC_WHITE, ARC_SKY, ARC_GOLD};
    RpColor color = move->kind == MOVE_GRAB ? ARC_SCARLET : by_height[move->height];
    RpVec2 eye = edge_now(actor, puppet, EDGE_HEAD, 0.4f);
    float size = 20 * rp_sin(rp_min((float)(actor->fighter->ticks + 1) / 16, 1) * RP_PI);
    eye.y -= 6;
    for (int ray = 0; ray < 4 && size > 1; ray++) {
        RpVec2 tip = rp_vec2_add(eye, rp_vec2_polar((float)ray * RP_PI / 2, size));
        brush_spike(canvas, eye, tip, 3, (RpShapeDesc){color});
    }
}

static void draw_panting(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    RpVec2 mouth = edge_now(actor, puppet, EDGE_HEAD, 1);
    float way = (float)puppet->facing;
    float breath = fmodf(actor->seconds * 2.6f, 1);
    rp_sprite(canvas, SPRITE_FX_DUST, rp_vec2(mouth.x + way * (4 + 12 * breath), mouth.y + 5),
              .seconds = breath * 0.3f, .silhouette = ARC_WHITE, .fade = 0.2f);
    rp_particles(canvas, rp_vec2(mouth.x - way * 8, mouth.y - 10), .age = actor->seconds + 1,
                 .count = 5, .speed = 80, .angle = -RP_PI / 2, .spread = 2.2f, .gravity = {0, 260},
                 .size = 3, .colors = {ARC_FROST, ARC_SKY}, .stream = true);
}

void flourish_before(RpCanvas *canvas, const Actor *actor, const Puppet *puppet) {
    const Fighter *fighter = actor->fighter;
    const Move *move = actor->move;
    charms_before(canvas, actor, puppet);
    if (fighter->stance == STANCE_HEAVING) {
        draw_panting(canvas, actor, puppet);
    }
    if (fighter->stance == STANCE_STAGGERED) {
        RpVec2 head = edge_now(actor, puppet, EDGE_HEAD, 0);
        for (int i = 0; i < 3; i++) {
            RpVec2 way = rp_vec2_polar(actor->seconds * 9 + (float)i * RP_TAU / 3, 1);
            rp_sprite(canvas, SPRITE_FX_TWINKLE,
                      rp_vec2(head.x + way.x * 13, head.y - 22 + way.y * 3), .frame = 1,
                      .tint = ARC_GOLD);
        }
    }
    if (fighter->stance != STANCE_MOVING) {
        return;
    }
    Track track = actor_track(actor);
    Edge edge = track.first ? track.first->edge : EDGE_NONE;
    Phase phase = move_phase(move, fighter->ticks);
    if (edge) {
        draw_trail(canvas, actor, puppet, edge);
    }
    if (edge && is_charged(actor) && phase != PHASE_RECOVERY) {
        draw_burning(canvas, actor, puppet, edge);
    }
    bool gathers = move->tree == TREE_TECHNIQUE || (move->spell.shape && move->hands != HANDS_BOW);
    if (phase == PHASE_STARTUP && gathers) {
        draw_gathering(canvas, actor, puppet);
    }
    if (phase == PHASE_STARTUP && move->tree == TREE_MONSTER && move->kind <= MOVE_GRAB) {
        draw_warning(canvas, actor, puppet);
    }
}
