#include "core/widgets.h"

#include "draw/list.h"

#define PAD 6.0f
#define SMALLEST_SHARE 0.4f

static RpStyle begin(RpCanvas *canvas, const RpStyle *given) {
    RpStyle style = given ? *given : (RpStyle){0};
    style.scale = style.scale > 0 ? style.scale : 1;
    style.panel = style.panel ? style.panel : RP_RGB(0x14172b);
    style.edge = style.edge ? style.edge : RP_RGB(0x4a5280);
    style.text = style.text ? style.text : RP_RGB(0xd9def2);
    style.accent = style.accent ? style.accent : RP_RGB(0xffd36b);
    rp_overlay(canvas, style.overlay || canvas->list_->pen.overlay);
    return style;
}

/* Puts back what `begin` and the clips changed. */
static void end(RpCanvas *canvas, RpPen before) {
    canvas->list_->pen = before;
    rp_pen_update(canvas->list_);
}

static RpRect inset(RpRect rect, float x, float y) {
    return rp_rect(rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y);
}

static void draw_panel(RpCanvas *canvas, RpRect rect, RpColor edge, RpColor inside) {
    rp_box(canvas, inset(rect, 1, 0), edge);
    rp_box(canvas, inset(rect, 0, 1), edge);
    rp_box(canvas, inset(rect, 1, 1), inside);
}

/* Wraps text in a box, and shrinks it until it fits. Only a window has the pixels to shrink into,
 * so on the game's own screen what does not fit is clipped. Returns the size that it took. */
static RpVec2 draw_fitted(RpCanvas *canvas, const RpStyle *style, const char *text, RpRect rect,
                          RpTextDesc desc, bool centred) {
    RpVec2 size = {0};
    RpPen before = canvas->list_->pen;
    float scale = style->scale;
    for (;;) {
        size = rp_text_size(canvas, text, rect.width, scale, style->font);
        if (size.y <= rect.height - 4 || !before.overlay || scale < style->scale * SMALLEST_SHARE) {
            break;
        }
        scale *= 0.92f;
    }
    RpVec2 at = {rect.x + rect.width * (float)desc.align / 2,
                 rect.y + (centred ? floorf(rp_max(rect.height - size.y, 0) / 2) : 2)};
    if (size.y > rect.height) {
        rp_clip(canvas, rect);
    }
    rp_text(canvas, text, at, desc.color, desc.align, rect.width, scale, style->font,
            .typewriter = desc.typewriter, .reveal = desc.reveal);
    end(canvas, before);
    return size;
}

static bool blinks_on(const RpCanvas *canvas) {
    return fmodf(canvas->seconds, 0.8f) < 0.5f;
}

static void draw_slider(RpCanvas *canvas, const RpStyle *style, const RpWidget *slider,
                        RpColor color) {
    RpRect track = rp_slider_track(slider->rect);
    float y = floorf(track.y + track.height / 2);
    rp_box(canvas, rp_rect(track.x, y - 1, track.width, 2), style->edge);
    rp_box(canvas, rp_rect(track.x, y - 1, track.width * slider->share, 2), color);
    rp_box(canvas, rp_rect(track.x + track.width * slider->share - 1.5f, y - 4, 3, 8), color);
}

static void draw_widget(RpCanvas *canvas, const RpStyle *style, const RpWidget *widget,
                        bool engaged) {
    RpColor color = widget->lit ? style->accent : style->text;
    RpRect words = inset(widget->rect, PAD, 0);
    RpRect rect = widget->rect;
    if (widget->kind != RP_WIDGET_ROW) {
        draw_panel(canvas, widget->kind == RP_WIDGET_LIST ? inset(rect, -1, -1) : rect,
                   widget->lit ? style->accent : style->edge, style->panel);
    } else if (widget->lit) {
        rp_box(canvas, rect, style->edge);
    }
    if (widget->kind == RP_WIDGET_LIST && widget->shown > 0 && widget->shown < 1) {
        float thumb = rp_max(rect.height * widget->shown, 3);
        rp_box(canvas,
               rp_rect(rect.x + rect.width - 4, rect.y + (rect.height - thumb) * widget->share, 2,
                       thumb),
               color);
    } else if (widget->kind == RP_WIDGET_SLIDER) {
        draw_slider(canvas, style, widget, color);
        words.width = rect.width / 2 - PAD - 2;
    }
    RpAlign align = widget->kind == RP_WIDGET_BUTTON ? RP_ALIGN_CENTER : RP_ALIGN_LEFT;
    RpVec2 size = draw_fitted(canvas, style, widget->text, words,
                              (RpTextDesc){.color = color, .align = align}, true);
    if (widget->kind == RP_WIDGET_FIELD && widget->lit && engaged && blinks_on(canvas)) {
        rp_box(canvas, rp_rect(words.x + size.x + 1, rect.y + 3, 1, rect.height - 6), color);
    }
}

void rp_ui_draw(RpCanvas *canvas, const RpUi *ui, const RpStyle *style) {
    RpPen before = canvas->list_->pen;
    RpStyle filled = begin(canvas, style);
    for (int i = 0; i < ui->widgets.count; i++) {
        draw_widget(canvas, &filled, &ui->widgets.items[i], ui->engaged);
    }
    end(canvas, before);
}

/* At the largest whole scale that fits, or a fraction if none does. It moves while they speak. */
static void draw_portrait(RpCanvas *canvas, const RpStyle *style, RpSprite portrait, RpRect frame,
                          bool speaking) {
    const RpPackSprite *sprite = rp_draw_asset(canvas->list_, RP_ASSET_SPRITE, portrait);
    if (!sprite) {
        return;
    }
    float scale = (frame.width - 2) / rp_max(sprite->width, sprite->height);
    scale = scale >= 1 ? floorf(scale) : scale;
    RpVec2 at = {frame.x + frame.width / 2 + (sprite->pivot_x - sprite->width / 2) * scale,
                 frame.y + frame.height / 2 + (sprite->pivot_y - sprite->height / 2) * scale};
    draw_panel(canvas, frame, style->edge, style->edge);
    rp_sprite(canvas, portrait, at, .seconds = speaking ? canvas->seconds * 3 : 0, .scale = scale);
}

void rp_dialog_box_draw(RpCanvas *canvas, const RpDialogBox *box, RpSprite portrait,
                        const RpStyle *style) {
    RpPen before = canvas->list_->pen;
    RpStyle filled = begin(canvas, style);
    RpRect words = inset(box->rect, PAD + 2, PAD);
    bool speaking = rp_to_int(box->typed) < rp_text_length(box->page);
    if (box->talk && box->page[0]) {
        draw_panel(canvas, box->rect, filled.edge, filled.panel);
        if (portrait) {
            float side = box->rect.height - PAD;
            draw_portrait(canvas, &filled, portrait,
                          rp_rect(box->rect.x + PAD / 2, box->rect.y + PAD / 2, side, side),
                          speaking);
            words = rp_rect(words.x + side, words.y, words.width - side, words.height);
        }
        if (box->name[0]) {
            RpRect top = rp_rect(words.x, words.y, words.width, words.height / 3);
            float taken = draw_fitted(canvas, &filled, box->name, top,
                                      (RpTextDesc){.color = filled.accent}, false)
                              .y +
                          7;
            words = rp_rect(words.x, words.y + taken, words.width, words.height - taken);
        }
        draw_fitted(
            canvas, &filled, box->page, words,
            (RpTextDesc){.color = filled.text, .typewriter = true, .reveal = rp_to_int(box->typed)},
            !box->name[0]);
        for (int i = 0; i < 3 && !speaking && !box->choices.widgets.count && blinks_on(canvas);
             i++) {
            rp_box(canvas,
                   rp_rect(box->rect.x + box->rect.width - 11 + (float)i,
                           box->rect.y + box->rect.height - 8 + (float)i, 5 - 2 * (float)i, 1),
                   filled.accent);
        }
    }
    end(canvas, before);
    rp_ui_draw(canvas, &box->choices, style);
}
