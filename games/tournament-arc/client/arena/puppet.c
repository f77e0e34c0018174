/* Parts have no outline of their own. Their shape is drawn a pixel to each side first, so the line
 * is whole and one pixel wide at any angle, and does not cross a knee or an elbow. */
#include "client/arena/puppet.h"

#include "assets.h"
#include "client/arena/colours.h"
#include "client/arena/skeleton.h"

enum { MOST_PIECES = 32, GRADES = 3 };

#define BOW_TIP rp_vec2(-8, 27) /* from its grip */
#define ARROW_LENGTH 38.0f

typedef struct Piece {
    RpSprite sprite;
    RpSpriteDesc desc;
} Piece;

typedef struct Group {
    Piece pieces[MOST_PIECES];
    int count;
} Group;

/* -1 hides the part. */
static int frame_of(const Puppet *puppet, Shows shows) {
    const Outfit *outfit = &puppet->loadout->outfit;
    int grade = rp_clamp_int(outfit->weapon_grade, 1, GRADES) - 1;
    bool free = puppet->empty_handed || outfit->weapon == WEAPON_BOW;
    bool armed = outfit->weapon != WEAPON_NONE && !free;
    bool second = outfit->off_hand != OFF_HAND_EMPTY && !free;
    const int frames[RP_COUNT(Shows)] = {
        [SHOWS_FACE] = puppet->pose.face,
        [SHOWS_HEAD] = rp_clamp_int(outfit->head_grade, 0, GRADES),
        [SHOWS_BODY] = rp_clamp_int(outfit->body_grade, 0, GRADES),
        [SHOWS_WEAPON] = armed ? (outfit->weapon - 1) * GRADES + grade : -1,
        [SHOWS_OFF_HAND] = second ? (outfit->off_hand - 1) * GRADES + grade : -1,
    };
    return frames[shows];
}

static void add_piece(Group *group, const Puppet *puppet, const Skeleton *skeleton,
                      const Part *part, Bone bone, int frame) {
    if (group->count == MOST_PIECES) {
        return;
    }
    float side = (float)puppet->facing * skeleton->side;
    /* A face keeps every pixel until it is tilted in earnest. */
    bool upright = part->grain == 1 && fabsf(bone.angle) < 13 * DEGREES;
    RpVec2 at = {(float)rp_round(puppet->at.x) + (float)rp_round(bone.at.x) * side,
                 (float)(rp_round(puppet->at.y) + rp_round(bone.at.y))};
    group->pieces[group->count++] =
        (Piece){part->sprite,
                {.at = at,
                 .frame = frame,
                 .flip_x = side < 0,
                 .scale = 1 / part->grain,
                 .stretch = {part->joint == JOINT_WEAPON ? skeleton->blade_share : 1, 1},
                 .angle = upright ? 0 : bone.angle * side,
                 .tint = part->depth == DEPTH_FAR ? RP_RGB(0xc2bad6) : 0,
                 .silhouette = puppet->ghost ? puppet->ghost : puppet->wash,
                 .fade = puppet->fade,
                 .palette = puppet->rival ? PALETTE_RIVAL : 0}};
}

/* The angle of one link of something that hangs from a bone. */
static float link_angle(const Puppet *puppet, const Skeleton *skeleton, const Part *part, Bone bone,
                        int link) {
    float along = (float)(link + 1) / (float)part->links;
    float rest = (part->rest + part->curl * (float)link) * DEGREES;
    float wave = rp_sin(puppet->seconds * 5 - (float)link * 0.9f + part->offset.y);
    if (part->hang == HANG_WING) {
        float beat = puppet->winging ? rp_sin(puppet->seconds * part->curl) : wave * 0.2f;
        return bone.angle + rest + beat * part->sway * DEGREES;
    }
    if (part->hang == HANG_TAIL) {
        /* It curls less as it is swung out level. */
        return bone.angle + rest * (1 - puppet->pose.flat) + wave * part->sway * DEGREES * along;
    }
    RpVec2 drift = {puppet->drift.x * skeleton->side, puppet->drift.y};
    RpVec2 fall = rp_vec2_polar(rest + RP_PI / 2, 1);
    fall = rp_vec2_advance(fall, drift, -0.2f - 0.3f * along);
    float flutter = 1 + rp_min(rp_vec2_length(drift) * 0.3f, 1.2f);
    return rp_atan2(-fall.x, fall.y) + wave * flutter * part->sway * DEGREES * along;
}

/* A link that would go through the floor turns aside, and lies along it. */
static Bone kept_above(Bone link, float length, float floor) {
    RpVec2 end = bone_point(link, rp_vec2(0, length));
    if (end.y > floor && end.y > link.at.y) {
        float drop = rp_max(floor - link.at.y, 0);
        float out = sqrtf(rp_max(length * length - drop * drop, 0));
        link.angle = rp_atan2(end.x > link.at.x + length * 0.7f ? -out : out, drop);
    }
    return link;
}

static void add_part(Group *group, const Puppet *puppet, const Skeleton *skeleton,
                     const Part *part) {
    int frame = frame_of(puppet, part->shows);
    Bone bone = skeleton->bones[part->joint];
    bone.at = bone_point(bone, part->offset);
    if (frame < 0) {
        return;
    }
    if (part->hang == HANG_FIXED) {
        add_piece(group, puppet, skeleton, part, bone, frame);
        return;
    }
    float length = part->link * (part->joint == JOINT_TAIL ? skeleton->blade_share : 1);
    for (int link = 0; link < part->links; link++) {
        Bone hung = {bone.at, link_angle(puppet, skeleton, part, bone, link)};
        hung =
            kept_above(hung, length, puppet->altitude - (part->hang == HANG_CLOTH ? 2.0f : 6.0f));
        add_piece(group, puppet, skeleton, part, hung, frame * part->links + link);
        bone.at = bone_point(hung, rp_vec2(0, length));
    }
}

static void draw_group(RpCanvas *canvas, const Puppet *puppet, Group *group) {
    static const RpVec2 sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < group->count * RP_LENGTH(sides) && !puppet->ghost; i++) {
        Piece piece = group->pieces[i / RP_LENGTH(sides)];
        piece.desc.at = rp_vec2_add(piece.desc.at, sides[i % RP_LENGTH(sides)]);
        piece.desc.silhouette = puppet->outline ? puppet->outline : ARC_INK;
        piece.desc.tint = 0;
        rp_sprite_(canvas, piece.sprite, &piece.desc);
    }
    for (int i = 0; i < group->count; i++) {
        rp_sprite_(canvas, group->pieces[i].sprite, &group->pieces[i].desc);
    }
    group->count = 0;
}

/* A bow is in the off hand, and points as that arm does. */
static Bone bow_bone(const Skeleton *skeleton) {
    RpVec2 grip = skeleton->bones[JOINT_OFF_HAND].at;
    return (Bone){grip, rp_vec2_angle(rp_vec2_sub(grip, skeleton->bones[JOINT_OFF_ARM].at))};
}

RpVec2 bow_point(const Tuning *tuning, const Puppet *puppet, float along) {
    Skeleton skeleton = skeleton_of(&tuning->look.build[puppet->loadout->kin], puppet->pose);
    RpVec2 point =
        bone_point(bow_bone(&skeleton), rp_vec2(BOW_TIP.x * along * along, BOW_TIP.y * along));
    return rp_vec2(point.x * skeleton.side, point.y);
}

void arrow_draw(RpCanvas *canvas, RpVec2 tip, float angle, RpColor silhouette) {
    rp_sprite(canvas, SPRITE_FX_ARROW, tip, .angle = angle, .silhouette = silhouette);
}

static RpVec2 on_screen(const Puppet *puppet, const Skeleton *skeleton, RpVec2 point) {
    return rp_vec2(puppet->at.x + point.x * (float)puppet->facing * skeleton->side,
                   puppet->at.y + point.y);
}

static void add_bow(RpCanvas *canvas, Group *group, const Puppet *puppet, const Skeleton *skeleton,
                    Part part) {
    Bone bow = bow_bone(skeleton);
    RpVec2 nock = on_screen(puppet, skeleton,
                            puppet->nocked ? skeleton->bones[JOINT_HAND].at
                                           : bone_point(bow, rp_vec2(BOW_TIP.x, 0)));
    for (int side = -1; side <= 1 && !puppet->ghost; side += 2) {
        RpVec2 tip = bone_point(bow, rp_vec2(BOW_TIP.x, BOW_TIP.y * (float)side));
        rp_line(canvas, on_screen(puppet, skeleton, tip), nock, ARC_DUST, .fade = puppet->fade);
    }
    if (puppet->nocked && !puppet->ghost) {
        float angle = rp_vec2_angle(rp_vec2_sub(on_screen(puppet, skeleton, bow.at), nock));
        arrow_draw(canvas, rp_vec2_add(nock, rp_vec2_polar(angle, ARROW_LENGTH)), angle, 0);
    }
    part.sprite = SPRITE_BOW;
    part.joint = JOINT_OFF_HAND;
    add_piece(group, puppet, skeleton, &part, bow,
              rp_clamp_int(puppet->loadout->outfit.weapon_grade, 1, GRADES) - 1);
}

void puppet_draw(RpCanvas *canvas, const Puppet *puppet, Depth farthest, Depth nearest) {
    const Tuning *tuning = canvas->tuning;
    Kin kin = puppet->loadout->kin;
    Skeleton skeleton = skeleton_of(&tuning->look.build[kin], puppet->pose);
    Group group = {0};
    bool archer = puppet->loadout->outfit.weapon == WEAPON_BOW && !puppet->empty_handed;
    for (int i = 0; i < tuning->parts.count; i++) {
        const Part *part = &tuning->parts.items[i];
        if (part->kin != kin || part->depth < farthest || part->depth > nearest) {
            continue;
        }
        if (!part->joined) {
            draw_group(canvas, puppet, &group);
        }
        add_part(&group, puppet, &skeleton, part);
        if (part->shows == SHOWS_WEAPON && archer) {
            add_bow(canvas, &group, puppet, &skeleton, *part);
        }
    }
    draw_group(canvas, puppet, &group);
}
