#include "core/widgets.h"

#include "core/simulation.h"

#include <reprise/overlap.h>

#include <string.h>

#define REPEAT_DELAY_SECONDS 0.35f
#define REPEAT_SECONDS 0.1f

bool rp_confirm_pressed(const RpTick *tick, int seat) {
    int action = tick->simulation_->cartridge->confirm;
    return action >= 0 && rp_pressed(tick, seat, action);
}

bool rp_click_pressed(const RpTick *tick, int seat) {
    int action = tick->simulation_->cartridge->click;
    return action >= 0 && rp_pressed(tick, seat, action);
}

/* One step along the stick's main axis: at once when it is pushed, and then repeating. */
static RpVec2 nudge_of(const RpTick *tick, const RpUi *ui) {
    int32_t past = ui->push_ticks - rp_ticks(tick, REPEAT_DELAY_SECONDS);
    bool repeats = past > 0 && past % rp_max_int(rp_ticks(tick, REPEAT_SECONDS), 1) == 0;
    return ui->push_ticks == 1 || repeats ? ui->push : rp_vec2(0, 0);
}

static void follow_stick(const RpTick *tick, RpUi *ui, bool fresh) {
    RpVec2 stick = rp_stick(tick, ui->seat);
    RpVec2 push = {0};
    if (rp_vec2_length(stick) > 0.5f) {
        *(fabsf(stick.x) > fabsf(stick.y) ? &push.x : &push.y) = 1;
        push = rp_vec2(stick.x < 0 ? 0 - push.x : push.x, stick.y < 0 ? 0 - push.y : push.y);
    }
    bool same = push.x == ui->push.x && push.y == ui->push.y;
    /* A direction that was already held when the widgets appeared must be let go first. */
    ui->push_ticks = fresh ? 0 : same ? ui->push_ticks + (ui->push_ticks > 0) : 1;
    ui->push = push;
}

/* The nearest widget that way, where straying sideways counts double. */
static int neighbour(const RpUi *ui, RpVec2 way) {
    RpVec2 from = rp_rect_center(ui->widgets.items[ui->focus].rect);
    int best = ui->focus;
    float least = INFINITY;
    for (int i = 0; i < ui->widgets.count; i++) {
        RpVec2 apart = rp_vec2_sub(rp_rect_center(ui->widgets.items[i].rect), from);
        float ahead = rp_vec2_dot(apart, way);
        float cost = ahead + 2 * fabsf(apart.x * way.y - apart.y * way.x);
        if (ui->widgets.items[i].kind != RP_WIDGET_ROW && ahead > 0 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/* Sliders take left and right for themselves. A list takes up and down until it runs out. */
static bool takes_nudge(const RpUi *ui, RpVec2 way) {
    const RpWidget *widget = &ui->widgets.items[ui->focus];
    if (widget->kind != RP_WIDGET_LIST || way.y == 0) {
        return ui->engaged || (widget->kind == RP_WIDGET_SLIDER && way.x != 0);
    }
    const RpWidget *end = ui->widgets.items + ui->widgets.count;
    const RpWidget *row = widget + 1;
    while (way.y > 0 && row + 1 < end && row[1].kind == RP_WIDGET_ROW) {
        row++;
    }
    bool more = widget->shown < 1 && widget->share != (way.y > 0 ? 1.0f : 0.0f);
    return more || (row < end && row->kind == RP_WIDGET_ROW && !row->lit);
}

/* It goes by where the widgets were on the last tick, which is what the player is looking at. */
static void move_focus(RpTick *tick, RpUi *ui) {
    RpVec2 way = nudge_of(tick, ui);
    bool clicked = rp_click_pressed(tick, ui->seat);
    int before = ui->focus = rp_clamp_int(ui->focus, 0, ui->widgets.count - 1);
    if ((way.x != 0 || way.y != 0) && !takes_nudge(ui, way)) {
        ui->focus = neighbour(ui, way);
        /* So that the new widget does not get this nudge too. */
        ui->push_ticks += ui->focus != before;
    }
    for (int i = 0; i < ui->widgets.count && (clicked || (ui->pointed && !ui->engaged)); i++) {
        const RpWidget *widget = &ui->widgets.items[i];
        if (widget->kind != RP_WIDGET_ROW && rp_overlap_point_rect(ui->pointer, widget->rect)) {
            ui->focus = i;
        }
    }
    ui->engaged &= ui->focus == before;
}

void rp_ui_begin(RpTick *tick, RpUi *ui, int seat) {
    bool fresh = !ui->last_tick || ui->last_tick != tick->number - 1;
    RpVec2 pointer = rp_pointer(tick, seat);
    if (tick->simulation_->cartridge->confirm < 0 && tick->simulation_->cartridge->click < 0) {
        rp_fail(rp_misuse(tick), "widgets need an action named confirm, a or click; add one to "
                                 "RP_GAME's .actions");
    }
    ui->seat = seat;
    ui->last_tick = tick->number;
    ui->pointed = !fresh && (pointer.x != ui->pointer.x || pointer.y != ui->pointer.y);
    ui->pointer = pointer;
    follow_stick(tick, ui, fresh);
    if (ui->widgets.count > 0) {
        move_focus(tick, ui);
    }
    memset(&ui->widgets, 0, sizeof ui->widgets);
}

/* NULL, and a failed tick, if it cannot be added. */
static RpWidget *add(RpTick *tick, RpUi *ui, RpWidgetKind kind, RpRect rect, const char *text) {
    RpWidget *widget = ui->last_tick == tick->number ? rp_list_add(&ui->widgets) : NULL;
    if (!widget) {
        rp_fail(rp_misuse(tick), "call rp_ui_begin on each tick, and then add up to %d widgets",
                RP_MAX_WIDGETS);
        return NULL;
    }
    *widget = (RpWidget){kind, rect, .lit = ui->focus == ui->widgets.count - 1};
    rp_text_set(widget->text, text);
    return widget;
}

static bool is_clicked(const RpTick *tick, const RpUi *ui, RpRect rect) {
    return rp_click_pressed(tick, ui->seat) && rp_overlap_point_rect(ui->pointer, rect);
}

static bool is_pressed(const RpTick *tick, const RpUi *ui, const RpWidget *widget) {
    return widget && (is_clicked(tick, ui, widget->rect) ||
                      (widget->lit && rp_confirm_pressed(tick, ui->seat)));
}

bool rp_button(RpTick *tick, RpUi *ui, RpRect rect, const char *label) {
    return is_pressed(tick, ui, add(tick, ui, RP_WIDGET_BUTTON, rect, label));
}

bool rp_slider_(RpTick *tick, RpUi *ui, RpRect rect, const char *label, const RpSliderDesc *desc) {
    RpWidget *widget = add(tick, ui, RP_WIDGET_SLIDER, rect, label);
    RpRect track = rp_slider_track(rect);
    float range = desc->high - desc->low;
    float step = desc->step > 0 ? desc->step : range / 10;
    float before = *desc->value;
    if (!widget || range <= 0) {
        return false;
    }
    *desc->value = rp_clamp(before, desc->low, desc->high);
    if (widget->lit) {
        ui->engaged =
            ui->engaged
                ? rp_held(tick, ui->seat, tick->simulation_->cartridge->click)
                : is_clicked(tick, ui, rp_rect(track.x - 6, rect.y, track.width + 12, rect.height));
        float wanted = ui->engaged ? range * (ui->pointer.x - track.x) / track.width
                                   : *desc->value - desc->low + nudge_of(tick, ui).x * step;
        if (ui->engaged || nudge_of(tick, ui).x != 0) {
            *desc->value =
                rp_clamp(desc->low + floorf(wanted / step + 0.5f) * step, desc->low, desc->high);
        }
    }
    widget->share = rp_clamp((*desc->value - desc->low) / range, 0, 1);
    return *desc->value != before;
}

/* Only the list in focus scrolls by itself; any other shows its selected row at the foot. A click
 * in its gutter jumps there. */
static int scroll(const RpTick *tick, RpUi *ui, const RpWidget *list, int rows, int count,
                  int selected) {
    int first = list->lit ? ui->first_row : 0;
    first = rp_clamp_int(rp_clamp_int(first, selected - rows + 1, selected), 0, count - rows);
    RpRect gutter =
        rp_rect(list->rect.x + list->rect.width - 6, list->rect.y, 6, list->rect.height);
    if (rows < count && is_clicked(tick, ui, gutter)) {
        first = rp_round((ui->pointer.y - gutter.y) / gutter.height * (float)(count - rows));
    }
    ui->first_row = list->lit ? first : ui->first_row;
    return first;
}

bool rp_list_box(RpTick *tick, RpUi *ui, RpRect rect, float row_height, const char *const *items,
                 int count, int32_t *selected) {
    RpWidget *list = add(tick, ui, RP_WIDGET_LIST, rect, NULL);
    if (!list || count <= 0 || row_height <= 0) {
        return false;
    }
    int rows = rp_clamp_int(rp_to_int(rect.height / row_height), 1, count);
    *selected =
        rp_clamp_int(*selected + (list->lit ? rp_to_int(nudge_of(tick, ui).y) : 0), 0, count - 1);
    int first = scroll(tick, ui, list, rows, count, *selected);
    RpRect row = rp_rect(rect.x, rect.y, rect.width - (rows < count ? 6.0f : 0.0f), row_height);
    float under = floorf((ui->pointer.y - rect.y) / row_height);
    bool over = rp_overlap_point_rect(ui->pointer,
                                      rp_rect(row.x, row.y, row.width, (float)rows * row_height));
    bool clicked = over && rp_click_pressed(tick, ui->seat);
    *selected = over && (ui->pointed || clicked) ? first + rp_to_int(under) : *selected;
    *selected = rp_clamp_int(*selected, first, first + rows - 1);
    list->shown = (float)rows / (float)count;
    list->share = rows < count ? (float)first / (float)(count - rows) : 0;
    for (int i = first; i < first + rows; i++, row.y += row_height) {
        RpWidget *item = add(tick, ui, RP_WIDGET_ROW, row, items[i]);
        if (item) {
            item->lit = i == *selected;
        }
    }
    return clicked || (list->lit && rp_confirm_pressed(tick, ui->seat));
}

/* A copy into one byte less is cut between letters. */
static void remove_last(char *text) {
    if (*text) {
        rp_text_set_(text, strlen(text), text);
    }
}

static void append(char *text, size_t capacity, const char *more, size_t length) {
    size_t used = strlen(text);
    rp_text_set_(text + used, length < capacity - used ? length + 1 : capacity - used, more);
}

static void spell(char *text, size_t capacity, RpVec2 nudge) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -.'";
    int count = (int)sizeof letters - 1;
    const char *last = *text ? strchr(letters, text[strlen(text) - 1]) : NULL;
    int next =
        last && nudge.y != 0 ? ((int)(last - letters) + count + rp_to_int(nudge.y)) % count : 0;
    if (nudge.x < 0 || (nudge.y != 0 && last)) {
        remove_last(text);
    }
    append(text, capacity, &letters[next], nudge.x > 0 || nudge.y != 0);
}

/* The host keeps letter keys from their actions, so `confirm` beside a letter is a quick Enter. */
static bool edit(RpTick *tick, RpUi *ui, const RpWidget *field, char *text, size_t capacity) {
    const char *typed = rp_typed(tick, ui->seat);
    if (!*typed) {
        spell(text, capacity, nudge_of(tick, ui));
        return rp_confirm_pressed(tick, ui->seat) ||
               (rp_click_pressed(tick, ui->seat) && !is_clicked(tick, ui, field->rect));
    }
    ui->push_ticks = 0;
    while (*typed) {
        size_t length = strcspn(typed, "\b");
        append(text, capacity, typed, length);
        if (!length) {
            remove_last(text);
        }
        typed += length ? length : 1;
    }
    return rp_confirm_pressed(tick, ui->seat);
}

bool rp_text_field_(RpTick *tick, RpUi *ui, RpRect rect, char *text, size_t capacity) {
    RpWidget *field = add(tick, ui, RP_WIDGET_FIELD, rect, NULL);
    bool finished = field && field->lit && ui->engaged && edit(tick, ui, field, text, capacity);
    if (field && field->lit) {
        ui->engaged = ui->engaged ? !finished : is_pressed(tick, ui, field);
    }
    if (field) {
        rp_text_set(field->text, text);
    }
    return finished;
}
