/* Draws the pause menu, and notes where each row went for the pointer. */
#include "host/menu.h"

#include "host/theme.h"

#define WIDTH 176.0f
#define MARGIN 10.0f
#define ROW_HEIGHT 13.0f
#define HEAD_HEIGHT 26.0f
#define FOOT_HEIGHT 22.0f
#define BIG_HEIGHT 29.0f
#define PIP_STEP 6.0f
#define FINGER_ROW_HEIGHT 22.0f
#define LEAST_WIDTH 150.0f

typedef struct Layout {
    RpCanvas canvas;
    float head;
    float foot;
    RpVec2 row; /* the size of one */
    int columns;
    int shown; /* in each column */
} Layout;

static RpRect in_window(const RpCanvas *canvas, RpRect rect) {
    float scale = canvas->list_->pen.transform.scale;
    return rp_rect(rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale);
}

static void draw_volume(RpCanvas *canvas, RpMenuRow *row, RpVec2 right, RpColor lit) {
    RpRect bar =
        rp_rect(right.x - RP_VOLUME_STEPS * PIP_STEP + 2, right.y, RP_VOLUME_STEPS * PIP_STEP, 7);
    for (int i = 0; i < RP_VOLUME_STEPS; i++) {
        float height = 3 + floorf((float)i / 2);
        rp_box(canvas, rp_rect(bar.x + (float)i * PIP_STEP, bar.y + 7 - height, 4, height),
               i < row->level ? lit : RP_THEME_EDGE);
    }
    row->bar = in_window(canvas, bar);
}

static void draw_row(RpCanvas *canvas, RpMenu *menu, int index, RpRect area) {
    RpMenuRow *row = &menu->rows[index];
    bool selected = index == menu->selected;
    RpVec2 right = rp_vec2(area.x + area.width - MARGIN, area.y + floorf(area.height / 2) - 3);
    const char *value = row->value;
    row->area = in_window(canvas, area);
    if (selected) {
        rp_box(canvas, rp_rect(area.x + 1, area.y, area.width - 2, area.height), RP_THEME_BAR);
        rp_box(canvas, rp_rect(area.x + 1, area.y, 2, area.height), RP_THEME_ACCENT);
    }
    if (selected && menu->listening) {
        value = menu->set == RP_BINDING_PAD ? "Press a button…" : "Press a key…";
    } else if (row->kind == RP_ROW_DEVICE) {
        value = rp_format(canvas, "‹ %s ›", value);
    }
    rp_text(canvas, row->label, rp_vec2(area.x + MARGIN, right.y),
            selected ? RP_THEME_ACCENT : RP_THEME_TEXT);
    rp_text(canvas, value, right, selected ? RP_THEME_TEXT : RP_THEME_DIM, RP_ALIGN_RIGHT);
    if (row->level >= 0) {
        draw_volume(canvas, row, right, selected ? RP_THEME_ACCENT : RP_THEME_TEXT);
    }
}

static void draw_hints(RpCanvas *canvas, const RpMenu *menu, RpVec2 at) {
    RpName confirm = rp_host_label(menu->host, menu->by_pad ? RP_PAD_SOUTH : RP_KEY_ENTER);
    RpName back = rp_host_label(menu->host, menu->by_pad ? RP_PAD_EAST : RP_KEY_ESCAPE);
    RpName cancel = rp_host_label(menu->host, menu->by_pad ? RP_PAD_START : RP_KEY_ESCAPE);
    const char *hints = menu->listening
                            ? rp_format(canvas, "%s: cancel", cancel.text)
                            : rp_format(canvas, "%s: choose    %s: back", confirm.text, back.text);
    rp_text(canvas, hints, at, RP_THEME_DIM, RP_ALIGN_CENTER);
}

/* Rows that do not fit scroll, and a thumb at the edge says so. */
static void draw_rows(Layout *layout, RpMenu *menu, RpVec2 at) {
    RpVec2 row = layout->row;
    int shown = rp_min_int(layout->shown * layout->columns, menu->row_count);
    menu->scroll = rp_clamp_int(menu->scroll, menu->selected - shown + 1, menu->selected);
    menu->scroll = rp_clamp_int(menu->scroll, 0, menu->row_count - shown);
    for (int i = 0; i < menu->row_count; i++) {
        int place = i - menu->scroll;
        int column = place / layout->shown;
        menu->rows[i].area = (RpRect){0};
        if (place >= 0 && place < shown) {
            draw_row(&layout->canvas, menu, i,
                     rp_rect(at.x + (float)column * row.x,
                             at.y + (float)(place % layout->shown) * row.y, row.x, row.y));
        }
    }
    if (layout->columns > 1) {
        rp_box(&layout->canvas, rp_rect(at.x + row.x - 1, at.y, 1, (float)layout->shown * row.y),
               RP_THEME_EDGE);
    } else if (shown < menu->row_count) {
        float each = (float)shown * row.y / (float)menu->row_count;
        rp_box(&layout->canvas,
               rp_rect(at.x + row.x - 4, at.y + (float)menu->scroll * each, 2, (float)shown * each),
               RP_THEME_DIM);
    }
}

/* A finger cannot scroll, so it gets every row at once: in two columns on a wide screen,
 * and at a smaller `unit` if they still do not fit. A unit of 0 is for keys and the mouse. */
static Layout lay_out(const RpMenu *menu, RpDrawList *list, const char *question, float unit) {
    RpVec2 least =
        unit > 0 ? rp_vec2_scale(list->window, 1 / (unit + 0.5f)) : rp_vec2(WIDTH + 16, 232);
    Layout layout = {rp_window_canvas(list, least),
                     HEAD_HEIGHT + (*menu->big ? BIG_HEIGHT : 0),
                     FOOT_HEIGHT,
                     {WIDTH, ROW_HEIGHT},
                     1};
    float across = layout.canvas.width - 4;
    if (unit > 0) {
        bool is_wide = across >= 2 * LEAST_WIDTH && across > layout.canvas.height;
        layout.columns += is_wide && menu->row_count > 1;
        layout.row.x = rp_min(floorf(across / (float)layout.columns), WIDTH);
        layout.foot = 4;
    }
    float wrap = layout.row.x * (float)layout.columns - 2 * MARGIN;
    layout.head += question ? rp_text_size(&layout.canvas, question, wrap).y + 12 : 0;
    float room = layout.canvas.height - 8 - layout.head - layout.foot;
    if (unit > 0) {
        layout.shown = (menu->row_count + layout.columns - 1) / layout.columns;
        layout.row.y = rp_min(floorf(room / (float)layout.shown), FINGER_ROW_HEIGHT);
        return layout.row.y < ROW_HEIGHT || layout.row.x < LEAST_WIDTH
                   ? lay_out(menu, list, question, unit - 1)
                   : layout;
    }
    layout.shown = rp_clamp_int(rp_to_int(room / ROW_HEIGHT), 1, menu->row_count);
    return layout;
}

void rp_menu_draw(RpMenu *menu, RpDrawList *list, float finger_unit) {
    const char *titles[] = {menu->title, "Controls", menu->asked.label, "Play online"};
    const char *question =
        menu->page == RP_PAGE_QUESTION ? rp_menu_question(menu, &menu->asked) : NULL;
    question = *menu->note ? menu->note : question;
    Layout layout = lay_out(menu, list, question, finger_unit);
    RpCanvas *canvas = &layout.canvas;
    RpVec2 size = rp_vec2((float)layout.columns * layout.row.x,
                          layout.head + (float)layout.shown * layout.row.y + layout.foot);
    RpVec2 at = rp_snap_point(rp_vec2((canvas->width - size.x) / 2, (canvas->height - size.y) / 2));
    float middle = at.x + floorf(size.x / 2);
    float below = at.y + HEAD_HEIGHT + 3;
    float wrap = size.x - 2 * MARGIN;

    rp_box(canvas, rp_rect(0, 0, canvas->width, canvas->height), RP_THEME_SHADE, .fade = 0.35f);
    rp_theme_panel(canvas, rp_rect(at.x, at.y, size.x, size.y));
    rp_text(canvas, titles[menu->page], rp_vec2(middle, at.y + 8), RP_WHITE, RP_ALIGN_CENTER);
    rp_box(canvas, rp_rect(at.x + MARGIN, at.y + HEAD_HEIGHT - 5, wrap, 1), RP_THEME_EDGE);
    rp_text(canvas, menu->big, rp_vec2(middle, below), RP_THEME_ACCENT, RP_ALIGN_CENTER,
            .scale = rp_text_size(canvas, menu->big).x * 3 < wrap ? 3 : 1);
    rp_text(canvas, question, rp_vec2(at.x + MARGIN, below + (*menu->big ? BIG_HEIGHT : 0)),
            RP_THEME_TEXT, .wrap = wrap);
    draw_rows(&layout, menu, rp_vec2(at.x, at.y + layout.head));
    if (layout.foot == FOOT_HEIGHT) {
        draw_hints(canvas, menu, rp_vec2(middle, at.y + size.y - 15));
    }
}
