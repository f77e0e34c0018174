/* The two roads of ambitions, and choosing which to follow. */
#include "assets.h"
#include "client/adventure/ambitions.h"
#include "client/adventure/pages/pages.h"

static void lay_out_goals(const View *view, Layout *layout) {
    const Tuning *tuning = view->tuning;
    int followed = ambition_followed(view->adventure, tuning);
    float tops[RP_COUNT(Road)] = {45, 45};
    add_journal_tabs(view, layout);
    for (int row = 0; row < tuning->ambitions.count; row++) {
        const Ambition *ambition = &tuning->ambitions.items[row];
        bool met = ambition_is_met(view->adventure, tuning, row);
        Control *control = add_control(
            layout, STYLE_ROW,
            rp_rect(12 + 230 * (float)ambition->road, tops[ambition->road], 226, ROW - 1),
            (Deed){met ? VERB_NONE : VERB_FOLLOW, row}, ambition->title);
        tops[ambition->road] += ROW;
        control->item = (Item){.kind = ambition->icon, .count = 1};
        control->lit = met;
        print_into(control->note, met ? "Done" : "%s%d / %d", row == followed ? "Following   " : "",
                   ambition_progress(view->adventure, tuning, row), ambition->amount);
        layout->first = row == followed ? layout->count - 1 : layout->first;
    }
}

static void draw_goals(const View *view) {
    RpCanvas *canvas = view->canvas;
    draw_sheet(view, NULL, "Follow");
    draw_label(canvas, "By the sword", rp_vec2(14, 34));
    draw_label(canvas, "By honest work", rp_vec2(244, 34));
    rp_text(canvas,
            view->focus->style == STYLE_ROW
                ? view->tuning->ambitions.items[view->focus->deed.what].text
                : "Choose any, and the gold arrow will lead you to it.",
            rp_vec2(240, 228), ARC_PAPER, RP_ALIGN_CENTER, .wrap = 440);
}

const PageKind goals_page = {false, lay_out_goals, draw_goals};
