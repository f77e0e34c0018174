/* The forge and the enchanter's table. A pattern that works on gear becomes the desk's subject,
 * counted from 1, while the gear is chosen. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/brush.h"

#define BENCH rp_rect(12, 104, 102, 92)

enum { TAB_SMELT, TAB_FORGE, TAB_MEND };

static bool is_forge(const View *view) {
    return view->tuning->sites.items[view->adventure->dealings.site].kind == SITE_FORGE;
}

static bool belongs(const View *view, const Pattern *pattern) {
    bool is_gear = item_slot(&view->tuning->items.items[pattern->product]) != SLOT_BAG;
    if (!is_forge(view) || pattern->labour == LABOUR_ENCHANT) {
        return !is_forge(view) && pattern->labour == LABOUR_ENCHANT;
    }
    return view->adventure->desk.tab == (pattern->labour == LABOUR_MEND ? TAB_MEND
                                         : is_gear                      ? TAB_FORGE
                                                                        : TAB_SMELT);
}

static Verdict verdict_on(const View *view, PatternRow row, int32_t item) {
    return hero_may_make(view->tuning, view->hero, row, item, server_seconds(view->adventure));
}

static const Pattern *pattern_of(const View *view, Deed deed) {
    return &view->tuning->patterns.items[deed.what - (deed.verb == VERB_SUBJECT)];
}

static void add_pattern(const View *view, Column *column, Deed deed, const char *label,
                        const Item *item, bool ready) {
    Control *row = add_row(column, deed, label, item);
    row->dim = !ready;
    row->lit = ready;
    print_into(row->note, "Lv %d", pattern_of(view, deed)->level);
}

/* Returns whether it could be done to any. With no column it adds nothing. */
static bool add_subjects(const View *view, Column *column, PatternRow row) {
    const Goods *carried = &view->hero->carried;
    bool any = false;
    for (int i = 0; i < carried->items.count; i++) {
        const Item *item = &carried->items.items[i];
        if (pattern_suits(view->tuning, &view->tuning->patterns.items[row], item)) {
            bool ready = verdict_on(view, row, item->id) == VERDICT_DONE;
            any = any || ready;
            if (column) {
                add_pattern(view, column, (Deed){VERB_MAKE, row, item->id},
                            view->tuning->items.items[item->kind].title, item, ready);
            }
        }
    }
    return any;
}

static void lay_out_workshop(const View *view, Layout *layout) {
    static const char *const labels[] = {"Materials", "Gear", "Mend"};
    const Desk *desk = &view->adventure->desk;
    if (is_forge(view)) {
        add_tabs(layout, labels, RP_LENGTH(labels), (Deed){VERB_TAB}, desk->tab);
    }
    add_close(layout);
    if (desk->subject) {
        add_back(layout, (Deed){VERB_SUBJECT});
    }
    Column column = begin_column(view, layout, MIDDLE_LIST);
    for (PatternRow row = 0; row < view->tuning->patterns.count; row++) {
        const Pattern *pattern = &view->tuning->patterns.items[row];
        if (!belongs(view, pattern) || (desk->subject && desk->subject != row + 1)) {
            continue;
        }
        if (pattern->labour == LABOUR_MAKE) {
            add_pattern(view, &column, (Deed){VERB_MAKE, row}, pattern->title,
                        &(Item){.kind = pattern->product, .count = pattern->count},
                        verdict_on(view, row, 0) == VERDICT_DONE);
        } else if (pattern->labour == LABOUR_MEND || desk->subject) {
            add_subjects(view, &column, row);
        } else {
            add_pattern(
                view, &column, (Deed){VERB_SUBJECT, row + 1}, pattern->title,
                &(Item){.kind = pattern->inputs.items[0], .count = 1, .charm = pattern->charm},
                add_subjects(view, NULL, row));
        }
    }
    end_column(&column);
}

/* What was last made leaps from the bench. */
static void draw_bench(const View *view, const CraftLook *look) {
    RpCanvas *canvas = view->canvas;
    const Toil *toil = &view->adventure->toil;
    const Gain *gain = toil->gains.count ? &toil->gains.items[toil->gains.count - 1] : NULL;
    int32_t uses = view->hero->practice[look->craft];
    RpVec2 foot = {BENCH.x + BENCH.width / 2, BENCH.y + BENCH.height - 2};
    rp_box(canvas, BENCH, ARC_DUSK);
    rp_circle(canvas, rp_vec2(foot.x, foot.y - 46), 40, ARC_HAZE);
    rp_box(canvas, rp_rect(BENCH.x, foot.y - 12, BENCH.width, 14), ARC_NIGHT);
    rp_sprite(canvas, is_forge(view) ? SPRITE_PROP_ANVIL : SPRITE_PROP_CHARM_TABLE, foot,
              .seconds = canvas->seconds / 2, .scale = 2);
    if (gain && gain->gained.craft == look->craft) {
        float age = (float)(view->adventure->now - gain->at);
        RpVec2 at = {foot.x, foot.y - 36 - rp_min(age * 2, 20)};
        brush_burst(canvas, at, 44, rp_min(age / 24, 1), gain->at,
                    (Hues){ARC_WHITE, ARC_CREAM, look->chips, look->chips});
        if (gain->gained.count) {
            rp_sprite(canvas, SPRITE_WARES, at,
                      .animation = view->tuning->items.items[gain->gained.kind].name, .scale = 2);
        }
        rp_text(canvas, rp_format(canvas, "+%d XP", gain->gained.xp), rp_vec2(foot.x, BENCH.y + 5),
                ARC_MINT, RP_ALIGN_CENTER, .outline = ARC_INK);
    }
    rp_text(canvas,
            rp_format(canvas, "{#7ed6b4}Your skill: +%d%%{}\n%s",
                      rp_round(100 * proficiency(view->tuning, uses)), look->gain),
            rp_vec2(foot.x, 203), ARC_STEEL, RP_ALIGN_CENTER, .wrap = 100, .markup = true);
}

/* Before the smith's skill is added. */
static const char *merits_of(const View *view, const ItemKind *kind) {
    RpCanvas *canvas = view->canvas;
    const char *text =
        kind->classes.count == 1
            ? rp_format(canvas, "For a %s\n", view->tuning->fight.kin[kind->classes.items[0]].title)
        : kind->classes.count ? "For any class\n"
                              : "";
    const char *name = kind->guard > 0 ? "Guard" : kind->armour > 0 ? "Armour" : "Damage";
    float share = kind->guard > 0 ? kind->guard : rp_max(kind->armour, kind->power);
    return share > 0 ? rp_format(canvas, "%s%s +%d%%", text, name, rp_round(100 * share)) : text;
}

static void draw_pattern(const View *view, const Pattern *pattern) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    const Item *item = &view->focus->item;
    const Charm *charm = &tuning->charms.items[pattern->charm];
    bool is_charm = pattern->labour == LABOUR_ENCHANT;
    int lowest = pattern->level - tuning->life.work.reach_levels;
    RpRect card = ITEM_CARD;
    const char *about =
        is_charm ? charm->note
        : pattern->labour == LABOUR_MEND
            ? rp_format(canvas, "Worn by %d of %d blows.", item->wear, item_life(tuning, item))
            : tuning->items.items[item->kind].note;
    const char *note =
        is_charm ? (charm->weapon ? "For a weapon" : "For armour")
                 : rp_format(canvas, "You carry %d", goods_count(&view->hero->carried, item->kind));
    float y = draw_card_head(view, card, item->kind, pattern->title,
                             pattern->labour == LABOUR_MEND ? "" : note);
    rp_text(canvas, about, rp_vec2(card.x + 6, y), is_charm ? charm->colour : ARC_PAPER,
            .wrap = card.width - 12);
    if (pattern->labour == LABOUR_MAKE) {
        rp_text(canvas, merits_of(view, &tuning->items.items[item->kind]),
                rp_vec2(card.x + 6, y + 25), ARC_WHITE, .wrap = card.width - 12);
    }
    card.y = y + 53;
    y = draw_needs(view, card, pattern->inputs.items, pattern->amounts.items, pattern->inputs.count,
                   pattern->action) +
        8;
    if (view->hero->level < lowest) {
        rp_text(canvas, rp_format(canvas, "Not before level %d", lowest), rp_vec2(card.x + 6, y),
                ARC_CORAL);
    } else {
        rp_text(canvas,
                rp_format(canvas, "Gives %d XP",
                          work_xp(tuning, view->hero, pattern->level, tuning->life.work.craft_xp)),
                rp_vec2(card.x + 6, y), ARC_MINT);
    }
    if (view->adventure->desk.subject && item->charm) {
        rp_text(canvas,
                rp_format(canvas, "Replaces its %s", tuning->charms.items[item->charm].title),
                rp_vec2(card.x + 6, y + 12), ARC_CORAL);
    }
}

static void draw_workshop(const View *view) {
    const Desk *desk = &view->adventure->desk;
    const CraftLook *look =
        &view->tuning->craft_looks.items[is_forge(view) ? CRAFT_SMITHING : CRAFT_ENCHANTING];
    const char *title = desk->subject
                            ? rp_format(view->canvas, "%s, on which?",
                                        view->tuning->patterns.items[desk->subject - 1].title)
                            : look->title;
    draw_sheet(view, is_forge(view) ? NULL : title, desk->tab == TAB_MEND ? "Mend" : look->verb);
    draw_keeper(view, 63);
    draw_bench(view, look);
    draw_lack(view, desk->subject ? PASSAGE_NO_SUBJECT : PASSAGE_NO_WEAR, MIDDLE_LIST);
    rp_box(view->canvas, ITEM_CARD, ARC_NIGHT, .fade = 0.3f);
    if (view->focus->style == STYLE_ROW) {
        draw_pattern(view, pattern_of(view, view->focus->deed));
    }
}

const PageKind workshop_page = {false, lay_out_workshop, draw_workshop};
