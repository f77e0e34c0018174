#include "view/view.h"

enum { FRAMES_PER_PORTRAIT = 3, PORTRAIT_SPEAKING = 1, PORTRAIT_BLINKING = 2 };

bool blink(const RpCanvas *canvas, float period_seconds) {
    return (canvas->reduce_flashes && period_seconds < 0.5f) ||
           fmodf(canvas->seconds, period_seconds) < period_seconds / 2;
}

void draw_label(RpCanvas *canvas, const char *text, RpVec2 at, RpColor color, RpAlign align) {
    rp_text(canvas, text, at, color, align, .font = FONT_TINY, .outline = INK);
}

static void draw_rounded(RpCanvas *canvas, RpRect rect, RpColor color) {
    rp_box(canvas, rp_rect(rect.x + 1, rect.y, rect.width - 2, rect.height), color);
    rp_box(canvas, rp_rect(rect.x, rect.y + 1, rect.width, rect.height - 2), color);
}

void draw_panel(RpCanvas *canvas, RpRect rect, RpColor edge) {
    draw_rounded(canvas, rect, edge);
    rp_box(canvas, rp_rect(rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2), INK);
}

/* The tiny font has only ASCII and arrows. A key such as É gets the engine's font. */
static RpFont font_for(const char *key) {
    for (; *key; key++) {
        if ((uint8_t)*key == 0xc2 || (uint8_t)*key == 0xc3) {
            return 0;
        }
    }
    return FONT_TINY;
}

const char *score_text(RpCanvas *canvas, const Campaign *campaign) {
    return campaign->last_score < campaign->best_score
               ? rp_format(canvas, "Score: %d   Best: %d", campaign->last_score,
                           campaign->best_score)
               : rp_format(canvas, "Score: %d. Your best", campaign->last_score);
}

const char *confirm_key(RpCanvas *canvas) {
    return rp_device(canvas, LEAD) == RP_DEVICE_TOUCH ? "Tap"
                                                      : rp_prompt(canvas, LEAD, ACTION_FIRE);
}

void draw_prompt(RpCanvas *canvas, const char *key, const char *text, RpVec2 at, RpColor color) {
    RpFont font = font_for(key);
    float cap = rp_text_size(canvas, key, .font = font).x + 6;
    float left = floorf(at.x - (cap + 3 + rp_text_size(canvas, text, .font = FONT_TINY).x) / 2);
    draw_rounded(canvas, rp_rect(left - 1, at.y - 2, cap + 2, 10), INK);
    draw_rounded(canvas, rp_rect(left, at.y - 1, cap, 8), STEEL);
    draw_rounded(canvas, rp_rect(left, at.y - 1, cap, 7), color == YELLOW ? WHITE : MIST);
    rp_text(canvas, key, rp_vec2(left + 3, font ? at.y : at.y - 1), INK, .font = font);
    draw_label(canvas, text, rp_vec2(left + cap + 3, at.y), color, RP_ALIGN_LEFT);
}

void draw_portrait(RpCanvas *canvas, int ship, RpVec2 at, bool speaking, RpPalette palette) {
    int frame = pilot_row(canvas->tuning, ship) * FRAMES_PER_PORTRAIT;
    if (speaking && fmodf(canvas->seconds, 0.2f) < 0.1f) {
        frame += PORTRAIT_SPEAKING;
    } else if (fmodf(canvas->seconds, 2.7f) < 0.12f) {
        frame += PORTRAIT_BLINKING;
    }
    rp_sprite(canvas, SPRITE_PORTRAITS, at, .frame = frame, .palette = palette);
}
