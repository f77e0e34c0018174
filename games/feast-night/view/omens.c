/* Warnings of what a player cannot see: demons to the side and behind, and fire underfoot. */
#include "view/view.h"

#define OMEN_RANGE 9.0f

static void draw_bearing(const Shot *shot, const Demon *demon) {
    RpCanvas *canvas = shot->canvas;
    float distance = level_distance(demon->at, shot->eye.at);
    float degrees = rp_eye_toward(shot->eye, demon->at).x;
    float angle = degrees * RP_DEGREE - RP_PI / 2;
    bool strikes = demon->deed == DEED_WARNING || demon->deed == DEED_LEAPING;
    if (distance < OMEN_RANGE && fabsf(degrees) > 45) {
        RpVec2 at = rp_vec2_polar(angle, 52 + 3 * distance);
        rp_sprite(canvas, SPRITE_OMEN,
                  rp_vec2(canvas->width / 2 + 1.4f * at.x, canvas->height / 2 + at.y),
                  .angle = angle, .scale = strikes ? 2 : 1.4f,
                  .fade = strikes ? 0 : ease(distance, 4, OMEN_RANGE));
    }
}

void draw_omens(const Shot *shot) {
    const Night *night = &shot->world->night;
    RpCanvas *canvas = shot->canvas;
    bool marked = false;
    for (int i = 0; i < night->demons.count; i++) {
        draw_bearing(shot, &night->demons.items[i]);
    }
    for (int i = 0; i < night->spits.count; i++) {
        marked |= level_distance(night->spits.items[i].to, shot->eye.at) <
                  shot->tuning->horde.fire_radius + 0.2f;
    }
    for (int i = 0; marked && i < 6; i++) {
        float height = 8 * (float)(i + 1);
        rp_box(canvas, rp_rect(0, canvas->height - height, canvas->width, height), OCHRE,
               .fade = 0.88f, .additive = true);
    }
    if (marked) {
        draw_label(canvas, "The ground is hot. Move!", 222, 0);
    }
}
