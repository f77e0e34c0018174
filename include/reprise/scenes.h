/* scenes.h: a state machine of screens.
 * List the scenes in RP_GAME and put an RpScenes in the state; the first scene is entered at the
 * start. Each tick runs the game's own `step`, if it has one, and then the scene's. The game's own
 * `draw` comes after the scene's. */
#pragma once

#include <reprise/tick.h>

enum { RP_MAX_SCENES = 32 };

/* An index into the game's scenes. Files spell it as the scene's name. */
typedef int32_t RpScene;
RP_SCALAR_(RpScene, 0, .kind = RP_KIND_SCENE);

typedef enum RpTransition {
    /* The old scene stops and sinks down the palette to black, and the new one rises from it. */
    RP_TRANSITION_FADE,
    /* The new scene starts at once and shows through the old, whose `leave` runs at the end. */
    RP_TRANSITION_CROSS,
    RP_TRANSITION_CUT,
} RpTransition;

RP_ENUM(RpScenePhase, RP_SCENE_STEADY, RP_SCENE_FADING_OUT, RP_SCENE_FADING_IN, RP_SCENE_CUTTING,
        RP_SCENE_CROSS_STARTING, RP_SCENE_CROSSING);

RP_STRUCT(RpScenes, (RpScene, current), /* the one being stepped */
          (int32_t, ticks),             /* how many steps it has had */
          (RpScenePhase, phase),        /* the rest belongs to the transition */
          (RpScene, other), (int32_t, phase_ticks), (int32_t, phase_length));

typedef struct RpSceneDesc {
    RpScene scene;
    RpTransition transition; /* default: the palette fade */
    float seconds;           /* for the whole transition; default: 0.6 */
} RpSceneDesc;

/* Changes scene after this tick: rp_scene_go(tick, SCENE_MENU). Going to the current scene
 * leaves and enters it again. */
#define rp_scene_go(tick, ...) rp_scene_go_(tick, &(RpSceneDesc){.scene = __VA_ARGS__})

void rp_scene_go_(RpTick *tick, const RpSceneDesc *desc);
