/* Headings, notices, prompts and tallies. */
#include "calendar.h"
#include "view/view.h"

#define NOTICE_SECONDS 6.0f

/* When the priest says how many must be saved. */
enum { NIGHT_OF_PLAIN_WORDS = 4 };

void draw_caption(RpCanvas *canvas, const char *text, float y, RpColor color, float fade) {
    rp_text(canvas, text, rp_vec2(canvas->width / 2, y), color, RP_ALIGN_CENTER, .shadow = INK,
            .fade = fade);
}

void draw_label(RpCanvas *canvas, const char *text, float y, float fade) {
    RpVec2 size = {rp_text_size(canvas, text).x + 16, 16};
    if (*text) {
        rp_box(canvas, rp_rect_around(rp_vec2(canvas->width / 2, y + 4), size), INK,
               .fade = rp_lerp(0.3f, 1, fade));
        draw_caption(canvas, text, y, FLAME, fade);
    }
}

void draw_heading(RpCanvas *canvas, const char *text, float y, float fade) {
    rp_text(canvas, text, rp_vec2(canvas->width / 2, y), FLAME, RP_ALIGN_CENTER,
            .font = FONT_TEXTURA, .outline = INK, .fade = fade);
}

void draw_seals(const Shot *shot, float y, float fade) {
    RpCanvas *canvas = shot->canvas;
    for (Ending ending = 0; ending < RP_COUNT(Ending); ending++) {
        RpVec2 at = {canvas->width / 2 + 22 * ((float)ending - 2.5f) + 0.5f, y + 0.5f};
        bool seen = shot->world->profile.seen[ending];
        rp_circle(canvas, at, 9.5f, INK, .fade = rp_max(fade, 0.15f));
        rp_circle(canvas, at, 9.5f, seen ? OCHRE : PINE, .thickness = 1, .fade = fade);
        if (seen) {
            rp_sprite(canvas, SPRITE_SEAL, at, .frame = ending, .fade = fade);
        } else {
            rp_text(canvas, "?", rp_vec2(at.x, y - 3), PINE, RP_ALIGN_CENTER, .fade = fade);
        }
    }
}

const char *nights_left(RpCanvas *canvas, const Profile *profile) {
    int candles = candles_lit(profile);
    return profile->absolved
               ? "Nights without end"
               : rp_format(canvas, "%d candle%s left", candles, candles == 1 ? "" : "s");
}

const char *prompted(RpCanvas *canvas, int action, const char *deed) {
    bool taps = rp_device(canvas, 0) == RP_DEVICE_TOUCH && action == ACTION_FIRE;
    return rp_format(canvas, "%s %s", taps ? "Tap" : rp_prompt(canvas, 0, action), deed);
}

static void draw_tally(const Shot *shot) {
    const Night *night = &shot->world->night;
    const Profile *profile = &shot->world->profile;
    bool knows_goal = profile->nights >= NIGHT_OF_PLAIN_WORDS || profile->absolved ||
                      profile->seen[ENDING_REFUSED];
    rp_box(shot->canvas, rp_rect(4, 4, 10 * (float)night->souls.count + 6, 16), INK, .fade = 0.35f);
    for (int i = 0; i < night->souls.count; i++) {
        Fate fate = night->souls.items[i].fate;
        bool saved = fate == FATE_RISING || fate == FATE_SAVED;
        rp_sprite(shot->canvas, SPRITE_SOUL, rp_vec2(12 + 10 * (float)i, 12),
                  .frame = saved ? 1 : 2 * (fate != FATE_WAITING));
    }
    if (night->kills) {
        rp_text(shot->canvas, rp_format(shot->canvas, "%d slain", night->kills), rp_vec2(8, 24),
                BONE, .shadow = INK);
    } else if (knows_goal) {
        rp_text(shot->canvas,
                rp_format(shot->canvas, "%d saved, %d needed", night->saved,
                          shot->tuning->rules.souls_needed),
                rp_vec2(8, 24), BONE, .shadow = INK);
    } else if (night->saved) {
        rp_text(shot->canvas, rp_format(shot->canvas, "%d saved", night->saved), rp_vec2(8, 24),
                BONE, .shadow = INK);
    }
}

/* A note drifts up from each singer, or from the edge of the screen on that side. */
static void draw_voices(const Shot *shot) {
    const Night *night = &shot->world->night;
    RpCanvas *canvas = shot->canvas;
    for (int i = 0; i < night->souls.count && night->conversation.with == NOBODY; i++) {
        const Soul *soul = &night->souls.items[i];
        RpVec3 head = raised(reveller_of(shot->tuning, soul->who)->at, 2.4f);
        float distance = level_distance(head, shot->eye.at);
        RpVec2 at;
        if (soul->fate != FATE_WAITING || soul->since_note > 1.5f || distance > 40) {
            continue;
        }
        if (!rp_project(canvas, head, &at) || at.x < 10 || at.x > canvas->width - 10) {
            at = rp_vec2(rp_eye_toward(shot->eye, head).x < 0 ? 10 : canvas->width - 10, 120);
        }
        at.y = rp_clamp(at.y, 40, 200) - 6 - 12 * soul->since_note;
        rp_sprite(canvas, SPRITE_NOTE, at,
                  .fade = rp_max(ease(soul->since_note, 0.3f, 1.5f), ease(distance, 15, 45)));
    }
}

static void draw_notice(const Shot *shot) {
    const Night *night = &shot->world->night;
    float fade = 1 - ease(night->since_notice, 0, 0.5f) *
                         ease(night->since_notice, NOTICE_SECONDS, NOTICE_SECONDS - 1);
    for (int i = 0; i < shot->tuning->notices.count && fade < 1; i++) {
        if (shot->tuning->notices.items[i].notice == night->notice) {
            draw_label(shot->canvas, shot->tuning->notices.items[i].text, 26, fade);
        }
    }
}

static const char *how_to_walk(RpCanvas *canvas) {
    if (rp_device(canvas, 0) != RP_DEVICE_KEYBOARD) {
        return rp_device(canvas, 0) == RP_DEVICE_TOUCH
                   ? "Drag on the right to turn, and on the left to walk"
                   : "Right stick to turn, left stick to walk";
    }
    return rp_format(canvas, "Mouse to turn, %s %s %s %s to walk",
                     rp_prompt(canvas, 0, ACTION_FORWARD), rp_prompt(canvas, 0, ACTION_LEFT),
                     rp_prompt(canvas, 0, ACTION_BACK), rp_prompt(canvas, 0, ACTION_RIGHT));
}

static const char *prompt_for(const Shot *shot) {
    const Night *night = &shot->world->night;
    RpCanvas *canvas = shot->canvas;
    if (night->cleric.held != NOBODY || night->cleric.in_reach != NOBODY) {
        return prompted(canvas, ACTION_GRAB, night->cleric.held != NOBODY ? "to throw" : "to take");
    }
    if (night->wrath && night->cannon.drawn >= 1 && night->wrath_seconds < 8 &&
        night->cannon.since_shot > 8) {
        return prompted(canvas, ACTION_FIRE, "to fire");
    }
    if (night->notice != NOTICE_DOOR || night->cleric.strides > 3) {
        return "";
    }
    return how_to_walk(canvas);
}

static void draw_night_heading(const Shot *shot) {
    static const char *const ordinals[NIGHTS] = {"first", "second", "third",   "fourth",
                                                 "fifth", "sixth",  "seventh", "eighth",
                                                 "ninth", "tenth",  "last"};
    const Profile *profile = &shot->world->profile;
    const char *ordinal =
        profile->absolved ? "endless" : ordinals[rp_clamp_int(profile->nights, 0, NIGHTS - 1)];
    float fade = ease((float)shot->world->scenes.ticks, 200, 270);
    rp_box(shot->canvas, rp_rect(0, 12, shot->canvas->width, 32), INK,
           .fade = rp_lerp(0.2f, 1, fade));
    draw_heading(shot->canvas, rp_format(shot->canvas, "The %s night", ordinal), 16, fade);
}

void draw_signs(const Shot *shot) {
    if (shot->world->night.place == PLACE_CHURCH) {
        draw_night_heading(shot);
    } else {
        draw_tally(shot);
        draw_voices(shot);
    }
    draw_notice(shot);
    if (!shot->world->speech.open) {
        draw_label(shot->canvas, prompt_for(shot), 244, 0);
    }
}
