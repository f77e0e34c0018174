/* The hero's figures, gear and bag. */
#include "assets.h"
#include "client/adventure/pages/pages.h"

static void lay_out_stats(const View *view, Layout *layout) {
    add_journal_tabs(view, layout);
    add_button(layout, rp_rect(12, 226, 70, 18), (Deed){VERB_LEAVE}, "Title screen");
    if (!view->adventure->link.open) {
        add_button(layout, rp_rect(86, 226, 66, 18), (Deed){VERB_LOG_OUT}, "Log out")->caution =
            PASSAGE_LOG_OUT;
    }
}

static void draw_figures(RpCanvas *canvas, RpVec2 at, const char *const rows[][2], int count) {
    for (int i = 0; i < count; i++) {
        float y = at.y + (float)i * 16;
        rp_box(canvas, rp_rect(at.x, y - 4, 148, 15), ARC_NIGHT);
        rp_text(canvas, rows[i][0], rp_vec2(at.x + 5, y), ARC_STEEL);
        rp_text(canvas, rows[i][1], rp_vec2(at.x + 143, y), ARC_WHITE, RP_ALIGN_RIGHT);
    }
}

static void draw_stats(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    const Hero *hero = view->hero;
    int32_t needed = xp_to_leave(tuning, hero->level);
    Loadout loadout;
    hero_loadout(&loadout, tuning, hero);
    const char *const body[][2] = {
        {"Health", rp_format(canvas, "%d / %d", hero->health, loadout.most_health)},
        {"Mana", rp_format(canvas, "%d", rp_round(loadout.mana))},
        {"Stamina", rp_format(canvas, "%d", rp_round(loadout.stamina))},
        {"Damage", rp_format(canvas, "%d%%", rp_round(loadout.power * 100))},
        {"With the weapon",
         rp_format(canvas, "%d%%", rp_round(loadout.power * loadout.weapon_power * 100))},
        {"Armour", rp_format(canvas, "%d%%", rp_round(loadout.armour * 100))},
        {"Guard", rp_format(canvas, "%d%%", rp_round(loadout.guard * 100))}};
    const char *const life[][2] = {
        {"Skill points", rp_format(canvas, "%d", hero_points(tuning, hero))},
        {"Action points", rp_format(canvas, "%d / %d", action_points(view->adventure, tuning),
                                    tuning->world.action.most)},
        {"Gold in the chest", rp_format(canvas, "%d", hero->chest.gold)},
        {"Fights won", rp_format(canvas, "%d", hero->wins)},
        {"Deaths", rp_format(canvas, "%d", hero->deaths)},
        {"Bounty on you", rp_format(canvas, "%d", hero->bounty)},
        {"Debts", rp_format(canvas, "%d", hero_debt(hero))}};
    draw_sheet(view, NULL, NULL);
    draw_showcase(view, rp_rect(12, 32, 140, 190), &loadout, NULL, canvas->seconds * 60);
    rp_text(canvas, hero->name, rp_vec2(162, 38), ARC_GOLD, .font = FONT_ARC);
    rp_text(canvas,
            rp_format(canvas, "%s, level %d%s", tuning->fight.kin[hero->class].title, hero->level,
                      hero->hardcore ? ". Hardcore: one life." : ""),
            rp_vec2(162, 59), ARC_PAPER);
    draw_meter(canvas, rp_rect(162, 74, 302, 13), needed ? (float)hero->xp / (float)needed : 1,
               ARC_JADE);
    rp_text(canvas,
            needed ? rp_format(canvas, "%d / %d XP", hero->xp, needed) : "The highest level",
            rp_vec2(313, 77), ARC_WHITE, RP_ALIGN_CENTER, .shadow = ARC_INK);
    draw_label(canvas, "In a fight", rp_vec2(162, 102));
    draw_label(canvas, "In the world", rp_vec2(316, 102));
    draw_figures(canvas, rp_vec2(162, 120), body, RP_LENGTH(body));
    draw_figures(canvas, rp_vec2(316, 120), life, RP_LENGTH(life));
}

const PageKind stats_page = {false, lay_out_stats, draw_stats};

static RpVec2 slot_corner(Slot slot) {
    return rp_vec2(168, 46 + (float)(slot - SLOT_WEAPON) * CELL);
}

static void lay_out_bag(const View *view, Layout *layout) {
    const Item *items[MOST_ITEMS];
    int count = bagged_items(view->hero, items);
    add_journal_tabs(view, layout);
    for (Slot slot = SLOT_WEAPON; slot < RP_COUNT(Slot); slot++) {
        const Item *worn = hero_wearing(view->hero, slot);
        add_cell(layout, slot_corner(slot), 1, 0, worn, (Deed){VERB_HANDLE, worn ? worn->id : 0})
            ->lit = worn;
    }
    layout->first = count ? layout->count : layout->count - RP_COUNT(Slot) + 1;
    for (int i = 0; i < MOST_CARRIED; i++) {
        add_cell(layout, rp_vec2(168, 150), 6, i, i < count ? items[i] : NULL,
                 (Deed){VERB_HANDLE, i < count ? items[i]->id : 0});
    }
}

static void draw_bag(const View *view) {
    static const char *const slots[RP_COUNT(Slot)] = {"", "Weapon", "Off hand", "Head", "Body"};
    RpCanvas *canvas = view->canvas;
    const Hero *hero = view->hero;
    Loadout loadout;
    hero_loadout(&loadout, view->tuning, hero);
    draw_sheet(view, NULL, "Use");
    draw_showcase(view, rp_rect(12, 32, 148, 170), &loadout, NULL, canvas->seconds * 60);
    draw_meter(canvas, rp_rect(12, 206, 148, 11), (float)hero->health / (float)loadout.most_health,
               ARC_RED);
    rp_text(canvas, rp_format(canvas, "%d / %d", hero->health, loadout.most_health),
            rp_vec2(86, 208), ARC_WHITE, RP_ALIGN_CENTER, .shadow = ARC_WINE);
    rp_text(canvas,
            rp_format(canvas, "Damage %d%%   Armour %d%%",
                      rp_round(loadout.power * loadout.weapon_power * 100),
                      rp_round(loadout.armour * 100)),
            rp_vec2(86, 222), ARC_STEEL, RP_ALIGN_CENTER);
    rp_text(canvas, rp_format(canvas, "Carrying %d of %d", hero->carried.items.count, MOST_CARRIED),
            rp_vec2(86, 234), ARC_STEEL, RP_ALIGN_CENTER);
    draw_label(canvas, "Equipped", rp_vec2(168, 34));
    for (Slot slot = SLOT_WEAPON; slot < RP_COUNT(Slot); slot++) {
        const Item *worn = hero_wearing(hero, slot);
        RpVec2 at = rp_vec2_add(slot_corner(slot), rp_vec2(27, 2));
        rp_text(canvas, slots[slot], at, ARC_GREY);
        rp_text(canvas, worn ? view->tuning->items.items[worn->kind].title : "Nothing",
                rp_vec2(at.x, at.y + 10),
                !worn                                ? ARC_SLATE
                : item_is_broken(view->tuning, worn) ? ARC_SCARLET
                                                     : ARC_WHITE);
    }
    draw_item_card(view, ITEM_CARD);
}

const PageKind bag_page = {false, lay_out_bag, draw_bag};
