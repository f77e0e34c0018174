/* The journal's last tabs: what practice has taught, and who and what is at the hero's side. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"
#include "client/arena/arena.h"

#define DRILLS rp_rect(244, 45, 224, 199)

/* A meter is full at this many uses, though there is no limit. */
enum { MASTERY = 2000 };

/* The most used first. */
static int by_uses(const void *first, const void *second) {
    int32_t one = ((const Drill *)first)->uses;
    int32_t other = ((const Drill *)second)->uses;
    return (one < other) - (one > other);
}

static void lay_out_skills(const View *view, Layout *layout) {
    Drill drills[MOST_MOVES];
    int count = view->hero->drills.count;
    add_journal_tabs(view, layout);
    for (int i = 0; i < count; i++) {
        drills[i] = view->hero->drills.items[i];
    }
    rp_sort(drills, count, sizeof *drills, by_uses);
    Column column = begin_column(view, layout, DRILLS);
    for (int i = 0; i < count; i++) {
        Control *row = add_row(&column, (Deed){VERB_NONE, drills[i].move},
                               view->tuning->moves.items[drills[i].move].title, NULL);
        print_into(row->note, "Uses %d     +%d%%", drills[i].uses,
                   rp_round(100 * proficiency(view->tuning, drills[i].uses)));
        row->lit = true;
    }
    end_column(&column);
}

static void draw_skills(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    draw_sheet(view, NULL, NULL);
    draw_label(canvas, "Crafts", rp_vec2(14, 34));
    draw_label(canvas, "Moves", rp_vec2(246, 34));
    for (Craft craft = 0; craft < RP_COUNT(Craft); craft++) {
        const CraftLook *look = &tuning->craft_looks.items[craft];
        int32_t uses = view->hero->practice[craft];
        float skill = proficiency(tuning, uses);
        float y = 45 + (float)craft * 33;
        rp_box(canvas, rp_rect(12, y, 226, 32), ARC_NIGHT);
        rp_box(canvas, rp_rect(16, y + 5, 22, 22), ARC_SLATE);
        draw_item_icon(view, look->icon, rp_vec2(27, y + 16), 0);
        rp_text(canvas, look->title, rp_vec2(44, y + 3), ARC_WHITE);
        rp_text(canvas, rp_format(canvas, "Uses %d", uses), rp_vec2(233, y + 3), ARC_STEEL,
                RP_ALIGN_RIGHT);
        draw_meter(canvas, rp_rect(44, y + 13, 190, 5),
                   skill / rp_max(proficiency(tuning, MASTERY), 0.01f), ARC_JADE);
        rp_text(canvas, rp_format(canvas, "+%d%% %s", rp_round(100 * skill), look->gain),
                rp_vec2(44, y + 21), uses ? ARC_MINT : ARC_GREY);
    }
    draw_lack(view, PASSAGE_NO_DRILLS, DRILLS);
}

const PageKind skills_page = {false, lay_out_skills, draw_skills};

static void lay_out_party(const View *view, Layout *layout) {
    add_journal_tabs(view, layout);
    if (view->adventure->fellows.party.members.count) {
        add_button(layout, rp_rect(12, 223, 226, 21), (Deed){VERB_LEAVE_PARTY}, "Leave the party");
    }
}

static void draw_members(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Party *party = &view->adventure->fellows.party;
    for (int i = 0; i < party->members.count; i++) {
        const Companion *one = &party->members.items[i];
        float y = 45 + (float)i * 44;
        Loadout loadout;
        loadout_full(&loadout, view->tuning, one->class);
        rp_box(canvas, rp_rect(12, y, 226, 42), ARC_NIGHT);
        rp_box(canvas, rp_rect(17, y + 5, 32, 32), ARC_DUSK);
        arena_portrait(canvas, &loadout, rp_vec2(33, y + 21), 1);
        rp_text(canvas, one->name, rp_vec2(56, y + 10), ARC_MINT);
        rp_text(canvas,
                rp_format(canvas, "%s, level %d", view->tuning->fight.kin[one->class].title,
                          one->level),
                rp_vec2(56, y + 24), ARC_STEEL);
    }
    if (!party->members.count) {
        draw_lack(view, PASSAGE_NO_PARTY, rp_rect(12, 45, 226, 176));
    }
}

static void draw_party(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Membership *membership = &view->adventure->fellows.membership;
    const PassageWords *passages = view->tuning->passages.items;
    draw_sheet(view, NULL, NULL);
    draw_label(canvas, "Your party", rp_vec2(14, 34));
    draw_members(view);
    draw_label(canvas, "Your guild", rp_vec2(246, 34));
    rp_box(canvas, rp_rect(244, 45, 224, 56), ARC_NIGHT);
    if (membership->rank) {
        rp_sprite(canvas, SPRITE_GUILD_FLAG, rp_vec2(256, 98), .seconds = canvas->seconds,
                  .tint = guild_color(membership->guild.name));
        rp_text(canvas, membership->guild.name, rp_vec2(286, 60),
                guild_color(membership->guild.name));
        rp_text(canvas, rank_title(membership->rank), rp_vec2(286, 76), ARC_STEEL);
    } else {
        rp_text(canvas, passages[PASSAGE_NO_GUILD].text, rp_vec2(250, 56), ARC_GREY, .wrap = 212);
    }
    draw_label(canvas, "Pills at work", rp_vec2(246, 109));
    rp_text(canvas, view->hero->boons.count ? "" : passages[PASSAGE_NO_BOONS].text,
            rp_vec2(250, 126), ARC_GREY, .wrap = 212);
    for (int i = 0; i < view->hero->boons.count; i++) {
        const Boon *boon = &view->hero->boons.items[i];
        const ItemKind *kind = &view->tuning->items.items[boon->pill];
        float y = 120 + (float)i * 31;
        rp_box(canvas, rp_rect(244, y, 224, 30), ARC_NIGHT);
        draw_item_icon(view, boon->pill, rp_vec2(258, y + 15), 0);
        rp_text(canvas, kind->title, rp_vec2(272, y + 5), ARC_WHITE);
        rp_text(canvas,
                kind->insight > 0 ? "Until you try"
                                  : rp_format(canvas, "Fights left: %d", boon->fights),
                rp_vec2(463, y + 5), ARC_STEEL, RP_ALIGN_RIGHT);
        rp_text(canvas, pill_effects(view, boon->pill, boon->quality), rp_vec2(272, y + 17),
                ARC_MINT);
    }
}

const PageKind party_page = {false, lay_out_party, draw_party};
