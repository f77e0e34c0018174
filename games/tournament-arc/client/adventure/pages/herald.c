/* The tournament: entering it, its bracket, and its champions. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"

enum { TAB_ENTRY, TAB_BRACKET, TAB_CHAMPIONS, SHOWN_ROUNDS = 4, SHOWN_PAIRS = 8, SHOWN_NAMES = 32 };

static int pairs_in(const Bracket *bracket, int round, int before) {
    int count = 0;
    for (int i = 0; i < before; i++) {
        count += bracket->pairings.items[i].round == round;
    }
    return count;
}

/* The latest rounds, each spread over the height of the first, a leaf at a time. */
static void add_pairings(const View *view, Layout *layout) {
    const Bracket *bracket = &view->adventure->dealings.bracket;
    int all = bracket->pairings.count;
    int first_round = rp_max_int(bracket->round - SHOWN_ROUNDS + 1, 1);
    int tallest = rp_max_int(pairs_in(bracket, first_round, all), 1);
    int from = add_leaves(layout, rp_rect(250, 6, 70, 18), view->adventure->desk.leaf, tallest,
                          SHOWN_PAIRS);
    float each = 208 / (float)rp_min_int(tallest, SHOWN_PAIRS);
    for (int i = 0; i < all; i++) {
        const Pairing *pairing = &bracket->pairings.items[i];
        int column = pairing->round - first_round;
        float span = (float)tallest / (float)pairs_in(bracket, pairing->round, all);
        float middle = ((float)pairs_in(bracket, pairing->round, i) + 0.5f) * span - (float)from;
        if (column >= 0 && column < SHOWN_ROUNDS && middle > 0 && middle <= SHOWN_PAIRS) {
            RpRect rect = {14 + (float)column * 115, floorf(rp_min(22 + middle * each, 220)), 105,
                           24};
            add_control(layout, STYLE_BARE, rect,
                        (Deed){pairing->match ? VERB_WATCH : VERB_NONE, (int32_t)pairing->match, i},
                        "");
        }
    }
}

static void lay_out_herald(const View *view, Layout *layout) {
    static const char *const labels[] = {"Entry", "Bracket", "Champions"};
    int tab = view->adventure->desk.tab;
    bool entered = own_entry(view->adventure);
    add_tabs(layout, labels, RP_LENGTH(labels), (Deed){VERB_TAB}, tab);
    add_close(layout);
    if (tab == TAB_ENTRY) {
        Control *entry =
            add_button(layout, rp_rect(14, 224, 216, 18), (Deed){VERB_ENLIST, !entered},
                       entered ? "Withdraw" : "Enter the tournament");
        entry->dim = view->adventure->dealings.bracket.stage != TOURNAMENT_OPEN ||
                     view->hero->level < view->tuning->world.tournament.lowest_level;
        entry->caution = entered ? PASSAGE_NONE : PASSAGE_ENLIST;
    } else if (tab == TAB_BRACKET) {
        int before = layout->count;
        add_pairings(view, layout);
        layout->first = layout->count > before ? before : 0;
    }
}

static void draw_entry(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Bracket *bracket = &view->adventure->dealings.bracket;
    const PassageWords *words = &view->tuning->passages.items[PASSAGE_TOURNAMENT];
    const char *wait = span_text(canvas, bracket->at - server_seconds(view->adventure));
    const char *stage = bracket->stage == TOURNAMENT_OPEN ? rp_format(canvas, "Begins in %s", wait)
                        : bracket->stage == TOURNAMENT_CALLING
                            ? rp_format(canvas, "Round %d begins in %s", bracket->round, wait)
                            : rp_format(canvas, "Round %d is being fought", bracket->round);
    draw_townsman_face(view, view->adventure->dealings.site, rp_rect(14, 34, 44, 44));
    rp_text(canvas, words->title, rp_vec2(66, 38), ARC_GOLD, .font = FONT_ARC);
    rp_text(canvas, stage, rp_vec2(66, 62), ARC_WHITE);
    rp_text(canvas, words->text, rp_vec2(14, 88), ARC_PAPER, .wrap = 216);
    rp_text(canvas,
            rp_format(canvas, "Prize: {#fbc740}%d gold{}\nOpen from level %d\nChampion: %s",
                      bracket->prize, view->tuning->world.tournament.lowest_level,
                      bracket->champion[0] ? bracket->champion : "none yet"),
            rp_vec2(14, 180), ARC_STEEL, .markup = true);
    rp_box(canvas, rp_rect(240, 32, 228, 212), ARC_NIGHT, .fade = 0.3f);
    draw_label(canvas, rp_format(canvas, "On the roll: %d", bracket->contenders.count),
               rp_vec2(246, 37));
    for (int i = 0; i < rp_min_int(bracket->contenders.count, SHOWN_NAMES); i++) {
        const Contender *one = &bracket->contenders.items[i];
        int row = i / 2;
        rp_text(canvas, rp_format(canvas, "%s (%d)", one->name, one->level),
                rp_vec2(246 + (float)(i % 2) * 112, 52 + (float)row * 12),
                one->out ? ARC_SLATE : ARC_SILVER);
    }
}

static void draw_pairing(const View *view, const Control *control) {
    RpCanvas *canvas = view->canvas;
    const Bracket *bracket = &view->adventure->dealings.bracket;
    const Pairing *pairing = &bracket->pairings.items[control->deed.how];
    RpRect rect = control->rect;
    rp_box(canvas, rect, pairing->match ? ARC_WINE : ARC_NIGHT);
    rp_box(canvas, rect, control == view->focus ? ARC_GOLD : ARC_SLATE, .thickness = 1);
    for (int side = 0; side < 2; side++) {
        int who = pairing->sides[side];
        bool is_there = who >= 0 && who < bracket->contenders.count;
        RpColor color = !is_there                ? ARC_SLATE
                        : !pairing->decided      ? ARC_WHITE
                        : pairing->winner == who ? ARC_GOLD
                                                 : ARC_GREY;
        rp_text(canvas, is_there ? bracket->contenders.items[who].name : "A bye",
                rp_vec2(rect.x + 4, rect.y + 3 + (float)side * 10), color);
    }
    if (pairing->match) {
        rp_sprite(canvas, SPRITE_BADGES, rp_vec2(rect.x + rect.width - 8, rect.y + 12),
                  .animation = "swords");
    }
    for (const Control *next = control + 1; next < view->layout->controls + view->layout->count;
         next++) {
        const Pairing *later = &bracket->pairings.items[next->deed.how];
        if (pairing->decided && pairing->winner >= 0 && later->round == pairing->round + 1 &&
            (later->sides[0] == pairing->winner || later->sides[1] == pairing->winner)) {
            rp_line(canvas, rp_vec2(rect.x + rect.width, rect.y + 12),
                    rp_vec2(next->rect.x, next->rect.y + 12), ARC_BRONZE);
        }
    }
}

/* The rounds still to come, once there is room for them all. */
static void draw_rounds_ahead(const View *view) {
    const Bracket *bracket = &view->adventure->dealings.bracket;
    int column = rp_min_int(bracket->round, SHOWN_ROUNDS);
    int pairs = pairs_in(bracket, bracket->round, bracket->pairings.count);
    bool fits =
        pairs_in(bracket, bracket->round - column + 1, bracket->pairings.count) <= SHOWN_PAIRS;
    for (; fits && pairs > 1 && column < SHOWN_ROUNDS; column++) {
        pairs = (pairs + 1) / 2;
        float each = 208 / (float)pairs;
        for (int i = 0; i < pairs; i++) {
            RpRect rect = {14 + (float)column * 115, floorf(22 + ((float)i + 0.5f) * each), 105,
                           24};
            rp_box(view->canvas, rp_rect(rect.x - 6, rect.y + 12 - each / 4, 1, each / 2),
                   ARC_GREY);
            rp_box(view->canvas, rp_rect(rect.x - 6, rect.y + 12, 6, 1), ARC_GREY);
            rp_box(view->canvas, rp_rect(rect.x - 10, rect.y + 12 - each / 4, 5, 1), ARC_GREY);
            rp_box(view->canvas, rp_rect(rect.x - 10, rect.y + 12 + each / 4, 5, 1), ARC_GREY);
            rp_box(view->canvas, rect, ARC_SLATE, .thickness = 1);
            rp_text(view->canvas, pairs == 1 ? "The final" : "To be decided",
                    rp_vec2(rect.x + 52, rect.y + 8), ARC_GREY, RP_ALIGN_CENTER);
        }
    }
}

static void draw_champions(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Champions *champions = &view->adventure->dealings.champions;
    for (int i = 0; i < champions->champions.count; i++) {
        const Champion *one = &champions->champions.items[i];
        RpVec2 at = {i < 10 ? 14 : 242, 34 + (float)(i % 10) * 21};
        rp_box(canvas, rp_rect(at.x, at.y, 224, 19), i ? ARC_NIGHT : ARC_WINE);
        rp_text(canvas, rp_format(canvas, "%d. %s", i + 1, one->name), rp_vec2(at.x + 5, at.y + 6),
                i ? ARC_WHITE : ARC_GOLD);
        rp_text(canvas,
                rp_format(canvas, "%s %d", view->tuning->fight.kin[one->class].title, one->level),
                rp_vec2(at.x + 130, at.y + 6), ARC_STEEL);
        rp_sprite(canvas, SPRITE_BADGES, rp_vec2(at.x + 198, at.y + 10), .animation = "star");
        rp_text(canvas, rp_format(canvas, "%d", one->titles), rp_vec2(at.x + 206, at.y + 6),
                ARC_GOLD);
    }
    if (!champions->champions.count) {
        rp_text(canvas, "The stone is still blank. The first name on it could be yours.",
                rp_vec2(240, 130), ARC_STEEL, RP_ALIGN_CENTER);
    }
}

static void draw_herald(const View *view) {
    int tab = view->adventure->desk.tab;
    draw_sheet(view, NULL, view->focus->deed.verb == VERB_WATCH ? "Watch" : "Choose");
    if (tab == TAB_ENTRY) {
        draw_entry(view);
    } else if (tab == TAB_CHAMPIONS) {
        draw_champions(view);
    } else if (!view->adventure->dealings.bracket.pairings.count) {
        rp_text(view->canvas,
                "Lots are drawn when the tournament begins. Anyone may watch from here.",
                rp_vec2(240, 130), ARC_STEEL, RP_ALIGN_CENTER);
    } else {
        draw_rounds_ahead(view);
    }
    for (int i = 0; i < view->layout->count; i++) {
        if (view->layout->controls[i].style == STYLE_BARE) {
            draw_pairing(view, &view->layout->controls[i]);
        }
    }
}

const PageKind herald_page = {false, lay_out_herald, draw_herald};
