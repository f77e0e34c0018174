/* The outpost calls, and the premise is typed under it. */
#include "screens/screens.h"
#include "view/view.h"

#define GROUND 62.0f
#define SECONDS_PER_LINE 1.7f
#define CALL_SECONDS 1.7f

void splash_step(World *world, RpTick *tick) {
    float seconds = (float)world->scenes.ticks * tick->seconds;
    if (world->scenes.ticks % rp_ticks(tick, CALL_SECONDS) == 0) {
        rp_play(tick, SOUND_BEACON);
    }
    /* It ends a line's time after the last one. */
    int line = rp_to_int(seconds / SECONDS_PER_LINE) - 1;
    if (confirmed(tick) || (line > 0 && !story_line(tick->tuning, PASSAGE_OPENING, line))) {
        /* Someone who quit in the last ship has not seen how it ends. */
        bool unmourned = all_lost(&world->campaign, tick->tuning) && !world->campaign.mourned;
        rp_scene_go(tick, unmourned ? SCENE_CAPTION : SCENE_MENU);
    }
}

void splash_draw(const World *world, RpCanvas *canvas) {
    static const RpColor waning[] = {WHITE, CYAN, TEAL, STEEL};
    float seconds = (float)world->scenes.ticks / TICK_RATE;
    float call = fmodf(seconds, CALL_SECONDS) / CALL_SECONDS;
    rp_background(canvas, INK);
    draw_stars(canvas, GROUND, 0);
    rp_clip(canvas, rp_rect(0, 0, SCREEN, GROUND));
    for (int ring = 0; ring < 2; ring++) {
        rp_circle(canvas, rp_vec2(68.5f, GROUND - 32.5f),
                  floorf(call * 34) - (float)ring * 5 + 0.5f,
                  waning[rp_min_int(rp_to_int(call * 4) + ring, 3)], .thickness = 1);
    }
    rp_clip(canvas, (RpRect){0});
    draw_siege(canvas, GROUND, false);
    draw_prompt(canvas, confirm_key(canvas), "Skip", rp_vec2(24, 4), MIST);
    float y = GROUND + 2;
    const char *text = NULL;
    for (int i = 0; (text = story_line(canvas->tuning, PASSAGE_OPENING, i)); i++) {
        bool last = !story_line(canvas->tuning, PASSAGE_OPENING, i + 1);
        rp_text(canvas, text, rp_vec2(MIDDLE, y), last ? WHITE : MIST, RP_ALIGN_CENTER, .wrap = 122,
                .typewriter = true,
                .reveal =
                    rp_to_int((seconds - SECONDS_PER_LINE * (float)i) * LETTERS_PER_SECOND) + 1);
        y += rp_text_size(canvas, text, .wrap = 122).y + 5;
    }
}
