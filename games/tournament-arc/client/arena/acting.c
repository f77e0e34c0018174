#include "client/arena/acting.h"

#include "client/arena/skeleton.h"

#include <stdio.h>

enum { DRIFT_TICKS = 5, TAKE_HOLD_TICKS = 3 };

#define BREATHS_PER_SECOND 0.9f
#define PANTS_PER_SECOND 2.6f
#define RIDING_HIP 25.0f /* above this, a body in a grapple is not sitting or lying */

Actor actor_of(const Fight *fight, const Tuning *tuning, int seat) {
    bool held = fight->fighters[seat].stance == STANCE_HELD;
    int leader = held ? !seat : seat;
    bool grappling = fight->fighters[!leader].stance == STANCE_HELD;
    return (Actor){
        .tuning = tuning,
        .loadout = &fight->loadouts[seat],
        .fighter = &fight->fighters[seat],
        .move = fighter_move(fight, tuning, leader),
        .previous =
            grappling ? move_of(tuning, &fight->loadouts[leader], fight->grapple.previous) : NULL,
        .holder = held ? &fight->fighters[leader] : NULL,
        .holder_kin = fight->loadouts[leader].kin,
        .victim_kin = fight->loadouts[!leader].kin,
        .seconds = (float)fight->tick / TICK_RATE + (float)seat * 0.4f};
}

const Fighter *actor_anchor(const Actor *actor) {
    return actor->holder ? actor->holder : actor->fighter;
}

static Track own(const Actor *actor, const char *name) {
    return track_find(actor->tuning, name, actor->loadout->kin, false);
}

/* A monster has fewer tracks than a class, and makes one serve for several. */
static Track either(const Actor *actor, const char *name, const char *otherwise) {
    Track track = own(actor, name);
    return track.first ? track : own(actor, otherwise);
}

static Pose looped(const Actor *actor, const char *name, float per_second) {
    Track track = either(actor, name, "idle");
    return track_loop(&track, actor->seconds * per_second, (Pose){0});
}

static Pose with_fists_up(const Actor *actor, Pose pose) {
    Weapon weapon = actor->loadout->outfit.weapon;
    if (actor->loadout->kin >= CLASS_COUNT || (weapon != WEAPON_NONE && weapon != WEAPON_BOW)) {
        return pose;
    }
    Pose fists = looped(actor, weapon == WEAPON_BOW ? "archer" : "fists", 0);
    RpVec2 by = rp_vec2_sub(pose.hip, fists.hip);
    by.x += (pose.lean - fists.lean) * 0.4f;
    pose.hand = rp_vec2_add(fists.hand, by);
    pose.off = rp_vec2_add(fists.off, by);
    return pose;
}

static Pose standing(const Actor *actor) {
    return with_fists_up(actor, looped(actor, "idle", BREATHS_PER_SECOND));
}

static Pose aloft(const Actor *actor) {
    const Fighter *fighter = actor->fighter;
    if (fighter->flying) {
        Pose pose = looped(actor, "fly", 2);
        pose.spin = fighter->velocity.x * (float)fighter->facing * 5;
        return pose;
    }
    float down = rp_clamp(fighter->velocity.y / 7 + 0.5f, 0, 1);
    return pose_mix(looped(actor, "rise", 0), looped(actor, "fall", 0), down);
}

/* A jump to either side turns a somersault about its top. */
static Pose leaping(const Actor *actor) {
    const Fighter *fighter = actor->fighter;
    Track flip = own(actor, "flip");
    float share = (fighter->velocity.y + 5.5f) / 10;
    float way = fighter->velocity.x * (float)fighter->facing;
    bool fresh = fighter->air_ticks - fighter->ticks < 6;
    if (!flip.first || way == 0 || !fresh || fighter->flying || share <= 0 || share >= 1) {
        return aloft(actor);
    }
    Pose pose = pose_mix(aloft(actor), flip.first->pose, rp_min(rp_sin(share * RP_PI) * 1.8f, 1));
    pose.spin = share * (way > 0 ? 360.0f : -360.0f);
    return pose;
}

static Pose resting(const Actor *actor) {
    if (fighter_airborne(actor->fighter)) {
        return aloft(actor);
    }
    return actor->fighter->crouched ? looped(actor, "crouch", BREATHS_PER_SECOND) : standing(actor);
}

/* A foot on the floor goes back exactly as fast as its fighter goes forward. */
static RpVec2 stepped(RpVec2 foot, float turns, float stride) {
    float share = turns - floorf(turns);
    if (share < 0.5f) {
        return rp_vec2(foot.x + stride * (1 - 4 * share), foot.y);
    }
    float swing = (share - 0.5f) * RP_TAU;
    return rp_vec2(foot.x - stride * rp_cos(swing), foot.y + rp_sin(swing) * stride * 0.45f);
}

static Pose walking(const Actor *actor) {
    const Fighter *fighter = actor->fighter;
    const Build *build = &actor->tuning->look.build[actor->loadout->kin];
    Pose pose = looped(actor, fighter->side == -fighter->facing ? "walk_back" : "walk", 0);
    float turns = fighter->at.x * (float)fighter->facing / rp_max(4 * build->stride, 40);
    float bob = -1.3f * rp_cos(turns * 2 * RP_TAU);
    float swing = 2 * rp_cos(turns * RP_TAU);
    pose = with_fists_up(actor, pose);
    pose.hip.y += bob;
    pose.foot = stepped(pose.foot, turns, build->stride);
    pose.lead = stepped(pose.lead, turns + 0.5f, build->stride);
    pose.blade += swing * 2;
    pose.hand = build->on_all_fours ? stepped(pose.hand, turns + 0.5f, build->stride)
                                    : rp_vec2(pose.hand.x - swing, pose.hand.y + bob);
    pose.off = build->on_all_fours ? stepped(pose.off, turns, build->stride)
                                   : rp_vec2(pose.off.x + swing, pose.off.y + bob);
    return pose;
}

Track actor_track(const Actor *actor) {
    const Fighter *fighter = actor->fighter;
    const Move *move = actor->move;
    char name[sizeof move->pose + 8];
    if (fighter_airborne(fighter)) {
        snprintf(name, sizeof name, "air_%s", move->pose);
    } else {
        snprintf(name, sizeof name, "%s%s", move->pose,
                 fighter->side == -fighter->facing ? "_back" : "");
    }
    return either(actor, name, move->pose);
}

static Timing timing_of(const Move *move) {
    return (Timing){(float)move->startup, (float)move->active, (float)move->recovery};
}

/* How much shorter than a class the other fighter is. */
static float shortfall(const Actor *actor) {
    const KinRules *kin = actor->tuning->fight.kin;
    return rp_max(kin[KIN_WARRIOR].size.y - kin[actor->victim_kin].size.y, 0) * 0.7f;
}

/* On the back of something small, a holder's feet reach the floor. */
static Pose riding(const Actor *actor, Pose pose) {
    float clear = rp_min(rp_min(pose.foot.y, pose.lead.y), pose.hip.y / 2);
    bool upright = pose.hip.y > RIDING_HIP;
    return pose_moved(pose, rp_vec2(0, upright ? -rp_min(shortfall(actor), clear) : 0));
}

static Pose stage_end(const Actor *actor, const Move *stage, bool victim, Pose otherwise) {
    Track track =
        stage ? track_find(actor->tuning, stage->pose, actor->loadout->kin, victim) : (Track){0};
    return track_key(&track, BEAT_AFTER, otherwise);
}

/* Until it gives itself away, it is the real move, frame for frame. */
static Pose feinting(const Actor *actor, const Track *track, float ticks) {
    const Move *real = &actor->tuning->moves.items[track->first->like.items[0]];
    Track real_track = own(actor, real->pose);
    Timing timing = timing_of(actor->move);
    Pose rest = resting(actor);
    float until = rp_min(ticks, timing.startup - 1);
    Pose pose = track_play(&real_track, timing_of(real), until, rest, rest);
    timing.startup = 1;
    return ticks <= until ? pose : track_play(track, timing, ticks - until, pose, rest);
}

static Pose holding_a_move(const Actor *actor, const Track *track, float ticks) {
    Pose pose = track_loop(track, actor->seconds * BREATHS_PER_SECOND, resting(actor));
    if (actor->move->kind == MOVE_FLY) {
        return ticks < (float)actor->move->startup ? track_key(track, BEAT_WIND, pose)
                                                   : aloft(actor);
    }
    bool sinks = actor->move->kind == MOVE_CROUCH && ticks < 2;
    return sinks ? pose_mix(standing(actor), pose, 0.6f + ticks * 0.25f) : pose;
}

static Pose moving(const Actor *actor, float ticks) {
    const Move *move = actor->move;
    Track track = actor_track(actor);
    Pose rest = resting(actor);
    if (!track.first) {
        return rest;
    }
    if (move->kind == MOVE_WALK) {
        return walking(actor);
    }
    if (move_is_held(move)) {
        return holding_a_move(actor, &track, ticks);
    }
    if (track.first->like.count) {
        return feinting(actor, &track, ticks);
    }
    if (move->kind == MOVE_GRAB) {
        track.counts[BEAT_AFTER] = 0;
    }
    Pose from = stage_end(actor, actor->previous, false, rest);
    bool stands_up = actor->fighter->crouched && !(actor->fighter->stick.held >> ACTION_DOWN & 1);
    Pose pose =
        track_play(&track, timing_of(move), ticks, from, stands_up ? standing(actor) : rest);
    /* What is keyed for the floor keeps the legs of the jump. */
    if (fighter_airborne(actor->fighter) && pose.lead.y + pose.foot.y == 0 &&
        !actor->tuning->look.build[actor->loadout->kin].on_all_fours) {
        pose.foot = rest.foot;
        pose.lead = rest.lead;
    }
    return move->kind >= MOVE_HOLD ? riding(actor, pose) : pose;
}

static Pose straining(const Actor *actor, Pose pose) {
    pose.hip.x += rp_sin(actor->seconds * 19) * 0.9f;
    pose.lean += rp_sin(actor->seconds * 13) * 2;
    return pose;
}

static Pose holding(const Actor *actor, float ticks) {
    Track track = own(actor, actor->move->pose);
    Pose pose = track_key(&track, BEAT_AFTER, standing(actor));
    if (actor->move->kind == MOVE_GRAB && ticks < TAKE_HOLD_TICKS) {
        return pose_mix(track_key(&track, BEAT_STRIKE, pose), pose, ticks / TAKE_HOLD_TICKS);
    }
    return straining(actor, riding(actor, pose));
}

static RpVec2 neck_of(const Actor *actor, Kin kin, Pose pose) {
    Skeleton skeleton = skeleton_of(&actor->tuning->look.build[kin], pose);
    RpVec2 neck = skeleton.bones[JOINT_HEAD].at;
    return rp_vec2(neck.x * skeleton.side, -neck.y);
}

/* A monster has poses of its own, and is held by the neck, where a class's would be. A small one
 * dangles there, and a large one lies down. `grip` falls to 0 as it is let go. */
static Pose as_a_monster(const Actor *actor, Pose victim, float grip) {
    Kin kin = actor->loadout->kin;
    bool on_all_fours = actor->tuning->look.build[kin].on_all_fours;
    RpVec2 wanted = neck_of(actor, KIN_WARRIOR, victim);
    Pose upright = looped(actor, "held", 0);
    wanted.y -= !victim.turned && victim.hip.y > RIDING_HIP ? shortfall(actor) : 0;
    float overturned = fabsf(rp_sin(victim.spin * DEGREES / 2));
    float lying = rp_clamp(3.5f - 5 * wanted.y / rp_max(neck_of(actor, kin, upright).y, 1), 0, 1);
    lying *= 1 - overturned;
    Pose pose = pose_mix(upright, looped(actor, "fallen", 0), lying);
    pose = victim.turned ? pose_mirrored(pose) : pose;
    pose.spin = victim.spin + victim.lean * (on_all_fours ? 0.1f : 0.3f) * (1 - lying);
    pose.head += (victim.head - victim.lean) * 0.6f;
    RpVec2 by = rp_vec2_sub(wanted, neck_of(actor, kin, pose));
    by.y += overturned * (shortfall(actor) + 8);
    float apart = fabsf(actor->fighter->at.x - actor->holder->at.x);
    /* A beast lies with its head toward its holder, where a class has its feet. */
    grip *= on_all_fours && victim.turned ? 1 - lying : 1;
    const KinRules *rules = actor->tuning->fight.kin;
    float girth = rp_max(rules[kin].size.x - rules[KIN_WARRIOR].size.x, 0);
    float room = victim.turned ? girth * 0.25f : 0;
    return pose_moved(pose,
                      rp_vec2(rp_lerp(apart, by.x + room, grip), rp_max(by.y, 0) * (1 - lying)));
}

static Pose held(const Actor *actor, float ticks) {
    Track track = track_find(actor->tuning, actor->move->pose, actor->holder_kin, true);
    Pose reeling = looped(actor, "hurt_mid", 0);
    Pose pose = track_key(&track, BEAT_AFTER, reeling);
    if (actor->holder->stance == STANCE_MOVING) {
        Pose from = stage_end(actor, actor->previous, true, pose);
        pose = track_play(&track, timing_of(actor->move), ticks, from, pose);
    } else {
        pose = straining(actor, pose);
    }
    float left = ((float)move_length(actor->move) - ticks) / (float)(actor->move->recovery + 1);
    float grip = actor->move->kind == MOVE_FINISH ? rp_clamp(left, 0, 1) : 1;
    return actor->loadout->kin < CLASS_COUNT ? pose : as_a_monster(actor, pose, grip);
}

/* Straight into its first key, and out of it over the length of the stance. */
static Pose recoiling(const Actor *actor, Track track, float ticks, Pose to) {
    float length = (float)actor->fighter->length;
    return track_play(&track, (Timing){0, length * 0.25f, length * 0.75f}, ticks, to, to);
}

static Pose hurt(const Actor *actor, float ticks) {
    static const char *const by_height[RP_COUNT(Height)] = {"hurt_mid", "hurt_high", "hurt_low",
                                                            "hurt_mid"};
    const Fighter *fighter = actor->fighter;
    const char *name = fighter->crouched ? "hurt_crouched" : by_height[fighter->hurt_height];
    return recoiling(actor, either(actor, name, "hurt_mid"), ticks, resting(actor));
}

static Pose tumbling(const Actor *actor, float ticks) {
    const Fighter *fighter = actor->fighter;
    bool upright = !actor->tuning->look.build[actor->loadout->kin].on_all_fours;
    Pose pose = looped(actor, "tumble", 3);
    float nearing = fighter->velocity.y > 0 ? rp_clamp(1 + fighter->at.y / 40, 0, 1) : 0;
    pose.spin = -rp_min(ticks * 5, 74) * (upright ? 1 : 0.4f);
    return pose_moved(pose, rp_vec2(0, -pose.hip.y * nearing * (upright ? 0.6f : 0.2f)));
}

static Pose fallen(const Actor *actor, float ticks) {
    Track thud = own(actor, "thud");
    Pose lying = looped(actor, "fallen", 0);
    return track_play(&thud, (Timing){0, 2, 12}, ticks, lying, lying);
}

static Pose rising(const Actor *actor, float ticks) {
    Track track = either(actor, "rising", "land");
    float length = (float)actor->fighter->length;
    return track_play(&track, (Timing){length * 0.55f, 1, length * 0.45f - 1}, ticks,
                      looped(actor, "fallen", 0), standing(actor));
}

static Pose settling(const Actor *actor, Track track, float per_second, float ticks) {
    Pose rest = standing(actor);
    Pose pose = track_loop(&track, actor->seconds * per_second, rest);
    return pose_mix(rest, pose, rp_clamp(ticks / 7, 0, 1));
}

Pose actor_pose(const Actor *actor, float ago) {
    const Fighter *fighter = actor->fighter;
    float ticks = rp_max((float)actor_anchor(actor)->ticks - ago, 0);
    if (actor->holder) {
        return held(actor, ticks);
    }
    switch (fighter->stance) {
    case STANCE_MOVING:
        return moving(actor, ticks);
    case STANCE_LANDING:
        return recoiling(actor, own(actor, "land"), ticks, standing(actor));
    case STANCE_HEAVING:
        return settling(actor, own(actor, "heave"), PANTS_PER_SECOND, ticks);
    case STANCE_GUARDING:
        return recoiling(actor, own(actor, fighter->crouched ? "guard_low" : "guard"), ticks,
                         looped(actor, actor->move->pose, 0));
    case STANCE_HURT:
        return hurt(actor, ticks);
    case STANCE_STAGGERED:
        return recoiling(actor, either(actor, "stagger", "hurt_mid"), ticks, resting(actor));
    case STANCE_TUMBLING:
        return tumbling(actor, ticks);
    case STANCE_FALLEN:
        return fallen(actor, ticks);
    case STANCE_RISING:
        return rising(actor, ticks);
    case STANCE_HOLDING:
        return holding(actor, ticks);

    case STANCE_ESCAPING:
        return recoiling(actor, either(actor, "escape", "land"), ticks, standing(actor));
    case STANCE_WON:
        return settling(actor, own(actor, "win"), BREATHS_PER_SECOND, ticks);
    case STANCE_BEATEN:
        return settling(actor, either(actor, "beaten", "heave"), BREATHS_PER_SECOND, ticks);
    default:
        return fighter_airborne(fighter) ? leaping(actor) : standing(actor);
    }
}

static bool is_drawing_a_bow(const Actor *actor) {
    const Fighter *fighter = actor->fighter;
    return fighter->stance == STANCE_MOVING && actor->move->spell.missile == MISSILE_ARROW &&
           fighter->ticks > actor->move->startup / 4 && fighter->ticks < actor->move->startup;
}

Puppet actor_puppet(const Actor *actor, RpVec2 at) {
    const Fighter *fighter = actor->fighter;
    Pose pose = actor_pose(actor, 0);
    RpVec2 chest = edge_point(actor->tuning, actor->loadout, pose, EDGE_NONE, 1);
    RpVec2 before =
        edge_point(actor->tuning, actor->loadout, actor_pose(actor, DRIFT_TICKS), EDGE_NONE, 1);
    RpVec2 speed = {(fighter->velocity.x + fighter->slide * 0.2f) * (float)fighter->facing,
                    fighter->velocity.y * 0.6f};
    return (Puppet){.loadout = actor->loadout,
                    .pose = pose,
                    .at = at,
                    .altitude = -fighter->at.y,
                    .facing = actor_anchor(actor)->facing,
                    .drift = rp_vec2_advance(speed, rp_vec2_sub(chest, before), 0.6f / DRIFT_TICKS),
                    .seconds = actor->seconds,
                    .winging = fighter_airborne(fighter) ||
                               (actor->tuning->fight.kin[actor->loadout->kin].hover > 0 &&
                                fighter->stance != STANCE_FALLEN),
                    .nocked = is_drawing_a_bow(actor),
                    .empty_handed = actor->move && actor->move->kind >= MOVE_GRAB};
}
