/* The score, which pays most for flying close to bullets. Both seats share it. */
#include "flight/flight.h"

/* As many digits as the screen has room for. */
enum { MOST_POINTS = 999999 };

void add_points(Flight *flight, int points) {
    if (flight->outcome == OUTCOME_FLYING) {
        flight->score.points = rp_clamp_int(flight->score.points + points, 0, MOST_POINTS);
    }
}

/* Each link of a chain is a step up a pentatonic scale. */
void score_graze(Flight *flight, RpTick *tick, RpVec2 at) {
    static const float scale[] = {1, 1.125f, 1.25f, 1.5f, 1.667f, 2, 2.25f, 2.5f, 3};
    const ScoreTuning *tuning = &((const Tuning *)tick->tuning)->score;
    Score *score = &flight->score;
    score->chain = rp_min_int(score->chain + 1, tuning->longest_chain);
    score->since_graze = 0;
    add_points(flight, tuning->graze * score->chain);
    rp_play(tick, SOUND_GRAZE, .pan = pan_at(at));
    rp_play(tick, SOUND_CHAIN, .pitch = scale[rp_clamp_int(score->chain, 1, RP_LENGTH(scale)) - 1]);
}

void keep_score(Flight *flight, RpTick *tick) {
    const ScoreTuning *tuning = &((const Tuning *)tick->tuning)->score;
    flight->score.since_graze += tick->seconds;
    flight->score.chain *= flight->score.since_graze < tuning->chain_seconds;
    add_points(flight, flight->ticks % TICK_RATE ? 0 : tuning->second);
}

void close_score(World *world, RpTick *tick, bool arrived) {
    const ScoreTuning *tuning = &((const Tuning *)tick->tuning)->score;
    Flight *flight = &world->flight;
    add_points(flight, arrived ? tuning->arrival : 0);
    RP_EACH (&flight->things, entity, ship, hull) {
        add_points(flight, tuning->hull * hull->points);
    }
    flight->score.chain = 0;
    campaign_score(&world->campaign, tick, flight->score.points);
}
