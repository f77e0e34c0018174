#include "client/panels.h"

#include "assets.h"

enum { REPEAT_AFTER_TICKS = 20, REPEAT_TICKS = 5 };

int pressed_sideways(const RpTick *tick, int seat) {
    return rp_pressed(tick, seat, ACTION_RIGHT) - rp_pressed(tick, seat, ACTION_LEFT);
}

int pressed_vertically(const RpTick *tick, int seat) {
    return rp_pressed(tick, seat, ACTION_DOWN) - rp_pressed(tick, seat, ACTION_UP);
}

bool clicked_on(const RpTick *tick, int seat, RpRect rect) {
    return rp_pressed(tick, seat, ACTION_CLICK) &&
           rp_overlap_point_rect(rp_pointer(tick, seat), rect);
}

bool clicked_near(const RpTick *tick, int seat, RpRect rect) {
    return clicked_on(tick, seat, rp_rect_grow(rect, FINGER_SLACK, FINGER_SLACK));
}

int clicked_sideways(const RpTick *tick, int seat, RpRect rect) {
    int way = rp_pointer(tick, seat).x < rect.x + rect.width / 3 ? -1 : 1;
    return clicked_near(tick, seat, rect) ? way : 0;
}

RpRect menu_row(RpRect first, int row) {
    return rp_rect(first.x, first.y + first.height * (float)row, first.width, first.height);
}

static int scrolled(Menu *menu, const RpTick *tick, int seat) {
    int way = rp_held(tick, seat, ACTION_DOWN) - rp_held(tick, seat, ACTION_UP);
    menu->held_ticks = way ? menu->held_ticks + 1 : 0;
    bool repeats = menu->held_ticks > REPEAT_AFTER_TICKS && menu->held_ticks % REPEAT_TICKS == 0;
    return repeats ? way : pressed_vertically(tick, seat);
}

int menu_step(Menu *menu, RpTick *tick, int seat, RpRect first, int count) {
    RpVec2 pointer = rp_pointer(tick, seat);
    bool moved = pointer.x != menu->pointer.x || pointer.y != menu->pointer.y;
    bool chosen = confirmed(tick, seat);
    int before = menu->row;
    if (count < 1) {
        return NOTHING_CHOSEN;
    }
    menu->pointer = pointer;
    menu->row =
        (rp_clamp_int(menu->row, 0, count - 1) + scrolled(menu, tick, seat) + count) % count;
    for (int row = 0; row < count; row++) {
        bool clicked = clicked_on(tick, seat, menu_row(first, row));
        if (clicked || (moved && rp_overlap_point_rect(pointer, menu_row(first, row)))) {
            menu->row = row;
            chosen = chosen || clicked;
        }
    }
    if (chosen || menu->row != before) {
        rp_play(tick, chosen ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
    }
    return chosen ? menu->row : NOTHING_CHOSEN;
}

static void draw_diamond(RpCanvas *canvas, RpVec2 at, RpColor color) {
    for (int i = 0; i < 3; i++) {
        float across = (float)(2 * i + 1);
        rp_box(canvas, rp_rect(at.x - (float)i, at.y + (float)i - 2, across, 6 - across), color);
    }
}

void draw_focus(RpCanvas *canvas, RpRect row) {
    rp_box(canvas, row, ARC_BLOOD);
    rp_box(canvas, rp_rect(row.x, row.y, row.width, 1), ARC_RED);
    rp_box(canvas, rp_rect(row.x, row.y + row.height - 1, row.width, 1), ARC_WINE);
}

void menu_draw(RpCanvas *canvas, const Menu *menu, RpRect first, const char *const *labels,
               int count) {
    for (int i = 0; i < count; i++) {
        RpRect row = menu_row(first, i);
        float middle = row.y + floorf(row.height / 2);
        if (i == menu->row) {
            float bob = floorf(1.5f + 1.5f * rp_sin(canvas->seconds * 7));
            draw_focus(canvas, row);
            draw_diamond(canvas, rp_vec2(row.x + 6 + bob, middle), ARC_GOLD);
            draw_diamond(canvas, rp_vec2(row.x + row.width - 7 - bob, middle), ARC_GOLD);
        }
        rp_text(canvas, labels[i], rp_vec2(row.x + row.width / 2, middle - 3),
                i == menu->row ? ARC_CREAM : ARC_STEEL, RP_ALIGN_CENTER, .shadow = ARC_INK);
    }
}

void draw_panel(RpCanvas *canvas, RpRect rect) {
    rp_box(canvas, rect, ARC_INK, .fade = 0.1f);
    rp_box(canvas, rp_rect(rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2), ARC_BRONZE,
           .thickness = 1);
    for (int corner = 0; corner < 4; corner++) {
        float x = corner % 2 ? rect.x + rect.width - 5 : rect.x;
        float y = corner / 2 ? rect.y + rect.height - 5 : rect.y;
        rp_box(canvas, rp_rect(x, y, 5, 5), ARC_INK);
        rp_box(canvas, rp_rect(x, y, 5, 5), ARC_GOLD, .thickness = 1);
    }
}

void draw_veil(RpCanvas *canvas, float amount) {
    rp_view(canvas, NULL);
    rp_layer(canvas, MENU_LAYER);
    if (amount > 0) {
        rp_box(canvas, rp_rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), ARC_INK, .fade = 1 - amount);
    }
}

void draw_heading(RpCanvas *canvas, const char *text, RpVec2 top_middle) {
    rp_text(canvas, text, top_middle, ARC_GOLD, RP_ALIGN_CENTER, .font = FONT_ARC,
            .outline = ARC_INK);
}

void draw_meter(RpCanvas *canvas, RpRect rect, float share, RpColor color) {
    float width = floorf((rect.width - 2) * rp_clamp(share, 0, 1));
    rp_box(canvas, rect, ARC_INK);
    rp_box(canvas, rp_rect(rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2), ARC_NIGHT);
    rp_box(canvas, rp_rect(rect.x + 1, rect.y + 1, width, rect.height - 2), color);
    rp_box(canvas, rp_rect(rect.x + 1, rect.y + 1, width, 1), ARC_WHITE, .fade = 0.6f);
}

static float hint_width(RpCanvas *canvas, int seat, const Hint *hint) {
    return rp_text_size(canvas, rp_prompt(canvas, seat, hint->action)).x + 9 +
           rp_text_size(canvas, hint->label).x + 9;
}

/* A touch screen's buttons have their names on them. */
void draw_hints(RpCanvas *canvas, int seat, RpVec2 top_middle, const Hint *hints, float fade) {
    RpVec2 at = top_middle;
    if (rp_device(canvas, seat) == RP_DEVICE_TOUCH) {
        return;
    }
    for (const Hint *hint = hints; hint->label; hint++) {
        at.x -= hint_width(canvas, seat, hint) / 2 - (hint == hints ? 4 : 0);
    }
    for (const Hint *hint = hints; hint->label; hint++) {
        const char *key = rp_prompt(canvas, seat, hint->action);
        RpRect cap = rp_rect(floorf(at.x), at.y - 2, rp_text_size(canvas, key).x + 6, 12);
        rp_box(canvas, cap, ARC_INK, .fade = fade);
        rp_box(canvas, cap, ARC_GREY, .thickness = 1, .fade = fade);
        rp_text(canvas, key, rp_vec2(cap.x + 3, at.y), ARC_GOLD, .fade = fade);
        rp_text(canvas, hint->label, rp_vec2(cap.x + cap.width + 3, at.y), ARC_SILVER,
                .outline = ARC_INK, .fade = fade);
        at.x += hint_width(canvas, seat, hint);
    }
}

void draw_shortcut_button(RpCanvas *canvas, RpRect rect, int action, const char *label) {
    RpVec2 at = {rect.x + rect.width / 2, rect.y + floorf((rect.height - 7) / 2)};
    if (rp_device(canvas, 0) == RP_DEVICE_TOUCH) {
        draw_panel(canvas, rect);
        rp_text(canvas, label, at, ARC_CREAM, RP_ALIGN_CENTER);
    }
    draw_hints(canvas, 0, at, HINTS({action, label}), 0);
}

void hide_touch_controls(RpTick *tick) {
    for (int action = 0; action <= ACTION_PRIME; action++) {
        rp_hide_touch(tick, action);
    }
}

void bring_stick_to_thumb(RpTick *tick) {
    rp_hide_touch(tick, ACTION_CLICK);
}
