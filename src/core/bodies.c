#include <reprise/bodies.h>

/* A mover stops this far short of a face, so that rounding never leaves it inside. */
#define SKIN 0.001f
/* Slower than this, a body does not rebound. */
#define SETTLING_SPEED 0.6f

typedef struct Span {
    float enter;
    float leave;
    RpVec3 normal;
} Span;

/* Narrows the span to when the two overlap on one axis. `low` and `high` are the motions at which
 * that begins and ends. */
static void narrow(Span *span, float low, float high, float motion, RpVec3 axis) {
    if (motion == 0) {
        span->leave = low < 0 && high > 0 ? span->leave : -1;
        return;
    }
    float enter = (motion > 0 ? low : high) / motion;
    if (enter > span->enter) {
        span->enter = enter;
        span->normal = rp_vec3_scale(axis, motion > 0 ? -1.0f : 1.0f);
    }
    span->leave = rp_min(span->leave, (motion > 0 ? high : low) / motion);
}

static RpHit3 sweep(RpBox3 box, RpVec3 motion, const RpBox3 *solids, int count, bool from_inside) {
    RpHit3 hit = {-1, 1};
    for (int i = 0; i < count; i++) {
        RpVec3 low = rp_vec3_sub(solids[i].low, box.high);
        RpVec3 high = rp_vec3_sub(solids[i].high, box.low);
        Span span = {-1, 2};
        narrow(&span, low.x, high.x, motion.x, rp_vec3(1, 0, 0));
        narrow(&span, low.y, high.y, motion.y, rp_vec3(0, 1, 0));
        narrow(&span, low.z, high.z, motion.z, rp_vec3(0, 0, 1));
        bool inside = span.enter < 0;
        float share = rp_max(span.enter, 0);
        if (share < span.leave && share < hit.share && (from_inside || !inside)) {
            hit = (RpHit3){i, share, inside ? rp_vec3(0, 0, 0) : span.normal};
        }
    }
    return hit;
}

RpHit3 rp_sweep3(RpBox3 box, RpVec3 motion, const RpBox3 *solids, int count) {
    return sweep(box, motion, solids, count, true);
}

/* The part of the motion that comes before the hit, less the skin. */
static RpVec3 up_to(RpHit3 hit, RpVec3 motion) {
    float closing = -rp_vec3_dot(motion, hit.normal);
    return hit.solid < 0 ? motion : rp_vec3_scale(motion, rp_max(hit.share - SKIN / closing, 0));
}

/* The motion is lengthened by the skin, so that a face which it would just reach is met too. */
static RpHit3 first_face(RpBox3 box, RpVec3 motion, const RpBox3 *solids, int count) {
    float length = rp_vec3_length(motion);
    float stretch = length > SKIN * SKIN ? 1 + SKIN / length : 1;
    RpHit3 hit = sweep(box, rp_vec3_scale(motion, stretch), solids, count, false);
    hit.share = rp_min(hit.share * stretch, 1);
    return hit;
}

RpVec3 rp_slide3(RpBox3 box, RpVec3 motion, const RpBox3 *solids, int count) {
    RpVec3 moved = {0};
    for (int faces = 0; faces < 3; faces++) {
        RpBox3 here = {rp_vec3_add(box.low, moved), rp_vec3_add(box.high, moved)};
        RpHit3 hit = first_face(here, motion, solids, count);
        RpVec3 part = up_to(hit, motion);
        moved = rp_vec3_add(moved, part);
        if (hit.solid < 0) {
            break;
        }
        motion = rp_vec3_sub(motion, part);
        motion = rp_vec3_advance(motion, hit.normal, -rp_vec3_dot(motion, hit.normal));
    }
    return moved;
}

static float given_or(float value, float otherwise) {
    return value != 0 ? value : otherwise;
}

float rp_body_step_(const RpTick *tick, RpBody *body, const RpBodyDesc *desc) {
    float size = given_or(desc->size, 0.25f);
    RpBox3 box = rp_box3_on(body->at, size, size);
    body->velocity.y -= given_or(desc->gravity, 9.8f) * tick->seconds;
    RpVec3 motion = rp_vec3_scale(body->velocity, tick->seconds);
    RpHit3 hit = first_face(box, motion, desc->solids, desc->count);
    body->at = rp_vec3_add(body->at, rp_slide3(box, motion, desc->solids, desc->count));
    if (hit.solid < 0) {
        return 0;
    }
    float speed = -rp_vec3_dot(body->velocity, hit.normal);
    RpVec3 along = rp_vec3_advance(body->velocity, hit.normal, speed);
    bool stops = hit.normal.y > 0 && rp_vec3_length(along) < 0.05f;
    along = rp_vec3_scale(along, stops ? 0 : 1 - given_or(desc->friction, 0.3f));
    speed = speed < SETTLING_SPEED ? 0 : speed;
    body->velocity = rp_vec3_advance(along, hit.normal, speed * given_or(desc->bounce, 0.35f));
    return speed;
}
