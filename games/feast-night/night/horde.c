/* The demons keep coming, and their fire keeps burning. */
#include "night/night.h"

void catch_cleric(Night *night, RpTick *tick, RpVec3 by) {
    if (!night->caught) {
        night->caught = true;
        night->caught_by = by;
        rp_play(tick, SOUND_THUMP);
        rp_play(tick, SOUND_ROAR, .pitch = 0.8f);
    }
}

/* They wear any reveller's shape. False if that place is outside the wood. */
static bool summon(World *world, RpTick *tick, float turn, float distance) {
    const Tuning *tuning = tick->tuning;
    RpEye eye = world->night.cleric.eye;
    RpVec3 at = rp_vec3_advance(on_ground(eye.at), rp_eye_forward((RpEye){.yaw = eye.yaw + turn}),
                                distance);
    if (!inside(tuning->ground.bounds, raised(at, 1))) {
        return false;
    }
    RevellerRow who = rp_random_int(&world->rng, 0, tuning->revellers.count - 1);
    if (add_demon(world, who, at, DEED_EMERGING)) {
        rp_play_at(tick, eye, at, SOUND_ROAR, .range = 45, .pitch = 1.2f);
    }
    return true;
}

/* Two in three come from ahead, and the rest from anywhere. */
static void summon_one(World *world, RpTick *tick) {
    const HordeTuning *horde = &((const Tuning *)tick->tuning)->horde;
    float spread = rp_random_chance(&world->rng, 0.67f) ? 0.9f : RP_PI;
    float turn = rp_random_between(&world->rng, -spread, spread);
    float distance = rp_random_between(&world->rng, horde->distance.x, horde->distance.y);
    if (summon(world, tick, turn, distance)) {
        float gap = horde->gap / (1 + horde->hastening * world->night.wrath_seconds);
        world->night.next_demon = rp_max(gap, horde->least_gap);
    }
}

/* One ball can take the whole file, before it breaks up. */
static void summon_file(World *world, RpTick *tick) {
    const HordeTuning *horde = &((const Tuning *)tick->tuning)->horde;
    float turn = rp_random_between(&world->rng, -0.5f, 0.5f);
    world->night.since_surge = 0;
    toll_bell(tick, 1, 0.5f);
    for (int i = 0; i < rp_min_int(horde->surge_size, MOST_DEMONS); i++) {
        summon(world, tick, turn, horde->distance.x + 1.6f * (float)i);
    }
}

static void step_spits(Night *night, RpTick *tick) {
    const HordeTuning *horde = &((const Tuning *)tick->tuning)->horde;
    for (int i = night->spits.count - 1; i >= 0; i--) {
        Spit *spit = &night->spits.items[i];
        bool was_flying = spit->age < horde->spit_seconds;
        spit->age += tick->seconds;
        if (spit->age < horde->spit_seconds) {
            continue;
        }
        if (was_flying) {
            rp_play_at(tick, night->cleric.eye, spit->to, SOUND_FLARE, .range = 30);
        }
        if (level_distance(spit->to, night->cleric.eye.at) < horde->fire_radius) {
            catch_cleric(night, tick, spit->from);
        }
        if (spit->age > horde->spit_seconds + horde->fire_seconds) {
            rp_list_remove(&night->spits, i);
        }
    }
}

void step_horde(World *world, RpTick *tick) {
    Night *night = &world->night;
    night->wrath_seconds += tick->seconds;
    night->next_demon -= tick->seconds;
    night->since_surge += tick->seconds;
    if (night->next_demon <= 0) {
        summon_one(world, tick);
    }
    if (night->since_surge > ((const Tuning *)tick->tuning)->horde.surge_seconds) {
        summon_file(world, tick);
    }
    step_demons(world, tick);
    step_spits(night, tick);
}
