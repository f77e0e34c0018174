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

/* Two in three come from ahead, and the rest from anywhere. They wear any reveller's shape. */
static void summon(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Cleric *cleric = &world->night.cleric;
    float spread = rp_random_chance(&world->rng, 0.67f) ? 0.9f : RP_PI;
    RpEye toward = {.yaw = cleric->eye.yaw + rp_random_between(&world->rng, -spread, spread)};
    float distance =
        rp_random_between(&world->rng, tuning->horde.distance.x, tuning->horde.distance.y);
    RpVec3 at = rp_vec3_advance(on_ground(cleric->eye.at), rp_eye_forward(toward), distance);
    RevellerRow who = rp_random_int(&world->rng, 0, tuning->revellers.count - 1);
    if (!inside(tuning->ground.bounds, raised(at, 1))) {
        return;
    }
    float gap = tuning->horde.gap / (1 + tuning->horde.hastening * world->night.wrath_seconds);
    world->night.next_demon = rp_max(gap, tuning->horde.least_gap);
    if (add_demon(world, who, at, DEED_EMERGING)) {
        rp_play_at(tick, cleric->eye, at, SOUND_ROAR, .range = 45, .pitch = 1.2f);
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
    if (night->next_demon <= 0) {
        summon(world, tick);
    }
    step_demons(world, tick);
    step_spits(night, tick);
}
