/* The moves that a fighter knows, a tree at a time, with the one in focus acted out. */
#include "client/modes/move_list.h"

#include "assets.h"
#include "client/arena/arena.h"

#define BACK_BUTTON rp_rect(380, 252, 90, 17)

enum { TREES = TREE_GRAPPLES + 2, TAB_WIDTH = 75, PAUSE_TICKS = 30 };

static RpRect tab_of(Tree tree) {
    return rp_rect(15 + (float)tree * TAB_WIDTH, 12, TAB_WIDTH - 2, 16);
}

/* Rows are as tall as there is room for, since a finger must choose one. */
static RpRect first_row(int count) {
    return rp_rect(14, 38, 270, (float)rp_clamp_int(209 / rp_max_int(count, 1), 11, 23));
}

/* A monster's own moves are listed as its strikes. The last tab has techniques and the bow's. */
static Tree tab_for(const Move *move) {
    if (move->tree == TREE_TECHNIQUE || move->hands == HANDS_BOW) {
        return TREES - 1;
    }
    return move->tree == TREE_MONSTER  ? TREE_STRIKES
           : move->tree == TREE_INNATE ? TREES
                                       : move->tree;
}

static int list_moves(const Tuning *tuning, const Loadout *loadout, Tree tree,
                      const Move *moves[MOST_KNOWN + MOST_INVENTED]) {
    int count = 0;
    for (int place = 0; place < loadout_move_count(loadout); place++) {
        const Move *move = move_of(tuning, loadout, loadout_move_at(loadout, place));
        if (tab_for(move) == tree) {
            moves[count++] = move;
        }
    }
    return count;
}

const char *move_keys(RpCanvas *canvas, const Move *move, int seat) {
    static const char *const motions[RP_COUNT(Motion)] = {
        [MOTION_NONE] = "",          [MOTION_SIDEWAYS] = "← or →",
        [MOTION_FORWARD] = "→",      [MOTION_BACK] = "←",
        [MOTION_UP] = "↑",           [MOTION_DOWN] = "↓",
        [MOTION_TAP_UP] = "↑",       [MOTION_TAP_FORWARD] = "tap →",
        [MOTION_DOUBLE_TAP] = "→ →", [MOTION_DOWN_DOUBLE_TAP] = "hold ↓, → →",
        [MOTION_QCF] = "↓ ↘ →"};
    static const char *const buttons[RP_COUNT(Button)] = {"",     "Light", "Medium",    "Heavy",
                                                          "Grab", "Block", "any attack"};
    static const int actions[RP_COUNT(Button)] = {
        0, ACTION_LIGHT, ACTION_MEDIUM, ACTION_HEAVY, ACTION_GRAB, ACTION_BLOCK};
    const char *terms[] = {motions[move->motion], move->magic ? "Magic" : "",
                           buttons[move->button]};
    const char *text = "";
    bool by_thumb = seat != RP_NO_SEAT && rp_device(canvas, seat) == RP_DEVICE_TOUCH;
    if (seat != RP_NO_SEAT) {
        terms[1] = move->magic && !by_thumb ? rp_prompt(canvas, seat, ACTION_MAGIC) : terms[1];
        terms[2] =
            actions[move->button] ? rp_prompt(canvas, seat, actions[move->button]) : terms[2];
    }
    /* One thumb taps Magic first, and then does the rest. */
    bool primes = by_thumb && move->magic && move->button != BUTTON_NONE;
    terms[1] = primes ? "" : terms[1];
    for (int i = 0; i < RP_LENGTH(terms); i++) {
        text = rp_format(canvas, "%s%s%s", text, *text && *terms[i] ? " + " : "", terms[i]);
    }
    return rp_format(canvas, "%s%s%s", primes ? "Magic, " : "", text,
                     move->footing == FOOTING_AIR                               ? ", in the air"
                     : move->hands == HANDS_EMPTY                               ? ", with no weapon"
                     : move->hands == HANDS_BOW && move->tree != TREE_TECHNIQUE ? ", with a bow"
                                                                                : "");
}

const char *move_notation(RpCanvas *canvas, const Move *move) {
    return move_keys(canvas, move, RP_NO_SEAT);
}

bool move_list_step(MoveList *list, RpTick *tick, const Loadout *loadout) {
    const Move *moves[MOST_KNOWN + MOST_INVENTED];
    Tree tree = list->tree;
    int row = list->menu.row;
    list->tree = (tree + pressed_sideways(tick, 0) + TREES) % TREES;
    for (Tree tab = 0; tab < TREES; tab++) {
        list->tree =
            clicked_on(tick, 0, rp_rect_grow(tab_of(tab), 1, FINGER_SLACK)) ? tab : list->tree;
    }
    if (list->tree != tree) {
        list->menu.row = 0;
        rp_play(tick, SOUND_MENU_MOVE);
    }
    int count = list_moves(tick->tuning, loadout, list->tree, moves);
    menu_step(&list->menu, tick, 0, first_row(count), count);
    list->ticks = list->tree == tree && list->menu.row == row ? list->ticks + 1 : 0;
    hide_touch_controls(tick);
    return !cancelled(tick, 0) && !clicked_near(tick, 0, BACK_BUTTON);
}

static const char *facts_of(RpCanvas *canvas, const Move *move) {
    static const char *const heights[] = {"Mid", "High", "Low", "Overhead"};
    const Tuning *tuning = canvas->tuning;
    const char *text = "";
    for (int i = 0; i < move->from.count; i++) {
        text = rp_format(canvas, "%s%s%s%s", text, i ? ", " : "From ",
                         tuning->moves.items[move->from.items[i]].title,
                         i + 1 == move->from.count ? "\n" : "");
    }
    if (move->damage) {
        const char *hits = move->hits > 1 ? rp_format(canvas, " × %d", move->hits) : "";
        text = rp_format(canvas, "%s%s, %d%s damage\n", text,
                         move->kind > MOVE_GRAB ? "Grapple" : heights[move->height], move->damage,
                         hits);
    }
    if (!move_is_held(move)) {
        text = rp_format(canvas, "%sFrames %d/%d/%d   ", text, move->startup, move->active,
                         move->recovery);
    }
    return move->stamina >= 1 || move->mana > 0
               ? rp_format(canvas, move->mana > 0 ? "%s\nStamina %d, mana %d" : "%s\nStamina %d",
                           text, rp_round(move->stamina), rp_round(move->mana))
               : text;
}

static void draw_example(RpCanvas *canvas, const MoveList *list, const Loadout *loadout,
                         const Move *move) {
    Loadout shown = *loadout;
    int ticks = list->ticks % (move_length(move) + PAUSE_TICKS);
    bool acts = ticks < move_length(move) || move_is_held(move);
    loadout_equip_for(&shown, move);
    draw_panel(canvas, rp_rect(294, 33, 177, 218));
    rp_box(canvas, rp_rect(298, 37, 169, 128), ARC_SLATE);
    rp_box(canvas, rp_rect(298, 155, 169, 10), ARC_NIGHT);
    rp_clip(canvas, rp_rect(298, 37, 169, 128));
    arena_figure(canvas, &shown, rp_vec2(362, 158), 1, acts ? move : NULL,
                 (float)(move_is_held(move) ? list->ticks : ticks));
    rp_clip(canvas, (RpRect){0});
    rp_text(canvas, move->note, rp_vec2(302, 171), ARC_PAPER, .wrap = 162);
    rp_text(canvas, facts_of(canvas, move), rp_vec2(302, 199), ARC_STEEL);
}

void move_list_draw(RpCanvas *canvas, const MoveList *list, const Loadout *loadout) {
    static const char *const trees[TREES] = {"Movement", "Defence",  "Strikes",
                                             "Magic",    "Grapples", "Arts"};
    const Move *moves[MOST_KNOWN + MOST_INVENTED];
    int count = list_moves(canvas->tuning, loadout, list->tree, moves);
    draw_veil(canvas, 0.6f);
    for (Tree tree = 0; tree < TREES; tree++) {
        RpRect tab = tab_of(tree);
        rp_box(canvas, tab, ARC_NIGHT);
        if (tree == list->tree) {
            draw_focus(canvas, tab);
        }
        rp_text(canvas, trees[tree], rp_vec2(tab.x + tab.width / 2, tab.y + 4),
                tree == list->tree ? ARC_CREAM : ARC_STEEL, RP_ALIGN_CENTER);
    }
    draw_panel(canvas, rp_rect(9, 33, 280, 218));
    for (int i = 0; i < count; i++) {
        RpRect row = menu_row(first_row(count), i);
        float y = row.y + floorf((row.height - 7) / 2);
        if (i == list->menu.row) {
            draw_focus(canvas, row);
            draw_example(canvas, list, loadout, moves[i]);
        }
        rp_text(canvas, moves[i]->title, rp_vec2(row.x + 4, y), ARC_WHITE);
        rp_text(canvas, move_keys(canvas, moves[i], 0),
                rp_vec2(row.x + (list->tree == TREES - 1 ? 134 : 112), y), ARC_GOLD);
    }
    rp_text(canvas, "Arrows are for one who faces right.", rp_vec2(14, 257), ARC_STEEL);
    draw_shortcut_button(canvas, BACK_BUTTON, ACTION_CANCEL, "Back");
}
