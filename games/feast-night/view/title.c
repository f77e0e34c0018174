#include "view/view.h"

void title_draw(const World *world, RpCanvas *canvas) {
    Shot shot = shot_of(world, canvas);
    float drift = rp_sin(canvas->seconds * 0.12f);
    MoodTuning mood = shot.tuning->mood[MOOD_FOREST];
    mood.density *= 0.85f;
    shot.eye = (RpEye){{9.5f + 0.5f * drift, 1.4f, -37}, -0.2f - 0.015f * drift, 0.2f};
    open_shot(&shot, mood, 58);
    draw_forest(&shot, 0);

    rp_sprite(canvas, SPRITE_LOGO, rp_vec2(canvas->width / 2, 196));
    draw_caption(canvas, prompted(canvas, ACTION_FIRE, "to wake"), 229, FLAME,
                 0.15f + 0.15f * rp_sin(canvas->seconds * 3));
    if (world->profile.nights || world->profile.seen[ENDING_PURGATORY]) {
        draw_seals(&shot, 253, 0);
        rp_text(canvas,
                rp_format(canvas, "%d of %d souls remembered", world->profile.remembered.count,
                          shot.tuning->revellers.count),
                rp_vec2(166, 250), MIST, RP_ALIGN_RIGHT, .shadow = INK);
        rp_text(canvas, nights_left(canvas, &world->profile), rp_vec2(315, 250), MIST,
                .shadow = INK);
    } else {
        draw_caption(canvas, "Martinmas, in the year of Our Lord 1263", 250, MIST, 0);
    }
}
