/* A bot that never fights. It gathers wood and ore, makes what pays best, sells it, and saves for
 * the finest weapon of its class. */
#include "server/bots/errands.h"

enum { FULL_LOAD = 36, DANGER = 4 * TILE_SIZE };

static bool is_gear(const Tuning *tuning, ItemRow kind) {
    return item_slot(&tuning->items.items[kind]) != SLOT_BAG;
}

static int32_t count_materials(const Tuning *tuning, const Goods *goods) {
    int32_t count = 0;
    for (int i = 0; i < goods->items.count; i++) {
        const Item *item = &goods->items.items[i];
        count += tuning->items.items[item->kind].use == ITEM_MATERIAL ? item->count : 0;
    }
    return count;
}

static bool is_guarded(const Avatar *avatar, const Figure *node) {
    for (int i = 0; i < avatar->surroundings.near.count; i++) {
        const Figure *other = &avatar->surroundings.near.items[i].figure;
        if (other->kind == FIGURE_MONSTER &&
            rp_vec2_distance(figure_place(other), figure_place(node)) < DANGER) {
            return true;
        }
    }
    return false;
}

/* The nearest, counting those that it has plenty of as farther. */
static const Figure *choose_node(const Bot *bot) {
    const Avatar *avatar = &bot->avatar;
    const Figure *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < avatar->surroundings.near.count; i++) {
        const Figure *node = &avatar->surroundings.near.items[i].figure;
        int32_t held = goods_count(&avatar->self.hero.carried, node->item);
        float far = rp_vec2_distance(figure_place(node), avatar->walker.at) + 8 * (float)held;
        if (node->kind == FIGURE_NODE && !node->spent && far < least && held < FULL_LOAD / 2 &&
            tuning_of(bot)->items.items[node->item].use == ITEM_MATERIAL &&
            land_under(avatar->land, AREA_LAND, figure_place(node)).ring == RING_MEADOW &&
            !is_guarded(avatar, node)) {
            best = node;
            least = far;
        }
    }
    return best;
}

static void forage(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    const Tuning *tuning = tuning_of(bot);
    const Figure *node = choose_node(bot);
    if (count_materials(tuning, &avatar->self.hero.carried) >= FULL_LOAD ||
        avatar->answer.verdict == VERDICT_WEARY || avatar->answer.verdict == VERDICT_NO_ROOM) {
        avatar->answer.verdict = VERDICT_DONE;
        avatar->route_length = 0;
        bot->chore = CHORE_FORGE;
    } else if (!node) {
        bot_wander(bot, 30, 52);
    } else if (rp_vec2_distance(figure_place(node), avatar->walker.at) > REACH - TILE_SIZE) {
        avatar_head_for(avatar, figure_place(node));
    } else {
        avatar->route_length = 0;
        bot->rest_ticks = tuning->life.work.gather_ticks;
        BOT_ASK(bot, Gather, node->id);
    }
}

static int32_t margin_of(const Tuning *tuning, const Pattern *pattern) {
    int32_t margin = tuning->items.items[pattern->product].price * pattern->count;
    for (int i = 0; i < pattern->inputs.count; i++) {
        margin -= tuning->items.items[pattern->inputs.items[i]].price * pattern->amounts.items[i];
    }
    return margin;
}

/* Of those that pay alike it makes any, so as not to glut one shelf. */
static void forge(Bot *bot) {
    const Tuning *tuning = tuning_of(bot);
    const Self *self = &bot->avatar.self;
    PatternRow best = -1;
    float most = 0;
    for (PatternRow row = 0; row < tuning->patterns.count; row++) {
        const Pattern *pattern = &tuning->patterns.items[row];
        float margin =
            (float)margin_of(tuning, pattern) + rp_random_between(&bot->avatar.rng, 0, 1);
        if (pattern->labour == LABOUR_MAKE && margin > most &&
            hero_may_make(tuning, &self->hero, row, 0, self->now) == VERDICT_DONE) {
            best = row;
            most = margin;
        }
    }
    if (best < 0) {
        bot->chore = CHORE_MARKET;
        bot->has_looked = false;
    } else if (bot_reach(bot, site_of_kind(tuning, SITE_FORGE))) {
        BOT_ASK(bot, Make, best);
    }
}

static int32_t best_bid(const Market *market, ItemRow kind) {
    for (int i = 0; i < market->quotes.count; i++) {
        if (market->quotes.items[i].kind == kind) {
            return market->quotes.items[i].bid;
        }
    }
    return 0;
}

/* The first in the bag for which the market bids more than a shop would pay, or else the first. */
static const Item *choose_ware(const Bot *bot, bool for_market) {
    const Goods *carried = &bot->avatar.self.hero.carried;
    for (int i = 0; i < carried->items.count; i++) {
        const Item *item = &carried->items.items[i];
        int32_t price = item_sale_price(tuning_of(bot), item);
        if (item->slot == SLOT_BAG && price > 0 && is_gear(tuning_of(bot), item->kind) &&
            (!for_market || best_bid(&bot->avatar.market, item->kind) > price)) {
            return item;
        }
    }
    return NULL;
}

/* An order that was not met at once is taken back. */
static void go_to_market(Bot *bot) {
    const Market *market = &bot->avatar.market;
    SiteRow site = site_of_kind(tuning_of(bot), SITE_MARKET);
    const Item *ware = choose_ware(bot, true);
    if (!bot_reach(bot, site)) {
        return;
    }
    if (!bot->has_looked) {
        bot->has_looked = true;
        BOT_ASK(bot, Visit, site);
    } else if (market->mine.count && bot->avatar.answer.verdict == VERDICT_DONE) {
        bot->chore = CHORE_SHOPS;
        BOT_ASK(bot, Collect, market->mine.items[0].id, true);
    } else if (ware && bot->avatar.answer.verdict == VERDICT_DONE) {
        BOT_ASK(bot, PostSell, ware->id, 1, best_bid(market, ware->kind));
    } else {
        bot->chore = CHORE_SHOPS;
    }
}

static ItemRow finest_weapon(const Tuning *tuning, const Hero *hero) {
    ItemRow finest = hero_wearing(hero, SLOT_WEAPON) ? hero_wearing(hero, SLOT_WEAPON)->kind : 0;
    for (ItemRow row = 0; row < tuning->items.count; row++) {
        const ItemKind *kind = &tuning->items.items[row];
        if (kind->stock && kind->grade > tuning->items.items[finest].grade &&
            hero_may_wear(tuning, hero, row, SLOT_WEAPON) == VERDICT_DONE) {
            finest = row;
        }
    }
    return finest;
}

static void go_to_shops(Bot *bot) {
    const Tuning *tuning = tuning_of(bot);
    const Hero *hero = &bot->avatar.self.hero;
    const Item *worn = hero_wearing(hero, SLOT_WEAPON);
    const Item *ware = choose_ware(bot, false);
    ItemRow wanted = finest_weapon(tuning, hero);
    Item bought = goods_first(&hero->carried, wanted, 1);
    bool lacks = !worn || worn->kind != wanted;
    bool is_refused = bot->avatar.answer.verdict != VERDICT_DONE;
    if (lacks && bought.count) {
        BOT_ASK(bot, Equip, bought.id, SLOT_WEAPON);
    } else if (ware && !is_refused) {
        if (bot_reach(bot, tuning->items.items[ware->kind].shop)) {
            BOT_ASK(bot, Sell, ware->id, 1);
        }
    } else if (lacks && !is_refused && hero->carried.gold >= tuning->items.items[wanted].price) {
        if (bot_reach(bot, tuning->items.items[wanted].shop)) {
            BOT_ASK(bot, Buy, wanted, 1);
        }
    } else {
        bot->avatar.answer.verdict = VERDICT_DONE;
        bot->chore = CHORE_FORAGE;
    }
}

void ply_craft(Bot *bot) {
    static void (*const chores[])(Bot *) = {[CHORE_FORAGE] = forage,
                                            [CHORE_FORGE] = forge,
                                            [CHORE_MARKET] = go_to_market,
                                            [CHORE_SHOPS] = go_to_shops};
    bot->avatar.shy = true;
    chores[bot->chore](bot);
}
