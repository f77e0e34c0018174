#include "client/arena/skeleton.h"

#define LOWEST_KNEE 3.0f /* a knee or an elbow rests on the floor, and goes no lower */

RpVec2 bone_point(Bone bone, RpVec2 offset) {
    RpVec2 right = rp_vec2_polar(bone.angle, 1);
    return rp_vec2(bone.at.x + right.x * offset.x - right.y * offset.y,
                   bone.at.y + right.y * offset.x + right.x * offset.y);
}

static RpVec2 placed(RpVec2 place, float side, float rise) {
    return rp_vec2(place.x * side, -place.y - rise);
}

/* Fills three bones. A limb that cannot reach points at its goal. */
static void reach(Bone *limb, RpVec2 root, RpVec2 goal, RpVec2 lengths, float bend) {
    RpVec2 run = rp_vec2_sub(goal, root);
    float far = rp_clamp(rp_vec2_length(run), fabsf(lengths.x - lengths.y) + 1,
                         lengths.x + lengths.y - 0.01f);
    float along = (far * far + lengths.x * lengths.x - lengths.y * lengths.y) / (2 * far);
    float aside = sqrtf(rp_max(lengths.x * lengths.x - along * along, 0)) * bend;
    Bone line = {root, rp_vec2_angle(run)};
    RpVec2 middle = bone_point(line, rp_vec2(along, aside));
    RpVec2 end = bone_point(line, rp_vec2(far, 0));
    if (middle.y > -LOWEST_KNEE && root.y < -LOWEST_KNEE) {
        float drop = rp_min(-LOWEST_KNEE - root.y, lengths.x);
        float out = sqrtf(lengths.x * lengths.x - drop * drop);
        middle = rp_vec2(root.x + (middle.x < root.x ? -out : out), root.y + drop);
        end = rp_vec2_advance(middle, rp_vec2_normalize(rp_vec2_sub(end, middle)), lengths.y);
    }
    RpVec2 upper = rp_vec2_sub(middle, root);
    RpVec2 lower = rp_vec2_sub(end, middle);
    limb[0] = (Bone){root, rp_atan2(-upper.x, upper.y)};
    limb[1] = (Bone){middle, rp_atan2(-lower.x, lower.y)};
    limb[2] = (Bone){end, limb[1].angle};
}

/* A foot lies flat on the floor, and points its toes in the air. */
static void plant(Bone *foot, float height) {
    float kneeling = (fabsf(foot->angle) - 74 * DEGREES) / (3 * DEGREES);
    float point = foot->angle > 0 && height < 4 ? 55 : 22;
    foot->angle = (foot->angle + point * DEGREES) * rp_clamp(rp_max(height / 7, kneeling), 0, 1);
}

/* A forepaw's claws follow its leg once it is off the floor. */
static void plant_paw(Bone *paw, float height) {
    paw->angle = (paw->angle + 75 * DEGREES) * rp_clamp(height / 12, 0, 1);
}

/* A shoulder follows its hand, as the chest turns into a blow. */
static RpVec2 shoulder(const Build *build, Bone spine, RpVec2 hand, float side) {
    RpVec2 run = rp_vec2_sub(hand, bone_point(spine, build->chest));
    float stretch = rp_clamp((run.x - 12) / 16, 0, 1);
    float across = build->shoulders * rp_lerp(side, 0.8f, stretch);
    return bone_point(spine, rp_vec2(build->chest.x + across, build->chest.y));
}

static void place_limbs(Bone *bones, const Build *build, const Pose *pose, float side) {
    Bone spine = bones[JOINT_SPINE];
    float paw = build->on_all_fours ? build->ankle : 0;
    RpVec2 hand = placed(pose->hand, side, paw);
    RpVec2 off = placed(pose->off, side, paw);
    reach(&bones[JOINT_ARM], shoulder(build, spine, hand, -1), hand, build->arm, 1);
    reach(&bones[JOINT_OFF_ARM], shoulder(build, spine, off, 0.8f), off, build->arm, 1);
    reach(&bones[JOINT_THIGH], bone_point(spine, rp_vec2(-build->hips, 0)),
          placed(pose->foot, side, build->ankle), build->leg, -1);
    reach(&bones[JOINT_LEAD_THIGH], bone_point(spine, rp_vec2(build->hips, 0)),
          placed(pose->lead, side, build->ankle), build->leg, -1);
    plant(&bones[JOINT_FOOT], pose->foot.y);
    plant(&bones[JOINT_LEAD_FOOT], pose->lead.y);
    if (build->on_all_fours) {
        plant_paw(&bones[JOINT_HAND], pose->hand.y);
        plant_paw(&bones[JOINT_OFF_HAND], pose->off.y);
    }
}

Skeleton skeleton_of(const Build *build, Pose pose) {
    float side = pose.turned ? -1 : 1;
    Skeleton skeleton = {.side = side};
    Bone *bones = skeleton.bones;
    Bone spine = {placed(pose.hip, side, 0), pose.lean * side * DEGREES};
    bones[JOINT_SPINE] = spine;
    bones[JOINT_HEAD] = (Bone){bone_point(spine, build->neck), pose.head * side * DEGREES};
    place_limbs(bones, build, &pose, side);

    RpVec2 blade = rp_vec2_polar(pose.blade * DEGREES, 1);
    blade = rp_vec2(blade.x * side, blade.y * (1 - 0.7f * pose.flat));
    skeleton.blade_share = rp_vec2_length(blade);
    bones[JOINT_WEAPON] = (Bone){bones[JOINT_HAND].at, rp_vec2_angle(blade)};
    bones[JOINT_OFF_WEAPON] = (Bone){bones[JOINT_OFF_HAND].at, spine.angle * 0.4f};
    bones[JOINT_TAIL] = (Bone){spine.at, rp_vec2_angle(blade) - RP_PI / 2};

    Bone spun = {spine.at, pose.spin * side * DEGREES};
    for (int i = 0; i < RP_COUNT(Joint); i++) {
        bones[i].at = bone_point(spun, rp_vec2_sub(bones[i].at, spine.at));
        bones[i].angle += spun.angle;
    }
    return skeleton;
}

RpVec2 edge_point(const Tuning *tuning, const Loadout *loadout, Pose pose, Edge edge, float share) {
    const Build *build = &tuning->look.build[loadout->kin];
    Skeleton skeleton = skeleton_of(build, pose);
    Weapon weapon = loadout->outfit.weapon;
    float blade = tuning->look.blade[weapon] * skeleton.blade_share;
    float hand = rp_lerp(-build->arm.y, 5, share);
    float foot = rp_lerp(-build->leg.y / 2, 7, share);
    const struct {
        Joint joint;
        RpVec2 offset;
    } edges[RP_COUNT(Edge)] = {
        [EDGE_NONE] = {JOINT_SPINE, build->chest},
        [EDGE_BLADE] = {JOINT_WEAPON, {blade * share, 0}},
        [EDGE_HAND] = {JOINT_HAND, {0, hand}},
        [EDGE_OFF] = {JOINT_OFF_HAND, {0, hand}},
        [EDGE_FOOT] = {JOINT_FOOT, {0, foot}},
        [EDGE_LEAD] = {JOINT_LEAD_FOOT, {0, foot}},
        [EDGE_HEAD] = {JOINT_HEAD, rp_vec2_scale(build->snout, share)},
        [EDGE_TAIL] = {JOINT_TAIL, {0, build->tail * skeleton.blade_share * share}},
    };
    edge = edge == EDGE_BLADE && blade == 0 ? EDGE_HAND : edge;
    RpVec2 point = bone_point(skeleton.bones[edges[edge].joint], edges[edge].offset);
    return rp_vec2(point.x * skeleton.side, point.y);
}
