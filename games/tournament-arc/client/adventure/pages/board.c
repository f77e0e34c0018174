/* The magistrate's board: bounties, and the hero's debts. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/arena.h"

enum { POSTERS = 8, ACROSS = 4 };

static int first_poster(const View *view, Layout *layout) {
    return add_leaves(layout, rp_rect(250, 6, 70, 18), view->adventure->desk.leaf,
                      view->adventure->dealings.bounties.posters.count, POSTERS);
}

static void lay_out_board(const View *view, Layout *layout) {
    int32_t payment = rp_min_int(hero_debt(view->hero), view->hero->carried.gold);
    if (payment > 0) {
        print_into(
            add_button(layout, rp_rect(346, 222, 116, 18), (Deed){VERB_PAY, payment}, "")->label,
            "Pay %d gold", payment);
    }
    first_poster(view, layout);
    add_close(layout);
}

static void draw_poster(const View *view, const Poster *poster, RpVec2 at) {
    RpCanvas *canvas = view->canvas;
    Loadout loadout;
    loadout_full(&loadout, view->tuning, poster->class);
    rp_box(canvas, rp_rect(at.x + 2, at.y + 2, 72, 98), ARC_INK, .fade = 0.5f);
    rp_box(canvas, rp_rect(at.x, at.y, 72, 98), ARC_PAPER);
    rp_text(canvas, "WANTED", rp_vec2(at.x + 36, at.y + 4), ARC_RED, RP_ALIGN_CENTER);
    rp_box(canvas, rp_rect(at.x + 19, at.y + 14, 34, 34), ARC_BRASS);
    arena_portrait(canvas, &loadout, rp_vec2(at.x + 36, at.y + 31), 1);
    rp_text(canvas, poster->name, rp_vec2(at.x + 36, at.y + 52), ARC_INK, RP_ALIGN_CENTER,
            .wrap = 70);
    rp_text(canvas, rp_format(canvas, "Level %d\n%d gold", poster->level, poster->gold),
            rp_vec2(at.x + 36, at.y + 75), ARC_BLOOD, RP_ALIGN_CENTER);
}

static void draw_board(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Bounties *bounties = &view->adventure->dealings.bounties;
    const PassageWords *words = &view->tuning->passages.items[PASSAGE_BOUNTIES];
    int32_t debt = hero_debt(view->hero);
    Layout spare = {0};
    int from = first_poster(view, &spare);
    draw_sheet(view, words->title, "Choose");
    rp_box(canvas, rp_rect(12, 32, 322, 212), ARC_BARK);
    for (int plank = 1; plank < 8; plank++) {
        rp_box(canvas, rp_rect(12, 32 + (float)plank * 27, 322, 1), ARC_INK, .fade = 0.5f);
    }
    for (int i = 0; i < POSTERS && from + i < bounties->posters.count; i++) {
        draw_poster(view, &bounties->posters.items[from + i],
                    rp_vec2(18 + (float)(i % ACROSS) * 79, i < ACROSS ? 37 : 140));
    }
    if (!bounties->posters.count) {
        rp_box(canvas, rp_rect(113, 104, 120, 58), ARC_PAPER);
        rp_box(canvas, rp_rect(216, 146, 11, 11), ARC_RED, .thickness = 2);
        rp_text(canvas, "Nobody is wanted. The magistrate finds this suspicious.",
                rp_vec2(173, 113), ARC_INK, RP_ALIGN_CENTER, .wrap = 108);
    }
    rp_text(canvas, words->text, rp_vec2(342, 36), ARC_PAPER, .wrap = 126);
    rp_text(canvas,
            rp_format(canvas, "Bounty on you: %d\nYour debts: %d", view->hero->bounty, debt),
            rp_vec2(342, 192), debt || view->hero->bounty ? ARC_CORAL : ARC_STEEL);
}

const PageKind board_page = {false, lay_out_board, draw_board};
