/* What a night sounds like, and the sights that pass without touching the rules. */
#include "night/night.h"

#define BURST_SECONDS 2.0f

Burst *add_burst(World *world, Puff puff, RpVec3 at) {
    Burst *burst = rp_list_add(&world->night.bursts);
    if (burst) {
        *burst = (Burst){puff, at, .seed = rp_random_bits(&world->rng)};
    }
    return burst;
}

void post_notice(Night *night, Notice notice) {
    night->notice = notice;
    night->since_notice = 0;
}

/* A bell's partials: the hum, the prime, the minor third, the fifth and the nominal. */
void toll_bell(RpTick *tick, float volume, float pitch) {
    static const RpVec2 partials[] = {{0.5f, 0.6f}, {1, 0.8f},     {1.19f, 0.5f},
                                      {1.5f, 0.2f}, {2.01f, 0.6f}, {3.02f, 0.25f}};
    for (int i = 0; i < RP_LENGTH(partials); i++) {
        rp_play(tick, SOUND_BELL, .pitch = pitch * partials[i].x,
                .volume = volume * partials[i].y * 0.6f);
    }
}

static void sound_the_wood(World *world, RpTick *tick) {
    const Night *night = &world->night;
    float seconds = (float)tick->number * tick->seconds;
    float gust = rp_sin(seconds * 0.41f) * rp_sin(seconds * 0.17f);
    float shelter = night->place == PLACE_FOREST ? 1 - 0.7f * night->cleric.indoors : 0.25f;
    rp_loop(tick, SOUND_WIND, .pitch = 0.9f + 0.35f * gust, .volume = shelter * (0.8f + gust / 2));
    if (night->place == PLACE_FOREST && !night->wrath && tick->number % 60 == 0 &&
        rp_random_chance(&world->rng, 0.09f)) {
        RpVec2 offset = rp_random_vec2(&world->rng, 8, 20);
        RpSound call = rp_random_chance(&world->rng, 0.5f) ? SOUND_CROW : SOUND_OWL;
        rp_play(tick, call, .offset = offset, .range = 50);
    }
}

static void sound_the_fires(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    for (int i = 0; tick->number % 5 == 0 && i < tuning->lamps.count; i++) {
        const Lamp *lamp = &tuning->lamps.items[i];
        if (lamp->burns && lamp->place == world->night.place &&
            rp_random_chance(&world->rng, 0.3f)) {
            rp_play_at(tick, world->night.cleric.eye, lamp->at, SOUND_CRACKLE, .range = 14);
        }
    }
}

static void sound_the_heart(const Night *night, RpTick *tick) {
    float nearest = 6;
    for (int i = 0; i < night->demons.count; i++) {
        nearest = rp_min(nearest, level_distance(night->demons.items[i].at, night->cleric.eye.at));
    }
    if (nearest < 6 && tick->number % 28 == 0) {
        rp_play(tick, SOUND_HEART, .volume = 1.4f - nearest / 6);
    } else if (night->conversation.dread > 0.1f && tick->number % 52 == 0) {
        rp_play(tick, SOUND_HEART, .volume = 0.3f + 0.6f * night->conversation.dread);
    }
}

void step_ambience(World *world, RpTick *tick) {
    Night *night = &world->night;
    night->since_notice += tick->seconds;
    for (int i = night->bursts.count - 1; i >= 0; i--) {
        night->bursts.items[i].age += tick->seconds;
        if (night->bursts.items[i].age > BURST_SECONDS) {
            rp_list_remove(&night->bursts, i);
        }
    }
    sound_the_wood(world, tick);
    sound_the_fires(world, tick);
    sound_the_heart(night, tick);
}
