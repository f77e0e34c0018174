#include "night/night.h"
#include "screens/screens.h"

/* The priest lets the night's heading be read first. */
enum { HUSH_TICKS = 100 };

void church_enter(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    int night = rp_clamp_int(world->profile.nights, 0, NIGHTS - 1);
    place_cleric(&world->night, tuning, PLACE_CHURCH, tuning->ground.waking);
    world->speech = (Speech){0};
    rp_list_add(&world->night.souls)->talk =
        world->profile.absolved ? tuning->talk.after_heaven : tuning->talk.nightly.items[night];
    rp_music(tick, SONG_CHANT, .fade_seconds = 2);
}

void church_step(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    step_cleric(world, tick);
    if (world->scenes.ticks >= HUSH_TICKS) {
        step_conversation(world, tick);
    }
    step_ambience(world, tick);
    if (inside(tuning->ground.church_door, world->night.cleric.eye.at)) {
        rp_play(tick, SOUND_KNOCK, .pitch = 0.4f);
        rp_scene_go(tick, SCENE_FOREST, .seconds = 1);
    }
}
