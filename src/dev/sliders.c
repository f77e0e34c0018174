/* The lines of tuning.ini: each can be typed over, and each number has a slider. */
#include "dev/dev.h"

#include "core/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_HEIGHT = 21, VALUE_WIDTH = 56 };
/* Each value that is tried starts a segment, so a drag tries only some. */
#define TRY_SECONDS 0.1

static double number_of(RpPlace place) {
    return place.type->kind == RP_KIND_FLOAT ? rp_real_get(place.type, place.value)
                                             : (double)rp_integer_get(place.type, place.value);
}

/* A slider runs from 0 to a round number that is at least twice the value. */
static double reach_of(double value, bool whole) {
    double reach = whole ? 10 : 1;
    if (value != 0) {
        reach = fmax(pow(10, ceil(log10(fabs(value) * 2))), whole ? 10 : 0);
        double finer = fabs(value) * 10 <= reach ? reach / 5 : reach / 2;
        reach = fabs(value) * 2 <= finer && (!whole || finer >= 10) ? finer : reach;
    }
    return value < 0 ? -reach : reach;
}

static void drag(RpDev *dev, const char *name, RpPlace place, RpRect bar) {
    RpSliders *sliders = &dev->sliders;
    bool whole = place.type->kind != RP_KIND_FLOAT;
    if (!sliders->held.command) {
        sliders->held = (RpRequest){RP_DO_TRY_TUNING};
        sliders->middle = number_of(place);
        rp_text_set(sliders->held.name, name);
    }
    double share = rp_clamp((dev->ui.pointer.x - bar.x) / bar.width, 0, 1);
    double value = round(share * 200) / 200 * reach_of(sliders->middle, whole) + 0.0;
    RpName text;
    snprintf(text.text, sizeof text.text, whole ? "%.0f" : "%.6g", value);
    rp_text_set(sliders->held.value, text.text);
    if ((float)strtod(text.text, NULL) != (float)number_of(place) &&
        rp_os_seconds() > sliders->next_try) {
        sliders->next_try = rp_os_seconds() + TRY_SECONDS;
        dev->request = sliders->held;
    }
}

static void draw_slider(RpDev *dev, const char *name, RpPlace place, RpRect bar) {
    RpToolUi *ui = &dev->ui;
    const RpSliders *sliders = &dev->sliders;
    bool held = sliders->held.command && strcmp(sliders->held.name, name) == 0;
    if (rp_tool_clicked(ui, bar) || (held && ui->down)) {
        drag(dev, name, place, bar);
        held = true;
    }
    double value = held ? strtod(sliders->held.value, NULL) : number_of(place);
    double reach = reach_of(held ? sliders->middle : value, place.type->kind != RP_KIND_FLOAT);
    float filled = floorf(rp_clamp((float)(value / reach), 0, 1) * bar.width);
    bool lit = held || rp_tool_hovers(ui, bar);
    rp_box(&ui->canvas, rp_rect(bar.x, bar.y + 2, bar.width, 2), RP_THEME_BAR);
    rp_box(&ui->canvas, rp_rect(bar.x, bar.y + 2, filled, 2), RP_THEME_DIM);
    rp_box(&ui->canvas, rp_rect(bar.x + filled - 1, bar.y, 3, 6),
           lit ? RP_THEME_ACCENT : RP_THEME_TEXT);
    ui->hint = lit ? "Drag to try a value. Letting go writes it to tuning.ini." : ui->hint;
}

static void draw_setting(RpDev *dev, const RpCartridge *cartridge, const char *name,
                         const char *written, RpRect row) {
    RpToolUi *ui = &dev->ui;
    RpPlace place;
    RpError unknown;
    if (!rp_path_find((RpPlace){cartridge->game.tuning, cartridge->tuning}, name, "", &place,
                      &unknown)) {
        return;
    }
    RpStatePart part = {place.type, place.value};
    RpRect second = rp_rect(row.x, row.y + RP_UI_ROW, row.width - 3, ROW_HEIGHT - RP_UI_ROW - 1);
    RpBytes value = {0};
    if (rp_part_is_leaf(part)) {
        rp_part_print(cartridge, part, &value);
    } else {
        rp_bytes_print(&value, "%s", written);
    }
    ui->hint = rp_tool_hovers(ui, row) ? name : ui->hint;
    if (place.type->kind >= RP_KIND_INT && place.type->kind <= RP_KIND_FLOAT) {
        RpRect box = rp_rect(row.x + row.width - VALUE_WIDTH, row.y, VALUE_WIDTH, RP_UI_ROW);
        row.width -= rp_tool_field(ui, name, rp_bytes_text(&value), box) + 4;
        draw_slider(dev, name, place, second);
    } else {
        float taken = rp_text_size(&ui->canvas, name).x + 6;
        RpRect beside = rp_rect(row.x + taken, row.y, row.width - taken, RP_UI_ROW);
        bool fits = rp_text_size(&ui->canvas, rp_bytes_text(&value)).x + 12 < beside.width;
        second.width += 3;
        rp_tool_field(ui, name, rp_bytes_text(&value), fits ? beside : second);
    }
    row.height = RP_UI_ROW;
    rp_tool_label(ui, name, row, RP_THEME_TEXT, RP_ALIGN_LEFT);
    rp_bytes_free(&value);
}

void rp_draw_sliders(RpDev *dev, RpRect area) {
    RpSliders *sliders = &dev->sliders;
    const RpCartridge *cartridge =
        dev->was_shared ? &dev->host->cartridge : &dev->reel.versions.latest->cartridge;
    const RpPack *pack = cartridge->pack;
    const RpPackTable *table = rp_pack_asset(pack, RP_ASSET_TABLE, rp_asset_id(RP_TUNING_NAME));
    if (!table || !table->cells.count) {
        rp_text(&dev->ui.canvas,
                "This game has no tuning.ini. Each value in one gets a slider here.",
                rp_vec2(area.x + 4, area.y + 4), RP_THEME_DIM, .wrap = area.width - 8);
        return;
    }
    const RpPackCell *cells = RP_PACK_ITEMS(RpPackCell, pack, table->cells);
    int rows = (int)table->cells.count / 2;
    int shown = (int)area.height / ROW_HEIGHT;
    rp_tool_scroll(&dev->ui, area, rows, shown, &sliders->first_row);
    for (int i = 0; i < shown && sliders->first_row + i < rows; i++) {
        const RpPackCell *cell = cells + 2 * (size_t)(sliders->first_row + i);
        draw_setting(
            dev, cartridge, rp_pack_at(pack, cell[0].text), rp_pack_at(pack, cell[1].text),
            rp_rect(area.x + 4, area.y + (float)(i * ROW_HEIGHT), area.width - 9, ROW_HEIGHT));
    }
    if (sliders->held.command && !dev->ui.down) {
        dev->request = sliders->held;
        dev->request.command = RP_DO_STORE_TUNING;
        sliders->held.command = RP_DO_NOTHING;
    }
}
