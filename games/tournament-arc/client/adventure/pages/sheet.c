/* The parts that full pages share. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/arena.h"

void draw_sheet(const View *view, const char *title, const char *confirm) {
    RpCanvas *canvas = view->canvas;
    Hint hints[4] = {0};
    int count = 0;
    if (confirm) {
        hints[count++] = (Hint){ACTION_CONFIRM, confirm};
    }
    if (view->layout->next_tab.verb) {
        hints[count++] = (Hint){ACTION_MAGIC, "Next tab"};
    }
    hints[count] = (Hint){ACTION_CANCEL, "Close"};
    draw_veil(canvas, 0.6f);
    draw_panel(canvas, SHEET);
    if (title) {
        rp_text(canvas, title, rp_vec2(10, 8), ARC_GOLD, .font = FONT_ARC, .outline = ARC_INK);
    }
    draw_gold(canvas, rp_vec2(330, 12), view->hero->carried.gold, ARC_GOLD);
    draw_hints(canvas, view->adventure->seat, rp_vec2(240, 256), hints, 0);
}

void draw_label(RpCanvas *canvas, const char *text, RpVec2 at) {
    rp_text(canvas, text, at, ARC_BRASS);
}

void add_journal_tabs(const View *view, Layout *layout) {
    static const char *const labels[] = {"Character", "Gear and bag", "Moves", "Map"};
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

static float draw_compared(RpCanvas *canvas, RpRect rect, float y, const char *name, float value,
                           float worn) {
    int change = rp_round(value * 100) - rp_round(worn * 100);
    if (value == 0 && worn == 0) {
        return y;
    }
    rp_text(canvas, rp_format(canvas, "%s +%d%%", name, rp_round(value * 100)),
            rp_vec2(rect.x + 6, y), ARC_WHITE);
    if (change) {
        rp_text(canvas, rp_format(canvas, "%s %+d", change > 0 ? "↑" : "↓", change),
                rp_vec2(rect.x + rect.width - 6, y), change > 0 ? ARC_LIME : ARC_SCARLET,
                RP_ALIGN_RIGHT);
    }
    return y + 12;
}

static const char *standing_of(const View *view, const Item *item, const Item *worn) {
    const ItemKind *kind = &view->tuning->items.items[item->kind];
    const char *text = "";
    if (kind->use == ITEM_FOOD) {
        return rp_format(view->canvas, "Restores %d health",
                         rp_round(kind->heals * (float)hero_most_health(view->tuning, view->hero)));
    }
    if (hero_may_wear(view->tuning, view->hero, item->kind, item_slot(kind)) != VERDICT_DONE) {
        text = rp_format(view->canvas, "{#e85542}Only for a %s{}",
                         view->tuning->fight.kin[kind->classes.items[0]].title);
    } else if (item->slot != SLOT_BAG) {
        text = "{#7ed6b4}Equipped{}";
    } else {
        text = rp_format(view->canvas, "You have on: %s",
                         worn ? view->tuning->items.items[worn->kind].title : "nothing");
    }
    if (item_is_broken(view->tuning, item)) {
        return rp_format(view->canvas, "{#e85542}Broken, until repaired{}\n%s", text);
    }
    return rp_format(view->canvas, "Lasts %d of %d blows\n%s%s", kind->life - item->wear,
                     kind->life, text, item->starter ? "\nNo sale value" : "");
}

void draw_item_card(const View *view, RpRect rect) {
    static const char *const uses[RP_COUNT(ItemUse)] = {"Weapon", "Off hand", "Head", "Body",
                                                        "Food"};
    RpCanvas *canvas = view->canvas;
    const Item *item = &view->focus->item;
    const ItemKind *kind = &view->tuning->items.items[item->kind];
    rp_box(canvas, rect, ARC_NIGHT, .fade = 0.3f);
    if (!item->count) {
        rp_text(canvas, "Choose an item to see it here.",
                rp_vec2(rect.x + rect.width / 2, rect.y + rect.height / 2 - 10), ARC_GREY,
                RP_ALIGN_CENTER, .wrap = 100);
        return;
    }
    const Item *worn = kind->use == ITEM_FOOD ? NULL
                       : item->slot           ? item
                                              : hero_wearing(view->hero, item_slot(kind));
    ItemKind old = worn && (worn == item || !item_is_broken(view->tuning, worn))
                       ? view->tuning->items.items[worn->kind]
                       : (ItemKind){0};
    rp_box(canvas, rp_rect(rect.x + 4, rect.y + 4, 36, 36), ARC_SLATE);
    rp_sprite(canvas, SPRITE_WARES, rp_vec2(rect.x + 22, rect.y + 22), .animation = kind->name,
              .scale = 2);
    rp_text(canvas, kind->title, rp_vec2(rect.x + 45, rect.y + 6), ARC_GOLD,
            .wrap = rect.width - 48);
    rp_text(canvas, uses[kind->use], rp_vec2(rect.x + 45, rect.y + 31), ARC_GREY);
    rp_text(canvas, kind->note, rp_vec2(rect.x + 6, rect.y + 47), ARC_PAPER,
            .wrap = rect.width - 12);
    float y = rect.y + 54 + rp_text_size(canvas, kind->note, .wrap = rect.width - 12).y;
    y = draw_compared(canvas, rect, y, "Damage", kind->power, old.power);
    y = draw_compared(canvas, rect, y, "Armour", kind->armour, old.armour);
    y = draw_compared(canvas, rect, y, "Guard", kind->guard, old.guard);
    rp_text(canvas, standing_of(view, item, worn), rp_vec2(rect.x + 6, y), ARC_STEEL,
            .wrap = rect.width - 12, .markup = true);
}

const char *span_text(RpCanvas *canvas, int64_t seconds) {
    int left = (int)(seconds < 0 ? 0 : seconds > INT32_MAX ? INT32_MAX : seconds);
    if (left >= 86400) {
        return rp_format(canvas, "%d d %d h", left / 86400, left / 3600 % 24);
    }
    return left >= 3600 ? rp_format(canvas, "%d h %d min", left / 3600, left / 60 % 60)
                        : rp_format(canvas, "%d:%02d", left / 60, left % 60);
}
