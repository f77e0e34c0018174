/* The church and the forest, through the cleric's eyes. */
#include "view/view.h"

static RpEye cleric_eye(const Shot *shot) {
    const Night *night = &shot->world->night;
    const Cleric *cleric = &night->cleric;
    RpCanvas *canvas = shot->canvas;
    float calm = canvas->reduce_shake ? 0.1f : 1;
    float pace = rp_min(rp_vec3_length(cleric->velocity) / shot->tuning->cleric.speed, 1);
    RpVec2 turn = night->caught ? rp_vec2(0, 0) : rp_look_ahead(canvas, 0);
    turn.y += 3.5f * calm * ease(night->cannon.since_shot + shot->lag, 0.35f, 0.03f);
    if (night->wrath) {
        turn.x += calm * rp_sin(canvas->seconds * 47) * ease(night->wrath_seconds, 1.2f, 0);
    }
    RpEye eye = rp_eye_turned(cleric->eye, turn);
    eye.at = rp_vec3_lerp(cleric->before, cleric->eye.at, canvas->fraction);
    eye.at.y += 0.06f * calm * pace * (fabsf(rp_sin(cleric->strides * RP_PI)) - 0.5f);
    return eye;
}

static MoodTuning mood_of(const Shot *shot, float wrath) {
    const Night *night = &shot->world->night;
    const MoodTuning *moods = shot->tuning->mood;
    if (night->place == PLACE_CHURCH) {
        return moods[MOOD_CHURCH];
    }
    MoodTuning calm = mix_moods(moods[MOOD_FOREST], moods[MOOD_TAVERN], night->cleric.indoors);
    return mix_moods(calm, moods[MOOD_WRATH], rp_max(wrath, 0.9f * night->conversation.dread));
}

void night_draw(const World *world, RpCanvas *canvas) {
    const Night *night = &world->night;
    Shot shot = shot_of(world, canvas);
    float wrath = ease(night->wrath_seconds, 0, 1.6f);
    shot.eye = cleric_eye(&shot);
    open_shot(&shot, mood_of(&shot, wrath),
              62 + 4 * wrath - 13 * ease(night->conversation.focus, 0, 1));
    if (night->place == PLACE_CHURCH) {
        draw_place(&shot, PLACE_CHURCH);
        draw_candles(&shot);
        draw_congregation(&shot);
    } else {
        draw_forest(&shot, wrath);
        draw_dancers(&shot);
        draw_watchers(&shot);
    }
    draw_souls(&shot);
    draw_demons(&shot);
    draw_things(&shot);
    draw_effects(&shot);
    if (night->caught) {
        rp_flash(canvas, BLOOD, 0.5f * ease(night->since_caught, 0.7f, 0));
        return;
    }
    draw_omens(&shot);
    draw_waymark(&shot);
    draw_hands(&shot);
    draw_signs(&shot);
    draw_speech(&shot);
}
