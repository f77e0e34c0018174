#include "dev/ui.h"

#include <reprise/overlap.h>

#include <string.h>

enum { ROWS_PER_WHEEL_STEP = 3, BAR_WIDTH = 4 };

bool rp_tool_hovers(const RpToolUi *ui, RpRect rect) {
    return rp_overlap_point_rect(ui->pointer, rect);
}

bool rp_tool_clicked(const RpToolUi *ui, RpRect rect) {
    return ui->pressed && rp_overlap_point_rect(ui->pressed_at, rect);
}

bool rp_tool_dragged(const RpToolUi *ui, RpRect rect) {
    return (ui->pressed || ui->down) && rp_overlap_point_rect(ui->pressed_at, rect);
}

static void drop_last_letter(char *text) {
    size_t length = strlen(text);
    while (length && (text[--length] & 0xc0) == 0x80) {
        text[length] = '\0';
    }
    text[length] = '\0';
}

float rp_tool_label(RpToolUi *ui, const char *text, RpRect box, RpColor color, RpAlign align) {
    RpCanvas *canvas = &ui->canvas;
    char line[160];
    rp_text_set(line, text);
    line[strcspn(line, "\n")] = '\0';
    text = line;
    if (rp_text_size(canvas, line).x > box.width) {
        while (line[0] && rp_text_size(canvas, line).x + 6 > box.width) {
            drop_last_letter(line);
        }
        text = rp_format(canvas, "%s…", line);
    }
    float width = rp_text_size(canvas, text).x;
    RpVec2 at = {box.x + (box.width - width) * (float)align / 2, box.y + (box.height - 7) / 2};
    rp_text(canvas, text, rp_vec2(floorf(at.x), floorf(at.y)), color);
    return width;
}

bool rp_tool_button(RpToolUi *ui, const char *label, RpRect rect, bool lit, const char *hint) {
    bool hovered = rp_tool_hovers(ui, rect);
    RpColor unlit = hovered ? RP_THEME_EDGE : RP_THEME_BAR;
    rp_box(&ui->canvas, rect, lit ? RP_THEME_ACCENT : unlit);
    rp_tool_label(ui, label, rect, lit ? RP_THEME_PANEL : RP_THEME_TEXT, RP_ALIGN_CENTER);
    ui->hint = hovered ? hint : ui->hint;
    return rp_tool_clicked(ui, rect);
}

static void draw_entry(RpToolUi *ui, RpRect box) {
    const char *shown = ui->entry;
    while (*shown &&
           ((*shown & 0xc0) == 0x80 || rp_text_size(&ui->canvas, shown).x > box.width - 6)) {
        shown++;
    }
    rp_box(&ui->canvas, box, ui->untouched ? RP_THEME_EDGE : RP_THEME_SHADE);
    box.width -= 3;
    rp_tool_label(ui, shown, box, RP_WHITE, RP_ALIGN_RIGHT);
    rp_box(&ui->canvas, rp_rect(box.x + box.width + 1, box.y + 1, 1, box.height - 2),
           RP_THEME_ACCENT);
    ui->hint = "Enter sets it. Escape leaves it as it was.";
}

float rp_tool_field(RpToolUi *ui, const char *name, const char *value, RpRect box) {
    if (rp_tool_clicked(ui, box)) {
        rp_text_set(ui->editing, name);
        rp_text_set(ui->entry, value);
        ui->untouched = true;
    }
    if (strcmp(ui->editing, name) == 0) {
        draw_entry(ui, box);
        return box.width;
    }
    if (rp_tool_hovers(ui, box)) {
        rp_box(&ui->canvas, box, RP_THEME_EDGE, .fade = 0.5f);
        ui->hint = "Click to type a new value.";
    }
    box.width -= 3;
    return rp_tool_label(ui, *value ? value : "\"\"", box, RP_THEME_ACCENT, RP_ALIGN_RIGHT) + 3;
}

void rp_tool_type(RpToolUi *ui, const char *text) {
    size_t length = ui->untouched ? 0 : strlen(ui->entry);
    ui->entry[length] = '\0';
    ui->untouched = false;
    if (*text == '\b') {
        drop_last_letter(ui->entry);
    } else {
        rp_text_set_(ui->entry + length, sizeof ui->entry - length, text);
    }
}

void rp_tool_scroll(RpToolUi *ui, RpRect area, int rows, int shown, int *first) {
    RpRect track = rp_rect(area.x + area.width - BAR_WIDTH, area.y, BAR_WIDTH, area.height);
    int last = rp_max_int(rows - shown, 0);
    *first -= rp_tool_hovers(ui, area) ? ui->wheel * ROWS_PER_WHEEL_STEP : 0;
    if (rp_tool_dragged(ui, track)) {
        *first = rp_round((ui->pointer.y - area.y) / area.height * (float)rows) - shown / 2;
    }
    *first = rp_clamp_int(*first, 0, last);
    if (last) {
        float length = rp_max(floorf(area.height * (float)shown / (float)rows), 8);
        float top = floorf((area.height - length) * (float)*first / (float)last);
        rp_box(&ui->canvas, rp_rect(track.x + 1, area.y + top, 2, length), RP_THEME_DIM);
    }
}
