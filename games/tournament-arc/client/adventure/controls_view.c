/* How controls look. */
#include "assets.h"
#include "client/adventure/controls.h"

void draw_item_icon(const View *view, ItemRow kind, RpVec2 at, float fade) {
    rp_sprite(view->canvas, SPRITE_WARES, at, .animation = view->tuning->items.items[kind].name,
              .fade = fade);
}

void draw_gold(RpCanvas *canvas, RpVec2 at, int32_t gold, RpColor color) {
    rp_sprite(canvas, SPRITE_BADGES, rp_vec2(at.x + 4, at.y + 4), .animation = "coin");
    rp_text(canvas, rp_format(canvas, "%d", gold), rp_vec2(at.x + 11, at.y), color,
            .shadow = ARC_INK);
}

float draw_key(const View *view, int action, RpVec2 at) {
    RpCanvas *canvas = view->canvas;
    const char *key = rp_prompt(canvas, view->adventure->seat, action);
    RpRect cap = {at.x, at.y - 2, rp_text_size(canvas, key).x + 6, 12};
    if (rp_device(canvas, view->adventure->seat) == RP_DEVICE_TOUCH) {
        return 0;
    }
    rp_box(canvas, cap, ARC_INK);
    rp_box(canvas, cap, ARC_GREY, .thickness = 1);
    rp_text(canvas, key, rp_vec2(at.x + 3, at.y), ARC_GOLD);
    return cap.width + 3;
}

static RpColor label_color(const Control *control, bool focused) {
    return control->dim              ? (focused ? ARC_STEEL : ARC_GREY)
           : focused || control->lit ? ARC_CREAM
                                     : ARC_SILVER;
}

static void draw_button(const View *view, const Control *control, bool focused) {
    RpCanvas *canvas = view->canvas;
    RpRect rect = control->rect;
    bool is_tab = control->style == STYLE_TAB;
    bool is_node = control->style == STYLE_NODE;
    RpVec2 size = rp_text_size(canvas, control->label, .wrap = rect.width - 2);
    rp_box(canvas, rect, control->lit && is_node ? ARC_TEAL : control->dim ? ARC_INK : ARC_NIGHT);
    if (is_tab ? control->lit : focused && !is_node) {
        draw_focus(canvas, rect);
    }
    RpColor edge = control->lit               ? (is_node ? ARC_JADE : ARC_BRONZE)
                   : is_node && !control->dim ? ARC_ORANGE
                                              : ARC_SLATE;
    rp_box(canvas, rect, focused ? ARC_GOLD : edge, .thickness = focused && is_node ? 2 : 1);
    rp_text(canvas, control->label,
            rp_vec2(rect.x + rect.width / 2,
                    rect.y + floorf((rect.height - (size.y > 12 ? 18 : 7)) / 2)),
            label_color(control, focused), RP_ALIGN_CENTER, .wrap = rect.width - 2,
            .shadow = ARC_INK);
}

/* With no label it shows the line being typed. A long one scrolls, so that its end shows. */
static void draw_field(const View *view, const Control *control, bool focused) {
    RpCanvas *canvas = view->canvas;
    RpRect rect = control->rect;
    const char *text = control->label[0] ? control->label : view->adventure->form.line;
    float width = rp_text_size(canvas, text).x;
    RpVec2 at = {rect.x + rp_min(5, rect.width - 8 - width), rect.y + 5};
    rp_box(canvas, rect, ARC_INK);
    rp_box(canvas, rect,
           focused        ? ARC_GOLD
           : control->lit ? ARC_BRONZE
                          : ARC_SLATE,
           .thickness = 1);
    rp_clip(canvas, rp_rect(rect.x + 2, rect.y, rect.width - 4, rect.height));
    rp_text(canvas, text, at, control->dim ? ARC_GREY : ARC_WHITE);
    if (control->lit && fmodf(canvas->seconds, 1) < 0.6f) {
        rp_box(canvas, rp_rect(at.x + (control->dim ? -2 : width + 1), at.y - 1, 1, 10), ARC_GOLD);
    }
    rp_clip(canvas, (RpRect){0});
}

/* From 0 to 4. */
static int quality_pips(const Tuning *tuning, const Item *item) {
    int each = tuning->items.items[item->kind].use == ITEM_PILL ? FULL_QUALITY / 4 : 8;
    return rp_min_int((item->quality + each - 1) / each, 4);
}

static void draw_goods(const View *view, const Control *control, RpRect square) {
    RpCanvas *canvas = view->canvas;
    const Item *item = &control->item;
    int32_t life = item_life(view->tuning, item);
    float bottom = square.y + square.height;
    draw_item_icon(view, item->kind, rp_rect_center(square), control->dim ? 0.55f : 0);
    if (item->charm) {
        rp_sprite(canvas, SPRITE_BADGES, rp_vec2(square.x + square.width - 4, square.y + 4),
                  .animation = "charm", .tint = view->tuning->charms.items[item->charm].colour,
                  .seconds = canvas->seconds / 3);
    }
    for (int i = 0; i < quality_pips(view->tuning, item); i++) {
        rp_box(canvas, rp_rect(square.x, square.y + (float)i * 3, 4, 4), ARC_INK);
        rp_box(canvas, rp_rect(square.x + 1, square.y + 1 + (float)i * 3, 2, 2), ARC_GOLD);
    }
    if (item->count > 1) {
        rp_text(canvas, rp_format(canvas, "%d", item->count),
                rp_vec2(square.x + square.width - 1, bottom - 9), ARC_WHITE, RP_ALIGN_RIGHT,
                .outline = ARC_INK);
    } else if (life > 0 && item->wear > 0) {
        float left = rp_clamp(1 - (float)item->wear / (float)life, 0.1f, 1);
        rp_box(canvas, rp_rect(square.x + 2, bottom - 3, square.width - 4, 1), ARC_INK);
        rp_box(canvas, rp_rect(square.x + 2, bottom - 3, (square.width - 4) * left, 1),
               left < 0.25f ? ARC_SCARLET : ARC_LIME);
    }
}

static void draw_cell(const View *view, const Control *control, bool focused) {
    rp_box(view->canvas, control->rect,
           control->lit          ? ARC_TEAL
           : control->item.count ? ARC_SLATE
                                 : ARC_NIGHT);
    if (control->item.count) {
        draw_goods(view, control, control->rect);
    }
    if (focused) {
        rp_box(view->canvas, control->rect, ARC_GOLD, .thickness = 1);
    }
}

static void draw_row(const View *view, const Control *control, bool focused) {
    RpCanvas *canvas = view->canvas;
    RpRect rect = control->rect;
    rp_box(canvas, rect, ARC_NIGHT);
    if (focused) {
        draw_focus(canvas, rect);
    }
    if (control->item.count) {
        draw_goods(view, control, rp_rect(rect.x + 2, rect.y, rect.height, rect.height));
    }
    rp_text(canvas, control->label, rp_vec2(rect.x + (control->item.count ? 25 : 6), rect.y + 5),
            label_color(control, focused), .shadow = ARC_INK);
    if (control->note[0]) {
        rp_text(canvas, control->note, rp_vec2(rect.x + rect.width - 5, rect.y + 5),
                control->lit ? ARC_MINT : ARC_STEEL, RP_ALIGN_RIGHT, .shadow = ARC_INK);
    } else {
        float width = rp_text_size(canvas, rp_format(canvas, "%d", control->price)).x;
        draw_gold(canvas, rp_vec2(rect.x + rect.width - rp_max(width + 15, 36), rect.y + 5),
                  control->price, control->lit ? ARC_CORAL : ARC_GOLD);
    }
}

/* A phone's keyboard covers the lower two thirds of the screen, and with them most fields. */
static void echo_field(const View *view, const Control *field) {
    Control echo = *field;
    echo.rect = rp_rect(42, 0, 396, 16);
    if (field->lit && !field->dim && field->rect.y > SCREEN_HEIGHT / 3.0f && view->layout->typing &&
        rp_device(view->canvas, view->adventure->seat) == RP_DEVICE_TOUCH) {
        draw_field(view, &echo, true);
    }
}

void draw_controls(const View *view) {
    static void (*const painters[RP_COUNT(ControlStyle)])(const View *, const Control *, bool) = {
        [STYLE_BUTTON] = draw_button, [STYLE_TAB] = draw_button, [STYLE_FIELD] = draw_field,
        [STYLE_ROW] = draw_row,       [STYLE_CELL] = draw_cell,  [STYLE_NODE] = draw_button};
    for (int i = 0; i < view->layout->count; i++) {
        const Control *control = &view->layout->controls[i];
        if (painters[control->style]) {
            painters[control->style](view, control,
                                     control == view->focus && !view->layout->pointer_only);
        }
        if (control->style == STYLE_FIELD) {
            echo_field(view, control);
        }
    }
}

RpFont title_font(RpCanvas *canvas, const char *title) {
    return rp_text_size(canvas, title, .font = FONT_ARC).x < 250 ? FONT_ARC : 0;
}

void draw_question(const View *view) {
    const Question *question = &view->adventure->desk.question;
    RpCanvas *canvas = view->canvas;
    Layout layout = {0};
    View inner = *view;
    lay_out_question(question, &layout);
    inner.layout = &layout;
    inner.focus = &layout.controls[focus_in(&layout, question->focus)];
    float words = question->text[0] ? rp_text_size(canvas, question->text, .wrap = 240).y + 8 : 0;
    float top = layout.controls[0].rect.y - words - 32;
    float bottom = layout.controls[layout.count - 1].rect.y + 28;
    draw_veil(canvas, 0.55f);
    rp_box(canvas, rp_rect(110, top, 260, bottom - top), ARC_INK);
    draw_panel(canvas, rp_rect(110, top, 260, bottom - top));
    rp_text(canvas, question->title, rp_vec2(240, top + 10), ARC_GOLD, RP_ALIGN_CENTER,
            .font = title_font(canvas, question->title), .outline = ARC_INK);
    rp_text(canvas, question->text, rp_vec2(240, top + 31), ARC_PAPER, RP_ALIGN_CENTER,
            .wrap = 240);
    draw_controls(&inner);
}
