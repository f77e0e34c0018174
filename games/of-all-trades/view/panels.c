/* The parchment that everything is written on, and words that several screens share. */
#include "view/view.h"

static void draw_plaque(RpCanvas *canvas, RpRect rect, RpColor edge, RpColor fill) {
    rp_box(canvas, rp_rect_grow(rect, -1, 0), INK);
    rp_box(canvas, rp_rect_grow(rect, 0, -1), INK);
    rp_box(canvas, rp_rect_grow(rect, -1, -1), edge);
    rp_box(canvas, rp_rect_grow(rect, -2, -2), fill);
}

void draw_scroll(RpCanvas *canvas, RpRect rect) {
    rp_box(canvas, rp_rect(rect.x + 2, rect.y + rect.height, rect.width - 2, 2), INK, .fade = 0.6f);
    draw_plaque(canvas, rect, CLAY, PARCHMENT);
    rp_box(canvas, rp_rect(rect.x + 2, rect.y + rect.height - 3, rect.width - 4, 1), SAND);
    for (int corner = 0; corner < 4; corner++) {
        float x = corner % 2 ? rect.x + rect.width - 4 : rect.x + 2;
        rp_box(canvas, rp_rect(x, corner > 1 ? rect.y + rect.height - 4 : rect.y + 2, 2, 2), TAN);
    }
}

void draw_button(RpCanvas *canvas, RpRect rect, const char *label, bool lit) {
    draw_plaque(canvas, rect, lit ? GOLD : CLAY, lit ? WINE : SAND);
    rp_text(canvas, label, rp_vec2(rect.x + rect.width / 2, rect.y + floorf((rect.height - 7) / 2)),
            .color = lit ? YELLOW : BARK, .align = RP_ALIGN_CENTER);
}

void draw_close_button(const Scope *scope, RpCanvas *canvas, int action) {
    bool touch = rp_device(canvas, 0) == RP_DEVICE_TOUCH;
    draw_button(canvas, CLOSE_BUTTON,
                touch ? "Close" : rp_format(canvas, "%s: close", rp_prompt(canvas, 0, action)),
                !touch &&
                    rp_overlap_point_rect(pointer_point(scope->world), reach_of(CLOSE_BUTTON)));
}

void draw_caption(RpCanvas *canvas, const char *text, RpVec2 at, RpSprite sign) {
    float indent = sign ? 17 : 0;
    float width = rp_text_size(canvas, text, .markup = true).x + indent;
    float left = floorf(at.x - width / 2);
    draw_plaque(canvas, rp_rect(left - 7, at.y - 9, width + 14, 19), SLATE, DUSK);
    rp_sprite(canvas, sign, rp_vec2(left + 5, at.y));
    rp_text(canvas, text, rp_vec2(left + indent, at.y - 3), .color = WHITE, .markup = true);
}

const char *press_hint(RpCanvas *canvas) {
    RpDevice device = rp_device(canvas, 0);
    if (device == RP_DEVICE_TOUCH) {
        return "Tap to go on";
    }
    return rp_format(canvas, "%s {#fbe072}%s{}",
                     device == RP_DEVICE_GAMEPAD ? "Press" : "Click, or press",
                     rp_prompt(canvas, 0, ACTION_TALK));
}

const char *duration_text(RpCanvas *canvas, int32_t ticks) {
    int seconds = ticks / TICK_RATE;
    return rp_format(canvas, "%d min %02d s", seconds / 60, seconds % 60);
}

const char *note_text(const Scope *scope, RpCanvas *canvas, const Rumour *rumour) {
    char text[200] = "";
    Blanks blanks = blanks_of(scope, rumour);
    Topic topic = topic_of(scope, rumour) - TOPIC_WAY + TOPIC_NOTE_WAY;
    append_line(text, sizeof text, line_of(scope->tuning, topic, 0, 0), &blanks, NULL);
    if (rumour->farthest) {
        append_line(text, sizeof text, ", ", NULL, NULL);
        append_line(text, sizeof text, line_of(scope->tuning, TOPIC_NOTE_PACES, 0, 0), &blanks,
                    NULL);
    }
    return rp_format(canvas, "%s", text);
}

const char *capitalised(RpCanvas *canvas, const char *text) {
    bool lower = *text >= 'a' && *text <= 'z';
    return lower ? rp_format(canvas, "%c%s", *text - 'a' + 'A', text + 1)
                 : rp_format(canvas, "%s", text);
}
