/* The parts that full pages share. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"
#include "client/arena/arena.h"

void draw_sheet(const View *view, const char *title, const char *confirm) {
    RpCanvas *canvas = view->canvas;
    Hint hints[4] = {0};
    int count = 0;
    Deed back = view->layout->back;
    bool closes = back.verb == VERB_OPEN ? back.what == PAGE_WORLD : back.verb == VERB_CANCEL_TRADE;
    if (confirm) {
        hints[count++] = (Hint){ACTION_CONFIRM, confirm};
    }
    if (view->layout->next_tab.verb) {
        hints[count++] = (Hint){ACTION_MAGIC, "Next tab"};
    }
    hints[count] = (Hint){ACTION_CANCEL, closes ? "Close" : "Back"};
    draw_veil(canvas, 0.6f);
    draw_panel(canvas, SHEET);
    if (title) {
        RpFont font = title_font(canvas, title);
        rp_text(canvas, title, rp_vec2(10, font ? 8 : 12), ARC_GOLD, .font = font,
                .outline = ARC_INK);
    }
    draw_gold(canvas, rp_vec2(330, 12), view->hero->carried.gold, ARC_GOLD);
    draw_hints(canvas, view->adventure->seat, rp_vec2(240, 256), hints, 0);
    bool asks_twice = view->focus->style >= STYLE_ROW ? view->focus->deed.verb != VERB_NONE
                                                      : view->focus->deed.verb == VERB_HEAD_FOR;
    if (confirm && asks_twice && rp_device(canvas, view->adventure->seat) == RP_DEVICE_TOUCH) {
        rp_text(canvas, rp_format(canvas, "Tap twice: %s", confirm), rp_vec2(240, 256), ARC_CREAM,
                RP_ALIGN_CENTER, .outline = ARC_INK);
    }
}

void draw_label(RpCanvas *canvas, const char *text, RpVec2 at) {
    rp_text(canvas, text, at, ARC_BRASS);
}

void add_journal_tabs(const View *view, Layout *layout) {
    static const char *const labels[] = {"Hero", "Bag", "Moves", "Map", "Goals", "Skills", "Party"};
    add_tabs(layout, labels, RP_LENGTH(labels), (Deed){VERB_OPEN, PAGE_STATS},
             view->adventure->desk.page - PAGE_STATS);
    add_close(layout);
    layout->first = view->adventure->desk.page - PAGE_STATS;
}

int bagged_items(const Hero *hero, const Item *items[MOST_ITEMS]) {
    int count = 0;
    for (int i = 0; i < hero->carried.items.count; i++) {
        if (hero->carried.items.items[i].slot == SLOT_BAG) {
            items[count++] = &hero->carried.items.items[i];
        }
    }
    return count;
}

void draw_showcase(const View *view, RpRect rect, const Loadout *loadout, const Move *move,
                   float ticks) {
    RpCanvas *canvas = view->canvas;
    float floor = rect.y + rect.height - 10;
    RpVec2 middle = {rect.x + floorf(rect.width / 2), floor - 52};
    rp_clip(canvas, rect);
    rp_box(canvas, rect, ARC_DUSK);
    rp_circle(canvas, middle, 46, ARC_HAZE);
    rp_circle(canvas, middle, 48, ARC_BRASS, .thickness = 1, .fade = 0.4f);
    rp_box(canvas, rp_rect(rect.x, floor - 4, rect.width, 14), ARC_NIGHT);
    rp_box(canvas, rp_rect(rect.x, floor - 4, rect.width, 1), ARC_SLATE);
    arena_figure(canvas, loadout, rp_vec2(middle.x - (move ? 22 : 4), floor), 1, move, ticks);
    rp_clip(canvas, (RpRect){0});
}

void draw_keeper(const View *view, float middle) {
    const Site *site = &view->tuning->sites.items[view->adventure->dealings.site];
    draw_townsman_face(view, view->adventure->dealings.site, rp_rect(middle - 22, 32, 44, 44));
    rp_text(view->canvas, site->title, rp_vec2(middle, 80), ARC_GOLD, RP_ALIGN_CENTER);
    rp_text(view->canvas, site->role, rp_vec2(middle, 91), ARC_STEEL, RP_ALIGN_CENTER);
}

void draw_lack(const View *view, Passage passage, RpRect rect) {
    for (int i = 0; i < view->layout->count; i++) {
        if (view->layout->controls[i].style == STYLE_ROW) {
            return;
        }
    }
    rp_text(view->canvas, view->tuning->passages.items[passage].text,
            rp_vec2(rect.x + rect.width / 2, rect.y + floorf(rect.height / 2) - 20), ARC_GREY,
            RP_ALIGN_CENTER, .wrap = 170);
}

const char *span_text(RpCanvas *canvas, int64_t seconds) {
    int left = (int)(seconds < 0 ? 0 : seconds > INT32_MAX ? INT32_MAX : seconds);
    if (left >= 86400) {
        return rp_format(canvas, "%d d %d h", left / 86400, left / 3600 % 24);
    }
    return left >= 3600 ? rp_format(canvas, "%d h %d min", left / 3600, left / 60 % 60)
                        : rp_format(canvas, "%d:%02d", left / 60, left % 60);
}
