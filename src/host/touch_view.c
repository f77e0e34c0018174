/* Where the touch controls go, and how they look. */
#include "host/touch.h"

#include "host/theme.h"

/* In the controls' own pixels, which are two points each: a button is 72 points across. */
#define STICK_RADIUS 28.0f
#define BUTTON_RADIUS 18.0f
#define BUTTON_STEP 41.0f

static RpDisc disc(const RpTouchLayout *layout, float x, float y, float radius) {
    return (RpDisc){rp_vec2_scale(rp_vec2(floorf(x), floorf(y)), layout->unit),
                    radius * layout->unit};
}

float rp_touch_usual_unit(const RpTouch *touch) {
    return floorf(rp_max(2 * touch->density, 2));
}

static int rows_for(const RpHost *host, float unit) {
    return rp_max_int(rp_to_int(((float)host->screen.height / unit - 60) / BUTTON_STEP), 1);
}

/* Buttons shrink, to 48 points, if that keeps them in two columns and off the middle. */
static float unit_for(const RpTouch *touch, const RpHost *host) {
    float usual = rp_touch_usual_unit(touch);
    int buttons = 0;
    for (int action = 0; action < host->cartridge.action_count; action++) {
        buttons += rp_touch_role(&host->cartridge, action) == RP_TOUCH_BUTTON;
    }
    for (int unit = (int)usual; unit >= 2 && (float)unit >= 1.33f * touch->density; unit--) {
        if (buttons <= 2 * rows_for(host, (float)unit)) {
            return (float)unit;
        }
    }
    return usual;
}

/* Buttons climb in staggered pairs from under the right thumb, and then start further left.
 * A hidden one keeps its place. */
RpTouchLayout rp_touch_layout(const RpTouch *touch, const RpHost *host) {
    RpTouchLayout layout = {unit_for(touch, host)};
    float width = (float)host->screen.width / layout.unit;
    float height = (float)host->screen.height / layout.unit;
    int rows = rows_for(host, layout.unit);
    int count = 0;
    layout.pause = disc(&layout, width - 15, 15, 10);
    for (int action = 0; action < host->cartridge.action_count; action++) {
        RpTouchRole role = rp_touch_role(&host->cartridge, action);
        bool shows = !(host->hidden_touches >> action & 1);
        if (role == RP_TOUCH_STICK && shows) {
            layout.stick = disc(&layout, 42, height - 42, STICK_RADIUS);
        } else if (role == RP_TOUCH_BUTTON) {
            int column = count / (2 * rows) * 2 + count % 2;
            int row = count / 2 % rows;
            float rise = (count % 2 ? 28 : 48) + (float)row * BUTTON_STEP;
            layout.buttons[action] = disc(&layout, width - 28 - (float)column * 37, height - rise,
                                          shows ? BUTTON_RADIUS : 0);
            count++;
        }
    }
    return layout;
}

/* Dark inside and light at the rim, so that it shows over any picture. */
static RpVec2 draw_disc(RpCanvas *canvas, RpDisc shape, float unit, bool held) {
    RpVec2 center = rp_vec2_scale(shape.center, 1 / unit);
    float radius = shape.radius / unit;
    rp_circle(canvas, center, radius, held ? RP_THEME_ACCENT : RP_THEME_PANEL,
              .fade = held ? 0.55f : 0.6f);
    rp_circle(canvas, center, radius, held ? RP_THEME_ACCENT : RP_THEME_TEXT, .thickness = 0.75f,
              .fade = held ? 0.1f : 0.55f);
    return center;
}

static const RpFinger *finger_on(const RpTouch *touch, RpGrip grip, int action) {
    for (const RpFinger *finger = touch->fingers; finger < touch->fingers + RP_MAX_FINGERS;
         finger++) {
        if (finger->grip == grip && (grip != RP_GRIP_BUTTON || finger->action == action)) {
            return finger;
        }
    }
    return NULL;
}

static void draw_stick(RpCanvas *canvas, const RpTouchLayout *layout, const RpFinger *finger,
                       RpVec2 push) {
    RpDisc base = {finger ? finger->origin : layout->stick.center, layout->stick.radius};
    RpDisc knob = {rp_vec2_advance(base.center, push, base.radius * 0.6f), base.radius * 0.45f};
    draw_disc(canvas, base, layout->unit, false);
    draw_disc(canvas, knob, layout->unit, finger);
}

/* In the bar above a wide game on an upright screen. */
static void suggest_turning(RpCanvas *canvas, const RpDrawList *list, float unit) {
    float bar = list->placement.offset.y / unit;
    if (list->screen.x > list->screen.y && list->window.x < list->window.y && bar > 50) {
        rp_text(canvas, "Turn sideways for a bigger picture", rp_vec2(canvas->width / 2, bar - 26),
                RP_THEME_TEXT, RP_ALIGN_CENTER, .wrap = canvas->width - 8, .fade = 0.4f);
    }
}

void rp_touch_draw(const RpTouch *touch, const RpHost *host, RpDrawList *list) {
    RpTouchLayout layout = rp_touch_layout(touch, host);
    RpCanvas canvas = rp_window_canvas(list, rp_vec2_scale(list->window, 1 / (layout.unit + 0.5f)));
    suggest_turning(&canvas, list, layout.unit);
    if (layout.stick.radius > 0) {
        draw_stick(&canvas, &layout, finger_on(touch, RP_GRIP_STICK, 0), host->seats.touch_stick);
    }
    for (int action = 0; action < host->cartridge.action_count; action++) {
        if (layout.buttons[action].radius > 0) {
            RpVec2 center = draw_disc(&canvas, layout.buttons[action], layout.unit,
                                      finger_on(touch, RP_GRIP_BUTTON, action));
            RpName label = rp_touch_label(&host->cartridge, action);
            RpVec2 size = rp_text_size(&canvas, label.text);
            float scale =
                rp_min(floorf(layout.unit * (2 * BUTTON_RADIUS - 4) / size.x) / layout.unit, 1);
            rp_text(&canvas, label.text, rp_vec2(center.x, center.y - size.y * scale / 2),
                    RP_THEME_TEXT, RP_ALIGN_CENTER, .scale = rp_max(scale, 1 / layout.unit),
                    .shadow = RP_THEME_SHADE);
        }
    }
    RpVec2 pause =
        draw_disc(&canvas, layout.pause, layout.unit, finger_on(touch, RP_GRIP_PAUSE, 0));
    rp_box(&canvas, rp_rect(pause.x - 3, pause.y - 4, 2, 8), RP_THEME_TEXT, .fade = 0.2f);
    rp_box(&canvas, rp_rect(pause.x + 1, pause.y - 4, 2, 8), RP_THEME_TEXT, .fade = 0.2f);
}
