#include "calendar.h"
#include "night/night.h"
#include "screens/screens.h"

#define DYING_SECONDS 1.6f

void forest_enter(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    place_cleric(&world->night, tuning, PLACE_FOREST, tuning->ground.start);
    world->speech = (Speech){0};
    gather_revellers(world, tick);
    scatter_things(&world->night, tuning);
    post_notice(&world->night, NOTICE_SEEK);
    spend_night(&world->profile, tick);
}

void forest_step(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Night *night = &world->night;
    rp_ask_before_quit(tick, "Tonight's candle is already spent. Quit?");
    rp_music(tick,
             night->caught  ? 0
             : night->wrath ? SONG_DRUMS
                            : SONG_FOREST,
             .fade_seconds = night->wrath ? 0.4f : 3);
    step_cleric(world, tick);
    /* The cannon goes before the hands, so that a press which throws does not also fire. */
    if (night->wrath) {
        step_cannon(world, tick);
        step_horde(world, tick);
    }
    step_things(world, tick);
    step_conversation(world, tick);
    step_souls(world, tick);
    step_ambience(world, tick);
    night->since_caught += night->caught ? tick->seconds : 0;
    if (night->caught ? night->since_caught > DYING_SECONDS
                      : inside(tuning->ground.heaven_door, night->cleric.eye.at)) {
        record_ending(world, tick, verdict_on(night, &tuning->rules));
        rp_scene_go(tick, SCENE_JUDGEMENT, .seconds = 2);
    }
}
