/* A bot that does the first quest, and then hunts, learns, shops and sleeps. */
#include "client/adventure/bots/turn.h"

/* How long it stays away from the shops, after finding one dearer than its list. */
enum { SULK_TICKS = 120 * TICK_RATE };
/* Prey that takes this long to reach is over a river, and it looks elsewhere for as long again. */
enum { CHASE_TICKS = 15 * TICK_RATE };

/* What to do next. A page other than the world's is opened, and the deed done there. */
typedef struct Errand {
    Page page;
    Deed deed;
} Errand;

static const Neighbour *find_prey(const View *view) {
    const Journey *journey = &view->adventure->journey;
    const Neighbour *prey = NULL;
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        int above = one->figure.level - view->hero->level;
        if (one->figure.kind == FIGURE_MONSTER && !one->figure.match && above >= 0 && above <= 1 &&
            (!prey || rp_vec2_distance(one->at, journey->walker.at) <
                          rp_vec2_distance(prey->at, journey->walker.at))) {
            prey = one;
        }
    }
    return prey;
}

static void hunt(Turn *turn) {
    const Adventure *adventure = turn->view.adventure;
    const Walker *walker = &adventure->journey.walker;
    const Neighbour *prey = find_prey(&turn->view);
    Deed near = reach_of(adventure, turn->view.tuning).deed;
    int32_t *chased = &turn->memory->chased_ticks;
    if (bot_rests(turn)) {
        return;
    }
    prey = land_is_safe(&turn->view.country->land, walker->area, walker->at) ? NULL : prey;
    *chased += prey || *chased >= CHASE_TICKS;
    *chased = adventure->desk.ticks < TICK_RATE ? 0 : *chased % (2 * CHASE_TICKS);
    if (!prey || *chased >= CHASE_TICKS) {
        bot_roam(turn);
    } else if (near.verb == VERB_ATTACK && near.what == prey->figure.id) {
        bot_tap(turn->bot, ACTION_CONFIRM);
    } else {
        bot_walk_to(turn, prey->at);
    }
}

static Errand errand_in_bag(const View *view, bool hungry) {
    const Item *items[MOST_ITEMS];
    int count = bagged_items(view->hero, items);
    for (int i = 0; i < count; i++) {
        const ItemKind *kind = &view->tuning->items.items[items[i]->kind];
        if (kind->use == ITEM_FOOD ? hungry
                                   : would_upgrade(view->tuning, view->hero, items[i]->kind) &&
                                         !item_is_broken(view->tuning, items[i])) {
            return (Errand){PAGE_BAG, {VERB_HANDLE, items[i]->id}};
        }
    }
    return (Errand){0};
}

/* The first move that deals damage, among the cheapest. */
static MoveRow wanted_move(const View *view) {
    MoveRow best = NO_MOVE;
    int least = INT32_MAX;
    for (MoveRow move = 0; move < view->tuning->moves.count; move++) {
        int cost = 2 * move_cost(view->tuning, view->hero->class, move) +
                   !view->tuning->moves.items[move].damage;
        if (cost < least && hero_may_learn(view->tuning, view->hero, move) == VERDICT_DONE) {
            best = move;
            least = cost;
        }
    }
    return best;
}

/* `how` is the site to go to, if there is one. */
static Errand next_errand(const View *view, bool shops) {
    const Tuning *tuning = view->tuning;
    const Hero *hero = view->hero;
    const Walker *walker = &view->adventure->journey.walker;
    bool in_town = land_is_safe(&view->country->land, walker->area, walker->at);
    int health = hero->health * 100 / hero_most_health(tuning, hero);
    Errand errand = errand_in_bag(view, health < 60 && !in_town);
    if (errand.page) {
        return errand;
    }
    if (hero->quest >= QUEST_LEARN && wanted_move(view) != NO_MOVE) {
        return (Errand){PAGE_MOVES, {VERB_LEARN, wanted_move(view)}};
    }
    if (hero->quest == QUEST_MEET || hero->quest == QUEST_REPORT) {
        return (Errand){PAGE_WORLD, {VERB_VISIT, .how = site_of_kind(tuning, SITE_TEACHER)}};
    }
    if (hero->quest == QUEST_REST || health < 60) {
        return (Errand){PAGE_WORLD, {VERB_VISIT, .how = site_of_kind(tuning, SITE_BED)}};
    }
    for (ItemRow row = 0; row < tuning->items.count && in_town && shops && !hero_debt(hero) &&
                          hero->carried.items.count < MOST_CARRIED;
         row++) {
        if (tuning->items.items[row].price <= hero->carried.gold &&
            would_upgrade(view->tuning, view->hero, row)) {
            return (Errand){PAGE_SHOP, {VERB_BUY, row, tuning->items.items[row].shop}};
        }
    }
    return (Errand){PAGE_WORLD};
}

static void run_errand(Turn *turn) {
    const Adventure *adventure = turn->view.adventure;
    Page page = adventure->desk.page;
    Errand errand = next_errand(&turn->view, turn->bot->tick >= turn->memory->shops_at);
    const Ware *ware = page == PAGE_SHOP && errand.page == page
                           ? ware_of(&adventure->dealings.stock, errand.deed.what)
                           : NULL;
    bool in_journal = errand.page == PAGE_BAG || errand.page == PAGE_MOVES;
    if (adventure->desk.question.options.count) {
        if (!bot_click(turn, VERB_EQUIP, WHICHEVER) && !bot_click(turn, VERB_EAT, WHICHEVER)) {
            bot_tap(turn->bot, ACTION_CANCEL);
        }
    } else if (page == PAGE_WORLD &&
               reach_of(adventure, turn->view.tuning).deed.verb == VERB_CONSIDER) {
        bot_tap(turn->bot, ACTION_CONFIRM);
    } else if (page == PAGE_WORLD && in_journal) {
        bot_tap(turn->bot, ACTION_MENU);
    } else if (page == PAGE_WORLD && errand.deed.verb) {
        bot_visit(turn, errand.deed.how);
    } else if (page == PAGE_WORLD) {
        hunt(turn);
    } else if (ware && (!ware->price || ware->price > turn->view.hero->carried.gold)) {
        turn->memory->shops_at = turn->bot->tick + SULK_TICKS;
    } else if (page == errand.page && bot_click(turn, errand.deed.verb, errand.deed.what)) {
        return;
    } else if (page == PAGE_MOVES && errand.page == page) {
        bot_click(turn, VERB_TAB, turn->view.tuning->moves.items[errand.deed.what].tree);
    } else if (!in_journal || !bot_click(turn, VERB_OPEN, errand.page)) {
        bot_tap(turn->bot, ACTION_CANCEL);
    }
}

void play_adventurer(const State *state, RpBot *bot) {
    bot_live(state, bot, "Li", SKILL_HARD, run_errand);
}
