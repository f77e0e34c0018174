/* A bot that seeks no fight. It cuts wood and mines ore, smelts them, and sells the ingots. */
#include "client/adventure/bots/turn.h"

enum { LOAD = 8 };

static bool is_smelting(const Tuning *tuning, const Pattern *pattern) {
    return pattern->labour == LABOUR_MAKE &&
           tuning->items.items[pattern->product].use == ITEM_MATERIAL &&
           growth_of(tuning, pattern->inputs.items[0]);
}

/* -1 if there is nothing that it could smelt. */
static PatternRow next_pattern(const View *view) {
    for (PatternRow row = 0; row < view->tuning->patterns.count; row++) {
        if (is_smelting(view->tuning, &view->tuning->patterns.items[row]) &&
            hero_may_make(view->tuning, view->hero, row, 0, server_seconds(view->adventure)) ==
                VERDICT_DONE) {
            return row;
        }
    }
    return -1;
}

/* Its count is 0 if there are none. */
static Item next_ingots(const View *view) {
    Item lot = {0};
    for (PatternRow row = 0; row < view->tuning->patterns.count && !lot.count; row++) {
        const Pattern *pattern = &view->tuning->patterns.items[row];
        lot = is_smelting(view->tuning, pattern)
                  ? goods_first(&view->hero->carried, pattern->product, MOST_IN_STACK)
                  : lot;
    }
    return lot;
}

static int32_t carried_from(const View *view, Craft craft) {
    const Goods *carried = &view->hero->carried;
    int32_t count = 0;
    for (int i = 0; i < carried->items.count; i++) {
        const Growth *growth = growth_of(view->tuning, carried->items.items[i].kind);
        count += growth && growth->craft == craft ? carried->items.items[i].count : 0;
    }
    return count;
}

/* A log smelts two of ore. */
static const Neighbour *find_node(const View *view) {
    const Journey *journey = &view->adventure->journey;
    Craft craft = 2 * carried_from(view, CRAFT_WOODCUTTING) > carried_from(view, CRAFT_MINING)
                      ? CRAFT_MINING
                      : CRAFT_WOODCUTTING;
    const Neighbour *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        float far = rp_vec2_distance(one->at, journey->walker.at);
        if (one->figure.kind == FIGURE_NODE && !one->figure.spent &&
            node_craft(view->tuning, &one->figure)->craft == craft && far < least) {
            nearest = one;
            least = far;
        }
    }
    return nearest;
}

static void gather(Turn *turn) {
    const View *view = &turn->view;
    const Neighbour *node = find_node(view);
    Deed near = reach_of(view->adventure, view->tuning).deed;
    if (view->adventure->toil.node || bot_rests(turn)) {
        return;
    }
    if (!node) {
        bot_roam(turn);
    } else if (near.verb == VERB_TOIL && near.what == node->figure.id &&
               rp_vec2_distance(node->at, view->adventure->journey.walker.at) < 20) {
        bot_tap(turn->bot, ACTION_CONFIRM);
    } else {
        bot_walk_to(turn, node->at);
    }
}

static void go_about(Turn *turn, PatternRow pattern, Item ingots) {
    const View *view = &turn->view;
    const Tuning *tuning = view->tuning;
    const Walker *walker = &view->adventure->journey.walker;
    bool in_town = land_is_safe(&view->country->land, walker->area, walker->at);
    if (view->hero->health * 2 < hero_most_health(tuning, view->hero)) {
        bot_visit(turn, site_of_kind(tuning, SITE_BED));
    } else if (pattern >= 0 && (in_town || carried_from(view, CRAFT_MINING) >= LOAD)) {
        bot_visit(turn, site_of_kind(tuning, SITE_FORGE));
    } else if (ingots.count) {
        bot_visit(turn, tuning->items.items[ingots.kind].shop);
    } else {
        gather(turn);
    }
}

static void ply_a_trade(Turn *turn) {
    const Desk *desk = &turn->view.adventure->desk;
    PatternRow pattern = next_pattern(&turn->view);
    Item ingots = next_ingots(&turn->view);
    bool sells = desk->page == PAGE_SHOP && ingots.count;
    if (desk->page == PAGE_WORLD && !desk->question.options.count) {
        go_about(turn, pattern, ingots);
    } else if (desk->page == PAGE_WORKSHOP && pattern >= 0) {
        bot_click(turn, VERB_MAKE, pattern);
    } else if (sells && !desk->tab) {
        bot_tap(turn->bot, ACTION_MAGIC);
    } else if (!sells || !(bot_click(turn, VERB_SELL, ingots.id) ||
                           bot_click(turn, VERB_HAGGLE, ingots.id))) {
        bot_tap(turn->bot, ACTION_CANCEL);
    }
}

void play_artisan(const State *state, RpBot *bot) {
    bot_live(state, bot, "Lu", SKILL_HARD, ply_a_trade);
}
