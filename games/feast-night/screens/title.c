#include "calendar.h"
#include "night/night.h"
#include "screens/screens.h"

void title_enter(World *world, RpTick *tick) {
    place_cleric(&world->night, tick->tuning, PLACE_FOREST, rp_vec3(0, 0, -30));
    world->speech = (Speech){0};
    rp_music(tick, SONG_FOREST, .fade_seconds = 2);
}

void title_step(World *world, RpTick *tick) {
    step_ambience(world, tick);
    if (rp_pressed(tick, 0, ACTION_FIRE) || rp_pressed(tick, 0, ACTION_YES)) {
        toll_bell(tick, 1, 0.75f);
        begin_night(world, tick);
    }
}
