#include "client/arena/track.h"

#include <string.h>

typedef enum Ease { EASE_SMOOTH, EASE_OUT, EASE_IN } Ease;

/* Walks a track's keys in order of time, and settles on the pose at `now`. */
typedef struct Playhead {
    float now;
    float time;
    Pose pose;
    bool settled;
} Playhead;

static Track gather(const Tuning *tuning, const char *name, const Kin *kin, bool victim) {
    Track track = {0};
    for (int i = 0; i < tuning->poses.count; i++) {
        const PoseKey *key = &tuning->poses.items[i];
        bool whose = kin ? key->kin.count && key->kin.items[0] == *kin : !key->kin.count;
        if (!whose || key->victim != victim || strcmp(key->track, name) != 0) {
            continue;
        }
        track.overfull = track.overfull || track.counts[key->beat] == MOST_KEYS;
        if (!track.overfull) {
            track.keys[key->beat][track.counts[key->beat]++] = key;
            track.first = track.first ? track.first : key;
        }
    }
    return track;
}

Track track_find(const Tuning *tuning, const char *name, Kin kin, bool victim) {
    Track own = gather(tuning, name, &kin, victim);
    return own.first || (kin >= CLASS_COUNT && !victim) ? own : gather(tuning, name, NULL, victim);
}

Pose track_key(const Track *track, Beat beat, Pose otherwise) {
    return track->counts[beat] ? track->keys[beat][0]->pose : otherwise;
}

Pose pose_mix(Pose from, Pose to, float amount) {
    Pose pose = amount < 0.5f ? from : to;
    pose.hip = rp_vec2_lerp(from.hip, to.hip, amount);
    pose.lean = rp_lerp(from.lean, to.lean, amount);
    pose.head = rp_lerp(from.head, to.head, amount);
    pose.hand = rp_vec2_lerp(from.hand, to.hand, amount);
    pose.off = rp_vec2_lerp(from.off, to.off, amount);
    pose.foot = rp_vec2_lerp(from.foot, to.foot, amount);
    pose.lead = rp_vec2_lerp(from.lead, to.lead, amount);
    pose.blade = rp_lerp(from.blade, to.blade, amount);
    pose.flat = rp_lerp(from.flat, to.flat, amount);
    pose.spin = rp_lerp(from.spin, to.spin, amount);
    return pose;
}

Pose pose_moved(Pose pose, RpVec2 by) {
    pose.hip = rp_vec2_add(pose.hip, by);
    pose.hand = rp_vec2_add(pose.hand, by);
    pose.off = rp_vec2_add(pose.off, by);
    pose.foot = rp_vec2_add(pose.foot, by);
    pose.lead = rp_vec2_add(pose.lead, by);
    return pose;
}

Pose pose_mirrored(Pose pose) {
    pose.hip.x *= -1;
    pose.hand.x *= -1;
    pose.off.x *= -1;
    pose.foot.x *= -1;
    pose.lead.x *= -1;
    pose.lean *= -1;
    pose.head *= -1;
    pose.spin *= -1;
    pose.blade = 180 - pose.blade;
    pose.turned = !pose.turned;
    return pose;
}

static float eased(Ease ease, float share) {
    if (ease == EASE_OUT) {
        return 1 - (1 - share) * (1 - share);
    }
    return ease == EASE_IN ? share * share : share * share * (3 - 2 * share);
}

static void pass(Playhead *head, float time, Pose pose, Ease ease) {
    if (head->settled) {
        return;
    }
    if (head->now < time && time > head->time) {
        float share = rp_max(head->now - head->time, 0) / (time - head->time);
        float amount = eased(ease, share);
        RpVec2 way = rp_vec2_normalize(rp_vec2_sub(pose.hand, head->pose.hand));
        float bow = pose.arc * 4 * amount * (1 - amount);
        pose = pose_mix(head->pose, pose, amount);
        pose.hand = rp_vec2_advance(pose.hand, rp_vec2(-way.y, way.x), bow);
        head->settled = true;
    }
    head->pose = pose;
    head->time = time;
}

/* After a full turn, a body or a blade goes to rest by the short way. */
static float nearest_turn(float angle, float to) {
    return angle + 360 * (float)rp_round((to - angle) / 360);
}

Pose track_play(const Track *track, Timing timing, float ticks, Pose from, Pose to) {
    Playhead head = {.now = ticks, .pose = from};
    const int *counts = track->counts;
    float coiled = timing.startup - rp_min(timing.startup * 0.4f, 2.5f);
    for (int i = 0; i < counts[BEAT_WIND]; i++) {
        float share = (float)(i + 1) / (float)counts[BEAT_WIND];
        pass(&head, coiled * share, track->keys[BEAT_WIND][i]->pose, EASE_OUT);
    }
    for (int i = 0; i < counts[BEAT_STRIKE]; i++) {
        float time = timing.startup + timing.active * (float)i / (float)counts[BEAT_STRIKE];
        pass(&head, time, track->keys[BEAT_STRIKE][i]->pose, i ? EASE_SMOOTH : EASE_IN);
    }
    float spent = timing.startup + timing.active;
    pass(&head, spent - 1, head.pose, EASE_SMOOTH);
    for (int i = 0; i < counts[BEAT_FOLLOW]; i++) {
        float share = 0.45f * (float)(i + 1) / (float)counts[BEAT_FOLLOW];
        pass(&head, spent + timing.recovery * share, track->keys[BEAT_FOLLOW][i]->pose, EASE_OUT);
    }
    to = track_key(track, BEAT_AFTER, to);
    to.spin = nearest_turn(to.spin, head.pose.spin);
    to.blade = nearest_turn(to.blade, head.pose.blade);
    pass(&head, spent + timing.recovery, to, EASE_SMOOTH);
    return head.pose;
}

Pose track_loop(const Track *track, float turns, Pose otherwise) {
    int count = track->counts[BEAT_STRIKE];
    if (!count) {
        return otherwise;
    }
    float place = (turns - floorf(turns)) * (float)count;
    int key = rp_to_int(place) % count;
    return pose_mix(track->keys[BEAT_STRIKE][key]->pose,
                    track->keys[BEAT_STRIKE][(key + 1) % count]->pose,
                    eased(EASE_SMOOTH, place - floorf(place)));
}
