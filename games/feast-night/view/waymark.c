/* The mark on the door, once that is where the cleric should go. */
#include "view/view.h"

#define MARGIN 24.0f

static bool is_time_to_go(const Night *night, const Tuning *tuning) {
    bool anyone_waits = false;
    for (int i = 0; i < night->souls.count; i++) {
        anyone_waits |=
            night->souls.items[i].fate == FATE_WAITING && !night->souls.items[i].finished;
    }
    return night->conversation.with == NOBODY &&
           (night->wrath || !anyone_waits || night->saved >= tuning->rules.souls_needed);
}

/* With the door out of view, the mark keeps to that side of the screen, and points the way to turn.
 */
void draw_waymark(const Shot *shot) {
    const Night *night = &shot->world->night;
    const Tuning *tuning = shot->tuning;
    RpCanvas *canvas = shot->canvas;
    RpBox3 door =
        night->place == PLACE_CHURCH ? tuning->ground.church_door : tuning->ground.heaven_door;
    RpVec3 goal = raised(on_ground(rp_vec3_lerp(door.low, door.high, 0.5f)), 2);
    float distance = level_distance(goal, shot->eye.at);
    float fade = ease(distance, 14, 9);
    RpVec2 at;
    if (!is_time_to_go(night, tuning)) {
        return;
    }
    if (!rp_project(canvas, goal, &at) || at.x < MARGIN || at.x > canvas->width - MARGIN) {
        float side = rp_eye_toward(shot->eye, goal).x < 0 ? -1 : 1;
        at = rp_vec2(canvas->width / 2 + side * (canvas->width / 2 - MARGIN), 80);
        fade = 0;
        rp_sprite(canvas, SPRITE_OMEN,
                  rp_vec2(at.x + side * (13 + 2 * rp_sin(canvas->seconds * 6)), at.y),
                  .flip_x = side < 0, .silhouette = MOON);
    }
    at.y = rp_clamp(at.y, 60, 80);
    rp_sprite(canvas, SPRITE_WAYMARK, at, .fade = fade);
    if (night->place == PLACE_FOREST) {
        rp_text(canvas, rp_format(canvas, "%d paces", rp_round(distance)), rp_vec2(at.x, at.y + 11),
                BONE, RP_ALIGN_CENTER, .outline = INK, .fade = fade);
    }
}
