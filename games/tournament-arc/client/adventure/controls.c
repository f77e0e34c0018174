/* Laying controls out, and moving among them. */
#include "client/adventure/controls.h"

#include "assets.h"

#include <string.h>

enum { REPEAT_AFTER_TICKS = 20, REPEAT_TICKS = 5, TAB_WIDTH = 76, TABS_WIDTH = 318 };

Control *add_control(Layout *layout, ControlStyle style, RpRect rect, Deed deed,
                     const char *label) {
    layout->count = rp_min_int(layout->count + 1, MOST_CONTROLS);
    Control *control = &layout->controls[layout->count - 1];
    *control = (Control){style, rect, deed};
    rp_text_set(control->label, label);
    return control;
}

Control *add_button(Layout *layout, RpRect rect, Deed deed, const char *label) {
    return add_control(layout, STYLE_BUTTON, rect, deed, label);
}

Control *add_cell(Layout *layout, RpVec2 corner, int columns, int place, const Item *item,
                  Deed deed) {
    int row = place / columns;
    RpRect rect = {corner.x + (float)(place % columns * CELL), corner.y + (float)(row * CELL),
                   CELL - 2, CELL - 2};
    Control *cell = add_control(layout, STYLE_CELL, rect, item ? deed : (Deed){0}, "");
    cell->item = item ? *item : (Item){0};
    return cell;
}

void add_tabs(Layout *layout, const char *const *labels, int count, Deed first, int current) {
    int width = rp_min_int(TAB_WIDTH, TABS_WIDTH / count - 2);
    for (int i = 0; i < count; i++) {
        RpRect rect = {(float)(8 + i * (width + 2)), 6, (float)width, 18};
        add_control(layout, STYLE_TAB, rect, (Deed){first.verb, first.what + i}, labels[i])->lit =
            i == current;
    }
    layout->next_tab = (Deed){first.verb, first.what + (current + 1) % count};
}

void add_close(Layout *layout) {
    layout->back = (Deed){VERB_OPEN, PAGE_WORLD};
    add_button(layout, rp_rect(388, 6, 56, 18), layout->back, "Close");
}

void add_back(Layout *layout, Deed deed) {
    layout->back = deed;
    add_button(layout, rp_rect(266, 6, 56, 18), deed, "Back");
}

int add_leaves(Layout *layout, RpRect rect, int leaf, int count, int each) {
    int leaves = rp_max_int((count + each - 1) / each, 1);
    leaf = rp_min_int(leaf, leaves - 1);
    if (leaves > 1) {
        Control *more = add_button(layout, rect, (Deed){VERB_LEAF, (leaf + 1) % leaves}, "");
        print_into(more->label, "More (%d/%d)", leaf + 1, leaves);
    }
    return leaf * each;
}

Column begin_column(const View *view, Layout *layout, RpRect rect) {
    return (Column){layout, rect, view->adventure->desk.leaf, layout->count};
}

static int rows_of(const Column *column) {
    return (int)column->rect.height / ROW - 1;
}

/* Each leaf up to the wanted one replaces the one before, so a list that shrinks shows its last. */
Control *add_row(Column *column, Deed deed, const char *label, const Item *item) {
    RpRect rect = column->rect;
    int place = column->count % rows_of(column);
    if (column->count++ / rows_of(column) > column->leaf) {
        return &column->spare;
    }
    column->layout->count = column->start + place;
    rect = rp_rect(rect.x, rect.y + (float)(place * ROW), rect.width, ROW - 1);
    Control *row = add_control(column->layout, STYLE_ROW, rect, deed, label);
    row->item = item ? *item : (Item){0};
    return row;
}

/* The button goes before the rows, so that it keeps the focus on a shorter leaf. */
void end_column(Column *column) {
    Layout *layout = column->layout;
    RpRect rect = column->rect;
    int rows = layout->count - column->start;
    add_leaves(layout, rp_rect(rect.x, rect.y + rect.height - 17, rect.width, 17), column->leaf,
               column->count, rows_of(column));
    if (layout->count > column->start + rows) {
        Control *first = &layout->controls[column->start];
        Control more = first[rows];
        memmove(first + 1, first, (size_t)rows * sizeof more);
        *first = more;
    }
    layout->first = rows ? layout->count - rows : layout->first;
}

void add_stepper(const View *view, Layout *layout, RpVec2 middle, int dial, int32_t least,
                 int32_t most) {
    static const int32_t steps[] = {-100, -10, -1, 1, 10, 100};
    static const float lefts[] = {-126, -92, -58, 26, 60, 94};
    int32_t value = view->adventure->desk.dials[dial];
    for (int i = 0; i < RP_LENGTH(steps); i++) {
        Deed deed = {VERB_DIAL, dial, steps[i], rp_clamp_int(value + steps[i], least, most)};
        Control *button =
            add_button(layout, rp_rect(middle.x + lefts[i], middle.y - 10, 32, 20), deed, "");
        print_into(button->label, "%+d", steps[i]);
        button->dim = deed.many == value;
    }
}

void lay_out_question(const Question *question, Layout *layout) {
    int count = question->options.count;
    float top = 150 - (float)count * 10 + (float)rp_text_length(question->text) / 9;
    for (int i = 0; i < count; i++) {
        layout->controls[i] = question->options.items[i];
        layout->controls[i].rect = rp_rect(160, floorf(top) + (float)i * 20, 160, 18);
    }
    layout->count = count;
}

int focus_in(const Layout *layout, int focus) {
    return rp_clamp_int(focus == NO_FOCUS ? layout->first : focus, 0,
                        rp_max_int(layout->count - 1, 0));
}

int control_toward(const Layout *layout, int from, RpVec2 way) {
    RpRect start = layout->controls[from].rect;
    RpVec2 middle = rp_rect_center(start);
    RpVec2 edge = rp_rect_clamp(start, rp_vec2_advance(middle, way, SCREEN_WIDTH));
    float least = INFINITY;
    int best = from;
    for (int i = 0; i < layout->count; i++) {
        RpRect rect = layout->controls[i].rect;
        RpVec2 gap = rp_vec2_sub(rp_rect_clamp(rect, edge), edge);
        float ahead = rp_vec2_dot(gap, way);
        float aside = fabsf(way.x != 0 ? gap.y : gap.x);
        float cost = ahead + 2 * aside + rp_vec2_distance(rp_rect_center(rect), middle) / 100;
        if (ahead > 0 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static RpVec2 pushed_way(Desk *desk, const RpTick *tick, int seat) {
    int across = rp_held(tick, seat, ACTION_RIGHT) - rp_held(tick, seat, ACTION_LEFT);
    int down = rp_held(tick, seat, ACTION_DOWN) - rp_held(tick, seat, ACTION_UP);
    bool fresh = pressed_sideways(tick, seat) || pressed_vertically(tick, seat);
    /* A direction that was held before the page opened does not repeat. */
    desk->held_ticks = fresh ? 1 : (across || down) && desk->held_ticks ? desk->held_ticks + 1 : 0;
    if (desk->held_ticks <= REPEAT_AFTER_TICKS || desk->held_ticks % REPEAT_TICKS) {
        across = pressed_sideways(tick, seat);
        down = pressed_vertically(tick, seat);
    }
    return rp_vec2((float)(down ? 0 : across), (float)down);
}

/* The one under a point, or else the nearest that a finger may have meant, or NO_FOCUS. In
 * the world a miss is meant, since it walks. */
static int control_at(const Layout *layout, RpVec2 point) {
    float least = layout->pointer_only ? 0 : FINGER_SLACK;
    int best = NO_FOCUS;
    for (int i = 0; i < layout->count; i++) {
        float gap = rp_vec2_distance(rp_rect_clamp(layout->controls[i].rect, point), point);
        if (gap <= least) {
            least = gap;
            best = i;
        }
    }
    return best;
}

const Control *step_controls(Adventure *adventure, RpTick *tick, const Layout *layout,
                             int32_t *focus) {
    Desk *desk = &adventure->desk;
    int seat = adventure->seat;
    RpVec2 pointer = rp_pointer(tick, seat);
    RpVec2 way = pushed_way(desk, tick, seat);
    bool moved = pointer.x != desk->pointer.x || pointer.y != desk->pointer.y;
    bool by_keys = !layout->pointer_only && layout->count;
    bool chosen = by_keys &&
                  (layout->typing ? rp_pressed(tick, seat, ACTION_CONFIRM) : confirmed(tick, seat));
    int before = focus_in(layout, *focus);
    int after =
        by_keys && (way.x != 0 || way.y != 0) ? control_toward(layout, before, way) : before;
    bool clicked = rp_pressed(tick, seat, ACTION_CLICK);
    int pointed = clicked || moved ? control_at(layout, pointer) : NO_FOCUS;
    if (pointed != NO_FOCUS) {
        const Control *control = &layout->controls[pointed];
        /* A mouse has hovered there, but a finger has not. One that taps the field wants keys. */
        bool is_seen = pointed == before && control_at(layout, desk->pointer) == pointed;
        bool acts =
            control->style == STYLE_FIELD ? !control->lit : is_seen || control->style < STYLE_ROW;
        after = pointed;
        chosen = chosen || (clicked && acts);
    }
    desk->pointer = pointer;
    *focus = after;
    desk->focus_ticks = after == before ? desk->focus_ticks + 1 : 0;
    if (chosen || (after != before && by_keys)) {
        rp_play(tick, chosen ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE, .volume = 0.7f);
    }
    return chosen ? &layout->controls[after] : NULL;
}
