#include "draw/frame.h"

static void call(RpDrawList *list, const RpSimulation *simulation, RpCanvas canvas,
                 void (*draw)(const void *, RpCanvas *)) {
    if (draw) {
        rp_pen_reset(list);
        simulation->cartridge->program->call_draw(draw, simulation->state, &canvas);
    }
}

static void draw_scene(RpDrawList *list, const RpSimulation *simulation, RpCanvas canvas,
                       RpScene scene) {
    const RpCartridge *cartridge = simulation->cartridge;
    if (scene >= 0 && scene < cartridge->scene_count) {
        call(list, simulation, canvas, cartridge->game.scenes[scene].draw);
    }
    call(list, simulation, canvas, cartridge->game.draw);
}

void rp_draw_game(RpDrawList *list, const RpSimulation *simulation, RpCanvas canvas) {
    static const RpScenes none = {0};
    const RpCartridge *cartridge = simulation->cartridge;
    const RpScenes *scenes = cartridge->scenes ? rp_simulation_scenes(simulation) : &none;
    canvas.width = list->screen.x;
    canvas.height = list->screen.y;
    canvas.seconds =
        ((float)simulation->clock.tick + canvas.fraction) / (float)cartridge->game.tick_rate;
    canvas.tuning = cartridge->tuning;
    canvas.derived = simulation->derived;
    canvas.list_ = list;

    float progress = rp_clamp(((float)scenes->phase_ticks + canvas.fraction) /
                                  (float)rp_max_int(scenes->phase_length, 1),
                              0, 1);
    if (scenes->phase == RP_SCENE_FADING_OUT) {
        list->darkness = progress;
        canvas.fraction = 0; /* the scene has stopped, so nothing in it is on its way anywhere */
    } else if (scenes->phase == RP_SCENE_FADING_IN) {
        list->darkness = 1 - progress;
    } else if (scenes->phase == RP_SCENE_CROSSING) {
        RpCanvas stopped = canvas;
        stopped.fraction = 0;
        list->cross = 1 - progress;
        list->pen.scene_picture = RP_PICTURE_SECOND;
        list->pen.overlay_opacity = list->cross;
        draw_scene(list, simulation, stopped, scenes->other);
        list->pen.scene_picture = RP_PICTURE_FIRST;
        list->pen.overlay_opacity = progress;
    }
    list->pen.overlay_light = 1 - list->darkness;
    draw_scene(list, simulation, canvas, scenes->current);
    list->pen.overlay_light = list->pen.overlay_opacity = 1;
}
