/* The five trees of moves. Each move stands to the right of what it needs. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/modes/modes.h"

#define GROVE rp_rect(14, 56, 306, 176)

enum { TREES = TREE_GRAPPLES + 1, PAUSE_TICKS = 36, NODE_GAP = 12 };

typedef struct Grove {
    MoveRow moves[MOST_MOVES];
    RpCell places[MOST_MOVES];
    int count;
    int rows;
    int columns;
} Grove;

static MoveRow parent_of(const Tuning *tuning, MoveRow move) {
    const Move *row = &tuning->moves.items[move];
    MoveRow last = row->after.count ? row->after.items[row->after.count - 1] : NO_MOVE;
    return last != NO_MOVE && tuning->moves.items[last].tree == row->tree ? last : NO_MOVE;
}

/* Depth first: a move's first child shares its row. */
static void plant(Grove *grove, const Tuning *tuning, Tree tree) {
    MoveRow path[MOST_MOVES + 1] = {NO_MOVE};
    MoveRow next = 0;
    int depth = 0;
    bool fresh_row = true;
    while (depth >= 0) {
        if (next == tuning->moves.count) {
            next = path[depth--] + 1;
            fresh_row = true;
        } else if (tuning->moves.items[next].tree == tree &&
                   parent_of(tuning, next) == path[depth]) {
            grove->rows += fresh_row;
            grove->moves[grove->count] = next;
            grove->places[grove->count++] = rp_cell(depth, grove->rows - 1);
            grove->columns = rp_max_int(grove->columns, depth + 1);
            path[++depth] = next;
            next = 0;
            fresh_row = false;
        } else {
            next++;
        }
    }
}

static void lay_out_moves(const View *view, Layout *layout) {
    static const char *const names[TREES] = {"Movement", "Defence", "Strikes", "Magic", "Grapples"};
    Tree tree = view->adventure->desk.tab;
    Grove grove = {0};
    add_journal_tabs(view, layout);
    for (Tree tab = 0; tab < TREES; tab++) {
        add_control(layout, STYLE_TAB, rp_rect(14 + (float)tab * 62, 33, 59, 17),
                    (Deed){VERB_TAB, tab}, names[tab])
            ->lit = tab == tree;
    }
    plant(&grove, view->tuning, tree);
    float across = floorf((GROVE.width + NODE_GAP) / (float)rp_max_int(grove.columns, 1));
    float down = rp_min(floorf(GROVE.height / (float)rp_max_int(grove.rows, 1)), 38);
    bool found = false;
    for (int i = 0; i < grove.count; i++) {
        MoveRow move = grove.moves[i];
        Verdict verdict = hero_may_learn(view->tuning, view->hero, move);
        RpRect rect = {GROVE.x + across * (float)grove.places[i].x,
                       GROVE.y + down * (float)grove.places[i].y, across - NODE_GAP,
                       rp_min(down - 3, 26)};
        Control *node = add_control(layout, STYLE_NODE, rect, (Deed){VERB_LEARN, move},
                                    view->tuning->moves.items[move].title);
        node->lit = verdict == VERDICT_KNOWN;
        node->dim = !node->lit && verdict != VERDICT_DONE;
        layout->first =
            i == 0 || (!found && verdict == VERDICT_DONE) ? layout->count - 1 : layout->first;
        found = found || verdict == VERDICT_DONE;
    }
}

static void draw_branch(RpCanvas *canvas, const Control *from, const Control *to, bool direct) {
    RpColor color = from->lit ? ARC_JADE : ARC_GREY;
    RpVec2 start = {from->rect.x + from->rect.width, from->rect.y + floorf(from->rect.height / 2)};
    RpVec2 end = {to->rect.x, to->rect.y + floorf(to->rect.height / 2)};
    float bend = end.x - (direct ? 4 : 7);
    rp_box(canvas, rp_rect(start.x, start.y, bend - start.x, 1), color);
    rp_box(canvas, rp_rect(bend, rp_min(start.y, end.y), 1, fabsf(end.y - start.y) + 1), color);
    rp_box(canvas, rp_rect(bend, end.y, end.x - bend, 1), color);
}

static void draw_branches(const View *view, const Control *node) {
    const Move *move = &view->tuning->moves.items[node->deed.what];
    for (int i = 0; i < view->layout->count; i++) {
        const Control *other = &view->layout->controls[i];
        for (int need = 0; need < move->after.count && other->style == STYLE_NODE; need++) {
            if (other->deed.what == move->after.items[need]) {
                draw_branch(view->canvas, other, node, move->after.count > 1);
            }
        }
    }
}

static const char *terms_of(const View *view, MoveRow row) {
    const Move *move = &view->tuning->moves.items[row];
    Verdict verdict = hero_may_learn(view->tuning, view->hero, row);
    const char *text = rp_format(view->canvas, "{%s}Costs %d points{}",
                                 verdict == VERDICT_DONE ? "#92c455" : "#f98f6b",
                                 move_cost(view->tuning, view->hero->class, row));
    for (int i = 0, listed = 0; i < move->after.count; i++) {
        if (!hero_knows(view->tuning, view->hero, move->after.items[i])) {
            text = rp_format(view->canvas, "%s%s %s", text, listed++ ? "," : ", after",
                             view->tuning->moves.items[move->after.items[i]].title);
        }
    }
    return verdict == VERDICT_KNOWN ? "{#7ed6b4}You know this move{}" : text;
}

/* The move's buttons, as the player has them bound. */
static void draw_move_keys(const View *view, const Move *move, RpVec2 at) {
    static const int actions[RP_COUNT(Button)] = {
        [BUTTON_LIGHT] = ACTION_LIGHT, [BUTTON_MEDIUM] = ACTION_MEDIUM,
        [BUTTON_HEAVY] = ACTION_HEAVY, [BUTTON_GRAB] = ACTION_GRAB,
        [BUTTON_BLOCK] = ACTION_BLOCK, [BUTTON_ANY] = ACTION_LIGHT};
    if (move->magic) {
        at.x += draw_key(view, ACTION_MAGIC, at);
    }
    if (move->button) {
        draw_key(view, actions[move->button], at);
    }
}

static void draw_move_card(const View *view, MoveRow row) {
    RpCanvas *canvas = view->canvas;
    const Move *move = &view->tuning->moves.items[row];
    int shown = view->adventure->desk.focus_ticks;
    int ticks = move_is_held(move) ? shown : shown % (move_length(move) + PAUSE_TICKS);
    Loadout loadout;
    hero_loadout(&loadout, view->tuning, view->hero);
    if (!move_fits(move, &loadout, move->footing == FOOTING_AIR)) {
        loadout.outfit.weapon =
            move->hands == HANDS_EMPTY ? WEAPON_NONE : view->tuning->fight.kin[loadout.kin].weapon;
        loadout.outfit.weapon_grade = rp_max_int(loadout.outfit.weapon_grade, 1);
    }
    draw_showcase(view, rp_rect(326, 32, 142, 112), &loadout, move,
                  (float)(move_is_held(move) || ticks < move_length(move) ? ticks : 0));
    rp_text(canvas, move->title, rp_vec2(330, 151), ARC_WHITE);
    draw_move_keys(view, move, rp_vec2(336 + rp_text_size(canvas, move->title).x, 151));
    if (move->damage) {
        rp_text(canvas, rp_format(canvas, "%d damage", move->damage * rp_max_int(move->hits, 1)),
                rp_vec2(465, 136), ARC_STEEL, RP_ALIGN_RIGHT);
    }
    rp_text(canvas,
            rp_format(canvas, "{#fbc740}%s{}\n{#ebd19a}%s{}\n%s", move_notation(canvas, move),
                      move->note, terms_of(view, row)),
            rp_vec2(330, 164), ARC_STEEL, .wrap = 136, .markup = true);
}

static void draw_moves(const View *view) {
    RpCanvas *canvas = view->canvas;
    int points = hero_points(view->tuning, view->hero);
    draw_sheet(view, NULL, view->focus->style == STYLE_NODE ? "Learn" : "Choose");
    rp_box(canvas, ITEM_CARD, ARC_NIGHT, .fade = 0.3f);
    for (int i = 0; i < view->layout->count; i++) {
        if (view->layout->controls[i].style == STYLE_NODE) {
            draw_branches(view, &view->layout->controls[i]);
        }
    }
    if (view->focus->style == STYLE_NODE) {
        draw_move_card(view, view->focus->deed.what);
    } else {
        rp_text(canvas, "Choose a move to see it done.", rp_vec2(397, 128), ARC_GREY,
                RP_ALIGN_CENTER, .wrap = 100);
    }
    rp_sprite(canvas, SPRITE_BADGES, rp_vec2(19, 240), .animation = "star");
    rp_text(canvas, rp_format(canvas, "Skill points: %d", points), rp_vec2(27, 236),
            points ? ARC_CREAM : ARC_GREY);
    rp_text(canvas, "{#35a08d}Known{}   {#ee8f25}Can be learnt{}   Not yet", rp_vec2(320, 236),
            ARC_GREY, RP_ALIGN_RIGHT, .markup = true);
}

const PageKind moves_page = {false, lay_out_moves, draw_moves};
