#include "core/simulation.h"

#define SCENE(tick, index) (tick)->simulation_->cartridge->game.scenes[index]

static bool check_scene(const RpTick *tick, RpScene scene) {
    int count = tick->simulation_->cartridge->scene_count;
    return (scene >= 0 && scene < count) ||
           rp_fail(rp_misuse(tick), "there is no scene %d; RP_GAME has %d", (int)scene, count);
}

static void begin_phase(RpScenes *scenes, RpScenePhase phase, RpScene other, int32_t length) {
    *scenes = (RpScenes){scenes->current, scenes->ticks, phase, other, 0, length};
}

void rp_scene_go_(RpTick *tick, const RpSceneDesc *desc) {
    RpScenes *scenes = rp_simulation_scenes(tick->simulation_);
    if (!check_scene(tick, desc->scene)) {
        return;
    }
    RpScenes before = *scenes;
    int32_t length = rp_max_int(rp_ticks(tick, desc->seconds != 0 ? desc->seconds : 0.6f), 2);
    if (desc->transition == RP_TRANSITION_CUT) {
        begin_phase(scenes, RP_SCENE_CUTTING, desc->scene, 0);
    } else if (desc->transition == RP_TRANSITION_CROSS && desc->scene != scenes->current) {
        begin_phase(scenes, RP_SCENE_CROSS_STARTING, desc->scene, length);
    } else if (before.phase == RP_SCENE_FADING_OUT) {
        scenes->other = desc->scene;
    } else {
        begin_phase(scenes, RP_SCENE_FADING_OUT, desc->scene, length / 2);
        if (before.phase == RP_SCENE_FADING_IN && before.phase_length > 0) {
            /* It sinks from however far it has risen, with no jump in brightness. */
            scenes->phase_ticks =
                (int32_t)((int64_t)scenes->phase_length *
                          (before.phase_length - before.phase_ticks) / before.phase_length);
        }
    }
    if (before.phase == RP_SCENE_CROSSING && check_scene(tick, before.other)) {
        rp_call(tick, SCENE(tick, before.other).leave);
    }
}

void rp_scenes_start(RpTick *tick, RpScene scene) {
    RpScenes *scenes = rp_simulation_scenes(tick->simulation_);
    if (scenes) {
        scenes->current = scene;
    }
    rp_call(tick, tick->simulation_->cartridge->game.start);
    if (scenes && check_scene(tick, scenes->current)) {
        rp_call(tick, SCENE(tick, scenes->current).enter);
    }
}

/* The phase is set before `enter` runs, so that `enter` may itself go to another scene. */
static void switch_scene(RpTick *tick, RpScenes *scenes, RpScenePhase phase) {
    RpScenes before = *scenes;
    if (phase != RP_SCENE_CROSSING) {
        rp_call(tick, SCENE(tick, before.current).leave);
    }
    *scenes = (RpScenes){.current = before.other};
    if (phase != RP_SCENE_STEADY) {
        begin_phase(scenes, phase, before.current, before.phase_length);
    }
    rp_call(tick, SCENE(tick, before.other).enter);
}

void rp_scenes_step(RpTick *tick) {
    RpScenes *scenes = rp_simulation_scenes(tick->simulation_);
    if (!scenes || !check_scene(tick, scenes->current) || !check_scene(tick, scenes->other)) {
        return;
    }
    if (scenes->phase != RP_SCENE_FADING_OUT) {
        rp_call(tick, SCENE(tick, scenes->current).step);
        scenes->ticks++;
    }
    if (scenes->phase == RP_SCENE_CUTTING) {
        switch_scene(tick, scenes, RP_SCENE_STEADY);
    } else if (scenes->phase == RP_SCENE_CROSS_STARTING) {
        switch_scene(tick, scenes, RP_SCENE_CROSSING);
    } else if (scenes->phase == RP_SCENE_STEADY || ++scenes->phase_ticks < scenes->phase_length) {
        return;
    } else if (scenes->phase == RP_SCENE_FADING_OUT) {
        switch_scene(tick, scenes, RP_SCENE_FADING_IN);
    } else {
        RpScenes before = *scenes;
        begin_phase(scenes, RP_SCENE_STEADY, 0, 0);
        if (before.phase == RP_SCENE_CROSSING) {
            rp_call(tick, SCENE(tick, before.other).leave);
        }
    }
}
