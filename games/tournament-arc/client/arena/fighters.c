/* The two fighters on the stage, and one on its own in a menu. */
#include "client/arena/arena.h"
#include "client/arena/shot.h"
#include "client/arena/skeleton.h"

enum { FLASH_TICKS = 3, PORTRAIT = 32, CALL_Y = 92 };

#define FACE_GAP 10.0f
#define MOST_ROOM 24.0f

static void draw_shadow(RpCanvas *canvas, const Puppet *puppet, float floor) {
    const Tuning *tuning = canvas->tuning;
    RpVec2 chest = edge_point(tuning, puppet->loadout, puppet->pose, EDGE_NONE, 1);
    float near = 1 - rp_clamp((floor - puppet->at.y) / 260, 0, 0.6f);
    float width = tuning->fight.kin[puppet->loadout->kin].size.x * 0.4f + 10 +
                  fabsf(chest.x - puppet->pose.hip.x) * 0.4f;
    float middle = (chest.x + puppet->pose.hip.x) / 2 * (float)puppet->facing;
    brush_ellipse(canvas, rp_vec2(puppet->at.x + middle, floor), rp_vec2(width * near, 4.4f * near),
                  (RpShapeDesc){ARC_INK, .fade = 1 - 0.42f * near});
}

/* The blow that has just met a fighter, or NULL. */
static const Mark *blow_on(const Fight *fight, int seat) {
    for (int i = fight->marks.count - 1; i >= 0 && fight->hit_stop; i--) {
        const Mark *mark = &fight->marks.items[i];
        bool lands =
            mark->kind == MARK_HIT || mark->kind == MARK_BLOCK || mark->kind == MARK_ARMOUR;
        if (lands && mark->seat != seat &&
            mark->tick == fight->marks.items[fight->marks.count - 1].tick) {
            return mark;
        }
    }
    return NULL;
}

static void show_blow(const Shot *shot, const Mark *mark, Puppet *puppet) {
    static const RpColor washes[RP_COUNT(Element)] = {0xfbfaf2d0, 0xfbc740d0, 0xe3b8f0d0,
                                                      0x8fd3f4d0};
    const Fight *fight = shot->fight;
    float shudder = rp_min((float)fight->hit_stop * 0.4f, mark->kind == MARK_HIT ? 3 : 1);
    puppet->at.x += shot->canvas->reduce_shake ? 0 : shudder * (fight->tick / 2 % 2 ? 1.0f : -1.0f);
    if (mark->kind == MARK_ARMOUR) {
        puppet->outline = ARC_GOLD;
    } else if (mark->kind == MARK_BLOCK) {
        puppet->outline = ARC_SKY;
    } else if (fight->tick - mark->tick < FLASH_TICKS && !shot->canvas->reduce_flashes) {
        puppet->wash = washes[mark->element];
    } else if (mark->element) {
        puppet->outline = hues_of(mark->element).body;
    }
}

static void show_move(const Actor *actor, Puppet *puppet) {
    const Fighter *fighter = actor->fighter;
    const Move *move = actor->move;
    Phase phase = move_phase(move, fighter->ticks);
    if (move->kind == MOVE_VANISH && !fighter->dud && phase == PHASE_ACTIVE) {
        puppet->ghost = ARC_PURPLE;
        puppet->fade = rp_min(0.4f + (float)(fighter->ticks - move->startup) * 0.25f, 1);
    } else if (move->kind == MOVE_DODGE && phase == PHASE_ACTIVE) {
        puppet->wash = 0x8fd3f450;
    } else if (move->kind == MOVE_PARRY && phase == PHASE_ACTIVE) {
        puppet->outline = ARC_MINT;
    } else if (fighter->hits_borne < move->armour && phase != PHASE_RECOVERY) {
        puppet->outline = ARC_ORANGE;
    }
}

static Puppet staged(const Shot *shot, const Actor *actor, int seat) {
    const Fight *fight = shot->fight;
    const Mark *blow = blow_on(fight, seat);
    Puppet puppet = actor_puppet(actor, shot_point(shot, actor_anchor(actor)->at));
    puppet.rival = seat && fight->loadouts[0].kin == fight->loadouts[1].kin;
    if (actor->fighter->stance == STANCE_MOVING) {
        show_move(actor, &puppet);
    }
    if (blow) {
        show_blow(shot, blow, &puppet);
    }
    if (shot_is_knockout(fight) && !shot->canvas->reduce_flashes) {
        puppet.wash = puppet.outline = ARC_INK;
    }
    return puppet;
}

/* A lunge at close quarters would bury one head in the other, so both are drawn a little back. */
static void make_room(const Shot *shot, Puppet puppets[2]) {
    RpVec2 faces[2];
    for (int seat = 0; seat < 2; seat++) {
        const Puppet *puppet = &puppets[seat];
        RpVec2 face = edge_point(shot->tuning, puppet->loadout, puppet->pose, EDGE_HEAD, 1);
        faces[seat] = rp_vec2(puppet->at.x + face.x * (float)puppet->facing, puppet->at.y + face.y);
    }
    float way = (float)puppets[0].facing;
    float facing = rp_clamp((puppets[1].at.x - puppets[0].at.x) * way / 16, 0, 1);
    float level = rp_clamp(2 - fabsf(faces[0].y - faces[1].y) / 30, 0, 1);
    float room =
        rp_clamp(FACE_GAP - (faces[1].x - faces[0].x) * way, 0, MOST_ROOM) * level * facing;
    if (puppets[0].facing != puppets[1].facing) {
        puppets[0].at.x -= way * room / 2;
        puppets[1].at.x += way * room / 2;
    }
}

/* Whoever holds or strikes is in front, and otherwise the smaller. */
static int front_seat(const Shot *shot, const Actor actors[2]) {
    float ranks[2];
    for (int seat = 0; seat < 2; seat++) {
        const Actor *actor = &actors[seat];
        bool attacks = !actor->holder && actor->move && actor->move->kind >= MOVE_FEINT;
        ranks[seat] = (attacks ? 1000.0f : 0) - shot->tuning->fight.kin[actor->loadout->kin].size.x;
    }
    return ranks[1] > ranks[0];
}

/* A technique's name sweeps in on a stroke of its colour, on its maker's side of the screen. */
static void call_out(RpCanvas *canvas, const Actor *actor, int seat) {
    const Move *move = actor->move;
    if (actor->fighter->stance != STANCE_MOVING || move->tree != TREE_TECHNIQUE) {
        return;
    }
    Hues hues = hues_of(move->element);
    float way = seat ? -1 : 1;
    float width = rp_text_size(canvas, move->title).x;
    float late = rp_max(1 - (float)actor->fighter->ticks / 6, 0);
    float fade = rp_clamp(1 - (float)(move_length(move) - actor->fighter->ticks) / 8, 0, 1);
    float x = canvas->width / 2 - way * (canvas->width / 2 - 30 - width / 2 + late * late * 90);
    const RpVec2 stroke[] = {{x - way * (width / 2 + 60), CALL_Y - 5},
                             {x + way * (width / 2 + 22), CALL_Y - 5},
                             {x + way * (width / 2 + 10), CALL_Y + 12},
                             {x - way * (width / 2 + 60), CALL_Y + 12}};
    brush_polygon(canvas, stroke, RP_LENGTH(stroke), (RpShapeDesc){hues.deep, .fade = fade});
    rp_line(canvas, stroke[0], stroke[1], hues.bright, .fade = fade);
    rp_line(canvas, stroke[2], stroke[3], hues.bright, .fade = fade);
    rp_text(canvas, move->title, rp_vec2(x, CALL_Y), ARC_WHITE, RP_ALIGN_CENTER, .outline = ARC_INK,
            .fade = fade);
}

void calls_draw(const Shot *shot) {
    for (int seat = 0; seat < 2; seat++) {
        Actor actor = actor_of(shot->fight, shot->tuning, seat);
        call_out(shot->canvas, &actor, seat);
    }
}

void fighters_draw(const Shot *shot) {
    RpCanvas *canvas = shot->canvas;
    const Actor actors[2] = {actor_of(shot->fight, shot->tuning, 0),
                             actor_of(shot->fight, shot->tuning, 1)};
    Puppet puppets[2] = {staged(shot, &actors[0], 0), staged(shot, &actors[1], 1)};
    int front = front_seat(shot, actors);
    bool entwined = actors[!front].holder;
    if (!entwined) {
        make_room(shot, puppets);
    }
    for (int seat = 0; seat < 2; seat++) {
        draw_shadow(canvas, &puppets[seat], shot->origin.y);
        flourish_behind(canvas, &actors[seat], &puppets[seat]);
    }
    if (entwined) {
        puppet_draw(canvas, &puppets[front], DEPTH_FAR, DEPTH_FAR);
    }
    puppet_draw(canvas, &puppets[!front], DEPTH_FAR, DEPTH_NEAR);
    puppet_draw(canvas, &puppets[front], entwined ? DEPTH_BODY : DEPTH_FAR, DEPTH_NEAR);
    for (int seat = 0; seat < 2; seat++) {
        flourish_before(canvas, &actors[seat], &puppets[seat]);
    }
}

static void draw_alone(RpCanvas *canvas, const Actor *actor, RpVec2 at) {
    Puppet puppet = actor_puppet(actor, at);
    draw_shadow(canvas, &puppet, at.y);
    flourish_behind(canvas, actor, &puppet);
    puppet_draw(canvas, &puppet, DEPTH_FAR, DEPTH_NEAR);
    flourish_before(canvas, actor, &puppet);
}

void arena_figure(RpCanvas *canvas, const Loadout *loadout, RpVec2 at, int facing, const Move *move,
                  float ticks) {
    bool playing = move && (move_is_held(move) || ticks < (float)move_length(move));
    Fighter fighter = {.at = {ticks * 2 * (float)facing, 0},
                       .facing = facing,
                       .side = facing,
                       .stance = playing ? STANCE_MOVING : STANCE_FREE,
                       .ticks = rp_to_int(ticks),
                       .crouched = playing && move->posture != POSTURE_STANDING,
                       .flying = playing && move->kind == MOVE_FLY};
    Actor actor = {canvas->tuning, loadout, &fighter, playing ? move : NULL,
                   .seconds = canvas->seconds};
    draw_alone(canvas, &actor, at);
}

void arena_victor(RpCanvas *canvas, const Loadout *loadout, RpVec2 at, int ticks) {
    Fighter fighter = {.facing = 1, .stance = STANCE_WON, .ticks = ticks};
    draw_alone(canvas, &(Actor){canvas->tuning, loadout, &fighter, .seconds = canvas->seconds}, at);
}

void portrait_draw(RpCanvas *canvas, Puppet puppet) {
    const Tuning *tuning = canvas->tuning;
    const Build *build = &tuning->look.build[puppet.loadout->kin];
    Track idle = track_find(tuning, "idle", puppet.loadout->kin, false);
    Face face = puppet.pose.face;
    puppet.pose = track_key(&idle, BEAT_STRIKE, puppet.pose);
    puppet.pose.face = face;
    puppet.empty_handed = true;
    RpVec2 middle = bone_point(skeleton_of(build, puppet.pose).bones[JOINT_HEAD], build->face);
    rp_clip(canvas, rp_rect_around(puppet.at, rp_vec2(PORTRAIT, PORTRAIT)));
    puppet.at = rp_vec2(puppet.at.x - middle.x * (float)puppet.facing, puppet.at.y - middle.y);
    puppet_draw(canvas, &puppet, DEPTH_FAR, DEPTH_NEAR);
    rp_clip(canvas, (RpRect){0});
}

void arena_portrait(RpCanvas *canvas, const Loadout *loadout, RpVec2 at, int facing) {
    portrait_draw(canvas, (Puppet){loadout, .at = at, .facing = facing});
}
