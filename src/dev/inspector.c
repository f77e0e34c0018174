/* The state as a tree, whose values can be typed over. */
#include "dev/dev.h"

#include "core/hash.h"

#include <string.h>

enum { INDENT = 7, VALUE_WIDTH = 92 };

typedef struct Walk {
    RpDev *dev;
    RpRect area;
    int shown; /* how many rows fit */
    int row;
    int selected_row;
    RpBytes path;
    RpBytes text;
} Walk;

static uint64_t *find_opened(const RpInspector *inspector, const char *path, size_t length) {
    uint64_t hash = rp_hash_bytes(path, length);
    for (int i = 0; i < RP_ITEM_COUNT(uint64_t, &inspector->opened); i++) {
        if (RP_ITEMS(uint64_t, &inspector->opened)[i] == hash) {
            return &RP_ITEMS(uint64_t, &inspector->opened)[i];
        }
    }
    return NULL;
}

static void set_open(RpInspector *inspector, const char *path, size_t length, bool open) {
    uint64_t *found = find_opened(inspector, path, length);
    if (open && !found) {
        *RP_NEW_ITEM(uint64_t, &inspector->opened) = rp_hash_bytes(path, length);
    } else if (!open && found) {
        *found =
            RP_ITEMS(uint64_t, &inspector->opened)[RP_ITEM_COUNT(uint64_t, &inspector->opened) - 1];
        rp_bytes_cut(&inspector->opened, inspector->opened.size - sizeof *found);
    }
}

void rp_inspector_select(RpInspector *inspector, const char *path) {
    set_open(inspector, inspector->selected, strlen(inspector->selected), false);
    for (size_t end = 1; path[end - 1]; end++) {
        if (path[end] == '.' || !path[end]) {
            set_open(inspector, path, end, true);
        }
    }
    rp_text_set(inspector->selected, path);
    inspector->reveals = true;
}

static void draw_arrow(RpCanvas *canvas, RpVec2 at, bool open) {
    for (int i = 0; i < 3; i++) {
        float step = (float)i;
        rp_box(canvas,
               open ? rp_rect(at.x + step, at.y + 4 + step, 5 - 2 * step, 1)
                    : rp_rect(at.x + 1 + step, at.y + 3 + step, 1, 5 - 2 * step),
               RP_THEME_DIM);
    }
}

static void draw_row(Walk *walk, RpStatePart part, const char *name, int depth, bool open) {
    RpToolUi *ui = &walk->dev->ui;
    RpInspector *inspector = &walk->dev->inspector;
    const char *path = rp_bytes_text(&walk->path);
    RpRect row = rp_rect(walk->area.x,
                         walk->area.y + (float)((walk->row - inspector->first_row) * RP_UI_ROW),
                         walk->area.width - 5, RP_UI_ROW);
    RpRect value = rp_rect(row.x + row.width - VALUE_WIDTH, row.y, VALUE_WIDTH, RP_UI_ROW);
    float left = row.x + 2 + (float)(rp_min_int(depth, 8) * INDENT);
    float taken = 0;
    if (walk->row == walk->selected_row || rp_tool_hovers(ui, row)) {
        rp_box(&ui->canvas, row, RP_THEME_BAR);
    }
    ui->hint = rp_tool_hovers(ui, row) ? rp_format(&ui->canvas, "%s", path) : ui->hint;
    rp_bytes_cut(&walk->text, 0);
    rp_part_print(&walk->dev->host->cartridge, part, &walk->text);
    if (rp_part_is_leaf(part)) {
        taken = rp_tool_field(ui, path, rp_bytes_text(&walk->text), value);
    } else {
        value.width -= 3;
        taken =
            rp_tool_label(ui, rp_bytes_text(&walk->text), value, RP_THEME_DIM, RP_ALIGN_RIGHT) + 3;
        draw_arrow(&ui->canvas, rp_vec2(left, row.y), open);
        if (rp_tool_clicked(ui, row)) {
            set_open(inspector, path, walk->path.size, !open);
            rp_text_set(inspector->selected, path);
            inspector->is_astray = false;
        }
    }
    rp_tool_label(ui, name,
                  rp_rect(left + 8, row.y, row.x + row.width - taken - left - 11, RP_UI_ROW),
                  RP_THEME_TEXT, RP_ALIGN_LEFT);
}

static void walk_children(Walk *walk, RpStatePart parent, int depth) {
    const RpInspector *inspector = &walk->dev->inspector;
    size_t length = walk->path.size;
    for (int i = 0; i < rp_part_span(parent); i++) {
        RpStatePart child;
        RpName name;
        if (!rp_part_child(parent, i, &child, &name)) {
            continue;
        }
        rp_bytes_cut(&walk->path, length);
        rp_bytes_print(&walk->path, "%s%s", length ? "." : "", name.text);
        const char *path = rp_bytes_text(&walk->path);
        bool open = !rp_part_is_leaf(child) && find_opened(inspector, path, walk->path.size);
        walk->selected_row =
            strcmp(path, inspector->selected) == 0 ? walk->row : walk->selected_row;
        if (walk->row >= inspector->first_row && walk->row < inspector->first_row + walk->shown) {
            draw_row(walk, child, name.text, depth, open);
        }
        walk->row++;
        if (open) {
            walk_children(walk, child, depth + 1);
        }
    }
}

void rp_draw_inspector(RpDev *dev, RpRect area) {
    RpInspector *inspector = &dev->inspector;
    Walk walk = {dev, area, (int)area.height / RP_UI_ROW, .selected_row = -1};
    walk_children(&walk, rp_dev_state(dev), 0);
    if (inspector->reveals) {
        inspector->first_row = walk.selected_row - 4;
        inspector->reveals = false;
    }
    rp_tool_scroll(&dev->ui, area, walk.row, walk.shown, &inspector->first_row);
    rp_bytes_free(&walk.path);
    rp_bytes_free(&walk.text);
}
